import { afterEach, describe, expect, test } from 'vitest';
import { TRIVIUM } from '../../web/workshop/files/example-sources';
import { benchAtRest, closeTabs, fakeBrowser, openTab, until } from '../support/fake-browser';
import { fixture } from '../support/lessons';

afterEach(closeTabs);

const SOURCE = `format: cipherscope-lesson
version: 2
id: trial
title: Trial
question: Why?

runs:
  zuc: { design: hipacc-3k, algorithm: zuc }  # Mine.
  hit: { like: zuc, flips: [{ signal: lfsr_q, index: 3, bit: 1, cycle: 2 + 3 }] }

steps:
  - id: one
    title: One
    show: { run: hit, cycle: 7 }
    ask: When?
    answer: outputCycle(zuc, 1)
    reveal: { run: zuc, cycle: 9 }
    claims:
      - 1 < 2

  - id: two
    title: Two
    text: No view.
`;

async function editing(source = SOURCE, options = {}) {
  const tab = await openTab('#/lessons', options);
  const editor = await tab.loadLessonEditor();
  await editor.start(source);
  return inEditor(tab);
}

async function inEditor(tab) {
  const [editor, lessons] = [await tab.loadLessonEditor(), await tab.loadLessons()];
  const text = () => editor.store.getState().text;
  return {
    ...{ tab, editor, lessons, text },
    open: () => lessons.store.getState().open,
    found: () => editor.preview.store.getState(),
    note: () => editor.store.getState().note.message,
    goTo: (words) => editor.moveCaret(text().indexOf(words)),
  };
}

const stepOn = (bench) => bench.seek(bench.getState().frame.status.cycle + 1);

async function runningCycle(tab) {
  const { frame, run } = await benchAtRest(tab);
  return frame.status.cycle - run.startCycle + 1;
}

describe('the preview', () => {
  test('has the page under the cursor, and leaves the screen alone while the view is the same', async () => {
    const { tab, editor, open, goTo, text } = await editing();
    expect(await runningCycle(tab)).toBe(7);
    await stepOn(tab.bench);
    await editor.edit(text().replace('When?', 'When, then?'));
    expect([JSON.stringify(open().shown.question.ask).includes('When, then?'), await runningCycle(tab)]).toEqual([
      true,
      8,
    ]);
    await goTo('answer:');
    expect([open().pages[open().at].phase, await runningCycle(tab)]).toEqual(['result', 9]);
    await goTo('title: One');
    await goTo('No view');
    expect(await runningCycle(tab)).toBe(9);
    editor.setScreenFollows(false);
    await goTo('title: One');
    expect([open().pages[open().at].index, await runningCycle(tab)]).toEqual([0, 9]);
  });

  test.each([
    ['answer:', 'anser:', 16, /unknown field/, true],
    ['outputCycle(zuc, 1)', "signal(zuc, 'nope', 1)", 16, /no signal is called "nope"/, true],
    ['No view.', 'So $x^$.', 23, /in the mathematics "x\^"/, false],
    ['1 < 2', '2 < 1', 19, /does not bear out 2 < 1/, false],
    ['text: No view.', 'show: { explore: { algorithm: nope } }', 23, /no design point/, false],
  ])('with %j as %j has a mistake in line %i', async (sound, broken, line, message, isStale) => {
    const { editor, open, found } = await editing();
    await editor.edit(SOURCE.replace(sound, broken));
    expect(found()).toMatchObject({ mistakes: [{ line, message: expect.stringMatching(message) }], isStale });
    expect(open().file.source === SOURCE).toBe(isStale);
    expect((await open().worker.step(1)).falseClaims).toEqual([]);
  });

  test('finds the mistake in a task that students would meet only at Check', async () => {
    const { found } = await editing(
      fixture('designs-v2.yaml')
        .replace('01000000ffffffff', '01')
        .replace(/ {2}- id: cut.*/s, ''),
    );
    expect(found().mistakes).toEqual([{ line: 48, message: expect.stringMatching(/test "A carry"/) }]);
  });

  test('shows an assignment as a student has it, and on request its answer', async () => {
    const { tab, editor, open } = await editing(SOURCE.replace('runs:', 'assignment: true\nruns:'));
    await tab.bench.edit({ key: 'ff'.repeat(16) });
    expect([open().student, open().shown.resolution]).toEqual(['sample', undefined]);
    await editor.showPhase('result');
    expect(open().shown.resolution.solution.datum).toBeGreaterThan(30);
    // What its author typed on the screen is set aside, where a student's would go.
    expect(tab.bench.getState().leftViews[0].document.job.key).toBe('ff'.repeat(16));
  });
});

