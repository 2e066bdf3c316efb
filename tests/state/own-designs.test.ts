// The user's designs on the bench, in the race and in the explorer; and how they travel and last.

import { readFileSync } from 'node:fs';
import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { DEFAULT_BASIS } from '../../web/figures/basis';
import { evaluate } from '../../web/figures/evaluate';
import { captionOf } from '../../web/figures/space/captions';
import { figuresCsv } from '../../web/figures/space/csv';
import { bestWithinBudget } from '../../web/figures/space/question';
import { spaceOf } from '../../web/figures/space/space';
import { findDesign, requireDesign } from '../../web/model/catalogue';
import { packLink, unpackLink } from '../../web/ui/platform/saved-view';
import { createBench } from '../../web/ui/state/bench/bench';
import { MAX_RECENT } from '../../web/ui/state/own/known-designs';
import { openOnBench, raceAgainstRival, showInExplorer } from '../../web/ui/state/own/show';
import { placesOf } from '../../web/ui/state/race/places';
import { arraysOf, marksOf } from '../../web/ui/views/memory/marks';
import { sourceOfDesign } from '../../web/workshop/source/source-of';
import { CATALOGUE } from '../support/cores';
import { benchAtRest, closeTabs, fakeBrowser, openTab, until } from '../support/fake-browser';
import { PREPARATION_MS, prepare } from '../support/own-rtl';

const TEXT = readFileSync('examples/trivium.sv', 'utf8');
const trivium = (Unroll, text = TEXT) => ({
  files: { 'trivium.sv': text },
  parameters: { Unroll },
  algorithm: 'trivium',
});
const [NARROW, WIDE] = [trivium(32), trivium(64)];
const WRONG = trivium(64, TEXT.replace('[171]', '[170]'));
const FIRST_WORD = 'a7267f714a95cdf4';
const { signal } = new AbortController();

/** What the compiler has made so far, so that the tests build each source once. */
const made = new Map();
const browsers = [];

function newBrowser(builds = made) {
  browsers.push({ ...fakeBrowser(), builds: new Map(builds) });
  return browsers.at(-1);
}

beforeAll(prepare, PREPARATION_MS);

afterEach(() => {
  closeTabs();
  for (const [key, value] of browsers.splice(0).flatMap(({ builds }) => [...builds]))
    if (!/^(synthesis|energy)/.test(key)) made.set(key, value);
});

async function tabWith(...sources) {
  const tab = await openTab('#/explore', { browser: newBrowser() });
  const own = await tab.loadOwnDesigns();
  const ids = [];
  for (const source of sources) ids.push((await own.build(source, signal)).id);
  return { tab, own, ids, id: ids[0] };
}

/** Synthesis and energy have tests of their own. Here the cache answers for them, with shipped points' results. */
async function giveFigures({ tab, own }, id) {
  const { build } = await own.load(id);
  const result = await requireDesign(CATALOGUE, 'salsa20-i20').loadSynthesis();
  tab.browser.builds.set(`synthesis ${build.manifest.stamp}`, { ...result, design: id });
  const { energy } = await requireDesign(CATALOGUE, 'intacc-rc4').loadSynthesis();
  tab.browser.builds.set(`energy ${build.manifest.stamp} trivium`, energy.rc4);
  await own.completeFigures([id]);
}

async function firstWord(tab) {
  await benchAtRest(tab);
  await tab.bench.nextOutput();
  return (await benchAtRest(tab)).frame.now.hex({ signal: 'out_data_o' });
}

const hashOf = (link) => new URL(link).hash;
const viewOf = async (tab) => unpackLink((await tab.navigation.linkToView()).split('view=')[1]);
const stageOf = async (tab) => (await tab.platform.loadCompiler()).status.getState().stage;
const saved = (tab) => tab.records.refresh();
const offeredIn = ({ catalogue }) => catalogue.designs.flatMap(({ source, point }) => (source ? point.plainName : []));
const fixture = (name) => readFileSync(`tests/fixtures/own-designs/${name}`, 'utf8');

