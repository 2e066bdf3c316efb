import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { CATALOGUE } from '../../../../wasm/build/designs';
import { OPENINGS } from '../../../builtin/catalogue';
import { loadFigures } from '../../../figures/entries';
import { METRIC_IDS } from '../../../figures/metrics';
import { spaceOf } from '../../../figures/space/space';
import { describeMoved, explorerSchema, reduceExplorer } from './document';

const pairs = await loadFigures(CATALOGUE.pairs);
const after = (...actions) =>
  actions.reduce(
    (document, action) => reduceExplorer(pairs, document, action),
    v.parse(explorerSchema, OPENINGS.explorer),
  );

test('selected designs stay selected under another algorithm that they run', () => {
  expect(after({ type: 'filter', changes: { algorithm: 'snow2' } }).selected).toEqual([
    'triples-eno3-u:snow2',
    'triples-eno3:snow2',
  ]);
});

test('a family without a paper opens on our synthesis, with a notice, and the papers can still be asked for', () => {
  const filter = { type: 'filter', changes: { family: 'aes' } };
  const [before, now] = [after(), after(filter)].map((document) => spaceOf(document, pairs));
  expect(now.basis.source).toBe('synthesis');
  expect(describeMoved(before, now, filter)).toContain('our synthesis, since no paper describes them');
  expect(after(filter, { type: 'set', changes: { source: 'papers' } }).source).toBe('papers');
});

test('a filter that would leave nothing in view clears the other', () => {
  expect(after({ type: 'filter', changes: { family: 'intacc' } })).toMatchObject({
    family: 'intacc',
    algorithm: null,
    selected: [],
  });
});

test('a sixth selection pushes the oldest out, and a hidden one is brought into view', () => {
  const toggle = (key) => ({ type: 'toggleSelected', key });
  const added = ['eno2', 'eo3-u', 'eo2-u', 'eno2-u'].map((id) => `triples-${id}:sosemanuk`);
  expect(after(...added.map(toggle)).selected).toEqual(['triples-eno3:sosemanuk', ...added]);
  expect(after(toggle('salsa20-p20:salsa20'))).toMatchObject({
    algorithm: 'salsa20',
    selected: ['salsa20-p20:salsa20'],
  });
});

const filter = (algorithm) => ({ type: 'filter', changes: { algorithm } });
const set = (changes) => ({ type: 'set', changes });

test('an axis, memory, a length or a mode never moves another condition', () => {
  const algorithm = fc.constantFrom(...new Set(pairs.map((pair) => pair.algorithm.id)));
  const changes = fc.oneof(
    fc.record({ x: fc.constantFrom(...METRIC_IDS) }),
    fc.record({ y: fc.constantFrom(...METRIC_IDS) }),
    fc.record({ withMemory: fc.boolean() }),
    fc.record({ countHost: fc.boolean() }),
    fc.record({ messageBytes: fc.constantFrom(null, 64) }),
    fc.record({ mode: fc.constantFrom('ecb', 'cbc') }),
  );
  fc.assert(
    fc.property(algorithm, fc.array(changes, { maxLength: 4 }), (id, steps) => {
      let document = v.parse(explorerSchema, { algorithm: id });
      for (const step of steps) {
        const { x: _x, y: _y, ...conditions } = step;
        const wanted = { ...spaceOf(document, pairs).basis, ...conditions };
        document = reduceExplorer(pairs, document, set(step));
        expect(spaceOf(document, pairs).basis).toEqual(wanted);
      }
    }),
  );
});

test('a technology outlasts the algorithm, unless it has no point for the new one, and then the user is told', () => {
  const onSpartan = after(
    filter('salsa20'),
    set({ technology: 'spartan-3' }),
    set({ source: 'synthesis' }),
    set({ source: 'papers' }),
  );
  expect(onSpartan.technology).toBe('spartan-3');
  const moved = (before, action) =>
    describeMoved(spaceOf(before, pairs), spaceOf(reduceExplorer(pairs, before, action), pairs), action);
  expect(moved(after(), filter('zuc'))).toBeUndefined();
  expect(moved(onSpartan, filter('zuc'))).toContain('65 nm');
  expect(moved(after(), filter('rc4'))).toContain('memory not counted');
});
