import * as v from 'valibot';
import { isSameData } from '../../../base/same-data';
import type { Navigation } from '../common/navigation';
import { isEmbedded } from '../common/router';
import type { TabServices } from '../common/services';
import type { LessonStatus } from '../lessons/status';

/** A route without its query, so never a link's contents or a key. */
const placeSchema = v.object({ screen: v.string(), path: v.array(v.string()), placeInCourse: v.optional(v.string()) });
type Place = v.InferOutput<typeof placeSchema>;

export interface LastPlace extends Place {
  readonly address: string;
}

/** Notes where the user is, and answers where they last were: in this tab, or else in any. */
export function followLastPlace(
  { router, records, tab }: TabServices,
  navigation: Navigation,
  lessonStatus: LessonStatus,
): () => LastPlace | undefined {
  const settings = records.collection('setting', placeSchema);
  let inTab = tab.recall('last-place', (data) => v.parse(placeSchema, data));
  tab.keep('last-place', () => inTab);

  function note(): void {
    const route = router.getState();
    const { screen } = navigation.getState();
    if (!screen || isEmbedded(route)) return;
    // A lesson of the user's own may be an assignment, which the next student at this machine must not be led to.
    const lesson = lessonStatus.getState().open;
    const isLesson = lesson !== undefined || route.screen === 'lessons';
    const place = isLesson
      ? { screen: 'lessons', path: [], ...(lesson?.place && { path: [lesson.key], placeInCourse: lesson.place }) }
      : { screen: route.screen, path: [...route.path] };
    inTab = place;
    // What a link showed is not the user's own, and is gone with the tab.
    const isOwn = isLesson || !screen.visits?.getState().visit;
    if (isOwn && !isSameData(settings.get('last-place'), place)) settings.put('last-place', place);
  }
  // Once the address, the screen in front and the lesson have all followed one change.
  const noteSoon = (): unknown => setTimeout(note);
  for (const store of [router, navigation, lessonStatus]) store.subscribe(noteSoon);

  return () => {
    const place = inTab ?? settings.get('last-place');
    if (!place) return undefined;
    // This tab's screen still holds what it showed, which a longer address could only replace.
    const path = place === inTab && place.screen !== 'lessons' ? [] : place.path;
    return { ...place, address: `#/${[place.screen, ...path].map(encodeURIComponent).join('/')}` };
  };
}
