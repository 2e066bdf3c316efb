import { FAMILIES } from '../../web/builtin/families';
import { packLink } from '../../web/ui/platform/saved-view';
import { axe } from '../support/axe';
import { button, expect, tab, test } from '../support/bench-page';
import { check, mark, menu, plot, rows } from '../support/explorer-page';
import { overflowsSideways, smallestText } from '../support/text-sizes';

const marks = (page) => plot(page).locator('.mark');
const pairCount = (points) => points.flatMap(({ algorithms }) => algorithms.filter(({ id }) => id !== 'custom')).length;
const ALL = pairCount(FAMILIES.flatMap(({ points }) => points));

test('a first visit shows every point, each family in a colour and shape of its own', async ({ page }) => {
  await page.goto('#/explore');
  await expect(marks(page)).toHaveCount(ALL);
  await expect(button(page, 'Our synthesis')).toHaveAttribute('aria-pressed', 'true');
  for (const axis of ['X', 'Y']) await expect(check(page, `${axis} axis log scale`)).toBeChecked();
  const looks = await marks(page)
    .locator('.mark-shape')
    .evaluateAll((shapes) => shapes.map((shape) => [getComputedStyle(shape).fill, shape.getAttribute('d')]));
  for (const part of [0, 1]) expect(new Set(looks.map((look) => look[part])).size).toBe(FAMILIES.length);
  await expect(plot(page)).toContainText('Pipeline, 20 stages of 1 round');
  await expect(plot(page)).not.toContainText(/salsa20-|eno3/);
  expect((await axe(page).exclude('.figures-table tbody tr:nth-child(n+4)').analyze()).violations).toEqual([]);
});

test('hovering or focusing shows a thumbnail beside the point, and fetches no core', async ({ page }) => {
  await page.goto('#/explore');
  const cores = [];
  await mark(page, 'salsa20-p20').hover();
  page.on('request', (request) => request.url().endsWith('.wasm') && cores.push(request.url()));
  const hint = page.getByRole('tooltip');
  await expect(hint).toContainText(/Pipeline, 20 stages of 1 round.*salsa20-p20/);
  await expect(hint.locator('.thumbnail path').first()).toBeAttached();
  const [point, box] = [await mark(page, 'salsa20-p20').boundingBox(), await hint.boundingBox()];
  expect(box.x + box.width <= point.x || box.x >= point.x + point.width).toBe(true);

  await mark(page, 'intacc-rc4').focus();
  await expect(hint).toContainText('RC4 alone');
  await expect(hint.locator('.thumbnail path').first()).toBeAttached();
  expect(cores).toEqual([]);
});

test('one click narrows to an algorithm or a family, which keeps its look, and a reload keeps the view', async ({
  page,
}) => {
  await page.goto('#/explore');
  const fill = await mark(page, 'intacc-rc4')
    .locator('.mark-shape')
    .evaluate((shape) => getComputedStyle(shape).fill);
  await button(page, 'Only RC4').click();
  await expect(marks(page)).toHaveCount(2);
  await expect(mark(page, 'rc4').locator('.mark-shape')).toHaveCSS('fill', fill);

  await page
    .getByRole('tabpanel')
    .getByRole('button', { name: /^CoARX/ })
    .click();
  await expect(menu(page, 'Algorithm')).toHaveValue('');
  await expect(rows(page)).toHaveCount(pairCount(FAMILIES.find(({ id }) => id === 'coarx').points));

  await button(page, 'Show all').click();
  await button(page, 'Show only TripleS').press('Enter');
  await page.reload();
  await expect(menu(page, 'Family')).toHaveValue('triples');
  await expect(rows(page).filter({ hasText: 'triples-eno3-uu' }).first()).toContainText(
    'Three ciphers, 3 stages, two unrolled',
  );
});

test('a link that leaves everything out opens on the papers, by their ids, as release 1 did', async ({ page }) => {
  await page.goto(`#/explore?view=${await packLink({ screen: 'explore', state: {} })}`);
  await expect(plot(page)).toContainText(/eno3-uu.*clock −17%, bits\/cycle ×3/);
  await expect(tab(page, 'Short messages')).toHaveAttribute('aria-selected', 'true');
  await expect(check(page, 'Y axis log scale')).not.toBeChecked();
  await button(page, 'Return to my draft').click();
  await expect(marks(page)).toHaveCount(ALL);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('long titles stay readable, a tap near a point shows it, and a second opens it', async ({ page }) => {
    await page.goto('#/explore');
    await tab(page, 'Short messages').tap();
    await button(page, '64 B').tap();
    await expect(plot(page)).toContainText('key settling');
    const smallest = await smallestText(page.locator('main'));
    expect(smallest.size, smallest.text).toBeGreaterThanOrEqual(9);
    expect(await overflowsSideways(page)).toBe(false);

    await button(page, 'endless').tap();
    await plot(page).scrollIntoViewIfNeeded();
    const { x, y } = await mark(page, 'intacc-rc4').boundingBox();
    await page.touchscreen.tap(x - 5, y + 14);
    await expect(page.getByRole('tooltip')).toContainText(/RC4 alone.*Tap again/);
    await expect(page.getByRole('tooltip')).toBeInViewport({ ratio: 0.99 });
    await page.touchscreen.tap(x - 5, y + 14);
    await expect(page).toHaveURL(/#\/bench\/intacc-rc4\/rc4/);
  });
});
