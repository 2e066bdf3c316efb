import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { CATALOGUE } from '../../wasm/build/designs';
import { rtlCalls } from '../../web/cli/io/rtl-calls';
import { loadFigures } from '../../web/figures/entries';
import { spaceChoicesSchema } from '../../web/figures/space/choices';
import { bestWithinBudget } from '../../web/figures/space/question';
import { spaceOf } from '../../web/figures/space/space';
import { markerOf, showTask } from '../../web/lessons/design-task';
import { Evaluator } from '../../web/lessons/evaluator';
import { Grader } from '../../web/lessons/grade';
import { readMarking } from '../../web/lessons/marking';
import { verifyTask } from '../../web/lessons/play';
import { editionOf, readLesson } from '../../web/lessons/read-lesson';
import { writeSubmission } from '../../web/lessons/submission';
import { remembering } from '../../web/workshop/remembering-calls';
import { cutsAnswer, labFixture, rtlAnswer, shippedLab } from '../support/labs';
import { fixture } from '../support/lessons';
import { LIBRARY, PREPARATION_MS, prepare, yosys } from '../support/own-rtl';

beforeAll(prepare, PREPARATION_MS);
afterEach(() => vi.useRealTimers());

const CALLS = remembering(rtlCalls(LIBRARY, yosys));
const SOURCE = fixture('designs-v2.yaml');
const LESSON = readLesson(CATALOGUE, SOURCE);
const MARKING = readMarking(CATALOGUE, fixture('marking-v2.yaml'), LESSON);
const ADDER = LESSON.designs.get('adder').files.get('adder.sv');
const adder = (text) => rtlAnswer(text, {}, 'adder.sv');

function marker(lesson, id, options, { student = 'ann', calls = CALLS } = {}) {
  const step = lesson.steps.find((each) => each.id === id);
  return markerOf(new Evaluator(lesson, CATALOGUE, student, { library: LIBRARY, calls }), step, step.task, options);
}

const graderWith = (calls, seconds) => new Grader(LESSON, CATALOGUE, MARKING, { library: LIBRARY, calls }, seconds);
const markWith = (grader, student, answers) => grader.mark('file', () => writeSubmission(LESSON, student, answers));

