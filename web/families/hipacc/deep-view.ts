// Pipelines 1 and 2 of the paper's section 3.4, which have five stages and four.
import type { Values } from '../../engine/signals';
import { overviewOf } from '../../kit/overview';
import { hexIn, say, term } from '../../kit/sentence';
import type { BenchView, ChartCell, Equation, LabelledRef, Phrase } from '../../model/bench-view';
import type { Job } from '../../model/design';
import type { Drawing } from '../../model/drawing';
import {
  deepCell,
  deepCells,
  deepItem,
  deepMode,
  deepTap,
  FSM_STAGE,
  isWaiting,
  REGISTERS_AFTER,
  skipsStage5,
  stagesUpTo,
  type Term,
} from './deep-stages';
import { drawDeep } from './draw-deep';
import { IV, KEY, narrateHost } from './narration';
import { feedbackStages, fsmBand, fsmRegisters, lfsrRow, shortCut, stagePlace } from './overview-parts';
import { LOAD_CELL, OUTPUT, stalledCell, TAG, VALID } from './pipeline';
import { KEY_AND_IV } from './variant';
import { PLAIN_FSM, PLAIN_FSM_NOTES, zucFsmEquations } from './zuc-fsm';

const [V, W, S15] = [term('v', 'v'), term('W', PLAIN_FSM.w), term('s15', deepCell(15))];

function stepIn(now: Values, stage: number): Phrase[] {
  const item = deepItem(now, stage);
  return item ? [{ item }] : [];
}

function narratePriming(now: Values): Phrase[] {
  const rotating = 'Stage 4 is still empty, so the LFSR only rotates.';
  if (deepItem(now, 3)) return say`${rotating} Stage 3 adds s13 for ${stepIn(now, 3)}, with two more steps behind it.`;
  if (deepItem(now, 2))
    return say`${rotating} Stage 2 adds the two sums of ${stepIn(now, 2)}, while stage 1 starts on ${stepIn(now, 1)}.`;
  return say`${rotating} Stage 1 starts on ${stepIn(now, 1)}, whose s0, s4 and s10 are now in cells ${deepTap(0)}, ${deepTap(4)} and ${deepTap(10)}.`;
}

function narrateInitialisation(hasFifth: boolean, now: Values): Phrase[] {
  const fourth = stepIn(now, FSM_STAGE);
  if (isWaiting(now))
    return say`Stages 1 to 4 wait. Stage 4 needs ${S15} for ${fourth}, and stage 5 is only now making it, by adding W ≫ 1 for ${stepIn(now, 5)}. The loop is two stages long, so each step of initialisation takes two cycles.`;
  return hasFifth
    ? say`Stage 4 adds s15 to give ${V}, and the FSM gives ${W}, for ${fourth} of 32. The new s15 needs their sum, which stage 5 will make in the next cycle; until then the next step must wait.`
    : say`Stage 4 finishes ${fourth} of 32: it adds s15 and then ${W} ≫ 1, two adders in a row. The new s15 is ready at this clock edge, so ${stepIn(now, 3)} can follow without waiting.`;
}

function narrate(hasFifth: boolean, now: Values): Phrase[] {
  const fourth = stepIn(now, FSM_STAGE);
  switch (deepMode(now)) {
    case 'load':
      return now.flag('start_i')
        ? say`At this clock edge the ${KEY} and ${IV} fill the LFSR and the FSM is cleared. s0 lands in cell ${deepTap(0)}, not cell 0: the LFSR will rotate into place while the pipeline fills.`
        : narrateHost({ zuc: true }, now);
    case 'prime':
      return narratePriming(now);
    case 'initialise':
      return narrateInitialisation(hasFifth, now);
    case 'discard':
      return say`Initialisation is over, so ${W} is no longer fed back${hasFifth ? say`: ${V} goes straight to s15, and the waiting ends` : ''}. The specification discards the word of this step. ${stepIn(now, 3)} is one stage behind it.`;
    case 'keystream':
      return now.flag('advance')
        ? say`Stage 4 emits ${fourth} = ${hexIn(now)(PLAIN_FSM.z)} and writes the new s15, with ${stepIn(now, 3)}, ${stepIn(now, 2)} and ${stepIn(now, 1)} behind it: one word out per cycle. ${hasFifth ? 'Stage 5 has no W to add, so the loop goes round it.' : 'Its second adder only adds 0 now, but the clock must still allow for it.'}`
        : say`The host is not ready, so every stage stands still, the FSM keeps its state and stage 4 holds ${fourth}.`;
  }
}

function chartCell(values: Values, stage: number): ChartCell | null {
  if (stage === FSM_STAGE && values.flag('start_i')) return LOAD_CELL;
  const item = deepItem(values, stage);
  if (!item || stage > FSM_STAGE || values.flag('advance')) return item;
  if (!isWaiting(values)) return stalledCell(item);
  return { ...item, label: 'wait', mark: 'lit', hint: `${item.label} waits while stage 5 makes the next s15` };
}

