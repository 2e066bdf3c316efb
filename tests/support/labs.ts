import { readFileSync } from 'node:fs';
import { CATALOGUE } from '../../wasm/build/designs';
import { lessonPath, markingPathOf, readLessonFile, readMarkingFile } from '../../web/cli/io/lesson-files';
import { writeCutsAnswer, writeRtlAnswer } from '../../web/lessons/design-answers';

export const labFixture = (name) => readFileSync(new URL(`../fixtures/labs/${name}`, import.meta.url), 'utf8');

export function shippedLab(id) {
  const lesson = readLessonFile(CATALOGUE, lessonPath(id));
  return { lesson, marking: readMarkingFile(CATALOGUE, markingPathOf(CATALOGUE, lessonPath(id), lesson), lesson) };
}

export const rtlAnswer = (text, parameters = {}, name = 'trivium.sv') =>
  writeRtlAnswer({ files: { [name]: text }, parameters });

/** One cut after each of these operations. */
export const cutsAnswer = (operations) =>
  writeCutsAnswer({ cuts: operations.map((name) => ({ after: [name] })), registers: [] });
