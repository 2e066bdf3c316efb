// What to call each row in one cycle: by the drawing's words where it has some, and else by the RTL's.

import type { Drawing, Styled } from '../../model/drawing';
import { leafOf } from '../../workshop/netlist/paths';
import type { Row, RowPart, Rows } from './rows';
import type { SiteFinder } from './site-finder';

/** A shape names a part only if each is at least this much of the other. */
const LEAST_LIKENESS = 0.5;

type Labelled = Styled & { readonly label?: string };

export interface RowName {
  readonly label: string;
  /** The RTL's paths. */
  readonly paths: string;
}

export function nameRows({ rows, nets }: Rows, finder: SiteFinder, drawing: Drawing): RowName[] {
  const netsIn = (sites: readonly number[]): number => sites.reduce((sum, site) => sum + nets[site], 0);
  const labelled = drawing.shapes
    .flatMap((shape): readonly Labelled[] => (shape.kind === 'grid' ? shape.cells : [shape]))
    .flatMap((shape) => (shape.label ? { label: shape.label, opens: shape.opens, sites: finder.sitesOf(shape) } : []));

  function shapeFor(part: RowPart): (typeof labelled)[number] | undefined {
    const [own, size] = [new Set(part.sites), netsIn(part.sites)];
    const likenesses = labelled.map(
      ({ sites }) => netsIn(sites.filter((site) => own.has(site))) / Math.max(1, size, netsIn(sites)),
    );
    return labelled[likenesses.indexOf(Math.max(LEAST_LIKENESS, ...likenesses))];
  }

  /** The part that can be opened, such as a round, comes before what runs beside it. */
  const namesOf = (link: readonly RowPart[]): string[] =>
    link
      .map((part) => shapeFor(part) ?? { label: leafOf(part.path), opens: undefined })
      .sort((a, b) => Number(b.opens !== undefined) - Number(a.opens !== undefined))
      .map(({ label }) => label);

  function labelOf({ kind, links }: Row): string {
    if (kind === 'registers') return 'registers';
    if (kind === 'rest') return rows.length > 2 ? 'other logic' : 'logic';
    const [[{ path }]] = links;
    const isSplit = rows.some((other) => other.links[0][0].path.startsWith(`${path}.`));
    if (kind === 'module' && isSplit) return `rest of ${leafOf(path)}`;
    if (kind === 'signal' && path.endsWith('_q')) return `into ${leafOf(path)}`;
    const [first, last] = [links[0], links[links.length - 1]].map(namesOf);
    if (links.length > 1) return `${first[0]} – ${last[0].replace(/^.* (?=\d+$)/, '')}`;
    return first.join(' + ');
  }

  const labels = rows.map(labelOf);
  const leaves = rows.map(({ links }) => leafOf(links[0][0].path));
  const isUnique = (names: readonly string[], i: number): boolean =>
    names.indexOf(names[i]) === names.lastIndexOf(names[i]);
  return rows.map(({ kind, links }, i) => {
    const paths = links.flat().map(({ path }) => path);
    const inRtl = isUnique(leaves, i) ? leaves[i] : paths[0].split('.').slice(-2).join('.');
    // An empty ring's rounds have no numbers.
    const apart = kind === 'chain' ? `${labels[i].split(' + ')[0]} ${paths[0].replace(/.*\[/, '[')}` : inRtl;
    return { label: isUnique(labels, i) ? labels[i] : apart, paths: paths.join(', ') };
  });
}

/**
 * The rows' indices from the top. With registers between them, steps are all equally deep in their cycle, so the
 * drawing's numbers put them in order. Rounds keep their place in hardware, whichever lap each is on.
 */
export function orderOf(rows: readonly (Pick<Row, 'kind'> & RowName)[]): number[] {
  const steps = rows.flatMap(({ kind, label }, row) => {
    const [, word, number] = /^(.+) (\d+)$/.exec(label) ?? [];
    return kind === 'signal' && word ? { row, word, number: Number(number) } : [];
  });
  return rows.map((_, row) => {
    const own = steps.find((step) => step.row === row);
    const alike = steps.filter(({ word }) => word === own?.word);
    return own ? alike.toSorted((a, b) => a.number - b.number)[alike.indexOf(own)].row : row;
  });
}
