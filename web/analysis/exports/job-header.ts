// Writes a run as C++, in the vocabulary that wasm/testbench/testbench.cpp defines.
import type { HostStep, Run, TimedEvent } from '../../engine/host-script';
import type { SignalTable } from '../../engine/signals';
import { type Job, rtlOf } from '../../model/design';
import { describeRun } from '../signals/describe-run';
import type { ExpectedRun } from './expected-run';

const WORDS_PER_LINE = 4;

const count = (value = Infinity): string => (value === Infinity ? 'kEndless' : String(value));
const hex = (value: number | bigint, digits: number): string => `0x${value.toString(16).padStart(digits, '0')}`;
const named = (values: Record<string, string | number | boolean>): string =>
  Object.entries(values)
    .map(([name, value]) => `/*${name}=*/${value}`)
    .join(', ');

const chainingOf = (step: HostStep): Record<string, number> =>
  'chain' in step && step.chain ? { chainDistance: step.chain.distance, chainBytes: step.chain.blockBytes } : {};

function writeScript(steps: readonly HostStep[]): { script: string[]; words: string[] } {
  const words: string[] = [];
  let wordCount = 0;
  const write = (step: HostStep): string[] => {
    switch (step.op) {
      case 'write': {
        const texts = step.words.map((word) => `${hex(BigInt.asUintN(64, BigInt(word)), 16)},`);
        words.push(`// From word ${wordCount}, for address ${hex(step.address, 4)}`);
        for (let i = 0; i < texts.length; i += WORDS_PER_LINE) words.push(texts.slice(i, i + WORDS_PER_LINE).join(' '));
        wordCount += texts.length;
        return [
          `writeWords(${hex(step.address, 4)}, ${named({ firstWord: wordCount - texts.length, count: texts.length })}),`,
        ];
      }
      case 'feed':
      case 'read': {
        const { address, stride = 1, wordBytes, bigEndian = false } = step;
        const shape = named({ stride, count: count(step.count), wordBytes, bigEndian, ...chainingOf(step) });
        return [`transfer(Op::${step.op === 'feed' ? 'Feed' : 'Read'}, ${hex(address, 4)}, ${shape}),`];
      }
      case 'start':
        return ['start(),'];
      case 'stream': {
        const { send = 0, itemBytes = 0, receiveBytes } = step;
        return [
          `stream(${named({ items: count(send), itemBytes, receiveBytes: count(receiveBytes), ...chainingOf(step) })}),`,
        ];
      }
      case 'repeat':
        if (step.times === 0) return [];
        return [
          `repeat(${named({ passes: count(step.times), addressStep: step.addressStep ?? 0 })}),`,
          ...step.body.flatMap(write).map((line) => `  ${line}`),
          'endRepeat(),',
        ];
    }
  };
  return { script: [...steps.flatMap(write), 'end(),'], words };
}

/** The name of a signal in the class that Verilator generates for a flattened design. */
const memberOf = (top: string, signal: string): string =>
  `${top}.${signal}`.replaceAll('.', '__DOT__').replaceAll('[', '__BRA__').replaceAll(']', '__KET__');

function writeEvents(events: readonly TimedEvent[], top: string, table: SignalTable): string[] {
  return events
    .flatMap((event): [number, string][] => {
      const { cycle } = event;
      if (event.kind === 'flip') {
        const { signal, index, bit } = event;
        const place = named({ depth: table.get(signal).depth, index, bit });
        return [[cycle, `flip(${cycle}, root.${memberOf(top, signal)}, ${place}),`]];
      }
      const kind = event.kind === 'gap' ? 'EventKind::Gap' : 'EventKind::Stall';
      return [
        [cycle, `{${cycle}, ${kind}, +1},`],
        [cycle + event.cycles, `{${cycle + event.cycles}, ${kind}, -1},`],
      ];
    })
    .sort(([a], [b]) => a - b)
    .map(([, line]) => line);
}

const block = (lines: readonly string[], indent = '    '): string => lines.map((line) => `${indent}${line}\n`).join('');

export function jobHeader(job: Job, run: Run, table: SignalTable, { status, firstByte }: ExpectedRun): string {
  const { script, words } = writeScript(run.script.steps);
  const { top, adapter } = rtlOf(job);
  const scope = adapter ? `${adapter.top}.${adapter.instance}` : top;
  return `// ${describeRun(job, table)}
// Below is what the host does, and what the run must come to.

// Each host access takes one clock. Feeds and streams take their data from input.hex, in order.
const std::vector<Step> kScript = {
${block(script)}};

// What writeWords() writes: keys, settings, tables and programs.
const std::vector<uint64_t> kWords = {
${block(words)}};

// By clocks since reset, in order. A gap holds in_valid_i low and a stall out_ready_i, from +1 until -1.
std::vector<Event> timedEvents([[maybe_unused]] Vcore___024root& root) {
  return {
${block(writeEvents(run.events, scope, table), '      ')}  };
}

constexpr uint64_t kOutputLimit = ${count(run.outputBytes)};  // the host stops after this many bytes
constexpr uint64_t kFirstCheckedByte = ${firstByte};  // where expected.hex starts in the output
constexpr uint64_t kCycles = ${status.cycle};
constexpr uint64_t kHostCycles = ${status.hostCycles};
constexpr uint64_t kFirstOutputCycle = ${status.firstOutputCycle ?? 0};  // in running cycles; 0 for none
constexpr bool kFinishes = ${status.finished};
constexpr bool kFaultDetected = ${status.faultDetected};
`;
}
