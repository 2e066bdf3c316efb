// Invented submissions to the Trivium lab, for the picture of a marked class.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { PROJECT_ROOT } from '../../wasm/build/toolchain';
import { field, press } from './moves';

const read = (path: string): string => readFileSync(join(PROJECT_ROOT, path), 'utf8');

/** The fixture that each student hands in, and its steps in a clock. */
const DESIGNS = [
  ['worked', 16],
  ['worked', 48],
  ['worked', 64],
  ['wrong', 32],
  ['worked', 96],
  ['worked', 24],
  ['worked', 128],
] as const;

function rightAnswers(student: string): Record<string, string> {
  const command = [join(PROJECT_ROOT, 'bin/cipherscope.js'), 'lesson', 'trivium-lab', '--student', student, '--json'];
  const { steps }: { steps: { id: string; answer?: string }[] } = JSON.parse(
    execFileSync(process.execPath, command, { encoding: 'utf8' }),
  );
  return Object.fromEntries(steps.flatMap(({ id, answer }) => (answer ? [[id, answer]] : [])));
}

/** Saved from the lab itself, so that it is of the present edition. */
async function emptySubmission(page: Page): Promise<object> {
  await page.goto(new URL('#/lessons/trivium-lab', page.url()).href);
  await field(page, 'Student id').fill('s1001');
  for (const name of ['Begin', 'Next', 'Next', 'Finish']) await press(page, name);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save the submission')]);
  await page.goto(new URL('#/marking', page.url()).href);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

/** With the marking file. */
export async function triviumClass(page: Page): Promise<{ name: string; mimeType: string; buffer: Buffer }[]> {
  const empty = await emptySubmission(page);
  const submissions = DESIGNS.map(([fixture, steps], at) => {
    const student = `s${1001 + at}`;
    const files = { 'trivium.sv': read(`tests/fixtures/labs/trivium-${fixture}.sv`) };
    const unroll = JSON.stringify({ files, parameters: { Steps: steps } });
    return [`${student}.json`, JSON.stringify({ ...empty, student, answers: { ...rightAnswers(student), unroll } })];
  });
  return [...submissions, ['trivium-lab.marking.yaml', read('lessons/19-trivium-lab.marking.yaml')]].map(
    ([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) }),
  );
}
