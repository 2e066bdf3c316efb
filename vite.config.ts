import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let any static host serve the app under any path.
  base: './',
  // The app imports what it needs of public/cores, which gives each file a content hash.
  publicDir: false,
  cacheDir: '.cache/vite',
  logLevel: 'warn',
  plugins: [react()],
  worker: { format: 'es' },
  build: { outDir: 'dist/app', target: 'es2022', reportCompressedSize: false, chunkSizeWarningLimit: 900 },
});
