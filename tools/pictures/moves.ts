// What a user does in a scene. Each move returns once the page shows its effect.

import type { Locator, Page } from '@playwright/test';
import { button } from '../browser/rig';

export const field = (page: Page, name: string): Locator => page.getByRole('textbox', { name, exact: true });
export const menu = (page: Page, name: string): Locator => page.getByRole('combobox', { name, exact: true });
export const box = (page: Page, name: string): Locator => page.getByRole('checkbox', { name, exact: true });

export const press = (page: Page, name: string): Promise<void> => button(page, name).click();
export const openTab = (page: Page, name: string): Promise<void> =>
  page.getByRole('tab', { name, exact: true }).click();
export const until = (page: Page, text: string | RegExp): Promise<void> => page.getByText(text).first().waitFor();

export async function enter(page: Page, name: string, text: string | number): Promise<void> {
  await field(page, name).fill(String(text));
  await field(page, name).press('Enter');
}

/** Moves the divider of that name down, or right. */
export async function drag(page: Page, divider: string, pixels: number): Promise<void> {
  const place = await page.getByRole('separator', { name: divider }).boundingBox();
  if (!place) throw new Error(`the divider "${divider}" is not on screen`);
  const [x, y] = [place.x + place.width / 2, place.y + place.height / 2];
  const isUpright = place.height > place.width;
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(isUpright ? x + pixels : x, isUpright ? y : y + pixels, { steps: 4 });
  await page.mouse.up();
}

/** Selects a cell of a shift register, in the drawing. */
export const selectCell = (page: Page, name: string): Promise<void> =>
  page.locator('.diagram g.cell', { has: page.getByText(name, { exact: true }) }).click();

/** From the first running cycle, where the bench opens. */
export async function runTo(page: Page, runningCycle: number): Promise<void> {
  const first = Number(await field(page, 'Cycle').inputValue());
  await enter(page, 'Cycle', first + runningCycle - 1);
  await page.getByText(`running cycle ${runningCycle.toLocaleString('en')}`, { exact: true }).waitFor();
  await page.getByText(/pending/).waitFor({ state: 'hidden' });
}

/** Energy is the last of a build's figures to come. */
export const untilMeasured = (page: Page): Promise<void> =>
  page.getByRole('row', { name: /^Energy.*pJ\/bit/ }).waitFor();
