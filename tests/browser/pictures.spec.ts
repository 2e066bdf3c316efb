import { readFileSync } from 'node:fs';
import { FAMILIES } from '../../web/builtin/families';
import { axe } from '../support/axe';
import { button, expect, field, openBench, seekTo, tab, test } from '../support/bench-page';
import { addFault } from '../support/debugger-page';
import { openOnPapers } from '../support/explorer-page';
import { readPdf } from '../support/pdf';
import { staticHost } from '../support/static-host';

const printStyle = (page) => page.getByRole('checkbox', { name: 'Plain style for print' });
const isGrey = (colour) => /^(..)\1\1$/.test(colour);

async function saved(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return download.path();
}

/** Fails unless it is all lines and embedded text. */
async function savedPdf(page, control) {
  const pdf = readPdf(await saved(page, control));
  expect(pdf.images).toEqual([]);
  expect(pdf.fonts.length).toBeGreaterThan(0);
  for (const font of pdf.fonts) expect(font).toMatch(/yes yes yes/);
  return pdf;
}

function expectPlain({ colours }) {
  expect(colours.filter((colour) => !isGrey(colour))).toEqual([]);
  expect(colours.slice(0, 3)).toContain('ffffff');
}

/** A glyph that its font lacks would not be read back as its character. */
async function expectAllText({ text }, svg) {
  const shown = await svg.locator('text').allTextContents();
  expect(shown.length).toBeGreaterThan(3);
  const bare = text.replace(/\s/g, '');
  expect(shown.filter((label) => !bare.includes(label.replace(/\s/g, '')))).toEqual([]);
}

test.use({ colorScheme: 'dark' });

for (const { id, points } of FAMILIES) {
  test(`the drawing and chart of ${id} save as vector PDF, plain on white from the dark theme`, async ({ page }) => {
    await openBench(page, 'hipacc-3k', 'zuc');
    await page.getByLabel('Design point').selectOption(points.at(-1).id);
    await expect(page.locator(`[data-picture-caption*="on ${points.at(-1).id},"]`)).toBeVisible();
    await button(page, 'Next output').click();
    await expect(page.getByText(/✓ .* the reference/)).toBeVisible();
    await button(page, 'Export').click();
    await printStyle(page).check();
    for (const [row, svg] of ['svg.diagram', '.chart > svg'].entries()) {
      const pdf = await savedPdf(page, page.getByRole('button', { name: / as PDF$/ }).nth(row));
      expect(pdf.text).toMatch(new RegExp(`on ${points.at(-1).id}, cycle \\d+.* No fault injected`));
      expectPlain(pdf);
      await expectAllText(pdf, page.locator(svg));
    }
    await expect(page.locator('[data-print]')).toHaveCount(0);
  });
}

test('a picture names its injected fault, and marks what it reached by more than colour', async ({ page }) => {
  await openBench(page, 'hipacc-3k', 'zuc');
  await addFault(page, 'lfsr_q[3]', 2, 300);
  await seekTo(page, 306);
  await expect(page.locator('.diagram .faulty > .body').first()).not.toHaveCSS('stroke-dasharray', 'none');
  await button(page, 'Export').click();

  const themed = await savedPdf(page, button(page, 'Save “Datapath” as PDF'));
  expect(themed.text).toMatch(/ZUC on hipacc-3k, cycle 306 .*128-bit key.*flipping lfsr_q\[3\] bit 2 in cycle 300/);
  expect(themed.text).toContain('Dotted, with underlined digits: differs');
  expect(isGrey(themed.colours[0])).toBe(false);

  await printStyle(page).check();
  const svg = readFileSync(await saved(page, button(page, 'Save “Datapath” as SVG')), 'utf8');
  const underlined = await page.evaluate((source) => {
    const holder = document.createElement('div');
    holder.innerHTML = source;
    const looks = [...document.body.appendChild(holder).querySelectorAll('text, tspan')]
      .map((text) => getComputedStyle(text))
      .filter(({ textDecorationLine }) => textDecorationLine === 'underline')
      .map(({ fill }) => fill);
    holder.remove();
    return looks;
  }, svg);
  expect(underlined).toHaveLength(await page.locator('.diagram .faulty .value').count());
  expect(new Set(underlined)).toEqual(new Set(['rgb(255, 255, 255)']));
});

