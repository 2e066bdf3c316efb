import { type ReactNode, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { messageOf } from '../../../base/errors';
import { plural } from '../../../base/wording';
import { AMOUNTS, FIELD_NAMES, isAmount, ROW_FIELDS, type RowField } from '../../../figures/user/columns';
import { MAX_RESULTS_BYTES, readImport, type TakenColumn } from '../../../figures/user/import';
import { forSpreadsheets, writeCsv } from '../../../formats/csv';
import { readUserFile } from '../../../formats/text-file';
import { saveFile } from '../../platform/files';
import { Button, Problem, Select } from '../../widgets/controls';
import { useCatalogue, useExplorer } from '../hooks';

const MAX_WARNINGS = 5;

function saveTemplate(designs: readonly string[]): void {
  const headings = [
    'design',
    'algorithm',
    'technology',
    'clock (MHz)',
    'area (kGE)',
    'total area (kGE)',
    'power (mW)',
    'bits/cycle',
  ];
  const csv = writeCsv([headings, ...designs.map((id) => [id, ...headings.slice(1).map(() => '')])]);
  saveFile('my-results.csv', new Blob([forSpreadsheets(csv)], { type: 'text/csv' }));
}

interface ColumnsProps {
  readonly headings: readonly string[];
  readonly columns: readonly TakenColumn[];
  readonly onChoose: (field: RowField, choice: { column: number | null; unit?: string }) => void;
}

function Columns({ headings, columns, onChoose }: ColumnsProps): ReactNode {
  return (
    <fieldset className="own-grid own-columns" aria-label="Columns taken">
      {ROW_FIELDS.map((field) => {
        const taken = columns.find((column) => column.field === field);
        return (
          <div key={field} className="own-cell">
            <span>{FIELD_NAMES[field]}</span>
            <span className="own-choice">
              <Select
                aria-label={`Column for the ${FIELD_NAMES[field]}`}
                choices={[
                  [-1, 'none'],
                  ...headings.map((heading, index) => [index, heading || `column ${index + 1}`] as const),
                ]}
                value={taken?.index ?? -1}
                onChange={(index) => onChoose(field, { column: index < 0 ? null : index })}
              />
              {taken && isAmount(field) && (
                <Select
                  aria-label={`Unit of the ${FIELD_NAMES[field]}`}
                  choices={[['', 'unit?'], ...AMOUNTS[field].map(({ name }) => [name, name] as const)]}
                  value={taken.unit?.name ?? ''}
                  onChange={(unit) => onChoose(field, { column: taken.index, unit })}
                />
              )}
            </span>
          </div>
        );
      })}
    </fieldset>
  );
}

/** A file of results: which column was taken for what, and what came of it. */
export function ResultsImport(): ReactNode {
  const explorer = useExplorer();
  const catalogue = useCatalogue();
  const { userResults, ownRows, importing } = useStore(explorer, ({ document }) => document);
  const [unreadable, setUnreadable] = useState<string>();
  const outcome = useMemo(() => importing && readImport(importing, catalogue), [importing, catalogue]);
  const warnings = outcome?.imported?.warnings ?? [];

  async function load(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      explorer.importResults({
        name: file.name,
        text: await readUserFile(file, 'results', MAX_RESULTS_BYTES),
        choices: {},
      });
      setUnreadable(undefined);
    } catch (error) {
      setUnreadable(messageOf(error));
    }
    // So that the same file can be chosen again once it is mended.
    input.value = '';
  }

  function choose(field: RowField, choice: { column: number | null; unit?: string }): void {
    if (!importing) return;
    const others = Object.entries(importing.choices).filter(
      ([, { column }]) => column === null || column !== choice.column,
    );
    explorer.importResults({ ...importing, choices: { ...Object.fromEntries(others), [field]: choice } });
  }

  const files = new Set(
    [userResults?.name, ...ownRows.map(({ file }) => file), importing?.name].flatMap((name) => name ?? []),
  );

  function describeFile(name: string): string {
    const points = name === userResults?.name && new Set(userResults.rows.map(({ design }) => design)).size;
    const designs = ownRows.filter(({ file }) => file === name).length;
    const parts = [
      points && `${plural(points, 'design point')}, areas in ${userResults.areaUnit}`,
      designs && `${plural(designs, 'design')} of your own`,
    ];
    return `${name}: ${parts.filter(Boolean).join('; ') || 'nothing taken'}.`;
  }

  return (
    <section aria-label="Import">
      <label className="own-field">
        <strong>Import your own synthesis results (CSV)</strong>
        <input type="file" accept=".csv,.tsv,.txt,text/csv" onChange={({ target }) => load(target)} />
      </label>
      <p className="muted">
        A row that names one of our points gives it your clock, area and power. Any other row is a design of yours.{' '}
        <Button className="small" onClick={() => saveTemplate(catalogue.designs.map(({ point }) => point.id))}>
          Save a template
        </Button>
      </p>
      {outcome?.table && (
        <>
          <p>Columns of {importing?.name}. Change one, and the plot follows.</p>
          <Columns headings={outcome.table.header.cells} columns={outcome.columns} onChoose={choose} />
        </>
      )}
      <Problem>{unreadable ?? outcome?.problem}</Problem>
      <div role="status">
        {[...files].map((name) => (
          <p key={name}>
            {describeFile(name)}{' '}
            <Button className="small" onClick={() => explorer.removeFile(name)}>
              Remove
            </Button>
          </p>
        ))}
      </div>
      {warnings.slice(0, MAX_WARNINGS).map((warning) => (
        <p key={warning} className="muted">
          {warning}
        </p>
      ))}
      {warnings.length > MAX_WARNINGS && <p className="muted">… and {warnings.length - MAX_WARNINGS} more.</p>}
    </section>
  );
}
