// Which of a design's modules can be cut, as far as its text tells.

import { type ModuleText, mentions, outlineOf } from '../source/outline';
import type { DesignSource } from '../source/source';

/** By name, those with an input and an output, and no clock in themselves or in any module that they use. */
export function clocklessModules(source: DesignSource): string[] {
  const modules = outlineOf(source);
  const uses = (user: ModuleText, { name }: ModuleText): boolean => user.name !== name && mentions(user, name);
  const clocked = new Set(
    modules.filter((each) => ['posedge', 'negedge', 'clk_i'].some((word) => mentions(each, word))),
  );
  for (const used of clocked) for (const user of modules) if (uses(user, used)) clocked.add(user);
  const found = modules.filter((each) => !clocked.has(each) && mentions(each, 'input') && mentions(each, 'output'));
  const rank = (each: ModuleText): number =>
    each.name === source.top ? -1 : Number(found.some((user) => uses(user, each)));
  return [...new Set(found.toSorted((a, b) => rank(a) - rank(b)).map(({ name }) => name))];
}

/** The name of the design's top module, if that is such a module and so no design that runs. */
export function functionAtTop(source: DesignSource): string | undefined {
  const clockless = clocklessModules(source);
  if (source.top !== undefined) return clockless.find((name) => name === source.top);
  const hasSocket = (each: ModuleText): boolean => mentions(each, 'out_data_o');
  const others = outlineOf(source).filter(
    (each) => mentions(each, 'output') && (hasSocket(each) || !clockless.includes(each.name)),
  );
  return others.length === 0 ? clockless.at(0) : undefined;
}

/** A design's parameters are those of its top module. */
export const moduleOf = (source: DesignSource, module: string): DesignSource => ({
  files: source.files,
  top: module,
  parameters: functionAtTop(source) === module ? source.parameters : {},
});
