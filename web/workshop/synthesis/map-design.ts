// From source text to a netlist of library cells, through Yosys.

import { InputError } from '../../base/errors';
import { causeIn, type Yosys } from '../netlist/elaborate';
import type { DesignSource } from '../source/source';
import type { Flow } from './flow';
import { type GateNetlist, readGateNetlist } from './gate-netlist';
import { GATES_FILE, MAPPED_FILE, mappingRequest, STAGE_MARK, type Stage, type Subject } from './script';

export interface SynthesisProgress {
  /** What is being done now. */
  readonly stage: string;
  /** How much of a typical synthesis lies before it. */
  readonly fraction: number;
}

const STAGES: Readonly<Record<Stage, SynthesisProgress>> = {
  read: { stage: 'Reading the source', fraction: 0 },
  simplify: { stage: 'Simplifying the logic', fraction: 0.05 },
  gates: { stage: 'Splitting it into gates', fraction: 0.15 },
  map: { stage: 'Choosing cells', fraction: 0.35 },
  write: { stage: 'Timing the paths', fraction: 0.9 },
};

export interface MappedDesign {
  /** Yosys's own gates, between which all wires have their names from the RTL. */
  readonly plain: GateNetlist;
  readonly mapped: GateNetlist;
}

/** Throws InputError. */
export async function mapDesign(
  source: DesignSource,
  subject: Subject,
  flow: Flow,
  yosys: Yosys,
  signal: AbortSignal,
  onProgress?: (progress: SynthesisProgress) => void,
): Promise<MappedDesign> {
  const { ending, stderr, written } = await yosys(mappingRequest(source, subject, flow), signal, (line) => {
    const [, progress] = Object.entries(STAGES).find(([stage]) => line === STAGE_MARK + stage) ?? [];
    if (progress) onProgress?.(progress);
  });
  signal.throwIfAborted();
  const refuse = (reason: string): InputError =>
    new InputError('design', `${subject.top} cannot be synthesised: ${reason}`);
  if (ending !== 'finished') {
    const cause = causeIn(stderr);
    const remedy = 'narrow its widest multipliers and dividers, or unroll it less';
    throw refuse(cause ? `Yosys stopped (${cause})` : `Yosys crashed, most likely for lack of memory; ${remedy}`);
  }
  const mapped = readGateNetlist(written[MAPPED_FILE], flow.library);
  const unknown = mapped.gates.find(({ type }) => !Object.hasOwn(flow.library.cells, type));
  if (unknown) throw refuse(`${flow.library.name} has no cell for ${unknown.type}; write it with plain operators`);
  return { plain: readGateNetlist(written[GATES_FILE]), mapped };
}
