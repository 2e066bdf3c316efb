import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { axe } from '../support/axe';
import { button, expect, field, test } from '../support/bench-page';
import { scratchFile, scratchFolder } from '../support/cli';

const violationsOn = async (page) =>
  (await axe(page).analyze()).violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);

test('a lecturer adds a view, mends a mistake after a reload, and hands the lesson out', async ({ page }) => {
  const [text, preview] = [field(page, 'Lesson text'), page.getByRole('region', { name: 'Preview' })];
  await page.goto('#/lessons');
  await button(page, 'Write a lesson').click();
  await expect(page.getByText('running cycle 1', { exact: true })).toBeVisible();
  await expect(page.getByText('No mistakes')).toBeVisible();
  await button(page, 'Step').click();
  await expect(page.getByText('running cycle 2', { exact: true })).toBeVisible();
  await button(page, 'Add this view as a step').click();
  await expect(text).toContainText('show: { run: first, cycle: 2 }');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(text).not.toContainText('cycle: 2');
  await button(page, 'Add this view as a step').click();
  await expect(text).toContainText('cycle: 2');
  await expect(preview).toContainText('Say what to look at.');

  await page.keyboard.insertText('It takes {cycles(frist)}');
  await expect(page.getByText(/^line \d+: .*no run is called "frist"/)).toBeVisible();
  await expect(preview).toContainText(/last good version.*Say what to look at/);
  expect(await violationsOn(page)).toEqual([]);
  await page.reload();
  await expect(text).toBeFocused();
  for (let key = 0; key < 'frist)}'.length; key++) await page.keyboard.press('Backspace');
  await page.keyboard.insertText('first)}');
  await expect(preview).toContainText(/It takes \d+/);

  await button(page, 'Try as a student').click();
  await expect(button(page, 'Begin')).toBeVisible();
  await button(page, 'Back to the editor').click();
  await expect(text).toBeFocused();

  await button(page, 'Hand out').click();
  const link = field(page, 'Link that carries it');
  await expect(link).toHaveValue(/lesson=/);
  await page.goto(await link.inputValue());
  await expect(button(page, 'Begin')).toBeVisible();
  await expect(text).toHaveCount(0);
});

test('a class is marked from a folder, and a mark on its plot and its row select each other', async ({ page }) => {
  const lesson = `format: cipherscope-lesson
version: 2
id: pick
title: Pick one
question: Which?
assignment: true
steps:
  - { id: core, title: A core, task: { choose: { algorithm: zuc, source: synthesis }, goals: [{ figure: rate, atLeast: 64 }] } }
  - { id: why, title: Your reason, ask: Why?, written: true, explain: Because. }
`;
  const folder = scratchFolder();
  for (const [student, core] of Object.entries({ ann: 'hipacc-zuc-x2:zuc', bob: 'hipacc-3k:zuc' })) {
    mkdirSync(join(folder, student));
    const work = { lesson: 'pick', edition: '', student, answers: { core, why: `<img src=x> for ${core}` } };
    writeFileSync(
      join(folder, student, 'a.json'),
      JSON.stringify({ format: 'cipherscope-submission', version: 1, ...work }),
    );
  }
  await page.goto('#/lessons');
  await page.getByRole('link', { name: 'Mark submissions' }).click();
  await page.getByLabel('Add a folder').setInputFiles(folder);
  await expect(page.getByRole('alert')).toContainText('Add its lesson file');
  await page.getByLabel('Add files').setInputFiles(scratchFile('pick.yaml', lesson));
  await expect(page.getByRole('alert')).toContainText('The marking file is missing');
  await button(page, 'Mark without it').click();

  const mark = (student) => page.getByRole('button', { name: new RegExp(`^${student}: `) });
  await mark('bob').press('Enter');
  await expect(button(page, 'bob')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'ann').press('Enter');
  await expect(mark('ann')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('region', { name: 'Feedback' })).toContainText('<img src=x> for hipacc-zuc-x2:zuc');
  expect(await violationsOn(page)).toEqual([]);

  await page.getByLabel('Hide names').check();
  await expect(page.locator('main')).not.toContainText(/\bann\b|\bbob\b/);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save CSV').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/\nann,ann\/a\.json,ok,1,.*\r\nbob,bob\/a\.json,ok,0,/);
});
