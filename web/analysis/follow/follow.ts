// Follows a value back to where it was made, and on until nothing holds it.
//
// A place holds the value only if it reads the same and inverting the value's bits inverts the same bits there. So
// two words that merely happen to be equal are never taken for a move.

import { InputError } from '../../base/errors';
import { isSameData } from '../../base/same-data';
import type { Core } from '../../engine/core';
import type { TimedEvent } from '../../engine/host-script';
import { overlaps, type Signal, type SignalTable, type Slice, type Values } from '../../engine/signals';
import { Simulation } from '../../engine/simulation';
import { planRun } from '../../jobs/plan-run';
import { isFlipFlop, type Job } from '../../model/design';
import { normalise, sliceProblem } from '../signals/slices';
import { type Effect, LEAST_DATA_BITS, type Origin, type Stay, TRAIL_CYCLES, type Trail } from './trail';
import { type Outcome, patternsOf, Trials } from './trials';
import { changedElements, fieldsHolding, joinWords, stateElements, without, wordsOf } from './words';

/** Kept on each side of the chosen cycle. A key that every round reads makes a new one in most cycles. */
const MAX_STAYS = 96;
/** The sources of a wire that are tried, to see what it goes on to. */
const MAX_SOURCES_TRIED = 6;

type Change = readonly TimedEvent[];
/** `changes` each alter the value. The first `dataCount` are to data, and the rest to what steers it. */
type Sources = { origin: Origin; changes: Change[]; dataCount: number };
type Life = Omit<Trail, 'hex' | 'chosenIn'>;
type Places = Omit<Stay, 'from' | 'to'>;

class Follower {
  private readonly table: SignalTable;
  private readonly flipFlops: Signal[];
  private readonly state: Signal[];
  private readonly wires: Signal[];
  private readonly value: bigint;
  private readonly width: number;

  constructor(
    private readonly simulation: Simulation,
    private readonly events: Change,
    job: Job,
    private readonly chosen: Slice,
    private readonly cycle: number,
  ) {
    const { table } = simulation.core;
    this.table = table;
    this.flipFlops = table.signals.filter((signal) => isFlipFlop(job.family, signal));
    this.state = [...this.flipFlops, ...table.signals.filter(({ kind }) => kind === 'memory')];
    this.wires = table.signals.filter(({ kind }) => kind === 'wire');
    const { now } = this.trials(cycle).clean;
    [this.value, this.width] = [now.read(chosen), table.widthOf(chosen)];
  }

  follow(): Life {
    const { chosen, cycle } = this;
    if (this.table.get(chosen.signal).kind !== 'wire') return this.followHeld(chosen);
    const holder = this.copySource(this.trials(cycle), chosen, 'now');
    return holder ? this.followHeld(holder) : this.followWire();
  }

  private trials(cycle: number): Trials {
    return new Trials(this.simulation, this.events, cycle);
  }

  private followHeld(holder: Slice): Life {
    const { origin, first, from } = this.traceBack(holder);
    const trials = this.trials(this.cycle);
    const effect = earliest(trials.inversionsOf([holder]).map((change) => trials.effectOf(change)));
    const { stays, goesOn } = this.traceOn([first], from);
    const firstKept = Math.max(0, stays.findIndex(({ to }) => to >= this.cycle) - MAX_STAYS);
    return { origin, stays: stays.slice(firstKept), goesOn, effect };
  }

