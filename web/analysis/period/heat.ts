// One cycle's energy, laid over a drawing.

import { toSlice } from '../../engine/signals';
import type { Drawing, GridCell, Shape, Styled } from '../../model/drawing';
import { corePjOf } from '../../model/energy';
import { leafOf } from '../../workshop/netlist/paths';
import { withoutColour } from '../critical-path/trace';
import type { CycleFindings } from './cycle-probe';
import { isLogic, type SiteFinder } from './site-finder';
import { percentOf, roughly } from './wording';

/** diagram.css has a colour for each, and one for all below the first. */
const STEPS = 7;
/** The hottest step begins at no more than this share of the cycle's energy. */
const TOP_SHARE = 0.4;

/** Where each colour begins, in pJ. They are round, so that they stay the same through similar cycles. */
export function heatSteps(totalPj: number): number[] {
  const stepAt = (n: number): number => Number(`${[1, 2, 5][n - 3 * Math.floor(n / 3)]}e${Math.floor(n / 3)}`);
  const most = TOP_SHARE * (totalPj || 1);
  let top = 3 * Math.ceil(Math.log10(most));
  while (stepAt(top) > most) top--;
  return Array.from({ length: STEPS }, (_, i) => stepAt(top - STEPS + 1 + i));
}

const HAS_NO_BODY: readonly Shape['kind'][] = ['wire', 'junction', 'text', 'band'];

function subjectOf({ label, value }: GridCell): string {
  return label || (value === undefined ? 'This part' : leafOf(toSlice(value).signal));
}

export function withHeat(drawing: Drawing, finder: SiteFinder, { bySite, parts }: CycleFindings): Drawing {
  const totalPj = corePjOf(parts);
  const steps = heatSteps(totalPj);

  /** `sharers` counts, by site, the cells of a grid that show a piece of it. */
  function heated<Part extends Styled>(part: Part, sites: readonly number[], sharers?: Map<number, number>): Part {
    const plain = { ...withoutColour(part), mark: part.mark === 'lit' ? undefined : part.mark };
    if (sites.length === 0) return plain;
    const [pj, glitchPj] = [bySite.pj, bySite.glitchPj].map((spent) =>
      sites.reduce((sum, site) => sum + spent[site] / (sharers?.get(site) ?? 1), 0),
    );
    const isShared = sites.some((site) => (sharers?.get(site) ?? 1) > 1);
    const glitches = glitchPj > 0 ? `${percentOf(glitchPj, pj)} of it in glitches` : 'no glitches';
    const subject = subjectOf(part) + (isShared ? ', as an equal share of its signal' : '');
    const reading = `${subject}: ${roughly(pj)} pJ, ${percentOf(pj, totalPj)} of this cycle; ${glitches} (estimated)`;
    return {
      ...plain,
      idle: false,
      isStop: true,
      heat: { level: steps.filter((step) => pj >= step).length, reading },
      hint: [part.hint, reading].filter(Boolean).join('\n'),
    };
  }

  /** By site: the signal by which a piece of logic first showed it. */
  const made = new Map<number, string>();
  function sitesOf(shape: Shape): number[] {
    const sites = HAS_NO_BODY.includes(shape.kind) ? [] : finder.sitesOf(shape);
    if (!isLogic(shape) || shape.value === undefined || shape.covers?.length) return sites;
    // A step that only rewires, such as a rotation, gives another name to what the step before it has made.
    const { signal } = toSlice(shape.value);
    for (const site of sites) if (!made.has(site)) made.set(site, signal);
    return sites.filter((site) => made.get(site) === signal);
  }

  const shapes = drawing.shapes.map((shape): Shape => {
    if (shape.kind !== 'grid') return heated(shape, sitesOf(shape));
    const sites = shape.cells.map((cell) => finder.sitesOf(cell));
    const sharers = new Map<number, number>();
    for (const site of sites.flat()) sharers.set(site, (sharers.get(site) ?? 0) + 1);
    return { ...heated(shape, []), cells: shape.cells.map((cell, i) => heated(cell, sites[i], sharers)) };
  });
  return { ...drawing, shapes };
}
