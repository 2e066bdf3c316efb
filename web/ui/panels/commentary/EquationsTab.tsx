import { Children, type ReactNode } from 'react';
import { Phrases } from '../../views/text/Phrases';
import { Glossed } from '../../widgets/Glossed';
import { type RunProps, useBench, useBenchDocument } from '../hooks';

export function EquationsTab({ run, frame }: RunProps): ReactNode {
  const bench = useBench();
  const selection = useBenchDocument((document) => document.selection);
  const rows = run.view.equations.map(({ stage, terms, note }) => (
    // biome-ignore lint/correctness/useJsxKeyInIterable: Children.toArray keys them by position
    <tr>
      <th scope="row">
        <span className="badge">{stage}</span>
      </th>
      <td className="equation">
        <Phrases phrases={terms} values={frame.now} selection={selection} onSelect={bench.select} />
      </td>
      <td className="muted">{note}</td>
    </tr>
  ));
  return (
    <table className="data-table equations" aria-label="The specification's equations; each term selects its signal">
      <Glossed>
        <tbody>{Children.toArray(rows)}</tbody>
      </Glossed>
    </table>
  );
}
