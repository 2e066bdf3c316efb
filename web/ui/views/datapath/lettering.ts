// Which text has room to grow when a drawing is shown small. Sizes are in the drawing's units.

import { digitsEms, wordsEms } from '../../../model/lettering';

export const LABEL_SIZE = 11;
export const VALUE_SIZE = 11.5;

/** Text with no box around it cannot know its room. Drawings leave this much for it. */
export const FREE_GROWTH = 1.12;

/** The least size of text, and so what must grow. The style sheet does the growing. */
export class Lettering {
  constructor(readonly least: number) {}

  /** Text at its own size is where its drawing put it. Grown, it needs room. */
  fits(size: number, ems: () => number, width: number, height: number): boolean {
    return this.least <= size || (this.least <= height && this.least * ems() <= width);
  }

  words(text: string | undefined, width: number, height: number, size = LABEL_SIZE): string | undefined {
    return text && this.fits(size, () => wordsEms(text), width, height) ? text : undefined;
  }

  digits(text: string | undefined, width: number, height: number, size = VALUE_SIZE): string | undefined {
    return text && this.fits(size, () => digitsEms(text), width, height) ? text : undefined;
  }

  growth(size: number): number {
    return Math.max(1, this.least / size);
  }
}
