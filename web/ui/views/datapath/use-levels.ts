import { useMemo, useRef, useState } from 'react';
import type { Values } from '../../../engine/signals';
import type { BenchView, Scene } from '../../../model/bench-view';
import { type Drawing, OVERVIEW, type Point } from '../../../model/drawing';
import { useLeastText } from '../../widgets/use-least-text';
import type { Size } from '../../widgets/use-size';
import {
  type Camera,
  entryZoom,
  FITTED,
  type Gesture,
  leastZoom,
  mostZoom,
  moved,
  readableZoom,
  type Shot,
  type Stage,
  settled,
  shotOf,
} from './camera';
import { hasInside, insideOf, partNear, partsOf, wholeOf } from './parts';
import { boxOf, type SingleShape } from './shapes';

/** Without an overview, a small pane shows a part of the detail. */
export type DrawingSource = Pick<BenchView, 'draw'> & Partial<Pick<BenchView, 'overview'>>;

export type Level = 'overview' | 'full' | 'inside';

/** What the user has zoomed to, and the ways to change it. */
export interface Levels {
  readonly level: Level;
  readonly drawing: Drawing;
  /** Another scene, on this level. */
  readonly draw: (scene: Scene) => Drawing;
  readonly shot: Shot;
  /** In the drawing's units. */
  readonly leastText: number;
  /** Some of the full drawing is out of sight. */
  readonly isZoomed: boolean;
  readonly canZoomIn: boolean;
  readonly canZoomOut: boolean;
  /** By wheel, pinch or drag. */
  readonly follow: (gesture: Gesture) => void;
  /** By a key or a button, about the pane's middle unless told where. */
  readonly zoom: (direction: 1 | -1, anchor?: Point) => void;
  readonly pan: (shift: Point) => void;
  readonly fit: () => void;
  /** A click on a shape that `opens`. */
  readonly open: (focus: string, part: SingleShape) => void;
}

interface Zoom {
  readonly camera: Camera;
  /** While inside a part: what zooming out of it goes back to. */
  readonly outside?: Camera;
}

const PRESS_FACTOR = 1.5;
/** After a part opens or closes, so that the rest of the same flick of the wheel does not rush on through it. */
const REST_MS = 350;
/** In units. No drawing needs smaller text, so further in a change of zoom redraws no shape. */
const SMALLEST_TEXT = 9;
/** The inside of a part is read from the left. */
const ENTERED: Camera = { zoom: 1, centre: [0, 0] };

/** A cycle is drawn once, however often it is foreseen, panned or shown again. */
function drawingOnce(view: DrawingSource): (scene: Scene) => Drawing {
  const drawn = new WeakMap<Values, { focus?: string; drawing: Drawing }>();
  return (scene) => {
    const earlier = drawn.get(scene.now);
    if (earlier && earlier.focus === scene.focus) return earlier.drawing;
    const drawing = view.draw(scene);
    drawn.set(scene.now, { focus: scene.focus, drawing });
    return drawing;
  };
}

export function useLevels(
  view: DrawingSource,
  scene: Scene,
  pane: Size,
  onFocus: (focus?: string) => void,
  place?: string,
): Levels {
  const leastPx = useLeastText();
  const [state, setState] = useState<Zoom>({ camera: FITTED });
  const restsUntil = useRef(0);
  const { focus } = scene;
  // The part may be closed from elsewhere: by a button, a lesson or another design.
  if (state.outside && focus === undefined) setState({ camera: FITTED });
  const [zoomedPlace, setZoomedPlace] = useState(place);
  if (place !== zoomedPlace) {
    setZoomedPlace(place);
    setState({ camera: FITTED });
  }
  const { outside } = state;

  const drawFull = useMemo(() => drawingOnce(view), [view]);
  const full = drawFull(scene);
  const detail = (outside && full.inside) || wholeOf(full);
  const isTooSmall = !outside && readableZoom({ pane, leastText: leastPx, detail }) > 1;
  const offeredWidth = Math.max(OVERVIEW.width, Math.floor((OVERVIEW.height * pane.width) / pane.height));
  const overview = isTooSmall ? view.overview?.(scene, offeredWidth) : undefined;
  const stage: Stage = { pane, leastText: leastPx, detail, overview: overview && wholeOf(overview) };
  const camera = settled(stage, state.camera);
  const shot = shotOf(stage, camera);
  const isFurthestOut = camera.zoom <= leastZoom(stage);
  const middle: Point = [pane.width / 2, pane.height / 2];

  function change(next: Zoom, nextFocus?: string): void {
    restsUntil.current = performance.now() + REST_MS;
    setState(next);
    onFocus(nextFocus);
  }
  const enter = (part: string): void => change({ camera: ENTERED, outside: camera }, part);
  const isPartOpen = (): boolean =>
    focus !== undefined && partsOf(view.draw({ ...scene, focus: undefined })).some(({ opens }) => opens === focus);

  /** The part that this gesture zooms so far into that it opens. */
  function partEntered({ factor, anchor }: Gesture): string | undefined {
    if (factor <= 1 || outside || shot.isOverview) return undefined;
    const { visible, scale } = shot;
    const part = partNear(full, [visible.x + anchor[0] / scale, visible.y + anchor[1] / scale]);
    return part && camera.zoom * factor >= entryZoom(stage, boxOf(part)) ? part.opens : undefined;
  }

  function apply(gesture: Gesture): void {
    const part = partEntered(gesture);
    if (part) enter(part);
    else if (gesture.factor < 1 && isFurthestOut && (outside || isPartOpen())) change({ camera: outside ?? camera });
    // Several events may come between two renderings.
    else setState((latest) => ({ ...latest, camera: moved(stage, latest.camera, gesture) }));
  }

  /** One press crosses the gap between the overview and the detail, and stops where the detail begins. */
  function factorOf(direction: 1 | -1): number {
    const toDetail = readableZoom(stage) / camera.zoom;
    if (direction > 0) return shot.isOverview ? toDetail : PRESS_FACTOR;
    if (toDetail < 1) return Math.max(toDetail, 1 / PRESS_FACTOR);
    return 1 / (PRESS_FACTOR * camera.zoom);
  }

  function draw(other: Scene): Drawing {
    if (shot.isOverview && view.overview) return view.overview(other, offeredWidth);
    return outside ? insideOf(drawFull(other)) : drawFull(other);
  }

  const leastText = Math.ceil((100 * leastPx) / shot.scale) / 100;
  return {
    level: outside ? 'inside' : shot.isOverview ? 'overview' : 'full',
    drawing: shot.isOverview && overview ? overview : draw(scene),
    draw,
    shot,
    leastText: Math.max(leastText, SMALLEST_TEXT),
    isZoomed: outside !== undefined || camera.zoom > 1,
    canZoomIn: camera.zoom < mostZoom(stage),
    canZoomOut: outside !== undefined || !isFurthestOut || isPartOpen(),
    follow(gesture) {
      if (performance.now() >= restsUntil.current) apply(gesture);
    },
    zoom: (direction, anchor = middle) => apply({ factor: factorOf(direction), anchor, shift: [0, 0] }),
    pan: (shift) => apply({ factor: 1, anchor: middle, shift }),
    fit: () => (outside ? change({ camera: FITTED }) : setState({ camera: FITTED })),
    open(target, part) {
      // Where the whole drawing is in sight, the inside appears in it without any zoom.
      if (!outside && hasInside(part) && (shot.isOverview || camera.zoom > 1)) enter(target);
      else onFocus(target && target !== focus ? target : undefined);
    },
  };
}
