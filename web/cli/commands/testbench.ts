import { join } from 'node:path';
import type { Command } from 'commander';
import { testbenchInSlices } from '../../analysis/exports/testbench';
import { bundleName, readCopiedFiles } from '../../analysis/exports/testbench-files';
import { runToEnd } from '../../base/tasks';
import { plural } from '../../base/wording';
import { withWarnings } from '../../jobs/job-warnings';
import { openJob } from '../../jobs/run-job';
import type { Catalogue } from '../../model/catalogue';
import { rtlOf } from '../../model/design';
import { type DesignFlags, type Designs, requestOf, withDesignFlags } from '../io/designs';
import { type JobFlags, jobFromFlags, withJobFlags } from '../io/job-flags';
import { PACKAGE_ROOT } from '../io/package-files';
import { JSON_FLAG, printJson, protectInputs, writePieces } from '../io/terminal';

export function addTestbench(program: Command, _: Catalogue, designs: Designs): void {
  withDesignFlags(
    withJobFlags(
      program.command('testbench').description("zip a design point's RTL with a Verilator testbench for one job"),
    ),
  )
    .option('--zip <file>', 'where to write it (default: DESIGN-ALGORITHM.zip)')
    .option(...JSON_FLAG)
    .action(
      async (design: string, algorithm: string, flags: JobFlags & DesignFlags & { zip?: string; json?: boolean }) => {
        const { catalogue, id, paths } = await designs.openAloud(design, algorithm, flags);
        const given = jobFromFlags(catalogue, id, algorithm, flags);
        const { job, core } = await openJob(catalogue, given);
        // The user's own files lie beside job.json, and the path that they came from stays here.
        const input =
          paths.length > 0 ? { ...given, ...requestOf('.', algorithm, { ...flags, top: rtlOf(job).top }) } : given;
        const sources = await readCopiedFiles(job);
        const { zip, cycles, checkedBytes, warnings } = runToEnd(testbenchInSlices(core, job, { input, sources }));
        const file = flags.zip ?? `${bundleName(job)}.zip`;
        protectInputs(file, 'zip', [
          flags.program,
          ...paths,
          ...Object.keys(sources).map((path) => join(PACKAGE_ROOT, path)),
        ]);
        writePieces(file, 'zip', (write) => write(zip));
        if (flags.json) return printJson(withWarnings({ file, cycles, checkedBytes }, warnings));
        console.log(`Wrote ${file}, which checks ${plural(checkedBytes, 'byte')} over ${plural(cycles, 'cycle')}.`);
        console.log(`Unzip it, and run "make" in ${bundleName(job)}.`);
        for (const warning of warnings) console.log(`Warning: ${warning}`);
      },
    );
}
