import { readFileSync, statSync } from 'node:fs';
import { describeSize } from '../cores/limits';
import { InputError, messageOf } from '../engine/input-error';
import { decodeText } from '../formats/text-file';

export const JSON_FLAG = ['--json', 'print JSON for scripts'] as const;

export const printJson = (value: unknown): void => console.log(JSON.stringify(value));

/** The first row is the heading. */
export function printTable(rows: readonly (readonly (string | number)[])[]): void {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)));
  const line = (row: (typeof rows)[number]): string =>
    row.map((cell, column) => String(cell).padEnd(widths[column])).join('  ');
  console.log(rows.map((row) => line(row).trimEnd()).join('\n'));
}

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
};

export const fileProblem = (error: unknown): string =>
  FILE_PROBLEMS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);

/** A user's text file, however it was saved. One over `maxBytes` is refused unread. */
export function readTextFile(path: string, field: string, maxBytes: number): string {
  try {
    if (statSync(path).size <= maxBytes) return decodeText(readFileSync(path));
  } catch (error) {
    throw new InputError(field, `cannot read ${path}: ${fileProblem(error)}`);
  }
  throw new InputError(field, `${path} is over the limit of ${describeSize(maxBytes)}`);
}
