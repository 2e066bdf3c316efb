import { gzipSync } from 'node:zlib';
import { FAMILIES } from '../../web/builtin/families';
import { axe } from '../support/axe';
import { button, cycleOf, expect, field, openBench, seekTo, test } from '../support/bench-page';
import { cliJson } from '../support/cli';

const ring = (page) => page.getByRole('group', { name: 'Blocks in the stages' });
const liveCycle = (page) => page.locator('.live-cycle strong');
const figure = (page, name) => page.getByRole('button', { name: new RegExp(`^${name} `) });
const cards = (page) => page.getByRole('navigation', { name: 'Families' }).getByRole('link');
const wayBack = (page) => page.getByRole('link', { name: 'Continue where you left off' });
const goHome = (page) => page.getByRole('link', { name: 'Cipherscope', exact: true }).click();

test('the bare address shows a ring that runs by itself, within 300 KB and one screen', async ({ page }) => {
  const downloads = [];
  page.on('response', (response) => downloads.push(response.body()));
  await page.goto('');
  await expect(ring(page)).toContainText('#4');
  const first = await liveCycle(page).textContent();
  await expect(liveCycle(page)).not.toHaveText(first);
  await expect(figure(page, 'Throughput')).toBeVisible();
  expect((await Promise.all(downloads)).reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThanOrEqual(
    300_000,
  );

  // It holds one family's code, so that a new family costs it only a card.
  expect((await Promise.all(downloads)).join()).not.toContain('u_key.key_size_q');

  await expect(cards(page).last()).toBeInViewport({ ratio: 1 });
  await expect(wayBack(page)).toHaveCount(0);
  await button(page, 'Pause').click();
  const paused = Number(await liveCycle(page).textContent());
  await button(page, 'Step').click();
  await expect(liveCycle(page)).toHaveText(String(paused + 1));
});

test('the sliders rebuild the ring, and its figures are those of the command line', async ({ page }) => {
  await page.goto('#/');
  await page.getByRole('slider', { name: 'Rounds in hardware' }).press('End');
  await expect(ring(page).locator('.bar')).toHaveCount(20);
  await page.getByRole('slider', { name: 'Rounds per clock stage' }).press('ArrowRight');
  await expect(ring(page).locator('.bar')).toHaveCount(10);
  await expect(ring(page)).toContainText('#10');

  const [{ synthesised }] = cliJson('measure', 'salsa20-p10');
  await expect(figure(page, 'Clock')).toContainText(`synthesised ${Number(synthesised.clockMhz.toPrecision(4))} MHz`);
  await figure(page, 'Throughput').click();
  await expect(page.getByRole('dialog', { name: 'Throughput' })).toContainText('bits per cycle × clock');
  await page.keyboard.press('Escape');
  await expect(figure(page, 'Throughput')).toBeFocused();

  await page.reload();
  await expect(ring(page).locator('.bar')).toHaveCount(10);
});

test('the ring zooms in to its values, goes on running, and follows the sliders', async ({ page }) => {
  await page.goto('#/');
  await button(page, 'Zoom in').click();
  const drawing = page.locator('.live-drawing .datapath');
  await expect(drawing).toContainText(/[0-9a-f]{8}/);
  const shownWidth = () => drawing.locator('svg.diagram').evaluate((svg) => svg.viewBox.baseVal.width);
  const fitted = await shownWidth();
  await drawing.hover();
  await page.mouse.wheel(0, -100);
  await expect.poll(shownWidth).toBeLessThan(fitted);
  const first = await drawing.textContent();
  await expect(drawing).not.toHaveText(first);
  await button(page, 'Fit the drawing').click();
  await page.getByRole('slider', { name: 'Rounds in hardware' }).press('End');
  await expect(drawing.locator('.bar')).toHaveCount(20);
  await button(page, 'Overview').click();
  await expect(ring(page).locator('.bar')).toHaveCount(20);
});

test('with reduced motion the ring waits to be asked', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.install();
  await page.goto('#/');
  await expect(ring(page)).toContainText('#4');
  const first = await liveCycle(page).textContent();
  await page.clock.runFor(3000);
  await expect(liveCycle(page)).toHaveText(first);
  await button(page, 'Run').click();
  await expect(liveCycle(page)).not.toHaveText(first);
});

