import { bytesToHex, parseHex } from '../../formats/hex';
import { type Algorithm, ANY_FUNCTION, type Example } from '../../model/algorithm';
import { DEFAULT_ROUNDS } from '../../model/point';
import { KEYING, type Keying, type Socket } from './ports';

/** For sizes of which no example is published. */
function computedExample({ kind, blockBytes, reference }: Algorithm, sizeOf: (field: Keying) => number): Example {
  const counting = (length: number): Uint8Array => Uint8Array.from({ length }, (_, i) => i);
  const [key, iv, tweak] = KEYING.map((field) => counting(sizeOf(field)));
  const bytes = { key, iv, tweak, input: counting(kind === 'block' ? blockBytes : 0) };
  const given = Object.entries(bytes).filter(([, value]) => value.length > 0);
  const output = reference?.({ ...bytes, counter: 0n, rounds: DEFAULT_ROUNDS, decrypt: false }).next().value;
  return {
    name: 'Counting bytes',
    origin: 'Computed by the reference model',
    inputs: Object.fromEntries(given.map(([field, value]) => [field, bytesToHex(value)])),
    output: bytesToHex(output ?? new Uint8Array()),
  };
}

const EXAMPLE_ITEMS = 40;

function anyFunctionFor({ widths }: Socket, algorithm: Algorithm): Algorithm {
  const [blockBytes, resultBytes] = [widths.in_data_i, widths.out_data_o].map((bits = 8) => bits / 8);
  // Each lap of 256 starts one higher, so that no two items in a row are the same, whatever their size.
  const input = bytesToHex(Uint8Array.from({ length: EXAMPLE_ITEMS * blockBytes }, (_, i) => i + (i >> 8)));
  const example = { name: 'Counting bytes', origin: 'Made for this design', inputs: { input }, output: '' };
  return { ...algorithm, blockBytes, resultBytes, examples: [example] };
}

/** The part of an algorithm that a simple socket can take: the sizes of its ports, and no counter. */
export function sizedFor(socket: Socket, algorithm: Algorithm): Algorithm {
  if (algorithm.id === ANY_FUNCTION) return anyFunctionFor(socket, algorithm);
  const { widths } = socket;
  const sizeOf = (field: Keying): number => (widths[`${field}_i`] ?? 0) / 8;
  const sizes = KEYING.filter((field) => algorithm[`${field}Bytes`]).map((field) => [`${field}Bytes`, [sizeOf(field)]]);
  const examples = algorithm.examples.filter(
    ({ inputs }) =>
      KEYING.every((field) => parseHex(inputs[field] ?? '', field).length === sizeOf(field)) &&
      !inputs.decrypt &&
      Number(inputs.counter ?? 0) === 0 &&
      (inputs.rounds ?? DEFAULT_ROUNDS) === DEFAULT_ROUNDS,
  );
  return {
    ...algorithm,
    ...Object.fromEntries(sizes),
    hasCounter: false,
    examples: examples.length > 0 ? examples : [computedExample(algorithm, sizeOf)],
  };
}
