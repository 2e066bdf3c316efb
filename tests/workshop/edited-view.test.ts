import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ON_OUTPUT } from '../../web/engine/conditions';
import { SignalTable, toSlice } from '../../web/engine/signals';
import { chartSignalsOf, toFrame } from '../../web/jobs/session/frame';
import { Session } from '../../web/jobs/session/session';
import { editedView } from '../../web/workshop/edited/view';
import { example } from '../support/cores';
import { openView } from '../support/views';

/** Every signal that some data names. */
const refsIn = (data) =>
  typeof data !== 'object' || data === null
    ? []
    : [...(data.value === undefined || 'origin' in data ? [] : [data.value]), ...Object.values(data).flatMap(refsIn)];

/** What the bench asks of a view in a cycle. */
const everythingIn = (view, frame) => [
  view.draw(frame),
  view.overview(frame),
  view.narrate(frame),
  view.equations,
  view.registers,
  view.tables?.map(({ rows }) => rows(frame)),
  view.memories.map(({ pointers }) => pointers?.(frame)),
  view.program?.stages(frame),
  view.phases.name(frame.now),
  view.charts.map(({ rows }) => rows.map(({ cell }) => cell(frame.now))),
];

/** The shipped core with another signal table stands for an edit that renames or narrows signals. */
async function editable(design, algorithm) {
  const { job, core, simulation, view } = await openView(example(design, algorithm));
  simulation.advance(1e5, { until: ON_OUTPUT });
  function edit(change) {
    const signals = core.table.signals.map(change);
    const table = new SignalTable(signals);
    const edited = editedView(view, { manifest: { signals } });
    const session = new Session({ ...core, table }, job, chartSignalsOf(edited));
    return { edited, frame: toFrame(session.frame(simulation.status.cycle, 0), table) };
  }
  return { view, edit };
}

const renaming = (names) => (signal) =>
  names.includes(signal.name) ? { ...signal, name: `${signal.name}_new` } : signal;

describe.each([
  ['hipacc-3k', 'zuc'],
  ['salsa20-p10', 'salsa20'],
  ['salsa20-quarter', 'salsa20'],
  ['serpent-h8-u2', 'serpent'],
  ['triples-eno3', 'sosemanuk'],
  ['intacc', 'rc4'],
  ['coarx-pe2', 'chacha'],
  ['aes-h1-c2', 'aes128'],
])('an edited %s', (design, algorithm) => {
  test('is shown as the original while it has every name, and survives the loss of any', async () => {
    const { view, edit } = await editable(design, algorithm);
    const whole = edit((signal) => signal);
    expect(everythingIn(whole.edited, whole.frame)).toEqual(everythingIn(view, whole.frame));
    expect(whole.edited.missingIn(whole.frame)).toEqual([]);

    const shown = refsIn(everythingIn(view, whole.frame)).map((ref) => toSlice(ref).signal);
    // A build refuses a change to the socket's ports, and a RAM's ports are those of sync_ram.
    const names = [...new Set([...shown, ...chartSignalsOf(view)])].filter(
      (name) => !/^\w+_[io]$|_i$|(mem|rdata)_q$/.test(name),
    );
    const narrowing = (gone) => (signal) => (gone.includes(signal.name) ? { ...signal, width: 1, depth: 1 } : signal);
    const survives = (gone, change) => {
      const { edited, frame } = edit(change(gone));
      for (const ref of refsIn(everythingIn(edited, frame))) frame.now.read(ref);
      expect(JSON.stringify(edited.draw(frame))).not.toMatch(/undefined|NaN/);
    };
    fc.assert(
      fc.property(fc.shuffledSubarray(names, { minLength: 1 }), fc.constantFrom(renaming, narrowing), survives),
      { numRuns: 6 },
    );
  });
});

test('a renamed register is greyed and named, where the shipped view throws', async () => {
  const { view, edit } = await editable('hipacc-3k', 'zuc');
  const { edited, frame } = edit(renaming(['lfsr_q']));
  expect(() => refsIn(view.draw(frame)).map((ref) => frame.now.read(ref))).toThrow('no signal named lfsr_q');
  expect(edited.missingIn(frame)).toEqual(['lfsr_q']);
  const parts = edited.draw(frame).shapes.flatMap((shape) => shape.cells ?? shape);
  const greyed = parts.filter(({ text }) => text === '?');
  expect(greyed.length).toBeGreaterThanOrEqual(16);
  expect(greyed.every(({ idle }) => idle)).toBe(true);
  expect(parts.some(({ value }) => value !== undefined)).toBe(true);
});
