import { digest } from '../../wasm/build/toolchain';
import { changesAsDescribed, sizedJob } from '../../web/jobs/measure';
import type { Pair } from '../../web/model/catalogue';
import type { Job } from '../../web/model/design';
import { MESSAGE_BYTES, STEADY_BYTES } from '../../web/model/measurement';
import { modesOf } from '../../web/model/modes';

const stepsOf = (job: Job): string =>
  JSON.stringify(job.family.compile(job).steps, (_key, value) => (typeof value === 'bigint' ? String(value) : value));

/** What its driver makes of a short job and a long one, as text. */
export function hostScriptsOf(pair: Pair): string[] {
  const changes = changesAsDescribed(pair);
  const jobs = [MESSAGE_BYTES[0], STEADY_BYTES[0]].map((bytes) => sizedJob(pair, bytes));
  if (changes) jobs.push(sizedJob(pair, STEADY_BYTES[0], changes));
  for (const mode of modesOf(pair, pair.algorithm).slice(1)) jobs.push(sizedJob(pair, STEADY_BYTES[0], {}, mode));
  return jobs.map(stepsOf);
}

/** Covers what decides a cycle count: the built core and its driver. */
export async function measurementStamp(pair: Pair): Promise<string> {
  const { manifest } = await pair.loadCore();
  return digest(manifest.stamp, [...MESSAGE_BYTES, ...STEADY_BYTES].map(String), hostScriptsOf(pair));
}
