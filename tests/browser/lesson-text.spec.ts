import { axe } from '../support/axe';
import { button, expect, field, test } from '../support/bench-page';
import { scratchFile } from '../support/cli';
import { fixture } from '../support/lessons';

const WIDE = `$$\\underbrace{${'a + '.repeat(40)}b}$$`;
const SOURCE = fixture('lesson-v2.yaml').replace('      1. Read', () => `      ${WIDE}\n\n      1. Read`);

test('a lesson shows mathematics, pictures, hints and notes, and keeps a written answer', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const panel = page.getByRole('complementary', { name: 'Lesson' });
  await page.goto('#/lessons');
  await page.locator('input[type=file]').first().setInputFiles(scratchFile('week-4.yaml', SOURCE));
  await expect(button(page, 'Begin')).toBeVisible();
  await expect(panel).not.toContainText('Allow ten minutes');
  await page.getByLabel('Lecturer’s notes').check();
  await expect(panel).toContainText('Allow ten minutes');
  expect(requests.filter((url) => /typesetter|KaTeX/.test(url))).toEqual([]);

  await button(page, 'Begin').click();
  await expect(panel.locator('math')).toHaveCount(4);
  await expect(panel).toContainText('cores that cost $5 and $6');
  await expect(panel).toContainText('where <b>HTML</b> is text');
  await expect(panel.getByRole('row', { name: /^One step \d+ ?\(simulated\)/ })).toBeVisible();
  expect(
    await panel.getByRole('img', { name: /^A shift register/ }).evaluate((img) => img.naturalWidth),
  ).toBeGreaterThan(0);
  await expect(panel.getByRole('group', { name: 'Mathematics' })).toHaveAttribute('tabindex', '0');
  expect(await page.locator('.lesson-body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);

  await panel.getByRole('button', { name: /^A shift register/ }).press('Enter');
  await button(page, 'Close the picture').click();
  await expect(button(page, 'Close the picture')).toBeHidden();

  await button(page, 'Show a hint').press('Enter');
  await expect(panel.getByRole('note')).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(panel.getByRole('note').filter({ hasText: 'Hint 2 of 2' })).toBeFocused();
  expect((await axe(page).include('.lesson').analyze()).violations).toEqual([]);

  await panel.getByRole('radio').last().check();
  for (const name of ['Test it', 'Check it', 'Next']) await button(page, name).click();
  await field(page, 'Your answer').pressSequentially('It mixes\n<i>first</i>.');
  await page.reload();
  await expect(field(page, 'Your answer')).toHaveValue('It mixes\n<i>first</i>.');
  await expect(panel).toContainText('Look for the word initialisation.');
  for (const name of ['Test it', 'Check it']) await button(page, name).click();
  await expect(page.locator('.lesson-result')).toContainText(/You wroteIt mixes\s<i>first<\/i>\..*mixed through/);
  await button(page, 'Finish').click();
  await expect(panel).toContainText('1 of your 1 prediction held.');
  expect(requests.filter((url) => !url.startsWith(new URL(page.url()).origin) && !/^(data|blob):/.test(url))).toEqual(
    [],
  );
});
