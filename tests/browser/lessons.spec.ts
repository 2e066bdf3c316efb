import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { axe } from '../support/axe';
import { button, expect, field, openBench, test } from '../support/bench-page';
import { cliJson, scratchFile } from '../support/cli';
import { fixture, fixturePath, lessonWith } from '../support/lessons';

const panel = (page) => page.getByRole('complementary', { name: 'Lesson' });
const heading = (page, name) => panel(page).getByRole('heading', { name, exact: true });
const runningCycle = (page, cycle) => page.getByText(`running cycle ${cycle}`, { exact: true });

async function expectAccessible(page, within = 'html') {
  const { violations } = await axe(page).include(within).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

async function tabTo(page, target) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 12; presses++) {
    await page.keyboard.press('Tab');
    if (await target.evaluate((element) => element === document.activeElement)) return;
  }
  throw new Error('Tab does not reach it');
}

async function turn(page, pages) {
  for (let turned = 0; turned < pages; turned++) await page.keyboard.press('PageDown');
}

test('a first visit offers the course, and its first cipher lesson is finished by keyboard alone and passes axe', async ({
  page,
}) => {
  const { keyboard } = page;
  await page.goto('#/bench');
  await tabTo(page, page.getByRole('link', { name: 'Start the course' }));
  await keyboard.press('Enter');
  await expect(heading(page, /^1\.1 /)).toBeVisible();
  await page.goto('#/lessons/1');
  await expect(heading(page, /^How do a shift register/)).toBeFocused();

  const { steps } = cliJson('lesson', 'stream-cipher');
  for (const [index, { id, title, choices, answer }] of steps.entries()) {
    const isMissed = id === 'first-word';
    await keyboard.press('PageDown');
    await expect(heading(page, title)).toBeFocused();
    await expect(panel(page).getByRole('status')).toContainText(`Part ${index + 1} of ${steps.length}`);
    await tabTo(page, choices ? panel(page).getByRole('radio').first() : field(page, 'Your prediction'));
    if (choices) for (let at = 0; at < 'abcd'.indexOf(answer); at++) await keyboard.press('ArrowDown');
    else await keyboard.type(isMissed ? '33' : answer);
    await keyboard.press('Enter');
    await expect(page.locator('.lesson-test')).toBeFocused();
    if (isMissed) {
      await expect(runningCycle(page, 1)).toBeVisible();
      await keyboard.press('n');
      await expect(runningCycle(page, answer)).toBeVisible();
      await expectAccessible(page);
    }
    await keyboard.press('PageDown');
    await expect(page.locator('.lesson-result')).toBeFocused();
    await expect(page.locator('.lesson-verdict')).toContainText(
      isMissed ? `Not quite. You predicted 33, but the answer is ${answer}sim (simulated)` : 'Right.',
    );
    if (isMissed || id === 'shift') {
      await page.emulateMedia({ colorScheme: isMissed ? 'light' : 'dark' });
      await expectAccessible(page, '.lesson');
    }
  }
  await keyboard.press('PageDown');
  await expect(panel(page)).toContainText('6 of your 7 predictions held');
  await tabTo(page, page.getByRole('link', { name: 'All lessons' }));
  await keyboard.press('Enter');
  await expect(page.getByRole('region', { name: /^Unit 2/ })).toContainText(/1 of 1 lesson done.*Finished/);
  await expect(page.getByRole('link', { name: /^Continue 3\.1 Pipelining/ })).toBeVisible();
  await expect(panel(page)).toHaveCount(0);
  await expectAccessible(page);
});

test('the offer takes neither focus nor room, and once declined stays away', async ({ page }) => {
  await openBench(page, 'hipacc-3k', 'zuc');
  const places = () => Promise.all([button(page, 'Step'), button(page, 'Share')].map((each) => each.boundingBox()));
  const offered = await places();
  await expect(page.locator('body')).toBeFocused();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await button(page, 'No thanks').click();
  expect(await places()).toEqual(offered);
  await page.reload();
  await expect(runningCycle(page, 1)).toBeVisible();
  await expect(page.getByText('Start the course')).toHaveCount(0);
});

