import * as v from 'valibot';
import { InputError } from '../../../base/errors';
import { quote } from '../../../base/wording';
import { commonTechnology } from '../../../figures/reports';
import { type RaceConditions, raceConditionsSchema } from '../../../figures/space/race-conditions';
import { parseHex } from '../../../formats/hex';
import { exampleJob } from '../../../jobs/examples';
import { partialJobSchema } from '../../../jobs/job-schema';
import { messageJob } from '../../../jobs/message-job';
import { LANES } from '../../../jobs/race';
import { allowsLength } from '../../../model/algorithm';
import { designOfKey, filterPairs, type Pair } from '../../../model/catalogue';
import { describeAbsentDesign, isOwnId } from '../../../model/design-source';
import type { JobInput } from '../../../model/job-input';
import { speedSchema } from '../common/view-fields';

export const KEYING_FIELDS = ['key', 'iv', 'tweak'] as const;
export const LAYOUTS = ['both', 'datapaths', 'charts'] as const;

const text = v.optional(v.string());

/** What is being compared. Everything else on the screen follows from it, and a link holds it as it is. */
export const raceSchema = v.object({
  /** Pair keys. */
  lanes: v.pipe(v.array(v.string()), v.minLength(LANES.min), v.maxLength(LANES.max)),
  /** By algorithm, as typed. What is left out comes from its first example. */
  inputs: v.optional(v.record(v.string(), v.object({ key: text, iv: text, tweak: text })), {}),
  /** By lane: what a lesson's run has that the other fields would not give it. */
  given: v.optional(v.array(partialJobSchema), []),
  ...raceConditionsSchema.entries,
  /** Since the start, in running clocks or nanoseconds. */
  time: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0)), 0),
  layout: v.optional(v.picklist(LAYOUTS), 'both'),
  speed: speedSchema,
  /** The tab in front beside the lanes. */
  details: v.optional(v.string()),
});

export type RaceDocument = v.InferOutput<typeof raceSchema>;

export const openingRace = (lanes: readonly string[]): RaceDocument => v.parse(raceSchema, { lanes });

/** A race whose lanes are among the pairs that are found for them. */
export const knownRaceSchema = (
  pairsFor: (lanes: readonly string[]) => readonly Pair[],
): v.GenericSchema<unknown, RaceDocument> =>
  v.pipe(
    raceSchema,
    v.check(({ lanes }) => lanes.every((key) => requirePair(pairsFor(lanes), key))),
  );

export type RaceAction =
  | { readonly type: 'set'; readonly changes: Partial<Pick<RaceDocument, 'time' | 'layout' | 'speed' | 'details'>> }
  | {
      readonly type: 'type';
      readonly algorithm: string;
      readonly field: (typeof KEYING_FIELDS)[number];
      readonly text: string;
    }
  /** This and the rest start the race afresh. */
  | { readonly type: 'restart'; readonly changes: Partial<RaceConditions> }
  | { readonly type: 'chooseLanes'; readonly lanes: readonly string[] }
  | { readonly type: 'addLane' }
  | { readonly type: 'removeLane'; readonly lane: number }
  /** Lanes keep their design point if it runs the new algorithm. */
  | { readonly type: 'chooseAlgorithm'; readonly algorithm: string };

/** Throws InputError. */
export function requirePair<P extends Pair>(pairs: readonly P[], key: string): P {
  const pair = pairs.find((candidate) => candidate.key === key);
  if (pair) return pair;
  const design = designOfKey(key);
  if (isOwnId(design) && filterPairs(pairs, { design }).length === 0)
    throw new InputError('compare', describeAbsentDesign(design));
  throw new InputError('compare', `${quote(key)} is not a DESIGN:ALGORITHM that can be raced`);
}

/** Fills up to `count` lanes, with other design points for the first lane's algorithm where there are any. */
function filled(pairs: readonly Pair[], lanes: readonly string[], count: number): string[] {
  if (lanes.length >= count) return [...lanes];
  const { algorithm } = requirePair(pairs, lanes[0]);
  const other = pairs.findLast((pair) => pair.algorithm.id === algorithm.id && !lanes.includes(pair.key));
  return filled(pairs, [...lanes, other?.key ?? lanes[0]], count);
}

