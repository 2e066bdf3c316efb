import { Popover } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { plural } from '../../../base/wording';
import { mustWaitForKey } from '../../../figures/key-settling';
import { papersBehind, plainScatter, scatterCaption } from '../../../figures/space/for-latex';
import type { Space } from '../../../figures/space/space';
import { pointsOf } from '../../../figures/space/space';
import { benchAddress } from '../../state/common/router';
import { ChartBox } from '../../views/plot/ChartBox';
import { Scatter } from '../../views/plot/Scatter';
import { Checkbox, MetricSelect } from '../../widgets/choices';
import { HostCyclesBox, KeySettlingBox, MODE_CHOICES } from '../../widgets/condition-fields';
import { Select } from '../../widgets/controls';
import { Glossed } from '../../widgets/Glossed';
import { PopoverPanel } from '../../widgets/PopoverPanel';
import { PictureButtons } from '../exports/PictureButtons';
import { useExplorer, useWorkspace } from '../hooks';
import { Absences } from './Absences';
import { MoveChoices } from './MoveChoices';
import { asBibtex, asPgfplots } from './text-exports';

function Options({ space }: { readonly space: Space }): ReactNode {
  const explorer = useExplorer();
  const { showFront, showThirdParties, countHost, countKeySettling, mode, source, plainNames } = space.choices;
  const absentCount = pointsOf(space).length - space.plotted.length;
  const hasModes =
    space.simulated.some(({ entry }) => entry.algorithm.kind === 'block') ||
    space.yours.some(({ subject }) => subject.mode);
  return (
    <div className="plot-options">
      {hasModes && (
        <Select
          className="compact"
          aria-label="Mode"
          choices={MODE_CHOICES}
          value={mode}
          onChange={(mode) => explorer.set({ mode })}
        />
      )}
      <Checkbox
        label="Memory in area"
        help="Counts RAM in the area, and in the estimated energy"
        checked={space.basis.withMemory}
        disabled={source === 'papers' && space.areaUnit === 'slices'}
        onChange={(withMemory) => explorer.set({ withMemory })}
      />
      <HostCyclesBox checked={countHost} onChange={(countHost) => explorer.set({ countHost })} />
      {space.simulated.some(({ entry }) => mustWaitForKey(entry, space.basis)) && (
        <KeySettlingBox
          checked={countKeySettling}
          onChange={(countKeySettling) => explorer.set({ countKeySettling })}
        />
      )}
      <Checkbox label="Pareto front" checked={showFront} onChange={(showFront) => explorer.set({ showFront })} />
      <Checkbox
        label="Plain names"
        help="In place of the ids that the papers, the lessons and the command line use"
        checked={plainNames}
        onChange={(plainNames) => explorer.set({ plainNames })}
      />
      {source === 'papers' && (
        <Checkbox
          label="Third parties"
          help="Other people’s designs, as the papers quote them"
          checked={showThirdParties}
          onChange={(showThirdParties) => explorer.set({ showThirdParties })}
        />
      )}
      {absentCount > 0 && (
        <Popover.Root>
          <Popover.Trigger className="badge warn">{plural(absentCount, 'point')} not plotted: why?</Popover.Trigger>
          <PopoverPanel side="top" aria-label="Points not plotted">
            <Absences space={space} />
          </PopoverPanel>
        </Popover.Root>
      )}
    </div>
  );
}

export function ScatterPane({ space }: { readonly space: Space }): ReactNode {
  const explorer = useExplorer();
  const { router } = useWorkspace();
  const { x, y, logX, logY } = space.choices;
  const showsSteps = useStore(explorer, ({ document }) => document.side === 'steps');
  const [svg, setSvg] = useState<SVGSVGElement | null>(null);
  const shown = space.plotted.map(({ point }) => point);
  return (
    <section className="pane" aria-label="Design space">
      <div className="pane-heading">
        <Glossed>
          <h2>Design space</h2>
        </Glossed>
        <MetricSelect aria-label="Y axis" value={y} onChange={(y) => explorer.set({ y })} />
        <Checkbox label="log" name="Y axis log scale" checked={logY} onChange={(logY) => explorer.set({ logY })} />
        <span className="muted">against</span>
        <MetricSelect aria-label="X axis" value={x} onChange={(x) => explorer.set({ x })} />
        <Checkbox label="log" name="X axis log scale" checked={logX} onChange={(logX) => explorer.set({ logX })} />
        <div className="pane-tools">
          <PictureButtons
            svg={svg}
            fileName="cipherscope-design-space"
            title="Design space"
            caption={() => scatterCaption(space)}
            texts={[asPgfplots(() => plainScatter(space)), ...asBibtex(papersBehind(shown))]}
          />
        </div>
      </div>
      <div className="pane-body">
        {shown.length > 0 ? (
          <ChartBox>
            {(canvas) => (
              <Scatter
                {...{ space, canvas, showsSteps }}
                addressOf={({ point, algorithm }) => benchAddress(point.id, algorithm.id)}
                onOpen={router.navigate}
                onToggle={(key) => explorer.dispatch({ type: 'toggleSelected', key })}
                onNarrow={(family) => explorer.dispatch({ type: 'filter', changes: { family } })}
                svgRef={setSvg}
              />
            )}
          </ChartBox>
        ) : (
          <div className="nothing-plotted">
            <p>
              {space.simulated.length > 0
                ? 'No point in view has a figure for both axes.'
                : 'No design point matches the filters.'}
            </p>
            <Absences space={space} />
          </div>
        )}
      </div>
      <Options space={space} />
      <MoveChoices space={space} />
    </section>
  );
}
