// What users stored with a release opens in every later one. Add fixtures for a new version; never edit these.
import { readFileSync } from 'node:fs';
import { expect, field, openBench, output, tab, test } from '../support/bench-page';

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
