// Work is never lost: across reloads, tabs, links and the next student.
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { axe } from '../support/axe';
import { button, cycleOf, expect, field, openBench, seekTo, tab, test } from '../support/bench-page';
import { cliJson, scratchFile } from '../support/cli';
import { staticHost } from '../support/static-host';

const KEY = '11'.repeat(16);
const editor = (page) => field(page, 'Program text');
const work = (page) => page.getByRole('dialog', { name: 'Your work' });

async function write(page, program) {
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(program);
}

async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return scratchFile(download.suggestedFilename(), readFileSync(await download.path()));
}

async function signIn(page, student) {
  await page.goto('#/lessons/chacha-lab');
  await field(page, 'Student id').fill(student);
  await button(page, 'Begin').click();
}

test('a reload restores the bench to the pane’s width, and Undo reaches back across it', async ({ page }) => {
  await openBench(page, 'hipacc-3k', 'zuc');
  const exampleKey = await field(page, 'Key').inputValue();
  await field(page, 'Key').fill(KEY);
  await seekTo(page, 1_201_965);
  await tab(page, 'Waveforms').click();
  await button(page, 'Mark A').click();
  await tab(page, 'Breakpoints').click();
  await button(page, 'Add breakpoint…').click();
  await page.getByLabel('Stop when').selectOption('output');
  await button(page, 'Set breakpoint').click();
  await page.getByLabel('Critical path', { exact: true }).check();
  const edge = page.getByRole('separator', { name: 'Width of the side panes' });
  await edge.press('ArrowLeft');
  const { x } = await edge.boundingBox();

  await page.reload();
  await expect(field(page, 'Cycle')).toHaveValue('1201965');
  await expect(page.getByText('A 1,201,965')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Critical path' })).toContainText('cells');
  expect((await edge.boundingBox()).x).toBeCloseTo(x, 0);
  await button(page, 'Undo').click();
  await expect(page.getByText('output arrives')).toHaveCount(0);
  for (const _ of ['marker', 'key']) await page.keyboard.press('ControlOrMeta+z');
  await expect(field(page, 'Key')).toHaveValue(exampleKey);
  await button(page, 'Redo').click();
  await expect(field(page, 'Key')).toHaveValue(KEY);
});

test('a reload restores the race and the explorer', async ({ page }) => {
  await page.goto('#/explore');
  await page.getByLabel('Algorithm', { exact: true }).selectOption('zuc');
  await page.getByRole('link', { name: 'Compare' }).click();
  await page.getByRole('combobox', { name: 'Message length' }).selectOption('64');
  for (const _ of [1, 2]) await button(page, 'Step').click();
  await page.reload();
  await expect(page.getByText('running cycle 3', { exact: true })).toHaveCount(2);
  await expect(page.getByRole('combobox', { name: 'Message length' })).toHaveValue('64');
  await page.getByRole('link', { name: 'Explore' }).click();
  await expect(page.getByLabel('Algorithm', { exact: true })).toHaveValue('zuc');
});

test('two tabs edit one program, and a backup takes both versions to another browser', async ({
  page,
  context,
  browser,
}) => {
  const second = await context.newPage();
  for (const each of [page, second]) await openBench(each, 'coarx-pe2', 'custom');
  await write(page, 'nop # first');
  await write(second, 'nop # second');
  for (const each of [page, second]) await expect(each.getByRole('alert')).toContainText('two versions of a program');

  await button(second, 'Your work').click();
  const { violations } = await axe(second).include('.work').analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);
  await button(second, 'Use the other').click();
  await expect(editor(second)).toHaveText('nop # first');
  const backup = await downloaded(second, button(second, 'Save a backup'));

  const elsewhere = await (await browser.newContext()).newPage();
  await elsewhere.goto(new URL('/#/bench', page.url()).href);
  await button(elsewhere, 'Your work').click();
  await elsewhere.getByLabel('Restore a backup').setInputFiles(scratchFile('notes.json', '{"a": 1}'));
  await expect(work(elsewhere)).toContainText('Could not restore notes.json: it is not a backup');
  await elsewhere.getByLabel('Restore a backup').setInputFiles(backup);
  await expect(editor(elsewhere)).toHaveText('nop # first');
  await expect(work(elsewhere).getByRole('textbox', { name: /^The other/ })).toHaveValue('nop # second');
  await elsewhere.context().close();
});

