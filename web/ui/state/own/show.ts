// Ways from the Workshop to the other screens. Each opens a visit there, and need not be given an offered design.

import { InputError } from '../../../base/errors';
import type { PairFigures } from '../../../figures/entries';
import { rivalOf } from '../../../figures/rival';
import { MAX_SELECTED, WHOLE_SPACE } from '../../../figures/space/choices';
import { requireDesign, requireSubject } from '../../../model/catalogue';
import type { Design } from '../../../model/design';
import type { Bench } from '../bench/bench';
import type { BenchDocument } from '../bench/document';
import { ownPairs } from '../common/own-pairs';
import { benchAddress, raceAddress } from '../common/router';
import type { Services } from '../common/services';
import type { Explorer } from '../explorer/explorer';
import type { Race } from '../race/race';

/** The parts of a Workspace that these use. */
export interface Screens extends Services {
  readonly bench: Bench;
  readonly loadPairs: () => Promise<readonly PairFigures[]>;
  readonly loadRace: () => Promise<Race>;
  readonly loadExplorer: () => Promise<Explorer>;
}

const ORIGIN = { kind: 'workshop' } as const;

/** The one that its source names, where an edited copy runs several. Throws InputError. */
function algorithmOf({ point, source }: Design): string {
  const algorithm = point.algorithms.find(({ id }) => id === source?.algorithm) ?? point.algorithms.at(0);
  if (!algorithm) throw new InputError('algorithm', `${point.id} has none yet; choose one`);
  return algorithm.id;
}

/** Throws InputError. */
function pairOf({ catalogue }: Services, id: string, algorithm?: string): PairFigures {
  const usual = algorithmOf(requireDesign(catalogue, id));
  const pairs = ownPairs(catalogue.store.getState().own, [id]).filter(({ point }) => point.id === id);
  // A user's own program is no pair, so the design is shown with another of its algorithms.
  const [pair] = [algorithm, usual].flatMap((wanted) => pairs.filter((each) => each.algorithm.id === wanted));
  if (!pair && pairs.length === 0) throw new InputError('design', `${id} runs nothing that has a rate`);
  return pair ?? pairs[0];
}

/** Without a `job` among the fields, it opens the design's first example. Throws InputError. */
export function openOnBench(screens: Screens, id: string, fields: Partial<BenchDocument> = {}): Promise<void> {
  const { bench, catalogue, router } = screens;
  const algorithm = fields.job?.algorithm ?? algorithmOf(requireDesign(catalogue, id));
  const subject = requireSubject(catalogue, { design: id, algorithm });
  const job = { ...(fields.job ?? bench.drafts.jobFor(subject, undefined, false)), design: id };
  const opened = bench.visitJob(ORIGIN, { ...fields, job });
  router.navigate(benchAddress(id, algorithm));
  return opened;
}

/** In nanoseconds if the design has been synthesised, and otherwise by cycle. Rejects with an InputError. */
export async function raceAgainstRival(screens: Screens, id: string, algorithm?: string): Promise<void> {
  const [race, shipped] = await Promise.all([screens.loadRace(), screens.loadPairs()]);
  const own = pairOf(screens, id, algorithm);
  const lanes = [own, rivalOf(own, shipped) ?? own].map(({ key }) => key);
  const document = race.documentFor(lanes, { clocks: own.synthesis ? 'synthesis' : 'cycles' });
  void race.changeVisit({ type: 'begin', origin: ORIGIN, document });
  screens.router.navigate(raceAddress(lanes));
}

/**
 * All are plotted, and as many are selected as can be. The plot is narrowed to their algorithm if a shipped point runs
 * it too. Rejects with an InputError.
 */
export async function showInExplorer(screens: Screens, ids: readonly string[], algorithm?: string): Promise<void> {
  const [explorer, shipped] = await Promise.all([screens.loadExplorer(), screens.loadPairs()]);
  const pairs = ids.map((id) => pairOf(screens, id, algorithm));
  const [first, ...others] = new Set(pairs.map((pair) => pair.algorithm.id));
  const hasRivals = others.length === 0 && shipped.some((pair) => pair.algorithm.id === first);
  const document = explorer.documentOf({
    ...WHOLE_SPACE,
    // As in the Workshop, so that both show one area.
    withMemory: false,
    algorithm: hasRivals ? first : null,
    selected: pairs.slice(-MAX_SELECTED).map(({ key }) => key),
    ownDesigns: ids,
  });
  explorer.changeVisit({ type: 'begin', origin: ORIGIN, document });
  screens.router.navigate('#/explore');
}
