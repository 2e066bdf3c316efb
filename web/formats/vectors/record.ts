// What the readers of every format make of a file. Byte strings are lowercase hex throughout.
import { InputError } from '../../base/errors';

export type SizedField = 'key' | 'iv' | 'tweak';

/** What a record needs to know of the core that it is checked on. */
export interface VectorTarget {
  readonly kind: 'stream' | 'block' | 'hash' | 'program';
  readonly decrypts: boolean;
  readonly blockBytes: number;
  readonly digestBytes?: number;
  /** For records that give none. Undefined if the algorithm takes no tweak. */
  readonly zeroTweak?: string;
  /** The longest input or output of one job. */
  readonly maxBytes: number;
  /** Whether a job with an IV of this length may set its first block's number. */
  hasCounter(ivBytes: number): boolean;
  takes(field: SizedField, bytes: number): boolean;
}

export interface HexValue {
  /** The field's name in the file. */
  readonly label: string;
  readonly hex: string;
}

/** The whole output, unless `from` says where in it the value starts, or it is the XOR of all its 64-byte blocks. */
export interface Expectation extends HexValue {
  readonly from?: number;
  readonly isXorDigest?: boolean;
}

export const XOR_DIGEST_BYTES = 64;

/** One run of the core, and what the file says about its output. */
export interface VectorCase {
  /** Fields of a job. */
  readonly inputs: Readonly<Record<string, unknown>>;
  readonly expected: readonly Expectation[];
}

export interface VectorRecord {
  readonly name: string;
  readonly line?: number;
  /** As the file spells it. Undefined if the file does not say. */
  readonly algorithm?: string;
  /** The direction that the file means it for, if it says. */
  readonly decrypts?: boolean;
  /** Throws NotApplicable for a sound record that this core cannot run, and InputError for a damaged one. */
  cases(target: VectorTarget): VectorCase[];
}

/** Not an Error, because a file may skip very many records and a stack trace for each is slow. */
export class NotApplicable {
  constructor(readonly message: string) {}
}

/** More than a file of real records can hold within the size limit. Millions of stubs would exhaust the memory. */
const MAX_RECORDS = 500_000;

export function limitRecords(count: number): void {
  if (count > MAX_RECORDS) throw new InputError('file', `it has more than ${MAX_RECORDS.toLocaleString('en')} records`);
}

export const byteCount = ({ hex }: HexValue): number => hex.length / 2;

const KIND_NAMES = { stream: 'a stream cipher', block: 'a block cipher', hash: 'a hash' } as const;

export function requireKind(target: VectorTarget, kind: keyof typeof KIND_NAMES): void {
  if (target.kind !== kind) throw new NotApplicable(`for ${KIND_NAMES[kind]}`);
}

export function requireBytes(value: HexValue, bytes: number): HexValue {
  if (byteCount(value) === bytes) return value;
  throw new InputError(value.label, `should have ${bytes} bytes, but has ${byteCount(value)}`);
}

/** A size that contradicts the file's own heading is damage, even if the core would take it. */
export function sized(target: VectorTarget, field: SizedField, value: HexValue, declaredBits?: number): string {
  if (declaredBits !== undefined) requireBytes(value, declaredBits / 8);
  if (target.takes(field, byteCount(value))) return value.hex;
  throw new NotApplicable(`another ${field === 'iv' ? 'IV' : field} size (${8 * byteCount(value)} bits)`);
}

/** Checks a plaintext against its ciphertext in the direction that the core runs. */
export function pairCase(
  target: VectorTarget,
  inputs: VectorCase['inputs'],
  plain: HexValue,
  cipher: HexValue,
): VectorCase {
  const [given, expected] = target.decrypts ? [cipher, plain] : [plain, cipher];
  return { inputs: { ...inputs, input: given.hex }, expected: [expected] };
}
