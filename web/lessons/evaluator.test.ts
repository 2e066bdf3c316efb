import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { example, expected, run } from '../../tests/support/cores';
import { lessonWith } from '../../tests/support/lessons';
import { CATALOGUE } from '../../wasm/build/designs';
import { originsOf } from '../model/figure';
import { answerProblem, isRight } from './answers';
import { Evaluator } from './evaluator';
import { parseFormula } from './formula';
import { FUNCTIONS } from './functions';
import { readLesson } from './read-lesson';
import { readStudentId } from './seed';
import { writeValue } from './value';

const lesson = readLesson(
  CATALOGUE,
  lessonWith(`
runs:
  zuc: { design: hipacc-3k, algorithm: zuc }
  macro: { like: zuc, design: hipacc-macro }
  fixed: { like: zuc, key: 00000000000000000000000000000000 }
  stalled: { like: zuc, events: [{ kind: stall, cycle: "outputCycle(zuc, 2)", cycles: 5 }] }
  batches: { design: coarx-pe2, algorithm: chacha, length: 128 }
  endless: { design: coarx-pe1, algorithm: custom, program: "again: goto again" }
points:
  paper: { design: hipacc-3k, algorithm: zuc }
  powered: { design: coarx-pe2, algorithm: chacha }
  ours: { like: paper, source: synthesis }
values:
  egg: hen + 1
  hen: egg
  drawn: vary(5, 100, 1000000)
steps: [{ id: a, title: A }]`),
);

const evaluate = (source, student = undefined) =>
  new Evaluator(lesson, CATALOGUE, student).evaluate(parseFormula(source));
const written = async (source, student = undefined) => writeValue(await evaluate(source, student));

describe('a formula', () => {
  test.each([
    ['1 + 2 * 3 - 4 / 8', '6.5'],
    ['10 - 3 - 2', '5'],
    ['-(1 + 2) * -0x10', '48'],
    ['1 < 2 and 2 < 1 or not(3 != 3)', 'yes'],
    ['round(2 / 3, 2) + floor(1.9) + abs(-1) + min(4, 3, 5) + max(0, 1)', '6.67'],
    ['2 * clock(paper) - 90', '2,090 MHz'],
    ['percent(clock(paper) / (2 * clock(paper)))', '50%'],
    ['throughput(paper)', '34.88 Gbit/s'],
    ['outputCycle(stalled, 3) - outputCycle(zuc, 3)', '5'],
    ["signal(zuc, 'start_i', 1) == 1", 'yes'],
    ["firstHigh(zuc, 'out_valid_o') == outputCycle(zuc, 1)", 'yes'],
    ["countHigh(zuc, 'out_valid_o', 1, outputCycle(zuc, 7))", '7'],
    ["signal(zuc, 'lfsr_q[3]', 40) == signal(macro, 'lfsr_q[4]', 39)", 'yes'],
    ['add(output(zuc, 1), output(zuc, 2))', (0x14f1c272 + 0x3279c419).toString(16)],
  ])('%s is %s', async (source, value) => {
    expect(await written(source)).toBe(value);
  });

  test('measures what a job does', async () => {
    const input = example('coarx-pe2', 'chacha', { length: 128 });
    const { cycles, hostCycles } = await run(input);
    expect(await written('output(batches)')).toBe(expected(input));
    expect((await evaluate('cycles(batches)')).datum).toBe(cycles - hostCycles);
    expect((await evaluate('hostCycles(batches)')).datum).toBe(hostCycles);
  });

  test('keeps the origin of all that it draws on', async () => {
    const { figure } = await evaluate('throughput(paper) / throughput(ours)');
    expect(originsOf(figure).sort()).toEqual(['published', 'simulated', 'synthesised']);
    expect((await evaluate('clock(paper)')).figure.source).toMatch(/^Quoted only: .*Table/);
    expect((await evaluate('1 + 1')).figure).toBeUndefined();
  });

  test('gives the estimated energy of a point on our synthesis, for any measured message', async () => {
    const { datum, figure } = await evaluate('energy(ours, 64) / energy(ours)');
    expect(datum).toBeGreaterThan(2);
    expect(originsOf(figure)).toEqual(['estimated']);
    expect(await written('glitches(ours)')).toMatch(/^\d\d\.\d+%$/);
  });

  test.each([
    ['egg', /egg depends on itself/],
    ['1 / 0', /divides by zero/],
    ['clock(paper) + area(paper)', /MHz and kGE are different units/],
    ['power(ours) / power(powered)', /does not compare with a paper’s/],
    ['glitches(paper)', /hipacc-3k has no glitches/],
    ['throughput(paper, 65)', /messages are measured at 16, 32/],
    ["signal(zuc, 'lfsr', 3)", /no signal is called "lfsr"; try lfsr_q/],
    ["signal(zuc, 'lfsr_q', 3)", /is an array/],
    ["signal(zuc, 'start_i', 1000000000)", /may simulate 2000000 clocks/],
    ['output(zuc, 99)', /gives only 16 items/],
    ['output(zuc, 1) + 1', /is not a number/],
    ['cycles(endless)', /had not finished/],
  ])('%s is refused with its cause', async (source, message) => {
    await expect(evaluate(source)).rejects.toThrow(message);
  });

  test('can call only what the manual lists', () => {
    const manual = readFileSync(new URL('../../docs/lesson-format.md', import.meta.url), 'utf8');
    for (const [name, { usage }] of FUNCTIONS) expect(manual).toContain(`\`${name}(${usage})\``);
  });
});

