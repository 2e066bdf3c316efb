// What the cuts do, in a sentence or two.

import { plural } from '../../../base/wording';
import { balance } from '../../../workshop/cuts/balance';
import type { Dataflow } from '../../../workshop/cuts/dataflow';
import { type Estimate, estimate, hasSlowestStage, type Imbalance, SAME_NS } from '../../../workshop/cuts/estimate';
import { MAX_CUTS } from '../../../workshop/cuts/placement';
import { flipFlops, nanoseconds } from '../../views/cuts/wording';
import type { CutsProps } from './hooks';

function describeImbalance({ nodes }: Dataflow, { longer, shorter }: Imbalance): string {
  const [end, otherEnd] = [longer, shorter].map((path) => path.nodes[path.nodes.length - 1]);
  const early = plural(longer.registers - shorter.registers, 'cycle');
  const counts = `its path has ${plural(shorter.registers, 'register')}, and the other ${longer.registers}`;
  if (end !== otherEnd) return `${nodes[otherEnd].label} leaves ${early} before ${nodes[end].label}: ${counts}.`;
  const [late, soon] = [longer, shorter].map((path) => nodes[path.nodes[path.nodes.length - 2]].name);
  return `At ${nodes[end].name}, ${soon} arrives ${early} before ${late}: ${counts}.`;
}

function describeDrop(before: Estimate, after: Estimate): string {
  const [from, to] = [before.periodNs, after.periodNs];
  const period =
    Math.abs(from - to) < SAME_NS
      ? `stays at ${nanoseconds(from)}`
      : `${to < from ? 'falls' : 'rises'} from ${from.toFixed(2)} to ${nanoseconds(to)}`;
  const more = after.flipFlops - before.flipFlops;
  const cost = more === 0 ? 'as many flip-flops' : `${flipFlops(Math.abs(more))} ${more > 0 ? 'more' : 'fewer'}`;
  return `Drop the cut here and the estimated period ${period}, with ${cost}.`;
}

function describeRoomLeft(flow: Dataflow, { stages, periodNs }: Estimate): string {
  const bestFor = (count: number): number => estimate(flow, balance(flow, count)).periodNs;
  if (stages > MAX_CUTS) return '';
  if (bestFor(stages) < periodNs - SAME_NS) return `By estimate, other cuts make ${stages} stages faster.`;
  const slowest = flow.nodes.reduce((a, b) => (b.delayNs > a.delayNs ? b : a));
  if (periodNs > slowest.delayNs + flow.overheadNs + SAME_NS)
    return `By estimate, no other cuts make ${stages} stages faster.`;
  return `No cut can go through ${slowest.label}, so more stages would only add flip-flops.`;
}

export function describeCuts({ flow, yours: { result }, onDrop, proof }: CutsProps, hint = ''): string {
  if (onDrop) return describeDrop(result, onDrop.result);
  const { imbalance, stages, slowest, periodNs } = result;
  if (imbalance) return `${describeImbalance(flow, imbalance)} So each result mixes two different inputs.`;
  if (!flow.nodes.some(({ kind }) => kind === 'operation'))
    return `${flow.module} is only wiring, so no cut can speed it up.`;
  const period = proof.synthesis
    ? `${nanoseconds(proof.synthesis.periodNs)}, synthesised`
    : `${nanoseconds(periodNs)}, estimated`;
  if (stages === 1) return `With no cut, all the work shares one cycle: ${period}. Add a cut, and drag it. ${hint}`;
  const pace = hasSlowestStage(result)
    ? `Stage ${slowest + 1} is the slowest, so it sets the period of all: ${period}.`
    : `The ${stages} stages are equally slow, so none waits: ${period}.`;
  return `${pace} ${describeRoomLeft(flow, result)}`;
}
