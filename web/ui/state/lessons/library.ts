import * as v from 'valibot';
import { InputError } from '../../../base/errors';
import { quote } from '../../../base/wording';
import { readUserFile } from '../../../formats/text-file';
import { placesIn, readCourse, type ShippedLessons } from '../../../lessons/course';
import { type Heading, headingOf } from '../../../lessons/heading';
import type { Lesson } from '../../../lessons/lesson';
import { type OpenedLesson, openLesson, readLesson } from '../../../lessons/read-lesson';
import { withoutNotes } from '../../../lessons/without-notes';
import { MAX_LESSON_BYTES } from '../../../lessons/yaml-file';
import { packLink, unpackLink } from '../../platform/saved-view';
import { FIRST_LESSON, type Route } from '../common/router';
import type { Services } from '../common/services';
import type { Collection } from '../storage/records';
import { isEarlierWording } from './earlier-wordings';

export interface LessonFile extends OpenedLesson {
  /** What follows `#/lessons/`. A copy of a shipped lesson keeps its id, and so needs a key of its own. */
  readonly key: string;
  /** Only a shipped lesson has one: the number in its file's name, which links may use in place of its key. */
  readonly number?: number;
  /** Its unit and its place there, such as "3.2". */
  readonly place?: string;
  readonly source: string;
  /** For lists: a shipped file's `lesson` is read only when it is first asked for. */
  readonly heading: Heading;
}

export const titleOf = ({ place, heading: { title } }: LessonFile): string => (place ? `${place} ${title}` : title);

export interface CourseUnit {
  readonly number: number;
  readonly title: string;
  readonly aims: readonly string[];
  readonly needs: readonly Pick<CourseUnit, 'number' | 'title'>[];
  readonly files: readonly LessonFile[];
}

/** The lessons that can be opened: those that ship, and those that came from a file or a link. */
export class LessonLibrary {
  /** In teaching order. Any that the course does not name come last. */
  readonly shipped: readonly LessonFile[];
  readonly units: readonly CourseUnit[];
  private readonly sources: Collection<string>;

  constructor(
    private readonly services: Services,
    { files, course }: ShippedLessons,
  ) {
    const { units } = course === undefined ? { units: [] } : readCourse(course);
    const places = placesIn({ units });
    const byNumber = [...files]
      .sort(([a], [b]) => a - b)
      .map(([number, source]) => {
        const heading = headingOf(source);
        let lesson: Lesson | undefined;
        return {
          key: heading.id,
          number,
          place: places.get(heading.id),
          source,
          heading,
          get lesson(): Lesson {
            lesson ??= readLesson(services.catalogue.shipped, source);
            return lesson;
          },
        };
      });
    const headings = new Map(units.map(({ id, title }, at) => [id, { number: at + 1, title }]));
    this.units = units
      .map(({ title, aims, needs, lessons }, at) => ({
        ...{ number: at + 1, title, aims },
        needs: needs.flatMap((id) => headings.get(id) ?? []),
        files: lessons.flatMap((id) => byNumber.filter(({ key }) => key === id)),
      }))
      .filter((unit) => unit.files.length > 0);
    this.shipped = [...this.units.flatMap((unit) => unit.files), ...byNumber.filter(({ place }) => !place)];
    this.sources = services.records.collection('lesson', v.string());
    for (const copy of this.own()) this.foldIntoShipped(copy);
  }

  /** One that no longer reads, perhaps because a design point has gone, stays stored but is not offered. */
  own(): LessonFile[] {
    return [...this.sources.list().values()].flatMap((source) => {
      try {
        return this.ownFile(source);
      } catch {
        return [];
      }
    });
  }

  /** The shipped lesson that follows this one. */
  after({ key }: LessonFile): LessonFile | undefined {
    return this.shipped.find((_, at) => this.shipped[at - 1]?.key === key);
  }

  /** By key, or by a shipped lesson's number. */
  find(key: string): LessonFile | undefined {
    if (key === FIRST_LESSON) return this.shipped[0];
    return (
      this.shipped.find((file) => file.key === key || String(file.number) === key) ??
      this.own().find((file) => file.key === key)
    );
  }

  /**
   * Replaces an earlier edition, and keeps the answers given to it. One from a link leaves that edition as another
   * version. An unchanged copy of a shipped lesson, of any release, is that lesson. Throws InputError.
   */
  add(source: string, from: 'file' | 'link'): LessonFile {
    const file = this.ownFile(source);
    const shipped = this.shippedLike(file);
    if (!shipped) this.sources.put(file.key, source, from === 'file' ? this.sources.get(file.key) : undefined);
    return shipped ?? file;
  }

  remove({ key }: LessonFile): void {
    this.sources.put(key, undefined, this.sources.get(key));
  }

  async linkTo(source: string): Promise<string> {
    return this.services.router.urlOf(`#/lessons?lesson=${await packLink({ screen: 'lessons', state: source })}`).href;
  }

  /** The lesson that an address names or carries, if it does. Throws InputError. */
  async at({ path, query }: Route): Promise<LessonFile | undefined> {
    const [packed, filePath] = [query.get('lesson'), query.get('file')];
    if (packed !== null) return this.add(String((await unpackLink(packed)).state), 'link');
    if (filePath !== null) return this.add(await this.download(filePath), 'link');
    if (path.length === 0) return undefined;
    const file = this.find(path.join('/'));
    if (!file) throw new InputError('link', `this browser has no lesson called ${quote(path.join('/'))}`);
    return file;
  }

  private shippedLike({ source, lesson }: LessonFile): LessonFile | undefined {
    if (isEarlierWording(source)) return this.shipped.find((file) => file.key === lesson.id);
    // An assignment is handed out without its notes.
    const isCopyOf = (file: LessonFile): boolean =>
      file.source.trim() === source.trim() ||
      (file.lesson.assignment && withoutNotes(file.source).trim() === source.trim());
    return this.shipped.find((file) => file.key === lesson.id && isCopyOf(file));
  }

  /** Release 1 listed such a copy apart. Every student's work on it moves to the lesson itself. */
  private foldIntoShipped(copy: LessonFile): void {
    const { records } = this.services;
    const shipped = this.shippedLike(copy);
    if (!shipped) return;
    for (const record of [...records.store.getState().values()]) {
      if (
        !['answer', 'lesson-place'].includes(record.kind) ||
        record.id.split(' ')[0] !== copy.key ||
        record.data === undefined
      )
        continue;
      records.write({ ...record, id: record.id.replace(copy.key, shipped.key) });
      records.write({ ...record, data: undefined, basedOn: record.data, others: undefined });
    }
    this.remove(copy);
  }

  private ownFile(source: string): LessonFile {
    const opened = openLesson(this.services.catalogue.shipped, source);
    return { key: `own/${opened.lesson.id}`, source, heading: opened.lesson, ...opened };
  }

  private async download(path: string): Promise<string> {
    const { urlOf } = this.services.router;
    if (urlOf(path).origin !== urlOf().origin)
      throw new InputError('link', `${quote(path)} is on another site; save that file and open it here`);
    // The mode also refuses a redirection to another origin.
    const response = await fetch(urlOf(path), { mode: 'same-origin', cache: 'no-cache' }).catch(() => undefined);
    if (response?.ok) return readUserFile(await response.blob(), 'lesson', MAX_LESSON_BYTES);
    throw new InputError(
      'link',
      `could not fetch ${quote(path)} (${response ? `HTTP ${response.status}` : 'no connection'})`,
    );
  }
}
