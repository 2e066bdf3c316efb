import { type Basis, DEFAULT_BASIS, type Source } from '../../web/figures/basis';
import { formatRatio, ratioOf } from '../../web/figures/changes';
import { describeConstraints, RECONSTRUCTION_NOTICE } from '../../web/figures/credits';
import { citationOf, type PairFigures } from '../../web/figures/entries';
import { evaluate } from '../../web/figures/evaluate';
import { integrationBalances } from '../../web/figures/integration';
import { isNoise, NOISE_MARK } from '../../web/figures/mapper-noise';
import type { Evaluation } from '../../web/figures/metrics';
import { rateFigure } from '../../web/figures/rates';
import { numberOf } from '../../web/figures/reading';
import { ALL_TECHNOLOGIES, commonTechnology, papersOf, reportsOf } from '../../web/figures/reports';
import { ESTIMATE_NOTICE } from '../../web/figures/space/captions';
import { summariseSynthesis } from '../../web/figures/synthesis';
import { judgeLatency } from '../../web/figures/verdict';
import { filterPairs, type Pair } from '../../web/model/catalogue';
import { formatBytes } from '../../web/model/conditions';
import { amountOf, formatNumber } from '../../web/model/figure';
import { MESSAGE_BYTES, STEADY_BYTES } from '../../web/model/measurement';
import { fullName, type Paper, type Quote } from '../../web/model/paper';
import { VERDICT_LABELS, type Verdict } from '../../web/model/verdict';
import { energyRanksTable } from './energy-ranks';
import { type Cell, markdownTable, Remarks, section } from './markdown';

export const FIGURES_PAGE = 'docs/figures.md';

/** A step of the paper's this large is marked if ours goes the other way. */
const LARGE_CHANGE = 0.15;

const SHORT_MESSAGE_BYTES = 64;

type Pairs = readonly PairFigures[];

const code = (text: string): string => `\`${text}\``;

const basisFor = (source: Source, technology = ALL_TECHNOLOGIES): Basis => ({ ...DEFAULT_BASIS, source, technology });

const quoted = (quote: Quote | undefined, remarks: Remarks): Cell =>
  quote && `${formatNumber(quote.value)}${quote.derived ? '†' : ''}${remarks.mark(quote.note)}`;

const placesOf = (...quotes: (Quote | undefined)[]): string =>
  [...new Set(quotes.flatMap((quote) => quote?.place ?? []))].sort().join(', ');

function ratesTable(paper: Paper, pairs: Pairs, remarks: Remarks): string {
  const verdict = ({ kind, detail }: Verdict): string => VERDICT_LABELS[kind] + remarks.mark(detail);
  const rows = paper.reports.flatMap((report) =>
    filterPairs(pairs, { design: report.design }).flatMap((pair) => {
      const { measurement } = pair;
      const { performance, verdict: onRate } = citationOf(pair, { paper, report });
      const { bitsPerCycle, gbps, setupCycles, latencyCycles } = performance;
      if (!measurement || !bitsPerCycle) return [];
      const rate = rateFigure(measurement).value;
      return [
        [
          code(report.design),
          pair.algorithm.name,
          fullName(report.technology),
          rate,
          quoted(bitsPerCycle, remarks),
          verdict(onRate),
          measurement.steady[1] > 0
            ? rateFigure(measurement, { messageBytes: null, countHost: true }).value
            : undefined,
          report.clockMhz && (rate * report.clockMhz.value) / 1000,
          quoted(gbps, remarks),
          measurement.firstOutput[0],
          quoted(setupCycles, remarks),
          latencyCycles && `${quoted(latencyCycles, remarks)}, ${verdict(judgeLatency(performance, measurement))}`,
          placesOf(bitsPerCycle, gbps, setupCycles, latencyCycles),
        ],
      ];
    }),
  );
  return markdownTable(
    [
      'Design',
      'Algorithm',
      'Technology',
      'Our bits/cycle',
      'Paper’s',
      'Verdict',
      'Ours with host cycles',
      'Our Gbit/s at the paper’s clock',
      'Paper’s',
      'Our first output',
      'Paper’s set-up cycles',
      'Paper’s latency',
      'From',
    ],
    rows,
  );
}

