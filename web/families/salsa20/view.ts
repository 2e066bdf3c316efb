import { ringView } from '../../kit/ring/charts';
import { narrateRing } from '../../kit/ring/narration';
import { bankRegisters } from '../../kit/ring/ring';
import type { BenchView } from '../../model/bench-view';
import type { Job } from '../../model/design';
import { salsa20Diagram } from './diagram';
import { salsa20Equations } from './equations';
import { FOLD_CONTROL, OUT_COUNTER, ringOf } from './signals';

const AFTER_KEY = ["the key's length", 'the nonce', "the first block's number into the counter"];

const hostWrite = (address: number): string =>
  address < 4 ? `bytes ${8 * address} to ${8 * address + 7} of the key` : AFTER_KEY[address - 4];

export function salsa20View(job: Job): BenchView {
  const ring = ringOf(job);
  return {
    ...ringView(ring, job.algorithm.blockBytes),
    draw: salsa20Diagram(ring),
    narrate: (scene) => narrateRing(ring, { hostWrite }, scene),
    equations: salsa20Equations(ring),
    registers: [
      { label: 'counter', value: 'counter_q' },
      ...(ring.clocked ? [{ label: '2nd counter', value: OUT_COUNTER }] : []),
      ...(ring.folding ? [{ label: 'fold counter', value: `${FOLD_CONTROL}.step_q` }] : []),
      ...bankRegisters(ring),
      { label: 'key', value: 'key_q' },
      { label: 'nonce', value: 'nonce_q' },
    ],
    actions: [
      {
        label: 'End input here',
        help: 'The host asks for no further block, so the hardware drains.',
        apply: (input, { status }) => ({
          ...input,
          options: { ...input.options, stopAfter: Math.max(1, status.inputItems) },
        }),
      },
    ],
  };
}