test('each card opens its core in full flow, and nothing here touches the draft', async ({ page }) => {
  const start = await openBench(page, 'salsa20-i10', 'salsa20');
  await field(page, 'Key').fill('5a'.repeat(32));
  // A longer key takes the host longer, and the field must not change while it is typed over.
  await expect(field(page, 'Cycle')).not.toHaveValue(String(start));
  await seekTo(page, start + 5);
  await goHome(page);
  await page.getByRole('slider', { name: 'Rounds in hardware' }).press('End');
  await wayBack(page).click();
  await expect(page).toHaveURL(/salsa20-i10/);
  expect(await cycleOf(page)).toBe(start + 5);

  for (const [at, { id, name }] of FAMILIES.entries()) {
    await goHome(page);
    await expect(cards(page).nth(at)).toContainText(name);
    await expect(cards(page).nth(at).locator('path').first()).toBeAttached();
    await cards(page).nth(at).click();
    await expect(page.locator(`[data-picture-caption*="on ${id}"] [class*="ink-hue"]`).first()).toBeAttached();
    await expect(page.getByText(/^running cycle (?!1$)/)).toBeVisible();
  }
  await button(page, 'Return to my draft').click();
  await expect(field(page, 'Key')).toHaveValue('5a'.repeat(32));
  await expect(page).toHaveURL(/salsa20-i10/);
});

test('a later visit leads back to the design or the lesson that was open', async ({ page, context }) => {
  async function later(words) {
    const other = await context.newPage();
    await other.goto('');
    await expect(other.locator('.way-back')).toContainText(words);
    await wayBack(other).click();
    return other;
  }
  await openBench(page, 'intacc-rc4', 'rc4');
  await expect(await later('RC4 alone')).toHaveURL(/#\/bench\/intacc-rc4\/rc4$/);

  await goHome(page);
  await page.getByRole('link', { name: /^Learn/ }).click();
  await expect(page.locator('.lesson')).toBeVisible();
  await goHome(page);
  await expect(page.locator('.lesson')).toHaveCount(0);
  await expect(ring(page)).toBeVisible();
  await expect((await later('Lesson 1.1')).locator('.lesson')).toBeVisible();
});

test('an embed that names no screen is still the bench', async ({ page }) => {
  await page.goto('#?embed');
  await expect(page.getByText('running cycle 1', { exact: true })).toBeVisible();
});

test('a core that cannot be downloaded says so, and the rest of the door works', async ({ page }) => {
  await page.route('**/*.wasm', (route) => route.abort());
  await page.goto('#/');
  await expect(page.getByRole('alert')).toContainText('could not download');
  await expect(cards(page)).toHaveCount(FAMILIES.length);
  await page.unroute('**/*.wasm');
  await button(page, 'Retry').click();
  await expect(ring(page)).toContainText('#4');
});

test('on a phone nothing scrolls sideways, the longest pipeline can be read, and axe finds nothing', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('#/');
  await page.getByRole('slider', { name: 'Rounds in hardware' }).press('End');
  await expect(ring(page).locator('.bar')).toHaveCount(20);
  await expect(figure(page, 'Area')).toBeVisible();
  expect(await page.locator('main').evaluate((main) => main.scrollWidth)).toBeLessThanOrEqual(360);
  const sizes = await page
    .locator('.home svg text')
    .evaluateAll((texts) =>
      texts.map((text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a),
    );
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(8.99);
  expect((await axe(page).analyze()).violations.map(({ id }) => id)).toEqual([]);
});
