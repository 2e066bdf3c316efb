import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { describeAuthorship } from '../../../figures/credits';
import { numberOf } from '../../../figures/reading';
import { ESTIMATE_NOTICE, measureCommand } from '../../../figures/space/captions';
import { figuresCsv } from '../../../figures/space/csv';
import { papersBehind, plainTable } from '../../../figures/space/for-latex';
import { type SpacePoint, shownName } from '../../../figures/space/points';
import type { Space } from '../../../figures/space/space';
import { type Column, columnsOf, nameOf, sortedPoints } from '../../../figures/space/table';
import { forSpreadsheets } from '../../../formats/csv';
import { shortNameOf } from '../../../model/design';
import { saveFile } from '../../platform/files';
import { benchAddress } from '../../state/common/router';
import { FamilyMark } from '../../views/plot/FamilyMark';
import { selectionClass } from '../../views/plot/selection';
import { familyLooks } from '../../views/plot/symbols';
import { Button } from '../../widgets/controls';
import { Glossed } from '../../widgets/Glossed';
import { PopoverPanel } from '../../widgets/PopoverPanel';
import { TextButtons } from '../exports/TextButtons';
import { useExplorer } from '../hooks';
import { FigureCell } from './FigureCell';
import { asBibtex, asLatex } from './text-exports';

interface SortProps {
  readonly column: Column;
  readonly children?: ReactNode;
}

function Heading({ column: { id, name, origin, read }, children }: SortProps): ReactNode {
  const explorer = useExplorer();
  const sort = useStore(explorer, ({ document }) => document.sort);
  const isActive = sort.column === id;
  const button = (
    <Button
      className="sort"
      onClick={() => explorer.set({ sort: { column: id, descending: isActive ? !sort.descending : Boolean(read) } })}
    >
      <b>
        {isActive && <span aria-hidden>{sort.descending ? '↓ ' : '↑ '}</span>}
        {name}
      </b>{' '}
      {origin}
    </Button>
  );
  return (
    <th
      className={read ? 'number' : `column-${id}`}
      aria-sort={isActive ? (sort.descending ? 'descending' : 'ascending') : undefined}
    >
      {children ? (
        <div className="name-cell">
          {button}
          {children}
        </div>
      ) : (
        button
      )}
    </th>
  );
}

function PointName({ point, space }: { readonly point: SpacePoint; readonly space: Space }): ReactNode {
  const explorer = useExplorer();
  const namesAlgorithm = space.choices.algorithm === null && point.entry?.point.algorithms.length !== 1;
  const algorithm = namesAlgorithm && <span className="muted"> {point.algorithmName}</span>;
  if (point.kind === 'quoted')
    return (
      <span className="third-party" title={point.design.note ?? point.label}>
        {point.design.name}
        {algorithm}
      </span>
    );
  if (point.kind === 'user')
    return (
      <div className="name-cell">
        <span className="yours" title={point.label}>
          <strong>{point.label}</strong>
          {algorithm}
        </span>
        <span className="badge">yours</span>
      </div>
    );
  const { key, entry } = point;
  return (
    <div className="name-cell">
      <label className="check" title={entry.point.summary}>
        <input
          type="checkbox"
          aria-label={
            point.plainName && (namesAlgorithm ? `${shortNameOf(entry)} ${point.algorithmName}` : shortNameOf(entry))
          }
          aria-description={point.plainName && shownName(point)}
          checked={space.selected.includes(point)}
          onChange={() => explorer.dispatch({ type: 'toggleSelected', key })}
        />
        {(point.plainName || entry.source) && <FamilyMark look={familyLooks(space.pairs).get(entry.family.id)} />}
        <span className="point-name">
          <strong>{nameOf(point)}</strong>
          {point.plainName && space.choices.algorithm === null ? (
            <span className="muted"> {point.algorithmName}</span>
          ) : (
            algorithm
          )}
        </span>
      </label>
      <a
        href={benchAddress(entry.point.id, entry.algorithm.id)}
        aria-label="Open on the bench"
        title="Open on the bench"
      >
        bench ›
      </a>
    </div>
  );
}

interface ToolsProps {
  readonly space: Space;
  readonly columns: readonly Column[];
  readonly points: readonly SpacePoint[];
}

function TableTools({ space, columns, points }: ToolsProps): ReactNode {
  const saveCsv = (): void => {
    const csv = figuresCsv([...space.simulated, ...space.yours], space.basis);
    saveFile('cipherscope-figures.csv', new Blob([forSpreadsheets(csv)], { type: 'text/csv' }));
  };
  return (
    <span>
      <Popover.Root>
        <Popover.Trigger className="quiet">Notes</Popover.Trigger>
        <PopoverPanel side="top" aria-label="Notes on the table">
          <p>
            <Glossed>
              The figures are: {[...new Set(columns.flatMap(({ name, read }) => (read ? name : [])))].join(' · ')}.
            </Glossed>
          </p>
          <p>{describeAuthorship(space.simulated.map(({ entry }) => entry))}</p>
          <p>
            Click a figure for its formula and source. † marks a value that a paper does not print, derived from those
            that it does.
          </p>
          <Glossed>
            <p>
              A verdict holds our cycle count for long messages, in ECB, against the paper’s. Its clocks, areas and
              power are quoted only, so no verdict covers a figure in Gbit/s.
            </p>
          </Glossed>
          {space.simulated.some(({ figures }) => figures.estimate) && (
            <Glossed>
              <p>{ESTIMATE_NOTICE}</p>
            </Glossed>
          )}
          <p>
            This command prints the same CSV
            {space.simulated.some(({ entry }) => entry.source) && ', for our designs or for one of yours at a time'}:
          </p>
          <code>{measureCommand(space)}</code>
        </PopoverPanel>
      </Popover.Root>
      <Button className="quiet" aria-label="Save the table as CSV" onClick={saveCsv}>
        CSV
      </Button>
      <Popover.Root>
        <Popover.Trigger className="quiet" aria-label="More ways to save the table" title="More ways to save the table">
          ▾
        </Popover.Trigger>
        <PopoverPanel side="top" aria-label="More ways to save the table">
          <TextButtons
            title="the table"
            fileName="cipherscope-figures"
            texts={[asLatex(() => [plainTable(space, columns, points)]), ...asBibtex(papersBehind(points))]}
          />
        </PopoverPanel>
      </Popover.Root>
    </span>
  );
}

export function FiguresTable({ space }: { readonly space: Space }): ReactNode {
  const explorer = useExplorer();
  const sort = useStore(explorer, ({ document }) => document.sort);
  const columns = columnsOf(space);
  const points = sortedPoints(space, columns, sort.column, sort.descending);
  const most = Math.max(...points.map(({ figures }) => numberOf(figures.throughput) ?? 0));
  return (
    <section className="pane" aria-label="Figures">
      <div className="pane-body">
        <table className="data-table figures-table" aria-label="Simulated and published figures">
          <thead>
            <tr>
              <Heading column={{ id: 'design', name: 'Design point' }}>
                <TableTools {...{ space, columns, points }} />
              </Heading>
              {columns.map((column) => (
                <Heading key={column.id} column={column} />
              ))}
            </tr>
          </thead>
          <tbody>
            {points.map((point) => (
              <tr key={point.key} className={selectionClass(space, point.key)}>
                <th scope="row">
                  <PointName point={point} space={space} />
                </th>
                {columns.map((column) => (
                  <td key={column.id} className={column.read ? 'number' : `column-${column.id}`}>
                    <FigureCell column={column} point={point} most={column.id === 'throughput' ? most : undefined} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
