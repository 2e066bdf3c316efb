import type { ReactNode } from 'react';
import { plural } from '../../../base/wording';
import { CHANGE_IDS, CHANGE_NAMES, type ChangeId, formatRatio, ratioOf } from '../../../figures/changes';
import { NOISE_MARK } from '../../../figures/mapper-noise';
import type { Space } from '../../../figures/space/space';
import {
  compareStep,
  movesInView,
  type StepComparison,
  type StepInView,
  stepsInView,
} from '../../../figures/space/steps';
import { Button } from '../../widgets/controls';
import { Glossed } from '../../widgets/Glossed';
import { useExplorer } from '../hooks';

const COLUMNS = 1 + CHANGE_IDS.length;
const NOISE_WORDS = 'within the mapper’s noise';

function ChangeCell({
  metric,
  comparison,
}: {
  readonly metric: ChangeId;
  readonly comparison: StepComparison;
}): ReactNode {
  const { before, after, noise } = comparison;
  const ratio = before && after && ratioOf(metric, before, after);
  if (ratio === undefined) return <td className="number">–</td>;
  if (!noise.includes(metric)) return <td className="number">{formatRatio(ratio)}</td>;
  return (
    <td className="number muted" title={NOISE_WORDS}>
      {NOISE_MARK}
      {formatRatio(ratio)}
    </td>
  );
}

function describeLatency({ from, to }: StepInView): string {
  const [before, after] = [from, to].map(({ figures }) => figures.latencyCycles?.value);
  return before && after ? `Latency ${before} → ${plural(after, 'cycle')}.` : '';
}

const bringIntoSight = (rows: Element | null): void => {
  rows?.scrollIntoView({ block: 'nearest' });
};

interface RowsProps {
  readonly found: StepInView;
  readonly comparisons: readonly StepComparison[];
  readonly isSought: boolean;
}

function StepRows({ found, comparisons, isSought }: RowsProps): ReactNode {
  const explorer = useExplorer();
  const { number, step, from, to, isSelected } = found;
  return (
    <tbody className={isSelected ? 'chosen' : undefined} ref={isSought ? bringIntoSight : undefined}>
      <tr>
        <th scope="rowgroup" colSpan={COLUMNS}>
          <Button
            className="step-choice"
            aria-pressed={isSelected}
            onClick={() => explorer.set({ selected: [to.key, from.key] })}
          >
            <b>{number}</b> <strong>{step.change}</strong>{' '}
            <span className="muted">
              {from.label} → {to.label}
            </span>
          </Button>
        </th>
      </tr>
      {comparisons.map((comparison) => (
        <tr key={comparison.name}>
          <td className="muted" title={comparison.before?.technology}>
            {comparison.name}
          </td>
          {CHANGE_IDS.map((metric) => (
            <ChangeCell key={metric} metric={metric} comparison={comparison} />
          ))}
        </tr>
      ))}
      {step.note && (
        <tr>
          <td className="muted" colSpan={COLUMNS}>
            {step.note} {found.move && describeLatency(found)}
          </td>
        </tr>
      )}
    </tbody>
  );
}

export function StepsView({ space }: { readonly space: Space }): ReactNode {
  const steps = stepsInView(space);
  if (steps.length === 0)
    return (
      <p className="placeholder">
        No paper takes a step between two of the points in view.
        {movesInView(space).length > 0 && ' Tick an arrow under the plot to list our own moves between them.'}
      </p>
    );
  const hasPapers = steps.some(({ move }) => !move);
  const comparisons = steps.map((found) => compareStep(found, space.basis));
  const sought = steps.find(({ isSelected }) => isSelected) ?? steps.findLast(({ to }) => space.selected.includes(to));
  return (
    <>
      <table className="data-table steps" aria-label={hasPapers ? 'The papers’ steps' : 'Moves'}>
        <Glossed>
          <thead>
            <tr>
              <th>Change in</th>
              {CHANGE_IDS.map((metric) => (
                <th key={metric} className="number">
                  {metric === 'throughput' ? 'Gbit/s' : CHANGE_NAMES[metric]}
                </th>
              ))}
            </tr>
          </thead>
        </Glossed>
        {steps.map((found, index) => (
          <StepRows key={found.number} found={found} comparisons={comparisons[index]} isSought={found === sought} />
        ))}
      </table>
      <Glossed>
        <p className="footnote">
          {hasPapers ? 'A published row is the paper’s alone; in the others, bits' : 'Bits'} per cycle is simulated.
          Gate counts are {space.basis.withMemory ? 'with' : 'without'} memory, and our energy is estimated. Click a
          step to see it on the plot.
          {comparisons.flat().some(({ noise }) => noise.length > 0) &&
            ` ${NOISE_MARK} marks a change ${NOISE_WORDS}: the same RTL, mapped in another order, can differ by as much.`}
        </p>
      </Glossed>
    </>
  );
}
