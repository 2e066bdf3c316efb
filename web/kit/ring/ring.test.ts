import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DESIGNS, example, expected, loadCore, run } from '../../../tests/support/cores';
import { openView } from '../../../tests/support/views';
import { ON_START } from '../../engine/conditions';

const RING_DESIGNS = DESIGNS.filter(({ family }) => ['salsa20', 'serpent'].includes(family.id));
const VARIANTS = [
  ...['salsa20-i20', 'salsa20-h5-u1', 'salsa20-h10-u2', 'salsa20-p10', 'salsa20-comb'],
  ...['salsa20-h1-c2', 'salsa20-h1-c4', 'salsa20-quarter'],
  ...['serpent-h1-u1', 'serpent-h4-u2', 'serpent-h32-u8', 'serpent-full', 'serpent-pipe-dec', 'serpent-comb'],
];

function blocksJob(design, blocks, fields = {}) {
  const job = example(design, design.split('-')[0], fields);
  if (job.algorithm === 'salsa20') return { ...job, length: 64 * blocks };
  return { ...job, input: job.input.split(' ').slice(0, blocks).join('') };
}

/** The view, and every scene from the start to the end of the job. */
async function watch(input) {
  const { view, simulation } = await openView(input);
  simulation.advance(100, { until: ON_START });
  const scenes = [];
  for (let before = simulation.snapshot(); !simulation.status.finished; simulation.advance(1)) {
    const now = simulation.snapshot();
    scenes.push({ before, now, status: simulation.status });
    before = now;
  }
  const row = (label) => view.charts[0].rows.find((candidate) => candidate.label === label);
  return {
    view,
    scenes,
    labelsOf: (label) => scenes.map(({ now }) => row(label).cell(now)?.label ?? '.').join(' '),
    sentenceAt: (cycle) =>
      view
        .narrate(scenes[cycle])
        .map((phrase) => phrase.item?.label ?? phrase)
        .join(''),
    phases: scenes.map(({ now }) => view.phases.name(now)).filter((name, i, all) => name !== all[i - 1]),
  };
}

describe.each(RING_DESIGNS.map((design) => [design.point.id, design]))('%s', (id, { family, point }) => {
  const { h, u, c, w } = point.position;
  const [rounds, blockBits] = family.id === 'salsa20' ? [20, 512] : [32, 128];
  const extraStages = id === 'serpent-full' ? 2 : 0;
  const clocked = u < rounds;
  const stages = (h * c) / u + extraStages;

  test('answers after R c / u clocks for each fold, and holds h c / u blocks', async () => {
    const { firstOutputCycle } = await run(blocksJob(id, 1));
    expect(firstOutputCycle - 1).toBe(clocked ? ((rounds * c) / u) * (blockBits / w) + extraStages : 0);
    const banks = (await loadCore(id)).table.signals.filter(({ name }) => name.endsWith('state_q'));
    expect(banks.map(({ width, depth }) => width * depth)).toEqual(clocked ? [blockBits * stages] : []);
  });

  test('draws h rounds in c parts and a bar for each bank, inside the canvas and apart', async () => {
    const { view, scenes } = await watch(blocksJob(id, 1));
    const { shapes, width, inside } = view.draw(scenes[0]);
    const boxes = shapes.filter(({ opens }) => /^round-\d+$/.test(opens));
    const inLane = shapes.filter(({ y }) => y < inside.y);
    const bars = inLane.filter(({ kind, value }) => kind === 'bar' && value?.signal.endsWith('state_q'));
    expect(boxes).toHaveLength(h * c);
    expect(bars).toHaveLength(clocked ? stages : 0);
    const spans = [...boxes, ...bars].sort((a, b) => a.x - b.x);
    for (const [i, span] of spans.entries()) expect(span.x + span.width).toBeLessThan(spans[i + 1]?.x ?? width);
    for (const box of boxes) expect(box.width).toBeGreaterThan(13);
  });
});

