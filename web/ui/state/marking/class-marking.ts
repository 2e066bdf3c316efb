import { strToU8, zipSync } from 'fflate';
import { createStore } from 'zustand/vanilla';
import { InputError, messageOf } from '../../../base/errors';
import { TaskQueue } from '../../../base/tasks';
import { forSpreadsheets } from '../../../formats/csv';
import { type ClassPlan, hasTasks, type KnownLesson, planClass, type Row } from '../../../lessons/class/plan';
import { type ClassFile, withFiles } from '../../../lessons/class/read-files';
import { readCutsAnswer, readRtlAnswer } from '../../../lessons/design-answers';
import { feedbackFiles } from '../../../lessons/feedback';
import { Grader, type Marked } from '../../../lessons/grade';
import { openLesson } from '../../../lessons/read-lesson';
import { answerTo } from '../../../lessons/submission';
import type { FigureId } from '../../../lessons/task-specs';
import { DEFAULT_SECONDS } from '../../../lessons/time-limit';
import { MAX_NAME_LENGTH } from '../../../workshop/files/project';
import type { MarkingTerms } from '../../platform/workers/marking-work';
import { createBackgroundTask } from '../common/background-task';
import type { ScreenState } from '../common/navigation';
import type { Services } from '../common/services';
import { lessonDrafts } from '../lesson-editor/drafts';
import type { Lessons } from '../lessons/lessons';
import { type LessonScreens, loadScreenOf, showLessonView } from '../lessons/views';
import { markFiles } from './mark-files';
import { type Result, resultsOf } from './results';

export interface MarkingState {
  readonly files: readonly ClassFile[];
  /** Undefined until there are files. */
  readonly plan?: ClassPlan;
  /** The lecturer has chosen to mark tasks with no marking file. */
  readonly goesWithout: boolean;
  readonly seconds: number;
  /** By the name of its row. */
  readonly marked: ReadonlyMap<string, Marked>;
  readonly selected?: string;
  readonly hidesNames: boolean;
  /** Without a step, the first that asks for a design. */
  readonly plot: { readonly step?: string; readonly x: FigureId; readonly y: FigureId };
  readonly isReading: boolean;
  /** Why the last files, or a design, could not be opened. */
  readonly problem?: string;
}

export const lacksMarking = ({ plan, goesWithout }: Pick<MarkingState, 'plan' | 'goesWithout'>): boolean =>
  Boolean(plan?.lesson && !plan.problem && !plan.marking && hasTasks(plan.lesson.lesson) && !goesWithout);

const EMPTY = { files: [], goesWithout: false, marked: new Map(), isReading: false } as const;

/** A class's submissions and their marks. They are other people's work, so none of it is stored. */
export class ClassMarking implements ScreenState {
  readonly store = createStore<MarkingState>(() => ({
    ...EMPTY,
    seconds: DEFAULT_SECONDS,
    hidesNames: false,
    plot: { x: 'area', y: 'throughput' },
  }));
  /** Its findings say what is being done to the design in hand. */
  readonly task = createBackgroundTask<{ terms: MarkingTerms; rows: readonly Row[] }, string>(
    ({ terms, rows }, signal, onStage) =>
      markFiles(this.services.platform, terms, rows, signal, {
        onStage,
        onMarked: ({ name }, result) =>
          this.store.setState(({ marked }) => ({ marked: new Map(marked).set(name, result) })),
      }),
  );
  private readonly reading = new TaskQueue((error) => this.fail('Could not read the files', error));
  private preferred?: string;

  constructor(
    private readonly services: Services,
    private readonly lessons: Lessons,
    private readonly screens: LessonScreens,
  ) {}

  readonly follow = (): void => {
    this.lessons.close();
    for (const screen of [this.screens.loadWorkshop.loaded, this.screens.loadCuts.loaded])
      if (screen?.getState().visit?.origin.kind === 'submission') screen.changeVisit({ type: 'returnToDraft' });
  };

  /** Files with their paths. Resolves once all that can be marked has been. */
  async add(given: Promise<readonly (readonly [path: string, file: Blob])[]>): Promise<void> {
    let marking: Promise<void> | undefined;
    // Its failure is reported in its turn.
    given.catch(() => undefined);
    await this.reading.add(async () => {
      this.store.setState({ isReading: true, problem: undefined });
      try {
        const files = await withFiles(this.store.getState().files, await given);
        if (files.length === 0) throw new Error('there are none in it');
        marking = this.change({ files, plan: this.planFor(files) });
      } finally {
        this.store.setState({ isReading: false });
      }
    });
    await marking;
  }

  /** Among the plan's candidates, by its text. */
  readonly chooseLesson = (source: string): Promise<void> => {
    this.preferred = source;
    return this.change({ plan: this.planFor(this.store.getState().files) });
  };

  readonly goWithoutMarking = (): Promise<void> => this.change({ goesWithout: true });

  setSeconds(seconds: number): Promise<void> {
    return this.change({ seconds });
  }

