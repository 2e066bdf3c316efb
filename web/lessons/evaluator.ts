import { InputError, messageOf } from '../base/errors';
import { inTurn } from '../base/tasks';
import { quote } from '../base/wording';
import { DEFAULT_BASIS } from '../figures/basis';
import { loadFigures } from '../figures/entries';
import { estimatedFigures, type PipelineFigures, synthesisedFigures } from '../figures/pipeline';
import { parseHex } from '../formats/hex';
import { exampleJob } from '../jobs/examples';
import { type Catalogue, catalogueOf, filterPairs, requireDesign } from '../model/catalogue';
import type { JobInput } from '../model/job-input';
import { requireAlgorithm } from '../model/point';
import { estimate } from '../workshop/cuts/estimate';
import type { RtlTools } from '../workshop/rtl-tools';
import type { Formula } from './formula';
import { asWhole, FUNCTIONS, type LessonPoint, type Subject } from './functions';
import { inherited, type Lesson, type RunSpec } from './lesson';
import { LessonRtl, type Whole } from './lesson-rtl';
import { LessonRun } from './lesson-run';
import { operate } from './operators';
import { seededHex, seededInteger } from './seed';
import type { Value } from './value';

/** The values and runs that are waiting on the formula in hand, outermost first. */
type Callers = readonly string[];

const SEEDED_FIELDS = ['key', 'iv', 'tweak', 'input'] as const;
const MAX_DEPTH = 100;

/** Works out a lesson's formulas on the RTL, each named value and run once. Its methods throw InputError. */
export class Evaluator {
  readonly rtl: LessonRtl;
  private readonly values = new Map<string, Value>();
  private readonly runs = new Map<string, LessonRun>();

  /** With a `student`, the inputs are theirs. Only a lesson with RTL of its own needs `tools`. */
  constructor(
    readonly lesson: Lesson,
    private readonly shipped: Catalogue,
    readonly student?: string,
    tools?: RtlTools,
  ) {
    this.rtl = new LessonRtl(lesson, tools);
  }

  /** With whatever has been built of the lesson's own RTL. */
  get catalogue(): Catalogue {
    const { shipped, rtl } = this;
    return rtl.designs.length === 0 ? shipped : catalogueOf([...shipped.designs, ...rtl.designs]);
  }

  /** For the methods of `rtl`. A value that needs the design whose parameter it is would never end. */
  wholeFor(name: string, callers: Callers = []): Whole {
    const label = `design ${name}`;
    if (callers.includes(label)) throw new InputError('lesson', `${label} depends on itself`);
    return (formula, min) => this.whole(formula, min, [...callers, label]);
  }

  async evaluate(formula: Formula, callers: Callers = []): Promise<Value> {
    try {
      return await this.compute(formula, callers);
    } catch (error) {
      if (error instanceof InputError && error.field === 'lesson') throw error;
      throw new InputError('lesson', `${quote(formula.source)}: ${messageOf(error)}`);
    }
  }

  async whole(formula: Formula, min: number, callers: Callers = []): Promise<number> {
    return asWhole(await this.evaluate(formula, callers), min);
  }

  run(name: string, callers: Callers = []): Promise<LessonRun> {
    return this.once(this.runs, name, `run ${name}`, callers, async (deeper) => {
      const input = await this.jobOf(inherited(this.lesson.runs, name), '', deeper);
      return LessonRun.open(this.catalogue, input);
    });
  }

