// npm run pictures [-- NAME…]
// Plays each scene in the built app, and saves what is then on screen in docs/pictures.
import { execFileSync } from 'node:child_process';
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { findProgram, TEST_CHROMIUM_OPTIONS } from '../../tests/support/chromium';
import { PROJECT_ROOT } from '../../wasm/build/toolchain';
import { InputError, messageOf } from '../../web/base/errors';
import { type Rig, startRig } from '../browser/rig';
import { picturePath, SCENES } from './scenes';

/** Only ends a hang: a scene may synthesise. */
const PATIENCE_MS = 300_000;
const MOST_FRAMES = 50;
/** The offer of a first lesson would otherwise stand in every picture. */
const LEFT_OUT = '.lesson-offer { display: none !important }';

/** The screen, once nothing on it is loading or changing. */
async function settledScreen(page: Page): Promise<Buffer> {
  // Neither a hover nor a focus ring is part of a scene.
  await page.mouse.move(0, 0);
  await page.addStyleTag({ content: ':focus-visible, .cm-focused { outline: none !important }' });
  const loading = page.locator('[aria-busy="true"]').or(page.getByText(/^(Loading|Laying out).*…$/));
  await loading.first().waitFor({ state: 'hidden' });
  let before = await page.screenshot();
  for (let frame = 0; frame < MOST_FRAMES; frame++) {
    const now = await page.screenshot();
    if (now.equals(before)) return now;
    before = now;
  }
  throw new Error('the screen does not come to rest');
}

/** A palette of 256 colours looks the same, at a third of the bytes. With no date in it, a file changes only with its picture. */
function shrink(path: string): void {
  const options = ['png:format=png8', 'png:compression-level=9', 'png:compression-filter=0', 'png:exclude-chunks=all'];
  execFileSync('mogrify', ['+dither', '-colors', '256', ...options.flatMap((option) => ['-define', option]), path]);
}

async function take(rig: Rig, name: string): Promise<void> {
  const { route, play } = SCENES[name];
  const path = join(PROJECT_ROOT, picturePath(name));
  const picture = await rig.visit(route, async (page) => {
    page.setDefaultTimeout(PATIENCE_MS);
    await play(page);
    await page.addStyleTag({ content: LEFT_OUT });
    return settledScreen(page);
  });
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, picture);
  shrink(path);
  console.log(`${picturePath(name)}: ${Math.round(statSync(path).size / 1000)} KB`);
}

function report(problem: string): void {
  console.error(problem);
  process.exitCode = 1;
}

async function takeAll(chosen: readonly string[]): Promise<void> {
  const names = Object.keys(SCENES);
  const unknown = chosen.find((name) => !names.includes(name));
  if (unknown) throw new InputError('picture', `there is no "${unknown}"; choose from ${names.join(', ')}`);
  if (!findProgram('mogrify')) throw new Error('The pictures need ImageMagick: its mogrify is not on the PATH.');
  const rig = await startRig({
    // Coloured fringes on text would use up the palette.
    launch: { ...TEST_CHROMIUM_OPTIONS, args: [...TEST_CHROMIUM_OPTIONS.args, '--disable-lcd-text'] },
    // Nothing then runs by itself, or is caught in mid-move.
    context: { reducedMotion: 'reduce', colorScheme: 'light', locale: 'en-GB' },
  });
  try {
    for (const name of chosen.length > 0 ? chosen : names)
      await take(rig, name).catch((error) => report(`${name}: ${messageOf(error)}`));
  } finally {
    await rig.close();
  }
}

await takeAll(process.argv.slice(2)).catch((error) => report(messageOf(error)));
