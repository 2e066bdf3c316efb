import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { heatLabels } from '../../../analysis/period/lens';
import type { Moment } from '../../../analysis/period/unsettled';
import { describeLast, inNs, roughly } from '../../../analysis/period/wording';
import { formatCount } from '../../../base/wording';
import { cycleEnergyFigure } from '../../../figures/cycle-energy';
import type { Probe, Sight } from '../../state/bench/probe';
import { Button } from '../../widgets/controls';
import { FigureButton } from '../../widgets/FigureButton';
import { describeLostCode, GatesStatus } from './GatesStatus';
import { lookedAtOf } from './looked-at';
import { useProbe } from './use-probe';
import './period.css';

/** The figures of the shape inside `pane` that was last given the pointer or the focus. They follow the cycle. */
function useReading(pane: Element | null | undefined): string | undefined {
  const [reading, setReading] = useState<string>();
  useEffect(() => {
    let pointed: SVGElement | null = null;
    const read = (): void => setReading(pointed?.dataset.reading);
    const changes = new MutationObserver(read);
    const listening = new AbortController();
    function point({ target }: Event): void {
      pointed = (target as Element).closest('[data-reading]');
      changes.disconnect();
      if (pointed) changes.observe(pointed, { attributeFilter: ['data-reading'] });
      read();
    }
    for (const type of ['pointerover', 'focusin']) pane?.addEventListener(type, point, { signal: listening.signal });
    return () => {
      listening.abort();
      changes.disconnect();
    };
  }, [pane]);
  return reading;
}

function HeatKey({ sight: { found } }: { readonly sight: Sight }): ReactNode {
  const [row, setRow] = useState<Element | null>(null);
  const reading = useReading(row?.closest('.pane-body'));
  const energy = cycleEnergyFigure(found.parts);
  return (
    <section className="sight-note" aria-label="Energy of this cycle" ref={setRow}>
      <span className="heat-key">
        {heatLabels(found).map((label, level) => (
          <span key={label} className={`heat heat-${level}`}>
            {label}
          </span>
        ))}
      </span>
      <FigureButton figure={energy}>pJ, of {roughly(energy.value)} · estimated</FigureButton>
      <span className={reading ? 'sight-words' : 'sight-words muted'} title={reading}>
        {reading ?? 'Point at a part for its figures.'}
      </span>
    </section>
  );
}

function MomentNote({ probe, sight, moment }: { probe: Probe; sight: Sight; moment: Moment }): ReactNode {
  const { gates, run, frame, found } = sight;
  const name = useMemo(() => describeLast(lookedAtOf({ gates, run, frame, found })), [gates, run, frame, found]);
  const { periodNs } = gates.timing;
  const { last } = found;
  function describe(): string {
    if (!last) return 'Nothing switches in this cycle.';
    if (moment.ns < last.ns) return 'Dashed parts are not final yet. Other panes show the settled cycle.';
    return `All has settled. Last was ${name}, at ${inNs(last.ns)}.`;
  }
  return (
    <section className="sight-note" aria-label="Moment inside the cycle">
      <strong className="badge inside">
        Inside cycle {formatCount(frame.status.cycle)}: {moment.ns.toFixed(2)} of {inNs(periodNs)}
      </strong>
      <span className="sight-words">{describe()}</span>
      <Button className="small" onClick={() => probe.goTo()}>
        Show it settled
      </Button>
    </section>
  );
}

function Notes({ probe }: { readonly probe: Probe }): ReactNode {
  const { sight, stage } = useStore(probe);
  if (sight) {
    return (
      <>
        {sight.showsEnergy && <HeatKey sight={sight} />}
        {sight.moment && <MomentNote {...{ probe, sight }} moment={sight.moment} />}
      </>
    );
  }
  return (
    stage !== 'ready' && (
      <section className="sight-note" aria-label="Gates of the design">
        <GatesStatus probe={probe} />
        {stage === 'loading' && (
          <span className="sight-words muted">Once only: seconds, or minutes if it is large.</span>
        )}
      </section>
    )
  );
}

/** Under the datapath: what its colours and dashes mean, or how far their gates have loaded. */
export default function SightNote(): ReactNode {
  const { value: probe, failure } = useProbe();
  return probe ? <Notes probe={probe} /> : failure && <p className="sight-note">{describeLostCode(failure)}</p>;
}
