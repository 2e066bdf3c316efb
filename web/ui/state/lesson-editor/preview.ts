// Plays the text that is being edited, in the place of an open lesson, and finds its mistakes.

import { createStore } from 'zustand/vanilla';
import { reasonOf } from '../../../base/errors';
import { isSameData } from '../../../base/same-data';
import { TaskSlot } from '../../../base/tasks';
import type { Spot } from '../../../lessons/editing/outline';
import { hasMathematics } from '../../../lessons/lesson-texts';
import type { LessonView } from '../../../lessons/play';
import { readLesson } from '../../../lessons/read-lesson';
import type { Catalogue } from '../../../model/catalogue';
import type { RemoteLesson } from '../../platform/workers/remote-lesson';
import { PREVIEW_KEY } from '../common/visits';
import { pagesOf, type QuestionPage } from '../lessons/document';
import type { Lessons } from '../lessons/lessons';
import type { LessonFile } from '../lessons/library';
import { type LessonScreens, loadScreenOf, showLessonView, viewAt } from '../lessons/views';
import { type Mistake, Version } from './version';

/** Whose inputs the preview of an assignment has. */
export const SAMPLE_STUDENT = 'sample';

export interface PreviewState {
  /** The text as it was last read, if that was a sound lesson. */
  readonly file?: LessonFile;
  readonly mistakes: readonly Mistake[];
  /** Whether some steps are still to be played. */
  readonly isChecking: boolean;
  /** Whether what is shown comes from before a mistake. */
  readonly isStale: boolean;
}

type Target = { readonly kind: 'opening' | 'ending' } | { kind: 'step'; index: number; phase: QuestionPage };

const PHASES = new Map<string | undefined, QuestionPage>([
  ...['test', 'testOn'].map((field) => [field, 'test'] as const),
  ...['answer', 'within', 'reveal', 'explain', 'claims'].map((field) => [field, 'result'] as const),
]);

/** Undefined among the runs, values and so on, so that the page in view shows what editing them does. */
function targetAt({ section = '', step, field }: Spot): Target | undefined {
  if (step !== undefined) return { kind: 'step', index: step, phase: PHASES.get(field) ?? 'predict' };
  if (section === 'summary') return { kind: 'ending' };
  return ['title', 'question', 'minutes', 'notes'].includes(section) ? { kind: 'opening' } : undefined;
}

function mistakeOf(error: unknown): Mistake {
  const [, line = 1, message] = /^(?:line (\d+): )?(.*)$/s.exec(reasonOf(error, 'lesson')) as RegExpExecArray;
  return { line: Number(line), message };
}

/** KaTeX loads only for a lesson that has mathematics. If it cannot, the preview says so in their place. */
async function mistakesInTex(catalogue: Catalogue, { lesson, source }: LessonFile): Promise<Mistake[]> {
  const tex = hasMathematics(lesson) && (await import('../../../lessons/tex').catch(() => undefined));
  try {
    if (tex) readLesson(catalogue, source, tex.texProblem);
    return [];
  } catch (error) {
    return [mistakeOf(error)];
  }
}

export class Preview {
  readonly store = createStore<PreviewState>(() => ({ mistakes: [], isChecking: false, isStale: false }));
  private readonly showing = new TaskSlot();
  private readonly checking = new TaskSlot();
  /** The text as it is now, unless it has a mistake, and the one in view. */
  private latest?: Version;
  private shown?: Version;
  private target: Target = { kind: 'step', index: 0, phase: 'predict' };
  private underCursor?: Target;
  /** What the screen was last set for. While that stays the same, the screen stays as the lecturer has it. */
  private lastView?: unknown;

  constructor(
    private readonly catalogue: Catalogue,
    private readonly lessons: Lessons,
    private readonly screens: LessonScreens,
  ) {}

  /** Shows the page under the cursor, and then plays the rest. Never rejects. */
  async follow(text: string, caret: number, screen: 'follows' | 'stays'): Promise<void> {
    const isNew = text !== this.latest?.file.source;
    if (isNew) this.read(text);
    const version = this.latest;
    if (!version) return;
    const target = targetAt(version.outline.spotAt(caret));
    const hasMoved = target !== undefined && !isSameData(target, this.underCursor);
    this.underCursor = target;
    if (hasMoved) this.target = target;
    const shown = (isNew || hasMoved) && this.show(version, screen);
    await Promise.all([shown, isNew && this.check(version, shown)]);
  }

