// Where in the RTL each byte of the standard's squares is to be found, in one cycle.
import type { Slice } from '../../engine/signals';
import { BLOCK_BYTES } from './points';
import { bytesOf, FOLDED, keyStepPath, roundPath, subBytesPath } from './signals';

export interface SquareByte {
  readonly value: Slice;
  /** Set on a folded datapath, for the bytes of this cycle. */
  readonly isInWork?: boolean;
}

/** Byte n is row n mod 4 of column ⌊n/4⌋. Undefined where a folded datapath does not hold that byte now. */
export type Square = (n: number) => SquareByte | undefined;

/** An instance of aes_sboxes.sv. */
export interface Sboxes {
  readonly path: string;
  readonly bytes: number;
  readonly input: string;
  readonly output: string;
}

export interface RoundValues {
  readonly start: Square;
  readonly afterSubBytes: Square;
  readonly afterShiftRows: Square;
  readonly afterMixColumns: Square;
  readonly roundKey: Square;
  readonly result: Square;
  /** As it enters the key step, and as it reaches the step's XORs after any cuts. */
  readonly previousKey: Square;
  readonly waitedKey: Square;
  readonly subBytes: Sboxes;
  readonly subWord: Sboxes;
  /** The byte of the state that this S-box of `subBytes` works on. */
  readonly byteOfSbox: (sbox: number) => number;
  readonly signals: Readonly<Record<'shifted' | 'mixed' | 'result' | 'roundKey' | 'rcon' | 'temp', string>>;
}

/** The byte that ShiftRows moves to place n, and the place that it moves byte n to. */
const shiftedFrom = (n: number): number => (n + 4 * (n % 4)) % BLOCK_BYTES;
const shiftedTo = (n: number): number => (n + 12 * (n % 4)) % BLOCK_BYTES;

export function wholeRound(position: number): RoundValues {
  const [path, keyStep] = [roundPath(position), keyStepPath(position)];
  const square =
    (signal: string): Square =>
    (n) => ({ value: bytesOf(signal, n) });
  const substituted = `${path}.u_round.after_sub_bytes`;
  const signals = {
    shifted: `${path}.u_round.after_shift_rows`,
    mixed: `${path}.u_round.after_mix_columns`,
    result: `${path}.result`,
    roundKey: `${path}.round_key`,
    rcon: `${path}.u_round.round_constant`,
    temp: `${keyStep}.temp`,
  };
  return {
    start: square(`${path}.start`),
    afterSubBytes: square(substituted),
    afterShiftRows: square(signals.shifted),
    afterMixColumns: square(signals.mixed),
    roundKey: square(signals.roundKey),
    result: square(signals.result),
    previousKey: square(`${path}.previous_key`),
    waitedKey: square(`${keyStep}.previous`),
    subBytes: { path: subBytesPath(position), bytes: BLOCK_BYTES, input: `${path}.start`, output: substituted },
    subWord: { path: `${keyStep}.u_sub_word`, bytes: 4, input: `${keyStep}.rotated`, output: `${keyStep}.substituted` },
    byteOfSbox: (sbox) => sbox,
    signals,
  };
}

/** The hardware shifts its bytes along a queue. This puts each back where the standard has it. */
export function foldedRound(folds: number, fold: number): RoundValues {
  const bytes = BLOCK_BYTES / folds;
  const [first, end] = [fold * bytes, (fold + 1) * bytes];
  const columnStart = first - (first % 4);
  const isColumnWhole = end % 4 === 0;
  const signal = (name: string): string => `${FOLDED}.${name}`;

  /** Bytes yet to be used stand at a queue's head. */
  const waiting =
    (name: string): Square =>
    (n) =>
      n >= first ? { value: bytesOf(signal(name), n - first), isInWork: n < end } : undefined;
  /** Bytes from `from` that have been made stand at the tail of a signal `total` bytes wide. */
  const made =
    (name: string, total: number, from: number, firstInWork: number, to = end): Square =>
    (n) =>
      n >= from && n < to
        ? { value: bytesOf(signal(name), total - end + n, 1, total), isInWork: n >= firstInWork }
        : undefined;

  const [queue, previousKey] = [waiting('queue'), waiting('key_queue')];
  const afterShiftRows = made('column', 4, columnStart, first);
  const mixedEnd = isColumnWhole ? end : columnStart;
  return {
    start: (n) => queue(shiftedTo(n)),
    afterSubBytes: (n) => afterShiftRows(shiftedTo(n)),
    afterShiftRows,
    afterMixColumns: made('after_mix_columns', 4, columnStart, columnStart, mixedEnd),
    roundKey: made('key_stepped', BLOCK_BYTES, 0, first),
    result: made('result', BLOCK_BYTES, 0, columnStart, mixedEnd),
    previousKey,
    waitedKey: previousKey,
    subBytes: { path: signal('u_sub_bytes'), bytes, input: signal('taken'), output: signal('after_sub_bytes') },
    subWord: { path: signal('u_sub_word'), bytes, input: signal('rotated'), output: signal('key_substituted') },
    byteOfSbox: (sbox) => shiftedFrom(first + sbox),
    signals: {
      shifted: signal('queue'),
      mixed: signal('after_mix_columns'),
      result: signal('result'),
      roundKey: signal('key_stepped'),
      rcon: signal('round_constant'),
      temp: signal('temp'),
    },
  };
}
