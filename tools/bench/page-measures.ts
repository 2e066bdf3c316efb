// Each measure drives the page as a user would, and returns rows of the table in docs/performance.md.

import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { randomLcg, sum } from 'd3';
import { CATALOGUE } from '../../wasm/build/designs';
import { PROJECT_ROOT } from '../../wasm/build/toolchain';
import { Simulation } from '../../web/engine/simulation';
import { planRun } from '../../web/jobs/plan-run';
import { openJob } from '../../web/jobs/run-job';
import { APP_DIR, button, type Rig } from '../browser/rig';
import { percentile, type Row, repeat } from './rows';
import type { Timing } from './stopwatch';
import { longJob, type Workload } from './workloads';
import { WORKSHOP_MEASURES } from './workshop-measures';

const LONG_RUNS: readonly Workload[] = [
  ['hipacc-3k', 'zuc'],
  ['coarx-pe2', 'chacha'],
];
const BUSIEST: readonly Workload[] = [
  ['serpent-full', 'serpent'],
  ['coarx-pe2', 'chacha'],
];
const [SHORT_CYCLES, LONG_CYCLES] = [1e6, 1e7];
const FRAME_MS = 1000 / 60;
const SLOW_STEP_MS = 33;
const STOP_MS = 100;
const [ROUNDS, STEPS, SEEKS] = [3, 60, 40];
const LAP_MS = 1500;

const random = randomLcg(1);
const routeOf = (pair: Workload): string => `#/bench/${pair.join('/')}`;
const goTo = (page: Page, cycle: number): Promise<Timing> => page.evaluate((to) => stopwatch.goTo(to), cycle);

/** Opens the bench on each pair in turn. */
async function onEach(
  rig: Rig,
  pairs: readonly Workload[],
  measure: (page: Page, pair: Workload) => Promise<Omit<Row, 'subject'>[]>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (const pair of pairs) {
    const measured = await rig.visit(routeOf(pair), (page) => measure(page, pair));
    rows.push(...measured.map((row) => ({ ...row, subject: pair[0] })));
  }
  return rows;
}

async function timeClick(page: Page, name: string): Promise<number> {
  await page.evaluate(() => stopwatch.timeNextClick());
  await button(page, name).click();
  return page.evaluate(() => stopwatch.clickTime());
}

async function nodeCyclesPerSecond(pair: Workload): Promise<number> {
  const { job, core } = await openJob(CATALOGUE, longJob(pair), { endless: true });
  const simulation = new Simulation(core, planRun(job, core.table));
  const started = performance.now();
  while (performance.now() < started + LAP_MS) simulation.advance(2 ** 15);
  return (1000 * simulation.status.cycle) / (performance.now() - started);
}

const flatOut = (rig: Rig): Promise<Row[]> =>
  onEach(rig, LONG_RUNS, async (page, pair) => {
    await page.getByLabel('Speed').selectOption({ label: 'flat out' });
    const laps = await repeat(ROUNDS + 2, async () => {
      await button(page, 'Run').click();
      await page.waitForTimeout(200);
      const inPage = await page.evaluate((milliseconds) => stopwatch.cyclesPerSecond(milliseconds), LAP_MS);
      const pause = await timeClick(page, 'Pause');
      // At the start the reference has nothing to catch up with, so the page is idle while Node runs.
      await button(page, 'Reset').click();
      return { inPage, pause, inNode: await nodeCyclesPerSecond(pair) };
    });
    const most = (field: keyof (typeof laps)[number]): number => Math.max(...laps.map((lap) => lap[field]));
    return [
      { measure: 'Run flat out in the page', value: most('inPage') / 1e6, unit: 'million cycles/s' },
      { measure: 'The same, against Node', value: most('inPage') / most('inNode'), unit: '×', atLeast: 0.8 },
      { measure: 'Pause, slowest', value: most('pause'), unit: 'ms', atMost: STOP_MS },
    ];
  });

const step = (rig: Rig): Promise<Row[]> =>
  onEach(rig, BUSIEST, async (page) => {
    async function skip(cycles: number): Promise<void> {
      await goTo(page, Number(await page.getByLabel('Cycle', { exact: true }).inputValue()) + cycles);
    }
    async function press(): Promise<number> {
      await page.waitForTimeout(60 + 17 * random());
      return (await page.evaluate(() => stopwatch.step())).painted;
    }
    // With the pipeline and the chart full.
    await skip(20);
    const times = await repeat(STEPS, press);
    // Only a step that follows a step is fetched and painted beforehand.
    const firstTimes = await repeat(STEPS / 3, () => skip(-2).then(press));
    return [
      { measure: 'Step to painted frame, median', value: percentile(times, 50), unit: 'ms', atMost: FRAME_MS },
      { measure: 'The same, 95th percentile', value: percentile(times, 95), unit: 'ms', atMost: SLOW_STEP_MS },
      { measure: 'The first step after a jump, median', value: percentile(firstTimes, 50), unit: 'ms' },
    ];
  });