  async showPhase(phase: QuestionPage, screen: 'follows' | 'stays'): Promise<void> {
    const { open } = this.lessons.store.getState();
    const page = open?.pages[open.at];
    if (page?.kind !== 'step' || !this.shown) return;
    this.target = { kind: 'step', index: page.index, phase };
    await this.show(this.shown, screen);
  }

  /** Sets the screen as the page in view has it. */
  async restoreView(): Promise<void> {
    this.lastView = undefined;
    if (this.shown) await this.show(this.shown, 'follows');
  }

  /** Whether this is one of the preview's workers. */
  isPlaying(worker: RemoteLesson): boolean {
    return this.shown?.has(worker) ?? false;
  }

  stop(): void {
    this.showing.cancel();
    this.checking.cancel();
    for (const version of [this.latest, this.shown]) version?.close();
    this.latest = this.shown = this.lastView = this.underCursor = undefined;
    this.store.setState({ mistakes: [], isChecking: false, isStale: false }, true);
  }

  private read(source: string): void {
    this.showing.cancel();
    this.checking.cancel();
    const earlier = this.latest;
    try {
      const lesson = readLesson(this.catalogue, source);
      const file = { key: PREVIEW_KEY, source, lesson, heading: lesson };
      this.latest = new Version(this.lessons, file, [earlier, this.shown]);
      this.store.setState({ file, mistakes: [], isChecking: true });
    } catch (error) {
      this.latest = undefined;
      this.store.setState({ mistakes: [mistakeOf(error)], isChecking: false, isStale: this.shown !== undefined }, true);
    }
    earlier?.close(this.latest, this.shown);
  }

  private async show(version: Version, screen: 'follows' | 'stays'): Promise<void> {
    const signal = this.showing.start();
    const { target, lessons } = this;
    const { steps, assignment } = version.file.lesson;
    const index = target.kind === 'step' ? Math.min(target.index, steps.length - 1) : 0;
    const phase = target.kind === 'step' && steps[index].ask ? target.phase : 'predict';
    const student = assignment && phase !== 'result' ? SAMPLE_STUDENT : undefined;
    const [lesson, worker] = [version.lessonFor(student), version.workerFor(student)];
    const at = pagesOf(lesson).findIndex((page) =>
      page.kind === 'step'
        ? target.kind === 'step' && page.index === index && (student !== undefined || page.phase === phase)
        : page.kind === target.kind,
    );
    try {
      const shown = await worker.step(index);
      const own = shown.design?.view ?? steps[index].task ?? viewAt(student === undefined ? phase : 'test', shown);
      const left = own ? undefined : await viewLeftBefore(worker, index);
      await loadScreenOf(this.screens, left);
      if (signal.aborted) return;
      const earlier = this.shown;
      this.shown = version;
      lessons.showPreview({ file: { ...version.file, lesson }, worker, student, at, shown });
      earlier?.close(version, this.latest);
      this.store.setState({ isStale: version !== this.latest });
      if (target.kind === 'ending' || isSameData(own ?? left, this.lastView)) return;
      this.lastView = own ?? left;
      if (screen === 'stays') return;
      if (left) showLessonView(this.screens, left, { kind: 'lesson', lesson: PREVIEW_KEY, student });
      else if (own && !('screen' in own && own.screen === 'none')) await lessons.presentPage();
    } catch {
      // `check` says what is wrong.
      if (!signal.aborted) this.store.setState({ isStale: this.shown !== undefined });
    }
  }

  private async check(version: Version, first: unknown): Promise<void> {
    const signal = this.checking.start();
    await first;
    const inTex = await mistakesInTex(this.catalogue, version.file);
    if (!signal.aborted && inTex.length > 0) this.store.setState({ mistakes: inTex });
    for (const step of [...version.file.lesson.steps.keys(), 'summary' as const]) {
      const found = signal.aborted ? [] : await version.mistakesIn(step);
      if (signal.aborted) return;
      // A value that fails does so in each step that uses it.
      const { mistakes } = this.store.getState();
      const fresh = found.filter(({ line }) => !mistakes.some((known) => known.line === line));
      if (fresh.length > 0) this.store.setState({ mistakes: [...mistakes, ...fresh] });
    }
    this.store.setState({ isChecking: false });
  }
}

/** A step with no view of its own has the screen as the steps before it left it. */
async function viewLeftBefore(worker: RemoteLesson, index: number): Promise<LessonView | undefined> {
  for (let before = index - 1; before >= 0; before--) {
    const shown = await worker.step(before).catch(() => undefined);
    const view = shown && viewAt('result', shown);
    if (view && view.screen !== 'none') return view;
  }
  return undefined;
}
