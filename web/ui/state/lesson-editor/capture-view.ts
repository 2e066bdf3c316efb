// What is on screen as a lesson's view: the reverse of `showLessonView`.

import * as v from 'valibot';
import { writeSlice } from '../../../analysis/signals/slices';
import { InputError } from '../../../base/errors';
import { isSameData } from '../../../base/same-data';
import { inTurn } from '../../../base/tasks';
import { andList, plural } from '../../../base/wording';
import { runningCycle } from '../../../engine/status';
import { spaceViewSchema } from '../../../figures/space/choices';
import { raceConditionsSchema } from '../../../figures/space/race-conditions';
import { exampleJob } from '../../../jobs/examples';
import { hasMessage, messageJob } from '../../../jobs/message-job';
import { campaignAt } from '../../../lessons/lesson-run';
import { designOfKey } from '../../../model/catalogue';
import { isOwnId } from '../../../model/design-source';
import { SWEEP_PLOTS } from '../../../workshop/files/plots';
import { shownAreas } from '../bench/document';
import type { BenchState } from '../bench/runner';
import { FIRST_DOCUMENT, shippedOf } from '../cuts/document';
import type { ExplorerDocument } from '../explorer/document';
import type { LessonScreens } from '../lessons/views';
import { laneJob, laneKeying } from '../race/document';
import { type LessonParts, withoutUnset } from './lesson-parts';

export interface CapturedView {
  readonly title: string;
  /** As the file is to have it. */
  readonly view: object;
}

type Capture = (screens: LessonScreens, parts: LessonParts, isProjector: boolean) => Promise<CapturedView>;

/** Notes each phrase whose value is truthy. */
function omit({ omitted }: LessonParts, phrases: Readonly<Record<string, unknown>>): void {
  for (const [phrase, isThere] of Object.entries(phrases)) if (isThere) omitted.add(phrase);
}

const differing = (fields: object, usual: object): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(fields).filter(
      ([name, value]) => value !== undefined && !isSameData(value, usual[name as keyof typeof usual]),
    ),
  );

const unlessEmpty = <T extends object>(fields: T): T | undefined =>
  Object.keys(fields).length > 0 ? fields : undefined;

/** The cycle and the selection, which the bench and the Workshop share. */
function placeOn({ document, run, frame }: BenchState, parts: LessonParts): { cycle?: number; select?: string } {
  if (!run || !frame) return {};
  const { status } = frame;
  const { selection, selectedLine, focus, showsValues, showsSchematic } = document;
  const signal = selection && run.table.find(selection.signal);
  const select = signal && (signal.depth === 1 || selection.index !== undefined) ? writeSlice(selection) : undefined;
  omit(parts, {
    'the host’s cycle, for which it has the next running one': !status.running && !status.finished,
    'the selection, which is no single word': (selection || selectedLine) && !select,
    'the opened part of the drawing': focus,
    'the hiding of values': !showsValues,
    'the schematic in place of the drawing': showsSchematic,
  });
  const cycle = runningCycle(status) + (status.running ? 0 : 1);
  return { cycle: cycle > 1 ? cycle : undefined, select };
}

const onBench: Capture = async ({ bench }, parts, isProjector) => {
  const state = bench.getState();
  const { document, run, frame, problem } = state;
  if (problem) throw new InputError('view', `the bench refuses its job (${problem.message})`);
  if (!run || !frame || run.input !== document.job) throw new InputError('view', 'the bench is still loading its core');
  const { job, tabs, campaign } = document;
  const { bottom, side } = shownAreas(document.areas, isProjector, false);
  const isDocked = document.isSourceDocked && bottom && tabs.time === 'source';
  const firstTab = run.view.charts.length > 0 ? 'chart-0' : 'waveforms';
  const [pattern = ''] = campaign?.settings.signals ?? [];
  const holdsCampaign =
    campaign &&
    isSameData(campaign.job, job) &&
    isSameData(withoutUnset(campaign.settings), campaignAt(frame.status.cycle, pattern));
  const { waves, markers, window } = document.waveforms;
  omit(parts, {
    'the breakpoints': document.breakpoints.length > 0,
    'the waveforms’ signals, range and markers':
      bottom && tabs.time === 'waveforms' && (waves || window || unlessEmpty(withoutUnset(markers))),
    'the value being followed': document.followed,
    'the docked source': isDocked,
    'the vector file': tabs.main === 'vectors',
    'the choice of RAM': side && document.memory,
    'the campaign, since a view can start one only on one pattern of registers in its own cycle':
      tabs.main === 'campaign' && campaign && !holdsCampaign,
  });
  const name = await parts.run(job, {
    spec: (each) => ({ run: each }),
    jobIn: (view) => (view.screen === 'bench' ? view.job : undefined),
  });
  const shownTabs = withoutUnset({
    main: ['datapath', 'vectors'].includes(tabs.main) ? undefined : tabs.main,
    time: bottom ? (tabs.time === 'source' ? firstTab : (tabs.time ?? firstTab)) : undefined,
    ...(side && { inputs: tabs.inputs ?? 'inputs', state: tabs.state, storage: tabs.storage }),
  });
  return {
    title: `${run.job.algorithm.name} on ${run.job.source ? 'a design of our own' : job.design}`,
    view: withoutUnset({
      run: name,
      ...placeOn(state, parts),
      tabs: unlessEmpty(shownTabs),
      ns: document.momentNs,
      energy: document.showsEnergy || undefined,
      path: document.showsCriticalPath || undefined,
      campaign: holdsCampaign ? pattern : undefined,
    }),
  };
};

