import Papa from 'papaparse';

export type CsvCell = string | number | undefined;

/** A cell that a spreadsheet would run as a formula gets a leading apostrophe, so that text stays text. */
export const writeCsv = (rows: readonly (readonly CsvCell[])[]): string =>
  `${Papa.unparse(
    rows.map((row) => [...row]),
    // The library's own pattern misses a cell of several lines.
    { escapeFormulae: /^[=+\-@\t\r]/, newline: '\r\n' },
  )}\r\n`;

/** For a file that is saved: Excel reads a CSV as UTF-8 only after a byte-order mark. */
export const forSpreadsheets = (csv: string): string => `\ufeff${csv}`;

export interface CsvRow {
  /** From 1, as a spreadsheet numbers its rows. */
  readonly line: number;
  readonly cells: readonly string[];
  /** A quote opens in this row and never closes, so it may have swallowed the rows below. */
  readonly broken: boolean;
}

export interface CsvTable {
  readonly delimiter: string;
  readonly header: CsvRow;
  /** Those below the header that are not blank. */
  readonly rows: readonly CsvRow[];
}

const DELIMITERS = [',', ';', '\t', '|'];

/** Excel's way of keeping a cell as text is ="text", and others lead with an apostrophe. */
const cleanCell = (cell: string): string =>
  cell
    .replace(/[\u200b\ufeff]/g, '')
    .trim()
    .replace(/^=?"(.*)"$/s, '$1')
    .replace(/^'/, '');

/** Finds the table in a spreadsheet's text, whatever its delimiter and whatever titles stand above it. */
export function readCsv(text: string, isHeader: (row: CsvRow) => boolean): CsvTable | undefined {
  const tables = DELIMITERS.flatMap((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter });
    const rows = data.map((cells, index) => ({
      line: index + 1,
      cells: cells.map(cleanCell),
      broken: errors.some(({ row, code }) => row === index && code === 'MissingQuotes'),
    }));
    const header = rows.find(isHeader);
    if (!header) return [];
    const below = rows.slice(header.line).filter((row) => row.cells.some(Boolean) && !isHeader(row));
    return [{ delimiter, header, rows: below }];
  });
  return tables.sort((a, b) => b.header.cells.length - a.header.cells.length)[0];
}
