import type { Slice } from '../../engine/signals';
import { controlAt, type Ring, type RoundPart } from '../../kit/ring/ring';
import { type RingShape, shapeOf } from '../../kit/ring/shape';
import type { LabelledRef } from '../../model/bench-view';
import type { Job } from '../../model/design';
import { BLOCK_BYTES, ROUNDS } from './points';

export const KEY_REGISTER = 'key_q';
export const FOLDED = 'gen_folded.u_data';

export const controlPath = ({ folds }: RingShape): string => `${folds > 1 ? 'gen_folded' : 'gen_whole'}.u_ring`;
export const roundPath = (position: number): string => `gen_whole.u_data.gen_round[${position}]`;
export const subBytesPath = (position: number): string => `${roundPath(position)}.u_round.u_sub_bytes`;
export const keyStepPath = (position: number): string => `${roundPath(position)}.u_round.u_key_step`;

/** Bytes of a signal `total` bytes wide. As in the standard, byte 0 is leftmost. */
export const bytesOf = (signal: string, first: number, count = 1, total = BLOCK_BYTES): Slice => ({
  signal,
  lsb: 8 * (total - first - count),
  width: 8 * count,
});

/** The S-box's steps, as in aes_sboxes.sv. `bits` is what each makes of one byte. */
export const SBOX_STEPS = [
  { label: 'map', result: 'mapped', bits: 8, does: 'Maps the byte to two nibbles, a and b' },
  { label: 'norm', result: 'normed', bits: 12, does: 'Finds the norm d, which is one nibble' },
  { label: 'invert', result: 'inverted', bits: 12, does: 'Inverts d in GF(2⁴)' },
  { label: 'multiply', result: 'multiplied', bits: 8, does: 'Multiplies b and a by 1/d, which inverts the byte' },
  { label: 'affine', result: 'unmapped', bits: 8, does: 'Maps the nibbles back, and applies the affine map' },
] as const;

/** The stages of a round that is cut, as in aes_cuts_pkg.sv. `cutAfter` numbers the S-box's steps from 1. */
const PARTS: Readonly<Record<number, readonly { label: string; does: string; cutAfter?: number }[]>> = {
  2: [
    { label: 'invert', does: 'the S-boxes’ first three steps', cutAfter: 3 },
    { label: 'mix', does: 'the rest' },
  ],
  4: [
    { label: 'map', does: 'the S-boxes’ first step', cutAfter: 1 },
    { label: 'invert', does: 'the S-boxes’ second and third steps', cutAfter: 3 },
    { label: 'multiply', does: 'the S-boxes’ last two steps', cutAfter: 5 },
    { label: 'mix', does: 'ShiftRows, MixColumns and AddRoundKey' },
  ],
};

/** The steps that a register follows. */
export const cutsOf = ({ roundStages }: RingShape): number[] =>
  (PARTS[roundStages] ?? []).flatMap(({ cutAfter }) => cutAfter ?? []);

/** The stage of its round, from 0, that a step is in. Step 6 is all that follows the S-boxes. */
export const partOfStep = (ring: RingShape, step: number): number => cutsOf(ring).filter((cut) => cut < step).length;

export const cutBank = (sboxes: string, step: number): string => `${sboxes}.u_cut${step}.gen_cut.bank_q`;

export const waitingKeyBank = (position: number, step: number): string =>
  `${keyStepPath(position)}.gen_wait[${step}].u_cut.gen_cut.bank_q`;

/** What the stage that holds this part of a round does in a bank of S-boxes. */
export const stepsIn = (ring: RingShape, sboxes: string, part: number): string[] =>
  SBOX_STEPS.filter((_, index) => partOfStep(ring, index + 1) === part).map(({ result }) => `${sboxes}.${result}`);

const partsOf = (shape: RingShape): RoundPart[] | undefined =>
  PARTS[shape.roundStages]?.map(({ label, does, cutAfter }, part) => ({
    label,
    does,
    result: (position) =>
      cutAfter ? `${subBytesPath(position)}.${SBOX_STEPS[cutAfter - 1].result}` : `${roundPath(position)}.result`,
    covers: (position) => [
      ...stepsIn(shape, subBytesPath(position), part),
      ...(part === 0 ? [`${roundPath(position)}.start`] : []),
      ...(cutAfter ? [] : [`${roundPath(position)}.u_round.after_*`]),
    ],
    cut: cutAfter ? (position) => [{ label: 'state', value: cutBank(subBytesPath(position), cutAfter) }] : undefined,
  }));

/** The key schedule's registers after a stage. A pipeline's last stage has none. */
export function keyBanksAfter(ring: Ring, stage: number): LabelledRef[] {
  if (ring.folding) return [{ label: 'round key', value: `${FOLDED}.round_key_q` }];
  const position = (Math.floor(stage / ring.roundStages) + 1) * ring.stageRounds - 1;
  const cut = cutsOf(ring)[stage % ring.roundStages];
  if (cut) {
    return [
      { label: 'waiting key', value: waitingKeyBank(position, cut) },
      { label: 'SubWord', value: cutBank(`${keyStepPath(position)}.u_sub_word`, cut) },
    ];
  }
  if (position === ROUNDS - 1) return [];
  return [{ label: 'round key', value: `${roundPath(position)}.gen_key_bank.round_key_q` }];
}

function foldedParts(folds: number): Pick<Ring, 'resultSignal' | 'bank' | 'folding'> {
  const byColumns = folds === 4;
  return {
    resultSignal: () => `${FOLDED}.result`,
    bank: () => `${FOLDED}.state_q`,
    folding: {
      unit: byColumns ? '32-bit datapath' : '8-bit datapath',
      partName: (fold) => `${byColumns ? 'column' : 'byte'} ${fold}`,
      numbering: { label: byColumns ? 'Column' : 'Byte', first: 0 },
      runsDown: () => !byColumns,
      result: byColumns ? bytesOf(`${FOLDED}.result`, 12, 4) : `${FOLDED}.after_sub_bytes`,
    },
  };
}

export function ringOf({ point, input }: Job): Ring {
  const shape = shapeOf(point, ROUNDS);
  return {
    ...shape,
    blocks: input.length / BLOCK_BYTES,
    roundNumber: (done) => done + 1,
    firstWordHigh: true,
    control: controlAt(controlPath(shape)),
    resultSignal: (position) => `${roundPath(position)}.result`,
    bank: (index) => `${roundPath((index + 1) * shape.stageRounds - 1)}.gen_bank.state_q`,
    parts: partsOf(shape),
    ...(shape.folds > 1 && foldedParts(shape.folds)),
  };
}