describe('a pipeline', () => {
  test('fills, runs steadily and drains', async () => {
    const { labelsOf, phases } = await watch(blocksJob('serpent-h32-u8', 6));
    expect(labelsOf('Stage 1')).toBe('#1 #2 #3 #4 #5 #6 . . . .');
    expect(labelsOf('Stage 4')).toBe('. . . #1 #2 #3 #4 #5 #6 .');
    expect(labelsOf('Out')).toBe('. . . . #1 #2 #3 #4 #5 #6');
    expect(phases).toEqual(['fill', 'steady', 'drain']);
  });

  test('drains when an endless keystream is ended at the cursor', async () => {
    const endless = example('salsa20-h20-u10', 'salsa20');
    const { view, scenes } = await watch({ ...endless, length: 640 });
    const { labelsOf, phases } = await watch(view.actions[0].apply(endless, scenes[3]));
    expect(labelsOf('Out')).toBe('. . #1 #2 #3');
    expect(phases).toEqual(['fill', 'steady', 'drain']);
  });

  test('carries a gap in the input along as bubbles', async () => {
    const job = blocksJob('salsa20-h20-u5', 4);
    const { hostCycles } = await run(job);
    const { labelsOf } = await watch({ ...job, events: [{ kind: 'gap', cycle: hostCycles + 2, cycles: 2 }] });
    expect(labelsOf('Stage 1')).toBe('#1 #2 . . #3 #4 . . . .');
    expect(labelsOf('Out')).toBe('. . . . #1 #2 . . #3 #4');
  });

  test('stands still under back-pressure, and loses nothing', async () => {
    const job = blocksJob('serpent-h32-u16', 4);
    const { hostCycles } = await run(job);
    const stalled = { ...job, events: [{ kind: 'stall', cycle: hostCycles + 3, cycles: 2 }] };
    const { labelsOf, phases } = await watch(stalled);
    expect(labelsOf('Stage 2')).toBe('. #1 #2 #3 #3 #3 #4 .');
    expect(labelsOf('Out')).toBe('. . #1 #2 #2 #2 #3 #4');
    expect(phases).toContain('stall');
    expect((await run(stalled)).output).toBe(expected(job));
  });
});

test('a ring takes the next block in the cycle in which one leaves', async () => {
  const { labelsOf } = await watch(blocksJob('salsa20-h10-u5', 4));
  expect(labelsOf('Stage 1')).toBe('#1 #2 #1 #2 #3 #4 #3 #4 . .');
  expect(labelsOf('Out')).toBe('. . . . #1 #2 . . #3 #4');
});

describe('a round that is cut', () => {
  test('holds a block in each part, and names the part and its round', async () => {
    const { view, scenes, labelsOf, sentenceAt } = await watch(blocksJob('salsa20-h1-c4', 5));
    expect(labelsOf('Stage 1')).toMatch(/^(#1 #2 #3 #4 ){20}#5 \. /);
    expect(labelsOf('Stage 4')).toMatch(/^\. \. \. (#1 #2 #3 #4 ){20}#5 \. /);
    expect(sentenceAt(5)).toBe(
      '#2 comes round for lap 2 of 20, so the input waits. Steady state: the round works on 4 blocks at once, one in each of its stages, which gives 4 blocks every 80 cycles.',
    );
    const boxes = view.draw(scenes[5]).shapes.filter(({ opens }) => opens === 'round-0');
    expect(boxes.map(({ hint }) => hint)).toEqual([
      'Open step 1 of round 2, in stage 1, working on block #2',
      'Open step 2 of round 2, in stage 2, working on block #1',
      'Open step 3 of round 1, in stage 3, working on block #4',
      'Open step 4 of round 1, in stage 4, working on block #3',
    ]);
  });

  test('lists every bank, and draws those inside the round shorter', async () => {
    const { view, scenes } = await watch(blocksJob('salsa20-h1-c2', 1));
    const banks = view.registers.filter(({ label }) => label.startsWith('bank'));
    expect(banks.map(({ label, value }) => `${label} ${value.index}`)).toEqual(['bank 1 0', 'bank 2 1']);
    const [inner, outer] = view.overview(scenes[0]).shapes.filter(({ kind }) => kind === 'bar');
    expect(inner.hint).toBe('The register bank after stage 1, inside a round: 512 bits');
    expect(inner.height).toBeLessThan(outer.height);
  });
});

test('a folded round counts its parts, and takes the next block as one leaves', async () => {
  const { labelsOf, sentenceAt } = await watch(blocksJob('salsa20-quarter', 2));
  expect(labelsOf('Stage 1')).toMatch(/^(#1 ){80}(#2 ){80}\.$/);
  expect(labelsOf('Round')).toMatch(/^1 1 1 1 2 2 2 2 3 .* 19 20 20 20 20 1 1 /);
  expect(labelsOf('Part')).toMatch(/^(1 2 3 4 ){40}\.$/);
  expect(sentenceAt(6)).toBe(
    '#1 comes round for row 3 of round 2, so the input waits. The one quarter round needs 4 cycles for a round: 1 block every 80 cycles.',
  );
  expect(sentenceAt(80)).toMatch(/^#2 enters for column 1 of round 1; #1 leaves after 80 cycles of work\./);
});

test.each(VARIANTS)('%s gives the same output under any gaps and stalls', async (design) => {
  const job = blocksJob(design, 12);
  const event = fc.record({
    kind: fc.constantFrom('gap', 'stall'),
    cycle: fc.nat(100),
    cycles: fc.integer({ min: 1, max: 12 }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(event, { maxLength: 8 }), async (events) => {
      expect((await run({ ...job, events })).output).toBe(expected(job));
    }),
    { numRuns: 10 },
  );
});
