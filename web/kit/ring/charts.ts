import type { Values } from '../../engine/signals';
import type { BenchView, Chart, ChartCell } from '../../model/bench-view';
import {
  blockItem,
  busyStages,
  enteringItem,
  flowOf,
  foldOf,
  lapCount,
  leavingItem,
  occupantOf,
  partInWork,
  type Ring,
  recordedSignals,
  roundsDone,
  stageCount,
} from './ring';
import { ringOverview } from './ring-overview';

const CELL_WIDTH = 34;

const heldMark = (ring: Ring, values: Values): Pick<ChartCell, 'mark'> =>
  values.flag(ring.control.advance) ? {} : { mark: 'lit' };

function stageCell(ring: Ring, values: Values, stage: number): ChartCell | null {
  const occupant = occupantOf(ring, values, stage);
  if (!occupant) return null;
  const { item, lap } = occupant;
  const facts = [
    `Block ${item.label} in stage ${stage + 1}`,
    partInWork(ring, values, stage),
    ring.laps > 1 && `lap ${lap + 1} of ${lapCount(ring)}`,
    item.spoiled && 'spoiled by a key change',
    !values.flag(ring.control.advance) && 'held by back-pressure',
  ];
  return { ...item, ...heldMark(ring, values), hint: facts.filter(Boolean).join(', ') };
}

function outCell(ring: Ring, values: Values): ChartCell | null {
  const item = leavingItem(ring, values);
  const fate = values.flag(ring.control.advance) ? 'leaves' : 'is ready, but refused';
  return item && { ...item, ...heldMark(ring, values), hint: `Block ${item.label} ${fate}` };
}

function busyCell(ring: Ring, values: Values): ChartCell {
  const busy = busyStages(ring, values);
  return { label: String(busy), hue: null, hint: `${busy} of ${stageCount(ring)} stages have a block` };
}

/** A folded datapath holds one block for many cycles, so these rows say how far it has come. */
function foldRows(ring: Ring): Chart['rows'] {
  const row = (label: string, numberOf: (values: Values) => number): Chart['rows'][number] => ({
    label,
    cell: (values) =>
      occupantOf(ring, values, 0) && { label: String(numberOf(values)), hue: null, hint: partInWork(ring, values, 0) },
  });
  const { label, first } = ring.folding?.numbering ?? { label: 'Part', first: 1 };
  return [
    row('Round', (values) => ring.roundNumber(roundsDone(ring, values, 0))),
    row(label, (values) => foldOf(ring, values) + first),
  ];
}

/** The parts of a view that are the same for every cipher on a ring. */
export function ringView(
  ring: Ring,
  blockBytes: number,
): Pick<BenchView, 'overview' | 'charts' | 'phases' | 'memories' | 'output'> {
  const signals = recordedSignals(ring);
  const stages = Array.from({ length: stageCount(ring) }, (_, stage) => ({
    label: ring.clocked ? `Stage ${stage + 1}` : 'Logic',
    cell: (values: Values) => stageCell(ring, values, stage),
  }));
  const entering = { label: 'In', cell: (values: Values) => enteringItem(ring, values) };
  const busy = { label: 'Busy', cell: (values: Values) => busyCell(ring, values) };
  const out = { label: 'Out', cell: (values: Values) => outCell(ring, values) };
  return {
    overview: ({ now }, width) => ringOverview(ring, now, width),
    charts: [
      {
        title: 'Pipeline chart',
        signals,
        rows: [...stages, ...(ring.folding ? foldRows(ring) : []), out],
        cellWidth: CELL_WIDTH,
      },
      { title: 'In and out', signals, rows: [entering, busy, out], cellWidth: CELL_WIDTH },
    ],
    phases: { signals, name: (values) => flowOf(ring, values) },
    memories: [],
    output: { itemBytes: blockBytes, item: blockItem },
  };
}
