import { button, datapath, expect, openBench, seekTo, tab, test } from '../support/bench-page';
import { SAMPLES } from '../support/vector-files';

test('a student follows the worked example into an S-box, and then checks a NIST file', async ({ page }) => {
  const start = await openBench(page, 'aes-h1-u1', 'aes128');
  const byte = (name) => datapath(page).locator('.cell', { hasText: name });
  await expect(byte('After MixColumns, row 1, column 0').locator('text')).toHaveText('66');
  await seekTo(page, start + 1);
  await expect(byte('Start of round, row 0, column 0').locator('text')).toHaveText('a4');

  await button(page, 'Show the round’s S-box').click();
  await byte('Start of round, row 2, column 1').click();
  await expect(datapath(page)).toContainText('The S-box of row 2, column 1');

  await tab(page, 'Vector file').click();
  await page.locator('.vector-tools input[type=file]').setInputFiles(SAMPLES.cbc.path);
  const results = page.getByRole('region', { name: 'Results of the check' });
  await expect(results).toContainText('3 passed, 0 failed, 1 skipped');
  await expect(results).toContainText('1 record under [DECRYPT] ran the other way');
});
