import { lazy, type ReactNode, Suspense } from 'react';
import { useStore } from 'zustand';
import { useRoute, useShell, WorkspaceContext } from '../panels/shell-hooks';
import { VisitBar } from '../panels/work/VisitBar';
import { HomeScreen } from '../screens/home/HomeScreen';
import { HOME, isEmbedded } from '../state/common/router';
import type { Workspace } from '../state/workspace';
import { Button } from '../widgets/controls';
import { ErrorBoundary } from '../widgets/ErrorBoundary';
import { useLoaded } from '../widgets/use-loaded';
import { Masthead } from './Masthead';
import { findScreen } from './screens';
import './app.css';

const LessonPanel = lazy(() => import('../panels/lessons/LessonPanel'));
const EditorPanel = lazy(() => import('../panels/lesson-editor/EditorPanel'));

const LOADING = <p className="placeholder">Loading…</p>;

function NoticeList(): ReactNode {
  const { notices } = useShell();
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
function WorkBar({ catalogue }: Pick<Workspace, 'catalogue'>): ReactNode {
  const work = useStore(catalogue.store, (state) => state.work);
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
  const { loadWorkspace } = useShell();
  const screen = useLoaded(entry?.load);
  const workspace = useLoaded(entry && loadWorkspace);
  const failure = screen.failure ?? workspace.failure;
  if (failure) throw new Error(failure);
  if (id === HOME) return <HomeScreen />;
  if (!entry) return <NoSuchScreen />;
  return screen.value && workspace.value ? <screen.value.default /> : LOADING;
}

export function App(): ReactNode {
  const { navigation, lessonStatus, arrival } = useShell();
  const { workspace = null } = useStore(arrival);
  const current = useRoute((route) => route.screen);
  const embedded = useRoute(isEmbedded);
  const { isOpeningLink } = useStore(navigation);
  const lesson = useStore(lessonStatus, (state) => state.open?.key);
  const draft = useStore(lessonStatus, (state) => state.editing?.draft);
  return (
    <WorkspaceContext value={workspace}>
      {!embedded && <Masthead />}
      <NoticeList />
      <div className="workspace">
        {workspace && (draft ?? lesson) !== undefined && (
          <ErrorBoundary resetKey={draft ?? lesson}>
            <Suspense>{draft === undefined ? <LessonPanel /> : <EditorPanel />}</Suspense>
          </ErrorBoundary>
        )}
        <main className={current === HOME ? 'front-door' : undefined}>
          {!embedded && <VisitBar />}
          {workspace && <WorkBar catalogue={workspace.catalogue} />}
          {embedded && <h1 className="visually-hidden">Cipherscope</h1>}
          <ErrorBoundary resetKey={current}>
            <Suspense fallback={LOADING}>{isOpeningLink ? LOADING : <Screen id={current} />}</Suspense>
          </ErrorBoundary>
        </main>
      </div>
    </WorkspaceContext>
  );
}
