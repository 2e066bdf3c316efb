import type { Core } from '../../engine/core';
import type { HostStep } from '../../engine/host-script';
import { Simulation } from '../../engine/simulation';
import type { Samples } from './dataflow';

/** Far more than any pipeline's latency. */
const SPARE_CYCLES = 10_000;

/** Offers an input in every cycle, and collects as many results. */
export function streamThrough(
  core: Core,
  { inputs, inputBytes, outputBytes }: Omit<Samples, 'outputs'>,
): { simulation: Simulation; outputs: Uint8Array } {
  const send = inputs.length / inputBytes;
  const outputs = new Uint8Array(send * outputBytes);
  const steps: HostStep[] = [
    { op: 'start' },
    { op: 'stream', send, itemBytes: inputBytes, receiveBytes: outputs.length },
  ];
  const run = { script: { steps, input: inputs }, events: [], outputBytes: outputs.length };
  const simulation = new Simulation(core, run, { checkpoints: false });
  let received = 0;
  function onOutput(bytes: Uint8Array): void {
    outputs.set(bytes, received);
    received += bytes.length;
  }
  // A function with no register answers in the cycle in which the run rests at first.
  onOutput(simulation.recentOutput());
  simulation.advance(send + SPARE_CYCLES, { onOutput });
  return { simulation, outputs: outputs.subarray(0, received) };
}
