// These are part of every core's stamp.

export const VERILATE_FLAGS: readonly string[] = [
  ...['-O3', '--flatten', '--no-timing', '-DSYNTHESIS', '--x-assign', '0', '--x-initial', '0'],
  // Warnings belong to `npm run lint:rtl`, which sees the RTL without the exposed signals.
  ...['-Wno-fatal', '-Wno-lint', '-Wno-style'],
  ...['--prefix', 'Vcore'],
];

/** For Emscripten and for the native builds alike. */
export const COMPILE_FLAGS: readonly string[] = ['-std=c++20', '-O2', '-fno-exceptions', '-fno-strict-aliasing', '-w'];

const EXPORTS = [
  ...['script', 'events', 'reset', 'record', 'watch', 'run'].map((name) => `harness_${name}`),
  ...['host', 'model'].flatMap((block) => [`harness_${block}_state`, `harness_${block}_state_bytes`]),
  'signal_places',
];

export const WASM_FLAGS: readonly string[] = ['-msimd128'];

export const LINK_FLAGS: readonly string[] = [
  // At -O2 this Emscripten calls a wasm-opt that is too old for it.
  ...['-O1', '--no-entry', '-sSTANDALONE_WASM', '-sSTACK_SIZE=524288', '-sINITIAL_HEAP=0'],
  // The engine grows the memory itself and hands the harness its buffers.
  ...['-sALLOW_MEMORY_GROWTH', '-sMALLOC=none', '-Wl,--strip-all'],
  `-sEXPORTED_FUNCTIONS=${EXPORTS.map((name) => `_${name}`).join(',')}`,
];
