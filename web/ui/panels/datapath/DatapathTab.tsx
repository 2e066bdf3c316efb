import { lazy, memo, type ReactNode, Suspense, useCallback, useMemo } from 'react';
import { traceCriticalPath } from '../../../analysis/critical-path/trace';
import { markDrawing } from '../../../analysis/follow/marks';
import type { Scene } from '../../../model/bench-view';
import type { Drawing } from '../../../model/drawing';
import { isSchematicFocus } from '../../../workshop/schematic/focus';
import { isOwnView } from '../../../workshop/schematic/own-view';
import { Datapath } from '../../views/datapath/Datapath';
import { Checkbox } from '../../widgets/choices';
import { Button } from '../../widgets/controls';
import { PaneTools } from '../../widgets/TabbedPane';
import { useFollowed } from '../follow/use-followed';
import { type RunProps, useBench, useBenchDocument, useBenchState } from '../hooks';
import { propsFor, useSight, useWantsSight } from '../period/use-probe';
import { ArchitectureBar } from './ArchitectureBar';
import { CriticalPathNote } from './CriticalPathNote';
import { useSynthesis } from './use-synthesis';

const SightNote = lazy(() => import('../period/SightNote'));
const SchematicView = lazy(() => import('./SchematicView'));

/** The note on an edited built-in names at most this many. */
const MOST_MISSING = 6;

const Tools = memo(function Tools({ hasBoth }: { readonly hasBoth: boolean }): ReactNode {
  const bench = useBench();
  const isPartOpen = useBenchDocument(({ focus }) => focus !== undefined && !isSchematicFocus(focus));
  const showsSchematic = useBenchDocument((document) => document.showsSchematic === true);
  const follows = useBenchDocument((document) => document.follows);
  const showsValues = useBenchDocument((document) => document.showsValues);
  const showsPath = useBenchDocument((document) => document.showsCriticalPath);
  const showsEnergy = useBenchDocument((document) => document.showsEnergy === true);
  return (
    <PaneTools>
      {isPartOpen && (
        <Button className="small" onClick={() => bench.view({ type: 'set', changes: { focus: undefined } })}>
          Close detail
        </Button>
      )}
      {hasBoth && (
        <Checkbox
          label="Generated"
          help="The schematic made from your RTL, in place of the drawing of the design that you edited"
          checked={showsSchematic}
          onChange={(checked) => bench.view({ type: 'set', changes: { showsSchematic: checked, focus: undefined } })}
        />
      )}
      <Checkbox
        label="Follow a value"
        help="Click any value to see where it came from and where it goes (F)"
        checked={follows}
        onChange={(isOn) => bench.view({ type: 'follow', isOn })}
      />
      <Checkbox
        label="Critical path"
        help="The slowest path from register to register, which sets the clock"
        checked={showsPath}
        onChange={(showsCriticalPath) => bench.view({ type: 'set', changes: { showsCriticalPath } })}
      />
      <Checkbox
        label="Energy"
        name="Colour by energy"
        help="Colours each part by its estimated energy in this cycle"
        checked={showsEnergy}
        onChange={(checked) => bench.view({ type: 'set', changes: { showsEnergy: checked } })}
      />
      <Checkbox
        label="Values"
        checked={showsValues}
        onChange={(checked) => bench.view({ type: 'set', changes: { showsValues: checked } })}
      />
    </PaneTools>
  );
});

function MissingNote({ names }: { readonly names: readonly string[] }): ReactNode {
  const more = names.length > MOST_MISSING ? ` and ${names.length - MOST_MISSING} more` : '';
  return (
    <p className="synthesis-row missing-note" title={names.join('\n')}>
      <span>
        <span className="badge warn">Gone or resized in your edit</span>{' '}
        <span className="mono">{names.slice(0, MOST_MISSING).join(', ')}</span>
        {more}. What shows them is grey, and what depends on them may be wrong. Tick Generated to see your RTL as it is.
      </span>
    </p>
  );
}

function FamilyDrawing({ run, frame }: RunProps): ReactNode {
  const bench = useBench();
  const selection = useBenchDocument((document) => document.selection);
  const focus = useBenchDocument((document) => (isSchematicFocus(document.focus) ? undefined : document.focus));
  const showsValues = useBenchDocument((document) => document.showsValues);
  const showsPath = useBenchDocument((document) => document.showsCriticalPath);
  const upcoming = useBenchState((state) => state.upcoming);
  const setFocus = (part?: string): void => bench.view({ type: 'set', changes: { focus: part } });
  // The drawing redraws only those parts whose handlers and values have changed.
  const showSource = useCallback(() => bench.view({ type: 'showSource' }), [bench]);
  const synthesis = useSynthesis(showsPath ? run.job : undefined);
  const path = synthesis.result?.criticalPath;
  const followed = useFollowed();
  const sight = useSight(run);
  const view = useMemo(() => {
    if (!path && !followed && !sight) return run.view;
    function marked(drawing: Drawing, { status }: Scene): Drawing {
      const traced = (path && traceCriticalPath(drawing, path, run.table)) ?? drawing;
      const trailed = followed ? markDrawing(traced, followed, status.cycle) : traced;
      return sight?.mark(trailed) ?? trailed;
    }
    // An overview has neither the values that settle nor the parts that spend.
    if (sight) return { draw: (scene: Scene) => marked(sight.run.view.draw(scene), scene) };
    return {
      draw: (scene: Scene) => marked(run.view.draw(scene), scene),
      overview: (scene: Scene, width?: number) => marked(run.view.overview(scene, width), scene),
    };
  }, [run, path, followed, sight]);
  const isPathDrawn = path && traceCriticalPath(run.view.draw({ ...frame, focus }), path, run.table);
  const missing = (isOwnView(run.view) && run.view.missingIn?.({ ...frame, focus })) || [];
  return (
    <>
      <ArchitectureBar run={run} frame={frame} />
      {showsPath && (
        <CriticalPathNote {...synthesis} elsewhere={isPathDrawn ? undefined : 'another phase or algorithm'} />
      )}
      {missing.length > 0 && <MissingNote names={missing} />}
      <Datapath
        view={view}
        {...(sight ? propsFor(sight) : { frame, upcoming })}
        label="Datapath"
        hideValues={!showsValues}
        selection={selection}
        onSelect={bench.select}
        onShowSource={showSource}
        focus={focus}
        onFocus={setFocus}
      />
    </>
  );
}

export function DatapathTab(props: RunProps): ReactNode {
  const showsSchematic = useBenchDocument((document) => document.showsSchematic);
  const own = isOwnView(props.run.view) ? props.run.view : undefined;
  const wantsSight = useWantsSight();
  const hasBoth = own?.missingIn !== undefined;
  return (
    <>
      <Tools hasBoth={hasBoth} />
      {own && (showsSchematic || !hasBoth) ? (
        <Suspense fallback={<p className="placeholder">Laying out the schematic…</p>}>
          <SchematicView {...props} build={own.build} />
        </Suspense>
      ) : (
        <FamilyDrawing {...props} />
      )}
      {wantsSight && (
        <Suspense>
          <SightNote />
        </Suspense>
      )}
    </>
  );
}
