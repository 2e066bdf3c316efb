// The signals and equations of ZUC's bit reorganisation and F, which two modules of the RTL compute.
import type { Ref } from '../../engine/signals';
import { say, term } from '../../kit/sentence';
import type { Equation, Phrase } from '../../model/bench-view';
import { fsmRegister, stepWire, type Variant } from './variant';

export interface ZucFsm {
  /** X0 to X3. */
  readonly x: readonly string[];
  /** Each of these three is a pair: R1 and R2, W1 and W2, and the results of L1 and L2. */
  readonly r: readonly Ref[];
  readonly mixed: readonly string[];
  readonly linear: readonly string[];
  readonly x0XorR1: string;
  /** The adder that gives W. */
  readonly sum: string;
  readonly w: string;
  readonly z: string;
}

const X_NAMES = ['x0', 'x1', 'x2', 'x3'];

/** What each of X0 to X3 is made of. */
export const HALVES = ['s15H‖s14L', 's11L‖s9H', 's7L‖s5H', 's2L‖s0H'];

/** In hipacc_step, whose adders SNOW 3G shares. */
export const sharedFsm = (variant: Variant): ZucFsm => ({
  x: X_NAMES.map((name) => stepWire(name)),
  r: [fsmRegister(variant, 1), fsmRegister(variant, 2)],
  mixed: [stepWire('r1_sum'), stepWire('w2')],
  linear: [stepWire('sbox_a'), stepWire('sbox_b')],
  x0XorR1: stepWire('r2_addend'),
  sum: stepWire('r2_sum'),
  w: stepWire('fsm_word'),
  z: stepWire('keystream_o'),
});

/** In hipacc_zuc_f. `next` are the results of the S-boxes. */
export const PLAIN_FSM: ZucFsm & { readonly next: readonly string[] } = {
  x: X_NAMES.map((name) => `u_f.${name}`),
  r: ['u_f.r1_q', 'u_f.r2_q'],
  mixed: ['u_f.w1', 'u_f.w2'],
  linear: ['u_f.l1_out', 'u_f.l2_out'],
  next: ['u_f.r1_d', 'u_f.r2_d'],
  x0XorR1: 'u_f.x0_xor_r1',
  sum: 'w',
  w: 'w',
  z: 'z',
};

/** `s` links a cell. The notes say how the halves of cells and the S-boxes are built. */
export function zucFsmEquations(
  fsm: ZucFsm,
  stage: string,
  s: (index: number) => Phrase,
  notes: { readonly halves: string; readonly sboxes: string },
): Equation[] {
  const named = (letter: string, refs: readonly Ref[], first = 1): Phrase[] =>
    refs.map((ref, i) => term(`${letter}${first + i}`, ref));
  const [x0, x1, x2, x3] = named('X', fsm.x, 0);
  const [[r1, r2], [w1, w2], [l1, l2]] = [named('R', fsm.r), named('W', fsm.mixed), named('L', fsm.linear)];
  const w = term('W', fsm.w);
  return [
    {
      terms: say`${x0} = ${s(15)}H ‖ ${s(14)}L,  ${x1} = ${s(11)}L ‖ ${s(9)}H`,
      note: 'H is bits 30 to 15 of a cell, and L is bits 15 to 0.',
    },
    { terms: say`${x2} = ${s(7)}L ‖ ${s(5)}H,  ${x3} = ${s(2)}L ‖ ${s(0)}H`, note: notes.halves },
    { terms: say`${w} = (${x0} ⊕ ${r1}) + ${r2}`, note: 'The sums of the FSM are modulo 2³².' },
    { terms: say`${w1} = ${r1} + ${x1},  ${w2} = ${r2} ⊕ ${x2}` },
    { terms: say`${r1} ← S(${l1}(${w1}L ‖ ${w2}H))`, note: notes.sboxes },
    { terms: say`${r2} ← S(${l2}(${w2}L ‖ ${w1}H))` },
    { terms: say`${term('z', fsm.z)} = ${w} ⊕ ${x3}` },
  ].map((equation) => ({ stage, ...equation }));
}

export const PLAIN_FSM_NOTES = {
  halves: 'This is only wiring.',
  sboxes: 'S looks up each byte in table S0 or S1. The arrow means “at the clock edge”.',
};
