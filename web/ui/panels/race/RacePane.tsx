import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { isEstimated } from '../../../figures/energy';
import { energyOfRun } from '../../../figures/race-timing';
import { isFigure, type Reading } from '../../../figures/reading';
import { WRONG_OUTPUT } from '../../../model/catalogue';
import { amountOf, describeOrigins } from '../../../model/figure';
import { placesOf } from '../../state/race/places';
import type { Lane } from '../../state/race/race';
import { pickedClass } from '../../views/plot/selection';
import { FigureButton } from '../../widgets/FigureButton';
import { Glossed } from '../../widgets/Glossed';
import { useRace } from '../hooks';
import { LaneMark } from './LaneView';
import { laneLetter } from './lane-words';
import { RaceConditionFields } from './RaceConditionFields';
import { useLanePairs } from './use-lane-pairs';

const PLACES = ['1st', '2nd', '3rd', '4th', '5th'];

const Amount = ({ reading }: { readonly reading?: Reading }): ReactNode =>
  isFigure(reading) && (
    <FigureButton figure={reading} className="term">
      {amountOf(reading)}
    </FigureButton>
  );

/** Bits produced so far, lane by lane, towards the end of one message. */
export function RacePane(): ReactNode {
  const { lanes, timing } = useStore(useRace());
  const places = placesOf(lanes, useLanePairs());

  function drawLane({ run, frame, result }: Lane, index: number): ReactNode {
    const bits = 8 * Math.min(frame.status.outputBytes, run.job.length);
    const place = places[index];
    const shortfall = bits < 8 * run.job.length;
    const energy = result && !shortfall ? energyOfRun(result) : undefined;
    return (
      <li key={laneLetter(index)} className={`racer ${pickedClass(index)}`}>
        <LaneMark index={index} />
        <progress max={8 * run.job.length} value={bits} aria-label={`Bits from lane ${laneLetter(index)}`} />
        <span>
          <strong>{bits.toLocaleString('en')}</strong> bits
          {result && (
            <>
              : {shortfall ? 'stopped short' : place === 'wrong' ? 'not placed' : PLACES[place]}, in{' '}
              <Amount reading={timing.clocks ? result.time : result.cycles} />
            </>
          )}{' '}
          {place === 'wrong' && <span className="badge alarm">{WRONG_OUTPUT}</span>}{' '}
          {isFigure(energy) && (
            <FigureButton figure={energy} className="term racer-energy">
              {amountOf(energy)}
              {isEstimated(energy) && <span className="muted"> est.</span>}
            </FigureButton>
          )}
        </span>
        {timing.clocks && (
          <span className="racer-figures">
            <Amount reading={result?.cycles} />
            <Amount reading={timing.clocks[index]} />
            {!shortfall && <Amount reading={result?.throughput} />}
          </span>
        )}
      </li>
    );
  }

  const { countHost } = timing.basis;
  const [clock] = timing.clocks ?? [];
  const clockNote = clock && ` Clocks: ${describeOrigins(clock)}, ${clock.conditions?.technology}.`;
  return (
    <section className="pane" aria-label="Race">
      <div className="pane-heading">
        <h2>Race</h2>
        <Glossed>
          <span className="badge">simulated</span>
        </Glossed>
      </div>
      <RaceConditionFields />
      <ol className="racers">{lanes.map(drawLane)}</ol>
      <Glossed>
        <p className="footnote">
          {timing.caution ??
            `Set-up counts${countHost ? ', and so do the host’s cycles' : '; the host’s cycles do not'}.${clockNote ?? ''}`}
          {lanes.some(({ result }) => result?.estimate) && ' Energy is estimated.'}
        </p>
      </Glossed>
    </section>
  );
}
