import { diffArrays } from 'diff';

/** Past this many changed lines the two texts are taken to have nothing in common. */
const MAX_CHANGED_LINES = 500;

/** Where each line of `before` stands in `after`, counting from 1. One that was rewritten keeps its place. */
export function mapLines(before: string, after: string): ReadonlyMap<number, number> {
  const changes = diffArrays(before.split('\n'), after.split('\n'), { maxEditLength: MAX_CHANGED_LINES }) ?? [];
  const lines = new Map<number, number>();
  let [from, to] = [1, 1];
  for (const [at, { added, removed, count }] of changes.entries()) {
    const next = changes[at + 1];
    const kept = added ? 0 : !removed ? count : next?.added ? Math.min(count, next.count) : 0;
    for (let line = 0; line < kept; line++) lines.set(from + line, to + line);
    if (!added) from += count;
    if (!removed) to += count;
  }
  return lines;
}
