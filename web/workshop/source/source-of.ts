import { type Design, rtlOf, verilogFiles } from '../../model/design';
import type { DesignSource } from './source';

/** A shipped point as a user would copy it: its Verilog files without their folders, and its parameters. */
export async function sourceOfDesign(
  design: Pick<Design, 'family' | 'point' | 'readSource'>,
  algorithm?: string,
): Promise<DesignSource> {
  const { point } = design;
  const files = verilogFiles(design).map(async (path) => [path.replace(/.*\//, ''), await design.readSource(path)]);
  return {
    files: Object.fromEntries(await Promise.all(files)),
    top: rtlOf(design).top,
    parameters: point.parameters,
    algorithm: algorithm ?? point.algorithms[0].id,
  };
}
