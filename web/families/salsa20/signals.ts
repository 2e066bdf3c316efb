import type { Slice } from '../../engine/signals';
import { controlAt, type Ring, type RoundPart, type RoundPlace } from '../../kit/ring/ring';
import { type RingShape, shapeOf } from '../../kit/ring/shape';
import { wordIn } from '../../kit/slices';
import type { Job } from '../../model/design';
import { blockCount } from './options';
import { ROUNDS } from './points';

/** A quarter round in the order computed: `into` ^= (`chained` + `other`) <<< `rotation`. */
export const QUARTER_STEPS = [
  { into: 1, chained: 0, other: 3, rotation: 7 },
  { into: 2, chained: 1, other: 0, rotation: 9 },
  { into: 3, chained: 2, other: 1, rotation: 13 },
  { into: 0, chained: 3, other: 2, rotation: 18 },
] as const;

export const QUARTERS = [0, 1, 2, 3];

export const FOLD_CONTROL = 'gen_folded.u_folds';
export const OUT_COUNTER = 'gen_clocked.out_counter_q';

/** The matrix that the bank of a folded round takes. */
const MOVED = 'gen_folded.u_move.state_o';

const bankAfter = (stage: number): Slice => ({ signal: 'gen_clocked.state_q', index: stage });

/** The RTL numbers the parts of all rounds in one row, so where no round is cut they are the rounds. */
const partIndex = ({ roundStages }: RingShape, { position, part }: RoundPlace): number => position * roundStages + part;

const partPath = (ring: RingShape, place: RoundPlace): string => `gen_round[${partIndex(ring, place)}]`;

/** The matrix before and after a round, or a part of one. */
export const matrixSignal = (ring: RingShape, place: RoundPlace, name: 'source' | 'result'): string =>
  `${partPath(ring, place)}.${name}`;

/** A quarter round in hardware, or its part in one stage. A folded round has only the one in column 0. */
export interface QuarterPlace extends RoundPlace {
  readonly column: number;
}

/** `into` is 1, 2, 3 or 0: the number of the quarter round's word that the sum goes into. */
export const sumSignal = (ring: RingShape, place: QuarterPlace, into: number): string =>
  `${partPath(ring, place)}.u_round.gen_column[${place.column}].u_quarter.sum${into}`;

export const stepsPerPart = ({ roundStages }: RingShape): number => QUARTER_STEPS.length / roundStages;

/** The stage of its round that a step is in. Both count from 0. */
export const partOfStep = (ring: RingShape, step: number): number => Math.floor(step / stepsPerPart(ring));

/** Word n of a quarter round, as it enters or leaves this part of it. */
export function quarterWord(ring: RingShape, place: QuarterPlace, name: 'source' | 'result', n: number): Slice {
  const endsRound = name === 'result' && ring.folds === 1 && place.part === ring.roundStages - 1;
  return matrixWord(matrixSignal(ring, place, name), quarterWords(place.column, 0)[n], Number(endsRound));
}

const transposed = (word: number): number => 4 * (word % 4) + (word >> 2);

/**
 * The specification's word x[word] after `done` rounds and `folds` quarters of the next. Each round in hardware leaves
 * the matrix transposed, and each fold moves it one place up and to the left.
 */
export function matrixWord(signal: string, word: number, done: number, folds = 0): Slice {
  const place = done % 2 === 0 ? word : transposed(word);
  const [row, column] = [place >> 2, place].map((index) => (index - folds) & 3);
  return wordIn(signal, 4 * row + column);
}

/** The words y0 to y3 of a quarter round that follows `done` rounds: a column after an even number, else a row. */
export function quarterWords(quarter: number, done: number): number[] {
  const column = QUARTERS.map((step) => 4 * ((quarter + step) % 4) + quarter);
  return done % 2 === 0 ? column : column.map(transposed);
}

/** What the quarter rounds that follow `done` rounds work on. */
export const lineOf = (done: number): string => (done % 2 === 0 ? 'column' : 'row');

export const quarterName = (quarter: number, done: number): string => `${lineOf(done)} ${quarter + 1}`;

function roundPart(shape: RingShape, part: number): RoundPart {
  const steps = [...QUARTER_STEPS.keys()].filter((step) => partOfStep(shape, step) === part);
  const numbers = steps.map((step) => step + 1);
  const noun = steps.length > 1 ? 'steps' : 'step';
  const cut = (position: number) => [{ label: 'matrix', value: bankAfter(partIndex(shape, { position, part })) }];
  return {
    label: `${noun} ${numbers.join(', ')}`,
    does: `${noun} ${numbers.join(' and ')}`,
    result: (position) => matrixSignal(shape, { position, part }, 'result'),
    covers: (position) => [`${partPath(shape, { position, part })}.*`],
    ...(part < shape.roundStages - 1 && { cut }),
  };
}

export function ringOf(job: Job): Ring {
  const shape = shapeOf(job.point, ROUNDS);
  const { roundStages, folds } = shape;
  const result = matrixSignal(shape, { position: 0, part: 0 }, 'result');
  const runsDown = (done: number): boolean => lineOf(done) === 'row';
  const folding = { unit: 'quarter round', partName: quarterName, runsDown, result };
  return {
    ...shape,
    control: controlAt(folds > 1 ? FOLD_CONTROL : 'u_ring'),
    blocks: blockCount(job),
    roundNumber: (done) => done + 1,
    resultSignal: (position) =>
      folds > 1 ? MOVED : matrixSignal(shape, { position, part: roundStages - 1 }, 'result'),
    bank: (index) => bankAfter((index + 1) * roundStages - 1),
    ...(roundStages > 1 && { parts: Array.from({ length: roundStages }, (_, part) => roundPart(shape, part)) }),
    ...(folds > 1 && { folding }),
  };
}
