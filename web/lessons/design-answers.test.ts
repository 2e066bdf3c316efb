import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyText } from '../../tests/support/any-text';
import { InputError } from '../base/errors';
import { readCutsAnswer, readRtlAnswer, writeCutsAnswer, writeRtlAnswer } from './design-answers';

test('RTL comes back as it was typed, with the task’s algorithm', () => {
  fc.assert(
    fc.property(anyText, fc.option(anyText, { nil: undefined }), fc.integer(), (text, top, value) => {
      const source = { files: { 'b.sv': text, 'a.sv': '' }, top, parameters: { Steps: value }, algorithm: 'function' };
      const read = readRtlAnswer(writeRtlAnswer(source), { algorithm: 'trivium' });
      expect(read).toEqual({ ...source, algorithm: 'trivium' });
      // Otherwise the first edit after a reload would seem to come from another tab.
      expect(writeRtlAnswer(read)).toBe(writeRtlAnswer(source));
    }),
  );
});

test('cuts come back as they were placed', () => {
  const names = fc.array(anyText, { maxLength: 3 });
  const cuts = fc.array(fc.record({ after: names, skips: names }, { requiredKeys: ['after'] }));
  const placements = fc.record({ cuts, registers: fc.array(fc.record({ from: anyText, to: anyText })) });
  fc.assert(
    fc.property(placements, (placement) => void expect(readCutsAnswer(writeCutsAnswer(placement))).toEqual(placement)),
  );
});

test('anything else is refused', () => {
  fc.assert(
    fc.property(fc.oneof(anyText, fc.json(), fc.constantFrom('aes-h1-u1', './design.sv')), (text) => {
      expect(() => readRtlAnswer(text, {})).toThrow(InputError);
      expect(() => readCutsAnswer(text)).toThrow(InputError);
    }),
  );
});
