import { axe } from '../support/axe';
import { button, expect, field, openBench, tab, test } from '../support/bench-page';
import { expectCycle, inspector } from '../support/debugger-page';

async function openSavedSession(page) {
  await openBench(page, 'hipacc-3k', 'zuc');
  await button(page, 'Share').click();
  await page.getByLabel('Open a saved view').setInputFiles('tests/fixtures/debugging/bench-v1.json');
  await expectCycle(page, 308);
  await expect(page.locator('.listing')).toBeVisible();
}

test('a saved view and a link keep the faults, the breakpoints and the waveforms', async ({ page, context }) => {
  await openSavedSession(page);
  await button(page, 'Share').click();
  const other = await context.newPage();
  await other.goto(await field(page, 'Link to this view').inputValue());
  const breakpoints = other.getByRole('list', { name: 'Breakpoints' });
  await expect(breakpoints.getByRole('checkbox', { checked: true })).toHaveCount(5);
  await expect(breakpoints.getByText('Does not apply')).toHaveCount(2);
  await expect(other.getByRole('listitem', { name: 'lfsr_q[9][7:0]' }).locator('code')).toHaveText(/^[01]{8}$/);
  await expect(other.getByText('Not in this design point: counter_q')).toBeAttached();
  await expect(button(other, 'A to B: 12 cycles')).toBeVisible();
  const plot = other.getByRole('slider', { name: 'Waveform plot' });
  await expect(plot).toHaveAttribute('aria-valuetext', 'cycle 308, showing 280 to 303');
  await expect(inspector(other)).toContainText('clean');
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe passes the debugger in use, in the ${colorScheme} theme`, async ({ page }) => {
    const check = async (within) => {
      const { violations } = await axe(page).include(within).analyze();
      expect.soft(violations.flatMap(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`)).toEqual([]);
    };
    await page.emulateMedia({ colorScheme });
    await openSavedSession(page);
    await check('.pane:has(.source-browser, .waveforms, .inspector)');
    await tab(page, 'Fault campaign').click();
    await page.getByLabel('Most flips').fill('20');
    await button(page, 'Start campaign').click();
    await page.getByRole('slider', { name: 'Flips of' }).first().focus();
    await tab(page, 'Faults').click();
    await button(page, 'Break on…').click();
    await check('.pane:has(.campaign-map, .inspector), .popover');
  });
}
