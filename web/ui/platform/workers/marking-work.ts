import { InputError } from '../../../base/errors';
import { Grader, type Marked } from '../../../lessons/grade';
import type { Lesson } from '../../../lessons/lesson';
import type { Marking } from '../../../lessons/marking';
import type { Algorithm } from '../../../model/algorithm';
import type { Catalogue } from '../../../model/catalogue';
import { libraryOf } from '../../../workshop/design';
import type { RtlCalls } from '../../../workshop/rtl-tools';

export interface MarkingTerms {
  readonly lesson: Lesson;
  readonly marking?: Marking;
  /** For each design. */
  readonly seconds: number;
}

/** What a task worker does for one class. */
export class MarkingWork {
  private readonly grader: Grader;

  constructor(
    { lesson, marking, seconds }: MarkingTerms,
    shipped: Catalogue,
    furtherAlgorithms: readonly Algorithm[],
    calls: RtlCalls,
  ) {
    this.grader = new Grader(
      lesson,
      shipped,
      marking,
      { library: libraryOf(shipped, furtherAlgorithms), calls },
      seconds,
    );
  }

  checkLesson(): Promise<void> {
    return this.grader.checkLesson();
  }

  /** With a `problem`, the file could not be read. */
  mark(name: string, text: string, problem?: string): Promise<Marked> {
    return this.grader.mark(name, () => {
      if (problem) throw new InputError('submission', problem);
      return text;
    });
  }
}