function hardwareTable(paper: Paper, pairs: Pairs, remarks: Remarks): string {
  const rows = paper.reports.map(({ design, technology, clockMhz, areaKge, totalKge, slices, luts, flipFlops }) => {
    const synthesis = filterPairs(pairs, { design })[0].synthesis;
    const ours = synthesis && summariseSynthesis(synthesis);
    const onFpga = synthesis?.fpga?.find(({ family }) => family.toLowerCase() === technology.id);
    const quotes = [clockMhz, areaKge, totalKge, slices, luts, flipFlops];
    return [
      code(design),
      fullName(technology),
      ...quotes.map((quote) => quoted(quote, remarks)),
      onFpga?.luts,
      onFpga?.flipFlops,
      ours?.clockMhz,
      ours?.areaKge,
      synthesis?.ramBits ? ours?.totalKge : undefined,
      placesOf(...quotes),
    ];
  });
  return markdownTable(
    [
      'Design',
      'Paper’s technology',
      'Paper’s MHz',
      'Paper’s kGE',
      'With memory',
      'Paper’s slices',
      'Paper’s LUTs',
      'Paper’s flip-flops',
      'Our LUTs',
      'Our flip-flops',
      'Our MHz',
      'Our kGE',
      'With RAM',
      'From',
    ],
    rows,
  );
}

function stepsTable(paper: Paper, pairs: Pairs, remarks: Remarks): string {
  const rows = paper.steps.map(({ from, to, change, note }) => {
    const ends = [from, to].map((design) => filterPairs(pairs, { design })[0]);
    const technology = commonTechnology(ends);
    const endsBy = (source: Source): [Evaluation, Evaluation] => {
      const [before, after] = ends.map((pair) => evaluate(pair, basisFor(source, technology)));
      return [before, after];
    };
    const cells = (['clock', 'area'] as const).flatMap((metric) => {
      const [theirs, ours] = [ratioOf(metric, ...endsBy('papers')), ratioOf(metric, ...endsBy('synthesis'))];
      const opposed = theirs && ours && Math.abs(theirs - 1) > LARGE_CHANGE && theirs > 1 !== ours > 1;
      const shown = ours && (isNoise(metric, ends[0], ...endsBy('synthesis')) ? NOISE_MARK : '') + formatRatio(ours);
      return [theirs && formatRatio(theirs), opposed ? `**${shown}**` : shown];
    });
    return [`${code(from)} → ${code(to)}`, change + remarks.mark(note), ...cells];
  });
  return markdownTable(['Step', 'Change', 'Paper’s clock', 'Ours', 'Paper’s area', 'Ours'], rows);
}

function paperSection(paper: Paper, pairs: Pairs): string {
  const remarks = new Remarks();
  return section(
    `## ${paper.shortTitle}`,
    `From *${paper.title}*.`,
    section('### Rates', ratesTable(paper, pairs, remarks)),
    section('### Clock and area', hardwareTable(paper, pairs, remarks)),
    section('### Steps', stepsTable(paper, pairs, remarks)),
    section('### Remarks', remarks.list()),
  );
}

function integrationTable(pairs: Pairs): string {
  const ours = integrationBalances(pairs, basisFor('synthesis'));
  const rows = integrationBalances(pairs, basisFor('papers')).map((published, index) => {
    const areas = [published, ours[index]].flatMap(({ shared, partsArea, quotedOnly, likeClockMhz, isNoise }, side) => {
      const area = numberOf(shared.area);
      const clock = likeClockMhz ? `, all at ${formatNumber(likeClockMhz)} MHz` : '';
      return area && partsArea && !(quotedOnly && side > 0)
        ? `${formatNumber(area)} / ${formatNumber(partsArea)} (${isNoise ? NOISE_MARK : ''}${formatRatio(area / partsArea)})${clock}`
        : undefined;
    });
    const switches = published.algorithms.map(
      ({ pair, switchCycles }) =>
        `${pair.algorithm.name} ${switchCycles?.inputs?.map(({ value }) => value).join(' + ')}`,
    );
    return [
      code(published.shared.name),
      published.parts.map(({ name }) => name).join(' + '),
      ...areas,
      switches.join('; '),
    ];
  });
  return markdownTable(
    ['Shared core', 'Replaces', 'Paper’s kGE, shared / separate', 'Ours', 'Cycles to switch to each (running + host)'],
    rows,
  );
}

function unpublishedTable(pairs: Pairs): string {
  const isPublished = (pair: Pair): boolean =>
    reportsOf(pair).some(({ report }) => report.algorithms[pair.algorithm.id]?.bitsPerCycle);
  const rows = pairs
    .filter((pair) => !isPublished(pair))
    .map((pair) => {
      const { rate, clock, area, throughput } = evaluate(pair, basisFor('synthesis'));
      return [
        code(pair.point.id),
        pair.algorithm.name,
        numberOf(rate),
        pair.measurement?.firstOutput[0],
        ...[clock, area, throughput].map(numberOf),
      ];
    });
  return markdownTable(['Design', 'Algorithm', 'Bits/cycle', 'First output', 'Our MHz', 'Our kGE', 'Gbit/s'], rows);
}

