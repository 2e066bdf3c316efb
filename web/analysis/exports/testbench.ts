// A design point's RTL with a testbench for one run, as a folder that builds with Verilator alone.

import { strToU8, zipSync } from 'fflate';
import { plural } from '../../base/wording';
import type { Core } from '../../engine/core';
import { bytesToHex } from '../../formats/hex';
import { optionWarnings, timingWarnings } from '../../jobs/job-warnings';
import { planRun } from '../../jobs/plan-run';
import { hostInput, outputMask } from '../../model/block-modes';
import { type Job, rtlOf, verilogFiles } from '../../model/design';
import type { JobInput } from '../../model/job-input';
import { describeRun } from '../signals/describe-run';
import { type ExpectedRun, expectedRunInSlices, isEndless, MIN_KEYSTREAM_BYTES } from './expected-run';
import { jobHeader } from './job-header';
import { bundleName } from './testbench-files';

export interface TestbenchRequest {
  readonly input: JobInput;
  /** From `readCopiedFiles`. */
  readonly sources: Readonly<Record<string, string>>;
  /** Where an endless keystream stops. */
  readonly cursor?: number;
}

export interface Testbench {
  readonly zip: Uint8Array<ArrayBuffer>;
  readonly cycles: number;
  readonly checkedBytes: number;
  /** About what the job asks for that has no effect on this run. */
  readonly warnings: readonly string[];
}

const BYTES_PER_LINE = 16;

function hexFile(bytes: Uint8Array = new Uint8Array()): Uint8Array {
  const digits = strToU8(bytesToHex(bytes));
  const file = new Uint8Array(3 * bytes.length);
  for (let i = 0; i < bytes.length; i++) {
    const endsLine = (i + 1) % BYTES_PER_LINE === 0 || i + 1 === bytes.length;
    file[3 * i] = digits[2 * i];
    file[3 * i + 1] = digits[2 * i + 1];
    file[3 * i + 2] = (endsLine ? '\n' : ' ').charCodeAt(0);
  }
  return file;
}

const lines = (...texts: readonly string[]): string => texts.map((text) => `${text}\n`).join('');

const ADAPTER_FILE = 'testbench/adapter.sv';

/** A user's RTL is read as the Workshop reads it, and a flipped bit may break any invariant. */
const runsAssertions = ({ source, flips }: Job): boolean => !source && flips.length === 0;

function designFile(job: Job): string {
  const { point, source } = job;
  const { top, adapter, includeFolders = [] } = rtlOf(job);
  const quoted = (word: string): string => (word.includes(' ') ? `"${word}"` : word);
  const files = [...verilogFiles(job), ...(adapter ? [ADAPTER_FILE] : [])];
  return lines(
    `// ${point.id}: the top module, its parameters and its sources, packages first.`,
    `--top-module ${adapter?.top ?? top}`,
    // An adapter sets the parameters itself.
    ...(adapter ? [] : Object.entries(point.parameters).map(([name, value]) => `-G${name}=${value}`)),
    ...(files.some((path) => path.endsWith('.v')) ? ['+1364-2005ext+v'] : []),
    ...(source ? ['--no-timing'] : []),
    runsAssertions(job) ? '--assert' : '+define+SYNTHESIS',
    ...includeFolders.map((folder) => quoted(`-I${folder}`)),
    ...files.map(quoted),
  );
}

const flipsFile = ({ flips }: Job): string =>
  lines(
    '`verilator_config',
    '// The variables that the testbench flips.',
    ...new Set(flips.map(({ signal }) => `public_flat_rw -module "*" -var "${signal.split('.').at(-1)}"`)),
  );

/** The job for which `batch` prints expected.hex: the core's own output, from the same cycles of the host. */
function batchJob(job: Job, input: JobInput, { output, firstByte, status }: ExpectedRun): JobInput {
  if (job.algorithm.kind !== 'stream') {
    if (!outputMask(job)) return input;
    return { ...input, input: bytesToHex(hostInput(job)), text: undefined, options: { ...input.options, mode: 'ecb' } };
  }
  const keystream = { ...input, input: undefined, text: undefined };
  if (!isEndless(job)) return { ...keystream, length: job.length };
  // Asking for more than came lets the run reach its alarm.
  const length = output.length + (status.faultDetected ? MIN_KEYSTREAM_BYTES : 0);
  return { ...keystream, skip: firstByte || undefined, length, endless: true, probes: undefined, maxCycles: undefined };
}

function describeEnd({ status }: ExpectedRun): string {
  if (status.faultDetected) return 'where the core detects a fault';
  return status.finished ? 'where the job ends' : 'where it stops with the core still running';
}

function describeAgreement({ agreedBytes }: ExpectedRun): string {
  if (agreedBytes === undefined) return 'This algorithm has no reference model to compare them with.';
  if (agreedBytes === Infinity) return 'They agree with its reference model.';
  return `**They are not the cipher's**: from output byte ${agreedBytes} the run departs from the reference model.`;
}

