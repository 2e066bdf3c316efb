import type { ReactNode } from 'react';
import { messageOf } from '../../../base/errors';
import type { Area } from '../../state/bench/document';
import { isEmbedded } from '../../state/common/router';
import { Checkbox } from '../../widgets/choices';
import { Button } from '../../widgets/controls';
import { useBench, useBenchDocument, useShownAreas, useWorkspace } from '../hooks';
import { useRoute } from '../shell-hooks';

const AREAS: readonly (readonly [Area, string])[] = [
  ['bottom', 'Chart'],
  ['side', 'Side panes'],
];

/** Hiding panes gives the datapath their room. */
export function LayoutControls(): ReactNode {
  const bench = useBench();
  const shown = useShownAreas();
  const areas = useBenchDocument((document) => document.areas);
  const { navigation, notices } = useWorkspace();
  const openInFull = (): unknown => navigation.linkToView().then(open, (error) => notices.notify(messageOf(error)));
  const embedded = useRoute(isEmbedded);
  return (
    <div className="layout-controls">
      {AREAS.map(([area, label]) => (
        <Checkbox
          key={area}
          label={label}
          checked={shown[area]}
          onChange={(isShown) => bench.view({ type: 'set', changes: { areas: { ...areas, [area]: isShown } } })}
        />
      ))}
      {embedded && (
        <Button className="quiet" onClick={openInFull}>
          Open in full ↗
        </Button>
      )}
    </div>
  );
}
