import type { Algorithm } from '../../model/algorithm';
import type { Introduction } from '../../model/introduction';
import { BLAKE_256, BLAKE_512 } from '../../reference/blake';
import { blake256, blake512 } from '../blake';
import { skein512 } from '../skein512';

/** A block is sixteen words. */
const blake = (algorithm: Algorithm, rounds: number): Introduction => ({
  algorithm,
  story:
    'Jean-Philippe Aumasson, Luca Henzen, Willi Meier and Raphael Phan designed BLAKE in 2008, and it was a finalist for SHA-3. Its round comes from ChaCha. Its successors, BLAKE2 and BLAKE3, are in wide use.',
  details: {
    steps: [
      'Pad the message, and split it into blocks. Start a running value of eight words from constants.',
      `For each block, lay out that value, constants and a count of bits as a square of sixteen ${algorithm.blockBytes / 2}-bit words.`,
      `In each of ${rounds} rounds, mix the columns and then the diagonals by adding, rotating and XORing, and feed in the block’s words.`,
      'XOR both halves of the square into the running value. After the last block, that is the digest.',
    ],
    security: 'No collision or other practical attack is known.',
    specification: 'Aumasson and others, “SHA-3 proposal BLAKE”, final-round version',
  },
});

export const HASHES: readonly Introduction[] = [
  blake(blake256, BLAKE_256.rounds),
  blake(blake512, BLAKE_512.rounds),
  {
    algorithm: skein512,
    story:
      'Niels Ferguson, Stefan Lucks, Bruce Schneier and five colleagues designed Skein in 2008, and it was a finalist for SHA-3. It makes a hash out of a block cipher, Threefish, and is fast on 64-bit processors.',
    details: {
      steps: [
        'Pad the message with zeros, and split it into blocks. Start a running value from the hash’s settings.',
        'Encipher each block with Threefish-512. The running value is the key, and the tweak says how many bytes have been taken, and whether this block is the first or last.',
        'XOR the block with its ciphertext, to make the next running value.',
        'Treat one more block, of zeros, in the same way. The result is the digest.',
      ],
      security: 'No collision or other practical attack is known.',
      specification: 'Ferguson and others, “The Skein Hash Function Family”, version 1.3',
    },
  },
];
