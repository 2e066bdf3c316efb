import { createStore } from 'zustand/vanilla';
import { messageOf, reasonOf } from '../../../base/errors';
import { isSameData } from '../../../base/same-data';
import { TaskSlot } from '../../../base/tasks';
import { readUserFile } from '../../../formats/text-file';
import { answerProblem } from '../../../lessons/answers';
import type { ShippedLessons } from '../../../lessons/course';
import type { Lesson, Step } from '../../../lessons/lesson';
import type { ShownStep } from '../../../lessons/play';
import { readStudentId } from '../../../lessons/seed';
import { type Answers, answerTo, writeSubmission } from '../../../lessons/submission';
import { MAX_LESSON_BYTES } from '../../../lessons/yaml-file';
import { requireSubject } from '../../../model/catalogue';
import { RemoteLesson } from '../../platform/workers/remote-lesson';
import { programTargetOf } from '../bench/programs';
import type { ScreenState } from '../common/navigation';
import type { Route } from '../common/router';
import type { Services } from '../common/services';
import { PREVIEW_KEY } from '../common/visits';
import { pageRtlCalls } from '../own/rtl-calls';
import { scratchRecords } from '../storage/scratch-records';
import { DesignWork } from './design-work';
import {
  type LessonAction,
  type LessonDocument,
  type Page,
  type Progress,
  pageReached,
  pagesOf,
  programFor,
  reduceLesson,
} from './document';
import { type LessonFile, LessonLibrary } from './library';
import { StoredProgress } from './progress';
import type { LessonPlace, LessonStatus } from './status';
import { endLessonViews, type LessonScreens, loadScreenOf, showLessonView, viewAt } from './views';

/** The lesson that stands beside the screen: its document, and what follows from it. */
export interface OpenLesson extends LessonDocument {
  readonly file: LessonFile;
  readonly pages: readonly Page[];
  readonly worker: RemoteLesson;
  /** The step in hand, once it has been worked out. */
  readonly shown?: ShownStep;
  /** Why it could not be. */
  readonly failure?: string;
  /** What is wrong with what the student has just typed. */
  readonly problem?: string;
}

export interface LessonsState {
  readonly open?: OpenLesson;
  /** Why the lesson that an address or a file holds could not be opened. */
  readonly problem?: string;
}

export class Lessons implements ScreenState {
  readonly store = createStore<LessonsState>(() => ({}));
  readonly library: LessonLibrary;
  readonly designWork: DesignWork;

  private readonly opening = new TaskSlot();
  private readonly presenting = new TaskSlot();
  /** Holds what is answered in the lesson that is being edited. */
  private readonly rehearsal = scratchRecords();

  constructor(
    private readonly services: Services,
    shipped: ShippedLessons,
    private readonly status: LessonStatus,
    private readonly screens: LessonScreens,
  ) {
    this.library = new LessonLibrary(services, shipped);
    this.designWork = new DesignWork((key, student) => this.stored(key, student), screens, services.notices);
    screens.bench.onEdit((job, before, origin) => {
      if (!origin?.lesson || !origin.task || job.program === before.program) return;
      // The editor gives the core's default program as none at all.
      const usual = programTargetOf(requireSubject(services.catalogue, job), job.rounds)?.examples[0].source ?? '';
      this.stored(origin.lesson, origin.student).answer(origin.task, job.program ?? usual, before.program ?? usual);
    });
    // Another tab's answers show here as they are saved.
    for (const { store } of [services.records, this.rehearsal]) store.subscribe(() => this.followProgress());
    services.records.onRestore(() => this.store.getState().open && this.presentPage(true));
  }

  progressOf(key: string, student?: string): Progress {
    return this.stored(key, student).read();
  }

  readonly dispatch = (action: LessonAction): void => {
    const { file, pages, student, at, typedId, progress } = this.current;
    const document = reduceLesson(pages, { at, student, typedId, progress }, action);
    this.stored(file.key, student).write(document.progress, progress);
    this.update({ ...document, problem: undefined });
  };

  readonly follow = async (route: Route): Promise<void> => {
    const signal = this.opening.start();
    this.close();
    this.store.setState({ problem: undefined });
    try {
      const file = await this.library.at(route);
      if (file && !signal.aborted) await this.open(file);
    } catch (error) {
      if (!signal.aborted) this.store.setState({ problem: `Could not open the ${messageOf(error)}.` });
    }
  };

