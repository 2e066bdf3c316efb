import { InputError } from '../base/errors';
import { bytesToHex, parseHex } from '../formats/hex';
import type { Pair } from '../model/catalogue';
import type { Mode } from '../model/conditions';
import type { JobInput } from '../model/job-input';
import { describeMissingMode, modesOf } from '../model/modes';
import { exampleJob } from './examples';
/**
 * One message of `bytes`, as both the stored counts and the race run it. `given` may choose the keying, the options
 * and so on. A block cipher or hash repeats its example's input, and a block cipher pays for all of its last block.
 */
export function messageJob(pair: Pair, bytes: number, mode: Mode, given: Partial<JobInput> = {}): JobInput {
  const { point, algorithm } = pair;
  const { design, key, iv, tweak, input = '' } = exampleJob(point, algorithm);
  const isOtherMode = algorithm.kind === 'block' && mode !== 'ecb';
  const options = { ...(isOtherMode && { mode }), ...given.options };
  const job = { key, iv, tweak, ...given, design, algorithm: algorithm.id, options };
  if (isOtherMode && options.mode === mode && !modesOf(pair, algorithm).includes(mode))
    throw new InputError('mode', `${design} cannot run ${mode.toUpperCase()}: ${describeMissingMode(pair, mode)}`);
  if (hasMessage(given)) return job;
  if (algorithm.kind === 'stream') return { ...job, length: bytes };
  const length =
    algorithm.kind === 'block'
      ? Math.ceil(bytes / (algorithm.resultBytes ?? algorithm.blockBytes)) * algorithm.blockBytes
      : bytes;
  const pattern = parseHex(input, 'input');
  return { ...job, input: bytesToHex(Uint8Array.from({ length }, (_, i) => pattern[i % pattern.length] ?? 0)) };
}

export const hasMessage = ({ input, text, length }: Partial<JobInput>): boolean =>
  (input ?? text ?? length) !== undefined;
