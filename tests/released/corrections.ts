// What release 1 printed wrongly. Its fixtures stay as they are, and each departure from them is named here.

interface Correction {
  readonly command: string;
  readonly why: string;
  /** Text that release 1 printed, and what stands in its place. */
  readonly changes: readonly (readonly [was: string, now: string])[];
}

const WIDE_LUTS = 'The mapper joined Spartan-3’s LUTs into wide ones';

const CORRECTIONS: readonly Correction[] = [
  {
    command: 'measure salsa20-p20 --stored --message 1500 --json',
    why: WIDE_LUTS,
    changes: [['"luts":21794', '"luts":21006']],
  },
  { command: 'measure serpent-full --stored --json', why: WIDE_LUTS, changes: [['"luts":63372', '"luts":23052']] },
  {
    command: 'measure coarx-pe2 --stored --json',
    why: 'Table 3 gives the rounds of ChaCha and Salsa20 170 cycles, so most of our lead lies there',
    changes: [
      [
        'Our schedule is shorter than that of Table 3: around the 160 cycles of the rounds it spends 13 per block, where the paper reports 16 or 17 and a total of 186 or 187.',
        'Most of the lead is in the rounds, which take 160 cycles in our schedule and 170 in Table 3. Around them we spend 13 per block, and the paper 16 or 17.',
      ],
    ],
  },
  {
    command: 'measure coarx-pe2 --stored --json',
    why: 'Outside its meter and its RAMs, the RTL has 2,428 bits of registers',
    changes: [
      ['"flipFlops":2491', '"flipFlops":2428'],
      ['"sequentialKge":9.964', '"sequentialKge":9.712'],
    ],
  },
  {
    command: 'lesson choosing --json',
    why: 'The plot leaves out cores with no published total area, and our own clocks rank the cores otherwise',
    changes: [
      ['The fastest on a long message', "By the papers' clocks, the fastest on a long message"],
      [
        'The explorer shows every core that the papers built in 65 nm.',
        "The explorer plots the papers' 65 nm cores, where a paper gives the area with RAM.",
      ],
    ],
  },
  {
    command: 'lesson stream-cipher --json',
    why: 'The lesson starts on the plain core, after a primer on ciphers, and lessons go by subject',
    changes: [
      [
        'A stream cipher stretches a short key into a long keystream, which is XORed with the message. This is SNOW 3G, from mobile phones, running as real hardware. The row of sixteen words along the top is its LFSR',
        "A few clocks have passed. The row of sixteen words is the cipher's LFSR",
      ],
      ['Cell s15 holds a69fcbcb', 'Cell s15 holds e76f0ada'],
      [' The drawing taps each a cell higher, because it starts that work a cycle early.', ''],
      [
        'Go back to the first clock',
        "From here on the core is a research paper's. It makes the same keystream, but starts each feedback word a cycle early, and so needs one cycle more to get going. Its stages can wait for a later lesson. We are back at the first clock",
      ],
      ['one on filling its pipeline', 'one on that early start'],
      ['one cell down', 'one cell to the left'],
      [', as the bar above the drawing shows', ': load and prime in the bar above the drawing'],
      ['with two adders and two S-boxes.', 'with two adders and two S-boxes. This drawing has R1 on the left.'],
      ['gives the keystream its long period', 'keeps the keystream from repeating'],
      ['Lesson 8 returns', 'The lesson on choosing a design returns'],
    ],
  },
];

/** What `command` should print today, given what release 1 printed. */
export function corrected(command: string, printed: string): string {
  const changes = CORRECTIONS.filter((entry) => entry.command === command).flatMap((entry) => entry.changes);
  return changes.reduce((text, [was, now]) => {
    if (!text.includes(was)) throw new Error(`release 1 did not print ${was}`);
    return text.replaceAll(was, now);
  }, printed);
}

/** The end of a list of choices in one of release 1's messages, and that end with today's further choices. */
const ADDITIONS = [
  ['hipacc-zuc-x2', 'hipacc-zuc-x2, hipacc-snow3g-plain, hipacc-zuc-plain, hipacc-zuc-p1, hipacc-zuc-p2'],
  ['intacc or coarx', 'intacc, coarx or aes'],
] as const;

export const withAdditions = (message: string): string =>
  ADDITIONS.reduce((text, [was, now]) => text.replace(was, now), message);

/** The steps that lessons have gained since release 1. */
const ADDED_STEPS = { 'stream-cipher': ['load', 'registers'], choosing: ['longer', 'race'] };

/** What `lesson --json` prints, without those steps. */
export const withoutAddedSteps = (played) => ({
  ...played,
  steps: played.steps.filter(({ id }) => !ADDED_STEPS[played.id]?.includes(id)),
});
