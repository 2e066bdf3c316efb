import type { Ref } from '../../../engine/signals';
import type { Equation, Phrase } from '../../bench-view';
import {
  cell,
  earlyWire,
  fsmRegister,
  HELD_WORD,
  type Stage,
  shadowWire,
  stepWire,
  tapOf,
  type Variant,
  valueBits,
} from './variant';

const term = (text: string, value: Ref): Phrase => ({ text, value });
const wire = (text: string, name: string): Phrase => term(text, stepWire(name));

/** A term of the specification, linked to the cell that holds it for the step in this stage. */
const tap = (variant: Variant, index: number, stage: Stage): Phrase =>
  term(`s${index}`, cell(variant, tapOf(variant, index, stage)));

/** Lays out an equation as it is written, with its linked terms in place. */
const equation =
  (stage: Stage, note?: string) =>
  (text: TemplateStringsArray, ...terms: Phrase[]): Equation => ({
    stage: `stage ${stage}`,
    terms: text.flatMap((part, i) => [part, ...terms.slice(i, i + 1)]).filter((part) => part !== ''),
    note,
  });

function tapAheadNote(variant: Variant, stage: Stage, terms: readonly number[]): string {
  const shifts = tapOf(variant, 0, stage);
  const places = terms.map((index) => `s${index} is in cell ${tapOf(variant, index, stage)}`).join(', ');
  const early = stage === 1 ? 'two cycles' : 'one cycle';
  return `This is computed ${early} early, with the LFSR still ${shifts} ${shifts > 1 ? 'places' : 'place'} to shift: ${places}.`;
}

const sboxNote = ({ macro }: Variant): string =>
  macro
    ? 'The S-boxes are constant logic, and their results are registered at the clock edge.'
    : 'The S-boxes are synchronous RAMs, addressed in this cycle. Their output registers are the FSM state in the next.';

function zucEquations(variant: Variant): Equation[] {
  const [r1, r2] = [1, 2].map((number) => term(`R${number}`, fsmRegister(variant, number)));
  const [x0, x1, x2, x3] = [0, 1, 2, 3].map((number) => wire(`X${number}`, `x${number}`));
  const [w, w1, w2] = [wire('W', 'fsm_word'), wire('W1', 'r1_sum'), wire('W2', 'w2')];
  const s = (index: number, stage: Stage = 3): Phrase => tap(variant, index, stage);
  return [
    equation(
      1,
      `${tapAheadNote(variant, 1, [0, 4, 10])} Multiplying by a power of two is a rotation.`,
    )`${term('A', earlyWire('gen_zuc.sum_d'))} = (1 + 2⁸)·${s(0, 1)} + 2²⁰·${s(4, 1)} + 2²¹·${s(10, 1)} mod 2³¹−1`,
    equation(
      2,
      tapAheadNote(variant, 2, [13]),
    )`${term('B', valueBits(variant, earlyWire('partial_d')))} = ${term('A', earlyWire('gen_zuc.sum_q'))} + 2¹⁷·${s(13, 2)} mod 2³¹−1`,
    equation(
      3,
      'This term cannot be added early, because s15 is the result of the step before. W ≫ 1 is added only during initialisation.',
    )`${term('s16', valueBits(variant, stepWire('feedback_o')))} = ${term('B', valueBits(variant, earlyWire('partial_q')))} + 2¹⁵·${s(15)} [+ ${w} ≫ 1] mod 2³¹−1`,
    equation(
      3,
      'H is bits 30 to 15 of a cell and L is bits 15 to 0. Cells are stored as these two halves, so this is only wiring.',
    )`${x0} = ${s(15)}H ‖ ${s(14)}L,  ${x1} = ${s(11)}L ‖ ${s(9)}H,  ${x2} = ${s(7)}L ‖ ${s(5)}H,  ${x3} = ${s(2)}L ‖ ${s(0)}H`,
    equation(3)`${w} = (${x0} ⊕ ${r1}) + ${r2},  ${w1} = ${r1} + ${x1},  ${w2} = ${r2} ⊕ ${x2}`,
    equation(
      3,
      sboxNote(variant),
    )`${r1} ← S(${wire('L1', 'sbox_a')}(${w1}L ‖ ${w2}H)),  ${r2} ← S(${wire('L2', 'sbox_b')}(${w2}L ‖ ${w1}H))`,
    equation(3)`${wire('z', 'keystream_o')} = ${w} ⊕ ${x3}`,
  ];
}

