import { snow3g } from '../../algorithms/snow3g';
import { zuc } from '../../algorithms/zuc';
import type { DesignPoint } from '../../model/point';
import { DEEP_ZUC_RTL, PLAIN_SNOW3G_RTL, PLAIN_ZUC_RTL } from './rtl';

/** The values of the RTL's Storage parameter. */
export const STORAGE = { wordTables: 0, byteTables: 1, hardMacro: 2 } as const;

const BOTH = [zuc, snow3g];

interface Choices {
  readonly Storage: number;
  readonly Steps?: number;
  readonly Shadow?: number;
}

/** By the value of Storage. */
const TABLES = ['10 KB of tables in RAM', '3 KB of tables in RAM', 'tables as logic'];

function plainName(algorithms: DesignPoint['algorithms'], { Storage, Steps, Shadow }: Choices): string {
  const ciphers = algorithms.length > 1 ? 'Both ciphers' : `${algorithms[0].name} alone`;
  return `${ciphers}, ${Shadow ? 'fault detection' : Steps ? 'two steps a cycle' : TABLES[Storage]}`;
}

function point(
  name: string,
  title: string,
  summary: string,
  algorithms: DesignPoint['algorithms'],
  parameters: Choices,
): DesignPoint {
  const ciphers = { Snow3g: Number(algorithms.includes(snow3g)), Zuc: Number(algorithms.includes(zuc)) };
  return {
    id: `hipacc-${name}`,
    title,
    plainName: plainName(algorithms, parameters),
    summary,
    algorithms,
    parameters: { ...ciphers, Steps: 1, Shadow: 0, ...parameters },
  };
}

export const POINTS: readonly DesignPoint[] = [
  point('3k', '3 KB tables', 'Four dual-port byte RAMs hold the S-boxes; SNOW 3G mixes columns after the read.', BOTH, {
    Storage: STORAGE.byteTables,
  }),
  point(
    '10k',
    '10 KB tables',
    'Eight word-wide RAMs hold the S-boxes, with the column mixing of SNOW 3G already in their rows.',
    BOTH,
    { Storage: STORAGE.wordTables },
  ),
  point(
    'macro',
    'Hard macro',
    'The tables of both ciphers are constant logic, so there is no RAM and nothing to upload.',
    BOTH,
    { Storage: STORAGE.hardMacro },
  ),
  point(
    'fault',
    'Fault detection',
    'A copy of five LFSR cells is compared in every cycle, and a mismatch withholds the output.',
    BOTH,
    { Storage: STORAGE.byteTables, Shadow: 1 },
  ),
  point(
    'snow3g-3k',
    'SNOW 3G only, RAM',
    'Without the modular adders of ZUC, the pipeline needs only two stages.',
    [snow3g],
    { Storage: STORAGE.byteTables },
  ),
  point(
    'zuc-3k',
    'ZUC only, RAM',
    'Without SNOW 3G there are no α tables, no third FSM register and no column mixing.',
    [zuc],
    { Storage: STORAGE.byteTables },
  ),
  point(
    'snow3g-macro',
    'SNOW 3G only, macro',
    'Two stages and constant tables: the fastest clock in the paper.',
    [snow3g],
    { Storage: STORAGE.hardMacro },
  ),
  point('zuc-macro', 'ZUC only, macro', 'Constant tables for one cipher, with no multiplexer behind them.', [zuc], {
    Storage: STORAGE.hardMacro,
  }),
  point(
    'snow3g-x2',
    'SNOW 3G, two steps',
    'Two chained steps give 64 bits a cycle, for twice the tables and a longer path.',
    [snow3g],
    { Storage: STORAGE.hardMacro, Steps: 2 },
  ),
  point(
    'zuc-x2',
    'ZUC, two steps',
    'Two chained steps give 64 bits a cycle, but the second must wait for the s15 of the first.',
    [zuc],
    { Storage: STORAGE.hardMacro, Steps: 2 },
  ),
  {
    id: 'hipacc-snow3g-plain',
    title: 'SNOW 3G, plain',
    plainName: 'Plain SNOW 3G, no pipeline',
    summary: 'One step of the specification in each cycle, under its own names: a first core to read.',
    algorithms: [snow3g],
    rtl: PLAIN_SNOW3G_RTL,
    parameters: {},
  },
  {
    id: 'hipacc-zuc-plain',
    title: 'ZUC, plain',
    plainName: 'Plain ZUC, no pipeline',
    summary: 'One step of the specification in each cycle, under its own names, with five adders in a row.',
    algorithms: [zuc],
    rtl: PLAIN_ZUC_RTL,
    parameters: {},
  },
  {
    id: 'hipacc-zuc-p1',
    title: 'ZUC, Pipeline 1',
    plainName: 'ZUC in five stages',
    summary: 'One adder deep in each of five stages, but initialisation loops through the last two and must wait.',
    algorithms: [zuc],
    rtl: DEEP_ZUC_RTL,
    parameters: { Stages: 5 },
  },
  {
    id: 'hipacc-zuc-p2',
    title: 'ZUC, Pipeline 2',
    plainName: 'ZUC in four stages',
    summary: 'The last two stages of Pipeline 1 are merged, so the loop fits one cycle and nothing waits.',
    algorithms: [zuc],
    rtl: DEEP_ZUC_RTL,
    parameters: { Stages: 4 },
  },
];
