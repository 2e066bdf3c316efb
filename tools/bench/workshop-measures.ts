// The Workshop's rows of the table in docs/performance.md.

import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { sum } from 'd3';
import { PACK_FOLDER } from '../../web/formats/yosys-pack';
import { APP_DIR, button, type Rig } from '../browser/rig';
import { percentile, type Row, repeat } from './rows';
import type { Workload } from './workloads';

/** Each with the seconds that it may take. Half of the shipped points build sooner than the first. */
const EDITED: readonly (readonly [Workload, number])[] = [
  [['triples-eno3-u', 'sosemanuk'], 1.5],
  [['serpent-full', 'serpent'], 5],
];
/** The second gains most from Verilator. */
const RACED: readonly Workload[] = [
  ['hipacc-3k', 'zuc'],
  ['coarx-pe2', 'chacha'],
];
/** The nearest to 10 kGE of logic. */
const SYNTHESISED: Workload = ['hipacc-zuc-3k', 'zuc'];
const [EDITS, LAPS, LAP_MS] = [5, 3, 1500];
const PATIENCE_MS = 300_000;

const untilChecked = (page: Page): Promise<void> => page.getByText(/Right on \d+ of/).waitFor();

/** Opens a copy of a shipped point in a new profile, and waits for its first build. */
const onCopy = <Result>(rig: Rig, pair: Workload, use: (page: Page) => Promise<Result>): Promise<Result> =>
  rig.visit(`#/workshop/${pair.join('/')}`, async (page) => {
    page.setDefaultTimeout(PATIENCE_MS);
    await untilChecked(page);
    return use(page);
  });

/** Any change makes another design, of which nothing is cached. */
async function editAndStep(page: Page, turn: number): Promise<number> {
  await page.locator('.rtl-editor .cm-content').click();
  await page.keyboard.press('Control+End');
  await page.keyboard.insertText(`// Edit ${turn}\n`);
  await page.getByText(/^Changed\./).waitFor();
  const milliseconds = await page.evaluate(() => stopwatch.buildAndStep());
  await untilChecked(page);
  return milliseconds / 1000;
}

const edit = async (rig: Rig): Promise<Row[]> =>
  (
    await repeat(EDITED.length, (at) => {
      const [pair, atMost] = EDITED[at];
      return onCopy(rig, pair, async (page) => {
        const first = (await page.evaluate(() => performance.now())) / 1000;
        const times = await repeat(EDITS, (turn) => editAndStep(page, turn));
        return [
          { measure: 'Edit to stepping, median', value: percentile(times, 50), atMost },
          { measure: 'The same, slowest', value: Math.max(...times) },
          { measure: 'A first visit to its known answers', value: first },
        ].map((row) => ({ ...row, subject: pair[0], unit: 's' }));
      });
    })
  ).flat();

async function flatOut(page: Page): Promise<number> {
  await page.getByLabel('Speed').selectOption({ label: 'flat out' });
  const laps = await repeat(LAPS, async () => {
    await button(page, 'Run').click();
    await page.waitForTimeout(200);
    const rate = await page.evaluate((milliseconds) => stopwatch.cyclesPerSecond(milliseconds), LAP_MS);
    await button(page, 'Pause').click();
    await button(page, 'Reset').click();
    return rate;
  });
  return Math.max(...laps);
}

const untilSynthesised = (page: Page): Promise<void> => page.getByRole('row', { name: /^Area.*GE/ }).waitFor();

const ownSpeed = (rig: Rig): Promise<Row[]> =>
  repeat(RACED.length, async (at) => {
    const pair = RACED[at];
    const verilated = await rig.visit(`#/bench/${pair.join('/')}`, flatOut);
    const ours = await onCopy(rig, pair, async (page) => {
      await button(page, 'Cancel synthesis').click();
      // Measuring would otherwise share the processor with the laps.
      await page.getByRole('row', { name: /^Bits per cycle\s*\d/ }).waitFor();
      await button(page, 'Open on the bench').click();
      await page.getByRole('slider', { name: 'Time' }).waitFor();
      return flatOut(page);
    });
    const measure = 'Built in the page, against Verilator';
    return { measure, subject: pair[0], value: ours / verilated, unit: '×', atLeast: 0.4 };
  });

const synthesis = (rig: Rig): Promise<Row[]> =>
  onCopy(rig, SYNTHESISED, async (page) => {
    await button(page, 'Cancel synthesis').click();
    const started = performance.now();
    await button(page, 'Synthesise').click();
    await untilSynthesised(page);
    const synthesised = performance.now();
    await page.getByRole('row', { name: /^Energy.*pJ\/bit/ }).waitFor();
    return [
      { measure: 'Synthesis of about 10 kGE', value: (synthesised - started) / 1000, atMost: 15 },
      { measure: 'Its energy, after that', value: (performance.now() - synthesised) / 1000, atMost: 5 },
    ].map((row) => ({ ...row, subject: SYNTHESISED[0], unit: 's' }));
  });

async function compilerSize(): Promise<Row[]> {
  const folder = join(APP_DIR, PACK_FOLDER);
  const value = sum(readdirSync(folder), (name) => statSync(join(folder, name)).size) / 1e6;
  return [{ measure: 'Download of the compiler', subject: 'Yosys', value, unit: 'MB gzipped', atMost: 14 }];
}

export const WORKSHOP_MEASURES = { edit, 'own-speed': ownSpeed, synthesis, 'compiler-size': compilerSize };
