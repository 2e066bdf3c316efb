import type { ScreenState } from '../share/screen-state';
import { restoreExplorer, useExplorer } from './store';

export const explorerState: ScreenState = {
  capture: () => ({ address: '#/explore', state: useExplorer.getState() }),
  restore: restoreExplorer,
};
