import type { JobInput } from '../../model/job-input';

/** A first lesson to change, with one question on this design. */
export const blankLesson = (id: string, { design, algorithm }: Pick<JobInput, 'design' | 'algorithm'>): string => `\
format: cipherscope-lesson
version: 2
id: ${id}  # Students' answers are saved under this.
title: A new lesson
question: What will this lesson find out?

runs:
  first: { design: ${design}, algorithm: ${algorithm} }

steps:
  - id: first-output
    title: The first output
    show: { run: first }
    text: |
      Write here in **Markdown**. A formula in braces is worked out on the RTL: this job takes {cycles(first)} cycles.
    ask: In which running cycle does the first output come?
    answer: outputCycle(first, 1)
    test: Press **Next output**.
    reveal: { run: first, cycle: "outputCycle(first, 1)" }
    explain: |
      Say why it comes then.
`;
