// Release 1 synthesised on osu018, and today's points stand on a library that is fitted to it. So whatever follows
// from synthesis keeps its field and stays near its value, and all else is held to the letter.
import { expect } from 'vitest';

/** The mapper's noise alone moves a clock by this much. */
const TOLERANCE = 0.1;

const NAMES = [
  ['osu018_stdcells', 'cipherscope180'],
  ['Yosys 0.69; OpenSTA 2.0.17', 'Yosys 0.69+62; the Cipherscope timer'],
];

const renamed = (text) => NAMES.reduce((result, [was, now]) => result.replaceAll(was, now), text);

/** A CSV gives its numbers as text. */
const near = (was) =>
  was === ''
    ? ''
    : expect.toSatisfy((now) => typeof now === typeof was && Math.abs(now / was - 1) <= TOLERANCE, `near ${was}`);

/** Many paths end close to the longest, so another may win. */
const ANY_END = { kind: expect.stringMatching(/^(register|ram|port)$/), signal: expect.any(String) };

const MOVED_FIELDS = ['areaKge', 'totalKge', 'clockMhz', 'combinationalKge', 'keySettlingNs'];

function movedColumns({ plotted_source: source }) {
  const always = ['synthesised_clock_mhz', 'synthesised_area_kge', 'synthesised_total_kge'];
  const plotted = ['plotted_clock_mhz', 'plotted_area', 'plotted_gbps', 'plotted_latency_ns'];
  return source === 'synthesis' ? [...always, ...plotted] : always;
}

const loosen = (row, names) =>
  Object.fromEntries(Object.entries(row).map(([name, was]) => [name, names.includes(name) ? near(was) : was]));

/** What a row of `measure` should match today, given release 1's. */
export function onTodaysLibrary(released) {
  const row = JSON.parse(renamed(JSON.stringify(released)));
  if (!row.synthesised) return loosen(row, movedColumns(row));
  const criticalPath = { from: ANY_END, to: ANY_END };
  return { ...row, synthesised: { ...loosen(row.synthesised, MOVED_FIELDS), criticalPath } };
}

/** Those same figures as they are today, so that a snapshot holds them to the letter too. */
export function movedFigures(row) {
  const [from, names] = row.synthesised
    ? [row.synthesised, [...MOVED_FIELDS, 'criticalPath']]
    : [row, movedColumns(row)];
  return JSON.stringify([row.design, ...names.map((name) => from[name])]);
}

/** What the pinned pictures show for points whose RTL has been edited since, and which the mapper then ordered anew. */
const PICTURED = {
  'salsa20-h4-u1': { combinationalGe: 43695, periodNs: 6.207 },
};

/** A pair with those figures, once today's are known to be near them. */
export function asPictured(pair) {
  const was = PICTURED[pair.point.id];
  if (!was) return pair;
  expect(pair.synthesis).toMatchObject(loosen(was, Object.keys(was)));
  return { ...pair, synthesis: { ...pair.synthesis, ...was } };
}
