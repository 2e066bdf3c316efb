import { serpent } from '../../algorithms/serpent';
import { ringPoints } from '../../kit/ring/shape';
import type { DesignPoint } from '../../model/point';

export const ROUNDS = 32;
export const BLOCK_BYTES = serpent.blockBytes;

const SBOX_PERIOD = 8;

/** The grid is three architectures, and figures jump where one gives way to the next. */
function positionNoteOf({ parameters }: DesignPoint): string | undefined {
  if (parameters.HardwareRounds < SBOX_PERIOD)
    return 'Below h = 8 each round also holds 8 / h sets of S-boxes, and chooses one on every lap.';
  if (parameters.HardwareRounds === ROUNDS)
    return 'At h = 32 more than h changes: the key schedule leaves the rounds’ cycle, which allows a faster clock.';
  return undefined;
}

const GRID = ringPoints({ family: 'serpent', algorithm: serpent, rounds: ROUNDS, stateBits: 128 }, [
  { h: 32, u: 1, id: 'serpent-pipe', title: 'Cipher-only pipeline' },
  { h: 32, u: 32, id: 'serpent-comb', title: 'Combinational' },
]).map((point) => ({ ...point, positionNote: positionNoteOf(point) }));

const [PIPELINE, COMBINATIONAL] = ['serpent-pipe', 'serpent-comb'].flatMap((id) =>
  GRID.filter((point) => point.id === id),
);

const deciphering = (point: DesignPoint): DesignPoint => ({
  ...point,
  id: `${point.id}-dec`,
  title: `${point.title}, deciphering`,
  plainName: `${point.plainName}, deciphering`,
  summary: `${point.summary} The rounds are inverted and run from 31 down to 0.`,
  parameters: { ...point.parameters, Decrypt: 1 },
  decrypts: true,
});

export const POINTS: readonly DesignPoint[] = [
  ...GRID,
  {
    ...PIPELINE,
    id: 'serpent-full',
    title: 'Full pipeline',
    plainName: 'Pipeline with a key for every block',
    summary: 'A pipeline of 34 stages whose key schedule is pipelined too, so that every block may bring its own key.',
    parameters: { ...PIPELINE.parameters, PipelinedKeys: 1 },
  },
  deciphering(PIPELINE),
  deciphering(COMBINATIONAL),
];

/**
 * Where subkeys come from. `travelling`: prekeys circle the ring with their block. `held`: all hang on one key
 * register. `pipelined`: they run one stage ahead of their block.
 */
export type KeySchedule = 'travelling' | 'held' | 'pipelined';

export function keyScheduleOf({ parameters }: DesignPoint): KeySchedule {
  if (parameters.PipelinedKeys) return 'pipelined';
  return parameters.HardwareRounds < ROUNDS ? 'travelling' : 'held';
}
