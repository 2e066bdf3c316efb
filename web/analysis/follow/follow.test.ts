import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { example, run } from '../../../tests/support/cores';
import { openView, sceneOf } from '../../../tests/support/views';
import { overlaps, toSlice } from '../../engine/signals';
import { seekBusyCycle } from '../../jobs/busy-cycle';
import { friendlyName } from '../signals/names';
import { followValue } from './follow';
import { isOfBlock, markChart, markDrawing, withBlock } from './marks';
import { stayAt } from './trail';

async function busy(design, algorithm, later = 0, fields = {}) {
  const input = example(design, algorithm, fields);
  const { simulation, job, core, view } = await openView(input);
  const cycle = seekBusyCycle(simulation, job.algorithm) + later;
  simulation.seek(cycle);
  return {
    ...{ input, simulation, view, cycle, table: core.table },
    follow: (ref, at = cycle) => followValue(core, job, toSlice(ref), at),
    names: (slices) => slices.map((slice) => friendlyName({ table: core.table, view }, slice)),
    register: (name) => view.registers.find(({ label }) => label === name).value,
  };
}

const partsOf = (drawing) => drawing.shapes.flatMap((shape) => (shape.kind === 'grid' ? shape.cells : [shape]));

describe('a cell of ZUC’s LFSR', () => {
  test('comes in at s15, moves down a cell in each cycle, and is gone after s0', async () => {
    const { follow, names, register, cycle } = await busy('hipacc-3k', 'zuc', 20);
    const trail = follow(register('s10'));
    expect(trail.origin).toMatchObject({ kind: 'computed', cycle: cycle - 6 });
    expect(trail.stays.map(({ from, holders }) => [from, ...names(holders)])).toEqual(
      Array.from({ length: 16 }, (_, moves) => [cycle - 5 + moves, `s${15 - moves}`]),
    );
    expect(trail.goesOn).toBe(false);
  });

  test('first shows in the output that a flip of it first spoils', async () => {
    const { follow, register, cycle, input } = await busy('hipacc-3k', 'zuc', 3, { length: 200 });
    const { signal, index } = register('s10');
    const flips = Array.from({ length: 31 }, (_, bit) => ({ signal, index, bit, cycle }));
    const [clean, flipped] = [(await run(input)).output, (await run({ ...input, flips })).output];
    const firstWrongWord = [...clean].findIndex((digit, i) => digit !== flipped[i]) >> 3;
    expect(follow(register('s10')).effect.byte >> 2).toBe(firstWrongWord);
  });
});

test('equal words are not taken for a move', async () => {
  const { follow, simulation } = await busy('salsa20-h4-u1', 'salsa20', 0, { key: '00'.repeat(32) });
  const word = { signal: 'key_q', lsb: 64, width: 32 };
  expect(simulation.values.read(word)).toBe(0n);
  expect(follow(word).stays.flatMap(({ holders }) => holders.filter(({ signal }) => signal === 'key_q'))).toSatisfy(
    (holders) => holders.length > 0 && holders.every(({ lsb }) => lsb === 64),
  );
});

test('a wire in a round is made from its quarter’s three words, and belongs to the block in that round', async () => {
  const { follow, view, table, simulation, cycle } = await busy('salsa20-h4-u1', 'salsa20', 5);
  const trail = follow('gen_round[0].u_round.gen_column[0].u_quarter.sum2');
  const data = trail.origin.sources.filter(({ signal }) => signal.endsWith('state_q'));
  expect(data.map(({ lsb }) => lsb / 32)).toEqual([0, 4, 12]);

  const followed = withBlock(trail, view, table);
  expect(followed.block).toEqual(followed.reaches);
  const drawing = markDrawing(view.draw(sceneOf(simulation)), followed, cycle);
  const coloured = partsOf(drawing).flatMap(({ item }) => (item && item.hue !== null ? item.label : []));
  expect(new Set(coloured)).toEqual(new Set([followed.block.label]));
  const cells = markChart(view.charts[0], followed.block).rows.map(({ cell }) => cell(simulation.values));
  expect(cells.filter((cell) => cell?.mark === 'lit').map(({ label }) => label)).toEqual([followed.block.label]);
});

test.each(['salsa20-i20', 'salsa20-h1-c4', 'salsa20-quarter'])(
  'on %s a wire reaches the output with its block, though a change to the lap counter would delay that',
  async (design) => {
    const { follow, input } = await busy(design, 'salsa20');
    const { hostCycles, firstOutputCycle } = await run(input);
    const { effect } = follow('gen_round[0].u_round.gen_column[0].u_quarter.sum1', hostCycles + 8);
    expect(effect.cycle).toBe(hostCycles + firstOutputCycle - 1);
  },
);

test('an instruction comes from the host, through the program’s RAM', async () => {
  const { follow, names, cycle } = await busy('triples-e3', 'serpent');
  const trail = follow('u_fetch.u_program.rdata_q');
  expect(trail.origin.kind).toBe('host');
  expect(names(stayAt(trail, cycle - 1).holders)).toEqual([expect.stringMatching(/^Program\[/)]);
  expect(trail.goesOn).toBe(true);
});

test.each([
  ['hipacc-3k', 'snow3g'],
  ['serpent-h8-u2', 'serpent'],
  ['triples-eno3-u', 'sosemanuk'],
  ['intacc', 'rc4'],
  ['coarx-pe2', 'chacha'],
])('on %s, whatever is drawn reads the same at every place of its trail', async (design, algorithm) => {
  const { follow, view, simulation, cycle, table } = await busy(design, algorithm, 2);
  const values = partsOf(view.draw(sceneOf(simulation))).flatMap(({ value }) => value ?? []);
  const holds = (ref) => {
    const trail = follow(ref);
    const { holders, carriers } = stayAt(trail, cycle);
    expect([...holders, ...carriers].some((place) => overlaps(place, ref))).toBe(true);
    for (const { to, ...stay } of trail.stays) {
      simulation.seek(to);
      for (const place of [...stay.holders, ...stay.carriers]) expect(simulation.values.hex(place)).toBe(trail.hex);
    }
  };
  const followable = values.filter((ref) => !/tag|meter|spoiled/.test(table.nameOf(ref)));
  fc.assert(fc.property(fc.constantFrom(...followable), holds), { numRuns: 4, endOnFailure: true });
});

test('what cannot be followed is refused with its reason', async () => {
  const { follow, table } = await busy('serpent-h8-u2', 'serpent');
  const label = table.signals.find(({ name }) => name.endsWith('tag_q')).name;
  expect(() => follow(label)).toThrow('only labels what the bench shows');
  expect(() => follow('lfsr_q')).toThrow('this design point has no lfsr_q');
  expect(() => follow('out_data_o', 0)).toThrow('nothing has happened by cycle 0');
  expect(() => follow('out_data_o', 1e6)).toThrow('this job ends before cycle 1000000');
});

test('a block is known by its whole label', () => {
  const block = { label: '#1', hue: 0 };
  expect(['#1', '#1 w9', '#17'].map((label) => isOfBlock({ label, hue: 0 }, block))).toEqual([true, true, false]);
});
