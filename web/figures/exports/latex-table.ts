import { range } from 'd3';
import { escapeLatex, needsPackages } from '../../formats/latex';
import { type Captioned, captionLine, fittedLines, noteLines } from './caption';

export interface TableColumn {
  /** A line break in it stacks the heading, as for a unit or an origin below the name. */
  readonly heading: string;
  readonly align: 'left' | 'right' | 'centre';
}

export interface PlainTable extends Captioned {
  readonly columns: readonly TableColumn[];
  /** Already formatted. A missing cell is set as a dash. */
  readonly rows: readonly (readonly (string | undefined)[])[];
}

/** A float cannot break across pages, and longtable fails in a paper of two columns. */
const ROWS_PER_FLOAT = 32;

function headingOf({ heading, align }: TableColumn): string {
  const lines = heading.split('\n').map(escapeLatex);
  return lines.length === 1 ? lines[0] : `\\begin{tabular}[b]{@{}${align[0]}@{}}${lines.join('\\\\')}\\end{tabular}`;
}

function floatsOf({ title, caption, columns, rows }: PlainTable): string[] {
  const rowOf = (cells: readonly string[]): string => `  ${cells.join(' & ')} \\\\`;
  return range(0, Math.max(1, rows.length), ROWS_PER_FLOAT).flatMap((first) => [
    '\\begin{table}[htbp]',
    '  \\centering\\small',
    ...(first === 0 ? [captionLine(title)] : ['  \\addtocounter{table}{-1}', captionLine(`${title} (continued)`)]),
    '  \\smallskip',
    ...fittedLines([
      `\\begin{tabular}{${columns.map(({ align }) => align[0]).join('')}}`,
      '  \\toprule',
      rowOf(columns.map(headingOf)),
      '  \\midrule',
      ...rows
        .slice(first, first + ROWS_PER_FLOAT)
        .map((row) => rowOf(columns.map((_, column) => escapeLatex(row[column] ?? '–')))),
      '  \\bottomrule',
      '\\end{tabular}',
    ]),
    ...(first + ROWS_PER_FLOAT >= rows.length ? noteLines(caption) : []),
    '\\end{table}',
  ]);
}

/** Booktabs tables, as one file to \input. */
export const latexTables = (...tables: readonly PlainTable[]): string =>
  [needsPackages('booktabs', 'graphicx'), ...tables.flatMap(floatsOf), ''].join('\n');

export interface PlainGrid extends Captioned {
  readonly across: { readonly label: string; readonly values: readonly string[] };
  readonly down: { readonly label: string; readonly values: readonly string[] };
  /** `column` and `row` are places in those values. */
  readonly cells: readonly { readonly column: number; readonly row: number; readonly text: string }[];
}

/** One figure over two parameters. */
export const gridTable = ({ across, down, cells, ...captioned }: PlainGrid): PlainTable => ({
  ...captioned,
  columns: [
    { heading: `${across.label} →\n${down.label} ↓`, align: 'right' },
    ...across.values.map((value): TableColumn => ({ heading: value, align: 'right' })),
  ],
  rows: down.values.map((value, row) => [
    value,
    ...across.values.map((_, column) => cells.find((cell) => cell.row === row && cell.column === column)?.text),
  ]),
});
