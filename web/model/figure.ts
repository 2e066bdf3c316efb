import type { Conditions } from './conditions';

/** `user` marks a number that the user supplied. */
export type Origin = 'simulated' | 'synthesised' | 'estimated' | 'published' | 'user';

/** A number that says where it comes from. Clicking it shows the formula, the inputs and the source. */
export interface Figure {
  readonly label: string;
  readonly value: number;
  /** Stands in for `value` where the figure is no quantity, such as a register's contents in hex. */
  readonly shownAs?: string;
  readonly unit: string;
  readonly origin: Origin;
  /** A paper and its table, or how we measured it. */
  readonly source: string;
  readonly formula?: string;
  readonly inputs?: readonly Figure[];
  readonly conditions?: Conditions;
  /** For a figure made of others, which origin gave what: "simulated bits/cycle × published clock". */
  readonly recipe?: string;
}

/** Each origin that a figure draws on: a throughput may be our simulated rate at a paper's clock. */
export function originsOf(figure: Figure): Origin[] {
  const seen = new Set([figure]);
  for (const { inputs = [] } of seen) for (const input of inputs) seen.add(input);
  return [...new Set([...seen].map(({ origin }) => origin))];
}

export const describeOrigins = (figure: Figure): string =>
  originsOf(figure)
    .map((origin) => (origin === 'user' ? 'yours' : origin))
    .join(' + ');

const DIGITS = new Intl.NumberFormat('en', { maximumFractionDigits: 6 });

/** Four significant digits, which is as many as any of the papers gives; whole numbers stay whole. */
export const formatNumber = (value: number): string =>
  DIGITS.format(Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4)));

export const amountOf = ({ value, shownAs, unit }: Figure): string =>
  `${shownAs ?? formatNumber(value)} ${unit}`.trim();
