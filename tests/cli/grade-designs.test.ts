import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { beforeAll, expect, test } from 'vitest';
import { CATALOGUE } from '../../wasm/build/designs';
import { readLessonFile } from '../../web/cli/io/lesson-files';
import { writeSubmission } from '../../web/lessons/submission';
import { cli, scratchFolder } from '../support/cli';
import { labFixture, rtlAnswer, shippedLab } from '../support/labs';
import { fixturePath } from '../support/lessons';
import { PREPARATION_MS, prepare } from '../support/own-rtl';

beforeAll(prepare, PREPARATION_MS);

function folderOf(lesson, answers) {
  const folder = scratchFolder();
  for (const [student, given] of Object.entries(answers))
    writeFileSync(join(folder, `${student}.json`), writeSubmission(lesson, student, given));
  return folder;
}

test('a broken and an endless design get their rows, and the rest their marks, figures and feedback', () => {
  const worked = labFixture('trivium-worked.sv');
  const folder = folderOf(shippedLab('trivium-lab').lesson, {
    aaron: { unroll: rtlAnswer(worked.replace('s_d = s_q;', 's_d = s_q')) },
    abel: { unroll: rtlAnswer(worked.replace('out_valid_o = warm', "out_valid_o = 1'b0")) },
    ann: { wait: '1521', estimate: '96', unroll: rtlAnswer(worked, { Steps: 128 }) },
  });
  const out = join(scratchFolder(), 'marks.csv');
  const { status, stdout } = cli(['grade', 'trivium-lab', folder, '--out', out, '--json']);
  expect(status).toBe(0);
  const rows = Papa.parse(readFileSync(out, 'utf8'), { header: true, skipEmptyLines: true }).data;
  expect(rows).toMatchObject([
    { status: 'broken', total: '0', notes: expect.stringMatching(/unroll: trivium\.sv:17: /), 'unroll area (kGE)': '' },
    { status: 'endless', total: '0', notes: expect.stringMatching(/out_valid_o to go high/) },
    {
      status: 'ok',
      total: '11',
      'out of': '11',
      notes: '',
      'unroll design': 'right',
      'unroll rate (bits/cycle)': '128',
    },
  ]);
  const { figures, goals } = JSON.parse(stdout)[2].designs.unroll;
  expect(figures.area).toEqual({
    value: expect.closeTo(Number(rows[2]['unroll area (kGE)'])),
    unit: 'kGE',
    origin: 'synthesised',
  });
  expect(goals[0]).toEqual({ figure: 'throughput', atLeast: 65.5, verdict: 'met', marks: 3, outOf: 3 });
  const feedback = (student) => readFileSync(out.replace('.csv', `-feedback/${student}.feedback.txt`), 'utf8');
  expect(feedback('ann')).toContain('Total: 11 of 11 marks');
  expect(feedback('aaron')).toMatch(/not accepted \(trivium\.sv:17: .*\n.*Goal not measured: throughput at least/);
});

const LESSON = fixturePath('designs-v2.yaml');

test('a wrong design is said to be so, since its status says only that it was marked', () => {
  const folder = folderOf(readLessonFile(CATALOGUE, LESSON), { ann: { buy: 'no-such-core' } });
  expect(cli(['grade', LESSON, folder])).toMatchObject({
    stdout: expect.stringMatching(/\nann,ann\.json,ok,0,.*buy: wrong design: /),
    stderr: expect.stringContaining('Found 1 wrong design'),
  });
});

test('the time limit ends a build and a simulation that would each take very long', () => {
  const lesson = readLessonFile(CATALOGUE, LESSON);
  const adder = lesson.designs.get('adder').files.get('adder.sv');
  const slowWith = (ready) => ({ add: rtlAnswer(adder.replace("assign in_ready_o = 1'b1;", ready)) });
  const folder = folderOf(lesson, {
    ann: slowWith(`logic [31:0] a [99000]; assign a[0] = in_data_i[31:0]; assign in_ready_o = a[98999][0];
      for (genvar i = 1; i < 99000; i++) assign a[i] = a[i-1] * a[i-1] + i;`),
    bob: {
      add: rtlAnswer(
        adder
          .replace(
            "assign in_ready_o = 1'b1;",
            'logic [15:0] n_q; always_ff @(posedge clk_i) n_q <= n_q + 1; assign in_ready_o = &n_q;',
          )
          .replace('&& in_valid_i', '&& in_valid_i && in_ready_o'),
      ),
    },
    cy: { buy: 'aes-h1-c4' },
  });
  const { status, stdout } = cli(['grade', LESSON, folder, '--time-limit', '1.5', '--json']);
  const stopped = { status: 'endless', designs: { add: { problem: 'it was stopped at the time limit of 1.5 s' } } };
  expect([status, JSON.parse(stdout)]).toMatchObject([0, [stopped, stopped, { status: 'ok', total: 3 }]]);
});

test('feedback among the submissions replaces only feedback, and is no submission the next time', () => {
  const lesson = fixturePath('lesson-v1.yaml');
  const folder = folderOf(readLessonFile(CATALOGUE, lesson), { ann: { wait: '1' } });
  writeFileSync(join(folder, 'ann.feedback.txt'), 'My own notes');
  for (const _ of [1, 2]) {
    const { stdout } = cli(['grade', lesson, folder, '--feedback', folder, '--json']);
    expect(JSON.parse(stdout).map(({ file }) => file)).toEqual(['ann.feedback.txt', 'ann.json']);
  }
  expect(readdirSync(folder).sort()).toEqual(['ann.feedback.txt', 'ann.json', 'ann_2.feedback.txt']);
  expect(readFileSync(join(folder, 'ann.feedback.txt'), 'utf8')).toBe('My own notes');

  expect(cli(['grade', lesson, folder, '--out', join(folder, 'marks.csv'), '--no-feedback']).status).toBe(0);
  expect(existsSync(join(folder, 'marks-feedback'))).toBe(false);
  for (const [flags, message] of [
    [['--feedback', join(folder, 'ann.json')], /^feedback: cannot make the folder .*: it is a file\n$/],
    [['--time-limit', '2m'], /^time-limit: must be seconds/],
  ])
    expect(cli(['grade', lesson, folder, ...flags])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
});
