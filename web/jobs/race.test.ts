import fc from 'fast-check';
import { expect, test } from 'vitest';
import { designOf, example, simulate } from '../../tests/support/cores';
import { CATALOGUE } from '../../wasm/build/designs';
import { seekRunningClock } from '../engine/running-clock';
import { clocksBy, differences, nextEdge, parseTime, previousEdge } from './race';

test('stepping visits every clock edge of every lane, and Back retraces them', () => {
  const periods = fc.array(
    fc.integer({ min: 50, max: 9000 }).map((hundredths) => hundredths / 100),
    { minLength: 2, maxLength: 3 },
  );
  fc.assert(
    fc.property(periods, (lanes) => {
      for (let [time, step] = [0, 0]; step < 60; step++) {
        const next = nextEdge(time, lanes);
        expect(Math.max(...lanes.map((period) => clocksBy(next, period) - clocksBy(time, period)))).toBe(1);
        expect(previousEdge(next, lanes)).toBeCloseTo(time, 6);
        time = next;
      }
    }),
  );
});

test('only parameters that differ are listed', () => {
  const listed = (...ids) => differences(ids.map(designOf));
  expect(listed('salsa20-p10', 'salsa20-p20').map(({ values }) => values)).toEqual([[2, 1]]);
  expect(listed('salsa20-p10', 'coarx-pe2')[0]).toEqual({ name: 'Family', values: ['Salsa20', 'CoARX'] });
});

test.each(['aes-h1-c4 aes-w8', 'salsa20-h1-c2 salsa20-quarter', 'serpent-full serpent-pipe-dec'])(
  'a parameter that a point leaves alone is listed with its top module’s value: %s',
  async (ids) => {
    const designs = ids.split(' ').map(designOf);
    const { family, readSource } = designs[0];
    const top = await readSource(`rtl/${family.id}/${family.rtl.top}.sv`);
    const declared = (name) => Number(new RegExp(`parameter .* ${name} += (\\d+)`).exec(top)[1]);
    const listed = differences(designs);
    expect(listed).toHaveLength(2);
    for (const { name, values } of listed)
      expect(values.map((value) => family.parameterWords[name][1]?.indexOf(value) ?? value)).toEqual(
        designs.map(({ point }) => point.parameters[name] ?? declared(name)),
      );
  },
);

test('parameters and their values are put in plain words', () => {
  expect(differences(['hipacc-3k', 'hipacc-zuc-x2'].map(designOf))).toEqual([
    { name: 'Snow3g', label: 'Runs SNOW 3G', values: ['yes', 'no'] },
    { name: 'Steps', label: 'Steps a cycle', values: [1, 2] },
    { name: 'Storage', label: 'Tables', values: ['3 KB', 'logic'] },
  ]);
});

test('every shipped parameter has plain words', () => {
  const lacking = CATALOGUE.designs.flatMap(({ family, point }) =>
    Object.keys(point.parameters).filter((name) => !family.parameterWords?.[name]),
  );
  expect(lacking).toEqual([]);
});

test("a running clock is found from either side, across the host's refills", async () => {
  const { simulation } = await simulate(example('coarx-pe2', 'salsa20'));
  const landsThere = (elapsed, nearCycle) => {
    seekRunningClock(simulation, elapsed, nearCycle);
    const { cycle, hostCycles, running } = simulation.status;
    expect({ elapsed: cycle - hostCycles, running }).toEqual({ elapsed, running: true });
  };
  fc.assert(fc.property(fc.oneof(fc.nat(2000), fc.integer({ min: 170, max: 180 })), fc.nat(3000), landsThere));
});

test('a time takes either decimal mark, and is refused where a comma could be both', () => {
  expect(['1,5', '1.5', '1,5 ns', '1 500'].map((text) => parseTime(text, true))).toEqual([1.5, 1.5, 1.5, 1500]);
  expect(['1,500', '1,5'].map((text) => parseTime(text, false))).toEqual([1500, 1]);
  expect(() => parseTime('1,500', true)).toThrow('ambiguous');
  expect(() => parseTime('2 us', true)).toThrow('not "us"');
});
