import { group, mean } from 'd3';
import type { ReactNode } from 'react';
import { classes } from '../../widgets/item-style';
import { Axes, PlacedText } from './Axes';
import { type AxisRequest, type Canvas, labelRequest, pathOf, plotFrameOf, segmentsOf } from './frame';
import { boxAround, type Pixel, placeLabels } from './place-labels';

export interface CurvePoint {
  readonly x: number;
  readonly y: number;
  /** Beside the mark. Marks with the same label share it. */
  readonly label: string;
  /** For the pointer and for screen readers. */
  readonly title: string;
}

export interface OwnPoint extends CurvePoint {
  readonly isSwept: boolean;
  readonly isCurrent: boolean;
  readonly isWrong: boolean;
}

interface Props {
  readonly canvas: Canvas;
  readonly x: Omit<AxisRequest, 'values'>;
  readonly y: Omit<AxisRequest, 'values'>;
  /** The swept ones are joined in this order. */
  readonly own: readonly OwnPoint[];
  /** Where the design stood before its last change. */
  readonly earlier?: CurvePoint;
  readonly others: readonly CurvePoint[];
}

/** The user's design, and its sweep, in front of the built-in points. */
export function OwnCurve({ canvas, x, y, own, earlier, others }: Props): ReactNode {
  const all = [...own, ...others, ...(earlier ? [earlier] : [])];
  const frame = plotFrameOf(
    canvas,
    { ...x, values: all.map((point) => point.x) },
    { ...y, values: all.map((point) => point.y) },
  );
  const at = (point: CurvePoint): Pixel => ({ x: frame.x.scale(point.x), y: frame.y.scale(point.y) });
  const curve = own.filter(({ isSwept }) => isSwept).map(at);
  const families = [...group(others, ({ label }) => label)].map(([label, points]) => {
    const places = points.map(at);
    const middle = { x: mean(places, (place) => place.x) ?? 0, y: mean(places, (place) => place.y) ?? 0 };
    const distance = (place: Pixel): number => Math.hypot(place.x - middle.x, place.y - middle.y);
    return { label, place: places.reduce((far, place) => (distance(place) > distance(far) ? place : far)) };
  });
  const labels = placeLabels(
    [
      ...own.map((point) => labelRequest(canvas, point.title, at(point), point.isCurrent ? 8 : 4, [point.label], true)),
      ...(earlier ? [labelRequest(canvas, earlier.title, at(earlier), 4, [earlier.label])] : []),
      ...families.map(({ label, place }) => labelRequest(canvas, label, place, 3, [label])),
    ],
    { bounds: frame.plot, marks: all.map((point) => boxAround(at(point), 3)), lines: segmentsOf(curve) },
  );
  const description = `${y.title}, against ${x.title}. ${own.map(({ title }) => title).join('. ')}`;
  return (
    <svg
      className="own-curve"
      width={canvas.width}
      height={canvas.height}
      role="img"
      aria-label="Your design, plotted"
      aria-description={description}
    >
      <Axes frame={frame} canvas={canvas} />
      {others.map((point) => (
        <circle key={point.title} className="other" cx={at(point).x} cy={at(point).y} r={2.6}>
          <title>{point.title}</title>
        </circle>
      ))}
      {families.map(({ label }) => (
        <PlacedText key={label} place={labels.get(label)} lines={[label]} className="quiet-text" />
      ))}
      <g className="picked-0">
        <path className="curve" d={pathOf(curve)} />
        {earlier && (
          <>
            <path className="curve" d={pathOf([earlier, ...own].map(at))} strokeDasharray="2 3" />
            <circle className="ring" cx={at(earlier).x} cy={at(earlier).y} r={3} />
            <PlacedText place={labels.get(earlier.title)} lines={[earlier.label]} className="quiet-text" />
          </>
        )}
        {own.map((point) => (
          <g key={point.title}>
            {point.isCurrent && <circle className="ring" cx={at(point).x} cy={at(point).y} r={7.5} />}
            <circle
              className={classes('mark-shape', point.isWrong && 'quoted')}
              cx={at(point).x}
              cy={at(point).y}
              r={4}
            >
              <title>{point.title}</title>
            </circle>
            <PlacedText place={labels.get(point.title)} lines={[point.label]} className="picked" />
          </g>
        ))}
      </g>
    </svg>
  );
}
