import { plural } from '../../base/wording';
import type { Algorithm } from '../../model/algorithm';
import type { Family } from '../../model/design';
import { type DesignPoint, NO_OR_YES } from '../../model/point';

/** How a cipher's rounds are laid out in hardware. */
export interface RingShape {
  /** R, the cipher's own count. */
  readonly rounds: number;
  /** h */
  readonly hardwareRounds: number;
  /** u */
  readonly stageRounds: number;
  /** c: clock stages in one round. */
  readonly roundStages: number;
  /** Cycles that one round takes on a datapath narrower than the state. */
  readonly folds: number;
  /** Times that a block passes through the hardware: R / h. */
  readonly laps: number;
  /** False for the one point without registers. */
  readonly clocked: boolean;
}

export const RING_AXES: Family['axes'] = [
  { id: 'h', label: 'Rounds in hardware', idea: 'unrolling', lack: 'no other' },
  { id: 'u', label: 'Rounds per clock stage', idea: 'outer-round pipelining', lack: 'no other' },
  { id: 'c', label: 'Stages per round', idea: 'inner-round pipelining', lack: 'none cut' },
  { id: 'w', label: 'Width in bits', idea: 'folding', lack: 'none folded' },
];

export const RING_WORDS: Family['parameterWords'] = {
  HardwareRounds: ['Rounds built'],
  StageRounds: ['Rounds per stage'],
  RoundStages: ['Stages per round'],
  Folds: ['Folded by'],
  Clocked: ['Clocked', NO_OR_YES],
};

export const RING_FILES = ['rtl/common/ring_control.sv', 'rtl/common/ring_control.vlt'];

export const FOLD_FILES = ['rtl/common/fold_control.sv', 'rtl/common/fold_control.vlt'];

export function shapeOf({ parameters }: DesignPoint, rounds: number): RingShape {
  return {
    rounds,
    hardwareRounds: parameters.HardwareRounds,
    stageRounds: parameters.StageRounds,
    roundStages: parameters.RoundStages ?? 1,
    folds: parameters.Folds ?? 1,
    laps: rounds / parameters.HardwareRounds,
    clocked: parameters.Clocked === 1,
  };
}

const divisorsOf = (n: number): number[] => Array.from({ length: n }, (_, i) => i + 1).filter((d) => n % d === 0);

function summarise(h: number, u: number, rounds: number): string {
  if (u === rounds) return `All ${rounds} rounds as one block of logic: a result in a single, very long cycle.`;
  const stages = `${plural(h / u, 'stage')} of ${plural(u, 'round')}`;
  return h === rounds
    ? `A pipeline of ${stages}, which takes a block in every cycle.`
    : `A ring of ${stages}, which each block circles ${rounds / h} times.`;
}

function plainName(h: number, u: number, rounds: number): string {
  if (u === rounds) return `All ${rounds} rounds, no registers`;
  if (h === u) return `Loop of ${plural(h, 'round')}`;
  return `${h === rounds ? 'Pipeline' : 'Ring'}, ${h / u} stages of ${plural(u, 'round')}`;
}

/** The id and title of a point that a paper describes. */
export interface NamedPoint {
  readonly h: number;
  readonly u: number;
  readonly id: string;
  readonly title: string;
}

/** A cipher made of equal rounds. `family` starts its points' ids. */
export interface RingCipher {
  readonly family: string;
  readonly algorithm: Algorithm;
  readonly rounds: number;
  readonly stateBits: number;
}

/** Every point at which u divides h and h divides the cipher's round count. */
export function ringPoints(cipher: RingCipher, named: readonly NamedPoint[] = []): DesignPoint[] {
  const { family, algorithm, rounds, stateBits } = cipher;
  return divisorsOf(rounds).flatMap((h) =>
    divisorsOf(h).map((u): DesignPoint => {
      const name = named.find((point) => point.h === h && point.u === u);
      return {
        id: name?.id ?? `${family}-h${h}-u${u}`,
        title: name?.title ?? `${plural(h, 'round')}, ${u} per stage`,
        plainName: plainName(h, u, rounds),
        summary: summarise(h, u, rounds),
        parameters: { HardwareRounds: h, StageRounds: u, Clocked: u < rounds ? 1 : 0 },
        algorithms: [algorithm],
        position: { h, u, c: 1, w: stateBits },
        architecture: h === 1 ? 'iterative' : h === u ? 'unrolled' : 'outer',
      };
    }),
  );
}

/** h rounds in hardware, each cut into c stages. */
export function cutRoundPoint({ family, algorithm, rounds, stateBits }: RingCipher, h: number, c: number): DesignPoint {
  const stages = `${plural(h, 'round')} cut into ${h * c} stages`;
  return {
    id: `${family}-h${h}-c${c}`,
    title: `${plural(h, 'round')}, ${c} stages a round`,
    plainName: `${h === rounds ? 'Pipeline' : 'Ring'}, ${stages}`,
    summary:
      h === rounds
        ? `A pipeline of ${stages}, which takes a block in every cycle.`
        : `A ring of ${stages}, which holds ${h * c} blocks; each circles it ${rounds / h} times.`,
    parameters: { HardwareRounds: h, StageRounds: 1, RoundStages: c, Clocked: 1 },
    algorithms: [algorithm],
    position: { h, u: 1, c, w: stateBits },
    architecture: h === 1 ? 'inner' : 'mixed',
  };
}

/** Part of one round in hardware, w bits wide. */
export function foldedPoint({ family, algorithm, stateBits }: RingCipher, w: number): DesignPoint {
  const folds = stateBits / w;
  return {
    id: `${family}-w${w}`,
    title: `Folded to ${w} bits`,
    plainName: `Loop of 1/${folds} of a round`,
    summary: `A datapath of ${w} bits, which takes ${folds} cycles over each round of a ${stateBits}-bit state.`,
    parameters: { HardwareRounds: 1, StageRounds: 1, Folds: folds, Clocked: 1 },
    algorithms: [algorithm],
    position: { h: 1, u: 1, c: 1, w },
    architecture: 'folded',
  };
}
