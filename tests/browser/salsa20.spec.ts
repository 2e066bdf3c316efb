import { button, expect, field, narration, openBench, seekTo, tab, test } from '../support/bench-page';
import { addBreakpoint } from '../support/debugger-page';

const slider = (page, name) => page.getByRole('slider', { name });
const figure = (page, label) => page.getByRole('button', { name: new RegExp(`^${label} \\d`) });
const rounds = (page) => page.getByRole('button', { name: /^Open round/ });

test('the sliders change the hardware and its figures, and keep the inputs', async ({ page }) => {
  await openBench(page, 'salsa20-i20', 'salsa20');
  const key = '0102030405060708090a0b0c0d0e0f10';
  await field(page, 'Key').fill(key);
  await expect(figure(page, 'Latency')).toHaveText('Latency 20 cycles');
  await expect(figure(page, 'Peak rate')).toHaveText('Peak rate 25.6 bits/cycle');
  await expect(rounds(page)).toHaveCount(1);

  await slider(page, 'Rounds in hardware').press('End');
  await expect(figure(page, 'Peak rate')).toHaveText('Peak rate 512 bits/cycle');
  await expect(figure(page, 'Latency')).toHaveText('Latency 20 cycles');
  await expect(figure(page, 'Registers')).toHaveText('Registers 10,710 bits');
  await expect(rounds(page)).toHaveCount(20);

  await slider(page, 'Rounds per clock stage').press('ArrowRight');
  await expect(figure(page, 'Latency')).toHaveText('Latency 10 cycles');
  await expect(figure(page, 'Registers')).toHaveText('Registers 5,580 bits');
  await expect(page).toHaveURL(/salsa20-p10/);
  await expect(field(page, 'Key')).toHaveValue(key);

  await figure(page, 'Latency').click();
  await expect(page.getByRole('dialog', { name: 'Latency' })).toContainText('simulated');
});

test('a slider that was pushed aside comes back', async ({ page }) => {
  await openBench(page, 'salsa20-h4-u2', 'salsa20');
  await slider(page, 'Rounds in hardware').press('ArrowRight');
  await expect(page).toHaveURL(/salsa20-h5-u1/);
  await slider(page, 'Rounds in hardware').press('ArrowRight');
  await expect(page).toHaveURL(/salsa20-h10-u2/);
});

test('a round inside a stage opens, and so does each of its quarter rounds', async ({ page }) => {
  await openBench(page, 'salsa20-h4-u4', 'salsa20');
  await page.getByRole('button', { name: /^Open round 2,/ }).click();
  await expect(page.getByText('Round 2, on rows: block #1')).toBeVisible();
  const lastResult = page.locator('.diagram .register', { hasText: '′' }).last();
  await expect(lastResult).toContainText('x₀′');
  await page.getByRole('button', { name: /quarter round of row 3/ }).press('Enter');
  await expect(lastResult).toContainText('x₁₀′');
});

test('the lone quarter round stops at a breakpoint, and shows the row that it has come to', async ({ page }) => {
  await openBench(page, 'salsa20-quarter', 'salsa20');
  await addBreakpoint(page, { 'Stop when': 'value', Signal: 'fold counter', Value: '5' });
  await button(page, 'Run').click();
  await expect(page.getByText('Stopped at a breakpoint')).toBeVisible();
  await expect(narration(page)).toContainText('#1 comes round for row 3 of round 2');
  await expect(page.locator('.diagram .cell.write')).toContainText(['x₈′', 'x₉′', 'x₁₀′', 'x₁₁′']);
});

test('a gap becomes a bubble, and typed text comes out enciphered', async ({ page }) => {
  const start = await openBench(page, 'salsa20-h20-u10', 'salsa20');
  await button(page, 'Leave a gap').click();
  await expect(page.getByText('The input has a gap, so a bubble enters').first()).toBeVisible();

  await button(page, 'Add plaintext').click();
  await field(page, 'Plaintext').fill('abcd');
  await seekTo(page, start + 3);
  // The example's keystream begins 4dfa5e48.
  await tab(page, 'Output').click();
  await expect(page.getByRole('region', { name: 'Ciphertext' })).toContainText('2c983d2c');
});
