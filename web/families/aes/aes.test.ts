import { createCipheriv } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { example, expected, run } from '../../../tests/support/cores';
import { narrationOf, openView, sceneOf } from '../../../tests/support/views';
import { ON_START } from '../../engine/conditions';
import { bytesToHex } from '../../formats/hex';
import { AES_SBOX, addRoundKey, keyExpansion, mixColumns, shiftRows, subBytes } from '../../reference/aes';

const job = (design, fields = {}) => example(design, 'aes128', fields);
const blocksOf = (hex) => hex.match(/\w{32}/g);
const runningCycles = ({ cycles, hostCycles }) => cycles - hostCycles;

async function bench(design, cycles = 0, fields = {}) {
  const opened = await openView(job(design, fields));
  opened.simulation.advance(100, { until: ON_START });
  opened.simulation.advance(cycles);
  return opened;
}

const SQUARES = ['Start of round', 'After SubBytes', 'After ShiftRows', 'After MixColumns', 'Round key'];

/** A square as it is drawn, read column by column. A blank is "..". */
function squareOf({ view, simulation }, name, focus = undefined) {
  const { shapes } = view.draw(sceneOf(simulation, focus));
  const { cells } = shapes.find(({ cells }) => cells?.[0].hint?.startsWith(`${name}, row`));
  const bytes = cells.map((_, n) => cells[4 * (n % 4) + Math.floor(n / 4)]);
  return {
    hex: bytes.map(({ value }) => (value ? simulation.values.hex(value) : '..')).join(''),
    block: bytes.find(({ item }) => item)?.item.label,
    inWork: bytes.flatMap(({ mark }, n) => (mark === 'lit' ? [n] : [])),
  };
}

/** The five squares of a round, by the reference model. */
function squaresOf({ key, input }, round, block = 0) {
  const roundKeys = keyExpansion(key);
  let start = addRoundKey(input.subarray(16 * block, 16 * block + 16), roundKeys[0]);
  for (let done = 1; done < round; done++) start = addRoundKey(mixColumns(shiftRows(subBytes(start))), roundKeys[done]);
  const shifted = shiftRows(subBytes(start));
  return [start, subBytes(start), shifted, round < 10 ? mixColumns(shifted) : shifted, roundKeys[round]].map((bytes) =>
    bytesToHex(bytes),
  );
}

