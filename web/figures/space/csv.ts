import { type CsvCell, writeCsv } from '../../formats/csv';
import { failsKnownAnswers } from '../../model/catalogue';
import type { Figure } from '../../model/figure';
import type { Counts } from '../../model/measurement';
import { fullName } from '../../model/paper';
import { describeVerdict, VERDICT_NAMES } from '../../model/verdict';
import type { Basis } from '../basis';
import { derivedNames, describeConstraints, PRODUCT, type QuoteName, quotesOf, sourceOf } from '../credits';
import type { Entry } from '../entries';
import { countsOf } from '../evaluate';
import type { Evaluation } from '../metrics';
import { bitsOf, describedRateFigure, firstOutputFigure, rateFigure } from '../rates';
import { isFigure, numberOf, type Reading } from '../reading';
import { type SynthesisSummary, summariseSynthesis } from '../synthesis';
import { judgeLatency } from '../verdict';
import type { SimulatedPoint, UserPoint } from './points';

const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

/** One of our points, or one of the user's, which has no entry. */
type Row = SimulatedPoint | UserPoint;

type Column = readonly [heading: string, cell: (row: Row, basis: Basis) => CsvCell];

const ofEntry = (heading: string, cell: (entry: Entry, basis: Basis) => CsvCell): Column => [
  heading,
  ({ entry }, basis) => entry && cell(entry, basis),
];

const quoteColumn = (name: QuoteName): Column =>
  ofEntry(`published_${snakeCase(name)}`, ({ published }) => published && quotesOf(published)[name]?.value);

const summaryColumn = (name: keyof SynthesisSummary): Column =>
  ofEntry(`synthesised_${snakeCase(name)}`, ({ synthesis }) => synthesis && summariseSynthesis(synthesis)[name]);

/** For long messages, in the mode that is asked for. */
const simulatedColumn = (name: string, figure: (counts: Counts) => Figure): Column =>
  ofEntry(`simulated_${name}`, (entry, basis) => {
    const counts = countsOf(entry, basis);
    return typeof counts === 'string' ? undefined : figure(counts).value;
  });

const plottedColumn = (name: string, read: (figures: Evaluation) => Reading | undefined): Column => [
  `plotted_${name}`,
  ({ figures }) => numberOf(read(figures)),
];

const counted = (isCounted: boolean): string => (isCounted ? 'counted' : 'not counted');

/** Later releases add theirs at the end, so that a script may count columns. */
const COLUMNS: readonly Column[] = [
  ['design', ({ entry, label }) => entry?.point.id ?? label],
  [
    'algorithm',
    (row) =>
      row.entry?.algorithm.id ?? (row.kind === 'user' ? row.subject.algorithm?.id : undefined) ?? row.algorithmName,
  ],
  ['family', ({ entry }) => entry?.family.id ?? 'yours'],
  simulatedColumn('bits_per_cycle', rateFigure),
  simulatedColumn('bits_per_cycle_with_host', (counts) => rateFigure(counts, { messageBytes: null, countHost: true })),
  ofEntry('simulated_bits_per_cycle_as_described', (entry, basis) =>
    entry.measurement && entry.measurement === countsOf(entry, basis)
      ? describedRateFigure(entry.measurement)?.value
      : undefined,
  ),
  simulatedColumn('first_output_cycle', firstOutputFigure),
  quoteColumn('bitsPerCycle'),
  ofEntry('rate_verdict', ({ published }) => published && VERDICT_NAMES[published.verdict.kind]),
  ofEntry('rate_verdict_detail', ({ published }) => published?.verdict.detail),
  quoteColumn('latencyCycles'),
  ofEntry(
    'latency_verdict',
    ({ published, measurement }) =>
      published?.performance.latencyCycles &&
      describeVerdict(judgeLatency(published.performance, measurement), VERDICT_NAMES),
  ),
  ...(
    [
      'setupCycles',
      'gbps',
      'clockMhz',
      'areaKge',
      'totalKge',
      'slices',
      'luts',
      'flipFlops',
      'powerMw',
      'energyPjPerBit',
    ] as const
  ).map(quoteColumn),
  ofEntry('other_published_verdict', ({ published }) => published && VERDICT_NAMES.quoted),
  ofEntry('published_technology', ({ published }) => published && fullName(published.report.technology)),
  ofEntry('published_source', ({ published }) => published && sourceOf(published)),
  ofEntry('published_derived', ({ published }) => published && derivedNames(published).map(snakeCase).join(' ')),
  ...(['clockMhz', 'areaKge', 'totalKge', 'flipFlops'] as const).map(summaryColumn),
  ofEntry('cell_library', ({ synthesis }) => synthesis?.flow.library.name),
  ofEntry('constraints', ({ synthesis }) => synthesis && describeConstraints(synthesis.flow)),
  ['plotted_source', ({ entry }, { source }) => (entry ? source : 'user')],
  ['plotted_technology', ({ figures }) => figures.technology],
  ['plotted_message_bytes', (_row, { messageBytes }) => messageBytes ?? 'endless'],
  ['plotted_host_cycles', (_row, { countHost }) => counted(countHost)],
  ['plotted_memory', (_row, { withMemory }) => counted(withMemory)],
  plottedColumn('clock_mhz', ({ clock }) => clock),
  plottedColumn('area', ({ area }) => area),
  ['plotted_area_unit', ({ figures: { area } }) => (isFigure(area) ? area.unit : undefined)],
  plottedColumn('gbps', ({ throughput }) => throughput),
  plottedColumn('latency_ns', ({ latency }) => latency),
  ['version', () => PRODUCT],
  ['plotted_mode', ({ figures: { rate } }) => (isFigure(rate) ? rate.conditions?.mode : undefined)],
  ['plotted_bits', ({ figures: { cycles } }, basis) => cycles && bitsOf(basis)],
  plottedColumn('cycles', ({ cycles }) => cycles),
  plottedColumn('latency_cycles', ({ latencyCycles }) => latencyCycles),
  ['plotted_key_wait_cycles', ({ figures: { cycles, keyWait } }) => cycles && (keyWait?.value ?? 0)],
  plottedColumn('bits_per_cycle', ({ rate }) => rate),
  plottedColumn('power_mw', ({ power }) => power),
  plottedColumn('energy_pj_per_bit', ({ energy }) => energy),
  ofEntry('own_name', ({ source, point }) => source && point.plainName),
  ofEntry('known_answers', (entry) => entry.failedAlgorithms && (failsKnownAnswers(entry) ? 'failed' : 'passed')),
  ['plotted_energy_origin', ({ figures: { energy } }) => (isFigure(energy) ? energy.origin : undefined)],
  plottedColumn('clock_and_registers_pj_per_bit', ({ estimate }) => estimate?.clockAndRegisters),
  plottedColumn('logic_pj_per_bit', ({ estimate }) => estimate?.logic),
  plottedColumn('glitch_pj_per_bit', ({ estimate }) => estimate?.glitches),
  plottedColumn('ram_pj_per_bit', ({ estimate }) => estimate?.ram),
  plottedColumn('gateable_pj_per_bit', ({ estimate }) => estimate?.gateable),
];

const rounded = (cell: CsvCell): CsvCell => (typeof cell === 'number' ? Number(cell.toPrecision(7)) : cell);

/** The one table that both the explorer and `measure --csv` export. */
export const figuresCsv = (rows: readonly Row[], basis: Basis): string =>
  writeCsv([
    COLUMNS.map(([heading]) => heading),
    ...rows.map((row) => COLUMNS.map(([, cell]) => rounded(cell(row, basis)))),
  ]);
