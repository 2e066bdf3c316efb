// The host of a design that belongs to no family: it writes the key, starts the core, and streams.

import { InputError } from '../../base/errors';
import type { HostScript, HostStep } from '../../engine/host-script';
import type { Values } from '../../engine/signals';
import { littleEndianHostWords, write } from '../../kit/host-words';
import type { Algorithm } from '../../model/algorithm';
import { chainOf, hostInput } from '../../model/block-modes';
import type { Job } from '../../model/design';
import { KEYING, KEYING_ADDRESSES, type Socket } from './ports';

/** On the full socket, five words from here: the three lengths in bytes, the counter and the rounds. */
const SETTINGS_ADDRESS = 0x300;

function wordsOf(bytes: Uint8Array): bigint[] {
  const padded = new Uint8Array(8 * Math.ceil(bytes.length / 8));
  padded.set(bytes);
  return littleEndianHostWords(padded);
}

/** What one transfer on the input stream carries. */
export const itemBytesOf = ({ kind, widths }: Socket, { blockBytes }: Algorithm): number =>
  kind === 'simple' ? (widths.in_data_i ?? 0) / 8 : blockBytes;

export function drive(socket: Socket, job: Job): HostScript {
  if (!socket.widths.out_ready_i && job.events.some(({ kind }) => kind === 'stall')) {
    throw new InputError('events', `${job.family.rtl.top} cannot be stalled, since it has no out_ready_i`);
  }
  const settings = [...KEYING.map((field) => job[field].length), job.counter, job.rounds];
  const start: HostStep[] = [
    ...KEYING.filter((field) => job[field].length > 0).map((field) =>
      write(KEYING_ADDRESSES[field], wordsOf(job[field])),
    ),
    ...(socket.kind === 'full' ? [write(SETTINGS_ADDRESS, settings)] : []),
    { op: 'start' },
  ];
  if (job.algorithm.kind === 'stream') return { steps: [...start, { op: 'stream' }] };
  const [input, itemBytes] = [hostInput(job), itemBytesOf(socket, job.algorithm)];
  const send = Math.ceil(input.length / itemBytes);
  return {
    steps: [...start, { op: 'stream', send, itemBytes, receiveBytes: job.length, chain: chainOf(job) }],
    input,
  };
}

export function describeWait(now: Values): string {
  if (now.flag('in_valid_i') && !now.flag('in_ready_o')) return 'in_ready_o to go high and take a block';
  return now.flag('out_valid_o') ? 'more output' : 'out_valid_o to go high';
}
