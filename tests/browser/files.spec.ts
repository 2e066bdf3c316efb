import { readFileSync, truncateSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { axe } from '../support/axe';
import { button, cycleOf, expect, field, openBench, output, seekTo, tab, test } from '../support/bench-page';
import { scratchFile } from '../support/cli';
import { example, run, simulate } from '../support/cores';
import { disagreements, elementsOf, readVcd } from '../support/vcd';
import { corrupt, SAMPLES } from '../support/vector-files';

const { estream, kat, json } = SAMPLES;
const results = (page) => page.getByRole('region', { name: 'Results of the check' });
const chooser = (page) => page.getByLabel('Choose a vector file');

async function drop(page, onto, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await onto.dispatchEvent('dragenter', { dataTransfer });
  await expect(page.getByText('Drop a vector file to check')).toBeVisible();
  await onto.dispatchEvent('drop', { dataTransfer });
  await expect(page.getByText('Drop a vector file to check')).toBeHidden();
}

async function saveByKeyboard(page) {
  const download = page.waitForEvent('download');
  await button(page, 'Save').press('Enter');
  return { name: (await download).suggestedFilename(), bytes: readFileSync(await (await download).path()) };
}

async function expectAccessibleInBothThemes(page, within) {
  for (const theme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme: theme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
    const { violations } = await axe(page).include(within).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }
}

test('a file dropped anywhere is checked, and one for another algorithm is refused', async ({ page }) => {
  await openBench(page, kat.design, 'chacha');
  await drop(page, page.locator('.cm-content'), '<b>kat</b>.txt', kat.text);
  await expect(results(page).getByRole('alert')).toContainText('it is for "BLAKE", not ChaCha');
  await expect(results(page)).toContainText('<b>kat</b>.txt');

  await page.getByRole('combobox', { name: 'Algorithm' }).selectOption(kat.algorithm);
  await button(page, `Check it again on ${kat.design}`).click();
  await expect(results(page).getByRole('status')).toHaveText('The check passed');
  await expect(results(page)).toContainText('2 passed, 0 failed, 1 skipped');
  await expect(page.getByRole('table', { name: 'Skipped records' })).toContainText('ends in a partial byte');
});

test('a failing record opens on the bench at its first wrong byte, by keyboard', async ({ page }) => {
  await openBench(page, estream.design, estream.algorithm);
  await tab(page, 'Vector file').press('Enter');
  await expect(chooser(page)).toBeAttached();
  await expectAccessibleInBothThemes(page, '#main');
  const choosing = page.waitForEvent('filechooser');
  await chooser(page).press('Space');
  await (await choosing).setFiles(scratchFile('bad.txt', corrupt(estream.text, 'stream[448..511] =', 11)));
  await expect(results(page)).toContainText('1 passed, 1 failed, 0 skipped');
  await expectAccessibleInBothThemes(page, '#main');

  await page.getByRole('button', { name: /Open on the bench.*Set 1, vector 1/ }).press('Enter');
  const [key, iv] = ['key', 'IV'].map((name) => [...estream.text.matchAll(new RegExp(`${name} = (\\w+)`, 'g'))][1][1]);
  await expect(field(page, 'Key')).toHaveValue(key.toLowerCase());
  await expect(page.getByRole('alert')).toContainText('at output byte 453');
  await expect(field(page, 'Cycle')).toBeFocused();
  const lastBlock = await run({ design: estream.design, algorithm: 'salsa20', key, iv, skip: 448, length: 64 });
  // A job ends in the cycle after its last byte.
  expect(await cycleOf(page)).toBe(lastBlock.cycles - 1);
  await expect(output(page).locator('.fresh')).toContainText(lastBlock.output.slice(8, 16));
  await button(page, 'Show the results').press('Enter');
  await expect(results(page)).toContainText('1 failed');
});

test('a long check shows progress and can be cancelled, and a file over the limit disturbs nothing', async ({
  page,
}) => {
  await openBench(page, json.design, json.algorithm);
  const [quick] = JSON.parse(json.text).cases;
  const slow = Array(100).fill({ ...quick, skip: 200_000_000 });
  await button(page, 'Run').click();
  await drop(page, page.getByRole('banner'), 'slow.json', JSON.stringify([quick, ...slow]));
  await expect(page.getByRole('progressbar', { name: 'Records checked' })).toHaveAttribute('value', '1');

  const huge = scratchFile('huge.txt', '');
  truncateSync(huge, 32 * 2 ** 20 + 1);
  await chooser(page).setInputFiles(huge);
  await expect(page.getByRole('alert')).toContainText('huge.txt is over the limit of 32 MiB');
  await expect(results(page).getByRole('status')).toHaveText('Checking…');
  const cycle = await cycleOf(page);
  await expect.poll(() => cycleOf(page)).toBeGreaterThan(cycle);

  await button(page, 'Cancel').press('Enter');
  await expect(results(page).getByRole('status')).toHaveText('Cancelled before the end');
  await expect(results(page)).toContainText('1 passed');
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes('task')).length).toBe(0);
});