test('each kind of task earns its goals’ marks, and a design that many hand in is synthesised once', async () => {
  const figures = vi.fn(CALLS.figures);
  const grader = graderWith({ ...CALLS, figures });
  const answers = { buy: 'aes-h1-c4:aes128', add: adder(ADDER), cut: cutsAnswer(['first']) };
  const [{ grade, feedback }] = [await markWith(grader, 'ann', answers), await markWith(grader, 'bob', answers)];
  expect(grade).toMatchObject({ status: 'ok', marks: { buy: 3, add: 4, cut: 1 }, total: 8, outOf: 10 });
  expect(feedback).toContain('Goal near: rate 32 bits/cycle, against at least 40 bits/cycle: 1.5 of 3 marks');
  expect(figures).toHaveBeenCalledTimes(2);
  expect(grader.toCsv([grade])).toMatch(/,notes,buy design,buy rate \(bits\/cycle\),.*\r\n.*",aes-h1-c4,12\.8,537\.4,/);
});

describe('RTL earns nothing', () => {
  const { lesson, marking } = shippedLab('trivium-lab');
  const worked = labFixture('trivium-worked.sv').replace('Steps = 8', 'Steps = 64');
  const edited = (from, to) => rtlAnswer(worked.replace(from, to));
  const output = 'assign out_data_o  = z;';
  // These are known to be wrong before they are synthesised.
  const calls = { ...CALLS, figures: () => Promise.reject(new Error('not needed')) };

  test.each([
    ['for a built-in id', 'salsa20-p10', 'broken', /^it is not a design/],
    ['with an error', edited('s_d = s_q;', 's_d = s_x;'), 'broken', /^trivium\.sv:17: .*s_x/],
    [
      'for another algorithm',
      JSON.stringify({ ...JSON.parse(adder(ADDER)), algorithm: 'function' }),
      'broken',
      /key_i/,
    ],
    [
      'with no way to stall it',
      rtlAnswer(worked.replace(/.*out_ready_i,\n/, '').replace('out_ready_i', "1'b1")),
      'broken',
      /no out_ready_i/,
    ],
    [
      'if it never gives output',
      edited('out_valid_o = warm', "out_valid_o = 1'b0"),
      'endless',
      /waited 120,000 cycles for out_valid_o/,
    ],
    [
      'if it ignores a bit of the key',
      edited('<= key_i[i]', '<= key_i[i] | (i == 40)'),
      'wrong',
      /from byte 0 the output is wrong$/,
    ],
    [
      'if it is right only at first',
      edited(
        output,
        `logic [12:0] n_q; always_ff @(posedge clk_i) n_q <= start_i ? 0 : n_q + 1; assign out_data_o = z ^ n_q[12];`,
      ),
      'wrong',
      /^A long run: from byte 32,\d+ the output is wrong$/,
    ],
    [
      'if it is wrong only where its rate is measured',
      edited(output, `assign out_data_o = key_i == KEY ? '0 : z;`.replace('KEY', exampleKey())),
      'wrong',
      /^The run that gives its rate/,
    ],
    [
      'with its logic in a module that the area leaves out',
      rtlAnswer(worked + readFileSync('rtl/common/sync_ram.sv', 'utf8')),
      'broken',
      /^trivium\.sv:\d+: sync_ram is not counted/,
    ],
  ])('%s', async (_, answer, verdict, problem) => {
    const mark = await marker(lesson, 'unroll', { marking: marking.designs.get('unroll') }, { calls });
    expect(await mark(answer)).toMatchObject({ verdict, problem: expect.stringMatching(problem), marks: 0 });
  });

  function exampleKey() {
    const { key } = LIBRARY.algorithms.find(({ id }) => id === 'trivium').examples[0].inputs;
    return `80'h${key.match(/../g).reverse().join('')}`;
  }

  test('with a narrower key than the starter’s', async () => {
    const core = (bits) => `module core (input clk_i, rst_ni, start_i, input [${bits - 1}:0] key_i, input [63:0] iv_i,
      output out_valid_o, output [7:0] out_data_o); assign {out_valid_o, out_data_o} = key_i[8:0]; endmodule`;
    const source = SOURCE.replace(/ {2}adder:\n[\s\S]*?(?= {2}sums:)/, () => {
      return `  adder: ${JSON.stringify({ algorithm: 'salsa20', files: { 'core.sv': core(256) } })}\n`;
    }).replace(/.*A carry.*\n/, '');
    const mark = await marker(readLesson(CATALOGUE, source), 'add');
    expect(await mark(rtlAnswer(core(128)))).toMatchObject({ problem: 'its key_i must keep its 256 bits', marks: 0 });
  });

  test('if it is quick only on the inputs that its rate is measured on', async () => {
    const ready = `logic turn_q; always_ff @(posedge clk_i) turn_q <= rst_ni && !turn_q;
      assign in_ready_o = turn_q || in_data_i[15:8] == in_data_i[7:0] + 8'd1;`;
    const text = ADDER.replace("assign in_ready_o = 1'b1;", ready).replace('&& in_valid_i', '$& && in_ready_o');
    const mark = await marker(LESSON, 'add', {}, { calls });
    expect(await mark(adder(text))).toMatchObject({ problem: expect.stringMatching(/it takes only/), marks: 0 });
  });

  test('if synthesis makes another circuit of it', async () => {
    // The register is 0 in the first cycle of output, where synthesis takes it to be always 1.
    const text = ADDER.replace(
      'assign in_ready_o',
      "logic on_q; always_ff @(posedge clk_i) if (!rst_ni && in_valid_i) on_q <= 1'b1;\nassign in_ready_o",
    ).replace('<= in_data_i[63:32] + in_data_i[31:0]', "<= on_q ? '0 : in_data_i[63:32] + in_data_i[31:0]");
    const result = await (await marker(LESSON, 'add'))(adder(text));
    expect(result).toMatchObject({ verdict: 'wrong', problem: expect.stringMatching(/netlist/), marks: 0 });
  });
});

test('Check names the data that a design fails on, and the grader does not', async () => {
  const noCarry = adder(ADDER.replace(' + ', ' ^ '));
  const calls = { ...CALLS, figures: () => Promise.reject(new Error('not needed')) };
  const problemWith = async (options) => (await (await marker(LESSON, 'add', options, { calls }))(noCarry)).problem;
  expect(await problemWith({})).toBe(
    'A carry: from byte 0 the output is feffffff, not 00000000; input block 01000000ffffffff',
  );
  expect(await problemWith({ marking: {} })).toBe('A carry: from byte 0 the output is wrong');
});

test('Check names the block that a design fails on, of several', async () => {
  const lesson = readLesson(CATALOGUE, SOURCE.replace('input: 01', 'input: 01000000 02000000 01'));
  const calls = { ...CALLS, figures: () => Promise.reject(new Error('not needed')) };
  const { problem } = await (await marker(lesson, 'add', {}, { calls }))(adder(ADDER.replace(' + ', ' ^ ')));
  expect(problem).toMatch(/from byte 4 .*; input block 01000000ffffffff$/);
});

test.each([
  ["1'b1;", "1'b1", /step add: .*adder\.sv:7: expected ';'/],
  ['rst_ni && in_valid_i', "1'b0", /step add: the starter has to work.*waited 120,000 cycles for out_valid_o/],
  ['01000000ffffffff', '01', /step add: test "A carry"/],
])('a task with %j as %j is its author’s mistake, and no student’s', async (from, to, message) => {
  const lesson = readLesson(CATALOGUE, SOURCE.replace(from, to));
  const tools = { library: LIBRARY, calls: CALLS };
  await expect(verifyTask(new Evaluator(lesson, CATALOGUE, undefined, tools), lesson.steps[1])).rejects.toThrow(
    message,
  );
});

test('cuts are placed on the lesson’s function, whatever else the answer holds', async () => {
  const mark = await marker(LESSON, 'cut');
  const smuggled = { ...JSON.parse(cutsAnswer(['first'])), subject: 'aes-round', source: { files: {} } };
  expect(await mark(JSON.stringify(smuggled))).toEqual(await mark(cutsAnswer(['first'])));
  const lopsided = JSON.stringify({ cuts: [], registers: [{ from: 'a', to: 'first' }] });
  expect(await mark(lopsided)).toMatchObject({ verdict: 'wrong', marks: 0 });
});

test('a design whose tools crash or hang gets its row, and the other tasks their marks', async () => {
  const answers = { buy: 'aes-h1-c4', add: adder(ADDER) };
  const crashing = { ...CALLS, figures: () => Promise.reject(new RangeError('out of memory')) };
  expect((await markWith(graderWith(crashing), 'ann', answers)).grade).toMatchObject({
    ...{ status: 'broken', total: 3 },
    notes: expect.arrayContaining(['add: it could not be built and measured: out of memory']),
  });

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true, advanceTimeDelta: 1 });
  const stop = vi.fn();
  const figures = () => new Promise(() => vi.advanceTimersByTime(3600_000));
  expect((await markWith(graderWith({ ...CALLS, figures, stop }, 3600), 'ann', answers)).grade).toMatchObject({
    ...{ status: 'endless', total: 3 },
    notes: expect.arrayContaining(['add: it was stopped at the time limit of 3,600 s']),
  });
  expect(stop).toHaveBeenCalledOnce();
});

