import { least } from 'd3';
import { type MouseEvent, type ReactNode, type Ref, useMemo, useRef, useState } from 'react';
import { isWrong, shownName } from '../../../figures/space/points';
import type { Space } from '../../../figures/space/space';
import { type Pair, WRONG_OUTPUT } from '../../../model/catalogue';
import { amountOf } from '../../../model/figure';
import type { MoveId } from '../../../model/moves';
import { Glossed } from '../../widgets/Glossed';
import { classes } from '../../widgets/item-style';
import { pressable } from '../../widgets/pressable';
import { Axes, PlacedText } from './Axes';
import { type Canvas, pathOf } from './frame';
import { PointHint } from './PointHint';
import { type Arrow, type LegendEntry, layOutScatter, type PlotMark } from './scatter-layout';
import { selectionClass } from './selection';

const moveClass = (move?: MoveId): string | undefined => move && `move move-${move}`;

function StepArrow({
  line: [from, to],
  isSelected,
  move,
  description,
}: Pick<Arrow, 'line' | 'move'> & Partial<Arrow>): ReactNode {
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <g className={classes('step-arrow', isSelected && 'chosen', moveClass(move))}>
      {move && description && <title>{description}</title>}
      <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
      <path d="M1 0L-7 3.5V-3.5Z" transform={`translate(${to.x} ${to.y}) rotate(${degrees})`} />
    </g>
  );
}

type KeyProps = LegendEntry & { readonly fontSize: number } & Pick<Props, 'onNarrow'>;

function LegendKey({ kind, text, shape, family, move, x, y, fontSize, onNarrow }: KeyProps): ReactNode {
  const swatches: Record<LegendEntry['kind'], ReactNode> = {
    simulated: <path className={classes('mark-shape', family?.ink)} d={shape} />,
    user: <path className="mark-shape user" d={shape} />,
    wrong: <path className="mark-shape ink-alarm" d={shape} />,
    quoted: <path className="mark-shape quoted" d={shape} />,
    front: <path className="front" d="M-7 0H8" />,
    host: <path className="with-host" d="M0 -5V4M-4 4H4" />,
    note: null,
    move: (
      <StepArrow
        move={move}
        line={[
          { x: -0.5 * fontSize, y: 0 },
          { x: 1.7 * fontSize, y: 0 },
        ]}
      />
    ),
    best: <circle className="best-ring" r={5.5} />,
  };
  const isNote = kind === 'note';
  const label = (
    <text className={isNote ? undefined : 'quiet-text'} x={(isNote ? -0.5 : move ? 2.1 : 1) * fontSize} dy="0.35em">
      {text}
    </text>
  );
  return (
    <g
      transform={`translate(${x + 0.5 * fontSize} ${y})`}
      {...(family && {
        className: 'family-key',
        ...pressable(`Show only ${text}`, undefined, () => onNarrow(family.id)),
      })}
    >
      {swatches[kind]}
      {family ? label : <Glossed>{label}</Glossed>}
    </g>
  );
}

function drawHostLine({ plotted, at, withHost }: PlotMark): ReactNode {
  if (!withHost) return null;
  const tick = at.y === withHost.y ? 'm0 -4v8' : 'm-4 0h8';
  return <path key={plotted.point.key} className="with-host" d={pathOf([at, withHost]) + tick} />;
}

/** In pixels: how far from a mark a finger may land. */
const REACH = 22;

interface Props {
  readonly space: Space;
  readonly canvas: Canvas;
  /** All the papers' steps, and not only the selected one. */
  readonly showsSteps: boolean;
  readonly svgRef?: Ref<SVGSVGElement>;
  readonly addressOf: (pair: Pair) => string;
  readonly onOpen: (address: string) => void;
  readonly onToggle: (key: string) => void;
  /** A click on a family in the legend. */
  readonly onNarrow: (family: string) => void;
}

