import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { clippedControls, expectNoSeriousViolation } from '../support/accessibility';
import { button, cycleOf, expect, field, openBench, output, tab, test } from '../support/bench-page';
import { buildStatus, verdict } from '../support/workshop-page';

const lineWith = (page, text) => page.locator('.cm-line', { hasText: text });
const figure = (page, name) => page.getByRole('row', { name: new RegExp(`^${name}`) }).locator('.amount');
const change = (page, name) => page.getByRole('row', { name: new RegExp(`^${name}`) }).locator('.change');

/** Replaces the last tap of t1, with the caret at the end of its line. */
async function retypeTap(page, tap) {
  for (let key = 0; key < '171]);'.length; key++) await page.keyboard.press('Backspace');
  await page.keyboard.type(`${tap}]);`);
  await page.keyboard.press('Control+Enter');
}

test('a student breaks Trivium, mends it, unrolls it, and takes it away', async ({ page }) => {
  await page.goto('#/workshop');
  await expect(verdict(page)).toContainText('Right on 22 of 22');
  await expect(figure(page, 'Clock')).toHaveText(/\d/);
  await expect(figure(page, 'Energy')).toHaveText(/\d/);
  await field(page, 'Cycle').fill('41');
  await page.keyboard.press('Enter');
  await expect(output(page)).toContainText('f4cd954a');
  await expect(page.locator('.margin-value', { hasText: /^z/ })).toHaveText('z4a95cdf4');
  await expect(page.locator('.cm-line.on-critical-path')).not.toHaveCount(0);

  await lineWith(page, '[171]').click();
  await page.keyboard.press('End');
  await retypeTap(page, 'tap');
  await expect(page.locator('.rtl-note')).toContainText("undeclared identifier 'tap'");
  await expect(page.locator('.has-error')).toHaveText('tap');
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await expectNoSeriousViolation(page, colorScheme);
  }

  await button(page, 'Reset').click();
  await lineWith(page, '[tap]').click();
  await page.keyboard.press('End');
  await retypeTap(page, '170');
  await expect(verdict(page)).toContainText('not f4, in cycle 41');
  expect(await cycleOf(page)).toBe(41);
  // Typing above a note leaves the line's end alone.
  await expect(lineWith(page, '[170]')).toHaveText(/\[170\]\);$/);
  await retypeTap(page, '171');
  await expect(verdict(page)).toContainText('Right on');

  await button(page, '64').click();
  await expect(change(page, 'Bits per cycle')).toHaveText('×2');
  await expect(change(page, 'Area')).toHaveText(/^\+\d\d%$/);
  await expect(change(page, 'Energy')).toHaveText(/^−\d+%$/);
  await expect(change(page, 'Energy')).toBeInViewport({ ratio: 1 });
  const [clock, area, energy] = await Promise.all(
    ['Clock', 'Area', 'Energy'].map((name) => figure(page, name).textContent()),
  );

  await button(page, 'Sweep…').click();
  await field(page, 'Values').fill('32; sixty');
  await button(page, 'Sweep').click();
  await expect(page.getByRole('alert')).toContainText('not "sixty"');
  await field(page, 'Values').fill('64 32');
  await button(page, 'Sweep').click();
  const swept = page.getByRole('row', { name: /^64/ });
  await expect(swept).toContainText(`${clock}${area}`);
  await page.reload();
  await expect(swept).toContainText(`${clock}${area}`);
  await expect(swept).toContainText(energy);
  await button(page, 'Open in Explore').click();
  const explored = page.getByRole('row', { name: /my-trivium, Unroll 64/ });
  await expect(explored).toContainText(clock);
  await expect(explored).toContainText(area);
  await page.goBack();

  await button(page, 'Designs').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download as a zip').click()]);
  const zip = readFileSync(await download.path());
  expect(strFromU8(unzipSync(zip)['my-trivium/trivium.sv'])).toBe(readFileSync('examples/trivium.sv', 'utf8'));
  await page.keyboard.press('Escape');
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], 'my-trivium (1).zip'));
      document.querySelector('.cm-content').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [...zip],
  );
  await expect(field(page, 'Name of the design')).toHaveValue('my-trivium-2');
  await expect(figure(page, 'Clock')).toHaveText(clock);

  for (const width of [640, 360]) {
    await page.setViewportSize({ width, height: 640 });
    await expect(page.locator('.workshop-stack .cm-content')).toBeVisible();
    expect.soft(await clippedControls(page), `${width} px`).toEqual([]);
  }
});

test('an unedited built-in design, rebuilt in the page, has its stored clock, area and energy', async ({ page }) => {
  await openBench(page, 'intacc-rc4', 'rc4');
  await button(page, 'Edit this RTL').click();
  await expect(verdict(page)).toContainText('Right on');
  await expect(page.getByText('change from intacc-rc4')).toBeVisible();
  for (const name of ['Bits per cycle', 'Clock', 'Area', 'Energy']) await expect(change(page, name)).toHaveText('same');

  await button(page, 'Files…').click();
  await field(page, 'File name').fill('notes.txt');
  await button(page, 'New file').click();
  await expect(tab(page, 'notes.txt')).toHaveAttribute('aria-selected', 'true');
  await expect(buildStatus(page)).toContainText('Changed');
});
