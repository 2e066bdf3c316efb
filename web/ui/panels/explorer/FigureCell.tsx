import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import { isFigure } from '../../../figures/reading';
import type { SpacePoint } from '../../../figures/space/points';
import type { Column } from '../../../figures/space/table';
import { describeVerdict, QUOTED_ONLY, VERDICT_LABELS, type Verdict } from '../../../model/verdict';
import { Glossed } from '../../widgets/Glossed';
import { PopoverPanel } from '../../widgets/PopoverPanel';
import { ReadingCell } from '../../widgets/ReadingCell';

const VERDICT_STYLES: Readonly<Record<Verdict['kind'], string>> = {
  reproduced: 'good',
  extension: 'warn',
  differs: 'alarm',
  quoted: '',
};

const SHORT_VERDICTS = { ...VERDICT_LABELS, reproduced: 'matches' };

function VerdictBadge({ verdict, compact }: { readonly verdict: Verdict; readonly compact?: string }): ReactNode {
  const className = `badge ${VERDICT_STYLES[verdict.kind]}`;
  const name = compact ?? VERDICT_LABELS[verdict.kind];
  if (!verdict.detail)
    return (
      <span className={className} title={VERDICT_LABELS[verdict.kind]}>
        {name}
      </span>
    );
  return (
    <Popover.Root>
      <Popover.Trigger className={`${className} verdict`}>{compact ?? describeVerdict(verdict)}</Popover.Trigger>
      <PopoverPanel aria-label="Verdict">
        <strong>{VERDICT_LABELS[verdict.kind]}</strong>
        <Glossed>
          <p>{verdict.detail}</p>
        </Glossed>
      </PopoverPanel>
    </Popover.Root>
  );
}

interface Props {
  readonly column: Column;
  readonly point: SpacePoint;
  /** The value that a full bar stands for. Without it there is no bar. */
  readonly most?: number;
}

export function FigureCell({ column, point, most }: Props): ReactNode {
  const [reading, verdict] = [column.read?.(point), column.verdict?.(point)];
  if (!column.read) return verdict ? <VerdictBadge verdict={verdict} /> : column.words?.(point);
  const figure = (
    <ReadingCell reading={reading} suffix={column.showsUnits && isFigure(reading) ? ` ${reading.unit}` : ''} />
  );
  if (most !== undefined) {
    return (
      <span className="with-bar">
        <span>{isFigure(reading) && <i style={{ width: `${(100 * reading.value) / most}%` }} />}</span>
        {figure}
      </span>
    );
  }
  return (
    <>
      {column.verdict && isFigure(reading) && (
        <VerdictBadge
          verdict={verdict ?? QUOTED_ONLY}
          compact={verdict ? SHORT_VERDICTS[verdict.kind] : reading.label.toLowerCase()}
        />
      )}{' '}
      {figure}
    </>
  );
}