describe('a draft', () => {
  test('of a blank lesson plays, and the next one has an id of its own', async () => {
    const { editor, found, text } = await editing();
    await editor.startBlank();
    expect(found()).toMatchObject({ mistakes: [], file: { lesson: { id: 'my-lesson' } } });
    void editor.edit(`${text()}# Changed.\n`);
    await editor.startBlank();
    expect(found().file.lesson.id).toBe('my-lesson-2');
  });

  test('of a version 1 file is of version 2', async () => {
    const { text, found } = await editing(fixture('lesson-v1.yaml'));
    expect([/^version: (.*)/m.exec(text())[1], found().mistakes]).toEqual(['2', []]);
  });

  test('survives a reload while it is broken and not yet stored, and travels in a backup', async () => {
    const { tab, editor } = await editing();
    const broken = `${SOURCE}  - [`;
    void editor.edit(broken);
    const after = await inEditor(await tab.reload());
    expect([after.text(), after.found().mistakes.length]).toEqual([broken, 1]);

    const elsewhere = await openTab('#/lessons');
    await elsewhere.backups.restore(await after.tab.backups.write());
    expect([...elsewhere.records.store.getState().values()].map(({ data }) => data)).toContain(broken);
  });

  test('follows another tab, and keeps both texts when the two write at once', async () => {
    const browser = fakeBrowser();
    const first = await editing(SOURCE, { browser });
    const second = await editing(SOURCE, { browser });
    void first.editor.edit(`${SOURCE}# A`);
    await until(second.editor.store, ({ text }) => text.endsWith('# A'));
    void first.editor.edit(`${SOURCE}# B`);
    void second.editor.edit(`${SOURCE}# C`);
    for (const { tab } of [first, second, first]) await tab.records.refresh();
    const [record, ...more] = [...browser.rows.values()].filter(({ kind }) => kind === 'lesson-draft');
    expect([record, ...record.others].map(({ data }) => data.slice(-1)).sort()).toEqual(['B', 'C']);
    expect([more, first.text(), second.text()]).toEqual([[], record.data, record.data]);
  });

  test('is tried from its first page with nothing stored, and then edited again', async () => {
    const { tab, editor, lessons, open } = await editing();
    await editor.tryAsStudent();
    expect([open().at, tab.lessonStatus.getState().editing.isTrying]).toEqual([0, true]);
    await lessons.nextPage();
    lessons.dispatch({ type: 'answer', step: 'one', answer: '12' });
    expect(open().progress.answers).toEqual({ one: '12' });
    expect([...tab.records.store.getState().values()].map(({ kind }) => kind)).not.toContain('answer');
    lessons.close();
    await until(lessons.store, (state) => state.open);
    expect([open().progress.answers, tab.lessonStatus.getState().editing.isTrying]).toEqual([{}, false]);
  });

  test('stays open across the screens, and gives them back at the list of lessons', async () => {
    const { tab, open } = await editing();
    for (const screen of ['compare', 'explore', 'bench']) await tab.visit(`#/${screen}`);
    expect(open()).toBeDefined();
    await tab.visit('#/lessons');
    expect([open(), tab.lessonStatus.getState().editing, tab.bench.getState().visit]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });
});

describe('an added view replays as the same screen', () => {
  /** The preview plays the new step at once, so `look` sees what a student would. */
  async function expectRoundTrip({ editor, found, note }, screen, look, omitted = undefined) {
    const [before, { document }] = [await look(), screen.getState()];
    await editor.addView();
    expect(note()).toMatch(omitted ?? /^Added as step \d\.$/);
    expect([found().mistakes, screen.getState().visit.origin.kind]).toEqual([[], 'lesson']);
    expect(screen.getState().document).not.toBe(document);
    expect(await look()).toEqual(before);
  }

  const onBench = (tab) => async () => {
    const { document, run, frame } = await benchAtRest(tab);
    const { key, iv, input, options, flips, events, length, rounds, counter, program, memory } = run.job;
    const { selection, showsCriticalPath = false } = document;
    const job = { key, iv, input, options, flips, events, length, rounds, counter, program, memory };
    return { design: run.input.design, job, status: frame.status, selection, showsCriticalPath };
  };

  test('on the bench, with its inputs, flips, stalls, cycle, selection and tabs', async () => {
    const it = await editing();
    const { bench } = it.tab;
    const { run } = await benchAtRest(it.tab);
    await bench.edit({
      key: '00100000 00000000 00000000 000012e4',
      flips: [{ signal: 'lfsr_q', index: 15, bit: 4, cycle: run.startCycle + 10 }],
      events: [{ kind: 'stall', cycle: run.startCycle + 45, cycles: 3 }],
    });
    await bench.seek(run.startCycle + 60);
    bench.select({ signal: 'lfsr_q', index: 2, lsb: 4, width: 8 });
    const changes = { areas: { bottom: true, side: true }, tabs: { time: 'output', state: 'faults' } };
    bench.view({ type: 'set', changes: { ...changes, showsCriticalPath: true } });
    await expectRoundTrip(it, bench, onBench(it.tab));
    expect(bench.getState().document).toMatchObject(changes);
    expect(it.found().file.lesson.steps.map(({ id }) => id)).toEqual(['one', 'view', 'two']);
    await it.editor.undoAddition();
    expect(it.text()).toBe(SOURCE);
  });

  test.each([
    ['serpent-pipe', 'serpent', { text: 'a\u00a0b: #c', input: undefined, options: { mode: 'cbc' } }],
    ['salsa20-i10', 'salsa20', { counter: '18446744073709551000', length: 128 }],
    ['coarx-pe2', 'custom', { program: '  nop # one\nnop\n', memory: [{ ram: 'c0', address: 2, words: ['0010'] }] }],
  ])('on %s, at the end of its job', async (design, algorithm, inputs) => {
    const it = await editing();
    await it.tab.visit(`#/bench/${design}/${algorithm}`);
    await benchAtRest(it.tab);
    await it.tab.bench.edit(inputs);
    await it.tab.bench.seek(5000);
    await expectRoundTrip(it, it.tab.bench, onBench(it.tab));
  });

  test('reusing an equal run, and saying what it leaves out', async () => {
    const it = await editing();
    await benchAtRest(it.tab);
    await stepOn(it.tab.bench);
    it.tab.bench.view({ type: 'set', changes: { showsValues: false } });
    await expectRoundTrip(it, it.tab.bench, onBench(it.tab), /It leaves out the hiding of values\.$/);
    expect(it.text().replace(/\n {2}- id: view\n.*look at\.\n/s, '')).toBe(SOURCE);
    expect(it.text()).toContain('show: { run: hit, cycle: 8 }');
  });

  test('but not while the bench refuses its job, or the text has a mistake', async () => {
    const { tab, editor, note, text } = await editing();
    await tab.bench.edit({ key: 'xyz' });
    await editor.addView();
    expect([note(), text()]).toEqual([expect.stringMatching(/^Could not add this view: the bench refuses/), SOURCE]);
    void editor.edit(SOURCE.replace('answer', 'anser'));
    await editor.addView();
    expect(note()).toMatch(/line 16: .*unknown field/);
  });

  test('in the race, whose runs the next view reuses', async () => {
    const it = await editing();
    await it.tab.visit('#/compare/serpent-pipe:serpent/serpent-h1-u1:serpent/salsa20-i10:salsa20');
    const race = await it.tab.loadRace();
    await race.dispatch({ type: 'restart', changes: { clocks: 'synthesis', messageBytes: 64, mode: 'cbc' } });
    await race.dispatch({ type: 'type', algorithm: 'serpent', field: 'key', text: '5a'.repeat(16) });
    async function look() {
      await race.goTo(0);
      const { lanes, timing } = race.getState();
      return [
        timing,
        lanes.map(({ run: { job } }) => [job.point.id, job.key, job.iv, job.input, job.length, job.options]),
      ];
    }
    await expectRoundTrip(it, race, look);
    await it.editor.addView();
    expect([it.found().file.lesson.runs.size, it.found().file.lesson.steps.length]).toEqual([5, 4]);
  });

  test('in the explorer', async () => {
    const it = await editing();
    await it.tab.visit('#/explore');
    const explorer = await it.tab.loadExplorer();
    const look = () => explorer.getState().document;
    await expectRoundTrip(it, explorer, look);
    explorer.dispatch({ type: 'filter', changes: { algorithm: 'zuc' } });
    explorer.set({ source: 'papers', messageBytes: 64, y: 'efficiency', budget: { area: 20.5, unit: 'kGE' } });
    explorer.dispatch({ type: 'toggleSelected', key: 'hipacc-3k:zuc' });
    await expectRoundTrip(it, explorer, look);
  });

  test('in the Workshop, where a second design is like the first', async () => {
    const it = await editing();
    const workshop = await it.tab.loadWorkshop();
    const files = { 'trivium.sv': `${TRIVIUM.files['trivium.sv']}\t// Mine.\n` };
    workshop.start({ name: 'my trivium', source: { ...TRIVIUM, files, parameters: { Unroll: 8 } } });
    await it.tab.visit('#/workshop');
    async function look() {
      await until(workshop.builder.building, ({ stage }) => stage === 'done');
      const { frame, document } = await benchAtRest(workshop);
      const { project, plot } = workshop.getState().document;
      return [project.source, plot, frame.status, document.selection];
    }
    await look();
    await stepOn(workshop.bench);
    workshop.bench.select('out_data_o');
    workshop.dispatch({ type: 'view', changes: { plot: 'energySpace' } });
    await expectRoundTrip(it, workshop, look);
    workshop.setInFront(false);
    workshop.dispatch({ type: 'setParameter', name: 'Unroll', value: 16 });
    await it.editor.addView();
    expect(it.text()).toContain('myTrivium_2: { like: myTrivium, parameters: { Unroll: 16 } }');
  });

  test('in Place the registers', async () => {
    const it = await editing();
    await it.tab.visit('#/cuts');
    const cuts = await it.tab.loadCuts();
    const { findings } = await until(cuts.reading, ({ stage }) => stage === 'done');
    // The synthesis that follows each change is no part of this.
    cuts.setInFront(false);
    const operations = findings.nodes.filter(({ kind }) => kind === 'operation');
    for (const at of [1, 4]) cuts.dispatch({ type: 'addCut', cut: { after: [operations[at].name] } });
    cuts.dispatch({ type: 'view', changes: { curve: 'latency' } });
    function look() {
      const { subject, opensModules, placement, curve } = cuts.getState().document;
      return { subject, opensModules, placement, curve };
    }
    await expectRoundTrip(it, cuts, look);
    cuts.dispatch({ type: 'addRegister', wire: { from: operations[0].name, to: operations[1].name } });
    await it.editor.addView();
    expect([it.note(), it.found().file.lesson.cuts.size]).toEqual([expect.stringMatching(/the single registers/), 1]);
  });
});
