import { button, cycleOf, expect, field, openBench, output, seekTo, test } from '../support/bench-page';

// ETSI/SAGE 128-EEA3 & 128-EIA3 Document 3, test set 2.
const ALL_ONES = 'ff'.repeat(16);
const Z1 = '0657cfa0';

const alert = (page, text) => page.getByRole('alert').filter({ hasText: text });

async function typeInputs(page) {
  const start = await openBench(page, 'hipacc-3k', 'zuc');
  for (const name of ['Key', 'IV']) await field(page, name).fill(ALL_ONES);
  return start;
}

async function expectInputsToWork(page) {
  await expect(alert(page, 'not running')).toHaveCount(0);
  await expect(field(page, 'Key')).toHaveValue(ALL_ONES);
  await button(page, 'Reset').click();
  await button(page, 'Next output').click();
  await expect(output(page)).toHaveText(Z1);
  await expect.poll(() => page.workers().length).toBe(1);
}

const BAD_DOWNLOADS = [
  ['a dropped connection', 'wasm', (route) => route.abort(), 'could not download hipacc-10k.wasm (no connection)'],
  [
    'a missing file',
    'json',
    (route) => route.fulfill({ status: 404 }),
    'could not download hipacc-10k.json (HTTP 404)',
  ],
  ["a portal's page in its place", 'wasm', (route) => route.fulfill({ body: '<html>' }), 'hipacc-10k is damaged'],
];

for (const [cause, extension, fail, message] of BAD_DOWNLOADS) {
  test(`a core that fails to download, by ${cause}, can be tried again with the same inputs`, async ({ page }) => {
    await typeInputs(page);
    await page.context().route(`**/hipacc-10k-*.${extension}`, fail);
    await page.getByLabel('Design point').selectOption('hipacc-10k');
    await expect(alert(page, message)).toBeVisible();
    await page.context().unrouteAll();
    await button(page, 'Retry').click();
    await expectInputsToWork(page);
  });
}

test('a link whose core fails to download still opens at its cycle on a retry', async ({ page, context }) => {
  const start = await typeInputs(page);
  await seekTo(page, start + 20);
  await button(page, 'Share').click();
  const link = await field(page, 'Link to this view').inputValue();

  await context.route('**/*.wasm', (route) => route.abort());
  const other = await context.newPage();
  await other.goto(link);
  await expect(alert(other, 'could not download')).toBeVisible();
  await context.unrouteAll();
  await button(other, 'Retry').click();
  await expect(field(other, 'Cycle')).toHaveValue(String(start + 20));
  await expectInputsToWork(other);
});

test('a worker that fails to download can be tried again', async ({ page, context }) => {
  await context.route('**/session.worker-*', (route) => route.abort());
  await page.goto('#/bench/hipacc-3k/zuc');
  await expect(alert(page, 'the simulator could not be loaded')).toBeVisible();
  for (const name of ['Key', 'IV']) await field(page, name).fill(ALL_ONES);
  await expect(button(page, 'Retry')).toBeVisible();
  await context.unrouteAll();
  await button(page, 'Retry').click();
  await expectInputsToWork(page);
});

test('a family chosen while the network is down opens once it is back', async ({ page, context }) => {
  await openBench(page, 'hipacc-3k', 'zuc');
  await context.route('**/*', (route) => route.abort());
  await page.getByLabel('Design point').selectOption('salsa20-i10');
  await expect(alert(page, 'could not download')).toBeVisible();
  await field(page, 'Key').fill(ALL_ONES);
  await button(page, 'Retry').click();
  await expect(alert(page, 'could not download')).toBeVisible();

  await context.unrouteAll();
  await button(page, 'Retry').click();
  await expect(page.getByText('running cycle 1', { exact: true })).toBeVisible();
  await expect(page.getByLabel('Design point')).toHaveValue('salsa20-i10');
  await expect(field(page, 'Key')).toHaveValue(ALL_ONES);
});

test('a tab that fails to download can be tried again', async ({ page, context }) => {
  const start = await typeInputs(page);
  await seekTo(page, start + 20);
  await context.route('**/WaveformsTab-*', (route) => route.abort());
  await page.getByRole('tab', { name: 'Waveforms' }).click();
  await expect(alert(page, 'could not download')).toBeVisible();
  await context.unrouteAll();
  await button(page, 'Retry').click();
  await expect(button(page, 'VCD')).toBeVisible();
  await expect(field(page, 'Cycle')).toHaveValue(String(start + 20));
  await expectInputsToWork(page);
});

const CRASHES = {
  throws: () => {
    setTimeout(() => {
      throw new Error('out of memory');
    });
  },
  'ends without a word': () => void setTimeout(() => self.close()),
};

for (const [how, crash] of Object.entries(CRASHES)) {
  test(`a worker that ${how} during a run is replaced, at the same cycle`, async ({ page }) => {
    const start = await typeInputs(page);
    await page.getByLabel('Speed').selectOption({ label: '1,000 per s' });
    await button(page, 'Run').click();
    await expect.poll(() => cycleOf(page)).toBeGreaterThan(start + 50);
    await page.workers()[0].evaluate(crash);
    await expect(alert(page, /the simulator crashed.*Your inputs are kept/)).toBeVisible();
    const cycle = await cycleOf(page);

    await button(page, 'Retry').click();
    await button(page, 'Step').click();
    await expect(field(page, 'Cycle')).toHaveValue(String(cycle + 1));
    await expectInputsToWork(page);
  });
}

test('a race whose worker crashes goes on from the same moment', async ({ page }) => {
  await page.goto('#/compare/salsa20-i10:salsa20/salsa20-p10:salsa20');
  await expect(page.getByText('running cycle 1', { exact: true })).toHaveCount(2);
  await button(page, 'Step').click();
  await page.workers()[0].evaluate(CRASHES.throws);
  await expect(alert(page, 'the simulator crashed')).toBeVisible();
  await button(page, 'Retry').click();
  await button(page, 'Step').click();
  await expect(page.getByText('running cycle 3', { exact: true })).toHaveCount(2);
});
