// What a student is told of their marks. It is plain text, so that nothing which they typed can act as markup.

import { plural } from '../base/wording';
import { amountOf, describeOrigins } from '../model/figure';
import type { DesignResult } from './design-task';
import { describeResult, describeTarget, FIGURES, nameOfFigure, sumMarks } from './goals';
import type { FigureId } from './task-specs';

/** Every feedback file starts with the first and is named with the second, so a later run knows it for no submission. */
export const FEEDBACK_HEADING = 'Cipherscope feedback: ';
export const FEEDBACK_ENDING = '.feedback.txt';

/** Those that the CSV and the feedback give of every design, beside those that its goals name. */
export const MAIN_FIGURES: readonly FigureId[] = ['rate', 'clock', 'throughput', 'area', 'energy'];

export interface Section {
  readonly title: string;
  /** Undefined where it is left to the lecturer. */
  readonly marks?: number;
  readonly outOf: number;
  readonly lines: readonly string[];
}

interface Report {
  readonly title: string;
  readonly student: string;
  readonly file: string;
  readonly remarks: readonly string[];
  readonly total?: number;
  readonly outOf: number;
  readonly sections: readonly Section[];
}

export const earned = (marks: number, outOf: number): string => `${marks} of ${plural(outOf, 'mark')}`;

const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');

export function writeFeedback({ title, student, file, remarks, total, outOf, sections }: Report): string {
  const left = sumMarks(sections.flatMap((section) => (section.marks === undefined ? section.outOf : [])));
  const toCome = left > 0 ? `, and up to ${left} more from your lecturer` : '';
  const heading = [
    `${FEEDBACK_HEADING}${title}`,
    `Student: ${student}`,
    `File: ${file}`,
    total === undefined ? 'Not marked' : `Total: ${earned(total, outOf)}${toCome}`,
    ...remarks.map((remark) => `Note: ${remark}`),
  ];
  const parts = sections.map(({ title, marks, outOf, lines }) => [
    `${title}: ${marks === undefined ? `out of ${outOf}` : earned(marks, outOf)}`,
    ...lines.map((line) => `  - ${line}`),
  ]);
  return `${[heading, ...parts].map((lines) => lines.map(oneLine).join('\n')).join('\n\n')}\n`;
}

const VERDICTS = {
  right: 'right on the hidden inputs',
  wrong: 'wrong',
  broken: 'not accepted',
  endless: 'it did not finish',
} as const;

export function describeDesign(result: DesignResult, outOf: number): string[] {
  const { verdict, problem, chosen, figures, goals, marks } = result;
  const beyondGoals = (all: number, parts: readonly number[]): number => sumMarks([all, ...parts.map((part) => -part)]);
  const forRight = beyondGoals(
    outOf,
    goals.map(({ goal }) => goal.marks),
  );
  const share =
    forRight > 0
      ? `: ${earned(
          beyondGoals(
            marks,
            goals.map((goal) => goal.marks),
          ),
          forRight,
        )}`
      : '';
  const shown = MAIN_FIGURES.flatMap((id) => {
    const figure = figures[id];
    return figure ? `${FIGURES[id].name.toLowerCase()} ${amountOf(figure)} [${describeOrigins(figure)}]` : [];
  });
  return [
    chosen ? `You chose ${chosen}` : `The design: ${VERDICTS[verdict]}${problem ? ` (${problem})` : ''}${share}`,
    ...(shown.length > 0 ? [`Its figures: ${shown.join(', ')}`] : []),
    ...goals.map((each) => {
      const { goal } = each;
      const outcome =
        each.figure || verdict === 'right'
          ? `${each.verdict}: ${describeResult(each)}`
          : `not measured: ${nameOfFigure(goal.figure)} ${describeTarget(goal)}`;
      return `Goal ${outcome}: ${earned(each.marks, goal.marks)}`;
    }),
  ];
}

/** Letters, digits and hyphens, which every system takes. `isTaken` gets each name that is tried. */
export function feedbackName(student: string, isTaken: (name: string) => boolean): string {
  const plain = [...student.replace(/[^\p{L}\p{N}]+/gu, '-')].slice(0, 50).join('').replace(/^-|-$/g, '');
  // Windows keeps these names for devices, whatever follows the dot.
  const stem = /^(con|prn|aux|nul|(com|lpt)\d|)$/i.test(plain) ? `student-${plain}`.replace(/-$/, '') : plain;
  for (let copy = 1; ; copy++) {
    const name = `${stem}${copy > 1 ? `_${copy}` : ''}${FEEDBACK_ENDING}`;
    if (!isTaken(name)) return name;
  }
}

/** The text of each file by its name, one for each submission that names a student. */
export function feedbackFiles(
  marked: readonly { readonly grade: { readonly student?: string }; readonly feedback?: string }[],
  isTaken: (name: string) => boolean = () => false,
): Map<string, string> {
  const files = new Map<string, string>();
  for (const { grade, feedback } of marked)
    if (feedback)
      files.set(
        feedbackName(grade.student ?? '', (name) => files.has(name) || isTaken(name)),
        feedback,
      );
  return files;
}
