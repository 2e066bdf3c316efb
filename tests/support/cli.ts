import { spawnSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const BIN = fileURLToPath(new URL('../../bin/cipherscope.js', import.meta.url));

/** Runs the built command line. */
export const cli = (args, input = undefined) =>
  spawnSync(process.execPath, [BIN, ...args], { input, encoding: 'utf8', maxBuffer: 2 ** 28 });

export function cliJson(...args) {
  const { status, stdout, stderr } = cli([...args, '--json']);
  if (status !== 0) throw new Error(`exit ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'cipherscope-'));

export function scratchFile(name, contents) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, contents);
  return path;
}
