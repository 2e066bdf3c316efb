// Reads what a student typed, and holds it against the simulation.

import { InputError } from '../base/errors';
import { quote } from '../base/wording';
import { parseDecimal, splitQuantity } from '../formats/decimal';
import { parseValue } from '../formats/integers';
import { formatNumber } from '../model/figure';
import type { Tolerance } from './lesson';
import { isWord, type Value, writeValue } from './value';

/** What kind of answer is wanted, which gives nothing away. */
export type AnswerForm =
  | { readonly kind: 'number'; readonly unit: string; readonly within?: Tolerance }
  | { readonly kind: 'word'; readonly width: number }
  | { readonly kind: 'choice'; readonly count: number }
  /** In the student's own words, which only a person can judge. */
  | { readonly kind: 'written' };

/** The measured value, or the letters of the choices that hold. A written answer has neither. */
export type Solution = Value | readonly string[];

export const letterOf = (choice: number): string => String.fromCharCode(97 + choice);

export const writeSolution = (solution: Solution): string =>
  'datum' in solution ? writeValue(solution) : solution.join(' or ');

/** What people write round a number: "about 40", "cycle 36", "×2", "19%". */
const TRIMMINGS = /^(about|(running )?cycle|[×x~≈])\s*|\s*[%×]$/gi;

/** "Gbps" and "Gb/s" are Gbit/s. */
const plainUnit = (unit: string): string => unit.replace(/b(ps|\/s|its\/s)$/, 'bit/s').toLowerCase();

/** A unit may follow the number. "1,060" is a thousand and sixty, as on screen, and "21,33" has a decimal comma. */
function readNumber(typed: string, unit: string): number {
  if (/^\s*0x/i.test(typed)) throw new InputError('answer', `write ${quote(typed)} in decimal digits`);
  const { digits = '', suffix = '' } = splitQuantity(typed.trim().replace(TRIMMINGS, '')) ?? {};
  const number = parseDecimal(digits, '.') ?? parseDecimal(digits, ',');
  if (typeof number !== 'number' || /\d/.test(suffix))
    throw new InputError('answer', `${quote(typed)} is not a number`);
  if (unit && suffix && plainUnit(suffix) !== plainUnit(unit))
    throw new InputError('answer', `give it in ${unit}, not in ${quote(suffix)}`);
  return number;
}

/** Throws InputError. */
export function readAnswer(form: AnswerForm, typed: string): number | bigint | string {
  if (form.kind === 'written') return typed;
  if (form.kind === 'number') return readNumber(typed, form.unit);
  if (form.kind === 'word') return parseValue(typed, 'answer', form.width);
  const letter = typed.trim().toLowerCase();
  if (Array.from({ length: form.count }, (_, choice) => letterOf(choice)).includes(letter)) return letter;
  throw new InputError('answer', `${quote(typed)} is not one of the choices`);
}

/** Undefined if the answer can be marked, or is empty. */
export function answerProblem(form: AnswerForm, typed: string): string | undefined {
  try {
    if (typed.trim()) readAnswer(form, typed);
  } catch (error) {
    if (error instanceof InputError) return error.reason;
    throw error;
  }
}

export function isRight(form: AnswerForm, solution: Solution, typed = ''): boolean {
  if (!typed.trim() || answerProblem(form, typed)) return false;
  const answer = readAnswer(form, typed);
  if (!('datum' in solution)) return solution.includes(String(answer));
  if (isWord(solution.datum)) return answer === solution.datum.bits;
  const [given, measured] = [Number(answer), Number(solution.datum)];
  const { amount = 0, isPercent = false } = (form.kind === 'number' && form.within) || {};
  const slack = isPercent ? (Math.abs(measured) * amount) / 100 : amount;
  // A fraction is also right as the screen rounds it.
  const isAsShown = !Number.isInteger(measured) && formatNumber(given) === formatNumber(measured);
  return isAsShown || Math.abs(given - measured) <= slack * (1 + 1e-9);
}

export function describeForm(form: AnswerForm): string {
  if (form.kind === 'choice') return 'Choose one';
  if (form.kind === 'written') return 'In your own words. It is saved as you type.';
  if (form.kind === 'word') return `In hex, ${Math.ceil(form.width / 4)} digits`;
  const { unit, within } = form;
  const slack = within ? `, to within ${within.amount}${within.isPercent ? '%' : ''}` : '';
  return `${unit ? `In ${unit}` : 'A number'}${slack}`;
}
