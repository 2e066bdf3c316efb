// A design task's answer, as it is made on the real screens.

import { afterEach, beforeAll, expect, test } from 'vitest';
import { readSubmission } from '../../web/lessons/submission';
import { hasUnsavedEdits } from '../../web/ui/state/lessons/design-work';
import { closeTabs, fakeBrowser, lessonAt, openTab, until } from '../support/fake-browser';
import { cutsAnswer, rtlAnswer } from '../support/labs';
import { fixture } from '../support/lessons';
import { PREPARATION_MS, prepare } from '../support/own-rtl';

const builds = new Map();
beforeAll(prepare, PREPARATION_MS);
afterEach(closeTabs);

const SOURCE = fixture('designs-v2.yaml');

async function withScreens(tab) {
  const [lessons, workshop, cuts] = [await tab.loadLessons(), await tab.loadWorkshop(), await tab.loadCuts()];
  const open = () => lessons.store.getState().open;
  return {
    ...{ ...tab, lessons, workshop, cuts, open },
    text: () => workshop.getState().document.project.source.files['adder.sv'],
    type: (text) => workshop.dispatch({ type: 'editFile', name: 'adder.sv', text }),
    others: () => [...tab.records.store.getState().values()].flatMap(({ others }) => others.map(({ data }) => data)),
  };
}

async function at(step, student, { browser = { ...fakeBrowser(), builds }, source = SOURCE } = {}) {
  const tab = await openTab('#/bench', { browser, lessons: [source] });
  await lessonAt(tab, 'week-5', step, student);
  return withScreens(tab);
}

const answerOf = (text) => rtlAnswer(text, {}, 'adder.sv');

test('RTL is the answer as it is typed, outlives a reload, and reaches no draft and no other student', async () => {
  const tab = await at('add', 'ann');
  const starter = tab.text();
  for (const text of ['// one', '// two']) tab.type(text);
  expect(tab.open().progress.answers).toEqual({ add: answerOf('// two') });

  const again = await withScreens(await tab.reload());
  await until(again.lessons.store, ({ open }) => open?.shown);
  expect(again.text()).toBe('// two');
  again.type('// three');
  await again.lessons.saveSubmission();
  expect(readSubmission(await again.saved[0].contents.text()).answers).toEqual({ add: answerOf('// three') });
  expect([again.others(), again.workshop.projects.stored.list().size]).toEqual([[], 0]);

  await again.bench.visitJob({ kind: 'workshop' }, { job: again.job() });
  again.lessons.close();
  expect(again.bench.getState().visit).toBeUndefined();
  expect(again.workshop.getState()).toMatchObject({ visit: undefined, leftViews: [] });
  await lessonAt(again, 'week-5', 'add', 'bob');
  expect(again.text()).toBe(starter);
});

test('a reload on the page that asks for an id takes the last student’s design off the screen', async () => {
  const tab = await at('add', 'ann');
  tab.type('// Ann’s');
  tab.lessons.dispatch({ type: 'goToPage', at: 0 });
  await tab.visit('#/bench');
  const again = await withScreens(await tab.reload());
  expect((await until(again.workshop, ({ visit }) => !visit)).document.project.source.algorithm).toBe('trivium');
});

test('a second tab follows the first, and edits that cross are both kept', async () => {
  const first = await at('add', 'ann');
  const second = await at('add', 'ann', { browser: first.browser });
  first.type('// first');
  await until(second.workshop, () => second.text() === '// first');
  expect(second.others()).toEqual([]);

  first.type('// mine');
  second.type('// yours');
  for (const tab of [first, second, first]) await tab.records.refresh();
  expect(first.text()).toBe(second.text());
  expect([answerOf(first.text()), ...first.others()].sort()).toEqual(['// mine', '// yours'].map(answerOf));
});

test('Back to the starter and a saved submission each keep what they replace', async () => {
  const tab = await at('add', 'ann');
  const starter = tab.text();
  tab.type('// typed');
  tab.lessons.designWork.replace('add', tab.open().shown.design);
  expect([tab.text(), tab.open().progress.answers, tab.others()]).toEqual([starter, {}, [answerOf('// typed')]]);

  await tab.lessons.signIn('ann', { add: answerOf('// saved') });
  expect(tab.text()).toBe('// saved');
  await tab.lessons.signIn('ann', { add: 'cut short' });
  expect([tab.text(), tab.open().progress.answers.add]).toEqual([starter, 'cut short']);
  expect(tab.others()).toContain(answerOf('// saved'));
});

test('Back to the starter offers Undo in place of a clash, but not to the next student', async () => {
  const tab = await at('add', 'ann');
  const restart = () => tab.lessons.designWork.replace('add', tab.open().shown.design);
  tab.type('// typed');
  restart();
  await tab.records.refresh();
  const notices = tab.notices.getState();
  expect(notices.map(({ action }) => action?.label)).toEqual(['Undo']);
  notices[0].action.act();
  expect([tab.text(), tab.others()]).toEqual(['// typed', []]);

  restart();
  tab.type('// afresh');
  tab.notices.getState()[0].action.act();
  expect([tab.text(), tab.others()]).toEqual(['// typed', [answerOf('// afresh')]]);

  restart();
  await tab.lessons.signIn('bob');
  expect(tab.notices.getState()).toEqual([]);
});

test.each([
  ['ann', true],
  [undefined, false],
])('edits outside a task count as unsaved only in an assignment (student %s)', async (student, isUnsaved) => {
  const steps = 'steps:\n  - { id: look, title: Look, text: Read it., show: { workshop: adder } }\n';
  const source = SOURCE.replace('steps:\n', steps).replace('assignment: true', `assignment: ${isUnsaved}`);
  const tab = await at('look', student, { source });
  expect(hasUnsavedEdits(tab.workshop.getState())).toBe(false);
  tab.type('// too early');
  expect(hasUnsavedEdits(tab.workshop.getState())).toBe(isUnsaved);

  await lessonAt(tab, 'week-5', 'add', student);
  tab.type('// my answer');
  expect(hasUnsavedEdits(tab.workshop.getState())).toBe(false);
});

test('cuts are the answer in a lesson that is no assignment, until another function is chosen', async () => {
  const tab = await at('cut', undefined, { source: SOURCE.replace('assignment: true', '') });
  const { cuts, lessons, open } = tab;
  const { design } = open().shown;
  cuts.dispatch({ type: 'addCut', cut: { after: ['first'] } });
  cuts.dispatch({ type: 'choose', subject: 'zuc-feedback-sum' });
  cuts.dispatch({ type: 'addCut', cut: { after: [] } });
  expect(open().progress.answers).toEqual({ cut: cutsAnswer(['first']) });
  expect(lessons.designWork.isOnScreen('cut', design)).toBe(false);

  lessons.designWork.returnTo('cut', design);
  expect(cuts.getState().document).toMatchObject({
    subject: { name: 'sums' },
    placement: { cuts: [{ after: ['first'] }] },
  });
  expect(await open().worker.checkDesign(2, open().progress.answers.cut)).toMatchObject({ verdict: 'right', marks: 1 });
  lessons.close();
  expect(cuts.getState().document.placement.cuts).toEqual([]);
});
