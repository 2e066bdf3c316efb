import { type Design, type Job, rtlOf } from '../../model/design';

export const bundleName = ({ point, algorithm }: Job): string => `${point.id}-${algorithm.id}`;

const HARNESS_FILES = {
  Makefile: 'wasm/testbench/Makefile',
  'testbench/testbench.cpp': 'wasm/testbench/testbench.cpp',
  'testbench/harness.h': 'wasm/harness/harness.h',
  'testbench/host.h': 'wasm/harness/host.h',
  'testbench/model.h': 'wasm/harness/model.h',
};

/** The text of the files that an exported testbench holds unchanged, by their place there. */
export async function readCopiedFiles(design: Design): Promise<Record<string, string>> {
  const rtl = rtlOf(design).files.filter((path) => !path.endsWith('.vlt'));
  const copies = [...rtl.map((path) => [path, path]), ...Object.entries(HARNESS_FILES)];
  return Object.fromEntries(
    await Promise.all(copies.map(async ([copy, source]) => [copy, await design.readSource(source)])),
  );
}
