import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { Bench } from '../bench/Bench';
import { ErrorBoundary } from '../widgets/ErrorBoundary';
import { dismiss, useNotices } from './notices';
import { cycleTextSize, toggleTheme } from './preferences';
import { useRoute } from './route';
import './app.css';

interface Screen {
  readonly id: string;
  readonly label: string;
  readonly Content: ComponentType;
}

/** All but the bench load on demand, with React's `lazy`. */
const SCREENS: readonly Screen[] = [
  { id: 'bench', label: 'Bench', Content: Bench },
  { id: 'explore', label: 'Explore', Content: lazy(() => import('../explore/Explorer')) },
];

function Notices(): ReactNode {
  const { notices } = useNotices();
  return notices.map((notice) => (
    <div key={notice} className="notice" role="alert">
      <span>{notice}</span>
      <button type="button" onClick={() => dismiss(notice)}>
        Dismiss
      </button>
    </div>
  ));
}

function NoSuchScreen(): ReactNode {
  return (
    <p className="placeholder" role="alert">
      There is no page at this address. <a href="#/bench">Open the bench</a>.
    </p>
  );
}

export function App(): ReactNode {
  const current = useRoute((route) => route.screen);
  const Content = SCREENS.find(({ id }) => id === current)?.Content ?? NoSuchScreen;
  return (
    <>
      <header className="masthead">
        <h1>Cipherscope</h1>
        <nav aria-label="Screens">
          {SCREENS.map(({ id, label }) => (
            <a key={id} href={`#/${id}`} aria-current={id === current ? 'page' : undefined}>
              {label}
            </a>
          ))}
        </nav>
        <div className="masthead-tools">
          <button type="button" onClick={cycleTextSize} aria-label="Text size" title="Text size">
            A+
          </button>
          <button type="button" onClick={toggleTheme} aria-label="Switch theme" title="Light or dark theme">
            ◐
          </button>
        </div>
      </header>
      <Notices />
      <main>
        <ErrorBoundary resetKey={current}>
          <Suspense fallback={<p className="placeholder">Loading…</p>}>
            <Content />
          </Suspense>
        </ErrorBoundary>
      </main>
    </>
  );
}
