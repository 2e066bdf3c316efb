import { readFileSync } from 'node:fs';
import { expectNoSeriousViolation } from '../support/accessibility';
import { button, expect, seekTo, tab, test } from '../support/bench-page';

test('a block cipher’s schematic leads to its lines, and its lines back to it', async ({ page }) => {
  await page.goto('#/workshop');
  await page.getByRole('combobox', { name: 'Algorithm' }).selectOption('speck128');
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'speck.sv'));
      document.querySelector('.cm-content').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    readFileSync('tests/fixtures/schematics/speck.sv', 'utf8'),
  );
  const schematic = page.getByRole('group', { name: 'Schematic' });
  const block = (name) => schematic.getByRole('button', { name }).first();
  const trail = page.getByRole('navigation', { name: 'Place in the design' });

  await block(/^\+ 2/).click();
  await expect(page.locator('.cm-line.is-selected')).toContainText('round_q <= round_q +');
  await expect(schematic).toContainText(/critical path: [\d.]+ ns, [\d.]+ MHz/);
  await block(/^u_key/).press('Enter');
  await expect(trail).toContainText('u_key');
  await expect(schematic).toBeFocused();
  await page.getByRole('combobox', { name: 'Copy shown' }).selectOption('/gen_round[0].u_key');
  // The first block has just been taken, and with it the key.
  await seekTo(page, 4);
  await expect(block(/^x_i: input/)).toHaveAccessibleName(/gen_round\[0\]\.u_key\.x_i = 0f0e0d0c0b0a0908/);
  await expectNoSeriousViolation(page, 'inside an instance');

  await button(page, 'Open on the bench').click();
  await expect(tab(page, 'Datapath')).toBeVisible();
  await page.reload();
  await block(/^y_o: XOR/).dblclick();
  await expect(page.locator('.listing [aria-current]')).toContainText('assign y_o');
  await page.locator('.listing > div', { hasText: 'assign busy' }).click({ position: { x: 20, y: 8 } });
  await tab(page, 'Datapath').click();
  await expect(trail).toHaveText('speck');
  await expect(schematic.locator('g.selected').first()).toContainText('busy');
});
