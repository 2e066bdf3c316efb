import * as v from 'valibot';
import { SCOPES } from '../../../analysis/campaign/campaign-result';
import { breakpointSchema, MAX_BREAKPOINTS } from '../../../analysis/signals/breakpoints';
import { sliceEntries } from '../../../analysis/signals/slices';
import { markersSchema } from '../../../analysis/waves/markers';
import { timeWindowSchema } from '../../../analysis/waves/time-window';
import { wholeSchema } from '../../../formats/integers';
import { RADIXES } from '../../../formats/radix';
import { jobInputSchema } from '../../../jobs/job-schema';
import type { JobInput } from '../../../model/job-input';
import { paneSizesSchema, speedSchema } from '../common/view-fields';

export type PaneId = 'main' | 'time' | 'inputs' | 'state' | 'storage';
export type Area = 'bottom' | 'side';

const waveSchema = v.object({ ...sliceEntries, radix: v.optional(v.picklist(RADIXES)) });
export type Wave = v.InferOutput<typeof waveSchema>;
export const MAX_WAVES = 64;

const whole = v.optional(wholeSchema);
const flipSchema = v.object({ signal: v.string(), index: whole, bit: wholeSchema, cycle: wholeSchema });

const campaignSettingsSchema = v.object({
  scope: v.optional(v.picklist(SCOPES)),
  signals: v.optional(v.pipe(v.array(v.string()), v.readonly())),
  ...{ cycle: whole, cycles: whole, maxFlips: whole, watchBytes: whole, seed: whole },
});

/** What the user makes, as against how they look at it. One step of Undo is one of these. */
const workEntries = {
  /** As typed, whether or not it is valid. */
  job: jobInputSchema,
  /** These and the waves outlive a change of design: one that does not apply is flagged, and does nothing. */
  breakpoints: v.optional(v.pipe(v.array(breakpointSchema), v.maxLength(MAX_BREAKPOINTS)), []),
  waveforms: v.optional(
    v.object({
      /** Until the user changes the list, each design shows its own `openingWaves`. */
      waves: v.optional(v.pipe(v.array(waveSchema), v.maxLength(MAX_WAVES))),
      markers: markersSchema,
      /** Until there is one, the plot opens around the cursor. */
      window: v.optional(timeWindowSchema),
    }),
    { markers: {} },
  ),
  /** Flips that were taken out of the job by a change of design, or to make way for one from a campaign. */
  setAside: v.optional(v.array(v.object({ flip: flipSchema, origin: v.string() })), []),
};

const workSchema = v.object(workEntries);
export type BenchWork = v.InferOutput<typeof workSchema>;

/** All that the user has chosen on the bench. A link holds all of it but the last three fields. */
export const benchSchema = v.object({
  ...workEntries,
  /** Clocks since reset. Unset is the first running cycle. */
  cycle: whole,
  selection: v.optional(v.object(sliceEntries)),
  /** The line of the RTL by which the selection was made. Logic with no named signal is selected by this alone. */
  selectedLine: v.optional(v.object({ file: v.string(), line: wholeSchema })),
  /** While this is on, whatever is selected is followed from the cycle in which it was selected. */
  follows: v.optional(v.boolean(), false),
  followed: v.optional(v.object({ slice: v.object(sliceEntries), cycle: whole })),
  /** The opened part of the drawing. */
  focus: v.optional(v.string()),
  radix: v.optional(v.picklist(RADIXES), 'hex'),
  /** By pane. */
  tabs: v.optional(v.record(v.string(), v.string()), {}),
  /** Docked, the source lies in the bottom pane, so that it and the drawing are in view together. */
  isSourceDocked: v.optional(v.boolean(), false),
  /** An area that is not named is as `shownAreas` has it. */
  areas: v.optional(v.partial(v.object({ bottom: v.boolean(), side: v.boolean() })), {}),
  paneSizes: paneSizesSchema,
  speed: speedSchema,
  showsValues: v.optional(v.boolean(), true),
  showsCriticalPath: v.optional(v.boolean(), false),
  /** Colours the datapath by the energy of this cycle. */
  showsEnergy: v.optional(v.boolean()),
  /** How long after the clock's edge the datapath is shown. Unset is the settled cycle. */
  momentNs: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0))),
  /** For an edited copy of a built-in design: the generated schematic, in place of its family's drawing. */
  showsSchematic: v.optional(v.boolean()),
  /** The RAM in front. */
  memory: v.optional(v.string()),
  followsAccesses: v.optional(v.boolean(), true),
  /** A campaign is seeded, so its results follow from this. `flips` is how far it got before it was cancelled. */
  campaign: v.optional(v.object({ job: jobInputSchema, settings: campaignSettingsSchema, flips: whole })),
  /** Its place among the campaign's trials. */
  chosenTrial: whole,
  /** The campaign's flip that was replayed last. The next replaces it, where the user's own are set aside. */
  replayed: v.optional(flipSchema),
  undo: v.optional(v.array(workSchema), []),
  redo: v.optional(v.array(workSchema), []),
  /** Which field is being typed in, and which way: such a run of keys is one step. */
  typing: v.optional(v.string()),
});

export type BenchDocument = v.InferOutput<typeof benchSchema>;

export const openingBench = (job: JobInput): BenchDocument => ({ ...v.parse(benchSchema, { job }), job });

export const withoutHistory = (document: BenchDocument): BenchDocument => ({
  ...document,
  undo: [],
  redo: [],
  typing: undefined,
});

/** A projector and an iframe have no room to spare, so they start with less beside the datapath. */
export const shownAreas = (
  areas: BenchDocument['areas'],
  projector: boolean,
  embedded: boolean,
): Record<Area, boolean> => ({
  bottom: areas.bottom ?? !projector,
  side: areas.side ?? (!projector && !embedded),
});
