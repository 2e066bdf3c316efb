// Names the runs, designs and cuts that a view needs: those that the lesson has if they are equal, or else new ones.

import { isSameData } from '../../../base/same-data';
import { exampleJob } from '../../../jobs/examples';
import { parseJob } from '../../../jobs/parse-job';
import { wholeCuts } from '../../../lessons/design-specs';
import { addEntry, freeName, type Section } from '../../../lessons/editing/insert';
import { inherited, type Lesson, type ViewSpec } from '../../../lessons/lesson';
import type { LessonView } from '../../../lessons/play';
import type { CutsView } from '../../../lessons/rtl-views';
import { type Catalogue, requireDesign } from '../../../model/catalogue';
import type { Design } from '../../../model/design';
import type { DesignSource } from '../../../model/design-source';
import type { JobInput } from '../../../model/job-input';
import { DEFAULT_ROUNDS, requireAlgorithm } from '../../../model/point';
import { SHIPPED_FUNCTIONS } from '../../../workshop/cuts/shipped-functions';
import { exampleSource } from '../../../workshop/files/example-sources';
import { EXAMPLES } from '../../../workshop/files/examples';

/** Works out views of the lesson, and leaves out those that fail. */
export type ViewsOf = (
  specs: ReadonlyMap<string, ViewSpec>,
) => Promise<readonly (readonly [name: string, view: LessonView])[]>;

/** For each clock since reset, its running cycle. Undefined if the core does not run in it. */
export type RunningCyclesOf = (job: JobInput, clocks: readonly number[]) => Promise<(number | undefined)[]>;

/** How a run is shown, and the job that then follows from it. */
export interface RunUse {
  readonly spec: (run: string) => ViewSpec;
  readonly jobIn: (view: LessonView) => JobInput | undefined;
}

export const withoutUnset = <T extends object>(fields: T): Partial<T> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<T>;

/** What decides a run, however it was typed. */
function essenceOf(design: Design, input: JobInput): unknown {
  const job = parseJob(design, input, { endless: true });
  const { key, iv, tweak, counter, rounds, skip, length, program, memory, options, events } = job;
  const flips = job.flips.map(({ index = 0, ...flip }) => ({ ...flip, index }));
  const data = [key, iv, tweak, job.input].map((bytes) => bytes.join());
  return [input.design, input.algorithm, data, counter, rounds, skip, length, program, memory, options, events, flips];
}

/** The fields in which a job differs from the published example, which a run takes for those that it leaves out. */
function inputsOf({ point }: Design, job: JobInput): object {
  const example = exampleJob(point, requireAlgorithm(point, job.algorithm));
  const unset = { key: '', iv: '', tweak: '', counter: 0, rounds: DEFAULT_ROUNDS, skip: 0 };
  const differing = Object.entries({ ...unset, ...(job.text === undefined && { input: '' }) }).flatMap(
    ([name, usual]) => {
      const [value, given] = [job, example].map((each) => each[name as keyof typeof unset] ?? usual);
      return String(value) === String(given) ? [] : [[name, value] as const];
    },
  );
  const { text, length, program, options = {}, memory = [] } = job;
  return withoutUnset({
    ...Object.fromEntries(differing),
    ...{ text, program, length: length === example.length ? undefined : length },
    options: Object.keys(options).length > 0 ? options : undefined,
    memory: memory.length > 0 ? memory.map((image) => ({ ...image, words: [...image.words] })) : undefined,
  });
}

/** Such as salsa20I10 for salsa20-i10. */
const nameFrom = (words: string, otherwise: string): string =>
  words
    .replace(/[^a-z\d]+(.?)/gi, (_, next: string) => next.toUpperCase())
    .replace(/^\d+/, '')
    .slice(0, 40) || otherwise;

export class LessonParts {
  /** What the screen has and the lesson will not, each as a phrase. */
  readonly omitted = new Set<string>();
  private readonly added: { section: Section; name: string; spec: object }[] = [];

  constructor(
    private readonly lesson: Lesson,
    private readonly catalogue: Catalogue,
    private readonly viewsOf: ViewsOf,
    private readonly runningCyclesOf: RunningCyclesOf,
  ) {}

  /** The lesson's text with the new parts. */
  addTo(text: string): string {
    return this.added.reduce((sofar, { section, name, spec }) => addEntry(sofar, section, name, spec), text);
  }

