const KIB = 1024;
const MIB = 1024 * KIB;

/** In bytes. Anything larger is refused before any work starts. */
export const LIMITS = {
  input: 16 * MIB,
  length: 16 * MIB,
  skipAndLength: 256 * MIB,
  program: 256 * KIB,
  vectorFile: 32 * MIB,
  linkPayload: MIB,
  /** The page holds a dump until it is saved. Its size shows only on the way. */
  pageVcd: 256 * MIB,
} as const;

/** Of a user's own RTL. `flipFlops` limits only its synthesis. */
export const RTL_LIMITS = {
  sourceBytes: MIB,
  files: 64,
  stateBits: 2 ** 20,
  flipFlops: 2 ** 16,
  buildSeconds: 60,
} as const;

/** A job with no `maxCycles` is stopped after this many clocks in which nothing reaches or leaves the core. */
export const MAX_QUIET_CYCLES = 2_000_000;

export const describeSize = (bytes: number): string => (bytes >= MIB ? `${bytes / MIB} MiB` : `${bytes / KIB} KiB`);
