// All that Yosys is told. Every line of it is part of a stamp, so a change here repeats the sweep of all points.

import type { Yosys } from '../netlist/elaborate';
import { filesToRead, readCommand } from '../netlist/read-command';
import type { DesignSource } from '../source/source';

/** What is synthesised, beside the text of its files. */
export interface Subject extends Pick<DesignSource, 'parameters'> {
  readonly top: string;
  /** Name patterns of the registers that hold a key. */
  readonly keyRegisters: readonly string[];
  /** Whether its `sync_ram` is ours, and so a black box. */
  readonly hasRams: boolean;
}

export const RAM_MODULE = 'sync_ram';
/** No module of a design can have such a name. */
export const TOP_MODULE = 'synthesis.top';
/** The flip-flops of a held key start with this. */
export const HELD_PREFIX = 'held.';

/** Holds the logic that depends on nothing else, until that is mapped. */
export const HELD_MODULE = 'key.logic';

// No file of a design has a colon in its name.
const SCRIPT_FILE = 'yosys:script';
const LIBERTY_FILE = 'yosys:cells.lib';
export const GATES_FILE = 'yosys:gates';
export const MAPPED_FILE = 'yosys:mapped';
const CONSTRAINTS_FILE = 'yosys:constraints';
const POWER_FILE = 'yosys:power.v';

/** The script prints this and a stage's name as it comes to each. */
export const STAGE_MARK = 'stage:';
export type Stage = 'read' | 'simplify' | 'gates' | 'map' | 'write';
const stage = (name: Stage): string => `log -stdout ${STAGE_MARK}${name}`;

/** `&dch` is held to 50 conflicts per node, or ten rounds in a row take three times as long for the same result. */
const ABC_SCRIPT = 'strash; &get -n; &st; &dch -C 50; &nf; &put; buffer -p -N 5; upsize; dnsize';

/** Yosys has no gates for `**`. This squares and multiplies; a negative power of anything but 1 or -1 is 0. */
const POWER_RULE = `
(* techmap_celltype = "$pow" *)
module power (A, B, Y);
  parameter A_SIGNED = 0, B_SIGNED = 0, A_WIDTH = 1, B_WIDTH = 1, Y_WIDTH = 1;
  localparam W = A_WIDTH > Y_WIDTH ? A_WIDTH : Y_WIDTH;
  input [A_WIDTH-1:0] A;
  input [B_WIDTH-1:0] B;
  output [Y_WIDTH-1:0] Y;
  wire [W-1:0] base = {{W{A_SIGNED && A[A_WIDTH-1]}}, A};
  wire [W*(B_WIDTH+1)-1:0] square, product;
  assign square[W-1:0] = base, product[W-1:0] = 1;
  genvar i;
  for (i = 0; i < B_WIDTH; i = i + 1) begin : step
    assign square[W*(i+1)+:W] = square[W*i+:W] * square[W*i+:W];
    assign product[W*(i+1)+:W] = B[i] ? product[W*i+:W] * square[W*i+:W] : product[W*i+:W];
  end
  wire whole = !(B_SIGNED && B[B_WIDTH-1]) || base == 1 || (A_SIGNED && &base);
  assign Y = whole ? product[W*B_WIDTH+:W] : 0;
endmodule
`;

const FLIP_FLOPS = 't:$*dff* t:$_*DFF* %u';

/** Selects the flip-flops behind these names, and behind their elements. Yosys would read brackets as a character class. */
function selectFlipFlops(patterns: readonly string[]): string {
  const wires = patterns
    .map((pattern) => pattern.replace(/[[\]]/g, '?'))
    .map((name) => `w:${name} %u w:${name}[[]* %u`);
  return `w:* %n w:* %i ${wires.join(' ')} %ci1:+[Q] ${FLIP_FLOPS} %i`;
}

// The steps of Yosys's `synth`, without those that recode state machines or share units behind the RTL's back.
const SIMPLIFY = [
  'delete t:$print t:$check t:$scopeinfo',
  // What drives no output goes, whatever the source asks. Source lines would double the netlists' size.
  'setattr -unset keep -unset src -unset hdlname',
  ...['opt_expr', 'opt_clean', 'opt -nodffe -nosdff', 'opt'],
  `techmap -map ${POWER_FILE} t:$pow`,
  ...['wreduce', 'peepopt', 'opt_clean', 'alumacc', 'opt'],
  // Any other memory becomes flip-flops and multiplexers, and the register that it is read into keeps its name.
  ...['memory_collect', 'memory_map', 'opt -full'],
];

