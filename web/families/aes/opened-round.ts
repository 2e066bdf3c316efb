import type { Values } from '../../engine/signals';
import { box, PLAIN } from '../../kit/pen';
import { drawPanel, roundFocus } from '../../kit/ring/diagram';
import { PANEL } from '../../kit/ring/layout';
import { foldOf, type Ring } from '../../kit/ring/ring';
import type { Shape } from '../../model/drawing';
import { drawKeyPage } from './key-page';
import { keyFocus, type Opened, openRound, sboxFocus } from './panel';
import { drawSboxPage } from './sbox-page';
import { drawStatePage } from './state-page';

const BUTTON = { width: 72, height: 21, pitch: 76 };

function titleOf({ ring, now, first, position, parts }: Opened): string {
  if (parts.length > 1) {
    const name = ring.laps === 1 ? `Round ${ring.roundNumber(position)}` : 'The round';
    return `${name}, cut into ${parts.length} stages: each holds a different block`;
  }
  if (!first.item) return ring.laps === 1 ? `Round ${first.round}: idle` : 'The round is idle';
  const fold = ring.folding ? `, ${ring.folding.partName(foldOf(ring, now), first.round - 1)}` : '';
  return `Round ${first.round}${fold}: block ${first.item.label}`;
}

/** The round at this position in hardware, on the page that the focus names. */
export function drawOpenedRound(ring: Ring, now: Values, position: number, focus = ''): Shape[] {
  const opened = openRound(ring, now, position);
  const [, page = 'state', sbox = 0] = /^round-\d+-(sbox|key)(?:-(\d{1,2}))?$/.exec(focus) ?? [];
  const pages = [
    { id: 'state', label: 'State', opens: roundFocus(position), draw: drawStatePage },
    { id: 'sbox', label: 'S-box', opens: sboxFocus(position), draw: () => drawSboxPage(opened, Number(sbox)) },
    { id: 'key', label: 'Key step', opens: keyFocus(position), draw: drawKeyPage },
  ];
  return [
    ...drawPanel(titleOf(opened)),
    ...pages.flatMap(({ id, label, opens, draw }, index) => {
      const x = PANEL.x + PANEL.width - 4 - (pages.length - index) * BUTTON.pitch;
      const place = box(x, PANEL.y + 6, BUTTON.width, BUTTON.height);
      return [
        PLAIN.button(
          label,
          opens,
          place,
          `Show the round’s ${id === 'sbox' ? label : label.toLowerCase()}`,
          id === page,
        ),
        ...(id === page ? draw(opened) : []),
      ];
    }),
  ];
}
