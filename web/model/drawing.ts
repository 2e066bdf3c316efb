import type { Ref } from '../engine/signals';

/**
 * A datapath as data. The shared renderer draws shapes in order, reads each `value` from the RTL, and adds change
 * marks, fault differences and selection. One unit is about a pixel at 1280×720 when a drawing is of `CANVAS` size.
 * Labels are 11 units high and values 11.5 in a monospaced font, so a hex digit is 6.9 units wide.
 */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape[];
  /** Where the opened part is drawn, if that is not the whole drawing. Zooming into the part shows only this. */
  readonly inside?: Box;
}

export const CANVAS = { width: 940, height: 380 } as const;

/** The size of an overview. Its 11-unit text is still 9 px high in a pane of 300×125. */
export const OVERVIEW = { width: 360, height: 150 } as const;

/** One block of data, which keeps its label and its colour in every view. */
export interface Item {
  readonly label: string;
  /** Picks one of the palette's colours, cyclically. Null is grey, for set-up work. */
  readonly hue: number | null;
  /** Drawn struck through in the alarm colour: the RTL has mixed two keys into it, say. */
  readonly spoiled?: boolean;
}

export type Point = readonly [x: number, y: number];

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/**
 * `lit` for what matters in this cycle, `alarm` for what is wrong, `read` and `write` for accesses. The bench itself
 * adds `critical`, along the synthesised critical path, the next three around a value that is followed, and the last
 * two inside a cycle.
 */
export type Mark =
  'lit' | 'alarm' | 'read' | 'write' | 'critical' | 'followed' | 'source' | 'destination' | 'unsettled' | 'last';

export interface SourceLine {
  readonly file: string;
  readonly line: number;
}

export interface Styled {
  /** Takes this item's colour. */
  readonly item?: Item | null;
  /** Dimmed: not in use in this cycle. */
  readonly idle?: boolean;
  readonly mark?: Mark;
  /** The bench adds this too: a colour for the energy that it spends, from 0 to 7, and that in words. */
  readonly heat?: { readonly level: number; readonly reading?: string };
  /** Takes no change mark, and so keeps its item's colour: it changes in every cycle, as a shift register does. */
  readonly alwaysChanges?: boolean;
  /** The signal that a click selects. Shapes that show a number show this one's. */
  readonly value?: Ref;
  /** A click passes this to `draw` as the scene's `focus`, instead of selecting. */
  readonly opens?: string;
  /** A double click or Enter makes this the `focus`, which is another drawing altogether. */
  readonly enters?: string;
  /** The line of the RTL that a click selects, with any `value`. */
  readonly line?: SourceLine;
  /** Tab reaches it, and Space selects it. */
  readonly isStop?: boolean;
  /** Tooltip, and the name that screen readers hear. */
  readonly hint?: string;
  /** Name patterns (`*` is a wildcard) of further registers or RAMs that this shape stands for, on a critical path. */
  readonly covers?: readonly string[];
  /** Makes it a RAM's port, which words travel to or from: a read port `covers` the RAM, and a write port's `value` is its data. */
  readonly addresses?: readonly Ref[];
  /**
   * Names what travels here on a step, where no item's label does: an instruction, or a block's lap. It comes along
   * this wire, or else from the shape to the left or above that carried the same.
   */
  readonly carries?: string;
}

export interface GridCell extends Styled {
  /** Small, above the value. */
  readonly label?: string;
  /** Replaces the hex of `value`. */
  readonly text?: string;
  /** 0 to 1: fills the cell with a shade, for maps too fine to hold digits. */
  readonly shade?: number;
}

export type Shape = Styled &
  /** The tinted background of a stage or cluster, captioned at the bottom left with its label and its item's. */
  (
    | ({ readonly kind: 'band'; readonly label?: string } & Box)
    /** A pipeline register: a tall bar, dark unless it has an item. */
    | ({ readonly kind: 'bar' } & Box)
    /** A label above the value, or beside it when lower than 28 units. `text` replaces the hex. A port is pointed. */
    | ({ readonly kind: 'register'; readonly label: string; readonly text?: string; readonly isPort?: boolean } & Box)
    /** Logic or a RAM: a title, with smaller lines below it. `vertical` turns the title for a narrow block. */
    | ({
        readonly kind: 'block';
        readonly label: string;
        readonly lines?: readonly string[];
        readonly vertical?: boolean;
        /** Drawn with a second outline behind it: there is more inside. */
        readonly isModule?: boolean;
      } & Box)
    /** A trapezium that narrows towards `facing`. */
    | ({ readonly kind: 'mux'; readonly facing: 'right' | 'left' | 'up' | 'down'; readonly label?: string } & Box)
    /** Radius 11 unless set. `xor` and `add` are drawn as ⊕ and ⊞; any other symbol is written in a circle. */
    | { readonly kind: 'operator'; readonly at: Point; readonly symbol: string; readonly radius?: number }
    /** Thick for data and `thin` for control. Wires that cross do not connect; a `junction` joins them. */
    | {
        readonly kind: 'wire';
        readonly points: readonly Point[];
        readonly arrow?: boolean;
        readonly thin?: boolean;
        readonly dashed?: boolean;
      }
    | { readonly kind: 'junction'; readonly at: Point }
    /** A wire's value in a small capsule, centred on `at`. Shows `text`, else the value, else the item's label. */
    | { readonly kind: 'pill'; readonly at: Point; readonly label?: string; readonly text?: string }
    /** `at` is the middle of the line's height, at its start unless `anchor` says otherwise. */
    | {
        readonly kind: 'text';
        readonly at: Point;
        readonly text: string;
        readonly anchor?: 'start' | 'middle' | 'end';
        readonly style?: 'note' | 'heading' | 'code';
        readonly vertical?: boolean;
      }
    /** Wide state as words, row by row. `fontSize` shrinks the digits of a dense grid. */
    | {
        readonly kind: 'grid';
        readonly at: Point;
        readonly columns: number;
        readonly cellWidth: number;
        readonly cellHeight: number;
        readonly fontSize?: number;
        readonly cells: readonly GridCell[];
      }
  );

/** Digits as subscripts, for labels such as z₁₂. */
export const subscript = (value: number | bigint): string =>
  String(value).replace(/[\d-]/g, (digit) => (digit === '-' ? '₋' : '₀₁₂₃₄₅₆₇₈₉'[Number(digit)]));
