import { memo, type ReactNode } from 'react';
import { type Design, OWN_HUE } from '../../../model/design';
import { OVERVIEW } from '../../../model/drawing';
import type { ThumbnailLayer } from '../../../model/thumbnail';
import { classes, inkClass } from '../../widgets/item-style';
import { useLoaded } from '../../widgets/use-loaded';
import './thumbnail.css';

/** A picture of a user's design would need its core, so each shows a module with their mark, the star. */
const OWN_LAYERS: readonly ThumbnailLayer[] = [
  { paint: 'line', path: 'M60 50h50M60 100h50M250 75h50' },
  { paint: 'tint', hue: OWN_HUE, path: 'M110 20h140v110H110z' },
  { paint: 'solid', hue: OWN_HUE, path: 'M180 42l8 25h26l-21 15 8 25-21-15-21 15 8-25-21-15h26z' },
];

/** A design in full flow, as wide as its parent. It keeps its room while it loads, and where there is none. */
export const Thumbnail = memo(function Thumbnail({
  design,
}: {
  readonly design: Pick<Design, 'source' | 'loadThumbnail'>;
}): ReactNode {
  const { value } = useLoaded(design.loadThumbnail);
  return (
    // The name beside it says all that it does.
    <svg className="thumbnail" viewBox={`0 0 ${OVERVIEW.width} ${OVERVIEW.height}`} aria-hidden="true">
      {(design.source ? OWN_LAYERS : value?.layers)?.map(({ paint, hue, path }) => (
        <path
          key={`${paint} ${hue}`}
          className={classes(paint, hue !== undefined && inkClass({ label: '', hue }))}
          d={path}
        />
      ))}
    </svg>
  );
});
