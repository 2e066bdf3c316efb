import { type Ref, type Slice, toSlice, type Values } from '../../engine/signals';
import type { LabelledRef } from '../../model/bench-view';
import type { Item } from '../../model/drawing';
import type { RingShape } from './shape';

/** One job on one instance of rtl/common/ring_control.sv or fold_control.sv, with what its cipher calls things. */
export interface Ring extends RingShape {
  /** That instance's signals. */
  readonly control: ReturnType<typeof controlAt>;
  /** Stages without a round, before and after those with. */
  readonly leadStage?: PlainStage;
  readonly trailStage?: PlainStage;
  /** Blocks in the job; Infinity if it has no end. */
  readonly blocks: number;
  /** The specification's number for the round that a block does after `done` others. */
  readonly roundNumber: (done: number) => number;
  /** What the round at this position in hardware produces. Of a folded round: what its bank takes in this cycle. */
  readonly resultSignal: (position: number) => string;
  /** The register banks from 0, without those inside a round, which `parts` names. */
  readonly bank: (index: number) => Ref;
  /** The `roundStages` stages of a round that is cut, in order. Left out if it is not. */
  readonly parts?: readonly RoundPart[];
  /** Left out unless the round is folded. */
  readonly folding?: Folding;
  /** Set if the first word of a state is in its highest bits. */
  readonly firstWordHigh?: boolean;
  /** One bit per bank, set where the RTL has mixed two keys into a block. */
  readonly spoiledSignal?: string;
}

export interface PlainStage {
  readonly label: string;
  readonly hint: string;
  readonly value: Ref;
}

/** One stage of a round that is cut. Each function takes the round's position in hardware. */
export interface RoundPart {
  /** For its box. About 8 characters fit when the stages are many, and 11 when they are few. */
  readonly label: string;
  /** What it computes, in words that " of round 7" can follow: "the first two steps". */
  readonly does: string;
  /** What its logic produces, in 8 bits or more. The box shows the first word. */
  readonly result: (position: number) => Ref;
  /** Patterns for what its box stands for on a critical path, beside `result`. */
  readonly covers?: (position: number) => readonly string[];
  /** The registers of the bank after it, of any widths. The last part has none: the round's own bank follows it. */
  readonly cut?: (position: number) => readonly LabelledRef[];
}

/** A datapath that does one of a round's `folds` parts in each cycle. */
export interface Folding {
  /** What the datapath is, for a sentence: "quarter round", as in "One quarter round in hardware". */
  readonly unit: string;
  /** The part that this fold, from 0, works on after `done` rounds: "column 2". At most 12 characters. */
  readonly partName: (fold: number, done: number) => string;
  /** The chart's row of parts, where the specification has a name and numbers for them. "Part", from 1, unless set. */
  readonly numbering?: { readonly label: string; readonly first: number };
  /** Whether the parts lie one below the other in the usual picture of the state, as rows do. Side by side unless set. */
  readonly runsDown?: (done: number) => boolean;
  /** What the datapath produces in this cycle, in 8 bits or more. The box shows the first word. */
  readonly result: Ref;
}

/** A block in the hardware. `block` and `lap` count from 0. */
export interface Occupant {
  readonly block: number;
  /** Times that it has come round. On a folded datapath, every fold is a lap. */
  readonly lap: number;
  readonly item: Item;
}

/** What the views read of the control at this instance path, such as `u_ring`. */
export const controlAt = (path: string) =>
  ({
    working: `${path}.working`,
    tag: `${path}.tag`,
    lap: `${path}.lap_o`,
    accept: `${path}.accept`,
    advance: `${path}.advance_o`,
    recirculate: `${path}.recirculate_o`,
    outValid: 'out_valid_o',
    outTag: `${path}.out_tag`,
    nextTag: `${path}.next_tag_q`,
    /** Only fold_control has it. */
    fold: `${path}.fold_o`,
  }) as const;

/** All that the functions below read. */
export const recordedSignals = ({ control, spoiledSignal, folds }: Ring): string[] => [
  ...Object.values(control).filter((signal) => folds > 1 || signal !== control.fold),
  ...(spoiledSignal ? [spoiledSignal] : []),
];

export const blockItem = (block: number): Item => ({ label: `#${block + 1}`, hue: block });

const leadStages = (ring: Ring): number => (ring.leadStage ? 1 : 0);

export const stageCount = (ring: Ring): number =>
  (ring.hardwareRounds / ring.stageRounds) * ring.roundStages + leadStages(ring) + (ring.trailStage ? 1 : 0);

/** Times that a block passes through the hardware. */
export const lapCount = (ring: Ring): number => ring.laps * ring.folds;

/** The stage that holds the round at this position in hardware, or this part of it. */
export const stageOfRound = (ring: Ring, position: number, part = 0): number =>
  Math.floor(position / ring.stageRounds) * ring.roundStages + part + leadStages(ring);

/** A round in hardware, or one part of a round that is cut. */
export interface RoundPlace {
  readonly position: number;
  /** From 0, and always 0 if the round is not cut. */
  readonly part: number;
}

