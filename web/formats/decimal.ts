export type DecimalMark = '.' | ',';

const QUANTITY = /^([+\-−]?[.,]?\d(?:[\d.,'’\s]*\d)?\.?(?:e[+-]?\d+)?)\s*(\p{L}.*)?$/iu;

/** Splits "1 060,5 MHz" into its number, with spaces and apostrophes dropped, and its unit. */
export function splitQuantity(text: string): { digits: string; suffix: string } | undefined {
  const match = QUANTITY.exec(text.normalize('NFKC'));
  if (!match) return undefined;
  const digits = match[1].replace(/['’\s](?=\d{3}(?!\d))/g, '').replace('−', '-');
  return { digits, suffix: match[2] ?? '' };
}

/** The number, if it is well formed when `mark` is the decimal mark and the other sign groups thousands. */
function readWith(digits: string, mark: DecimalMark): number | undefined {
  const swapped = mark === '.' ? digits : digits.replace(/[.,]/g, (sign) => (sign === '.' ? ',' : '.'));
  const wellFormed = /^[+-]?([1-9]\d{0,2}(,\d{2,3})*,\d{3}|\d*)(\.\d*)?(e[+-]?\d+)?$/i.test(swapped);
  const value = Number(swapped.replaceAll(',', ''));
  return wellFormed && /\d/.test(swapped) && !Number.isNaN(value) ? value : undefined;
}

/** The decimal mark that some of these numbers prove. "1,060" alone proves nothing. */
export function provenMark(numbers: readonly string[]): DecimalMark | undefined {
  const proves = (mark: DecimalMark, other: DecimalMark): boolean =>
    numbers.some((digits) => readWith(digits, mark) !== undefined && readWith(digits, other) === undefined);
  const [point, comma] = [proves('.', ','), proves(',', '.')];
  if (point === comma) return undefined;
  return point ? '.' : ',';
}

/** Without a known mark, a number that reads two ways is `ambiguous`. Undefined if it is no number. */
export function parseDecimal(digits: string, mark?: DecimalMark): number | 'ambiguous' | undefined {
  if (mark) return readWith(digits, mark);
  const [withPoint, withComma] = [readWith(digits, '.'), readWith(digits, ',')];
  if (withPoint !== undefined && withComma !== undefined && withPoint !== withComma) return 'ambiguous';
  return withPoint ?? withComma;
}
