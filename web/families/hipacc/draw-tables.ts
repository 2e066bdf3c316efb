import type { Ref, Slice, Values } from '../../engine/signals';
import { box, type Pen } from '../../kit/pen';
import type { Box, Shape, Styled } from '../../model/drawing';
import { drawOutline } from './draw-frame';
import { STORAGE } from './points';
import { alphaRam, earlyWire, sboxNames, sboxRam, stepWire, type Variant } from './variant';

export const SBOX_SIZE = { width: 228, height: 64 } as const;

const BYTES = [0, 1, 2, 3];

/** The S-box macro behind a lane: the last lane's belongs to the FSM, and an earlier one's to the lane after it. */
export const macroWire = ({ steps }: Variant, name: string, lane: number, word: number): Slice => ({
  signal: lane === steps - 1 ? `u_fsm.gen_macro.u_sboxes.${name}` : `gen_step[${lane + 1}].gen_second.u_sboxes.${name}`,
  lsb: 32 * (1 - word),
  width: 32,
});

/** The row that a port addresses in this cycle, and what it holds. */
function lookUp(variant: Variant, now: Values, ram: number, port: number): { row: string; found: Ref } {
  const address = { signal: sboxRam(variant, ram, 'addr_i'), index: port };
  return { row: now.hex(address), found: { signal: sboxRam(variant, ram, 'mem_q'), index: Number(now.read(address)) } };
}

const ramStyle = (now: Values, nameOf: (signal: string) => string): Styled => ({
  covers: [nameOf('*')],
  mark: now.flag(nameOf('we_i')) ? 'write' : undefined,
});

function drawByteRams(variant: Variant, now: Values, pen: Pen, word: number, body: Box): Shape[] {
  const width = body.width / 2 - 2;
  return [0, 1].map((half) => {
    const ram = 2 * word + half;
    const ports = [0, 1].map((port) => lookUp(variant, now, ram, port));
    const place = { ...body, x: body.x + half * (width + 4), width };
    return pen.readout(`RAM ${ram} holds ${sboxNames(variant)[ram]}`, ports[0].found, place, {
      ...ramStyle(now, (signal) => sboxRam(variant, ram, signal)),
      text: ports.map(({ row, found }) => `${row}→${now.hex(found)}`).join('  '),
      hint: `Dual-port RAM for bytes ${half} and ${half + 2} of the word. What it finds is the FSM state of the next cycle.`,
    });
  });
}

function drawWordRams(variant: Variant, now: Values, pen: Pen, word: number, body: Box): Shape {
  const cells = BYTES.map((byte) => {
    const ram = 4 * word + byte;
    const { row, found } = lookUp(variant, now, ram, 0);
    return {
      text: `${row} → ${now.hex(found)}`,
      value: found,
      alwaysChanges: true,
      ...ramStyle(now, (signal) => sboxRam(variant, ram, signal)),
      hint: `RAM ${ram} holds ${sboxNames(variant)[ram]}, for byte ${byte} of the word`,
    };
  });
  return pen.grid(box(body.x, body.y, body.width / 2, body.height / 2), 2, cells);
}

/** A word's four look-ups in constant tables, each as the byte that goes in and the byte that comes out. */
export function drawByteLookUps(
  now: Values,
  pen: Pen,
  tableOf: (byte: number) => string,
  [input, output]: readonly [string, Slice],
  body: Box,
): Shape {
  const cells = BYTES.map((byte) => {
    const lsb = 24 - 8 * byte;
    const row = { signal: input, lsb, width: 8 };
    const found = { ...output, lsb: (output.lsb ?? 0) + lsb, width: 8 };
    const label = tableOf(byte);
    const text = `${now.hex(row)}→${now.hex(found)}`;
    return { label, text, value: found, alwaysChanges: true, hint: `${label} as constant logic` };
  });
  return pen.grid({ ...body, width: body.width / 4 }, 4, cells);
}

export const zucTableOf = (byte: number): string => `S${byte % 2}`;

function drawMacro(variant: Variant, now: Values, pen: Pen, word: number, body: Box): Shape {
  const tableOf = variant.zuc ? zucTableOf : () => ['SR', 'SQ'][word];
  const ends = [stepWire(word ? 'sbox_b' : 'sbox_a'), macroWire(variant, 'bytes', 0, word)] as const;
  return drawByteLookUps(now, pen, tableOf, ends, body);
}

/** Where the look-ups stand inside an outline of `SBOX_SIZE`. */
export const sboxBody = (x: number, y: number): Box => box(x + 5, y + 20, SBOX_SIZE.width - 10, SBOX_SIZE.height - 25);

/** The S-boxes of the FSM's first or second word, as this design point stores them. */
export function drawSboxes(variant: Variant, now: Values, pen: Pen, word: number, x: number, y: number): Shape[] {
  const body = sboxBody(x, y);
  const name = variant.zuc ? 'S-boxes' : `S${word + 1}`;
  const mixing = variant.zuc ? '' : ', then mixing';
  const rams = variant.storage === STORAGE.wordTables ? BYTES : [0, 1];
  const standsFor: Styled = variant.macro
    ? { value: macroWire(variant, 'bytes', 0, word) }
    : { covers: rams.map((ram) => sboxRam(variant, rams.length * word + ram, 'mem_q')) };
  const frame = (title: string): Shape[] => drawOutline(pen, `${name}: ${title}`, { x, y, ...SBOX_SIZE }, standsFor);
  if (variant.macro) return [...frame(`constant logic${mixing}`), drawMacro(variant, now, pen, word, body)];
  return variant.storage === STORAGE.wordTables
    ? [...frame('four 256×32 RAMs, XORed'), drawWordRams(variant, now, pen, word, body)]
    : [...frame(`two dual-port RAMs${mixing}`), ...drawByteRams(variant, now, pen, word, body)];
}

export function drawAlphaTable({ macro }: Variant, now: Values, pen: Pen, table: 'mul' | 'div', place: Box): Shape {
  const name = `${table.toUpperCase()}α`;
  const row = earlyWire(`gen_snow.${table}_row`);
  const value = earlyWire(`gen_snow.${table}_alpha`);
  const found = macro ? value : { signal: alphaRam(table, 'mem_q'), index: now.number(row) };
  return pen.readout(`${name} ${macro ? 'logic' : 'RAM'}`, found, place, {
    ...(!macro && ramStyle(now, (signal) => alphaRam(table, signal))),
    text: `${now.hex(row)} → ${now.hex(found)}`,
    hint: macro ? `${name} as an XOR network` : `${name}: 256×32 bits, addressed in stage 2, answering in stage 3`,
  });
}
