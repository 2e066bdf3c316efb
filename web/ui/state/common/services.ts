import type { Platform } from '../../platform/platform';
import type { Records } from '../storage/records';
import type { TabMemory } from '../storage/tab-memory';
import type { Notices } from './notices';
import type { PageCatalogue } from './page-catalogue';
import type { Router } from './router';

/** What a tab has before any design is known. */
export interface TabServices {
  readonly platform: Platform;
  readonly records: Records;
  readonly tab: TabMemory;
  readonly notices: Notices;
  readonly router: Router;
}

/** What every screen's state is built on. */
export interface Services extends TabServices {
  readonly catalogue: PageCatalogue;
}
