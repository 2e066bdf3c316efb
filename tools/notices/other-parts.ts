// What is shipped under terms that no package's licence file gives.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { keptText, type Notice } from './packages.ts';

/** The cores link no runtime, but they hold inline code from these headers and a few library routines. */
export const CORE_NOTICES: readonly Notice[] = [
  {
    name: 'Verilator’s headers, in the cores',
    identifier: 'LGPL-3.0-only OR Artistic-2.0',
    text: `Copyright 2003-2026 Wilson Snyder. The source is at https://verilator.org.\n\n${keptText('Artistic-2.0')}`,
  },
  { name: 'Emscripten’s system library, in the cores', identifier: 'MIT OR NCSA', text: keptText('emscripten') },
  { name: 'musl, in the cores', identifier: 'MIT', text: keptText('musl') },
  {
    name: 'LLVM’s libc++ and compiler-rt, in the cores',
    identifier: 'Apache-2.0 WITH LLVM-exception',
    text: keptText('llvm'),
  },
];

/** The package's licence file speaks only of its code. These are the terms that the font files themselves give. */
export const KATEX_FONTS_NOTICE: Notice = {
  name: 'KaTeX’s fonts',
  identifier: 'OFL-1.1',
  text: `Copyright (c) 2009-2010 Design Science, Inc.\nCopyright (c) 2014-2018 Khan Academy\nEach font’s name, such as KaTeX_Main, is a Reserved Font Name.\n\n${keptText('OFL-1.1')}`,
};

/** By the package that holds them. */
export const INNER_NOTICES: Readonly<Record<string, Notice | undefined>> = {
  elkjs: {
    name: 'The Eclipse Layout Kernel, in elkjs',
    identifier: 'EPL-2.0',
    text: `It is shipped unchanged. The source is at https://github.com/kieler/elkjs and https://github.com/eclipse/elk.\n\n${readFileSync(createRequire(import.meta.url).resolve('elkjs/LICENSE.md'), 'utf8')}`,
  },
  brotli: {
    name: 'brotli’s decoder',
    identifier: 'Apache-2.0',
    text: `Copyright 2013 Google Inc. All Rights Reserved.\n\n${keptText('Apache-2.0')}`,
  },
};

const inCompiler = (name: string, identifier: 'ISC' | 'MIT', holder: string, source: string): Notice => ({
  name: `${name}, in the compiler`,
  identifier,
  text: `Copyright (c) ${holder}. The source is at ${source}.\n\n${keptText(identifier)}`,
});

/** The Workshop's download. The package that it is made from has no licence file. */
export const COMPILER_NOTICES: readonly Notice[] = [
  inCompiler(
    'Yosys',
    'ISC',
    '2012-2026 Claire Xenia Wolf',
    'https://github.com/YosysHQ/yosys, with the terms of the smaller libraries that it holds',
  ),
  inCompiler('YoWASP', 'ISC', 'Catherine <whitequark@whitequark.org>', 'https://github.com/YoWASP/yosys'),
  inCompiler('slang', 'MIT', 'Michael Popoloski', 'https://github.com/MikePopoloski/slang'),
  inCompiler('yosys-slang', 'ISC', 'Martin Povišer', 'https://github.com/povik/yosys-slang'),
  { name: 'ABC, in the compiler', text: `The source is at https://github.com/berkeley-abc/abc.\n\n${keptText('abc')}` },
];
