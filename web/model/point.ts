import { InputError } from '../base/errors';
import { orList, quote } from '../base/wording';
import type { Algorithm } from './algorithm';
import type { ArchitectureId } from './architectures';
import type { JobInput } from './job-input';

/** Rounds in hardware, rounds per clock stage, stages per round, and the datapath's width in bits. */
export type AxisId = 'h' | 'u' | 'c' | 'w';
export type Position = Readonly<Record<AxisId, number>>;

export interface Axis {
  readonly id: AxisId;
  readonly label: string;
  /** The textbook's word for what moving along it does. */
  readonly idea: string;
  /** Stands in place of the slider where all points have the same value. */
  readonly lack: string;
}

/** What a parameter sets and, unless it is a count, what its values from 0 up mean. */
export type ParameterWords = readonly [label: string, values?: readonly string[]];

export const NO_OR_YES = ['no', 'yes'] as const;

/** One set of RTL parameters. The build, the tests, the menus and the plots all read these. */
export interface DesignPoint {
  readonly id: string;
  /** Within its family's menu, such as "3 KB tables". */
  readonly title: string;
  /** What the point is, where the title leans on a paper's code or on its neighbours in a list. */
  readonly plainName?: string;
  /** One sentence on what sets this point apart. */
  readonly summary: string;
  /** Replaces the family's, for a point that is clearer as a top module of its own than as one more parameter. */
  readonly rtl?: { readonly top: string; readonly files: readonly string[] };
  /** Integer overrides for the top module. */
  readonly parameters: Readonly<Record<string, number>>;
  readonly algorithms: readonly Algorithm[];
  /** The direction that a block cipher's hardware runs in. Enciphering unless set. */
  readonly decrypts?: boolean;
  /** Round counts that the hardware can do, where that is fewer than the algorithm allows. */
  readonly rounds?: readonly number[];
  /** Where the point stands on its family's `axes`, and the textbook's name for that. */
  readonly position?: Position;
  readonly architecture?: ArchitectureId;
  /** What else is different here, where the axes alone would not explain the point's figures. */
  readonly positionNote?: string;
  /** By algorithm id: why a figure of ours cannot simply stand as a reproduction of the paper's. */
  readonly caveats?: Readonly<Record<string, Caveat>>;
}

export type Caveat =
  /** `asDescribed` changes the job to what the paper describes, so that both rates are measured. */
  | { readonly verdict: 'extension'; readonly extension: string; readonly asDescribed?: () => Partial<JobInput> }
  /** The cycle count matches, but through a choice of ours, so the match is no independent check of the paper. */
  | { readonly verdict: 'reproduced'; readonly choice: string }
  | { readonly verdict: 'differs'; readonly why: string };

/** Tells a point from the rest of its family, for someone who has read no paper. */
export const plainNameOf = ({ plainName, title }: DesignPoint): string => plainName ?? title;

export const DEFAULT_ROUNDS = 20;

export function requireAlgorithm(point: DesignPoint, id: string): Algorithm {
  const algorithm = point.algorithms.find((candidate) => candidate.id === id);
  if (algorithm) return algorithm;
  const offered = orList(point.algorithms.map((candidate) => candidate.id));
  throw new InputError('algorithm', `${point.id} does not run ${quote(id)}; choose ${offered}`);
}

export const roundChoices = (point: DesignPoint, algorithm: Algorithm): readonly number[] =>
  algorithm.rounds ? (point.rounds ?? algorithm.rounds) : [];
