import { type Plugin, runnerImport } from 'vite';

type Packs = typeof import('../../web/cli/io/yosys-pack');

/** Tells the page which pack of Yosys is its own, and serves that under `npm run dev`. */
export async function compilerPlugin(): Promise<Plugin> {
  // Vite loads its configuration as Node would, and web/ leaves out the extensions that Node needs.
  const { PACK_STAMP, packServer } = (await runnerImport<Packs>('/web/cli/io/yosys-pack.ts')).module;
  return {
    name: 'compiler',
    config: () => ({ define: { 'import.meta.env.YOSYS_STAMP': JSON.stringify(PACK_STAMP) } }),
    configureServer: ({ middlewares }) => void middlewares.use(packServer()),
  };
}
