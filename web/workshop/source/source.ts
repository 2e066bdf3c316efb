import { sha256 } from '@noble/hashes/sha2.js';
import * as v from 'valibot';
import { InputError } from '../../base/errors';
import { describeSize, RTL_LIMITS } from '../../base/limits';
import { quote } from '../../base/wording';
import { bytesToHex } from '../../formats/hex';
import type { DesignSource } from '../../model/design-source';

export type { DesignSource };

export const sourceSchema = v.object({
  files: v.pipe(
    v.record(v.string(), v.string()),
    v.maxEntries(RTL_LIMITS.files, `it is over the limit of ${RTL_LIMITS.files} files`),
  ),
  top: v.optional(v.string()),
  parameters: v.record(v.string(), v.number()),
  algorithm: v.optional(v.string()),
});

export const isVerilog = (name: string): boolean => /\.s?v$/i.test(name);
export const isHeader = (name: string): boolean => /\.s?vh$/i.test(name);

// Yosys gives these a meaning in a list of files, or in the place of a message. It keeps its own files in share/.
const UNUSABLE_NAME = /["*?$\\|:\p{Cc}]|\.\.|^[-+/]|^(share|tmp)\/|(^|\/)\.?(\/|$)/u;

/** Throws InputError. */
export function checkFileName(name: string, field: string): void {
  if (UNUSABLE_NAME.test(name))
    throw new InputError(field, `a file cannot be called ${quote(name)}; rename it with letters and digits`);
}

/** Throws InputError. */
export function checkSource({ files, parameters }: DesignSource): void {
  const names = Object.keys(files);
  if (names.length > RTL_LIMITS.files) {
    throw new InputError('design', `it has ${names.length} files, over the limit of ${RTL_LIMITS.files}`);
  }
  const bytes = Object.values(files).reduce((sum, text) => sum + new TextEncoder().encode(text).length, 0);
  if (bytes > RTL_LIMITS.sourceBytes) {
    throw new InputError('design', `its source is over the limit of ${describeSize(RTL_LIMITS.sourceBytes)}`);
  }
  for (const name of names) checkFileName(name, 'design');
  if (!names.some(isVerilog)) throw new InputError('design', 'it has no file whose name ends in .sv or .v');
  for (const [name, value] of Object.entries(parameters)) {
    if (!/^[a-z_]\w*$/i.test(name)) throw new InputError('parameters', `${quote(name)} is not a parameter's name`);
    if (!Number.isSafeInteger(value)) throw new InputError(`parameters.${name}`, 'must be a whole number');
  }
}

const inOrder = (record: object): unknown[] => Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1));

/** The same for the same source, in whatever order its files and parameters were given. */
export async function hashOf({ files, top, parameters, algorithm }: DesignSource): Promise<string> {
  const text = JSON.stringify([inOrder(files), top, inOrder(parameters), algorithm]);
  // A page on plain HTTP has no crypto.subtle.
  return bytesToHex(sha256(new TextEncoder().encode(text))).slice(0, 24);
}

/** A Verilog literal, sized only where 32 bits would not hold it. */
export const literalOf = (value: number): string =>
  Math.abs(value) < 2 ** 31 ? String(value) : `${value < 0 ? '-' : ''}64'sd${Math.abs(value)}`;