describe('on the bench', () => {
  test('a built design opens as a visit and steps, and a task worker runs it too', async () => {
    const { tab, id } = await tabWith(WIDE);
    await openOnBench(tab, id);
    expect(await firstWord(tab)).toBe(FIRST_WORD);
    const { run, visit } = tab.bench.getState();
    expect([visit.origin.kind, tab.url.hash]).toEqual(['workshop', `#/bench/${id}/trivium`]);
    await tab.bench.tasks.vcd.start({ run, from: 0, to: 8 });
    expect(await tab.saved[0].contents.text()).toContain('out_data_o');
  });

  test('an array is shown as a memory, with the word that has just been written', async () => {
    const log = `logic [63:0] log [8]; logic [2:0] at;
      always_ff @(posedge clk_i) begin log[at] <= key_i[63:0] + 64'(at) + 1; at <= rst_ni ? at + 1 : 0; end`;
    const ports = 'input logic clk_i, rst_ni, start_i, input logic [79:0] key_i, iv_i, output logic out_valid_o';
    const text = `module logger (${ports}, output logic [63:0] out_data_o); ${log}
      assign out_valid_o = at == 7; assign out_data_o = log[at - 3'd1]; endmodule`;
    const { tab, id } = await tabWith({ ...WIDE, parameters: {}, files: { 'logger.sv': text } });
    await openOnBench(tab, id, { cycle: 6 });
    const { run, frame } = await benchAtRest(tab);
    const memories = arraysOf(run);
    expect(memories.map(({ signal }) => signal)).toEqual(['log']);
    expect([...marksOf(memories[0], frame).changed]).toEqual([frame.before.number('at')]);
  });

  test('a second bench changes no draft, and leaves the first one to be remembered', async () => {
    const { tab, id } = await tabWith(WIDE);
    const before = tab.job();
    const second = createBench(tab, { design: id, algorithm: 'trivium' }, tab.bench);
    await second.edit({ key: '11'.repeat(10) });
    await until(second, ({ run }) => run);
    expect(tab.bench.drafts.capture().jobs).toEqual({});
    const reloaded = await tab.reload();
    expect(reloaded.job()).toEqual(before);
    expect(findDesign(reloaded.catalogue, id)).toBeUndefined();
  });

  test('an edited processor takes its family’s program, and races the point that it came from', async () => {
    const original = requireDesign(CATALOGUE, 'triples-e2');
    const { tab, id } = await tabWith(await sourceOfDesign(original));
    const [algorithm] = original.point.algorithms;
    await tab.bench.chooseDesign('triples-e2', algorithm.id);
    const program = `${original.family.assembler.examples({ ...original, algorithm, rounds: 20 })[0].source}\n`;
    await tab.bench.edit({ program });
    await tab.bench.chooseDesign('salsa20-i10');
    await tab.bench.chooseDesign(id, algorithm.id);
    expect((await benchAtRest(tab)).run.job.program).toBe(program);
    await raceAgainstRival(tab, id);
    expect(tab.url.hash).toBe(`#/compare/${id}:${algorithm.id}/triples-e2:${algorithm.id}`);
  });
});

