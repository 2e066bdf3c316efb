// npm run synth [-- PREFIX…] [--liberty FILE]; docs/synthesis.md has the method.

import { writeFileSync } from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { eachDesign, selectDesigns } from '../../wasm/build/each-design';
import { messageOf } from '../../web/base/errors';
import { inTurn, once } from '../../web/base/tasks';
import { openYosys } from '../../web/cli/io/yosys';
import { summariseSynthesis } from '../../web/figures/synthesis';
import type { Design } from '../../web/model/design';
import { describeStop, type Synthesis } from '../../web/model/synthesis';
import { DEFAULT_RAM, type Flow, flowOf, ourTechnology } from '../../web/workshop/synthesis/flow';
import type { TimedPath } from '../../web/workshop/synthesis/longest-path';
import { fpgaStamp, mapToFpgas } from './fpga';
import { readTechnology } from './own-library';
import { committedFile, readResult, writeResult } from './stored';
import { synthesisePoint, synthesisStamp } from './synthesise-point';

interface Options {
  readonly liberty?: string;
  readonly out?: string;
  readonly ramAccess?: number;
  readonly ramSetup?: number;
  readonly shuffle?: number;
  readonly fromSource?: boolean;
}

/** npm runs scripts from the project's root, but a typed path starts where the user stands. */
const typedPath = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path);

function nanoseconds(text: string): number {
  if (!/^\d*\.?\d+$/.test(text) || Number(text) > 100) throw new InvalidArgumentError('Expected 0 to 100 ns.');
  return Number(text);
}

function seed(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Expected a whole number of up to nine digits.');
  return Number(text);
}

function summaryLine(result: Synthesis): string {
  const { clockMhz, areaKge } = summariseSynthesis(result);
  const { from, to } = result.criticalPath;
  const path = `${describeStop(from)} to ${describeStop(to)}`;
  return `${result.design}: ${areaKge.toFixed(1)} kGE, ${clockMhz} MHz (${result.periodNs} ns, ${path})`;
}

/** Each cell, the edge at its output, its delay and the time so far. */
function describePath({ launchNs, steps, setupNs }: TimedPath): string {
  const rows = [
    { what: 'launch', ns: launchNs },
    ...steps.map(({ gate, arc, toEdge, ns }) => ({ what: `${gate.type} from ${arc.from}, ${toEdge}`, ns })),
    { what: 'set-up', ns: setupNs },
  ];
  let total = 0;
  const lines = rows.map(({ what, ns }) => {
    total += ns;
    return `${ns.toFixed(3).padStart(8)} ${total.toFixed(3).padStart(8)}  ${what}`;
  });
  return ['      ns   so far', ...lines].join('\n');
}

const yosys = once(() => openYosys());

async function updateCommitted(selected: readonly Design[], flow: Flow, fromSource = false): Promise<void> {
  const states = await inTurn(selected, async (design) => {
    const stored = readResult(committedFile(design.point.id));
    const hasCells = !fromSource && stored?.stamp === (await synthesisStamp(design, flow));
    return { design, stored, hasCells, hasLuts: !fromSource && stored?.fpgaStamp === fpgaStamp(design) };
  });
  const stale = new Map(
    states.filter(({ hasCells, hasLuts }) => !hasCells || !hasLuts).map((each) => [each.design, each]),
  );
  console.log(`Synthesising ${stale.size} of ${selected.length} design points`);
  await eachDesign([...stale.keys()], async (design) => {
    const started = performance.now();
    const { stored, hasCells, hasLuts } = stale.get(design) ?? {};
    const { result, path } =
      stored && hasCells ? { result: stored, path: undefined } : await synthesisePoint(design, flow, await yosys());
    const luts = hasLuts ? { fpga: stored?.fpga, fpgaStamp: stored?.fpgaStamp } : await mapToFpgas(design);
    writeResult(committedFile(result.design), { ...result, ...luts });
    console.log(`${summaryLine(result)}, ${((performance.now() - started) / 1000).toFixed(0)} s`);
    if (path && stale.size === 1) console.log(describePath(path));
  });
}

/** Figures from another flow must not share an axis with the committed ones, so they go to a folder of their own. */
async function writeOwnResults(selected: readonly Design[], flow: Flow, folder: string): Promise<void> {
  await eachDesign(selected, async (design) => {
    const { result } = await synthesisePoint(design, flow, await yosys());
    writeResult(join(folder, `${result.design}.json`), result);
    console.log(summaryLine(result));
  });
  // Earlier runs of the same flow count too, so that a sweep can be made a family at a time.
  const found = await inTurn(selectDesigns([]), async (design) => {
    const result = readResult(join(folder, `${design.point.id}.json`));
    if (!result || result.stamp !== (await synthesisStamp(design, flow))) return [];
    const { clockMhz, areaKge, totalKge } = summariseSynthesis(result);
    return [`${result.design},${clockMhz},${areaKge},${totalKge}\n`];
  });
  const rows = found.flat();
  if (rows.length === 0) return;
  const table = join(folder, 'results.csv');
  writeFileSync(table, `design,clock (MHz),area (kGE),total area (kGE)\n${rows.join('')}`);
  console.log(`Open ${table} in the explorer to plot these figures.`);
}

async function run(prefixes: string[], options: Options): Promise<void> {
  const { liberty, out, shuffle, ramAccess = DEFAULT_RAM.accessNs, ramSetup = DEFAULT_RAM.setupNs } = options;
  const selected = selectDesigns(prefixes);
  const ram = { ...DEFAULT_RAM, accessNs: ramAccess, setupNs: ramSetup };
  const flow = flowOf(liberty === undefined ? ourTechnology() : readTechnology(typedPath(liberty)), ram, shuffle);
  if ([liberty, out, shuffle, options.ramAccess, options.ramSetup].every((option) => option === undefined)) {
    return updateCommitted(selected, flow, options.fromSource);
  }
  const name = liberty === undefined ? flow.library.name : basename(liberty, extname(liberty));
  return writeOwnResults(selected, flow, out === undefined ? resolve('synthesis', name) : typedPath(out));
}

await new Command('npm run synth --')
  .description('Synthesises the design points whose committed figures are stale, or any on a library of your own.')
  .argument('[prefix...]', 'design points by id or by the start of their ids; all unless given')
  .option('--liberty <file>', 'map to this cell library; the results go to --out')
  .option('--ram-access <ns>', `a RAM's clock to output (default: ${DEFAULT_RAM.accessNs})`, nanoseconds)
  .option('--ram-setup <ns>', `a RAM's set-up time (default: ${DEFAULT_RAM.setupNs})`, nanoseconds)
  .option('--shuffle <seed>', 'map the same logic in another order, to see the noise; the results go to --out', seed)
  .option('--out <folder>', 'for results that are not the committed ones (default: synthesis/LIBRARY)')
  .option('--from-source', 'distrust the committed figures and replace them, still through the cache')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .action(run)
  .parseAsync()
  .catch((error: unknown) => {
    console.error(messageOf(error));
    process.exitCode = 2;
  });
