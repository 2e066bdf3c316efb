import {
  ASIC_65NM,
  ASIC_130NM,
  derived,
  type Paper,
  type Performance,
  printed,
  type Report,
  type ThirdParty,
} from '../../model/paper';

const WORD_PER_CYCLE = printed(32, 'Section 4.2');

const wordPerCycle = (gbps: number, place: string): Performance => ({
  bitsPerCycle: WORD_PER_CYCLE,
  gbps: printed(gbps, place),
});

const withPower = (gbps: number, powerMw: number, pjPerByte: number): Performance => ({
  ...wordPerCycle(gbps, 'Table 4'),
  powerMw: printed(powerMw, 'Table 5'),
  energyPjPerBit: derived(pjPerByte / 8, 'Table 5', `${pjPerByte} pJ/byte / 8`),
});

const both = (performance: Performance): Report['algorithms'] => ({ snow3g: performance, zuc: performance });

const sweep = (place: string, gatesAtMhz: Readonly<Record<number, number>>, note?: string): Report['sweep'] => ({
  place,
  runs: Object.entries(gatesAtMhz).map(([clock, gates]) => ({ clockMhz: Number(clock), areaKge: gates / 1000 })),
  note,
});

/** Tables built as logic leave no RAM, so the one printed area serves with and without memory. */
const hardMacro = (
  design: string,
  name: string,
  place: string,
  clockMhz: number,
  kge: number,
): Omit<Report, 'algorithms'> => ({
  design,
  name,
  technology: ASIC_65NM,
  clockMhz: printed(clockMhz, place),
  areaKge: printed(kge, place, 'The tables are logic, so they count here.'),
  totalKge: printed(kge, place),
});

const unrolled = (gbps: number): Performance => ({
  bitsPerCycle: derived(64, 'Section 4.6', 'two words per cycle'),
  gbps: printed(gbps, 'Table 6'),
});

const REPORTS: readonly Report[] = [
  {
    design: 'hipacc-10k',
    name: 'HiPAcc-LTE, 10 KByte',
    technology: ASIC_65NM,
    clockMhz: printed(1090, 'Table 1'),
    areaKge: printed(16.886, 'Table 1'),
    algorithms: both(wordPerCycle(34.88, 'Section 4.2')),
    sweep: sweep('Table 1', { 200: 11699, 500: 13089, 800: 14102, 1000: 15696, 1050: 16055, 1090: 16886 }),
  },
  {
    design: 'hipacc-3k',
    name: 'HiPAcc-LTE, 3 KByte',
    technology: ASIC_65NM,
    clockMhz: printed(1090, 'Table 2'),
    areaKge: printed(16.887, 'Table 2', 'Within one gate of Table 1 although it adds column mixing: treat with care.'),
    totalKge: printed(59.9, 'Table 4'),
    algorithms: both(wordPerCycle(34.88, 'Section 4.2')),
    sweep: sweep(
      'Table 2',
      { 200: 10519, 500: 13090, 800: 14103, 1000: 15696, 1090: 16887 },
      'From 500 MHz up, Table 2 repeats Table 1 to within one gate, although this design adds column mixing.',
    ),
  },
  {
    ...hardMacro('hipacc-macro', 'HiPAcc-LTE, hard macro', 'Table 4', 900, 27.4),
    algorithms: { snow3g: withPower(28.8, 17.32, 4.81), zuc: withPower(28.8, 16.83, 4.67) },
  },
  {
    design: 'hipacc-fault',
    name: 'HiPAcc-LTE with fault detection',
    technology: ASIC_65NM,
    clockMhz: printed(1090, 'Section 4.7'),
    areaKge: derived(18.4, 'Section 4.7', '16.9 kGE + the printed increase of about 1.5'),
    algorithms: both({ bitsPerCycle: derived(32, 'Section 4.7', 'that of the design without the shadow') }),
  },
  {
    design: 'hipacc-snow3g-3k',
    name: 'SNOW 3G standalone, 3 KByte',
    technology: ASIC_65NM,
    clockMhz: printed(1000, 'Table 3'),
    areaKge: printed(7.033, 'Table 3'),
    totalKge: printed(50, 'Table 4'),
    algorithms: { snow3g: wordPerCycle(32, 'Table 4') },
    sweep: sweep('Table 3', { 500: 6867, 1000: 7033 }),
  },
  {
    design: 'hipacc-zuc-3k',
    name: 'ZUC standalone, 3 KByte',
    technology: ASIC_65NM,
    clockMhz: printed(1000, 'Table 3'),
    areaKge: printed(11.412, 'Table 3'),
    totalKge: printed(38.2, 'Table 4'),
    algorithms: { zuc: wordPerCycle(32, 'Table 4') },
    sweep: sweep('Table 3', { 500: 9555, 1000: 11412 }),
  },
  {
    ...hardMacro('hipacc-snow3g-macro', 'SNOW 3G standalone, hard macro', 'Table 4', 1650, 18.1),
    algorithms: { snow3g: withPower(52.8, 14.41, 2.19) },
  },
  {
    ...hardMacro('hipacc-zuc-macro', 'ZUC standalone, hard macro', 'Table 4', 920, 20.6),
    algorithms: { zuc: withPower(29.4, 18.7, 5.09) },
  },
  {
    ...hardMacro('hipacc-snow3g-x2', 'SNOW 3G, two rounds unrolled', 'Table 6', 1000, 29.63),
    algorithms: { snow3g: unrolled(64) },
  },
  {
    ...hardMacro('hipacc-zuc-x2', 'ZUC, two rounds unrolled', 'Table 6', 425, 27.69),
    algorithms: { zuc: unrolled(27.2) },
  },
  {
    design: 'hipacc-10k',
    name: 'HiPAcc-LTE, 10 KByte',
    technology: ASIC_130NM,
    clockMhz: printed(750, 'Section 4.4'),
    areaKge: printed(18, 'Section 4.4'),
    algorithms: both(wordPerCycle(24, 'Section 4.4')),
  },
];

