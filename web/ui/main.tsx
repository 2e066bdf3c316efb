import './app/theme.css';
import './widgets/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { watchScripts } from './app/lost-scripts';
import { keepForOffline } from './app/offline';
import { followLinks, reloadKeepingView } from './share/links';

watchScripts(reloadKeepingView);
followLinks();
keepForOffline();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
