import { BLOCK_CIPHERS } from '../algorithms/introductions/block-ciphers';
import { HASHES } from '../algorithms/introductions/hashes';
import { STREAM_CIPHERS } from '../algorithms/introductions/stream-ciphers';
import { YOUR_OWN } from '../algorithms/introductions/your-own';
import type { Introduction } from '../model/introduction';

/** One for each algorithm that ships. They are a download of their own. */
export const INTRODUCTIONS: readonly Introduction[] = [...STREAM_CIPHERS, ...BLOCK_CIPHERS, ...HASHES, ...YOUR_OWN];
