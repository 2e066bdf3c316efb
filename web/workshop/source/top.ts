import { InputError } from '../../base/errors';
import { orList, quote } from '../../base/wording';
import { refuse } from './diagnostic';
import { type ModuleText, mentions } from './outline';
import { compiledFiles } from './own-files';
import type { DesignSource } from './source';

/** Keeps those that pass the test, unless none does. */
function prefer(modules: readonly ModuleText[], test: (module: ModuleText) => boolean): readonly ModuleText[] {
  return modules.some(test) ? modules.filter(test) : modules;
}

/** Throws InputError. */
export function chooseTop(source: DesignSource, modules: readonly ModuleText[]): ModuleText {
  if (modules.length === 0) {
    const [file] = compiledFiles(source);
    if (/^\s*(library\s+ieee|entity\s+\w+\s+is)\b/im.test(source.files[file])) {
      refuse({ file, line: 1 }, 'this is VHDL, which is not read', 'write the design in SystemVerilog or Verilog');
    }
    refuse({ file, line: 1 }, 'there is no module', 'start with "module NAME (ports);", with "module" in lower case');
  }
  const names = (some: readonly ModuleText[]): string => orList([...new Set(some.map(({ name }) => name))]);
  if (source.top !== undefined) {
    const named = modules.find(({ name }) => name === source.top);
    if (named) return named;
    throw new InputError('top', `no module is called ${quote(source.top)}; choose ${names(modules)}`);
  }
  // A testbench has no ports, and the module that it tests is still the top.
  const hardware = prefer(modules, (module) => mentions(module, 'output'));
  const unused = prefer(hardware, ({ name }) => !hardware.some((user) => user.name !== name && mentions(user, name)));
  const candidates = prefer(unused, (module) => mentions(module, 'out_data_o'));
  if (candidates.every(({ name }) => name === candidates[0].name)) return candidates[0];
  throw new InputError('top', `more than one module could be the top; choose ${names(candidates)}`);
}
