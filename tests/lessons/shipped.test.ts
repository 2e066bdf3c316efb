import * as v from 'valibot';
import { beforeAll, describe, expect, test } from 'vitest';
import { CATALOGUE } from '../../wasm/build/designs';
import { inTurn } from '../../web/base/tasks';
import { readLessonFile, shippedLessonPaths } from '../../web/cli/io/lesson-files';
import { rtlCalls } from '../../web/cli/io/rtl-calls';
import { DEFAULT_BASIS } from '../../web/figures/basis';
import { loadFigures } from '../../web/figures/entries';
import { evaluate } from '../../web/figures/evaluate';
import { parseJob } from '../../web/jobs/parse-job';
import { isRight, letterOf, writeSolution } from '../../web/lessons/answers';
import { Evaluator } from '../../web/lessons/evaluator';
import { programTaskOf } from '../../web/lessons/lesson';
import { textsOf } from '../../web/lessons/lesson-texts';
import { fillProse, notesOn, showStep, solve } from '../../web/lessons/play';
import { fillingsOf, toPlainText } from '../../web/lessons/prose';
import { texProblem } from '../../web/lessons/tex';
import { filterPairs, requireDesign } from '../../web/model/catalogue';
import { explorerSchema } from '../../web/ui/state/explorer/document';
import { remembering } from '../../web/workshop/remembering-calls';
import { variantsOf } from '../support/lesson-variants';
import { LIBRARY, PREPARATION_MS, prepare, yosys } from '../support/own-rtl';

beforeAll(prepare, PREPARATION_MS);

const SHIPPED = shippedLessonPaths().map((path) => readLessonFile(CATALOGUE, path, texProblem));
const LESSONS = SHIPPED.filter(({ assignment }) => !assignment);
const CLASS = ['ann', 'bob', 'chen wei', 'dara@example.org', ...[7, 8, 9, 10, 11, 12].map((n) => `s-2041${n}`)];

const TOOLS = { library: LIBRARY, calls: remembering(rtlCalls(LIBRARY, yosys)) };
const evaluatorOf = (lesson, student = undefined) => new Evaluator(lesson, CATALOGUE, student, TOOLS);

const TABS = {
  main: ['datapath', 'source', 'campaign', 'about'],
  time: ['waveforms', 'output', 'energy', 'period'],
  inputs: ['inputs', 'ram'],
  state: ['registers', 'breakpoints', 'faults'],
  storage: ['program', 'memory'],
};

/** A student's browser maps a design of this size in seconds. */
const MAX_MAPPED_KGE = 25;

async function expectBench({ catalogue }, view) {
  const job = parseJob(requireDesign(catalogue, view.job.design), view.job, { endless: true });
  const { charts = [], equations = [], tables = [] } = job.family.loadView ? (await job.family.loadView())(job) : {};
  const own = [...charts.map((_, at) => `chart-${at}`), ...tables.map((_, at) => `table-${at}`)];
  const offered = { ...TABS, time: [...TABS.time, ...own, ...(equations.length > 0 ? ['equations'] : [])] };
  for (const [pane, tab] of Object.entries(view.tabs ?? {})) expect(offered[pane]).toContain(tab);
  if (view.tabs?.time !== 'period' && view.momentNs === undefined && !view.showsEnergy) return;
  for (const entry of await loadFigures(filterPairs(CATALOGUE.pairs, { design: view.job.design })))
    expect(evaluate(entry, { ...DEFAULT_BASIS, source: 'synthesis' }).area.value).toBeLessThan(MAX_MAPPED_KGE);
}

async function expectShowable(evaluator, view) {
  expect(view?.problem).toBeUndefined();
  if (view?.screen === 'bench') await expectBench(evaluator, view);
  if (view?.screen !== 'explore') return;
  expect(v.parse(explorerSchema, view.state)).toMatchObject(view.state);
  const inView = filterPairs(CATALOGUE.pairs, view.state).map(({ key }) => key);
  expect(inView).toEqual(expect.arrayContaining(view.state.selected ?? []));
}

