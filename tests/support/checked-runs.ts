// Jobs for the native builds with assertions, and what it means for one to pass.
import fc from 'fast-check';
import { buildChecked } from '../../wasm/native/build-checked';
import { runChecked } from '../../wasm/native/run-checked';
import { InputError } from '../../web/base/errors';
import { ON_START } from '../../web/engine/conditions';
import { Simulation } from '../../web/engine/simulation';
import { bytesToHex } from '../../web/formats/hex';
import { planRun } from '../../web/jobs/plan-run';
import { modesOf } from '../../web/model/modes';
import { whyUnused } from '../../web/model/options';
import { jobOf } from './cores';
import { randomJobs } from './jobs';

const MAX_CYCLES = 200_000;
const JOBS_AN_ALGORITHM = 3;
/** A one-bit register starts at its reset value in half of these, so they are many, and short. */
const POWER_ONS = 12;
const POWER_ON_CYCLES = 40;
/** Verilator's seed is a positive int. */
const SEEDS = fc.integer({ min: 1, max: 2 ** 31 - 1 });

const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { numRuns, unbiased: true });

/** A flip in one of these raises the alarm. */
const shadowsOf = ({ table }) =>
  table.signals.filter(({ name, kind, width }) => kind === 'register' && name.includes('shadow') && width > 1);

export async function buildWithAssertions(design, read = undefined) {
  return buildChecked(design, { flippable: shadowsOf(await design.loadCore()), read });
}

/** One set of options for each mode, and for each value of every other switch and choice. */
function optionSets(design, algorithm) {
  const specs = design.family.options?.(design.point, algorithm) ?? [];
  const valuesOf = (spec) => (spec.kind === 'toggle' ? [true, false] : (spec.choices ?? []).map(({ value }) => value));
  const others = specs
    .filter(({ id }) => id !== 'mode')
    .flatMap((spec) => {
      const { option, values } = spec.shownWhen ?? {};
      const master = whyUnused(spec, specs, {}) ? { [option]: values.at(-1) } : {};
      return valuesOf(spec).flatMap((value) => (value === spec.default ? [] : [{ ...master, [spec.id]: value }]));
    });
  const modes = modesOf(design, algorithm).slice(1);
  const streams = modes.includes('cbc') ? [{ mode: 'cbc', streams: 3 }] : [];
  return { plain: [...Array(JOBS_AN_ALGORITHM).fill({}), ...modes.map((mode) => ({ mode })), ...streams], others };
}

/** Undefined where the options do not suit the job, such as a change of key after its last block. */
function plan(input, core) {
  try {
    return planRun(jobOf(input), core.table);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function landmarks(core, run) {
  const simulation = new Simulation(core, run);
  if (!simulation.status.running) simulation.advance(MAX_CYCLES, { until: ON_START });
  const start = simulation.status.cycle;
  simulation.advance(MAX_CYCLES);
  const { cycle: end, firstOutputCycle } = simulation.status;
  return { start, firstOutput: Math.min(end, start + firstOutputCycle), end };
}

/** Gaps and stalls fall where items move: near the start, and from the first output on. */
function disturbances({ start, firstOutput, end }) {
  const cycle = fc.oneof(fc.integer({ min: start, max: start + 8 }), fc.integer({ min: firstOutput - 2, max: end }));
  const event = fc.record({ kind: fc.constantFrom('gap', 'stall'), cycle, cycles: fc.integer({ min: 1, max: 9 }) });
  const always = [
    { kind: 'stall', cycle: firstOutput - 1, cycles: 4 },
    { kind: 'gap', cycle: firstOutput + 1, cycles: 3 },
  ];
  return fc.array(event, { minLength: 4, maxLength: 12 }).map((events) => [...always, ...events]);
}

function* trialsOfAlgorithm(design, core, algorithm) {
  const { plain, others } = optionSets(design, algorithm);
  const sets = [...plain, ...others];
  const jobs = sample(randomJobs(design.point, algorithm), 4 * sets.length);
  for (const [i, options] of sets.entries()) {
    const inputs = jobs.slice(4 * i, 4 * i + 4).map((job) => ({ ...job, options }));
    const input = inputs.find((each) => plan(each, core));
    if (!input) throw new Error(`no random job of ${algorithm.id} takes the options ${JSON.stringify(options)}`);
    const run = plan(input, core);
    const marks = landmarks(core, run);
    const resetAt = fc.integer({
      min: i % 2 ? marks.firstOutput : marks.start + 1,
      max: Math.max(marks.end, marks.start + 1),
    });
    const chosen = sample(fc.record({ seed: SEEDS, events: disturbances(marks), resetAt }), i + 1)[i];
    // The first job is left in peace, and the second is not reset, so that their end follows from power-on alone.
    const events = i > 0 ? chosen.events : [];
    const start = { seed: chosen.seed, resetAt: i > 1 ? chosen.resetAt : undefined };
    yield { input: { ...input, events }, run: { ...run, events }, start, mayWarn: i >= plain.length };
  }
}

/** Every algorithm that has a program or needs none, in every mode and with every switch; then power-ons and alarms. */
export async function trialsOf(design) {
  const core = await design.loadCore();
  const algorithms = design.point.algorithms.filter(({ reference }) => reference);
  const jobs = algorithms.flatMap((algorithm) => [...trialsOfAlgorithm(design, core, algorithm)]);
  const [first] = jobs;
  const { start, firstOutput } = landmarks(core, first.run);
  const powerOns = sample(SEEDS, POWER_ONS).map((seed) => ({
    ...first,
    start: { seed },
    cycles: start + POWER_ON_CYCLES,
  }));
  const alarms = shadowsOf(core).flatMap(({ name }) => {
    const flip = { kind: 'flip', signal: name, index: 0, bit: 0, cycle: firstOutput - 1 };
    const flipped = { ...first, input: { ...first.input, flips: [flip] }, run: { ...first.run, events: [flip] } };
    // A reset just after the alarm has to clear it.
    return [flipped, { ...flipped, start: { ...first.start, resetAt: firstOutput } }];
  });
  return [...jobs, ...powerOns, ...alarms];
}

/** Runs a trial on both cores. Its `problems` are the assertions that fail, and where the two cores differ. */
export function runTrial(shipped, checked, { input, run, start, cycles = MAX_CYCLES, mayWarn }) {
  const simulation = new Simulation(shipped, run);
  simulation.advance(cycles);
  const expected = { ...simulation.status, output: bytesToHex(simulation.recentOutput()) };
  const { status, recentOutput, failed, reached } = runChecked(checked, run, start, expected.cycle);
  const actual = { ...status, output: bytesToHex(recentOutput) };

  // A flipped bit may break any invariant but those that are about faults.
  const counts = ({ name, onlyWarns }) => (input.flips ? /\.fault_\w+$/.test(name) : !(onlyWarns && mayWarn));
  const problems = [
    ...failed.filter(counts).map(({ source, name, cycle }) => `${source}: ${name} fails in cycle ${cycle}`),
    ...Object.keys(expected)
      .filter((field) => actual[field] !== expected[field])
      .map(
        (field) => `by cycle ${status.cycle}, ${field} is ${actual[field]} and the shipped core's ${expected[field]}`,
      ),
  ];
  const reset = start.resetAt ? `, reset again in cycle ${start.resetAt}` : '';
  const context = `seed ${start.seed}${reset}, job ${JSON.stringify(input)}`;
  return { problems, context, failed, reached, status };
}