  /** A wire cannot be inverted. It goes to whatever changes each time that a change to a source alters it. */
  private followWire(): Life {
    const { chosen, cycle, table } = this;
    const trials = this.trials(cycle);
    const { origin, changes, dataCount } = this.originOf(trials, chosen, 'now');
    const isFromHost = changes.length === 0 && /^\w+_i$/.test(chosen.signal);
    // What the host drives stays the same under every change, but a gap keeps the core from taking it.
    const tried = isFromHost ? [trials.gap] : changes.slice(0, MAX_SOURCES_TRIED);
    const differences = tried.map((change) => trials.differences(change));
    const always = (signals: readonly Signal[], when: keyof Outcome): Slice[] =>
      this.changedWords(signals, differences.slice(0, 1), when).filter((word) =>
        differences.every((each) => each[when].read(word) !== 0n),
      );
    const copiesIn = (signals: readonly Signal[], when: keyof Outcome): Slice[] =>
      this.fieldsIn(signals, differences, trials.clean, when).filter((field) =>
        differences.every((each) => isFromHost || each[when].read(field) === each.now.read(chosen)),
      );
    const [carriers, holders] = [
      [chosen, ...without(copiesIn(this.wires, 'now'), [chosen])],
      copiesIn(this.state, 'next'),
    ];
    const feeds = joinWords(table, without(always(this.wires, 'now'), carriers));
    const uses = joinWords(table, without(this.written(always(this.state, 'next'), trials), holders));
    // A source may have other ways to the output, which can only be quicker than this one.
    // What only steers may hold the output up instead, as a lap counter does, so it counts only where nothing else does.
    const effects = (isFromHost ? [] : tried.slice(0, dataCount || undefined)).map((change) => trials.effectOf(change));
    const effect = effects.includes(undefined) ? undefined : effects.toSorted(byTime).at(-1);
    const later = this.traceOn(holders, cycle + 1);
    const stays = [{ from: cycle, to: cycle, holders: [], carriers, feeds, uses }, ...later.stays];
    return { origin: isFromHost ? { ...origin, kind: 'host' } : origin, stays, goesOn: later.goesOn, effect };
  }

  private traceBack(holder: Slice): { origin: Origin; first: Slice; from: number } {
    let [first, from] = [holder, this.cycle];
    for (; from > Math.max(1, this.cycle - TRAIL_CYCLES); from--) {
      const trials = this.trials(from - 1);
      const source = this.copySource(trials, first, 'next');
      if (!source) return { origin: this.originOf(trials, first, 'next').origin, first, from };
      first = source;
    }
    this.simulation.setEvents(this.events);
    this.simulation.seek(0);
    const { values } = this.simulation;
    const atStart = values.read(first) === this.value ? 'reset' : values.flag('host_we_i') ? 'host' : 'computed';
    return {
      origin: {
        kind: from > 1 ? 'earlier' : atStart,
        cycle: from - 1,
        sources: [],
        sourceWires: [],
        takesInput: false,
      },
      first,
      from,
    };
  }

  /** The register or RAM word of which `target` is a copy. */
  private copySource(trials: Trials, target: Slice, when: keyof Outcome): Slice | undefined {
    const { now } = trials.clean;
    const patterns = patternsOf(this.width);
    const isSource = (field: Slice): boolean => {
      const changes = trials.inversionsOf([field]);
      return (
        trials.alters(changes[0], target, when) &&
        changes.every((change, i) => trials.differences(change)[when].read(target) === patterns[i])
      );
    };
    if (when === 'next' && now.read(target) === this.value && isSource(target)) return target;
    return stateElements(this.flipFlops, now)
      .flatMap((element) => fieldsHolding(now, element, this.value, this.width))
      .find(isSource);
  }

  private originOf(trials: Trials, target: Slice, when: keyof Outcome): Sources {
    const { table } = this;
    const { now } = trials.clean;
    const found = stateElements(this.flipFlops, now)
      .flatMap((element) => wordsOf(table, element))
      .flatMap((word) => {
        const change = trials.inversionsOf([word]).find((each) => trials.alters(each, target, when));
        return change ? [{ word, change }] : [];
      })
      .sort((a, b) => table.widthOf(b.word) - table.widthOf(a.word));
    const takesInput = now.flag('in_valid_i') && trials.alters(trials.gap, target, when);
    const isWritten = when === 'next' && now.flag('host_we_i');
    const sources = isWritten
      ? []
      : joinWords(
          table,
          found.map(({ word }) => word),
        );
    const data = found.filter(({ word }) => table.widthOf(word) >= LEAST_DATA_BITS);
    const sourceWires = (isWritten ? [] : data).flatMap(({ word, change }) =>
      this.wiresCarrying(word, now, trials.differences(change).now),
    );
    return {
      origin: { kind: isWritten ? 'host' : 'computed', cycle: trials.cycle, sources, sourceWires, takesInput },
      changes: found.map(({ change }) => change),
      dataCount: data.length,
    };
  }

  private wiresCarrying(word: Slice, clean: Values, difference: Values): Slice[] {
    return changedElements(this.wires, [difference])
      .flatMap((element) => fieldsHolding(clean, element, clean.read(word), this.table.widthOf(word)))
      .filter((field) => difference.read(field) === difference.read(word));
  }

