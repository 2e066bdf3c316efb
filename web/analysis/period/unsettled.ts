// A drawing at one moment inside its cycle.

import { type Ref, Values } from '../../engine/signals';
import type { Drawing, Styled } from '../../model/drawing';
import { withoutColour } from '../critical-path/trace';
import type { CycleFindings } from './cycle-probe';
import { isLogic, type SiteFinder } from './site-finder';

/**
 * The digits are those of the moment. Flags, counters and addresses, by which a view decides what to draw, stay those
 * of the settled cycle: a glitch may give them values that no view expects.
 */
export class SettlingValues extends Values {
  constructor(
    readonly settled: Values,
    private readonly moment: Values,
  ) {
    super(settled.table, settled.bytes);
  }

  override read(ref: Ref): bigint {
    return this.moment.read(ref);
  }

  override hex(ref: Ref): string {
    return this.moment.hex(ref);
  }
}

export interface Moment {
  /** Since the clock's edge. */
  readonly ns: number;
  readonly values: SettlingValues;
}

/** Marks each value that is not its final one, and all logic that has yet to switch. Then, what settled last. */
export function withUnsettled(drawing: Drawing, finder: SiteFinder, found: CycleFindings, moment: Moment): Drawing {
  const { settlesNs, last } = found;
  const { ns, values } = moment;
  const lastSite = last && ns >= last.ns ? last.site : undefined;

  function marked<Part extends Styled>(part: Part, computes = false): Part {
    const { value, mark } = part;
    const sites = computes || lastSite !== undefined ? finder.sitesOf(part) : [];
    const isUnsettled =
      (value !== undefined && values.hex(value) !== values.settled.hex(value)) ||
      (computes && sites.some((site) => settlesNs[site] > ns));
    const plain = withoutColour(part);
    if (isUnsettled) return { ...plain, mark: 'unsettled', idle: false };
    if (lastSite !== undefined && sites.includes(lastSite)) return { ...plain, mark: 'last', idle: false };
    return { ...plain, mark: mark === 'lit' ? undefined : mark };
  }

  const shapes = drawing.shapes.map((shape) =>
    shape.kind === 'grid'
      ? { ...withoutColour(shape), cells: shape.cells.map((cell) => marked(cell)) }
      : marked(shape, isLogic(shape)),
  );
  return { ...drawing, shapes };
}
