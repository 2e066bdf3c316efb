import type { BenchView, LabelledRef, MemoryView } from '../../model/bench-view';
import type { Job } from '../../model/design';
import { draw } from './diagram';
import { equationsOf } from './equations';
import { narrate } from './narration';
import { drawOverview } from './overview';
import { OUTPUT, pipelineChart, SCRUBBER_PHASES } from './pipeline';
import {
  alphaRam,
  cell,
  earlyWire,
  fsmRegister,
  HELD_WORD,
  KEY_AND_IV,
  lanesOf,
  SHADOWED_CELLS,
  sboxNames,
  sboxRam,
  shadowWire,
  type Variant,
  valueBits,
  variantOf,
} from './variant';

function registersOf(variant: Variant): LabelledRef[] {
  const { zuc, macro, steps, shadow } = variant;
  const partials = lanesOf(variant).flatMap((lane) => {
    const prime = lane ? '′' : '';
    const late = valueBits(variant, earlyWire('partial_q', lane));
    if (!zuc) return [{ label: `partial sum ${macro ? 'v' : 'X'}${prime}`, value: late }];
    return [
      { label: `partial sum A${prime}`, value: earlyWire('gen_zuc.sum_q', lane) },
      { label: `partial sum B${prime}`, value: late },
    ];
  });
  return [
    ...(zuc ? [1, 2] : [1, 2, 3]).map((number) => ({ label: `R${number}`, value: fsmRegister(variant, number) })),
    ...partials,
    ...(steps > 1 ? [{ label: 'held word', value: HELD_WORD }] : []),
    ...Array.from({ length: 16 }, (_, index) => ({ label: `s${index}`, value: cell(variant, index) })),
    ...(shadow ? SHADOWED_CELLS : []).map((index) => ({
      label: `shadow ${index}`,
      value: valueBits(variant, shadowWire('shadow_q'), index),
    })),
    ...KEY_AND_IV,
  ];
}

function memoriesOf(variant: Variant): MemoryView[] {
  const sboxes = sboxNames(variant).map((name, ram) => ({
    label: `${name} (RAM ${ram})`,
    signal: sboxRam(variant, ram, 'mem_q'),
  }));
  if (variant.macro || (variant.zuc && !variant.combined)) return sboxes;
  const unused = variant.zuc ? ' (unused)' : '';
  return [
    ...sboxes,
    { label: `MULα${unused}`, signal: alphaRam('mul', 'mem_q') },
    { label: `DIVα${unused}`, signal: alphaRam('div', 'mem_q') },
  ];
}

export function lteView(job: Job): BenchView {
  const variant = variantOf(job);
  return {
    draw: (scene) => draw(variant, scene),
    overview: ({ now }) => drawOverview(variant, now),
    narrate: (scene) => narrate(variant, scene),
    charts: [pipelineChart(variant)],
    phases: SCRUBBER_PHASES,
    equations: equationsOf(variant),
    registers: registersOf(variant),
    memories: memoriesOf(variant),
    output: OUTPUT,
  };
}
