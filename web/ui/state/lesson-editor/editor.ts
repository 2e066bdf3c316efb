import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import { InputError, messageOf } from '../../../base/errors';
import { sleep, TaskSlot } from '../../../base/tasks';
import { andList } from '../../../base/wording';
import { readUserFile } from '../../../formats/text-file';
import { addPicture, STAND_IN_DESCRIPTION, TOO_LARGE } from '../../../lessons/editing/add-picture';
import { blankLesson } from '../../../lessons/editing/blank';
import { freeName } from '../../../lessons/editing/insert';
import { Outline } from '../../../lessons/editing/outline';
import { upgradeLessonText } from '../../../lessons/upgrade-lesson';
import { MAX_LESSON_BYTES } from '../../../lessons/yaml-file';
import type { Openings } from '../../../model/catalogue';
import type { Preferences } from '../common/preferences';
import { HOME } from '../common/router';
import type { Services } from '../common/services';
import type { QuestionPage } from '../lessons/document';
import type { Lessons } from '../lessons/lessons';
import type { LessonStatus } from '../lessons/status';
import type { LessonScreens } from '../lessons/views';
import type { Collection } from '../storage/records';
import { addView, STAND_IN_TEXT } from './add-view';
import { CAPTURES } from './capture-view';
import { lessonDrafts } from './drafts';
import { Preview } from './preview';

/** How long after a key the text is read again, and after a move of the cursor the preview follows. */
const [TYPING_MS, MOVING_MS] = [300, 100];

/** The screens beside which the editor has no place. */
const ELSEWHERE = [HOME, 'lessons', 'marking'];

export interface EditorState {
  readonly text: string;
  /** Text for the editor to select and bring into view. Each request is a new object. */
  readonly selection: { readonly from: number; readonly to: number };
  readonly screenFollows: boolean;
  readonly isAdding: boolean;
  /** What came of the last addition, and the text before it. */
  readonly note?: { readonly message: string; readonly before?: string };
}

export interface EditorParts {
  readonly lessons: Lessons;
  readonly screens: LessonScreens;
  readonly status: LessonStatus;
  readonly preferences: Preferences;
  readonly opening: Openings['bench'];
}

/** The lesson that a lecturer is writing, which stands beside the screen as an open lesson does. */
export class LessonEditor {
  readonly store = createStore<EditorState>(() => ({
    text: '',
    selection: { from: 0, to: 0 },
    screenFollows: true,
    isAdding: false,
  }));
  readonly preview: Preview;
  private readonly drafts: Collection<string>;
  private readonly pause = new TaskSlot();
  private caret = 0;

  constructor(
    private readonly services: Services,
    private readonly parts: EditorParts,
  ) {
    const { records, router, tab, catalogue } = services;
    const { lessons, screens } = parts;
    this.drafts = lessonDrafts(records);
    this.preview = new Preview(catalogue.shipped, lessons, screens);

    // What another tab, a backup or the choice between two versions makes of the draft shows here.
    records.store.subscribe(() => {
      const stored = this.draft === undefined ? undefined : this.drafts.get(this.draft);
      if (stored === undefined || stored === this.text) return;
      this.store.setState({ text: stored, note: undefined });
      void this.refreshAfter(TYPING_MS, 'stays');
    });
    router.subscribe(({ screen }) => ELSEWHERE.includes(screen) && this.close());
    lessons.store.subscribe(({ open }, before) => {
      if (this.draft === undefined || open?.worker === before.open?.worker) return;
      if (open && this.preview.isPlaying(open.worker)) return;
      // A lesson with a worker of its own is being tried. One that closes, as for a link, gives way to the text.
      const wasTrying = this.isTrying;
      this.preview.stop();
      if (!open) lessons.forgetRehearsal();
      parts.status.setEditing({ draft: this.draft, isTrying: open !== undefined });
      if (!open) void this.refreshAfter(0, wasTrying ? undefined : 'stays');
    });

    const left = tab.recall('lesson-editor', (data) =>
      v.parse(v.object({ caret: v.number(), screenFollows: v.boolean() }), data),
    );
    tab.keep('lesson-editor', () => ({ caret: this.caret, screenFollows: this.store.getState().screenFollows }));
    if (left) this.store.setState({ screenFollows: left.screenFollows });
    // After a reload the screen stays as the lecturer had it.
    if (this.draft !== undefined) void this.show(this.draft, left?.caret, 'stays');
  }

  /** Becomes a draft, unless one has just this text. */
  start(source: string): Promise<void> {
    const text = upgradeLessonText(source);
    const [draft = Math.random().toString(36).slice(2)] = [...this.drafts.list()].find(([, it]) => it === text) ?? [];
    this.drafts.put(draft, text, text);
    this.services.records.persist();
    return this.open(draft);
  }

  startBlank(): Promise<void> {
    const blankOf = (id: string): string => blankLesson(id, this.parts.opening);
    const texts = [...this.drafts.list().values()];
    // In a student's browser, a lesson replaces any other of its id.
    const isTaken = (id: string): boolean =>
      texts.some((text) => text !== blankOf(id) && new Outline(text).textOf('id') === id);
    return this.start(blankOf(freeName('my-lesson', isTaken, '-')));
  }

  /** The file need not be a sound lesson. Throws InputError. */
  async startFromFile(file: File): Promise<void> {
    return this.start(await readUserFile(file, 'lesson', MAX_LESSON_BYTES));
  }

  open(draft: string): Promise<void> {
    this.close();
    this.parts.lessons.close();
    this.parts.status.withdrawOffer();
    const { router } = this.services;
    if (!CAPTURES.has(router.getState().screen)) router.navigate('#/bench');
    this.store.setState({ screenFollows: true });
    return this.show(draft, undefined, 'follows');
  }

