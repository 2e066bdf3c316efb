import type { Command } from 'commander';
import type { Job } from '../../cores/job';
import { parseJob } from '../../cores/parse-job';
import { type JobResult, runJob } from '../../cores/run-job';
import { type JobFlags, jobFromFlags, withJobFlags } from '../job-flags';
import { loadCore } from '../package-files';
import { JSON_FLAG, printJson } from '../terminal';

function describe(job: Job, result: JobResult): string {
  const { output, cycles, hostCycles, firstOutputCycle, faultDetected, probes = [], warnings = [] } = result;
  const lines = [
    ['Output', output || 'none'],
    ['Cycles', `${cycles}, simulated: ${hostCycles} of the host and ${cycles - hostCycles} running`],
    ['First output', firstOutputCycle === null ? 'none' : `in running cycle ${firstOutputCycle}`],
    ...(faultDetected ? [['Fault', 'detected: the core withheld its output']] : []),
    ...job.probes.map(({ signal, index = 0, cycle }, i) => [
      'Probe',
      `${signal}[${index}] at cycle ${cycle}: ${probes[i] ?? 'not reached'}`,
    ]),
    ...warnings.map((warning) => ['Warning', warning]),
  ];
  return lines.map(([label, text]) => label.padEnd(14) + text).join('\n');
}

export function addRun(program: Command): void {
  withJobFlags(program.command('run').description('run one job through the RTL'))
    .option(...JSON_FLAG)
    .action(async (design: string, algorithm: string, flags: JobFlags & { json?: boolean }) => {
      const job = parseJob(jobFromFlags(design, algorithm, flags));
      const result = runJob(await loadCore(job.point.id), job);
      if (flags.json) printJson(result);
      else console.log(describe(job, result));
    });
}
