import { lstatSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { InputError, messageOf } from '../../base/errors';
import { inTurn } from '../../base/tasks';
import { plural, quote } from '../../base/wording';
import { forSpreadsheets } from '../../formats/csv';
import type { DesignResult } from '../../lessons/design-task';
import { type Grade, Grader, type Marked, noteDuplicates } from '../../lessons/grade';
import { designTaskOf, programTaskOf } from '../../lessons/lesson';
import { byFileName, isMarksCsv, isSystemFile, submissionText } from '../../lessons/submission-files';
import { DEFAULT_SECONDS, parseSeconds } from '../../lessons/time-limit';
import type { Catalogue } from '../../model/catalogue';
import { describeOrigins } from '../../model/figure';
import type { RtlTools } from '../../workshop/rtl-tools';
import type { Designs } from '../io/designs';
import { holdsFeedback, makeFeedbackFolder, writeFeedbackFiles } from '../io/feedback-files';
import { LESSON_ARGUMENT, lessonPath, markingPathOf, openLessonFile, readMarkingFile } from '../io/lesson-files';
import { threadedRtlCalls } from '../io/rtl-thread';
import { fileProblem, isSameFile, JSON_FLAG, printJson, protectInputs } from '../io/terminal';

interface Flags {
  readonly marking?: string;
  readonly out?: string;
  /** False for --no-feedback. */
  readonly feedback?: string | false;
  readonly timeLimit?: string;
  readonly json?: boolean;
}

/** Course systems give each student a folder, so this goes down. A linked folder is not followed: it may loop. */
function filesIn(folder: string, below = ''): string[] {
  return readdirSync(join(folder, below), { withFileTypes: true })
    .filter(({ name }) => !isSystemFile(name))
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
    files = filesIn(folder).filter((file) => !isOwn(file) && !holdsFeedback(join(folder, file)));
  } catch (error) {
    const isFile = (error as NodeJS.ErrnoException).code === 'ENOTDIR';
    throw new InputError('folder', `cannot read ${folder}: ${isFile ? 'it is not a folder' : fileProblem(error)}`);
  }
  if (files.length === 0) throw new InputError('folder', `${folder} holds no submissions`);
  return files.sort(byFileName);
}

function readSubmissionFile(path: string): string {
  // Reading a pipe or a device would never end.
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false)
    throw new InputError('submission', 'it is not an ordinary file');
  try {
    return submissionText(statSync(path).size, () => readFileSync(path));
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError('submission', `cannot read ${path}: ${fileProblem(error)}`);
  }
}

/** The marks of an earlier run may be replaced, even among the submissions. Anything else there is an input. */
function holdsMarks(path: string): boolean {
  try {
    const text = readSubmissionFile(path);
    return isMarksCsv(text) || text.trim() === '';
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

/** A design's figures without their formulas and inputs. */
function toJson({ designs, ...grade }: Grade): object {
  const brief = ({ figures, goals, ...design }: DesignResult): object => ({
    ...design,
    figures: Object.fromEntries(
      Object.entries(figures).map(([id, it]) => [id, { value: it.value, unit: it.unit, origin: describeOrigins(it) }]),
    ),
    goals: goals.map(({ goal: { figure, bound, target, marks: outOf }, verdict, marks }) => ({
      ...{ figure, [bound]: target, verdict, marks, outOf },
    })),
  });
  if (!designs) return grade;
  return { ...grade, designs: Object.fromEntries(Object.entries(designs).map(([step, it]) => [step, brief(it)])) };
}

/** Beside the marks, unless they went to a pipe or a device. That it cannot be written there spoils nothing else. */
function writeUsualFeedback(out: string, marked: readonly Marked[]): string | undefined {
  if (!lstatSync(out).isFile()) return undefined;
  const folder = `${out.replace(/\.\w+$/, '')}-feedback`;
  try {
    writeFeedbackFiles(folder, marked);
    return folder;
  } catch (error) {
    console.error(`Warning: ${messageOf(error)}`);
  }
}

async function grade(
  catalogue: Catalogue,
  tools: RtlTools,
  fileOrId: string,
  folder: string,
  flags: Flags,
): Promise<void> {
  const seconds = flags.timeLimit === undefined ? undefined : parseSeconds(flags.timeLimit);
  const path = lessonPath(fileOrId);
  const lesson = openLessonFile(catalogue, path);
  const markingPath = flags.marking ?? markingPathOf(catalogue, path, lesson);
  const marking = markingPath === undefined ? undefined : readMarkingFile(catalogue, markingPath, lesson);
  const earlierMarks = flags.out !== undefined && holdsMarks(flags.out) ? flags.out : undefined;
  const files = listSubmissions(folder, [path, markingPath, earlierMarks]);
  protectInputs(flags.out, 'out', [path, markingPath, ...files.map((file) => join(folder, file))]);
  const grader = new Grader(lesson, catalogue, marking, tools, seconds);
  await grader.checkLesson();
  if (flags.feedback) makeFeedbackFolder(flags.feedback);

  const results = await inTurn(files, (file, index) => {
    if (process.stderr.isTTY) console.error(`Marking ${index + 1} of ${files.length}: ${quote(file)}`);
    return grader.mark(file, () => readSubmissionFile(join(folder, file)));
  });
  const grades = noteDuplicates(results.map(({ grade }) => grade));
  if (flags.out) writeMarks(flags.out, grader.toCsv(grades));
  if (flags.json) printJson(grades.map(toJson));
  else if (!flags.out) process.stdout.write(grader.toCsv(grades));

  const marked = grades.filter(({ marks }) => marks).length;
  const onSamples = lesson.steps.some(programTaskOf)
    ? ', with programs on their samples alone: no marking file'
    : lesson.steps.some(designTaskOf)
      ? ', on the lesson’s own goals: no marking file'
      : '';
  console.error(`Marked ${marked} of ${plural(grades.length, 'file')}${marking ? ` by ${markingPath}` : onSamples}.`);
  const wrong = grades
    .flatMap(({ designs = {} }) => Object.values(designs))
    .filter(({ verdict }) => verdict === 'wrong');
  if (wrong.length > 0)
    console.error(
      `Found ${plural(wrong.length, 'wrong design')}: see the notes, since "ok" means only that a file was marked.`,
    );
  const unmarked = grades.flatMap((each) => Object.keys(each.written ?? {})).length;
  if (unmarked > 0) console.error(`Left for you to mark: ${plural(unmarked, 'written answer')}.`);
  if (flags.feedback) writeFeedbackFiles(flags.feedback, results);
  const written = flags.feedback ?? (flags.out && writeUsualFeedback(flags.out, results));
  if (written) console.error(`Each student’s feedback is in ${written}.`);
}

export function addGrade(program: Command, catalogue: Catalogue, designs: Designs): void {
  program
    .command('grade')
    .description('replay a folder of submissions on the RTL, and write their marks as CSV')
    .argument(...LESSON_ARGUMENT)
    .argument('<folder>', 'the submissions, in this folder and those below it')
    .option('--marking <file>', 'the marking file (default: NAME.marking.yaml beside the lesson)')
    .option('--out <file>', 'write the CSV here instead of printing it')
    .option('--feedback <folder>', 'write each student’s feedback here (default: NAME-feedback beside --out)')
    .option('--no-feedback', 'write none')
    .option('--time-limit <seconds>', `to build, run and synthesise each design (default: ${DEFAULT_SECONDS})`)
    .option(...JSON_FLAG)
    .action((lesson: string, folder: string, flags: Flags) =>
      grade(catalogue, { library: designs.library, calls: threadedRtlCalls() }, lesson, folder, flags),
    );
}
