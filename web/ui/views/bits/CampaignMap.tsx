import { memo, type ReactNode, useMemo } from 'react';
import {
  describeOutcome,
  type MapRow,
  mapRows,
  OUTCOME_NAMES,
  OUTCOMES,
  type Outcome,
  type Trial,
  tally,
} from '../../../analysis/campaign/campaign-result';
import { describeFlip } from '../../../analysis/signals/flips';
import { labelOfWord, showSlice } from '../../../analysis/signals/slices';
import type { SignalTable } from '../../../engine/signals';
import type { RemoteRun } from '../../platform/workers/remote-run';
import { cellCursor } from '../../widgets/cell-cursor';
import { Glossed } from '../../widgets/Glossed';

/** Marks in a line. A phone has fewer, each large enough to tap. */
const COLUMNS = { wide: 64, phone: 16 };
const CELL = 10;

/** Each outcome has a shape as well as a colour: a ring, a block and a dot. */
const GLYPHS: Readonly<Record<Outcome, string>> = {
  detected: 'm1.8 5a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0',
  wrong: 'm1 1h8v8h-8z',
  harmless: 'm3.5 3.5h3v3h-3z',
};

export function Glyph({ outcome }: { readonly outcome: Outcome }): ReactNode {
  return (
    <svg className="outcome-glyph" viewBox={`0 0 ${CELL} ${CELL}`} aria-hidden>
      <path className={outcome} d={`M0 0${GLYPHS[outcome]}`} />
    </svg>
  );
}

const cornerIn = (columns: number, cell: number): { x: number; y: number } => ({
  x: (cell % columns) * CELL,
  y: Math.floor(cell / columns) * CELL,
});

interface RowProps {
  readonly row: MapRow;
  readonly table: SignalTable;
  readonly label?: string;
  readonly columns: number;
  /** Of the chosen trial, or -1. */
  readonly cursor: number;
  readonly onChoose: (trial: Trial) => void;
  readonly onReplay: () => void;
}

const Row = memo(function Row({
  row: { name, trials },
  table,
  label,
  columns,
  cursor,
  onChoose,
  onReplay,
}: RowProps): ReactNode {
  const lines = Math.ceil(trials.length / columns);
  const cornerOf = (cell: number): { x: number; y: number } => cornerIn(columns, cell);
  const counts = tally(trials);
  const pathOf = (outcome: Outcome): string =>
    trials
      .map((trial, cell) =>
        trial.outcome === outcome ? `M${cornerOf(cell).x} ${cornerOf(cell).y}${GLYPHS[outcome]}` : '',
      )
      .join('');
  const choose = (cell: number): void => onChoose(trials[cell]);
  const here = trials[Math.max(0, cursor)];
  const word = table.get(here.signal).kind === 'memory' ? showSlice(table, here) : undefined;
  const control = cellCursor({
    label: `Flips of ${name}`,
    count: trials.length,
    cursor: Math.max(0, cursor),
    text: `${describeFlip(here, word)}: ${describeOutcome(here)}`,
    keys: { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns },
    cellAt: (x, y) => Math.floor(y * lines) * columns + Math.floor(x * columns),
    onMove: choose,
    onActivate: onReplay,
  });
  return (
    <tr>
      <th scope="row" title={name}>
        <span className="trimmed-start">
          <bdi>
            <code>{name}</code> {label && <strong>{label}</strong>}
          </bdi>
        </span>
      </th>
      {OUTCOMES.map((outcome) => (
        <td key={outcome} className="count">
          {counts[outcome] > 0 ? counts[outcome] : <span className="muted">0</span>}
        </td>
      ))}
      <td>
        {/* biome-ignore lint/a11y: cellCursor supplies the role and the name */}
        <svg viewBox={`0 0 ${columns * CELL} ${lines * CELL}`} {...control} onFocus={() => cursor < 0 && choose(0)}>
          {OUTCOMES.map((outcome) => (
            <path key={outcome} className={outcome} d={pathOf(outcome)} />
          ))}
          {cursor >= 0 && <rect className="chosen" {...cornerOf(cursor)} width={CELL} height={CELL} />}
        </svg>
      </td>
    </tr>
  );
});

/** What is guarded comes first, then what is not, and last what does not matter. */
const rankOf = ({ trials }: MapRow): number => OUTCOMES.findIndex((outcome) => tally(trials)[outcome] > 0);

interface Props {
  readonly run: Pick<RemoteRun, 'table' | 'view'>;
  readonly trials: readonly Trial[];
  readonly chosen?: Trial;
  readonly isOnPhone?: boolean;
  readonly onChoose: (trial: Trial) => void;
  readonly onReplay: () => void;
}

export const CampaignMap = memo(function CampaignMap({
  run: { table, view },
  trials,
  chosen,
  isOnPhone,
  onChoose,
  onReplay,
}: Props): ReactNode {
  const rows = useMemo(
    () =>
      mapRows(trials, table)
        .map((row) => ({
          row,
          rank: rankOf(row),
          label:
            view.memories.find(({ signal }) => signal === row.slice.signal)?.label ??
            (row.trials.every(({ index }) => index === (row.slice.index ?? 0))
              ? labelOfWord(table, view.registers, row.slice)
              : undefined),
        }))
        .sort((a, b) => a.rank - b.rank),
    [trials, table, view],
  );
  return (
    <div className="campaign-map">
      <table className="data-table" aria-label="Outcome of each flip">
        <Glossed>
          <thead>
            <tr>
              <th scope="col">Signal</th>
              {OUTCOMES.map((outcome) => (
                <th key={outcome} scope="col" className="count" title={OUTCOME_NAMES[outcome]}>
                  <Glyph outcome={outcome} />
                  <span className="visually-hidden">{OUTCOME_NAMES[outcome]}</span>
                </th>
              ))}
              <th scope="col">One mark for each flip, lowest bit first</th>
            </tr>
          </thead>
        </Glossed>
        <tbody>
          {rows.map(({ row, label }) => (
            <Row
              key={row.name}
              {...{ row, table, label, onChoose, onReplay }}
              columns={isOnPhone ? COLUMNS.phone : COLUMNS.wide}
              cursor={chosen ? row.trials.indexOf(chosen) : -1}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
});
