import type { Figure } from '../model/figure';
import type { EnergyFigures } from './energy';
import type { Reading } from './reading';

export const METRICS = {
  throughput: { name: 'Throughput', better: 'higher' },
  area: { name: 'Area', better: 'lower' },
  efficiency: { name: 'Throughput per area', better: 'higher' },
  latency: { name: 'Latency', better: 'lower' },
  clock: { name: 'Clock', better: 'higher' },
  rate: { name: 'Bits per cycle', better: 'higher' },
  power: { name: 'Power', better: 'lower' },
  energy: { name: 'Energy per bit', better: 'lower' },
  glitches: { name: 'Glitches’ share', better: 'lower' },
} as const;

export const ONLY_ESTIMATED = 'glitches are known only from our own estimate';

export type MetricId = keyof typeof METRICS;
export const METRIC_IDS = Object.keys(METRICS) as MetricId[];

/** Whether a design of the user's has that figure only once its energy has been estimated. */
export const needsEnergy = (figure: string): boolean => ['energy', 'power', 'glitches'].includes(figure);

/** All that is known of one design and algorithm under one basis. */
export interface Evaluation extends Readonly<Record<MetricId, Reading>> {
  /** Where the clock and area come from, for legends and exports. */
  readonly technology: string;
  /** These lie behind `rate` and `latency`. Only what we simulate has them. */
  readonly cycles?: Figure;
  readonly latencyCycles?: Figure;
  readonly firstOutput?: Figure;
  /** The part of `cycles` and of `latencyCycles` that is spent waiting for the key. */
  readonly keyWait?: Figure;
  /** For the message, or for the stretch that the steady state is measured over. */
  readonly time?: Reading;
  /** What lies behind `energy`, `power` and `glitches`, where they are estimated. */
  readonly estimate?: EnergyFigures;
}
