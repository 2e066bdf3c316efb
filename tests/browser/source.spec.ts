import { button, expect, openBench, seekTo, tab, test } from '../support/bench-page';
import { cliJson } from '../support/cli';
import { inspector, probe } from '../support/debugger-page';

const currentLine = (page) => page.locator('.listing [aria-current]');
const valueBeside = (line, name) => line.locator(`button[title="${name}"] + .live-value`);

test('a register in the drawing leads to its SystemVerilog, and a name there leads back', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await openBench(page, 'hipacc-3k', 'zuc');
  expect(requests.filter((url) => /SourceTab|hipacc_lte/.test(url))).toEqual([]);
  await seekTo(page, 300);
  const sum = 'gen_step[0].u_lookahead.gen_zuc.sum_q';
  await page.locator('.diagram g.pill', { hasText: `${sum} =` }).dblclick();
  await expect(page.getByRole('region', { name: 'rtl/hipacc/hipacc_lookahead.sv' })).toBeVisible();
  await expect(page.locator('.listing .keyword').first()).toHaveText('module');
  const [now, next] = probe('hipacc-3k', 'zuc', [`${sum}@300`, `${sum}@301`]);
  await expect(valueBeside(currentLine(page), sum)).toHaveText(now);
  await button(page, 'Step').click();
  await expect(valueBeside(currentLine(page), sum)).toHaveText(next);

  await page.getByRole('checkbox', { name: 'Below the datapath' }).click();
  await expect(tab(page, 'Datapath')).toHaveAttribute('aria-selected', 'true');
  await currentLine(page).getByRole('button', { name: 'sum_d' }).click();
  await expect(page.locator('.diagram g.selected').first()).toContainText('gen_zuc.sum_d =');
  await page.locator('.diagram > g', { hasText: 'RAM 0 holds' }).click();
  await expect(page.getByRole('region', { name: 'rtl/common/sync_ram.sv' })).toBeVisible();
});

test('values come from the chosen instance and the chosen pass of a loop', async ({ page }) => {
  await openBench(page, 'serpent-pipe', 'serpent');
  await seekTo(page, 30);
  await tab(page, 'RTL source').click();
  await page.getByRole('searchbox').fill('round[7] mixed');
  await page.keyboard.press('Tab');
  await page.keyboard.press('End');
  await page.keyboard.press('Enter');
  const names = [
    'u_data.gen_round[7].gen_forward.u_round.mixed',
    'u_data.gen_round[7].result',
    'u_data.gen_round[20].result',
  ];
  const values = probe(
    'serpent-pipe',
    'serpent',
    names.map((name) => `${name}@30`),
  ).map((hex) => `…${hex.slice(-8)}`);
  await expect(valueBeside(currentLine(page), names[0])).toHaveText(values[0]);

  await button(page, 'Up to the parent module').click();
  const listing = page.getByRole('region', { name: 'rtl/serpent/serpent_data_path.sv' });
  await expect(valueBeside(listing, names[1]).first()).toHaveText(values[1]);
  await page.getByLabel('Pass of gen_round').selectOption('20');
  await expect(valueBeside(listing, names[2]).first()).toHaveText(values[2]);
  await listing.getByRole('button', { name: 'u_round' }).click();
  await expect(page.getByLabel('Instance')).toHaveValue('u_data.gen_round[20].gen_forward.u_round.');

  await page.locator('.listing').press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(inspector(page)).toContainText('[20]');
});

test('the tree lists every exposed signal', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 2600 });
  await openBench(page, 'salsa20-i20', 'salsa20');
  await tab(page, 'RTL source').click();
  await page.getByRole('searchbox').fill(' ');
  const names = cliJson('signals', 'salsa20-i20').map(({ name }) => name);
  const leaves = page.locator('[role="treeitem"]:not([aria-expanded])');
  await expect(leaves).toHaveCount(names.length);
  const listed = await leaves.evaluateAll((rows) => rows.map(({ title }) => title.split(':')[0]));
  expect(listed.sort()).toEqual(names.sort());
  await page.getByRole('searchbox').fill('no such thing');
  await expect(page.getByText('No signal matches.')).toBeVisible();
});
