import { range } from 'd3';
import { type ReactNode, useMemo, useState } from 'react';
import { friendlyName, shortNames } from '../../../analysis/signals/names';
import { normalise, parseShownSlice, requireElement, sliceProblem, writeSlice } from '../../../analysis/signals/slices';
import { type Markers, markedRange } from '../../../analysis/waves/markers';
import { around, following, SPANS, type TimeWindow } from '../../../analysis/waves/time-window';
import { messageOf } from '../../../base/errors';
import { plural } from '../../../base/wording';
import { parseWhole } from '../../../formats/integers';
import type { BenchDocument } from '../../state/bench/document';
import { openingWaves } from '../../state/bench/view-actions';
import { movesOf, Overlay, Ruler } from '../../views/waves/TimeAxis';
import { Button, IconButton } from '../../widgets/controls';
import { FormPopover, type ReadField } from '../../widgets/FormPopover';
import { SignalField } from '../../widgets/form-fields';
import { Glossed } from '../../widgets/Glossed';
import { PaneTools } from '../../widgets/TabbedPane';
import { useSize } from '../../widgets/use-size';
import { VcdButton } from '../exports/VcdButton';
import { type RunProps, useBench, useBenchDocument, useBenchState } from '../hooks';
import { useTiles } from './use-tiles';
import { WaveRow } from './WaveRow';
import './waveforms.css';

/** An array this short is added whole. */
const MAX_ELEMENTS_ADDED = 16;

function AddWave({ run }: Pick<RunProps, 'run'>): ReactNode {
  const bench = useBench();
  const { table, view } = run;
  function add(read: ReadField): void {
    const slice = parseShownSlice(read('signal'), table, view);
    const { depth } = table.get(slice.signal);
    const isWhole = slice.index === undefined && depth <= MAX_ELEMENTS_ADDED;
    const added = isWhole ? range(depth).map((index) => ({ ...slice, index })) : [requireElement(table, slice)];
    bench.editWaves(run, (waves) => [...waves, ...added.map((element) => normalise(table, element))]);
    bench.select(slice);
  }
  return (
    <FormPopover trigger="Add wave…" name="New waveform" submit="Add" onSubmit={add}>
      <SignalField table={table} labels={view.registers} />
      <p className="muted">
        Any wire, register or memory word, whose address is hex. Or select one anywhere, and press Add to waves.
      </p>
    </FormPopover>
  );
}

function SpanField({
  span,
  onChange,
}: {
  readonly span: number;
  readonly onChange: (span: number) => void;
}): ReactNode {
  const [typed, setTyped] = useState<string>();
  function submit(field: HTMLInputElement): void {
    try {
      onChange(parseWhole(field.value, 'Span', SPANS.min, SPANS.max));
      setTyped(undefined);
    } catch (error) {
      field.setCustomValidity(messageOf(error));
      field.reportValidity();
    }
  }
  return (
    <input
      className="mono wave-span"
      aria-label="Span"
      title="How many cycles are in view. Enter applies it."
      inputMode="numeric"
      value={typed ?? span}
      onChange={({ target }) => {
        target.setCustomValidity('');
        setTyped(target.value);
      }}
      onKeyDown={(event) => event.key === 'Enter' && submit(event.currentTarget)}
      onBlur={({ target }) => {
        target.setCustomValidity('');
        setTyped(undefined);
      }}
    />
  );
}

const tool = (symbol: string, label: string, act: () => void): ReactNode => (
  <IconButton label={label} onClick={act}>
    {symbol}
  </IconButton>
);

function MarkerButtons({ window, cursor }: { readonly window: TimeWindow; readonly cursor: number }): ReactNode {
  const bench = useBench();
  const markers = useBenchDocument(({ waveforms }) => waveforms.markers);
  const setMarkers = (next: Markers): void => bench.view({ type: 'setWaveforms', changes: { markers: next } });
  const marked = markedRange(markers);
  return (
    <span className="wave-markers">
      <span role="status">
        {marked && (
          <Button
            className="badge"
            title="Zoom to the markers"
            onClick={() =>
              bench.view({
                type: 'setWaveforms',
                changes: { window: { ...window, ...around(marked.from, marked.to) } },
              })
            }
          >
            A to B: {plural(marked.to - marked.from, 'cycle')}
          </Button>
        )}
      </span>
      {(['a', 'b'] as const).map((name) => (
        <Button
          key={name}
          className="small"
          title="Puts this marker at the cursor"
          onClick={() => setMarkers({ ...markers, [name]: cursor })}
        >
          Mark {name.toUpperCase()}
        </Button>
      ))}
      {(markers.a ?? markers.b) !== undefined && tool('×', 'Clear the markers', () => setMarkers({}))}
    </span>
  );
}

