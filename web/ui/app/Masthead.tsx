import { type ReactNode, use } from 'react';
import { useStore } from 'zustand';
import { once } from '../../base/tasks';
import { LessonOffer } from '../panels/lessons/LessonOffer';
import { ShareButton } from '../panels/share/ShareButton';
import { useRoute, useShell, WorkspaceContext } from '../panels/shell-hooks';
import { WorkButton } from '../panels/work/WorkButton';
import { TEXT_SCALES } from '../state/common/preferences';
import { HOME } from '../state/common/router';
import { Button } from '../widgets/controls';
import { useLoaded } from '../widgets/use-loaded';
import { CreditsButton } from './CreditsButton';
import { findScreen, SCREENS } from './screens';

const loadExport = once(() => import('./ScreenExport'), { retry: true });

/** Downloaded with the first screen that has something to export. */
function Export({ screen }: { readonly screen: string }): ReactNode {
  const { value: loaded, failure } = useLoaded(loadExport);
  return use(WorkspaceContext) && loaded ? (
    <loaded.ScreenExport screen={screen} />
  ) : (
    <Button disabled title={failure}>
      Export
    </Button>
  );
}

export function Masthead(): ReactNode {
  const { preferences } = useShell();
  const current = useRoute((route) => route.screen);
  const { projector, textScale } = useStore(preferences);
  const nextScale = TEXT_SCALES[(TEXT_SCALES.indexOf(textScale) + 1) % TEXT_SCALES.length];
  const toggleTheme = (): void =>
    preferences.change({ theme: document.documentElement.dataset.theme === 'dark' ? 'light' : 'dark' });
  return (
    <header className="masthead">
      <h1>
        <a href="#/" aria-current={current === HOME ? 'page' : undefined}>
          Cipherscope
        </a>
      </h1>
      <nav aria-label="Screens">
        {SCREENS.filter(({ partOf }) => !partOf).map(({ id, label }) => (
          <a
            key={id}
            href={`#/${id}`}
            aria-current={id === (findScreen(current)?.partOf ?? current) ? 'page' : undefined}
          >
            {label}
          </a>
        ))}
      </nav>
      <LessonOffer />
      <div className="masthead-tools">
        <WorkButton />
        <ShareButton />
        {findScreen(current)?.hasDatapaths && <Export screen={current} />}
        <Button
          onClick={() => preferences.change({ projector: !projector })}
          aria-pressed={projector}
          title="Large type and strong lines, for a lecture hall"
        >
          Projector
        </Button>
        <Button onClick={() => preferences.change({ textScale: nextScale })} aria-label="Text size" title="Text size">
          A+
        </Button>
        <Button onClick={toggleTheme} aria-label="Switch theme" title="Light or dark theme">
          ◐
        </Button>
        <CreditsButton />
      </div>
    </header>
  );
}
