// Builds, cuts and synthesises the RTL of a lesson, each part once and only when a formula or a view asks for it.

import { inTurn } from '../base/tasks';
import { orList, quote } from '../base/wording';
import { catalogueOf, type Pair } from '../model/catalogue';
import type { Design } from '../model/design';
import type { Synthesis } from '../model/synthesis';
import { balance } from '../workshop/cuts/balance';
import type { Dataflow, FunctionSource } from '../workshop/cuts/dataflow';
import { MAX_CUTS, type Placement } from '../workshop/cuts/placement';
import { writePipeline } from '../workshop/cuts/write-pipeline';
import { type Build, designOf } from '../workshop/design';
import type { BuildFigures, RtlTools } from '../workshop/rtl-tools';
import type { DesignSource } from '../workshop/source/source';
import { wholeCuts, wholeDesign } from './design-specs';
import type { Formula } from './formula';
import type { Lesson } from './lesson';

/** Works out a formula that must give a whole number. */
export type Whole = (formula: Formula, min: number) => Promise<number>;

export interface CutFunction {
  readonly flow: Dataflow;
  readonly placement: Placement;
}

const loadExamples = () => import('../workshop/files/example-sources');

export class LessonRtl {
  private readonly flows = new Map<string, Dataflow>();
  private readonly built = new Map<string, { build: Build; design: Design }>();
  private readonly figured = new Map<string, BuildFigures>();

  constructor(
    private readonly lesson: Lesson,
    private readonly given?: RtlTools,
  ) {}

  get tools(): RtlTools {
    if (!this.given) throw new Error('there is no compiler here for the lesson’s RTL');
    return this.given;
  }

  /** Those that have been built so far. */
  get designs(): Design[] {
    return [...new Map([...this.built.values()].map(({ design }) => [design.point.id, design])).values()];
  }

  /** Whether the lesson has a design or cuts of this name. */
  has(name: string): boolean {
    return this.lesson.designs.has(name) || this.lesson.cuts.has(name);
  }

  /** Cuts give the pipeline that is written for them. */
  async source(name: string, whole: Whole): Promise<DesignSource> {
    if (this.lesson.cuts.has(name)) {
      const { flow, placement } = await this.cut(name, whole);
      return writePipeline(flow, placement).source;
    }
    const { parameters, ...rest } = wholeDesign(this.lesson.designs, name, (await loadExamples()).EXAMPLE_TEXTS);
    const values = await inTurn([...parameters], async ([key, formula]) => [key, await whole(formula, -Infinity)]);
    return { ...rest, parameters: Object.fromEntries(values) };
  }

  /** What the cuts of this name are placed on. */
  async function(name: string, whole: Whole): Promise<FunctionSource> {
    const { function: id = '', opensModules = false } = wholeCuts(this.lesson.cuts, name);
    const source = this.has(id) ? await this.source(id, whole) : (await loadExamples()).exampleSource(id);
    return { source, opensModules };
  }

  async cut(name: string, whole: Whole): Promise<CutFunction> {
    const wanted = await this.function(name, whole);
    const flow = await remembered(this.flows, JSON.stringify(wanted), () => this.tools.calls.readFunction(wanted));
    const { stages, after = [] } = wholeCuts(this.lesson.cuts, name);
    if (stages) return { flow, placement: balance(flow, Math.min(MAX_CUTS + 1, await whole(stages, 1))) };
    const operations = flow.nodes.filter(({ kind }) => kind === 'operation').map((node) => node.name);
    const stray = after.flat().find((operation) => !operations.includes(operation));
    if (stray !== undefined) throw new Error(`${flow.module} has no ${quote(stray)}; it has ${orList(operations)}`);
    return { flow, placement: { cuts: after.slice(0, MAX_CUTS).map((names) => ({ after: names })), registers: [] } };
  }

  async design(name: string, whole: Whole): Promise<Design> {
    return (await this.build(name, whole)).design;
  }

  async synthesis(name: string, whole: Whole): Promise<Synthesis> {
    return (await this.figures(name, whole, false)).synthesis;
  }

  /** With their measurements and synthesis. */
  async pairs(name: string, whole: Whole, withEnergy: boolean): Promise<readonly Pair[]> {
    const { measurements, synthesis } = await this.figures(name, whole, withEnergy);
    const design = await this.design(name, whole);
    return catalogueOf([{ ...design, measurements, loadSynthesis: async () => synthesis }]).pairs;
  }

  private build(name: string, whole: Whole): Promise<{ build: Build; design: Design }> {
    return remembered(this.built, name, async () => {
      const build = await this.tools.calls.build(await this.source(name, whole));
      return { build, design: designOf(build, this.tools.library) };
    });
  }

  private async figures(name: string, whole: Whole, withEnergy: boolean): Promise<BuildFigures> {
    const { build } = await this.build(name, whole);
    return remembered(this.figured, `${name} ${withEnergy}`, () => this.tools.calls.figures(build, withEnergy));
  }
}

async function remembered<Value>(known: Map<string, Value>, key: string, make: () => Promise<Value>): Promise<Value> {
  if (!known.has(key)) known.set(key, await make());
  return known.get(key) as Value;
}