const inRace: Capture = async ({ race }, parts) => {
  const { document, problem } = race.getState();
  if (problem) throw new InputError('view', `the race refuses its inputs (${problem.error.message})`);
  const pairs = race.pairsOf(document.lanes);
  const { clockText, userResults, ...chosen } = v.parse(raceConditionsSchema, document);
  const hasOwnMessages = document.given.some(hasMessage);
  // A length among the conditions would replace the lanes' own messages. The user's figures go only if they are in use.
  const conditions = differing(
    {
      ...chosen,
      ...(hasOwnMessages && { messageBytes: undefined }),
      ...(chosen.clocks === 'user' && { clockText, userResults }),
    },
    v.parse(raceConditionsSchema, {}),
  );
  omit(parts, {
    'how far the race has run': document.time > 0,
    'the choice of what each lane shows': document.layout !== 'both',
    'the tab beside the lanes': document.details,
  });
  const compare = await inTurn(pairs, (pair, lane) => {
    const job = laneJob(lane, pairs, document);
    const keying = { ...laneKeying(lane, pairs, document), design: job.design, algorithm: job.algorithm };
    // The race gives a message to a run that names none, though the run must be sound without it.
    const { input } = exampleJob(pair.point, pair.algorithm);
    return parts.run(
      job,
      {
        spec: (each) => ({ compare: [each], race: conditions }),
        jobIn: (view) =>
          view.screen === 'compare' && view.pairs[0] === pair.key
            ? messageJob(pair, view.conditions.messageBytes, view.conditions.mode, view.given[0])
            : undefined,
      },
      hasOwnMessages ? job : { ...keying, input },
    );
  });
  return {
    title: `A race of ${andList([...new Set(pairs.map(({ point, source }) => (source ? 'our design' : point.id)))])}`,
    view: withoutUnset({ compare, race: unlessEmpty(conditions) }),
  };
};

const inExplorer: Capture = async ({ explorer }, parts) => {
  // As for a link, which leaves out the user's figures that are not in view.
  const shared = explorer.screen.capture?.().state as ExplorerDocument;
  const selected = shared.selected.filter((key) => !isOwnId(designOfKey(key)));
  const { source, ...choices } = v.parse(spaceViewSchema, { ...shared, selected });
  omit(parts, { 'your own designs on the plot': explorer.getState().pairs.some((pair) => pair.source) });
  const usual = { ...explorer.documentOf({ algorithm: null }), clockText: '', userResults: null };
  return { title: 'The design space', view: { explore: { source, ...differing(choices, usual) } } };
};

const inWorkshop: Capture = async ({ loadWorkshop }, parts) => {
  const workshop = await loadWorkshop();
  const { project, plot, isSwept, run, file } = workshop.getState().document;
  const state = workshop.bench.getState();
  const { built } = workshop.builder;
  const isRunning = built && isSameData(built.build.source, project.source) && state.run?.input.design === built.id;
  omit(parts, {
    'the cycle, since the text on screen is not the one that was built': built && !isRunning,
    'the sweep’s results, which a view starts only with their plot':
      isSwept && !SWEEP_PLOTS.some((each) => each === plot),
    'which file is open': file !== undefined && Object.keys(project.source.files).length > 1,
    'the colouring by energy': run.showsEnergy,
    'the hiding of the critical path': !run.showsCriticalPath,
  });
  return {
    title: `${project.name.trim() || 'A design'} in the Workshop`,
    view: withoutUnset({
      workshop: await parts.design(project.name, project.source),
      ...(isRunning && placeOn(state, parts)),
      sweep: project.sweep,
      plot: plot === 'space' ? undefined : plot,
    }),
  };
};

const inCuts: Capture = async ({ loadCuts }, parts) => {
  const cuts = await loadCuts();
  const { document } = cuts.getState();
  const { subject, placement, curve } = document;
  const { findings: flow } = cuts.reading.getState();
  if (!flow) throw new InputError('view', 'its function has not been read');
  omit(parts, {
    'the single registers': placement.registers.length > 0,
    'the registers taken off a cut': placement.cuts.some(({ skips }) => skips?.length),
    'the tabs in front': document.mainTab ?? document.runTab,
  });
  // The screen passes over the name of an operation that an edit has removed, where a lesson is refused for it.
  const operations = flow.nodes.flatMap(({ kind, name }) => (kind === 'operation' ? name : []));
  const after = placement.cuts.map((cut) => cut.after.filter((name) => operations.includes(name)));
  return {
    title: `${shippedOf(subject)?.name ?? flow.module} in ${plural(after.length + 1, 'stage')}`,
    view: withoutUnset({
      cuts: await parts.cuts(document, after),
      plot: curve === FIRST_DOCUMENT.curve ? undefined : curve,
    }),
  };
};

/** By the screen's id. Each throws InputError. */
export const CAPTURES: ReadonlyMap<string, Capture> = new Map([
  ['bench', onBench],
  ['compare', inRace],
  ['explore', inExplorer],
  ['workshop', inWorkshop],
  ['cuts', inCuts],
]);
