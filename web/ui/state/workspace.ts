import type { Loader } from '../../base/tasks';
import type { PairFigures } from '../../figures/entries';
import type { Bench } from './bench/bench';
import type { Backups } from './common/backup';
import type { Navigation } from './common/navigation';
import type { Preferences } from './common/preferences';
import type { Services } from './common/services';
import type { Explorer } from './explorer/explorer';
import type { LastPlace } from './home/last-place';
import type { LiveCore } from './home/live-core';
import type { Lessons } from './lessons/lessons';
import type { LessonStatus } from './lessons/status';
import type { OwnDesigns } from './own/own-designs';
import type { Race } from './race/race';
import type { Workshop } from './workshop/workshop';

/** All the state of one tab. What stays out of the first download is behind a `load`. */
export interface Workspace extends Services {
  readonly preferences: Preferences;
  readonly navigation: Navigation;
  readonly backups: Backups;
  readonly bench: Bench;
  readonly lessonStatus: LessonStatus;
  readonly lastPlace: () => LastPlace | undefined;
  readonly liveCore: LiveCore;
  /** Every shipped pair's stored figures. */
  readonly loadPairs: Loader<readonly PairFigures[]>;
  readonly loadOwnDesigns: Loader<OwnDesigns>;
  readonly loadRace: () => Promise<Race>;
  readonly loadExplorer: () => Promise<Explorer>;
  readonly loadWorkshop: () => Promise<Workshop>;
  readonly loadLessons: () => Promise<Lessons>;
}
