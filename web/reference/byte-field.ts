// Arithmetic in GF(2⁸). `polynomial` is the field's modulus without its x⁸ term.

export const mulx = (value: number, polynomial: number): number =>
  ((value << 1) & 0xff) ^ (value & 0x80 ? polynomial : 0);

export function fieldProduct(a: number, b: number, polynomial: number): number {
  let product = 0;
  for (let bit = 7; bit >= 0; bit--) product = mulx(product, polynomial) ^ ((b >> bit) & 1 ? a : 0);
  return product;
}

/** For exponents below 256. The 254th power is the inverse, with 0 mapped to 0. */
export function fieldPower(base: number, exponent: number, polynomial: number): number {
  let power = 1;
  for (let bit = 7; bit >= 0; bit--) {
    power = fieldProduct(power, power, polynomial);
    if ((exponent >> bit) & 1) power = fieldProduct(power, base, polynomial);
  }
  return power;
}

export const rotateByte = (value: number, bits: number): number => ((value << bits) | (value >> (8 - bits))) & 0xff;

export const byteTable = (entry: (byte: number) => number): readonly number[] =>
  Array.from({ length: 256 }, (_, byte) => entry(byte));
