import { expect, test } from 'vitest';
import { example, expected, run } from '../../../tests/support/cores';
import { openView, sceneOf } from '../../../tests/support/views';
import { ON_START } from '../../engine/conditions';
import { initialState, stateAfter } from '../../reference/salsa20';
import { rotateLeft } from '../../reference/words';

test.each([
  ['salsa20-i20', 0, 0, 1],
  ['salsa20-i20', 7, 0, 8],
  ['salsa20-h5-u5', 1, 2, 8],
  ['salsa20-h10-u2', 6, 2, 13],
  ['salsa20-comb', 0, 19, 20],
])('on %s, %i cycles in, an opened round shows the upright matrix', async (design, cycles, position, round) => {
  const { job, view, simulation } = await openView(example(design, 'salsa20'));
  simulation.advance(100, { until: ON_START });
  simulation.advance(cycles);
  const read = ({ value }) => Number(simulation.values.read(value));
  const initial = initialState(job.key, job.iv, job.counter);
  const [before, after] = [stateAfter(initial, round - 1), stateAfter(initial, round)];

  for (const quarter of [0, 1, 2, 3]) {
    const { shapes } = view.draw(sceneOf(simulation, `round-${position}-quarter-${quarter}`));
    const matrices = shapes.filter(({ cells }) => cells?.[0].label).map(({ cells }) => cells.map(read));
    expect(matrices).toEqual([before, after]);

    // Each sum, rotated, is what turns the word named below it from its old value into its new one.
    const sums = shapes.filter(({ kind, value }) => kind === 'pill' && value).map(read);
    const results = shapes.filter(({ kind, label }) => kind === 'register' && label.endsWith('′'));
    const changes = results.map((result) => (read(result) ^ before[after.indexOf(read(result))]) >>> 0);
    expect(changes).toEqual([7, 9, 13, 18].map((bits, step) => rotateLeft(sums[step], bits)));
  }
});

/** The example, this many cycles after its start. */
async function runningFor(design, cycles) {
  const { job, view, simulation } = await openView(example(design, 'salsa20', { length: 64 * 8 }));
  simulation.advance(100, { until: ON_START });
  simulation.advance(cycles);
  const read = ({ value }) => Number(simulation.values.read(value));
  const drawn = (focus) => {
    const { shapes } = view.draw(sceneOf(simulation, focus));
    return {
      matrices: shapes.filter(({ cells }) => cells?.[0].label).map(({ cells }) => cells),
      results: shapes.filter(({ kind, label }) => kind === 'register' && label.endsWith('′')),
    };
  };
  const stateOf = (block, rounds) => stateAfter(initialState(job.key, job.iv, job.counter + BigInt(block)), rounds);
  return { view, read, drawn, stateOf };
}

const wordNumber = ({ label }) => Number(label.normalize('NFKD').match(/\d+/)[0]);

test.each([
  // For each step, its block from 0 and its round.
  ['salsa20-h1-c2', 2, [0, 0, 1, 1], [2, 2, 1, 1]],
  ['salsa20-h1-c4', 9, [1, 0, 3, 2], [3, 3, 2, 2]],
])('on %s each step shows the word of its own block and round', async (design, cycles, blocks, rounds) => {
  const { read, drawn, stateOf } = await runningFor(design, cycles);
  for (const quarter of [0, 1, 2, 3]) {
    const { matrices, results } = drawn(`round-0-quarter-${quarter}`);
    expect(matrices.map((cells) => cells.map(read))).toEqual([
      stateOf(blocks[0], rounds[0] - 1),
      stateOf(blocks[3], rounds[3]),
    ]);
    expect(results.map(({ item }) => item.hue)).toEqual(blocks);
    expect(results.map(read)).toEqual(
      results.map((word, step) => stateOf(blocks[step], rounds[step])[wordNumber(word)]),
    );
  }
});

test.each([
  [0, [0, 4, 8, 12]],
  [2, [2, 6, 10, 14]],
  [3, [3, 7, 11, 15]],
  [5, [4, 5, 6, 7]],
  [79, [12, 13, 14, 15]],
])('the lone quarter round, %i cycles in, reads and writes words %j', async (cycles, words) => {
  const { read, drawn, stateOf } = await runningFor('salsa20-quarter', cycles);
  const [before, after] = [stateOf(0, cycles >> 2), stateOf(0, (cycles >> 2) + 1)];
  const { matrices, results } = drawn();
  const marked = (cells, access) => cells.filter(({ mark }) => mark === access).map(wordNumber);
  expect([marked(matrices[0], 'read'), marked(matrices[1], 'write')]).toEqual([words, words]);
  expect(results.map(read)).toEqual(results.map((word) => after[wordNumber(word)]));
  for (const [side, cells] of matrices.entries()) {
    const isNew = cells.map(({ label }) => label.endsWith('′'));
    expect(isNew.filter(Boolean)).toHaveLength(4 * ((cycles % 4) + side));
    expect(cells.map(read)).toEqual(isNew.map((renewed, word) => (renewed ? after : before)[word]));
  }
});

test.each(['salsa20-i20', 'salsa20-h1-c2', 'salsa20-h1-c4', 'salsa20-quarter'])(
  "on %s each step's equation holds for the signals that its terms link to",
  async (design) => {
    const { view, read } = await runningFor(design, 6);
    for (const [step, bits] of [7, 9, 13, 18].entries()) {
      const [z, y, left, sum, right] = view.equations[step + 1].terms.filter(({ value }) => value).map(read);
      expect([sum, z]).toEqual([(left + right) >>> 0, (y ^ rotateLeft(sum, bits)) >>> 0]);
    }
  },
);

test.each(['salsa20-p20', 'salsa20-h4-u1', 'salsa20-h1-c4', 'salsa20-quarter'])(
  'on %s both counters carry into the high word, though gaps and stalls part them',
  async (design) => {
    const events = [
      { kind: 'gap', cycle: 8, cycles: 3 },
      { kind: 'stall', cycle: 27, cycles: 5 },
    ];
    const job = example(design, 'salsa20', { counter: String(2 ** 32 - 5), length: 64 * 30, events });
    expect((await run(job)).output).toBe(expected(job));
  },
);

test('enciphers typed text, and deciphers it again', async () => {
  const text = 'Pipelining buys throughput, not latency. '.repeat(4);
  const { output } = await run(example('salsa20-p10', 'salsa20', { text }));
  const { output: restored } = await run(example('salsa20-i10', 'salsa20', { input: output }));
  expect(output).not.toBe(restored);
  expect(Buffer.from(restored, 'hex').toString()).toBe(text);
});
