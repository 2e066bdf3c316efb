// The figures of a function with its registers placed, whether estimated or synthesised.

import type { Figure } from '../model/figure';
import type { Synthesis } from '../model/synthesis';
import type { Dataflow } from '../workshop/cuts/dataflow';
import type { Estimate } from '../workshop/cuts/estimate';
import { flipFlopsFigure, synthesisFigures } from './synthesis';

export type PipelineFigures = Readonly<
  Record<'period' | 'cycles' | 'latency' | 'flipFlops' | 'area' | 'throughput' | 'efficiency', Figure>
>;

const ESTIMATED = 'Each operation synthesised alone. Joined, they overlap, so the real period is mostly shorter';

function figuresFrom(
  { period, flipFlops, area }: Pick<PipelineFigures, 'period' | 'flipFlops' | 'area'>,
  { stages, outputBits }: Estimate,
): PipelineFigures {
  const { origin, source } = period;
  const counted = (label: string, value: number, unit: string, how: string): Figure => ({
    ...{ label, value, unit, origin },
    source: how,
  });
  const derived = (label: string, value: number, unit: string, formula: string, inputs: Figure[]): Figure => ({
    ...{ label, value, unit, origin, source, formula, inputs },
  });
  const cycles = counted('Stages', stages, 'cycles', 'The most registers on a path, with the one at the output');
  const bits = counted('Result', outputBits, 'bits', 'The function’s outputs, one set in every cycle');
  const throughput = derived('Throughput', outputBits / period.value, 'Gbit/s', 'result / period', [bits, period]);
  return {
    ...{ period, cycles, flipFlops, area, throughput },
    latency: derived('Latency', stages * period.value, 'ns', 'stages × period', [cycles, period]),
    efficiency: derived('Throughput per area', throughput.value / area.value, 'Gbit/s per kGE', 'throughput / area', [
      throughput,
      area,
    ]),
  };
}

export function estimatedFigures({ overheadNs, flipFlopGe }: Dataflow, result: Estimate): PipelineFigures {
  const figure = (label: string, value: number, unit: string, formula?: string, inputs?: Figure[]): Figure => ({
    ...{ label, value, unit, formula, inputs },
    ...{ origin: 'estimated', source: ESTIMATED },
  });
  const { periodNs, flipFlops, areaGe, stages, outputBits, slowest, paths } = result;
  const sequentialGe = flipFlops * flipFlopGe;
  const held = flipFlops - outputBits - stages;
  return figuresFrom(
    {
      period: figure('Period', periodNs, 'ns', 'slowest logic + register overhead', [
        figure(`Logic of stage ${slowest + 1}`, paths[slowest].logicNs, 'ns'),
        figure('Register overhead', overheadNs, 'ns', 'clock to output + set-up'),
      ]),
      flipFlops: {
        ...figure('Flip-flops', flipFlops, '', `${held} placed + ${outputBits} at the output + ${stages} valid`),
        source: 'Counted on the graph',
      },
      area: figure('Area', areaGe / 1000, 'kGE', 'operations + flip-flops', [
        figure('Operations', (areaGe - sequentialGe) / 1000, 'kGE'),
        figure('Flip-flops', sequentialGe / 1000, 'kGE'),
      ]),
    },
    result,
  );
}

export function synthesisedFigures(synthesis: Synthesis, result: Estimate): PipelineFigures {
  const { period, area } = synthesisFigures(synthesis);
  return figuresFrom({ period, area, flipFlops: flipFlopsFigure(synthesis) }, result);
}
