// The user's designs that this tab knows of, kept in step with storage, with the screens and with the catalogue.

import { InputError } from '../../../base/errors';
import { isSameData } from '../../../base/same-data';
import type { Design } from '../../../model/design';
import { isOwnId } from '../../../model/design-source';
import { type Build, designFrom, type Library, type Outline, outlineOf } from '../../../workshop/design';
import type { Holder, OwnEntry } from '../common/page-catalogue';
import { isEmbedded } from '../common/router';
import type { Services } from '../common/services';
import { type Findings, type Offered, StoredDesigns } from './stored-designs';

/** Builds that nothing offers or shows are kept for as long as they are among this many of the latest. */
export const MAX_RECENT = 24;

export interface Known {
  readonly outline: Outline;
  /** Without its name and its findings. */
  readonly bare: Design;
  name?: string;
  findings: Findings;
  build?: Build;
  entry?: OwnEntry;
}

const byName = new Intl.Collator('en', { numeric: true });

/** Storage and links drop the fields that are undefined. */
export const isSameJson = (a: object, b: object): boolean =>
  isSameData(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)));

/** Findings only ever grow: by a field, or by an algorithm's energy within the synthesis. */
const countEstimates = ({ synthesis }: Findings): number =>
  Object.keys({ ...synthesis?.energy, ...synthesis?.energyRefusals }).length;
const countFindings = (findings: Findings): number => Object.keys(findings).length + countEstimates(findings);

function entryOf(known: Known, name: string | undefined, isOffered: boolean): OwnEntry {
  const { bare, entry, findings } = known;
  const { measurements = bare.measurements, failedAlgorithms, synthesis } = findings;
  const earlier = entry && entry.design.point.plainName === name ? entry.design : undefined;
  const isSame =
    earlier?.measurements === measurements &&
    earlier.failedAlgorithms === failedAlgorithms &&
    entry?.synthesis === synthesis;
  if (isSame) return entry?.isOffered === isOffered ? entry : { design: earlier, synthesis, isOffered };
  const point = earlier?.point ?? { ...bare.point, plainName: name };
  const family = earlier?.family ?? { ...bare.family, points: [point] };
  const loadSynthesis = async (): Promise<Findings['synthesis']> => known.findings.synthesis;
  return { design: { ...bare, family, point, measurements, failedAlgorithms, loadSynthesis }, synthesis, isOffered };
}

export class KnownDesigns {
  /** The latest to have been used comes last. */
  private readonly known = new Map<string, Known>();
  private readonly stored: StoredDesigns;
  private offered = new Map<string, string>();
  private held = { shown: new Set<string>(), all: new Set<string>(), lasting: new Set<string>() };
  private expected: readonly string[] = [];
  private isWriting = false;

  constructor(
    private readonly services: Services,
    private readonly library: Library,
    private readonly loadBuild: (id: string) => Promise<Build>,
    private readonly onChange: (all: readonly Known[]) => void,
  ) {
    this.stored = new StoredDesigns(services.records);
  }

  start(): void {
    const { catalogue, tab } = this.services;
    const follow = (holders: readonly Holder[]): void => {
      for (const holder of holders) holder.subscribe(() => this.readHolders() && this.save(true));
      this.readHolders();
    };
    follow(catalogue.store.getState().holders);
    catalogue.store.subscribe(({ holders }, before) => {
      if (holders === before.holders) return;
      follow(holders.slice(before.holders.length));
      this.save(false);
    });
    this.stored.subscribe(() => this.isWriting || this.save(false));
    tab.keep('own-designs', () => this.known.size > 0);
    this.save(false);
  }

  get(id: string): Known | undefined {
    return this.known.get(id);
  }

  /** Whether the figures of a design are of use beyond the Workshop. */
  isWanted(id: string): boolean {
    return this.offered.has(id) || (this.held.shown.has(id) && this.held.lasting.has(id));
  }

  /** These are on their way to a screen, and are kept until others are. */
  expect(ids: readonly string[]): void {
    this.expected = ids;
  }

  /** Throws InputError. */
  takeBuild(build: Build): void {
    const outline = outlineOf(build);
    const earlier = this.known.get(outline.id);
    // An id holds only the start of the hash.
    if (earlier && !isSameJson(earlier.outline.source, build.source))
      throw new InputError('design', `another design here is already called ${outline.id}; change any character`);
    const known =
      earlier && isSameJson(earlier.outline, outline)
        ? earlier
        : { ...this.fresh(outline), name: earlier?.name, findings: {} };
    known.build ??= build;
    this.known.delete(outline.id);
    this.known.set(outline.id, known);
    this.save(false);
  }

  /** Makes the ids mean something without building anything. Those that can no longer be designs are passed over. */
  takeOutlines(outlines: readonly (Outline & { readonly name?: string })[]): void {
    for (const { name, ...outline } of outlines) this.takeOutline(outline, name);
    this.publish();
  }

  /** The name that it is offered under comes first. */
  name(id: string, name: string | undefined): void {
    const known = this.known.get(id);
    if (!known || !name || this.offered.has(id)) return;
    known.name = name;
    this.save(
      false,
      () => this.stored.designs.get(id) && !this.isEmbed() && this.stored.keep(known.outline, name, false),
    );
  }