  readonly leave = (): void => this.opening.cancel();

  readonly openFile = async (file: File): Promise<void> => {
    try {
      const { key } = this.library.add(await readUserFile(file, 'lesson', MAX_LESSON_BYTES), 'file');
      // The list stays in the browser's history, as it does when a card is followed.
      this.services.router.navigate(`#/lessons/${key}`);
    } catch (error) {
      this.store.setState({ problem: `Could not open ${file.name}: ${reasonOf(error, 'lesson')}.` });
    }
  };

  /** An assignment first asks who is working. */
  open(file: LessonFile): Promise<void> {
    endLessonViews(this.screens);
    this.begin(file, undefined);
    this.status.withdrawOffer();
    if (this.services.router.getState().screen === 'lessons') this.services.router.replace('#/bench');
    return this.presentPage();
  }

  /** A draft, as a new student would meet it. */
  rehearse(file: LessonFile): Promise<void> {
    this.forgetRehearsal();
    return this.open(file);
  }

  forgetRehearsal(): void {
    for (const record of this.rehearsal.store.getState().values()) this.rehearsal.write({ ...record, data: undefined });
  }

  /** A page of a draft that the editor has worked out. The screens stay as they are. */
  showPreview(page: Pick<OpenLesson, 'file' | 'worker' | 'student' | 'at' | 'shown'>): void {
    const { file, student } = page;
    this.presenting.cancel();
    const progress = this.progressOf(file.key, student);
    this.show({ ...page, pages: pagesOf(file.lesson), typedId: student ?? '', progress });
  }

  /** Whoever asks for one closes it. */
  workerFor(lesson: Lesson, student: string | undefined): RemoteLesson {
    const { connectTasks, loadCompiler } = this.services.platform;
    return new RemoteLesson(connectTasks(), lesson, student, (closed, isAwaited) =>
      pageRtlCalls(this.screens.loadOwnDesigns, loadCompiler, closed, isAwaited),
    );
  }

  /** After a reload or a failure. The screens stay as they are, and the page that asks for an id forgets it. */
  async resume({ key, at, student }: LessonPlace, keepView = true): Promise<void> {
    const file = key === PREVIEW_KEY ? this.store.getState().open?.file : this.library.find(key);
    if (!file) return this.close();
    if (at === 0 && file.lesson.assignment) return this.open(file);
    this.begin(file, student, at);
    await this.presentPage(keepView);
  }

  readonly close = (): void => {
    const { open } = this.store.getState();
    this.status.setOpen(undefined);
    this.presenting.cancel();
    this.designWork.end();
    open?.worker.close();
    this.store.setState({ open: undefined });
    endLessonViews(this.screens);
  };

  /** The answers of a saved submission come in force. Those here that differ are kept as other versions. */
  async signIn(typedId: string, saved: Answers = {}): Promise<void> {
    const { file } = this.current;
    try {
      const student = readStudentId(typedId);
      for (const [step, answer] of Object.entries(saved)) this.stored(file.key, student).answer(step, answer);
      this.services.records.persist();
      endLessonViews(this.screens);
      this.begin(file, student);
      await this.goToPage(Math.max(1, this.current.at));
    } catch (error) {
      this.update({ problem: messageOf(error) });
    }
  }

  async goToPage(at: number): Promise<void> {
    const { pages, at: from, shown } = this.current;
    const [before, page] = [pages[from], pages[at]];
    if (!page) return;
    const isSameStep = before.kind === 'step' && page.kind === 'step' && before.step === page.step;
    this.update({ shown: isSameStep ? shown : undefined, failure: undefined });
    this.dispatch({ type: 'goToPage', at });
    // Between pages with one view, the screen stays as the student has it.
    await this.presentPage(isSameStep && shown && viewAt(before.phase, shown) === viewAt(page.phase, shown));
  }

  /** A question may be passed without an answer, as a lecturer with a clicker does, but not with an unreadable one. */
  readonly nextPage = async (): Promise<void> => {
    const { pages, at, file, typedId, shown, progress } = this.current;
    const page = pages[at];
    if (page.kind === 'opening' && file.lesson.assignment) return this.signIn(typedId);
    const isOpen = page.kind === 'step' && !progress.revealed.includes(page.step.id);
    const problem =
      isOpen && shown?.question && answerProblem(shown.question.form, answerTo(progress.answers, page.step.id) ?? '');
    if (problem) this.update({ problem });
    else await this.goToPage(at + 1);
  };

