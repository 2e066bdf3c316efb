// Runs a built pipeline on the inputs that the uncut function was given, one in every cycle.

import { ON_START } from '../../engine/conditions';
import type { Core } from '../../engine/core';
import { type Dataflow, portsOf } from './dataflow';
import { streamThrough } from './stream';
import { offsetsOf, PIPELINE_INSTANCE } from './write-pipeline';

export interface PortResult {
  readonly port: string;
  /** In hex. */
  readonly wanted: string;
  readonly got: string;
}

export interface PipelineCheck {
  readonly total: number;
  /** The numbers, from 0, of the inputs whose results differ from the uncut function's. */
  readonly wrong: readonly number[];
  /** The first wrong result, or else the first of all, and those that follow it. */
  readonly listed: readonly { readonly item: number; readonly ports: readonly PortResult[] }[];
  /** For each of the first cycles: the input that each stage works on, and then the one on the output. */
  readonly occupancy: readonly (readonly (number | null)[])[];
}

const LISTED_RESULTS = 4;
const FULL_CYCLES = 9;

const VALID = `${PIPELINE_INSTANCE}.valid_q`;

export function checkPipeline(flow: Dataflow, core: Core): PipelineCheck {
  const { outputBytes: itemBytes, outputs: wanted } = flow.samples;
  const { simulation, outputs: got } = streamThrough(core, flow.samples);
  const itemIn = (bytes: Uint8Array, item: number): bigint =>
    bytes.subarray(item * itemBytes, (item + 1) * itemBytes).reduceRight((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
  const items = Array.from({ length: wanted.length / itemBytes }, (_, item) => item);
  const wrong = items.filter(
    (item) => (item + 1) * itemBytes > got.length || itemIn(got, item) !== itemIn(wanted, item),
  );

  const ports = portsOf(flow, 'output');
  const offsets = offsetsOf(ports);
  const resultsOf = (item: number): PortResult[] =>
    ports.map(({ label, width }, i) => {
      const hexIn = (bytes: Uint8Array): string =>
        BigInt.asUintN(width, itemIn(bytes, item) >> BigInt(offsets[i]))
          .toString(16)
          .padStart(Math.ceil(width / 4), '0');
      return { port: label, wanted: hexIn(wanted), got: hexIn(got) };
    });
  const listed = items
    .slice(wrong[0])
    .slice(0, LISTED_RESULTS)
    .map((item) => ({ item, ports: resultsOf(item) }));

  simulation.seek(0);
  if (!simulation.status.running) simulation.advance(items.length, { until: ON_START });
  const stages = core.table.get(VALID).width;
  const seen = new Array<number>(stages + 1).fill(0);
  const occupancy = Array.from({ length: stages + FULL_CYCLES }, () => {
    const valid = (simulation.values.read(VALID) << 1n) | simulation.values.read('in_valid_i');
    simulation.advance(1);
    return seen.map((_, stage) => ((valid >> BigInt(stage)) & 1n ? seen[stage]++ : null));
  });
  return { total: items.length, wrong, listed, occupancy };
}
