// The built app in a browser, for the benchmark and for the manual's pictures.

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { type BrowserContextOptions, chromium, type LaunchOptions, type Locator, type Page } from '@playwright/test';
import sirv from 'sirv';
import { PROJECT_ROOT } from '../../wasm/build/toolchain';

export const APP_DIR = join(PROJECT_ROOT, 'dist/app');

/** The built app in Chromium at 1280×720. */
export interface Rig {
  readonly browserVersion: string;
  /** The paths that the latest visit has asked for. */
  readonly requests: ReadonlySet<string>;
  /** Uses a new profile, with nothing cached and no service worker. */
  visit<Result>(route: string, use: (page: Page) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

export interface RigOptions {
  readonly launch: LaunchOptions;
  readonly context?: BrowserContextOptions;
  /** Runs in each page, before the app does. */
  readonly install?: () => void;
}

export const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });

export async function startRig({ launch, context, install }: RigOptions): Promise<Rig> {
  const requests = new Set<string>();
  const serve = sirv(APP_DIR, { dev: true });
  const server = createServer((request, response) => {
    requests.add(request.url === '/' ? '/index.html' : (request.url ?? ''));
    // Only an isolated page may measure its memory, or read a fine clock.
    response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
    response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
    serve(request, response);
  });
  const browser = await chromium.launch(launch);
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    browserVersion: browser.version(),
    requests,
    async visit(route, use) {
      requests.clear();
      const page = await browser.newPage({
        viewport: { width: 1280, height: 720 },
        serviceWorkers: 'block',
        ...context,
      });
      try {
        // tsx wraps functions in a helper, which does not travel with their source.
        await page.addInitScript('globalThis.__name = (target) => target');
        if (install) await page.addInitScript(install);
        await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/${route}`);
        if (route.startsWith('#/bench')) await page.getByText('running cycle 1', { exact: true }).waitFor();
        return await use(page);
      } finally {
        await page.close();
      }
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
