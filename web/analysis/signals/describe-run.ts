// What an export says of the run that it shows. It gives no key or data, since a figure may be published.
import { plural } from '../../base/wording';
import type { SignalTable } from '../../engine/signals';
import { runningCycle, type Status } from '../../engine/status';
import type { Job } from '../../model/design';
import { type OptionSpec, whyUnused } from '../../model/options';
import { describeFlip } from './flips';
import { showSlice } from './slices';

/** In the description of any run of a design that is not one of ours. */
export const OWN_RTL = 'The user’s own RTL';

const MAX_LISTED = 8;

const listed = (items: readonly string[]): string =>
  items.length > MAX_LISTED
    ? `${items.slice(0, MAX_LISTED).join(', ')} and ${items.length - MAX_LISTED} more`
    : items.join(', ');

function describeOption(spec: OptionSpec, specs: readonly OptionSpec[], { options }: Job): string | undefined {
  const value = options[spec.id];
  if (spec.kind === 'text' || whyUnused(spec, specs, options)) return undefined;
  // A count left at zero asks for nothing.
  if (spec.kind === 'integer' && value === 0 && spec.default === 0) return undefined;
  if (spec.kind === 'toggle') return `${spec.label}: ${value ? 'on' : 'off'}`;
  const choice = spec.kind === 'choice' ? spec.choices.find((each) => each.value === value) : undefined;
  return `${spec.label}: ${choice?.label ?? value}`;
}

function conditionsOf(job: Job): string[] {
  const { algorithm, family, point, key, input } = job;
  return [
    key.length > 0 && `${8 * key.length}-bit key`,
    algorithm.rounds && plural(job.rounds, 'round'),
    job.decrypt && 'decrypting',
    (input.length > 0 || algorithm.kind === 'hash') && `${plural(input.length, 'byte')} of input`,
    job.program !== undefined && 'the user’s own program',
    job.memory.length > 0 && 'RAM preloaded',
    ...(family.options?.(point, algorithm) ?? []).map((spec, _, specs) => describeOption(spec, specs, job)),
  ].filter((condition) => typeof condition === 'string');
}

/** Flips count from reset and charts from the start, so a picture gives both. */
export const describeMoment = (status: Status): string =>
  `cycle ${status.cycle}${status.running ? ` (running cycle ${runningCycle(status)})` : ''}`;

/** The algorithm and design, then the conditions, gaps, stalls and flips. `when` is such as "cycle 40". */
export function describeRun(job: Job, table: SignalTable, when?: string): string {
  const conditions = conditionsOf(job);
  const events = job.events.map(({ kind, cycle, cycles }) => {
    return `${kind === 'gap' ? 'input gap' : 'output stall'} of ${plural(cycles, 'cycle')} from cycle ${cycle}`;
  });
  const flips = job.flips.map((flip) =>
    describeFlip(flip, showSlice(table, { signal: flip.signal, index: flip.index })),
  );
  return [
    `${job.algorithm.name} on ${job.point.id}${when ? `, ${when}` : ''}.`,
    job.source && `${OWN_RTL}${job.point.plainName ? `: ${job.point.plainName}` : ''}.`,
    conditions.length > 0 && `Conditions: ${conditions.join('; ')}.`,
    events.length > 0 && `Handshake: ${listed(events)}.`,
    flips.length > 0 ? `Injected fault, by flipping ${listed(flips)}.` : 'No fault injected.',
  ]
    .filter(Boolean)
    .join(' ');
}
