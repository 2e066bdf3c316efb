import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { InputError, messageOf } from '../base/errors';
import type { Algorithm } from '../model/algorithm';
import type { Catalogue } from '../model/catalogue';
import { addAsm } from './commands/asm';
import { addBatch } from './commands/batch';
import { addCampaign } from './commands/campaign';
import { addCheck } from './commands/check';
import { addGrade } from './commands/grade';
import { addLessonCommand } from './commands/lesson';
import { addList } from './commands/list';
import { addMeasure } from './commands/measure';
import { addRun } from './commands/run';
import { addServe } from './commands/serve';
import { addSignals } from './commands/signals';
import { addTestbench } from './commands/testbench';
import { Designs } from './io/designs';
import { isRtlThread, serveRtlCalls } from './io/rtl-thread';
import { fileProblem } from './io/terminal';

const EXIT_BAD_INPUT = 2;

const printOneLine = (message: string): void => console.error(message.trim().replace(/\s*\n\s*/g, ' '));

const COMMANDS: readonly ((program: Command, catalogue: Catalogue, designs: Designs) => void)[] = [
  addServe,
  addList,
  addRun,
  addBatch,
  addCheck,
  addTestbench,
  addSignals,
  addAsm,
  addMeasure,
  addCampaign,
  addLessonCommand,
  addGrade,
];

/** Runs the process's arguments on these designs, and sets its exit status. The user's RTL may run `further` too. */
export async function runCommandLine(catalogue: Catalogue, further: readonly Algorithm[] = []): Promise<void> {
  const designs = new Designs(catalogue, further);
  if (isRtlThread()) return serveRtlCalls(designs.library);

  const program = new Command('cipherscope')
    .description('Run ciphers through the RTL of cryptographic accelerators')
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message) => printOneLine(message.replace(/^error: /, 'usage: ')) });

  for (const add of COMMANDS) add(program, catalogue, designs);

  // A reader such as `head` may leave before the output ends.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    printOneLine(`output: cannot write to standard output: ${fileProblem(error)}`);
    process.exit(EXIT_BAD_INPUT);
  });

  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof InputError) printOneLine(error.message);
    else if (!(error instanceof CommanderError)) printOneLine(`cipherscope: ${messageOf(error)}`);
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  }
}
