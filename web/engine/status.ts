/** The harness's counters at one cycle. The wires of that cycle have settled; its clock edge is still to come. */
export interface Status {
  /** Clocks since reset. */
  readonly cycle: number;
  /** Of those, the clocks during which the core was not running. */
  readonly hostCycles: number;
  /** Whether the core runs during this cycle. */
  readonly running: boolean;
  /** Running clocks, from 1, until the first result; null before it. */
  readonly firstOutputCycle: number | null;
  /** Output so far, this cycle's included. */
  readonly outputBytes: number;
  /** The part of `outputBytes` that arrives in this cycle. */
  readonly freshBytes: number;
  /** Stream items that the core took before this cycle. */
  readonly inputItems: number;
  /** Clocks since the script last advanced, or an item last moved on a stream. */
  readonly quietCycles: number;
  readonly finished: boolean;
  readonly faultDetected: boolean;
}

/** The number that charts, narration and races give this cycle: the one with start_i high is 1. */
export const runningCycle = ({
  cycle,
  hostCycles,
  running,
}: Pick<Status, 'cycle' | 'hostCycles' | 'running'>): number => cycle - hostCycles + (running ? 1 : 0);