  /** Data that `spec` leaves out is the published example's, or the student's own; `salt` draws it afresh. */
  async jobOf(spec: RunSpec, salt: string, callers: Callers = []): Promise<JobInput> {
    const { like: _, rounds, skip, length, events = [], flips = [], design = '', algorithm: named, ...given } = spec;
    const { point, source } = this.rtl.has(design)
      ? await this.rtl.design(design, this.wholeFor(design, callers))
      : requireDesign(this.shipped, design);
    const algorithm = named ?? source?.algorithm ?? '';
    const example = { ...exampleJob(point, requireAlgorithm(point, algorithm)) };
    if (given.text !== undefined) delete example.input;
    for (const field of SEEDED_FIELDS) {
      if (this.student === undefined || example[field] === undefined) continue;
      example[field] = seededHex(this.seed(algorithm, field, salt), parseHex(example[field], field).length);
    }
    const input = { ...example, ...given };
    for (const [field, formula] of Object.entries({ rounds, skip, length }))
      if (formula) Object.assign(input, { [field]: await this.whole(formula, 0, callers) });
    if (events.length + flips.length === 0) return input;

    // A job counts clocks since reset, where a lesson counts the running cycles of the undisturbed run.
    const undisturbed = await LessonRun.open(this.catalogue, input);
    const clockOf = async (cycle: Formula): Promise<number> =>
      undisturbed.goTo(await this.whole(cycle, 1, callers)).cycle;
    return {
      ...input,
      events: await inTurn(events, async ({ kind, cycle, cycles }) => ({
        kind,
        cycle: await clockOf(cycle),
        cycles: await this.whole(cycles, 1, callers),
      })),
      flips: await inTurn(flips, async ({ signal, index, bit, cycle }) => ({
        signal,
        ...(index && { index: await this.whole(index, 0, callers) }),
        bit: await this.whole(bit, 0, callers),
        cycle: await clockOf(cycle),
      })),
    };
  }

  private seed(...purpose: string[]): string[] {
    return [this.lesson.id, this.student ?? '', ...purpose];
  }

  private async point(name: string, withEnergy: boolean, callers: Callers): Promise<LessonPoint> {
    const { like: _, design = '', algorithm, ...conditions } = inherited(this.lesson.points, name);
    const isOwn = this.rtl.has(design);
    const pairs = isOwn
      ? await this.rtl.pairs(design, this.wholeFor(design, callers), withEnergy)
      : filterPairs(this.shipped.pairs, { design });
    const [pair] = await loadFigures(filterPairs(pairs, { algorithm }));
    if (!pair) throw new Error(`${algorithm ?? design} has no measured figures`);
    return { entry: pair, basis: { ...DEFAULT_BASIS, ...(isOwn && { source: 'synthesis' }), ...conditions } };
  }

  private async pipeline(name: string, isSynthesised: boolean, callers: Callers): Promise<PipelineFigures> {
    const whole = this.wholeFor(name, callers);
    const { flow, placement } = await this.rtl.cut(name, whole);
    const result = estimate(flow, placement);
    return isSynthesised
      ? synthesisedFigures(await this.rtl.synthesis(name, whole), result)
      : estimatedFigures(flow, result);
  }

  private async once<T>(
    known: Map<string, T>,
    name: string,
    label: string,
    callers: Callers,
    make: (callers: Callers) => Promise<T>,
  ): Promise<T> {
    if (callers.includes(label)) throw new InputError('lesson', `${label} depends on itself`);
    if (callers.length > MAX_DEPTH) throw new InputError('lesson', `${label} lies more than ${MAX_DEPTH} values deep`);
    if (!known.has(name)) known.set(name, await make([...callers, label]));
    return known.get(name) as T;
  }

  private async compute(formula: Formula, callers: Callers): Promise<Value> {
    const evaluateAll = (formulas: readonly Formula[]): Promise<Value[]> =>
      inTurn(formulas, (operand) => this.evaluate(operand, callers));
    switch (formula.kind) {
      case 'literal':
        return { datum: formula.datum };
      case 'name':
        return this.once(this.values, formula.name, formula.name, callers, (deeper) =>
          this.evaluate(this.lesson.values.get(formula.name) as Formula, deeper),
        );
      case 'operation': {
        const [a, b] = await evaluateAll(formula.operands);
        return operate(formula.operator, a, b, formula.source);
      }
      case 'call': {
        const definition = FUNCTIONS.get(formula.name);
        if (!definition) throw new Error('no such function');
        const { subjects = [], needs } = definition;
        const named = (kind: Subject): string[] =>
          formula.operands.filter((_, index) => subjects[index] === kind).map(({ source }) => source);
        const draw = (low: number, high: number): number =>
          seededInteger(this.seed('vary', callers.at(-1) ?? ''), low, high);
        return definition.compute({
          source: formula.source,
          values: await evaluateAll(formula.operands.slice(subjects.length)),
          runs: await inTurn(named('run'), (name) => this.run(name, callers)),
          points: await inTurn(named('point'), (name) => this.point(name, needs === 'energy', callers)),
          pipelines: await inTurn(named('cuts'), (name) => this.pipeline(name, needs === 'synthesis', callers)),
          draw: this.student === undefined ? undefined : draw,
        });
      }
    }
  }
}
