// The shipped design labs, against their marking files.
import { beforeAll, describe, expect, test } from 'vitest';
import { CATALOGUE } from '../../wasm/build/designs';
import { inTurn } from '../../web/base/tasks';
import { rtlCalls } from '../../web/cli/io/rtl-calls';
import { writeRtlAnswer } from '../../web/lessons/design-answers';
import { choiceOf } from '../../web/lessons/design-choice';
import { markerOf } from '../../web/lessons/design-task';
import { Evaluator } from '../../web/lessons/evaluator';
import { parseFormula } from '../../web/lessons/formula';
import { goalsOf, scoreGoals } from '../../web/lessons/goals';
import { TRIVIUM } from '../../web/workshop/files/example-sources';
import { remembering } from '../../web/workshop/remembering-calls';
import { cutsAnswer, labFixture, rtlAnswer, shippedLab } from '../support/labs';
import { LIBRARY, PREPARATION_MS, prepare, yosys } from '../support/own-rtl';

beforeAll(prepare, PREPARATION_MS);

const TOOLS = { library: LIBRARY, calls: remembering(rtlCalls(LIBRARY, yosys)) };

/** Every student that these values, each a `vary`, can make. */
function everyStudent(lesson, names) {
  const ranges = names.map((name) => {
    const [, low, high] = lesson.values.get(name).operands.map(({ datum }) => datum);
    return Array.from({ length: high - low + 1 }, (_, step) => [name, low + step]);
  });
  return ranges
    .reduce((sets, range) => sets.flatMap((set) => range.map((entry) => [...set, entry])), [[]])
    .map((entries) => {
      const values = new Map([...lesson.values, ...entries.map(([name, value]) => [name, parseFormula(`${value}`)])]);
      return { ...Object.fromEntries(entries), evaluator: new Evaluator({ ...lesson, values }, CATALOGUE) };
    });
}

const AES_CUTS = JSON.parse(labFixture('aes-cuts.json'));

describe.each([
  {
    lab: 'trivium-lab',
    id: 'unroll',
    worked: [16, 24, 48, 64, 96, 128].map((Steps) => rtlAnswer(labFixture('trivium-worked.sv'), { Steps })),
    wrong: rtlAnswer(labFixture('trivium-wrong.sv'), { Steps: 48 }),
    problem: 'A long run with pauses: from byte 0 the output is wrong',
    readyMade: [writeRtlAnswer(TRIVIUM)],
  },
  {
    lab: 'aes-lab',
    id: 'pipeline',
    worked: AES_CUTS.worked.map(cutsAnswer),
    wrong: JSON.stringify(AES_CUTS.wrong),
    problem: 'two paths meet after 2 and 1 registers, so a result mixes different inputs',
    readyMade: [],
  },
])('$lab', ({ lab, id, worked, wrong, problem, readyMade }) => {
  const { lesson, marking } = shippedLab(lab);
  const step = lesson.steps.find((each) => each.id === id);
  const hidden = marking.designs.get(id);
  const mark = async (answer) =>
    (await markerOf(new Evaluator(lesson, CATALOGUE, 'ann', TOOLS), step, step.task, { marking: hidden }))(answer);

  test('marks the goals that it shows', () => {
    expect(hidden.goals).toEqual(step.task.goals);
  });

  test('gives every student full marks for their band’s worked solution, and for no other', async () => {
    const results = await inTurn([...worked, ...readyMade], mark);
    expect(results.filter(({ verdict }) => verdict !== 'right')).toEqual([]);
    for (const { evaluator, ...student } of everyStudent(lesson, ['band', 'faster', 'roomier'])) {
      const goals = await goalsOf(evaluator, hidden.goals);
      const perfect = results.flatMap(({ figures }, index) =>
        scoreGoals(goals, figures, true).every(({ verdict }) => verdict === 'met') ? index + 1 : [],
      );
      expect(perfect, JSON.stringify(student)).toEqual([student.band]);
    }
  });

  test('gives nothing for a plausible wrong solution, whose figures are good', async () => {
    const result = await mark(wrong);
    expect(result).toMatchObject({ verdict: 'wrong', problem, marks: 0 });
    expect(result.goals.map(({ verdict }) => verdict)).toContain('held back');
  });
});

test('each customer of the AES lab has one best core, which no other has', async () => {
  const { lesson, marking } = shippedLab('aes-lab');
  const { task } = lesson.steps.find(({ id }) => id === 'core');
  const cores = ['aes-w32', 'aes-h1-c2', 'aes-h1-c4', 'aes-h5-u1', 'aes-h10-u1', 'aes-h10-c2'];
  for (const { evaluator, customer } of everyStudent(lesson, ['customer', 'spare']))
    expect((await choiceOf(evaluator, task.choose, marking.designs.get('core').goals)).best).toEqual([
      cores[customer - 1],
    ]);
});
