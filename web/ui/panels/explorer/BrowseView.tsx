import type { ReactNode } from 'react';
import { plural } from '../../../base/wording';
import { algorithmsOf } from '../../../figures/space/points';
import type { Space } from '../../../figures/space/space';
import { familiesOf, filterPairs, type PairFilter } from '../../../model/catalogue';
import { headingOf } from '../../../model/design';
import { FamilyMark } from '../../views/plot/FamilyMark';
import { familyLooks } from '../../views/plot/symbols';
import { Thumbnail } from '../../views/thumbnail/Thumbnail';
import { Button } from '../../widgets/controls';
import { PaneTools } from '../../widgets/TabbedPane';
import { useCatalogue, useExplorer } from '../hooks';
import './browse.css';

/** Designs that came with a link, or have since been edited, are plotted only because this view names them. */
function DropUnlisted({ pairs }: Pick<Space, 'pairs'>): ReactNode {
  const explorer = useExplorer();
  const { unlisted = [] } = useCatalogue();
  const ids = unlisted.map(({ point }) => point.id).filter((design) => filterPairs(pairs, { design }).length > 0);
  return (
    ids.length > 0 && (
      <p>
        <Button className="small" onClick={() => explorer.dispatch({ type: 'dropDesigns', ids })}>
          Remove {plural(ids.length, 'design')} that your Workshop does not hold
        </Button>
      </p>
    )
  );
}

/** The families and the algorithms. One click narrows the plot to one of them, and a second widens it again. */
export function BrowseView({ space: { pairs, choices } }: { readonly space: Space }): ReactNode {
  const explorer = useExplorer();
  const show = (only: Pick<PairFilter, 'algorithm' | 'family'>): void =>
    explorer.dispatch({ type: 'filter', changes: { algorithm: null, family: null, ...only } });
  // The user's own would otherwise be out of sight, below those that ship.
  const families = familiesOf([...pairs.filter(({ source }) => source), ...pairs]);
  return (
    <div className="browse">
      <PaneTools>
        <Button className="small" disabled={!choices.algorithm && !choices.family} onClick={() => show({})}>
          Show all
        </Button>
      </PaneTools>
      <fieldset className="browse-families" aria-label="Narrow to a paper’s designs">
        {families.map((family) => {
          const own = filterPairs(pairs, { family: family.id });
          const isChosen = choices.family === family.id;
          return (
            <Button
              key={family.id}
              aria-pressed={isChosen}
              title={family.paper && `From “${family.paper.title}”`}
              onClick={() => show(isChosen ? {} : { family: family.id })}
            >
              <Thumbnail design={own.find(({ point }) => point.id === family.showcase) ?? own[0]} />
              <strong>
                <FamilyMark look={familyLooks(pairs).get(family.id)} />
                {headingOf(family)}
              </strong>
              <span className="muted">
                {[family.topic, plural(new Set(own.map(({ point }) => point.id)).size, 'design').replace(' ', '\u00a0')]
                  .filter(Boolean)
                  .join('; ')}
              </span>
            </Button>
          );
        })}
      </fieldset>
      <div className="browse-foot">
        <fieldset className="browse-algorithms" aria-label="Narrow to an algorithm">
          {algorithmsOf(pairs).map(({ id, name }) => (
            <Button
              key={id}
              aria-label={`Only ${name}`}
              aria-pressed={choices.algorithm === id}
              onClick={() => show(choices.algorithm === id ? {} : { algorithm: id })}
            >
              {name}
            </Button>
          ))}
        </fieldset>
        <Button className="small" onClick={() => explorer.set({ side: 'length', goal: 'energy' })}>
          Find the least energy…
        </Button>
      </div>
      <DropUnlisted pairs={pairs} />
    </div>
  );
}
