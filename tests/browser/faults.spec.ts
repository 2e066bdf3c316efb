import { button, expect, openBench, output, seekTo, tab, test } from '../support/bench-page';
import { cliJson } from '../support/cli';
import { addFault, expectCycle, inspector } from '../support/debugger-page';

const spread = (page) => page.getByRole('region', { name: 'Difference from the clean run' });
const totals = (page) => page.getByRole('region', { name: 'Campaign totals' });

test('a bit flipped by keyboard spreads through the datapath and the output, until it is removed', async ({ page }) => {
  await openBench(page, 'hipacc-3k', 'zuc');
  await seekTo(page, 300);
  await page.locator('.register-row', { hasText: 's3' }).click();
  await tab(page, 'Faults').click();
  for (const key of ['ArrowLeft', 'ArrowLeft', 'Enter']) await inspector(page).getByRole('slider').press(key);
  await expect(page.getByRole('list', { name: 'Faults' })).toContainText('s3 bit 2 in cycle 300');
  await expect(spread(page)).toContainText('1 bit in 1 word and 0 of');
  await expectCycle(page, 300);
  const atFirst = await page.locator('.diagram .faulty').count();
  expect(atFirst).toBeGreaterThan(0);

  await seekTo(page, 312);
  await expect.poll(() => page.locator('.diagram .faulty').count()).toBeGreaterThan(atFirst);
  const job = ['run', 'hipacc-3k', 'zuc', '--example', '--length', '64'];
  const shown = async () => (await output(page).textContent()).replaceAll(' ', '');
  await expect.poll(shown).toBe(cliJson(...job, '--flip', 'lfsr_q[3]:2@300').output);
  await expect(output(page).locator('.wrong').first()).toBeAttached();

  await page.getByRole('button', { name: /^Remove: / }).click();
  await expect(page.locator('.diagram .faulty')).toHaveCount(0);
  await expect.poll(shown).toBe(cliJson(...job).output);
  await expectCycle(page, 312);
});

test('a fault by form is checked, is detected by a shadow, and outlives a change of design', async ({ page }) => {
  await openBench(page, 'hipacc-fault', 'zuc');
  await addFault(page, 'advance', 0, 320);
  await expect(page.getByRole('alert')).toContainText('advance is a wire');
  await page.keyboard.press('Escape');
  await addFault(page, 'lfsr_q[1]', 31, 320);
  await button(page, 's1 bit 31 in cycle 320').click();
  await expectCycle(page, 320);
  await expect(page.getByText('Fault detected: output withheld')).toBeVisible();

  await page.getByRole('combobox', { name: 'Design point' }).selectOption('salsa20-i20');
  const aside = page.getByRole('list', { name: 'Faults set aside' });
  await expect(aside).toContainText('Set aside from hipacc-fault, zuc; this design point has no lfsr_q.');
  await page.getByRole('combobox', { name: 'Design point' }).selectOption('hipacc-3k');
  await aside.getByRole('button', { name: 'Apply' }).click();
  await expect(page.getByRole('list', { name: 'Faults', exact: true })).toContainText('s1 bit 31 in cycle 320');
});

test('a campaign maps what the shadow covers, and any mark replays on the bench', async ({ page }) => {
  await openBench(page, 'hipacc-fault', 'zuc');
  await tab(page, 'Fault campaign').click();
  await page.getByLabel('Bytes watched').fill('64');
  await button(page, 'Start campaign').click();
  await expect(totals(page)).toContainText('Done');
  const { detected, wrong, harmless, cycle } = cliJson(
    'campaign',
    'hipacc-fault',
    'zuc',
    '--example',
    '--watch-bytes',
    '64',
  );
  await expect(totals(page)).toContainText(`${detected} detected ${wrong} silently wrong ${harmless} harmless`);
  const marks = (name) => page.getByRole('slider', { name: `Flips of ${name}` });
  await expect(marks('lfsr_q[4]')).toHaveAttribute('aria-valuetext', /detected in the same cycle/);
  await expect(marks('lfsr_q[5]')).toHaveAttribute('aria-valuetext', /silently wrong/);
  await expect(marks('key_q')).toHaveAttribute('aria-valuetext', /harmless/);

  await marks('lfsr_q[4]').press('ArrowRight');
  await page.keyboard.press('Enter');
  await expectCycle(page, cycle);
  await expect(page.getByRole('list', { name: 'Faults' })).toContainText(`s4 bit 1 in cycle ${cycle}`);
  await expect(page.getByText('Fault detected: output withheld')).toBeVisible();
});

test('a long campaign shows its progress, leaves the bench free and can be cancelled', async ({ page }) => {
  const start = await openBench(page, 'hipacc-3k', 'zuc');
  await tab(page, 'Fault campaign').click();
  await page.getByLabel('Most flips').fill('0');
  await button(page, 'Start campaign').click();
  await expect(page.getByRole('alert')).toHaveText('Most flips: must be a whole number from 1 to 100000, not "0"');
  await page.getByLabel('Most flips').fill('100000');
  await page.getByLabel('Bytes watched').fill('65536');
  await page.getByRole('combobox', { name: 'Flip' }).selectOption('memories');
  await button(page, 'Start campaign').click();
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^[1-9]/);
  await button(page, 'Step').click();
  await expectCycle(page, start + 1);
  await button(page, 'Cancel').click();
  await expect(totals(page)).toContainText(/Cancelled after [\d,]+ of 24,576 flips/);
  await expect(page.getByRole('table', { name: 'Outcome of each flip' })).toBeVisible();
});
