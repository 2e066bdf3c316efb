import type { ReactNode } from 'react';
import { requireDesign } from '../../../model/catalogue';
import { DesignPicker } from '../../views/picker/DesignPicker';
import { Button, IconButton, Select } from '../../widgets/controls';
import { IntroductionButton } from '../commentary/AlgorithmIntroduction';
import { useBench, useBenchDocument, useBenchState, useCatalogue, useSubject } from '../hooks';
import { LayoutControls } from './LayoutControls';
import { RunButtons } from './RunButtons';

function DesignChoice(): ReactNode {
  const bench = useBench();
  const catalogue = useCatalogue();
  const { point, algorithm } = useSubject();
  const chosen = requireDesign(catalogue, point.id);
  return (
    <>
      <DesignPicker
        className="design-choice"
        label="Design point"
        designs={[...new Set([...catalogue.designs, chosen])]}
        chosen={chosen}
        keyOf={(design) => design.point.id}
        onChoose={(design, sought) => bench.chooseDesign(design.point.id, sought)}
      />
      <Select
        className="algorithm-choice"
        aria-label="Algorithm"
        choices={point.algorithms.map(({ id, name }) => [id, name])}
        value={algorithm.id}
        onChange={(id) => bench.chooseDesign(point.id, id)}
      />
      <IntroductionButton algorithm={algorithm} />
    </>
  );
}

function UndoButtons(): ReactNode {
  const bench = useBench();
  const [canUndo, canRedo] = [
    useBenchDocument(({ undo }) => undo.length > 0),
    useBenchDocument(({ redo }) => redo.length > 0),
  ];
  return (
    <span className="undo-buttons">
      <IconButton
        label="Undo"
        title="Undo (Ctrl+Z)"
        disabled={!canUndo}
        onClick={() => bench.dispatch({ type: 'undo' })}
      >
        ↶
      </IconButton>
      <IconButton
        label="Redo"
        title="Redo (Ctrl+Shift+Z)"
        disabled={!canRedo}
        onClick={() => bench.dispatch({ type: 'redo' })}
      >
        ↷
      </IconButton>
    </span>
  );
}

export function Toolbar(): ReactNode {
  const bench = useBench();
  const isPaused = useBenchState(({ activity }) => activity === 'paused');
  const speed = useBenchDocument((document) => document.speed);
  const jumps = useBenchState(({ run }) => run?.view.jumps);
  return (
    <div className="toolbar">
      <DesignChoice />
      <RunButtons
        player={{ ...bench, back: () => bench.stepBy(-1), step: () => bench.stepBy(1) }}
        {...{ isPaused, speed }}
        stepHelp="One clock"
        onSpeed={(choice) => bench.view({ type: 'set', changes: { speed: choice } })}
      >
        <Button onClick={bench.nextOutput} title="To the next cycle with output (N)">
          Next output
        </Button>
        {jumps?.map(({ label, when, fromStart }) => (
          <Button
            key={label}
            onClick={() => bench.find({ until: when, fromStart, notFound: `${label}: there is none` })}
          >
            {label}
          </Button>
        ))}
      </RunButtons>
      <UndoButtons />
      <LayoutControls />
    </div>
  );
}
