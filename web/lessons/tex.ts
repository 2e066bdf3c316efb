// KaTeX is large, so this file is only ever imported on demand.
import katex, { type KatexOptions } from 'katex';
import { messageOf } from '../base/errors';
import { quote } from '../base/wording';

const MAX_TEX_LENGTH = 4000;
/** With these a few characters can expand to millions, within any count of expansions that real mathematics needs. */
const DEFINITION = /\\([egx]?def|let|futurelet|(new|renew|provide)command)(?![a-z])/i;

/** Throws Error. */
function optionsFor(tex: string, displayMode: boolean): KatexOptions {
  if (tex.length > MAX_TEX_LENGTH) throw new Error(`it may have ${MAX_TEX_LENGTH} characters at most`);
  if (DEFINITION.test(tex)) throw new Error('it cannot define commands');
  const trust = ({ command }: { readonly command: string }): never => {
    throw new Error(`${command} is not allowed`);
  };
  return { displayMode, trust, strict: 'ignore', maxExpand: 1000, maxSize: 20 };
}

function problemIn(tex: string, work: () => unknown): string | undefined {
  try {
    work();
  } catch (error) {
    const reason = error instanceof katex.ParseError ? error.rawMessage : messageOf(error);
    return `in the mathematics ${quote(tex)}: ${error instanceof RangeError ? 'it is nested too deeply' : reason}`;
  }
}

/** Undefined if it can be set. */
export const texProblem = (tex: string, isDisplayed: boolean): string | undefined =>
  problemIn(tex, () => katex.renderToString(tex, optionsFor(tex, isDisplayed)));

/** Fills the element, or says why it cannot. */
export const setTex = (element: HTMLElement, tex: string, isDisplayed: boolean): string | undefined =>
  problemIn(tex, () => katex.render(tex, element, optionsFor(tex, isDisplayed)));
