import type { Ref, Slice } from '../../engine/signals';
import type { Job } from '../../model/design';
import { STORAGE } from './points';

/** What a design point and its cipher decide about the view. */
export interface Variant {
  readonly zuc: boolean;
  /** The hardware holds both ciphers, so the other's units stand idle. */
  readonly combined: boolean;
  readonly storage: number;
  readonly macro: boolean;
  /** Steps per cycle. */
  readonly steps: number;
  readonly shadow: boolean;
  /** The stages that exist. Standalone SNOW 3G has no stage 1. */
  readonly stages: readonly Stage[];
}

export type Stage = 1 | 2 | 3;

export function variantOf({ point, algorithm }: Job): Variant {
  const { Storage, Steps, Shadow, Zuc } = point.parameters;
  return {
    zuc: algorithm.id === 'zuc',
    combined: point.algorithms.length > 1,
    storage: Storage,
    macro: Storage === STORAGE.hardMacro,
    steps: Steps,
    shadow: Shadow === 1,
    stages: Zuc ? [1, 2, 3] : [2, 3],
  };
}

/** A lane is one of the steps that share a cycle: 0, and 1 in the unrolled forms. */
export const lanesOf = ({ steps }: Variant): number[] => Array.from({ length: steps }, (_, lane) => lane);

/** The cell that holds the specification's s`term` for the step in this stage and lane. */
export const tapOf = ({ steps }: Variant, term: number, stage: Stage, lane = 0): number =>
  term + (3 - stage) * steps + lane;

/** ZUC's 31-bit values leave out bit 31, which in a cell is the second copy of bit 15. */
export const valueBits = ({ zuc }: Variant, signal: string, index = 0): Slice => ({
  signal,
  index,
  width: zuc ? 31 : 32,
});

export const cell = (variant: Variant, index: number): Slice => valueBits(variant, 'lfsr_q', index);

export const stepWire = (name: string, lane = 0): string => `gen_step[${lane}].u_step.${name}`;
export const earlyWire = (name: string, lane = 0): string => `gen_step[${lane}].u_lookahead.${name}`;
export const shadowWire = (name: string): string => `gen_shadow.u_shadow.${name}`;

export const KEY_AND_IV = [
  { label: 'key', value: 'key_q' },
  { label: 'IV', value: 'iv_q' },
];

export const HELD_WORD = 'gen_pair.held_q';
export const SHADOWED_CELLS = [0, 1, 2, 3, 4];

/** R1, R2 or R3: its flip-flops where it has its own, otherwise the wire from the RAMs' outputs. */
export function fsmRegister({ zuc, macro }: Variant, number: number): Ref {
  if (!zuc && number === 1) return 'u_fsm.gen_snow.r1_q';
  return macro ? { signal: 'u_fsm.gen_macro.fsm_q', index: number - (zuc ? 1 : 2) } : stepWire(`r${number}`);
}

/** The name of one of the signals of an S-box RAM. */
export const sboxRam = ({ storage }: Variant, ram: number, signal: string): string =>
  `u_fsm.gen_ram.u_sboxes.${storage === STORAGE.wordTables ? 'gen_words' : 'gen_bytes'}.gen_sbox[${ram}].u_table.u_ram.${signal}`;

/** What each S-box RAM holds, in the specification's names. */
export function sboxNames({ zuc, storage, macro }: Variant): string[] {
  if (macro) return [];
  const count = storage === STORAGE.wordTables ? 8 : 4;
  return Array.from({ length: count }, (_, ram) => {
    if (zuc) return `S${ram % 2}`;
    return count === 8 ? `S${1 + (ram >> 2)}_T${3 - (ram % 4)}` : ['SR', 'SQ'][ram >> 1];
  });
}

export const alphaRam = (table: 'mul' | 'div', signal: string): string =>
  earlyWire(`gen_snow.gen_ram.gen_alpha[${table === 'mul' ? 0 : 1}].u_table.u_ram.${signal}`);
