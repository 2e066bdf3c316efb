// An assertion whose condition never arises passes, and so does one in a generate block that is not built. Verilator
// counts neither, so a copy of the RTL is made to say which of them a run has reached. Its lines keep their numbers.

/** An assertion, or a labelled generate block. */
export interface Site {
  readonly path: string;
  readonly line: number;
  readonly label: string;
}

export const describeSite = ({ path, line, label }: Site): string => `${path}:${line} ${label}`;

/** Blocks called gen_bad_… refuse parameters, so no design point builds them. */
const SITE =
  /\bbegin\s*:\s*(?<block>gen_(?!bad_)\w+)|(?:\b(?<label>\w+)\s*:\s*)?\bassert\s*(?<kind>property|final)?\s*\(/g;
const COMMENT_OR_STRING = /\/\/[^\n]*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\])*"/g;
const CLOCKING = /^\s*@\s*\([^)]*\)(\s*disable\s+iff\s*\((?:[^()]|\([^()]*\))*\))?/;

/** The text from `start` up to the bracket that closes the one before it. */
function bracketedFrom(code: string, start: number): string {
  let end = start;
  for (let depth = 1; depth > 0 && end < code.length; end++)
    depth += Number(code[end] === '(') - Number(code[end] === ')');
  return code.slice(start, end - 1);
}

/** A property that fails in just those cycles in which this one has something to check. */
function triggerOf(property: string): string {
  const [beforeLastImplication] = /^[\s\S]*\|[-=]>/.exec(property) ?? CLOCKING.exec(property) ?? [''];
  const unclosed = beforeLastImplication.split('(').length - beforeLastImplication.split(')').length;
  return `${beforeLastImplication} 1'b0${')'.repeat(unclosed)}`.replace(/\s+/g, ' ');
}

/** Finds a file's sites, and makes each set its element of check.cpp's `reached`, counting from `firstIndex`. */
export function markSites(path: string, text: string, firstIndex = 0): { sites: Site[]; marked: string } {
  const code = text.replace(COMMENT_OR_STRING, (found) => found.replace(/[^\n]/g, ' '));
  const sites: Site[] = [];
  let [marked, copied] = ['', 0];
  const insert = (at: number, addition: string): void => {
    marked += text.slice(copied, at) + addition;
    copied = at;
  };
  for (const { 0: found, index, groups = {} } of code.matchAll(SITE)) {
    const mark = `$c("reached[${firstIndex + sites.length}] = true;")`;
    const end = index + found.length;
    sites.push({
      path,
      line: code.slice(0, index).split('\n').length,
      label: groups.block ?? groups.label ?? 'assert',
    });
    if (groups.block) {
      insert(end, ` initial ${mark};`);
    } else if (groups.kind === 'property') {
      insert(index, `assert property (${triggerOf(bracketedFrom(code, end))}) else ${mark}; `);
    } else {
      // An immediate assertion may be the whole body of an `if`, so the mark goes into its condition.
      insert(end, `$c1("(reached[${firstIndex + sites.length - 1}] = true)") && (`);
      insert(end + bracketedFrom(code, end).length, ')');
    }
  }
  return { sites, marked: marked + text.slice(copied) };
}
