import { type Design, rtlOf, verilogFiles } from '../../web/model/design';
import { COMPILE_FLAGS, LINK_FLAGS, VERILATE_FLAGS, WASM_FLAGS } from './tool-flags';
import { digest, PINNED_TOOLS, readSource } from './toolchain';

export const COMMON_SIGNALS = 'rtl/common/signals.vlt';
const HARNESS_SOURCES = ['core.cpp', 'model.h', 'model.cpp', 'harness.h', 'host.h', 'harness.cpp'];

/** One with another directive inside, such as an `else, counts as code. */
const ASSERTION_BLOCK = /`ifndef SYNTHESIS\b[^`]*`endif/g;

/** Comments, layout and assertions reach neither the compiled core nor the netlist. */
export const codeOf = (path: string): string =>
  readSource(path)
    .replace(/\/\/[^\n]*|\/\*(?!\s*verilator)[\s\S]*?\*\//g, '')
    .replace(ASSERTION_BLOCK, '')
    .replace(/\s+/g, ' ')
    .trim();

/** Verilator's configuration comes first, since it applies only to files read after it. */
export const verilatorInputs = (design: Design): string[] => [
  ...new Set([COMMON_SIGNALS, ...rtlOf(design).files.filter((path) => path.endsWith('.vlt'))]),
  ...verilogFiles(design),
];

export const parameterFlags = ({ point }: Design): string[] =>
  Object.entries(point.parameters).map(([name, value]) => `-G${name}=${value}`);

/** A file of nothing but assertions counts for nothing. */
const codeOfAll = (paths: readonly string[]): string[] => paths.map(codeOf).filter((code) => code !== '');

/** The hardware alone. */
export const rtlStamp = (design: Design): string =>
  digest(rtlOf(design).top, parameterFlags(design), codeOfAll(verilogFiles(design)));

/** All that reaches the compiler. */
export const modelStamp = (design: Design): string =>
  digest(
    rtlStamp(design),
    codeOfAll(verilatorInputs(design)),
    HARNESS_SOURCES.map((name) => codeOf(`wasm/harness/${name}`)),
    VERILATE_FLAGS,
    COMPILE_FLAGS,
    WASM_FLAGS,
    PINNED_TOOLS,
  );

/** Covers the RTL to the letter, because the signal table cites its lines. */
export const coreStamp = (design: Design): string =>
  digest(modelStamp(design), LINK_FLAGS, verilogFiles(design), verilogFiles(design).map(readSource));
