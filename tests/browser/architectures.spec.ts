import { button, expect, field, openBench, test } from '../support/bench-page';
import { check, menu, plot } from '../support/explorer-page';

const slider = (page, name) => page.getByRole('slider', { name });

test('the control goes by name or by parameter, shows what it forced, and keeps the job', async ({ page }) => {
  await openBench(page, 'aes-h1-u1', 'aes128');
  await field(page, 'Key').fill('5a'.repeat(16));
  await menu(page, 'Architecture').selectOption('Mixed pipelining');
  await expect(page).toHaveURL(/aes-h10-c2/);
  await slider(page, 'Width in bits').press('Home');
  await expect(page).toHaveURL(/aes-w8/);
  await expect(menu(page, 'Architecture')).toHaveValue('folded');
  await expect(page.locator('.pushed .slider-name')).toHaveText(['Rounds in hardware', 'Stages per round']);
  await expect(page.locator('.architecture-notice')).toContainText('Rounds in hardware went from 10 to 1');
  await expect(field(page, 'Key')).toHaveValue('5a'.repeat(16));

  await page.goto('#/bench/serpent-pipe/serpent');
  await expect(page.getByRole('option', { name: 'Folded: none in Serpent' })).toBeDisabled();
  await menu(page, 'Variant').selectOption('serpent-pipe-dec');
  await expect(page).toHaveURL(/serpent-pipe-dec/);
  await expect(button(page, 'Step')).toBeEnabled();
});

test('the moves that are chosen are drawn with their names, and travel in a link', async ({ page, context }) => {
  await page.goto('#/explore');
  await menu(page, 'Family').selectOption('salsa20');
  await check(page, 'Unroll').check();
  await button(page, 'Share').click();
  const other = await context.newPage();
  await other.goto(await field(page, 'Link to this view').inputValue());
  await expect(plot(other).locator('.step-text')).toHaveText([/^Unroll\s*throughput .*area ×/]);
});
