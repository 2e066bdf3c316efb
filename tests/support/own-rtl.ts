import { FURTHER_ALGORITHMS } from '../../web/builtin/algorithms';
import { PACKAGE_FILES } from '../../web/cli/io/package-files';
import { openYosys } from '../../web/cli/io/yosys';
import { Simulation } from '../../web/engine/simulation';
import { exampleJob } from '../../web/jobs/examples';
import { parseJob } from '../../web/jobs/parse-job';
import { planRun } from '../../web/jobs/plan-run';
import { buildSource } from '../../web/workshop/build';
import { designOf } from '../../web/workshop/design';
import { ALGORITHMS, CATALOGUE } from './cores';

/** The first use on a machine prepares the compiler, which a busy machine takes minutes over. */
export const PREPARATION_MS = 900_000;

export const LIBRARY = {
  algorithms: [...ALGORITHMS, ...FURTHER_ALGORITHMS],
  families: CATALOGUE.families,
  readSource: PACKAGE_FILES.readSource,
};

let opening: ReturnType<typeof openYosys> | undefined;
export function yosys() {
  opening ??= openYosys();
  return opening;
}

export async function prepare() {
  await yosys();
}

export async function buildOwn(source, signal = undefined) {
  const build = await buildSource({ parameters: {}, ...source }, LIBRARY, await yosys(), signal);
  const design = designOf(build, LIBRARY);
  return { build, design, core: await design.loadCore(), warnings: build.warnings };
}

/** The design's example, with any fields replaced. */
export function ownJob(design, fields = {}, algorithm = design.point.algorithms[0]) {
  return parseJob(design, { ...exampleJob(design.point, algorithm), ...fields });
}

const bytesOf = ({ bytes }, { offset, stride, width }, index) =>
  bytes.subarray(offset + index * stride, offset + index * stride + Math.ceil(width / 8));

/** Runs one job on two cores. Undefined if they agree, in every cycle, on all that the first one exposes. */
export function firstDisagreement(reference, other, job) {
  const [left, right] = [reference, other].map(
    (core) => new Simulation(core, planRun(job, core.table), { checkpoints: false }),
  );
  const pairs = reference.table.signals.map((signal) => [signal, other.table.get(signal.name)]);
  const differs = (a, b, [mine, theirs], index) =>
    Buffer.compare(bytesOf(a, mine, index), bytesOf(b, theirs, index)) !== 0;
  const whole = ({ bytes }, { offset, stride, depth }) => bytes.subarray(offset, offset + stride * depth);
  for (;;) {
    const [a, b, { cycle, finished }] = [left.values, right.values, left.status];
    for (const pair of pairs) {
      if (Buffer.compare(whole(a, pair[0]), whole(b, pair[1])) === 0) continue;
      for (let index = 0; index < pair[0].depth; index++) {
        const slice = { signal: pair[0].name, index };
        if (differs(a, b, pair, index))
          return `cycle ${cycle}, ${a.table.nameOf(slice)}: ${b.hex(slice)}, not ${a.hex(slice)}`;
      }
    }
    if (JSON.stringify(left.status) !== JSON.stringify(right.status)) return `cycle ${cycle}: the host's counts differ`;
    if (finished) return Buffer.compare(left.recentOutput(), right.recentOutput()) ? 'the output differs' : undefined;
    left.advance(1);
    right.advance(1);
  }
}
