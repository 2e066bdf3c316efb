import { scaleLinear } from 'd3';
import type { ReactNode } from 'react';
import { inNs, percentOf, type Tally } from '../../../analysis/period/wording';
import { formatCount } from '../../../base/wording';
import { wordsEms } from '../../../model/lettering';
import type { Size } from '../../widgets/use-size';
import './period-plot.css';

export interface PlotRow extends Tally {
  readonly label: string;
  readonly hint: string;
  readonly followsRegister: boolean;
  /** It may overflow the scale that the others set. */
  readonly isClipped: boolean;
  /** Transitions in each bin of time. */
  readonly bins: { readonly useful: Uint32Array; readonly glitches: Uint32Array };
}

export interface PeriodData {
  readonly rows: readonly PlotRow[];
  /** What the bins cover. */
  readonly spanNs: number;
  readonly periodNs: number;
  readonly setupNs: number;
  readonly last?: { readonly row: number; readonly ns: number };
}

interface Props extends Size {
  readonly data: PeriodData;
  readonly fontSize: number;
  readonly momentNs?: number;
}

/** In ems. */
const ROOM = { top: 1.35, axis: 1.5, counts: 8.6, mostLabel: 11, leastRow: 1.05, mostRow: 5 };
/** In pixels: narrower stripes would run together. */
const LEAST_BAR = 3;
/** In ems. A narrower plot leaves its rows' counts to their tooltips. */
const COUNTED_WIDTH = 40;

export const leastHeightOf = ({ rows }: PeriodData, fontSize: number): number =>
  fontSize * (ROOM.top + ROOM.axis + ROOM.leastRow * rows.length);

/** From nanoseconds to pixels. */
export function timeScaleOf({ data, width, fontSize }: Omit<Props, 'height'>) {
  const labels = Math.min(ROOM.mostLabel, Math.max(...data.rows.map(({ label }) => wordsEms(label))));
  const right = width >= COUNTED_WIDTH * fontSize ? ROOM.counts : 1;
  return scaleLinear([0, data.spanNs], [(labels + 1) * fontSize, width - right * fontSize]).clamp(true);
}

function shortened(label: string): string {
  let text = label;
  while (wordsEms(text) > ROOM.mostLabel) text = `${text.slice(0, -2)}…`;
  return text;
}

const merged = (bins: Uint32Array, each: number): number[] =>
  Array.from({ length: Math.ceil(bins.length / each) }, (_, bar) =>
    bins.subarray(bar * each, (bar + 1) * each).reduce((sum, count) => sum + count, 0),
  );

