import { mixesEnergies } from '../figures/energy';
import { type Figure, formatNumber } from '../model/figure';

/** The contents of a register or a wire, as wide as it is. */
export interface BitWord {
  readonly bits: bigint;
  readonly width: number;
}

export type Datum = number | boolean | string | BitWord;

/** What a formula comes to. */
export interface Value {
  readonly datum: Datum;
  /** Where it comes from. A constant of the lesson has none. */
  readonly figure?: Figure;
}

export const isWord = (datum: Datum): datum is BitWord => typeof datum === 'object';

export const unitOf = ({ figure }: Value): string => figure?.unit ?? '';

function writeDatum(datum: Datum): string {
  if (isWord(datum)) return datum.bits.toString(16).padStart(Math.ceil(datum.width / 4), '0');
  if (typeof datum === 'boolean') return datum ? 'yes' : 'no';
  return typeof datum === 'number' ? formatNumber(datum) : datum;
}

export const writeValue = (value: Value): string =>
  `${writeDatum(value.datum)} ${unitOf(value)}`.trim().replace(/ %$/, '%');

export function measured(datum: Datum, figure: Omit<Figure, 'value'>): Value {
  const amount = typeof datum === 'number' ? { value: datum } : { value: 0, shownAs: writeDatum(datum) };
  return { datum, figure: { ...figure, ...amount } };
}

/** A value computed from others keeps their figures as its inputs. */
export function computedValue(datum: Datum, formula: string, operands: readonly Value[], unit = ''): Value {
  const inputs = [...new Set(operands.flatMap(({ figure }) => figure ?? []))];
  if (inputs.length === 0) return { datum };
  if (mixesEnergies(inputs)) throw new Error('an estimated energy or power does not compare with a paper’s');
  const source = 'Computed by the lesson from these';
  return measured(datum, { label: 'Result', unit, origin: inputs[0].origin, source, formula, inputs });
}
