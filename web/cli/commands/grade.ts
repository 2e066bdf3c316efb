import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../base/errors';
import { inTurn } from '../../base/tasks';
import { plural } from '../../base/wording';
import { forSpreadsheets } from '../../formats/csv';
import { Grader, noteDuplicates } from '../../lessons/grade';
import { MAX_SUBMISSION_BYTES } from '../../lessons/submission';
import type { Catalogue } from '../../model/catalogue';
import type { RtlTools } from '../../workshop/rtl-tools';
import type { Designs } from '../io/designs';
import { LESSON_ARGUMENT, lessonPath, markingPathOf, openLessonFile, readMarkingFile } from '../io/lesson-files';
import { fileProblem, isSameFile, JSON_FLAG, printJson, protectInputs, readTextFile } from '../io/terminal';

interface Flags {
  readonly marking?: string;
  readonly out?: string;
  readonly json?: boolean;
}

/** What operating systems and archivers leave in folders. */
const SYSTEM_FILES = /^(\.|__MACOSX$|Thumbs\.db$|desktop\.ini$)/i;

/** Course systems give each student a folder, so this goes down. A linked folder is not followed: it may loop. */
function filesIn(folder: string, below = ''): string[] {
  return readdirSync(join(folder, below), { withFileTypes: true })
    .filter(({ name }) => !SYSTEM_FILES.test(name))
    .flatMap((entry) => {
      const path = below ? `${below}/${entry.name}` : entry.name;
      try {
        return entry.isDirectory() ? filesIn(folder, path) : path;
      } catch {
        // An unreadable folder gets a row, as an unreadable file does.
        return path;
      }
    });
}

function listSubmissions(folder: string, ownFiles: readonly (string | undefined)[]): string[] {
  const isOwn = (file: string): boolean => ownFiles.some((own) => own && isSameFile(own, join(folder, file)));
  let files: string[];
  try {
    files = filesIn(folder).filter((file) => !isOwn(file));
  } catch (error) {
    const isFile = (error as NodeJS.ErrnoException).code === 'ENOTDIR';
    throw new InputError('folder', `cannot read ${folder}: ${isFile ? 'it is not a folder' : fileProblem(error)}`);
  }
  if (files.length === 0) throw new InputError('folder', `${folder} holds no submissions`);
  return files.sort(new Intl.Collator('en', { numeric: true }).compare);
}

function readSubmissionFile(path: string): string {
  // Reading a pipe or a device would never end.
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false)
    throw new InputError('submission', 'it is not an ordinary file');
  return readTextFile(path, 'submission', MAX_SUBMISSION_BYTES);
}

/** The marks of an earlier run may be replaced, even among the submissions. Anything else there is an input. */
function holdsMarks(path: string): boolean {
  try {
    return /^("?student"?[,;\t]"?file"?[,;\t]|\s*$)/.test(readSubmissionFile(path));
  } catch {
    return false;
  }
}

function writeMarks(path: string, csv: string): void {
  try {
    writeFileSync(path, forSpreadsheets(csv));
  } catch (error) {
    throw new InputError('out', `cannot write ${path}: ${fileProblem(error)}`);
  }
}

async function grade(
  catalogue: Catalogue,
  tools: RtlTools,
  fileOrId: string,
  folder: string,
  flags: Flags,
): Promise<void> {
  const path = lessonPath(fileOrId);
  const lesson = openLessonFile(catalogue, path);
  const markingPath = flags.marking ?? markingPathOf(catalogue, path, lesson);
  const marking = markingPath === undefined ? undefined : readMarkingFile(catalogue, markingPath, lesson);
  const earlierMarks = flags.out !== undefined && holdsMarks(flags.out) ? flags.out : undefined;
  const files = listSubmissions(folder, [path, markingPath, earlierMarks]);
  protectInputs(flags.out, 'out', [path, markingPath, ...files.map((file) => join(folder, file))]);
  const grader = new Grader(lesson, catalogue, marking, tools);
  await grader.checkLesson();

  const grades = noteDuplicates(
    await inTurn(files, (file) => grader.grade(file, () => readSubmissionFile(join(folder, file)))),
  );
  if (flags.out) writeMarks(flags.out, grader.toCsv(grades));
  if (flags.json) printJson(grades);
  else if (!flags.out) process.stdout.write(grader.toCsv(grades));

  const marked = grades.filter(({ marks }) => marks).length;
  const onSamples = lesson.steps.some(({ task }) => task)
    ? ', with programs on their samples alone: no marking file'
    : '';
  console.error(`Marked ${marked} of ${plural(grades.length, 'file')}${marking ? ` by ${markingPath}` : onSamples}.`);
}

export function addGrade(program: Command, catalogue: Catalogue, designs: Designs): void {
  program
    .command('grade')
    .description('replay a folder of submissions on the RTL, and write their marks as CSV')
    .argument(...LESSON_ARGUMENT)
    .argument('<folder>', 'the submissions, in this folder and those below it')
    .option('--marking <file>', 'the marking file (default: NAME.marking.yaml beside the lesson)')
    .option('--out <file>', 'write the CSV here instead of printing it')
    .option(...JSON_FLAG)
    .action((lesson: string, folder: string, flags: Flags) => grade(catalogue, designs.tools, lesson, folder, flags));
}
