import type { Figure } from '../model/figure';
import type { Synthesis, SynthesisFlow } from '../model/synthesis';

/** The fields of `synthesised` in `measure --json`. */
export interface SynthesisSummary {
  /** Logic and flip-flops. */
  readonly areaKge: number;
  /** With RAM. */
  readonly totalKge: number;
  readonly clockMhz: number;
  readonly flipFlops: number;
}

export function summariseSynthesis(result: Synthesis): SynthesisSummary {
  const logicGe = result.combinationalGe + result.sequentialGe;
  return {
    areaKge: logicGe / 1000,
    totalKge: (logicGe + result.ramGe) / 1000,
    clockMhz: Number((1000 / result.periodNs).toFixed(2)),
    flipFlops: result.flipFlops,
  };
}

/** The source line of every synthesised figure. */
export const describeFlow = ({ library, tools }: SynthesisFlow): string =>
  `${tools.join(' and ')} on ${library.name}; an estimate before layout`;

export const flipFlopsFigure = ({ flipFlops, flow }: Synthesis): Figure => ({
  ...{ label: 'Flip-flops', value: flipFlops, unit: '' },
  ...{ origin: 'synthesised', source: describeFlow(flow) },
});

/** The clock, the period and the areas, each with the formula and inputs that a click on it shows. */
export function synthesisFigures(result: Synthesis): Readonly<
  Record<'clock' | 'period' | 'logic' | 'overhead' | 'area' | 'total', Figure>
> & {
  readonly keySettling?: Figure;
} {
  const source = describeFlow(result.flow);
  const figure = (label: string, value: number, unit: string, formula?: string, inputs?: Figure[]): Figure => ({
    label,
    value,
    unit,
    origin: 'synthesised',
    source,
    formula,
    inputs,
  });
  const { from, launchNs, logicNs, setupNs } = result.criticalPath;
  const { areaKge, totalKge, clockMhz } = summariseSynthesis(result);
  const launch = from.kind === 'ram' ? 'RAM access' : 'clock to output';
  const logic = figure('Logic delay', logicNs, 'ns');
  const overhead = figure('Register overhead', launchNs + setupNs, 'ns', `${launch} + set-up`, [
    figure(launch, launchNs, 'ns'),
    figure('set-up', setupNs, 'ns'),
  ]);
  const period = figure('Period', result.periodNs, 'ns', 'logic delay + register overhead', [logic, overhead]);
  const area = figure('Area', areaKge, 'kGE', 'combinational + sequential', [
    figure('combinational', result.combinationalGe / 1000, 'kGE'),
    figure('sequential', result.sequentialGe / 1000, 'kGE'),
  ]);
  return {
    clock: figure('Clock', clockMhz, 'MHz', '1 / period', [period]),
    period,
    keySettling:
      result.keySettlingNs === undefined
        ? undefined
        : figure(
            'Key-settling time',
            result.keySettlingNs,
            'ns',
            'the longest path from a key that is held during a run',
          ),
    logic,
    overhead,
    area,
    total: figure('Area with RAM', totalKge, 'kGE', 'area + RAM', [area, figure('RAM', result.ramGe / 1000, 'kGE')]),
  };
}
