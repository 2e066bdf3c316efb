import type { ReactNode } from 'react';
import { type Catalogue, findDesign } from '../../../model/catalogue';
import { isOwnId } from '../../../model/design-source';
import { plainNameOf } from '../../../model/point';
import type { LastPlace } from '../../state/home/last-place';
import { useLoaded } from '../../widgets/use-loaded';
import { useShell } from '../shell-hooks';

function describePlace(catalogue: Catalogue | undefined, { screen, path, placeInCourse }: LastPlace): string {
  if (placeInCourse) return `Lesson ${placeInCourse}`;
  if (screen === 'lessons') return path.length > 0 ? 'Your lesson' : 'The list of lessons';
  if (screen === 'marking') return 'Mark submissions';
  if (screen === 'explore') return 'The explorer';
  if (screen === 'workshop') return 'The Workshop';
  if (screen === 'cuts') return 'Place the registers';
  if (screen === 'compare') {
    const lane = catalogue?.pairs.find(({ key }) => key === path[0]);
    return lane ? `A race of ${path.length} designs for ${lane.algorithm.name}` : 'The race';
  }
  const design = catalogue && findDesign(catalogue, path[0]);
  if (design) return `The bench, with ${design.family.name} · ${plainNameOf(design.point)}`;
  return isOwnId(path[0] ?? '') ? 'The bench, with a design of yours' : 'The bench';
}

/** Nothing on a first visit. */
export function WayBack(): ReactNode {
  const { lastPlace, loadWorkspace } = useShell();
  const place = lastPlace();
  // Only the whole catalogue can name the design, and whoever has been here before has it stored.
  const namesDesigns = place && ['bench', 'compare'].includes(place.screen);
  const workspace = useLoaded(namesDesigns ? loadWorkspace : undefined).value;
  return (
    place && (
      <p className="way-back">
        <a href={place.address}>Continue where you left off</a> {describePlace(workspace?.catalogue, place)}
      </p>
    )
  );
}
