// The manual's pictures. To add one: write its scene here, run `npm run pictures -- NAME`, and show it on a page.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { PROJECT_ROOT } from '../../wasm/build/toolchain';
import { box, drag, enter, field, menu, openTab, press, runTo, selectCell, until, untilMeasured } from './moves';
import { triviumClass } from './trivium-class';

export interface Scene {
  /** Opened in a new profile. */
  readonly route: string;
  /** Ends by waiting for the last thing that the picture has to show. */
  readonly play: (page: Page) => Promise<unknown>;
}

export const picturePath = (name: string): string => `docs/pictures/${name}.png`;

const onBench = (pair: string, runningCycle: number, then?: Scene['play']): Scene => ({
  route: `#/bench/${pair}`,
  async play(page) {
    await runTo(page, runningCycle);
    await then?.(page);
  },
});

/** Gives the pane of the program and the memories most of the screen's side. */
async function enlargeStorage(page: Page): Promise<void> {
  await drag(page, 'Width of the side panes', -110);
  await drag(page, 'Height of the registers', -240);
}

const CORES: Readonly<Record<string, Scene>> = {
  aes: onBench('aes-h1-c4/aes128', 14),
  coarx: onBench('coarx-pe2/chacha', 23),
  hipacc: onBench('hipacc-zuc-p1/zuc', 76),
  intacc: onBench('intacc/rc4', 868),
  salsa20: onBench('salsa20-h4-u1/salsa20', 14),
  serpent: onBench('serpent-pipe/serpent', 24),
  triples: onBench('triples-eno3-u/sosemanuk', 140),
};

const BENCH: Readonly<Record<string, Scene>> = {
  bench: onBench('hipacc-3k/zuc', 42),
  picker: onBench('aes-h1-u1/aes128', 4, async (page) => {
    await menu(page, 'Design point').click();
    await page.getByRole('dialog').locator('svg').last().waitFor();
  }),
  architectures: onBench('aes-h1-u1/aes128', 14, async (page) => {
    await menu(page, 'Architecture').selectOption({ label: 'Outer-round pipelining' });
    await page.getByRole('slider', { name: 'Rounds in hardware' }).press('End');
    await until(page, 'all 10 stages are busy');
  }),
  modes: onBench('aes-h5-u1/aes128', 18, async (page) => {
    await menu(page, 'Mode').selectOption('cbc');
    await page.getByLabel('Interleaved streams').fill('2');
    await page.getByRole('button', { name: /^Peak rate 25.6/ }).waitFor();
  }),
  follow: onBench('hipacc-snow3g-plain/snow3g', 40, async (page) => {
    await box(page, 'Follow a value').check();
    await selectCell(page, 's11');
    await until(page, 'Reaches output');
  }),
  memory: onBench('intacc-hc128/hc128', 7930, async (page) => {
    await enlargeStorage(page);
    await press(page, 'Next output');
    await page.getByRole('gridcell', { name: /writes/ }).waitFor();
  }),
  editor: onBench('triples-eno3/serpent', 112, async (page) => {
    await enlargeStorage(page);
    await press(page, 'Step');
    await until(page, 'running cycle 113');
  }),
  waveforms: onBench('hipacc-3k/zuc', 40, async (page) => {
    await selectCell(page, 's15');
    await press(page, 'Add to waves');
    await drag(page, 'Height of the datapath', -110);
    await page.getByRole('region', { name: 'Selected signal' }).getByRole('button', { name: /\.sv/ }).click();
    await page.locator('.listing [aria-current]').waitFor();
  }),
  faults: onBench('hipacc-3k/zuc', 40, async (page) => {
    await selectCell(page, 's3');
    await page.getByRole('button', { name: /^Flip bit/ }).click();
    await openTab(page, 'Faults');
    await openTab(page, 'Output');
    for (let step = 0; step < 6; step++) await press(page, 'Step');
    await until(page, 'running cycle 46');
  }),
  campaign: onBench('hipacc-fault/zuc', 40, async (page) => {
    await openTab(page, 'Fault campaign');
    await box(page, 'Chart').uncheck();
    await page.getByLabel('Bytes watched').fill('64');
    await press(page, 'Start campaign');
    await page.getByRole('region', { name: 'Campaign totals' }).getByText('Done').waitFor();
  }),
  'inside-the-cycle': onBench('serpent-h8-u8/serpent', 3, async (page) => {
    await openTab(page, 'Inside the cycle');
    const slider = page.getByRole('slider', { name: 'Time inside the cycle' });
    await slider.press('Home');
    for (let tenth = 0; tenth < 5; tenth++) await slider.press('PageUp');
    await page.locator('.diagram .unsettled').first().waitFor({ state: 'attached' });
  }),
  energy: onBench('aes-h2-u2/aes128', 3, async (page) => {
    await openTab(page, 'Energy');
    await box(page, 'Colour by energy').check();
    await page.locator('.diagram [data-reading]').first().waitFor({ state: 'attached' });
  }),
  'vector-files': onBench('aes-h1-u1/aes128', 1, async (page) => {
    const sample = readFileSync(join(PROJECT_ROOT, 'tests/fixtures/vector-files/nist-cbc.rsp'), 'utf8');
    const damaged = sample.replace(/(CIPHERTEXT = \w{8})\w\w/, '$100');
    await openTab(page, 'Vector file');
    await page
      .getByLabel('Choose a vector file')
      .setInputFiles({ name: 'CBC128.rsp', mimeType: 'text/plain', buffer: Buffer.from(damaged) });
    await until(page, 'Open on the bench');
  }),
  exports: onBench('salsa20-p10/salsa20', 8, async (page) => {
    await press(page, 'Export');
    await until(page, 'Plain style for print');
  }),
};

