import { type ReactNode, useState } from 'react';
import { plural } from '../../../base/wording';
import { isEstimated, usesEstimates } from '../../../figures/energy';
import { isFigure } from '../../../figures/reading';
import { curveMetric, curvesCaption, curvesOf, curvesTitle } from '../../../figures/space/curves';
import { papersBehind, plainCurves } from '../../../figures/space/for-latex';
import { shownName, usesExtension } from '../../../figures/space/points';
import { bestWithinBudget } from '../../../figures/space/question';
import type { Space } from '../../../figures/space/space';
import { formatBytes } from '../../../model/conditions';
import { amountOf, formatNumber } from '../../../model/figure';
import { MESSAGE_BYTES } from '../../../model/measurement';
import { ChartBox } from '../../views/plot/ChartBox';
import { LengthChart } from '../../views/plot/LengthChart';
import { Chips } from '../../widgets/choices';
import { Button } from '../../widgets/controls';
import { FigureButton } from '../../widgets/FigureButton';
import { PaneTools } from '../../widgets/TabbedPane';
import { PictureButtons } from '../exports/PictureButtons';
import { useExplorer } from '../hooks';
import { BudgetField } from './BudgetField';
import { asBibtex, asPgfplots } from './text-exports';

const LENGTHS = [16, 64, 256, 1500, 16_384];

/** Round budgets to click, by the unit of area. Any other can be typed. */
const BUDGETS: Readonly<Record<string, readonly number[]>> = { kGE: [20, 50, 100, 200], slices: [1000, 5000, 12_000] };

const GOALS = [
  { value: 'throughput', label: 'speed' },
  { value: 'energy', label: 'least energy' },
] as const;

function BestPoint({ space }: { readonly space: Space }): ReactNode {
  const explorer = useExplorer();
  const { best, unsized, unranked, refusal } = bestWithinBudget(space);
  const [headline, ...nearest] = refusal;
  const { energy, throughput, area } = best?.figures ?? {};
  const figures = [space.choices.goal === 'energy' ? energy : undefined, throughput, area].filter(isFigure);
  const leftOut = [
    unsized > 0 && `${plural(unsized, 'point')} of unknown area`,
    unranked > 0 && `${plural(unranked, 'point')} of unknown energy`,
  ].filter(Boolean);
  return (
    <output aria-label="Best point">
      <strong>{best ? shownName(best) : headline}</strong>
      {figures.map((figure) => (
        <FigureButton key={figure.label} figure={figure}>
          {amountOf(figure)}
          {isEstimated(figure) && ', estimated'}
        </FigureButton>
      ))}
      <span className="muted">
        {nearest.join(' ')}
        {best?.figures.technology}
        {best && usesExtension(best) && ', with our extension'}
        {best?.kind === 'user' && ', yours'}
        {leftOut.length > 0 && ` (${leftOut.join(' and ')} left out)`}
      </span>
      {unranked > 0 && !usesEstimates(space.basis) && (
        <Button className="small" onClick={() => explorer.set({ source: 'synthesis' })}>
          Use our estimates
        </Button>
      )}
    </output>
  );
}

function Question({ space }: { readonly space: Space }): ReactNode {
  const explorer = useExplorer();
  const { areaUnit, budget, basis, choices } = space;
  const lengths = MESSAGE_BYTES.filter((bytes) => LENGTHS.includes(bytes) || bytes === basis.messageBytes);
  const setBudget = (area: number | null): void =>
    explorer.set({ budget: area && area > 0 ? { area, unit: areaUnit } : null });
  return (
    <div className="question">
      <span className="muted">Best for</span>
      <Chips
        name="Message length"
        choices={[...lengths.map((value) => ({ value, label: formatBytes(value) })), { value: null, label: 'endless' }]}
        value={basis.messageBytes}
        onChange={(messageBytes) => explorer.set({ messageBytes })}
      />
      <span className="muted">under</span>
      <div className="budget">
        <Chips
          name="Area budget"
          choices={[
            ...(BUDGETS[areaUnit] ?? []).map((value) => ({ value, label: formatNumber(value) })),
            { value: null, label: 'any' },
          ]}
          value={budget}
          onChange={setBudget}
        />
        <BudgetField name="Area budget" budget={budget} unit={areaUnit} onChange={setBudget} />
      </div>
      <span className="muted">by</span>
      <div className="budget">
        <Chips name="Best by" choices={GOALS} value={curveMetric(space)} onChange={(goal) => explorer.set({ goal })} />
        {choices.goal === 'energy' && (
          <>
            <span className="muted">that reaches</span>
            <BudgetField
              name="Throughput to reach"
              budget={choices.leastGbps ?? null}
              unit="Gbit/s"
              onChange={(gbps) => explorer.set({ leastGbps: gbps && gbps > 0 ? gbps : undefined })}
            />
          </>
        )}
      </div>
      <span className="muted">is</span>
      <BestPoint space={space} />
    </div>
  );
}

export function LengthView({ space }: { readonly space: Space }): ReactNode {
  const [svg, setSvg] = useState<SVGSVGElement | null>(null);
  const curves = curvesOf(space);
  return (
    <>
      <PaneTools>
        <PictureButtons
          svg={svg}
          fileName="cipherscope-message-length"
          title={curvesTitle(space)}
          caption={() => curvesCaption(curves)}
          texts={[
            asPgfplots(() => plainCurves(space, curves)),
            ...asBibtex(papersBehind(curves.map(({ point }) => point))),
          ]}
        />
      </PaneTools>
      {curves.length > 0 ? (
        <ChartBox>{(canvas) => <LengthChart space={space} curves={curves} canvas={canvas} svgRef={setSvg} />}</ChartBox>
      ) : (
        <p className="placeholder">
          Select points that have {curveMetric(space) === 'energy' ? 'an energy' : 'a clock'}, to see what set-up costs
          a short message.
        </p>
      )}
      <Question space={space} />
    </>
  );
}
