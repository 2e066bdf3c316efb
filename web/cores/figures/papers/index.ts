import type { Paper } from '../published';
import { coarxPaper } from './coarx';
import { hipaccIntaccPaper } from './hipacc-intacc';
import { salsa20Paper } from './salsa20';
import { serpentPaper } from './serpent';
import { triplesPaper } from './triples';

/** A family with a paper adds one file beside this and one entry here. A family without one adds nothing. */
export const PAPERS: readonly Paper[] = [hipaccIntaccPaper, salsa20Paper, serpentPaper, triplesPaper, coarxPaper];

/** What the explorer opens on: the step that bought the most throughput for the least area. */
export const OPENING_EXAMPLE = { algorithm: 'sosemanuk', designs: ['triples-eno3-u', 'triples-eno3'] } as const;
