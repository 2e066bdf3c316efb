// Which points of a plot get their names beside them, and what those say.

import { greatest, groups } from 'd3';
import { WRONG_OUTPUT } from '../../model/catalogue';
import { METRICS } from '../metrics';
import { isWrong, type SpacePoint, usesExtension } from './points';
import { bestWithinBudget, isAsked } from './question';
import type { Space } from './space';
import { drawnSteps } from './steps';

/** Plain names are long, and more than this many hide the points that they name. */
const MAX_PLAIN_NAMES = 12;

export function markLines(point: SpacePoint): string[] {
  const lines = point.plainName ?? [point.label];
  const suffix =
    point.kind === 'user' ? ' (yours)' : isWrong(point) ? ` (${WRONG_OUTPUT})` : usesExtension(point) ? '*' : '';
  return lines.map((line, index) => (index === lines.length - 1 ? line + suffix : line));
}

/**
 * In a crowd: the user's choices and designs, and each family's best on the upright axis; and once narrowed, the front,
 * or the ends of the moves that are drawn, unless every point is one.
 */
export function namedPoints(space: Space): Set<SpacePoint> {
  const { plotted, choices, selected, fronts } = space;
  const ours = plotted.filter(({ point }) => point.entry);
  if (!choices.plainNames || ours.length <= MAX_PLAIN_NAMES) return new Set(plotted.map(({ point }) => point));
  const sign = METRICS[choices.y].better === 'higher' ? 1 : -1;
  const families = groups(ours, ({ point }) => point.entry?.family.id);
  const best = families.flatMap(([, items]) => greatest(items, ({ y }) => sign * y.value) ?? []);
  const ends = drawnSteps(space, false).flatMap(({ move, from, to }) => (move ? [from, to] : []));
  const atEnds = choices.everyStep ? [] : ours.filter(({ point }) => ends.some((end) => end === point));
  const landmarks = ends.length > 0 ? atEnds : fronts.flat();
  const leading = [...best, ...(choices.algorithm || choices.family ? landmarks : [])];
  return new Set([
    ...selected,
    ...(isAsked(space) ? [bestWithinBudget(space).best ?? []].flat() : []),
    ...[...leading, ...plotted.filter(({ point }) => !point.entry || point.entry.source)].map(({ point }) => point),
  ]);
}
