// LUT counts for the points that a paper built on an FPGA. These come from the pinned native Yosys.

import { readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parameterFlags, rtlStamp } from '../../wasm/build/stamps';
import { digest, PINNED_TOOLS, PROJECT_ROOT, runTool } from '../../wasm/build/toolchain';
import { cached } from '../../web/cli/io/cache';
import { reportsOf } from '../../web/figures/reports';
import { type Design, rtlOf, verilogFiles } from '../../web/model/design';
import type { FpgaUse, Synthesis } from '../../web/model/synthesis';

const YOSYS_VERSION = PINNED_TOOLS.find((tool) => tool.startsWith('yosys='))?.split('=')[1];

/** Arrays become plain registers: the only memories are instances of sync_ram. */
export const READ_COMMAND = 'read_slang --no-implicit-memories --blackboxed-module sync_ram';

/** The papers' FPGA families, and Yosys's names for them. */
const XILINX_FAMILIES: Readonly<Record<string, string>> = {
  'Spartan-3': 'xc3s',
  'Spartan-3E': 'xc3se',
  'Spartan-6': 'xc6s',
};

export const fpgaFamiliesOf = (design: Design): string[] =>
  reportsOf(design)
    .map(({ report }) => report.technology.name)
    .filter((name) => name in XILINX_FAMILIES)
    .sort();

/**
 * Shift registers stay flip-flops, as they did for the papers, and no pads are counted. Yosys's own LUT mapper takes
 * too long on a whole cipher with no register in it, so an unclocked point gets one plain pass of ABC's instead.
 * Neither may join LUTs into wider ones: that spends up to 16 on one function to save a level, and the count then
 * says more about the mapper than about the design.
 */
function scriptFor({ point }: Design, name: string): string {
  const family = XILINX_FAMILIES[name];
  const synthesise = `synth_xilinx -family ${family} -flatten -noiopad -noclkbuf -nosrl`;
  const lutInputs = family.startsWith('xc3') ? 4 : 6;
  const plainMapping = ` -run :map_luts; abc -lut ${lutInputs} -script +strash;if; opt_clean`;
  return `${synthesise}${point.parameters.Clocked === 0 ? plainMapping : ' -nowidelut'}; tee -q -o area.json stat -json`;
}

const mappingStamp = (design: Design, family: string): string =>
  digest(rtlStamp(design), READ_COMMAND, scriptFor(design, family), YOSYS_VERSION);

/** Apart from the cell library's stamp, so that a change to one flow does not repeat the other. */
export function fpgaStamp(design: Design): string | undefined {
  const mappings = fpgaFamiliesOf(design).map((family) => mappingStamp(design, family));
  return mappings.length > 0 ? digest(mappings) : undefined;
}

async function mapToFpga(design: Design, family: string): Promise<FpgaUse> {
  const { top } = rtlOf(design);
  const folder = await cached('fpga', mappingStamp(design, family), async (directory) => {
    const sources = [...parameterFlags(design), ...verilogFiles(design)].join(' ');
    writeFileSync(join(directory, 'run.ys'), `${READ_COMMAND} --top ${top} ${sources}\n${scriptFor(design, family)}\n`);
    // Yosys sees only short, relative names, so neither a space in a path nor the checkout's place matters.
    symlinkSync(join(PROJECT_ROOT, 'rtl'), join(directory, 'rtl'));
    await runTool('yosys', ['-q', '-s', 'run.ys'], directory);
    rmSync(join(directory, 'rtl'));
  });
  const { modules } = JSON.parse(readFileSync(join(folder, 'area.json'), 'utf8'));
  const cells: Record<string, number> = modules[`\\${top}`].num_cells_by_type;
  const count = (types: RegExp): number =>
    Object.entries(cells).reduce((sum, [type, used]) => sum + (types.test(type) ? used : 0), 0);
  return { family, luts: count(/^(LUT\d|INV|\$lut)$/), flipFlops: count(/^(FD|\$_S?DFF)/) };
}

/** Maps a design point to each FPGA family that its paper used. */
export async function mapToFpgas(design: Design): Promise<Pick<Synthesis, 'fpga' | 'fpgaStamp'>> {
  const uses: FpgaUse[] = [];
  for (const family of fpgaFamiliesOf(design)) uses.push(await mapToFpga(design, family));
  return { fpga: uses.length > 0 ? uses : undefined, fpgaStamp: fpgaStamp(design) };
}
