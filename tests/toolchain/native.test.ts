import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { eachDesign } from '../../wasm/build/each-design';
import { buildNative } from '../../wasm/native/build-native';
import { nativeSignals, runNative } from '../../wasm/native/run-native';
import { FAMILIES } from '../../web/builtin/families';
import { Simulation } from '../../web/engine/simulation';
import { layOutRow, Trace } from '../../web/engine/trace';
import { planRun } from '../../web/jobs/plan-run';
import { rtlOf } from '../../web/model/design';
import { designOf, example, jobOf, loadCore } from '../support/cores';

// Small points that still have most of their family's mechanisms. NATIVE_POINTS=a,b compares others.
const POINTS = process.env.NATIVE_POINTS?.split(',') ?? [
  ...['hipacc-3k', 'hipacc-fault', 'salsa20-h4-u2', 'serpent-h2-u1', 'triples-eno2-u', 'intacc', 'coarx-pe2'],
  'aes-h1-c2',
];
const MAX_CYCLES = 100_000;
/** A row holds every RAM, so a long run is compared a part at a time. */
const WINDOW_BYTES = 2 ** 26;
const OUTPUT_BYTES = 512;
const CYCLES_AFTER_FLIP = 24;

if (!process.env.NATIVE_POINTS) {
  test('every family is compared', () => {
    expect(new Set(POINTS.map((id) => designOf(id).family))).toEqual(new Set(FAMILIES));
  });
}

await eachDesign(POINTS.map(designOf), (design) => buildNative(design, 'stock'));

/** Names the first signal and cycle in which two traces differ. */
function firstDifference(wasm, native) {
  if (Buffer.compare(wasm.data.rows, native.data.rows) === 0) return undefined;
  for (let cycle = wasm.firstCycle; cycle <= Math.min(wasm.lastCycle, native.lastCycle); cycle++) {
    const [ours, theirs] = [wasm.values(cycle), native.values(cycle)];
    if (Buffer.compare(ours.bytes, theirs.bytes) === 0) continue;
    for (const { name: signal, depth } of wasm.table.signals) {
      for (let index = 0; index < depth; index++) {
        const [a, b] = [ours.hex({ signal, index }), theirs.hex({ signal, index })];
        if (a !== b) return `cycle ${cycle}: ${signal}[${index}] is ${a} in WebAssembly and ${b} natively`;
      }
    }
    return `cycle ${cycle}: the host's counters, or bits beyond a signal's width`;
  }
  return `WebAssembly ends in cycle ${wasm.lastCycle}, and the native run in ${native.lastCycle}`;
}

describe.each(POINTS)('%s in WebAssembly and as Verilator builds it natively', async (id) => {
  const design = designOf(id);
  const algorithms = design.point.algorithms.filter(({ examples }) => examples.length > 0);
  const [core, program] = [await loadCore(id), await buildNative(design, 'stock')];
  const table = nativeSignals(program, rtlOf(design).top, core.table.signals);
  const names = core.table.signals.map(({ name }) => name);
  const windowCycles = Math.floor(WINDOW_BYTES / layOutRow(core.table, names).rowBytes);

  function plan(algorithm) {
    const extent = algorithm.kind === 'stream' && { length: OUTPUT_BYTES };
    return planRun(jobOf(example(id, algorithm.id, { ...extent })), core.table);
  }

  /** Compares all signals, RAMs included, in cycles `first` to `last`. */
  function compare(run, [first, last], nativeRun = run) {
    const simulation = new Simulation(core, run);
    for (let from = first; from <= last && !simulation.status.finished; from += windowCycles) {
      const to = Math.min(last, from + windowCycles - 1);
      const trace = simulation.trace(names, from, to);
      const { rows, status, recentOutput } = runNative(program, nativeRun, [from, to], table);
      const difference = firstDifference(trace, new Trace({ ...trace.data, rows }));
      if (difference) return difference;
      expect([status, recentOutput]).toEqual([simulation.status, simulation.recentOutput()]);
    }
  }

  function extentOf(algorithm) {
    const simulation = new Simulation(core, plan(algorithm));
    simulation.advance(MAX_CYCLES);
    const { cycle: end, outputBytes } = simulation.status;
    expect(outputBytes).toBeGreaterThan(0);
    simulation.seek(0);
    if (!simulation.status.running) simulation.advance(end, { until: [[{ test: 'start' }]] });
    return { start: simulation.status.cycle, end };
  }

  test('agree on the width and depth of every signal', () => {
    const shapes = ({ signals }) => signals.map(({ offset: _, ...shape }) => shape);
    expect(shapes(core.table)).toEqual(shapes(table));
  });

  test.each(algorithms)('agree on every signal in every cycle of $id, through gaps and stalls', (algorithm) => {
    const { start, end } = extentOf(algorithm);
    const run = plan(algorithm);
    const events = [
      { kind: 'gap', cycle: start + 3, cycles: 5 },
      { kind: 'stall', cycle: Math.max(start, end - 40), cycles: 45 },
    ];
    expect(compare({ ...run, events }, [0, end + 50])).toBeUndefined();
  });

  test('agree after a flip in each register and RAM', () => {
    const [algorithm] = algorithms;
    const { start, end } = extentOf(algorithm);
    const run = plan(algorithm);
    // A flip can end a run, so each has a run to itself.
    for (const { name, depth, width } of core.table.signals.filter(({ kind }) => kind !== 'wire')) {
      const cycle = fc.integer({ min: start, max: Math.min(end, start + 120) });
      const [place] = fc.sample(fc.record({ index: fc.nat(depth - 1), bit: fc.nat(width - 1), cycle }), 1);
      const flip = { kind: 'flip', signal: name, ...place };
      expect(
        compare({ ...run, events: [flip] }, [flip.cycle, flip.cycle + CYCLES_AFTER_FLIP]),
        JSON.stringify(flip),
      ).toBeUndefined();
    }
  });

  test('are told apart by one bit flipped on one side only', () => {
    const run = plan(algorithms[0]);
    const { name } = core.table.signals.find(({ kind }) => kind === 'register');
    const flipped = { ...run, events: [{ kind: 'flip', signal: name, index: 0, bit: 0, cycle: 5 }] };
    expect(compare(run, [0, 10], flipped)).toMatch(/^cycle 5: /);
  });
});
