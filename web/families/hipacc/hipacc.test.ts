import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { example, expected, loadCore, PAIRS, run } from '../../../tests/support/cores';
import { openView, sceneOf } from '../../../tests/support/views';
import { ramsOf } from '../../engine/ram-ports';

const HIPACC = PAIRS.filter(({ family }) => family.id === 'hipacc');
const SHADOW = 'gen_shadow.u_shadow.shadow_q';
const WORDS = 40;
/** Running clocks before the one that gives z1. */
const SILENT_CYCLES = 36;

/** Runs an example with one bit flipped after `clocks` running clocks. */
async function flipped(design, algorithm, flip, clocks) {
  const input = example(design, algorithm, { length: 4 * WORDS });
  const { hostCycles } = await run(input);
  const result = await run({ ...input, flips: [{ ...flip, cycle: hostCycles + clocks }] });
  return { ...result, right: expected(input), flipCycle: hostCycles + clocks };
}

describe.each(['zuc', 'snow3g'])('a flipped bit under %s', (algorithm) => {
  const shadowed = fc.record({
    signal: fc.constantFrom('lfsr_q', SHADOW),
    index: fc.integer({ min: 0, max: 4 }),
    bit: fc.integer({ min: 0, max: 31 }),
  });

  test('in a shadowed cell or its shadow is caught in that cycle, and only earlier words leave', async () => {
    const clocks = fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 4, max: SILENT_CYCLES + WORDS - 1 }));
    await fc.assert(
      fc.asyncProperty(shadowed, clocks, async (flip, at) => {
        const { faultDetected, output, right, cycles, flipCycle } = await flipped('hipacc-fault', algorithm, flip, at);
        expect(faultDetected).toBe(true);
        expect(cycles - flipCycle).toBeLessThanOrEqual(1);
        expect(output).toBe(right.slice(0, 8 * Math.max(0, at - SILENT_CYCLES)));
      }),
    );
  });

  test.each([0, 1, 2, 3, 4])('in cell %i silently corrupts the keystream of hipacc-3k', async (index) => {
    const flip = { signal: 'lfsr_q', index, bit: 20 };
    const { faultDetected, output, right } = await flipped('hipacc-3k', algorithm, flip, SILENT_CYCLES + 4);
    expect(faultDetected).toBe(false);
    expect(output).toHaveLength(right.length);
    expect(output.slice(0, 32)).toBe(right.slice(0, 32));
    expect(output).not.toBe(right);
  });

  test('above the shadow goes unnoticed', async () => {
    const flip = { signal: 'lfsr_q', index: 5, bit: 20 };
    const { faultDetected, output, right } = await flipped('hipacc-fault', algorithm, flip, SILENT_CYCLES);
    expect(faultDetected).toBe(false);
    expect(output).not.toBe(right);
  });

  test('is caught during a stall too', async () => {
    const input = example('hipacc-fault', algorithm, { length: 4 * WORDS });
    const stalled = (await run(input)).hostCycles + SILENT_CYCLES + 2;
    const events = [{ kind: 'stall', cycle: stalled, cycles: 10 }];
    const result = await run({ ...input, events, flips: [{ signal: 'lfsr_q', index: 1, bit: 0, cycle: stalled + 5 }] });
    expect(result).toMatchObject({ faultDetected: true, output: expected(input).slice(0, 16) });
  });
});

test('ZUC has finished with the low half of cells 0 and 1, so a flip there changes nothing', async () => {
  for (const index of [0, 1]) {
    const { output, right } = await flipped('hipacc-3k', 'zuc', { signal: 'lfsr_q', index, bit: 3 }, SILENT_CYCLES);
    expect(output).toBe(right);
  }
});

test('priming rotates the loaded cells to where the specification puts them', async () => {
  const input = example('hipacc-3k', 'zuc', { key: '00'.repeat(16), iv: '00'.repeat(16), length: 4 });
  const { hostCycles } = await run(input);
  const probes = [2, 1, 0].map((index, clock) => ({ signal: 'lfsr_q', index, cycle: hostCycles + 1 + clock }));
  const cells = (await run({ ...input, probes })).probes.map((hex) => Number.parseInt(hex, 16) & 0x7fffffff);
  expect(cells).toEqual([0x0044d700, 0x0044d700, 0x0044d700]);
});

test.each([
  ['hipacc-3k', 'zuc', 37],
  ['hipacc-3k', 'snow3g', 37],
  ['hipacc-snow3g-3k', 'snow3g', 36],
  ['hipacc-zuc-x2', 'zuc', 21],
  ['hipacc-snow3g-x2', 'snow3g', 20],
  ['hipacc-snow3g-plain', 'snow3g', 35],
  ['hipacc-zuc-plain', 'zuc', 35],
  ['hipacc-zuc-p1', 'zuc', 70],
  ['hipacc-zuc-p2', 'zuc', 38],
])('%s gives its first %s word in cycle %i', async (design, algorithm, cycle) => {
  expect((await run(example(design, algorithm))).firstOutputCycle).toBe(cycle);
});

test.each([
  ['hipacc-10k', { '256×32, 1 port': 10 }],
  ['hipacc-3k', { '256×32, 1 port': 2, '256×8, 2 port': 4 }],
  ['hipacc-zuc-3k', { '256×8, 2 port': 4 }],
  ['hipacc-macro', {}],
])('%s has the RAMs of the paper', async (design, rams) => {
  const found = {};
  for (const { contents, ports } of ramsOf((await loadCore(design)).table)) {
    const shape = `${contents.depth}×${contents.width}, ${ports} port`;
    found[shape] = (found[shape] ?? 0) + 1;
  }
  expect(found).toEqual(rams);
});

const segmentsOf = ({ points }) => points.slice(1).map((end, i) => [points[i], end]);
const within = (value, a, b) => Math.min(a, b) < value && value < Math.max(a, b);
const crosses = ([[x0, y], [x1, y1]], [[x, top], [x2, bottom]]) =>
  y === y1 && x === x2 && within(x, x0, x1) && within(y, top, bottom);

describe.each(HIPACC)('the view of $name', ({ point, algorithm }) => {
  async function firstWord() {
    const input = example(point.id, algorithm.id);
    const { hostCycles, firstOutputCycle } = await run(input);
    const { view, simulation } = await openView(input);
    simulation.seek(hostCycles + firstOutputCycle - 1);
    return { view, scene: sceneOf(simulation), input };
  }

  test('names z₁ in the cycle that outputs it, and shows its published value', async () => {
    const { view, scene, input } = await firstWord();
    expect(view.phases.name(scene.now)).toBe('keystream');
    expect(view.narrate(scene)).toContainEqual({ item: view.output.item(0) });
    const port = view
      .draw(scene)
      .shapes.find(({ kind, mark, item }) => kind === 'register' && mark === 'lit' && item.label === 'z₁');
    expect(scene.now.hex(port.value)).toBe(expected(input).slice(0, 8));
  });

  test('has no crossed wires', async () => {
    const { view, scene } = await firstWord();
    const segments = view
      .draw(scene)
      .shapes.filter(({ kind }) => kind === 'wire')
      .flatMap(segmentsOf);
    expect(segments.length).toBeGreaterThan(20);
    expect(segments.filter((a) => segments.some((b) => crosses(a, b)))).toEqual([]);
  });
});
