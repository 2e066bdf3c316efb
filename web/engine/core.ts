import { type Signal, SignalTable } from './signals';

/** The contents of public/cores/ID.json. */
export interface CoreManifest {
  readonly design: string;
  /** A hash of the sources and tool versions that the core was built from. */
  readonly stamp: string;
  readonly tools: readonly string[];
  readonly signals: readonly Signal[];
}

/** A compiled design point. Any number of simulations can share it. */
export interface Core {
  readonly manifest: CoreManifest;
  readonly module: WebAssembly.Module;
  readonly table: SignalTable;
}

export type CoreLoader = (design: string) => Promise<Core>;

/** A loader that compiles each design point once. A failed read is tried again on the next call. */
export function coreLoader(read: (fileName: string) => Promise<BufferSource>): CoreLoader {
  const cores = new Map<string, Promise<Core>>();
  const load = async (design: string): Promise<Core> => {
    const [wasm, json] = await Promise.all([read(`${design}.wasm`), read(`${design}.json`)]);
    try {
      const manifest: CoreManifest = JSON.parse(new TextDecoder().decode(json));
      return { manifest, module: await WebAssembly.compile(wasm), table: new SignalTable(manifest.signals) };
    } catch (cause) {
      throw new Error(`${design} is damaged, or WebAssembly with SIMD is not available here`, { cause });
    }
  };
  return (design) => {
    let core = cores.get(design);
    if (!core) {
      core = load(design);
      cores.set(design, core);
      core.catch(() => cores.delete(design));
    }
    return core;
  };
}
