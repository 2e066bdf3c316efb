import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { once } from '../../../base/tasks';
import { runningCycle } from '../../../engine/status';
import type { Frame } from '../../../jobs/session/frame';
import type { Scene } from '../../../model/bench-view';
import { OVERVIEW } from '../../../model/drawing';
import type { LiveCore, LiveRun } from '../../state/home/live-core';
import { ArchitectureControl } from '../../views/architecture/ArchitectureControl';
import { ChartView } from '../../views/chart/ChartView';
import { FITTED, shotOf } from '../../views/datapath/camera';
import { Diagram } from '../../views/datapath/Diagram';
import { itemMovements } from '../../views/datapath/item-movements';
import { Motion } from '../../views/datapath/Motion';
import { Button } from '../../widgets/controls';
import { RetryButton } from '../../widgets/ErrorBoundary';
import { Glossed } from '../../widgets/Glossed';
import { useLeastText } from '../../widgets/use-least-text';
import { useLoaded } from '../../widgets/use-loaded';
import { useSize } from '../../widgets/use-size';
import { useShell } from '../shell-hooks';
import { CoreFigures } from './CoreFigures';

const loadDatapath = once(() => import('../../views/datapath/Datapath'), { retry: true });

/** Runs the core while it is on screen, and says whether it does. */
function usePlaying(core: LiveCore): boolean {
  const choice = useStore(core, ({ document }) => document.isPaused);
  const isPlaying = !(choice ?? matchMedia('(prefers-reduced-motion: reduce)').matches);
  useEffect(() => void core.open(), [core]);
  useEffect(() => {
    const playing = new AbortController();
    if (isPlaying) void core.play(playing.signal);
    return () => playing.abort();
  }, [core, isPlaying]);
  return isPlaying;
}

/** The overview and its moving blocks alone: `Datapath`'s zoom would not fit in the front door's download. */
function LiveDrawing({ run, frame }: { readonly run: LiveRun; readonly frame: Frame }): ReactNode {
  const [ref, { width, height }] = useSize<HTMLDivElement>();
  const leastPx = useLeastText();
  if (height === 0 || width === 0) return <div className="live-drawing" ref={ref} />;
  const drawing = run.view.overview(frame, Math.floor((OVERVIEW.height * width) / height));
  const shot = shotOf({ pane: { width, height }, leastText: 0, detail: { x: 0, y: 0, ...drawing } }, FITTED);
  const leastText = leastPx / shot.scale;
  return (
    <div className="live-drawing" ref={ref}>
      <Diagram {...{ drawing, frame, leastText }} label="Blocks in the stages" />
      <Motion
        find={itemMovements}
        still={{ drawing, values: frame.now }}
        cycle={frame.status.cycle}
        scenery=""
        {...{ shot, leastText }}
      />
    </div>
  );
}

/** The bench's drawing, with its values and its zoom. It is given no overview, which the user has just left. */
function DetailedDrawing({ run, frame }: { readonly run: LiveRun; readonly frame: Frame }): ReactNode {
  const { value: loaded, failure } = useLoaded(loadDatapath);
  const view = useMemo(() => ({ draw: (scene: Scene) => run.view.draw(scene) }), [run]);
  if (!loaded && !failure) return <LiveDrawing run={run} frame={frame} />;
  return (
    <div className="live-drawing detailed">
      {loaded && <loaded.Datapath view={view} frame={frame} label="Datapath" />}
      {failure && (
        <p className="placeholder" role="alert">
          The detailed drawing did not load: {failure}. <RetryButton failure={failure} />
        </p>
      )}
    </div>
  );
}

/** A core at work on real RTL, with the control that rebuilds it and what that changes. */
export function LivePane(): ReactNode {
  const core = useShell().liveCore;
  const { document, run, frame, failure } = useStore(core);
  const isPlaying = usePlaying(core);
  const [isDetailed, setDetailed] = useState(false);
  const Drawing = isDetailed ? DetailedDrawing : LiveDrawing;
  const subject = core.subjectOf(document.design);
  const { point, algorithm } = subject;
  const hasBars = useMemo(
    () => run?.view.overview(run.frameAt(run.session.startCycle)).shapes.some(({ kind }) => kind === 'bar'),
    [run],
  );
  function step(): void {
    core.setPaused(true);
    core.step();
  }
  return (
    <section className="live-pane" aria-label={`${algorithm.name}, running`}>
      <header>
        <p>
          <strong className="live-name">{algorithm.name}</strong>{' '}
          <Glossed>
            <span className="muted">
              {point.summary} {hasBars && 'Each tall bar is a register.'}
            </span>
          </Glossed>
        </p>
        <span className="live-cycle">
          <span className="muted">Cycle</span> <strong>{frame && runningCycle(frame.status)}</strong>
        </span>
        <Button onClick={() => core.setPaused(isPlaying)}>{isPlaying ? 'Pause' : 'Run'}</Button>
        <Button onClick={step} disabled={!run}>
          Step
        </Button>
        <Button onClick={() => setDetailed(!isDetailed)} disabled={!run}>
          {isDetailed ? 'Overview' : 'Zoom in'}
        </Button>
      </header>
      {run && frame ? (
        <Drawing run={run} frame={frame} />
      ) : (
        <div className="live-drawing">
          <p className="placeholder" role={failure && 'alert'}>
            {failure ? `The core is not running: ${failure}. ` : 'Loading the core…'}
            {failure && <RetryButton failure={failure} onRetry={core.open} />}
          </p>
        </div>
      )}
      <div className="live-details">
        <ArchitectureControl design={subject} onChoose={({ id }) => core.choose(id)} />
        <div className="live-chart">
          <Glossed>
            <strong className="live-chart-title">Pipeline chart</strong>
          </Glossed>
          {run && frame && (
            <ChartView chart={run.view.charts[0]} history={frame.history} startCycle={run.session.startCycle} />
          )}
        </div>
        <div className="live-figures">{(run || failure) && <CoreFigures subject={subject} />}</div>
      </div>
    </section>
  );
}
