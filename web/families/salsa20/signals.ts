import type { Slice } from '../../engine/signals';
import { controlAt, type Ring } from '../../kit/ring/ring';
import { shapeOf } from '../../kit/ring/shape';
import { wordIn } from '../../kit/slices';
import type { Job } from '../../model/design';
import { blockCount } from './options';
import { ROUNDS } from './points';

export const roundSignal = (position: number, name: 'source' | 'result'): string => `gen_round[${position}].${name}`;

/** `step` is 1, 2, 3 or 0: the number of the quarter round's word that the sum goes into. */
export const sumSignal = (position: number, quarter: number, step: number): string =>
  `gen_round[${position}].u_round.gen_column[${quarter}].u_quarter.sum${step}`;

export const OUT_COUNTER = 'gen_clocked.out_counter_q';

const transposed = (word: number): number => 4 * (word % 4) + (word >> 2);

/** The specification's word x[word] after `done` rounds. Each round in hardware leaves the matrix transposed. */
export const matrixWord = (signal: string, word: number, done: number): Slice =>
  wordIn(signal, done % 2 === 0 ? word : transposed(word));

/** The words y0 to y3 of a quarter round that follows `done` rounds: a column after an even number, else a row. */
export function quarterWords(quarter: number, done: number): number[] {
  const column = [0, 1, 2, 3].map((step) => 4 * ((quarter + step) % 4) + quarter);
  return done % 2 === 0 ? column : column.map(transposed);
}

export const ringOf = (job: Job): Ring => ({
  ...shapeOf(job.point, ROUNDS),
  control: controlAt('u_ring'),
  blocks: blockCount(job),
  roundNumber: (done) => done + 1,
  resultSignal: (position) => roundSignal(position, 'result'),
  bank: (index) => ({ signal: 'gen_clocked.state_q', index }),
});
