// What each kind of answer earns, with the lecturer's notes and the student's feedback.

import { inTurn } from '../base/tasks';
import { quote } from '../base/wording';
import { answerProblem, isRight, writeSolution } from './answers';
import type { DesignResult } from './design-task';
import type { Evaluator } from './evaluator';
import { describeDesign, earned } from './feedback';
import { describeResult, sumMarks } from './goals';
import type { Step } from './lesson';
import { solve } from './play';
import { type ReadyTest, runTest } from './program-tests';

export interface Score {
  /** Undefined where it is left to the lecturer. */
  readonly marks?: number;
  /** For the lecturer: what lost marks. */
  readonly notes: readonly string[];
  /** For the student: what earned and lost them, with none of the hidden data. */
  readonly lines: readonly string[];
  readonly status?: 'endless' | 'broken';
  readonly design?: DesignResult;
  readonly written?: string;
}

export const UNANSWERED: Score = { marks: 0, notes: ['not answered'], lines: ['Not answered'] };

/** Only a person can judge words. */
export const leftToLecturer = (written: string): Score => ({
  written,
  notes: ['a written answer, left for you to mark and add to the total'],
  lines: ['Your lecturer marks this written answer; it is not in the total above'],
});

export async function scoreQuestion(evaluator: Evaluator, step: Step, answer: string, worth: number): Promise<Score> {
  const { form, solution } = await solve(evaluator, step);
  if (isRight(form, solution, answer)) return { marks: worth, notes: [], lines: [`${quote(answer)} is right`] };
  const [problem, right] = [answerProblem(form, answer), writeSolution(solution)];
  return {
    marks: 0,
    notes: [problem ?? `${quote(answer)}, not ${right}`],
    lines: [`${problem ?? `You gave ${quote(answer)}`}; the answer is ${right}`],
  };
}

export async function scoreProgram(evaluator: Evaluator, tests: readonly ReadyTest[], program: string): Promise<Score> {
  const outcomes = await inTurn(tests, (test) => runTest(evaluator, test, program));
  const marks = outcomes.map(({ verdict }, index) => (verdict === 'passed' ? tests[index].marks : 0));
  const notes = outcomes.flatMap(({ name, verdict, detail }) => {
    if (verdict === 'passed') return [];
    return verdict === 'refused' || verdict === 'endless' ? detail : `${name}: ${detail}`;
  });
  return {
    marks: sumMarks(marks),
    notes: [...new Set(notes)],
    lines: outcomes.map(
      ({ name, verdict, detail }, index) =>
        `${name}: ${verdict === 'wrong' ? 'the result is wrong' : detail}: ${earned(marks[index], tests[index].marks)}`,
    ),
    status: outcomes.some(({ verdict }) => verdict === 'endless') ? 'endless' : undefined,
  };
}

export function scoreDesign(design: DesignResult, worth: number): Score {
  const { marks, verdict, problem, goals } = design;
  return {
    ...{ marks, design },
    // Its row's status is still `ok`, so the note has to say it.
    notes: problem
      ? [verdict === 'wrong' ? `wrong design: ${problem}` : problem]
      : goals.filter((goal) => goal.verdict !== 'met').map(describeResult),
    lines: describeDesign(design, worth),
    status: verdict === 'endless' || verdict === 'broken' ? verdict : undefined,
  };
}