function drawOverview(stages: number, now: Values): Drawing {
  const item = deepItem(now, FSM_STAGE);
  const fsmPlace = stagePlace(FSM_STAGE - 1, stages);
  const skipsFifth = stages > FSM_STAGE && skipsStage5(now);
  const doing = (stage: number): string | undefined => {
    if (stages === FSM_STAGE) return undefined;
    if (stage > FSM_STAGE) return skipsFifth ? 'skipped' : '';
    return isWaiting(now) ? 'waits' : '';
  };
  return overviewOf([
    ...lfsrRow(now, deepCells(now)),
    ...feedbackStages(
      stagesUpTo(stages).map((stage) => ({
        name: `Stage ${stage}`,
        items: [deepItem(now, stage)],
        register: stage < stages ? REGISTERS_AFTER[stage][0] : undefined,
        readsNoCell: stage === 2 || stage > FSM_STAGE,
        doing: doing(stage),
      })),
    ),
    ...(skipsFifth ? [shortCut(item, fsmPlace)] : []),
    ...fsmBand(now, { caption: 'FSM', item, parts: fsmRegisters(item, PLAIN_FSM.r), stagePlace: fsmPlace }),
  ]);
}

function equationsOf(hasFifth: boolean): Equation[] {
  const tap = (index: Term): Phrase => term(`s${index}`, deepCell(deepTap(index)));
  const places = (...terms: Term[]): string =>
    terms.map((index) => `s${index} is in cell ${deepTap(index)}`).join(', ');
  const last: Equation = hasFifth
    ? {
        stage: 'stage 5',
        terms: say`${term('s16', 'gen_stage5.with_u')} = ${term('v', 'gen_stage5.v_q')} + (${term('W ≫ 1', 'gen_stage5.u_q')})`,
        note: 'Only during initialisation. The next step needs s16 as its s15, so stages 1 to 4 wait for it. Afterwards s16 = v, straight from stage 4.',
      }
    : {
        stage: 'stage 4',
        terms: say`${term('s16', 's16')} = ${V} [+ ${W} ≫ 1]`,
        note: 'W is added only during initialisation. s16 enters the LFSR as the new s15.',
      };
  return [
    {
      stage: 'stage 1',
      terms: say`${term('P', 'sum_s0_d')} = (1 + 2⁸)·${tap(0)},  ${term('Q', 'sum_s4_s10_d')} = 2²⁰·${tap(4)} + 2²¹·${tap(10)}`,
      note: `The feedback's sums are modulo 2³¹−1. These are made three shifts early: ${places(0, 4, 10)}.`,
    },
    {
      stage: 'stage 2',
      terms: say`${term('A', 'sum_of_four_d')} = ${term('P', 'sum_s0_q')} + ${term('Q', 'sum_s4_s10_q')}`,
    },
    {
      stage: 'stage 3',
      terms: say`${term('B', 'with_s13_d')} = ${term('A', 'sum_of_four_q')} + 2¹⁷·${tap(13)}`,
      note: `One shift early: ${places(13)}.`,
    },
    {
      stage: 'stage 4',
      terms: say`${V} = ${term('B', 'with_s13_q')} + 2¹⁵·${tap(15)}`,
      note: 's15 comes from the step before, so it cannot be added early.',
    },
    last,
    ...zucFsmEquations(PLAIN_FSM, 'stage 4', (index) => term(`s${index}`, deepCell(index)), PLAIN_FSM_NOTES),
  ];
}

function registersOf(stages: number): LabelledRef[] {
  const labels = [...['P', 'Q', 'A', 'B'].map((name) => `partial sum ${name}`), 'v, for stage 5', 'W ≫ 1, for stage 5'];
  const sums = stagesUpTo(stages - 1).flatMap((stage) => REGISTERS_AFTER[stage]);
  return [
    ...PLAIN_FSM.r.map((value, i) => ({ label: `R${i + 1}`, value })),
    ...sums.map((value, i) => ({ label: labels[i], value })),
    ...Array.from({ length: 16 }, (_, index) => ({ label: `s${index}`, value: deepCell(index) })),
    ...KEY_AND_IV,
  ];
}

export function deepView({ point }: Job): BenchView {
  const stages = point.parameters.Stages;
  const hasFifth = stages > FSM_STAGE;
  const rows = stagesUpTo(stages).map((stage) => ({
    label: `Stage ${stage}`,
    cell: (values: Values) => chartCell(values, stage),
  }));
  return {
    draw: ({ now }) => drawDeep(stages, now),
    overview: ({ now }) => drawOverview(stages, now),
    narrate: ({ now }) => narrate(hasFifth, now),
    charts: [{ title: 'Pipeline chart', signals: [VALID, TAG, 'start_i', 'advance', 'waiting'], rows }],
    phases: { signals: [VALID, 'initialising', 'streaming', 'waiting'], name: deepMode },
    equations: equationsOf(hasFifth),
    registers: registersOf(stages),
    memories: [],
    output: OUTPUT,
  };
}
