import { type ReactNode, useState } from 'react';
import { plainSweeps, sweepCaption } from '../../../figures/space/for-latex';
import type { Space } from '../../../figures/space/space';
import { describeSweeps, SWEEP_TITLE, sweepsOf } from '../../../figures/sweeps';
import { ChartBox } from '../../views/plot/ChartBox';
import { SweepChart } from '../../views/plot/SweepChart';
import { Glossed } from '../../widgets/Glossed';
import { PaneTools } from '../../widgets/TabbedPane';
import { PictureButtons } from '../exports/PictureButtons';
import { asBibtex, asPgfplots } from './text-exports';

export function SweepView({ space }: { readonly space: Space }): ReactNode {
  const sweeps = sweepsOf(space.pairs);
  const note = describeSweeps(sweeps);
  const [svg, setSvg] = useState<SVGSVGElement | null>(null);
  return (
    <>
      <PaneTools>
        <PictureButtons
          svg={svg}
          fileName="cipherscope-area-against-clock"
          title={SWEEP_TITLE}
          caption={sweepCaption(sweeps)}
          texts={[asPgfplots(() => plainSweeps(sweeps)), ...asBibtex(sweeps.map(({ paper }) => paper))]}
        />
      </PaneTools>
      <ChartBox>{(canvas) => <SweepChart sweeps={sweeps} canvas={canvas} svgRef={setSvg} />}</ChartBox>
      <Glossed>
        <p className="footnote">{note}</p>
      </Glossed>
    </>
  );
}