export function Scatter({
  space,
  canvas,
  showsSteps,
  svgRef,
  addressOf,
  onOpen,
  onToggle,
  onNarrow,
}: Props): ReactNode {
  const layout = useMemo(() => layOutScatter(space, showsSteps, canvas), [space, showsSteps, canvas]);
  const [hintKey, setHintKey] = useState<string>();
  const { frame, marks, fronts, arrows, ruledOut, legend, labels } = layout;

  const isTouch = useRef(false);
  const [tappedKey, setTappedKey] = useState<string>();
  const hinted = marks.find(({ plotted }) => plotted.point.key === (tappedKey ?? hintKey));

  /** A finger cannot hover, and is wider than a mark: one tap shows the nearest point, and a second opens it. */
  function tap(event: MouseEvent<SVGSVGElement>): void {
    if (!isTouch.current || (event.target instanceof Element && event.target.closest('a, .family-key, .gloss'))) return;
    event.stopPropagation();
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const distanceTo = ({ at }: PlotMark): number =>
      Math.hypot(left + at.x - event.clientX, top + at.y - event.clientY);
    const point = least(
      marks.filter((mark) => distanceTo(mark) <= REACH),
      distanceTo,
    )?.plotted.point;
    if (point?.entry && point.key === tappedKey) onOpen(addressOf(point.entry));
    setTappedKey(point?.key);
    setHintKey(undefined);
  }

  const drawMark = ({ plotted: { point, x, y }, at, radius, shape, ink, isSelected, isBest }: PlotMark): ReactNode => {
    const hide = (): void => setHintKey(undefined);
    function show(): void {
      setHintKey(point.key);
      if (!isTouch.current) setTappedKey(undefined);
    }
    const name = `${point.label}${point.kind === 'user' ? ' (yours)' : ''}${isWrong(point) ? ` (${WRONG_OUTPUT})` : ''}: ${amountOf(y)}, ${amountOf(x)}`;
    const { entry } = point;
    const behaviour = entry
      ? pressable(name, isSelected, (event) => {
          const selects = event.shiftKey || event.ctrlKey || event.metaKey || ('key' in event && event.key === ' ');
          if (selects) onToggle(point.key);
          else onOpen(addressOf(entry));
        })
      : { role: 'img', 'aria-label': name };
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: its role is among the spread properties.
      <g
        key={point.key}
        className={`mark ${selectionClass(space, point.key)}`}
        transform={`translate(${at.x} ${at.y})`}
        {...behaviour}
        aria-description={point.plainName && shownName(point)}
        onPointerEnter={show}
        onPointerLeave={hide}
        onFocus={show}
        onBlur={hide}
      >
        <circle r={radius + 2} fill="transparent" data-export="omit" />
        {isBest && <circle className="best-ring" r={radius} />}
        <path className={classes('mark-shape', !entry && point.kind, ink)} d={shape} />
      </g>
    );
  };

  const drawName = ({ plotted: { point }, name, ink }: PlotMark): ReactNode => {
    const place = labels.get(point.key);
    if (!place) return null;
    if (!point.entry)
      return (
        <PlacedText
          key={point.key}
          place={place}
          lines={name}
          className={point.kind === 'user' ? 'strong' : 'quiet-text'}
        />
      );

    return (
      <a key={point.key} href={addressOf(point.entry)} tabIndex={-1} aria-label={`Open ${point.label} on the bench`}>
        <PlacedText
          place={place}
          lines={name}
          className={`${classes('name', (point.plainName?.length ?? 0) > 1 && ink)} ${selectionClass(space, point.key)}`}
        />
      </a>
    );
  };

  return (
    <>
      <svg
        ref={svgRef}
        width={canvas.width}
        height={canvas.height}
        aria-label="Design space plot"
        onPointerOverCapture={({ pointerType }) => {
          isTouch.current = pointerType === 'touch';
        }}
        onClickCapture={tap}
      >
        {ruledOut.map((box) => (
          <rect key={String(Object.values(box))} className="over-budget" {...box} />
        ))}
        <Axes frame={frame} canvas={canvas} />
        {legend.map((entry) => (
          <LegendKey key={entry.text} {...entry} fontSize={canvas.fontSize} onNarrow={onNarrow} />
        ))}
        {fronts.map((front) => (
          <path key={pathOf(front)} className="front" d={pathOf(front)} />
        ))}
        {marks.map(drawHostLine)}
        {arrows.map((arrow) => (
          <StepArrow key={arrow.id} {...arrow} />
        ))}
        {marks.map(drawMark)}
        {/* Drawn again on top, since reordering the marks would move the keyboard's focus. */}
        {marks.map(
          ({ plotted: { point }, at, shape, ink, isSelected }) =>
            isSelected && (
              <path
                key={point.key}
                className={classes('mark-shape', ink, selectionClass(space, point.key))}
                d={shape}
                transform={`translate(${at.x} ${at.y})`}
                pointerEvents="none"
              />
            ),
        )}
        {marks.map(drawName)}
        {arrows.map(({ id, text, move }) => (
          <PlacedText key={id} place={labels.get(id)} lines={text} className={classes('step-text', moveClass(move))} />
        ))}
      </svg>
      {hinted && (
        <PointHint plotted={hinted.plotted} at={hinted.at} canvas={canvas} isTouched={tappedKey !== undefined} />
      )}
    </>
  );
}