/** One answer is right, and it comes from the RTL. */
function expectSound({ form, solution }, label) {
  if (form.kind === 'choice') {
    const letters = Array.from({ length: form.count }, (_, choice) => letterOf(choice));
    expect(
      letters.filter((letter) => isRight(form, solution, letter)),
      label,
    ).toHaveLength(1);
  } else if (form.kind !== 'written') {
    expect(solution.figure?.origin, label).toBeDefined();
    expect(isRight(form, solution, writeSolution(solution)), label).toBe(true);
  }
}

test('the lessons of release 1 still ship, with one programming lab', () => {
  const released = 'stream-cipher pipelining unrolling feedback hazards sharing faults choosing'.split(' ');
  expect(LESSONS.map(({ id }) => id)).toEqual(expect.arrayContaining(released));
  expect(SHIPPED.filter(({ steps }) => steps.some(programTaskOf))).toHaveLength(1);
});

describe.each(SHIPPED)('$id', (lesson) => {
  const questions = lesson.steps.filter(({ ask }) => ask);

  test('plays to its end, and the RTL bears out each answer and claim', async () => {
    const evaluator = evaluatorOf(lesson);
    for (const step of lesson.steps) {
      const { view, question, resolution, design, falseClaims } = await showStep(evaluator, step);
      expect(falseClaims, step.id).toEqual([]);
      await notesOn(evaluator, step);
      for (const shown of [view, question?.testOn, resolution?.reveal, design?.view])
        await expectShowable(evaluator, shown);
      if (!question) continue;
      expectSound({ ...question, ...resolution }, step.id);
      if (lesson.assignment) continue;
      expect(step.written ? resolution.explain : question.test && resolution.explain, step.id).toBeDefined();
      if (step.answer) expect(isRight(question.form, resolution.solution, '0'), step.id).toBe(false);
    }
    await notesOn(evaluator);
    for (const value of fillingsOf(await fillProse(evaluator, lesson.summary))) expect(value.figure).toBeDefined();
  });

  test('is sound for every value of each vary', async () => {
    for (const { variant, steps, label } of variantsOf(lesson, questions)) {
      const evaluator = evaluatorOf(variant);
      for (const step of steps) {
        expectSound(await solve(evaluator, step), `${step.id}, ${label}`);
        for (const claim of step.claims)
          expect((await evaluator.evaluate(claim)).datum, `${claim.source}, ${label}`).toBe(true);
      }
    }
  });

  test.each(['ann', 's-20417'])('as an assignment shows %s each step, and no answer', async (student) => {
    const evaluator = evaluatorOf(lesson, student);
    for (const step of lesson.steps) {
      const shown = await showStep(evaluator, step);
      expect(shown).not.toHaveProperty('resolution');
      for (const view of [shown.view, shown.question?.testOn, shown.design?.view])
        await expectShowable(evaluator, view);
    }
  });

  test('as an assignment costs marks to a student who copies', async () => {
    const marked = questions.filter(({ written }) => !written);
    const sheets = await inTurn(CLASS, (student) => {
      const evaluator = evaluatorOf(lesson, student);
      return inTurn(marked, (step) => solve(evaluator, step));
    });
    for (const sheet of sheets) for (const [at, { id }] of marked.entries()) expectSound(sheet[at], id);

    const total = (steps) => steps.reduce((sum, { marks }) => sum + marks, 0);
    const lostShare = (own, copied) =>
      total(marked.filter((_, at) => !isRight(own[at].form, own[at].solution, writeSolution(copied[at].solution)))) /
      total(marked);
    const losses = sheets.flatMap((own) =>
      sheets.filter((other) => other !== own).map((other) => lostShare(own, other)),
    );
    expect(losses.filter((lost) => lost === 0).length / losses.length).toBeLessThan(0.05);
    expect(losses.reduce((sum, lost) => sum + lost) / losses.length).toBeGreaterThan(0.25);
  });
});

test.each(LESSONS)('$id types no clock, rate, size or share into its text, and names no lesson by number', (lesson) => {
  const typed = textsOf(lesson)
    .map(({ prose = [] }) => toPlainText(prose, () => '…'))
    .join('\n');
  expect(typed).not.toMatch(/\d ?(MHz|[GM]bit|bits\/cycle|ns\b|slices|%|[pn]J|mW)/);
  expect(typed).not.toMatch(/cycle \d|lesson \d/i);
});
