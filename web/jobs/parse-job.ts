import { InputError } from '../base/errors';
import { describeSize, LIMITS } from '../base/limits';
import { orList, plural, quote } from '../base/wording';
import { parseHex } from '../formats/hex';
import { writeAddress } from '../formats/integers';
import { type Algorithm, allowsLength, describeLengths, type Lengths } from '../model/algorithm';
import type { Design, Job } from '../model/design';
import type { JobInput } from '../model/job-input';
import { optionProblem, whyUnused } from '../model/options';
import { DEFAULT_ROUNDS, type DesignPoint, requireAlgorithm, roundChoices } from '../model/point';

const DEFAULT_KEYSTREAM_BYTES = 64;

/** A key, IV or tweak. Undefined `lengths` means that the algorithm has none. */
function parseSized(text: string | undefined, field: string, lengths: Lengths | undefined, owner: string): Uint8Array {
  const bytes = parseHex(text ?? '', field);
  if (!lengths) {
    if (bytes.length > 0) throw new InputError(field, `${owner} takes no ${field}`);
    return bytes;
  }
  if (allowsLength(lengths, bytes.length)) return bytes;
  const digits = 'min' in lengths ? '' : ` (${orList(lengths.map((length) => 2 * length))} hex digits)`;
  const got = text === undefined ? 'it is missing' : `got ${plural(bytes.length, 'byte')}`;
  throw new InputError(field, `${owner} needs ${describeLengths(lengths)}${digits}, but ${got}`);
}

function parseMessage({ input, text }: JobInput, algorithm: Algorithm, decrypt: boolean): Uint8Array {
  const { kind, name, blockBytes } = algorithm;
  if (input !== undefined && text !== undefined) throw new InputError('text', 'give either input or text, not both');
  if (input === undefined && text === undefined && (kind === 'block' || kind === 'hash')) {
    throw new InputError('input', `${name} needs an input, but it is missing`);
  }
  const field = text === undefined ? 'input' : 'text';
  const bytes = text === undefined ? parseHex(input ?? '', field) : new TextEncoder().encode(text);
  if (bytes.length > LIMITS.input) {
    throw new InputError(field, `${plural(bytes.length, 'byte')} is over the limit of ${describeSize(LIMITS.input)}`);
  }
  if (kind !== 'block') return bytes;
  if (text !== undefined) {
    if (decrypt) throw new InputError(field, 'a ciphertext has to be given in hex');
    const padding = blockBytes - (bytes.length % blockBytes);
    const padded = new Uint8Array(bytes.length + padding).fill(padding);
    padded.set(bytes);
    return padded;
  }
  if (bytes.length === 0 || bytes.length % blockBytes !== 0) {
    throw new InputError(
      field,
      `${name} needs one or more whole blocks of ${blockBytes} bytes, but got ${plural(bytes.length, 'byte')}`,
    );
  }
  return bytes;
}

function parseCounter(counter: string | number = 0, algorithm: Algorithm, iv: Uint8Array): bigint {
  const text = String(counter).trim();
  const isExact = typeof counter === 'string' || Number.isSafeInteger(counter);
  if (!isExact || !/^(\d{1,40}|0x[\da-f]{1,32})$/i.test(text) || BigInt(text) >> 64n) {
    throw new InputError(
      'counter',
      `must be a whole number from 0 to 2^64 - 1, as a decimal string, but got ${quote(text)}`,
    );
  }
  if (BigInt(text) > 0n && !algorithm.hasCounter)
    throw new InputError('counter', `${algorithm.name} has no block counter`);
  const bits = algorithm.counterBits?.(iv.length) ?? 64;
  if (BigInt(text) >> BigInt(bits)) {
    const limit = bits === 0 ? 'must be 0, since the IV holds the counter' : `must be below 2^${bits}`;
    throw new InputError('counter', `with an IV of ${iv.length} bytes it ${limit}, but got ${quote(text)}`);
  }
  return BigInt(text);
}

export function parseRounds(rounds: number = DEFAULT_ROUNDS, point: DesignPoint, algorithm: Algorithm): number {
  const choices = roundChoices(point, algorithm);
  if (choices.length > 0 ? choices.includes(rounds) : rounds === DEFAULT_ROUNDS) return rounds;
  throw new InputError(
    'rounds',
    choices.length > 0
      ? `${point.id} runs ${algorithm.name} with ${orList(choices)} rounds, not ${rounds}`
      : `${algorithm.name} has no choice of rounds`,
  );
}

function parseDirection(decrypt: boolean | undefined, { family, point }: Design, algorithm: Algorithm): boolean {
  // A stream cipher deciphers by enciphering.
  if (algorithm.kind === 'stream') return false;
  const decrypts = point.decrypts ?? false;
  if (decrypt === undefined || decrypt === decrypts) return decrypts;
  const others = family.points.filter((other) => (other.decrypts ?? false) === decrypt).map(({ id }) => id);
  const remedy = others.length > 0 ? `; try ${orList(others.slice(0, 3))}` : '';
  throw new InputError('decrypt', `${point.id} ${decrypts ? 'only deciphers' : 'cannot decipher'}${remedy}`);
}

