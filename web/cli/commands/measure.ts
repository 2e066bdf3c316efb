import { basename } from 'node:path';
import { type Command, Option } from 'commander';
import { InputError } from '../../base/errors';
import { inTurn } from '../../base/tasks';
import { orList, plural, quote } from '../../base/wording';
import { type Basis, SOURCES, type Source } from '../../figures/basis';
import { describeAuthorship } from '../../figures/credits';
import { ENERGY_LIMITS } from '../../figures/energy';
import { loadFigures, type PairFigures } from '../../figures/entries';
import { evaluateEstimated } from '../../figures/evaluate';
import { axisTitle } from '../../figures/labels';
import { entryJson } from '../../figures/measure-json';
import type { Evaluation } from '../../figures/metrics';
import { isFigure, type Reading } from '../../figures/reading';
import { ALL_TECHNOLOGIES, lacksPaper, papersOf, technologiesOf } from '../../figures/reports';
import { figuresCsv } from '../../figures/space/csv';
import { type SimulatedPoint, simulatedPoint, type UserPoint, userPoints } from '../../figures/space/points';
import { describeFlow } from '../../figures/synthesis';
import { ROW_FIELDS } from '../../figures/user/columns';
import {
  type ColumnChoices,
  findTable,
  type Imported,
  importTable,
  MAX_RESULTS_BYTES,
  takeColumns,
} from '../../figures/user/import';
import { isSameName } from '../../figures/user/rows';
import { parseClockMhz } from '../../figures/user/units';
import type { CsvTable } from '../../formats/csv';
import { measure } from '../../jobs/measure';
import { type Catalogue, filterPairs, type Pair, requireDesign } from '../../model/catalogue';
import { MODES, type Mode } from '../../model/conditions';
import { amountOf, formatNumber } from '../../model/figure';
import { MESSAGE_BYTES } from '../../model/measurement';
import { requireAlgorithm } from '../../model/point';
import { describeStop } from '../../model/synthesis';
import { describeVerdict, VERDICT_LABELS } from '../../model/verdict';
import { type DesignFlags, type Designs, withDesignFlags } from '../io/designs';
import { JSON_FLAG, printJson, printTable, readTextFile } from '../io/terminal';

interface Flags extends DesignFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly stored?: boolean;
  readonly algorithm?: string;
  readonly family?: string;
  readonly source?: Source;
  readonly technology: string;
  readonly withMemory?: boolean;
  readonly withHost?: boolean;
  readonly message?: string;
  readonly clock?: string;
  readonly results?: string;
  readonly column?: readonly string[];
  readonly mode?: Mode;
  readonly keySettling: boolean;
  readonly synthesis: boolean;
}

function requireOneOf(field: string, value: string | undefined, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw new InputError(field, `must be ${orList([...new Set(choices)])}, not ${quote(value)}`);
}

function selectPairs(catalogue: Catalogue, design: string | undefined, { algorithm, family }: Flags): Pair[] {
  const point = design === undefined ? undefined : requireDesign(catalogue, design).point;
  if (point && algorithm !== undefined) requireAlgorithm(point, algorithm);
  requireOneOf(
    'algorithm',
    algorithm,
    catalogue.pairs.map((pair) => pair.algorithm.id),
  );
  requireOneOf(
    'family',
    family,
    filterPairs(catalogue.pairs, { design, algorithm }).map((pair) => pair.family.id),
  );
  return filterPairs(catalogue.pairs, { design, algorithm, family });
}

/** In place of the notice that our RTL is a reconstruction. */
function describeOwn({ synthesis }: PairFigures): string {
  if (!synthesis) return 'Not synthesised. --clock gives it a clock of your own.';
  const { from, to, cells } = synthesis.criticalPath;
  const route = `from ${describeStop(from)} through ${plural(cells, 'cell')} to ${describeStop(to)}`;
  return `Critical path: ${synthesis.periodNs} ns, ${route}. ${describeFlow(synthesis.flow)}.`;
}

async function ownPairs(designs: Designs, path: string, flags: Flags): Promise<Pair[]> {
  if (flags.stored) throw new InputError('stored', 'no counts are stored for your own RTL; leave it out');
  const { catalogue, id } = await designs.openAloud(path, flags.algorithm, flags);
  if (catalogue.pairs.length === 0)
    throw new InputError('algorithm', `name the one that ${path} runs, with --algorithm`);
  const pairs = selectPairs(catalogue, id, flags);
  return flags.synthesis ? pairs : pairs.map((pair) => ({ ...pair, loadSynthesis: async () => undefined }));
}

/** `FIELD=HEADING`, or `FIELD=` for none. */
function chooseColumns({ header }: CsvTable, written: readonly string[]): ColumnChoices {
  return Object.fromEntries(
    written.map((choice) => {
      const [field, heading = ''] = choice.split(/=(.*)/s);
      requireOneOf('column', field, ROW_FIELDS);
      const column = header.cells.findIndex((cell) => isSameName(cell, heading));
      if (heading && column < 0) requireOneOf(`column ${field}`, heading, header.cells);
      return [field, { column: heading ? column : null }];
    }),
  );
}

