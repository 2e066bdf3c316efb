// Changing a block cipher's key in the middle of a job: the options, and what they ask of each block.
import { InputError } from '../base/errors';
import { LIMITS } from '../base/limits';
import { plural } from '../base/wording';
import { type Algorithm, describeLengths } from '../model/algorithm';
import { chainOf, hexOption } from '../model/block-modes';
import type { Job } from '../model/design';
import type { OptionSpec } from '../model/options';

export const keyingOptions = ({ blockBytes, keyBytes = [] }: Algorithm): OptionSpec[] => [
  {
    id: 'keys',
    label: 'Keying',
    help: 'With a key per block, block n, from 0, has n XORed into the first word of the key.',
    kind: 'choice',
    default: 'one',
    choices: [
      { value: 'one', label: 'One key' },
      { value: 'change', label: 'Change once' },
      { value: 'each', label: 'A key per block' },
    ],
  },
  {
    id: 'changeAt',
    label: 'From block',
    help: 'The first block, from 1, that is meant to get the second key.',
    kind: 'integer',
    default: 2,
    min: 1,
    max: LIMITS.input / blockBytes,
    shownWhen: { option: 'keys', values: ['change'] },
  },
  {
    id: 'drain',
    label: 'Drain first',
    help: 'The host waits for every block in flight to leave before it sends a new key.',
    kind: 'toggle',
    default: false,
    shownWhen: { option: 'keys', values: ['change', 'each'] },
  },
  {
    id: 'newKey',
    label: 'Second key',
    help: `${describeLengths(keyBytes)} in hex.`,
    kind: 'text',
    isHex: true,
    default: 'f0e1d2c3b4a5968778695a4b3c2d1e0f',
    shownWhen: { option: 'keys', values: ['change'] },
  },
];

/** What a job's options ask of each block. Blocks and streams count from 0. */
export interface Traffic {
  readonly blocks: number;
  readonly blockBytes: number;
  /** CBC chains, or 0 where no block waits for another. */
  readonly streams: number;
  readonly keys: 'one' | 'change' | 'each';
  readonly drain: boolean;
  /** Numbers the keys in order of use. */
  readonly keyNumber: (block: number) => number;
  /** Whether the host sends a key along with this block. */
  readonly bringsKey: (block: number) => boolean;
  readonly key: (block: number) => Uint8Array;
}

function keyingOf(job: Job, blocks: number): Pick<Traffic, 'keys' | 'keyNumber' | 'key'> {
  if (job.options.keys === 'each') {
    const key = (block: number): Uint8Array => job.key.map((byte, i) => (i < 4 ? byte ^ (block >>> (8 * i)) : byte));
    return { keys: 'each', keyNumber: (block) => block, key };
  }
  if (job.options.keys === 'change') {
    const changeAt = Number(job.options.changeAt);
    if (changeAt > blocks) {
      throw new InputError('options.changeAt', `is ${changeAt}, but the input has only ${plural(blocks, 'block')}`);
    }
    const keys = [job.key, hexOption(job, 'newKey', job.algorithm.keyBytes ?? [])];
    const keyNumber = (block: number): number => (block + 1 >= changeAt ? 1 : 0);
    return { keys: 'change', keyNumber, key: (block) => keys[keyNumber(block)] };
  }
  return { keys: 'one', keyNumber: () => 0, key: () => job.key };
}

/** Throws InputError. */
export function trafficOf(job: Job): Traffic {
  const { blockBytes } = job.algorithm;
  const blocks = job.input.length / blockBytes;
  const keying = keyingOf(job, blocks);
  return {
    ...keying,
    blocks,
    blockBytes,
    streams: chainOf(job)?.distance ?? 0,
    drain: job.options.drain === true,
    bringsKey: (block) => keying.keyNumber(block) > (block === 0 ? 0 : keying.keyNumber(block - 1)),
  };
}
