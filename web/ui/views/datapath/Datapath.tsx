import { type ReactNode, useState } from 'react';
import { MaskedValues } from '../../../engine/signals';
import type { Frame } from '../../../jobs/session/frame';
import type { Scene } from '../../../model/bench-view';
import type { Drawing } from '../../../model/drawing';
import { useLatest } from '../../widgets/use-latest';
import { useSize } from '../../widgets/use-size';
import { useWholePicture } from '../../widgets/whole-picture';
import { Diagram, type DiagramProps } from './Diagram';
import type { Foreseen } from './DiagramCanvas';
import { LiveDiagram } from './LiveDiagram';
import { Motion } from './Motion';
import { movementsBetween } from './movements';
import { useGestures } from './use-gestures';
import { type DrawingSource, useLevels } from './use-levels';
import { ZoomButtons, type ZoomPress } from './ZoomButtons';
import './datapath.css';
import './sight.css';

type Shown = Pick<Frame, 'now' | 'before' | 'clean' | 'status'>;

/** What it does not use itself goes on to `Diagram`, on every level and in the saved picture. */
interface Props extends Omit<DiagramProps, 'drawing' | 'frame' | 'onOpen' | 'leastText' | 'svg'> {
  readonly view: DrawingSource;
  readonly frame: Shown;
  /** The frame that is likely to come next, which is then painted beforehand. */
  readonly upcoming?: () => Promise<Shown | undefined>;
  /** The opened part. Without `onFocus` the view keeps this itself. */
  readonly focus?: string;
  readonly onFocus?: (focus?: string) => void;
  /** Which of several drawings the view gives. Each new one starts fitted to the pane. */
  readonly place?: string;
  /** Nothing is seen to move on a step. */
  readonly isStill?: boolean;
  /** Adds to a saved picture what the page says beside the drawing. */
  readonly withKey?: (drawing: Drawing) => Drawing;
}

/** In pixels: a lower pane has no room for words under its buttons. */
const HINT_HEIGHT = 230;
/** Until the pane has been laid out. */
const ANY_PANE = { width: 940, height: 380 };

/** A family's drawing, at the level that its own size and the user's zoom call for. It fills a flex container. */
export function Datapath(props: Props): ReactNode {
  const { view, frame, upcoming, focus: givenFocus, onFocus, place, isStill, withKey, ...looks } = props;
  const [paneRef, size, pane] = useSize<HTMLDivElement>();
  const isLaidOut = size.width > 0 && size.height > 0;

  const [ownFocus, setOwnFocus] = useState<string>();
  const focus = onFocus ? givenFocus : ownFocus;
  const sceneOf = (of: Shown): Scene => ({ ...of, now: looks.hideValues ? new MaskedValues(of.now) : of.now, focus });
  const scene = sceneOf(frame);
  const levels = useLevels(view, scene, isLaidOut ? size : ANY_PANE, onFocus ?? setOwnFocus, place);
  const { level, drawing, shot, leastText, isZoomed } = levels;
  const { cycle } = frame.status;

  async function foresee(): Promise<Foreseen | undefined> {
    const next = await upcoming?.();
    return next && { frame: next, drawing: levels.draw(sceneOf(next)) };
  }

  useGestures(pane, isZoomed, levels.follow);
  useWholePicture(pane, () => (
    <Diagram {...looks} drawing={withKey?.(view.draw(scene)) ?? view.draw(scene)} frame={frame} />
  ));
  const press = useLatest((button: ZoomPress) =>
    button === 'fit' ? levels.fit() : levels.zoom(button === 'in' ? 1 : -1),
  );

  return (
    <div className="datapath" data-level={level} data-zoomed={isZoomed || undefined}>
      <div className="datapath-pane" ref={paneRef}>
        {isLaidOut && (
          <>
            <LiveDiagram {...looks} {...{ frame, levels, cycle }} foresee={upcoming && foresee} />
            {!isStill && (
              <Motion
                find={movementsBetween}
                still={{ drawing, values: scene.now }}
                scenery={`${level} ${focus} ${place}`}
                {...{ cycle, shot, leastText }}
              />
            )}
          </>
        )}
      </div>
      <ZoomButtons
        canZoomIn={levels.canZoomIn}
        canZoomOut={levels.canZoomOut}
        canFit={isZoomed}
        showsHint={level === 'overview' && size.height >= HINT_HEIGHT}
        onPress={press}
      />
    </div>
  );
}
