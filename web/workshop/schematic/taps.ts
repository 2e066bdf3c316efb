// Which bits of a signal a wire takes, as the source would write them.

import type { Net } from './circuit';

const MOST_RANGES = 4;
const MOST_LETTERS = 16;

/** `width` places in all, taken in this order. Undefined unless that is a rotation. */
export function rotationOf(order: readonly number[], width: number): string | undefined {
  const first = order[0] % width;
  const base = order[0] - first;
  if (order.length !== width || first === 0 || order.some((at, i) => at !== base + ((first + i) % width)))
    return undefined;
  return 4 * first <= width ? `>>> ${first}` : `<<< ${width - first}`;
}

function rangesOf(numbers: readonly number[]): [number, number][] {
  const ranges: [number, number][] = [];
  for (const number of [...new Set(numbers)].sort((a, b) => a - b)) {
    const last = ranges.at(-1);
    if (last?.[1] === number - 1) last[1] = number;
    else ranges.push([number, number]);
  }
  return ranges;
}

/** Bits go bare, as in `66, 93` or `7:0`, and an array's elements in brackets. Undefined if there are too many to say. */
export function describeTaps(
  { signal: { width, depth }, range }: Net,
  positions: readonly number[],
): string | undefined {
  const [left, right] = range ?? [width - 1, 0];
  const isArray = depth > 1;
  const ranges = rangesOf(
    positions.map((at) => (isArray ? Math.floor(at / width) : right + (left < right ? -at : at))),
  );
  if (ranges.length === 0 || ranges.length > MOST_RANGES) return undefined;
  const written = ranges.map(([low, high]) => {
    if (high - low < 2) return low === high ? low : `${low}, ${high}`;
    return isArray || left < right ? `${low}:${high}` : `${high}:${low}`;
  });
  const text = written.join(', ');
  if (text.length > MOST_LETTERS) return undefined;
  return isArray ? `[${text}]` : text;
}

/** The taps of several wires that are drawn as one. Undefined if any takes all, or there are too many to say. */
export function joinTaps(all: readonly (string | undefined)[]): string | undefined {
  const distinct = [...new Set(all)];
  if (distinct.length === 1) return distinct[0];
  if (distinct.some((taps) => !taps || /[<>]/.test(taps))) return undefined;
  const ranges = [...new Set(distinct.flatMap((taps) => taps?.match(/[-\d:]+/g) ?? []))];
  const text = ranges.sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10)).join(', ');
  if (ranges.length > MOST_RANGES) return undefined;
  return distinct[0]?.startsWith('[') ? `[${text}]` : text;
}