function describeAssertions(job: Job): string {
  if (runsAssertions(job)) {
    return "The RTL's assertions are on, and one that fails stops the run and names its cycle in brackets. Those that a program or an option may break only warn.";
  }
  const reason = job.source ? 'as in the Workshop' : 'since a flip may break any invariant';
  return `\`SYNTHESIS\` is defined in \`design.f\`, ${reason}, so assertions behind \`ifndef SYNTHESIS\` are off.`;
}

function describeSources(job: Job): string {
  const { files, adapter } = rtlOf(job);
  if (files.includes('rtl/common/socket_pkg.sv')) {
    return '| `rtl/` | Synthesisable SystemVerilog. `rtl/common/socket_pkg.sv` describes the ports |';
  }
  const rtl = `| ${files.map((path) => `\`${path}\``).join(', ')} | The design |`;
  return adapter ? `${rtl}\n| \`${ADAPTER_FILE}\` | Gives it the ports that the host drives |` : rtl;
}

function readme(job: Job, core: Core, outcome: ExpectedRun): string {
  const { family, point, algorithm, flips, events } = job;
  const { status, output, firstByte } = outcome;
  const parameters = Object.entries(point.parameters).map(([name, value]) => `\`${name}\` = ${value}`);
  const isReached = ({ cycle }: { cycle: number }): boolean => cycle <= status.cycle;
  const timed = [
    plural(flips.filter(isReached).length, 'flip'),
    ...['gap', 'stall'].map((kind) =>
      plural(events.filter((event) => event.kind === kind && isReached(event)).length, kind),
    ),
  ];
  const verilator = core.manifest.tools.find((tool) => tool.startsWith('verilator='))?.split('=')[1];
  return `# ${algorithm.name} on ${point.id}

${point.summary}

${describeRun(job, core.table)}

${family.paper ? `The RTL is Cipherscope's reconstruction from the paper "${family.paper.title}", not the authors' own.` : ''} Its top module is \`${rtlOf(job).top}\`${parameters.length > 0 ? `, with ${parameters.join(', ')}` : ''}.

## Run the testbench

With Verilator (Cipherscope uses ${verilator}), a C++ compiler and make, in this folder:

    make

It prints PASS, or FAIL and the first difference. A failure has a non-zero exit status.

## What it checks

The testbench plays one job, with ${timed.join(', ')}, up to cycle ${status.cycle}, ${describeEnd(outcome)}. It checks ${plural(output.length, 'byte')} of output from byte ${firstByte}, the cycle counts and the fault flag.

The expected bytes are those that Cipherscope's simulation of this RTL gave. ${describeAgreement(outcome)}${algorithm.kind === 'stream' ? ' They are keystream: XORing a message with it is left to the host.' : ''}

${describeAssertions(job)}

| File | Contents |
|---|---|
${describeSources(job)}
| \`design.f\` | Top module, parameters and source list |
| \`testbench/job.h\` | The host's script, the timed events and the expected counts |
| \`input.hex\`, \`expected.hex\` | The data that the host sends, and the output that it expects |
| \`testbench/testbench.cpp\`, \`host.h\` | The checks, and the host that Cipherscope itself runs |
| \`job.json\` | The job. \`cipherscope batch < job.json\` gives the bytes of \`expected.hex\`${status.finished || isEndless(job) ? '' : ', or would if the job ended'} |
`;
}

/** Yields the cycle that the run has reached. Throws InputError. */
export function* testbenchInSlices(core: Core, job: Job, request: TestbenchRequest): Generator<number, Testbench> {
  const run = planRun(job, core.table);
  const outcome = yield* expectedRunInSlices(core, job, run, request.cursor);
  const files: Record<string, string | Uint8Array> = {
    'README.md': readme(job, core, outcome),
    'design.f': designFile(job),
    'job.json': lines(JSON.stringify(batchJob(job, request.input, outcome))),
    'input.hex': hexFile(run.script.input),
    'expected.hex': hexFile(outcome.output),
    'testbench/job.h': jobHeader(job, run, core.table, outcome),
    'testbench/flips.vlt': flipsFile(job),
    ...(job.family.rtl.adapter && { [ADAPTER_FILE]: job.family.rtl.adapter.text }),
    ...request.sources,
  };

  const entries = Object.entries(files).map(([path, data]) => [
    `${bundleName(job)}/${path}`,
    typeof data === 'string' ? strToU8(data) : data,
  ]);
  const zip = zipSync(Object.fromEntries(entries), { level: 1 });
  const { cycle, finished } = outcome.status;
  const warnings = [
    ...timingWarnings(core, run, outcome.status),
    ...(!finished && run.events.some((event) => event.cycle > cycle)
      ? [`flips, gaps and stalls after cycle ${cycle} are not reached`]
      : []),
    ...optionWarnings(job, request.input),
  ];
  return { zip, cycles: cycle, checkedBytes: outcome.output.length, warnings };
}
