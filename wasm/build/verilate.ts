import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Signal } from '../../web/engine/signals';
import { type Design, rtlOf } from '../../web/model/design';
import { parameterFlags, verilatorInputs } from './stamps';
import { VERILATE_FLAGS } from './tool-flags';
import { runTool } from './toolchain';

/** An exposed signal, with the name of its member in Verilator's class for the top module. */
export interface Declaration extends Pick<Signal, 'name' | 'kind' | 'source'> {
  readonly member: string;
}

interface AstNode {
  readonly type: string;
  readonly name: string;
  readonly loc: string;
  readonly varType?: string;
  readonly isPrimaryIO?: boolean;
  readonly isSigUserRdPublic?: boolean;
  readonly modulesp?: readonly AstNode[];
  readonly stmtsp?: readonly AstNode[];
}

const designFlags = (design: Design, directory: string): string[] => [
  ...VERILATE_FLAGS,
  ...['--top-module', rtlOf(design).top, '--Mdir', directory],
  ...parameterFlags(design),
  ...verilatorInputs(design),
];

/** Writes the design point's C++ into `directory`. */
export async function verilate(design: Design, directory: string): Promise<void> {
  await runTool('verilator', ['--cc', ...designFlags(design, directory)]);
}

/** The top module's ports, and all that the .vlt files expose, in order of name. */
export async function findDeclarations(design: Design, directory: string): Promise<Declaration[]> {
  await runTool('verilator', ['--json-only', '--no-json-edit-nums', ...designFlags(design, directory)]);
  const readJson = <T>(name: string): T => JSON.parse(readFileSync(join(directory, name), 'utf8'));
  const netlist = readJson<AstNode>('Vcore.tree.json');
  const { files } = readJson<{ files: Record<string, { filename: string }> }>('Vcore.tree.meta.json');

  const topPrefix = `${rtlOf(design).top}.`;
  const variables = (netlist.modulesp?.[0].stmtsp ?? []).filter(({ type }) => type === 'VAR');
  const ports = new Set(variables.filter((node) => node.isPrimaryIO).map((node) => topPrefix + node.name));
  const isExposed = (node: AstNode): boolean =>
    node.isPrimaryIO
      ? node.name !== 'clk_i'
      : node.isSigUserRdPublic === true && node.name.startsWith(topPrefix) && !ports.has(node.name);

  return variables
    .filter(isExposed)
    .map((node): Declaration => {
      const [file, position] = node.loc.split(',');
      const source = `${files[file].filename}:${Number.parseInt(position, 10)}`;
      const name = node.isPrimaryIO ? node.name : node.name.slice(topPrefix.length);
      if (name.endsWith('_q') && node.varType === 'PORT') {
        throw new Error(`${source}: ${name} is a port, so it would be a copy of the register and could not be flipped`);
      }
      const member = node.name.replaceAll('.', '__DOT__').replaceAll('[', '__BRA__').replaceAll(']', '__KET__');
      const isRam = source.startsWith('rtl/common/sync_ram.sv') && name.endsWith('mem_q');
      return { name, member, source, kind: isRam ? 'memory' : name.endsWith('_q') ? 'register' : 'wire' };
    })
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

/** Width and depth of each member, from declarations such as `VlUnpacked<IData/*31:0*\/, 16> name;`. */
export function readShapes(directory: string): Record<string, Pick<Signal, 'width' | 'depth'>> {
  const header = readFileSync(join(directory, 'Vcore___024root.h'), 'utf8');
  const widthOf = (left: string, right: string): number => Math.abs(Number(left) - Number(right)) + 1;
  const shapes: Record<string, Pick<Signal, 'width' | 'depth'>> = {};
  for (const [, member, left, right] of header.matchAll(/VL_(?:IN|OUT)\w*\((\w+),(\d+),(\d+)/g)) {
    shapes[member] = { width: widthOf(left, right), depth: 1 };
  }
  for (const [, left, right, dimensions, member] of header.matchAll(/\/\*(\d+):(\d+)\*\/((?:, \d+>)*) (\w+);/g)) {
    const depth = (dimensions.match(/\d+/g) ?? []).reduce((product, size) => product * Number(size), 1);
    shapes[member] = { width: widthOf(left, right), depth };
  }
  return shapes;
}
