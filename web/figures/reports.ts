import { groups } from 'd3';
import type { Design } from '../model/design';
import type { Paper, Report, Technology } from '../model/paper';

export interface CitedReport {
  readonly paper: Paper;
  readonly report: Report;
}

/** Stands for each design's main report, whatever its technology. */
export const ALL_TECHNOLOGIES = 'all';

/** The papers behind some designs. One that several families come from is joined up again. */
export function papersOf(designs: readonly Design[]): Paper[] {
  const parts = [...new Set(designs.flatMap(({ family }) => family.paper ?? []))];
  return groups(parts, ({ title }) => title).map(([, same]) => ({
    ...same[0],
    reports: same.flatMap(({ reports }) => reports),
    steps: same.flatMap(({ steps }) => steps),
    integrations: same.flatMap(({ integrations }) => integrations),
    thirdParties: same.flatMap(({ thirdParties }) => thirdParties),
  }));
}

/** Whether the papers could only give these designs an empty plot. */
export const lacksPaper = (designs: readonly Pick<Design, 'family'>[]): boolean =>
  designs.length > 0 && designs.every(({ family }) => !family.paper);

export const technologiesOf = (reports: readonly Report[]): Technology[] => [
  ...new Map(reports.map(({ technology }) => [technology.id, technology])).values(),
];

export const reportsOf = ({ family: { paper }, point }: Design): CitedReport[] =>
  paper?.reports.filter(({ design }) => design === point.id).map((report) => ({ paper, report })) ?? [];

export const findReport = (design: Design, technology = ALL_TECHNOLOGIES): CitedReport | undefined =>
  reportsOf(design).find(({ report }) =>
    technology === ALL_TECHNOLOGIES ? !report.technology.apart : report.technology.id === technology,
  );

/** A technology on which a paper gives all these designs a clock, or failing that ALL_TECHNOLOGIES. */
export const commonTechnology = (designs: readonly Design[]): string =>
  reportsOf(designs[0])
    .map(({ report }) => report.technology.id)
    .find((technology) => designs.every((design) => findReport(design, technology)?.report.clockMhz)) ??
  ALL_TECHNOLOGIES;
