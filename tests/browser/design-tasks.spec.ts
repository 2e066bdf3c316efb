import { expectNoSeriousViolation } from '../support/accessibility';
import { button, expect, test } from '../support/bench-page';
import { fixturePath } from '../support/lessons';

test('a student chooses a core, and Check holds it against their own goals', async ({ page }) => {
  await page.goto('#/lessons');
  await page.getByLabel('Open a lesson file').setInputFiles(fixturePath('designs-v2.yaml'));
  const panel = page.getByRole('complementary', { name: 'Lesson' });
  await panel.getByRole('textbox').fill('ann');
  await button(page, 'Begin').click();

  const goals = panel.getByRole('list', { name: 'Your goals' });
  await panel.getByLabel('Your choice').selectOption('aes-h10-u1:aes128');
  await button(page, 'Check').click();
  await expect(goals).toContainText(/Area at most \d+ kGE.*missed 89\.02 kGE.*marked when you hand in/);
  await expectNoSeriousViolation(page, 'a checked choice', '.lesson');

  await page.reload();
  await expect(panel.getByLabel('Your choice')).toHaveValue('aes-h10-u1:aes128');
  await panel.getByLabel('Your choice').selectOption('aes-h1-c4:aes128');
  await button(page, 'Check').click();
  await expect(panel.getByText('1 of 2 goals met, and 1 not judged here')).toBeVisible();
});
