import { say, term } from '../../kit/sentence';
import type { Equation, Phrase } from '../../model/bench-view';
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
import { sharedFsm, zucFsmEquations } from './zuc-fsm';

const wire = (text: string, name: string, lane = 0): Phrase => term(text, stepWire(name, lane));
const early = (text: string, name: string): Phrase => term(text, earlyWire(name));

/** A term of the specification, linked to the cell that holds it for the step in this stage. */
const tap = (variant: Variant, index: number, stage: Stage = 3): Phrase =>
  term(`s${index}`, cell(variant, tapOf(variant, index, stage)));

const fsmTerms = (variant: Variant, numbers: readonly number[]): Phrase[] =>
  numbers.map((number) => term(`R${number}`, fsmRegister(variant, number)));

const inStage = (stage: Stage, terms: Phrase[], note?: string): Equation => ({ stage: `stage ${stage}`, terms, note });

function tapAhead(variant: Variant, stage: Stage, terms: readonly number[]): string {
  const places = terms.map((index) => `s${index} is in cell ${tapOf(variant, index, stage)}`).join(', ');
  return `Computed ${stage === 1 ? 'two cycles' : 'a cycle'} early, before the LFSR has shifted this step into place: ${places}.`;
}

const sboxNote = ({ macro }: Variant): string =>
  macro
    ? 'The S-boxes are constant logic, and their results are registered at the clock edge.'
    : 'The S-boxes are synchronous RAMs, addressed now. Their outputs are the FSM state of the next cycle.';

function zucEquations(variant: Variant): Equation[] {
  const s = (index: number, stage?: Stage): Phrase => tap(variant, index, stage);
  const w = wire('W', 'fsm_word');
  const [newA, a] = [early('A', 'gen_zuc.sum_d'), early('A', 'gen_zuc.sum_q')];
  const [newB, b] = ['partial_d', 'partial_q'].map((name) => term('B', valueBits(variant, earlyWire(name))));
  const s16 = term('s16', valueBits(variant, stepWire('feedback_o')));
  return [
    inStage(1, say`${newA} = (1 + 2⁸)·${s(0, 1)} + 2²⁰·${s(4, 1)} + 2²¹·${s(10, 1)}`, tapAhead(variant, 1, [0, 4, 10])),
    inStage(2, say`${newB} = ${a} + 2¹⁷·${s(13, 2)}`, tapAhead(variant, 2, [13])),
    inStage(
      3,
      say`${s16} = ${b} + 2¹⁵·${s(15)} [+ ${w} ≫ 1]`,
      'All three sums are modulo 2³¹−1. s15 comes from the step before, so it cannot be added early. W is added only during initialisation. s16 enters the LFSR as the new s15.',
    ),
    ...zucFsmEquations(sharedFsm(variant), 'stage 3', s, {
      halves: 'Cells are stored as those halves, so this is only wiring.',
      sboxes: sboxNote(variant),
    }),
  ];
}

function snowEquations(variant: Variant): Equation[] {
  const s = (index: number, stage?: Stage): Phrase => tap(variant, index, stage);
  const [r1, r2, r3] = fsmTerms(variant, [1, 2, 3]);
  const [mul, div] = [early('MULα', 'gen_snow.mul_alpha'), early('DIVα', 'gen_snow.div_alpha')];
  const [f, v, x] = [wire('F', 'fsm_word'), early('v', 'snow_sum_o'), early('X', 'gen_snow.shifted')];
  const rows = 'MULα takes the top byte of s0, and DIVα the low byte of s11.';
  return [
    inStage(2, say`${x} = (${s(0, 2)} ≪ 8) ⊕ ${s(2, 2)} ⊕ (${s(11, 2)} ≫ 8)`, tapAhead(variant, 2, [0, 2, 11])),
    variant.macro
      ? inStage(2, say`${early('v', 'partial_d')} = ${x} ⊕ ${mul} ⊕ ${div}`, `${rows} Both are XOR networks.`)
      : inStage(
          3,
          say`${v} = ${early('X', 'partial_q')} ⊕ ${mul} ⊕ ${div}`,
          `${rows} Stage 2 addressed these RAMs a cycle ago.`,
        ),
    inStage(
      3,
      say`${wire('s16', 'feedback_o')} = ${v} [⊕ ${f}]`,
      'F is added only during initialisation. s16 enters the LFSR as the new s15.',
    ),
    inStage(3, say`${f} = (${s(15)} + ${r1}) ⊕ ${r2}`, 'The sums of the FSM are modulo 2³².'),
    inStage(3, say`${wire('R1', 'r2_sum')} ← ${r2} + (${r3} ⊕ ${s(5)})`),
    inStage(3, say`${r2} ← S1(${r1}),  ${r3} ← S2(${r2})`, sboxNote(variant)),
    inStage(3, say`${wire('z', 'keystream_o')} = ${f} ⊕ ${s(0)}`),
  ];
}

function secondStepEquations(variant: Variant): Equation[] {
  const [s16, s17] = [0, 1].map((lane) => term(`s${16 + lane}`, valueBits(variant, stepWire('feedback_o', lane))));
  const partial = term(variant.zuc ? 'B′' : 'v′', valueBits(variant, earlyWire('partial_q', 1)));
  const word = wire(variant.zuc ? 'W′' : 'F′', 'fsm_word', 1);
  const held = term('held', HELD_WORD);
  const same = 'The second step (′) repeats all of the above one cell higher, with s16 as its s15.';
  const terms = variant.zuc
    ? say`${s17} = ${partial} + 2¹⁷·${tap(variant, 14)} + 2¹⁵·${s16} [+ ${word} ≫ 1]`
    : say`${word} = (${s16} + ${wire('R1′', 'r1', 1)}) ⊕ ${wire('R2′', 'r2', 1)},  ${s17} = ${partial} [⊕ ${word}]`;
  const lateTerm = variant.zuc
    ? ' Its s13 did not exist in stage 2, so B′ is only A′ and that term is added here.'
    : '';
  return [
    inStage(3, terms, same + lateTerm),
    inStage(
      3,
      say`output = ${held} ‖ ${wire('z', 'keystream_o')},  ${held} ← ${wire('z′', 'keystream_o', 1)}`,
      'After 33 silent steps, z₁ falls to the second step. Holding each second word for a cycle puts the pairs in line.',
    ),
  ];
}

function shadowEquation(variant: Variant): Equation {
  const [first, last] = [0, 4].map((index) =>
    term(`shadow ${index}`, valueBits(variant, shadowWire('shadow_q'), index)),
  );
  return inStage(
    3,
    say`${term('fault', 'fault_o')} = (${tap(variant, 0)} … ${tap(variant, 4)}) ≠ (${first} … ${last})`,
    'The shadow shifts by itself and is fed from cell 5. A flip in cells 5 to 15 or in the FSM goes unnoticed.',
  );
}

export const equationsOf = (variant: Variant): Equation[] => [
  ...(variant.zuc ? zucEquations(variant) : snowEquations(variant)),
  ...(variant.steps > 1 ? secondStepEquations(variant) : []),
  ...(variant.shadow ? [shadowEquation(variant)] : []),
];