const OTHER_SCREENS: Readonly<Record<string, Scene>> = {
  'front-door': {
    route: '#/',
    async play(page) {
      for (let step = 0; step < 3; step++) await press(page, 'Step');
      await page.getByRole('navigation', { name: 'Families' }).locator('svg path').last().waitFor();
    },
  },
  race: {
    route: '#/compare/aes-h1-u1:aes128/aes-h5-u5:aes128/aes-h5-u1:aes128',
    async play(page) {
      await until(page, 'running cycle 1');
      await page.getByLabel('Advance').selectOption('synthesis');
      await enter(page, 'Nanoseconds', 120);
      await page.getByText('running cycle 1', { exact: true }).first().waitFor({ state: 'hidden' });
    },
  },
  explorer: {
    route: '#/explore',
    play: (page) => page.getByRole('tabpanel').locator('svg path').last().waitFor(),
  },
  moves: {
    route: '#/explore',
    async play(page) {
      await press(page, 'Only AES-128');
      await openTab(page, 'Steps');
    },
  },
  'own-figures': {
    route: '#/explore',
    async play(page) {
      await menu(page, 'Algorithm').selectOption('zuc');
      await press(page, 'My own…');
      await press(page, 'Add a design');
      await page.keyboard.type('my-zuc');
      for (const [name, text] of Object.entries({ clock: '250', area: '20', rate: '32' }))
        await field(page, name).fill(text);
      await page.getByRole('img', { name: 'my-zuc (yours)' }).waitFor();
    },
  },
  workshop: {
    route: '#/workshop',
    async play(page) {
      await untilMeasured(page);
      await press(page, '64');
      await until(page, '×2');
      await untilMeasured(page);
      await enter(page, 'Cycle', 24);
      await until(page, 'In cycle 24');
      await page.locator('.cm-line', { hasText: 'the keystream' }).click();
    },
  },
  sweep: {
    route: '#/workshop',
    async play(page) {
      await untilMeasured(page);
      await press(page, 'Sweep…');
      await field(page, 'Values').fill('8, 32, 64, 144, 288');
      await press(page, 'Sweep');
      await page.getByRole('row', { name: /^288(\s+[\d.,]+%?){4}/ }).waitFor();
    },
  },
  schematic: {
    route: '#/workshop',
    async play(page) {
      await untilMeasured(page);
      await press(page, 'Open on the bench');
      await until(page, 'running cycle 1');
      await runTo(page, 40);
      await box(page, 'Chart').uncheck();
    },
  },
  cuts: {
    route: '#/cuts/salsa20-quarter-round',
    async play(page) {
      await press(page, 'Add a cut');
      await until(page, 'Same as uncut');
      await page.locator('.badge', { hasText: 'synthesised' }).waitFor();
    },
  },
};

const LESSONS: Readonly<Record<string, Scene>> = {
  lessons: { route: '#/lessons', play: (page) => until(page, 'For lecturers') },
  lesson: {
    route: '#/lessons/pipelining',
    async play(page) {
      await press(page, 'Begin');
      await field(page, 'Your prediction').fill('41');
      await press(page, 'Test it');
      await press(page, 'Next output');
      await until(page, 'running cycle 21');
      await page.keyboard.press('PageDown');
      await page.getByText('running cycle 41', { exact: true }).waitFor();
    },
  },
  lab: {
    route: '#/lessons/aes-lab',
    async play(page) {
      await enter(page, 'Student id', 's1001');
      for (const title of ['What a cut costs', 'How far to go']) {
        await page.getByRole('heading', { name: title }).waitFor();
        await press(page, 'Next');
      }
      await page.getByRole('list', { name: 'Your goals' }).waitFor();
      await press(page, 'Balance for me');
      await until(page, 'Same as uncut');
      await press(page, 'Check');
      await until(page, 'of 2 goals met');
    },
  },
  'lesson-editor': {
    route: '#/lessons',
    async play(page) {
      await menu(page, 'Lesson to hand out').selectOption('pipelining');
      await press(page, 'Edit a copy');
      await until(page, 'No mistakes');
      await page.locator('.cm-line', { hasText: 'answer:' }).first().click();
      await until(page, 'running cycle 41');
    },
  },
  marking: {
    route: '#/marking',
    async play(page) {
      const files = await triviumClass(page);
      await page.getByLabel('Add files').setInputFiles(files);
      await until(page, /^Marked \d+ of/);
      await press(page, 's1003');
    },
  },
  glossary: {
    route: '#/glossary',
    play: (page) => page.getByPlaceholder('Find a term').fill('pipelin'),
  },
};

export const SCENES: Readonly<Record<string, Scene>> = { ...OTHER_SCREENS, ...BENCH, ...CORES, ...LESSONS };
