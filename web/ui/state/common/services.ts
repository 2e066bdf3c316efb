import type { Platform } from '../../platform/platform';
import type { Records } from '../storage/records';
import type { TabMemory } from '../storage/tab-memory';
import type { Notices } from './notices';
import type { PageCatalogue } from './page-catalogue';
import type { Router } from './router';

/** What every screen's state is built on. */
export interface Services {
  readonly catalogue: PageCatalogue;
  readonly platform: Platform;
  readonly records: Records;
  readonly tab: TabMemory;
  readonly notices: Notices;
  readonly router: Router;
}
