import type { ReactNode } from 'react';
import type { Slice } from '../../engine/signals';
import { type RunProps, select, useBench } from '../bench/state/store';
import { formatValue } from '../widgets/radix';

/** The selected signal: its name in the RTL, where it is declared, and its value. */
export function Inspector({ run, frame, selection }: RunProps & { readonly selection: Slice }): ReactNode {
  const radix = useBench((state) => state.radix);
  const signal = run.table.find(selection.signal);
  if (!signal || (selection.index ?? 0) >= signal.depth) return null;
  const width = run.table.widthOf(selection);
  return (
    <section className="inspector" aria-label="Selected signal">
      <div className="inspector-heading">
        <code>
          <strong>{run.table.nameOf(selection)}</strong>
        </code>
        <span className="muted">
          {width}-bit {signal.kind}, {signal.source.split('/').at(-1)}
        </span>
        <button type="button" className="quiet" aria-label="Clear the selection" onClick={() => select(undefined)}>
          ×
        </button>
      </div>
      <code>{formatValue(frame.now.read(selection), width, radix)}</code>
    </section>
  );
}
