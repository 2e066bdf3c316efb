// What a build and a run say about the lines of RTL: problems, the critical path, and values in the margin.

import { type Extension, RangeSet, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, GutterMarker, gutter, WidgetType } from '@codemirror/view';
import { group } from 'd3';
import { isSameData } from '../../../base/same-data';
import type { Diagnostic } from '../../../workshop/source/diagnostic';

export interface LineMarks {
  readonly diagnostics: readonly Diagnostic[];
  readonly criticalLines: readonly number[];
  readonly selectedLine?: number;
}

export interface MarginValue {
  readonly name: string;
  readonly short: string;
  readonly full: string;
  readonly hasChanged: boolean;
}

/** Asked only for the lines in view. */
export type Margin = (line: number) => MarginValue | undefined;

const element = (tag: string, className: string, text = ''): HTMLElement =>
  Object.assign(document.createElement(tag), { className, textContent: text });

/** A message starts with a name as often as not, so only the remedy gets a capital. */
export const sentenceOf = ({ message, remedy }: Diagnostic): string =>
  `${message}. ${remedy.charAt(0).toUpperCase()}${remedy.slice(1)}.`;

/** All that is said about one line. */
class Note extends WidgetType {
  constructor(private readonly diagnostics: readonly Diagnostic[]) {
    super();
  }

  override eq({ diagnostics }: Note): boolean {
    return isSameData(diagnostics.map(sentenceOf), this.diagnostics.map(sentenceOf));
  }

  toDOM(): HTMLElement {
    const holder = element('div', 'rtl-note');
    for (const diagnostic of this.diagnostics) {
      const heading = element('strong', '', diagnostic.severity === 'error' ? 'Error: ' : 'Warning: ');
      holder.appendChild(element('p', diagnostic.severity)).append(heading, sentenceOf(diagnostic));
    }
    return holder;
  }
}

/** A line's later errors mostly follow from its first. */
function worthShowing(diagnostics: readonly Diagnostic[]): readonly Diagnostic[] {
  const error = diagnostics.find(({ severity }) => severity === 'error');
  return error ? [error] : diagnostics;
}

function decorate(doc: Text, { diagnostics, criticalLines, selectedLine }: LineMarks): DecorationSet {
  const lineAt = (line: number): ReturnType<Text['line']> => doc.line(Math.max(1, Math.min(line, doc.lines)));
  const ranges = [
    ...criticalLines.map((line) =>
      Decoration.line({ class: 'on-critical-path', attributes: { title: 'On the critical path' } }).range(
        lineAt(line).from,
      ),
    ),
    ...(selectedLine ? [Decoration.line({ class: 'is-selected' }).range(lineAt(selectedLine).from)] : []),
    ...[...group(diagnostics, ({ line }) => lineAt(line).number)].flatMap(([line, all]) => {
      const { from, to, text } = lineAt(line);
      const shown = worthShowing(all);
      const [diagnostic] = shown;
      // It hangs from the next line. Set after this one, it makes typing at the end swallow the line break.
      const [at, side] = to < doc.length ? [to + 1, -1] : [to, 1];
      const note = Decoration.widget({ widget: new Note(shown), block: true, side }).range(at);
      const start = diagnostic.column ? diagnostic.column - 1 : text.search(/\S/);
      const [word = ''] = (diagnostic.column ? /^[\w$`']+|^\S/ : /^.*\S/).exec(text.slice(start)) ?? [];
      const underline = Decoration.mark({ class: `has-${diagnostic.severity}` });
      return word ? [note, underline.range(from + start, from + start + word.length)] : [note];
    }),
  ];
  return Decoration.set(ranges, true);
}

class ValueMarker extends GutterMarker {
  constructor(private readonly value: MarginValue) {
    super();
  }

  override eq({ value }: ValueMarker): boolean {
    return (
      value.name === this.value.name && value.full === this.value.full && value.hasChanged === this.value.hasChanged
    );
  }

  override toDOM(): HTMLElement {
    const { name, short, full, hasChanged } = this.value;
    const row = Object.assign(element('div', 'margin-value'), { title: `${name} = ${full}` });
    row.append(element('span', 'margin-name', name), element('span', hasChanged ? 'changed' : '', short));
    return row;
  }
}

const setMarks = StateEffect.define<LineMarks>();
const setMargin = StateEffect.define<Margin>();

const marks = StateField.define<DecorationSet>({
  create: () => RangeSet.empty,
  update(earlier, { changes, effects, newDoc }) {
    const given = effects.find((effect) => effect.is(setMarks))?.value;
    return given ? decorate(newDoc, given) : earlier.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

const margin = StateField.define<Margin>({
  create: () => () => undefined,
  update: (earlier, { effects }) => effects.find((effect) => effect.is(setMargin))?.value ?? earlier,
});

export const rtlMarks: Extension = [
  marks,
  margin,
  gutter({
    class: 'value-margin',
    side: 'after',
    lineMarker({ state }, { from }) {
      const value = state.field(margin)(state.doc.lineAt(from).number);
      return value ? new ValueMarker(value) : null;
    },
    lineMarkerChange: ({ state, startState }) => state.field(margin) !== startState.field(margin),
  }),
];

export const showMarks = (view: EditorView, given: LineMarks): void => view.dispatch({ effects: setMarks.of(given) });
export const showMargin = (view: EditorView, given: Margin): void => view.dispatch({ effects: setMargin.of(given) });
