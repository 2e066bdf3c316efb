// The Workshop's state, on the real compiler.

import { readFileSync } from 'node:fs';
import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { energyRefusalOf, evaluationOf, isWrong } from '../../web/ui/state/workshop/own-figures';
import { EXAMPLE } from '../../web/ui/state/workshop/starts';
import { blankSocket, fitsSimpleSocket } from '../../web/workshop/files/blank';
import { closeTabs, fakeBrowser, openTab, until } from '../support/fake-browser';
import { buildOwn, LIBRARY, PREPARATION_MS, prepare } from '../support/own-rtl';

const TEXT = EXAMPLE.source.files['trivium.sv'];
const WRONG_TAP = TEXT.replace('[171]', '[170]');
const V1 = JSON.parse(readFileSync('tests/fixtures/own-designs/workshop-v1.json', 'utf8'));
const ANY_ENERGY = JSON.parse(readFileSync('public/cores/synthesis/intacc-rc4.json', 'utf8')).energy.rc4;
const ANY_RESULT = JSON.parse(readFileSync('public/cores/synthesis/salsa20-i20.json', 'utf8'));

/** Shared, so that each source is built once. Synthesis and energy have tests of their own, so the cache answers. */
class Builds extends Map {
  get = (key) => (key.startsWith('synthesis') ? ANY_RESULT : key.startsWith('energy') ? ANY_ENERGY : super.get(key));
}
const builds = new Builds();
const newBrowser = () => ({ ...fakeBrowser(), builds });

beforeAll(prepare, PREPARATION_MS);
afterEach(closeTabs);

async function ready(tab) {
  const workshop = await tab.loadWorkshop();
  const { building, checking } = workshop.builder;
  const { findings } = await until(building, ({ stage }) => stage === 'done');
  if (findings.seconds !== undefined) await until(checking, ({ stage }) => stage === 'done');
  return Object.assign(tab, { workshop, document: () => workshop.getState().document });
}

const openWorkshop = async (hash = '#/workshop', browser = newBrowser()) => ready(await openTab(hash, { browser }));
const type = ({ workshop }, text, name = 'trivium.sv') => workshop.dispatch({ type: 'editFile', name, text });
const textIn = (tab) => tab.document().project.source.files['trivium.sv'];
const storedNames = ({ workshop }) => [...workshop.projects.stored.list().values()].map(({ name }) => name).sort();
const offeredIn = ({ catalogue }) => catalogue.designs.flatMap(({ source, point }) => (source ? point.plainName : []));

async function build(tab, text) {
  type(tab, text);
  await tab.workshop.build();
  await ready(tab);
}

