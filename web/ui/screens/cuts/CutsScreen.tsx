import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Dataflow } from '../../../workshop/cuts/dataflow';
import { CurvePane } from '../../panels/cuts/CurvePane';
import { CutsToolbar } from '../../panels/cuts/CutsToolbar';
import { FiguresPane } from '../../panels/cuts/FiguresPane';
import { GraphPane } from '../../panels/cuts/GraphPane';
import { useCuts, useCutsProps } from '../../panels/cuts/hooks';
import { RunPane } from '../../panels/cuts/RunPane';
import { TaskStatus } from '../../panels/cuts/TaskStatus';
import { droppedEntries } from '../../platform/dropped-files';
import { FileDrop } from '../../widgets/FileDrop';
import { useShortcuts } from '../../widgets/use-shortcuts';
import './cuts.css';

function Panes({ flow }: { readonly flow: Dataflow }): ReactNode {
  const props = useCutsProps(flow);
  return (
    <div className="cuts-panes">
      <GraphPane {...props} />
      <FiguresPane {...props} />
      <div className="cuts-below">
        <RunPane {...props} />
        <CurvePane {...props} />
      </div>
    </div>
  );
}

export default function CutsScreen(): ReactNode {
  const { reading, dispatch, importFunction } = useCuts();
  const flow = useStore(reading, ({ findings }) => findings);
  useShortcuts({
    'Ctrl+z': ({ shiftKey }) => dispatch({ type: shiftKey ? 'redo' : 'undo' }),
    'Ctrl+y': () => dispatch({ type: 'redo' }),
  });
  return (
    <div className="cuts">
      <CutsToolbar flow={flow} />
      {flow ? (
        <Panes flow={flow} />
      ) : (
        <div className="placeholder">
          <TaskStatus task={reading} doing="Reading the function, and timing each of its operations…" />
        </div>
      )}
      <FileDrop onDrop={(dropped) => importFunction(droppedEntries(dropped))}>
        Drop Verilog files, a folder or a zip with a module that has no clock
      </FileDrop>
    </div>
  );
}
