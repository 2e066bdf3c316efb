import { plural } from '../../base/wording';
import type { Phrase, Scene } from '../../model/bench-view';
import { say } from '../sentence';
import {
  busyStages,
  enteringItem,
  flowOf,
  hasInputEnded,
  lapCount,
  leavingItem,
  occupantOf,
  partInWork,
  type Ring,
  stageCount,
} from './ring';

/** What only the cipher can say. */
export interface Commentary {
  /** What the host writes at this address. */
  readonly hostWrite: (address: number) => string;
  /** Why no block enters, although there is room and more are to come. Undefined means a gap. */
  readonly whyNothingEnters?: (scene: Scene) => readonly Phrase[] | undefined;
  /** Replaces the closing remark on how full the hardware is. */
  readonly remark?: (scene: Scene) => readonly Phrase[] | undefined;
}

function entrance(ring: Ring, commentary: Commentary, scene: Scene): readonly Phrase[] {
  const { now } = scene;
  const first = occupantOf(ring, now, 0);
  if (first && now.flag(ring.control.recirculate)) {
    const waiting = now.flag('in_valid_i') ? ', so the input waits' : '';
    const work = ring.folding ? partInWork(ring, now, 0) : `lap ${first.lap + 1} of ${ring.laps}`;
    return [{ item: first.item }, ` comes round for ${work}${waiting}`];
  }
  const entering = enteringItem(ring, now);
  if (entering) return [{ item: entering }, ring.folding ? ` enters for ${partInWork(ring, now, 0)}` : ' enters'];
  if (hasInputEnded(ring, now)) return ['The input has ended'];
  return commentary.whyNothingEnters?.(scene) ?? ['The input has a gap, so a bubble enters'];
}

function departure(ring: Ring, { now }: Scene): Phrase[] {
  const item = leavingItem(ring, now);
  if (!item) return [];
  const cycles = stageCount(ring) * lapCount(ring);
  return ['; ', { item }, item.spoiled ? ' leaves, spoiled' : ` leaves after ${plural(cycles, 'cycle')} of work`];
}

function steadyState(ring: Ring): string {
  const stages = stageCount(ring);
  const pace =
    ring.laps === 1 ? 'one block per cycle' : `${plural(stages, 'block')} every ${stages * lapCount(ring)} cycles`;
  if (ring.folding) return `The one ${ring.folding.unit} needs ${ring.folds} cycles for a round: ${pace}.`;
  if (stages === 1) return `The one stage does ${plural(ring.stageRounds, 'round')} per cycle: ${pace}.`;
  const rounds = ring.hardwareRounds === 1 ? 'the round' : 'each round';
  const busy = ring.parts
    ? `${rounds} works on ${ring.roundStages} blocks at once, one in each of its stages`
    : `${stages === 2 ? 'both' : `all ${stages}`} stages are busy`;
  return `Steady state: ${busy}, which gives ${pace}.`;
}

function occupancy(ring: Ring, { now }: Scene): string {
  const stages = stageCount(ring);
  const busy = busyStages(ring, now);
  const share = `${busy} of ${stages} stages ${busy === 1 ? 'is' : 'are'} busy`;
  if (busy === 0) return 'No stage has work.';
  switch (flowOf(ring, now)) {
    case 'fill':
      return `Filling: ${share}, and nothing has come out yet.`;
    case 'steady':
      return steadyState(ring);
    case 'drain':
      return `Draining: ${share}.`;
    default:
      return `Only ${share}; the rest hold bubbles.`;
  }
}

export function narrateRing(ring: Ring, commentary: Commentary, scene: Scene): readonly Phrase[] {
  const { now, status } = scene;
  if (now.flag('host_we_i')) return [`The host writes ${commentary.hostWrite(now.number('host_addr_i'))}.`];
  if (status.finished) return [`The job is done: ${plural(status.inputItems, 'block')} went through.`];
  const leaving = leavingItem(ring, now);
  if (leaving && flowOf(ring, now) === 'stall') {
    return ['Back-pressure: the output refuses ', { item: leaving }, ', so nothing moves and nothing enters.'];
  }
  if (leaving && !ring.clocked) {
    return say`${{ item: leaving }} passes through all ${ring.rounds} rounds within this cycle. No register cuts the path, so the clock must wait for every one of them.`;
  }
  const remark = commentary.remark?.(scene) ?? occupancy(ring, scene);
  return say`${entrance(ring, commentary, scene)}${departure(ring, scene)}. ${remark}`;
}
