import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const findProgram = (...names: string[]): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

/** The system's Chromium, or the one that CHROMIUM names; failing both, Playwright's own. */
export const CHROMIUM_OPTIONS = {
  executablePath: process.env.CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome'),
  args: ['--disable-gpu', '--disable-quic'],
};

/** The same engine without the browser's own windows, each of which costs a test about three seconds. */
export const TEST_CHROMIUM_OPTIONS = {
  executablePath: process.env.CHROMIUM ?? findProgram('chromium-headless-shell') ?? CHROMIUM_OPTIONS.executablePath,
  // So that text has the widths that it has in the whole browser.
  args: [...CHROMIUM_OPTIONS.args, '--font-render-hinting=none'],
};
