// npm run lint:rtl [-- PREFIX…]
// Every design point passes Verilator's full lint and elaborates in Yosys, with no loop or clash of drivers.

import { cached } from '../../web/cli/io/cache';
import { rtlOf, verilogFiles } from '../../web/model/design';
import { eachDesign, selectDesigns } from './each-design';
import { parameterFlags } from './stamps';
import { digest, PINNED_TOOLS, readSource, runTool } from './toolchain';

const designs = selectDesigns(process.argv.slice(2));

await eachDesign(designs, async (design) => {
  const { top } = rtlOf(design);
  const sources = [...parameterFlags(design), ...verilogFiles(design)];
  const lint = ['--lint-only', '-Wall', '--top-module', top, ...sources];
  const elaborate = ['-q', '-p', `read_slang --top ${top} ${sources.join(' ')}; check -assert`];
  await cached('checks', digest(lint, elaborate, verilogFiles(design).map(readSource), PINNED_TOOLS), async () => {
    await runTool('verilator', lint);
    await runTool('yosys', elaborate);
  });
});
if (!process.exitCode) console.log(`${designs.length} design points pass Verilator's lint and elaborate in Yosys`);