/** Transitions against time, in a row for each part of the design. All rows have one scale. */
export function PeriodPlot(props: Props): ReactNode {
  const { data, width, height, fontSize: em, momentNs } = props;
  const { rows, periodNs, setupNs, spanNs, last } = data;
  const x = timeScaleOf(props);
  const [left, right] = x.range();
  const top = ROOM.top * em;
  const pitch = Math.min(ROOM.mostRow * em, (height - top - ROOM.axis * em) / rows.length);
  const baseOf = (row: number): number => top + (row + 1) * pitch;
  const bottom = baseOf(rows.length - 1);

  const binCount = rows[0].bins.useful.length;
  const each = 2 ** Math.max(0, Math.ceil(Math.log2((LEAST_BAR * binCount) / Math.max(1, right - left))));
  const barWidth = ((right - left) * each) / binCount;
  const bars = rows.map(({ bins }) => ({ useful: merged(bins.useful, each), glitches: merged(bins.glitches, each) }));
  const peaks = bars.map(({ useful, glitches }) => Math.max(...useful.map((count, i) => count + glitches[i])));
  const peak = Math.max(...peaks.filter((_, row) => !rows[row].isClipped)) || Math.max(1, ...peaks);
  // A lone transition must show, since it may be the last.
  const heightOf = (count: number): number => count && Math.max(1, (pitch - 1.5) * Math.min(1, count / peak));

  const pathOf = (row: number, counts: readonly number[], share = 1): string =>
    counts
      .map((count, i) => {
        const start = (left + (i + (1 - share) / 2) * barWidth).toFixed(2);
        const [base, up, along] = [baseOf(row), heightOf(count), share * barWidth].map((each) => each.toFixed(2));
        return count > 0 ? `M${start} ${base}v-${up}h${along}V${base}Z` : '';
      })
      .join('');

  const hasCounts = width - right > 2 * em;
  const ticks = x.ticks(Math.max(2, (right - left) / (5 * em)));
  const scaleNote = `full height: ${formatCount(peak)} transitions in ${Number(((spanNs * each) / binCount).toPrecision(2))} ns`;
  const isLate = x(periodNs) - left < 20 * em && right - x(periodNs) > 10 * em;
  return (
    <svg className="period" {...{ width, height }} fontSize={em} role="img" aria-label="Transitions inside the cycle">
      <rect
        className="setup"
        x={x(periodNs - setupNs)}
        y={top}
        width={x(periodNs) - x(periodNs - setupNs)}
        height={bottom - top}
      />
      {rows.map(({ label, hint, transitions, glitches, followsRegister }, row) => {
        const all = bars[row].useful.map((count, i) => count + bars[row].glitches[i]);
        const y = baseOf(row) - Math.min(pitch / 2, 0.7 * em);
        return (
          <g key={`${label} ${hint}`} className="row">
            <title>{`${hint}: ${formatCount(transitions)} transitions, of which ${formatCount(glitches)} are glitches`}</title>
            <rect className="ground" x={0} y={baseOf(row) - pitch} width={width} height={pitch} />
            <path className="base" d={`M${left} ${baseOf(row)}H${right}`} />
            <path className="glitch-ground" d={pathOf(row, all)} />
            <path className="glitches" d={pathOf(row, all, 0.45)} />
            <path className="useful" d={pathOf(row, bars[row].useful)} />
            {followsRegister && <path className="bank" d={`M2 ${baseOf(row - 1) + 0.75}H${right}`} />}
            <text className="end" x={left - 0.45 * em} y={y}>
              {shortened(label)}
            </text>
            {hasCounts && (
              <>
                <text className="end" x={width - 4.3 * em} y={y}>
                  {formatCount(transitions)}
                </text>
                <text className="end share" x={width - 0.4 * em} y={y}>
                  {transitions > 0 && percentOf(glitches, transitions)}
                </text>
              </>
            )}
          </g>
        );
      })}
      {ticks.map((ns) => (
        <g key={ns}>
          <path className="tick" d={`M${x(ns)} ${bottom}v3`} />
          <text className="note middle" x={x(ns)} y={bottom + 0.9 * em}>
            {ns === 0 ? '0 ns' : ns}
          </text>
        </g>
      ))}
      <path className="edge" d={`M${left} ${top - 2}V${bottom}M${x(periodNs)} ${top - 2}V${bottom}`} />
      <text className="end" x={left + 0.2 * em} y={top / 2}>
        edge ↑
      </text>
      <text className={isLate ? undefined : 'end'} x={x(periodNs) + (isLate ? -0.2 : 0.2) * em} y={top / 2}>
        {isLate ? `↑ next edge, ${inNs(periodNs)}` : `next edge, ${inNs(periodNs)} ↑`}
      </text>
      {(isLate ? right - x(periodNs) : x(periodNs) - left) > 28 * em && (
        <text className={isLate ? 'note end' : 'note'} x={isLate ? right - em : left + 1.5 * em} y={top / 2}>
          {scaleNote}
        </text>
      )}
      {hasCounts && (
        <>
          <text className="note end" x={width - 4.7 * em} y={top / 2}>
            total
          </text>
          <text className="share end" x={width - 0.4 * em} y={top / 2}>
            glitches
          </text>
        </>
      )}
      {last && <path className="last" d={`M${x(last.ns)} ${baseOf(last.row) - 2}l-4 -7h8Z`} />}
      {momentNs !== undefined && (
        <g className="moment">
          <rect className="future" x={x(momentNs)} y={top} width={right - x(momentNs)} height={bottom - top} />
          <path d={`M${x(momentNs)} ${top}V${bottom}`} />
          <rect x={x(momentNs) - 2.6 * em} y={bottom + 1} width={5.2 * em} height={1.35 * em} rx={0.65 * em} />
          <text className="middle" x={x(momentNs)} y={bottom + 1 + 0.68 * em}>
            {inNs(momentNs)}
          </text>
        </g>
      )}
    </svg>
  );
}
