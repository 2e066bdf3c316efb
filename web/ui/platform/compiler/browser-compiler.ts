import { transfer } from 'comlink';
import { messageOf } from '../../../base/errors';
import { Connection } from '../workers/connection';
import { type BoundedStore, boundedStore } from './bounded-store';
import type { Compiler, CompilerStatus } from './compiler';
import type { CompilerApi } from './compiler-api';
import { createCompiler } from './create-compiler';
import { downloadPack } from './download';

/** Two packs, since one host may have two releases under different paths. */
const PACK_BYTES = 28e6;
const RESULT_BYTES = 48e6;
/** Several of the largest points. */
const GATE_BYTES = 160e6;

/** `workerUrl` holds a hash of all the code that makes a result, and so names the release. */
export function browserCompiler(workerUrl: string): Compiler {
  const stamp: string = import.meta.env.YOSYS_STAMP;
  // The development server's addresses hold no hash, so there a result lasts as long as the page.
  const release = import.meta.env.DEV ? performance.timeOrigin : `${workerUrl.split('/').at(-1)} ${stamp}`;
  const packs = boundedStore('cipherscope-yosys', PACK_BYTES);
  const ofRelease = ({ read, write }: BoundedStore): BoundedStore => ({
    read: (key) => read(`${release} ${key}`),
    write: (key, value) => write(`${release} ${key}`, value),
  });
  const connect = () =>
    new Connection<CompilerApi>(new Worker(workerUrl, { type: 'module' }), undefined, 'the compiler’s worker');

  /** In a worker that is then ended, which frees the unpacked bytes. */
  async function unpack(pack: ArrayBuffer, report: (status: CompilerStatus) => void): Promise<unknown> {
    report({ stage: 'starting' });
    const worker = connect();
    try {
      return await worker.call((api) => api.unpackYosys(transfer(pack, [pack])));
    } catch (error) {
      throw new Error(`the compiler could not be started (${messageOf(error)}); try again`);
    } finally {
      worker.close();
    }
  }

  return createCompiler({
    connect,
    async loadYosys(report) {
      const kept = await packs.read(stamp).catch(() => undefined);
      const fromKept = kept instanceof ArrayBuffer && (await unpack(kept, report).catch(() => undefined));
      if (fromKept) return fromKept;
      const pack = await downloadPack(new URL(document.baseURI), stamp, report);
      const runtime = await unpack(pack.slice(0), report);
      // Waited for, so that a compiler that is ready is also there after a reload.
      await packs.write(stamp, pack).catch(() => undefined);
      return runtime;
    },
    cache: ofRelease(boundedStore('cipherscope-builds', RESULT_BYTES)),
    gateCache: ofRelease(boundedStore('cipherscope-gates', GATE_BYTES)),
  });
}
