// Puts a picture from a file into a lesson's text.

import { InputError } from '../../base/errors';
import { describeSize } from '../../base/limits';
import { decodeText } from '../../formats/text-file';
import { TEXT_FIELDS } from '../lesson-texts';
import { parsePicture, pictureProblem } from '../pictures';
import { MAX_LESSON_BYTES } from '../yaml-file';
import { addEntry, freeName } from './insert';
import { Outline } from './outline';

export const TOO_LARGE = `a whole lesson may have ${describeSize(MAX_LESSON_BYTES)}; make the picture smaller`;

/** By how a file begins, since its name may say otherwise. */
const SIGNATURES = { png: /^\x89PNG/, jpeg: /^\xff\xd8\xff/, gif: /^GIF8/, webp: /^RIFF.{4}WEBP/s };

/** As the section `pictures` holds it. */
function pictureText(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  const [type] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(binary)) ?? [];
  if (type) return `data:image/${type};base64,${btoa(binary)}`;
  if (!/<svg[\s>]/.test(binary.replaceAll('\0', '')))
    throw new InputError('picture', 'it is not an SVG, PNG, JPEG, GIF or WebP picture');
  const svg = `${decodeText(bytes, 'picture').trim()}\n`;
  const problem = pictureProblem(parsePicture(svg));
  if (problem) throw new InputError('picture', problem);
  return svg;
}

export interface AddedPicture {
  readonly text: string;
  /** What shows it in a text. */
  readonly markup: string;
  /** Whether the markup went in at the cursor too, which needs that to be in a text after `|`. */
  readonly isPlaced: boolean;
}

export const STAND_IN_DESCRIPTION = 'What the picture shows';

/** Throws Error. */
export function addPicture(source: string, caret: number, fileName: string, bytes: Uint8Array): AddedPicture {
  const picture = pictureText(bytes);
  const outline = new Outline(source);
  const stem = fileName.replace(/\.\w+$/, '').toLowerCase();
  const plain = stem.replace(/[^a-z\d]+/g, '_').replace(/^[^a-z]+|_$/g, '');
  const name = freeName(plain || 'picture', (each) => outline.document.hasIn(['pictures', each]));
  const markup = `![${STAND_IN_DESCRIPTION}](${name})`;
  const { section, field = section, isInBlock } = outline.spotAt(caret);
  const isPlaced = isInBlock && [...TEXT_FIELDS, 'summary', 'notes'].includes(field ?? '');
  const text = addEntry(isPlaced ? withParagraph(source, caret, markup) : source, 'pictures', name, picture);
  if (new TextEncoder().encode(text).length > MAX_LESSON_BYTES) throw new InputError('picture', TOO_LARGE);
  return { text, markup, isPlaced };
}

/** After the paragraph's line that has the cursor. */
function withParagraph(text: string, caret: number, paragraph: string): string {
  const end = `${text}\n`.indexOf('\n', caret);
  const before = text.slice(0, end).trimEnd();
  const [indent] = /^ */.exec(before.slice(before.lastIndexOf('\n') + 1)) ?? [''];
  return `${before}\n\n${indent}${paragraph}${text.slice(before.length)}`;
}
