import { type Traffic, trafficOf } from '../../kit/keying';
import { chainRemark, chainWait, changeKeyAction, keysInFlight, portLabels } from '../../kit/ring/block-commentary';
import { ringView } from '../../kit/ring/charts';
import { drawRing, type Ports } from '../../kit/ring/diagram';
import { layOutRing, type RingLayout, WORD_BOX_WIDTH } from '../../kit/ring/layout';
import { type Commentary, narrateRing } from '../../kit/ring/narration';
import { bankRegisters, busyStages, type Ring, stageCount } from '../../kit/ring/ring';
import { say } from '../../kit/sentence';
import type { BenchView, LabelledRef, Phrase, Scene } from '../../model/bench-view';
import type { Job } from '../../model/design';
import { modeOf } from '../../model/modes';
import { aesEquations } from './equations';
import { drawKeyLane, MIXING_WIDTH } from './key-lane';
import { drawOpenedRound } from './opened-round';
import { BLOCK_BYTES } from './points';
import { bytesOf, controlPath, FOLDED, KEY_REGISTER, keyBanksAfter, ringOf, roundPath, subBytesPath } from './signals';

const keyBytesAt = (address: number): string => `bytes ${8 * address} to ${8 * address + 7}`;

const commentaryOf = (ring: Ring, traffic: Traffic): Commentary => ({
  hostWrite: (address) => `${keyBytesAt(address)} of the key`,
  whyNothingEnters: (scene) => chainWait(ring, traffic, scene),
  remark: ({ now }) => {
    const keys = keysInFlight(ring, traffic, now);
    if (keys > 1) return say`There are ${keys} keys in flight, and no block is harmed: each carries its own round key.`;
    return chainRemark(ring, traffic, now);
  },
});

function narrate(ring: Ring, commentary: Commentary, scene: Scene): readonly Phrase[] {
  const { now } = scene;
  if (!now.flag('host_we_i') || busyStages(ring, now) === 0) return narrateRing(ring, commentary, scene);
  return say`The host writes ${keyBytesAt(now.number('host_addr_i'))} of a new key, and offers no block meanwhile. Work goes on unharmed, since a block takes a copy of the key as it enters.`;
}

/** Not the banks, nor the key step, which have shapes of their own. */
const roundCovers = (ring: Ring, position: number): string[] =>
  ring.folding
    ? ['queue', 'taken', 'u_sub_bytes.*', 'after_*', 'column', 'result'].map((name) => `${FOLDED}.${name}`)
    : [`${roundPath(position)}.start`, `${subBytesPath(position)}.*`, `${roundPath(position)}.u_round.after_*`];

const keyRegisters = (ring: Ring): LabelledRef[] =>
  Array.from({ length: stageCount(ring) }, (_, stage) =>
    keyBanksAfter(ring, stage).map(({ label, value }) => ({ label: `bank ${stage + 1}, ${label}`, value })),
  ).flat();

/** Under short names, since their paths differ only at the end. */
function controlRegisters(ring: Ring): LabelledRef[] {
  const { folding, clocked, laps } = ring;
  const path = (name: string): string => `${controlPath(ring)}.${name}`;
  const register = (label: string, name: string): LabelledRef => ({ label, value: path(name) });
  const running = register('running', 'running_q');
  if (folding) return [running, register('valid', 'valid_q'), register('step', 'step_q')];
  const lapRegisters = Array.from({ length: laps > 1 ? stageCount(ring) : 0 }, (_, index) => ({
    label: `bank ${index + 1}, lap`,
    value: { signal: path('gen_laps.lap_q'), index },
  }));
  return [running, ...(clocked ? [register('valid', 'gen_clocked.valid_q')] : []), ...lapRegisters];
}

/** Ten rounds in a row just miss the width at which a box shows its first word, so they give up some of their margin. */
function withRoomForWords(layout: RingLayout): RingLayout {
  const units = layout.units.map((unit) => {
    const missing = WORD_BOX_WIDTH - unit.width;
    return missing > 0 && missing <= 8 ? { ...unit, x: unit.x - missing / 2, width: WORD_BOX_WIDTH } : unit;
  });
  return { ...layout, units };
}

export function aesView(job: Job): BenchView {
  const ring = ringOf(job);
  const commentary = commentaryOf(ring, trafficOf(job));
  const layout = withRoomForWords(layOutRing(ring, 0, MIXING_WIDTH));
  const ports: Ports = {
    ...portLabels(modeOf(job)),
    input: bytesOf('plaintext', 0, 4),
    output: bytesOf('ciphertext', 0, 4),
    roundCovers: (position) => roundCovers(ring, position),
  };
  return {
    ...ringView(ring, BLOCK_BYTES),
    draw: (scene) =>
      drawRing(ring, layout, ports, scene, (opened) => [
        ...drawKeyLane(ring, layout, scene.now),
        ...drawOpenedRound(ring, scene.now, opened, scene.focus),
      ]),
    narrate: (scene) => narrate(ring, commentary, scene),
    equations: aesEquations(ring),
    registers: [
      { label: 'key', value: KEY_REGISTER },
      ...bankRegisters(ring),
      ...keyRegisters(ring),
      ...controlRegisters(ring),
    ],
    actions: [changeKeyAction(ring)],
  };
}