function energyTable(pairs: Pairs): string {
  const rows = pairs.flatMap((pair) => {
    const { estimate, power } = evaluate(pair, basisFor('synthesis'));
    if (!estimate) return [];
    const { energy, clockAndRegisters, logic, glitches, ram, gatingShare } = estimate;
    const others = [{ mode: 'cbc' as const }, { messageBytes: SHORT_MESSAGE_BYTES }].map((changes) =>
      'mode' in changes && pair.algorithm.kind !== 'block'
        ? undefined
        : evaluate(pair, { ...basisFor('synthesis'), ...changes }).energy,
    );
    const figures = [energy, clockAndRegisters, logic, glitches, ram, ...others, power].map(numberOf);
    return [
      [
        code(pair.point.id),
        pair.algorithm.name,
        ...figures.map((value) => value && Number(value.toPrecision(3))),
        amountOf(gatingShare),
      ],
    ];
  });
  return markdownTable(
    [
      'Design',
      'Algorithm',
      'pJ/bit',
      'Clock and registers',
      'Useful logic',
      'Glitches',
      'RAM, apart',
      'pJ/bit in CBC',
      `pJ/bit at ${formatBytes(SHORT_MESSAGE_BYTES)}`,
      'mW',
      'Gating saves at most',
    ],
    rows,
  );
}

function method(pairs: Pairs): string {
  const flows = new Set(
    pairs
      .flatMap(({ synthesis }) => synthesis ?? [])
      .map(({ flow }) => `${code(flow.library.name)} (${describeConstraints(flow)})`),
  );
  return markdownTable(
    ['Figure', 'How it is obtained'],
    [
      [
        'Bits/cycle',
        `Simulated: the growth in bits over the growth in running cycles from a ${formatBytes(STEADY_BYTES[0])} job to a ${formatBytes(STEADY_BYTES[1])} one, with 20 rounds where there is a choice, and block ciphers in ECB. Cycles in which the host loads or reads the core do not count.`,
      ],
      [
        'First output',
        `Simulated: running cycles, from 1, until the first result of a ${MESSAGE_BYTES[0]}-byte message, set-up included. Latency is one less: a 20-stage pipeline takes its input in cycle 1 and shows the result in cycle 21. Logic with no register has a latency of 1.`,
      ],
      [
        'One message',
        'Simulated: running cycles from the start to the end of a message of that length, set-up included.',
      ],
      [
        'Wait for the key',
        'Synthesised: a key that is held during a run may need several periods to pass a key schedule that has no registers. A single message waits ⌈settling time / period⌉ − 1 cycles for it, since the first running cycle is one of those periods, less any that the driver spends on other writes after the key. Only our synthesis times that path, so published clocks and your own get no wait; nor do endless messages, or any figure on this page.',
      ],
      [
        'Cycles to switch',
        'Simulated: the host’s writes of all that the algorithm needs (tables, program, key), then the running cycles until its first output.',
      ],
      [
        'Our MHz, kGE, LUTs',
        `Synthesised: ${flows.size > 0 ? [...flows].join(', ') : 'no point has been yet'}. See [synthesis](synthesis.md).`,
      ],
      [
        'Paper’s',
        'Published, in the table named under “From”. † marks a value that the paper does not print and that follows from those it does.',
      ],
      [
        'Verdict',
        `On the paper’s bits per cycle, to 0.1%; [the explorer’s page](explorer.md#verdicts) defines the four. Every published clock, area and set-up count is *${VERDICT_LABELS.quoted}*.`,
      ],
      [
        'Steps',
        `Change in clock, and in area without memory (slices on an FPGA). The papers’ technologies are not ours, so only the direction and rough size compare. **Bold** marks where the paper moves by more than ${100 * LARGE_CHANGE}% and we move the other way. ${NOISE_MARK} marks a change within [the mapper’s noise](synthesis.md#the-mappers-noise), which is measured for TripleS only.`,
      ],
      [
        'Integration',
        'The paper’s areas are at each core’s own top clock, unless it synthesised all for one clock, which is then named.',
      ],
    ],
  );
}

export function figuresPage(pairs: Pairs): string {
  const page = section(
    '# Our figures beside the papers’',
    `${code('npm run figures')} writes this page, and ${code('cipherscope measure')} prints the same figures. They are cycle counts and synthesis results, so they do not depend on the machine. ${RECONSTRUCTION_NOTICE}`,
    section('## Method', method(pairs)),
    ...papersOf(pairs).map((paper) => paperSection(paper, pairs)),
    section('## What integration saves', integrationTable(pairs)),
    section('## Without a published rate', unpublishedTable(pairs)),
    section(
      '## Estimated energy',
      `${ESTIMATE_NOTICE} These are for long messages in ECB unless a column says otherwise, without RAM or host cycles, and power is at our clock. [Energy](energy.md) has the method.`,
      energyTable(pairs),
      section(
        '### Against the papers’ energies',
        'Spearman’s correlation, for each algorithm on each design whose energy a paper prints. The technologies differ, so only the order compares.',
        energyRanksTable(pairs),
      ),
    ),
  );
  return `${page}\n`;
}
