import { expect, test } from '@playwright/test';
import { clippedControls, expectNoSeriousViolation } from '../support/accessibility';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const figures = (page) => page.getByRole('region', { name: 'What the cuts buy' });
const yours = (page, row) => figures(page).getByRole('row', { name: row }).locator('.yours button');
const sentence = (page) => page.locator('.cuts-sentence');

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test.use({ hasTouch: true });

test('a student pipelines a quarter round by keyboard, mouse and touch, breaks it, and opens its RTL', async ({
  page,
}) => {
  await page.goto('#/workshop');
  await button(page, 'Place the registers').click();
  await button(page, 'Add a cut').click();
  const cut = page.getByRole('slider', { name: 'Cut 1' });
  await expect(cut).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(cut).toHaveAttribute('aria-valuetext', /^after z1, .* 128 flip-flops$/);

  const handle = page.locator('.cut-handle');
  const from = await middleOf(handle);
  const to = await middleOf(page.locator('.flow-operation', { hasText: 'z2: y2 ^ sum2' }));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x + 15, from.y, { steps: 3 });
  await expect(sentence(page)).toContainText('the estimated period falls');
  await expect(figures(page).getByRole('columnheader', { name: 'On drop' })).toBeVisible();
  await page.mouse.up();
  await expect(cut).toHaveAttribute('aria-valuetext', /^after z2,/);

  const touch = await page.context().newCDPSession(page);
  const start = await middleOf(handle);
  for (const [type, x] of [['touchStart', start.x], ['touchMove', start.x - 40], ['touchMove', from.x], ['touchEnd']])
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints: x ? [{ x, y: start.y }] : [] });
  await expect(cut).toHaveAttribute('aria-valuetext', /^after z1,/);

  await button(page, 'Balance for me').click();
  await expect(cut).toHaveAttribute('aria-valuetext', /^after z2,/);
  await expect(figures(page)).toContainText('Same as uncut on all 256 test inputs');
  await expect(figures(page).locator('.badge')).toHaveText('synthesised');
  await expect(yours(page, 'Flip-flops')).toHaveText('258');
  const periodNs = Number(await yours(page, 'Period').textContent());
  await expectNoSeriousViolation(page, 'the graph');
  expect(await clippedControls(page)).toEqual([]);

  await page.locator('.cut [data-node="y3_i"]').click();
  await expect(sentence(page)).toContainText('At z3, y3_i arrives 1 cycle before sum3');
  await expect(figures(page)).toContainText('Wrong on');
  await expect(
    page
      .getByRole('table', { name: /^Outputs/ })
      .locator('.wrong')
      .first(),
  ).toBeVisible();
  await page.reload();
  await page.getByRole('tab', { name: 'Wires' }).click();
  await expect(page.getByRole('row', { name: '1 too few' })).toContainText('y3_i');
  await expectNoSeriousViolation(page, 'the wires');
  await button(page, 'Put a register on y3_i to z3').click();
  await expect(figures(page)).toContainText('Same as uncut');

  await button(page, 'Open as RTL').click();
  await expect(page.locator('.rtl-editor')).toContainText('salsa20_quarter_round in 2 stages');
  const clock = page.getByRole('row', { name: /^Clock \d/ }).locator('.amount');
  expect(1000 / Number(await clock.textContent())).toBeCloseTo(periodNs, 1);
});
