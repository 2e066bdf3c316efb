import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import { synthesisFigures } from '../../../figures/synthesis';
import { formatNumber } from '../../../model/figure';
import { describeStop, type PathEnd, type PathStop } from '../../../model/synthesis';
import { Button } from '../../widgets/controls';
import { FigureButton } from '../../widgets/FigureButton';
import { Glossed } from '../../widgets/Glossed';
import { PopoverPanel } from '../../widgets/PopoverPanel';
import { useBench, useBenchDocument } from '../hooks';
import { SynthesiseButton } from '../own-designs/MissingFigures';
import type { LoadedSynthesis } from './use-synthesis';
import './synthesis.css';

const END_NAMES: Readonly<Record<PathEnd['kind'], string>> = { register: '', ram: 'RAM ', port: 'port ' };

/** The last part of a name, which for a RAM is that of the module round it. */
const shortName = (end: PathEnd): string =>
  END_NAMES[end.kind] +
  (describeStop(end)
    .replace(/(\.u_table)?(\.u_ram)?\.mem_q$/, '')
    .split('.')
    .at(-1) ?? '');

function Stop({ stop, children }: { readonly stop: PathStop; readonly children: string }): ReactNode {
  const bench = useBench();
  const { signal, index } = stop;
  return (
    <Button className="term mono" title={describeStop(stop)} onClick={() => bench.select({ signal, index })}>
      {children}
    </Button>
  );
}

interface Props extends LoadedSynthesis {
  /** Where the path lies, if the drawing shows none of it. */
  readonly elsewhere?: string;
}

/** The critical path in words, above the drawing that marks it. */
export function CriticalPathNote({ result, absence, elsewhere }: Props): ReactNode {
  const design = useBenchDocument(({ job }) => job.design);
  if (!result) {
    return (
      <section className="synthesis-row muted" aria-label="Critical path">
        {absence ?? 'Loading the critical path…'}
        <SynthesiseButton ids={[design]} />
      </section>
    );
  }
  const { from, through, to, cells } = result.criticalPath;
  const { period, keySettling } = synthesisFigures(result);
  const route = [...new Map(through.map((stop) => [describeStop(stop), stop]))];
  return (
    <section className="synthesis-row" aria-label="Critical path">
      <FigureButton figure={period} />
      <span>
        from <Stop stop={from}>{shortName(from)}</Stop> through{' '}
        <Popover.Root>
          <Popover.Trigger className="term">{cells} cells</Popover.Trigger>
          <PopoverPanel aria-label="Signals on the path">
            <Glossed>
              <p className="muted">The named signals on the deepest route between the path’s two ends:</p>
            </Glossed>
            <ol className="path-route">
              <li>
                <Stop stop={from}>{describeStop(from)}</Stop>
              </li>
              {route.map(([name, stop]) => (
                <li key={name}>
                  <Stop stop={stop}>{name}</Stop>
                </li>
              ))}
              <li>
                <Stop stop={to}>{describeStop(to)}</Stop>
              </li>
            </ol>
          </PopoverPanel>
        </Popover.Root>{' '}
        to <Stop stop={to}>{shortName(to)}</Stop>
      </span>
      {keySettling && (
        <FigureButton figure={keySettling}>held key settles in {formatNumber(keySettling.value)} ns</FigureButton>
      )}
      {elsewhere && <span className="badge warn">not drawn here: it lies in {elsewhere}</span>}
    </section>
  );
}
