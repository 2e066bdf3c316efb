// Known answers for ciphers, as NIST's validation programme and the AES competition write them.
import { type CipherValues, cipherCase } from './cipher-case';
import {
  assignment,
  continuesValue,
  type Fields,
  hexValue,
  idOf,
  isComment,
  linesOf,
  optionalHex,
  optionalWhole,
  rejectUnknown,
  requireField,
  type VectorField,
} from './fields';
import {
  type HexValue,
  limitRecords,
  NotApplicable,
  requireBytes,
  type VectorCase,
  type VectorRecord,
  type VectorTarget,
} from './record';

interface Headings {
  readonly algorithm?: string;
  readonly mode?: string;
  readonly isMonteCarlo?: boolean;
  readonly section?: string;
}

const OPENERS = ['count', 'i'];
const SYNONYMS = new Map([
  ['pt', 'plaintext'],
  ['ct', 'ciphertext'],
  ['nonce', 'iv'],
  ['initialblockcounter', 'counter'],
]);

/** Only comments and titles say what a file is for. */
function readHeading(text: string): Headings | undefined {
  const [, suite, test, mode] = /^# ?(\w{1,30})VS (\w+) test data for (\w+)/i.exec(text) ?? [];
  if (suite) return { algorithm: suite, mode: mode.toUpperCase(), isMonteCarlo: /^mct$/i.test(test) };
  const [, algorithm] = /^#? ?algorithm name ?: ?(.+)/i.exec(text) ?? [];
  if (algorithm) return { algorithm };
  if (/^#? ?monte carlo test/i.test(text)) return { isMonteCarlo: true };
  const [, section] = /^\[ ?(.{1,40}?) ?\]$/.exec(text) ?? [];
  return section ? { section } : undefined;
}

/** A record of NIST's Monte Carlo test in ECB gives the result of enciphering a block this many times. */
const MONTE_CARLO_STEPS = 1000;

/** CBC on zeros feeds each result back as it is, so the core makes the whole chain, with the plaintext as its IV. */
function monteCarloCase(values: CipherValues, target: VectorTarget): VectorCase {
  const { inputs } = cipherCase(values, target);
  const { blockBytes } = target;
  const start = requireBytes(values.plain, blockBytes);
  return {
    inputs: { ...inputs, input: '00'.repeat(MONTE_CARLO_STEPS * blockBytes), options: cbcFrom(start) },
    expected: [{ ...values.cipher, from: (MONTE_CARLO_STEPS - 1) * blockBytes }],
  };
}

const cbcFrom = ({ hex }: HexValue): object => ({ mode: 'cbc', streams: 1, cbcIv: hex });

function trialOf(fields: Fields, { mode: named, isMonteCarlo }: Headings, target: VectorTarget): VectorCase {
  const isBlock = target.kind === 'block';
  // Only the validation programme names its mode in a heading, and the competition's chains are of another length.
  if (isMonteCarlo && !(named === 'ECB' && isBlock && !target.decrypts)) {
    throw new NotApplicable(named === 'CBC' ? 'a Monte Carlo chain in CBC' : 'a Monte Carlo chain');
  }
  const mode = named ?? 'ECB';
  if (isBlock && mode !== 'ECB' && mode !== 'CBC') throw new NotApplicable(`another mode (${mode})`);
  if (fields.has('tag')) throw new NotApplicable('another mode (it has a tag)');
  rejectUnknown(fields, /^(count|i|key|iv|tweak|counter|offset|plaintext|ciphertext)$/);
  const [key, plain, cipher] = ['KEY', 'PLAINTEXT', 'CIPHERTEXT'].map((label) => hexValue(requireField(fields, label)));
  const [iv, tweak] = [optionalHex(fields, 'iv'), optionalHex(fields, 'tweak')];
  const [counter, seek] = [optionalWhole(fields, 'counter'), optionalWhole(fields, 'offset')];
  const values = { key, plain, cipher, iv, tweak, counter, seek };
  if (isMonteCarlo) return monteCarloCase(values, target);
  if (!isBlock || mode === 'ECB') return cipherCase(values, target);
  const { inputs, expected } = cipherCase({ ...values, iv: undefined }, target);
  const start = requireBytes(hexValue(requireField(fields, 'IV')), target.blockBytes);
  return { inputs: { ...inputs, options: cbcFrom(start) }, expected };
}

/** A section says which way its author ran the cipher. Its pairs hold either way. */
const decryptsIn = (section = ''): boolean | undefined =>
  /^(en|de)crypt$/i.test(section) ? /^d/i.test(section) : undefined;

export function readNistRsp(text: string): VectorRecord[] {
  const records: VectorRecord[] = [];
  let headings: Headings = {};
  /** The AES competition gives the key or the plaintext once, below KEYSIZE, for all the records that follow. */
  let shared: Fields = new Map();
  let isSharing = false;
  let fields: Fields | undefined;
  let open: VectorField | undefined;
  const begin = (title: string, line: number): Fields => {
    const [own, inherited, above]: [Fields, Fields, Headings] = [new Map(), shared, headings];
    const cases = (target: VectorTarget): VectorCase[] => [trialOf(new Map([...inherited, ...own]), above, target)];
    const name = above.section ? `${above.section}, ${title}` : title;
    limitRecords(records.push({ name, line, algorithm: above.algorithm, decrypts: decryptsIn(above.section), cases }));
    return own;
  };
  for (const line of linesOf(text)) {
    const heading = readHeading(line.text);
    const field = assignment(line);
    if (heading || line.text.startsWith('===')) {
      headings = { ...headings, ...heading };
      [fields, open] = [undefined, undefined];
    } else if (field) {
      const id = SYNONYMS.get(idOf(field.label)) ?? idOf(field.label);
      open = field;
      if (id === 'keysize') {
        [shared, isSharing] = [new Map(), true];
      } else if (isSharing && shared.size === 0 && !OPENERS.includes(id)) {
        shared.set(id, field);
      } else {
        isSharing = false;
        if (OPENERS.includes(id)) fields = begin(`${field.label} = ${field.text.slice(0, 20)}`, line.number);
        else if (!fields || fields.has(id)) fields = begin('Untitled record', line.number);
        fields.set(id, field);
      }
    } else if (open && !isComment(line) && continuesValue(line)) {
      open.text += ` ${line.text}`;
    }
  }
  return records;
}
