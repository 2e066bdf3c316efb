import type { Algorithm } from '../model/algorithm';
import { aesEcb } from '../reference/aes';

const EXAMPLE_KEY = '2b7e151628aed2a6abf7158809cf4f3c';

/** Enough to fill a 40-stage pipeline and keep it full: Appendix B's block, then copies with the first byte counting up. */
const SIXTY_FOUR_BLOCKS = Array.from(
  { length: 64 },
  (_, block) => `${(0x32 + block).toString(16)}43f6a8885a308d313198a2e0370734`,
).join(' ');

export const aes128: Algorithm = {
  id: 'aes128',
  name: 'AES-128',
  otherNames: ['Rijndael'],
  kind: 'block',
  keyBytes: [16],
  blockBytes: 16,
  byteOrder: 'bytes as FIPS 197 prints them, column by column',
  examples: [
    {
      name: 'Appendix B, then 63 more blocks',
      origin: 'FIPS 197, Appendix B (the first block)',
      inputs: { key: EXAMPLE_KEY, input: SIXTY_FOUR_BLOCKS },
      output: '3925841d02dc09fbdc118597196a0b32',
    },
    {
      name: 'Appendix B alone',
      origin: 'FIPS 197, Appendix B',
      inputs: { key: EXAMPLE_KEY, input: '3243f6a8885a308d313198a2e0370734' },
      output: '3925841d02dc09fbdc118597196a0b32',
    },
    {
      name: 'Appendix C.1',
      origin: 'FIPS 197 (2001), Appendix C.1',
      inputs: { key: '000102030405060708090a0b0c0d0e0f', input: '00112233445566778899aabbccddeeff' },
      output: '69c4e0d86a7b0430d8cdb78070b4c55a',
    },
    {
      name: 'SP 800-38A, four blocks',
      origin: 'NIST SP 800-38A, F.1.1',
      inputs: {
        key: EXAMPLE_KEY,
        input:
          '6bc1bee22e409f96e93d7e117393172a ae2d8a571e03ac9c9eb76fac45af8e51 30c81c46a35ce411e5fbc1191a0a52ef f69f2445df4f9b17ad2b417be66c3710',
      },
      output:
        '3ad77bb40d7a3660a89ecaf32466ef97f5d3d58503b9699de785895a96fdbaaf43b1cd7f598ece23881b00e3ed0306887b0c785e27e8ad3f8223207104725dd4',
    },
  ],
  reference: ({ key, input }) => aesEcb(key, input),
};
