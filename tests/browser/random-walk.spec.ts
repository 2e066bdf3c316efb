import { randomLcg } from 'd3';
import { button, expect, field, openBench, test } from '../support/bench-page';

// SEED=n takes another walk, and WALK_MOVES=n a longer one. No move waits for the one before it to settle.
const SEED = Number(process.env.SEED ?? 20_261_225);
const MOVES = Number(process.env.WALK_MOVES ?? 150);

/** What the page says when the fault is its own, rather than the input's. */
const TOOL_FAILURE = /could not be shown|not running|Could not open|crashed/;
const TEXTS = ['', '0', '7', '300', '-1', 'zz', '<b>&', 'ff'.repeat(8), 'a5'.repeat(16), '3c'.repeat(32)];
const NOTHING = 'nothing';
const KEYS = ['ArrowRight', 'ArrowLeft', 'Shift+ArrowRight', 'Home', 'n', ' ', 'Escape'];

function movesOn(page, random) {
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const links = ['#/bench/coarx-pe2/blake256', '#/compare/intacc:rc4/triples-eno3-u:snow2'];

  /** A control may be gone, or covered, by the time that it is reached. Then the move does nothing. */
  async function onAny(locator, act) {
    const [where, what] = [random(), random()];
    const visible = locator.filter({ visible: true });
    const count = await visible.count();
    if (count === 0) return NOTHING;
    const control = visible.nth(Math.floor(where * count));
    try {
      const name = await control.evaluate((element) => element.ariaLabel ?? element.textContent.slice(0, 30));
      return `${name} ${(await act(control, (choices) => choices[Math.floor(what * choices.length)])) ?? ''}`;
    } catch {
      return NOTHING;
    }
  }
  const click = (locator) => onAny(locator, (control) => control.dispatchEvent('click'));
  const choose = (locator) =>
    onAny(locator, async (menu, one) =>
      menu.selectOption(one(await menu.evaluate(({ options }) => [...options].map(({ value }) => value)))),
    );
  const enter = (locator, texts) =>
    onAny(locator, async (box, one) => {
      await box.fill(one(texts));
      await box.press('Enter');
      return one(texts);
    });

  // With the weight of each.
  return [
    [5, 'design', () => choose(page.getByLabel('Design point'))],
    [3, 'menu', () => choose(page.locator('select:enabled'))],
    [3, 'run', () => choose(page.getByLabel('Speed')).then(() => click(button(page, 'Run')))],
    [3, 'seek', () => enter(field(page, 'Cycle'), ['0', '40', '300', '1100', '5000', '70000', '1000000000'])],
    [3, 'edit', () => enter(page.getByRole('textbox').and(page.locator(':read-write')), TEXTS)],
    [2, 'valid inputs', () => click(button(page, 'Random'))],
    [4, 'tab', () => onAny(page.getByRole('tab'), (control) => control.dispatchEvent('mousedown', { button: 0 }))],
    [6, 'press', () => click(page.locator('main :is(button:enabled, [type=checkbox], a[href^="#"])'))],
    [2, 'select', () => click(page.locator('main svg [cursor=pointer]'))],
    [2, 'key', () => page.keyboard.press(pick(KEYS))],
    [1, 'screen', () => click(page.getByRole('navigation').getByRole('link'))],
    [1, 'bench', () => page.goto('#/bench').then(() => '')],
    [
      1,
      'share',
      async () => {
        await click(button(page, 'Share'));
        await onAny(field(page, 'Link to this view'), async (box) => {
          const link = await box.inputValue();
          if (link.includes('?')) links.push(link);
        });
        await page.keyboard.press('Escape');
      },
    ],
    [2, 'open a link', () => page.goto(pick(links)).then(() => '')],
  ].flatMap(([weight, name, act]) => Array(weight).fill({ name, act }));
}

test('a random walk through the page raises no error and leaks no worker', async ({ page }) => {
  test.setTimeout(MOVES * 4000);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('dialog', (dialog) => dialog.accept());
  // Its download never ends, so that looking inside a cycle does not map one large core after another.
  await page.route('**/compiler/**', () => undefined);
  await openBench(page, 'hipacc-3k', 'zuc');

  const random = randomLcg(SEED);
  const moves = movesOn(page, random);
  const taken = [];
  page.setDefaultTimeout(3000);
  while (taken.length < MOVES) {
    const { name, act } = moves[Math.floor(random() * moves.length)];
    const outcome = await act();
    if (outcome === NOTHING) continue;
    taken.push(`${name}: ${outcome ?? ''}`);
    errors.push(...(await page.getByRole('alert').filter({ hasText: TOOL_FAILURE }).allTextContents()));
    expect(errors, `seed ${SEED}, at ${page.url().slice(0, 80)}, after\n${taken.slice(-25).join('\n')}`).toEqual([]);
  }
  page.setDefaultTimeout(0);
  expect(new Set(taken.filter((move) => /^design: Design point/.test(move))).size).toBeGreaterThan(MOVES / 30);

  // Background jobs end by themselves, and a lesson keeps a worker until it is left. Then only the bench has one.
  await page.keyboard.press('Escape');
  await page.goto('#/bench/intacc-rc4/rc4');
  await expect(page.getByLabel('Design point')).toHaveValue('intacc-rc4');
  for (const close of await button(page, 'Close the lesson').all()) await close.click();
  await expect.poll(() => page.workers().length, { timeout: 120_000 }).toBe(1);
  expect(errors).toEqual([]);
});
