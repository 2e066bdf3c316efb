import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { isSameData } from '../../../base/same-data';
import { plural } from '../../../base/wording';
import { type Diagnostic, describePlace } from '../../../workshop/source/diagnostic';
import { describeCompiler } from '../../state/common/compiler-progress';
import { sentenceOf } from '../../views/editor/rtl-marks';
import { Button } from '../../widgets/controls';
import { PopoverButton } from '../../widgets/PopoverButton';
import { useWorkshop } from '../hooks';
import { useWorkshopDocument } from './hooks';

interface Props {
  readonly onPick: (diagnostic: Diagnostic) => void;
}

function Problems({ diagnostics, onPick }: Props & { readonly diagnostics: readonly Diagnostic[] }): ReactNode {
  const [errors, warnings] = ['error', 'warning'].map((kind) =>
    diagnostics.filter(({ severity }) => severity === kind),
  );
  const counts = [
    errors.length > 0 && plural(errors.length, 'error'),
    warnings.length > 0 && plural(warnings.length, 'warning'),
  ];
  return (
    <PopoverButton
      className={errors.length > 0 ? 'badge alarm' : 'badge warn'}
      label={counts.filter(Boolean).join(', ')}
      panel={{ 'aria-label': 'Problems in the RTL' }}
    >
      {(close) => (
        <ul className="rtl-problems">
          {[...[...errors, ...warnings].entries()].map(([at, diagnostic]) => (
            <li key={at}>
              <Button
                className={`term ${diagnostic.severity}`}
                onClick={() => {
                  close();
                  onPick(diagnostic);
                }}
              >
                {diagnostic.severity === 'error' ? 'Error' : 'Warning'}, {describePlace(diagnostic)}
              </Button>
              : {sentenceOf(diagnostic)}
            </li>
          ))}
        </ul>
      )}
    </PopoverButton>
  );
}

/** Below the text: how the last build went, and whether the text has changed since. */
export function BuildStatus({ onPick }: Props): ReactNode {
  const workshop = useWorkshop();
  const { building } = workshop.builder;
  const { stage, request, findings, problem } = useStore(building);
  const fetching = describeCompiler(useStore(workshop.compiler.status));
  const isEdited = useWorkshopDocument(({ project }) => !isSameData(project.source, request?.source));
  const isStored = useWorkshopDocument(({ record }) => record !== undefined);
  const { diagnostics = [], refusal, seconds } = findings ?? {};
  const cause = refusal ?? problem;

  function describe(): string {
    if (stage === 'running' || stage === 'idle') return fetching?.text ?? 'Building…';
    if (stage === 'cancelled') return 'Build cancelled';
    if (isEdited) return 'Changed. Build, or press Ctrl+Enter';
    if (findings?.function) return 'No errors. A function needs registers before it can run';
    return seconds === undefined ? 'Not built' : `Built in ${seconds.toFixed(1)} s`;
  }
  return (
    <>
      {cause && (
        <p className="build-refusal" role="alert">
          Not built: {cause}.
        </p>
      )}
      <div className="build-status">
        <span role="status" className={isEdited && stage === 'done' ? 'is-edited' : undefined}>
          {describe()}
        </span>
        {stage === 'running' && (
          <>
            <progress aria-label={fetching ? 'Fetching the compiler' : 'Build'} value={fetching?.fraction} />
            <Button className="small" aria-label="Cancel the build" onClick={building.cancel}>
              Cancel
            </Button>
          </>
        )}
        {diagnostics.length > 0 && <Problems {...{ diagnostics, onPick }} />}
        {isStored && stage !== 'running' && <span className="where-kept">Kept in this browser</span>}
      </div>
    </>
  );
}