  readonly previousPage = (): Promise<void> => this.goToPage(this.current.at - 1);

  readonly startAgain = (): Promise<void> => {
    this.dispatch({ type: 'forgetPredictions' });
    return this.goToPage(0);
  };

  /** Works the page out, and unless `keepView` sets the screen for it. The opening borrows the first step's view. */
  async presentPage(keepView = false): Promise<void> {
    const signal = this.presenting.start();
    const { pages, at, worker, file, student } = this.current;
    const page = pages[at];
    if (page.kind === 'ending') return keepView ? undefined : endLessonViews(this.screens);
    if (file.lesson.assignment && student === undefined) return;
    const index = page.kind === 'step' ? page.index : 0;
    try {
      const shown = await worker.step(index);
      const view = viewAt(page.kind !== 'step' ? 'predict' : file.lesson.assignment ? 'test' : page.phase, shown);
      await loadScreenOf(this.screens, view);
      const design = page.kind === 'step' ? shown.design : undefined;
      if (design) await this.designWork.load(design.view.screen);
      if (signal.aborted) return;
      this.update({ shown });
      if (page.kind === 'step' && design) this.designWork.show(page.step.id, design, keepView);
      else if (page.kind === 'step' && page.step.task) {
        const isShown =
          this.screens.bench.getState().document.job.program === programFor(page.step, this.current.progress);
        if (!keepView || !isShown) this.showSample(page.step, 0);
      } else if (view && !keepView) showLessonView(this.screens, view, { kind: 'lesson', lesson: file.key, student });
      if (index + 1 < file.lesson.steps.length) worker.lookAhead(index + 1);
    } catch (error) {
      if (!signal.aborted) this.update({ failure: messageOf(error) });
    }
  }

  /** Puts the student's program on the bench with one sample's inputs. */
  showSample(step: Step, sample: number): void {
    const { file, student, shown, progress } = this.current;
    const input = shown?.samples?.[sample].input;
    if (!input) return;
    const job = { ...input, program: programFor(step, progress) };
    const origin = { kind: 'lesson', lesson: file.key, student, task: step.id } as const;
    showLessonView(this.screens, { screen: 'bench', job, tabs: { time: 'chart-0' } }, origin);
  }

  /** With whatever other tabs have saved up to this moment. Resolves to the file's name. */
  async saveSubmission(): Promise<string> {
    const {
      file: { key, lesson },
      student = '',
    } = this.current;
    await this.services.records.refresh();
    const name = `${lesson.id}-${student.replace(/[^\p{L}\p{N}]+/gu, '-')}.submission.json`;
    const text = writeSubmission(lesson, student, this.progressOf(key, student).answers);
    this.services.platform.saveFile(name, new Blob([text], { type: 'application/json' }));
    return name;
  }

  private stored(key: string, student?: string): StoredProgress {
    return new StoredProgress(key === PREVIEW_KEY ? this.rehearsal : this.services.records, key, student);
  }

  private followProgress(): void {
    const { open } = this.store.getState();
    const progress = open && this.progressOf(open.file.key, open.student);
    if (progress && !isSameData(progress, open.progress)) this.update({ progress });
    this.designWork.follow();
  }

  private get current(): OpenLesson {
    const { open } = this.store.getState();
    if (!open) throw new Error('no lesson is open');
    return open;
  }

  private update(changes: Partial<OpenLesson>): void {
    this.show({ ...this.current, ...changes });
  }

  private show(open: OpenLesson): void {
    this.designWork.begin(open.file.lesson, { kind: 'lesson', lesson: open.file.key, student: open.student });
    this.store.setState({ open });
    this.status.setOpen({ key: open.file.key, place: open.file.place, at: open.at, student: open.student });
  }

  private begin(file: LessonFile, student: string | undefined, page?: number): void {
    this.store.getState().open?.worker.close();
    const [pages, progress] = [pagesOf(file.lesson), this.progressOf(file.key, student)];
    const at =
      file.lesson.assignment && student === undefined
        ? 0
        : Math.min(page ?? pageReached(pages, progress), pages.length - 1);
    const worker = this.workerFor(file.lesson, student);
    this.show({ file, pages, at, student, typedId: student ?? '', worker, progress });
  }
}
