// From a design's source to a core that the engine can run.

import { requireAlgorithm } from '../model/point';
import { compileNetlist } from './compiler/compile';
import { HARNESS_STAMP, HARNESS_TOOLS } from './compiler/link';
import { algorithmOf, type Build, designOf, type Library } from './design';
import { findMissingResets } from './missing-resets';
import { arrayLayoutsOf } from './netlist/arrays';
import { elaborate, type Yosys } from './netlist/elaborate';
import { packCircuit } from './schematic/packed-circuit';
import { withAdapter } from './socket/adapter';
import { readSocket } from './socket/ports';
import { withoutRepeats } from './source/diagnostic';
import { type DesignSource, hashOf } from './source/source';

/** Throws InputError, which is an RtlError if the fault lies at a line. */
export async function buildSource(
  source: DesignSource,
  library: Library,
  yosys: Yosys,
  signal?: AbortSignal,
): Promise<Build> {
  const algorithm = algorithmOf(source, library);
  const { netlist, declarations, warnings } = await elaborate(source, yosys, signal);
  const socket = readSocket(netlist, declarations, algorithm);
  const compiled = compileNetlist(socket.kind === 'simple' ? withAdapter(netlist) : netlist, declarations);
  const [top, hash] = [declarations.top.name, await hashOf(source)];
  const build: Build = {
    ...{ source, top, socket },
    parameters: Object.fromEntries(
      Object.entries(declarations.parameters).filter(([, value]) => Number.isFinite(value)),
    ),
    manifest: {
      design: `${top}-${hash.slice(0, 8)}`,
      stamp: `${hash}-${HARNESS_STAMP}`,
      tools: HARNESS_TOOLS,
      signals: compiled.signals,
    },
    wasm: compiled.wasm,
    circuit: packCircuit(netlist, declarations, compiled.signals),
    arrays: arrayLayoutsOf(netlist, declarations),
    warnings: withoutRepeats([...warnings, ...compiled.warnings]),
  };
  if (!algorithm) return build;
  const design = designOf(build, library);
  const unreset = await findMissingResets(design, requireAlgorithm(design.point, algorithm.id), compiled.initialised);
  return { ...build, warnings: [...build.warnings, ...unreset] };
}