test('with Waveforms in front, Export offers their picture and points to the VCD', async ({ page }) => {
  await openBench(page, 'hipacc-3k', 'zuc');
  await addFault(page, 'lfsr_q[3]', 2, 291);
  await seekTo(page, 297);
  await tab(page, 'Waveforms').click();
  await button(page, 'Export').click();
  await expect(page.getByRole('dialog')).toContainText('VCD');
  const { text } = await savedPdf(page, button(page, 'Save “Waveforms” as PDF'));
  // The first keystream word of the published example, in the port's byte order.
  expect(text).toMatch(/72c2f114.*out_data_o.*ZUC on hipacc-3k, cycles \d+ to \d+.*in cycle 291.*A heavy bar/);
  expect((await axe(page).include('.popover').analyze()).violations).toEqual([]);
});

test('each of the explorer’s plots saves as vector PDF, and the print style is remembered', async ({ page }) => {
  await openOnPapers(page);
  await button(page, 'More ways to save “Design space”').click();
  await printStyle(page).check();
  await page.reload();
  const expectSaved = async (place) => {
    const pdf = await savedPdf(page, page.getByRole('button', { name: / as PDF$/ }).nth(place));
    expectPlain(pdf);
    await expectAllText(pdf, page.locator('.chart-box > svg').nth(place));
  };
  await expectSaved(0);
  for (const name of ['Short messages', 'Area vs clock', 'Grids']) {
    await tab(page, name).click();
    await expectSaved(1);
  }
});

test('a picture of a lane names its algorithm, mode, clock and faults', async ({ page }) => {
  await page.goto('#/compare/serpent-pipe:serpent/serpent-full:serpent');
  await page.getByLabel('Mode').selectOption('cbc');
  await page.getByLabel('Advance').selectOption('synthesis');
  await expect(page.getByText('waiting for the key')).toBeVisible();
  await button(page, 'Export').click();
  const { text } = await savedPdf(page, button(page, 'Save “Datapath A” as PDF'));
  expect(text).toMatch(/Serpent on serpent-pipe, .*CBC.*No fault injected.*MHz \(synthesised\).*cycles for the key/);
});

test('for print, a design of the user’s is still marked as theirs', async ({ page }) => {
  await page.goto('#/explore');
  await button(page, 'My own…').click();
  await button(page, 'Add a design').click();
  for (const [name, text] of Object.entries({ name: 'mine', area: '90', throughput: '50' }))
    await field(page, name).fill(text);
  await page.keyboard.press('Escape');
  await button(page, 'More ways to save “Design space”').click();
  await printStyle(page).check();
  const pdf = await savedPdf(page, button(page, 'Save “Design space” as PDF'));
  expectPlain(pdf);
  expect(pdf.text).toMatch(/mine \(yours\).*The user’s own figures: mine/);
});

test.describe('after one visit', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a PDF needs no server, and the page itself fetched none of its parts before', async ({ page }) => {
    const host = await staticHost();
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(`${host.url}#/bench/hipacc-3k/zuc`);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await expect(page.locator('svg.diagram')).toBeVisible();
    host.close();
    const parts = () => requests.filter((url) => /vector-pdf|\.(ttf|woff)$/.test(url));
    expect(parts()).toEqual([]);
    await button(page, 'Export').click();
    expect((await savedPdf(page, button(page, 'Save “Datapath” as PDF'))).text).toContain('ZUC on hipacc-3k');
    expect(parts()).not.toEqual([]);
  });
});
