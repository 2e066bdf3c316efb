// What synthesis, timing and energy need to know of a cell library. Times are in ns, loads in pF and energy in pJ.

export const EDGES = ['rise', 'fall'] as const;
export type Edge = (typeof EDGES)[number];
export type ByEdge<T> = Readonly<Record<Edge, T>>;

/** The value at 0, and its slopes along x and y. */
export type Plane = readonly [number, number, number];

/** `values[i][j]` is at `xs[i]` and `ys[j]`. */
export interface Table {
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  readonly values: readonly (readonly number[])[];
}

/** A function of two figures. Our library's are planes; a Liberty file gives tables. */
export type Surface = Plane | Table;

export interface InputPin {
  readonly capacitancePf: ByEdge<number>;
  /** Of a flip-flop's data: by the clock's slew and its own. */
  readonly setupNs?: ByEdge<Surface>;
  /** Spent inside the cell at each edge of this pin, whether or not an output follows. */
  readonly energyPj?: ByEdge<number>;
}

/** How an edge at an input reaches an output. Its edges are the output's. */
export interface Arc {
  readonly from: string;
  readonly to: string;
  /** Which way the output moves when the input does. A `clock` arc starts at a rising edge. */
  readonly sense: 'same' | 'opposite' | 'either' | 'clock';
  /** These two are by the output's load and the input's slew. */
  readonly delayNs: ByEdge<Surface>;
  readonly slewNs: ByEdge<Surface>;
  /** Spent inside the cell, beside what charges the load. */
  readonly energyPj?: ByEdge<number>;
}

/** Functions of the cell's pins. */
export interface FlipFlop {
  readonly clock: string;
  readonly next: string;
  readonly clear?: string;
  readonly preset?: string;
}

export interface LibraryCell {
  readonly area: number;
  readonly inputs: Readonly<Record<string, InputPin>>;
  /** Each one's function, as Liberty writes it. A flip-flop's is its `STATE`. */
  readonly outputs: Readonly<Record<string, string>>;
  readonly arcs: readonly Arc[];
  readonly flipFlop?: FlipFlop;
}

export interface CellLibrary {
  readonly name: string;
  readonly supplyVolts: number;
  readonly cells: Readonly<Record<string, LibraryCell>>;
}

/** The two entries nearest to `at`, and how far it lies from the first towards the second. */
function between(axis: readonly number[], at: number): [number, number, number] {
  if (axis.length < 2) return [0, 0, 0];
  let low = 0;
  while (low < axis.length - 2 && at >= axis[low + 1]) low++;
  return [low, low + 1, (at - axis[low]) / (axis[low + 1] - axis[low])];
}

/** A table is interpolated, and continued in straight lines beyond its edges. */
export function valueAt(surface: Surface, x: number, y: number): number {
  if (!('xs' in surface)) return surface[0] + surface[1] * x + surface[2] * y;
  const [x0, x1, alongX] = between(surface.xs, x);
  const [y0, y1, alongY] = between(surface.ys, y);
  const inRow = (row: readonly number[]): number => row[y0] + alongY * (row[y1] - row[y0]);
  return (1 - alongX) * inRow(surface.values[x0]) + alongX * inRow(surface.values[x1]);
}

export const byEdge = <T>(make: (edge: Edge) => T): ByEdge<T> => ({ rise: make('rise'), fall: make('fall') });
