import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { inNs } from '../../../analysis/period/wording';
import { useLook } from '../../widgets/use-look';
import { useSize } from '../../widgets/use-size';
import { useWholePicture } from '../../widgets/whole-picture';
import { leastHeightOf, type PeriodData, PeriodPlot, timeScaleOf } from './PeriodPlot';

interface Props {
  readonly data: PeriodData;
  readonly momentNs?: number;
  /** Without a time, for the settled cycle. */
  readonly onMoment: (ns?: number) => void;
}

/** As shares of the axis. */
const KEY_STEPS: Readonly<Record<string, number | undefined>> = {
  ...{ ArrowRight: 0.01, ArrowUp: 0.01, PageUp: 0.1, End: 1 },
  ...{ ArrowLeft: -0.01, ArrowDown: -0.01, PageDown: -0.1, Home: -1 },
};
const SAVED = { width: 900, rowHeight: 36, margins: 36, fontSize: 12 };
const FONT_REMS = 0.85;

/** The plot, filling its room, as a slider through the period. */
export function PeriodSlider({ data, momentNs, onMoment }: Props): ReactNode {
  const [ref, size, holder] = useSize<HTMLDivElement>();
  useLook();
  const fontSize = FONT_REMS * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const { spanNs, rows } = data;
  const ns = momentNs === undefined ? undefined : Math.min(momentNs, spanNs);
  useWholePicture(holder, () => (
    <PeriodPlot
      {...{ data, width: SAVED.width, fontSize: SAVED.fontSize, momentNs: ns }}
      height={SAVED.margins + SAVED.rowHeight * rows.length}
    />
  ));

  function drag({ currentTarget, clientX, pointerId }: PointerEvent): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const x = timeScaleOf({ data, width: size.width, fontSize });
    onMoment(x.invert(clientX - currentTarget.getBoundingClientRect().left));
  }

  function grab(event: PointerEvent): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag(event);
  }

  function press(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step !== undefined) {
      const from = ns ?? (step > 0 ? 0 : spanNs);
      onMoment(Math.min(spanNs, Math.max(0, from + step * spanNs * (event.shiftKey ? 10 : 1))));
    } else if (event.key === 'Escape' && ns !== undefined) onMoment();
    else return;
    event.preventDefault();
  }

  return (
    <div
      className="period-plot"
      ref={ref}
      style={{ minHeight: leastHeightOf(data, fontSize) }}
      role="slider"
      tabIndex={0}
      aria-label="Time inside the cycle"
      aria-valuemin={0}
      aria-valuemax={spanNs}
      aria-valuenow={ns ?? spanNs}
      aria-valuetext={ns === undefined ? 'settled' : inNs(ns)}
      onPointerDown={grab}
      onPointerMove={drag}
      onKeyDown={press}
    >
      {size.width > 0 && <PeriodPlot {...size} {...{ data, fontSize, momentNs: ns }} />}
    </div>
  );
}
