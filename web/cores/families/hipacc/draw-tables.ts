import type { Ref, Slice, Values } from '../../../engine/signals';
import type { Box, Shape } from '../../drawing';
import { box, type Pen } from './pen';
import { STORAGE } from './points';
import { alphaRam, earlyWire, sboxNames, sboxRam, stepWire, type Variant } from './variant';

export const SBOX_SIZE = { width: 228, height: 74 } as const;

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

function drawByteRams(variant: Variant, now: Values, pen: Pen, word: number, body: Box): Shape[] {
  const width = body.width / 2 - 2;
  return [0, 1].map((half) => {
    const ram = 2 * word + half;
    const lines = [0, 1]
      .map((port) => lookUp(variant, now, ram, port))
      .map(({ row, found }) => `${row} → ${now.hex(found)}`);
    return pen.block(
      `RAM ${ram}: ${sboxNames(variant)[ram]}`,
      lines,
      { ...body, x: body.x + half * (width + 4), width },
      {
        value: sboxRam(variant, ram, 'rdata_q'),
        covers: [sboxRam(variant, ram, '*')],
        mark: now.flag(sboxRam(variant, ram, 'we_i')) ? 'write' : undefined,
        hint: `Dual-port RAM for bytes ${half} and ${half + 2} of the word. What it finds is the FSM state of the next cycle.`,
      },
    );
  });
}

function drawWordRams(variant: Variant, now: Values, pen: Pen, word: number, body: Box): Shape {
  const cells = BYTES.map((byte) => {
    const ram = 4 * word + byte;
    const { row, found } = lookUp(variant, now, ram, 0);
    return {
      ...pen.style,
      text: `${row} → ${now.hex(found)}`,
      value: found,
      covers: [sboxRam(variant, ram, '*')],
      mark: now.flag(sboxRam(variant, ram, 'we_i')) ? ('write' as const) : undefined,
      hint: `RAM ${ram} holds ${sboxNames(variant)[ram]}, for byte ${byte} of the word`,
    };
  });
  return {
    kind: 'grid',
    at: [body.x, body.y],
    columns: 2,
    cellWidth: body.width / 2,
    cellHeight: body.height / 2,
    cells,
  };
}

function drawMacro(variant: Variant, now: Values, pen: Pen, word: number, body: Box): Shape {
  const cells = BYTES.map((byte) => {
    const lsb = 24 - 8 * byte;
    const row = { signal: stepWire(word ? 'sbox_b' : 'sbox_a'), lsb, width: 8 };
    const found = { ...macroWire(variant, 'bytes', 0, word), lsb: 32 * (1 - word) + lsb, width: 8 };
    const label = variant.zuc ? `S${byte % 2}` : ['SR', 'SQ'][word];
    return {
      ...pen.style,
      label,
      text: `${now.hex(row)}→${now.hex(found)}`,
      value: found,
      hint: `${label} as constant logic`,
    };
  });
  return {
    kind: 'grid',
    at: [body.x, body.y + 4],
    columns: 4,
    cellWidth: body.width / 4,
    cellHeight: body.height - 8,
    cells,
  };
}

/** The S-boxes of the FSM's first or second word, as this design point stores them. */
export function drawSboxes(variant: Variant, now: Values, pen: Pen, word: number, x: number, y: number): Shape[] {
  const body = box(x + 5, y + 20, SBOX_SIZE.width - 10, SBOX_SIZE.height - 25);
  const name = variant.zuc ? 'S' : `S${word + 1}`;
  const mixing = variant.zuc ? '' : ', then mixing';
  const frame = (title: string): Shape[] => [
    pen.block('', [], { x, y, ...SBOX_SIZE }, { item: null, hint: `${name}: ${title}` }),
    pen.note([x + SBOX_SIZE.width / 2, y + 11], `${name}: ${title}`, 'middle'),
  ];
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
  return pen.block(`${name} ${macro ? 'logic' : 'RAM'}`, [`${now.hex(row)} → ${now.hex(found)}`], place, {
    value,
    covers: macro ? [] : [alphaRam(table, '*')],
    mark: !macro && now.flag(alphaRam(table, 'we_i')) ? 'write' : undefined,
    hint: macro ? `${name} as an XOR network` : `${name}: 256×32 bits, addressed in stage 2, answering in stage 3`,
  });
}
