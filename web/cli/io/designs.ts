// What a command's DESIGN stands for: a point of the catalogue, or RTL on the disk.

import { join, sep } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../base/errors';
import { once } from '../../base/tasks';
import { quote } from '../../base/wording';
import type { Algorithm } from '../../model/algorithm';
import { type Catalogue, catalogueOf } from '../../model/catalogue';
import type { Design } from '../../model/design';
import type { Synthesis } from '../../model/synthesis';
import { buildSource } from '../../workshop/build';
import { algorithmOf, type Build, designOf, type Library } from '../../workshop/design';
import type { RtlTools } from '../../workshop/rtl-tools';
import { type Diagnostic, describeDiagnostic, RtlError } from '../../workshop/source/diagnostic';
import { checkSource, type DesignSource, hashOf, isVerilog } from '../../workshop/source/source';
import { synthesise } from '../../workshop/synthesis/synthesise';
import { isFolder, readDesignFiles } from './design-files';
import { collect } from './job-flags';
import { PACKAGE_FILES } from './package-files';
import { addEnergy, rtlCalls } from './rtl-calls';
import { openYosys } from './yosys';

export interface DesignFlags {
  readonly top?: string;
  readonly param?: readonly string[];
}

export interface DesignRequest extends Partial<Omit<DesignSource, 'files'>> {
  /** An id or a path. */
  readonly design: string;
}

export interface OpenedDesign {
  /** One in which `id` has a meaning. */
  readonly catalogue: Catalogue;
  readonly id: string;
  /** The files that it was built from, which no command may write over. Empty for a point of the catalogue. */
  readonly paths: readonly string[];
  readonly warnings: readonly string[];
}

/** A batch may sweep a parameter over any number of values. */
const MAX_KEPT_BUILDS = 16;

export const withDesignFlags = (command: Command): Command =>
  command
    .option('--top <module>', 'the top module, where the design is a .sv or .v file or a folder')
    .option('--param <name=value>', "one of that module's parameters; may be repeated", collect);

function parseParameter(text: string): [string, number] {
  const [, name, minus, digits] = /^\s*([^=\s]+)\s*=\s*(-?)(\d+|0x[\da-f]+)\s*$/i.exec(text) ?? [];
  if (!name) throw new InputError('param', `expected NAME=VALUE with a whole number, not ${quote(text)}`);
  return [name, minus ? -Number(digits) : Number(digits)];
}

export const requestOf = (
  design: string,
  algorithm: string | undefined,
  { top, param }: DesignFlags,
): DesignRequest => ({
  ...{ design, algorithm, top },
  parameters: param && Object.fromEntries(param.map(parseParameter)),
});

export class Designs {
  readonly library: Library;
  private readonly yosys = once(openYosys);
  private readonly builds = new Map<string, Promise<OpenedDesign>>();

  constructor(
    private readonly catalogue: Catalogue,
    furtherAlgorithms: readonly Algorithm[],
  ) {
    const algorithms = new Set([...catalogue.designs.flatMap(({ point }) => point.algorithms), ...furtherAlgorithms]);
    this.library = { algorithms: [...algorithms], families: catalogue.families, readSource: PACKAGE_FILES.readSource };
  }

  /** For a lesson's RTL. */
  get tools(): RtlTools {
    return { library: this.library, calls: rtlCalls(this.library, this.yosys) };
  }

  /** An id wins over a folder of the same name, which `./` then reaches. */
  isPath(design: string): boolean {
    if (this.catalogue.designs.some(({ point }) => point.id === design)) return false;
    return isVerilog(design) || design.includes('/') || design.includes(sep) || isFolder(design);
  }

  /** Throws InputError. */
  async open({ design, algorithm, top, parameters }: DesignRequest): Promise<OpenedDesign> {
    if (!this.isPath(design)) {
      const stray = top !== undefined ? 'top' : parameters && 'parameters';
      if (stray) throw new InputError(stray, `applies to a .sv or .v file or a folder, and ${quote(design)} is none`);
      return { catalogue: this.catalogue, id: design, paths: [], warnings: [] };
    }
    const { folder, files } = readDesignFiles(design);
    const source = { files, top, parameters: parameters ?? {}, algorithm };
    // These need not wait for the compiler.
    checkSource(source);
    algorithmOf(source, this.library);
    const key = `${await hashOf(source)} ${folder}`;
    const opened = this.builds.get(key) ?? this.build(source, folder);
    this.builds.set(key, opened);
    if (this.builds.size > MAX_KEPT_BUILDS) this.builds.delete([...this.builds.keys()][0]);
    return opened;
  }

  /** For a command that has one design. Its warnings go to standard error. */
  async openAloud(design: string, algorithm: string | undefined, flags: DesignFlags): Promise<OpenedDesign> {
    const opened = await this.open(requestOf(design, algorithm, flags));
    for (const warning of opened.warnings) console.error(warning);
    return opened;
  }

  /** With its energy. A script's standard error stays free for the one line that says what is wrong. */
  private async synthesise(build: Build, design: Design): Promise<Synthesis> {
    const tell = ({ stage }: { stage: string }): void => {
      if (process.stderr.isTTY) console.error(`${stage}…`);
    };
    const made = await synthesise(build, design, await this.yosys(), new AbortController().signal, tell);
    tell({ stage: 'Estimating its energy' });
    return addEnergy(made, design);
  }

  private async build(source: DesignSource, folder: string): Promise<OpenedDesign> {
    const onDisk = (diagnostic: Diagnostic): Diagnostic => ({ ...diagnostic, file: join(folder, diagnostic.file) });
    try {
      const build = await buildSource(source, this.library, await this.yosys());
      const design = designOf(build, this.library);
      const loadSynthesis = once(() => this.synthesise(build, design));
      return {
        catalogue: catalogueOf([{ ...design, loadSynthesis }]),
        id: design.point.id,
        paths: Object.keys(source.files).map((name) => join(folder, name)),
        warnings: build.warnings.map(onDisk).map(describeDiagnostic),
      };
    } catch (error) {
      throw error instanceof RtlError ? new RtlError(error.diagnostics.map(onDisk)) : error;
    }
  }
}
