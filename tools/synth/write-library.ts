// npx tsx tools/synth/write-library.ts; docs/synthesis.md has the method.

import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../../wasm/build/toolchain';
import { fitLibrary, OSU018_PATH } from './fit';
import { readLiberty } from './read-liberty';

const FILE = join(PROJECT_ROOT, 'web/workshop/synthesis/library/cells.generated.ts');

const model = existsSync(OSU018_PATH) ? readLiberty(readFileSync(OSU018_PATH, 'latin1')) : undefined;
if (!model) throw new Error(`there is no library at ${OSU018_PATH}; install the package qflow-tech-osu018`);
writeFileSync(
  FILE,
  `// Written by tools/synth/write-library.ts. The figures are fitted to osu018, Oklahoma State University's open cells
// for a 180 nm process, at 1.8 V and 25 °C. Areas are in µm².

import type { CellLibrary } from './cell-library';

export const OUR_CELLS: CellLibrary = ${JSON.stringify(fitLibrary(model))};
`,
);
execFileSync('npx', ['biome', 'format', '--write', FILE], { cwd: PROJECT_ROOT, stdio: 'inherit' });
