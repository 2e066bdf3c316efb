import type { Loader } from '../../base/tasks';
import type { PairFigures } from '../../figures/entries';
import type { FrontDoor } from '../../model/front-door';
import type { Introduction } from '../../model/introduction';
import type { Bench } from './bench/bench';
import type { Probe } from './bench/probe';
import type { Backups } from './common/backup';
import type { Navigation, ScreenState } from './common/navigation';
import type { Preferences } from './common/preferences';
import type { Services, TabServices } from './common/services';
import type { Store } from './common/store';
import type { Cuts } from './cuts/cuts';
import type { Explorer } from './explorer/explorer';
import type { LastPlace } from './home/last-place';
import type { LiveCore } from './home/live-core';
import type { LessonEditor } from './lesson-editor/editor';
import type { Lessons } from './lessons/lessons';
import type { LessonStatus } from './lessons/status';
import type { ClassMarking } from './marking/class-marking';
import type { OwnDesigns } from './own/own-designs';
import type { Race } from './race/race';
import type { Workshop } from './workshop/workshop';

/** The state that a tab starts with: enough for the masthead and the front door. */
export interface Shell extends TabServices {
  readonly preferences: Preferences;
  readonly navigation: Navigation;
  readonly lessonStatus: LessonStatus;
  readonly lastPlace: () => LastPlace | undefined;
  readonly frontDoor: FrontDoor;
  readonly liveCore: LiveCore;
  readonly loadWorkspace: Loader<Workspace>;
  /** Holds the workspace from the moment that anything has loaded it. */
  readonly arrival: Store<{ readonly workspace?: Workspace }>;
}

/** All the state of one tab. What the bench does not need is behind a `load`. */
export interface Workspace extends Shell, Services {
  readonly screens: ReadonlyMap<string, () => Promise<ScreenState>>;
  readonly backups: Backups;
  readonly bench: Bench;
  /** Every shipped pair's stored figures. */
  readonly loadPairs: Loader<readonly PairFigures[]>;
  readonly loadIntroductions: Loader<readonly Introduction[]>;
  readonly loadOwnDesigns: Loader<OwnDesigns>;
  /** The gates of a bench's design. The Workshop has a bench of its own. */
  readonly probeOf: (bench: Bench) => Loader<Probe>;
  readonly loadRace: () => Promise<Race>;
  readonly loadExplorer: () => Promise<Explorer>;
  readonly loadWorkshop: () => Promise<Workshop>;
  readonly loadCuts: () => Promise<Cuts>;
  readonly loadLessons: Loader<Lessons>;
  readonly loadLessonEditor: () => Promise<LessonEditor>;
  readonly loadMarking: () => Promise<ClassMarking>;
}