  /** Takes up the files that are still to be marked. */
  readonly resume = async (): Promise<void> => {
    const state = this.store.getState();
    const { plan, seconds, marked } = state;
    const rows = plan?.rows.filter(({ name }) => !marked.has(name)) ?? [];
    if (!plan?.lesson || plan.problem || lacksMarking(state) || rows.length === 0) return this.task.clear();
    await this.task.start({ terms: { lesson: plan.lesson.lesson, marking: plan.marking?.marking, seconds }, rows });
  };

  readonly clear = (): void => {
    this.task.clear();
    this.store.setState({ ...EMPTY, plan: undefined, selected: undefined, problem: undefined });
  };

  readonly select = (selected: string | undefined): void => this.store.setState({ selected });

  readonly hideNames = (hidesNames: boolean): void => this.store.setState({ hidesNames });

  setPlot(changes: Partial<MarkingState['plot']>): void {
    this.store.setState(({ plot }) => ({ plot: { ...plot, ...changes } }));
  }

  /** As `cipherscope grade --out` writes it. */
  readonly saveCsv = (): void => {
    const { plan, marked } = this.store.getState();
    if (!plan?.lesson) return;
    const grader = new Grader(plan.lesson.lesson, this.services.catalogue.shipped, plan.marking?.marking);
    const csv = forSpreadsheets(grader.toCsv(resultsOf(plan, marked).map(({ grade }) => grade)));
    this.services.platform.saveFile(`${plan.lesson.lesson.id}-marks.csv`, new Blob([csv], { type: 'text/csv' }));
  };

  readonly saveFeedback = (): void => {
    const { plan, marked } = this.store.getState();
    if (!plan?.lesson) return;
    const files = [...feedbackFiles(resultsOf(plan, marked))].map(([name, text]) => [name, strToU8(text)]);
    const zip = zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>;
    this.services.platform.saveFile(
      `${plan.lesson.lesson.id}-feedback.zip`,
      new Blob([zip], { type: 'application/zip' }),
    );
  };

  /** As a visit, in the Workshop or in Place the registers. */
  async openDesign({ row: { file }, label }: Result, step: string): Promise<void> {
    const lesson = this.store.getState().plan?.lesson?.lesson;
    if (!lesson || !file.submission) return;
    const { screens } = this;
    const answer = answerTo(file.submission.answers, step) ?? '';
    const worker = this.lessons.workerFor(lesson, file.submission.student);
    try {
      const { view: starter } = (await worker.step(lesson.steps.findIndex(({ id }) => id === step))).design ?? {};
      if (!starter || starter.screen === 'explore') return;
      const name = label.slice(0, MAX_NAME_LENGTH);
      const view =
        starter.screen === 'cuts'
          ? { ...starter, placement: readCutsAnswer(answer) }
          : { ...starter, project: { name, source: readRtlAnswer(answer, starter.project.source) } };
      await loadScreenOf(screens, view);
      // Unlike a lesson's page, this leaves the marks in the browser's history.
      const router = { ...screens.router, replace: screens.router.navigate };
      showLessonView({ ...screens, router }, view, { kind: 'submission' });
    } catch (error) {
      this.fail('Could not open the design', error);
    } finally {
      worker.close();
    }
  }

  private fail(what: string, error: unknown): void {
    this.store.setState({ problem: `${what}: ${error instanceof InputError ? error.reason : messageOf(error)}.` });
  }

  /** Marks stay only while all that decided them is the same. */
  private change(changes: Partial<MarkingState>): Promise<void> {
    const [before, after] = [this.store.getState(), { ...this.store.getState(), ...changes }];
    const termsOf = ({ plan }: MarkingState): string => JSON.stringify([plan?.lesson?.source, plan?.marking?.text]);
    const textOf = ({ plan }: MarkingState, name: string): string | undefined =>
      plan?.rows.find((row) => row.name === name)?.file.text;
    const stands = ([name, { grade }]: readonly [string, Marked]): boolean =>
      textOf(after, name) === textOf(before, name) &&
      // With more time, only a design that did not finish can fare otherwise.
      (after.seconds === before.seconds || (after.seconds > before.seconds && !hasUnfinishedDesign(grade)));
    const isSame = termsOf(after) === termsOf(before) && !after.plan?.problem;
    this.store.setState({ ...changes, marked: new Map(isSame ? [...before.marked].filter(stands) : []) });
    return this.resume();
  }

  private planFor(files: readonly ClassFile[]): ClassPlan {
    return planClass(this.services.catalogue.shipped, files, this.knownLessons(), this.preferred);
  }

  private knownLessons(): KnownLesson[] {
    const { library } = this.lessons;
    const drafts = [...lessonDrafts(this.services.records).list().values()].flatMap((source) => {
      try {
        return { ...openLesson(this.services.catalogue.shipped, source), source, origin: 'from your draft' };
      } catch {
        return [];
      }
    });
    return [
      ...library.own().map((file) => ({ ...file, origin: 'as it was opened in this browser' })),
      ...library.shipped.map((file) => ({ ...file, origin: 'as it ships' })),
      ...drafts,
    ];
  }
}

const hasUnfinishedDesign = ({ designs = {} }: Marked['grade']): boolean =>
  Object.values(designs).some(({ figures }) => Object.keys(figures).length === 0);
