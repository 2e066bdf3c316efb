import { expect, test } from 'vitest';
import { eachDesign, selectDesigns } from '../../wasm/build/each-design';
import { readSource } from '../../wasm/build/toolchain';
import { describeSite, markSites } from '../../wasm/native/sites';
import { verilogFiles } from '../../web/model/design';
import { DESIGNS } from '../support/cores';
import { buildWithAssertions, runTrial, trialsOf } from '../support/trials';

// The cheapest that between them build every generate block and reach every assertion, as the last test holds.
const POINTS = [
  ...['hipacc-10k', 'hipacc-fault', 'hipacc-snow3g-x2', 'hipacc-zuc-x2'],
  ...['hipacc-snow3g-plain', 'hipacc-zuc-plain', 'hipacc-zuc-p1', 'hipacc-zuc-p2'],
  ...['aes-h2-u2', 'aes-h10-u10', 'aes-h1-c4', 'aes-w32', 'aes-w8'],
  ...['salsa20-h4-u2', 'salsa20-comb', 'salsa20-h1-c4', 'salsa20-quarter'],
  ...['serpent-h2-u1', 'serpent-h32-u8', 'serpent-full', 'serpent-comb-dec'],
  ...['triples-e3-basic', 'triples-n2', 'triples-eno3-uu', 'triples-eno2-u-fault'],
  ...['intacc', 'intacc-rc4', 'intacc-hc128'],
  ...['coarx-pe1', 'coarx-pe2', 'coarx-pe3'],
];

// CHECK_POINTS=a,b runs the points with those ids or prefixes instead, and CHECK_POINTS=all every one.
const chosen = process.env.CHECK_POINTS;
const designs = chosen === 'all' ? DESIGNS : selectDesigns(chosen?.split(',') ?? POINTS);

await eachDesign(designs, buildWithAssertions);

const outcomes = new Map();

/** Runs a point's trials once, for whichever test asks first. */
async function outcomesOf(design) {
  if (!outcomes.has(design)) {
    const [shipped, checked] = [await design.loadCore(), await buildWithAssertions(design)];
    outcomes.set(
      design,
      (await trialsOf(design)).map((trial) => runTrial(shipped, checked, trial)),
    );
  }
  return outcomes.get(design);
}

test.each(designs.map((design) => [design.point.id, design]))(
  '%s keeps its assertions and matches the shipped core, from random state',
  async (_id, design) => {
    const runs = await outcomesOf(design);
    for (const { problems, context } of runs) expect(problems, context).toEqual([]);
    const files = runs[0].reached.map(({ path }) => path);
    expect(files, 'its top module must instance socket_checks').toContain('rtl/common/socket_checks.sv');
  },
);

if (!chosen || chosen === 'all') {
  test('those runs build every generate block, and give every assertion something to check', async () => {
    const paths = new Set(DESIGNS.flatMap(verilogFiles));
    const sites = [...paths].flatMap((path) => markSites(path, readSource(path)).sites);
    const unreached = new Set(sites.map(describeSite));
    expect(unreached.size).toBeGreaterThan(0);
    for (const design of designs) {
      for (const { reached } of await outcomesOf(design))
        for (const site of reached) unreached.delete(describeSite(site));
    }
    expect([...unreached], 'add a point to POINTS, or a job to trialsOf, that reaches these').toEqual([]);
  });
}
