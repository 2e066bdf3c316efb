import {
  button,
  cycleOf,
  datapath,
  expect,
  field,
  narration,
  openBench,
  seekTo,
  tab,
  test,
} from '../support/bench-page';
import { example, simulate } from '../support/cores';

const running = (page, cycle) => page.getByText(`running cycle ${cycle.toLocaleString('en')}`, { exact: true });

test('Next hazard lights each forwarding path in turn, and the narration says why', async ({ page }) => {
  await openBench(page, 'intacc', 'rc4');
  await expect(datapath(page).locator('.wire.lit')).toHaveCount(0);
  for (const [cycle, path, why] of [
    [671, 2, 'j stayed at'],
    [787, 2, 'j stayed at fa'],
    [868, 1, 'i = 32 is the j of z₄₉'],
    [918, 3, 'idx equalled i = 4a'],
  ]) {
    await button(page, 'Next hazard').click();
    await expect(running(page, cycle)).toBeVisible();
    await expect(narration(page)).toContainText(`Path ${path} fires: ${why}`);
    await expect(datapath(page).locator('.pill.lit')).toContainText(`path ${path}`);
  }
  await expect(page.getByText('74 bytes match the reference')).toBeVisible();
  await tab(page, 'RAM ports').click();
  await expect(page.getByText('3: skip')).toBeVisible();
});

test('with forwarding off, the first wrong byte leads back to its stale read', async ({ page }) => {
  const start = await openBench(page, 'intacc-rc4', 'rc4');
  await page.getByRole('checkbox', { name: 'Forwarding' }).uncheck();
  await expect(button(page, 'First stale read')).toBeVisible();
  await seekTo(page, start + 1000);

  await page.getByRole('button', { name: 'differs from the reference at z₉' }).click();
  await expect(running(page, 788)).toBeVisible();
  await expect(narration(page)).toContainText('z₉ took a stale byte');

  await button(page, 'First stale read').click();
  await expect(running(page, 787)).toBeVisible();
  await expect(narration(page)).toContainText('z₉ read ce from P[fa] before the write of d1');
  await expect(datapath(page).locator('.cell.alarm')).toContainText('P[fa]');
});

test('each phase of the HC-128 set-up is one click away', async ({ page }) => {
  await openBench(page, 'intacc', 'hc128');
  const firstCycles = { keystream: 7905, expand: 17, 'fill P': 737, 'fill Q': 2273, 'mix P': 3809, 'mix Q': 5857 };
  for (const [phase, cycle] of Object.entries(firstCycles)) {
    await button(page, phase).click();
    await expect(running(page, cycle)).toBeVisible();
  }
  await button(page, 'Next table switch').click();
  await expect(running(page, 7905)).toBeVisible();
  await expect(datapath(page)).toContainText('P: being updated');
});

test('the last word of Q can be reached from the memory view and from the map', async ({ page }) => {
  await openBench(page, 'intacc', 'hc128');
  await button(page, 'keystream').click();
  await expect(running(page, 7905)).toBeVisible();
  const { simulation } = await simulate(example('intacc', 'hc128'));
  simulation.seek(await cycleOf(page));
  const lastWord = simulation.values.hex({ signal: 'u_q.u_ram.mem_q', index: 511 });
  const selected = page.getByRole('gridcell', { selected: true });

  await page.getByRole('combobox', { name: 'RAM' }).selectOption({ label: 'Q' });
  await field(page, 'Go to address').fill('1ff');
  await field(page, 'Go to address').press('Enter');
  await expect(selected).toHaveAccessibleName(new RegExp(`^1ff: ${lastWord}, was`));
  await expect(selected).toBeInViewport();

  await page.getByRole('combobox', { name: 'RAM' }).selectOption({ label: 'W' });
  await button(page, 'Open Q in hex').click();
  await button(page, 'Last words of Q').click();
  await datapath(page).getByText(lastWord, { exact: true }).click();
  await expect(selected).toHaveAccessibleName(new RegExp(`^1ff: ${lastWord}, was`));
  await expect(selected).toBeInViewport();
});

test('clearing Values hides the numbers that are written inside blocks too', async ({ page }) => {
  await openBench(page, 'intacc', 'rc4');
  await button(page, 'Next output').click();
  const writes = datapath(page).locator('text', { hasText: /\[[\da-f]{2}\] ← [\da-f]{2}/ });
  await expect(writes).not.toHaveCount(0);
  await page.getByRole('checkbox', { name: 'Values' }).uncheck();
  await expect(writes).toHaveCount(0);
  await expect(datapath(page)).toContainText('[··] ← ··');
});