function parseExtent(
  input: JobInput,
  algorithm: Algorithm,
  message: Uint8Array,
  endless: boolean,
): Pick<Job, 'skip' | 'length' | 'endless'> {
  const { skip = 0 } = input;
  if (algorithm.kind !== 'stream') {
    const { kind, blockBytes, resultBytes = blockBytes, digestBytes = Infinity } = algorithm;
    const length = kind === 'block' ? (message.length / blockBytes) * resultBytes : digestBytes;
    if (skip > 0) throw new InputError('skip', `applies to stream ciphers, not to ${algorithm.name}`);
    if (input.endless) throw new InputError('endless', `applies to stream ciphers, not to ${algorithm.name}`);
    if (input.length !== undefined && input.length !== length) {
      throw new InputError('length', `applies to stream ciphers, not to ${algorithm.name}`);
    }
    return { skip, length };
  }
  const length = input.length ?? (message.length || DEFAULT_KEYSTREAM_BYTES);
  if (length > LIMITS.length)
    throw new InputError('length', `${length} is over the limit of ${describeSize(LIMITS.length)}`);
  if (skip + length > LIMITS.skipAndLength) {
    throw new InputError(
      'skip',
      `skip + length is ${skip + length}, over the limit of ${describeSize(LIMITS.skipAndLength)}`,
    );
  }
  if (message.length > 0 && length !== message.length) {
    throw new InputError('length', `is ${length}, but the input has ${plural(message.length, 'byte')}; leave it out`);
  }
  return { skip, length: endless && input.length === undefined ? Infinity : length, endless: input.endless };
}

function parseProgram(program: string | undefined, { family, point }: Design): string | undefined {
  if (program === undefined) return undefined;
  if (!family.assembler) throw new InputError('program', `${point.id} is not programmable`);
  if (program.length > LIMITS.program || new TextEncoder().encode(program).length > LIMITS.program) {
    throw new InputError('program', `the text is over the limit of ${describeSize(LIMITS.program)}`);
  }
  return program;
}

function parseMemory(images: JobInput['memory'] = [], { family, point }: Design): Job['memory'] {
  return images.map(({ ram, address, words }, i) => {
    const field = `memory[${i}]`;
    const rams = family.hostMemories ?? [];
    const target = rams.find((candidate) => candidate.ram === ram);
    if (rams.length === 0) throw new InputError('memory', `${point.id} has no RAM that a job can fill`);
    if (!target)
      throw new InputError(`${field}.ram`, `must be ${orList(rams.map((other) => other.ram))}, not ${quote(ram)}`);
    if (address + words.length > target.depth) {
      throw new InputError(
        `${field}.address`,
        `${plural(words.length, 'word')} from ${address} (${writeAddress(address)}) would pass ${ram}'s last address, ${target.depth - 1} (${writeAddress(target.depth - 1)})`,
      );
    }
    const parseWord = (word: string, w: number): bigint => {
      const digits = word.replace(/[\s_]/g, '').replace(/^0x/i, '');
      if (/^[\da-f]+$/i.test(digits) && digits.length <= target.width / 4) return BigInt(`0x${digits}`);
      throw new InputError(
        `${field}.words[${w}]`,
        `${quote(word)} is not a word of 1 to ${target.width / 4} hex digits`,
      );
    };
    return { ram, address, words: words.map(parseWord) };
  });
}

function parseOptions(
  given: JobInput['options'] = {},
  { family, point }: Design,
  algorithm: Algorithm,
): Job['options'] {
  const specs = family.options?.(point, algorithm) ?? [];
  // An option that is not in use is hidden on the bench, where nobody could mend it.
  const unused = specs.filter((spec) => whyUnused(spec, specs, given)).map(({ id }) => id);
  const used = Object.fromEntries(Object.entries(given).filter(([id]) => !unused.includes(id)));
  for (const [id, value] of Object.entries(used)) {
    const spec = specs.find((candidate) => candidate.id === id);
    const known = specs.length > 0 ? `the options ${specs.map((other) => other.id).join(', ')}` : 'no options';
    const problem = spec ? optionProblem(spec, value) : `unknown; ${algorithm.name} on ${point.id} has ${known}`;
    if (problem) throw new InputError(`options.${id}`, problem);
  }
  return Object.fromEntries(specs.map((spec) => [spec.id, used[spec.id] ?? spec.default]));
}

/**
 * Checks a job against its design point and fills in the defaults, or throws an InputError. With `endless`, a
 * keystream with no `length` never ends. Flips and probes are checked later, against the signal table.
 */
export function parseJob(design: Design, input: JobInput, { endless = false } = {}): Job {
  const algorithm = requireAlgorithm(design.point, input.algorithm);
  const key = parseSized(input.key, 'key', algorithm.keyBytes, algorithm.name);
  const iv = parseSized(input.iv, 'iv', algorithm.ivBytes, algorithm.name);
  const tweak = parseSized(input.tweak, 'tweak', algorithm.tweakBytes, algorithm.name);
  const decrypt = parseDirection(input.decrypt, design, algorithm);
  const message = parseMessage(input, algorithm, decrypt);
  return {
    ...design,
    algorithm,
    key,
    iv,
    tweak,
    decrypt,
    input: message,
    counter: parseCounter(input.counter, algorithm, iv),
    rounds: parseRounds(input.rounds, design.point, algorithm),
    ...parseExtent(input, algorithm, message, endless),
    program: parseProgram(input.program, design),
    memory: parseMemory(input.memory, design),
    options: parseOptions(input.options, design, algorithm),
    events: input.events ?? [],
    flips: input.flips ?? [],
    probes: input.probes ?? [],
    maxCycles: input.maxCycles,
  };
}
