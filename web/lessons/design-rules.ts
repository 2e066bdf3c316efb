// What a student's RTL has to keep of the starter. Each rule closes a way to better figures that does less of the job.

import { InputError } from '../base/errors';
import { plural } from '../base/wording';
import { parseHex } from '../formats/hex';
import type { Algorithm } from '../model/algorithm';
import type { Design } from '../model/design';
import type { Build } from '../workshop/design';
import { KEYING } from '../workshop/socket/ports';
import { refuse } from '../workshop/source/diagnostic';
import { outlineOf } from '../workshop/source/outline';
import type { DesignSource } from '../workshop/source/source';
import { RAM_MODULE } from '../workshop/synthesis/script';
import { subjectOf } from '../workshop/synthesis/subject';

export interface Built {
  readonly build: Build;
  readonly design: Design;
}

const ramsOf = (source: DesignSource): ReturnType<typeof outlineOf> =>
  outlineOf(source).filter(({ name }) => name === RAM_MODULE);

/** Synthesis leaves that module out, so any logic that was moved into it would be free. */
function checkRam({ build: { source }, design }: Built, starter: DesignSource): void {
  if (!subjectOf(source, design).hasRams) return;
  const [rams, given] = [ramsOf(source), ramsOf(starter)];
  const isAsGiven = ({ place: { file } }: (typeof rams)[number]): boolean =>
    given.some(({ place }) => starter.files[place.file] === source.files[file]);
  const stray = rams.find((ram) => !isAsGiven(ram));
  const remedy = given.length > 0 ? 'keep the starter’s file as it is' : 'this task has none, so use registers';
  if (stray) refuse(stray.place, `${RAM_MODULE} is not counted in the area`, remedy);
}

function checkPorts({ build, design }: Built, starter: Built, isJudge: boolean): void {
  const fail = (reason: string): never => {
    throw new InputError('design', reason);
  };
  const [{ kind, widths }, wanted] = [build.socket, starter.build.socket];
  if (kind !== wanted.kind) fail(`it has the ${kind} socket, and the task has the ${wanted.kind} one`);
  if (design.original?.family !== starter.design.original?.family)
    fail(`a top module called ${build.top} gets another driver; call it ${starter.build.top}`);
  const fixed = [...KEYING.map((field) => `${field}_i`), ...(isJudge ? ['in_data_i', 'out_data_o'] : [])];
  for (const [port, bits = 0] of Object.entries(wanted.widths)) {
    if (widths[port] === undefined) fail(`it has no ${port}, which the task needs`);
    if (fixed.includes(port) && widths[port] !== bits) fail(`its ${port} must keep its ${plural(bits, 'bit')}`);
  }
}

/** A starter that does not build has no ports to keep, so the algorithm's first example gives the sizes. */
function checkSizes({ build: { socket } }: Built, { examples }: Algorithm): void {
  for (const field of KEYING) {
    const bits = 8 * parseHex(examples[0]?.inputs[field] ?? '', field).length;
    if (socket.kind === 'simple' && bits > 0 && socket.widths[`${field}_i`] !== bits)
      throw new InputError('design', `its ${field}_i must have ${plural(bits, 'bit')}`);
  }
}

/** `starter` is the build of `given`, if that builds. Throws InputError. */
export function checkRules(own: Built, algorithm: Algorithm, given: DesignSource, starter?: Built): void {
  checkRam(own, given);
  if (starter) checkPorts(own, starter, !algorithm.reference);
  else checkSizes(own, algorithm);
}
