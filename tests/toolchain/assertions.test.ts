import { expect, test } from 'vitest';
import { eachDesign, selectDesigns } from '../../wasm/build/each-design';
import { buildWithAssertions, runTrial, trialsOf } from '../support/checked-runs';
import { DESIGNS } from '../support/cores';

const POINTS = [
  ...['serpent-h2-u1', 'serpent-h8-u4', 'serpent-h32-u8', 'serpent-full', 'serpent-comb-dec'],
  ...['triples-e3-basic', 'triples-n2', 'triples-eno3-uu', 'triples-eno2-u-fault'],
  ...['intacc', 'intacc-rc4', 'intacc-hc128'],
  ...['hipacc-10k', 'hipacc-fault', 'hipacc-zuc-x2', 'hipacc-snow3g-macro', 'hipacc-snow3g-plain', 'hipacc-zuc-p'],
];

// CHECK_POINTS=a,b runs the points with those ids or prefixes instead, and CHECK_POINTS=all every one.
const chosen = process.env.CHECK_POINTS;
const designs = chosen === 'all' ? DESIGNS : selectDesigns(chosen?.split(',') ?? POINTS);

await eachDesign(designs, buildWithAssertions);

test.each(designs.map((design) => [design.point.id, design]))(
  '%s keeps its assertions and matches the shipped core, from random state',
  async (_id, design) => {
    const [shipped, checked] = [await design.loadCore(), await buildWithAssertions(design)];
    for (const trial of await trialsOf(design)) {
      const { problems, context } = runTrial(shipped, checked, trial);
      expect(problems, context).toEqual([]);
    }
  },
);