describe('a link', () => {
  async function linkToWide() {
    const { tab, own, id } = await tabWith(WIDE);
    own.offer('a', [{ id, name: 'Wide' }]);
    await giveFigures({ tab, own }, id);
    await openOnBench(tab, id);
    return { tab, id, view: await viewOf(tab) };
  }

  test('carries the source and the name alone, and another browser builds it with progress', async () => {
    const { tab, id, view } = await linkToWide();
    const { files, ...rest } = WIDE;
    expect(view.designs).toEqual({ texts: [TEXT], list: [{ id, name: 'Wide', ...rest, files: { 'trivium.sv': 0 } }] });
    const other = await openTab('#/bench', { browser: newBrowser([]) });
    const shown = [];
    other.catalogue.store.subscribe(({ work }) => shown.push(work?.text));
    await other.visit(hashOf(await tab.navigation.linkToView()));
    expect(await firstWord(other)).toBe(FIRST_WORD);
    expect(shown).toContain('Building Wide from its RTL.');
    expect(other.catalogue.store.getState().work).toBeUndefined();
    expect([offeredIn(other), await requireDesign(other.catalogue, id).loadSynthesis()]).toEqual([[], undefined]);
  });

  test('that names no design of the user’s carries none and plots none, though some are offered', async () => {
    const { tab } = await linkToWide();
    for (const address of ['#/bench/hipacc-3k/zuc', '#/compare', '#/explore']) {
      await tab.visit(address);
      const view = await viewOf(tab);
      expect([Object.keys(view), 'ownDesigns' in view.state]).toEqual([['screen', 'state'], false]);
    }
    const explorer = await tab.loadExplorer();
    const hasOwn = () => explorer.getState().pairs.some(({ source }) => source);
    expect(hasOwn()).toBe(true);
    await tab.visit(hashOf(await tab.navigation.linkToView()));
    expect(hasOwn()).toBe(false);
  });

  test.each([
    ['other RTL than its id says', ({ list }) => Object.assign(list[0], NARROW, { files: list[0].files }), 'not that'],
    ['RTL with an error', ({ texts }) => texts.fill(TEXT.replace('out_ready_i ||', 'cold ||')), 'trivium.sv:38'],
    ['a missing text', ({ texts }) => texts.pop(), 'lacks a file'],
    ['a file outside the design', ({ list }) => Object.assign(list[0].files, { '../x.sv': 0 }), 'cannot be called'],
  ])('with %s says so once, and changes nothing', async (_, damage, words) => {
    const { id, view } = await linkToWide();
    damage(view.designs);
    const other = await openTab(`#/bench/${id}/trivium?view=${await packLink(view)}`, { browser: newBrowser() });
    expect(other.messages()).toEqual([expect.stringContaining(words)]);
    expect(other.job().design).toBe('hipacc-3k');
  });

  test('whose compiler cannot be had offers to try again, and so does a reload', async () => {
    const { tab } = await linkToWide();
    const browser = newBrowser([]);
    browser.compilerHost = { loadYosys: () => Promise.reject(new Error('no connection')) };
    const other = await openTab(hashOf(await tab.navigation.linkToView()), { browser });
    expect(other.notices.getState()).toMatchObject([
      { message: 'Could not open the link: Wide was not built: no connection.', action: { label: 'Try again' } },
    ]);
    browser.builds = tab.browser.builds;
    expect(await firstWord(await other.reload())).toBe(FIRST_WORD);
  });

  test('of version 1 opens', async () => {
    const { bench } = JSON.parse(fixture('links-v1.json'));
    expect(await firstWord(await openTab(bench, { browser: newBrowser() }))).toBe(FIRST_WORD);
  });
});

