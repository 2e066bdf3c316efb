import { type ReactNode, useCallback, useEffect, useMemo, useState } from 'react';
import { markDrawing } from '../../../analysis/follow/marks';
import { messageOf } from '../../../base/errors';
import type { Ref } from '../../../engine/signals';
import { synthesisFigures } from '../../../figures/synthesis';
import type { Scene } from '../../../model/bench-view';
import type { Drawing, SourceLine } from '../../../model/drawing';
import { formatNumber } from '../../../model/figure';
import type { Synthesis } from '../../../model/synthesis';
import type { Built } from '../../../workshop/schematic/circuit';
import { drawSchematic } from '../../../workshop/schematic/draw';
import { isSchematicFocus } from '../../../workshop/schematic/focus';
import { insideOfBlock, onPath, selectedIn } from '../../../workshop/schematic/lit';
import { layOutSchematic, type Schematic } from '../../../workshop/schematic/schematic';
import { layOut } from '../../platform/elk';
import { Datapath } from '../../views/datapath/Datapath';
import { Button } from '../../widgets/controls';
import { useFollowed } from '../follow/use-followed';
import { type RunProps, useBench, useBenchDocument, useBenchState } from '../hooks';
import { propsFor, useSight } from '../period/use-probe';
import { Breadcrumb } from './Breadcrumb';
import { CriticalPathNote } from './CriticalPathNote';
import { useSynthesis } from './use-synthesis';
import './schematic.css';

/** By focus. A layout outlives its tab, and goes with its build. */
const layouts = new WeakMap<object, Map<string | undefined, Promise<Schematic>>>();

function schematicOf(build: Built, focus: string | undefined): Promise<Schematic> {
  const known = layouts.get(build.circuit) ?? new Map<string | undefined, Promise<Schematic>>();
  const schematic = known.get(focus) ?? layOutSchematic(build, focus, layOut);
  layouts.set(build.circuit, known.set(focus, schematic));
  schematic.catch(() => known.delete(focus));
  return schematic;
}

interface Shown {
  readonly build: Built;
  readonly schematic?: Schematic;
  readonly failure?: string;
}

/** While one module is laid out, the one before it stays. */
function useSchematic(build: Built, focus: string | undefined): Partial<Shown> & { retry: () => void } {
  const [shown, setShown] = useState<Shown>();
  const hasFailed = shown?.build === build && shown.failure !== undefined;
  useEffect(() => {
    if (hasFailed) return;
    let isWanted = true;
    // The cycle is painted first.
    const timer = setTimeout(() =>
      schematicOf(build, focus).then(
        (schematic) => isWanted && setShown({ build, schematic }),
        (error: unknown) => isWanted && setShown({ build, failure: messageOf(error) }),
      ),
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [build, focus, hasFailed]);
  return { ...(shown?.build === build && shown), retry: () => setShown(undefined) };
}

function captionOf(result: Synthesis): string {
  const { period, clock } = synthesisFigures(result);
  return `critical path: ${formatNumber(period.value)} ns, ${formatNumber(clock.value)} MHz`;
}

export default function SchematicView({ run, frame, build }: RunProps & { readonly build: Built }): ReactNode {
  const bench = useBench();
  const selection = useBenchDocument((document) => document.selection);
  const selectedLine = useBenchDocument((document) => document.selectedLine);
  const focus = useBenchDocument((document) => (isSchematicFocus(document.focus) ? document.focus : undefined));
  const showsValues = useBenchDocument((document) => document.showsValues);
  const showsPath = useBenchDocument((document) => document.showsCriticalPath);
  const upcoming = useBenchState((state) => state.upcoming);
  const synthesis = useSynthesis(showsPath ? run.job : undefined);
  const followed = useFollowed();
  const sight = useSight(run);
  const { schematic, failure, retry } = useSchematic(build, focus);

  const enter = useCallback((to?: string) => bench.view({ type: 'set', changes: { focus: to || undefined } }), [bench]);
  const selectLine = useCallback((line: SourceLine, ref?: Ref) => bench.view({ type: 'select', ref, line }), [bench]);
  const showSource = useCallback(() => bench.view({ type: 'showSource' }), [bench]);
  const { result } = synthesis;
  const critical = useMemo(() => schematic && result && onPath(schematic, result.criticalPath), [schematic, result]);
  const selected = useMemo(
    () => schematic && selectedIn(schematic, { selection, selectedLine }),
    [schematic, selection, selectedLine],
  );
  const view = useMemo(() => {
    if (!schematic) return undefined;
    const marking = {
      critical,
      caption: result && captionOf(result),
      selected,
      hasCovers: sight !== undefined,
    };
    const drawer =
      (isOverview: boolean) =>
      ({ now, status }: Scene): Drawing => {
        const drawing = drawSchematic(schematic, now, { ...marking, isOverview });
        const trailed = followed ? markDrawing(drawing, followed, status.cycle) : drawing;
        return sight?.mark(trailed) ?? trailed;
      };
    return { draw: drawer(false), overview: drawer(true) };
  }, [schematic, critical, result, selected, followed, sight]);

  if (failure) {
    const again = (): void => {
      enter();
      retry();
    };
    return (
      <p className="placeholder" role="alert">
        The schematic could not be laid out: {failure}. Your design still runs.{' '}
        <Button onClick={again}>Try again</Button>
      </p>
    );
  }
  if (!schematic || !view) return <p className="placeholder">Laying out the schematic…</p>;
  const chosen = [...schematic.insides.keys()].find((block) => selected?.has(block));
  return (
    <>
      <div className="schematic-bar">
        <Breadcrumb crumbs={schematic.crumbs} onGo={enter} />
        {chosen && (
          <Button className="small" onClick={() => enter(insideOfBlock(schematic, chosen, critical))}>
            Go inside
          </Button>
        )}
        {showsPath ? (
          <CriticalPathNote
            {...synthesis}
            elsewhere={critical?.size === 0 ? 'another part of the design' : undefined}
          />
        ) : (
          <span className="muted schematic-hint">
            Click a block for its line{schematic.insides.size > 0 && '; double-click a stacked one to go inside'}
          </span>
        )}
      </div>
      <Datapath
        {...{ view, selection }}
        {...(sight ? propsFor(sight) : { frame, upcoming })}
        label="Schematic"
        place={schematic.crumbs.at(-1)?.focus}
        hideValues={!showsValues}
        onSelect={bench.select}
        onSelectLine={selectLine}
        onShowSource={showSource}
        onEnter={enter}
      />
    </>
  );
}
