import { anyFunction } from '../algorithms/any-function';
import { trivium } from '../algorithms/trivium';
import type { Algorithm } from '../model/algorithm';

/** Those that no family runs, and that are here for the user's own RTL. */
export const FURTHER_ALGORITHMS: readonly Algorithm[] = [trivium, anyFunction];
