// Simulation powers on at zero, and silicon does not. This runs the design's example from other states.
// A register with no reset is harmless if it is written before it matters, which only a run can tell.

import type { Core } from '../engine/core';
import { Harness } from '../engine/harness';
import type { Run } from '../engine/host-script';
import type { Signal } from '../engine/signals';
import { Simulation } from '../engine/simulation';
import { bytesToHex, parseHex } from '../formats/hex';
import type { Algorithm } from '../model/algorithm';
import type { Design, Job } from '../model/design';
import { DEFAULT_ROUNDS } from '../model/point';
import { type Diagnostic, warningAt } from './source/diagnostic';

/** Enough for the longest set-up among the algorithms, at one step a cycle. */
const MAX_CYCLES = 10_000;
const KEYSTREAM_BYTES = 64;
const MAX_REPORTED = 4;

/** Each gives a register's bit at power-on. All ones can cancel in a XOR, and a mixture can miss a flag. */
const PATTERNS: readonly ((bit: number) => number)[] = [() => 1, (bit) => Math.imul(bit * bit + 1, 0x9e3779b1) >>> 31];

function exampleRun(design: Design, algorithm: Algorithm): Run | undefined {
  const { family, point } = design;
  const decrypt = point.decrypts ?? false;
  const example = algorithm.examples.find(({ inputs }) => (inputs.decrypt ?? false) === decrypt);
  if (!example) return undefined;
  const [key, iv, tweak, input] = (['key', 'iv', 'tweak', 'input'] as const).map((field) =>
    parseHex(example.inputs[field] ?? '', field),
  );
  const length = algorithm.kind === 'stream' ? KEYSTREAM_BYTES : (algorithm.digestBytes ?? input.length);
  const specs = family.options?.(point, algorithm) ?? [];
  const job: Job = {
    ...{ ...design, algorithm, key, iv, tweak, input, decrypt, length },
    ...{ counter: 0n, rounds: DEFAULT_ROUNDS, skip: 0, memory: [], events: [], flips: [], probes: [] },
    options: Object.fromEntries(specs.map((spec) => [spec.id, spec.default])),
  };
  return { script: family.compile(job), events: [], outputBytes: length };
}

const bytesOf = (state: Uint8Array, { offset, stride, depth }: Signal): Uint8Array =>
  state.subarray(offset, offset + stride * depth);

/** The registers' state after the clock of the reset, from these bits at power-on. */
function afterReset(core: Core, registers: readonly Signal[], pattern: (bit: number) => number): Uint8Array {
  const { exports, modelState } = new Harness(core.module);
  const model = exports as unknown as Record<`netlist_${'power_on' | 'propagate' | 'clock'}`, () => void>;
  model.netlist_power_on();
  for (const { offset, stride, width, depth } of registers) {
    for (let index = 0; index < depth; index++) {
      const first = 8 * (offset + index * stride);
      for (let place = first; place < first + width; place++) modelState[place >> 3] |= pattern(place) << (place & 7);
    }
  }
  model.netlist_propagate();
  model.netlist_clock();
  return modelState;
}

/** Of a run in which these registers start as they are in `state`. */
function outcomeOf(core: Core, run: Run, registers: readonly Signal[], state: Uint8Array): string {
  const simulation = new Simulation(core, run, { checkpoints: false });
  // Written in place, since flips would settle the logic again after every bit.
  for (const register of registers) bytesOf(simulation.values.bytes, register).set(bytesOf(state, register));
  simulation.advance(MAX_CYCLES);
  return `${simulation.status.cycle} ${bytesToHex(simulation.recentOutput())}`;
}

/** Halves the suspects until single registers are left, or a group that matters only as a whole. */
function* culprits(names: readonly string[], matters: (names: readonly string[]) => boolean): Generator<string> {
  const halves = [names.slice(0, names.length >> 1), names.slice(names.length >> 1)];
  const guilty = names.length > 1 ? halves.filter(matters) : [];
  if (guilty.length === 0) yield names[0];
  for (const half of guilty) yield* culprits(half, matters);
}

/** `initialised` names the registers that the source gives a value at power-on. */
export async function findMissingResets(
  design: Design,
  algorithm: Algorithm,
  initialised: ReadonlySet<string>,
): Promise<Diagnostic[]> {
  const run = exampleRun(design, algorithm);
  if (!run) return [];
  const core = await design.loadCore();
  const registers = core.table.signals.filter(({ kind, name }) => kind !== 'wire' && !initialised.has(name));
  const cleanState = afterReset(core, registers, () => 0);
  const cleanOutcome = outcomeOf(core, run, [], cleanState);
  const found = new Set<string>();
  for (const pattern of PATTERNS) {
    const state = afterReset(core, registers, pattern);
    const differs = (register: Signal): boolean =>
      bytesOf(state, register).some((byte, at) => byte !== cleanState[register.offset + at]);
    const matters = (names: readonly string[]): boolean =>
      outcomeOf(
        core,
        run,
        registers.filter(({ name }) => names.includes(name)),
        state,
      ) !== cleanOutcome;
    const suspects = registers.filter(differs).map(({ name }) => name);
    if (suspects.length === 0 || !matters(suspects)) continue;
    for (const name of culprits(suspects, matters)) if (found.add(name).size >= MAX_REPORTED) break;
    break;
  }
  return [...found].map((name) => {
    const [file, line] = core.table.get(name).source.split(':');
    const message = `the output depends on ${name}, which has no reset: it starts at 0 here, but at random in a chip`;
    return warningAt({ file, line: Number(line) }, message, 'give it a value while rst_ni is low, or at start_i');
  });
}
