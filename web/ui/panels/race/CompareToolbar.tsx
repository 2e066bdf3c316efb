import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { ClockSource } from '../../../figures/race-timing';
import { LANES, parseTime } from '../../../jobs/race';
import type { RaceDocument } from '../../state/race/document';
import { Button, type Choice, Select } from '../../widgets/controls';
import { useCatalogue, useRace } from '../hooks';
import { RunButtons } from '../transport/RunButtons';
import { TimeEntry } from '../transport/TimeEntry';
import { useLanePairs } from './use-lane-pairs';

const CLOCK_CHOICES: readonly Choice<ClockSource>[] = [
  ['cycles', 'By cycle'],
  ['synthesis', 'By ns, synthesised clocks'],
  ['papers', 'By ns, published clocks'],
  ['user', 'By ns, your clocks'],
];

const LAYOUT_CHOICES: readonly Choice<RaceDocument['layout']>[] = [
  ['both', 'Both views'],
  ['datapaths', 'Datapaths'],
  ['charts', 'Charts'],
];

function TimeField(): ReactNode {
  const race = useRace();
  const { time, timing } = useStore(race);
  function goTo(typed: string): void {
    void race.goTo(parseTime(typed, Boolean(timing.clocks)));
  }
  return (
    <TimeEntry
      id="race-time"
      className="race-time mono"
      label={timing.clocks ? 'Nanoseconds' : 'Clocks'}
      help="Since the start"
      inputMode="decimal"
      value={Number(time.toFixed(2))}
      onEnter={goTo}
    />
  );
}

export function CompareToolbar(): ReactNode {
  const race = useRace();
  const [{ pairs }, lanePairs] = [useCatalogue(), useLanePairs()];
  const {
    document: { lanes, clocks, layout, speed, clockText, userResults },
    isRunning,
  } = useStore(race);
  const algorithms = new Set(lanePairs.map(({ algorithm }) => algorithm.id));
  const offered = new Map([...pairs, ...lanePairs].map(({ algorithm }) => [algorithm.id, algorithm.name]));
  return (
    <div className="toolbar compare-toolbar">
      <Select
        aria-label="Algorithm"
        choices={algorithms.size > 1 ? [['', 'Several'], ...offered] : [...offered]}
        value={algorithms.size > 1 ? '' : [...algorithms][0]}
        onChange={(algorithm) => race.dispatch({ type: 'chooseAlgorithm', algorithm })}
      />
      <Button
        className="add-lane"
        disabled={lanes.length === LANES.max}
        onClick={() => race.dispatch({ type: 'addLane' })}
      >
        Add a lane
      </Button>
      <RunButtons
        player={{ ...race, reset: () => race.goTo(0) }}
        isPaused={!isRunning}
        speed={speed}
        stepHelp="To the next clock edge of any lane"
        onSpeed={(choice) => race.dispatch({ type: 'set', changes: { speed: choice } })}
      />
      <Select
        className="set-apart"
        aria-label="Advance"
        choices={CLOCK_CHOICES.filter(([source]) => source !== 'user' || clocks === 'user' || clockText || userResults)}
        value={clocks}
        onChange={(choice) => race.dispatch({ type: 'restart', changes: { clocks: choice } })}
      />
      <span className="race-time-field">
        <TimeField />
      </span>
      <Select
        className="layout-choice"
        aria-label="Views"
        choices={LAYOUT_CHOICES}
        value={layout}
        onChange={(choice) => race.dispatch({ type: 'set', changes: { layout: choice } })}
      />
    </div>
  );
}
