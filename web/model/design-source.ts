/** All that decides a user's design. It holds text, and never a path on anyone's disk. */
export interface DesignSource {
  /** By name, with `/` between folders. Those ending in .sv or .v are compiled; others may be included or read. */
  readonly files: Readonly<Record<string, string>>;
  /** May be left out where only one module could be it. */
  readonly top?: string;
  readonly parameters: Readonly<Record<string, number>>;
  /** Without one the design has signals, but runs no job. */
  readonly algorithm?: string;
}

/** A user's design is called by its top module and the start of its source's hash. */
export const isOwnId = (id: string): boolean => /-[\da-f]{8}$/.test(id);

export const describeAbsentDesign = (id: string): string =>
  `${id} is somebody's own design, and its RTL is not here; a link made with Share carries it`;
