import { type Catalogue, catalogueOf, type Openings } from '../model/catalogue';
import { type PrebuiltFiles, prebuiltDesigns } from '../model/prebuilt';
import { FAMILIES } from './families';
import { STORED_MEASUREMENTS } from './stored-measurements';
import { readThumbnail } from './stored-thumbnails';

/** For a worker that only steps, which has no use for the stored figures. */
export const unmeasuredCatalogue = (files: PrebuiltFiles): Catalogue =>
  catalogueOf(FAMILIES.flatMap((family) => prebuiltDesigns(family, files)));

export const builtinCatalogue = (files: PrebuiltFiles): Catalogue =>
  catalogueOf(FAMILIES.flatMap((family) => prebuiltDesigns(family, files, STORED_MEASUREMENTS, readThumbnail)));

export const OPENINGS: Openings = {
  bench: { design: 'hipacc-3k', algorithm: 'zuc' },
  lanes: ['salsa20-i10:salsa20', 'salsa20-p10:salsa20'],
  // The step that bought the most throughput for the least area.
  explorer: { algorithm: 'sosemanuk', selected: ['triples-eno3-u:sosemanuk', 'triples-eno3:sosemanuk'] },
};
