import type { Introduction } from '../../model/introduction';
import { chacha } from '../chacha';
import { hc128 } from '../hc128';
import { rc4 } from '../rc4';
import { salsa20 } from '../salsa20';
import { snow2 } from '../snow2';
import { snow3g } from '../snow3g';
import { sosemanuk } from '../sosemanuk';
import { trivium } from '../trivium';
import { zuc } from '../zuc';

export const STREAM_CIPHERS: readonly Introduction[] = [
  {
    algorithm: chacha,
    story:
      'Daniel J. Bernstein designed ChaCha in 2008, as a Salsa20 that mixes faster for the same work. With 20 rounds it protects much of the internet’s traffic, in TLS, SSH and WireGuard.',
    details: {
      steps: [
        'Lay out constants, the key, a block counter and the IV as a square of sixteen 32-bit words.',
        'Mix each column with a quarter round: four additions, four XORs and four rotations. In the next round mix the diagonals, and so on by turns.',
        'Add the starting square to the result. That is one block of keystream; count up for the next.',
      ],
      security: 'No attack on the full cipher is known. It must never be given the same key and IV twice.',
      specification: 'Bernstein, “ChaCha, a variant of Salsa20”; RFC 8439 for the internet’s version',
    },
  },
  {
    algorithm: hc128,
    story:
      'Hongjun Wu designed HC-128 for software, and in 2008 eSTREAM chose it as one of its four ciphers for that purpose. It is very fast on long messages, but its long set-up makes it slow on short ones.',
    details: {
      steps: [
        'Expand the key and IV into two secret tables, P and Q, of 512 words each. Run 1,024 steps with no output.',
        'In each step, update one word of a table from other words of the same table.',
        'Look up two words in the other table, add them, and XOR the sum with the new word. That is a word of keystream.',
        'After every 512 steps, the tables change roles.',
      ],
      security: 'No practical attack is known.',
      specification: 'Wu, “The Stream Cipher HC-128”',
    },
  },
  {
    algorithm: rc4,
    story:
      'Ron Rivest designed RC4 in 1987, and it was a trade secret until it leaked in 1994. It fits in a few lines of code, and for years it protected web traffic and Wi-Fi.',
    details: {
      steps: [
        'Fill a table S with the bytes 0 to 255, and shuffle it by 256 swaps that the key steers.',
        'In each step, add 1 to an index i, and add S[i] to an index j, both modulo 256.',
        'Swap S[i] and S[j]. Their sum points to the entry that is the next byte of keystream.',
      ],
      security:
        'RC4 is broken: do not use it. Its keystream is biased enough to give away plaintext, and Wi-Fi’s WEP gave away its keys. RFC 7465 banned it from TLS in 2015.',
      specification: 'None is official; RFC 6229 has test vectors',
    },
  },
  {
    algorithm: salsa20,
    story:
      'Daniel J. Bernstein designed Salsa20 in 2005, and eSTREAM chose its 12-round form for software. It needs no tables, and any block of its keystream can be made without the others. The NaCl library is built on a variant of it.',
    details: {
      steps: [
        'Lay out constants, the key, the IV and a block counter as a square of sixteen 32-bit words.',
        'Mix each column with a quarter round, which four times adds two words, rotates the sum and XORs it into a third. In the next round mix the rows, and so on by turns.',
        'Add the starting square to the result. That is one block of keystream; count up for the next.',
      ],
      security: 'No attack is known on 12 or 20 rounds. Those on 8 rounds are far beyond any computer.',
      specification: 'Bernstein, “Salsa20 specification”',
    },
  },
  {
    algorithm: snow2,
    story:
      'Patrik Ekdahl and Thomas Johansson of Lund University designed SNOW 2.0 in 2002, to mend weaknesses in their first SNOW. It is an ISO standard, and the parent of SNOW 3G and SOSEMANUK.',
    details: {
      steps: [
        'Load the key and IV into an LFSR of sixteen 32-bit words, and stir for 32 steps with no output.',
        'In each step the LFSR shifts, and a new word made from three of its cells enters.',
        'An FSM of two words takes in other cells, through additions and AES’s S-box. Its output, XORed with the oldest cell, is a word of keystream.',
      ],
      security:
        'No practical attack is known. On paper, some are quicker than trying every long key, but slower than trying every short one.',
      specification: 'Ekdahl and Johansson, “A New Version of the Stream Cipher SNOW”; ISO/IEC 18033-4',
    },
  },
  {
    algorithm: snow3g,
    story:
      'SAGE, the cipher experts of the European standards body ETSI, made SNOW 3G in 2006 by strengthening SNOW 2.0. It protects the radio link between a phone and its mast in 3G, 4G and 5G networks.',
    details: {
      steps: [
        'Load the key and IV into an LFSR of sixteen 32-bit words. Stir for 32 steps with no output, and throw away the word of one more.',
        'In each step the LFSR shifts, and a new word made from three of its cells enters.',
        'An FSM of three words takes in other cells, through additions and two S-boxes. Its output, XORed with the oldest cell, is a word of keystream.',
      ],
      security:
        'No practical attack is known on the cipher itself, though hardware that runs it can be attacked with faults.',
      specification: 'ETSI/SAGE, UEA2 & UIA2 Document 2, “SNOW 3G Specification”',
    },
  },
  {
    algorithm: sosemanuk,
    story:
      'Côme Berbain and eleven colleagues in France designed SOSEMANUK in 2005, from parts of SNOW 2.0 and Serpent. It is one of the four ciphers that eSTREAM chose for software.',
    details: {
      steps: [
        'Encipher the IV with 24 rounds of Serpent, and take the first state from the results of three of them.',
        'In each step an LFSR of ten 32-bit words shifts, and an FSM of two words makes one word from its cells.',
        'After four steps, put those four words through one of Serpent’s S-boxes, and XOR them with the four that left the LFSR. That gives four words of keystream.',
      ],
      security:
        'It claims 128-bit security however long the key is, and no known attack on the cipher itself does better.',
      specification: 'Berbain and others, “Sosemanuk, a fast software-oriented stream cipher”',
    },
  },
  {
    algorithm: trivium,
    story:
      'Christophe De Cannière and Bart Preneel designed Trivium in 2005, to see how simple a safe cipher could be. It is one of eSTREAM’s three ciphers for hardware, and an ISO standard for small devices.',
    details: {
      steps: [
        'Load the key and IV into three shift registers, of 288 bits in all, and run 1,152 steps with no output.',
        'In each step, XOR two bits of each register together. That is one bit of keystream.',
        'Feed each register a new bit, made with one AND and three XORs. Nothing reads it for 64 steps, so that many can be done at once.',
      ],
      security:
        'No attack on the full cipher is known to beat trying every key, but that key is short by today’s standards.',
      specification: 'De Cannière and Preneel, “Trivium Specifications”; ISO/IEC 29192-3',
    },
  },
  {
    algorithm: zuc,
    story:
      'ZUC was designed at the Chinese Academy of Sciences, and took its final form in 2011. Like SNOW 3G and AES, it protects the radio link between a phone and its mast in 4G and 5G networks.',
    details: {
      steps: [
        'Load the key, the IV and constants into an LFSR of sixteen 31-bit cells. Stir for 32 steps with no output, and throw away the word of one more.',
        'In each step the LFSR shifts, and a weighted sum of five cells, modulo 2³¹ − 1, enters.',
        'Join halves of eight cells into four words. Three go into an FSM of two words, with S-boxes. Its output, XORed with the fourth, is a word of keystream.',
      ],
      security:
        'A draft of 2010 had a flaw in its set-up, which was mended. No practical attack is known on the final cipher.',
      specification: 'ETSI/SAGE, 128-EEA3 & 128-EIA3 Document 2, “ZUC Specification”',
    },
  },
];
