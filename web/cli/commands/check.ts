import type { Command } from 'commander';
import { checkInSlices, describeReversal, type VectorTally } from '../../analysis/vectors/check';
import { LIMITS } from '../../base/limits';
import { runToEnd } from '../../base/tasks';
import { plural } from '../../base/wording';
import { FORMAT_LIST, readVectorFile } from '../../formats/vectors';
import { type Catalogue, requireDesign } from '../../model/catalogue';
import { type DesignFlags, type Designs, withDesignFlags } from '../io/designs';
import { collect, type JobFlags, jobFromFlags } from '../io/job-flags';
import { inFile, JSON_FLAG, printJson, readTextFile } from '../io/terminal';

type CheckFlags = JobFlags & DesignFlags & { json?: boolean; details?: boolean };

const EXIT_FAILED = 1;
const PROGRESS_INTERVAL_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

/** Only on a terminal: a script's standard error stays free for the one line that says what is wrong. */
function progressLine(): (tally: VectorTally) => void {
  let shownAt = performance.now();
  return ({ passed, failed, skipped, records }) => {
    if (!process.stderr.isTTY || performance.now() - shownAt < PROGRESS_INTERVAL_MS) return;
    shownAt = performance.now();
    process.stderr.write(`${CLEAR_LINE}${passed + failed + skipped} of ${records} records, ${failed} failed`);
  };
}

function describe(tally: VectorTally): string {
  const { format, records, passed, failed, skipped, failures, skips } = tally;
  const reversal = describeReversal(tally);
  const lines = [
    ...failures.map(({ record, line, reason, cycle }) => {
      const when = cycle === undefined ? '' : ` (cycle ${cycle})`;
      return `Failed   ${record}${line ? `, line ${line}` : ''}: ${reason}${when}`;
    }),
    ...(failed > failures.length ? [`Failed   ${plural(failed - failures.length, 'more record')}`] : []),
    ...Object.entries(skips).map(([reason, count]) => `Skipped  ${plural(count, 'record')}: ${reason}`),
    ...(reversal ? [`Note     ${reversal}`] : []),
    `${passed} passed, ${failed} failed, ${skipped} skipped, of ${plural(records, `${format} record`)}`,
  ];
  // Names come from the file, and must not steer the terminal.
  return lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n');
}

export function addCheck(program: Command, _: Catalogue, designs: Designs): void {
  withDesignFlags(program.command('check'))
    .description('run a file of test vectors through the RTL')
    .argument('<design>')
    .argument('<algorithm>')
    .argument('<file>', `in the ${FORMAT_LIST} format`)
    .option('--program <file>', 'check your own assembly source')
    .option('--option <name=value>', "one of the family's options; may be repeated", collect)
    .option(...JSON_FLAG)
    .option('--details', 'add the format, the failures and the reasons for skipping to the JSON')
    .action(async (design: string, algorithm: string, path: string, flags: CheckFlags) => {
      const { catalogue, id } = await designs.openAloud(design, algorithm, flags);
      const subject = jobFromFlags(catalogue, id, algorithm, flags);
      const text = readTextFile(path, 'file', LIMITS.vectorFile);
      const file = inFile(path, () => readVectorFile(text));
      const core = await requireDesign(catalogue, id).loadCore();
      const tally = runToEnd(checkInSlices(catalogue, core, file, subject), progressLine());
      if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
      const { passed, failed, skipped } = tally;
      const failures = tally.failures.map(({ record, line, reason, cycle, job }) => ({
        record,
        line,
        reason,
        cycle,
        job,
      }));
      const details = flags.details && { format: tally.format, failures, skips: tally.skips };
      if (flags.json) printJson({ passed, failed, skipped, ...details });
      else console.log(describe(tally));
      if (failed > 0) process.exitCode = EXIT_FAILED;
    });
}