/** Between the markers, or else the cycles in view, as far as the job has them. */
function offeredRange(markers: Markers, window: TimeWindow, run: RunProps['run']): { from: number; to: number } {
  const end = run.phasesReachEnd ? run.phases[run.phases.length - 1].to : Infinity;
  const inView = { from: Math.ceil(window.from), to: Math.ceil(window.from + window.span) - 1 };
  const { from, to } = [markedRange(markers), inView].find((range) => range && range.from <= end) ?? {
    from: 0,
    to: end,
  };
  return { from, to: Math.min(to, end) };
}

export default function WaveformsTab({ run, frame }: RunProps): ReactNode {
  const bench = useBench();
  const { table } = run;
  const cursor = frame.status.cycle;
  const { waves: chosen, window: chosenWindow, markers } = useBenchDocument((document) => document.waveforms);
  const change = (changes: Partial<BenchDocument['waveforms']>): void => bench.view({ type: 'setWaveforms', changes });
  const setWindow = (next: TimeWindow): void => change({ window: next });
  const isMoving = useBenchState(({ activity }) => activity !== 'paused');
  const [rulerRef, { width: widthPx }] = useSize<HTMLDivElement>();

  const { rows, slices, labels, absent } = useMemo(() => {
    const waves = chosen ?? openingWaves(run);
    const rows = [...waves.entries()]
      .filter(([, wave]) => !sliceProblem(run.table, wave))
      .map(([place, wave]) => {
        const { signal, index = 0, lsb = 0 } = wave;
        return { place, wave, slice: { signal, index, lsb, width: run.table.widthOf(wave) } };
      });
    return {
      rows,
      slices: rows.map(({ slice }) => slice),
      labels: shortNames(rows.map(({ slice }) => friendlyName(run, slice))),
      absent: waves.filter((wave) => sliceProblem(run.table, wave)),
    };
  }, [chosen, run]);
  const wanted = useMemo(
    () => ({ slices, window: following(chosenWindow, cursor), widthPx, isMoving }),
    [slices, chosenWindow, cursor, widthPx, isMoving],
  );
  const tiles = useTiles(run, wanted);
  const window = { ...tiles.window, cursor };
  const moves = movesOf(window, cursor, setWindow);

  function goToMarker(cycle: number): void {
    // With no cursor of its own the window follows, even if the cursor is already there.
    setWindow({ from: window.from, span: window.span });
    void bench.seek(cycle);
  }

  function showAll(): void {
    const last = Math.max(bench.getState().furthestCycle, run.phases[run.phases.length - 1].to);
    setWindow({ ...window, ...around(Math.min(run.startCycle, cursor), last) });
  }

  return (
    <div className="waveforms" aria-busy={tiles.isLoading}>
      <PaneTools>
        <MarkerButtons window={window} cursor={cursor} />
        <VcdButton run={run} offered={offeredRange(markers, window, run)} />
      </PaneTools>
      <div className="wave wave-heading">
        <div className="wave-side">
          <AddWave run={run} />
          {tool('‹', 'Pan earlier', moves.earlier)}
          {tool('›', 'Pan later', moves.later)}
          {tool('−', 'Zoom out', moves.zoomOut)}
          <SpanField span={window.span} onChange={moves.show} />
          {tool('+', 'Zoom in', moves.zoomIn)}
          {tool('All', 'All cycles so far', showAll)}
        </div>
        <div ref={rulerRef} className="wave-ruler">
          <Ruler window={window} markers={markers} widthPx={widthPx} onSeek={goToMarker} />
          {tiles.isLoading && !isMoving && <span className="badge wave-progress">Simulating…</span>}
        </div>
      </div>
      <div className="wave-body">
        <ul aria-label="Waves">
          {rows.map((row, at) => (
            <WaveRow key={writeSlice(row.wave)} {...row} label={labels[at]} {...{ run, frame, tiles, widthPx }} />
          ))}
        </ul>
        <Overlay {...{ window, cursor, markers }} onChange={change} onSeek={bench.seek} />
      </div>
      {tiles.failure && (
        <p className="footnote problem" role="alert">
          The waveforms could not be worked out: {tiles.failure}
        </p>
      )}
      {absent.length > 0 && (
        <Glossed>
          <p className="footnote">
            Not in this design point: {absent.map(writeSlice).join(', ')}.{' '}
            <Button
              className="small"
              onClick={() => bench.editWaves(run, (waves) => waves.filter((wave) => !sliceProblem(table, wave)))}
            >
              Remove them
            </Button>
          </p>
        </Glossed>
      )}
    </div>
  );
}
