// The two cores that do the specification's step in one cycle.
import type { Ref, Values } from '../../engine/signals';
import { overviewOf } from '../../kit/overview';
import { hexIn, say, term } from '../../kit/sentence';
import type { BenchView, Chart, ChartCell, Equation, Phrase } from '../../model/bench-view';
import type { Job } from '../../model/design';
import type { Drawing } from '../../model/drawing';
import { drawPlainSnow3g } from './draw-plain-snow3g';
import { drawPlainZuc } from './draw-plain-zuc';
import { IV, KEY, narrateHost } from './narration';
import { feedbackStages, fsmBand, fsmRegisters, lfsrRow } from './overview-parts';
import { LOAD_CELL, OUTPUT, stalledCell, TAG } from './pipeline';
import { plainCell, plainCells, plainItem, plainMode, RUNNING } from './plain-step';
import { KEY_AND_IV } from './variant';
import { PLAIN_FSM, PLAIN_FSM_NOTES, zucFsmEquations } from './zuc-fsm';

interface PlainCipher {
  readonly zuc: boolean;
  /** R1, R2 and so on, and how a sentence lists them. */
  readonly registers: readonly Ref[];
  readonly registerNames: string;
  /** The FSM's word, what it is XORed with to give z, and the LFSR's next cell. */
  readonly word: Phrase;
  readonly mask: Phrase;
  readonly next: Phrase;
  readonly draw: (now: Values) => Drawing;
  readonly equations: readonly Equation[];
}

const s = (index: number): Phrase => term(`s${index}`, plainCell(index));

const shift = (next: Phrase): Equation => ({
  stage: 'LFSR',
  terms: say`${s(0)} ← ${s(1)},  …,  ${s(14)} ← ${s(15)},  ${s(15)} ← ${next}`,
  note: 'The arrow means “at the clock edge”.',
});

const [F, V, W, S16] = [term('F', 'f'), term('v', 'v'), term('W', 'w'), term('s16', 's16')];
const SNOW_REGISTERS = ['r1_q', 'r2_q', 'r3_q'];
const [R1, R2, R3] = SNOW_REGISTERS.map((name, i) => term(`R${i + 1}`, name));

const SNOW3G: PlainCipher = {
  zuc: false,
  registers: SNOW_REGISTERS,
  registerNames: 'R1, R2 and R3',
  word: F,
  mask: s(0),
  next: V,
  draw: drawPlainSnow3g,
  equations: [
    {
      stage: 'LFSR',
      terms: say`${V} = ${term('α', 's0_times_alpha')}·${s(0)} ⊕ ${s(2)} ⊕ ${term('α⁻¹', 's11_over_alpha')}·${s(11)} [⊕ ${F}]`,
      note: 'α·s0 is s0 ≪ 8, XORed with MULα of its top byte. α⁻¹·s11 is s11 ≫ 8, XORed with DIVα of its low byte. F is added only during initialisation.',
    },
    shift(V),
    { stage: 'FSM', terms: say`${F} = (${s(15)} + ${R1}) ⊕ ${R2}`, note: 'The sums are modulo 2³².' },
    { stage: 'FSM', terms: say`${R1} ← ${R2} + (${R3} ⊕ ${s(5)})` },
    { stage: 'FSM', terms: say`${R2} ← ${term('S1', 'r2_d')}(${R1}),  ${R3} ← ${term('S2', 'r3_d')}(${R2})` },
    { stage: 'output', terms: say`${term('z', 'z')} = ${F} ⊕ ${s(0)}` },
  ],
};

const ZUC: PlainCipher = {
  zuc: true,
  registers: PLAIN_FSM.r,
  registerNames: 'R1 and R2',
  word: W,
  mask: term('X3', PLAIN_FSM.x[3]),
  next: S16,
  draw: drawPlainZuc,
  equations: [
    {
      stage: 'LFSR',
      terms: say`${V} = 2¹⁵·${s(15)} + 2¹⁷·${s(13)} + 2²¹·${s(10)} + 2²⁰·${s(4)} + (1 + 2⁸)·${s(0)}`,
      note: 'The sums are modulo 2³¹−1, where multiplying by a power of two only rotates the bits.',
    },
    {
      stage: 'LFSR',
      terms: say`${S16} = ${V} + ${term('u', 'u')}`,
      note: 'u is W ≫ 1 during initialisation, and 0 after it.',
    },
    shift(S16),
    ...zucFsmEquations(PLAIN_FSM, 'F', s, PLAIN_FSM_NOTES),
  ],
};

function narrate(cipher: PlainCipher, now: Values): Phrase[] {
  const { registerNames, word, mask, next } = cipher;
  const item = plainItem(now);
  if (now.flag('start_i'))
    return say`At this clock edge the ${KEY} and ${IV} fill the sixteen cells, and ${registerNames} become 0.`;
  if (!item) return narrateHost(cipher, now);
  if (now.flag('initialising'))
    return say`This is ${{ item }} of 32. ${word} goes back into the LFSR, to mix the key and IV through every cell. Nothing is output yet.`;
  if (!now.flag('streaming'))
    return say`Initialisation is over, so ${word} no longer goes back. The specification throws away the word of this one step.`;
  if (!now.flag('step')) return say`The host is not ready for ${{ item }}, so nothing changes at this clock edge.`;
  return say`The keystream word ${{ item }} is ${word} ⊕ ${mask} = ${hexIn(now)('z')}. At the clock edge every cell moves one place left, ${next} becomes the new s15, and ${registerNames} take their next values.`;
}

function chartCell(values: Values): ChartCell | null {
  if (values.flag('start_i')) return LOAD_CELL;
  const item = plainItem(values);
  return item && (values.flag('step') ? item : stalledCell(item));
}

const CHART: Chart = {
  title: 'Pipeline chart',
  signals: [RUNNING, TAG, 'start_i', 'step'],
  rows: [{ label: 'Step', cell: chartCell }],
};

function drawOverview({ registers }: PlainCipher, now: Values): Drawing {
  const item = plainItem(now);
  return overviewOf([
    ...lfsrRow(now, plainCells(now)),
    ...feedbackStages([{ name: 'The whole feedback, in one cycle', items: [item] }]),
    ...fsmBand(now, { caption: 'FSM', item, parts: fsmRegisters(item, registers) }),
  ]);
}

export function plainView({ algorithm }: Job): BenchView {
  const cipher = algorithm.id === 'zuc' ? ZUC : SNOW3G;
  return {
    draw: ({ now }) => cipher.draw(now),
    overview: ({ now }) => drawOverview(cipher, now),
    narrate: ({ now }) => narrate(cipher, now),
    charts: [CHART],
    phases: { signals: [RUNNING, 'initialising', 'streaming'], name: plainMode },
    equations: cipher.equations,
    registers: [
      ...cipher.registers.map((value, i) => ({ label: `R${i + 1}`, value })),
      ...Array.from({ length: 16 }, (_, index) => ({ label: `s${index}`, value: plainCell(index) })),
      ...KEY_AND_IV,
    ],
    memories: [],
    output: OUTPUT,
  };
}
