// The front door's download holds one family, however many ship.
import { once } from '../base/tasks';
import { salsa20Family } from '../families/salsa20';
import { catalogueOf } from '../model/catalogue';
import type { FrontDoor } from '../model/front-door';
import { type PrebuiltFiles, prebuiltDesigns } from '../model/prebuilt';
import { STORED_MEASUREMENTS } from './stored-measurements';
import { readShowcase } from './stored-thumbnails';
import cards from './thumbnails/cards.json' with { type: 'json' };

export const builtinFrontDoor = (files: PrebuiltFiles): FrontDoor => ({
  catalogue: catalogueOf(prebuiltDesigns(salsa20Family, files, STORED_MEASUREMENTS)),
  opening: { design: 'salsa20-h4-u1', algorithm: 'salsa20' },
  cards: cards.map((card) => ({ ...card, loadThumbnail: once(() => readShowcase(card.design), { retry: true }) })),
});
