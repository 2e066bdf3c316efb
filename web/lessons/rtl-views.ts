// A lesson's views of the Workshop and of Place the registers.

import { InputError } from '../base/errors';
import { orList, quote } from '../base/wording';
import type { Slice } from '../engine/signals';
import { exampleJob } from '../jobs/examples';
import { requireAlgorithm } from '../model/point';
import type { Placement } from '../workshop/cuts/placement';
import { CURVES, type Curve, PLOTS, type Plot } from '../workshop/files/plots';
import { MAX_NAME_LENGTH, type Project } from '../workshop/files/project';
import type { DesignSource } from '../workshop/source/source';
import { wholeCuts } from './design-specs';
import type { Evaluator } from './evaluator';
import type { ViewSpec } from './lesson';
import { LessonRun } from './lesson-run';

export interface WorkshopView {
  readonly screen: 'workshop';
  readonly project: Project;
  /** Clocks since reset. */
  readonly cycle?: number;
  readonly selection?: Slice;
  readonly plot?: Plot;
}

export interface CutsView {
  readonly screen: 'cuts';
  /** The id of a shipped function, or a module of the lesson's. */
  readonly subject: string | { readonly name: string; readonly source: DesignSource };
  readonly opensModules: boolean;
  readonly placement: Placement;
  readonly curve?: Curve;
}

function plotAmong<Id extends string>(ids: readonly Id[], plot: string | undefined): Id | undefined {
  const id = ids.find((each) => each === plot);
  if (id || plot === undefined) return id;
  throw new InputError('plot', `must be ${orList(ids)}, not ${quote(plot)}`);
}

/** Only a cycle or a signal needs the design built, so a lesson may hand out RTL that does not build yet. */
export async function workshopViewOf(
  evaluator: Evaluator,
  name: string,
  spec: Partial<ViewSpec> = {},
): Promise<WorkshopView> {
  const { sweep, cycle, select, plot } = spec;
  const whole = evaluator.wholeFor(name);
  const source = await evaluator.rtl.source(name, whole);
  const project = { name: name.slice(0, MAX_NAME_LENGTH), source, ...(sweep && { sweep }) };
  const view = { screen: 'workshop', project, plot: plotAmong(PLOTS, plot) } as const;
  if (!cycle && select === undefined) return view;
  // The Workshop runs the published example, whoever the student is.
  const { point } = await evaluator.rtl.design(name, whole);
  const run = await LessonRun.open(
    evaluator.catalogue,
    exampleJob(point, requireAlgorithm(point, source.algorithm ?? '')),
  );
  return {
    ...view,
    cycle: cycle && run.goTo(await evaluator.whole(cycle, 1)).cycle,
    selection: select === undefined ? undefined : run.slice(select),
  };
}

export async function cutsViewOf(evaluator: Evaluator, name: string, plot?: string): Promise<CutsView> {
  const { rtl, lesson } = evaluator;
  const whole = evaluator.wholeFor(name);
  const { function: id = '' } = wholeCuts(lesson.cuts, name);
  const { source, opensModules } = await rtl.function(name, whole);
  const subject = lesson.designs.has(id) ? { name: id.slice(0, MAX_NAME_LENGTH), source } : id;
  const { placement } = await rtl.cut(name, whole);
  return { screen: 'cuts', subject, opensModules, placement, curve: plotAmong(CURVES, plot) };
}
