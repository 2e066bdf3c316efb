// Where things stand in a lesson's text, which need not be a sound lesson.

import { type Document, isMap, isNode, isScalar, isSeq, type Pair, parseDocument, Scalar } from 'yaml';

/** A place in the text, by the parts of the lesson that hold it. */
export interface Spot {
  /** A field of the lesson, such as `runs` or `steps`. */
  readonly section?: string;
  readonly step?: number;
  /** A field of that step. */
  readonly field?: string;
  /** Whether it lies in the lines that follow a `|`. */
  readonly isInBlock: boolean;
}

const startOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);

export class Outline {
  readonly document: Document;

  constructor(readonly text: string) {
    // The reader takes these for spaces too.
    this.document = parseDocument(text.replace(/[\u00a0\u202f]/g, ' '), { logLevel: 'error' });
  }

  get sections(): readonly Pair[] {
    const { contents } = this.document;
    return isMap(contents) ? contents.items : [];
  }

  get steps(): readonly unknown[] {
    const steps = this.document.get('steps', true);
    return isSeq(steps) ? steps.items : [];
  }

  /** Of the lesson's `id` or `title`, say. */
  textOf(section: string): string | undefined {
    const node = this.document.get(section, true);
    return isScalar(node) && node.value !== null ? (node.source ?? String(node.value)) : undefined;
  }

  lineStart(offset: number): number {
    return offset === 0 ? 0 : this.text.lastIndexOf('\n', offset - 1) + 1;
  }

  /** From 1. */
  lineAt(offset: number): number {
    return this.text.slice(0, offset).split('\n').length;
  }

  /** A part reaches from the start of its first line to the next part. */
  spotAt(offset: number): Spot {
    const hasBegun = (node: unknown): boolean => this.lineStart(startOf(node)) <= offset;
    const section = this.sections.findLast(({ key }) => hasBegun(key));
    const index = String(section?.key) === 'steps' ? Math.max(0, this.steps.findLastIndex(hasBegun)) : undefined;
    const step = index === undefined ? undefined : this.steps[index];
    const field = isMap(step) ? step.items.findLast(({ key }) => hasBegun(key)) : undefined;
    const { value } = field ?? section ?? {};
    return {
      section: section && String(section.key),
      step: index,
      field: field && String(field.key),
      isInBlock:
        isScalar(value) &&
        value.type === Scalar.BLOCK_LITERAL &&
        this.lineStart(offset) > startOf(value) &&
        offset < (value.range?.[1] ?? 0),
    };
  }

  /** The line of a step's or the summary's mistake: that of the `words` at fault if they are found, or of its field. */
  lineOf(step: number | 'summary', { field, words }: { field?: string; words?: string }): number {
    const node = step === 'summary' ? this.document.get(step, true) : this.steps[step];
    const key = isMap(node) ? node.items.find((pair) => String(pair.key) === field)?.key : undefined;
    const [start, end] = [startOf(key ?? node), (isNode(node) && node.range?.[1]) || 0];
    if (!words) return this.lineAt(start);
    const within = this.text.indexOf(words, start);
    // A formula that is not in the step is one of the lesson's values or runs.
    const found = within >= 0 && within < end ? within : this.text.indexOf(words);
    return this.lineAt(found >= 0 ? found : start);
  }
}
