import { FAMILIES } from '../../web/builtin/families';
import { clippedControls, expectNoSeriousViolation } from '../support/accessibility';
import { button, expect, openBench, output, test } from '../support/bench-page';

const OTHER_SCREENS = ['', 'compare', 'explore', 'lessons'];

async function openAtFirstOutput(page, { id, algorithms }) {
  await openBench(page, id, algorithms[0].id);
  await button(page, 'Next output').click();
  await expect(output(page)).not.toHaveText('');
}

async function openScreen(page, screen) {
  await page.goto(`#/${screen}`);
  await expect(page.locator('main').locator('button, a').nth(4)).toBeVisible();
  await expect(page.getByText('Loading')).toHaveCount(0);
}

for (const colorScheme of ['light', 'dark']) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme });

    test("axe passes every family's bench", async ({ page }) => {
      for (const { points } of FAMILIES) {
        await openAtFirstOutput(page, points[1]);
        await expectNoSeriousViolation(page, points[1].id);
      }
    });

    test('axe passes every tab of the bench', async ({ page }) => {
      // “Inside the cycle” then stays at its progress bar, and does not map a large core in the background.
      await page.route('**/compiler/**', () => undefined);
      await openAtFirstOutput(page, FAMILIES.find(({ assembler }) => assembler).points[2]);
      for (const name of await page.getByRole('tab', { selected: false }).allTextContents()) {
        await page.getByRole('tab', { name, exact: true }).click();
        await expect(page.getByText('Loading…')).toHaveCount(0);
        await expectNoSeriousViolation(page, name, '.pane:has([role="tab"]:focus)');
      }
    });

    test('axe passes the design picker, by family and with a search', async ({ page }) => {
      await openBench(page, 'hipacc-3k', 'zuc');
      await page.getByLabel('Design point').click();
      await expectNoSeriousViolation(page, 'picker', '.picker');
      await page.getByLabel('Search designs').fill('serpent');
      await expectNoSeriousViolation(page, 'search', '.picker');
    });

    test('axe passes the other screens', async ({ page }) => {
      for (const screen of OTHER_SCREENS) {
        await openScreen(page, screen);
        await expectNoSeriousViolation(page, screen);
      }
    });
  });
}

test('nothing clips at 200% zoom', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  for (const { points } of FAMILIES) {
    await openAtFirstOutput(page, points[1]);
    expect.soft(await clippedControls(page), points[1].id).toEqual([]);
  }
  for (const screen of OTHER_SCREENS) {
    await openScreen(page, screen);
    expect.soft(await clippedControls(page), screen).toEqual([]);
  }
});

test('a step is announced, and a run is not', async ({ page }) => {
  await openBench(page, 'hipacc-3k', 'zuc');
  const announced = page.locator('.narration[aria-live="polite"]');
  const before = await announced.textContent();
  await page.keyboard.press('ArrowRight');
  await expect(announced).not.toHaveText(before);
  await page.keyboard.press('Space');
  await expect(announced).toHaveCount(0);
});

test('projector mode enlarges the datapath and the narration by a quarter or more', async ({ page }) => {
  await openBench(page, 'hipacc-3k', 'zuc');
  const sizes = () =>
    page.evaluate(() => [
      document.querySelector('svg.diagram').getScreenCTM().a,
      Number.parseFloat(getComputedStyle(document.querySelector('.narration')).fontSize),
    ]);
  const usual = await sizes();
  await button(page, 'Projector').click();
  await expect.poll(async () => Math.min(...(await sizes()).map((size, i) => size / usual[i]))).toBeGreaterThan(1.25);
  expect(await clippedControls(page)).toEqual([]);
});
