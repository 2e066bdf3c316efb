import { familiesOf } from '../../model/catalogue';
import { MOVE_IDS, MOVES, type MoveId, movesOf } from '../../model/moves';
import type { DesignStep } from '../../model/paper';
import type { Basis, Source } from '../basis';
import { CHANGE_IDS, type ChangeId, describeChanges } from '../changes';
import { evaluate } from '../evaluate';
import { isNoise } from '../mapper-noise';
import type { Evaluation } from '../metrics';
import { evaluateAsPublished } from '../published';
import { commonTechnology, lacksPaper, papersOf } from '../reports';
import { asksOfEnergy } from './choices';
import type { SimulatedPoint } from './points';
import type { Space } from './space';

export interface StepInView {
  /** From 1, as the plot and the list both show it. */
  readonly number: number;
  readonly step: DesignStep;
  /** Set where it is no paper's step, but one of the textbook's moves. */
  readonly move?: MoveId;
  readonly from: SimulatedPoint;
  readonly to: SimulatedPoint;
  /** Both of its ends are. */
  readonly isSelected: boolean;
}

type Taken = Pick<StepInView, 'step' | 'move'>;

/** The kinds of move to draw. Until the user chooses, they stand in for the steps of a paper that there is not. */
export function shownMoves({ choices, simulated }: Space): readonly MoveId[] {
  // The papers built too few of the points.
  if (choices.source === 'papers') return [];
  return choices.moves ?? (lacksPaper(simulated.map(({ entry }) => entry)) ? MOVE_IDS : []);
}

/** Of any kind, drawn or not. */
export const movesInView = ({ simulated, choices }: Space): (Taken & { readonly move: MoveId })[] =>
  familiesOf(simulated.map(({ entry }) => entry)).flatMap((family) =>
    movesOf(family, choices.everyStep ?? false).map(({ kind, from, to }) => {
      const { name, axis } = MOVES[kind];
      const label = family.axes?.find(({ id }) => id === axis)?.label;
      const note = `${label} ${from.position[axis]} → ${to.position[axis]}.`;
      return { move: kind, step: { from: from.id, to: to.id, change: name, note } };
    }),
  );

/** The shown moves and the papers' steps that have both ends in view, once for each algorithm that both ends run. */
export function stepsInView(space: Space): StepInView[] {
  const { pairs, simulated, selected } = space;
  const shown = shownMoves(space);
  const taken: Taken[] = [
    ...movesInView(space).filter(({ move }) => shown.includes(move)),
    ...papersOf(pairs).flatMap(({ steps }) => steps.map((step) => ({ step }))),
  ];
  return taken
    .flatMap(({ step, move }) =>
      simulated
        .filter(({ entry }) => entry.point.id === step.from)
        .flatMap((from) => {
          const to = simulated.find(
            ({ entry }) => entry.point.id === step.to && entry.algorithm === from.entry.algorithm,
          );
          return to ? [{ step, move, from, to, isSelected: selected.includes(from) && selected.includes(to) }] : [];
        }),
    )
    .map((found, index) => ({ ...found, number: index + 1 }));
}

/** Those with an arrow on the plot. `showsPapers` adds the papers' unselected steps, unless moves are in their way. */
export function drawnSteps(space: Space, showsPapers: boolean): StepInView[] {
  const isPlotted = (end: SimulatedPoint): boolean => space.plotted.some(({ point }) => point === end);
  const steps = stepsInView(space).filter(({ from, to }) => isPlotted(from) && isPlotted(to));
  if (showsPapers && !steps.some(({ move }) => move)) return steps;
  return steps.filter(({ move, isSelected }) => move || isSelected);
}

/** What a move bought and what it cost, in the two figures that every design is judged by, and in energy if asked. */
export function describeTrade({ from, to }: StepInView, { choices }: Space): string[] {
  return describeChanges(from.figures, to.figures, [
    'throughput',
    'area',
    ...(asksOfEnergy(choices) ? (['energy'] as const) : []),
  ]);
}

export interface StepComparison {
  readonly name: string;
  readonly before?: Evaluation;
  readonly after?: Evaluation;
  /** The changes that are no larger than the mapper's noise. */
  readonly noise: readonly ChangeId[];
}

/** A step as each source has it. The published row holds nothing of ours, so it may differ from the plot. */
export function compareStep({ from, to, move }: StepInView, chosen: Basis): StepComparison[] {
  const [first, second] = [from.entry, to.entry];
  const isOnPlot = chosen.source === 'papers' && first.published && second.published;
  const basis = { ...chosen, technology: isOnPlot ? chosen.technology : commonTechnology([first, second]) };
  const sourced = (name: string, source: Source): StepComparison => {
    const [before, after] = [first, second].map((entry) => evaluate(entry, { ...basis, source }));
    return { name, before, after, noise: CHANGE_IDS.filter((metric) => isNoise(metric, first, before, after)) };
  };
  const ours = [sourced('synthesised', 'synthesis'), ...(chosen.source === 'user' ? [sourced('yours', 'user')] : [])];
  if (move) return ours;
  const published = {
    name: 'published',
    before: evaluateAsPublished(first, basis),
    after: evaluateAsPublished(second, basis),
    noise: [],
  };
  const mixed = sourced('our cycles, their clock', 'papers');
  const shown = ({ before, after }: StepComparison): string =>
    String(before && after && describeChanges(before, after));
  return [
    published,
    ...(published.before && published.after && shown(mixed) !== shown(published) ? [mixed] : []),
    ...ours,
  ];
}