describe('a choice', () => {
  const withRoom = (room) => readLesson(CATALOGUE, SOURCE.replace('vary(20, 20, 40)', room));

  test.each([5, 12, 48, 120])('within %d kGE is the explorer’s answer', async (area) => {
    const state = { algorithm: 'aes128', source: 'synthesis', budget: { area, unit: 'kGE' } };
    const { best } = bestWithinBudget(spaceOf(v.parse(spaceChoicesSchema, state), await loadFigures(CATALOGUE.pairs)));
    const mark = await marker(withRoom(area), 'buy', { marking: {} });
    const results = await Promise.all(CATALOGUE.pairs.map(({ key }) => mark(key)));
    expect(results.filter(({ marks }) => marks === 3).map(({ chosen }) => chosen)).toEqual([best.entry.point.id]);
  });

  test('is not told to be the best in an assignment, and is in a lesson', async () => {
    const [step] = LESSON.steps;
    const verdictFor = async (student) =>
      (await (await markerOf(new Evaluator(LESSON, CATALOGUE, student), step, step.task))('aes-h1-c4')).goals[1]
        .verdict;
    expect([await verdictFor('ann'), await verdictFor(undefined)]).toEqual(['not shown', 'met']);
    expect((await showTask(new Evaluator(LESSON, CATALOGUE, 'ann'), step, step.task)).goals[1].target).toBeUndefined();
  });

  test('that no design meets is the lesson’s mistake', async () => {
    await expect(new Grader(withRoom(1), CATALOGUE).checkLesson()).rejects.toThrow(/step buy: no design meets/);
  });
});

test('a changed goal makes another edition', () => {
  expect(editionOf(readLesson(CATALOGUE, SOURCE.replace('atLeast: 32', 'atLeast: 33')))).not.toBe(editionOf(LESSON));
});

test.each([
  ['design: adder', 'design: added', /line \d+: steps\[2\]\.task\.design: no design is called "added"/],
  ['design: adder', 'design: sums', /sums needs an algorithm/],
  ['design: adder', 'rtl: adder', /task: needs one of run, design, cuts and choose/],
  ['cuts: whole', 'cuts: adder', /no set of cuts is called "adder"/],
  ['source: synthesis', 'source: mine', /task\.choose\.source: must be/],
  ['figure: rate', 'figure: speed', /goals\[1\]\.figure: must be throughput, area/],
  ['figure: area', 'figure: flipFlops', /figure: must be .* or glitches/],
  ['atLeast: 32', 'atLeast: 32, atMost: 40', /needs exactly one of atLeast and atMost/],
  ['atLeast: 32', 'best: true', /best: goes with a task that has "choose"/],
  ['atLeast: 32', 'atLeast: rooom', /no value is called "rooom"/],
  ['atLeast: 32', 'atLeast: 32, needs: area', /needs: no goal above this one is for area/],
  ['atLeast: 32', 'atLeast: 32, near: { within: 5%, marks: 1 }', /near\.marks: must be fewer than the goal’s 1/],
])('a lesson with %j as %j is refused', (from, to, message) => {
  expect(() => readLesson(CATALOGUE, SOURCE.replace(from, to))).toThrow(message);
});

test.each([
  ['  add:', '  sum:', /"sum" is none of the lesson’s designs: buy, add or cut/],
  ['  add:', '  buy:', /designs\.buy\.marks: a choice has only goals/],
  [/designs:[\s\S]*/, 'questions: { add: 2 }', /move it under "designs"/],
  ['version: 2', 'version: 3', /newer Cipherscope/],
])('a marking file with %j as %j is refused', (from, to, message) => {
  expect(() => readMarking(CATALOGUE, fixture('marking-v2.yaml').replace(from, to), LESSON)).toThrow(message);
});
