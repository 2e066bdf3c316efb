import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { messageOf } from '../../../base/errors';
import { plural } from '../../../base/wording';
import type { Source } from '../../../figures/basis';
import { conditionsToRace } from '../../../figures/space/race-conditions';
import type { Space } from '../../../figures/space/space';
import { headingOf } from '../../../model/design';
import { raceAddress } from '../../state/common/router';
import { Chips } from '../../widgets/choices';
import { technologyChoices } from '../../widgets/condition-fields';
import { Button, Select } from '../../widgets/controls';
import { useExplorer, useWorkspace } from '../hooks';
import { OwnFigures } from '../own-figures/OwnFigures';

const SOURCE_CHOICES: readonly { value: Source; label: string }[] = [
  { value: 'papers', label: 'The papers' },
  { value: 'synthesis', label: 'Our synthesis' },
  { value: 'user', label: 'Mine' },
];

function FilterSelect({
  field,
  name,
  all,
}: {
  readonly field: 'algorithm' | 'family';
  readonly name: string;
  readonly all: string;
}): ReactNode {
  const explorer = useExplorer();
  const pairs = useStore(explorer, (state) => state.pairs);
  const value = useStore(explorer, ({ document }) => document[field]);
  const choices = new Map(
    pairs.map((pair) => [pair[field].id, field === 'family' ? headingOf(pair.family) : pair.algorithm.name]),
  );
  // The last design for this choice may have been the user's, and have gone.
  if (value && !choices.has(value)) choices.set(value, `${value} (no designs)`);
  return (
    <Select
      className="filter"
      aria-label={name}
      choices={[['', all], ...choices]}
      value={value ?? ''}
      onChange={(id) => explorer.dispatch({ type: 'filter', changes: { [field]: id || null } })}
    />
  );
}

function describeRun(keys: readonly string[], done: number, changed: readonly string[], problem?: string): string {
  if (problem) return `Could not measure ${keys[done]}: ${problem}`;
  const counts = changed.length === 0 ? 'all as stored' : `changed: ${changed.join(', ')}`;
  if (done < keys.length) return `Cancelled after ${done} of ${keys.length}${done > 0 ? `, ${counts}` : ''}`;
  return `${plural(keys.length, 'point')} rerun, ${counts}`;
}

function MeasureAgain({ space }: { readonly space: Space }): ReactNode {
  const { remeasuring } = useExplorer();
  const { stage, request: keys, findings: { done = 0, changed = [] } = {}, problem } = useStore(remeasuring);
  const isRunning = stage === 'running';
  // A design of the user's that has no counts yet has none to hold the new ones against.
  const measured = space.simulated.filter(({ entry }) => entry.measurement || !entry.source);
  const start = (): Promise<void> => remeasuring.start(measured.map(({ key }) => key));
  return (
    <div className="remeasure">
      <Button
        title="Rerun the RTL of the points in view, in this browser"
        onClick={isRunning ? remeasuring.cancel : start}
      >
        {isRunning ? 'Cancel' : 'Measure again'}
      </Button>
      <div role="status">
        {keys && isRunning && (
          <p className="remeasure-note">
            <progress aria-label="Measuring" value={done} max={keys.length} />
            <span aria-hidden>
              {done} of {keys.length}
            </span>
          </p>
        )}
        {keys && !isRunning && (
          <p className="remeasure-note">
            <span className={problem || changed.length > 0 ? 'problem' : undefined}>
              {describeRun(keys, done, changed, problem)}
            </span>
            <Button className="small" onClick={remeasuring.clear}>
              Dismiss
            </Button>
          </p>
        )}
      </div>
    </div>
  );
}

export function ExplorerToolbar({ space }: { readonly space: Space }): ReactNode {
  const explorer = useExplorer();
  const { router, loadRace, notices } = useWorkspace();
  const { basis, technologies, selected, choices } = space;
  const hasOwnSource = basis.source === 'user' || choices.clockText !== '' || choices.userResults !== null;

  async function race(): Promise<void> {
    const lanes = selected.map(({ key }) => key);
    const screen = await loadRace();
    void screen.changeVisit({ type: 'returnToDraft' });
    void screen.dispatch({ type: 'chooseLanes', lanes });
    void screen.dispatch({ type: 'restart', changes: conditionsToRace(space) });
    router.navigate(raceAddress(lanes));
  }

  return (
    <div className="toolbar explorer-toolbar">
      <FilterSelect field="algorithm" name="Algorithm" all="All algorithms" />
      <FilterSelect field="family" name="Family" all="All families" />
      <span className="source-label">Clock and area from</span>
      <Chips
        name="Clock and area from"
        choices={SOURCE_CHOICES.filter(({ value }) => value !== 'user' || hasOwnSource)}
        value={basis.source}
        onChange={(source) => explorer.set({ source })}
      />
      <OwnFigures space={space} />
      {basis.source === 'papers' && (
        <Select
          className="filter"
          aria-label="Technology or device"
          choices={technologyChoices(technologies)}
          value={basis.technology}
          onChange={(technology) => explorer.set({ technology })}
        />
      )}
      <MeasureAgain space={space} />
      <Button
        className="primary"
        disabled={selected.length < 2}
        onClick={() => race().catch((error) => notices.notify(`Could not open the race: ${messageOf(error)}`))}
      >
        {selected.length < 2 ? 'Select two to step them' : `Step these ${selected.length} side by side`}
      </Button>
    </div>
  );
}
