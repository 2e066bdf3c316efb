import { readFileSync } from 'node:fs';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { createBench } from '../../web/ui/state/bench/bench';
import { benchAtRest, closeTabs, fakeBrowser, openTab, until } from '../support/fake-browser';
import { PREPARATION_MS, prepare } from '../support/own-rtl';

const TEXT = readFileSync('examples/trivium.sv', 'utf8');
const trivium = (Unroll, text = TEXT) => ({
  files: { 'trivium.sv': text },
  parameters: { Unroll },
  algorithm: 'trivium',
});
const { signal } = new AbortController();

/** Shared by the tests, so that each source is built once. */
const builds = new Map();
const newBrowser = () => ({ ...fakeBrowser(), builds });

async function tabWith(source, hash = '#/bench') {
  const tab = await openTab(hash, { browser: newBrowser() });
  const own = await tab.loadOwnDesigns();
  return { tab, own, ...(await own.build(source, signal)) };
}

beforeAll(prepare, PREPARATION_MS);
afterEach(closeTabs);

test('a built design steps on the bench, and a task worker runs it too', async () => {
  const { tab, id } = await tabWith(trivium(64));
  await tab.bench.chooseDesign(id);
  await tab.bench.nextOutput();
  const { frame, run } = await benchAtRest(tab);
  expect(frame.now.hex({ signal: 'out_data_o' })).toBe('a7267f714a95cdf4');
  await tab.bench.tasks.vcd.start({ run, from: 0, to: 8 });
  expect(await tab.saved[0].contents.text()).toContain('out_data_o');
});

test('a second bench changes no draft, and leaves the first one to be remembered', async () => {
  const { tab, id } = await tabWith(trivium(64));
  const before = tab.job();
  const second = createBench(tab, { design: id, algorithm: 'trivium' }, tab.bench);
  await second.edit({ key: '11'.repeat(10) });
  await until(second, ({ run }) => run);
  expect(tab.bench.drafts.capture().jobs).toEqual({});
  const reloaded = await tab.reload();
  expect(reloaded.job()).toEqual(before);
  expect(reloaded.catalogue.unlisted ?? []).toEqual([]);
});
