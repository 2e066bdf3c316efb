import type { HostScript, HostStep } from '../../engine/host-script';
import { ALPHA_INVERSE_TABLE, ALPHA_TABLE } from '../../kit/alpha-tables';
import { bigEndianWord, write } from '../../kit/host-words';
import type { Job } from '../../model/design';
import { STORAGE } from './points';
import { SNOW_SQ, SNOW_SR, ZUC_S0, ZUC_S1 } from './sboxes';

/** As in rtl/hipacc/hipacc_pkg.sv and hipacc_lte_pkg.sv. */
export const ADDRESS = { key: 0x0000, iv: 0x0002, cipher: 0x0004, alpha: 0x0100, sboxes: 0x0400 } as const;

/** The 256 rows of a table, each as its bytes from the most significant. */
type Table = readonly (readonly number[])[];

const double = (byte: number, modulus: number): number => (byte << 1) ^ (byte >> 7 ? modulus : 0);

/** Four tables, one for each byte of a word, whose rows XOR to the substituted and mixed word. */
const mixingTables = (sbox: readonly number[], modulus: number): Table[] =>
  [0, 1, 2, 3].map((position) =>
    sbox.map((byte) => {
      const column = [double(byte, modulus), double(byte, modulus) ^ byte, byte, byte];
      return column.map((_, lane) => column[(lane + 4 - position) % 4]);
    }),
  );

/** Four tables whose rows XOR to the four substituted bytes side by side. */
const placingTables = (): Table[] =>
  [ZUC_S0, ZUC_S1, ZUC_S0, ZUC_S1].map((sbox, position) =>
    sbox.map((byte) => [0, 1, 2, 3].map((lane) => (lane === position ? byte : 0))),
  );

/** One host write fills the same row of all these tables. */
const upload = (address: number, tables: readonly Table[]): HostStep =>
  write(
    address,
    tables[0].map((_, row) => bigEndianWord(tables.flatMap((table) => table[row]))),
  );

function uploadSboxes(storage: number, isZuc: boolean): HostStep[] {
  if (storage === STORAGE.byteTables) {
    const sboxes = isZuc ? [ZUC_S0, ZUC_S1, ZUC_S0, ZUC_S1] : [SNOW_SR, SNOW_SR, SNOW_SQ, SNOW_SQ];
    return [
      upload(
        ADDRESS.sboxes,
        sboxes.map((sbox) => sbox.map((byte) => [byte])),
      ),
    ];
  }
  const tables = isZuc
    ? [...placingTables(), ...placingTables()]
    : [...mixingTables(SNOW_SR, 0x11b), ...mixingTables(SNOW_SQ, 0x169)];
  return [0, 1, 2, 3].map((page) => upload(ADDRESS.sboxes + 256 * page, tables.slice(2 * page, 2 * page + 2)));
}

const uploadAlpha = (): HostStep =>
  write(
    ADDRESS.alpha,
    ALPHA_TABLE.map((word, row) => (BigInt(word) << 32n) | BigInt(ALPHA_INVERSE_TABLE[row])),
  );

const halves = (bytes: Uint8Array): bigint[] => [bigEndianWord(bytes.subarray(0, 8)), bigEndianWord(bytes.subarray(8))];

export function compile({ point, algorithm, key, iv }: Job): HostScript {
  const { Storage: storage = STORAGE.hardMacro } = point.parameters;
  const isZuc = algorithm.id === 'zuc';
  const steps: HostStep[] = [];
  if (point.algorithms.length > 1) steps.push(write(ADDRESS.cipher, [Number(isZuc)]));
  if (storage !== STORAGE.hardMacro) steps.push(...(isZuc ? [] : [uploadAlpha()]), ...uploadSboxes(storage, isZuc));
  steps.push(write(ADDRESS.key, halves(key)), write(ADDRESS.iv, halves(iv)), { op: 'start' }, { op: 'stream' });
  return { steps };
}
