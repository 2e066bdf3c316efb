import { createRequire } from 'node:module';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { katexFonts } from './tools/chunks/katex-fonts.ts';
import { workspaceGroup } from './tools/chunks/workspace-group.ts';
import { compilerPlugin } from './tools/compiler/compiler-plugin.ts';
import { notices } from './tools/notices/notices-plugin.ts';
import { COMPILER_NOTICES, CORE_NOTICES, KATEX_FONTS_NOTICE } from './tools/notices/other-parts.ts';

const credit = notices({
  injected: ['vite', 'rolldown', 'workbox-core', 'workbox-precaching', 'workbox-routing', 'workbox-strategies'],
  others: [...CORE_NOTICES, ...COMPILER_NOTICES, KATEX_FONTS_NOTICE],
});

/** The front door needs one family's results, and the explorer should not make a request for every point. */
const SYNTHESES_BY_FAMILY = {
  debugName: 'syntheses',
  name: (id: string) => /cores\/(synthesis\/[^-.]+)/.exec(id)?.[1].replace('/', '-'),
};

/** What every visit needs compresses better as one file than as the dozens that the screens would cut it into. */
const START = { name: 'start', tags: ['$initial' as const] };

/**
 * The screens behind the front door share classes, so their styles are one sheet, whichever of them loads first. The
 * lecturer's tools bring their own.
 */
const SCREEN_STYLES = { name: 'screens', test: /ui\/(panels|screens|widgets)\/(?!lesson-editor|marking).*\.css$/ };

/** The Markdown parser's package. Its build for browsers needs a document, and a worker has none. */
const ENTITIES = 'decode-named-character-reference';

export default defineConfig({
  // Relative addresses let any static host serve the app under any path.
  base: './',
  // The app imports what it needs of public/cores, which gives each file a content hash.
  publicDir: false,
  cacheDir: '.cache/vite',
  logLevel: 'warn',
  resolve: { alias: { [ENTITIES]: createRequire(import.meta.url).resolve(ENTITIES) } },
  plugins: [
    react(),
    katexFonts(),
    credit.build,
    compilerPlugin(),
    VitePWA({
      // web/ui/platform/offline.ts registers the worker, and asks before an update takes over.
      injectRegister: false,
      registerType: 'prompt',
      manifest: false,
      workbox: {
        globPatterns: ['**/*'],
        maximumFileSizeToCacheInBytes: 8 * 2 ** 20,
        clientsClaim: true,
        // It matches scopes by substring, so a copy at / would delete the cache of one at /course/.
        cleanupOutdatedCaches: false,
        inlineWorkboxRuntime: true,
        // Routes are in the fragment, and other pages may share the host.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
  worker: {
    format: 'es',
    plugins: () => [credit.worker],
    rolldownOptions: { output: { codeSplitting: { groups: [SYNTHESES_BY_FAMILY] } } },
  },
  build: {
    outDir: 'dist/app',
    target: 'es2022',
    reportCompressedSize: false,
    chunkSizeWarningLimit: 900,
    rolldownOptions: {
      checks: { pluginTimings: false },
      output: { codeSplitting: { groups: [START, workspaceGroup(), SCREEN_STYLES, SYNTHESES_BY_FAMILY] } },
    },
  },
});
