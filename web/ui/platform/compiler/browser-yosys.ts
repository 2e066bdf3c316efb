// Yosys inside a browser's worker.

import { isGzip, PACK_RESOURCES, PACK_SCRIPT, splitFiles } from '../../../formats/yosys-pack';
import type { Yosys } from '../../../workshop/netlist/elaborate';
import { runOnce, type YosysPackage } from '../../../workshop/netlist/run-yosys';

/** Posting it to a worker copies none of it, and compiles nothing again. */
interface YosysRuntime {
  readonly script: Blob;
  readonly modules: Readonly<Record<string, WebAssembly.Module>>;
  readonly resources: Blob;
}

interface Script extends YosysPackage {
  readonly Application: new (
    resources: object,
    instantiate: unknown,
    name: string,
  ) => { run: YosysPackage['runYosys'] };
  readonly instantiate: unknown;
  readonly unpackTarFilesystem: (tar: ArrayBuffer) => object;
}

const gunzip = (bytes: ArrayBuffer): Promise<ArrayBuffer> =>
  new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();

export async function unpackYosys(pack: ArrayBuffer): Promise<YosysRuntime> {
  const files = splitFiles(new Uint8Array(isGzip(new Uint8Array(pack)) ? await gunzip(pack) : pack));
  const { [PACK_SCRIPT]: script, [PACK_RESOURCES]: resources, ...cores } = files;
  const modules = Object.entries(cores).map(async ([name, bytes]) => [name, await WebAssembly.compile(bytes)]);
  return {
    script: new Blob([script], { type: 'text/javascript' }),
    modules: Object.fromEntries(await Promise.all(modules)),
    resources: new Blob([resources]),
  };
}

/** A run cannot be aborted from within: the page ends the worker. */
export async function openYosys({ script, modules, resources }: YosysRuntime): Promise<Yosys> {
  const url = URL.createObjectURL(script);
  const { Application, instantiate, unpackTarFilesystem, Exit }: Script = await import(/* @vite-ignore */ url);
  URL.revokeObjectURL(url);
  const share = unpackTarFilesystem(await resources.arrayBuffer());
  const application = new Application({ modules: () => modules, filesystem: () => ({ share }) }, instantiate, 'yosys');
  const yosys: YosysPackage = { runYosys: application.run.bind(application), Exit };
  await yosys.runYosys(null, {}, { fetchProgress() {} });
  return (request, _signal, onLine) => runOnce(yosys, request, onLine);
}
