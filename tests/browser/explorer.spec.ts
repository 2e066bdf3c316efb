import { readFileSync } from 'node:fs';
import { axe } from '../support/axe';
import { button, expect, tab, test } from '../support/bench-page';
import { cli } from '../support/cli';
import { check, mark, menu, openOnPapers, plot, rows, saved } from '../support/explorer-page';

const RESULTS = 'tests/fixtures/explorer/results.csv';

const bestPoint = (page) => page.getByRole('status', { name: 'Best point' });

test.beforeEach(async ({ page }) => {
  await openOnPapers(page);
  await expect(plot(page)).toBeVisible();
});

test('two selected points show a paper’s step, and three clicks find the best core for short messages on a budget', async ({
  page,
}) => {
  await expect(plot(page)).toContainText('clock −17%, bits/cycle ×3');
  await expect(page.getByRole('img', { name: /crossover at \d+ B; eno3-u wins beyond/ })).toBeVisible();

  await menu(page, 'Algorithm').selectOption('snow2');
  await button(page, '64 B').click();
  await button(page, '100').click();
  await expect(bestPoint(page)).toContainText(/^n2/);
  await expect(plot(page)).toContainText('for 64 B messages');
  await page.getByRole('textbox', { name: 'Area budget in kGE' }).fill('5');
  await expect(bestPoint(page)).toContainText('No point in view fits');
});

test('the least energy that reaches a throughput is found, outlasts a reload, and may not exist', async ({ page }) => {
  const reach = page.getByRole('textbox', { name: 'Throughput to reach in Gbit/s' });
  await menu(page, 'Algorithm').selectOption('zuc');
  await button(page, 'Our synthesis').click();
  await button(page, 'least energy').click();
  await reach.fill('7');
  await expect(bestPoint(page)).toContainText(/pJ\/bit, estimated/);
  const answer = await bestPoint(page).textContent();
  await expect(page.getByRole('img', { name: /^Energy per bit against message length/ })).toBeVisible();
  await page.reload();
  await expect(plot(page)).toContainText('least energy at 7 Gbit/s or more');
  await expect(bestPoint(page)).toHaveText(answer);
  await reach.fill('700');
  await expect(bestPoint(page)).toContainText(/No point in view fits.*The fastest reaches/);
});

