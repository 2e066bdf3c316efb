import fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import { beforeAll, describe, expect, test } from 'vitest';
import { readSource } from '../../wasm/build/toolchain';
import { Hierarchy } from '../../web/analysis/source/hierarchy';
import { parseVerilog } from '../../web/analysis/source/verilog';
import { Simulation } from '../../web/engine/simulation';
import { planRun } from '../../web/jobs/plan-run';
import { Diagram } from '../../web/ui/views/datapath/Diagram';
import { drawSchematic } from '../../web/workshop/schematic/draw';
import { insideOfBlock, onPath, selectedIn } from '../../web/workshop/schematic/lit';
import { packBits, unpackBits } from '../../web/workshop/schematic/packed-circuit';
import { excessOf } from '../../web/workshop/schematic/packing';
import { READABLE } from '../../web/workshop/schematic/schematic';
import { placeOfSelection, placesOnPath, selectionAt, signalsByLine } from '../../web/workshop/schematic/source-links';
import { buildOwn, ownJob, PREPARATION_MS, prepare } from '../support/own-rtl';
import { blankValues, expectSound, randomDesign, schematicOf, schematicsIn } from '../support/schematics';

beforeAll(prepare, PREPARATION_MS);

const buildFile = (path, algorithm, parameters = {}) =>
  buildOwn({ files: { [path.replace(/.*\//, '')]: readSource(path) }, algorithm, parameters });

function placeOf({ source }, text) {
  const [[file, whole]] = Object.entries(source.files);
  return { file, line: whole.slice(0, whole.indexOf(text)).split('\n').length };
}

/** A block goes by its name, or else by what it does. */
const nameOf = ({ symbols }, block) => symbols.find((symbol) => symbol.block === block).hint.split(/[:,]/)[0];
const symbolNamed = (schematic, name) => schematic.symbols.find(({ block }) => nameOf(schematic, block) === name);
const wiresOf = (schematic, links = schematic.links) =>
  links.map(({ from, to, taps }) => `${nameOf(schematic, from)} ${taps ? `(${taps}) ` : ''}> ${nameOf(schematic, to)}`);

test('bits come back from their runs', () => {
  const run = fc
    .tuple(fc.nat(9), fc.nat(1), fc.nat(5))
    .map(([first, step, length]) => Array.from({ length }, (_, i) => first + step * i));
  fc.assert(fc.property(fc.array(run), (runs) => void expect(unpackBits(packBits(runs.flat()))).toEqual(runs.flat())));
});

test.each([1, 32, 288])('Trivium unrolled %i times is drawn as one step, and reads in a small pane', async (Unroll) => {
  const { build } = await buildFile('examples/trivium.sv', undefined, { Unroll });
  const schematic = await schematicOf(build);
  expectSound(build, schematic);
  expect(excessOf(schematic, READABLE)).toBeLessThanOrEqual(1);
  expect(
    wiresOf(schematic)
      .filter((wire) => /> (a|t1|z)$/.test(wire))
      .sort(),
  ).toEqual(['a > t1', 'a > z', 'b > z', 'c > z', 's_q (66, 93) > a', 's_q (91, 92, 171) > t1']);
  expect(symbolNamed(schematic, 't1')).toMatchObject({
    title: 'AND, XOR',
    copies: Unroll,
    line: placeOf(build, 't1[i] ='),
  });
  expect(Boolean(symbolNamed(schematic, 't1').block.isChained)).toBe(Unroll > 66);
  // A new bit takes 66 steps to reach the tap of `a`, so only the widest has this path within one clock.
  const path = {
    from: { kind: 'register', signal: 's_q', bit: 285 },
    through: [
      { signal: 't3', bit: 0 },
      { signal: 'a', bit: 66 },
    ],
    to: { kind: 'port', signal: 'out_data_o', bit: 66 },
  };
  const { shapes } = drawSchematic(schematic, blankValues(build), { critical: onPath(schematic, path) });
  const bands = { 1: [], 32: ['× 32'], 288: ['× 288, chained: t3, then a, then z'] };
  expect(shapes.filter(({ kind }) => kind === 'band').map(({ label }) => label)).toEqual(bands[Unroll]);
  expect(symbolNamed(schematic, 's_q').controls.lines).toEqual(['↑ advance']);
  expect(JSON.stringify(drawSchematic(schematic, blankValues(build)))).not.toMatch(/clk_i|rst_ni|host_/);
});

describe('a block cipher with an array of rounds', () => {
  let [build, design, core, top] = [];
  const PATH = {
    from: { kind: 'register', signal: 'key_q', bit: 70 },
    through: [{ signal: 'gen_round[1].u_data.k_i', bit: 9 }],
    to: { kind: 'register', signal: 'block_q', bit: 9 },
  };
  beforeAll(async () => {
    ({ build, design, core } = await buildFile('tests/fixtures/schematics/speck.sv', 'speck128'));
    top = await schematicOf(build);
  });

  test('is drawn with its values and its critical path', async () => {
    const simulation = new Simulation(core, planRun(ownJob(design), core.table));
    simulation.advance(8);
    const before = simulation.snapshot();
    simulation.advance(1);
    const now = simulation.snapshot();
    const drawing = drawSchematic(top, now, { critical: onPath(top, PATH), caption: 'critical path' });
    const svg = renderToStaticMarkup(<Diagram drawing={drawing} frame={{ now, before }} label="Schematic" />);
    expect(svg).toContain(`…${now.hex('block_q').slice(-7)}`);
    await expect(`${svg.replace(/(?=<g[ >])/g, '\n')}\n`).toMatchFileSnapshot('../fixtures/schematics/speck.svg');
  });

  test('has one block for the rounds, and none for the array between them', () => {
    expect(symbolNamed(top, 'u_data').lines).toEqual(['speck_round', '× 2, chained']);
    expect(wiresOf(top)).toEqual(
      expect.arrayContaining(['block_q > u_data', 'u_data > a multiplexer', 'u_key > u_data']),
    );
    expect(symbolNamed(top, 'blocks')).toBeUndefined();
  });

  test('leads the critical path into the very copy that it passes', async () => {
    const lit = onPath(top, PATH);
    expect(
      wiresOf(
        top,
        top.links.filter((link) => lit.has(link)),
      ).sort(),
    ).toEqual(['a multiplexer > block_q', 'key_q > u_key', 'u_data > a multiplexer', 'u_key > u_data']);
    const focus = insideOfBlock(top, symbolNamed(top, 'u_data').block, lit);
    expect(focus).toBe('/gen_round[1].u_data');
    const round = await schematicOf(build, focus);
    const inside = onPath(round, PATH);
    expect(
      wiresOf(
        round,
        round.links.filter((link) => inside.has(link)),
      ).sort(),
    ).toEqual(['k_i > x_o', 'x_o > y_o', 'y_o > y_o']);
    expect(wiresOf(round)).toEqual(expect.arrayContaining(['x_i (>>> 8) > +', 'y_i (<<< 3) > y_o']));
    expect(onPath(await schematicOf(build, '/gen_round[0].u_data'), PATH).size).toBe(0);
    expect(placesOnPath(build, PATH)).toEqual(
      expect.arrayContaining([placeOf(build, 'assign x_o'), placeOf(build, 'block_q <= blocks')]),
    );
    expect(placesOnPath(build, PATH)).not.toContainEqual(placeOf(build, 'round_q <= round_q'));
  });

  test('goes from a line to its module and signal, and back', () => {
    const line = placeOf(build, 'assign y_o');
    expect(selectionAt(build, line)).toEqual({
      selection: { signal: 'gen_round[0].u_data.y_o' },
      selectedLine: line,
      focus: '/gen_round[0].u_data',
    });
    expect(selectionAt(build, line, '/gen_round[1].u_key').selection).toEqual({ signal: 'gen_round[1].u_key.y_o' });
    expect(selectionAt(build, placeOf(build, 'assign load'), '/gen_round[1].u_key').focus).toBeUndefined();
    expect(placeOfSelection(build, { selection: { signal: 'gen_round[1].u_key.y_o' } })).toEqual(line);
    const names = (text) =>
      signalsByLine(build, 'speck.sv')
        .get(placeOf(build, text).line)
        .map(({ name, role }) => `${role} ${name}`);
    expect(names('assign in_ready_o')).toEqual(['assigns in_ready_o']);
    expect(names('logic load, busy')).toEqual(['declares busy', 'declares load']);
    expect(names('.x_o(keys')).toEqual(['connects x_o', 'connects y_o']);
  });

  test('links a block with no named signal to its line', () => {
    const { line, block } = symbolNamed(top, '+ 2');
    expect(line).toEqual(placeOf(build, 'round_q <= round_q'));
    expect(selectedIn(top, { selectedLine: line })).toContain(block);
  });

  test.each([
    ['/gen_round[0].u_data.u_gone', '/gen_round[0].u_data'],
    ['/u_gone/fold', undefined],
    ['round 3', undefined],
  ])('shows the nearest place to %s', async (focus, shown) => {
    expect((await schematicOf(build, focus)).crumbs.at(-1).focus).toBe(shown);
  });
});

test('Verilog-2001 keeps its functions, tables and memories, in the schematic and the listing', async () => {
  const { build, core } = await buildFile('tests/fixtures/schematics/scrambler.v');
  const top = await schematicOf(build);
  expectSound(build, top);
  expect(symbolNamed(top, 'mixed')).toMatchObject({ title: 'sbox', copies: 2 });
  expect(symbolNamed(top, 'mask').title).toBe('table');
  expect(symbolNamed(top, 'history').lines).toEqual(['memory', '16 × 8 bits']);
  // Its enable and its reset are part of the register.
  expect(top.symbols.filter(({ form }) => form === 'mux')).toEqual([]);
  expect(wiresOf(await schematicOf(build, '/second'))).toContain('state (10, 12, 13, 15) > feedback');

  expect(unfoundIn(build, core)).toEqual([]);
});

/** The signals that the Source tab would not find on the line that declares them. */
function unfoundIn({ source, top, circuit }, { table }) {
  const files = Object.entries(source.files).map(([path, text]) => parseVerilog(path, text));
  const hierarchy = new Hierarchy(table, files, top);
  const leafOf = (name) => name.split('.').at(-1);
  return circuit.nets.flatMap(({ name }) => {
    const home = hierarchy.homeOf(name);
    const line = home?.instance.file.lines[table.get(name).source.split(':')[1] - 1] ?? [];
    const isFound = line.some((token) => hierarchy.resolve(home, token)?.slice.signal === name);
    return isFound || leafOf(name) === 'clk_i' ? [] : [name];
  });
}

test('any design is drawn soundly, at every depth', async () => {
  const drawsSoundly = async (seed) => {
    const { build, core } = await buildOwn(randomDesign(seed));
    for await (const schematic of schematicsIn(build, 6)) expectSound(build, schematic);
    // Blocks with no label may each have a `t`, and the listing takes the first.
    expect(unfoundIn(build, core).filter((name) => !/genblk\d+\.t$/.test(name))).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(fc.noBias(fc.noShrink(fc.nat())), drawsSoundly), { numRuns: 4 });
});

test('a module of hundreds of signals is folded, and its folds open down to any of them', async () => {
  const wires = Array.from({ length: 200 }, (_, i) => `wire [7:0] w${i + 1} = w${i} + w${(7 * i) % (i + 1)};`);
  const text = readSource('examples/blank.sv').replace(
    /assign out_data_o.*/,
    `wire [7:0] w0 = state_q;\n${wires.join('\n')}\nassign out_data_o = w200;`,
  );
  const { build } = await buildOwn({ files: { 'long.sv': text } });
  let schematic = await schematicOf(build);
  expect(symbolNamed(schematic, 'w123')).toBeUndefined();
  for (let depth = 0; depth < 5 && symbolNamed(schematic, 'w123')?.block.kind !== 'logic'; depth++) {
    expectSound(build, schematic);
    const [fold] = selectedIn(schematic, { selection: { signal: 'w123' } });
    schematic = await schematicOf(build, schematic.insides.get(fold));
  }
  expect(symbolNamed(schematic, 'w123').line).toEqual(placeOf(build, 'w123 ='));
});
