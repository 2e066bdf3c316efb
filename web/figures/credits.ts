import { version } from '../../package.json';
import { andList } from '../base/wording';
import { failsKnownAnswers, familiesOf, type Subject } from '../model/catalogue';
import { shortNameOf } from '../model/design';
import { cite, type Quote } from '../model/paper';
import type { SynthesisFlow } from '../model/synthesis';
import type { Citation } from './entries';

export const PRODUCT = `Cipherscope ${version}`;

export const RECONSTRUCTION_NOTICE = 'The cores are reconstructions from the papers’ text, not the authors’ RTL.';

/** A family without a paper is built from its cipher's standard. */
function describeShipped(subjects: readonly Subject[]): string {
  const families = familiesOf(subjects);
  const ours = families.filter(({ paper }) => !paper).map(({ name }) => name);
  if (ours.length === 0) return RECONSTRUCTION_NOTICE;
  const exception = `The ${andList(ours)} cores are our own designs, and follow no paper.`;
  return ours.length < families.length ? `${RECONSTRUCTION_NOTICE} ${exception}` : exception;
}

/** Whose RTL some subjects are, and which of them cannot be trusted. */
export function describeAuthorship(subjects: readonly Subject[]): string {
  const namesOf = (some: readonly Subject[]): string => [...new Set(some.map(shortNameOf))].join('; ');
  const own = subjects.filter(({ source }) => source);
  const shipped = subjects.filter(({ source }) => !source);
  if (own.length === 0) return describeShipped(shipped);
  const wrong = own.filter(failsKnownAnswers);
  return [
    `The user’s own RTL: ${namesOf(own)}.`,
    wrong.length > 0 && `Wrong output for known answers: ${namesOf(wrong)}.`,
    shipped.length > 0 && describeShipped(shipped).replace('The cores', 'The other cores'),
  ]
    .filter(Boolean)
    .join(' ');
}

/** A report's numbers under the names that JSON and CSV give them. */
export function quotesOf({ report, performance }: Citation) {
  const { clockMhz, areaKge, totalKge, slices, luts, flipFlops } = report;
  const { bitsPerCycle, gbps, setupCycles, latencyCycles, powerMw, energyPjPerBit } = performance;
  return {
    bitsPerCycle,
    gbps,
    setupCycles,
    latencyCycles,
    clockMhz,
    areaKge,
    totalKge,
    slices,
    luts,
    flipFlops,
    powerMw,
    energyPjPerBit,
  };
}

export type QuoteName = keyof ReturnType<typeof quotesOf>;

export const presentQuotes = (citation: Citation): [QuoteName, Quote][] =>
  Object.entries(quotesOf(citation)).filter((named): named is [QuoteName, Quote] => named[1] !== undefined);

export const sourceOf = (citation: Citation): string =>
  cite(citation.paper, [...new Set(presentQuotes(citation).map(([, { place }]) => place))].sort().join(', '));

export const derivedNames = (citation: Citation): QuoteName[] =>
  presentQuotes(citation).flatMap(([name, { derived }]) => (derived ? [name] : []));

export function describeConstraints({ constraints, tools }: SynthesisFlow): string {
  return [...tools, 'estimates before layout', ...constraints].join('; ');
}
