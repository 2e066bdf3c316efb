import { type ReactNode, useMemo } from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import type { Dataflow } from '../../../workshop/cuts/dataflow';
import { MAX_CUTS, stopsOf, timeOf, UNCUT } from '../../../workshop/cuts/placement';
import { SHIPPED_FUNCTIONS } from '../../../workshop/cuts/shipped-functions';
import { workshopAddress } from '../../state/common/router';
import { keyOf, type Subject } from '../../state/cuts/document';
import { Button } from '../../widgets/controls';
import { Glossed } from '../../widgets/Glossed';
import { useWorkspace } from '../hooks';
import { ADD_CUT_ID } from './GraphPane';
import { useCuts, useCutsDocument } from './hooks';

function FunctionChoice(): ReactNode {
  const { dispatch, ownSubjects } = useCuts();
  const subject = useCutsDocument((document) => document.subject);
  const records = useStore(useWorkspace().records.store);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the stored designs are among the records
  const found = useMemo(ownSubjects, [ownSubjects, records]);
  const own = [
    ...new Map(
      [...(typeof subject === 'string' ? [] : [subject]), ...found].map((each) => [keyOf(each), each]),
    ).values(),
  ];
  const all: Subject[] = [...SHIPPED_FUNCTIONS.map(({ id }) => id), ...own];
  return (
    <select
      className="function-choice"
      aria-label="Function"
      value={keyOf(subject)}
      onChange={({ target }) =>
        dispatch({ type: 'choose', subject: all.find((each) => keyOf(each) === target.value) ?? subject })
      }
    >
      {SHIPPED_FUNCTIONS.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
      <optgroup label="Your modules with no clock">
        {own.length === 0 && <option disabled>None yet: edit one of these, or drop a file here</option>}
        {own
          .toSorted((a, b) => a.name.localeCompare(b.name))
          .map((each) => (
            <option key={keyOf(each)} value={keyOf(each)}>
              {each.source.top} ({each.name})
            </option>
          ))}
      </optgroup>
    </select>
  );
}

export function CutsToolbar({ flow }: { readonly flow?: Dataflow }): ReactNode {
  const { dispatch, editFunction } = useCuts();
  const { placement, undo, redo } = useCutsDocument((document) => document);
  const { cuts, registers } = placement;

  /** At the first free place after an operation. Where it is best is for the user to find. */
  function addCut(graph: Dataflow): void {
    const [first, ...later] = stopsOf(graph);
    const taken = cuts.map((cut) => timeOf(graph, cut));
    const { cut } = later.find(({ atNs }) => !taken.includes(atNs)) ?? first;
    flushSync(() => dispatch({ type: 'addCut', cut }));
    [...document.querySelectorAll<SVGElement>('.cut')].at(-1)?.focus();
  }
  return (
    <div className="toolbar">
      <a href={workshopAddress()}>Workshop</a>
      <span aria-hidden>›</span>
      <h2>Place the registers</h2>
      <FunctionChoice />
      <Button title="In the Workshop’s editor" onClick={editFunction}>
        Edit the function
      </Button>
      <Glossed>
        <span className="cuts-help muted">
          A cut puts a register on every wire that it crosses. Click a wire for just one.
        </span>
      </Glossed>
      <Button
        id={ADD_CUT_ID}
        className="primary"
        disabled={!flow}
        aria-disabled={cuts.length >= MAX_CUTS}
        onClick={() => flow && addCut(flow)}
      >
        Add a cut
      </Button>
      <Button disabled={undo.length === 0} title="Ctrl+Z" onClick={() => dispatch({ type: 'undo' })}>
        Undo
      </Button>
      <Button disabled={redo.length === 0} title="Ctrl+Y" onClick={() => dispatch({ type: 'redo' })}>
        Redo
      </Button>
      <Button
        disabled={cuts.length + registers.length === 0}
        onClick={() => dispatch({ type: 'place', placement: UNCUT })}
      >
        Clear cuts
      </Button>
    </div>
  );
}
