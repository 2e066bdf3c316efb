import { trafficOf } from '../../kit/keying';
import { changeKeyAction, portLabels } from '../../kit/ring/block-commentary';
import { ringView } from '../../kit/ring/charts';
import { drawRing, type Ports } from '../../kit/ring/diagram';
import { layOutRing } from '../../kit/ring/layout';
import { narrateRing } from '../../kit/ring/narration';
import { bankRegisters } from '../../kit/ring/ring';
import { wordIn } from '../../kit/slices';
import type { BenchView, Scene } from '../../model/bench-view';
import type { Mode } from '../../model/conditions';
import type { Job } from '../../model/design';
import type { Drawing } from '../../model/drawing';
import { modeOf } from '../../model/modes';
import { serpentCommentary } from './commentary';
import { serpentEquations } from './equations';
import { drawKeyLane } from './key-lane';
import { drawOpenedRound } from './opened-round';
import { BLOCK_BYTES } from './points';
import { KEY_REGISTER, ringOf, roundPattern, type SerpentRing } from './signals';

function serpentDiagram(ring: SerpentRing, mode: Mode): (scene: Scene) => Drawing {
  const layout = layOutRing(ring, 0);
  const ports: Ports = {
    ...portLabels(mode, ring.decrypts),
    input: wordIn('in_data_i', 0),
    roundCovers: (position) => [roundPattern(position)],
  };
  return (scene) =>
    drawRing(ring, layout, ports, scene, (opened) => [
      ...drawKeyLane(ring, layout, scene),
      ...drawOpenedRound(ring, scene.now, opened),
    ]);
}

export function serpentView(job: Job): BenchView {
  const ring = ringOf(job);
  const commentary = serpentCommentary(ring, trafficOf(job));
  return {
    ...ringView(ring, BLOCK_BYTES),
    draw: serpentDiagram(ring, modeOf(job)),
    narrate: (scene) => narrateRing(ring, commentary, scene),
    equations: serpentEquations(ring),
    registers: [{ label: 'key', value: KEY_REGISTER }, ...bankRegisters(ring)],
    actions: [changeKeyAction(ring)],
  };
}
