import * as v from 'valibot';
import { LANES } from '../../jobs/race';
import { MODES } from '../../model/conditions';
import { MESSAGE_BYTES } from '../../model/measurement';
import { MOVE_IDS } from '../../model/moves';
import { type Basis, SOURCES } from '../basis';
import { METRIC_IDS } from '../metrics';
import { ownRowSchema } from '../user/rows';
import { readClock } from '../user/units';
import { UserResultsSchema } from '../user-results';

const metric = v.picklist(METRIC_IDS);
const positive = v.pipe(v.number(), v.finite(), v.gtValue(0));
const flag = (initial: boolean) => v.optional(v.boolean(), initial);

/** As many as can be stepped side by side. */
export const MAX_SELECTED = LANES.max;

export const ownFiguresSchema = v.object({
  /** Exactly as typed. */
  clockText: v.optional(v.string(), ''),
  userResults: v.optional(v.nullable(UserResultsSchema), null),
});

export type OwnFigureChoices = v.InferOutput<typeof ownFiguresSchema>;

export const ownFiguresIn = ({
  clockText,
  userResults,
}: OwnFigureChoices): Pick<Basis, 'userClockMhz' | 'userResults'> => ({
  userResults,
  userClockMhz: readClock(clockText).mhz,
});

/** What decides a plot of the design space. Every field has a default, so a link may give only some. */
export const spaceChoicesSchema = v.object({
  /** Null shows all. */
  algorithm: v.optional(v.nullable(v.string()), null),
  family: v.optional(v.nullable(v.string()), null),
  x: v.optional(metric, 'area'),
  y: v.optional(metric, 'throughput'),
  logX: flag(false),
  logY: flag(false),
  /** In place of the ids, which lessons, papers and the command line use. */
  plainNames: flag(false),
  source: v.optional(v.picklist(SOURCES), 'papers'),
  /** For these two, null lets the points in view decide (see `spaceOf`), until the user's first action fixes them. */
  technology: v.optional(v.nullable(v.string()), null),
  withMemory: v.optional(v.nullable(v.boolean()), null),
  countHost: flag(false),
  countKeySettling: flag(true),
  mode: v.optional(v.picklist(MODES), 'ecb'),
  messageBytes: v.optional(v.nullable(v.picklist(MESSAGE_BYTES)), null),
  /** The largest area that the best point may have. It lapses while areas are in another unit. */
  budget: v.optional(v.nullable(v.object({ area: positive, unit: v.string() })), null),
  /** What makes a point the best. Left out, its throughput. */
  goal: v.optional(v.picklist(['throughput', 'energy'])),
  /** The throughput that the point of least energy must reach. */
  leastGbps: v.optional(positive),
  showFront: flag(true),
  showThirdParties: flag(false),
  /** Pair keys, oldest first. */
  selected: v.optional(v.pipe(v.array(v.string()), v.maxLength(MAX_SELECTED)), []),
  /** The kinds of move that are drawn as arrows. Left out, the points in view decide (see `shownMoves`). */
  moves: v.optional(v.array(v.picklist(MOVE_IDS))),
  /** An arrow from each point to the next, and not one for the whole way. */
  everyStep: v.optional(v.boolean()),
  ...ownFiguresSchema.entries,
  ownRows: v.optional(v.array(ownRowSchema), []),
});

export type SpaceChoices = v.InferOutput<typeof spaceChoicesSchema>;

export const asksOfEnergy = ({ x, y, goal }: SpaceChoices): boolean =>
  [x, y, goal].some((id) => id === 'energy' || id === 'power' || id === 'glitches');

export const SIDE_VIEWS = ['browse', 'length', 'steps', 'integration', 'sweep', 'grids'] as const;
export type SideView = (typeof SIDE_VIEWS)[number];

/** The choices, with how the explorer shows them. */
export const spaceViewSchema = v.object({
  format: v.optional(v.literal(1), 1),
  ...spaceChoicesSchema.entries,
  side: v.optional(v.picklist(SIDE_VIEWS), 'length'),
  gridMetric: v.optional(metric, 'efficiency'),
  sort: v.optional(v.object({ column: v.string(), descending: v.boolean() }), {
    column: 'throughput',
    descending: true,
  }),
});

/** What a first visit shows: every point, from the one source that has them all. Their figures span decades. */
export const WHOLE_SPACE = {
  algorithm: null,
  selected: [],
  source: 'synthesis',
  logX: true,
  logY: true,
  plainNames: true,
  side: 'browse',
} as const;
