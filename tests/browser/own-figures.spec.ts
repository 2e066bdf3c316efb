import { axe } from '../support/axe';
import { button, expect, field, tab, test } from '../support/bench-page';
import { check, mark, menu, plot, rows, saved } from '../support/explorer-page';

const ownMark = (page, name) => plot(page).getByRole('img', { name: `${name} (yours)` });

const importFile = (page, name, text) =>
  page
    .getByLabel(/your own synthesis results/)
    .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });

test.beforeEach(async ({ page }) => {
  await page.goto('#/explore');
  await expect(plot(page)).toBeVisible();
});

test('a typed design joins the plot, table and exports as the user’s, and reaches a second tab and a link', async ({
  page,
  context,
  browser,
}) => {
  await menu(page, 'Algorithm').selectOption('zuc');
  await button(page, 'My own…').click();
  await button(page, 'Add a design').click();
  await page.keyboard.type('my_zuc');
  for (const [name, text] of Object.entries({ clock: 'quick', area: '9000 GE', rate: '64' }))
    await field(page, name).fill(text);
  await expect(page.getByRole('alert')).toContainText('"quick" is not a number');
  await field(page, 'clock').fill('1 ns');
  await expect(ownMark(page, 'my_zuc')).toHaveAccessibleName('my_zuc (yours): 64 Gbit/s, 9 kGE');
  expect((await axe(page).analyze()).violations).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(rows(page).first()).toContainText(/my_zuc.*yours/);
  await tab(page, 'Short messages').click();
  await expect(page.getByRole('status', { name: 'Best point' })).toContainText(/my_zuc.*yours/);
  expect(String(await saved(page, 'Save the table as CSV'))).toContain('my_zuc,zuc,yours');

  // It gives no set-up, so it has no figure for a short message.
  await button(page, '64 B').click();
  await page.getByRole('button', { name: /not plotted: why/ }).click();
  await button(page, 'Show it: long messages').click();
  await page.reload();
  await expect(ownMark(page, 'my_zuc')).toBeVisible();

  const second = await context.newPage();
  await second.goto('#/explore');
  await menu(second, 'Algorithm').selectOption('zuc');
  await expect(ownMark(second, 'my_zuc')).toBeVisible();

  await button(page, 'Share').click();
  const colleague = await browser.newPage({ serviceWorkers: 'block' });
  await colleague.goto(await field(page, 'Link to this view').inputValue());
  await expect(ownMark(colleague, 'my_zuc')).toBeVisible();
  await colleague.close();

  await button(second, 'My own…').click();
  await button(second, 'Remove my_zuc').click();
  await expect(ownMark(page, 'my_zuc')).toHaveCount(0);
});

test('an import shows its result at once, and which column was taken for what', async ({ page }) => {
  await button(page, 'My own…').click();
  await importFile(
    page,
    'fpga.csv',
    'design, Fmax (MHz), Slice LUTs, Slices, Gbps\nsalsa20-i10, 100, 3000, 900,\nmine, 200, 5000, 1500, 12',
  );
  await expect(menu(page, 'Column for the area').locator(':checked')).toHaveText('Slices');
  await expect(mark(page, 'i10')).toHaveAccessibleName(/5.12 Gbit\/s, 900 slices/);
  await expect(page.getByRole('dialog')).toContainText(
    'fpga.csv: 1 design point, areas in slices; 1 design of your own',
  );

  await menu(page, 'Column for the area').selectOption({ label: 'Slice LUTs' });
  await expect(mark(page, 'i10')).toHaveAccessibleName(/3,000 LUTs/);
  await expect(ownMark(page, 'mine')).toHaveAccessibleName('mine (yours): 12 Gbit/s, 5,000 LUTs');

  await button(page, 'Remove').click();
  await expect(ownMark(page, 'mine')).toHaveCount(0);
  await expect(button(page, 'Mine')).toHaveCount(0);
});

test('a file whose headings and units are unknown is read once the user names them', async ({ page }) => {
  await button(page, 'My own…').click();
  await importFile(page, 'messung.csv', 'Entwurf;Takt;Fläche\nhipacc-3k;0,8;20,5');
  await expect(page.getByRole('alert')).toContainText('no column of messung.csv is taken for the name');
  await menu(page, 'Column for the name').selectOption({ label: 'Entwurf' });
  await menu(page, 'Column for the clock').selectOption({ label: 'Takt' });
  await menu(page, 'Column for the area').selectOption({ label: 'Fläche' });
  await menu(page, 'Unit of the clock').selectOption('ns');
  await menu(page, 'Unit of the area').selectOption('kGE');
  await expect(
    plot(page)
      .getByRole('button', { name: /: 40 Gbit\/s, 20.5 kGE$/ })
      .first(),
  ).toBeVisible();
  await expect(check(page, 'Memory in area')).not.toBeChecked();
});
