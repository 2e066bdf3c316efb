// The state of Place the registers, on the real compiler.

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { FIRST_DOCUMENT, reduceCuts } from '../../web/ui/state/cuts/document';
import { UNCUT } from '../../web/workshop/cuts/placement';
import { closeTabs, fakeBrowser, openTab, until } from '../support/fake-browser';
import { PREPARATION_MS, prepare } from '../support/own-rtl';

const V1 = JSON.parse(readFileSync('tests/fixtures/own-designs/cuts-v1.json', 'utf8'));
const SUMS = `module sums (input [7:0] a, b, c, output [7:0] y);
  wire [7:0] first = a + b;
  assign y = first + c;
endmodule
`;
const AFTER_FIRST = { type: 'addCut', cut: { after: ['first'] } };

const builds = new Map();
beforeAll(prepare, PREPARATION_MS);
afterEach(closeTabs);

async function open(hash, browser = { ...fakeBrowser(), builds }) {
  const tab = await openTab(hash, { browser });
  return Object.assign(tab, { cuts: await tab.loadCuts(), workshop: await tab.loadWorkshop() });
}

const documentIn = ({ cuts }) => cuts.getState().document;
const proof = async ({ cuts }) => (await until(cuts.proving, ({ stage }) => stage === 'done')).findings;

async function withSums(tab) {
  const bytes = new TextEncoder().encode(SUMS);
  await tab.cuts.importFunction(Promise.resolve([{ path: 'sums.sv', size: bytes.length, read: () => bytes }]));
  tab.cuts.dispatch(AFTER_FIRST);
  return tab;
}

test('a cut is built, checked and synthesised, and the Workshop gives its RTL the same figures', async () => {
  const tab = await withSums(await open('#/cuts'));
  const { check, synthesis, uncut } = await proof(tab);
  expect([check.wrong, synthesis.flipFlops, uncut.flipFlops]).toEqual([[], 8 + 8 + 8 + 2, 8 + 1]);
  expect(synthesis.periodNs).toBeLessThan(uncut.periodNs);

  tab.cuts.openAsRtl();
  const { builder } = tab.workshop;
  const { latest } = await until(builder.store, (state) => state.latest?.values.rate);
  expect([latest.values.rate, builder.built.synthesis]).toEqual([8, synthesis]);
  expect(tab.workshop.getState().document.file).toBe('sums_pipelined.sv');
});

test('an edit of the function in the Workshop is checked there, and comes back with its cuts', async () => {
  const tab = await withSums(await open('#/cuts'));
  const { workshop, cuts, router } = tab;
  cuts.editFunction();
  await until(workshop.builder.building, ({ findings }) => findings?.function === 'sums');
  workshop.dispatch({ type: 'editFile', name: 'sums.sv', text: SUMS.replace('+ c', '+ d') });
  await workshop.build();
  expect(workshop.builder.building.getState().findings.diagnostics).toMatchObject([{ line: 3 }]);

  workshop.dispatch({ type: 'editFile', name: 'sums.sv', text: SUMS.replace('+ c', '^ c') });
  router.navigate('#/cuts/workshop');
  await until(cuts.reading, ({ findings }) => findings?.nodes.some(({ operator }) => operator === 'xor'));
  expect(documentIn(tab).placement.cuts).toEqual([AFTER_FIRST.cut]);
  expect(workshop.projects.stored.list().size).toBe(1);
});

test('a link carries the function and its cuts, as a visit that leaves the draft alone', async () => {
  const author = await withSums(await open('#/cuts'));
  const link = new URL(await author.navigation.linkToView()).hash;
  const reader = await open('#/cuts/aes-round');
  reader.router.navigate(link);
  await until(reader.cuts, ({ visit }) => visit);
  const { record, ...subject } = documentIn(author).subject;
  expect(documentIn(reader)).toMatchObject({ placement: documentIn(author).placement, undo: [] });
  expect([documentIn(reader).subject, typeof record]).toEqual([subject, 'string']);
  reader.cuts.changeVisit({ type: 'returnToDraft' });
  expect(documentIn(reader)).toMatchObject({ subject: 'aes-round', placement: UNCUT });
});

test('a view of version 1 opens whole', async () => {
  const tab = await open('#/bench');
  await tab.navigation.restoreView(V1);
  expect(documentIn(tab)).toMatchObject(V1.state);
  expect((await proof(tab)).check.wrong).toEqual([]);
});

test('each function keeps its own cuts, also over a reload', async () => {
  let tab = await withSums(await open('#/cuts'));
  const { subject } = documentIn(tab);
  tab.cuts.dispatch({ type: 'choose', subject: 'zuc-feedback-sum' });
  expect([tab.router.getState().path, documentIn(tab).placement]).toEqual([['zuc-feedback-sum'], UNCUT]);
  tab = await tab.reload();
  tab.cuts = await tab.loadCuts();
  tab.cuts.dispatch({ type: 'choose', subject });
  expect(documentIn(tab).placement.cuts).toEqual([AFTER_FIRST.cut]);
});

test('Undo takes back any changes, and Redo makes them again', () => {
  const [name, index] = [fc.constantFrom('a', 'b'), fc.constant(0)];
  const cut = fc.record({ after: fc.array(name, { maxLength: 2 }) });
  const action = fc.oneof(
    fc.record({ type: fc.constantFrom('addCut', 'moveCut', 'removeCut', 'toggleSkip'), cut, index, node: name }),
    fc.record({ type: fc.constantFrom('addRegister', 'removeRegister'), wire: fc.record({ from: name, to: name }) }),
  );
  fc.assert(
    fc.property(fc.array(action, { maxLength: 20 }), (actions) => {
      const repeated = (type, from) => actions.reduce((document) => reduceCuts(document, { type }), from);
      const done = actions.reduce(reduceCuts, FIRST_DOCUMENT);
      const undone = repeated('undo', done);
      expect([undone.placement, repeated('redo', undone).placement]).toEqual([UNCUT, done.placement]);
    }),
  );
});
