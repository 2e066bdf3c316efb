import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

// No type for .wasm: not every host has one.
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/**
 * The plainest static server: the built app under a sub-path, with no special headers.
 * `host.rewrite(path, bytes)` may change a file, or return undefined for a 404.
 * `host.packHeaders` go with the compiler's download.
 */
export async function staticHost(subPath = '/courses/ee101/') {
  const host = { rewrite: (_path, bytes) => bytes, requests: [], packHeaders: {} };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const path = pathname.slice(subPath.length) || 'index.html';
    host.requests.push(pathname);
    const stored = pathname.startsWith(subPath)
      ? await readFile(join('dist/app', path)).catch(() => undefined)
      : undefined;
    const bytes = host.rewrite(path, stored);
    response
      .writeHead(bytes ? 200 : 404, {
        'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
        ...(path.endsWith('.bin') && host.packHeaders),
      })
      .end(bytes);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}${subPath}`, close });
}
