// The three kinds of point in the design space: ours, those that a paper quotes, and the user's.

import { groups } from 'd3';
import type { Algorithm } from '../../model/algorithm';
import { failsKnownAnswers, type Pair, WRONG_OUTPUT } from '../../model/catalogue';
import { shortNameOf } from '../../model/design';
import { fullName, type Paper, type ThirdParty } from '../../model/paper';
import { plainNameOf } from '../../model/point';
import type { Basis } from '../basis';
import { type Entry, entryOf, type PairFigures } from '../entries';
import { evaluate } from '../evaluate';
import type { Evaluation } from '../metrics';
import { evaluatePublished } from '../published';
import { papersOf, reportsOf } from '../reports';
import { evaluateRow, isBlank, isSameName, nameOfRow, type OwnRow, type RowSubject, subjectOfRow } from '../user/rows';

interface Evaluated {
  readonly key: string;
  /** As short as the other points in view allow. */
  readonly label: string;
  /** What is shown for it, a line each, where plain names are asked for. */
  readonly plainName?: readonly string[];
  readonly algorithmName: string;
  readonly figures: Evaluation;
}

export interface SimulatedPoint extends Evaluated {
  readonly kind: 'simulated';
  readonly entry: Entry;
}

export interface QuotedPoint extends Evaluated {
  readonly kind: 'quoted';
  readonly entry?: undefined;
  readonly paper: Paper;
  readonly design: ThirdParty;
}

export interface UserPoint extends Evaluated {
  readonly kind: 'user';
  readonly entry?: undefined;
  readonly row: OwnRow;
  readonly subject: RowSubject;
}

export type SpacePoint = SimulatedPoint | QuotedPoint | UserPoint;

export const shownName = (point: SpacePoint): string =>
  (point.plainName?.join(': ') ?? point.label) + (isWrong(point) ? ` (${WRONG_OUTPUT})` : '');

export const usesExtension = ({ entry }: SpacePoint): boolean =>
  entry?.point.caveats?.[entry.algorithm.id]?.verdict === 'extension';

/** It is plotted and marked, and is never on a front or the best. */
export const isWrong = ({ entry }: SpacePoint): boolean => entry !== undefined && failsKnownAnswers(entry);

/** The first of each id, since a design of the user's has a copy of its algorithm with the sizes that it takes. */
export const algorithmsOf = (pairs: readonly Pair[]): Algorithm[] =>
  groups(pairs, ({ algorithm }) => algorithm.id).map(([, [first]]) => first.algorithm);

export function simulatedPoint(pair: PairFigures, basis: Basis): SimulatedPoint {
  const { key, algorithm } = pair;
  const entry = entryOf(pair, basis.technology);
  return {
    kind: 'simulated',
    key,
    label: shortNameOf(pair),
    algorithmName: algorithm.name,
    entry,
    figures: evaluate(pair, basis),
  };
}

/** A family's prefix goes if no other family has figures from this source. */
export function simulatedPoints(pairs: readonly PairFigures[], basis: Basis, isPlain = false): SimulatedPoint[] {
  const points = pairs.map((pair) => simulatedPoint(pair, basis));
  const sourced = points.filter(({ figures }) => figures.technology);
  const families = new Set((sourced.length > 0 ? sourced : points).map(({ entry }) => entry.family.id));
  const isMixed = algorithmsOf(pairs).length > 1;
  return points.map((each) => {
    const { family, point, algorithm, source } = each.entry;
    const isOnlyFamily = families.size === 1 && families.has(family.id);
    const namesAlgorithm = isMixed && point.algorithms.length > 1;
    const name = isOnlyFamily && !source ? point.id.slice(point.id.indexOf('-') + 1) : each.label;
    const subject = [namesAlgorithm && algorithm.name, !isOnlyFamily && !source && family.name]
      .filter(Boolean)
      .join(' on ');
    return {
      ...each,
      label: namesAlgorithm ? `${name} · ${algorithm.name}` : name,
      plainName: isPlain ? [subject, plainNameOf(point)].filter(Boolean) : undefined,
    };
  });
}

export function quotedPoints(
  algorithm: string | null,
  all: readonly Pair[],
  inView: readonly Pair[],
  basis: Basis,
): QuotedPoint[] {
  const titles = new Set(inView.flatMap(reportsOf).map(({ paper }) => paper.title));
  const algorithms = algorithmsOf(all);
  return papersOf(all)
    .filter(({ title }) => algorithm || titles.has(title))
    .flatMap((paper) =>
      paper.thirdParties.flatMap((design, index): QuotedPoint[] => {
        if (algorithm && design.algorithm !== algorithm) return [];
        const known = algorithms.find(({ id }) => id === design.algorithm);
        return [
          {
            kind: 'quoted',
            key: `${paper.shortTitle} ${index}`,
            label: `${design.name} (${fullName(design.technology)})`,
            algorithmName: known?.name ?? design.algorithm,
            paper,
            design,
            figures: evaluatePublished(paper, design, design, basis, known?.kind === 'block'),
          },
        ];
      }),
    );
}

const UNSTATED = 'technology not stated';

/**
 * The rows for `algorithm`, and those that name none. A row joins the technology of ours that it names, and one
 * that names none joins the only one in view.
 */
export function userPoints(
  rows: readonly OwnRow[],
  algorithm: string | null | undefined,
  all: readonly Pair[],
  beside: readonly SimulatedPoint[],
  basis: Basis,
): UserPoint[] {
  const algorithms = algorithmsOf(all);
  const technologies = [...new Set(beside.flatMap(({ figures }) => figures.technology || []))];
  const known = [...technologies, ...rows.map((row) => row.technology.trim())];
  const technologyOf = ({ technology }: OwnRow): string => {
    if (!technology.trim()) return technologies.length === 1 ? technologies[0] : UNSTATED;
    // A paper's FPGA is named with its part, which a user may leave out.
    const isNamed = (name: string): boolean =>
      [name, name.replace(/ XC\w+$/, '')].some((form) => isSameName(form, technology));
    return known.find(isNamed) ?? technology;
  };
  return rows.flatMap((row): UserPoint[] => {
    const subject = subjectOfRow(row, algorithms);
    if (isBlank(row) || (algorithm && row.algorithm.trim() && subject.algorithm?.id !== algorithm)) return [];
    return [
      {
        kind: 'user',
        key: `yours ${row.id}`,
        label: nameOfRow(row),
        algorithmName: subject.algorithm?.name ?? row.algorithm.trim(),
        row,
        subject,
        figures: evaluateRow(row, subject, technologyOf(row), basis),
      },
    ];
  });
}
