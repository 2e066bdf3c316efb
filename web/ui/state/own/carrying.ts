// Documents name designs by id, so a link or a saved view carries their source. It never carries a core or a figure.

import * as v from 'valibot';
import { InputError, reasonOf } from '../../../base/errors';
import { parseSaved } from '../../../formats/versioned';
import { type DesignSource, isOwnId } from '../../../model/design-source';
import { checkSource, sourceSchema } from '../../../workshop/source/source';
import type { Carrier } from '../common/navigation';
import type { KnownDesigns } from './known-designs';
import { storedDesignSchema } from './stored-designs';
import type { VisibleWork } from './visible-work';

/** Each has to be built before the view can open. */
export const MAX_CARRIED = 64;
const MAX_NAME_LENGTH = 120;

const carriedSchema = v.object({
  /** The designs of a sweep differ only in their parameters, so each text is held once. */
  texts: v.array(v.string()),
  list: v.pipe(
    v.array(
      v.object({
        ...sourceSchema.entries,
        id: v.pipe(v.string(), v.check(isOwnId)),
        name: v.optional(v.string()),
        /** Each file's place among the `texts`. */
        files: v.record(v.string(), v.number()),
      }),
    ),
    v.maxLength(MAX_CARRIED),
  ),
});

interface Parts extends Pick<Carrier, 'completeFigures'> {
  readonly known: KnownDesigns;
  readonly visibleWork: VisibleWork;
  readonly build: (source: DesignSource, signal: AbortSignal) => Promise<{ readonly id: string }>;
  readonly load: (id: string, signal: AbortSignal) => Promise<unknown>;
}

export const createCarrier = ({ known, visibleWork, build, load, completeFigures }: Parts): Carrier => ({
  completeFigures,

  pack(ids): v.InferOutput<typeof carriedSchema> {
    const designs = [...new Set(ids)].flatMap((id) => known.get(id) ?? []);
    if (designs.length > MAX_CARRIED)
      throw new InputError('link', `this view has more than ${MAX_CARRIED} designs of yours; narrow it`);
    const texts = [...new Set(designs.flatMap(({ outline }) => Object.values(outline.source.files)))];
    const list = designs.map(({ outline: { id, source }, name }) => ({
      ...{ id, name, top: source.top, parameters: source.parameters, algorithm: source.algorithm },
      files: Object.fromEntries(Object.entries(source.files).map(([file, text]) => [file, texts.indexOf(text)])),
    }));
    return { texts, list };
  },

  async unpack(carried, outer) {
    const { texts, list } = parseSaved(carriedSchema, carried, 'designs');
    const designs = list.map(({ id, name, files, ...rest }) => {
      const named = Object.entries(files).map(([file, at]) => [file, texts[at]] as const);
      if (named.some(([, text]) => text === undefined)) throw new InputError('designs', `${id} lacks a file`);
      const source = { ...rest, files: Object.fromEntries(named) };
      // This need not wait for the compiler.
      checkSource(source);
      return { id, name: name?.slice(0, MAX_NAME_LENGTH), source };
    });
    const ids = designs.map(({ id }) => id);
    known.expect(ids);
    await visibleWork.run(async (signal, report) => {
      for (const [at, { id, name, source }] of designs.entries()) {
        const isOneOfMany = designs.length > 1;
        const text = `Building ${name ?? id} from its RTL${isOneOfMany ? `, ${at + 1} of ${designs.length}` : ''}.`;
        report(text, isOneOfMany ? at / designs.length : undefined);
        const built = await build(source, signal).catch((error: unknown) => {
          throw new Error(`${name ?? id} was not built: ${reasonOf(error, 'design')}`);
        });
        if (built.id !== id) throw new InputError('designs', `the RTL that it carries is not that of ${id}`);
        known.name(id, name);
      }
    }, outer);
    return ids;
  },

  async find(ids, signal) {
    known.expect(ids);
    // The screen says which one is not here.
    for (const id of ids) if (!known.get(id)) await load(id, signal).catch(() => undefined);
  },

  expectRecords(records) {
    const outlines = records.flatMap(({ kind, id, data }) =>
      kind === 'own-design' && v.is(storedDesignSchema, data) ? { id, ...v.parse(storedDesignSchema, data) } : [],
    );
    known.expect(outlines.map(({ id }) => id));
    known.takeOutlines(outlines.map(({ shownAt: _, ...outline }) => outline));
  },
});
