import { type ReactNode, useMemo } from 'react';
import { once } from '../../../base/tasks';
import { useLeastText } from '../../widgets/use-least-text';
import { useLoaded } from '../../widgets/use-loaded';
import { useSize } from '../../widgets/use-size';
import type { Canvas } from './frame';
import './charts.css';

const BASE_FONT_PX = 11.5;

const pageFont = (): string => getComputedStyle(document.documentElement).fontFamily;

// Labels are placed by their measured widths, which change when the font arrives.
const loadFont = once(() => document.fonts.load(`${BASE_FONT_PX}px ${pageFont()}`).catch(() => []));

function canvasOf(width: number, height: number, fontSize: number, leastText: number): Canvas {
  const [font, context] = [pageFont(), document.createElement('canvas').getContext('2d')];
  const textWidth = (text: string, bold = false): number => {
    if (!context) return 0.6 * fontSize * text.length;
    context.font = `${bold ? 650 : 400} ${fontSize}px ${font}`;
    return context.measureText(text).width;
  };
  return { width, height, fontSize, leastText, textWidth };
}

interface Props {
  /** Its content may be taller than the room that it is told of. */
  readonly scrolls?: boolean;
  readonly children: (canvas: Canvas) => ReactNode;
}

/** Fills its parent, and tells its content how much room there is. */
export function ChartBox({ scrolls, children }: Props): ReactNode {
  const hasFont = useLoaded(loadFont).value !== undefined;
  const [ref, { width, height }] = useSize<HTMLDivElement>();
  const leastText = useLeastText();
  const textScale = Number(document.documentElement.style.getPropertyValue('--text-scale'));
  const fontSize = Math.max(leastText, BASE_FONT_PX * textScale);
  const canvas = useMemo(() => canvasOf(width, height, fontSize, leastText), [width, height, fontSize, leastText]);
  return (
    <div className={scrolls ? 'chart-box scrolls' : 'chart-box'} ref={ref} style={{ fontSize }}>
      {hasFont && width > 0 && children(canvas)}
    </div>
  );
}
