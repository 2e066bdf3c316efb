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
const JOBS_AN_ALGORITHM = 4;
/** A one-bit register starts at its reset value in half of these, so they are many, and short. */
const POWER_ONS = 12;
const POWER_ON_CYCLES = 40;
/** Random jobs from which to pick one that takes a set of options. */
const CANDIDATES = 8;
const DAMAGED_PROGRAMS = 6;
const PROGRAM_CYCLES = 1500;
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
  const valuesOf = ({ kind, choices, min }) =>
    ({ toggle: [true, false], choice: choices?.map(({ value }) => value), integer: [min], text: [] })[kind];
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

function* jobTrials(design, core, algorithm) {
  const { plain, others } = optionSets(design, algorithm);
  const sets = [...plain, ...others];
  const jobs = sample(randomJobs(design.point, algorithm), CANDIDATES * sets.length);
  for (const [i, options] of sets.entries()) {
    const inputs = jobs.slice(CANDIDATES * i, CANDIDATES * (i + 1)).map((job) => ({ ...job, options }));
    const input = inputs.find((each) => plan(each, core));
    if (!input) throw new Error(`no random job of ${algorithm.id} takes the options ${JSON.stringify(options)}`);
    const run = plan(input, core);
    const marks = landmarks(core, run);
    const resetAt = fc.integer({ min: Math.max(1, i % 2 ? marks.firstOutput : marks.start), max: marks.end });
    const chosen = sample(fc.record({ seed: SEEDS, events: disturbances(marks), resetAt }), i + 1)[i];
    // The first job is left in peace, and the second is not reset, so that their end follows from power-on alone.
    const events = i > 0 ? chosen.events : [];
    const start = { seed: chosen.seed, resetAt: i > 1 ? chosen.resetAt : undefined };
    yield { kind: i < plain.length ? 'plain' : 'options', input: { ...input, events }, run: { ...run, events }, start };
  }
}

/** A flip in each shadow register, and the same with a reset just after the alarm, which has to clear it. */
function alarmTrials(core, { input, run, start }) {
  const { firstOutput } = landmarks(core, run);
  return shadowsOf(core).flatMap(({ name }) => {
    const flip = { kind: 'flip', signal: name, index: 0, bit: 0, cycle: firstOutput - 1 };
    const trial = { kind: 'flip', input: { ...input, flips: [flip] }, run: { ...run, events: [flip] }, start };
    return [trial, { ...trial, start: { ...start, resetAt: firstOutput } }];
  });
}

/** The other example programs, and the job's own without its directives, without some lines, or with two swapped. */
function programTrials(core, { input, start }) {
  const job = jobOf(input);
  const [own, ...examples] = job.family.assembler?.examples(job).map(({ source }) => source) ?? [];
  if (!own) return [];
  const lines = own.split('\n');
  const line = fc.nat(lines.length - 1);
  const damaged = sample(fc.tuple(line, line, fc.boolean()), DAMAGED_PROGRAMS).map(([a, b, swaps]) =>
    swaps ? lines.with(a, lines[b]).with(b, lines[a]) : lines.filter((_, i) => i !== a && i !== b),
  );
  const bare = lines.filter((text) => !/^\s*\./.test(text));
  return [...examples, ...[bare, ...damaged].map((each) => each.join('\n'))].flatMap((program) => {
    const run = plan({ ...input, program }, core);
    return run ? [{ kind: 'program', input: { ...input, program }, run, start, cycles: PROGRAM_CYCLES }] : [];
  });
}

/** Every algorithm in every mode and with every switch; then power-ons, alarms and programs of a user's. */
export async function trialsOf(design) {
  const core = await design.loadCore();
  const algorithms = design.point.algorithms.filter(({ reference }) => reference);
  const jobs = algorithms.map((algorithm) => [...jobTrials(design, core, algorithm)]);
  const [[first]] = jobs;
  const cycles = landmarks(core, first.run).start + POWER_ON_CYCLES;
  return [
    ...jobs.flat(),
    ...sample(SEEDS, POWER_ONS).map((seed) => ({ ...first, start: { seed }, cycles })),
    ...alarmTrials(core, first),
    ...jobs.flatMap(([, disturbed]) => programTrials(core, disturbed)),
  ];
}

/** The assertions that must hold in each kind of trial. */
const MUST_HOLD = {
  plain: () => true,
  options: ({ onlyWarns }) => !onlyWarns,
  program: ({ onlyWarns }) => !onlyWarns,
  flip: ({ name }) => /\.fault_\w+$/.test(name),
};

/** Runs a trial on both cores. Its `problems` are the assertions that fail, and where the two cores differ. */
export function runTrial(shipped, checked, { kind, input, run, start, cycles = MAX_CYCLES }) {
  const simulation = new Simulation(shipped, run);
  simulation.advance(cycles);
  const expected = { ...simulation.status, output: bytesToHex(simulation.recentOutput()) };
  const { status, recentOutput, failed, reached } = runChecked(checked, run, start, expected.cycle);
  const actual = { ...status, output: bytesToHex(recentOutput) };

  // A user's program may read a register that it has not written.
  const compared = kind === 'program' ? [] : Object.keys(expected);
  const problems = [
    ...failed.filter(MUST_HOLD[kind]).map(({ source, name, cycle }) => `${source}: ${name} fails in cycle ${cycle}`),
    ...compared
      .filter((field) => actual[field] !== expected[field])
      .map(
        (field) => `by cycle ${status.cycle}, ${field} is ${actual[field]} and the shipped core's ${expected[field]}`,
      ),
  ];
  const reset = start.resetAt ? `, reset again in cycle ${start.resetAt}` : '';
  const context = `seed ${start.seed}${reset}, job ${JSON.stringify(input)}`;
  return { problems, context, failed, reached };
}
