import type { Slice } from '../../engine/signals';
import { controlAt, type Ring } from '../../kit/ring/ring';
import { shapeOf } from '../../kit/ring/shape';
import type { Job } from '../../model/design';
import { BLOCK_BYTES, type KeySchedule, keyScheduleOf, ROUNDS } from './points';

export interface SerpentRing extends Ring {
  readonly schedule: KeySchedule;
  readonly decrypts: boolean;
}

const BANKS = 'u_data.gen_clocked.state_q';
export const KEY_REGISTER = 'u_key.key_q';
export const PREKEY_BANKS = 'u_schedule.gen_travelling.window_q';
export const SUBKEY_BANKS = 'u_schedule.gen_pipelined.subkey_q';
export const FINAL_KEY = 'u_schedule.final_key';

export const stepSignal = (step: number, name: 'window' | 'subkey'): string => `u_schedule.gen_step[${step}].${name}`;

const roundPath = (position: number): string => `u_data.gen_round[${position}]`;

export const roundPattern = (position: number): string => `${roundPath(position)}.*`;

/** The key step that serves the round at this position in hardware. */
export const stepOf = (ring: SerpentRing, position: number): number =>
  ring.decrypts ? ROUNDS - 1 - position : position;

/** All 128 bits wide. */
export type RoundSignals = Readonly<
  Record<'source' | 'mixed' | 'substituted' | 'result' | 'prekeys' | 'subkey' | 'finalKey', Slice>
>;

export function roundSignals(ring: SerpentRing, position: number): RoundSignals {
  const inside = `${roundPath(position)}.${ring.decrypts ? 'gen_inverse' : 'gen_forward'}.u_round`;
  const step = stepOf(ring, position);
  const pipelined = ring.schedule === 'pipelined';
  const window = pipelined ? { signal: PREKEY_BANKS, index: step } : { signal: stepSignal(step, 'window') };
  return {
    source: { signal: `${roundPath(position)}.source` },
    mixed: { signal: `${inside}.mixed` },
    substituted: { signal: `${inside}.substituted` },
    result: { signal: `${roundPath(position)}.result` },
    // The newer half of the eight.
    prekeys: { ...window, lsb: 128, width: 128 },
    subkey: pipelined ? { signal: SUBKEY_BANKS, index: step } : { signal: stepSignal(step, 'subkey') },
    finalKey: pipelined ? { signal: SUBKEY_BANKS, index: ROUNDS } : { signal: FINAL_KEY },
  };
}

export function ringOf({ point, input, decrypt }: Job): SerpentRing {
  const shape = shapeOf(point, ROUNDS);
  const schedule = keyScheduleOf(point);
  return {
    ...shape,
    schedule,
    decrypts: decrypt,
    control: controlAt('u_ring'),
    blocks: input.length / BLOCK_BYTES,
    roundNumber: (done) => (decrypt ? ROUNDS - 1 - done : done),
    resultSignal: (position) => `${roundPath(position)}.result`,
    bank: (index) => ({ signal: BANKS, index }),
    ...(schedule === 'held' && shape.clocked && { spoiledSignal: 'gen_spoiling.spoiled_q' }),
    ...(schedule === 'pipelined' && {
      leadStage: {
        label: 'wait',
        hint: 'The block waits one cycle while its first subkey is made',
        value: { signal: BANKS, index: 0 },
      },
      trailStage: {
        label: '⊕ K₃₂',
        hint: 'The last subkey is ready one cycle after round 31 needs K₃₁',
        value: { signal: BANKS, index: ROUNDS + 1 },
      },
    }),
  };
}
