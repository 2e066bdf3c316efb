import { plural } from '../../base/wording';
import type { Commentary } from '../../kit/ring/narration';
import { blockItem, enteringItem, hasInputEnded, occupantsOf, stageCount } from '../../kit/ring/ring';
import { say } from '../../kit/sentence';
import type { Phrase, Scene } from '../../model/bench-view';
import { BLOCK_BYTES, type Traffic } from './options';
import type { SerpentRing } from './signals';

const hostWrite = (address: number): string =>
  address < 4 ? `bytes ${8 * address} to ${8 * address + 7} of the key` : "the key's length, by which the core pads it";

function whyNothingEnters(ring: SerpentRing, traffic: Traffic, { now, status }: Scene): Phrase[] | undefined {
  const next = now.number(ring.control.nextTag);
  const waiting = { item: blockItem(next) };
  const left = status.outputBytes / BLOCK_BYTES;
  if (now.flag('u_key.store')) return [waiting, ' waits one cycle while its new key is stored'];
  // The host sees the last block leave, and sends the key in the cycle after.
  if (traffic.drain && traffic.bringsKey(next) && left - status.freshBytes / BLOCK_BYTES < next) {
    return ['The host holds back ', waiting, ' and its new key until the hardware has drained'];
  }
  if (traffic.streams > 0 && next - traffic.streams >= left) {
    return ['CBC: ', waiting, ' cannot enter without the ciphertext of ', { item: blockItem(next - traffic.streams) }];
  }
  return undefined;
}

function remark(ring: SerpentRing, traffic: Traffic, { now }: Scene): Phrase[] | undefined {
  const inFlight = occupantsOf(ring, now).filter((occupant) => occupant !== null);
  const stages = stageCount(ring);
  if (now.flag('key_changing') && ring.schedule === 'held') {
    return inFlight.length === 0
      ? ['Nothing is in flight, so the change harms no block.']
      : ['All 33 subkeys will change at once, under any block that still needs them.'];
  }
  const spoiled = inFlight.filter(({ item }) => item.spoiled).length;
  if (spoiled > 0) {
    return say`The key changed under ${plural(spoiled, 'block')} still in flight: early rounds with one key, late rounds with another. Draining first avoids that.`;
  }
  const keysInFlight = new Set(inFlight.map(({ block }) => traffic.keyNumber(block))).size;
  if (keysInFlight > 1) {
    return [`There are ${keysInFlight} keys in flight, and no block is harmed: each carries its own prekeys along.`];
  }
  if (now.flag('u_key.store') && enteringItem(ring, now)) return ['It brings a new key, at no cost in cycles.'];
  const isInputOver = hasInputEnded(ring, now);
  if (traffic.streams > 0 && inFlight.length === traffic.streams && traffic.streams < stages && !isInputOver) {
    return say`With ${plural(traffic.streams, 'stream')}, only ${traffic.streams} of ${stages} stages can be busy; interleave ${stages} to fill them all.`;
  }
  return undefined;
}

export const serpentCommentary = (ring: SerpentRing, traffic: Traffic): Commentary => ({
  hostWrite,
  whyNothingEnters: (scene) => whyNothingEnters(ring, traffic, scene),
  remark: (scene) => remark(ring, traffic, scene),
});
