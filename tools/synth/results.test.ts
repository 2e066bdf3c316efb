// The committed figures, checked without any tool.

import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DESIGNS, designOf, loadCore } from '../../tests/support/cores';
import { readSource } from '../../wasm/build/toolchain';
import { FAMILIES } from '../../web/builtin/families';
import { reportsOf } from '../../web/figures/reports';
import { summariseSynthesis } from '../../web/figures/synthesis';
import { DEFAULT_RAM, flowOf, ourTechnology } from '../../web/workshop/synthesis/flow';
import { keyRegistersOf } from '../../web/workshop/synthesis/subject';
import { FIGURES_PAGE } from '../figures/figures-page';
import { fpgaFamiliesOf, fpgaStamp } from './fpga';
import { energyStamp } from './point-energy';
import { committedFile, readResult } from './stored';
import { synthesisStamp } from './synthesise-point';

const resultOf = (id) => readResult(committedFile(id));
const FLOW = flowOf();
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

test('every design point has a result, and nothing else has', () => {
  expect(readdirSync(dirname(committedFile('any'))).sort()).toEqual(
    DESIGNS.map(({ point }) => `${point.id}.json`).sort(),
  );
});

test('all results come from the flow that the Workshop uses', () => {
  for (const { point } of DESIGNS) expect(resultOf(point.id).flow, point.id).toEqual(FLOW.description);
});

test('a stamp changes with the parameters, the held key, the library and the order of mapping', async () => {
  const design = designOf('serpent-pipe');
  const { family, point } = design;
  const technology = ourTechnology();
  const stamps = await Promise.all([
    synthesisStamp(design, FLOW),
    synthesisStamp({ ...design, point: { ...point, parameters: { ...point.parameters, StageRounds: 2 } } }, FLOW),
    synthesisStamp({ ...design, family: { ...family, rtl: { ...family.rtl, keyRegisters: undefined } } }, FLOW),
    synthesisStamp(design, flowOf({ ...technology, liberty: technology.liberty.replace('area : 16', 'area : 17') })),
    synthesisStamp(design, flowOf(technology, DEFAULT_RAM, 1)),
  ]);
  expect(new Set(stamps).size).toBe(stamps.length);
});

describe.each(DESIGNS.map((design) => ({ id: design.point.id, design })))('$id', ({ id, design }) => {
  test('is synthesised from the RTL as it stands', async () => {
    const result = resultOf(id);
    expect(result?.stamp, 'stale figures: run npm run synth').toBe(await synthesisStamp(design, FLOW));
    expect(result.fpgaStamp, 'stale LUT counts: run npm run synth').toBe(fpgaStamp(design));
  });

  test('has the energy of each of its algorithms and modes, from that synthesis', () => {
    const { stamp, energyStamp: stored, energy } = resultOf(id);
    expect(stored, 'stale energy: run npm run energy').toBe(energyStamp(design, stamp));
    const modesIn = ({ modes = {} }) => Object.keys(modes);
    expect(Object.entries(energy).map(([algorithm, each]) => [algorithm, modesIn(each)])).toEqual(
      design.measurements.map((each) => [each.algorithm, modesIn(each)]),
    );
  });

  test('agrees with its signal table', async () => {
    const { table } = await loadCore(id);
    const { criticalPath, flipFlops, ramBits, keySettlingNs, fpga = [] } = resultOf(id);
    for (const { signal, index } of [criticalPath.from, ...criticalPath.through, criticalPath.to])
      table.get(signal, index);

    const bitsOf = (kind) => sum(table.signals.filter((s) => s.kind === kind).map((s) => s.width * s.depth));
    expect(ramBits).toBe(bitsOf('memory'));
    // Fewer where a register is for display only, constant, or a RAM's own.
    expect(flipFlops).toBeLessThanOrEqual(bitsOf('register'));
    expect(keySettlingNs !== undefined).toBe(keyRegistersOf(design).length > 0);
    expect(fpga.map(({ family }) => family)).toEqual(fpgaFamiliesOf(design));
  });
});

describe.each(FAMILIES.filter(({ axes }) => axes))('the h × u grid of $name', ({ id: family, points }) => {
  // The first point at a position is the grid's; later ones are its variants.
  const grid = points
    .filter(
      (point) =>
        point ===
        points.find(({ position }) => `${position?.h} ${position?.u}` === `${point.position?.h} ${point.position?.u}`),
    )
    .map(({ id, position }) => ({ id, ...position }));

  const expectGrowth = (along, fixed, figure) => {
    const pairs = grid.flatMap((a) =>
      grid.filter((b) => a[fixed] === b[fixed] && a[along] < b[along]).map((b) => [a, b]),
    );
    // Ten rounds split in only nine ways.
    if (family === 'aes') expect(pairs.length).toBe(8);
    else expect(pairs.length).toBeGreaterThan(10);
    for (const [a, b] of pairs) {
      expect(figure(resultOf(b.id)), `${a.id} to ${b.id}`).toBeGreaterThan(figure(resultOf(a.id)));
    }
  };

  test('has a period that grows with u', () => expectGrowth('u', 'h', ({ periodNs }) => periodNs));
  test('has an area that grows with h', () => expectGrowth('h', 'u', (result) => summariseSynthesis(result).areaKge));
});

