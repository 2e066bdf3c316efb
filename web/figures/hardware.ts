// Clock, area and power, from whichever source is asked for.
import type { Figure } from '../model/figure';
import { fullName, type Implementation, type Paper, type Performance, type Quote, quoteFigure } from '../model/paper';
import type { Basis } from './basis';
import type { Entry } from './entries';
import { holdingUnder, isFigure, type Reading } from './reading';
import { reportsOf } from './reports';
import { synthesisFigures } from './synthesis';

export interface Hardware {
  /** Where the clock and area come from. Figures are alike only if this is the same. Empty if there are none. */
  readonly technology: string;
  readonly clock: Reading;
  readonly area: Reading;
  readonly power: Reading;
  /** As a paper prints it, for long messages. */
  readonly printedEnergy?: Figure;
}

const unknownHardware = (why: string): Hardware => ({ technology: '', clock: why, area: why, power: why });

/** An FPGA's slices and LUTs say nothing of its RAM blocks, so memory is no condition of theirs. */
export const withConditions = (hardware: Hardware, withMemory?: boolean): Hardware => {
  const { technology, clock, area, power } = hardware;
  const isFpga = isFigure(area) && /slice|LUT/.test(area.unit);
  return {
    ...hardware,
    clock: holdingUnder(clock, { technology }),
    area: holdingUnder(area, { technology, withMemory: isFpga ? undefined : withMemory }),
    power: holdingUnder(power, { technology }),
  };
};

export const quoted = (paper: Paper, quote: Quote | undefined, label: string, unit: string, absent = label): Reading =>
  quote ? quoteFigure(paper, quote, label, unit) : `the paper gives no ${absent.toLowerCase()}`;

export function publishedHardware(
  paper: Paper,
  built: Implementation,
  run: Performance,
  withMemory: boolean,
): Hardware {
  const gates = withMemory
    ? quoted(paper, built.totalKge, 'Area with memory', 'kGE')
    : quoted(paper, built.areaKge, 'Area without memory', 'kGE');
  const hardware = {
    technology: fullName(built.technology),
    clock: quoted(paper, built.clockMhz, 'Clock', 'MHz'),
    area: built.technology.kind === 'fpga' ? quoted(paper, built.slices, 'Area', 'slices', 'size in slices') : gates,
    power: quoted(paper, run.powerMw, 'Power', 'mW'),
    printedEnergy: run.energyPjPerBit && quoteFigure(paper, run.energyPjPerBit, 'Energy', 'pJ/bit'),
  };
  return withConditions(hardware, withMemory);
}

function synthesisedHardware({ synthesis }: Entry, withMemory: boolean): Hardware {
  if (!synthesis) return unknownHardware('not synthesised yet');
  const { clock, area, total } = synthesisFigures(synthesis);
  const power = 'estimated from what the design runs';
  return withConditions(
    { technology: synthesis.flow.library.name, clock, area: withMemory ? total : area, power },
    withMemory,
  );
}

export const userFigure = (value: number | null | undefined, label: string, unit: string, source: string): Reading =>
  value ? { label, value, unit, origin: 'user', source } : `${source} gives no ${label.toLowerCase()}`;

function userHardware(entry: Entry, { userResults, userClockMhz, withMemory }: Basis): Hardware {
  const typedClock = userClockMhz ? userFigure(userClockMhz, 'Clock', 'MHz', 'The clock that you typed') : undefined;
  if (!userResults) {
    const clock = typedClock ?? 'no clock has been typed';
    return { ...synthesisedHardware(entry, withMemory), technology: 'your clock', clock };
  }
  const { name, areaUnit } = userResults;
  const rows = userResults.rows.filter(({ design }) => design === entry.point.id);
  const forThisAlgorithm = rows.find(({ algorithm }) => algorithm === entry.algorithm.id);
  const general = rows.find(({ algorithm }) => algorithm === undefined);
  if (rows.length === 0)
    return { ...unknownHardware(`not in ${name}`), ...(typedClock && { technology: name, clock: typedClock }) };
  // Clock and area belong to the design, but power to what it runs.
  const row = { ...rows[0], powerMw: undefined, ...general, ...forThisAlgorithm };
  const hardware = {
    technology: row.technology ?? name,
    clock: row.clockMhz || !typedClock ? userFigure(row.clockMhz, 'Clock', 'MHz', name) : typedClock,
    area: withMemory
      ? userFigure(row.totalArea, 'Area with memory', areaUnit, name)
      : userFigure(row.area, 'Area', areaUnit, name),
    power: userFigure(row.powerMw, 'Power', 'mW', name),
  };
  return withConditions(hardware, withMemory);
}

export function hardwareOf(entry: Entry, basis: Basis): Hardware {
  if (basis.source === 'synthesis') return synthesisedHardware(entry, basis.withMemory);
  if (basis.source === 'user') return userHardware(entry, basis);
  const { published } = entry;
  if (published) return publishedHardware(published.paper, published.report, published.performance, basis.withMemory);
  const elsewhere = reportsOf(entry).map(({ report }) => fullName(report.technology));
  return unknownHardware(
    elsewhere.length > 0 ? `published only for ${elsewhere.join(' and ')}` : 'in none of the papers',
  );
}