function readResults({ designs }: Catalogue, { results: path, column = [], json, csv }: Flags): Imported | undefined {
  if (path === undefined && column.length > 0) throw new InputError('column', 'goes with --results');
  if (path === undefined) return undefined;
  const table = findTable(basename(path), readTextFile(path, 'results', MAX_RESULTS_BYTES));
  const columns = takeColumns(table, chooseColumns(table, column));
  const imported = importTable(
    basename(path),
    table,
    columns,
    designs.map(({ point }) => point),
  );
  const taken = columns.map(({ field, heading }) => `${field} from ${quote(heading)}`).join(', ');
  if (!json && !csv) console.log(`Taken: ${taken}. --column changes that.\n`);
  for (const warning of imported.warnings) console.error(`results: ${warning}`);
  return imported;
}

function basisOf(catalogue: Catalogue, flags: Flags, isUnpublished: boolean, imported?: Imported): Basis {
  const userResults = imported?.results ?? null;
  const ownFigures = flags.clock !== undefined || userResults !== null;
  const source = flags.source ?? (ownFigures ? 'user' : isUnpublished ? 'synthesis' : 'papers');
  if (ownFigures !== (source === 'user')) {
    throw new InputError(
      'source',
      ownFigures ? 'must be user with --clock or --results' : 'user needs --clock, or --results that name our points',
    );
  }
  const technologies = technologiesOf(papersOf(catalogue.designs).flatMap(({ reports }) => reports));
  requireOneOf('technology', flags.technology, [ALL_TECHNOLOGIES, ...technologies.map(({ id }) => id)]);
  requireOneOf('message', flags.message, MESSAGE_BYTES.map(String));
  return {
    source,
    technology: flags.technology,
    withMemory: flags.withMemory ?? false,
    countHost: flags.withHost ?? false,
    messageBytes: flags.message === undefined ? null : Number(flags.message),
    userClockMhz: flags.clock === undefined ? null : parseClockMhz(flags.clock),
    mode: flags.mode ?? 'ecb',
    countKeySettling: flags.keySettling,
    userResults,
  };
}

function describeEstimate({ estimate, power, clock }: Evaluation): string[] {
  if (!estimate) return [];
  const { clockAndRegisters, logic, glitches, ram, gatingShare, message, energy } = estimate;
  const ramNote = energy.conditions?.withMemory ? '' : ', which --with-memory adds';
  return [
    ...[clockAndRegisters, logic, glitches].map((part) => `${part.label}: ${amountOf(part)}`),
    ...(ram ? [`${ram.label}: ${amountOf(ram)} at an assumed cost${ramNote}`] : []),
    `Clock gating could save at most ${Math.round(gatingShare.value)}%`,
    ...(message ? [`${message.label}: ${amountOf(message)}`] : []),
    ...(isFigure(power) && isFigure(clock) ? [`Power: ${amountOf(power)} at ${amountOf(clock)}`] : []),
  ];
}

function printForPeople(points: readonly (SimulatedPoint | UserPoint)[], basis: Basis, notice: string): void {
  const cell = (reading?: Reading): string => (isFigure(reading) ? formatNumber(reading.value) : '-');
  const hasCycles = points.some(({ figures }) => figures.cycles?.conditions?.messageBytes);
  const estimated = points.map(({ entry }) => entry && evaluateEstimated(entry, basis));
  const energies = estimated.flatMap((figures) => figures?.estimate?.energy ?? []);
  const rows = points.map(({ entry, label, algorithmName, figures }, i) => {
    const estimate = estimated[i]?.estimate;
    const { rate, clock, area, throughput, technology, cycles, firstOutput } = figures;
    const quoted = entry?.published?.performance.bitsPerCycle;
    return [
      entry?.point.id ?? `${label} (yours)`,
      entry?.algorithm.id ?? algorithmName,
      ...(hasCycles ? [cell(cycles)] : []),
      cell(rate),
      cell(firstOutput),
      cell(clock),
      isFigure(area) ? `${cell(area)} ${area.unit}` : '-',
      cell(throughput),
      technology || '-',
      quoted && entry.published ? `${formatNumber(quoted.value)} ${VERDICT_LABELS[entry.published.verdict.kind]}` : '-',
      ...(energies.length > 0
        ? [cell(estimate?.energy), estimate ? `${Math.round(estimate.glitchShare.value)}%` : '-']
        : []),
    ];
  });
  const [rates, rest] = [
    ['Bits/cycle', 'First output', 'MHz', 'Area', 'Gbit/s'],
    ['Technology', 'Paper’s steady bits/cycle', ...(energies.length > 0 ? ['Estimated pJ/bit', 'Glitches'] : [])],
  ];
  printTable([['Design', 'Algorithm', ...(hasCycles ? ['Cycles'] : []), ...rates, ...rest], ...rows]);
  console.log();
  for (const metric of ['rate', 'clock', 'area', 'throughput'] as const) {
    const figures = points.map((point) => point.figures[metric]).filter(isFigure);
    if (figures.length > 0) console.log(axisTitle(metric, figures));
  }
  if (energies.length > 0) {
    console.log(`${axisTitle('energy', energies)} on ${energies[0].conditions?.technology}. ${ENERGY_LIMITS}.`);
    if (points.length === 1 && estimated[0])
      for (const line of describeEstimate(estimated[0])) console.log(`  ${line}`);
  }
  console.log(notice);
  for (const { entry, figures } of points) {
    if (entry && !isFigure(figures.rate)) console.log(`${entry.key} has no rate: ${figures.rate}`);
    if (entry?.published?.verdict.detail) console.log(`${entry.key} ${describeVerdict(entry.published.verdict)}`);
  }
}