/** The user's own choice of a message, a mode or a key replaces a lesson's. */
function without(given: RaceDocument['given'], fields: readonly string[]): RaceDocument['given'] {
  const dropped = new Set(
    fields.flatMap((field) => (field === 'messageBytes' ? ['input', 'text', 'length', 'skip'] : field)),
  );
  const kept = <T extends object>(record: T): Partial<T> =>
    Object.fromEntries(Object.entries(record).filter(([field]) => !dropped.has(field))) as Partial<T>;
  return given.map((job) => kept({ ...job, ...(job.options && { options: kept(job.options) as typeof job.options }) }));
}

/** Once the papers' clocks are in use, their technology changes only when the user changes it. */
function withTechnology(pairs: readonly Pair[], document: RaceDocument): RaceDocument {
  if (document.clocks !== 'papers' || document.technology !== null) return document;
  return { ...document, technology: commonTechnology(document.lanes.map((key) => requirePair(pairs, key))) };
}

/** Throws InputError. */
export function reduceRace(pairs: readonly Pair[], document: RaceDocument, action: RaceAction): RaceDocument {
  const withLanes = (lanes: readonly string[], count: number): RaceDocument => {
    if (Math.max(lanes.length, count) > LANES.max)
      throw new InputError('compare', `at most ${LANES.max} design points race at once`);
    for (const key of lanes) requirePair(pairs, key);
    const given = document.given
      .slice(0, lanes.length)
      .map((job, lane) => (lanes[lane] === document.lanes[lane] ? job : {}));
    return { ...withTechnology(pairs, document), lanes: filled(pairs, lanes, count), given, time: 0 };
  };
  switch (action.type) {
    case 'set':
      return { ...document, ...action.changes };

    case 'type': {
      const typed = { ...document.inputs[action.algorithm], [action.field]: action.text };
      const inputs = { ...document.inputs, [action.algorithm]: typed };
      return { ...document, inputs, given: without(document.given, [action.field]) };
    }
    case 'restart': {
      // A technology that is left from other lanes was out of sight, so nobody is relying on it.
      const technology = document.clocks === 'papers' ? document.technology : null;
      const given = without(document.given, Object.keys(action.changes));
      return withTechnology(pairs, { ...document, technology, ...action.changes, given, time: 0 });
    }
    case 'removeLane': {
      const given = document.given.toSpliced(action.lane, 1);
      return { ...withLanes(document.lanes.toSpliced(action.lane, 1), LANES.min), given };
    }
    case 'chooseLanes':
      return withLanes(action.lanes, LANES.min);
    case 'addLane':
      return withLanes(document.lanes, document.lanes.length + 1);
    case 'chooseAlgorithm': {
      const offered = filterPairs(pairs, action);
      const kept = document.lanes.flatMap((key) => filterPairs(offered, { design: requirePair(pairs, key).point.id }));
      return withLanes(
        (kept.length > 0 ? kept : [offered[0]]).map(({ key }) => key),
        document.lanes.length,
      );
    }
  }
}

/**
 * What a lane has besides its message. Lanes with the same algorithm share the first one's example. A
 * design of the user's may take only one size of key, so its example comes first, for every lane that it fits.
 */
export function laneKeying(lane: number, pairs: readonly Pair[], { inputs, given }: RaceDocument): Partial<JobInput> {
  const { algorithm } = pairs[lane];
  const fits = (example: JobInput): boolean =>
    KEYING_FIELDS.every((field) => {
      const lengths = algorithm[`${field}Bytes`];
      return !lengths || allowsLength(lengths, parseHex(example[field] ?? '', field).length);
    });
  const examples = pairs
    .filter((pair) => pair.algorithm.id === algorithm.id)
    .toSorted((a, b) => Number(!a.source) - Number(!b.source))
    .map((pair) => exampleJob(pair.point, pair.algorithm));
  const { key, iv, tweak } = examples.find(fits) ?? examples[0];
  return { key, iv, tweak, ...inputs[algorithm.id], ...given[lane] };
}

/** Throws InputError. */
export const laneJob = (lane: number, pairs: readonly Pair[], document: RaceDocument): JobInput =>
  messageJob(pairs[lane], document.messageBytes, document.mode, laneKeying(lane, pairs, document));
