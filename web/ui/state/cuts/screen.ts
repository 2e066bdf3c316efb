import { quote } from '../../../base/wording';
import { parseSaved } from '../../../formats/versioned';
import { documentScreen } from '../common/document-screen';
import type { ScreenState } from '../common/navigation';
import { cutsAddress, FROM_WORKSHOP } from '../common/router';
import type { Services } from '../common/services';
import type { Cuts } from './cuts';
import { type CutsDocument, cutsSchema, shippedOf } from './document';

/** A record's name means something in one browser only. */
const withoutRecord = ({ subject, ...rest }: CutsDocument): CutsDocument => ({
  ...rest,
  subject: typeof subject === 'string' ? subject : { name: subject.name, source: subject.source },
});

/** Place the registers, at `#/cuts`. `#/cuts/FUNCTION` names a shipped function. */
export const cutsScreen = (cuts: Cuts, { router, notices }: Services): ScreenState =>
  documentScreen(router, {
    state: cuts,
    addressOf: ({ subject }) => (typeof subject === 'string' ? cutsAddress(subject) : cutsAddress()),
    toLink(document) {
      const { undo, redo, setAside, ...view } = withoutRecord(document);
      return view;
    },
    fromLink: (saved) => withoutRecord(parseSaved(cutsSchema, saved, 'cuts')),
    followPath([id]) {
      if (id === FROM_WORKSHOP) cuts.takeFromWorkshop();
      else if (shippedOf(id)) cuts.dispatch({ type: 'choose', subject: id });
      else if (id !== undefined) notices.notify(`No function is called ${quote(id)}; choose one from the menu.`);
    },
    enter: () => cuts.setInFront(true),
    leave: () => cuts.setInFront(false),
  });
