// Marks each line with the pipeline stages that hold it.
import { StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';
import type { Item } from '../../cores/drawing';
import { inkOf } from '../widgets/item-style';

export interface StageMark {
  readonly stage: string;
  /** From 1. */
  readonly line: number;
  readonly item?: Item;
}

const ink = ({ item }: StageMark): string => `--ink: ${item ? inkOf(item) : 'var(--muted)'}`;

class Chips extends WidgetType {
  constructor(private readonly marks: readonly StageMark[]) {
    super();
  }

  override eq(other: Chips): boolean {
    return JSON.stringify(other.marks) === JSON.stringify(this.marks);
  }

  toDOM(): HTMLElement {
    const chips = document.createElement('span');
    chips.className = 'stage-chips';
    for (const mark of this.marks) {
      const chip = chips.appendChild(document.createElement('span'));
      // Drawn by the style sheet, so that the stage's name is never copied as part of the program.
      chip.dataset.stage = mark.stage;
      chip.title = mark.item ? `${mark.stage}: ${mark.item.label}` : mark.stage;
      chip.style.cssText = ink(mark);
    }
    return chips;
  }
}

function decorate(doc: Text, marks: readonly StageMark[]): DecorationSet {
  const lines = [...new Set(marks.map(({ line }) => line))].filter((line) => line <= doc.lines);
  const ranges = lines.flatMap((number) => {
    const here = marks.filter(({ line }) => line === number);
    const { from, to } = doc.line(number);
    return [
      Decoration.line({ class: 'item in-stage', attributes: { style: ink(here[here.length - 1]) } }).range(from),
      Decoration.widget({ widget: new Chips(here), side: 1 }).range(to),
    ];
  });
  return Decoration.set(ranges, true);
}

const setMarks = StateEffect.define<readonly StageMark[]>();

export const stageMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    for (const effect of effects) if (effect.is(setMarks)) return decorate(newDoc, effect.value);
    return docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Scrolls only the editor, and only when the line is near an edge, so that stepping does not shake the text. */
function keepInView(view: EditorView, line: number): void {
  view.requestMeasure({
    read() {
      const { top, bottom } = view.lineBlockAt(view.state.doc.line(Math.min(line, view.state.doc.lines)).from);
      const { scrollTop, clientHeight } = view.scrollDOM;
      const margin = Math.min(2.5 * view.defaultLineHeight, clientHeight / 3);
      const isClear = top >= scrollTop && bottom + margin <= scrollTop + clientHeight;
      return isClear ? undefined : top - margin;
    },
    write(scrollTop) {
      if (scrollTop !== undefined) view.scrollDOM.scrollTop = scrollTop;
    },
  });
}

export function showStages(view: EditorView, marks: readonly StageMark[], follow: boolean): void {
  view.dispatch({ effects: setMarks.of(marks) });
  const deepest = marks.at(-1);
  if (deepest && follow) keepInView(view, deepest.line);
}
