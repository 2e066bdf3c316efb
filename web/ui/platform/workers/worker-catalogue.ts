import type { Algorithm } from '../../../model/algorithm';
import { type Catalogue, findDesign } from '../../../model/catalogue';
import type { Design } from '../../../model/design';
import { isOwnId } from '../../../model/design-source';
import type { Build } from '../../../workshop/design';

/** The page's answer to a worker that meets the id of a user's design. */
export type AskForBuild = (id: string) => Promise<Build>;

/** More than a race has lanes. */
const MAX_KEPT = 8;

/** A worker's designs: the shipped ones, and the last few of the user's that it has asked the page for. */
export class WorkerCatalogue {
  private readonly own = new Map<string, Design>();
  private ask?: AskForBuild;

  constructor(
    protected readonly shipped: Catalogue,
    protected readonly furtherAlgorithms: readonly Algorithm[] = [],
  ) {}

  takeBuildsFrom(ask: AskForBuild): void {
    this.ask = ask;
  }

  /** One in which this id has its meaning, if it has any. */
  protected async catalogueFor(id: string): Promise<Catalogue> {
    const { shipped, own, ask } = this;
    if (!ask || !isOwnId(id) || findDesign(shipped, id)) return shipped;
    let design = own.get(id);
    if (!design) {
      const [build, { designOf, libraryOf }] = await Promise.all([ask(id), import('../../../workshop/design')]);
      design = designOf(build, libraryOf(shipped, this.furtherAlgorithms));
      own.set(id, design);
      if (own.size > MAX_KEPT) own.delete([...own.keys()][0]);
    }
    return { ...shipped, unlisted: [design] };
  }
}
