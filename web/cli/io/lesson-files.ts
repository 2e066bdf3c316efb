import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isSameData } from '../../base/same-data';
import type { Lesson } from '../../lessons/lesson';
import { type Marking, readMarking } from '../../lessons/marking';
import { editionOf, openLesson, readLesson, type TexCheck } from '../../lessons/read-lesson';
import { MAX_LESSON_BYTES } from '../../lessons/yaml-file';
import type { Catalogue } from '../../model/catalogue';
import { PACKAGE_ROOT } from './package-files';
import { inFile, readTextFile } from './terminal';

const FOLDER = join(PACKAGE_ROOT, 'lessons');

export const LESSON_ARGUMENT = [
  '<lesson>',
  'a lesson file, or the id of a lesson that comes with Cipherscope',
] as const;

/** Each is called NUMBER-ID.yaml. */
export const shippedLessonPaths = (): string[] =>
  readdirSync(FOLDER)
    .filter((name) => /^\d+-[^.]+\.yaml$/.test(name))
    .sort()
    .map((name) => join(FOLDER, name));

export function lessonPath(fileOrId: string): string {
  if (existsSync(fileOrId) && /\.\w+$/.test(fileOrId)) return fileOrId;
  return shippedLessonPaths().find((path) => /\d+-([^./\\]+)\.yaml$/.exec(path)?.[1] === fileOrId) ?? fileOrId;
}

export function readLessonFile(catalogue: Catalogue, path: string, texProblem?: TexCheck): Lesson {
  const source = readTextFile(path, 'lesson', MAX_LESSON_BYTES);
  return inFile(path, () => readLesson(catalogue, source, texProblem));
}

/** Work that has been handed in is graded even if its lesson has a flaw. */
export function openLessonFile(catalogue: Catalogue, path: string): Lesson {
  const source = readTextFile(path, 'lesson', MAX_LESSON_BYTES);
  const { lesson, warning } = inFile(path, () => openLesson(catalogue, source));
  if (warning) console.error(`Warning: ${path}: ${warning}`);
  return lesson;
}

export function readMarkingFile(catalogue: Catalogue, path: string, lesson: Lesson): Marking {
  const source = readTextFile(path, 'marking', MAX_LESSON_BYTES);
  return inFile(path, () => readMarking(catalogue, source, lesson));
}

/** The marking file beside a lesson. A saved copy of a shipped lesson has that lesson's, while it asks the same. */
export function markingPathOf(catalogue: Catalogue, path: string, lesson: Lesson): string | undefined {
  const original = shippedLessonPaths().find((shipped) => shipped.endsWith(`-${lesson.id}.yaml`));
  const tasksOf = ({ steps }: Lesson): unknown =>
    steps.map(({ task }) => (task && 'run' in task ? [task.run, task.samples] : task));
  const asksTheSame = (other: Lesson): boolean =>
    editionOf(other) === editionOf(lesson) && isSameData(tasksOf(other), tasksOf(lesson));
  const candidates = original && asksTheSame(readLessonFile(catalogue, original)) ? [path, original] : [path];
  return candidates.map((candidate) => `${candidate.replace(/\.\w+$/, '')}.marking.yaml`).find(existsSync);
}
