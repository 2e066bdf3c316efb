// Copies of a lesson that between them give each `vary` every value of its range.
import { parseFormula } from '../../web/lessons/formula';

const VARY = /vary\([^,]+, *(\d+), *(\d+)\)/g;
const SECTIONS = ['values', 'runs', 'points', 'designs', 'cuts'];

/** All the text in a piece of a lesson, its formulas' included. */
const textOf = (part) => JSON.stringify(part, (_, each) => (each instanceof Map ? [...each] : each));

/** How many values the widest `vary` has, of those that a step's answer and claims rest on. */
function widestFor(lesson, { answer, choices = [], claims }) {
  const texts = new Set([textOf([answer, choices.map(({ when }) => when), claims])]);
  // A Set's loop also visits what is added on the way.
  for (const text of texts)
    for (const name of new Set(text.match(/\w+/g)))
      for (const section of SECTIONS) if (lesson[section].has(name)) texts.add(textOf(lesson[section].get(name)));
  return Math.max(0, ...[...[...texts].join().matchAll(VARY)].map(([, low, high]) => high - low + 1));
}

/** Each comes with those of `steps` for which it has a new value. */
export function variantsOf(lesson, steps) {
  const widths = steps.map((step) => widestFor(lesson, step));
  return Array.from({ length: Math.max(0, ...widths) }, (_, at) => {
    const fixed = (source) => source.replace(VARY, (_, low, high) => `${Math.min(Number(low) + at, high)}`);
    const values = new Map([...lesson.values].map(([name, { source }]) => [name, parseFormula(fixed(source))]));
    return {
      variant: { ...lesson, values },
      steps: steps.filter((_, index) => at < widths[index]),
      label: `with each vary ${at} above its lowest`,
    };
  });
}
