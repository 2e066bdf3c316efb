import { plural } from '../../base/wording';
import type { Traffic } from '../../kit/keying';
import { chainRemark, chainWait, keysInFlight } from '../../kit/ring/block-commentary';
import type { Commentary } from '../../kit/ring/narration';
import { blockItem, enteringItem, occupantsOf } from '../../kit/ring/ring';
import { say } from '../../kit/sentence';
import type { Phrase, Scene } from '../../model/bench-view';
import { BLOCK_BYTES } from './points';
import type { SerpentRing } from './signals';

const hostWrite = (address: number): string =>
  address < 4 ? `bytes ${8 * address} to ${8 * address + 7} of the key` : "the key's length, by which the core pads it";

function whyNothingEnters(ring: SerpentRing, traffic: Traffic, scene: Scene): Phrase[] | undefined {
  const { now, status } = scene;
  const next = now.number(ring.control.nextTag);
  const waiting = { item: blockItem(next) };
  const left = status.outputBytes / BLOCK_BYTES;
  if (now.flag('u_key.store')) return [waiting, ' waits one cycle while its new key is stored'];
  // The host sees the last block leave, and sends the key in the cycle after.
  if (traffic.drain && traffic.bringsKey(next) && left - status.freshBytes / BLOCK_BYTES < next) {
    return ['The host holds back ', waiting, ' and its new key until the hardware has drained'];
  }
  return chainWait(ring, traffic, scene);
}

function remark(ring: SerpentRing, traffic: Traffic, { now }: Scene): Phrase[] | undefined {
  const inFlight = occupantsOf(ring, now).filter((occupant) => occupant !== null);
  if (now.flag('key_changing') && ring.schedule === 'held') {
    return inFlight.length === 0
      ? ['Nothing is in flight, so the change harms no block.']
      : ['All 33 subkeys will change at once, under any block that still needs them.'];
  }
  const spoiled = inFlight.filter(({ item }) => item.spoiled).length;
  if (spoiled > 0) {
    return say`The key changed under ${plural(spoiled, 'block')} still in flight: early rounds with one key, late rounds with another. Draining first avoids that.`;
  }
  const keys = keysInFlight(ring, traffic, now);
  if (keys > 1) {
    return [`There are ${keys} keys in flight, and no block is harmed: each carries its own prekeys along.`];
  }
  if (now.flag('u_key.store') && enteringItem(ring, now)) return ['It brings a new key, at no cost in cycles.'];
  return chainRemark(ring, traffic, now);
}

export const serpentCommentary = (ring: SerpentRing, traffic: Traffic): Commentary => ({
  hostWrite,
  whyNothingEnters: (scene) => whyNothingEnters(ring, traffic, scene),
  remark: (scene) => remark(ring, traffic, scene),
});