const longRun = (rig: Rig): Promise<Row[]> =>
  onEach(rig, LONG_RUNS, async (page) => {
    const key = page.getByRole('textbox', { name: 'Key', exact: true });
    let runs = 0;
    // Another key makes another run, with no checkpoints yet.
    async function runAfresh(cycles: number): Promise<number> {
      await key.fill((await key.inputValue()).slice(0, -2) + (++runs).toString(16).padStart(2, '0'));
      await page.getByText('running cycle 1', { exact: true }).waitFor();
      return (await goTo(page, cycles)).answered;
    }
    const megabytes = async (): Promise<number> => (await page.evaluate(() => stopwatch.memoryBytes())) / 1e6;

    const shortMs = Math.min(...(await repeat(ROUNDS, () => runAfresh(SHORT_CYCLES))));
    const shortMemory = await megabytes();
    const longMs = Math.min(...(await repeat(ROUNDS, () => runAfresh(LONG_CYCLES))));
    const longMemory = await megabytes();
    const seeks = await repeat(SEEKS, () => goTo(page, Math.floor(random() * LONG_CYCLES)));
    const seekRows = (until: keyof Timing, label: string): Omit<Row, 'subject'>[] =>
      [50, 100].map((percent) => ({
        measure: `Seek to ${label}, ${percent === 50 ? 'median' : 'slowest'}`,
        value: percentile(
          seeks.map((seek) => seek[until]),
          percent,
        ),
        unit: 'ms',
        atMost: longMs / 200,
      }));
    return [
      { measure: 'A run of 10 million cycles', value: longMs, unit: 'ms' },
      { measure: 'The same, against 1 million', value: longMs / shortMs, unit: '×', atMost: 11 },
      { measure: 'Memory after 10 million cycles', value: longMemory, unit: 'MB', atMost: 200 },
      { measure: 'The same, against 1 million', value: longMemory / shortMemory, unit: '×', atMost: 2 },
      ...seekRows('answered', 'the values'),
      ...seekRows('painted', 'painted frame'),
    ];
  });

interface LongJob {
  readonly subject: string;
  readonly route: string;
  readonly start: (page: Page) => Promise<void>;
  readonly stopWith: string;
}

const openTab = (page: Page, name: string): Promise<void> => page.getByRole('tab', { name, exact: true }).click();

const LONG_JOBS: readonly LongJob[] = [
  {
    subject: 'a far seek',
    route: routeOf(LONG_RUNS[1]),
    async start(page) {
      await page.getByLabel('Cycle', { exact: true }).fill('1000000000');
      await page.keyboard.press('Enter');
    },
    stopWith: 'Pause',
  },
  {
    subject: 'a fault campaign',
    route: routeOf(LONG_RUNS[0]),
    async start(page) {
      await openTab(page, 'Fault campaign');
      await page.getByLabel('Most flips').fill('100000');
      await page.getByLabel('Bytes watched').fill('65536');
      await button(page, 'Start campaign').click();
    },
    stopWith: 'Cancel',
  },
  {
    subject: 'a VCD export',
    route: routeOf(LONG_RUNS[0]),
    async start(page) {
      await openTab(page, 'Waveforms');
      await button(page, 'VCD').click();
      await page.getByLabel('From cycle').fill('900000000');
      await page.getByLabel('To cycle').fill('900000100');
      await button(page, 'Save').click();
    },
    stopWith: 'Cancel',
  },
  {
    subject: 'measuring again',
    route: '#/explore',
    async start(page) {
      await page.getByRole('combobox', { name: 'Algorithm', exact: true }).selectOption('');
      await button(page, 'Measure again').click();
    },
    stopWith: 'Cancel',
  },
];

async function cancel(rig: Rig): Promise<Row[]> {
  return repeat(LONG_JOBS.length, async (turn) => {
    const { subject, route, start, stopWith } = LONG_JOBS[turn];
    const value = await rig.visit(route, async (page) => {
      await start(page);
      await page.waitForTimeout(500);
      return timeClick(page, stopWith);
    });
    return { measure: 'Cancel', subject, value, unit: 'ms', atMost: STOP_MS };
  });
}

const gzippedKb = (paths: readonly string[]): number =>
  sum(paths, (path) => gzipSync(readFileSync(join(APP_DIR, path))).length) / 1e3;

async function size(rig: Rig): Promise<Row[]> {
  const frontDoor = await rig.visit('#/', async (page) => {
    await page.getByRole('button', { name: /^Throughput/ }).waitFor();
    await page.waitForLoadState('networkidle');
    return [...rig.requests];
  });
  const requested = await rig.visit('#/bench', async (page) => {
    await page.waitForLoadState('networkidle');
    await page.evaluate(() => stopwatch.step());
    return [...rig.requests];
  });
  const folder = join(PROJECT_ROOT, 'public/cores');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => statSync(join(folder, name)));
  const cores = sum(files, (file) => (file.isFile() ? file.size : 0));
  return [
    {
      measure: 'Download of the whole front door',
      subject: `${frontDoor.length} files`,
      value: gzippedKb(frontDoor),
      unit: 'KB gzipped',
      atMost: 300,
    },
    {
      measure: 'Download before the first step',
      subject: `${requested.length} files`,
      value: gzippedKb(requested),
      unit: 'KB gzipped',
      atMost: 600,
    },
    { measure: 'All committed cores', subject: 'public/cores', value: cores / 1e6, unit: 'MB', atMost: 15 },
  ];
}

export const MEASURES: Readonly<Record<string, (rig: Rig) => Promise<Row[]>>> = {
  'flat-out': flatOut,
  step,
  'long-run': longRun,
  cancel,
  size,
  ...WORKSHOP_MEASURES,
};
