import { messageOf } from '../../../base/errors';
import { isSameData } from '../../../base/same-data';
import { parseSaved } from '../../../formats/versioned';
import { designOfKey } from '../../../model/catalogue';
import { documentScreen } from '../common/document-screen';
import type { ScreenState } from '../common/navigation';
import { raceAddress } from '../common/router';
import type { Services } from '../common/services';
import { knownRaceSchema } from './document';
import type { Race } from './race';

/** The race at `#/compare/DESIGN:ALGORITHM/…`. */
export const raceScreen = (race: Race, { router, notices }: Services): ScreenState =>
  documentScreen(router, {
    state: race,
    addressOf: ({ lanes }) => raceAddress(lanes),
    // A user's own results may be confidential, so a link carries them only while they clock the race.
    toLink: (document) => (document.clocks === 'user' ? document : { ...document, clockText: '', userResults: null }),
    fromLink: (saved) => parseSaved(knownRaceSchema(race.pairsOf), saved, 'compare'),
    designsIn: ({ lanes }) => lanes.map(designOfKey),
    designsAt: (lanes) => lanes.map(designOfKey),
    // Its time is in nanoseconds, which only the clocks give a meaning.
    synthesises: ({ clocks }) => (clocks === 'synthesis' ? 'before' : undefined),
    followPath(lanes) {
      try {
        if (lanes.length > 0 && !isSameData(lanes, race.getState().document.lanes))
          void race.dispatch({ type: 'chooseLanes', lanes });
      } catch (error) {
        notices.notify(`That address cannot be raced. ${messageOf(error)}`);
      }
    },
    enter: race.connect,
    leave: race.disconnect,
  });
