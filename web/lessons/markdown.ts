// The Markdown of lessons: CommonMark without HTML, and with tables, mathematics and {formulas}.
import type { Literal, Root } from 'mdast';
import { fromMarkdown, type Options, type Extension as TreeExtension } from 'mdast-util-from-markdown';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { mathFromMarkdown } from 'mdast-util-math';
import { gfmTable } from 'micromark-extension-gfm-table';
import { math } from 'micromark-extension-math';
import type { Code, Construct, Extension, State } from 'micromark-util-types';

/** A formula with its braces, or a brace that has no partner. */
interface Braces extends Literal {
  type: 'braces';
}

declare module 'mdast' {
  interface PhrasingContentMap {
    braces: Braces;
  }
  interface RootContentMap {
    braces: Braces;
  }
}

declare module 'micromark-util-types' {
  interface TokenTypeMap {
    braces: 'braces';
    bracesData: 'bracesData';
  }
}

const [DOLLAR, OPEN, CLOSE] = ['$', '{', '}'].map((sign) => sign.charCodeAt(0));

/** The tokeniser gives line endings and tabs negative codes. */
const isLineEnding = (code: Code): boolean => code !== null && code < -2;
const characterOf = (code: Code): string => (code === null || code < 0 ? ' ' : String.fromCharCode(code));

/** Takes all up to the closing brace as it is, so that a formula's own signs are not read as markup. */
const braces: Construct = {
  name: 'braces',
  tokenize(effects, ok) {
    const take = (type: 'bracesData' | 'lineEnding', code: Code): void => {
      effects.enter(type);
      effects.consume(code);
      effects.exit(type);
    };
    const end: State = (code) => {
      effects.exit('braces');
      return ok(code);
    };
    const isData = (code: Code): boolean => code !== null && code !== OPEN && code !== CLOSE && !isLineEnding(code);
    const data: State = (code) => {
      if (isData(code)) {
        effects.consume(code);
        return data;
      }
      effects.exit('bracesData');
      return inside(code);
    };
    const inside: State = (code) => {
      if (code === null || code === OPEN) return end(code);
      if (isData(code)) {
        effects.enter('bracesData');
        return data(code);
      }
      take(code === CLOSE ? 'bracesData' : 'lineEnding', code);
      return code === CLOSE ? end : inside;
    };
    return (code) => {
      effects.enter('braces');
      take('bracesData', code);
      return code === OPEN ? inside : end;
    };
  },
};

const bracesInTree: TreeExtension = {
  enter: {
    braces(token) {
      this.enter({ type: 'braces', value: this.sliceSerialize(token) }, token);
    },
  },
  exit: {
    braces(token) {
      this.exit(token);
    },
  },
};

const [inlineMath, mathBlock] = [math().text?.[DOLLAR], math().flow?.[DOLLAR]] as Construct[];

/** Pandoc's rule, which leaves prices alone: no space just inside single dollars, and no figure just after them. */
const isMathematics = (written: string, next: string): boolean =>
  written.startsWith('$$') || !(/^\$\s|\s\$$|`/.test(written) || /[\d{]/.test(next));

const inlineMathButNoPrice: Construct = {
  ...inlineMath,
  tokenize(effects, ok, nok) {
    const judge: State = (code) => {
      const [, token] = this.events[this.events.length - 1];
      return (isMathematics(this.sliceSerialize(token), characterOf(code)) ? ok : nok)(code);
    };
    return inlineMath.tokenize.call(this, effects, judge, nok);
  },
};

const dollarsAlone: Construct = {
  partial: true,
  tokenize(effects, ok, nok) {
    const rest: State = (code) => {
      if (code === null || isLineEnding(code)) {
        effects.exit('data');
        return ok(code);
      }
      if (!/[$ ]/.test(characterOf(code))) return nok(code);
      effects.consume(code);
      return rest;
    };
    return (code) => {
      effects.enter('data');
      return rest(code);
    };
  },
};

/** The library drops whatever follows a block's opening "$$" on its line. Such a line is left to the inline rule. */
const mathBlockThatDropsNothing: Construct = {
  ...mathBlock,
  tokenize(effects, ok, nok) {
    return effects.check(dollarsAlone, mathBlock.tokenize.call(this, effects, ok, nok), nok);
  },
};

const SYNTAX: Extension = {
  text: { [OPEN]: braces, [CLOSE]: braces, [DOLLAR]: inlineMathButNoPrice },
  flow: { [DOLLAR]: mathBlockThatDropsNothing },
  disable: { null: ['htmlFlow', 'htmlText'] },
};

const OPTIONS: Options = {
  extensions: [gfmTable(), SYNTAX],
  mdastExtensions: [gfmTableFromMarkdown(), mathFromMarkdown(), bracesInTree],
};

export const readMarkdown = (source: string): Root => fromMarkdown(source, OPTIONS);
