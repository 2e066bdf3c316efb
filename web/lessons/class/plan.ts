// Decides which lesson and marking file a heap of files is to be marked by, and which of the files get a row.

import { greatest, rollups } from 'd3';
import { reasonOf } from '../../base/errors';
import { quote } from '../../base/wording';
import type { Catalogue } from '../../model/catalogue';
import { earlierLessons } from '../earlier-editions';
import type { Lesson } from '../lesson';
import { type Marking, readMarking } from '../marking';
import { editionOf, type OpenedLesson, openLesson } from '../read-lesson';
import { byFileName, isMarksCsv } from '../submission-files';
import type { ClassFile } from './read-files';

export interface KnownLesson extends OpenedLesson {
  readonly source: string;
  /** Where it is from, such as "as it ships". */
  readonly origin: string;
}

export interface Row {
  /** As the CSV names it. */
  readonly name: string;
  readonly file: ClassFile;
}

export interface ClassPlan {
  readonly rows: readonly Row[];
  readonly lesson?: KnownLesson;
  /** It and the others that the submissions could answer as well. */
  readonly candidates?: readonly KnownLesson[];
  readonly marking?: { readonly path: string; readonly text: string; readonly marking: Marking };
  /** Why nothing can be marked yet. */
  readonly problem?: string;
  /** A marking file that is not used, because a student may have handed it in. */
  readonly strayMarking?: string;
}

export const hasTasks = ({ steps }: Lesson): boolean => steps.some(({ task }) => task);

/** 0 for a file that was handed over by itself, and 1 for one at the top of a folder or a zip. */
const depthOf = ({ path }: ClassFile): number => path.split('/').length - 1;

const commonest = (values: readonly string[]): string | undefined =>
  greatest(
    rollups(
      values,
      ({ length }) => length,
      (value) => value,
    ),
    ([, count]) => count,
  )?.[0];

/** The command names each file from the folder that it is given. */
function rowsOf(files: readonly ClassFile[]): Row[] {
  const folders = new Set(files.map(({ path }) => /^[^/]*\//.exec(path)?.[0] ?? ''));
  const [folder] = folders.size === 1 ? folders : [''];
  return files
    .map((file) => ({ name: file.path.slice(folder.length), file }))
    .sort((a, b) => byFileName(a.name, b.name));
}

type Candidate = KnownLesson & { readonly file?: ClassFile };

/** One that was handed over by itself, or else those that most submissions answer. Throws if there is none. */
function lessonsFor(catalogue: Catalogue, files: readonly ClassFile[], known: readonly KnownLesson[]): Candidate[] {
  const lessons = files.filter(({ kind }) => kind === 'lesson');
  const open = (file: ClassFile): Candidate => {
    try {
      return { ...openLesson(catalogue, file.text), source: file.text, origin: `from ${file.path}`, file };
    } catch (error) {
      throw new Error(`The lesson file ${file.path} has a mistake: ${reasonOf(error, 'lesson')}.`);
    }
  };
  const loose = lessons.findLast((file) => depthOf(file) === 0);
  if (loose) return [open(loose)];
  const submissions = files.flatMap(({ submission }) => submission ?? []);
  const id = commonest(submissions.map(({ lesson }) => lesson));
  if (id === undefined) throw new Error('There are no submissions among these files yet.');
  const edition = commonest(submissions.flatMap((each) => (each.lesson === id ? each.edition : [])));
  const faults: unknown[] = [];
  const inFolders = lessons.filter((file) => depthOf(file) === 1);
  const opened = inFolders.toReversed().flatMap((file) => {
    try {
      return open(file);
    } catch (fault) {
      faults.push(fault);
      return [];
    }
  });
  const fitting = [...opened, ...known].filter(
    ({ lesson, source }, at, all) => lesson.id === id && all.findIndex((other) => other.source === source) === at,
  );
  const answered = fitting.filter(({ lesson }) =>
    [lesson, ...earlierLessons(lesson)].some((each) => editionOf(each) === edition),
  );
  if (fitting.length > 0) return answered.length > 0 ? answered : fitting;
  throw (
    faults[0] ??
    new Error(`The submissions answer ${quote(id)}, which this browser does not have. Add its lesson file.`)
  );
}

/** `known` are the browser's own lessons, the likeliest first. `preferred` is the text of one that the lecturer chose. */
export function planClass(
  catalogue: Catalogue,
  files: readonly ClassFile[],
  known: readonly KnownLesson[],
  preferred?: string,
): ClassPlan {
  const markings = files.filter(({ kind }) => kind === 'marking');
  // One by itself comes before one at the top of a folder, and a later one before an earlier.
  const given = [1, 0].flatMap((depth) => markings.filter((file) => depthOf(file) === depth)).toReversed();
  const planWith = (used: readonly (ClassFile | undefined)[], rest: Omit<ClassPlan, 'rows'>): ClassPlan => {
    const isLecturers = (file: ClassFile): boolean =>
      used.includes(file) ||
      (depthOf(file) === 0 && (file.kind === 'lesson' || file.kind === 'marking')) ||
      (depthOf(file) <= 1 && (isMarksCsv(file.text) || used.some((other) => other?.text === file.text)));
    return { ...rest, rows: rowsOf(files.filter((file) => !isLecturers(file))) };
  };
  let candidates: Candidate[];
  try {
    candidates = lessonsFor(catalogue, files, known);
  } catch (error) {
    return planWith(given, { problem: reasonOf(error, 'lesson') });
  }
  const lesson = candidates.find(({ source }) => source === preferred) ?? candidates[0];
  const names = new RegExp(`^\\W*lesson\\W*${lesson.lesson.id}(?![\\w-])`, 'm');
  const file = given.find((each) => depthOf(each) === 0 || names.test(each.text)) ?? given[0];
  const used = [...candidates.map((each) => each.file), file];
  if (!file) return planWith(used, { lesson, candidates, strayMarking: markings[0]?.path });
  try {
    const marking = readMarking(catalogue, file.text, lesson.lesson);
    return planWith(used, { lesson, candidates, marking: { path: file.path, text: file.text, marking } });
  } catch (error) {
    const problem = `The marking file ${file.path} cannot be used: ${reasonOf(error, 'marking')}.`;
    return planWith(used, { lesson, candidates, problem });
  }
}
