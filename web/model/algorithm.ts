import { orList } from '../base/wording';
import type { JobInput } from './job-input';

/** Allowed lengths in bytes: a list, or every length in a range. */
export type Lengths = readonly number[] | { readonly min: number; readonly max: number };

export interface Example {
  readonly name: string;
  /** Who published it. */
  readonly origin: string;
  readonly inputs: Pick<JobInput, 'key' | 'iv' | 'tweak' | 'input' | 'counter' | 'rounds' | 'decrypt'>;
  /** The published output, or the start of it. A test holds the reference model to it. */
  readonly output: string;
}

/** What decides the output. Byte fields that do not apply are empty. */
export interface CipherInputs {
  readonly key: Uint8Array;
  readonly iv: Uint8Array;
  readonly tweak: Uint8Array;
  readonly input: Uint8Array;
  readonly counter: bigint;
  readonly rounds: number;
  readonly decrypt: boolean;
}

/**
 * Yields a job's expected output from its first byte (`skip` is not applied), in chunks of any size. A hash yields
 * empty chunks as it works through the message, so that its caller can stop for other things.
 */
export type Reference = (inputs: CipherInputs) => Iterator<Uint8Array>;

/** A cipher or hash as its specification defines it, apart from any hardware. */
export interface Algorithm {
  readonly id: string;
  readonly name: string;
  /** What else vector files call it. */
  readonly otherNames?: readonly string[];
  /**
   * `stream`: gives `length` bytes after `skip`; the host XORs them with `input`, if there is one.
   * `block`: maps whole blocks of `input`. `hash`: digests `input`. `program`: the user's own, with no reference.
   */
  readonly kind: 'stream' | 'block' | 'hash' | 'program';
  readonly keyBytes?: Lengths;
  readonly ivBytes?: Lengths;
  readonly tweakBytes?: Lengths;
  /** One step of output for a stream cipher, one block of input otherwise. */
  readonly blockBytes: number;
  /** What one block of input gives, where that is not another block. */
  readonly resultBytes?: number;
  readonly digestBytes?: number;
  /** The round counts that a job may choose from. */
  readonly rounds?: readonly number[];
  /** Whether a job may set the first block's number. */
  readonly hasCounter?: boolean;
  /** What an IV of this length leaves for the counter. 64 bits unless given. */
  readonly counterBits?: (ivBytes: number) => number;
  /** Shown beside inputs and output, such as "big-endian words". */
  readonly byteOrder: string;
  /** The bench opens on the first that suits the design point. */
  readonly examples: readonly Example[];
  readonly reference?: Reference;
  /** Superseded versions whose vectors are still about, so that a failed check can name the one that it fits. */
  readonly earlierVersions?: readonly { readonly name: string; readonly reference: Reference }[];
}

/** The id of the algorithm that stands for whatever a user's RTL computes. */
export const ANY_FUNCTION = 'function';

export const describeLengths = (lengths: Lengths): string =>
  `${'min' in lengths ? `${lengths.min} to ${lengths.max}` : orList(lengths)} bytes`;

export const allowsLength = (lengths: Lengths, bytes: number): boolean =>
  'min' in lengths ? bytes >= lengths.min && bytes <= lengths.max : lengths.includes(bytes);
