import { button, expect, field, openBench, output, seekTo, tab, test } from '../support/bench-page';

const editor = (page) => page.locator('.cm-content');
const drawing = (page) => page.locator('svg.diagram');

async function typeProgram(page, source) {
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
}

test('changing a rotation constant makes the output leave the reference, and undoing it brings it back', async ({
  page,
}) => {
  const start = await openBench(page, 'coarx-pe2', 'chacha');
  await button(page, 'Next output').click();
  await expect(output(page)).toContainText('f63a89b7');
  await expect(page.getByText(/match the reference/)).toBeVisible();

  // The editor follows the cursor, so this brings the rotation by 16 into view.
  await seekTo(page, start + 5);
  await editor(page)
    .locator('.cm-line', { hasText: 'm1@d = r1 <<< 16' })
    .click({ position: { x: 2, y: 4 } });
  for (let column = 0; column < '  m1@d = r1 <<< 16'.length; column++) await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('5');
  await expect(editor(page)).toContainText('m1@d = r1 <<< 15');

  await expect(async () => {
    await seekTo(page, start + 200);
    await expect(page.getByText(/differs from the reference at B₁ with your program/)).toBeVisible({ timeout: 2000 });
  }).toPass();
  await expect(output(page)).not.toContainText('f63a89b7');

  await editor(page).focus();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(async () => {
    await seekTo(page, start + 200);
    await expect(page.getByText(/64 bytes match the reference/)).toBeVisible({ timeout: 2000 });
  }).toPass();
});

test('a word is drawn, decoded and counted, and a cluster opens', async ({ page }) => {
  const start = await openBench(page, 'coarx-pe2', 'chacha');
  await seekTo(page, start + 4);
  await expect(page.getByText(/8 of 12 units \(chained\), 8 mesh links/)).toBeVisible();
  await expect(drawing(page)).toContainText('v₁₂ c1.r1');

  await tab(page, 'Configuration word').click();
  await expect(page.getByRole('table', { name: 'Configuration word' })).toContainText('r0 ← adder, r1 ← XOR');

  await drawing(page)
    .getByLabel(/^Cluster 0: open it/)
    .press('Enter');
  // 61707865 + b1c16ec4: the first addition of the first column.
  await expect(drawing(page)).toContainText('1331e729');

  await seekTo(page, start + 174);
  await tab(page, 'Utilisation').click();
  const table = page.getByRole('table', { name: 'Utilisation' });
  await expect(table).toContainText('49.9 % · simulated');
  await expect(table).toContainText('50 % · published');
});

test('a program of one’s own runs on the RAM contents given, and its mistakes are named', async ({ page }) => {
  await openBench(page, 'coarx-pe2', 'custom');
  await typeProgram(page, 'c0: r0 = r1 + r2, r3 = r0 + r0');
  await expect(page.getByRole('list', { name: 'Problems in the program' })).toContainText(
    'adder of c0 is already used',
  );
  await typeProgram(page, 'c2: m0 = ram[16], m1 = ram[17]\nc2: m0 = m0 + m1\nc2: ram[18] = m0');
  await expect(page.getByText('3 words of 269 bits')).toBeVisible();
  await field(page, 'Results').fill('c2[18]');

  await tab(page, 'RAM').click();
  await button(page, 'Add words').click();
  await page.getByRole('combobox', { name: 'RAM', exact: true }).selectOption('c2');
  await field(page, 'From').fill('0x10');
  await field(page, 'Words').fill('1111111111111111,  oops');
  await expect(page.getByRole('alert')).toContainText('"oops" is not a word');
  await expect(field(page, 'Words')).toHaveValue('1111111111111111,  oops');
  await field(page, 'Words').fill('1111111111111111 abcd');
  await expect(page.getByRole('alert')).toHaveCount(0);

  await button(page, 'Next output').click();
  await expect(output(page)).toContainText(/11111111 ?1111bcde/);
});
