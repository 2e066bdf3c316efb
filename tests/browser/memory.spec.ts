import { axe } from '../support/axe';
import { button, cycleOf, expect, field, openBench, seekTo, test } from '../support/bench-page';

const word = (page, name) => page.getByRole('gridcell', { name });
const selected = (page) => page.getByRole('gridcell', { selected: true });

async function openW(page) {
  const start = await openBench(page, 'intacc-hc128', 'hc128');
  await page.getByRole('combobox', { name: 'RAM' }).selectOption({ label: 'W' });
  // The cycle that writes W[400], counted as the expansion does: 16 cycles, then three a word.
  return start + 16 + 3 * (0x400 - 16) + 2;
}

test('the memory view follows accesses, marks them in words, and renders only what is near', async ({ page }) => {
  await seekTo(page, await openW(page));
  await expect(word(page, /^400: 00000000, port 1 writes/)).toBeInViewport();
  await expect(word(page, /^400/)).toContainText('W');
  expect(await page.getByRole('gridcell').count()).toBeLessThan(120);

  await button(page, 'Step').click();
  await expect(word(page, /^400: \w{8}, was 00000000/)).toBeVisible();
  await expect(word(page, /^3f1: \w{8}, port 0 reads it/)).toBeInViewport();

  await page.getByRole('checkbox', { name: 'Follow accesses' }).uncheck();
  await button(page, 'Reset').click();
  await expect(word(page, /^3f1: 00000000/)).toBeInViewport();
  const { violations } = await axe(page).include('.pane:has(.memory-words)').analyze();
  expect(violations).toEqual([]);
});

test('the keyboard moves through a RAM without moving through time', async ({ page }) => {
  await openW(page);
  const cycle = await cycleOf(page);
  await page.getByRole('grid', { name: 'Words of W' }).focus();
  for (const [key, address] of [
    ['End', '4ff'],
    ['ArrowLeft', '4fe'],
    ['ArrowUp', '4fa'],
    ['Home', '000'],
    ['ArrowRight', '001'],
  ]) {
    await page.keyboard.press(key);
    await expect(selected(page)).toHaveAccessibleName(new RegExp(`^${address}:`));
    await expect(selected(page)).toBeInViewport();
  }
  await word(page, /^002/).click();
  await expect(page.getByRole('region', { name: 'Selected signal' })).toContainText('mem_q[2]');
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowLeft');
  await expect(selected(page)).toHaveAccessibleName(/^4fe:/);
  expect(await cycleOf(page)).toBe(cycle);
});

test('an address past the end is refused with the range, and stays as typed', async ({ page }) => {
  await openW(page);
  await field(page, 'Go to address').fill('1279');
  await field(page, 'Go to address').press('Enter');
  await expect(page.getByRole('alert')).toContainText('addresses are hex, from 0 to 4ff');
  await expect(field(page, 'Go to address')).toHaveValue('1279');
});