describe('building', () => {
  test('the example passes, and is stored and offered only once it is changed', async () => {
    const tab = await openWorkshop();
    expect(tab.workshop.builder.checking.getState().findings).toMatchObject({ passed: 22, total: 22 });
    expect([storedNames(tab), offeredIn(tab)]).toEqual([[], []]);
    tab.workshop.dispatch({ type: 'setParameter', name: 'Unroll', value: 64 });
    await ready(tab);
    expect([storedNames(tab), offeredIn(tab)]).toEqual([['my-trivium'], ['my-trivium']]);
    expect(tab.workshop.builder.store.getState()).toMatchObject({
      baseline: { values: { rate: 32 } },
      latest: { values: { rate: 64 } },
    });
  });

  test('a wrong design opens at its first wrong byte, and a reload keeps the cycle that was reached', async () => {
    let tab = await openWorkshop();
    await build(tab, WRONG_TAP);
    const { bench, builder } = tab.workshop;
    const { firstWrong } = builder.checking.getState().findings;
    const { frame, run } = bench.getState();
    expect([frame.status.cycle, run.input.key]).toEqual([firstWrong.cycle, firstWrong.job.key]);
    expect(frame.now.hex({ signal: 'out_data_o' }).slice(-2)).toBe(firstWrong.got);
    expect(isWrong(builder.built)).toBe(true);
    await bench.stepBy(-5);
    tab = await ready(await tab.reload());
    expect(tab.workshop.bench.getState().frame.status.cycle).toBe(firstWrong.cycle - 5);
    expect(tab.job().design).toBe('hipacc-3k');
  });

  test('a mistaken byte order is named', async () => {
    const tab = await openWorkshop();
    await build(tab, TEXT.replace('out_data_o  = z;', 'out_data_o  = {z[7:0], z[15:8], z[23:16], z[31:24]};'));
    expect(tab.workshop.builder.checking.getState().findings.firstWrong.convention).toBe(
      'with the bytes reversed within each 32-bit word of the keystream',
    );
  });

  test('a design that no vector fits is held to the examples', async () => {
    const tab = await openWorkshop();
    const chacha = LIBRARY.algorithms.find(({ id }) => id === 'chacha');
    const text = blankSocket(chacha).replace(/\[ *\d+:0\] iv_i/, '[95:0] iv_i');
    tab.workshop.start({ name: '', source: { files: { 'a.sv': text }, parameters: {}, algorithm: 'chacha' } });
    await ready(tab);
    const { total, skipped, firstWrong } = tab.workshop.builder.checking.getState().findings;
    expect([total > 0, skipped > 0, firstWrong.job.iv.length]).toEqual([true, true, 24]);
  });

  test('an error names its line, and leaves the text and the last build as they were', async () => {
    const tab = await openWorkshop();
    const { id } = tab.workshop.builder.built;
    const text = TEXT.replace('s_d = s_q;', 's_d = s_qq;');
    await build(tab, text);
    const line = text.split('\n').findIndex((each) => each.includes('s_qq')) + 1;
    expect(tab.workshop.builder.building.getState().findings.diagnostics[0]).toMatchObject({ severity: 'error', line });
    expect([textIn(tab), tab.workshop.builder.built.id]).toEqual([text, id]);
  });

  test('a sweep goes on past a value that is refused, and ends with a change of the text', async () => {
    const tab = await openWorkshop();
    tab.workshop.dispatch({ type: 'sweep', sweep: { parameter: 'Unroll', values: [0, 32, 64] } });
    const { findings } = await until(tab.workshop.sweep, ({ stage }) => stage === 'done');
    expect(findings.done.map(({ refusal }) => refusal)).toEqual([
      expect.stringContaining('1 to 288'),
      undefined,
      undefined,
    ]);
    expect(offeredIn(tab)).toEqual(['my-trivium, Unroll 32', 'my-trivium, Unroll 64']);
    const [narrow, wide] = findings.done
      .slice(1)
      .map(({ id }) => evaluationOf(tab.workshop.own.getState().designs.get(id)));
    // The cache gives both the same energy a cycle.
    expect(narrow.energy.value / wide.energy.value).toBeCloseTo(2);
    await build(tab, WRONG_TAP);
    expect([tab.document().isSwept, offeredIn(tab)]).toEqual([false, ['my-trivium']]);
  });

  test('a design with no algorithm has a clock and an area, and says why it has no energy', async () => {
    const tab = await openWorkshop();
    tab.workshop.dispatch({ type: 'setSource', changes: { algorithm: undefined } });
    const { builder } = (await ready(tab)).workshop;
    await until(builder.synthesising, ({ stage }) => stage === 'done');
    expect(evaluationOf(builder.built)).toMatchObject({ clock: { unit: 'MHz' }, area: { unit: 'kGE' } });
    expect(energyRefusalOf(builder.built, false)).toContain('choose an algorithm');
  });

  test('a built-in design is copied by its address, and is set against the original', async () => {
    const tab = await openWorkshop('#/workshop/intacc-rc4/rc4');
    expect([tab.url.hash, tab.document().project.name]).toEqual(['#/workshop', 'my-intacc-rc4']);
    const { baseline, latest } = tab.workshop.builder.store.getState();
    expect([baseline.id, baseline.values.rate]).toEqual(['intacc-rc4', latest.values.rate]);
  });

  test.each(LIBRARY.algorithms.filter(fitsSimpleSocket))(
    'the blank socket for $id builds with no warning',
    async (each) => {
      const { warnings, design } = await buildOwn({ files: { 'blank.sv': blankSocket(each) }, algorithm: each.id });
      expect([warnings, design.point.algorithms[0].id]).toEqual([[], each.id]);
    },
  );
});

