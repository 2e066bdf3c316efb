import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const fixturePath = (name) => fileURLToPath(new URL(`../fixtures/lessons/${name}`, import.meta.url));
export const fixture = (name) => readFileSync(fixturePath(name), 'utf8');

/** A lesson file with these lines after its heading. */
export const lessonWith = (body) =>
  `format: cipherscope-lesson\nversion: 1\nid: trial\ntitle: Trial\nquestion: Why?\n${body}`;
