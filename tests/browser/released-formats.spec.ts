// What users stored with a release opens in every later one. Add fixtures for a new version; never edit these.
import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { button, expect, field, openBench, output, tab, test } from '../support/bench-page';

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/sharing/${name}.json`, 'utf8'));

test('version 1 links open each screen as it was', async ({ page }) => {
  const links = fixture('links-v1');
  await page.goto(links.bench);
  await expect(field(page, 'Cycle')).toHaveValue('299');
  await expect(output(page)).toHaveText('0657cfa0');
  await expect(tab(page, 'Output')).toHaveAttribute('aria-selected', 'true');

  await page.goto(links.compare);
  await expect(page.getByText('running cycle 15', { exact: true })).toHaveCount(2);
  await expect(page.getByLabel('Message length')).toHaveValue('256');

  await page.goto(links.explore);
  await expect(page.getByRole('checkbox', { name: /hipacc-zuc-x2/ })).toBeChecked();
  await expect(tab(page, 'Steps')).toHaveAttribute('aria-selected', 'true');
  await expect(page.getByText(/could not/i)).toHaveCount(0);
});

test('version 1 programs, RAM contents and display settings load', async ({ page }) => {
  await page.addInitScript((items) => {
    for (const [key, value] of Object.entries(items)) localStorage.setItem(key, JSON.stringify(value));
  }, fixture('storage-v1'));
  await openBench(page, 'triples-n2', 'snow2');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.getByText('; my own draft')).toBeVisible();
  await openBench(page, 'coarx-pe2', 'custom');
  await tab(page, 'RAM').click();
  await expect(page.getByRole('tabpanel', { name: 'RAM', exact: true }).getByRole('textbox').last()).toHaveValue(
    /c0ffee/,
  );
});

const released = (name) => JSON.parse(readFileSync(`tests/fixtures/release-1/${name}.json`, 'utf8'));
const { lesson: lessonLink, ...viewLinks } = released('links');
const unpacked = (link) => JSON.parse(inflateSync(Buffer.from(link.split('=1.')[1], 'base64url')).toString());

for (const [name, link] of Object.entries(viewLinks)) {
  test(`release 1's ${name} link is shared on with all that it held`, async ({ page }) => {
    await page.goto(link);
    await expect(page.getByText(/^running cycle|^Design space$/).first()).toBeVisible();
    await button(page, 'Share').click();
    const again = await field(page, 'Link to this view').inputValue();
    expect(new URL(again).hash.split('?')[0]).toBe(link.split('?')[0]);
    expect(unpacked(again)).toMatchObject(unpacked(link));
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

test('release 1’s link to a lesson opens it as the assignment that it was', async ({ page }) => {
  await page.goto(lessonLink);
  await expect(page.getByRole('heading', { name: 'Week 3' })).toBeVisible();
  await expect(field(page, 'Student id')).toBeVisible();
});

test('all that release 1 stored in a browser is there', async ({ page }) => {
  await page.addInitScript((items) => {
    if (localStorage.length === 0) for (const [key, text] of Object.entries(items)) localStorage.setItem(key, text);
  }, released('storage'));
  await openBench(page, 'triples-n2', 'snow2');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.locator('html')).toHaveAttribute('style', /--text-scale: 1.15/);
  await expect(page.getByText('Start the course')).toHaveCount(0);
  await expect(field(page, 'Program text')).toContainText('; in hand');
  await page.getByLabel('Example program').locator('optgroup[label="Set aside"] option').waitFor({ state: 'attached' });
  await page.getByLabel('Example program').selectOption({ index: 3 });
  await expect(field(page, 'Program text')).toContainText('; set aside');

  await openBench(page, 'coarx-pe2', 'custom');
  await tab(page, 'RAM').click();
  await expect(field(page, 'Words')).toHaveValue('c0ffee 1234');

  await page.goto('#/explore');
  await button(page, 'My own…').click();
  await expect(page.getByPlaceholder('800 MHz')).toHaveValue('1.2 GHz');
  await expect(page.getByText(/^results.csv: \d design points/)).toBeVisible();

  await page.goto('#/lessons/own/week-3');
  await expect(page.locator('.lesson-verdict')).toContainText('You predicted 38');
  await page.goto('#/lessons/chacha-lab');
  await field(page, 'Student id').fill('s1001');
  await button(page, 'Begin').click();
  await button(page, 'Previous').click();
  await expect(field(page, 'Your answer')).toHaveValue('0badcafe');
  await expect(page.getByRole('alert')).toHaveCount(0);
});
