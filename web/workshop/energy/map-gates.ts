// From a core, shipped or the user's, to its gates.

import { InputError } from '../../base/errors';
import { SignalTable } from '../../engine/signals';
import type { Design } from '../../model/design';
import { type Build, designOf, type Library } from '../design';
import type { Yosys } from '../netlist/elaborate';
import { sourceOfDesign } from '../source/source-of';
import { flowOf } from '../synthesis/flow';
import { mapDesign, type SynthesisProgress } from '../synthesis/map-design';
import { subjectOf } from '../synthesis/subject';
import { summarise } from '../synthesis/summarise';
import { type Synthesised, synthesise } from '../synthesis/synthesise';
import { gateModelOf } from './gate-model';
import { type TimedGates, timedGates } from './timed-gates';

/** A user's build, or the manifest of a shipped point's core. */
export type MappableCore = Build | { readonly manifest: Omit<Build['manifest'], 'tools'> };

function shippedDesign(id: string, { families, readSource }: Library): Pick<Design, 'family' | 'point' | 'readSource'> {
  for (const family of families) {
    const point = family.points.find((each) => each.id === id);
    if (point) return { family, point, readSource };
  }
  throw new InputError('design', `no design point is called ${id}`);
}

export const gatesOf = ({ result, netlists, naming }: Synthesised): TimedGates =>
  timedGates(gateModelOf(netlists, flowOf(), naming), result);

/** Throws InputError. */
export async function mapGates(
  core: MappableCore,
  library: Library,
  yosys: Yosys,
  onProgress: (progress: SynthesisProgress) => void,
): Promise<TimedGates> {
  const { signal } = new AbortController();
  if ('source' in core) return gatesOf(await synthesise(core, designOf(core, library), yosys, signal, onProgress));
  const { manifest } = core;
  const design = shippedDesign(manifest.design, library);
  const [source, flow] = [await sourceOfDesign(design), flowOf()];
  const netlists = await mapDesign(source, subjectOf(source, design), flow, yosys, signal, onProgress);
  const naming = { table: new SignalTable(manifest.signals) };
  const { result } = summarise(netlists, flow, naming, { design: manifest.design, stamp: manifest.stamp });
  return gatesOf({ result, netlists, naming });
}