function snowEquations(variant: Variant): Equation[] {
  const [r1, r2, r3] = [1, 2, 3].map((number) => term(`R${number}`, fsmRegister(variant, number)));
  const [mul, div] = [term('MULα', earlyWire('gen_snow.mul_alpha')), term('DIVα', earlyWire('gen_snow.div_alpha'))];
  const f = wire('F', 'fsm_word');
  const s = (index: number, stage: Stage = 3): Phrase => tap(variant, index, stage);
  const [v, x] = [
    term('v', earlyWire('snow_sum_o')),
    term('X', earlyWire(variant.macro ? 'gen_snow.shifted' : 'partial_q')),
  ];
  const lookUp = variant.macro
    ? equation(
        2,
        'Both tables are linear, so as logic they are XOR networks, and the sum is complete within stage 2.',
      )`${term('v', earlyWire('partial_d'))} = ${x} ⊕ ${mul}(${term('top byte of s0', earlyWire('gen_snow.mul_row'))}) ⊕ ${div}(${term('low byte of s11', earlyWire('gen_snow.div_row'))})`
    : equation(
        3,
        'Stage 2 addressed both RAMs a cycle ago, and they answer now.',
      )`${v} = ${x} ⊕ ${mul}(top byte of s0) ⊕ ${div}(low byte of s11)`;
  return [
    equation(
      2,
      tapAheadNote(variant, 2, [0, 2, 11]),
    )`${term('X', earlyWire('gen_snow.shifted'))} = (${s(0, 2)} ≪ 8) ⊕ ${s(2, 2)} ⊕ (${s(11, 2)} ≫ 8)`,
    lookUp,
    equation(3, 'F is fed back only during initialisation.')`${wire('s16', 'feedback_o')} = ${v} [⊕ ${f}]`,
    equation(3)`${f} = (${s(15)} + ${r1}) ⊕ ${r2}`,
    equation(3)`${wire('R1', 'r2_sum')} ← ${r2} + (${r3} ⊕ ${s(5)})`,
    equation(3, sboxNote(variant))`${r2} ← S1(${r1}),  ${r3} ← S2(${r2})`,
    equation(3)`${wire('z', 'keystream_o')} = ${f} ⊕ ${s(0)}`,
  ];
}

function secondStepEquations(variant: Variant): Equation[] {
  const second = (text: string, name: string): Phrase => term(text, stepWire(name, 1));
  const s17 = term('s17', valueBits(variant, stepWire('feedback_o', 1)));
  const s16 = term('s16', valueBits(variant, stepWire('feedback_o')));
  const partial = term(variant.zuc ? 'A′' : 'v′', valueBits(variant, earlyWire('partial_q', 1)));
  const word = second(variant.zuc ? 'W′' : 'F′', 'fsm_word');
  const same = 'The second step (′) repeats all of the above, one cell higher.';
  return [
    variant.zuc
      ? equation(
          3,
          `${same} Its s13 did not exist yet in stage 2, so that term is added here.`,
        )`${s17} = ${partial} + 2¹⁷·${tap(variant, 14, 3)} + 2¹⁵·${s16} [+ ${word} ≫ 1] mod 2³¹−1`
      : equation(
          3,
          same,
        )`${s17} = ${partial} [⊕ ${word}],  ${word} = (${s16} + ${second('R1′', 'r1')}) ⊕ ${second('R2′', 'r2')}`,
    equation(
      3,
      'After 33 silent steps, z₁ falls to the second step. Holding each second word for a cycle puts the pairs in line.',
    )`output = ${term('held', HELD_WORD)} ‖ ${wire('z', 'keystream_o')},  ${term('held', HELD_WORD)} ← ${second('z′', 'keystream_o')}`,
  ];
}

const shadowEquation = (): Equation =>
  equation(
    3,
    'The shadow shifts by itself and is fed from cell 5. A flip in cells 5 to 15 or in the FSM goes unnoticed.',
  )`${term('fault', 'fault_o')} = (${term('s0', { signal: 'lfsr_q', index: 0 })} … s4) ≠ (${term('shadow 0', { signal: shadowWire('shadow_q'), index: 0 })} … shadow 4)`;

export const equationsOf = (variant: Variant): Equation[] => [
  ...(variant.zuc ? zucEquations(variant) : snowEquations(variant)),
  ...(variant.steps > 1 ? secondStepEquations(variant) : []),
  ...(variant.shadow ? [shadowEquation()] : []),
];
