import type { HostScript, HostStep, StreamStep } from '../../engine/host-script';
import { littleEndianHostWords, write } from '../../kit/host-words';
import { type Traffic, trafficOf } from '../../kit/keying';
import { paddedKey } from '../../kit/serpent-key';
import { chainOf, hostInput } from '../../model/block-modes';
import type { Job } from '../../model/design';
import { BLOCK_BYTES } from './points';

const KEY_ADDRESS = 0;
const KEY_SIZE_ADDRESS = 4;

/** A block, room for a key, and the key's size. */
const KEYED_ITEM_BYTES = BLOCK_BYTES + 32 + 1;

/** The core pads keys of its three sizes, and the host any other. */
const coreKey = (key: Uint8Array): Uint8Array => ([16, 24].includes(key.length) ? key : paddedKey(key));

/** serpent_pkg's key_size_e. */
const sizeCode = (key: Uint8Array): number => key.length / 8 - 1;

function packItems(input: Uint8Array, traffic: Traffic, itemBytes: number): Uint8Array {
  const items = new Uint8Array(traffic.blocks * itemBytes);
  for (let block = 0; block < traffic.blocks; block++) {
    const item = items.subarray(block * itemBytes, (block + 1) * itemBytes);
    item.set(input.subarray(block * BLOCK_BYTES, (block + 1) * BLOCK_BYTES));
    if (traffic.bringsKey(block)) {
      const key = coreKey(traffic.key(block));
      item.set(key, BLOCK_BYTES);
      item[KEYED_ITEM_BYTES - 1] = sizeCode(key);
    }
  }
  return items;
}

export function compile(job: Job): HostScript {
  const traffic = trafficOf(job);
  const { blocks, keys, drain } = traffic;
  const input = hostInput(job);
  const itemBytes = keys === 'one' ? BLOCK_BYTES : KEYED_ITEM_BYTES;

  /** Ends only when its last block has left the core, which is what drains it. */
  const send = (count: number): StreamStep => ({
    op: 'stream',
    send: count,
    itemBytes,
    receiveBytes: count * BLOCK_BYTES,
    chain: chainOf(job),
  });

  const sendAll = (): HostStep[] => {
    if (!drain || keys === 'one') return [send(blocks)];
    if (keys === 'each') return [{ op: 'repeat', times: blocks, body: [send(1)] }];
    const underFirstKey = Number(job.options.changeAt) - 1;
    return [send(underFirstKey), send(blocks - underFirstKey)];
  };

  return {
    steps: [
      write(KEY_ADDRESS, littleEndianHostWords(coreKey(job.key))),
      write(KEY_SIZE_ADDRESS, [sizeCode(coreKey(job.key))]),
      { op: 'start' },
      ...sendAll(),
    ],
    input: keys === 'one' ? input : packItems(input, traffic, itemBytes),
  };
}