test('the S-box in the RTL is the inverse and the affine map, for all 256 bytes', async () => {
  const input = bytesToHex(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  const opened = await bench('aes-h10-u1', 0, { key: '00'.repeat(16), input });
  let table = '';
  for (let block = 0; block < 16; block++, opened.simulation.advance(1)) {
    table += squareOf(opened, 'After SubBytes', 'round-0').hex;
  }
  expect(table).toBe(bytesToHex(Uint8Array.from(AES_SBOX)));
});

describe('the squares of an opened round', () => {
  // FIPS 197, Appendix B.
  const ROUND_1 = [
    '193de3bea0f4e22b9ac68d2ae9f84808',
    'd42711aee0bf98f1b8b45de51e415230',
    'd4bf5d30e0b452aeb84111f11e2798e5',
    '046681e5e0cb199a48f8d37a2806264c',
    'a0fafe1788542cb123a339392a6c7605',
  ];

  test('are those of the standard’s worked example', async () => {
    const opened = await bench('aes-h1-u1');
    expect(SQUARES.map((name) => squareOf(opened, name).hex)).toEqual(ROUND_1);
    opened.simulation.advance(9);
    expect(
      ['Start of round', 'After ShiftRows', 'Round key', 'Output'].map((name) => squareOf(opened, name).hex),
    ).toEqual([
      'eb40f21e592e38848ba113e71bc342d2',
      'e9317db5cb322c723d2e895faf090794',
      'd014f9a8c9ee2589e13f0cc8b6630ca6',
      '3925841d02dc09fbdc118597196a0b32',
    ]);
  });

  test.each([
    ['aes-h2-u1', 5, 1, 6],
    ['aes-h5-u5', 1, 2, 8],
    ['aes-h10-u2', 3, 6, 7],
    ['aes-h10-u10', 0, 8, 9],
  ])('on %s, after %i cycles at place %i, are those of round %i', async (design, cycles, position, round) => {
    const opened = await bench(design, cycles);
    const drawn = SQUARES.map((name) => squareOf(opened, name, `round-${position}`).hex);
    expect(drawn).toEqual(squaresOf(opened.job, round));
  });

  test.each([
    ['aes-h1-c2', 5, 0, 3, 2],
    ['aes-h1-c4', 11, 0, 3, 4],
    ['aes-h10-c4', 19, 4, 5, 4],
  ])('on %s belong to the blocks at the two ends of the cut round', async (design, cycles, position, round, stages) => {
    const opened = await bench(design, cycles);
    const [start, ...rest] = SQUARES.map((name) => squareOf(opened, name, `round-${position}`));
    expect(start).toMatchObject({ block: `#${stages}`, hex: squaresOf(opened.job, round, stages - 1)[0] });
    expect(rest).toMatchObject(
      squaresOf(opened.job, round)
        .slice(1)
        .map((hex) => ({ block: '#1', hex })),
    );
  });

  test.each([
    ['aes-w32', 4],
    ['aes-w8', 16],
  ])('on %s show every byte in its place, in the cycle that works on it', async (design, folds) => {
    const opened = await bench(design);
    for (const round of [1, 2]) {
      const wanted = squaresOf(opened.job, round);
      const worked = SQUARES.map(() => []);
      for (let fold = 0; fold < folds; fold++, opened.simulation.advance(1)) {
        SQUARES.forEach((name, index) => {
          const { hex, inWork } = squareOf(opened, name);
          expect(wanted[index], `${name} in fold ${fold}`).toMatch(new RegExp(`^${hex}$`));
          worked[index].push(...inWork);
        });
      }
      const inOrder = [...Array(16).keys()];
      const byDiagonals = [0, 5, 10, 15, 4, 9, 14, 3, 8, 13, 2, 7, 12, 1, 6, 11];
      expect(worked.slice(2)).toEqual([inOrder, inOrder, inOrder]);
      for (const bytes of worked.slice(0, 2)) {
        const sortedByFold = (list) => inOrder.map((n) => Math.floor((list.indexOf(n) * folds) / 16));
        expect(sortedByFold(bytes)).toEqual(sortedByFold(byDiagonals));
      }
    }
  });
});

test('the overview and the chart of the 8-bit datapath count bytes as the standard does', async () => {
  const { view, simulation } = await bench('aes-w8', 6);
  const { cells } = view.overview(sceneOf(simulation)).shapes.find(({ cells }) => cells?.length === 16);
  const [row, column] = [2, 1];
  expect(cells.findIndex(({ mark }) => mark === 'lit')).toBe(4 * row + column);
  expect(view.charts[0].rows.find(({ label }) => label === 'Byte').cell(simulation.values).label).toBe('6');
});

const readouts = ({ view, simulation }, focus) => {
  const { shapes, inside } = view.draw(sceneOf(simulation, focus));
  const shown = shapes.filter(({ kind, y }) => kind === 'register' && y > inside.y);
  return Object.fromEntries(shown.map(({ label, value }) => [label, simulation.values.hex(value)]));
};

test('the opened key step has the values of the standard’s Appendix A.1', async () => {
  const opened = await bench('aes-h1-u1');
  expect(readouts(opened, 'round-0-key')).toEqual({
    'After RotWord': 'cf4f3c09',
    'After SubWord': '8a84eb01',
    Rcon: '01',
    temp: '8b84eb01',
  });
});

test.each([
  ['aes-h1-u1', 0, 6, '98'],
  ['aes-w32', 1, 2, '52'],
  ['aes-w8', 1, 0, 'bf'],
])('on %s the opened S-box is that of the chosen byte', async (design, cycles, sbox, result) => {
  const opened = await bench(design, cycles);
  const focus = `round-0-sbox-${sbox}`;
  const { hex, inWork } = squareOf(opened, 'After SubBytes', focus);
  expect([readouts(opened, focus).S, ...inWork.map((n) => hex.slice(2 * n, 2 * n + 2))]).toEqual([result, result]);
});

describe('modes', () => {
  const start = 'f0f1f2f3f4f5f6f7f8f9fafbfcfdfeff';

  test.each([
    ['cbc', { cbcIv: start }],
    ['ctr', { firstCounter: start }],
  ])('%s agrees with OpenSSL', async (mode, options) => {
    const input = job('aes-h1-c4', { options: { mode, ...options } });
    const [key, iv, message] = [input.key, start, input.input.replaceAll(' ', '')].map((hex) =>
      Buffer.from(hex, 'hex'),
    );
    expect((await run(input)).output).toBe(createCipheriv(`aes-128-${mode}`, key, iv).update(message).toString('hex'));
  });

  test('CBC pays the whole latency of a cut round for each block, and the sentence says why', async () => {
    const fields = { options: { mode: 'cbc' } };
    expect(runningCycles(await run(job('aes-h1-c4', fields)))).toBe(64 * 40 + 1);
    const { view, simulation } = await bench('aes-h1-c4', 2, fields);
    expect(narrationOf(view, simulation)).toMatch(/#2 cannot enter without the ciphertext of #1.*only 1 of 4 stages/);
  });
});

describe('a key change', () => {
  const change = { keys: 'change', changeAt: 6, newKey: 'ab'.repeat(16) };
  const input = job('aes-w8').input.slice(0, 33 * 9);

  test.each(['aes-h10-u10', 'aes-h10-c4', 'aes-h2-u1', 'aes-h1-c4', 'aes-w32', 'aes-w8'])(
    'on %s harms no block in flight',
    async (design) => {
      const plain = blocksOf(input);
      const wanted = [
        expected(job(design, { input: plain.slice(0, 5).join('') })),
        expected(job(design, { input: plain.slice(5).join(''), key: change.newKey })),
      ];
      expect((await run(job(design, { input, options: change }))).output).toBe(wanted.join(''));

      const events = [
        { kind: 'gap', cycle: 4, cycles: 3 },
        { kind: 'stall', cycle: 11, cycles: 45 },
      ];
      const everyBlock = job(design, { input, events, options: { keys: 'each', mode: 'cbc', streams: 3 } });
      expect((await run(everyBlock)).output).toBe(expected(everyBlock));
    },
  );

  test.each([
    ['aes-h10-u1', 2],
    ['aes-h1-u1', 0],
  ])('on %s costs %i cycles', async (design, cycles) => {
    const [steady, changed] = [await run(job(design, { input })), await run(job(design, { input, options: change }))];
    expect(changed.cycles - steady.cycles).toBe(cycles);
  });

  test.each([{ keys: 'each' }, { ...change, changeAt: 1 }])('works on a single block with %j', async (options) => {
    const single = job('aes-h1-u1', { input: '5a'.repeat(16), options });
    expect((await run(single)).output).toBe(expected(single));
  });

  test('is told in the sentence', async () => {
    const { view, simulation } = await bench('aes-h10-u1', 5, { options: change });
    expect(narrationOf(view, simulation)).toMatch(/writes bytes 0 to 7 of a new key/);
    simulation.advance(2);
    expect(narrationOf(view, simulation)).toMatch(/#6 enters.*2 keys in flight/);
  });
});

test.each([
  [{ key: '00'.repeat(32) }, 'key: AES-128 needs 16 bytes (32 hex digits), but got 32 bytes'],
  [{ options: { keys: 'change', newKey: '00' } }, 'options.newKey: needs 16 bytes, but got 1 byte'],
  [{ decrypt: true }, 'decrypt'],
])('refuses %j', async (fields, message) => {
  await expect(run(job('aes-h1-u1', fields))).rejects.toThrow(message);
});