  private traceOn(first: readonly Slice[], from: number): Pick<Trail, 'stays' | 'goesOn'> {
    const stays: Stay[] = [];
    let holders = first.map((slice) => normalise(this.table, slice));
    let staysLeft = MAX_STAYS;
    for (let cycle = from; holders.length > 0 && cycle <= this.cycle + TRAIL_CYCLES && staysLeft > 0; cycle++) {
      const trials = this.trials(cycle);
      const { places, next } = this.oneCycle(trials, holders);
      const last = stays.at(-1);
      if (last && isSameData(last, { ...places, from: last.from, to: last.to })) {
        stays[stays.length - 1] = { ...last, to: cycle };
      } else {
        stays.push({ ...places, from: cycle, to: cycle });
        if (cycle > this.cycle) staysLeft--;
      }
      if (trials.isLast) break;
      holders = next;
    }
    return { stays, goesOn: holders.length > 0 };
  }

  private oneCycle(trials: Trials, holders: readonly Slice[]): { places: Places; next: Slice[] } {
    const { table } = this;
    const patterns = patternsOf(this.width);
    const differences = trials.inversionsOf(holders).map((change) => trials.differences(change));
    const copiesIn = (signals: readonly Signal[], when: keyof Outcome): Slice[] =>
      this.fieldsIn(signals, differences, trials.clean, when).filter((field) =>
        differences.every((each, i) => each[when].read(field) === patterns[i]),
      );
    const [carriers, next] = [copiesIn(this.wires, 'now'), copiesIn(this.state, 'next')];
    const feeds = joinWords(table, without(this.changedWords(this.wires, differences, 'now'), carriers));
    const uses = joinWords(
      table,
      without(this.written(this.changedWords(this.state, differences, 'next'), trials), next),
    );
    return { places: { holders, carriers, feeds, uses }, next };
  }

  /** A changed address sends a write elsewhere, but only the word that is really written uses the value. */
  private written(words: readonly Slice[], { clean }: Trials): Slice[] {
    const reachable = stateElements(this.flipFlops, clean.now);
    return words.filter((word) => reachable.some((element) => overlaps(word, element)));
  }

  /** The fields that read as the value does, in the elements that have changed. */
  private fieldsIn(
    signals: readonly Signal[],
    differences: readonly Outcome[],
    clean: Outcome,
    when: keyof Outcome,
  ): Slice[] {
    return changedElements(signals, valuesOf(differences, when))
      .flatMap((element) => fieldsHolding(clean[when], element, this.value, this.width))
      .map((field) => normalise(this.table, field));
  }

  private changedWords(signals: readonly Signal[], differences: readonly Outcome[], when: keyof Outcome): Slice[] {
    const changes = valuesOf(differences, when);
    return changedElements(signals, changes)
      .flatMap((element) => wordsOf(this.table, element))
      .filter((word) => changes.some((each) => each.read(word) !== 0n));
  }
}

const valuesOf = (outcomes: readonly Outcome[], when: keyof Outcome): Values[] => outcomes.map((each) => each[when]);

const byteOf = (effect?: Effect): number => (effect?.kind === 'output' ? effect.byte : 0);
const byTime = (a?: Effect, b?: Effect): number => (a?.cycle ?? 0) - (b?.cycle ?? 0) || byteOf(a) - byteOf(b);
const earliest = (effects: readonly (Effect | undefined)[]): Effect | undefined =>
  effects.filter(Boolean).sort(byTime)[0];

/** The trail of what `slice` reads in `cycle`. Throws InputError. */
export function followValue(core: Core, job: Job, slice: Slice, cycle: number): Trail {
  const refuse = (reason: string): never => {
    throw new InputError('value', reason);
  };
  const problem = sliceProblem(core.table, slice);
  if (problem) refuse(problem);
  const signal = core.table.get(slice.signal);
  if (signal.kind === 'register' && !isFlipFlop(job.family, signal))
    refuse(`${signal.name} only labels what the bench shows, and is no part of the hardware`);
  if (cycle === 0) refuse('nothing has happened by cycle 0; step on, and choose it again');
  const run = planRun(job, core.table);
  const simulation = new Simulation(core, run);
  simulation.seek(cycle);
  if (simulation.status.cycle < cycle) refuse(`this job ends before cycle ${cycle}`);
  const [now, chosen] = [simulation.snapshot(), normalise(core.table, slice)];
  const chosenIn = { state: now.bytes, status: simulation.status };
  return { hex: now.hex(chosen), chosenIn, ...new Follower(simulation, run.events, job, chosen, cycle).follow() };
}
