import { readFileSync } from 'node:fs';
import { expectNoSeriousViolation } from '../support/accessibility';
import { button, datapath, expect, openBench, seekTo, tab, test } from '../support/bench-page';

test('a student reads a core’s energy, drags through a cycle, colours the datapath and saves both', async ({
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const gateFiles = () => fetched.filter((url) => /compiler|probe/.test(url));
  await openBench(page, 'intacc-rc4', 'rc4');
  await seekTo(page, 700);
  await tab(page, 'Energy').click();
  await expect(page.getByRole('row', { name: /^Glitches [\d.]+ pJ\/bit/ })).toBeVisible();
  await expect(page.getByText(/^RAM, apart/)).toBeVisible();
  expect(gateFiles()).toEqual([]);

  await tab(page, 'Inside the cycle').click();
  await expect(button(page, 'Cancel loading the gates')).toBeVisible();
  const slider = page.getByRole('slider', { name: 'Time inside the cycle' });
  await slider.waitFor();
  await expect(page.getByText(/^In cycle 700 the gates make/)).toBeVisible();

  const note = page.getByRole('region', { name: 'Moment inside the cycle' });
  const unsettled = datapath(page).locator('.unsettled');
  await slider.press('Home');
  await expect(note).toContainText('Inside cycle 700: 0.00 of');
  await expect(unsettled.first()).toBeAttached();
  const { x, y, width } = await slider.boundingBox();
  await page.mouse.move(x + width / 3, y + 40);
  await page.mouse.down();
  await page.mouse.move(x + width - 2, y + 40, { steps: 3 });
  await page.mouse.up();
  await expect(note).toContainText('All has settled');
  await expect(unsettled).toHaveCount(0);

  await page.getByRole('checkbox', { name: 'Colour by energy' }).check();
  await datapath(page).locator('[data-reading][tabindex="0"]').first().focus();
  await expect(page.getByRole('region', { name: 'Energy of this cycle' })).toContainText(/pJ, .+ of this cycle/);
  await expectNoSeriousViolation(page, 'inside a cycle');

  fetched.length = 0;
  await page.reload();
  await expect(note).toContainText('All has settled');
  expect(fetched.filter((url) => url.includes('/compiler/'))).toEqual([]);
  await button(page, 'Export').click();
  for (const [title, words] of [
    ['Datapath', /Inside the cycle: .* pJ in this cycle/],
    ['Transitions inside the cycle', /next edge.*Striped: glitches/],
  ]) {
    const saving = page.waitForEvent('download');
    await button(page, `Save “${title}” as SVG`).click();
    expect(readFileSync(await (await saving).path(), 'utf8')).toMatch(words);
  }
});
