import { type Design, isShowcase } from '../model/design';
import type { Thumbnail } from '../model/thumbnail';

/** `npm run figures` writes them, and a test fails if they are stale. JSON has no unions, hence the cast. */
const pick = (stored: { readonly default: Readonly<Record<string, unknown>> }, id: string): Thumbnail | undefined =>
  stored.default[id] as Thumbnail | undefined;

export const readShowcase = async (id: string): Promise<Thumbnail | undefined> =>
  pick(await import('./thumbnails/showcases.json'), id);

export const readThumbnail = async (design: Pick<Design, 'family' | 'point'>): Promise<Thumbnail | undefined> =>
  isShowcase(design) ? readShowcase(design.point.id) : pick(await import('./thumbnails/others.json'), design.point.id);
