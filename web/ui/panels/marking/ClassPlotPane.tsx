import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { plural } from '../../../base/wording';
import { FIGURES } from '../../../lessons/goals';
import type { Step } from '../../../lessons/lesson';
import { FIGURE_IDS, type FigureId } from '../../../lessons/task-specs';
import { amountOf, describeOrigins, type Figure } from '../../../model/figure';
import { designOf, type Result } from '../../state/marking/results';
import { ChartBox } from '../../views/plot/ChartBox';
import { ClassPlot } from '../../views/plot/ClassPlot';
import { Select } from '../../widgets/controls';
import { PictureButtons } from '../exports/PictureButtons';
import { useMarking } from './hooks';

const titleOf = (id: FigureId, figure: Figure): string =>
  `${FIGURES[id].name}${figure.unit && ` (${figure.unit})`}: ${describeOrigins(figure)}`;

interface Props {
  /** Those that ask for a design. */
  readonly steps: readonly Step[];
  readonly results: readonly Result[];
}

export function ClassPlotPane({ steps, results }: Props): ReactNode {
  const marking = useMarking();
  const { selected, plot } = useStore(marking.store);
  const [svg, setSvg] = useState<SVGSVGElement | null>(null);
  const step = steps.find(({ id }) => id === plot.step) ?? steps[0];
  const designs = results.flatMap((result) => {
    const design = designOf(result, step.id);
    return design ? { ...design, result } : [];
  });
  const offered = FIGURE_IDS.filter(
    (id) => id === plot.x || id === plot.y || designs.some(({ figures }) => figures[id]),
  );
  const plotted = designs.flatMap(({ figures: { [plot.x]: x, [plot.y]: y }, verdict, chosen, result }) =>
    x && y ? { x, y, verdict, chosen, result } : [],
  );
  const axis = (which: 'x' | 'y', name: string): ReactNode => (
    <Select
      className="quiet"
      aria-label={name}
      choices={offered.map((id) => [id, FIGURES[id].name] as const)}
      value={plot[which]}
      onChange={(id) => marking.setPlot({ [which]: id })}
    />
  );
  const title = `The class’s designs for ${step.title}`;
  return (
    <section className="pane" aria-label="The class’s designs">
      <div className="pane-heading">
        {steps.length > 1 ? (
          <Select
            className="quiet"
            aria-label="Task"
            choices={steps.map(({ id, title }) => [id, title] as const)}
            value={step.id}
            onChange={(id) => marking.setPlot({ step: id })}
          />
        ) : (
          <h2>{step.title}</h2>
        )}
        {axis('y', 'Up')} <span className="muted">against</span> {axis('x', 'Across')}
        <div className="pane-tools">
          <PictureButtons svg={plotted.length > 0 ? svg : null} fileName={`${step.id}-class`} title={title} />
        </div>
      </div>
      {plotted.length > 0 ? (
        <ChartBox>
          {(canvas) => (
            <ClassPlot
              canvas={canvas}
              svgRef={setSvg}
              xTitle={titleOf(plot.x, plotted[0].x)}
              yTitle={titleOf(plot.y, plotted[0].y)}
              points={plotted.map(({ x, y, verdict, chosen, result: { row, label } }) => ({
                ...{ id: row.name, label, x: x.value, y: y.value, isWrong: verdict !== 'right' },
                description: [chosen, amountOf(y), amountOf(x), verdict !== 'right' && verdict]
                  .filter(Boolean)
                  .join(', '),
              }))}
              selected={selected}
              onSelect={marking.select}
            />
          )}
        </ChartBox>
      ) : (
        <p className="placeholder">No design has these figures yet.</p>
      )}
      {plotted.length > 0 && plotted.length < designs.length && (
        <p className="marking-footnote muted">
          Not plotted: {plural(designs.length - plotted.length, 'design')} without these figures.
        </p>
      )}
    </section>
  );
}
