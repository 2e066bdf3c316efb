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
