import { type ReactNode, useState } from 'react';
import { AxisSliders } from '../bench/AxisSliders';
import { type RunProps, select, useBench } from '../bench/state/store';
import { PaneTools } from '../widgets/TabbedPane';
import { Diagram } from './Diagram';

/** A second click on the open part closes it. */
const toggleFocus = (focus: string | undefined): void =>
  useBench.setState((state) => ({ focus: !focus || focus === state.focus ? undefined : focus }));

export function DatapathTab({ run, frame }: RunProps): ReactNode {
  const selection = useBench((state) => state.selection);
  const focus = useBench((state) => state.focus);
  const [showValues, setShowValues] = useState(true);
  return (
    <>
      <PaneTools>
        {focus !== undefined && (
          <button type="button" className="small" onClick={() => toggleFocus(undefined)}>
            Close detail
          </button>
        )}
        <label className="check">
          <input type="checkbox" checked={showValues} onChange={(event) => setShowValues(event.target.checked)} />
          Values
        </label>
      </PaneTools>
      <AxisSliders run={run} frame={frame} />
      <Diagram
        drawing={run.view.draw({ ...frame, focus })}
        frame={frame}
        label="Datapath"
        hideValues={!showValues}
        selection={selection}
        onSelect={select}
        onOpen={toggleFocus}
      />
    </>
  );
}
