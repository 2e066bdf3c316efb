import { type ReactNode, useMemo } from 'react';
import { useStore } from 'zustand';
import { orderOf } from '../../../analysis/period/row-names';
import { describeCycle, type LookedAt, roughly, talliesOf } from '../../../analysis/period/wording';
import { cycleEnergyFigure } from '../../../figures/cycle-energy';
import type { Probe, Probed } from '../../state/bench/probe';
import type { PeriodData } from '../../views/period/PeriodPlot';
import { PeriodSlider } from '../../views/period/PeriodSlider';
import { Button } from '../../widgets/controls';
import { FigureButton } from '../../widgets/FigureButton';
import { Glossed } from '../../widgets/Glossed';
import { useBenchDocument, useBenchState } from '../hooks';
import { describeLostCode, GatesStatus } from './GatesStatus';
import { lookedAtOf } from './looked-at';
import { useProbe } from './use-probe';
import './period.css';
import './stripes.css';

function plotted({ found, rows, rowOf, timing }: LookedAt): PeriodData {
  const { spanNs, last, useful, glitches } = found;
  const tallies = talliesOf(found);
  const order = orderOf(rows);
  return {
    rows: order.map((i) => {
      const { label, paths, kind, followsRegister } = rows[i];
      return {
        ...{ label, followsRegister, ...tallies[i] },
        hint: paths ? `${label} (${paths})` : label,
        // All registers switch at once, which would flatten every other row.
        isClipped: kind === 'registers',
        bins: { useful: useful[i], glitches: glitches[i] },
      };
    }),
    ...{ spanNs, periodNs: timing.periodNs, setupNs: timing.criticalPath.setupNs },
    last: last && { row: order.indexOf(rowOf[last.site]), ns: last.ns },
  };
}

function Period({ probe, probed }: { readonly probe: Probe; readonly probed: Probed }): ReactNode {
  const momentNs = useBenchDocument((document) => document.momentNs);
  const isPaused = useBenchState(({ activity }) => activity === 'paused');
  const isPlaying = useStore(probe, (state) => state.isPlaying);
  const { data, sentence } = useMemo(() => {
    const lookedAt = lookedAtOf(probed);
    return { data: plotted(lookedAt), sentence: describeCycle(lookedAt) };
  }, [probed]);
  const energy = cycleEnergyFigure(probed.found.parts);
  return (
    <div className="period-view">
      <PeriodSlider {...{ data, momentNs }} onMoment={probe.goTo} />
      <div className="period-side">
        <div className="period-controls">
          <Button
            className="small"
            title="Or drag through the plot, and watch the datapath settle"
            onClick={isPlaying ? probe.pause : probe.play}
          >
            {isPlaying ? 'Stop here' : 'Play the period'}
          </Button>
          <FigureButton figure={energy}>{roughly(energy.value)} pJ · estimated</FigureButton>
        </div>
        <p className="period-key muted">
          <span className="key-useful">useful</span>
          <span className="key-glitches">glitches</span>
          {data.rows.some(({ followsRegister }) => followsRegister) && <span className="key-bank">register</span>}
          <span>▼ last</span>
        </p>
        <Glossed>
          <p aria-live={isPaused ? 'polite' : 'off'} aria-atomic>
            {sentence}
          </p>
        </Glossed>
      </div>
    </div>
  );
}

function Loaded({ probe }: { readonly probe: Probe }): ReactNode {
  const probed = useStore(probe, (state) => state.probed);
  if (probed) return <Period {...{ probe, probed }} />;
  return (
    <div className="placeholder period-waiting">
      <GatesStatus probe={probe} />
      <Glossed>
        <p>
          This view simulates the design’s gates with their delays, so the design is first mapped to gates in your
          browser. That takes seconds for a small one and minutes for the largest. The result is kept for next time.
        </p>
      </Glossed>
    </div>
  );
}

/** The cycle on the bench, from one edge of the clock to the next. */
export default function PeriodTab(): ReactNode {
  const { value: probe, failure } = useProbe();
  if (probe) return <Loaded probe={probe} />;
  return <p className="placeholder">{failure ? describeLostCode(failure) : 'Loading…'}</p>;
}
