import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { describeAuthorship, PRODUCT } from '../../../figures/credits';
import type { PlainPlot } from '../../../figures/exports/plain-plot';
import { OUTPUT_AXIS, timeAxis } from '../../../figures/race-output';
import { ChartBox } from '../../views/plot/ChartBox';
import { OutputChart } from '../../views/plot/OutputChart';
import { asPgfplots } from '../explorer/text-exports';
import { PictureButtons } from '../exports/PictureButtons';
import { useRace } from '../hooks';
import { describeLane, laneLetter } from './lane-words';
import { useLanePairs } from './use-lane-pairs';

const TITLE = 'Output against time';

/** What the axes span at the start: clocks of the fastest lane, and bits. */
const LEAST = { clocks: 25, bits: 512 };

export function OutputPane(): ReactNode {
  const { lanes, timing } = useStore(useRace());
  const pairs = useLanePairs();
  const [svg, setSvg] = useState<SVGSVGElement | null>(null);
  const curves = lanes.map(({ output, finishTime }, lane) => ({
    name: laneLetter(lane),
    points: output,
    isFinished: finishTime !== undefined,
  }));
  const caption = (): string[] => [
    ...lanes.map((lane, index) => `${laneLetter(index)}: ${describeLane(lane, index, timing)}`),
    `${PRODUCT}. ${describeAuthorship(pairs)}`,
  ];
  const plainPlot = (): PlainPlot => ({
    title: TITLE,
    caption: caption(),
    x: { title: timeAxis(timing), fromZero: true },
    y: { title: OUTPUT_AXIS, fromZero: true },
    series: curves.map(({ name, points }) => ({ name, points, style: 'curve' })),
  });
  return (
    <section className="pane output-pane" aria-label={TITLE}>
      <div className="pane-heading">
        <h2>{TITLE}</h2>
        <div className="pane-tools">
          <PictureButtons
            svg={svg}
            fileName="cipherscope-race"
            title={TITLE}
            caption={caption}
            texts={[asPgfplots(plainPlot)]}
          />
        </div>
      </div>
      <ChartBox>
        {(canvas) =>
          lanes.length > 0 && (
            <OutputChart
              {...{ curves, canvas }}
              timeTitle={timeAxis(timing)}
              least={{ x: LEAST.clocks * Math.min(...timing.periods), y: LEAST.bits }}
              allBits={8 * Math.max(...lanes.map(({ run }) => run.job.length))}
              svgRef={setSvg}
            />
          )
        }
      </ChartBox>
    </section>
  );
}