describe('what lasts', () => {
  test('a reload and a second tab show a design that is no longer offered, from the cache or its source', async () => {
    const { tab, own, id } = await tabWith(WIDE);
    own.offer('a', [{ id, name: 'Wide' }]);
    await tab.visit(`#/bench/${id}/trivium`);
    own.offer('a', []);
    await saved(tab);
    const reloaded = await tab.reload();
    expect([await firstWord(reloaded), await stageOf(reloaded)]).toEqual([FIRST_WORD, 'idle']);

    tab.browser.builds.clear();
    const second = await openTab(`#/bench/${id}/trivium`, { browser: tab.browser });
    expect([await firstWord(second), await stageOf(second)]).toEqual([FIRST_WORD, 'ready']);
    expect(requireDesign(second.catalogue, id).point.plainName).toBe('Wide');
  });

  test('an address finds a design that was only built, and says so of one that is not here', async () => {
    const { tab, id } = await tabWith(WIDE);
    const second = await openTab(`#/bench/${id}/trivium`, { browser: tab.browser });
    expect(await firstWord(second)).toBe(FIRST_WORD);
    await second.visit('#/compare/trivium-00000000:trivium');
    expect(second.messages()).toEqual([expect.stringContaining('its RTL is not here')]);
  });

  test('offered designs reach other tabs with their figures, and need no compiler there', async () => {
    const { tab, own, id } = await tabWith(WIDE);
    const second = await openTab('#/explore', { browser: tab.browser });
    const explorer = await second.loadExplorer();
    own.offer('a', [{ id, name: 'Wide' }]);
    await giveFigures({ tab, own }, id);
    const hasFigures = ({ pairs }) => pairs.at(-1).source && pairs.at(-1).synthesis && pairs.at(-1).measurement;
    const { pairs } = await until(explorer, hasFigures);
    expect(evaluate(pairs.at(-1), DEFAULT_BASIS).rate.value).toBe(64);
    expect([offeredIn(second), second.platform.loadCompiler.loaded]).toEqual([['Wide'], undefined]);

    own.offer('a', []);
    await until(explorer, (state) => !state.pairs.at(-1).source);
    await saved(tab);
    expect([...tab.records.store.getState().values()].filter(({ kind, data }) => /^own/.test(kind) && data)).toEqual(
      [],
    );
  });

  test('a synthesis that was stored with no energy gains it, for every tab', async () => {
    const { tab, own, id } = await tabWith(WIDE);
    own.offer('a', [{ id, name: 'Wide' }]);
    const { energy, ...bare } = await requireDesign(CATALOGUE, 'salsa20-i20').loadSynthesis();
    tab.browser.builds.set(`synthesis ${(await own.load(id)).build.manifest.stamp}`, bare);
    await Promise.all([own.synthesise(id, signal, () => undefined), own.measure(id, signal)]);
    await saved(tab);

    const [later, watcher] = [await tab.reload(), await openTab('#/explore', { browser: tab.browser })];
    const explorer = await watcher.loadExplorer();
    const energyIn = ({ pairs }) => evaluate(pairs.at(-1), { ...DEFAULT_BASIS, source: 'synthesis' }).energy;
    expect(energyIn(explorer.getState())).toBe('not estimated yet');
    await giveFigures({ tab: later, own: await later.loadOwnDesigns() }, id);
    await until(explorer, (state) => energyIn(state).origin === 'estimated');
    expect(watcher.platform.loadCompiler.loaded).toBeUndefined();
  });

  test('a backup holds the source and no figure, and restores where there is no compiler yet', async () => {
    const { tab, own, id } = await tabWith(WIDE);
    own.offer('a', [{ id, name: 'Wide' }]);
    await giveFigures({ tab, own }, id);
    await tab.visit(`#/bench/${id}/trivium`);
    const backup = await tab.backups.write();
    expect(backup).not.toMatch(/periodNs|steady/);
    for (const text of [backup, fixture('backup-v1.json')]) {
      const other = await openTab('#/bench', { browser: newBrowser() });
      await other.backups.restore(text);
      expect([offeredIn(other), await firstWord(other)]).toEqual([['Wide'], FIRST_WORD]);
    }
  });

  test('memory keeps only the latest builds, and whatever a screen names', async () => {
    const { tab, own, id } = await tabWith(WIDE);
    const { build } = await own.load(id);
    await tab.bench.chooseDesign(id);
    await tab.bench.chooseDesign('hipacc-3k');
    const edits = Array.from({ length: MAX_RECENT + 5 }, (_, edit) => `trivium-${String(edit).padStart(8, '0')}`);
    for (const design of edits) {
      tab.browser.builds.set(`build ${design.slice(-8)}`, { ...build, manifest: { ...build.manifest, design } });
      await own.load(design);
    }
    tab.browser.builds = new Map();
    expect([...own.getState().designs.keys()]).toEqual(edits.slice(-MAX_RECENT));
    expect(findDesign(tab.catalogue, edits[0])).toBeUndefined();
    await tab.bench.dispatch({ type: 'undo' });
    expect(await firstWord(tab)).toBe(FIRST_WORD);
  });
});

