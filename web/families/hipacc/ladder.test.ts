import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { designOf, example, expected, loadCore, run } from '../../../tests/support/cores';
import { narrationOf, openView, sceneOf } from '../../../tests/support/views';
import { summariseSynthesis } from '../../figures/synthesis';
import { sourceOfDesign } from '../../workshop/source/source-of';

/** `at` seeks a running cycle, counted from 1 as in the chart. */
async function opened(design, algorithm = 'zuc', more = {}) {
  const input = example(design, algorithm, { length: 64, ...more });
  const { hostCycles } = await run(input);
  const { view, simulation } = await openView(input);
  const at = (cycle) => {
    simulation.seek(hostCycles + cycle - 1);
    return sceneOf(simulation);
  };
  const column = (cycle) => view.charts[0].rows.map(({ cell }) => cell(at(cycle).now)?.label);
  const sentence = (cycle) => at(cycle) && narrationOf(view, simulation);
  return { view, at, column, sentence, input, hostCycles };
}

const cellsOf = ({ now }, signal) => Array.from({ length: 16 }, (_, index) => now.hex({ signal, index, width: 31 }));

describe.each([
  ['hipacc-snow3g-plain', 'snow3g', ['r1_q', 'r2_q', 'r3_q'], /zuc/],
  ['hipacc-zuc-plain', 'zuc', ['u_f.r1_q', 'u_f.r2_q'], /snow3g|rijndael/],
])('%s', (design, algorithm, fsm, otherCipher) => {
  test('holds the specification’s state, and no partial sum', async () => {
    const { signals } = (await loadCore(design)).table;
    const state = signals.filter(({ kind, name }) => kind === 'register' && !name.startsWith('u_control.'));
    expect(state.map(({ name }) => name).toSorted()).toEqual(['iv_q', 'key_q', 's_q', ...fsm].toSorted());
  });

  test('is copied for editing without the pipeline or the other cipher', async () => {
    const { files, top } = await sourceOfDesign(designOf(design));
    expect(top).toBe(`hipacc_${algorithm}_plain`);
    expect(Object.keys(files)).toContain(`${top}.sv`);
    expect(Object.keys(files).filter((name) => /lte|lookahead|deep/.test(name) || otherCipher.test(name))).toEqual([]);
  });
});

test('every rung of ZUC’s ladder holds the plain core’s cells when its FSM takes the same step', async () => {
  const rungs = [
    ['hipacc-zuc-p1', (step) => 5 + step + Math.min(step, 32)],
    ['hipacc-zuc-p2', (step) => 5 + step],
    ['hipacc-zuc-macro', (step) => 4 + step],
  ];
  const plain = await opened('hipacc-zuc-plain');
  for (const [design, cycleOf] of rungs) {
    const { at } = await opened(design);
    for (let step = 0; step < 40; step++)
      expect(cellsOf(at(cycleOf(step)), 'lfsr_q'), `${design}, step ${step}`).toEqual(
        cellsOf(plain.at(2 + step), 's_q'),
      );
  }
});

describe('Pipeline 1', () => {
  const waitsOf = ({ column }) =>
    Array.from({ length: 80 }, (_, i) => i + 1).filter((cycle) => column(cycle).includes('wait'));

  test('waits after each step of initialisation and never again, and Pipeline 2 never does', async () => {
    expect(waitsOf(await opened('hipacc-zuc-p1'))).toEqual(Array.from({ length: 32 }, (_, step) => 6 + 2 * step));
    expect(waitsOf(await opened('hipacc-zuc-p2'))).toEqual([]);
  });

  test('says who waits for whom', async () => {
    const { view, at, column, sentence } = await opened('hipacc-zuc-p1');
    expect(column(5)).toEqual(['init 4', 'init 3', 'init 2', 'init 1', undefined]);
    expect(column(6)).toEqual(['wait', 'wait', 'wait', 'wait', 'init 1']);
    expect(sentence(6)).toMatch(/^Stages 1 to 4 wait\. Stage 4 needs s15 for init 2, .* for init 1\./);
    expect([68, 69, 70].map((cycle) => view.phases.name(at(cycle).now))).toEqual([
      'initialise',
      'discard',
      'keystream',
    ]);
    expect(column(70)).toEqual(['z₄', 'z₃', 'z₂', 'z₁', undefined]);
  });

  test('draws its loop through stage 5 during initialisation, and round it afterwards', async () => {
    const { view, at } = await opened('hipacc-zuc-p1');
    const loopAt = (cycle) => view.draw(at(cycle)).shapes.filter(({ kind, mark }) => kind === 'wire' && mark === 'lit');
    const inStage5 = ({ value }) => String(value).startsWith('gen_stage5.');
    expect(
      loopAt(5)
        .filter(inStage5)
        .map(({ dashed }) => Boolean(dashed)),
    ).toEqual([true, true]);
    expect(
      loopAt(6)
        .filter(inStage5)
        .map(({ dashed }) => Boolean(dashed)),
    ).toEqual([false, false]);
    expect(loopAt(70).filter(inStage5)).toEqual([]);
    expect(loopAt(70).map(({ value }) => value)).toContain('entering');
  });

  test('tells a stall by the host from a wait', async () => {
    const { hostCycles } = await opened('hipacc-zuc-p1');
    const events = [{ kind: 'stall', cycle: hostCycles + 69, cycles: 3 }];
    const { column, sentence } = await opened('hipacc-zuc-p1', 'zuc', { events });
    expect(column(72)).toEqual(column(70));
    expect(sentence(71)).toContain('The host is not ready');
  });

  test.each([
    ['gen_stage5.v_q', 0, 6, false],
    ['gen_stage5.u_q', 0, 6, false],
    ['lfsr_q', 15, 6, true],
    ['lfsr_q', 15, 7, false],
    ['gen_stage5.v_q', 0, 71, true],
  ])('is, with a flip in %s[%i] in cycle %i, still right: %s', async (signal, index, cycle, isRight) => {
    const { input, hostCycles } = await opened('hipacc-zuc-p1');
    const { output } = await run({ ...input, flips: [{ signal, index, bit: 20, cycle: hostCycles + cycle - 1 }] });
    expect(output === expected(input)).toBe(isRight);
  });
});

test('the table in the docs has the figures that the ladder has', async () => {
  const rows = readFileSync('docs/cores/hipacc.md', 'utf8').matchAll(/^\| `(hipacc-[\w-]+)` \| \d \| (.*) \|$/gm);
  const printed = [...rows].map(([, id, figures]) => [id, figures]);
  expect(printed).toHaveLength(6);
  for (const [id, figures] of printed) {
    const design = designOf(id);
    const synthesis = await design.loadSynthesis();
    const { clockMhz, areaKge } = summariseSynthesis(synthesis);
    const { firstOutputCycle: cycle } = await run(example(id, design.point.algorithms[0].id));
    const measured = [cycle, Math.round(clockMhz), areaKge.toFixed(1), synthesis.flipFlops];
    const derived = [((32 * clockMhz) / 1000).toFixed(1), Math.round(cycle * synthesis.periodNs)];
    expect(figures, id).toBe([...measured, ...derived].join(' | '));
  }
});
