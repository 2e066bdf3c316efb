import { trafficOf } from '../../kit/keying';
import { expectedBlocks } from '../../model/block-modes';
import type { Job } from '../../model/design';
import { decryptBlock, encryptBlock, subkeysOf } from '../../reference/serpent';

/** What the host means to get: each block wholly under the key that was sent for it. */
export function expectedOutput(job: Job): Generator<Uint8Array> {
  const { bringsKey, key } = trafficOf(job);
  const transform = job.decrypt ? decryptBlock : encryptBlock;
  let subkeys = subkeysOf(job.key);
  return expectedBlocks(job, (input, block) => {
    if (bringsKey(block)) subkeys = subkeysOf(key(block));
    return transform(subkeys, input);
  });
}
