import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { captionOf } from '../../../figures/space/captions';
import { papersBehind, plainGrids } from '../../../figures/space/for-latex';
import { gridsInView } from '../../../figures/space/grids';
import type { Space } from '../../../figures/space/space';
import { ChartBox } from '../../views/plot/ChartBox';
import { HeatMaps } from '../../views/plot/HeatMaps';
import { MetricSelect } from '../../widgets/choices';
import { Glossed } from '../../widgets/Glossed';
import { PaneTools } from '../../widgets/TabbedPane';
import { PictureButtons } from '../exports/PictureButtons';
import { useExplorer } from '../hooks';
import { asBibtex, asLatex } from './text-exports';

export function GridsView({ space }: { readonly space: Space }): ReactNode {
  const explorer = useExplorer();
  const metric = useStore(explorer, ({ document }) => document.gridMetric);
  const [svg, setSvg] = useState<SVGSVGElement | null>(null);
  const inView = gridsInView(space);
  const notes = [...new Set(inView.grids.flatMap((grid) => grid.notes))];
  return (
    <>
      <PaneTools>
        <PictureButtons
          svg={svg}
          fileName="cipherscope-grids"
          title="Parameter grids"
          caption={[
            ...captionOf(
              inView.points,
              inView.points.map(({ figures }) => figures[metric]),
            ),
            ...notes,
          ]}
          texts={[asLatex(() => plainGrids(inView.grids, metric)), ...asBibtex(papersBehind(inView.points))]}
        />
      </PaneTools>
      <ChartBox scrolls>
        {(canvas) => (
          <HeatMaps
            {...inView}
            {...{ metric, space, canvas }}
            svgRef={setSvg}
            onToggle={(key) => explorer.dispatch({ type: 'toggleSelected', key })}
          />
        )}
      </ChartBox>
      <div className="plot-options">
        <MetricSelect
          aria-label="Figure in the grids"
          value={metric}
          onChange={(gridMetric) => explorer.set({ gridMetric })}
        />
        <span className="muted">Darker is more, and the best is underlined.</span>
      </div>
      {notes.length > 0 && (
        <Glossed>
          <p className="footnote">{notes.join(' ')}</p>
        </Glossed>
      )}
    </>
  );
}
