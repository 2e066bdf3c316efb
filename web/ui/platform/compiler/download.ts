// Fetches the pack of Yosys, saying how far it has come and what went wrong.

import { sleep } from '../../../base/tasks';
import { isGzip, type PackLabel, type PackSizes, packPaths } from '../../../formats/yosys-pack';
import type { CompilerStatus } from './compiler';

type Report = (status: CompilerStatus) => void;

export interface Waits {
  /** Between questions to a server that is preparing the pack. */
  readonly pollMs: number;
  /** A connection that gives nothing for this long is taken for dead. */
  readonly stallMs: number;
}

const WAITS: Waits = { pollMs: 1000, stallMs: 30_000 };
const REPORT_EVERY_BYTES = 100_000;

const LACKING =
  'this copy of Cipherscope was put online without its compiler; ' +
  'whoever hosts it can run "npm run build" and upload all of dist/app';
const RETRY = 'check the connection and try again';

async function get(url: URL, signal: AbortSignal): Promise<Response> {
  // The page keeps its own copy, and one that was cut or damaged must not come back.
  const response = await fetch(url, { signal, cache: 'no-store' }).catch(() => undefined);
  if (!response) throw new Error(`could not download the compiler; ${RETRY}`);
  if (response.status === 404) throw new Error(LACKING);
  return response;
}

const refusal = ({ status }: Response): Error =>
  new Error(`could not download the compiler (HTTP ${status}); try again later`);

async function waitForSizes(url: URL, report: Report, { pollMs, stallMs }: Waits): Promise<PackSizes> {
  for (;;) {
    const signal = AbortSignal.timeout(stallMs);
    const response = await get(url, signal);
    const label: PackLabel | object = Object(await response.json().catch(() => undefined));
    if ('bytes' in label) return label;
    if ('problem' in label) throw new Error(label.problem);
    // Some hosts answer with their front page for a file that they lack.
    if (!('isPreparing' in label)) throw response.ok ? new Error(LACKING) : refusal(response);
    report({ stage: 'preparing' });
    await sleep(pollMs, new AbortController().signal);
  }
}

/** The pack comes back gzipped, unless the host's Content-Encoding had the browser unpack it. */
export async function downloadPack(page: URL, stamp: string, report: Report, waits = WAITS): Promise<ArrayBuffer> {
  const paths = packPaths(stamp);
  report({ stage: 'downloading' });
  const { bytes, unpackedBytes } = await waitForSizes(new URL(paths.label, page), report, waits);
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(), waits.stallMs);
  let timer = watch();
  try {
    report({ stage: 'downloading', loadedBytes: 0, totalBytes: bytes });
    const response = await get(new URL(paths.pack, page), stall.signal);
    if (!response.ok || !response.body) throw refusal(response);
    const reader = response.body.getReader();
    const whole = new Uint8Array(unpackedBytes);
    let [received, loadedBytes, reported] = [0, 0, 0];
    const expected = (): number => (isGzip(whole) ? bytes : unpackedBytes);
    for (;;) {
      const chunk = (await reader.read().catch(() => undefined))?.value;
      if (!chunk || received + chunk.length > whole.length) break;
      clearTimeout(timer);
      timer = watch();
      whole.set(chunk, received);
      received += chunk.length;
      loadedBytes = Math.min(bytes, Math.round((bytes * received) / expected()));
      if (loadedBytes < Math.min(bytes, reported + REPORT_EVERY_BYTES)) continue;
      report({ stage: 'downloading', loadedBytes, totalBytes: bytes });
      reported = loadedBytes;
    }
    if (received === expected()) return whole.buffer.slice(0, received);
    throw new Error(`the compiler's download was cut off at ${Math.floor((100 * loadedBytes) / bytes)}%; ${RETRY}`);
  } finally {
    clearTimeout(timer);
    stall.abort();
  }
}