test('storage that the browser empties is reported and filled again', async ({ page, context }) => {
  await openBench(page, 'coarx-pe2', 'custom');
  await write(page, 'nop # mine');
  const witness = await context.newPage();
  await openBench(witness, 'coarx-pe2', 'custom');
  await expect(editor(witness)).toHaveText('nop # mine');
  await witness.close();
  const session = await context.newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', { origin: new URL(page.url()).origin, storageTypes: 'indexeddb' });
  await expect(page.getByRole('alert')).toContainText('emptied its storage');
  const later = await context.newPage();
  await openBench(later, 'coarx-pe2', 'custom');
  await expect(editor(later)).toHaveText('nop # mine');
});

test('with storage turned off the page says so, and works', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      });
    }
  });
  await openBench(page, 'triples-n2', 'snow2');
  await expect(page.getByRole('alert')).toContainText('turned off');
  await write(page, 'snow op ; mine');
  await page.getByLabel('Design point').selectOption('hipacc-3k');
  await page.getByLabel('Design point').selectOption('triples-n2');
  await expect(editor(page)).toHaveText('snow op ; mine');
});

test('a submission holds another tab’s answers, and the next student finds nothing', async ({ page, context }) => {
  const { answer } = cliJson('lesson', 'chacha-lab', '--student', 'ann').steps[0];
  await signIn(page, 'ann');
  await field(page, 'Your answer').fill('0');
  for (const _ of [1, 2]) await button(page, 'Next').click();
  await write(page, '');
  await page.keyboard.press('Backspace');
  await button(page, 'Back to the starter').click();
  await expect(editor(page)).toContainText('Your turn');
  for (const name of ['Next', 'Finish']) await button(page, name).click();

  const second = await context.newPage();
  await signIn(second, 'ann');
  await second.getByRole('complementary').getByRole('listitem').first().getByRole('button').click();
  await field(second, 'Your answer').fill(answer);
  const submission = await downloaded(page, button(page, 'Save the submission'));

  await second.goto('#/lessons');
  await expect(second.getByRole('listitem').filter({ hasText: 'ChaCha' })).not.toContainText(/part|hand in|Finished/);
  await second.getByLabel('Lesson to hand out').selectOption('chacha-lab');
  const copy = await downloaded(second, button(second, 'Save a copy'));
  expect(cliJson('grade', copy, dirname(submission))).toMatchObject([{ marks: { register: 1 }, outOf: 16 }]);
  await second.goto(await field(second, 'Link that carries it').inputValue());
  await expect(field(second, 'Student id')).toHaveValue('');
  await second.reload();
  await expect(field(second, 'Student id')).toHaveValue('');
  await second.goto('#/lessons');
  await expect(second.getByText('Assignment', { exact: true })).toHaveCount(0);
  await expect(second.getByRole('listitem').filter({ hasText: 'ChaCha' })).toHaveCount(1);
});

test('an embed shows its own core beside an open lesson, and a sandboxed one says what it needs', async ({ page }) => {
  const host = await staticHost();
  await page.goto(`${host.url}#/lessons/1`);
  await button(page, 'Begin').click();
  const frames =
    '<iframe id="plain" src="./#/bench/intacc/rc4?embed" width="900" height="600"></iframe><iframe id="boxed" sandbox="allow-scripts" src="./#/bench?embed"></iframe>';
  host.rewrite = (path, bytes) => (path === 'course.html' ? frames : bytes);
  await page.goto(`${host.url}course.html`);
  const embed = page.frameLocator('#plain');
  await expect(embed.getByLabel('Design point')).toHaveValue('intacc');
  await expect.poll(() => cycleOf(embed)).toBeGreaterThan(0);
  await expect(embed.getByRole('complementary')).toHaveCount(0);
  await expect(page.frameLocator('#boxed').getByText('allow-scripts allow-same-origin')).toBeVisible();
  host.close();
});
