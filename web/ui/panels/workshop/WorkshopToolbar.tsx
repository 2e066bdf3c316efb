import type { ReactNode } from 'react';
import { fitsSimpleSocket } from '../../../workshop/files/blank';
import { MAX_NAME_LENGTH } from '../../../workshop/files/project';
import { Button, Select } from '../../widgets/controls';
import { IntroductionButton } from '../commentary/AlgorithmIntroduction';
import { useBench, useBenchDocument, useBenchState, useWorkshop } from '../hooks';
import { RunButtons } from '../transport/RunButtons';
import { CycleEntry } from '../transport/Timeline';
import { DesignsMenu, StartMenu } from './DesignMenus';
import { useBuilt, useRun, useWorkshopDocument } from './hooks';

function AlgorithmChoice(): ReactNode {
  const workshop = useWorkshop();
  const chosen = useWorkshopDocument(({ project }) => project.source.algorithm);
  const design = useBuilt()?.design;
  // A copy of a built-in design has its family's driver, and so its algorithms.
  const offered = design?.original ? design.point.algorithms : workshop.own.library.algorithms.filter(fitsSimpleSocket);
  const all = new Map([...workshop.own.library.algorithms, ...offered].map((algorithm) => [algorithm.id, algorithm]));
  const ids = [...new Set([...offered.map(({ id }) => id), chosen ?? ''])];
  const choices = ids.map((id) => [id, all.get(id)?.name ?? (id || 'Choose one')] as const);
  const current = all.get(chosen ?? '');
  return (
    <>
      <Select
        className="workshop-algorithm"
        aria-label="Algorithm"
        title="The algorithm whose known answers it must give"
        choices={choices.toSorted(([, a], [, b]) => a.localeCompare(b))}
        value={chosen ?? ''}
        onChange={(id) => {
          const algorithm = all.get(id);
          if (algorithm) workshop.chooseAlgorithm(algorithm);
        }}
      />
      {current && <IntroductionButton algorithm={current} />}
    </>
  );
}

function Transport(): ReactNode {
  const bench = useBench();
  const status = useRun()?.frame.status;
  const isPaused = useBenchState(({ activity }) => activity === 'paused');
  const speed = useBenchDocument((document) => document.speed);
  return (
    <fieldset className="workshop-transport timeline" disabled={!status} aria-label="Clock">
      <RunButtons
        player={{ ...bench, back: () => bench.stepBy(-1), step: () => bench.stepBy(1) }}
        {...{ isPaused, speed }}
        stepHelp="One clock"
        onSpeed={(choice) => bench.view({ type: 'set', changes: { speed: choice } })}
      />
      {status && <CycleEntry status={status} />}
    </fieldset>
  );
}

export function WorkshopToolbar({ children }: { readonly children: ReactNode }): ReactNode {
  const workshop = useWorkshop();
  const name = useWorkshopDocument(({ project }) => project.name);
  return (
    <div className="toolbar">
      <input
        className="design-name"
        aria-label="Name of the design"
        autoComplete="off"
        spellCheck={false}
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onChange={({ target }) => workshop.dispatch({ type: 'rename', name: target.value })}
      />
      <DesignsMenu />
      <StartMenu />
      <AlgorithmChoice />
      <Button className="primary" title="Build, check and synthesise (Ctrl+Enter)" onClick={workshop.build}>
        Build
      </Button>
      <Transport />
      {children}
    </div>
  );
}
