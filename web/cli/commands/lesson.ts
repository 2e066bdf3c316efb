import type { Command } from 'commander';
import { inTurn } from '../../base/tasks';
import { orList } from '../../base/wording';
import { letterOf, writeSolution } from '../../lessons/answers';
import { choiceOf } from '../../lessons/design-choice';
import { Evaluator } from '../../lessons/evaluator';
import { describeGoal } from '../../lessons/goals';
import { designTaskOf, type Step } from '../../lessons/lesson';
import { fillProse, notesOn, showStep, solve, verifyTask } from '../../lessons/play';
import { type Prose, toPlainText } from '../../lessons/prose';
import { readStudentId } from '../../lessons/seed';
import { type Value, writeValue } from '../../lessons/value';
import type { Catalogue } from '../../model/catalogue';
import { originsOf } from '../../model/figure';
import type { Designs } from '../io/designs';
import { LESSON_ARGUMENT, lessonPath, readLessonFile } from '../io/lesson-files';
import { JSON_FLAG, printJson } from '../io/terminal';

const EXIT_CHECK_FAILED = 1;

const withOrigin = (value: Value): string =>
  writeValue(value) + (value.figure ? ` [${originsOf(value.figure).join(', ')}]` : '');

const write = (prose?: Prose<Value>): string | undefined => prose && toPlainText(prose, withOrigin);

interface PlayedStep {
  readonly id: string;
  readonly title: string;
  readonly text?: string;
  /** Of a design task. */
  readonly goals?: readonly string[];
  readonly ask?: string;
  readonly choices?: readonly string[];
  readonly test?: string;
  readonly hints?: readonly (string | undefined)[];
  /** The answer is in words, and `explain` is its model. */
  readonly written?: boolean;
  readonly answer?: string;
  readonly explain?: string;
  readonly notes?: string;
  readonly falseClaims: readonly string[];
  /** Why a screen would refuse one of the step's views. */
  readonly brokenViews: readonly string[];
}

async function play(evaluator: Evaluator, step: Step): Promise<PlayedStep> {
  const { view, text, hints, question, resolution, design, falseClaims } = await showStep(evaluator, step);
  await verifyTask(evaluator, step);
  const task = designTaskOf(step);
  const choice = task && 'choose' in task ? await choiceOf(evaluator, task.choose, task.goals) : undefined;
  return {
    id: step.id,
    title: step.title,
    text: write(text),
    goals: design?.goals.map(describeGoal),
    ask: write(question?.ask),
    choices: step.choices && question?.choices.map((choice, index) => `${letterOf(index)}) ${write(choice)}`),
    test: write(question?.test),
    hints: step.hints && hints.map(write),
    written: step.written || undefined,
    answer:
      question && !step.written
        ? writeSolution((await solve(evaluator, step)).solution)
        : choice && orList(choice.best),
    explain: write(resolution?.explain),
    notes: write(await notesOn(evaluator, step)),
    falseClaims,
    brokenViews: [view, question?.testOn, resolution?.reveal].flatMap((each) =>
      each?.screen === 'none' ? each.problem : [],
    ),
  };
}

const asNotes = (notes?: string): string | undefined => notes && `Notes: ${notes}`;

const describe = ({
  id,
  title,
  text,
  goals = [],
  ask,
  choices = [],
  test,
  hints = [],
  written,
  answer,
  explain,
  notes,
  falseClaims,
  brokenViews,
}: PlayedStep): string =>
  [
    `${title} (${id})`,
    ...[
      text,
      ...goals.map((goal) => `Goal: ${goal}`),
      ask,
      ...choices,
      test,
      ...hints.map((hint, index) => `Hint ${index + 1}: ${hint}`),
    ].filter(Boolean),
    ...[written ? 'Answer: in the student’s own words' : answer && `Answer: ${answer}`, explain, asNotes(notes)].filter(
      Boolean,
    ),
    ...falseClaims.map((claim) => `FALSE CLAIM: ${claim}`),
    ...brokenViews.map((problem) => `BROKEN VIEW: ${problem}`),
  ].join('\n  ');

export function addLessonCommand(program: Command, catalogue: Catalogue, designs: Designs): void {
  program
    .command('lesson')
    .description('play a lesson to its end on the RTL, and print it with its answers')
    .argument(...LESSON_ARGUMENT)
    .option('--student <id>', 'use this student’s inputs')
    .option(...JSON_FLAG)
    .action(async (fileOrId: string, flags: { student?: string; json?: boolean }) => {
      const { texProblem } = await import('../../lessons/tex');
      const lesson = readLessonFile(catalogue, lessonPath(fileOrId), texProblem);
      const student = flags.student === undefined ? undefined : readStudentId(flags.student);
      const evaluator = new Evaluator(lesson, catalogue, student, designs.tools);
      const steps = await inTurn(lesson.steps, (step) => play(evaluator, step));
      const summary = student === undefined ? write(await fillProse(evaluator, lesson.summary)) : undefined;
      const notes = write(await notesOn(evaluator));
      const { id, title, question } = lesson;
      if (flags.json) printJson({ id, title, question, student, notes, steps, summary });
      else
        console.log(
          [`${title}\n${question}`, asNotes(notes), ...steps.map(describe), summary].filter(Boolean).join('\n\n'),
        );
      if (steps.some(({ falseClaims, brokenViews }) => falseClaims.length + brokenViews.length > 0))
        process.exitCode = EXIT_CHECK_FAILED;
    });
}
