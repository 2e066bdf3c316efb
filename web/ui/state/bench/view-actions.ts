import { type Breakpoint, breakpointKey, MAX_BREAKPOINTS } from '../../../analysis/signals/breakpoints';
import { normalise, writeSlice } from '../../../analysis/signals/slices';
import { InputError } from '../../../base/errors';
import { type Ref, toSlice } from '../../../engine/signals';
import type { RemoteRun } from '../../platform/workers/remote-run';
import { SPEEDS } from '../common/playback';
import { type BenchDocument, MAX_WAVES, type PaneId, type Wave } from './document';

type Settings = Pick<
  BenchDocument,
  | 'radix'
  | 'tabs'
  | 'selection'
  | 'selectedLine'
  | 'focus'
  | 'speed'
  | 'areas'
  | 'showsValues'
  | 'showsCriticalPath'
  | 'showsEnergy'
  | 'momentNs'
  | 'showsSchematic'
  | 'memory'
  | 'followsAccesses'
  | 'chosenTrial'
  | 'campaign'
  | 'paneSizes'
>;

/** What changes how a run is looked at, and never the run. */
export type ViewAction =
  | { readonly type: 'set'; readonly changes: Partial<Settings> }
  | { readonly type: 'select'; readonly ref?: Ref; readonly line?: BenchDocument['selectedLine'] }
  | { readonly type: 'follow'; readonly isOn: boolean }
  | { readonly type: 'showTab'; readonly pane: PaneId; readonly tab: string }
  /** Brings the RTL source to the front, docked or not as it was unless this says otherwise. */
  | { readonly type: 'showSource'; readonly isDocked?: boolean }
  | { readonly type: 'changeSpeed'; readonly by: number }
  /** Adds a breakpoint, or replaces its like: that is how one is switched on or off. */
  | { readonly type: 'setBreakpoint'; readonly breakpoint: Breakpoint }
  | { readonly type: 'removeBreakpoint' | 'toggleBreakpoint'; readonly breakpoint: Breakpoint }
  /** Keeps line breakpoints on their text as the program is edited. Two that meet become one. */
  | { readonly type: 'moveLineBreakpoints'; readonly newLines: Readonly<Record<number, number>> }
  | { readonly type: 'setWaveforms'; readonly changes: Partial<BenchDocument['waveforms']> };

const distinctBy = <T>(items: readonly T[], keyOf: (item: T) => string): T[] =>
  items.filter((item, at) => items.findIndex((other) => keyOf(other) === keyOf(item)) === at);

const isLike = (a: Breakpoint, b: Breakpoint): boolean => breakpointKey(a) === breakpointKey(b);

function withFollowed(document: BenchDocument): BenchDocument {
  const { follows, selection, cycle } = document;
  return { ...document, followed: follows && selection ? { slice: selection, cycle } : undefined };
}

export function openingWaves({ table, view }: Pick<RemoteRun, 'table' | 'view'>): Wave[] {
  const plain = table.signals.flatMap(({ kind, depth, name }) => (kind === 'register' && depth === 1 ? name : []));
  const registers = view.registers.length > 0 ? view.registers.map(({ value }) => value) : plain;
  const refs = [...registers.slice(0, 3), 'out_valid_o', 'out_data_o'];
  return distinctBy(
    refs.map((ref) => normalise(table, ref)),
    writeSlice,
  );
}

/** Throws InputError where a list has no more room. */
export function reduceView(document: BenchDocument, action: ViewAction): BenchDocument {
  const { breakpoints } = document;
  switch (action.type) {
    case 'set':
      return { ...document, ...action.changes };
    case 'select':
      return withFollowed({
        ...document,
        selection: action.ref === undefined ? undefined : toSlice(action.ref),
        selectedLine: action.line,
      });
    case 'follow':
      return withFollowed({ ...document, follows: action.isOn });
    case 'showTab': {
      const { pane, tab } = action;
      const areas =
        pane === 'main' ? document.areas : { ...document.areas, [pane === 'time' ? 'bottom' : 'side']: true };
      return { ...document, tabs: { ...document.tabs, [pane]: tab }, areas };
    }
    case 'showSource': {
      const { isDocked = document.isSourceDocked } = action;
      const pane = isDocked ? 'time' : 'main';
      return reduceView({ ...document, isSourceDocked: isDocked }, { type: 'showTab', pane, tab: 'source' });
    }
    case 'changeSpeed':
      return { ...document, speed: SPEEDS[SPEEDS.indexOf(document.speed) + action.by] ?? document.speed };
    case 'setBreakpoint': {
      const place = breakpoints.findIndex((other) => isLike(other, action.breakpoint));
      if (place >= 0) return { ...document, breakpoints: breakpoints.with(place, action.breakpoint) };
      if (breakpoints.length < MAX_BREAKPOINTS)
        return { ...document, breakpoints: [...breakpoints, action.breakpoint] };
      throw new InputError(
        'breakpoints',
        `There is room for ${MAX_BREAKPOINTS} breakpoints. Remove one to add another.`,
      );
    }
    case 'removeBreakpoint':
      return { ...document, breakpoints: breakpoints.filter((other) => !isLike(other, action.breakpoint)) };
    case 'toggleBreakpoint': {
      const isSet = breakpoints.some((other) => isLike(other, action.breakpoint));
      return reduceView(document, {
        type: isSet ? 'removeBreakpoint' : 'setBreakpoint',
        breakpoint: action.breakpoint,
      });
    }
    case 'moveLineBreakpoints': {
      const moved = breakpoints.map((entry) =>
        entry.kind === 'line' ? { ...entry, line: action.newLines[entry.line] ?? entry.line } : entry,
      );
      return { ...document, breakpoints: distinctBy(moved, breakpointKey) };
    }
    case 'setWaveforms': {
      const waves = action.changes.waves ? distinctBy(action.changes.waves, writeSlice) : document.waveforms.waves;
      if (waves && waves.length > MAX_WAVES)
        throw new InputError('waves', `There is room for ${MAX_WAVES} waveforms. Remove some to add others.`);
      return { ...document, waveforms: { ...document.waveforms, ...action.changes, waves } };
    }
  }
}