  note(id: string, findings: Findings): void {
    const known = this.known.get(id);
    if (!known) return;
    known.findings = { ...known.findings, ...findings };
    this.save(false);
  }

  offer(key: string, designs: readonly Offered[]): void {
    const listed = designs.map(({ id, name }) => ({ id, name }));
    if (isSameData(this.stored.offers.get(key) ?? [], listed)) return;
    this.save(true, () => {
      this.stored.offers.put(key, listed.length > 0 ? listed : undefined);
      for (const { id, name } of listed) {
        const known = this.known.get(id);
        if (known) this.stored.keep(known.outline, name, false);
      }
    });
  }

  /** An embed remembers nothing. */
  private isEmbed(): boolean {
    return isEmbedded(this.services.router.getState());
  }

  private fresh(outline: Outline): Known {
    return { outline, bare: designFrom(outline, () => this.loadBuild(outline.id), this.library), findings: {} };
  }

  private takeOutline(outline: Outline, name?: string): void {
    try {
      if (!this.known.has(outline.id) && isOwnId(outline.id))
        this.known.set(outline.id, { ...this.fresh(outline), name });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }

  /** True if they name other designs than before. */
  private readHolders(): boolean {
    const holders = this.services.catalogue.store.getState().holders.map(({ ids, lasts }) => ({ ...ids(), lasts }));
    const own = (ids: readonly string[]): Set<string> => new Set([...new Set(ids)].filter(isOwnId));
    const before = this.held;
    this.held = {
      shown: own(holders.flatMap(({ shown }) => shown)),
      all: own(holders.flatMap(({ all }) => all)),
      lasting: own(holders.flatMap(({ all, lasts }) => (lasts ? all : []))),
    };
    const [was, is] = [before, this.held].map((held) => Object.values(held).map((ids) => [...ids]));
    return !isSameData(was, is);
  }

  /** Only a change made in this tab `prunes`, or two tabs could take turns to remove and restore a design for ever. */
  private save(prunes: boolean, write?: () => void): void {
    const { known, stored, held } = this;
    this.isWriting = true;
    try {
      write?.();
      this.offered = stored.offered();
      const lasting = this.isEmbed() ? new Set<string>() : held.lasting;
      for (const id of new Set([...lasting, ...this.offered.keys()])) {
        const design = known.get(id);
        if (design) stored.keep(design.outline, stored.designs.get(id)?.name ?? design.name, lasting.has(id));
      }
      if (prunes) stored.prune(lasting);
      const kept = stored.designs.list();
      for (const [id, { name, shownAt: _, ...outline }] of kept) {
        this.takeOutline({ ...outline, id }, name);
        this.shareFindings(id);
      }
      this.forgetOld(new Set(kept.keys()));
    } finally {
      this.isWriting = false;
    }
    this.publish();
  }

  /** Each of memory and storage takes what only the other has. */
  private shareFindings(id: string): void {
    const known = this.known.get(id);
    if (!known) return;
    const stored = this.stored.findings.get(id) ?? {};
    const isAhead = countEstimates(stored) > countEstimates(known.findings);
    known.findings = { ...stored, ...known.findings, ...(isAhead && { synthesis: stored.synthesis }) };
    if (countFindings(known.findings) > countFindings(stored)) this.stored.findings.put(id, known.findings);
  }

  private forgetOld(stored: ReadonlySet<string>): void {
    const { known, held, offered } = this;
    const isSpare = (id: string): boolean => !offered.has(id) && !held.shown.has(id);
    const recent = [...known].flatMap(([id, { build }]) => (build && isSpare(id) ? id : [])).slice(-MAX_RECENT);
    for (const [id, { outline, name, findings, build }] of known) {
      if (!isSpare(id) || recent.includes(id)) continue;
      if (!stored.has(id) && !held.all.has(id) && !this.expected.includes(id)) known.delete(id);
      // A Design holds on to its core, so it is made afresh.
      else if (build) known.set(id, { ...this.fresh(outline), name, findings });
    }
  }

  private publish(): void {
    const { catalogue } = this.services;
    const names = new Set(this.offered.values());
    const all = [...this.known.values()];
    for (const known of all) {
      const offeredAs = this.offered.get(known.outline.id);
      known.name = offeredAs ?? known.name;
      const isSuperseded = offeredAs === undefined && known.name !== undefined && names.has(known.name);
      const isOffered = offeredAs !== undefined && known.bare.point.algorithms.length > 0;
      known.entry = entryOf(known, isSuperseded ? `${known.name} (another version)` : known.name, isOffered);
    }
    const order = ({ design: { point } }: OwnEntry): string => `${point.plainName ?? point.title} ${point.id}`;
    const own = all.flatMap(({ entry }) => entry ?? []).sort((a, b) => byName.compare(order(a), order(b)));
    const before = catalogue.store.getState().own;
    if (own.length !== before.length || own.some((entry, at) => entry !== before[at])) catalogue.setOwn(own);
    this.onChange(all);
  }
}
