import { type ReactNode, useMemo } from 'react';
import {
  type Breakpoint,
  breakpointKey,
  type CompiledBreakpoint,
  compileBreakpoint,
  describeBreakpoint,
} from '../../../analysis/signals/breakpoints';
import { holds } from '../../../engine/conditions';
import { Button, IconButton } from '../../widgets/controls';
import { Glossed } from '../../widgets/Glossed';
import { type RunProps, useBench, useBenchDocument, useBenchState } from '../hooks';
import { BreakpointForm } from './BreakpointForm';
import './breakpoints.css';

function Row({ run, frame, breakpoint }: RunProps & { readonly breakpoint: Breakpoint }): ReactNode {
  const bench = useBench();
  const compiled: CompiledBreakpoint = useMemo(() => compileBreakpoint(breakpoint, run), [breakpoint, run]);
  const { problem, until = [], untilMismatch } = compiled;
  const text = describeBreakpoint(breakpoint, run);
  const isHit = untilMismatch ? frame.judgement?.mismatch?.cycle === frame.status.cycle : holds(until, frame);
  const action = (symbol: string, label: string, act: () => void, isDisabled = false): ReactNode => (
    <IconButton label={`${label}: ${text}`} disabled={isDisabled} onClick={act}>
      {symbol}
    </IconButton>
  );
  return (
    <li className={isHit ? 'breakpoint hit' : 'breakpoint'}>
      <label>
        <input
          type="checkbox"
          checked={!breakpoint.disabled}
          onChange={({ target }) =>
            bench.view({
              type: 'setBreakpoint',
              breakpoint: { ...breakpoint, disabled: target.checked ? undefined : true },
            })
          }
        />
        <span>
          {text}
          {problem && <small>Does not apply: {problem}.</small>}
        </span>
      </label>
      {isHit && <strong>now</strong>}
      {action('◀', 'Find earlier', () => bench.findHit(compiled, true), problem !== undefined)}
      {action('▶', 'Find later', () => bench.findHit(compiled, false), problem !== undefined)}
      {action('×', 'Remove', () => bench.view({ type: 'removeBreakpoint', breakpoint }))}
    </li>
  );
}

export function BreakpointsTab(props: RunProps): ReactNode {
  const bench = useBench();
  const breakpoints = useBenchDocument((document) => document.breakpoints);
  const stops = useBenchState((state) => state.stops);
  const isArmed = Boolean(stops.until?.length || stops.untilMismatch);
  return (
    <>
      <div className="entry-actions">
        <BreakpointForm trigger="Add breakpoint…" {...props} />
        <Button className="small" disabled={!isArmed} onClick={() => bench.findHit(stops, true)}>
          Previous hit
        </Button>
        <Button className="small" disabled={!isArmed} onClick={() => bench.findHit(stops, false)}>
          Next hit
        </Button>
      </div>
      {breakpoints.length === 0 ? (
        <Glossed>
          <p className="footnote">Run stops at a breakpoint, in the same cycle at every speed.</p>
        </Glossed>
      ) : (
        <ul className="entries" aria-label="Breakpoints">
          {breakpoints.map((breakpoint) => (
            <Row key={breakpointKey(breakpoint)} breakpoint={breakpoint} {...props} />
          ))}
        </ul>
      )}
    </>
  );
}
