// A script that was written against release 1 keeps working: later releases may add fields, columns and designs.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { CATALOGUE } from '../../wasm/build/designs';
import { readLessonFile } from '../../web/cli/io/lesson-files';
import { earlierLessons } from '../../web/lessons/earlier-editions';
import { editionOf } from '../../web/lessons/read-lesson';
import { cli } from '../support/cli';
import { corrected, withAdditions, withoutAddedSteps } from './corrections';
import { movedFigures, onTodaysLibrary } from './moved-figures';

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/release-1/${name}.json`, 'utf8'));

function rowsOf(printed) {
  if (!/^[[{]/.test(printed)) return Papa.parse(printed, { header: true, skipEmptyLines: true }).data;
  return printed
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** A signal keeps its file. Its line moves with any edit above it, and tests/conformance holds that to the RTL. */
const onTodaysLine = (signal) => ({
  ...signal,
  source: expect.stringMatching(`^${signal.source.split(':')[0]}:\\d+$`),
});

test.each(fixture('command-line'))('cipherscope $command', ({ command, stdin, status, stdout, stderr }) => {
  const now = cli(command.split(' '), stdin);
  expect(now.status).toBe(status);
  if (stderr !== undefined) expect(now.stderr).toBe(withAdditions(stderr));
  if (command.startsWith('list')) expect(JSON.parse(now.stdout)).toEqual(expect.arrayContaining(JSON.parse(stdout)));
  else {
    const rows = rowsOf(corrected(command, stdout));
    if (command.startsWith('signals')) expect(JSON.parse(now.stdout)).toMatchObject(rows.flat().map(onTodaysLine));
    else if (command.startsWith('lesson')) expect(rowsOf(now.stdout).map(withoutAddedSteps)).toMatchObject(rows);
    else if (!command.startsWith('measure')) expect(rowsOf(now.stdout)).toMatchObject(rows);
    else {
      const released = new Set(rows.flat().map(({ design }) => design));
      const measured = rowsOf(now.stdout)
        .flat()
        .filter(({ design }) => released.has(design));
      expect(measured).toMatchObject(rows.flat().map(onTodaysLibrary));
      expect(measured.map(movedFigures)).toMatchSnapshot();
    }
  }
});

test.each(Object.entries(fixture('editions')))('%s keeps its edition', (path, edition) => {
  const lesson = readLessonFile(CATALOGUE, path);
  // Where steps have been added, it is worked out from today's file without them.
  expect(editionOf(earlierLessons(lesson)[0] ?? lesson)).toBe(edition);
});
