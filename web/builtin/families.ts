import { aesFamily } from '../families/aes';
import { coarx } from '../families/coarx';
import { hipacc } from '../families/hipacc';
import { intacc } from '../families/intacc';
import { salsa20Family } from '../families/salsa20';
import { serpentFamily } from '../families/serpent';
import { triples } from '../families/triples';
import type { Family } from '../model/design';

/** A new family is a folder under families/ and one entry here. The order is the order of the menus. */
export const FAMILIES: readonly Family[] = [hipacc, salsa20Family, serpentFamily, triples, intacc, coarx, aesFamily];
