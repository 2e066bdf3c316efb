import { defineConfig } from 'vite';

// The command line is bundled with its libraries, so that an installed package needs none.
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: { ssr: 'web/cli/main.ts', outDir: 'dist/cli', target: 'node20' },
});
