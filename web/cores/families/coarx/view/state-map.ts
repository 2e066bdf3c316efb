import type { Annotation } from '../assembly/assemble';
import { type Register, STOP, successorsOf, type Word } from '../word';

export interface Place {
  readonly cluster: number;
  readonly register: Register;
}

/** Where each word of the algorithm's state is. A word that no register holds is absent. */
export type StateMap = ReadonlyMap<number, Place>;

const samePlace = (a: Place, b: Place | undefined): boolean => a.cluster === b?.cluster && a.register === b.register;

function after(before: StateMap, { writes }: Annotation): StateMap {
  const map = new Map([...before].filter(([, place]) => !writes.some((write) => samePlace(write, place))));
  for (const { stateWord, cluster, register } of writes)
    if (stateWord !== null) map.set(stateWord, { cluster, register });
  return map;
}

/** Follows the source's `@` notes along every branch: the map on entry to each word holds however it was reached. */
export function stateMaps(words: readonly Word[], annotations: readonly Annotation[]): StateMap[] {
  const maps = new Map<number, StateMap>([[0, new Map()]]);
  const pending = [0];
  for (let address = pending.pop(); address !== undefined; address = pending.pop()) {
    const leaving = after(maps.get(address) as StateMap, annotations[address]);
    for (const next of successorsOf(words[address].control).filter((to) => to !== STOP)) {
      const known = maps.get(next);
      const agreed = known
        ? new Map([...known].filter(([word, place]) => samePlace(place, leaving.get(word))))
        : leaving;
      if (agreed.size === known?.size) continue;
      maps.set(next, agreed);
      pending.push(next);
    }
  }
  return words.map((_, address) => maps.get(address) ?? new Map());
}
