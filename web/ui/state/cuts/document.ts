import * as v from 'valibot';
import { isSameData } from '../../../base/same-data';
import type { FunctionSource } from '../../../workshop/cuts/dataflow';
import {
  type Cut,
  hasRoomForRegister,
  isSameWire,
  MAX_CUTS,
  type Placement,
  placementSchema,
  UNCUT,
  type Wire,
} from '../../../workshop/cuts/placement';
import { SHIPPED_FUNCTIONS, type ShippedFunction } from '../../../workshop/cuts/shipped-functions';
import { CURVES } from '../../../workshop/files/plots';
import { MAX_NAME_LENGTH } from '../../../workshop/files/project';
import { sourceSchema } from '../../../workshop/source/source';

const MAX_UNDO_STEPS = 100;

const subjectSchema = v.union([
  v.picklist(SHIPPED_FUNCTIONS.map(({ id }) => id)),
  v.object({
    /** Of the design that the module belongs to. */
    name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
    source: sourceSchema,
    /** Where that design is stored, so that an edit of it shows here. */
    record: v.optional(v.string()),
  }),
]);

/** The id of a shipped function, or a module of the user's. */
export type Subject = v.InferOutput<typeof subjectSchema>;

/** All that the user has chosen in Place the registers. A link holds it up to `curve`. */
export const cutsSchema = v.object({
  subject: subjectSchema,
  opensModules: v.optional(v.boolean(), false),
  placement: v.optional(placementSchema, UNCUT),
  mainTab: v.optional(v.string()),
  runTab: v.optional(v.string()),
  curve: v.optional(v.picklist(CURVES), 'efficiency'),
  undo: v.optional(v.array(placementSchema), []),
  redo: v.optional(v.array(placementSchema), []),
  /** What was placed on the functions that are not on screen, by their keys. */
  setAside: v.optional(v.record(v.string(), placementSchema), {}),
});

export type CutsDocument = v.InferOutput<typeof cutsSchema>;

export const FIRST_DOCUMENT: CutsDocument = v.parse(cutsSchema, { subject: SHIPPED_FUNCTIONS[0].id });

export const shippedOf = (subject: Subject): ShippedFunction | undefined =>
  SHIPPED_FUNCTIONS.find(({ id }) => id === subject);

export const keyOf = (subject: Subject): string =>
  typeof subject === 'string' ? subject : `${subject.record ?? subject.name} ${subject.source.top}`;

export const functionOf = ({ subject, opensModules }: CutsDocument): FunctionSource => ({
  source: typeof subject === 'string' ? (shippedOf(subject) ?? SHIPPED_FUNCTIONS[0]).source : subject.source,
  opensModules,
});

export type CutsAction =
  | { readonly type: 'view'; readonly changes: Partial<Pick<CutsDocument, 'mainTab' | 'runTab' | 'curve'>> }
  /** With `keepsCuts`, it starts with those on screen. */
  | { readonly type: 'choose'; readonly subject: Subject; readonly keepsCuts?: boolean }
  | { readonly type: 'openModules'; readonly opensModules: boolean }
  | { readonly type: 'place'; readonly placement: Placement }
  | { readonly type: 'addCut'; readonly cut: Cut }
  | { readonly type: 'moveCut'; readonly index: number; readonly cut: Cut }
  | { readonly type: 'removeCut'; readonly index: number }
  /** Takes a cut's register off one node's wire, or puts it back. */
  | { readonly type: 'toggleSkip'; readonly index: number; readonly node: string }
  | { readonly type: 'addRegister' | 'removeRegister'; readonly wire: Wire }
  | { readonly type: 'undo' | 'redo' };

function placed(document: CutsDocument, changes: Partial<Placement>): CutsDocument {
  const placement = { ...document.placement, ...changes };
  if (isSameData(placement, document.placement)) return document;
  return { ...document, placement, undo: [...document.undo, document.placement].slice(-MAX_UNDO_STEPS), redo: [] };
}

/** Names in one graph mean nothing in another, so each has cuts of its own. */
function switched(document: CutsDocument, changes: Partial<CutsDocument>, keepsCuts = false): CutsDocument {
  const next = { ...document, ...changes };
  const [from, to] = [document, next].map(({ subject, opensModules }) => `${keyOf(subject)} ${opensModules}`);
  if (from === to) return next;
  const { [to]: earlier = UNCUT, ...setAside } = { ...document.setAside, [from]: document.placement };
  return { ...next, placement: keepsCuts ? document.placement : earlier, setAside, undo: [], redo: [] };
}

export function reduceCuts(document: CutsDocument, action: CutsAction): CutsDocument {
  const { placement } = document;
  const { cuts, registers } = placement;
  switch (action.type) {
    case 'view':
      return { ...document, ...action.changes };
    case 'choose': {
      const { subject, keepsCuts } = action;
      const stays = keepsCuts || keyOf(subject) === keyOf(document.subject);
      return switched(document, { subject, opensModules: stays && document.opensModules }, keepsCuts);
    }
    case 'openModules':
      return switched(document, { opensModules: action.opensModules });
    case 'place':
      return placed(document, action.placement);
    case 'addCut':
      return cuts.length < MAX_CUTS ? placed(document, { cuts: [...cuts, action.cut] }) : document;
    case 'moveCut':
      return placed(document, { cuts: cuts.map((cut, i) => (i === action.index ? action.cut : cut)) });
    case 'removeCut':
      return placed(document, { cuts: cuts.filter((_, i) => i !== action.index) });
    case 'toggleSkip': {
      if (action.index >= cuts.length) return document;
      const { after, skips: before = [] } = cuts[action.index];
      const skips = before.includes(action.node)
        ? before.filter((node) => node !== action.node)
        : [...before, action.node];
      return placed(document, { cuts: cuts.with(action.index, skips.length > 0 ? { after, skips } : { after }) });
    }
    case 'addRegister':
      return hasRoomForRegister(placement) ? placed(document, { registers: [...registers, action.wire] }) : document;
    case 'removeRegister': {
      const last = registers.findLastIndex((wire) => isSameWire(wire, action.wire));
      return placed(document, { registers: registers.filter((_, i) => i !== last) });
    }
    case 'undo':
    case 'redo': {
      const [steps, opposite] = [document[action.type], action.type === 'undo' ? 'redo' : 'undo'] as const;
      if (steps.length === 0) return document;
      const taken = { [action.type]: steps.slice(0, -1), [opposite]: [...document[opposite], placement] };
      return { ...document, ...taken, placement: steps[steps.length - 1] };
    }
  }
}
