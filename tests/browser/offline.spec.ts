import { FAMILIES } from '../../web/builtin/families';
import { button, expect, field, test } from '../support/bench-page';
import { fixturePath } from '../support/lessons';
import { staticHost } from '../support/static-host';
import { addToRtl, buildStatus, verdict } from '../support/workshop-page';

test.use({ serviceWorkers: 'allow' });

const stored = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

test('after one visit to a sub-path, every screen and family works with the server gone', async ({ page, context }) => {
  const host = await staticHost();
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  await page.goto(host.url);
  await stored(page);
  expect(host.requests.filter((path) => path.includes('/compiler/'))).toEqual([]);
  await page.goto(`${host.url}#/workshop`);
  await expect(verdict(page)).toContainText('Right on 22 of 22');
  await page.goto(`${host.url}#/`);
  host.close();

  await page.reload();
  await expect(page.getByRole('group', { name: 'Blocks in the stages' })).toContainText('#1');
  await page.getByRole('link', { name: /^Step a cipher/ }).click();
  for (const { points } of FAMILIES) {
    await page.getByLabel('Design point').selectOption(points.at(-1).id);
    await expect(page.locator(`[data-picture-caption*="on ${points.at(-1).id},"]`)).toBeVisible();
    await button(page, 'Next output').click();
    await expect(page.getByText(/✓ .* the reference/)).toBeVisible();
  }
  for (const link of await page.getByRole('navigation', { name: 'Screens' }).getByRole('link').all()) {
    await link.click();
    await expect(link).toHaveAttribute('aria-current', 'page');
    await expect(page.getByText('Loading…')).toHaveCount(0);
    await expect(page.getByText(/could not/i)).toHaveCount(0);
  }
  await page.goto(`${host.url}#/lessons`);
  await page.locator('input[type=file]').first().setInputFiles(fixturePath('lesson-v2.yaml'));
  await button(page, 'Begin').click();
  await expect(page.locator('.katex').first()).toBeVisible();
  expect(await page.evaluate(async () => (await document.fonts.load('1em KaTeX_Main')).length)).toBe(1);
  await button(page, 'Close the lesson').click();
  await page.goto(`${host.url}#/workshop`);
  await addToRtl(page, '// Never built before.');
  await button(page, 'Build').click();
  await expect(buildStatus(page)).toContainText('Built in');
  await expect(
    page.getByText(/^Synthesis: (?!starting)/i).or(page.getByRole('row', { name: /^Area.*GE/ })),
  ).toBeVisible();
  expect(requests.filter((url) => !url.startsWith(host.url) && !/^(data|blob):/.test(url))).toEqual([]);
});

test('an update waits for the user, and the open page keeps its own cores until then', async ({ page }) => {
  const host = await staticHost();
  await page.goto(`${host.url}#/bench`);
  await stored(page);

  // The next release has a new page, and the old release's cores are gone from the server.
  host.rewrite = (path, bytes) => {
    if (path === 'sw.js') return String(bytes).replace(/(index\.html.,revision:.)/, '$1next');
    if (path === 'index.html') return String(bytes).replace('<title>', '<meta name="next-release"><title>');
    return path.endsWith('.wasm') ? undefined : bytes;
  };
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect(page.getByRole('alert')).toContainText('A new version');
  await page.getByLabel('Design point').selectOption('hipacc-10k');
  await field(page, 'Key').fill('ab'.repeat(16));
  await button(page, 'Next output').click();
  await expect(page.getByText('✓ 4 bytes match the reference')).toBeVisible();
  await expect(page.locator('meta[name="next-release"]')).toHaveCount(0);

  await button(page, 'Reload').click();
  await expect(page.locator('meta[name="next-release"]')).toHaveCount(1);
  await expect(field(page, 'Key')).toHaveValue('ab'.repeat(16));
  await expect(page.getByText('running cycle 37', { exact: true })).toBeVisible();
  host.close();
});