describe('beside the shipped designs', () => {
  test('one that is not synthesised races by cycle, and in nanoseconds once it is', async () => {
    const { tab, own, id } = await tabWith(WIDE);
    await tab.visit(`#/compare/${id}:trivium/hipacc-3k:zuc`);
    const race = await tab.loadRace();
    await race.dispatch({ type: 'restart', changes: { clocks: 'synthesis' } });
    await race.goTo(1e6);
    expect(race.getState().timing.caution).toContain('not synthesised yet');
    expect(race.getState().lanes[0].result.cycles.value).toBe(1 + 18 + Math.ceil(1500 / 8));

    await giveFigures({ tab, own }, id);
    await until(race, ({ timing, time }) => timing.clocks && time === 0);
    await race.goTo(1e6);
    await showInExplorer(tab, [id]);
    const explorer = await tab.loadExplorer();
    explorer.set({ messageBytes: 1500 });
    const [point] = spaceOf(explorer.getState().document, explorer.getState().pairs).selected;
    expect(point.figures.throughput.value).toBe(race.getState().lanes[0].result.throughput.value);
    explorer.dispatch({ type: 'dropDesigns', ids: [id] });
    expect(explorer.getState().pairs.filter(({ source }) => source)).toEqual([]);
  });

  test('one that fails its known answers is marked, and takes no place, front or prize', async () => {
    const { tab, own, ids } = await tabWith(WRONG, NARROW);
    own.offer('a', [
      { id: ids[0], name: 'Broken' },
      { id: ids[1], name: 'Narrow' },
    ]);
    for (const id of ids) await giveFigures({ tab, own }, id);
    const explorer = await tab.loadExplorer();
    explorer.dispatch({ type: 'filter', changes: { algorithm: 'trivium' } });
    const space = spaceOf(explorer.getState().document, explorer.getState().pairs);
    expect(space.plotted.map(({ point }) => point.label)).toEqual(['Broken', 'Narrow']);
    expect(space.fronts.flat().map(({ point }) => point.label)).toEqual(['Narrow']);
    expect(bestWithinBudget(space).best.label).toBe('Narrow');
    expect(figuresCsv(space.simulated, space.basis)).toMatch(/,Broken,failed,.*\r?\n.*,Narrow,passed,/);
    expect(captionOf(space.simulated, []).join(' ')).toContain('Wrong output for known answers: Broken.');
    expect((await viewOf(tab)).designs.list.map(({ name }) => name)).toEqual(['Broken', 'Narrow']);

    await tab.visit(`#/compare/${ids.map((id) => `${id}:trivium`).join('/')}`);
    const race = await tab.loadRace();
    await race.goTo(1e6);
    const { lanes, document } = race.getState();
    expect(lanes[0].finishTime).toBeLessThan(lanes[1].finishTime);
    expect(placesOf(lanes, race.pairsOf(document.lanes))).toEqual(['wrong', 0]);
  });

  test('a design whose algorithm nothing shipped runs gets a rival of its kind', async () => {
    const { tab, id } = await tabWith(WIDE);
    await raceAgainstRival(tab, id);
    const race = await tab.loadRace();
    const [mine, rival] = race.pairsOf(race.getState().document.lanes);
    expect([mine.point.id, rival.source, rival.algorithm.kind]).toEqual([id, undefined, 'stream']);
    expect((await until(race, ({ lanes }) => lanes.length === 2)).visit.origin.kind).toBe('workshop');
  });
});
