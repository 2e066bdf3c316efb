import type { ReactNode } from 'react';
import type { Space } from '../../../figures/space/space';
import { movesInView, shownMoves } from '../../../figures/space/steps';
import { MOVE_IDS, MOVES, type MoveId } from '../../../model/moves';
import { Checkbox } from '../../widgets/choices';
import { useExplorer } from '../hooks';

/** Which of the textbook's moves the plot draws. Nothing where no family in view has any. */
export function MoveChoices({ space }: { readonly space: Space }): ReactNode {
  const explorer = useExplorer();
  const offered = new Set(movesInView(space).map(({ move }) => move));
  if (offered.size === 0) return null;
  const shown = shownMoves(space);

  function show(id: MoveId, isShown: boolean): void {
    const moves = MOVE_IDS.filter((other) => (other === id ? isShown : shown.includes(other)));
    explorer.set({ moves, ...(space.basis.source === 'papers' && { source: 'synthesis' }) });
  }

  return (
    <fieldset className="plot-options move-choices" aria-label="Moves to draw as arrows">
      <span className="muted">Arrows</span>
      {MOVE_IDS.map((id) => (
        <Checkbox
          key={id}
          label={MOVES[id].name + (offered.has(id) ? '' : ' (none)')}
          help="Drawn between our synthesised points, and listed under Steps"
          checked={offered.has(id) && shown.includes(id)}
          disabled={!offered.has(id)}
          onChange={(isShown) => show(id, isShown)}
        />
      ))}
      <Checkbox
        label="Every step"
        help="An arrow from each point to the next, numbered as under Steps"
        checked={space.choices.everyStep ?? false}
        disabled={shown.length === 0}
        onChange={(everyStep) => explorer.set({ everyStep, ...(everyStep && { side: 'steps' }) })}
      />
    </fieldset>
  );
}