  /** `job` is what the screen runs, and `written` what a new run is to say, if that is less. */
  async run(job: JobInput, use: RunUse, written = job): Promise<string> {
    const { lesson } = this;
    const design = requireDesign(this.catalogue, job.design);
    const couldBe = (id = ''): boolean =>
      design.source ? lesson.designs.has(id) || lesson.cuts.has(id) : id === job.design;
    const names = [...lesson.runs.keys()].filter((name) => couldBe(inherited(lesson.runs, name).design));
    const equal = (await this.views(names, use.spec)).find(([, view]) => {
      const other = use.jobIn(view);
      return other?.design === job.design && isSameData(essenceOf(design, other), essenceOf(design, job));
    });
    if (equal) return equal[0];
    const title = design.source ? (design.source.top ?? job.algorithm) : job.design;
    return this.add('runs', nameFrom(title, 'run'), {
      design: design.source ? await this.design(title, design.source) : job.design,
      algorithm: job.algorithm,
      ...inputsOf(design, written),
      ...(await this.disturbancesOf(written)),
    });
  }

  async design(title: string, source: DesignSource): Promise<string> {
    const present = (await this.views([...this.lesson.designs.keys()], (workshop) => ({ workshop }))).flatMap(
      ([like, view]) => (view.screen === 'workshop' ? { spec: { like }, base: view.project.source } : []),
    );
    const equal = present.find(({ base }) => isSameData(base, source));
    if (equal) return equal.spec.like;
    const examples = [...EXAMPLES.keys()].map((example) => ({ spec: { example }, base: exampleSource(example) }));
    // A design can add to the one that it starts from, but take nothing away.
    const start = [...examples, ...present].find(({ base }) =>
      isSameData(
        {
          ...base,
          ...withoutUnset(source),
          files: base.files,
          parameters: { ...base.parameters, ...source.parameters },
        },
        withoutUnset(source),
      ),
    );
    const { top, algorithm, parameters, files } = source;
    return this.add(
      'designs',
      nameFrom(title, 'design'),
      withoutUnset({
        ...start?.spec,
        top: top === start?.base.top ? undefined : top,
        algorithm: algorithm === start?.base.algorithm ? undefined : algorithm,
        parameters: Object.keys(parameters).length > 0 ? parameters : undefined,
        files: start ? undefined : files,
      }),
    );
  }

  async cuts(
    { subject, opensModules }: Pick<CutsView, 'subject' | 'opensModules'>,
    after: string[][],
  ): Promise<string> {
    const isShipped = typeof subject === 'string';
    const id = isShipped ? subject : await this.design(subject.source.top ?? subject.name, subject.source);
    const { cuts } = this.lesson;
    const names = [...cuts.keys()].filter((name) => wholeCuts(cuts, name).function === id);
    const equal = (await this.views(names, (name) => ({ cuts: name }))).find(
      ([, view]) =>
        view.screen === 'cuts' &&
        view.opensModules === opensModules &&
        isSameData(
          view.placement.cuts.map((cut) => cut.after),
          after,
        ),
    );
    const spec = { function: id, ...(opensModules && { opensModules }), ...(after.length > 0 && { after }) };
    return equal?.[0] ?? this.add('cuts', `in${after.length + 1}Stage${after.length > 0 ? 's' : ''}`, spec);
  }

  private async views(names: readonly string[], specOf: (name: string) => ViewSpec): ReturnType<ViewsOf> {
    return names.length === 0 ? [] : this.viewsOf(new Map(names.map((name) => [name, specOf(name)])));
  }

  /** A job counts clocks since reset, where a lesson counts the running cycles of the undisturbed run. */
  private async disturbancesOf({ flips = [], events = [], ...undisturbed }: JobInput): Promise<object> {
    const timed = async <T extends { cycle: number }>(items: readonly T[], what: string): Promise<T[] | undefined> => {
      if (items.length === 0) return undefined;
      const cycles = await this.runningCyclesOf(
        undisturbed,
        items.map(({ cycle }) => cycle),
      );
      if (cycles.includes(undefined)) this.omitted.add(`${what} outside the running cycles`);
      return items.flatMap((item, at) => (cycles[at] === undefined ? [] : { ...item, cycle: cycles[at] }));
    };
    return withoutUnset({ flips: await timed(flips, 'a flip'), events: await timed(events, 'a gap or a stall') });
  }

  private add(section: 'designs' | 'cuts' | 'runs', wanted: string, spec: object): string {
    const same = this.added.find((part) => part.section === section && isSameData(part.spec, spec));
    if (same) return same.name;
    // A run's `design` may name a design, cuts or a shipped point, and cuts may name a shipped function.
    const isRun = section === 'runs';
    const taken = [
      ...(isRun ? this.lesson.runs.keys() : [...this.lesson.designs.keys(), ...this.lesson.cuts.keys()]),
      ...(isRun ? [] : [...SHIPPED_FUNCTIONS, ...this.catalogue.designs.map(({ point }) => point)].map(({ id }) => id)),
      ...this.added.flatMap((part) => ((part.section === 'runs') === isRun ? part.name : [])),
    ];
    const name = freeName(wanted, (each) => taken.includes(each), '_');
    this.added.push({ section, name, spec });
    return name;
  }
}
