import type { ReactNode } from 'react';
import type { FactTable, Phrase } from '../../../model/bench-view';
import type { Figure } from '../../../model/figure';
import { Phrases } from '../../views/text/Phrases';
import { FigureButton } from '../../widgets/FigureButton';
import { Glossed } from '../../widgets/Glossed';
import { type RunProps, useBench, useBenchDocument } from '../hooks';

export function FactsTab({ table, frame }: Pick<RunProps, 'frame'> & { readonly table: FactTable }): ReactNode {
  const bench = useBench();
  const selection = useBenchDocument((document) => document.selection);
  const render = (cell: Phrase | Figure): ReactNode =>
    typeof cell === 'object' && 'origin' in cell ? (
      <FigureButton figure={cell} />
    ) : (
      <Phrases phrases={[cell]} values={frame.now} selection={selection} onSelect={bench.select} />
    );
  return (
    <>
      <table className="data-table" aria-label={table.title}>
        <Glossed>
          <thead>
            <tr>
              {table.columns.map((column) => (
                <th key={column}>{column}</th>
              ))}
            </tr>
          </thead>
        </Glossed>
        <tbody>
          {table.rows(frame).map((row, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a row is its position
            <tr key={index}>
              {row.map((cell, column) => (
                <td key={table.columns[column]}>{render(cell)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {table.note && (
        <Glossed>
          <p className="footnote">{table.note}</p>
        </Glossed>
      )}
    </>
  );
}
