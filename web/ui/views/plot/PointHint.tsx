import type { ReactNode } from 'react';
import { isWrong } from '../../../figures/space/points';
import type { Plotted } from '../../../figures/space/space';
import { architectureNameOf } from '../../../model/architectures';
import { amountOf, formatNumber } from '../../../model/figure';
import { plainNameOf } from '../../../model/point';
import { describeVerdict, QUOTED_ONLY } from '../../../model/verdict';
import { useSize } from '../../widgets/use-size';
import { Thumbnail } from '../thumbnail/Thumbnail';
import type { Canvas } from './frame';
import type { Pixel } from './place-labels';

interface Props {
  readonly plotted: Plotted;
  readonly at: Pixel;
  readonly canvas: Canvas;
  readonly isTouched: boolean;
}

const GAP = 14;

/** Beside the mark if there is room, or else above or below it; inside the chart either way. */
function placeBeside(at: Pixel, size: { width: number; height: number }, { width, height }: Canvas): Pixel {
  const inside = (wanted: number, span: number, room: number): number => Math.max(0, Math.min(wanted, room - span));
  const x = at.x > width / 2 ? at.x - GAP - size.width : at.x + GAP;
  if (x >= 0 && x + size.width <= width) return { x, y: inside(at.y - size.height / 2, size.height, height) };
  const y = at.y > height / 2 ? at.y - GAP - size.height : at.y + GAP;
  return { x: inside(at.x - size.width / 2, size.width, width), y: inside(y, size.height, height) };
}

/** What a point is, while it is hovered over, focused or tapped. */
export function PointHint({ plotted: { point, x, y }, at, canvas, isTouched }: Props): ReactNode {
  const [ref, , box] = useSize<HTMLDivElement>();
  // With its padding, which the observed size leaves out.
  const size = { width: box?.offsetWidth ?? 0, height: box?.offsetHeight ?? 0 };
  const { entry } = point;
  const { estimate } = point.figures;
  const published = entry?.published;
  const quoted = published?.performance.bitsPerCycle;
  const place = placeBeside(at, size, canvas);
  return (
    <div
      className="point-hint"
      role="tooltip"
      ref={ref}
      style={{ translate: `${place.x}px ${place.y}px`, opacity: size.width > 0 ? 1 : 0 }}
    >
      {entry && <Thumbnail key={entry.point.id} design={entry} />}
      <div>
        <strong>{entry ? plainNameOf(entry.point) : point.label}</strong>
        {entry && (
          <span>
            {[entry.point.id, entry.algorithm.name, architectureNameOf(entry.point)].filter(Boolean).join(' · ')}
          </span>
        )}
        <span>
          {amountOf(y)}, {amountOf(x)} ({point.figures.technology})
        </span>
        {estimate && (
          <span>
            Estimated: {amountOf(estimate.energy)}, {Math.round(estimate.glitchShare.value)}% of it glitches
          </span>
        )}
      </div>
      <span className="muted hint-summary">{point.kind === 'quoted' ? point.design.note : entry?.point.summary}</span>
      {isWrong(point) && (
        <span className="problem hint-summary">It fails its known answers, so it is on no front.</span>
      )}
      {quoted && (
        <span className="hint-summary">
          The paper’s {formatNumber(quoted.value)} bits/cycle: {describeVerdict(published.verdict)}
        </span>
      )}
      <span className="muted">
        {entry &&
          (isTouched
            ? 'Tap again to open it on the bench.'
            : 'Click to open it on the bench. Shift-click, or Space, selects it.')}
        {point.kind === 'quoted' && `${describeVerdict(QUOTED_ONLY)}, from “${point.paper.title}”`}
        {point.kind === 'user' && 'Your own figures. Change them under “My own…”.'}
      </span>
    </div>
  );
}