  readonly close = (): void => {
    if (this.draft === undefined) return;
    this.parts.status.setEditing(undefined);
    this.pause.cancel();
    this.preview.stop();
    this.parts.lessons.close();
    this.parts.lessons.forgetRehearsal();
  };

  /** Stores the text at once. Resolves when the preview has caught up, or a later change has taken over. */
  readonly edit = (text: string): Promise<void> => {
    this.write(text);
    return this.refreshAfter(TYPING_MS);
  };

  readonly moveCaret = (caret: number, isTyping = false): Promise<void> => {
    this.caret = caret;
    return this.refreshAfter(isTyping ? TYPING_MS : MOVING_MS);
  };

  readonly goToLine = (line: number): void => {
    const from = this.text.split('\n', line - 1).reduce((offset, { length }) => offset + length + 1, 0);
    this.select(Math.min(from, this.text.length));
  };

  readonly showPhase = (phase: QuestionPage): Promise<void> => this.preview.showPhase(phase, this.screen);

  readonly setScreenFollows = (screenFollows: boolean): void => {
    this.store.setState({ screenFollows });
    if (screenFollows) void this.preview.restoreView();
  };

  readonly addView = (): Promise<void> =>
    this.add('this view', async (source) => {
      const { lessons, screens, preferences } = this.parts;
      const sources = { services: this.services, screens, lessons, isProjector: preferences.getState().projector };
      const { text, index, omitted } = await addView(sources, source, this.caret);
      const start = text.split('\n', new Outline(text).lineOf(index, {}) - 1).join('\n').length;
      const message = `Added as step ${index + 1}.${omitted.length > 0 ? ` It leaves out ${andList(omitted)}.` : ''}`;
      return { text, message, selected: { words: STAND_IN_TEXT, start } };
    });

  readonly addPicture = (file: File): Promise<void> =>
    this.add(file.name, async (source) => {
      if (file.size > MAX_LESSON_BYTES) throw new InputError('lesson', TOO_LARGE);
      const bytes = new Uint8Array(await file.arrayBuffer());
      const { text, markup, isPlaced } = addPicture(source, this.caret, file.name, bytes);
      if (!isPlaced) return { text, message: `Added under pictures. Show it in a text with ${markup}.` };
      const selected = { words: STAND_IN_DESCRIPTION, start: text.indexOf(markup) };
      return { text, selected, message: 'Added the picture. Describe it for those who cannot see it.' };
    });

  readonly undoAddition = async (): Promise<void> => {
    const before = this.store.getState().note?.before;
    if (before !== undefined) await this.edit(before);
  };

  /** From its first page and with no answers, none of which are stored. */
  readonly tryAsStudent = async (): Promise<void> => {
    this.pause.cancel();
    void this.preview.follow(this.text, this.caret, 'stays');
    const { file } = this.preview.store.getState();
    if (file) await this.parts.lessons.rehearse(file);
    else this.store.setState({ note: { message: 'Mend the mistake first.' } });
  };

  /** As it is, mistakes and all. */
  readonly save = (): void => {
    const name = new Outline(this.text).textOf('id')?.replace(/[^\w-]+/g, '-') ?? 'lesson';
    this.services.platform.saveFile(`${name}.yaml`, new Blob([this.text], { type: 'text/yaml' }));
  };

  private get draft(): string | undefined {
    return this.parts.status.getState().editing?.draft;
  }

  private get isTrying(): boolean {
    return this.parts.status.getState().editing?.isTrying ?? false;
  }

  private get text(): string {
    return this.store.getState().text;
  }

  private get screen(): 'follows' | 'stays' {
    return this.store.getState().screenFollows ? 'follows' : 'stays';
  }

  private async show(draft: string, caret: number | undefined, screen: 'follows' | 'stays'): Promise<void> {
    const text = this.drafts.get(draft);
    if (text === undefined) return this.close();
    this.store.setState({ text, note: undefined });
    this.select(Math.min(caret ?? Math.max(0, text.search(/^steps:/m)), text.length));
    this.parts.status.setEditing({ draft, isTrying: false });
    await this.preview.follow(text, this.caret, screen);
  }

  private select(from: number, to = from): void {
    this.caret = from;
    this.store.setState({ selection: { from, to } });
  }

  private write(text: string, note?: EditorState['note']): void {
    const before = this.text;
    this.store.setState({ text, note });
    if (this.draft !== undefined) this.drafts.put(this.draft, text, before);
  }

  private async refreshAfter(milliseconds: number, screen?: 'stays'): Promise<void> {
    const signal = this.pause.start();
    await sleep(milliseconds, signal);
    if (signal.aborted || this.draft === undefined || this.isTrying) return;
    await this.preview.follow(this.text, this.caret, screen ?? this.screen);
  }

  private async add(what: string, make: (source: string) => Promise<Addition>): Promise<void> {
    const { draft, text: before } = this;
    if (this.store.getState().isAdding) return;
    this.store.setState({ isAdding: true, note: undefined });
    try {
      const { text, message, selected } = await make(before);
      if (draft !== this.draft) return;
      if (before !== this.text) throw new Error('the text changed meanwhile, so try again');
      this.write(text, { message, before });
      const from = selected ? text.indexOf(selected.words, selected.start) : this.caret;
      this.select(from, from + (selected?.words.length ?? 0));
    } catch (error) {
      const reason = error instanceof InputError ? error.reason : messageOf(error);
      this.store.setState({ note: { message: `Could not add ${what}: ${reason}.` } });
    } finally {
      this.store.setState({ isAdding: false });
    }
    await this.refreshAfter(0);
  }
}

interface Addition {
  readonly text: string;
  readonly message: string;
  /** The stand-in words to type over: the first such after `start`. */
  readonly selected?: { readonly words: string; readonly start: number };
}