/** What a stage holds. One that only waits or adds a key has nothing. */
export function placesIn(ring: Ring, stage: number): RoundPlace[] {
  const index = stage - leadStages(ring);
  const first = Math.floor(index / ring.roundStages) * ring.stageRounds;
  const length = first >= 0 && first < ring.hardwareRounds ? ring.stageRounds : 0;
  return Array.from({ length }, (_, round) => ({ position: first + round, part: index % ring.roundStages }));
}

/** The registers after this stage, if they lie inside a round. */
export function cutAfter(ring: Ring, stage: number): readonly LabelledRef[] | undefined {
  const [place] = placesIn(ring, stage);
  return place && ring.parts?.[place.part].cut?.(place.position);
}

/** The bank after this stage, or the first of its registers. */
export function bankOf(ring: Ring, stage: number): Ref {
  const lead = leadStages(ring);
  const index = stage < lead ? stage : Math.floor((stage - lead) / ring.roundStages) + lead;
  return cutAfter(ring, stage)?.[0].value ?? ring.bank(index);
}

export const bankRegisters = (ring: Ring): LabelledRef[] =>
  Array.from({ length: ring.clocked ? stageCount(ring) : 0 }, (_, stage) => {
    const bank = `bank ${stage + 1}`;
    const cut = cutAfter(ring, stage) ?? [];
    return cut.length > 1
      ? cut.map(({ label, value }) => ({ label: `${bank}, ${label}`, value }))
      : [{ label: bank, value: bankOf(ring, stage) }];
  }).flat();

/** What the logic at this place produces in this cycle. */
export const resultAt = (ring: Ring, { position, part }: RoundPlace): Ref =>
  ring.folding?.result ?? ring.parts?.[part].result(position) ?? ring.resultSignal(position);

/** The first 32 bits of a value, or all of a narrower one. */
export function firstWordOf(ring: Ring, values: Values, value: Ref): Slice {
  const slice = toSlice(value);
  const whole = values.table.widthOf(value);
  const width = Math.min(32, whole);
  return { ...slice, lsb: (slice.lsb ?? 0) + (ring.firstWordHigh ? whole - width : 0), width };
}

/** The part of its round that a folded datapath works on, from 0. Any other has only the one. */
export const foldOf = (ring: Ring, values: Values): number => (ring.folds > 1 ? values.number(ring.control.fold) : 0);

const bitOf = (values: Values, signal: string, bit: number): boolean =>
  values.read({ signal, lsb: bit, width: 1 }) === 1n;

function itemFromBank(ring: Ring, values: Values, block: number, bank: number): Item {
  const spoiled = ring.spoiledSignal !== undefined && bank >= 0 && bitOf(values, ring.spoiledSignal, bank);
  return spoiled ? { ...blockItem(block), spoiled } : blockItem(block);
}

/** The block that this stage's logic works on. */
export function occupantOf(ring: Ring, values: Values, stage: number): Occupant | null {
  if (!bitOf(values, ring.control.working, stage)) return null;
  const block = values.number(ring.control.tag, stage);
  const lap = values.number(ring.control.lap, stage) * ring.folds + foldOf(ring, values);
  return { block, lap, item: itemFromBank(ring, values, block, stage - 1) };
}

export const occupantsOf = (ring: Ring, values: Values): (Occupant | null)[] =>
  Array.from({ length: stageCount(ring) }, (_, stage) => occupantOf(ring, values, stage));

export const busyStages = (ring: Ring, values: Values): number => occupantsOf(ring, values).filter(Boolean).length;

export const hasInputEnded = (ring: Ring, values: Values): boolean =>
  values.number(ring.control.nextTag) >= ring.blocks;

/** The finished block on the output, whether or not it is taken. */
export function leavingItem(ring: Ring, values: Values): Item | null {
  if (!values.flag(ring.control.outValid)) return null;
  return itemFromBank(ring, values, values.number(ring.control.outTag), stageCount(ring) - 1);
}

export const enteringItem = (ring: Ring, values: Values): Item | null =>
  values.flag(ring.control.accept) ? blockItem(values.number(ring.control.nextTag)) : null;

/** Rounds that the block at this position in hardware has done before it. Each part of a round has its own block. */
export function roundsDone(ring: Ring, values: Values, position: number, part = 0): number {
  const lap = values.number(ring.control.lap, stageOfRound(ring, position, part));
  // A flipped lap counter may pass the last lap.
  return Math.min(lap, ring.laps - 1) * ring.hardwareRounds + position;
}

/** What a stage of less than a round does in this cycle: "column 2 of round 7". */
export function partInWork(ring: Ring, values: Values, stage: number): string | undefined {
  const [place] = placesIn(ring, stage);
  if (!place) return undefined;
  const done = roundsDone(ring, values, place.position, place.part);
  const part = ring.folding?.partName(foldOf(ring, values), done) ?? ring.parts?.[place.part].does;
  return part && `${part} of round ${ring.roundNumber(done)}`;
}

export type RingFlow = 'fill' | 'steady' | 'bubbles' | 'drain' | 'stall';

export function flowOf(ring: Ring, values: Values): RingFlow {
  if (values.flag(ring.control.outValid) && !values.flag(ring.control.advance)) return 'stall';
  const busy = busyStages(ring, values);
  if (busy === stageCount(ring)) return 'steady';
  if (values.flag(ring.control.accept) && busy === values.number(ring.control.nextTag) + 1) return 'fill';
  return hasInputEnded(ring, values) ? 'drain' : 'bubbles';
}
