import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Timing } from '../../../figures/race-timing';
import { designOfKey } from '../../../model/catalogue';
import { useRace } from '../../panels/hooks';
import { MissingFigures } from '../../panels/own-designs/MissingFigures';
import { CompareToolbar } from '../../panels/race/CompareToolbar';
import { DetailsPane } from '../../panels/race/DetailsPane';
import { LaneView } from '../../panels/race/LaneView';
import { laneLetter } from '../../panels/race/lane-words';
import { OutputPane } from '../../panels/race/OutputPane';
import { RacePane } from '../../panels/race/RacePane';
import { TimeRuler, type TimeSpan } from '../../panels/race/TimeRuler';
import type { Lane } from '../../state/race/race';
import type { ChartWindow } from '../../views/chart/ChartView';
import { RetryButton } from '../../widgets/ErrorBoundary';
import { classes } from '../../widgets/item-style';
import { useShortcuts } from '../../widgets/use-shortcuts';
import './compare.css';

/** Clocks of the fastest lane that a chart spans: few enough to label, unless a deep pipeline needs more to show its fill. */
const SPAN = { labelled: 12, deep: 48, most: 150, deepRows: 11 };

/** One stretch of time for all the charts, so that a vertical line through them is one moment. */
function timeSpan(lanes: readonly Lane[], { periods }: Timing, time: number, isWide: boolean): TimeSpan {
  const rows = lanes.map(({ run }) => run.view.charts[0].rows);
  const [fastest, slowest] = [Math.min(...periods), Math.max(...periods)];
  const columns = (rows.some(({ length }) => length > SPAN.deepRows) ? SPAN.deep : SPAN.labelled) * (isWide ? 2 : 1);
  const span = Math.min(SPAN.most * fastest, Math.max(columns * fastest, 3 * slowest));
  const start = Math.max(0, time + Math.min(slowest, span / 3) - span);
  const labelLetters = Math.max(...rows.flat().map(({ label }) => label.length));
  return { start, length: span, labelLetters };
}

/** That stretch in one lane's running clocks. */
function chartWindow(
  { start, length, labelLetters }: TimeSpan,
  timing: Timing,
  index: number,
  lane?: Lane,
): ChartWindow {
  const period = timing.periods[index];
  const hostCycles = timing.basis.countHost ? (lane?.frame.status.hostCycles ?? 0) : 0;
  return { start: start / period - timing.waits[index] - hostCycles, length: length / period, labelLetters };
}

/** With this many lanes, their headings go beside them and leave the height to the drawings. */
const CROWDED_LANES = 4;

export default function CompareScreen(): ReactNode {
  const race = useRace();
  useShortcuts({
    ArrowRight: race.step,
    ArrowLeft: race.back,
    ' ': () => (race.getState().isRunning ? race.pause() : race.play()),
    Home: () => race.goTo(0),
  });
  const {
    document: { lanes: keys, layout },
    lanes,
    timing,
    time,
    problem,
    failure,
  } = useStore(race);
  const span = timeSpan(lanes, timing, time, layout === 'charts');
  return (
    <>
      <MissingFigures ids={keys.map(designOfKey)} />
      <CompareToolbar />
      {(failure ?? problem) && (
        <p className="notice" role="alert">
          <span>{failure ? `The cores are not running: ${failure}.` : problem?.error.message}</span>
          {failure && <RetryButton failure={failure} onRetry={race.connect} />}
        </p>
      )}
      <div className={classes('compare', layout, keys.length >= CROWDED_LANES && 'crowded')}>
        <div className="lanes">
          {keys.map((_, index) => (
            <LaneView
              key={laneLetter(index)}
              index={index}
              lane={lanes[index]}
              window={chartWindow(span, timing, index, lanes[index])}
            />
          ))}
          {layout !== 'datapaths' && lanes.length > 0 && (
            <TimeRuler span={span} isNanoseconds={Boolean(timing.clocks)} />
          )}
        </div>
        <div className="compare-side">
          <RacePane />
          <OutputPane />
          <DetailsPane />
        </div>
      </div>
    </>
  );
}
