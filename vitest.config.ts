import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// tests/toolchain needs Verilator, Yosys and other outside programs, so `npm test` leaves it to `npm run test:toolchain`.
const toolchain = process.env.npm_lifecycle_event === 'test:toolchain';

export default defineConfig({
  cacheDir: '.cache/vite',
  test: {
    include: toolchain ? ['tests/toolchain/**/*.test.ts'] : ['{web,tools,tests}/**/*.test.{ts,tsx}'],
    exclude: toolchain ? [] : ['tests/toolchain/**'],
    setupFiles: ['tests/support/seed.ts'],
    // Generous, since no test is about speed: this only ends a hang.
    testTimeout: toolchain ? 900_000 : 180_000,
    hookTimeout: toolchain ? 900_000 : 180_000,
    isolate: false,
    // Vitest leaves a processor free, which on a machine with two is half of it.
    maxWorkers: Math.max(2, availableParallelism() - 1),
  },
});