describe('a student’s id', () => {
  test('decides the data that a run leaves out, and the numbers that vary', async () => {
    for (const source of ['output(zuc, 1)', 'drawn']) {
      const values = await Promise.all([undefined, 'ann', 'bob', 'ann'].map((id) => written(source, id)));
      expect(new Set(values).size).toBe(3);
      expect(values[3]).toBe(values[1]);
    }
    expect(await written('output(zuc) == output(macro)', 'ann')).toBe('yes');
    expect((await new Evaluator(lesson, CATALOGUE, 'ann').run('fixed')).input.key).toBe('0'.repeat(32));
  });

  test('is the same however it is spaced or capitalised', () => {
    expect(readStudentId(' Zoe\u0308\u00a0 LEE\u200b\n')).toBe('zoë lee');
    expect(() => readStudentId(' ')).toThrow('type the id');
  });
});

describe('an answer', () => {
  const count = { kind: 'number', unit: '' };
  const clock = { kind: 'number', unit: 'MHz', within: { amount: 10, isPercent: true } };
  const word = { kind: 'word', width: 16 };

  test.each([
    [count, 2049, ['2049', ' 2,049 ', '2 049', '2049 cycles', '2049.0', 'cycle 2049'], ['2048', '2.049', '2049.4', '']],
    [count, 64 / 3, ['21.33', '21,33', '21.333'], ['21', '21.3']],
    [clock, 100, ['90', '110 mhz', '100MHz'], ['89.9', '111', '100 GHz']],
    [{ kind: 'number', unit: 'Gbit/s' }, 45, ['45 Gbps', '45Gb/s', '45 gbit/s'], ['45 Mbps', '45 GB/s', '45 GBps']],
    [word, { bits: 0xabn, width: 16 }, ['00ab', 'AB', '0xAB', "16'h00_ab"], ['171', 'ab00']],
  ])('to %j is held against the measurement', (form, datum, rights, wrongs) => {
    for (const typed of rights) expect(isRight(form, { datum }, typed), typed).toBe(true);
    for (const typed of wrongs) expect(isRight(form, { datum }, typed), typed).toBe(false);
  });

  test.each([
    [count, 'many', '"many" is not a number'],
    [count, '0x24', 'in decimal digits'],
    [count, '36 or 37', 'is not a number'],
    [clock, '1 GHz', 'give it in MHz'],
    [word, '12345', 'does not fit in 16 bits'],
    [{ kind: 'choice', count: 2 }, 'c', 'not one of the choices'],
  ])('to %j cannot be %j', (form, typed, message) => {
    expect(answerProblem(form, typed)).toContain(message);
  });
});
