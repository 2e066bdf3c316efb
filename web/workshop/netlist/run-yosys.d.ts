import type { Yosys } from './elaborate';

/** What the package exports, with its resources loaded. */
export interface YosysPackage {
  readonly runYosys: (args: readonly string[] | null, files: object, options: object) => unknown;
  readonly Exit: unknown;
}

export function runOnce(
  yosys: YosysPackage,
  request: Parameters<Yosys>[0],
  onLine?: (line: string) => void,
): ReturnType<Yosys>;
