// Yosys as the page downloads it: its files in one gzip stream, and a small label beside that.

/** Relative to the page. It is filled after the service worker is written, which so leaves it alone. */
export const PACK_FOLDER = 'compiler';

/** Not `.gz`, to which some hosts add a Content-Encoding. */
export const packPaths = (stamp: string): { label: string; pack: string } => ({
  label: `${PACK_FOLDER}/yosys-${stamp}.json`,
  pack: `${PACK_FOLDER}/yosys-${stamp}.bin`,
});

export interface PackSizes {
  readonly bytes: number;
  readonly unpackedBytes: number;
}

/** A local server answers with the last two while it has no pack. */
export type PackLabel = PackSizes | { readonly isPreparing: true } | { readonly problem: string };

export const PACK_SCRIPT = 'bundle.js';
export const PACK_RESOURCES = 'yosys-resources.0.tar';

/** A line of JSON with each file's length, and then the files. */
export function joinFiles(files: Readonly<Record<string, Uint8Array>>): Uint8Array[] {
  const lengths = Object.entries(files).map(([name, bytes]) => [name, bytes.length]);
  return [new TextEncoder().encode(`${JSON.stringify(lengths)}\n`), ...Object.values(files)];
}

export function splitFiles(bytes: Uint8Array<ArrayBuffer>): Record<string, Uint8Array<ArrayBuffer>> {
  let end = bytes.indexOf(0x0a) + 1;
  const lengths: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  const files = lengths.map(([name, length]) => {
    end += length;
    return [name, bytes.subarray(end - length, end)] as const;
  });
  if (end !== bytes.length) throw new Error('its length is wrong');
  return Object.fromEntries(files);
}

export const isGzip = ([first, second]: Uint8Array): boolean => first === 0x1f && second === 0x8b;