const MEMORY_UNCLEAR = 'The paper notes that vendors do not always say whether memories are counted.';

const THIRD_PARTIES: readonly ThirdParty[] = [
  {
    name: 'Kitsos et al.',
    algorithm: 'snow3g',
    technology: ASIC_130NM,
    clockMhz: printed(249, 'Section 4.4'),
    gbps: printed(7.97, 'Section 4.4'),
    areaKge: printed(25, 'Section 4.4', 'About 10 KB of tables come on top.'),
  },
  {
    name: 'IP Cores SNOW3G1',
    algorithm: 'snow3g',
    technology: ASIC_65NM,
    clockMhz: printed(943, 'Table 4'),
    gbps: printed(7.5, 'Table 4'),
    totalKge: printed(8.9, 'Table 4', MEMORY_UNCLEAR),
  },
  {
    name: 'Elliptic CLP-410',
    algorithm: 'zuc',
    technology: ASIC_65NM,
    clockMhz: printed(500, 'Table 4'),
    bitsPerCycle: printed(32, 'Section 4.4'),
    gbps: printed(
      15,
      'Section 4.4',
      'The paper scales the vendor’s 6 Gbit/s at 200 MHz; a word per cycle would give 16.',
    ),
    totalKge: printed(13, 'Table 4', `The top of the printed range, 10 to 13. ${MEMORY_UNCLEAR}`),
  },
];

export const hipaccPaper: Paper = {
  title: 'Designing integrated accelerator for stream ciphers with structural similarities',
  shortTitle: 'HiPAcc-LTE and IntAcc-RCHC',
  reference: {
    key: 'sengupta2013integrated',
    kind: 'article',
    authors: ['Sen Gupta, Sourav', 'Chattopadhyay, Anupam', 'Khalid, Ayesha'],
    venue: 'Cryptography and Communications',
    year: 2013,
    volume: '5',
    number: '1',
    pages: '19-47',
  },
  reports: REPORTS,
  steps: [
    { from: 'hipacc-10k', to: 'hipacc-3k', change: 'mix columns in logic, for smaller tables' },
    { from: 'hipacc-3k', to: 'hipacc-macro', change: 'tables as logic instead of RAM' },
    { from: 'hipacc-3k', to: 'hipacc-fault', change: 'shadow five LFSR cells' },
    { from: 'hipacc-snow3g-3k', to: 'hipacc-snow3g-macro', change: 'tables as logic instead of RAM' },
    { from: 'hipacc-zuc-3k', to: 'hipacc-zuc-macro', change: 'tables as logic instead of RAM' },
    { from: 'hipacc-snow3g-macro', to: 'hipacc-snow3g-x2', change: 'unroll ×2' },
    { from: 'hipacc-zuc-macro', to: 'hipacc-zuc-x2', change: 'unroll ×2' },
    {
      from: 'hipacc-zuc-plain',
      to: 'hipacc-zuc-p1',
      change: 'cut the feedback into five stages',
      note: 'The paper starts from Pipeline 1 and gives no figures for it. The plain core is ours.',
    },
    {
      from: 'hipacc-zuc-p1',
      to: 'hipacc-zuc-p2',
      change: 'merge the last two stages',
      note: 'The paper gives no figures for either. The merge ends the waits of initialisation, and costs clock.',
    },
    {
      from: 'hipacc-zuc-p2',
      to: 'hipacc-zuc-macro',
      change: 'merge the first two stages',
      note: 'The paper gives no figures for Pipeline 2, and expects this merge to leave the clock as it was.',
    },
  ],
  integrations: [
    { shared: 'hipacc-3k', standalone: ['hipacc-snow3g-3k', 'hipacc-zuc-3k'] },
    { shared: 'hipacc-macro', standalone: ['hipacc-snow3g-macro', 'hipacc-zuc-macro'] },
  ],
  thirdParties: THIRD_PARTIES,
};
