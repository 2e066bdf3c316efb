// A lesson carries its pictures, and so fetches nothing. Each is shown through <img>, where no script runs.

import { svgProblem } from './svg-syntax';

const DATA_URI = /^data:image\/(png|jpeg|webp|gif|svg\+xml)((?:;[\w-]+(?:=[\w-]+)?)*),(.+)$/is;
const SVG_TEXT = 'data:image/svg+xml,';
const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';

/** An SVG that was copied out of a web page has no namespace, and a picture needs one. */
function svgUri(svg: string): string {
  if (!/(<\/svg\s*|\/)>(\s*<!--[^>]*-->)*$/.test(svg)) throw new Error('its SVG is cut short: "</svg>" is missing');
  const whole = /\sxmlns\s*=/.test(svg) ? svg : svg.replace('<svg', `<svg xmlns="${SVG_NAMESPACE}"`);
  return SVG_TEXT + encodeURIComponent(whole);
}

/** Gives a data: URI. Throws Error. */
export function parsePicture(written: string): string {
  const source = written.trim();
  if (source.startsWith('<') && /<svg[\s>]/.test(source)) return svgUri(source);
  const [, type, parameters, data] = DATA_URI.exec(source) ?? [];
  if (!type) {
    const forms = 'must be SVG text, or a data: URI of a PNG, JPEG, WebP, GIF or SVG picture';
    throw new Error(`${forms}; a lesson carries its pictures, and fetches no file`);
  }
  // A "#", as in a colour, would end the address.
  if (!/;base64$/i.test(parameters)) return source.replaceAll('#', '%23').replaceAll('\n', '%0A');
  const digits = data.replace(/\s/g, '');
  if (!/^[a-z\d+/]+={0,2}$/i.test(digits) || digits.length % 4 === 1)
    throw new Error('its base64 is damaged or cut short; paste it again');
  return `data:image/${type}${parameters},${digits}`;
}

/** Why a browser would not draw this result of `parsePicture`, as far as that shows in its text. */
export function pictureProblem(uri: string): string | undefined {
  if (!uri.startsWith(SVG_TEXT)) return undefined;
  // A pasted URI may hold a bare "%", as in width="100%".
  const problem = svgProblem(uri.slice(SVG_TEXT.length).replace(/%[0-7][\da-f]/gi, decodeURIComponent));
  return problem && `its SVG cannot be drawn: ${problem}`;
}
