import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, parseHex } from '../../formats/hex';
import { messageJob } from '../../jobs/message-job';
import { parseJob } from '../../jobs/parse-job';
import type { Pair } from '../../model/catalogue';
import type { Mode } from '../../model/conditions';
import type { Job } from '../../model/design';
import type { JobInput } from '../../model/job-input';

/** A netlist is run against its RTL on this many: enough for a second block or burst of any core. */
export const CHECKED_BYTES = 512;

const FIELDS = ['key', 'iv', 'tweak', 'input'] as const;
const HASH_BYTES = 32;

/** The job that a rate is measured on, with random bytes for its example's: a repeated block would toggle nothing. */
export function randomInput(pair: Pair, bytes: number, mode: Mode, seed: number | string): JobInput {
  const job = messageJob(pair, bytes, mode);
  const fields = FIELDS.flatMap((field, stream) => {
    const { length } = parseHex(job[field] ?? '', field);
    const parts = Array.from({ length: Math.ceil(length / HASH_BYTES) }, (_, part) =>
      bytesToHex(sha256(new TextEncoder().encode(`${seed} ${stream} ${part}`))),
    );
    return length > 0 ? [[field, parts.join('').slice(0, 2 * length)]] : [];
  });
  return { ...job, ...Object.fromEntries(fields) };
}

export const randomJob = (pair: Pair, bytes: number, mode: Mode, seed: number): Job =>
  parseJob(pair, randomInput(pair, bytes, mode, seed));