test('each cut inside a round of Salsa20 raises the clock, and folding it saves area', () => {
  const [whole, two, four, folded] = ['i20', 'h1-c2', 'h1-c4', 'quarter'].map((name) =>
    summariseSynthesis(resultOf(`salsa20-${name}`)),
  );
  expect(two.clockMhz).toBeGreaterThan(1.3 * whole.clockMhz);
  expect(four.clockMhz).toBeGreaterThan(1.3 * two.clockMhz);
  expect(folded.areaKge).toBeLessThan(0.8 * whole.areaKge);
});

describe('AES', () => {
  const figuresOf = (...names) => names.map((name) => summariseSynthesis(resultOf(`aes-${name}`)));

  test.each([1, 10])('at h = %i gains clock from each further cut inside its rounds', (h) => {
    const [whole, two, four] = figuresOf(`h${h}-u1`, `h${h}-c2`, `h${h}-c4`);
    expect(two.clockMhz).toBeGreaterThan(1.5 * whole.clockMhz);
    expect(four.clockMhz).toBeGreaterThan(1.4 * two.clockMhz);
  });

  test('is smaller for each folding', () => {
    const [whole, columns, bytes] = figuresOf('h1-u1', 'w32', 'w8');
    expect(columns.areaKge).toBeLessThan(0.7 * whole.areaKge);
    expect(bytes.areaKge).toBeLessThan(0.85 * columns.areaKge);
  });

  test('has its present clocks and areas on its page', () => {
    const rows = [
      ...readSource('docs/cores/aes.md').matchAll(/^\| `aes-([\w-]+)` (?:\|[^|]+){3}\| (\d+) \| ([\d.]+) /gm),
    ];
    expect(rows).toHaveLength(designOf('aes-w8').family.points.length);
    for (const [, name, clock, area] of rows) {
      const [{ clockMhz, areaKge }] = figuresOf(name);
      expect([clock, area], name).toEqual([clockMhz.toFixed(0), areaKge.toFixed(1)]);
    }
  });
});

// Wide LUTs once made them two to three times the papers'.
test.each(DESIGNS.filter((design) => fpgaFamiliesOf(design).length > 0))(
  '$point.id takes at most a quarter more LUTs than in its paper',
  (design) => {
    for (const { family, luts } of resultOf(design.point.id).fpga) {
      const { report } = reportsOf(design).find(({ report }) => report.technology.name === family);
      expect(luts / report.luts.value, family).toBeLessThan(1.25);
    }
  },
);

test('a held key settles far more slowly than the pipeline that it feeds runs', () => {
  const { periodNs, keySettlingNs } = resultOf('serpent-pipe');
  expect(keySettlingNs).toBeGreaterThan(5 * periodNs);
});

test.each([
  ['hipacc-3k', 'hipacc-fault', 5 * 32],
  ['triples-eno2-u', 'triples-eno2-u-fault', 3 * 32],
])('synthesis keeps the shadow register that %s lacks', (plain, guarded, shadowBits) => {
  expect(resultOf(guarded).flipFlops - resultOf(plain).flipFlops).toBeGreaterThanOrEqual(shadowBits);
});

test('a third stage adds area to TripleS, except in the step whose note says otherwise', () => {
  const areaOf = (name) => summariseSynthesis(resultOf(`triples-${name}`)).areaKge;
  const shrinking = ['e2', 'eno2', 'eo2-u', 'eno2-u'].filter((name) => areaOf(name.replace('2', '3')) < areaOf(name));
  expect(shrinking).toEqual(['eno2']);
});

test("the manual explains each step that goes against the paper's, and no other", () => {
  const stepsIn = (page, rowPattern) => [...readSource(page).matchAll(rowPattern)].map(([, step]) => step).sort();
  // The generated page sets such a change in bold.
  const opposed = stepsIn(FIGURES_PAGE, /^\| (`[\w-]+` → `[\w-]+`) .*\*\*/gm);
  expect(stepsIn('docs/synthesis.md', /^\| (`[\w-]+` → `[\w-]+`) /gm)).toEqual(opposed);
});
