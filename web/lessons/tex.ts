// KaTeX is large, so this file is only ever imported on demand.
import katex, { type KatexOptions } from 'katex';
import { messageOf } from '../base/errors';
import { quote } from '../base/wording';

const MAX_TEX_LENGTH = 4000;
/** With these a few characters can expand to millions, within any count of expansions that real mathematics needs. */
const DEFINITION = /\\([egx]?def|let|futurelet|(new|renew|provide)command)(?![a-z])/i;
/** KaTeX makes as many columns as `alignat` asks for, and would let a command spell that name. */
const ODD_ENVIRONMENT = /\\begin(?![a-z])(?!\s*\{(?!align(ed)?at)[a-z]+\*?\}|\s*\{align(ed)?at\*?\}\s*\{\d\d?\})/i;
/** Each level is several elements, and a browser gives up on a few thousand. */
const MAX_GROUP_DEPTH = 50;

function depthOf(tex: string): number {
  let [depth, deepest] = [0, 0];
  for (const [sign] of tex.matchAll(/\\(left|right)(?![a-z])|\\.|%.*|[{}]/g)) {
    if (sign === '{' || sign === '\\left') deepest = Math.max(deepest, ++depth);
    else if (sign === '}' || sign === '\\right') depth--;
  }
  return deepest;
}

/** Throws Error. */
function optionsFor(tex: string, displayMode: boolean): KatexOptions {
  if (tex.length > MAX_TEX_LENGTH) throw new Error(`it may have ${MAX_TEX_LENGTH} characters at most`);
  if (DEFINITION.test(tex)) throw new Error('it cannot define commands');
  if (ODD_ENVIRONMENT.test(tex)) throw new Error('write \\begin{name}, and after alignat a count of columns under 100');
  if (depthOf(tex) > MAX_GROUP_DEPTH) throw new Error('it is nested too deeply');
  // Untrusted commands are refused aloud, where KaTeX would only print them in red.
  const trust = ({ command }: { readonly command: string }): never => {
    throw new Error(`${command} is not allowed`);
  };
  return { displayMode, trust, strict: 'ignore', maxExpand: 1000, maxSize: 20 };
}

function failureOf(work: () => unknown): string | undefined {
  try {
    work();
  } catch (error) {
    return error instanceof katex.ParseError ? error.rawMessage : messageOf(error);
  }
}

/** Undefined if it can be set. */
export function texProblem(tex: string, isDisplayed: boolean): string | undefined {
  const reason = failureOf(() => katex.renderToString(tex, optionsFor(tex, isDisplayed)));
  // Quoting doubles each backslash, which in TeX would mean something else.
  return reason && `in the mathematics ${quote(tex).replaceAll('\\\\', '\\')}: ${reason}`;
}

/** Fills the element, or says why it cannot. */
export const setTex = (element: HTMLElement, tex: string, isDisplayed: boolean): string | undefined =>
  failureOf(() => katex.render(tex, element, optionsFor(tex, isDisplayed)));
