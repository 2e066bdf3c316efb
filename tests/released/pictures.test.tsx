import { readFileSync } from 'node:fs';
import { renderToStaticMarkup } from 'react-dom/server';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { CATALOGUE } from '../../wasm/build/designs';
import { runCampaign } from '../../web/analysis/campaign/campaign';
import { OPENINGS } from '../../web/builtin/catalogue';
import { ON_OUTPUT } from '../../web/engine/conditions';
import { loadFigures } from '../../web/figures/entries';
import { spaceChoicesSchema } from '../../web/figures/space/choices';
import { curvesOf } from '../../web/figures/space/curves';
import { gridsInView } from '../../web/figures/space/grids';
import { spaceOf } from '../../web/figures/space/space';
import { sweepsOf } from '../../web/figures/sweeps';
import { chartSignalsOf, toFrame } from '../../web/jobs/session/frame';
import { Session } from '../../web/jobs/session/session';
import { benchAddress } from '../../web/ui/state/common/router';
import { CampaignMap } from '../../web/ui/views/bits/CampaignMap';
import { SizedChart } from '../../web/ui/views/chart/ChartView';
import { Diagram } from '../../web/ui/views/datapath/Diagram';
import { HeatMaps } from '../../web/ui/views/plot/HeatMaps';
import { LengthChart } from '../../web/ui/views/plot/LengthChart';
import { Scatter } from '../../web/ui/views/plot/Scatter';
import { SweepChart } from '../../web/ui/views/plot/SweepChart';
import { example, simulate } from '../support/cores';
import { asPictured } from './moved-figures';

const snapshot = (name) => `../fixtures/release-1/pictures/${name}`;

/** Release 1's tooltips gave a RAM's address in decimal, where the Memory tab has hex. */
function withDecimalAddresses(svg) {
  expect(svg).not.toMatch(/mem_q\[\d{2,}\]/);
  return svg.replace(/(?<=mem_q\[)0x[\da-f]+/g, (address) => Number(address));
}

/** An element a line, so that a change reads as a diff. */
async function expectPicture(name, element) {
  const svg = withDecimalAddresses(renderToStaticMarkup(element).match(/<svg.*<\/svg>/s)[0]);
  await expect(`${svg.replace(/(?=<(g|svg)[ >])/g, '\n').trim()}\n`).toMatchFileSnapshot(snapshot(`${name}.svg`));
}

/** The cycle of the first output, when every pipeline is full. */
async function atFirstOutput(design, algorithm, fields) {
  const { job, core, simulation } = await simulate(example(design, algorithm, fields));
  const view = (await job.family.loadView())(job);
  simulation.advance(1e5, { until: ON_OUTPUT });
  const session = new Session(core, job, chartSignalsOf(view));
  const frame = toFrame(session.frame(simulation.status.cycle, 0), core.table);
  return { job, core, view, frame, startCycle: session.startCycle };
}

test.each([
  ['hipacc-3k', 'zuc'],
  ['salsa20-p10', 'salsa20'],
  ['serpent-full', 'serpent'],
  ['triples-eno3', 'sosemanuk'],
  ['intacc', 'hc128'],
  ['coarx-pe2', 'chacha'],
])('the drawing of %s', async (design, algorithm) => {
  const { view, frame } = await atFirstOutput(design, algorithm);
  await expectPicture(design, <Diagram drawing={view.draw(frame)} frame={frame} label="Datapath" />);
});

test.each([
  ['pipeline-chart', 'hipacc-3k', 'zuc'],
  ['dense-chart', 'serpent-pipe', 'serpent'],
  ['race-chart', 'salsa20-p10', 'salsa20', { start: 2, length: 12, labelLetters: 9 }],
])('the %s', async (name, design, algorithm, window) => {
  const { view, frame, startCycle } = await atFirstOutput(design, algorithm);
  await expectPicture(
    name,
    <SizedChart width={600} height={160} chart={view.charts[0]} history={frame.history} {...{ startCycle, window }} />,
  );
});

test('the map of a fault campaign', async () => {
  const { job, core, view } = await atFirstOutput('hipacc-fault', 'zuc');
  const { trials } = runCampaign(core, job, { maxFlips: 24 });
  const map = renderToStaticMarkup(<CampaignMap run={{ table: core.table, view }} trials={trials} />);
  await expect(`${map.replaceAll('<tr', '\n<tr')}\n`).toMatchFileSnapshot(snapshot('campaign-map.html'));
});

test('the explorer’s plots', async () => {
  // Later points add cells to the grids, so these are the plots of the points that release 1 had.
  const commands = JSON.parse(readFileSync('tests/fixtures/release-1/command-line.json', 'utf8'));
  const released = JSON.parse(commands.find(({ command }) => command.startsWith('list')).stdout).map(({ id }) => id);
  const pairs = await loadFigures(CATALOGUE.pairs.filter(({ point }) => released.includes(point.id)));
  const space = spaceOf(v.parse(spaceChoicesSchema, OPENINGS.explorer), pairs.map(asPictured));
  // Made-up text widths keep the labels' places apart from any font.
  const canvas = { width: 640, height: 360, fontSize: 11.5, textWidth: (text, bold) => (bold ? 6.6 : 6) * text.length };
  const addressOf = ({ point, algorithm }) => benchAddress(point.id, algorithm.id);
  await expectPicture('scatter', <Scatter {...{ space, canvas, addressOf }} />);
  await expectPicture('message-length', <LengthChart {...{ space, canvas }} curves={curvesOf(space)} />);
  await expectPicture('area-against-clock', <SweepChart canvas={canvas} sweeps={sweepsOf(space.pairs)} />);
  await expectPicture('grids', <HeatMaps {...{ space, canvas }} {...gridsInView(space)} metric="efficiency" />);
});
