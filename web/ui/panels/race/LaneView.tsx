import { range } from 'd3';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { runningCycle } from '../../../engine/status';
import { clocksBy, LANES } from '../../../jobs/race';
import { architectureNameOf } from '../../../model/architectures';
import { filterPairs, pairKey } from '../../../model/catalogue';
import { type DesignPoint, plainNameOf } from '../../../model/point';
import { benchAddress } from '../../state/common/router';
import type { Lane } from '../../state/race/race';
import { ArchitectureControl } from '../../views/architecture/ArchitectureControl';
import { ChartView, type ChartWindow } from '../../views/chart/ChartView';
import { Datapath } from '../../views/datapath/Datapath';
import { DesignPicker } from '../../views/picker/DesignPicker';
import { pickedClass } from '../../views/plot/selection';
import { Sentence } from '../../views/text/Phrases';
import { Button, IconButton } from '../../widgets/controls';
import { PopoverButton } from '../../widgets/PopoverButton';
import { useBench, useCatalogue, useRace, useWorkspace } from '../hooks';
import { JudgementBadge } from '../output/JudgementBadge';
import { describeLane, laneLetter } from './lane-words';
import { useLanePairs } from './use-lane-pairs';

export function LaneMark({ index }: { readonly index: number }): ReactNode {
  return <span className={`lane-mark ${pickedClass(index)}`}>{laneLetter(index)}</span>;
}

/** The name is set as text under an unseen menu, since a menu cannot wrap it. */
function DesignChoice({ index }: { readonly index: number }): ReactNode {
  const race = useRace();
  const lanes = useStore(race, ({ document }) => document.lanes);
  const chosen = useLanePairs()[index];
  const listed = filterPairs(useCatalogue().pairs, { algorithm: chosen.algorithm.id });
  const offered = listed.some(({ key }) => key === chosen.key) ? listed : [...listed, chosen];
  return (
    <span className="lane-choice">
      <span aria-hidden>
        {chosen.family.name} · {plainNameOf(chosen.point)} <span className="lane-id">{chosen.point.id}</span>
      </span>
      <DesignPicker
        className="lane-menu"
        label={`Design point ${laneLetter(index)}`}
        designs={offered}
        chosen={offered.find(({ key }) => key === chosen.key) ?? offered[0]}
        keyOf={({ key }) => key}
        onChoose={({ key }) => race.dispatch({ type: 'chooseLanes', lanes: lanes.with(index, key) })}
      />
    </span>
  );
}

/** The name of the lane's architecture, which opens the control. It leads the heading, so that it stays put. */
function ArchitectureChoice({ index }: { readonly index: number }): ReactNode {
  const race = useRace();
  const lanes = useStore(race, ({ document }) => document.lanes);
  const chosen = useLanePairs()[index];
  const name = architectureNameOf(chosen.point);
  function choose({ id }: DesignPoint): void {
    const key = pairKey({ design: id, algorithm: chosen.algorithm.id });
    void race.dispatch({ type: 'chooseLanes', lanes: lanes.with(index, key) });
  }
  return (
    name && (
      <PopoverButton
        className="small lane-architecture"
        label={`${name} ▾`}
        panel={{ className: 'lane-control', align: 'start', 'aria-label': `Architecture of lane ${laneLetter(index)}` }}
      >
        {() => <ArchitectureControl design={chosen} onChoose={choose} />}
      </PopoverButton>
    )
  );
}

/** Whether a finished lane has no running cycle left in the stretch of time that the charts show. */
function isLeftBehind({ finishTime, frame: { status, history } }: Lane, { start }: ChartWindow): boolean {
  if (finishTime === undefined) return false;
  const cycles = range(history.firstCycle, history.lastCycle + 1);
  return runningCycle(status) <= start || !cycles.some((cycle) => history.status(cycle).running);
}

function LaneBody({ index, lane, window }: Required<Props>): ReactNode {
  const { run, frame } = lane;
  const race = useRace();
  const layout = useStore(race, ({ document }) => document.layout);
  const timing = useStore(race, (state) => state.timing);
  const hasRoomForWords = useStore(race, ({ document }) => document.lanes.length === LANES.min);
  return (
    <>
      <div className="lane-views" data-picture-caption={describeLane(lane, index, timing)}>
        {layout !== 'charts' && <Datapath view={run.view} frame={frame} label={`Datapath ${laneLetter(index)}`} />}
        {layout !== 'datapaths' && (
          <ChartView chart={run.view.charts[0]} history={frame.history} startCycle={run.startCycle} window={window} />
        )}
        {layout !== 'datapaths' && isLeftBehind(lane, window) && <p className="lane-over muted">Its work is done.</p>}
      </div>
      {hasRoomForWords && (
        <p className="lane-narration">
          <Sentence phrases={run.view.narrate(frame)} values={frame.now} />
        </p>
      )}
    </>
  );
}

const describeLaneCycle = ({ frame, finishTime }: Lane): string =>
  finishTime === undefined ? `running cycle ${runningCycle(frame.status).toLocaleString('en')}` : 'finished';

interface Props {
  readonly index: number;
  /** Undefined while its core loads. */
  readonly lane?: Lane;
  readonly window: ChartWindow;
}

export function LaneView({ index, lane, window }: Props): ReactNode {
  const bench = useBench();
  const race = useRace();
  const { router } = useWorkspace();
  const lanes = useStore(race, ({ document }) => document.lanes);
  const isWaiting = useStore(race, ({ time, timing }) => clocksBy(time, timing.periods[index]) < timing.waits[index]);
  const isHalted = useStore(race, ({ problem, failure }) => Boolean(problem ?? failure));
  function openOnBench({ run: { input } }: Lane, cycle: number): void {
    void bench.visitJob({ kind: 'race' }, { job: input, cycle });
    router.navigate(benchAddress(input.design, input.algorithm));
  }
  return (
    <section className="pane lane" aria-label={`Lane ${laneLetter(index)}`}>
      <div className="pane-heading">
        <LaneMark index={index} />
        <ArchitectureChoice index={index} />
        <DesignChoice index={index} />
        {lane && (
          <span className="muted lane-cycle">{isWaiting ? 'waiting for the key' : describeLaneCycle(lane)}</span>
        )}
        <span className="lane-judgement">
          {lane && <JudgementBadge {...lane} onShow={({ cycle }) => openOnBench(lane, cycle)} />}
        </span>
        <div className="pane-tools">
          {lane && (
            <Button
              className="quiet"
              aria-label="Open on the bench"
              title="Open on the bench"
              onClick={() => openOnBench(lane, lane.frame.status.cycle)}
            >
              bench ›
            </Button>
          )}
          {lanes.length > LANES.min && (
            <IconButton
              label={`Remove lane ${laneLetter(index)}`}
              onClick={() => race.dispatch({ type: 'removeLane', lane: index })}
            >
              ×
            </IconButton>
          )}
        </div>
      </div>
      {lane ? (
        <LaneBody index={index} lane={lane} window={window} />
      ) : (
        <p className="placeholder">{isHalted ? 'Not running: see the message above.' : 'Loading the core…'}</p>
      )}
    </section>
  );
}
