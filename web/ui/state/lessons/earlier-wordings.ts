import { fingerprintOf } from '../../../lessons/seed';

/**
 * Shipped lessons as earlier releases worded them. Links and saved copies carry that text, and should lead to the
 * corrected lesson. List a text here only if the lesson has kept its edition, or has it under `earlier`, so that the
 * answers still fit.
 */
const EARLIER_WORDINGS: ReadonlySet<string> = new Set([
  ...['67c22c80e6347b6d'], // stream-cipher
  ...['7011b91a83d44ab2', '98328ae3f48bb753'], // pipelining
  ...['e83547cd68c2a2fc', 'c45ea4660c21f5e3'], // unrolling
  ...['63129d83bc6bc369', 'e0da48dc29793963'], // feedback
  ...['11e0287a683e93e3', '6e7ce8a464336ca4'], // hazards
  ...['e741449b295351d5', '856acc3ba385ff16'], // sharing
  ...['1db6039c7e0a7f23', 'd9483ea747b44b01'], // faults
  ...['7b3c79d1f650bcc8', '30be41f99cfdc329'], // choosing
  ...['3ea3850dc4a8ad7d'], // chacha-lab
]);

export const isEarlierWording = (source: string): boolean => EARLIER_WORDINGS.has(fingerprintOf(source.trim()));
