// All that the gates add to a drawing: its energy, a moment inside its cycle, and their key in a saved picture.

import type { Drawing, Shape } from '../../model/drawing';
import { corePjOf } from '../../model/energy';
import type { CycleFindings } from './cycle-probe';
import { heatSteps, withHeat } from './heat';
import type { SiteFinder } from './site-finder';
import { type Moment, withUnsettled } from './unsettled';
import { inNs, roughly } from './wording';

export interface Lens {
  readonly mark: (drawing: Drawing) => Drawing;
  /** Adds below it what the page says beside it. */
  readonly withKey: (drawing: Drawing) => Drawing;
}

interface Setting {
  readonly finder: SiteFinder;
  readonly found: CycleFindings;
  readonly periodNs: number;
  readonly moment?: Moment;
  readonly showsEnergy: boolean;
}

const KEY = { margin: 8, lineHeight: 24, cellWidth: 54, cellHeight: 17 };

/** For each level of heat, from 0. */
export function heatLabels({ parts }: CycleFindings): string[] {
  const steps = heatSteps(corePjOf(parts)).map(roughly);
  return [`<${steps[0]}`, ...steps.map((step) => `${step}+`)];
}

export function lensOf({ finder, found, periodNs, moment, showsEnergy }: Setting): Lens {
  return {
    mark(drawing) {
      const heated = showsEnergy ? withHeat(drawing, finder, found) : drawing;
      return moment ? withUnsettled(heated, finder, found, moment) : heated;
    },
    withKey(drawing) {
      const { margin, lineHeight, cellWidth, cellHeight } = KEY;
      const shapes: Shape[] = [];
      let { height } = drawing;
      function addLine(text: string, x = margin): void {
        shapes.push({ kind: 'text', at: [x, height + lineHeight / 2], text });
        height += lineHeight;
      }
      if (moment)
        addLine(`Inside the cycle: ${inNs(moment.ns)} after the clock’s edge, of a period of ${inNs(periodNs)}.`);
      if (showsEnergy) {
        const cells = heatLabels(found).map((text, level) => ({ text, heat: { level } }));
        const at = [margin, height + (lineHeight - cellHeight) / 2] as const;
        shapes.push({ kind: 'grid', at, columns: cells.length, cellWidth, cellHeight, cells });
        const total = roughly(corePjOf(found.parts));
        addLine(`pJ, of ${total} pJ in this cycle, without RAM (estimated).`, 2 * margin + cells.length * cellWidth);
      }
      return { ...drawing, height, shapes: [...drawing.shapes, ...shapes] };
    },
  };
}
