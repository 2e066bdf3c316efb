import { button, expect, test } from '../support/bench-page';
import { TEST_CHROMIUM_OPTIONS } from '../support/chromium';
import { staticHost } from '../support/static-host';
import { addToRtl, buildStatus, verdict } from '../support/workshop-page';

// A browser trusts 127.0.0.1 as it does HTTPS, so the test's own server goes by another name.
const NAME = 'course.test';
test.use({
  launchOptions: {
    ...TEST_CHROMIUM_OPTIONS,
    args: [...TEST_CHROMIUM_OPTIONS.args, `--host-resolver-rules=MAP ${NAME} 127.0.0.1`],
  },
});

test('on plain HTTP, the compiler comes through a bad host, is fetched once, and outlives an endless build', async ({
  page,
}) => {
  const host = await staticHost();
  const refusal = page.getByRole('alert').filter({ hasText: 'Not built' });
  const downloads = () => host.requests.filter((path) => path.endsWith('.bin')).length;
  const serving = (change) => (path, bytes) => (path.endsWith('.bin') ? change(bytes) : bytes);

  host.rewrite = (path, bytes) => (path.startsWith('compiler/') ? undefined : bytes);
  await page.goto(`${host.url.replace('127.0.0.1', NAME)}#/workshop`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expect(refusal).toContainText('put online without its compiler');

  host.rewrite = serving((bytes) => bytes.subarray(0, bytes.length / 8 + 1));
  await button(page, 'Build').click();
  await expect(refusal).toContainText('cut off at 12%');

  host.rewrite = serving((bytes) => bytes.fill(0xff, 100, 200));
  await button(page, 'Build').click();
  await expect(refusal).toContainText('could not be started');

  Object.assign(host, { rewrite: serving((bytes) => bytes), packHeaders: { 'content-encoding': 'gzip' } });
  await button(page, 'Build').click();
  await expect(verdict(page)).toContainText('Right on 22 of 22');
  expect(downloads()).toBe(3);

  await page.reload();
  await expect(verdict(page)).toContainText('Right on 22 of 22');
  await addToRtl(page, '// Edited.');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Home');
  await page.keyboard.insertText('logic [8000000:0] p, q; assign p = key_i, q = p + ~p;\n');
  await button(page, 'Build').click();
  await expect(buildStatus(page)).toContainText('Building…');
  await button(page, 'Cancel the build').click();
  await expect(buildStatus(page)).toContainText('Build cancelled');

  await page.locator('.cm-line', { hasText: '8000000' }).click({ position: { x: 1, y: 4 } });
  await page.keyboard.press('Home');
  await page.keyboard.insertText('// ');
  await button(page, 'Build').click();
  await expect(buildStatus(page)).toContainText('Built in');
  expect(downloads()).toBe(3);
  host.close();
});
