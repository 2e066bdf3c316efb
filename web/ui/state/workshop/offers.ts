import type { TaskState } from '../common/background-task';
import type { OwnDesign } from '../own/own-designs';
import type { Offered } from '../own/stored-designs';
import type { SweepFindings, SweepRequest } from './sweep';

/** What a stored design puts in the pickers and on the explorer's plot: its latest build, and its sweep. */
export function offersOf(
  name: string,
  { id, build }: OwnDesign,
  { request, findings }: TaskState<SweepRequest, SweepFindings>,
): Offered[] {
  if (!request) return [{ id, name }];
  const named = (value: number): string => `${name}, ${request.parameter} ${value}`;
  const swept = (findings?.done ?? []).flatMap((point) => (point.id ? { id: point.id, name: named(point.value) } : []));
  const own = named(build.parameters[request.parameter]);
  return swept.some((point) => point.name === own) ? swept : [...swept, { id, name: own }];
}