test('a file is checked even while the inputs on the bench are refused', async ({ page }) => {
  await openBench(page, json.design, json.algorithm);
  await field(page, 'Key').fill('not hex');
  await page.getByRole('combobox', { name: 'Design point' }).selectOption('hipacc-zuc-macro');
  await drop(page, page.getByRole('banner'), 'cases.json', json.text);
  await expect(results(page)).toContainText('2 passed');
  await expect(field(page, 'Key')).toHaveValue('not hex');
});

test('a chosen range of cycles is saved as VCD', async ({ page }) => {
  await openBench(page, 'hipacc-3k', 'zuc');
  await tab(page, 'Waveforms').click();
  await button(page, 'VCD').press('Enter');
  await field(page, 'From cycle').fill('300');
  await field(page, 'To cycle').fill('200');
  await field(page, 'To cycle').press('Enter');
  await expect(page.getByRole('alert')).toHaveText('to: must be 300 or later');
  await expectAccessibleInBothThemes(page, '.task-popover');

  await field(page, 'To cycle').fill('90000000000');
  await field(page, 'To cycle').press('Enter');
  await button(page, 'Cancel').press('Enter');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('Cancelled.');

  await field(page, 'To cycle').fill('310');
  await page.getByRole('checkbox', { name: 'With the memories' }).press('Space');
  const { name, bytes } = await saveByKeyboard(page);
  expect(name).toBe('hipacc-3k-zuc-300-310.vcd');
  const vcd = readVcd(bytes.toString());
  const { core, simulation } = await simulate(example('hipacc-3k', 'zuc'));
  expect([vcd.times[0], vcd.times.at(-1)]).toEqual([3000, 3110]);
  expect(disagreements(vcd, simulation, elementsOf(core.table.signals), [300, 305, 310])).toEqual([]);
});

test('the RTL downloads with a testbench for the run on the bench, up to the cursor', async ({ page }) => {
  await openBench(page, 'hipacc-macro', 'zuc');
  await seekTo(page, 50);
  await button(page, 'Stall here').click();
  await seekTo(page, 90);
  await tab(page, 'RTL source').click();
  await button(page, 'Download').press('Enter');
  const { name, bytes } = await saveByKeyboard(page);
  await expectAccessibleInBothThemes(page, '.task-popover');

  expect(name).toBe('hipacc-macro-zuc.zip');
  const files = unzipSync(bytes);
  const text = (path) => strFromU8(files[`hipacc-macro-zuc/${path}`]);
  for (const path of text('design.f').match(/^rtl\/.*/gm)) expect(text(path)).toBe(readFileSync(path, 'utf8'));
  expect(text('Makefile')).toBe(readFileSync('wasm/testbench/Makefile', 'utf8'));
  expect(text('testbench/job.h')).toMatch(/\{5[01], EventKind::Stall, \+1\}[\s\S]*kCycles = 90;/);
  expect(text('expected.hex').replace(/\s/g, '')).toBe((await output(page).textContent()).replace(/\s/g, ''));
});
