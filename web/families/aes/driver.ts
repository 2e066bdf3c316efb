import type { HostScript, HostStep } from '../../engine/host-script';
import { bigEndianWord, write } from '../../kit/host-words';
import { type Traffic, trafficOf } from '../../kit/keying';
import { chainOf, hostInput } from '../../model/block-modes';
import type { Job } from '../../model/design';
import { BLOCK_BYTES } from './points';

const KEY_ADDRESS = 0;
const KEY_BYTES = 16;

const writeKey = (key: Uint8Array): HostStep =>
  write(KEY_ADDRESS, [bigEndianWord(key.subarray(0, 8)), bigEndianWord(key.subarray(8))]);

/** Every block after the first follows its key, so that one loop of the script sends them all. */
function withKeys(input: Uint8Array, { blocks, key }: Traffic): Uint8Array {
  const data = new Uint8Array(input.length + (blocks - 1) * KEY_BYTES);
  for (let block = 0, at = 0; block < blocks; block++, at += BLOCK_BYTES + KEY_BYTES) {
    if (block > 0) data.set(key(block), at - KEY_BYTES);
    data.set(input.subarray(block * BLOCK_BYTES, (block + 1) * BLOCK_BYTES), at);
  }
  return data;
}

export function compile(job: Job): HostScript {
  const traffic = trafficOf(job);
  const { blocks, keys } = traffic;
  const input = hostInput(job);

  /** Ends as its last block enters: blocks in flight have their own copies of the key, so the host need not wait. */
  const send = (count: number): HostStep => ({
    op: 'stream',
    send: count,
    itemBytes: BLOCK_BYTES,
    receiveBytes: 0,
    chain: chainOf(job),
  });

  const sendAll = (): HostStep[] => {
    if (keys === 'one') return [send(blocks)];
    if (keys === 'change') {
      const underFirstKey = Number(job.options.changeAt) - 1;
      return [send(underFirstKey), writeKey(traffic.key(underFirstKey)), send(blocks - underFirstKey)];
    }
    const feedKey: HostStep = { op: 'feed', address: KEY_ADDRESS, count: 2, wordBytes: 8, bigEndian: true };
    return blocks > 1 ? [send(1), { op: 'repeat', times: blocks - 1, body: [feedKey, send(1)] }] : [send(blocks)];
  };

  return {
    // The last step waits until the job has all its output.
    steps: [writeKey(job.key), { op: 'start' }, ...sendAll(), { op: 'stream' }],
    input: keys === 'each' && blocks > 1 ? withKeys(input, traffic) : input,
  };
}
