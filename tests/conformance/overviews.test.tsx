import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { ON_START } from '../../web/engine/conditions';
import { sceneNow, seekFullFlow } from '../../web/jobs/full-flow';
import { OVERVIEW } from '../../web/model/drawing';
import { Diagram } from '../../web/ui/views/datapath/Diagram';
import { example, PAIRS } from '../support/cores';
import { faultsOf, itemsIn } from '../support/overviews';
import { openView } from '../support/views';

/** Enough blocks to fill any pipeline, and to take their numbers into three digits. */
const longJob = (point, { id }) =>
  example(
    point,
    id,
    /^(serpent|aes)/.test(point)
      ? { input: '5a'.repeat(16 * 200) }
      : id === 'salsa20' && point.startsWith(id)
        ? { length: undefined }
        : {},
  );

test.each(PAIRS)(
  'the overview of $name is legible from reset to long after the first output',
  async ({ point, algorithm }) => {
    const { view, simulation } = await openView(longJob(point.id, algorithm));
    simulation.advance(1e5, { until: ON_START });
    const start = simulation.status.cycle;
    const full = seekFullFlow(simulation, view);
    for (const cycle of [0, start, start + 1, start + 2, (start + full) >> 1, full, full + 1, full + 2, full + 150]) {
      simulation.seek(cycle);
      const scene = sceneNow(simulation);
      expect(view.overview(scene)).toMatchObject(OVERVIEW);
      expect([...faultsOf(view.overview(scene)), ...faultsOf(view.overview(scene, 700))]).toEqual([]);
    }
  },
);

test.each(PAIRS)('the overview of $name has every colour of the pipeline chart', async ({ point, algorithm }) => {
  const { view, simulation } = await openView(longJob(point.id, algorithm));
  seekFullFlow(simulation, view);
  for (let step = 0; step < 4; step++, simulation.advance(1)) {
    const scene = sceneNow(simulation);
    const charted = view.charts[0].rows.flatMap(({ cell }) => cell(scene.now)?.hue ?? []);
    expect(itemsIn(view.overview(scene)).map(({ hue }) => hue)).toEqual(expect.arrayContaining(charted));
  }
});

test.each([
  ['hipacc-3k', 'zuc'],
  ['salsa20-h4-u1', 'salsa20'],
  ['serpent-full', 'serpent'],
  ['triples-eno3', 'sosemanuk'],
  ['intacc-rc4', 'rc4'],
  ['intacc-hc128', 'hc128'],
  ['coarx-pe2', 'chacha'],
  ['aes-h1-c4', 'aes128'],
])('the picture of %s in full flow', async (design, id) => {
  const { view, simulation } = await openView(longJob(design, { id }));
  seekFullFlow(simulation, view);
  const scene = sceneNow(simulation);
  const [svg] = renderToStaticMarkup(<Diagram drawing={view.overview(scene)} frame={scene} label="Overview" />).match(
    /<svg.*<\/svg>/s,
  );
  await expect(`${svg.replace(/(?=<g[ >])/g, '\n')}\n`).toMatchFileSnapshot(`../fixtures/overviews/${design}.svg`);
});
