// A user's design, synthesised as the shipped points were. docs/synthesis.md has the method.

import { InputError } from '../../base/errors';
import { RTL_LIMITS } from '../../base/limits';
import { formatCount } from '../../base/wording';
import { SignalTable } from '../../engine/signals';
import type { Design } from '../../model/design';
import type { Synthesis } from '../../model/synthesis';
import type { Build } from '../design';
import type { Yosys } from '../netlist/elaborate';
import { flowOf, sha256Of } from './flow';
import { type MappedDesign, mapDesign, type SynthesisProgress } from './map-design';
import type { Naming } from './name-path';
import { type Subject, scriptFiles } from './script';
import { subjectOf } from './subject';
import { summarise } from './summarise';

/** With what it was read from, so that its energy needs no second mapping. */
export interface Synthesised {
  readonly result: Synthesis;
  readonly netlists: MappedDesign;
  readonly naming: Naming;
}

/** A large array would keep Yosys busy until its memory ran out. */
function checkSize({ manifest }: Build, { top, hasRams }: Subject): void {
  const sizes = manifest.signals
    .filter(({ kind }) => kind === 'register' || (kind === 'memory' && !hasRams))
    .map(({ name, width, depth }) => ({ name, bits: width * depth }));
  const bits = sizes.reduce((sum, size) => sum + size.bits, 0);
  if (bits <= RTL_LIMITS.flipFlops) return;
  const [largest] = sizes.toSorted((a, b) => b.bits - a.bits);
  const reason = `it has ${formatCount(bits)} bits of registers, over the limit of ${formatCount(RTL_LIMITS.flipFlops)}`;
  throw new InputError(
    'design',
    `${top} cannot be synthesised: ${reason}; shrink ${largest.name}, or keep it in a copy of sync_ram.sv`,
  );
}

/** Throws InputError, or the signal's reason once it is aborted. */
export async function synthesise(
  build: Build,
  design: Design,
  yosys: Yosys,
  signal: AbortSignal,
  onProgress: (progress: SynthesisProgress) => void,
): Promise<Synthesised> {
  const { source, manifest, arrays } = build;
  const [subject, flow] = [subjectOf(source, design), flowOf()];
  checkSize(build, subject);
  const netlists = await mapDesign(source, subject, flow, yosys, signal, onProgress);
  const stamp = sha256Of(JSON.stringify([manifest.stamp, scriptFiles(subject, flow), flow.description])).slice(0, 24);
  const naming = { table: new SignalTable(manifest.signals), arrays };
  return { netlists, naming, result: summarise(netlists, flow, naming, { design: manifest.design, stamp }).result };
}
