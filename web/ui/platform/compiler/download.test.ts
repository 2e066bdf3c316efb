import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { scratchFolder } from '../../../../tests/support/cli';
import { PACK_STAMP, packServer } from '../../../cli/io/yosys-pack';
import { joinFiles, PACK_FOLDER, packPaths, splitFiles } from '../../../formats/yosys-pack';
import { downloadPack } from './download';

const PATHS = packPaths(PACK_STAMP);
const UNPACKED = Buffer.from(Array.from({ length: 120_000 }, (_, i) => Math.imul(i, i + 0x9e3779b1)).join());
const PACK = gzipSync(UNPACKED);
const LABEL = JSON.stringify({ bytes: PACK.length, unpackedBytes: UNPACKED.length });

let server: Server | undefined;
afterEach(() => {
  server?.closeAllConnections();
  server?.close();
});

async function host(handle, waits = {}, path = '') {
  server = createServer(handle);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const page = new URL(`http://127.0.0.1:${server.address().port}/${path}`);
  const reports = [];
  const download = async () =>
    Buffer.from(
      await downloadPack(page, PACK_STAMP, (status) => reports.push(status), { pollMs: 1, stallMs: 60_000, ...waits }),
    );
  return { reports, download };
}

/** Under a sub-path. `answer` serves the pack. */
const staticHost = (answer, waits) =>
  host(
    ({ url }, response) => {
      if (url === `/course/${PATHS.label}`) response.end(LABEL);
      else if (url === `/course/${PATHS.pack}`) answer(response);
      else response.writeHead(404).end();
    },
    waits,
    'course/index.html#/workshop',
  );

test.each([
  ['as it is', {}, PACK, PACK],
  ['marked as encoded', { 'content-encoding': 'gzip' }, PACK, UNPACKED],
  ['compressed again', { 'content-encoding': 'gzip' }, gzipSync(PACK), PACK],
])('a pack that is served %s arrives, with progress up to its size', async (_, headers, body, expected) => {
  const { reports, download } = await staticHost((response) => response.writeHead(200, headers).end(body));
  expect((await download()).equals(expected)).toBe(true);
  const loaded = reports.flatMap(({ loadedBytes }) => loadedBytes ?? []);
  expect(loaded).toEqual(loaded.toSorted((a, b) => a - b));
  expect(loaded.length).toBeGreaterThan(3);
  expect(reports.at(-1)).toEqual({ stage: 'downloading', loadedBytes: PACK.length, totalBytes: PACK.length });
});

const HALF = PACK.subarray(0, Math.ceil(PACK.length / 2));

test.each([
  ['ends early', (response) => response.end(HALF), /cut off at 50%; check the connection and try again/],
  ['breaks', (response) => response.write(HALF, () => response.destroy()), /cut off at \d+%|could not download/],
  ['is refused', (response) => response.writeHead(503).end(), /HTTP 503/],
  ['finds no pack', (response) => response.writeHead(404).end(), /without its compiler/],
])('a download that %s says so, and can be tried again', async (_, fail, message) => {
  const answer = vi.fn((response) => response.end(PACK)).mockImplementationOnce(fail);
  const { download } = await staticHost(answer);
  await expect(download()).rejects.toThrow(message);
  expect((await download()).equals(PACK)).toBe(true);
});

test('a download that stalls is given up', async () => {
  const { download } = await staticHost((response) => response.write(HALF), { stallMs: 200 });
  await expect(download()).rejects.toThrow(/check the connection and try again/);
});

test.each([
  ['with 404', (response) => response.writeHead(404).end()],
  ['with its front page', (response) => response.end('<!doctype html>')],
])('a host that lacks the compiler, and answers %s, is named as the cause', async (_, answer) => {
  const { download } = await host((_request, response) => answer(response));
  await expect(download()).rejects.toThrow(/put online without its compiler.*"npm run build"/);
});

describe('the local server', () => {
  test('prepares on the first request, says so meanwhile, and reports a failure', async () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, PACK_FOLDER));
    writeFileSync(join(folder, PATHS.label), LABEL);
    writeFileSync(join(folder, PATHS.pack), PACK);
    const prepare = vi
      .fn(() => vi.waitUntil(() => reports.some(({ stage }) => stage === 'preparing') && folder, { timeout: 60_000 }))
      .mockRejectedValueOnce(new Error('the disk is full'));
    const servePack = packServer(prepare);
    const { reports, download } = await host((request, response) =>
      servePack(request, response, () => response.writeHead(404).end()),
    );
    expect(prepare).not.toHaveBeenCalled();
    await expect(download()).rejects.toThrow('the disk is full');
    expect((await download()).equals(PACK)).toBe(true);
    rmSync(folder, { recursive: true });
  });
});

test('joined files split again, and a pack of another length is refused', () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.uint8Array(), { noNullPrototype: true }), (files) => {
      const joined = new Uint8Array(Buffer.concat(joinFiles(files)));
      expect(splitFiles(joined)).toEqual(files);
      expect(() => splitFiles(Uint8Array.of(...joined, 0))).toThrow('length');
    }),
  );
});
