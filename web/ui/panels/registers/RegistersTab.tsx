import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { overlaps } from '../../../engine/signals';
import { formatValue, RADIXES } from '../../../formats/radix';
import type { LabelledRef } from '../../../model/bench-view';
import { isFlipFlop } from '../../../model/design';
import { arraysOf } from '../../views/memory/marks';
import { Button, Select } from '../../widgets/controls';
import { classes } from '../../widgets/item-style';
import { PaneTools } from '../../widgets/TabbedPane';
import { type RunProps, useBench, useBenchDocument } from '../hooks';
import './registers.css';

/** The family's own names first, then every flip-flop that those leave out, under its RTL name. Memories come last. */
function registersOf({ view, table, job }: RunProps['run']): LabelledRef[] {
  const arrays = new Set(arraysOf({ view, table, job }).map(({ signal }) => signal));
  const rest = table.signals
    .filter((signal) => isFlipFlop(job.family, signal))
    .sort((a, b) => Number(arrays.has(a.name)) - Number(arrays.has(b.name)))
    .flatMap(({ name, depth }) => Array.from({ length: depth }, (_, index) => ({ signal: name, index })))
    .filter((ref) => !view.registers.some(({ value }) => overlaps(value, ref)));
  return [...view.registers, ...rest.map((ref) => ({ label: table.nameOf(ref), value: ref }))];
}

export function RegistersTab({ run, frame }: RunProps): ReactNode {
  const bench = useBench();
  const selection = useBenchDocument((document) => document.selection);
  const radix = useBenchDocument((document) => document.radix);
  const registers = useMemo(() => registersOf(run), [run]);
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: registers.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => 20,
    overscan: 4,
  });
  const selectedRow = registers.findIndex(({ value }) => overlaps(value, selection));
  useEffect(() => {
    if (selectedRow >= 0) list.scrollToIndex(selectedRow);
  }, [list, selectedRow]);

  function drawRow(index: number, top: number): ReactNode {
    const { label, value } = registers[index];
    const width = run.table.widthOf(value);
    const [now, before] = [frame.now.read(value), frame.before.read(value)];
    const isFaulty = frame.clean !== undefined && frame.clean.values.read(value) !== now;
    const text = formatValue(now, width, radix);
    const isWide = text.length > 10;
    return (
      <Button
        key={index}
        ref={list.measureElement}
        data-index={index}
        className={classes('register-row', isWide && 'wide', now !== before && 'changed', isFaulty && 'faulty')}
        style={{ top }}
        aria-pressed={index === selectedRow}
        title={run.table.nameOf(value)}
        onClick={() => bench.select(value)}
      >
        <span>{label}</span>
        <code className="now">{text}</code>
        {!isWide && <code className="muted">{now !== before && `was ${formatValue(before, width, radix)}`}</code>}
      </Button>
    );
  }

  return (
    <>
      <PaneTools>
        <Select
          className="quiet"
          aria-label="Radix"
          choices={RADIXES.map((choice) => [choice, choice.slice(0, 3)])}
          value={radix}
          onChange={(choice) => bench.view({ type: 'set', changes: { radix: choice } })}
        />
      </PaneTools>
      <div ref={scroller} className="register-list">
        <div style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index, start }) => drawRow(index, start))}
        </div>
      </div>
    </>
  );
}
