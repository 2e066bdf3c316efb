import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Command } from 'commander';
import sirv from 'sirv';
import { InputError, messageOf } from '../../base/errors';
import { quote } from '../../base/wording';
import { PACKAGE_ROOT } from '../io/package-files';
import { packServer, packYosys } from '../io/yosys-pack';

const HOST = '127.0.0.1';
const DEFAULT_PORT = 4173;

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    const inUse = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new InputError('port', inUse ? `${port} is in use; choose another, or 0 for any` : messageOf(error));
  }
}

function openBrowser(address: string): void {
  const [command, ...args] =
    process.platform === 'win32' ? ['cmd', '/c', 'start', ''] : [process.platform === 'darwin' ? 'open' : 'xdg-open'];
  // With no desktop there is nothing to open, and the printed address is enough.
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return;
  spawn(command, [...args, address], { stdio: 'ignore', detached: true })
    .on('error', () => console.log('Open that address in a browser.'))
    .unref();
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description(`serve the built app on ${HOST}`)
    .option('--port <number>', `0 takes any free port (default: ${DEFAULT_PORT}, or any if that is in use)`)
    .option('--open', 'open it in the default browser')
    .action(async ({ port, open }: { port?: string; open?: boolean }) => {
      if (port !== undefined && !(/^\d{1,5}$/.test(port) && Number(port) <= 65535)) {
        throw new InputError('port', `must be a whole number from 0 to 65535, not ${quote(port)}`);
      }
      const app = join(PACKAGE_ROOT, 'dist/app');
      if (!existsSync(join(app, 'index.html')))
        throw new InputError('serve', 'the app is not built; run "npm run build"');

      // `dev` looks files up on each request, so that a rebuild needs no restart.
      const [serveApp, servePack] = [sirv(app, { dev: true, etag: true }), packServer()];
      const server = createServer((request, response) =>
        serveApp(request, response, () => servePack(request, response, () => void response.writeHead(404).end())),
      );
      if (port === undefined) await listen(server, DEFAULT_PORT).catch(() => listen(server, 0));
      else await listen(server, Number(port));
      const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
      console.log(`Cipherscope is at ${address}`);
      if (!open) return;
      openBrowser(address);
      // Someone is about to use it. A failure is reported to the page that asks.
      packYosys().catch(() => undefined);
    });
}
