// A view of the app as a link or as a file. Both hold the same JSON.

import * as v from 'valibot';
import { InputError } from '../../base/errors';
import { describeSize, LIMITS } from '../../base/limits';
import { type Format, readJsonFile, upgraderFrom, versionOf, writeJsonFile } from '../../formats/versioned';

const VIEW_FORMAT: Format = { name: 'cipherscope-view', upgraders: [] };

export interface SavedView {
  readonly screen: string;
  /** Each screen checks its own. */
  readonly state: unknown;
  /** The source of the user's designs that it names. A view that names none has no such field. */
  readonly designs?: unknown;
}

const bodySchema = v.object({ screen: v.string(), state: v.unknown(), designs: v.optional(v.unknown()) });

const toBase64Url = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

const fromBase64Url = (text: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (character) => character.charCodeAt(0));

/** `VERSION.PAYLOAD`, where the payload is the JSON, deflated with a checksum, in URL-safe Base64. */
export async function packLink(view: SavedView): Promise<string> {
  const json = new Blob([JSON.stringify(view)]);
  if (json.size > LIMITS.linkPayload) {
    throw new InputError(
      'link',
      `this view is over the limit of ${describeSize(LIMITS.linkPayload)} for a link; save it as a file`,
    );
  }
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  return `${versionOf(VIEW_FORMAT)}.${toBase64Url(new Uint8Array(packed))}`;
}

/** Stops at the limit, since a short link can unpack to gigabytes. */
async function inflate(payload: string): Promise<string> {
  let bytes = 0;
  const limiter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      bytes += chunk.length;
      if (bytes > LIMITS.linkPayload)
        throw new InputError('link', `it unpacks to more than the limit of ${describeSize(LIMITS.linkPayload)}`);
      controller.enqueue(chunk);
    },
  });
  const reader = new Blob([fromBase64Url(payload)])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeThrough(limiter)
    .getReader();
  const chunks: BlobPart[] = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) chunks.push(next.value.slice());
  return new Blob(chunks).text();
}

export async function unpackLink(packed: string): Promise<SavedView> {
  const [, version, payload = ''] = /^(\d+)\.(.*)$/s.exec(packed) ?? [];
  const upgrade = upgraderFrom(VIEW_FORMAT, Number(version ?? 0), 'link');
  try {
    // Mail programs break long lines, and prose puts punctuation after a link.
    return v.parse(bodySchema, upgrade(JSON.parse(await inflate(payload.replace(/\s|[.,;:)>\]]+$/g, '')))));
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError('link', 'it is cut short or damaged; ask for the whole link, or for the view as a file');
  }
}

export const viewToFile = (view: SavedView): string => writeJsonFile(VIEW_FORMAT, view);

export function viewFromFile(text: string): SavedView {
  const data = readJsonFile(VIEW_FORMAT, text, 'file');
  if (!v.is(bodySchema, data)) throw new InputError('file', 'it names no screen, or holds no state');
  return v.parse(bodySchema, data);
}