export function addMeasure(program: Command, catalogue: Catalogue, designs: Designs): void {
  withDesignFlags(program.command('measure'))
    .description('run the RTL for its rates, and set them beside the published and synthesised figures')
    .argument('[design]', 'one design point, or a path to your own RTL; every point if left out')
    .option(...JSON_FLAG)
    .addOption(new Option('--csv', 'print the table that the explorer exports').conflicts('json'))
    .option('--algorithm <id>', 'only this algorithm')
    .option('--family <id>', 'only this family')
    .addOption(new Option('--source <source>', 'where clock and area come from').choices(SOURCES))
    .option('--technology <id>', 'which of the papers’ technologies or devices', ALL_TECHNOLOGIES)
    .option('--with-memory', 'count RAM in the area and the estimated energy')
    .option('--with-host', 'count the cycles that the host spends loading and reading')
    .option('--message <bytes>', 'throughput for one message of 1500 or 16, 32, … 65536 bytes, set-up included')
    .addOption(new Option('--mode <mode>', 'how a block cipher is used; ecb if left out').choices(MODES))
    .option('--no-key-settling', 'leave out the time that a message waits for its key to settle')
    .option('--clock <frequency>', 'your own clock, such as 800 or "1.2 GHz"')
    .option('--results <file>', 'a CSV of your own synthesis results, and of designs of your own')
    .option(
      '--column <field=heading>',
      'which column of the results gives a field; may be repeated',
      (choice, earlier: string[] = []) => [...earlier, choice],
    )
    .option('--stored', 'use the committed cycle counts instead of running the RTL')
    .option('--no-synthesis', 'only simulate your own RTL: no clock, area or energy')
    .action(async (design: string | undefined, flags: Flags) => {
      const isOwn = design !== undefined && designs.isPath(design);
      if (!isOwn && (flags.top ?? flags.param) !== undefined) {
        throw new InputError(flags.top === undefined ? 'param' : 'top', 'applies to a .sv or .v file or a folder');
      }
      if (!isOwn && !flags.synthesis) throw new InputError('no-synthesis', 'applies to a .sv or .v file or a folder');
      const pairs = isOwn ? await ownPairs(designs, design, flags) : selectPairs(catalogue, design, flags);
      if (flags.mode && !pairs.some(({ algorithm }) => algorithm.kind === 'block'))
        throw new InputError(
          'mode',
          `applies to block ciphers, not to ${orList([...new Set(pairs.map(({ algorithm }) => algorithm.name))])}`,
        );
      const imported = readResults(catalogue, flags);
      const basis = basisOf(catalogue, flags, lacksPaper(pairs), imported);
      // A message's energy builds on that of the shortest.
      const lengths = basis.messageBytes === null ? [] : [...new Set([MESSAGE_BYTES[0], basis.messageBytes])];
      // A mistake in a flag, or a design that gives no output, shows before a synthesis is waited for.
      const counts = flags.stored ? [] : await inTurn(pairs, (pair) => measure(pair, lengths, [basis.mode]));
      const measured = (await loadFigures(pairs)).map((pair, i) => ({
        ...pair,
        measurement: counts[i] ?? pair.measurement,
      }));
      for (const { synthesis, algorithm } of measured) {
        const refusal = synthesis?.energyRefusals?.[algorithm.id];
        if (refusal) console.error(`no energy for ${algorithm.id}: ${refusal}`);
      }
      const simulated = measured.map((pair) => simulatedPoint(pair, basis));
      const yours = userPoints(imported?.ownRows ?? [], flags.algorithm, catalogue.pairs, simulated, basis);
      if (flags.json) printJson(simulated.map(({ entry }) => entryJson(entry, basis)));
      else if (flags.csv) process.stdout.write(figuresCsv([...simulated, ...yours], basis));
      else
        printForPeople([...simulated, ...yours], basis, isOwn ? describeOwn(measured[0]) : describeAuthorship(pairs));
    });
}
