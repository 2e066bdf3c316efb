import type { Introduction } from '../../model/introduction';
import { aes128 } from '../aes128';
import { serpent } from '../serpent';
import { speck128 } from '../speck128';
import { threefish512, threefish512Rounds80, threefish512Rounds81 } from '../threefish512';

const THREEFISH_ROUND = [
  'Split the block into eight 64-bit words, and add a subkey made from the key and the tweak.',
  'In each round, mix the words in pairs: add one to the other, then rotate the second and XOR the sum into it. Shuffle the words, so that each meets a new partner.',
];

const COARX_PAPER = '“CoARX: A Coprocessor for ARX-based Cryptographic Algorithms”, Section 5.4';

export const BLOCK_CIPHERS: readonly Introduction[] = [
  {
    algorithm: aes128,
    story:
      'Joan Daemen and Vincent Rijmen designed it as Rijndael. It won a public contest, and in 2001 became the United States’ Advanced Encryption Standard. It now protects web traffic, Wi-Fi, phones and disks, and most large processors have instructions for it.',
    details: {
      steps: [
        'Expand the key into eleven round keys. Lay the block out as a square of bytes, and XOR the first round key into it.',
        'In each of ten rounds, replace every byte through the S-box (SubBytes), rotate the rows (ShiftRows), mix each column (MixColumns) and XOR in a round key (AddRoundKey).',
        'The last round leaves the columns unmixed.',
      ],
      security:
        'No practical attack is known on the cipher itself. A careless implementation can leak its key through its timing or the power that it draws.',
      specification: 'NIST, FIPS 197',
    },
  },
  {
    algorithm: serpent,
    story:
      'Ross Anderson, Eli Biham and Lars Knudsen designed Serpent in 1998 for the contest that chose AES, in which it was a finalist. They gave it about twice the rounds that they thought it needed, which made it slower in software than the winner. Some disk encryption programs offer it.',
    details: {
      steps: [
        'Pad the key to its full length, and expand it into 33 round keys.',
        'In each of 32 rounds, XOR in a round key, and put the block through 32 copies of a 4-bit S-box. Eight different S-boxes take turns.',
        'End each round with a linear transform of rotations, shifts and XORs. The last round has one more round key instead.',
      ],
      security: 'Known attacks reach fewer than half of its rounds.',
      specification: 'Anderson, Biham and Knudsen, “Serpent: A Proposal for the Advanced Encryption Standard”',
    },
  },
  {
    algorithm: speck128,
    story:
      'The United States’ National Security Agency released the Speck ciphers in 2013, for software on very small processors. This one is named for the sizes of its block and key.',
    details: {
      steps: [
        'Split the block into two 64-bit words, x and y.',
        'In each of 32 rounds, rotate x right by 8, add y, and XOR in a round key. Then rotate y left by 3, and XOR the new x into it.',
        'Make each round key from the last by the same round, with the round’s number in place of a key.',
      ],
      security:
        'No attack on all its rounds is known. Distrust of its makers kept it out of ISO’s standard for lightweight ciphers, and Linux dropped it in 2018.',
      specification: 'Beaulieu and others, “The SIMON and SPECK Families of Lightweight Block Ciphers”',
    },
  },
  {
    algorithm: threefish512,
    story:
      'Niels Ferguson, Stefan Lucks, Bruce Schneier and five colleagues designed Threefish in 2008, as the heart of their hash, Skein. It has no S-boxes, and relies on many very simple rounds.',
    details: {
      steps: [...THREEFISH_ROUND, 'Add another subkey after every four rounds, until 72 are done.'],
      security:
        'No practical attack is known. Attacks on shortened versions, which follow pairs of rotated inputs, led its designers to change a constant in 2010.',
      specification: 'Ferguson and others, “The Skein Hash Function Family”, version 1.3',
    },
  },
  {
    algorithm: threefish512Rounds80,
    story:
      'This is Threefish-512, the block cipher inside the hash Skein, with eight more rounds. The CoARX paper proposes it, to show that a programmable core can answer a new attack with a new program.',
    details: {
      steps: [...THREEFISH_ROUND, 'Add another subkey after every four rounds, until 80 are done.'],
      security:
        'The extra additions are meant to defeat attacks that follow pairs of rotated inputs. It is an experiment, with no standard and no published test vector.',
      specification: COARX_PAPER,
    },
  },
  {
    algorithm: threefish512Rounds81,
    story:
      'This is Threefish-512, the block cipher inside the hash Skein, with nine more rounds and no more subkeys. The CoARX paper proposes it against attacks that follow pairs of rotated inputs.',
    details: {
      steps: [...THREEFISH_ROUND, 'Add another subkey after five rounds and after four, by turns, until 81 are done.'],
      security:
        'The paper does not give the extra round’s pairs and rotations, so these are our own. Nobody has analysed them: use it only to count cycles.',
      specification: COARX_PAPER,
    },
  },
];
