import { axe } from '../support/axe';
import {
  button,
  cycleOf,
  datapath,
  expect,
  field,
  narration,
  openBench,
  output,
  seekTo,
  tab,
  test,
} from '../support/bench-page';
import { expectCycle, inspector } from '../support/debugger-page';

const strip = (page) => page.getByRole('region', { name: 'Followed value' });
const switchOf = (page) => page.getByRole('checkbox', { name: 'Follow a value' });
const cell = (page, name) => datapath(page).locator('g.cell', { has: page.getByText(name, { exact: true }) });

async function followS13(page) {
  const cycle = (await openBench(page, 'hipacc-3k', 'zuc')) + 59;
  await seekTo(page, cycle);
  await switchOf(page).check();
  await expect(strip(page)).toContainText('Click any value');
  await cell(page, 's13').click();
  await expect(strip(page)).toContainText('Now in s13');
  return cycle;
}

test('a value is followed across steps, into the chart and the output', async ({ page }) => {
  const cycle = await followS13(page);
  await expect(strip(page)).toContainText(`Made in cycle ${cycle - 3} from partial sum B`);
  await expect(strip(page)).toContainText(`Reaches output z₂₇in cycle ${cycle + 3}`);
  const hex = await strip(page).locator('code').textContent();

  await button(page, 'Step').click();
  await expect(strip(page)).toContainText('Now in s12');
  await expect(cell(page, 's12')).toHaveClass(/followed/);
  await expect(cell(page, 's12')).toContainText(hex);

  await button(page, `cycle ${cycle + 3}`)
    .last()
    .click();
  await expectCycle(page, cycle + 3);
  await tab(page, 'Output').click();
  await expect(output(page).locator('.followed')).toHaveAttribute('data-label', 'z₂₇');
  const { violations } = await axe(page).include('.trail').analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);

  await seekTo(page, cycle + 30);
  await expect(strip(page)).toContainText(`It was last seen in cycle ${cycle + 13}`);
  await button(page, 'Stop following').click();
  await expect(narration(page)).toContainText('Stage 3 emits');
  await expect(output(page).locator('.followed')).toHaveCount(0);
});

test('a source leads to its own cycle, and is followed in turn', async ({ page }) => {
  const cycle = await followS13(page);
  await strip(page).getByRole('button', { name: 'partial sum B' }).click();
  await expectCycle(page, cycle - 3);
  await expect(strip(page)).toContainText('Now in partial sum B and goes into s15');
  await expect(inspector(page)).toContainText('u_lookahead.partial_q');
});

test('a trail survives a reload and a link, follows a new key, and ends with its design', async ({ page, context }) => {
  await followS13(page);
  await button(page, 'Step').click();
  await expect(strip(page)).toContainText('Now in s12');
  const [story, cycle] = [await strip(page).textContent(), await cycleOf(page)];
  await page.reload();
  await expect(strip(page)).toHaveText(story);

  await button(page, 'Share').click();
  const other = await context.newPage();
  await other.goto(await field(page, 'Link to this view').inputValue());
  await expect(strip(other)).toHaveText(story);
  await other.close();
  await page.keyboard.press('Escape');

  await field(page, 'Key').fill('00'.repeat(16));
  await expect(strip(page)).not.toContainText(story.slice(0, 8));
  await seekTo(page, cycle);
  await expect(strip(page)).toContainText('Now in s12');
  await expect(cell(page, 's12')).toContainText(await strip(page).locator('code').textContent());

  await openBench(page, 'serpent-pipe', 'serpent');
  await expect(strip(page)).toContainText('Click any value');
});
