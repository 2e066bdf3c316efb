import { lazy, type ReactNode, Suspense } from 'react';
import { useStore } from 'zustand';
import { useRoute, useWorkspace } from '../panels/hooks';
import { VisitBar } from '../panels/work/VisitBar';
import { HomeScreen } from '../screens/home/HomeScreen';
import { HOME, isEmbedded } from '../state/common/router';
import { Button } from '../widgets/controls';
import { ErrorBoundary } from '../widgets/ErrorBoundary';
import { useLoaded } from '../widgets/use-loaded';
import { Masthead } from './Masthead';
import { findScreen } from './screens';
import './app.css';

const LessonPanel = lazy(() => import('../panels/lessons/LessonPanel'));

const LOADING = <p className="placeholder">Loading…</p>;

function NoticeList(): ReactNode {
  const { notices } = useWorkspace();
  return useStore(notices).map(({ message, action }) => (
    <div key={message} className="notice" role="alert">
      <span>{message}</span>
      {action && (
        <Button
          onClick={() => {
            notices.dismiss(message);
            action.act();
          }}
        >
          {action.label}
        </Button>
      )}
      <Button onClick={() => notices.dismiss(message)}>Dismiss</Button>
    </div>
  ));
}

/** The build or synthesis that a screen is waiting for. */
function WorkBar(): ReactNode {
  const work = useStore(useWorkspace().catalogue.store, (state) => state.work);
  return (
    work && (
      <section className="visit-bar" aria-label="Work on your designs">
        <progress aria-label="Progress" value={work.fraction} />
        <span>{work.text}</span>
        <Button className="small" onClick={work.cancel}>
          Cancel
        </Button>
      </section>
    )
  );
}

function NoSuchScreen(): ReactNode {
  return (
    <p className="placeholder" role="alert">
      There is no page at this address. <a href="#/bench">Open the bench</a>.
    </p>
  );
}

/** Not `lazy`: React holds a fallback for 300 ms, which every first visit would wait out. */
function Screen({ id }: { readonly id: string }): ReactNode {
  const entry = findScreen(id);
  const { value: loaded, failure } = useLoaded(entry?.load);
  if (failure) throw new Error(failure);
  if (id === HOME) return <HomeScreen />;
  if (!entry) return <NoSuchScreen />;
  return loaded ? <loaded.default /> : LOADING;
}

export function App(): ReactNode {
  const { navigation, lessonStatus } = useWorkspace();
  const current = useRoute((route) => route.screen);
  const embedded = useRoute(isEmbedded);
  const { isOpeningLink } = useStore(navigation);
  const lesson = useStore(lessonStatus, (state) => state.open?.key);
  return (
    <>
      {!embedded && <Masthead />}
      <NoticeList />
      <div className="workspace">
        {lesson !== undefined && (
          <ErrorBoundary resetKey={lesson}>
            <Suspense>
              <LessonPanel />
            </Suspense>
          </ErrorBoundary>
        )}
        <main className={current === HOME ? 'front-door' : undefined}>
          {!embedded && <VisitBar />}
          <WorkBar />
          {embedded && <h1 className="visually-hidden">Cipherscope</h1>}
          <ErrorBoundary resetKey={current}>
            <Suspense fallback={LOADING}>{isOpeningLink ? LOADING : <Screen id={current} />}</Suspense>
          </ErrorBoundary>
        </main>
      </div>
    </>
  );
}
