// Line breakpoints in the program editor: a click on a line's number, or F9, sets or clears one.
import { type Extension, MapMode, RangeSet, StateEffect, StateField } from '@codemirror/state';
import { GutterMarker, gutterLineClass, keymap, lineNumbers, ViewPlugin } from '@codemirror/view';
import { moveLineBreakpoints, toggleLineBreakpoint, useBreakpoints } from './store';
import './line-gutter.css';

const MARKER = new (class extends GutterMarker {
  override elementClass = 'has-breakpoint';
})();

const refresh = StateEffect.define<null>();

const markers = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update(earlier, { docChanged, effects, newDoc }) {
    if (!docChanged && !effects.some((effect) => effect.is(refresh))) return earlier;
    const lines = useBreakpoints
      .getState()
      .breakpoints.flatMap((entry) => (entry.kind === 'line' && !entry.disabled ? [entry.line] : []))
      .filter((line) => line >= 1 && line <= newDoc.lines);
    return RangeSet.of(
      lines.map((line) => MARKER.range(newDoc.line(line).from)),
      true,
    );
  },
  provide: (field) => gutterLineClass.from(field),
});

const followStore = ViewPlugin.define((view) => {
  // A view may not be updated while it is being made or is in an update.
  const show = (): void => queueMicrotask(() => view.dispatch({ effects: refresh.of(null) }));
  show();
  return {
    update({ docChanged, changes, startState: { doc }, state }) {
      if (!docChanged) return;
      moveLineBreakpoints((line) => {
        if (line < 1 || line > doc.lines) return line;
        // A line that is replaced whole, as by another program, has nowhere to move to.
        const start = changes.mapPos(doc.line(line).from, 1, MapMode.TrackDel);
        const isReplaced = start === null || (line === 1 && changes.touchesRange(1) === 'cover');
        return isReplaced ? line : state.doc.lineAt(start).number;
      });
    },
    destroy: useBreakpoints.subscribe(show),
  };
});

export const lineNumbersWithBreakpoints: Extension = [
  markers,
  followStore,
  lineNumbers({
    domEventHandlers: {
      click({ state }, { from }) {
        toggleLineBreakpoint(state.doc.lineAt(from).number);
        return true;
      },
    },
  }),
  keymap.of([
    {
      key: 'F9',
      run({ state }) {
        toggleLineBreakpoint(state.doc.lineAt(state.selection.main.head).number);
        return true;
      },
    },
  ]),
];
