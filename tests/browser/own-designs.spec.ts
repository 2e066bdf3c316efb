import { readFileSync } from 'node:fs';
import { axe } from '../support/axe';
import { button, cycleOf, expect, output, tab, test } from '../support/bench-page';

const { bench: LINK } = JSON.parse(readFileSync('tests/fixtures/own-designs/links-v1.json', 'utf8'));
const [, ID] = /bench\/([^/]+)/.exec(LINK);

test('a link’s RTL is built once, and then steps and races, in this tab and the next', async ({ page }) => {
  await page.goto(LINK);
  await expect(page.getByRole('region', { name: 'Work on your designs' })).toContainText('Building Wide');
  await expect(page.getByText('running cycle 1', { exact: true })).toBeVisible({ timeout: 150_000 });
  await expect(page.locator('optgroup[label="Your designs"]')).toHaveText('Your design · Wide');
  await button(page, 'Next output').click();
  await expect(output(page)).toContainText('f4cd954a');
  const cycle = await cycleOf(page);
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('the RTL of your designs');
  await page.keyboard.press('Escape');

  await tab(page, 'About this core').click();
  await button(page, 'Synthesise it').click();
  await expect(page.getByRole('region', { name: 'Work on your designs' })).toBeHidden({ timeout: 150_000 });
  await page.reload();
  await expect(output(page)).toContainText('f4cd954a');
  expect(await cycleOf(page)).toBe(cycle);

  const second = await page.context().newPage();
  const requests = [];
  second.on('request', (request) => requests.push(request.url()));
  await second.goto(`#/compare/${ID}:trivium/hipacc-3k:zuc`);
  await second.getByRole('combobox', { name: 'Advance' }).selectOption('synthesis');
  await second.getByRole('textbox', { name: 'Nanoseconds' }).fill('99999');
  await second.keyboard.press('Enter');
  await expect(second.getByRole('region', { name: 'Race' }).getByRole('listitem').first()).toContainText('1st');
  await expect(second.getByRole('region', { name: 'Lane A' })).toContainText('1,500 bytes match the reference');
  expect((await axe(second).include('.compare-side').analyze()).violations).toEqual([]);
  expect(requests.filter((url) => url.includes('/compiler/'))).toEqual([]);
});
