import { expectNoSeriousViolation } from '../support/accessibility';
import { button, cycleOf, expect, narration, openBench, test } from '../support/bench-page';

const card = (page) => page.getByRole('tooltip');

test('terms arrive without changing or moving anything, and explain themselves', async ({ page }) => {
  let release: () => void;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/mark-terms-*.js', async (route) => {
    await released;
    await route.continue();
  });
  const start = await openBench(page, 'hipacc-3k', 'zuc');
  await page.evaluate(() => document.fonts.ready);
  const signal = narration(page).getByRole('button').last();
  const looks = async () => [await narration(page).textContent(), Math.round((await signal.boundingBox()).x)];
  const before = await looks();
  await signal.focus();
  release();
  const lfsr = narration(page).getByRole('term').filter({ hasText: 'LFSR' });
  await expect(lfsr).toHaveCount(1);
  expect(await looks()).toEqual(before);
  await expect(signal).toBeFocused();

  await lfsr.hover();
  await expect(card(page)).toContainText('Linear feedback shift register');
  await expectNoSeriousViolation(page, 'a term', '.gloss-card');
  await page.keyboard.press('Escape');
  await expect(card(page)).toHaveCount(0);

  // One stop for Tab, and arrows that leave the clock alone.
  await narration(page).getByRole('button').first().press('Shift+Tab');
  await expect(card(page)).toContainText('clock edge');
  await page.keyboard.press('ArrowRight');
  await expect(lfsr).toBeFocused();
  await expect(lfsr).toHaveAccessibleDescription(/Linear feedback/);
  await expect(narration(page).locator('[tabindex]')).toHaveCount(1);
  expect(await cycleOf(page)).toBe(start);
  const [glossary] = await Promise.all([page.context().waitForEvent('page'), page.keyboard.press('Enter')]);
  await expect(glossary.getByRole('link', { name: 'LFSR', exact: true })).toBeInViewport();
  await glossary.close();

  // A click takes no keys from the bench.
  await button(page, 'Reset').focus();
  await lfsr.click();
  await expect(card(page)).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => cycleOf(page)).toBe(start + 1);
});

test('the bench introduces its algorithm, and the glossary finds it', async ({ page }) => {
  await openBench(page, 'intacc', 'rc4');
  await button(page, 'What is RC4?').click();
  const introduction = page.getByRole('dialog', { name: 'What is RC4?' });
  await expect(introduction).toContainText('RC4 is broken');
  await introduction.getByRole('term').first().click();
  await expect(card(page)).toContainText('keystream');
  await page.keyboard.press('Escape');
  await expect(card(page)).toHaveCount(0);

  await page.goto(await introduction.getByRole('link').getAttribute('href'));
  await expect(page.getByRole('link', { name: 'RC4', exact: true })).toBeInViewport();
  await page.getByRole('searchbox').fill('rijndael');
  await expect(page.locator('dt')).toHaveText(['AES-128']);
  await expectNoSeriousViolation(page, 'the glossary');
  await page.goto('#/glossary/flux-capacitor');
  await expect(page.getByRole('alert')).toContainText('no entry for "flux-capacitor"');
  await expect(page.getByRole('link', { name: 'flip-flop', exact: true })).toBeAttached();
});
