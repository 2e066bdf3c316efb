import type { Assembler, ExampleProgram, ProgramChoice } from '../../cores/assembler';
import type { Family } from '../../cores/family';
import type { JobInput } from '../../cores/job';
import { DEFAULT_ROUNDS, requireAlgorithm, requireDesign } from '../../cores/parse-job';
import { draftFor } from '../bench/state/drafts';
import { editJob } from '../bench/state/job-actions';
import { type Keeper, useBench } from '../bench/state/store';
import { shelve } from './shelf';

/** What a program is written for. It follows from the input alone, so the editor works while the job is refused. */
export interface Target extends ProgramChoice {
  readonly family: Family;
  readonly assembler: Assembler;
  readonly examples: readonly ExampleProgram[];
  readonly shelfKey: string;
  /** A lesson's program has an undo history of its own, or Undo would put one program in another's place. */
  readonly keeper?: Keeper;
}

export function targetOf(
  input: Pick<JobInput, 'design' | 'algorithm' | 'rounds'>,
  keeper?: Keeper,
): Target | undefined {
  const { family, point } = requireDesign(input.design);
  const { assembler } = family;
  if (!assembler) return undefined;
  const choice = { point, algorithm: requireAlgorithm(point, input.algorithm), rounds: input.rounds ?? DEFAULT_ROUNDS };
  return {
    ...choice,
    family,
    assembler,
    keeper,
    examples: assembler.examples(choice),
    shelfKey: `${family.id}/${input.algorithm}`,
  };
}

function keep({ examples, shelfKey }: Target, source: string | undefined): void {
  if (source?.trim() && !examples.some((example) => example.source === source)) shelve(shelfKey, source);
}

function setProgram(target: Target, source: string, cursor: 'start' | 'stay'): void {
  // A program from a link is about to become the draft, in place of the user's own.
  const draft = draftFor(target, target.algorithm).program;
  if (!target.keeper && draft !== useBench.getState().input.program) keep(target, draft);
  // The default is stored as no program at all, so that it follows the design point.
  void editJob({ program: source === target.examples[0].source ? undefined : source }, cursor);
}

/** The run is rebuilt up to the same cycle, and stays paused. */
export const editProgram = (target: Target, source: string): void => setProgram(target, source, 'stay');

export function replaceProgram(target: Target, source: string): void {
  keep(target, useBench.getState().input.program);
  setProgram(target, source, 'start');
}
