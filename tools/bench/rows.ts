import { quantile } from 'd3';

/** Of the table in docs/performance.md. */
export interface Row {
  readonly measure: string;
  readonly subject: string;
  readonly value: number;
  readonly unit: string;
  readonly atMost?: number;
  readonly atLeast?: number;
}

export const percentile = (values: readonly number[], percent: number): number =>
  quantile(values, percent / 100) ?? NaN;

export async function repeat<Result>(times: number, action: (turn: number) => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  while (results.length < times) results.push(await action(results.length));
  return results;
}
