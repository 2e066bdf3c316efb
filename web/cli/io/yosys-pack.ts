// Makes the page's download of Yosys, and serves it.

import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import sirv from 'sirv';
import { messageOf } from '../../base/errors';
import { once } from '../../base/tasks';
import {
  joinFiles,
  PACK_FOLDER,
  PACK_RESOURCES,
  PACK_SCRIPT,
  type PackLabel,
  type PackSizes,
  packPaths,
} from '../../formats/yosys-pack';
import { cached } from './cache';
import { prepareYosys, YOSYS_STAMP } from './prepare-yosys';

/** The page hands each worker modules that are already compiled, for which the package has no public way. */
const FURTHER_EXPORTS = '\nexport { Application, instantiate, unpackTarFilesystem };\n';

/** Long enough to find a pack that is already in the cache. */
const PATIENCE_MS = 500;

export const PACK_STAMP = createHash('sha256').update(YOSYS_STAMP).update(FURTHER_EXPORTS).digest('hex').slice(0, 16);
const PATHS = packPaths(PACK_STAMP);

async function pack(prepared: string, folder: string): Promise<void> {
  const modules = (await readdir(prepared)).filter((name) => name.endsWith('.wasm')).sort();
  const files: Record<string, Uint8Array> = {
    [PACK_SCRIPT]: Buffer.from((await readFile(join(prepared, PACK_SCRIPT), 'utf8')) + FURTHER_EXPORTS),
  };
  for (const name of [...modules, PACK_RESOURCES]) files[name] = await readFile(join(prepared, name));
  const joined = Buffer.concat(joinFiles(files));
  const packed = await promisify(gzip)(joined);
  const sizes: PackSizes = { bytes: packed.length, unpackedBytes: joined.length };
  await mkdir(join(folder, PACK_FOLDER));
  await writeFile(join(folder, PATHS.pack), packed);
  await writeFile(join(folder, PATHS.label), JSON.stringify(sizes));
}

/** A folder whose contents belong beside the page. */
export const packYosys = once(
  async (): Promise<string> => {
    const prepared = await prepareYosys();
    return cached('yosys-packs', PACK_STAMP, (folder) => pack(prepared, folder));
  },
  { retry: true },
);

type Handler = (request: IncomingMessage, response: ServerResponse, next: () => void) => Promise<void>;

/** Prepares the pack when a page first asks for it, and tells the page so meanwhile. */
export function packServer(prepare: () => Promise<string> = packYosys): Handler {
  // Kept until a page has heard how it ended, since it may fail between two requests.
  let preparing: Promise<string | PackLabel> | undefined;
  return async (request, response, next) => {
    if (!Object.values(PATHS).some((path) => request.url === `/${path}`)) return next();
    preparing ??= prepare().catch((error) => ({ problem: messageOf(error) }));
    const answer = await Promise.race([preparing, setTimeout(PATIENCE_MS, { isPreparing: true } as const)]);
    if (typeof answer === 'string' || 'problem' in answer) preparing = undefined;
    if (typeof answer === 'string') return sirv(answer, { dev: true })(request, response, next);
    const headers = { 'content-type': 'application/json', 'cache-control': 'no-store' };
    response.writeHead('problem' in answer ? 500 : 202, headers).end(JSON.stringify(answer));
  };
}
