import { defineConfig } from '@playwright/test';
import { TEST_CHROMIUM_OPTIONS } from './tests/support/chromium';

// Playwright reads this file again in each worker, which inherits the port chosen here.
process.env.CIPHERSCOPE_TEST_PORT ??= String(20_000 + (process.pid % 10_000));
const port = Number(process.env.CIPHERSCOPE_TEST_PORT);

export default defineConfig({
  testDir: 'tests/browser',
  workers: process.env.CI ? 2 : 1,
  // Generous, since no test is about speed: these only end a hang.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1280, height: 720 },
    launchOptions: TEST_CHROMIUM_OPTIONS,
    // Only the offline tests want every file fetched in the background.
    serviceWorkers: 'block',
  },
  // The production build, as `npm start` serves it.
  webServer: { command: `node bin/cipherscope.js serve --port ${port}`, url: `http://127.0.0.1:${port}/` },
});
