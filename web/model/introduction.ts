import { orList } from '../base/wording';
import type { Algorithm, Lengths } from './algorithm';

/** What a newcomer should know of an algorithm, apart from any hardware. Its kind and sizes are the algorithm's own. */
export interface Introduction {
  readonly algorithm: Algorithm;
  /** Who made it and when, and where it is used. */
  readonly story: string;
  /** Absent where the user decides what is computed. */
  readonly details?: {
    readonly steps: readonly string[];
    readonly security: string;
    readonly specification: string;
  };
}

export const KIND_NAMES: Readonly<Record<Algorithm['kind'], string>> = {
  stream: 'stream cipher',
  block: 'block cipher',
  hash: 'hash',
  program: 'program',
};

const inBits = (lengths: Lengths): string =>
  `${'min' in lengths ? `${8 * lengths.min} to ${8 * lengths.max}` : orList(lengths.map((bytes) => 8 * bytes))} bits`;

/** Such as "key: 128 or 256 bits". Specifications count in bits. */
export function describeSizes(algorithm: Algorithm): string[] {
  const { kind, keyBytes, ivBytes, tweakBytes, blockBytes, digestBytes, rounds } = algorithm;
  const sizes = {
    key: keyBytes,
    IV: ivBytes,
    tweak: tweakBytes,
    block: kind === 'stream' ? undefined : [blockBytes],
    digest: digestBytes === undefined ? undefined : [digestBytes],
  };
  return [
    ...Object.entries(sizes).flatMap(([name, lengths]) => (lengths ? `${name}: ${inBits(lengths)}` : [])),
    ...(rounds ? [`rounds: ${orList(rounds)}`] : []),
  ];
}
