import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { CATALOGUE } from '../../wasm/build/designs';
import { checkInSlices } from '../../web/analysis/vectors/check';
import { runToEnd } from '../../web/base/tasks';
import { readVectorFile } from '../../web/formats/vectors';
import { loadCore } from './cores';

function sample(file, design, algorithm, format, passed, skipped) {
  const path = fileURLToPath(new URL(`../fixtures/vector-files/${file}`, import.meta.url));
  return { path, text: readFileSync(path, 'utf8'), design, algorithm, format, counts: { passed, failed: 0, skipped } };
}

export const SAMPLES = {
  estream: sample('estream.txt', 'salsa20-i20', 'salsa20', 'eSTREAM', 2, 0),
  nessie: sample('nessie.txt', 'serpent-pipe', 'serpent', 'NESSIE', 2, 0),
  kat: sample('nist-kat.txt', 'coarx-pe2', 'blake256', 'NIST KAT', 2, 1),
  cryptopp: sample('cryptopp.txt', 'coarx-pe2', 'chacha', 'Crypto++', 3, 1),
  rsp: sample('nist.rsp', 'serpent-pipe', 'serpent', 'NIST RSP', 3, 0),
  cbc: sample('nist-cbc.rsp', 'aes-h1-c4', 'aes128', 'NIST RSP', 3, 1),
  botan: sample('botan.vec', 'coarx-pe2', 'chacha', 'Botan', 3, 1),
  json: sample('cases.json', 'hipacc-macro', 'zuc', 'JSON', 2, 0),
};

export async function check({ design, algorithm, program = undefined, options = undefined }, text) {
  return runToEnd(
    checkInSlices(CATALOGUE, await loadCore(design), readVectorFile(text), { design, algorithm, program, options }),
  );
}

/** Changes one hex digit, some digits after the last place where `label` stands. */
export function corrupt(text, label, digit = 0) {
  const start = text.lastIndexOf(label) + label.length;
  const at = start + [...text.slice(start).matchAll(/[\da-f]/gi)][digit].index;
  return text.slice(0, at) + (text[at] === '0' ? '1' : '0') + text.slice(at + 1);
}
