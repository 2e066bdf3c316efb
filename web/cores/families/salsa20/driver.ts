import type { HostScript } from '../../../engine/host-script';
import type { Job } from '../../job';
import { hostWords } from '../../rounds/host-words';
import { blockCount } from './options';

const KEY_ADDRESS = 0;
/** The nonce and the counter follow it. */
const LONG_KEY_ADDRESS = 4;

export function compile(job: Job): HostScript {
  const { key, iv, counter } = job;
  const blocks = blockCount(job);
  return {
    steps: [
      { op: 'write', address: KEY_ADDRESS, words: hostWords(key) },
      { op: 'write', address: LONG_KEY_ADDRESS, words: [key.length === 32 ? 1 : 0, ...hostWords(iv), counter] },
      { op: 'start' },
      // Each empty item asks for one block.
      { op: 'stream', send: blocks, itemBytes: 0, receiveBytes: blocks * job.algorithm.blockBytes },
    ],
  };
}
