import * as v from 'valibot';
import { parseSaved } from '../../../formats/versioned';
import { exampleJob } from '../../../jobs/examples';
import { jobInputSchema } from '../../../jobs/job-schema';
import { requireDesign, requireSubject, type Subject } from '../../../model/catalogue';
import type { Design } from '../../../model/design';
import type { JobInput } from '../../../model/job-input';
import { optionProblem } from '../../../model/options';
import { roundChoices } from '../../../model/point';
import type { Services } from '../common/services';
import type { VisitOrigin } from '../common/visits';
import type { Collection } from '../storage/records';

export const DATA_FIELDS = ['key', 'iv', 'tweak', 'input', 'text', 'counter', 'rounds', 'skip', 'length'] as const;

type Data = Pick<JobInput, (typeof DATA_FIELDS)[number]>;
type Program = Pick<JobInput, 'program' | 'memory'>;

const dataOf = (job: JobInput): Data => Object.fromEntries(DATA_FIELDS.map((field) => [field, job[field]]));

const ramSchema: v.GenericSchema<unknown, NonNullable<JobInput['memory']>> = v.array(
  v.object({ ram: v.string(), address: v.number(), words: v.array(v.string()) }),
);

/** The last job that was edited for each algorithm, and the options for each family. */
const typedSchema = v.object({
  jobs: v.record(v.string(), jobInputSchema),
  options: v.record(v.string(), v.record(v.string(), v.union([v.boolean(), v.number(), v.string()]))),
});

const setAsideSchema = v.object({ savedAt: v.number(), source: v.string() });
export type SetAsideProgram = v.InferOutput<typeof setAsideSchema>;

/** An edited copy takes the programs and options of the family that it came from. */
const familyIdOf = ({ family, original }: Design): string => original?.family ?? family.id;

const programKey = (subject: Subject): string => `${familyIdOf(subject)}/${subject.algorithm.id}`;

/** What the user has typed for each algorithm, so that switching away and back loses nothing. */
export class Drafts {
  /** This lives no longer than the tab: keys should not be left in storage. */
  private typed: v.InferOutput<typeof typedSchema>;
  private readonly programs: Collection<string>;
  private readonly rams: Collection<NonNullable<JobInput['memory']>>;

  constructor(private readonly services: Pick<Services, 'catalogue' | 'records' | 'tab'>) {
    const { records, tab } = services;
    this.programs = records.collection('program', v.string());
    this.rams = records.collection('ram', ramSchema);
    this.typed = tab.recall('typed', (data) => v.parse(typedSchema, data)) ?? { jobs: {}, options: {} };
    tab.keep('typed', this.capture);
  }

  readonly capture = (): unknown => this.typed;

  /** What this tab has typed stays. Throws InputError. */
  readonly restore = (saved: unknown): void => {
    const { jobs, options } = parseSaved(v.optional(typedSchema, { jobs: {}, options: {} }), saved, 'backup');
    this.typed = { jobs: { ...jobs, ...this.typed.jobs }, options: { ...options, ...this.typed.options } };
  };

  /** Notes these fields of the draft's job. `before` is what the user saw in them, and so means to replace. */
  remember(job: JobInput, fields: readonly (keyof JobInput)[], before: Program): void {
    const subject = requireSubject(this.services.catalogue, job);
    const { jobs, options } = this.typed;
    const id = familyIdOf(subject);
    if (DATA_FIELDS.some((field) => fields.includes(field)))
      jobs[job.algorithm] = { design: job.design, algorithm: job.algorithm, ...dataOf(job) };
    if (fields.includes('options')) options[id] = { ...options[id], ...job.options };
    if (fields.includes('program')) this.programs.put(programKey(subject), job.program, before.program);
    if (fields.includes('memory')) this.rams.put(programKey(subject), job.memory, before.memory);
  }

  /**
   * A job for this subject, as far as its inputs suit the design point; otherwise its first example.
   * They come from `onBench`, the same algorithm's job on another point, or else if `isDraft` from what was typed.
   */
  jobFor(subject: Subject, onBench: JobInput | undefined, isDraft: boolean): JobInput {
    const { family, point, algorithm } = subject;
    const typed = isDraft ? this.typed.jobs[algorithm.id] : undefined;
    const data = onBench ? this.dataCarriedFrom(onBench) : typed && dataOf(typed);
    const id = familyIdOf(subject);
    const isRelative = onBench && familyIdOf(requireDesign(this.services.catalogue, onBench.design)) === id;
    const own = isDraft ? { ...this.programFor(subject), options: this.typed.options[id] } : undefined;
    const { program, memory, options: given = {} } = (isRelative ? onBench : own) ?? {};
    const specs = family.options?.(point, algorithm) ?? [];
    const options = Object.entries(given).filter(([id, value]) =>
      specs.some((spec) => spec.id === id && !optionProblem(spec, value)),
    );
    return {
      ...exampleJob(point, algorithm),
      ...data,
      ...(data?.rounds !== undefined && !roundChoices(point, algorithm).includes(data.rounds) && { rounds: undefined }),
      ...(options.length > 0 && { options: Object.fromEntries(options) }),
      program,
      memory,
    };
  }

  programFor(subject: Subject): Program {
    return { program: this.programs.get(programKey(subject)), memory: this.rams.get(programKey(subject)) };
  }

  /** Programs that something else has replaced, newest first. A lesson's task has a list of its own. */
  setAsideFor(subject: Subject, origin?: VisitOrigin): SetAsideProgram[] {
    const [collection, prefix] = this.setAsideIn(subject, origin);
    const others = origin?.task ? [] : this.programs.othersOf(programKey(subject));
    return [...collection.list(prefix).values(), ...others.map(({ savedAt, data }) => ({ savedAt, source: data }))]
      .sort((a, b) => b.savedAt - a.savedAt)
      .filter(({ source }, at, all) => all.findIndex((other) => other.source === source) === at);
  }

  setAside(subject: Subject, source: string, origin?: VisitOrigin): void {
    const [collection, prefix] = this.setAsideIn(subject, origin);
    const [id = Math.random().toString(36).slice(2)] =
      [...collection.list(prefix)].find(([, kept]) => kept.source === source) ?? [];
    collection.put(prefix + id, { savedAt: Date.now(), source });
  }

  private setAsideIn(subject: Subject, origin?: VisitOrigin): [Collection<SetAsideProgram>, prefix: string] {
    const list = origin?.task ? `${origin.lesson}:${origin.task}` : programKey(subject);
    return [this.services.records.collection('set-aside-program', setAsideSchema, origin?.student), `${list} `];
  }

  /** The data of a job that is moving to another design point. The point's own opening example stays behind. */
  private dataCarriedFrom(job: JobInput): Data | undefined {
    const { point, algorithm } = requireSubject(this.services.catalogue, job);
    const example = exampleJob(point, algorithm);
    return DATA_FIELDS.some((field) => job[field] !== example[field]) ? dataOf(job) : undefined;
  }
}
