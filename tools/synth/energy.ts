// npm run energy [-- PREFIX…] [--seed N]; docs/energy.md has the method.

import { Command } from 'commander';
import { eachDesign, selectDesigns } from '../../wasm/build/each-design';
import { messageOf } from '../../web/base/errors';
import { once } from '../../web/base/tasks';
import { openYosys } from '../../web/cli/io/yosys';
import { messageEnergy, steadyEnergyPerBit } from '../../web/figures/energy-parts';
import { parseWhole } from '../../web/formats/integers';
import { MODES } from '../../web/model/conditions';
import type { Design } from '../../web/model/design';
import { corePjOf } from '../../web/model/energy';
import { MESSAGE_BYTES } from '../../web/model/measurement';
import { requireAlgorithm } from '../../web/model/point';
import type { Synthesis } from '../../web/model/synthesis';
import { flowOf } from '../../web/workshop/synthesis/flow';
import { energyStamp, estimatePoint } from './point-energy';
import { committedFile, readResult, writeResult } from './stored';
import { mapPoint, synthesisStamp } from './synthesise-point';

const flow = flowOf();
const yosys = once(() => openYosys());

/** For each algorithm and mode: the pJ per bit of a long message, and the pJ of the shortest. */
function figuresOf({ point, measurements }: Design, energies: Synthesis['energy']): { long: number; short: number }[] {
  return measurements.flatMap((measurement) =>
    MODES.flatMap((mode) => {
      const whole = energies?.[measurement.algorithm];
      const [energy, counts] =
        mode === 'ecb' ? [whole, measurement] : [whole?.modes?.[mode], measurement.modes?.[mode]];
      if (!energy || !counts) return [];
      const message = { bytes: MESSAGE_BYTES[0], cycles: counts.messages[MESSAGE_BYTES[0]] };
      const short = messageEnergy(energy, counts, requireAlgorithm(point, measurement.algorithm), message, false);
      return { long: corePjOf(steadyEnergyPerBit(energy, counts, false)), short: corePjOf(short) };
    }),
  );
}

function describeMove(design: Design, stored: Synthesis['energy'], other: Synthesis['energy']): string {
  const [before, after] = [stored, other].map((each) => figuresOf(design, each));
  const most = (length: 'long' | 'short'): string =>
    `${(100 * Math.max(...before.map((each, i) => Math.abs(after[i][length] / each[length] - 1)))).toFixed(1)}%`;
  return `moves by at most ${most('long')} for long messages, and ${most('short')} for the shortest`;
}

async function run(prefixes: string[], options: { seed?: string; fromSource?: boolean }): Promise<void> {
  const seed = options.seed === undefined ? undefined : parseWhole(options.seed, 'seed');
  await eachDesign(selectDesigns(prefixes), async (design) => {
    const [{ id }, started] = [design.point, performance.now()];
    const stored = readResult(committedFile(id));
    if (stored?.stamp !== (await synthesisStamp(design, flow)))
      throw new Error('its synthesis is stale: run npm run synth');
    const stamp = energyStamp(design, stored.stamp);
    if (stamp === stored.energyStamp && seed === undefined && !options.fromSource) return;
    const energy = await estimatePoint(design, await mapPoint(design, flow, await yosys()), flow, seed);
    if (seed !== undefined) return console.log(`${id}: ${describeMove(design, stored.energy, energy)}`);
    writeResult(committedFile(id), { ...stored, energy, energyStamp: stamp });
    const figures = figuresOf(design, energy).map(({ long }) => long.toPrecision(3));
    console.log(`${id}: ${figures.join(', ')} pJ/bit, ${((performance.now() - started) / 1000).toFixed(0)} s`);
  });
}

await new Command('npm run energy --')
  .description('Estimates the energy of the design points whose committed figures are stale.')
  .argument('[prefix...]', 'design points by id or by the start of their ids; all unless given')
  .option('--seed <number>', 'store nothing, and say how far other random data moves each figure')
  .option('--from-source', 'replace the committed figures even if they are current')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .action(run)
  .parseAsync()
  .catch((error: unknown) => {
    console.error(messageOf(error));
    process.exitCode = 2;
  });
