import { trafficOf } from '../../kit/keying';
import { expectedBlocks } from '../../model/block-modes';
import type { Job } from '../../model/design';
import { cipher, keyExpansion } from '../../reference/aes';

/** Each block wholly under the key that the host wrote for it. */
export function expectedOutput(job: Job): Generator<Uint8Array> {
  const { bringsKey, key } = trafficOf(job);
  let roundKeys = keyExpansion(job.key);
  return expectedBlocks(job, (input, block) => {
    if (bringsKey(block)) roundKeys = keyExpansion(key(block));
    return cipher(roundKeys, input);
  });
}
