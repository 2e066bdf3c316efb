import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ShellContext } from '../panels/shell-hooks';
import { isHostReachable, nameLostScripts } from '../platform/lost-scripts';
import { keepForOffline } from '../platform/offline';
import { browserPlatform, type Workers } from '../platform/platform';
import type { Preferences } from '../state/common/preferences';
import { EMBED_PARAMETER, isEmbedded } from '../state/common/router';
import { ReloadContext } from '../widgets/ErrorBoundary';
import { App } from './App';
import { type Site, wireShell } from './wire-shell';
import './theme.css';
import '../widgets/controls.css';

function followPreferences(preferences: Preferences): void {
  const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
  function apply(): void {
    const { theme = systemIsDark.matches ? 'dark' : 'light', projector, textScale } = preferences.getState();
    document.documentElement.dataset.theme = theme;
    document.documentElement.toggleAttribute('data-projector', projector);
    document.documentElement.style.setProperty('--text-scale', String(textScale));
  }
  apply();
  systemIsDark.addEventListener('change', apply);
  preferences.subscribe(apply);
}

/** Starts the page in this browser. The workers must serve the same catalogue. */
export async function startApp(site: Site, workers: Workers): Promise<void> {
  // A frame with an opaque origin can start no worker, so the page's own words about that stay.
  if (origin === 'null') return;
  nameLostScripts();
  const shell = await wireShell(site, browserPlatform(workers));
  followPreferences(shell.preferences);

  // A tab remembers its screens by itself. An embed remembers nothing, so its view goes into its address.
  async function reload(): Promise<void> {
    if (isEmbedded(shell.router.getState())) {
      const link = await shell.navigation.linkToView().catch(() => undefined);
      if (link && link !== location.href) history.replaceState(null, '', `${link}&${EMBED_PARAMETER}`);
    }
    location.reload();
  }
  keepForOffline(
    (act) => shell.notices.notify('A new version of Cipherscope is ready.', { label: 'Reload', act }),
    reload,
  );

  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <ShellContext value={shell}>
        <ReloadContext value={async () => (await isHostReachable()) && reload()}>
          <App />
        </ReloadContext>
      </ShellContext>
    </StrictMode>,
  );
}