describe('keeping', () => {
  test('a second tab follows the first, and two edits at once are both kept', async () => {
    const first = await openWorkshop();
    type(first, WRONG_TAP);
    await first.records.refresh();
    const second = await openWorkshop('#/workshop', first.browser);
    expect(textIn(second)).toBe(WRONG_TAP);
    type(first, '// first');
    type(second, '// second');
    for (const tab of [first, second, first]) await tab.records.refresh();
    const others = first.workshop.projects.stored.othersOf(first.document().record);
    const texts = [textIn(first), ...others.map(({ data }) => data.source.files['trivium.sv'])];
    expect([texts.sort(), textIn(second)]).toEqual([['// first', '// second'], textIn(first)]);
  });

  test('a link is a visit, which reaches storage only when it is kept', async () => {
    const author = await openWorkshop();
    await build(author, WRONG_TAP);
    await author.workshop.bench.seek(9);
    const reader = await openWorkshop();
    type(reader, '// mine');
    await reader.visit(new URL(await author.navigation.linkToView()).hash);
    await ready(reader);
    expect([textIn(reader), reader.workshop.bench.getState().frame.status.cycle]).toEqual([WRONG_TAP, 9]);
    type(reader, '// theirs');
    expect(storedNames(reader)).toEqual(['my-trivium']);
    reader.workshop.changeVisit({ type: 'keep' });
    const texts = [...reader.workshop.projects.stored.list().values()].map(({ source }) => source.files['trivium.sv']);
    expect([storedNames(reader), texts]).toEqual([
      ['my-trivium', 'my-trivium-2'],
      ['// mine', '// theirs'],
    ]);
  });

  test('a deleted design leaves the menus, and Undo brings it back', async () => {
    const tab = await openWorkshop();
    await build(tab, WRONG_TAP);
    tab.workshop.remove(tab.document().record);
    expect([storedNames(tab), offeredIn(tab), textIn(tab)]).toEqual([[], [], TEXT]);
    tab.notices.getState()[0].action.act();
    await ready(tab);
    expect([storedNames(tab), offeredIn(tab), textIn(tab)]).toEqual([['my-trivium'], ['my-trivium'], WRONG_TAP]);
  });

  test('what comes back from storage is what was built', async () => {
    const tab = await openWorkshop();
    for (const top of ['trivium', '']) tab.workshop.dispatch({ type: 'setTop', top });
    await ready(tab);
    await tab.records.refresh();
    expect(tab.document().project.source).toStrictEqual(tab.workshop.builder.building.getState().request.source);
  });

  test('no file is replaced by another of its name, and the last one stays', async () => {
    const { workshop } = await openWorkshop();
    expect(() => workshop.dispatch({ type: 'addFiles', files: { 'Trivium.sv': '' } })).toThrow('already a file');
    expect(() => workshop.dispatch({ type: 'addFiles', files: { round: '' } })).toThrow('needs an ending');
    expect(() => workshop.dispatch({ type: 'removeFile', name: 'trivium.sv' })).toThrow('needs one');
  });

  test('version 1 of a link and of a stored design opens, and a backup needs no compiler', async () => {
    const tab = await openTab('#/explore', { browser: newBrowser() });
    await tab.backups.restore(JSON.stringify(V1.backup));
    const workshop = await tab.loadWorkshop();
    expect([...workshop.projects.stored.list().values()]).toEqual([V1.project]);
    expect(workshop.compiler.status.getState().stage).toBe('idle');
    await tab.visit(V1.link);
    expect(workshop.getState().document).toMatchObject({ project: V1.project, run: { cycle: 7 } });
  });
});
