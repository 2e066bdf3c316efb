// What to do about each of slang's messages, which often name a symptom and not its cause.

export const DECLARE =
  'check its spelling, or declare it above this line, as in "logic [7:0] name;" or "wire [7:0] name;"';

export const CLOCKED = 'write "always @(posedge clk_i)", with "or negedge rst_ni" and "if (!rst_ni)" if you wish';

/** Slang could not parse the text, so what it says of the lines below is a guess. */
export const SYNTAX = /^expected|^unexpected|^misplaced|not allowed as a statement|^macro operators|unclosed/;

/** Keywords that read like good names. */
const RESERVED =
  'bit|buf|byte|cell|config|const|context|cross|design|edge|event|final|input|int|local|new|output|rand|ref|sequence|table|time|type|wait|xor';

/** A message, the code on its line, what is wrong there, and the remedy. `$1` is what the code's pattern caught. */
export const CAUSES: readonly (readonly [message: RegExp, code: RegExp, cause: string, remedy: string])[] = [
  [/macro/, /^```/, 'this marks a block of code in Markdown', 'delete it, and any words outside the module'],
  [
    SYNTAX,
    /^\d+[.:]?\s+(?:module|`\w|input|output)|^1\W*$/,
    'this line starts with its number',
    'delete the number of every line',
  ],
  [
    SYNTAX,
    /^[A-Z][a-z]*,? [A-Za-z']+,? [A-Za-z']+ [A-Za-z']/,
    'this is not Verilog',
    'delete it, or start it with "//"',
  ],
  [SYNTAX, /\b(els?if|elseif)\s*\(/, '"$1" is not Verilog', 'write "else if"'],
  [SYNTAX, /\b0x([\da-f]+)/i, '0x$1 is not a Verilog number', `write 'h$1, with its width in bits before it`],
  [/unknown macro/, /(\d+)`([bdh]\w+)/i, 'this number has a backtick', "write $1'$2, with an apostrophe"],
  [SYNTAX, /\b(?:if\s*\(.*\)|else)\s*\{(?:[^}]*;|$)/, 'braces do not group statements', 'write "begin" and "end"'],
  [
    SYNTAX,
    new RegExp(`(?:\\b(?:logic|reg|wire)\\s|[\\],])\\s*(${RESERVED})\\s*[,;=)]`),
    '"$1" is a reserved word',
    'choose another name',
  ],
  [/must be parenthesized/, /\bif\b/, '"=" assigns, and does not compare', 'write "=="'],
  [/^expected continuous/, /<=/, '"assign" does not take "<="', 'write "=", or move this into a clocked block'],
  [
    /^expected (member|a declaration name)/,
    /^(\w+)\s*(?:\[.*\]\s*)?<?=/,
    '$1 is assigned outside any block',
    'put "assign" before it, or look above for a missing "begin" or an extra "end"',
  ],
  [
    /^expected (member|statement)/,
    /^(?:end\s+)?else\b/,
    'this "else" has no "if"',
    'look above for a missing "begin" or "end", or a semicolon after "end"',
  ],
  [
    /constant expression/,
    /^(?:end\s+)?(?:else\s+)?(if|case)\b/,
    'outside a block, "$1" can test only parameters',
    'put it in an "always" block, or choose between values with "?:"',
  ],
  [
    /constant expression/,
    /\[[^\]]*[a-z][^\]]*(?<![+-]):[^\]]*\]/i,
    'the ends of a range must be constant',
    'for a moving slice of fixed width, write "value[first +: 8]"',
  ],
  [
    /^unsupported language/,
    /^assign\b/,
    '"assign" is inside a block',
    'delete the word, or move the line out of the block',
  ],
  [
    /^unsupported language/,
    /\b(repeat|forever|do)\b/,
    'a "$1" loop cannot be built',
    'write a "for" loop with a constant bound, or count cycles in a register',
  ],
  [/^unsupported language/, /\bdisable\b/, '"disable" cannot be built', 'use "break" or "return", or set a flag'],
  [
    /^unsupported system task '\$(dump|monitor|strobe|finish|stop|error|fatal|warning|info|time|f[a-z]+'|write)/,
    /^/,
    'only a simulator can run this',
    'delete it, or put it between `ifndef SYNTHESIS and `endif',
  ],
  [
    /^non-edge sensitivity/,
    /^/,
    'this list is ignored: as in a chip, the block follows all that it reads',
    'write "always @*"',
  ],
];

export const REMEDIES: readonly (readonly [message: RegExp, remedy: string])[] = [
  [/undeclared identifier|is not declared/, DECLARE],
  [/used before its declaration/, 'move the declaration above this line'],
  [/unknown (module|package|class or package|interface)/, 'check its spelling, or add its file to the design'],
  [/control character|embedded NUL/, 'delete it, or save the file again as plain text'],
  [/unknown macro/, 'check its spelling, or `define it above this line'],
  [/truncates|changes value/, 'widen what receives it, or select the bits that you mean, as in "value[7:0]"'],
  [/literal too large/, 'raise the width before its apostrophe'],
  [/^expected 'end(module|case|function|task|generate|package)'/, 'add it, or look above for an extra "end"'],
  [/^expected 'end'/, 'a "begin" above has no "end", so follow the indentation to find it'],
  [/^expected ','/, 'look just before this place for a missing comma or bracket'],
  [/^expected/, 'look just before this place for a missing semicolon, bracket or "end"'],
  [/^unexpected 'end/, 'delete it, or look above for a missing "begin"'],
  [/^misplaced trailing/, 'delete the comma after the last in the list'],
  [/comment unclosed/, 'look above for a "/*" with no "*/"'],
  [/redefinition|duplicate/, 'rename one of the two, or remove it'],
  [/port .* does not exist/, 'use a name from that module’s list of ports'],
  [/has no connection/, 'connect it, as in ".port(signal)"'],
  [/no I\/O member/, 'declare it below as an "input" or an "output"'],
  [/instance name is required/, 'write one after the module’s name, as in "sbox u_sbox (…);"'],
  [/module definition but is used as/, 'a module cannot be called, so place it outside the block and use its outputs'],
  [/exceeded maximum depth/, 'look for a module that contains itself'],
  [/is reversed/, 'write its ends in the order of the declaration'],
  [/cannot assign to a net|procedural/, 'declare it as "logic" or "reg", or drive it with "assign"'],
  [/out of (bounds|range)|cannot refer to element|cannot select range/, 'keep the index within the declared range'],
  [
    /unroll limit|maximum step limit/,
    'a loop becomes one copy of its hardware a pass, so give it a small, constant bound that its counter can reach',
  ],
  [/\$(error|fatal)/, 'the design itself refuses this, so check its parameters'],
  [/non-?blocking|blocking/, 'use "<=" for every assignment in a clocked block, and "=" in the others'],
  [
    /polarity of condition|cannot be matched to any signal|if-else pattern/,
    'write "negedge rst_ni", start the block with "if (!rst_ni)" alone, and put all the rest under its "else"',
  ],
  [/only one event control|wait statement/, 'hardware cannot wait within a block, so keep its step in a register'],
  [/asynchronous|edge|timing|event/, CLOCKED],
  [
    /^unsupported language/,
    'write it another way; if this calls a task or function, give that "input" and "output" arguments, not "inout"',
  ],
  [/unsupported|not supported|synthes/, 'write it with plain operators, "if", "case" and "for"'],
];