test('two points, selected by mouse and keyboard, race side by side, and a point opens the bench', async ({ page }) => {
  await menu(page, 'Algorithm').selectOption('salsa20');
  await menu(page, 'Family').selectOption('salsa20');
  await menu(page, 'Technology or device').selectOption('spartan-3');
  await mark(page, 'p20').click({ modifiers: ['Shift'] });
  await mark(page, 'p10').press('Space');
  await expect(mark(page, 'p20')).toHaveAccessibleName('p20: 21.3 Gbit/s, 12,254 slices');
  await button(page, 'Step these 2 side by side').click();
  await expect(page).toHaveURL(/#\/compare\/salsa20-p20:salsa20\/salsa20-p10:salsa20/);
  await expect(page.getByText('running cycle 1', { exact: true })).toHaveCount(2);
  await page.getByLabel('Speed').selectOption({ label: 'flat out' });
  await button(page, 'Run').click();
  // The race takes the plot's clocks, and bears it out.
  const racers = page.getByRole('region', { name: 'Race' }).getByRole('listitem');
  await expect(menu(page, 'Technology or device')).toHaveValue('spartan-3');
  await expect(racers.nth(0)).toContainText('1st');
  // By cycle, ten stages fill sooner than twenty.
  await menu(page, 'Advance').selectOption('cycles');
  await button(page, 'Run').click();
  await expect(racers.nth(1)).toContainText('1st');

  await page.goto('#/explore');
  await plot(page).getByRole('link', { name: 'Open p20 on the bench' }).click();
  await expect(page).toHaveURL(/#\/bench\/salsa20-p20\/salsa20/);
  await page.goBack();
  await mark(page, 'i10').click();
  await expect(page.getByLabel('Design point')).toHaveValue('salsa20-i10');
});

test('the exported CSV equals the command line’s, after a byte-order mark', async ({ page }) => {
  await menu(page, 'Algorithm').selectOption('zuc');
  await button(page, '1,500 B').click();
  await button(page, 'Notes').click();
  const command = await page.getByRole('dialog').getByRole('code').textContent();
  await page.keyboard.press('Escape');
  const csv = String(await saved(page, 'Save the table as CSV'));
  expect(csv).toContain('hipacc-zuc-x2,zuc');
  expect(csv).toBe(`\ufeff${cli(command.split(' ').slice(1)).stdout}`);

  await menu(page, 'Algorithm').selectOption('');
  await button(page, 'endless').click();
  await button(page, 'Our synthesis').click();
  await check(page, 'Memory in area').uncheck();
  expect(String(await saved(page, 'Save the table as CSV'))).toBe(
    `\ufeff${cli(['measure', '--csv', '--stored', '--source', 'synthesis']).stdout}`,
  );
});

test('the table sorts, and a figure opens to its source', async ({ page }) => {
  await page.getByRole('button', { name: /^Clock, MHz/ }).click();
  await expect(rows(page).first()).toContainText('triples-eno3');
  await page.getByRole('button', { name: /^Clock, MHz/ }).click();
  await expect(rows(page).first()).toContainText('triples-eno3-uu');
  await rows(page).first().getByRole('button', { name: '990' }).click();
  await expect(page.getByRole('dialog')).toContainText('Three Snakes in One Hole, Table 3');
  await page.keyboard.press('Escape');

  await menu(page, 'Algorithm').selectOption('serpent');
  await expect(rows(page).filter({ hasText: 'triples-e2' })).toContainText(
    /3\.765.*cycle count matches with our extension/,
  );
});

test('a user’s clock and results reach the plot, survive a bad file and a reload, and stay text in exports', async ({
  page,
}) => {
  await menu(page, 'Algorithm').selectOption('zuc');
  await button(page, 'My own…').click();
  const clock = page.getByRole('textbox', { name: 'One clock for every point' });
  await clock.fill('fast');
  await expect(clock).toHaveAccessibleDescription(/expected a frequency/);
  await clock.fill('0.5 GHz');
  await expect(mark(page, 'zuc-x2')).toHaveAccessibleName(/32 Gbit\/s/);

  const file = page.getByLabel(/your own synthesis results/);
  await file.setInputFiles({ name: '<script>&.csv', mimeType: 'text/csv', buffer: readFileSync(RESULTS) });
  await expect(mark(page, 'macro')).toHaveAccessibleName('macro: 31.36 Gbit/s, 28.1 kGE');
  await file.setInputFiles({
    name: 'bad.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('design,clock (MHz)\nhipacc-3k,quick'),
  });
  await expect(page.getByRole('alert')).toContainText('line 2');
  await page.keyboard.press('Escape');
  const svg = String(await saved(page, 'Save “Design space” as SVG'));
  expect(svg).toContain('&lt;script&gt;&amp;.csv');
  expect(svg).not.toContain('<script');

  await page.reload();
  await button(page, 'My own…').click();
  await expect(clock).toHaveValue('0.5 GHz');
  await expect(page.getByRole('dialog')).toContainText('4 design points');
});

test('figures that an earlier version stored are read', async ({ page }) => {
  const stored = readFileSync('tests/fixtures/explorer/own-figures-v1.json', 'utf8');
  await page.evaluate((text) => localStorage.setItem('cipherscope.own-figures', text), stored);
  await page.reload();
  await button(page, 'My own…').click();
  await expect(page.getByRole('dialog')).toContainText('mine.csv: 1 design point');
});

test('pictures stand alone, and name the version, library and constraints', async ({ page }) => {
  await menu(page, 'Algorithm').selectOption('zuc');
  await button(page, 'Our synthesis').click();
  const svg = String(await saved(page, 'Save “Design space” as SVG'));
  const text = await page.evaluate(
    (source) =>
      [...new DOMParser().parseFromString(source, 'image/svg+xml').querySelectorAll('text')]
        .map((line) => line.textContent)
        .join(' '),
    svg,
  );
  expect(text).toMatch(/zuc-x2.*Cipherscope \d.*cipherscope180.*before layout/);
  expect(svg).not.toMatch(/var\(--|class=/);
  const png = await saved(page, 'Save “Design space” as PNG');
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect(png.readUInt32BE(16)).toBe(3 * Number(/width="(\d+)"/.exec(svg)[1]));
});

test('measuring again reruns the RTL, and can be cancelled', async ({ page, context }) => {
  await menu(page, 'Algorithm').selectOption('rc4');
  await button(page, 'Measure again').click();
  await expect(page.getByText('2 points rerun, all as stored')).toBeVisible();

  // A core that never arrives holds the run open for as long as the test needs.
  await context.route('**/hipacc-3k*.wasm', () => {});
  await menu(page, 'Algorithm').selectOption('');
  await button(page, 'Measure again').click();
  await expect(page.getByRole('progressbar', { name: 'Measuring' })).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText(/^Cancelled after \d+ of/)).toBeVisible();
});

test('no two labels collide, even with every point and third party in view', async ({ page }) => {
  await menu(page, 'Algorithm').selectOption('');
  await menu(page, 'X axis').selectOption('clock');
  await check(page, 'Third parties').check();
  await check(page, 'Y axis log scale').check();
  const boxes = await plot(page)
    .locator('.placed text')
    .evaluateAll((labels) => labels.map((label) => label.getBoundingClientRect().toJSON()));
  expect(boxes.length).toBeGreaterThan(20);
  const collide = (a, b) =>
    a !== b && a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
  expect(boxes.filter((box) => boxes.some((other) => collide(box, other)))).toEqual([]);
});

test('the steps, integration, sweep and grids each tell their story, accessibly', async ({ page }) => {
  const panel = page.getByRole('tabpanel');
  const violations = async () =>
    (await axe(page).analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  expect(await violations()).toEqual([]);

  await tab(page, 'Steps').click();
  await panel.getByRole('button', { name: /three stages instead of two/ }).click();
  await expect(plot(page)).toContainText('clock +27%');

  await tab(page, 'Integration').click();
  await expect(panel.getByRole('region', { name: 'Integration in coarx-pe2' })).toContainText(/181 kGE.*−48%/);

  await tab(page, 'Area vs clock').click();
  await expect(panel.getByRole('img', { name: 'Area against clock' })).toContainText('+44%');

  await tab(page, 'Grids').click();
  await menu(page, 'Figure in the grids').selectOption('rate');
  await button(page, 'salsa20-h4-u2: 102.4 bits/cycle').click();
  await expect(check(page, 'salsa20-h4-u2')).toBeChecked();
  expect(await violations()).toEqual([]);
});

test('a condition stays until the user changes it, and points that it hides are one click away', async ({ page }) => {
  await menu(page, 'Algorithm').selectOption('chacha');
  const moved = page.getByText('To show these points');
  await expect(moved).toContainText('90 nm; memory not counted');
  await check(page, 'Memory in area').check();
  await expect(moved).toHaveCount(0);
  await expect(menu(page, 'Technology or device')).toHaveValue('90nm');
  await button(page, 'Show it: memory not counted').click();
  await expect(mark(page, 'pe2')).toBeVisible();

  await menu(page, 'Algorithm').selectOption('salsa20');
  await page.getByRole('button', { name: /not plotted: why/ }).click();
  await page.getByRole('button', { name: /^Show .*them: Spartan-/ }).click();
  await expect(menu(page, 'Technology or device')).toHaveValue(/^spartan-/);
  await expect(mark(page, 'p20')).toHaveAccessibleName(/slices$/);
});

test('CBC brings a pipeline down to the rate of an iterative core, in the plot and in the race', async ({ page }) => {
  await menu(page, 'Algorithm').selectOption('serpent');
  await button(page, 'Our synthesis').click();
  await menu(page, 'Family').selectOption('serpent');
  await menu(page, 'Y axis').selectOption('rate');
  const firstFigure = async (id) =>
    Number(
      await rows(page)
        .filter({ has: check(page, id) })
        .locator('td.number')
        .first()
        .textContent(),
    );
  expect([await firstFigure('serpent-pipe'), await firstFigure('serpent-h1-u1')]).toEqual([128, 4]);
  await menu(page, 'Mode').selectOption('cbc');
  await expect(plot(page)).toContainText('Bits per cycle in CBC');
  expect(await firstFigure('serpent-pipe')).toBeLessThanOrEqual(4);

  await button(page, '256 B').click();
  for (const id of ['serpent-pipe', 'serpent-h1-u1']) await check(page, id).check();
  const cycles = await firstFigure('serpent-pipe');
  await button(page, 'Step these 2 side by side').click();
  await expect(menu(page, 'Mode')).toHaveValue('cbc');
  await expect(page.getByRole('region', { name: 'Lane A' })).toContainText('waiting for the key');
  await page.getByLabel('Speed').selectOption({ label: 'flat out' });
  await button(page, 'Run').click();
  await expect(page.getByRole('region', { name: 'Race' }).getByRole('listitem').first()).toContainText(
    `${cycles} cycles`,
  );
  await expect(page.getByText('✓ 256 bytes match the reference')).toHaveCount(2);
});
