import { expect, test } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findProgram } from '../support/chromium';

// Playwright drives only its own build of Firefox; Puppeteer drives the system's.
test('Firefox steps a core to its first word, and builds and synthesises one', async ({ baseURL }) => {
  const executablePath = process.env.FIREFOX ?? findProgram('firefox-esr', 'firefox');
  expect(executablePath, 'install Firefox, or name it in FIREFOX').toBeDefined();
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 120_000 });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 720 });
    await page.goto(`${baseURL}#/bench/hipacc-3k/zuc`, { timeout: 120_000 });
    await page.waitForSelector('svg.diagram');
    for (let step = 0; step < 36; step++) await page.keyboard.press('ArrowRight');
    // ETSI/SAGE 128-EEA3 & 128-EIA3 Document 3, test set 3.
    await expect
      .poll(() => page.$eval('[aria-label="Output"]', (region) => region.textContent.trim()))
      .toBe('14f1c272');

    await page.evaluate(() => location.assign('#/workshop'));
    const text = () => page.evaluate(() => document.body.textContent);
    await expect.poll(text, { timeout: 120_000 }).toContain('Right on 22 of 22 known answers');
    await expect.poll(text, { timeout: 120_000 }).toMatch(/Area[\d.,]+k?GE/);
  } finally {
    await browser.close();
  }
});