// Yosys's default adder is slow enough to hide every other difference between designs.
const SPLIT_INTO_GATES = ['techmap -map +/techmap.v -map +/choices/sklansky.v', 'opt -fast'];

function chooseCells(shuffle?: number): string {
  const abcScript = shuffle === undefined ? ABC_SCRIPT : `strash; permute -S ${shuffle}; ${ABC_SCRIPT}`;
  // ABC maps by counting cells. Given osu018's slow three-input NOR, it builds counters from chains of them.
  return `abc -liberty ${LIBERTY_FILE} -dont_use NOR3X1 -constr ${CONSTRAINTS_FILE} -script +${abcScript.replaceAll('; ', ';').replaceAll(' ', ',')}`;
}

function scriptFor(subject: Subject, shuffle?: number): string {
  const held = selectFlipFlops(subject.keyRegisters);
  return [
    stage('read'),
    `${readCommand(subject, subject.top)} -Wnone${subject.hasRams ? ` --blackboxed-module ${RAM_MODULE}` : ''}`,
    stage('simplify'),
    `rename ${subject.top} ${TOP_MODULE}`,
    `cd ${TOP_MODULE}`,
    ...SIMPLIFY,
    // ABC slows every path down to its longest, to save area. So logic that depends on nothing but a held key is
    // mapped as a module of its own, or a key schedule 33 steps deep would set the pace of the rounds.
    `select -set held ${held}`,
    `select -set moving t:$*dff* @held %d t:${RAM_MODULE} %u %co1 w:* %i i:* %u %co*:-[CLK,D,EN,SRST,ARST,ALOAD,AD]`,
    `submod -name ${HELD_MODULE} t:$* t:$*dff* %d @moving %d`,
    'cd',
    stage('gates'),
    ...SPLIT_INTO_GATES,
    'dfflegalize -cell $_DFF_P_ 01 -cell $_DFFSR_PNN_ 01',
    'opt_clean',
    'setattr -unset src',
    `rename -enumerate -pattern ${HELD_PREFIX}% ${held}`,
    `rename -enumerate -pattern flip_flop.% ${FLIP_FLOPS}`,
    // The last netlist in which all wires have their names from the RTL.
    `write_json ${GATES_FILE}`,
    stage('map'),
    `dfflibmap -liberty ${LIBERTY_FILE}`,
    chooseCells(shuffle),
    stage('write'),
    'flatten -noscopeinfo',
    'opt_clean',
    `write_json ${MAPPED_FILE}`,
  ].join('\n');
}

/** What decides a netlist, beside the design. */
export interface Mapping {
  readonly liberty: string;
  /** Stands in for a flip-flop's drive while ABC buffers and sizes. */
  readonly inverterCell: string;
  readonly shuffle?: number;
}

const filesWith = (script: string, { liberty, inverterCell }: Mapping): Record<string, string> => ({
  [SCRIPT_FILE]: script,
  [LIBERTY_FILE]: liberty,
  [CONSTRAINTS_FILE]: `set_driving_cell ${inverterCell}\n`,
  [POWER_FILE]: POWER_RULE,
});

export const scriptFiles = (subject: Subject, mapping: Mapping): Record<string, string> =>
  filesWith(scriptFor(subject, mapping.shuffle), mapping);

const ARGUMENTS = ['-q', '-s', SCRIPT_FILE];

export const mappingRequest = (source: DesignSource, subject: Subject, mapping: Mapping): Parameters<Yosys>[0] => ({
  args: ARGUMENTS,
  files: { ...filesToRead(source), ...scriptFiles(subject, mapping) },
  read: [GATES_FILE, MAPPED_FILE],
});

/** Maps several modules with no register in one run, each as if it were a design of its own. */
export function separateMappingRequest(
  source: DesignSource,
  tops: readonly string[],
  mapping: Mapping,
): Parameters<Yosys>[0] {
  const read = `${readCommand(source, ...tops)} -Wnone`;
  const script = [read, ...SIMPLIFY, ...SPLIT_INTO_GATES, chooseCells(), 'opt_clean', `write_json ${MAPPED_FILE}`];
  const files = { ...filesToRead(source), ...filesWith(script.join('\n'), mapping) };
  return { args: ARGUMENTS, files, read: [MAPPED_FILE] };
}