test('a clicker takes a lecture from the bench to the explorer and back, on a projector', async ({ page }) => {
  await page.goto('#/lessons/unrolling');
  await expect(page).toHaveURL(/salsa20/);
  await button(page, 'Projector').click();
  await expect(runningCycle(page, 1)).toBeVisible();
  await turn(page, 1);
  await expect(page.locator('.narration')).toBeHidden();
  // A row of tabs has its own use for PageDown.
  await page.getByRole('tab', { name: 'Output' }).click();
  await turn(page, 5);
  await expect(runningCycle(page, 6)).toBeInViewport();
  await expect(page.locator('.narration')).toBeInViewport();
  await turn(page, 15);
  await expect(page).toHaveURL(/#\/explore$/);
  await expect(page.locator('main')).toContainText('Spartan-3');
  await expect(panel(page).getByText('The ranking flips')).toBeInViewport();
  await expect(button(page, 'Finish')).toBeInViewport();
  expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  for (let turned = 0; turned < 5; turned++) await page.keyboard.press('PageUp');
  await expect(page).toHaveURL(/#\/bench\/salsa20-i10/);
  await page.reload();
  await expect(heading(page, 'On one FPGA')).toBeVisible();
  await expect(runningCycle(page, 3)).toBeVisible();
});

/** Turns to a part's last page, which has the answer. */
async function turnToAnswer(page, title) {
  const answer = panel(page)
    .filter({ has: page.getByRole('heading', { name: title }) })
    .locator('.lesson-result');
  await expect(async () => {
    if ((await answer.count()) === 0) await turn(page, 1);
    await expect(answer).toBeVisible({ timeout: 400 });
  }).toPass({ intervals: [0] });
}

for (const projector of [false, true]) {
  test.describe(projector ? 'on a projector' : 'on a laptop', () => {
    async function open(page, lesson) {
      await page.goto(`#/lessons/${lesson}`);
      await expect(button(page, 'Begin')).toBeVisible();
      if (projector) await button(page, 'Projector').click();
    }
    const whole = { ratio: 0.95 };

    test('lesson 8 has its crossover, its curves’ names, the Gbit/s and the budget in sight', async ({ page }) => {
      await open(page, 'choosing');
      await turnToAnswer(page, 'Where the lines cross');
      const chart = page.getByRole('img', { name: /^Throughput against message length/ });
      await expect(chart.getByText(/^crossover at/)).toBeInViewport(whole);
      await expect(chart.locator('.curve-name')).toHaveText([/^triples-eno3-u/, 'hipacc-snow3g-x2']);
      await expect(page.getByRole('columnheader', { name: /Gbit\/s.*rate × clock/ })).toBeInViewport(whole);
      await turnToAnswer(page, 'An area budget');
      await expect(field(page, 'Area budget in kGE')).toBeInViewport(whole);
      await expect(page.getByLabel('Best point').getByText('hipacc-snow3g-macro')).toBeInViewport(whole);
    });

    test('lesson 6 has its core’s balance in sight, with figures whole and apart', async ({ page }) => {
      await open(page, 'sharing');
      await turnToAnswer(page, 'What two ciphers have in common');
      const balance = page.getByRole('region', { name: 'Integration in hipacc-macro' });
      await expect(balance.getByRole('table')).toBeInViewport(whole);
      const [alone, shared] = await Promise.all([0, 1].map((n) => balance.locator('td button').nth(n).boundingBox()));
      expect(shared.x - alone.x - alone.width).toBeGreaterThan(6);
      await turnToAnswer(page, 'An unequal pair');
      const bar = page.getByTitle('intacc-rc4', { exact: true });
      expect(await bar.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
      await turnToAnswer(page, 'One clock for all');
      const steps = page.getByRole('table', { name: 'The papers’ steps' });
      await expect(steps.getByRole('columnheader', { name: 'Gbit/s' })).toBeInViewport(whole);
    });
  });
}

test('a race that the command line passes runs on screen, with five lanes and in CBC', async ({ page }) => {
  const designs = ['serpent-pipe', 'serpent-h1-u1', 'serpent-h2-u2', 'serpent-h4-u4', 'serpent-h8-u8'];
  const names = designs.map((_, lane) => `lane${lane}`);
  const file = scratchFile(
    'race.yaml',
    lessonWith(`runs:
${designs.map((design, lane) => `  ${names[lane]}: { design: ${design}, algorithm: serpent, input: "${'5a'.repeat(64)}", options: { mode: cbc } }`).join('\n')}
steps:
  - { id: five, title: Five, show: { compare: [${names}] }, ask: How long?, answer: cycles(lane0) }
  - { id: four, title: Four, show: { compare: [${names.slice(0, 4)}], race: { mode: cbc, clocks: synthesis } }, text: Again. }`),
  );
  const [{ answer }] = cliJson('lesson', file).steps;
  await page.goto('#/lessons');
  await page.getByLabel('Open a lesson file').setInputFiles(file);
  await button(page, 'Begin').click();
  const racers = page.getByRole('region', { name: 'Race' }).getByRole('listitem');
  await expect(racers).toHaveCount(5);
  const speed = page.getByRole('combobox', { name: 'Speed' });
  await speed.selectOption({ index: (await speed.getByRole('option').count()) - 1 });
  await button(page, 'Run').click();
  // In CBC the pipeline is no faster than the single round.
  for (const lane of [0, 1]) await expect(racers.nth(lane)).toContainText(`in ${answer} cycles`);

  await turn(page, 3);
  await expect(racers).toHaveCount(4);
  await expect(racers.first()).toContainText('MHz');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('closing a lesson leaves the focus on the screen, and the keys step it', async ({ page }) => {
  await page.goto('#/lessons/stream-cipher');
  await button(page, 'Close the lesson').press('Enter');
  await expect(page.locator('main')).toBeFocused();
  await expect(runningCycle(page, 1)).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(runningCycle(page, 2)).toBeVisible();
});

test('progress of version 1 is taken up where it was left', async ({ page }) => {
  await page.addInitScript(
    (saved) => {
      for (const [key, value] of Object.entries(saved)) localStorage.setItem(key, JSON.stringify(value));
    },
    JSON.parse(fixture('storage-v1.json')),
  );
  await page.goto('#/lessons');
  await expect(page.getByRole('link', { name: 'A tiny lesson' })).toBeVisible();
  await page.getByRole('link', { name: /^Pipelining/ }).click();
  await expect(field(page, 'Your prediction')).toHaveValue('2');
  await field(page, 'Your prediction').fill('soon');
  await turn(page, 1);
  await expect(page.getByRole('alert')).toHaveText('"soon" is not a number');
  await expect(field(page, 'Your prediction')).toHaveValue('soon');
});

test('a lecturer’s lesson opens by file, by a path and by a link, and never from another origin', async ({
  page,
  baseURL,
}) => {
  const foreign = [];
  page.on(
    'request',
    (request) => new URL(request.url()).origin === new URL(baseURL).origin || foreign.push(request.url()),
  );
  await page.route('**/course/week-3.yaml', (route) => route.fulfill({ body: fixture('lesson-v1.yaml') }));
  const openFile = (path) => page.getByLabel('Open a lesson file').setInputFiles(path);

  await page.goto('#/lessons?file=//elsewhere.invalid/course/week-3.yaml');
  await expect(page.getByRole('alert')).toContainText('is on another site');
  await openFile(scratchFile('typo.yaml', fixture('lesson-v1.yaml').replace('answer:', 'anser:')));
  await expect(page.getByRole('alert')).toContainText('typo.yaml: line 22: steps[1].anser: unknown field');
  await openFile(fixturePath('lesson-v1.yaml'));
  await button(page, 'Begin').click();
  await expect(panel(page)).toContainText('any <b>output</b>');
  await turn(page, 6);
  await expect(page).toHaveURL(/#\/compare\/hipacc-zuc-macro:zuc\/hipacc-zuc-x2:zuc/);

  await page.getByRole('link', { name: 'Lessons', exact: true }).click();
  await page.getByLabel('Lesson to hand out').selectOption('own/week-3');
  const link = field(page, 'Link that carries it');
  await expect.poll(async () => (await link.inputValue()).length).toBeLessThan(2000);
  const plain = await link.inputValue();
  await page.getByLabel('As an assignment').check();
  // It is empty while the new link is packed.
  await expect.poll(async () => ['', plain].includes(await link.inputValue())).toBe(false);
  const assignment = await link.inputValue();
  await button(page, 'Remove Week 3').click();
  await page.goto(assignment.slice(0, -40));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await page.goto(assignment);
  await expect(field(page, 'Student id')).toBeVisible();
  await page.goto('#/lessons?file=course/week-3.yaml');
  await expect(heading(page, 'Two steps a cycle')).toBeVisible();
  expect(foreign).toEqual([]);
});

test('the lab keeps a student’s program apart from their draft, and its submission is graded', async ({ page }) => {
  const editor = page.getByRole('textbox', { name: 'Program text' });
  async function write(program) {
    await editor.click();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText(program);
  }
  await openBench(page, 'coarx-pe2', 'custom');
  await write('nop # my own draft');

  await page.goto('#/lessons/chacha-lab');
  await button(page, 'Begin').click();
  await expect(page.getByRole('alert')).toContainText('type the id');
  await field(page, 'Student id').fill('Ann ');
  await page.keyboard.press('Enter');
  const [{ answer }] = cliJson('lesson', 'chacha-lab', '--student', 'ann').steps;
  await field(page, 'Your answer').fill(answer);
  await turn(page, 2);
  await expect(editor).toContainText('Your turn');
  await write(fixture('columns.s'));
  await page.reload();
  await expect(editor).toContainText('m1 = r1 <<< 7');
  await button(page, 'Check against the samples').click();
  await expect(panel(page)).toContainText('3 of 3 samples pass');
  await expectAccessible(page, '.lesson');

  await button(page, 'Next').click();
  await expect(editor).toContainText('Fetch the diagonal');
  // Undo must not reach back into the other task's program.
  await editor.press('ControlOrMeta+z');
  await expect(editor).toContainText('Fetch the diagonal');
  await button(page, 'Finish').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save the submission').click()]);
  const saved = scratchFile(download.suggestedFilename(), readFileSync(await download.path()));
  expect(cliJson('grade', 'chacha-lab', dirname(saved))).toMatchObject([
    { student: 'ann', status: 'ok', marks: { register: 1, pace: 0, columns: 8, diagonals: 0 } },
  ]);

  await button(page, 'Close').click();
  await expect(editor).toHaveText('nop # my own draft');
  await page.reload();
  await expect(editor).toHaveText('nop # my own draft');
});
