import { test as base, expect } from '@playwright/test';

/** Playwright's `test`, which also fails on any error that the page throws. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export { expect };

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const field = (page, name) => page.getByRole('textbox', { name, exact: true });
export const tab = (page, name) => page.getByRole('tab', { name, exact: true });
export const output = (page) => page.getByRole('region', { name: 'Output', exact: true });
export const datapath = (page) => page.getByRole('group', { name: 'Datapath' });
export const narration = (page) => page.locator('.narration');
export const cycleOf = async (page) => Number(await field(page, 'Cycle').inputValue());

/** Resolves to the first running cycle. */
export async function openBench(page, design, algorithm) {
  await page.goto(`#/bench/${design}/${algorithm}`);
  await expect(page.getByText('running cycle 1', { exact: true })).toBeVisible();
  return cycleOf(page);
}

export async function seekTo(page, cycle) {
  await field(page, 'Cycle').fill(String(cycle));
  await field(page, 'Cycle').press('Enter');
  await expect(field(page, 'Cycle')).toHaveValue(String(cycle));
}
