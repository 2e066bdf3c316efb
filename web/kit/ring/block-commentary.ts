// What any block cipher on a ring says about its mode and its keys.
import { plural } from '../../base/wording';
import type { Values } from '../../engine/signals';
import type { BenchView, Phrase, Scene } from '../../model/bench-view';
import type { Mode } from '../../model/conditions';
import type { Traffic } from '../keying';
import { say } from '../sentence';
import type { Ports } from './diagram';
import { blockItem, busyStages, hasInputEnded, occupantsOf, type Ring, stageCount } from './ring';

export function portLabels(mode: Mode, decrypts = false): Pick<Ports, 'inputLabel' | 'outputLabel'> {
  if (decrypts) return { inputLabel: 'ciphertext', outputLabel: mode === 'cbc' ? 'deciphered' : 'plaintext' };
  if (mode === 'ctr') return { inputLabel: 'counter', outputLabel: 'keystream' };
  return { inputLabel: 'plaintext', outputLabel: 'ciphertext' };
}

/** Set while the next block waits for the one that it is chained to. */
export function chainWait(ring: Ring, { streams, blockBytes }: Traffic, { now, status }: Scene): Phrase[] | undefined {
  const next = now.number(ring.control.nextTag);
  if (streams === 0 || next - streams < status.outputBytes / blockBytes) return undefined;
  return say`CBC: ${{ item: blockItem(next) }} cannot enter without the ciphertext of ${{ item: blockItem(next - streams) }}`;
}

/** Set while too few chains leave stages empty. */
export function chainRemark(ring: Ring, { streams }: Traffic, now: Values): Phrase[] | undefined {
  const stages = stageCount(ring);
  if (streams === 0 || streams >= stages || busyStages(ring, now) !== streams || hasInputEnded(ring, now)) {
    return undefined;
  }
  return say`With ${plural(streams, 'stream')}, only ${streams} of ${stages} stages can be busy; interleave ${stages} to fill them all.`;
}

export const keysInFlight = (ring: Ring, traffic: Traffic, now: Values): number =>
  new Set(occupantsOf(ring, now).flatMap((occupant) => (occupant ? [traffic.keyNumber(occupant.block)] : []))).size;

export const changeKeyAction = (ring: Ring): NonNullable<BenchView['actions']>[number] => ({
  label: 'Change key here',
  help: 'Sends the second key with the next block to enter, or with the last block if all have entered.',
  apply: (input, { status }) => ({
    ...input,
    options: { ...input.options, keys: 'change', changeAt: Math.min(status.inputItems + 1, ring.blocks) },
  }),
});
