// What ciphers and hashes are, and what they are made of.
import type { Entry } from './term';

export const CIPHER_TERMS: readonly Entry[] = [
  {
    name: 'cipher',
    also: ['encipher', 'enciphering', 'enciphered', 'decipher', 'deciphering', 'deciphered'],
    meaning:
      'A method of scrambling a message under a secret key, so that only someone with the key can get it back. To encipher is to scramble, and to decipher is to undo it.',
  },
  { name: 'plaintext', meaning: 'The message as it is before enciphering, which anyone could read.' },
  { name: 'ciphertext', meaning: 'The message after enciphering. Without the key it looks like random bytes.' },
  {
    name: 'key',
    notIn: ['arrow key', 'N key', 'press a key'],
    meaning:
      'The secret number that decides how a cipher scrambles. The cipher itself is public, so everything rests on the key.',
  },
  {
    name: 'IV',
    also: ['nonce', 'initialisation vector'],
    meaning:
      'Initialisation vector, or nonce: a public value that differs for each message, so that one key can serve for many. A stream cipher that repeats both key and IV repeats its keystream, which gives the messages away.',
  },
  {
    name: 'tweak',
    meaning:
      'A public extra input of some block ciphers. Changing it scrambles the blocks in another way, without a new key.',
  },
  {
    name: 'stream cipher',
    meaning: 'A cipher that stretches a key, and usually an IV, into a long keystream, and XORs that with the message.',
  },
  {
    name: 'keystream',
    meaning:
      'The random-looking bytes that a stream cipher makes from its key and IV. XORed with the plaintext they give the ciphertext, and XORed with that they give the plaintext back.',
  },
  {
    name: 'block cipher',
    meaning:
      'A cipher that turns one block of a fixed size into another, under a key. A mode says how to use it on a longer message.',
  },
  {
    name: 'block',
    notIn: [
      'block of logic',
      'blocks of logic',
      'always block',
      'always_ff block',
      'always_comb block',
      'generate block',
      'block RAM',
    ],
    meaning:
      'A piece of data of the fixed size that an algorithm works on at a time: 16 bytes for AES, and 64 for Salsa20. In RTL, a block is a group of statements.',
  },
  {
    name: 'mode',
    also: ['mode of operation', 'modes of operation'],
    notIn: ['initialisation mode', 'keystream mode', 'working mode', 'projector mode'],
    meaning:
      'A way to use a block cipher on a message of many blocks, such as ECB, CTR or CBC. It decides whether a block has to wait for the one before.',
  },
  {
    name: 'ECB',
    meaning:
      'Electronic codebook: the mode that enciphers each block by itself. No block waits for another, but equal blocks give equal ciphertext, so patterns in a message show through.',
  },
  {
    name: 'CTR',
    also: ['counter mode', 'counter block'],
    meaning:
      'Counter mode: the block cipher enciphers a count, and the results are XORed with the message as a keystream. No block waits for another, so it keeps a pipeline full.',
  },
  {
    name: 'CBC',
    meaning:
      'Cipher block chaining: the mode that XORs each block with the ciphertext before it, and then enciphers it. Each block must wait for the last, so one message cannot fill a pipeline. Deciphering need not wait.',
  },
  {
    name: 'hash',
    also: ['hashes', 'hash function'],
    meaning:
      'A function that boils any message down to a short digest, with no key. It should be out of anyone’s reach to find a message for a given digest, or two messages with the same one.',
  },
  { name: 'digest', meaning: 'The output of a hash: a fingerprint of the message, of a fixed length.' },
  {
    name: 'collision',
    meaning: 'Two different messages with the same digest. A hash for which one can be found is broken.',
  },
  {
    name: 'padding',
    also: ['padded'],
    meaning: 'Bits added after a message or a key, to bring it to a length that the algorithm takes.',
  },
  {
    name: 'state',
    notIn: ['states that', 'state the', 'state why', 'state your', 'paper states', 'United States'],
    meaning:
      'All that a cipher or a circuit remembers from one step to the next. In hardware it is held in registers or RAM.',
  },
  {
    name: 'round',
    notIn: [
      'round the',
      'round a',
      'round it',
      'round again',
      'round and round',
      'round trip',
      'round to',
      'round up',
      'rounds up',
      'round down',
      'go round',
      'goes round',
      'going round',
      'gone round',
      'went round',
      'come round',
      'comes round',
      'coming round',
      'wrap round',
      'wraps round',
      'quotes round',
      'way round',
      'time round',
      'times round',
      'once round',
      'twice round',
    ],
    meaning: 'One pass of a cipher’s scrambling steps. A single round is weak, so a cipher repeats it many times.',
  },
  {
    name: 'avalanche',
    meaning:
      'The way that a change of one input bit spreads, round by round, until it has changed about half of the output’s bits.',
  },
  {
    name: 'quarter round',
    also: ['quarter-round'],
    meaning:
      'The basic step of Salsa20 and ChaCha, which mixes four of the state’s sixteen words by adding, rotating and XORing. Four of them, side by side, make a round.',
  },
  {
    name: 'double round',
    meaning:
      'Two rounds of Salsa20 or ChaCha. The first mixes the columns of the state, and the second its rows in Salsa20, or its diagonals in ChaCha.',
  },
  {
    name: 'round key',
    also: ['subkey'],
    meaning:
      'A value made from the key for one round of a block cipher, and mixed into the state there. It is also called a subkey.',
  },
  {
    name: 'key schedule',
    also: ['key expansion', 'prekey'],
    meaning:
      'The part of a cipher that expands the key into round keys, or into its first state. Serpent’s makes words called prekeys on the way.',
  },
  {
    name: 'set-up',
    also: ['initialisation', 'initialise', 'initialising', 'init'],
    meaning:
      'For a cipher, the work before the first output, in which the key and IV are stirred into the state. It costs the same for any message, so short ones feel it most. In the timing of a path, it means a flip-flop’s set-up time.',
  },
  {
    name: 'S-box',
    also: ['S-boxes'],
    meaning:
      'Substitution box: a small table that replaces a few bits by others. It makes a cipher non-linear, so that it cannot be solved as a set of simple equations.',
  },
  { name: 'SubBytes', meaning: 'The step of an AES round that puts each of the 16 bytes through the S-box.' },
  {
    name: 'ShiftRows',
    meaning:
      'The step of an AES round that rotates the four rows of the state by 0, 1, 2 and 3 bytes. In hardware it is only wiring.',
  },
  {
    name: 'MixColumns',
    meaning:
      'The step of an AES round that mixes the four bytes of each column, so that each depends on all four. The last round leaves it out.',
  },
  { name: 'AddRoundKey', meaning: 'The step of an AES round that XORs the round key into the state.' },
  {
    name: 'linear transform',
    also: ['linear transformation'],
    meaning: 'A step made of XORs, shifts and rotations, which spreads each bit’s influence over many others.',
  },
  { name: 'permutation', meaning: 'A rearrangement, in which everything appears exactly once.' },
  {
    name: 'modulo',
    meaning: 'Keeping only the remainder after dividing. A sum modulo 2³² simply drops the carry out of its top bit.',
  },
  {
    name: 'finite field',
    also: ['α', 'MULα', 'DIVα'],
    meaning:
      'An arithmetic on bytes or words in which adding is XOR, and nothing overflows. The SNOW ciphers multiply and divide words by a fixed one, α (alpha), which takes a shift by one byte and an XOR with a word from a table.',
  },
  {
    name: 'LFSR',
    also: ['linear feedback shift register'],
    meaning:
      'Linear feedback shift register: a row of cells that move along by one at each step, while a sum of some of them enters at the end. It runs for very long without repeating, but is easy to predict, so a cipher never shows it directly.',
  },
  {
    name: 'cell',
    meaning:
      'In a shift register, one place, which holds a word or a bit. In synthesis, one gate or flip-flop from the cell library.',
  },
  {
    name: 'tap',
    notIn: ['tap again'],
    meaning: 'A cell of a shift register that is read to make the feedback or the output.',
  },
  {
    name: 'FSM',
    also: ['finite state machine'],
    meaning:
      'Finite state machine: a few registers, and logic that makes their next values. In SNOW, ZUC and SOSEMANUK it is the non-linear part, which disguises the LFSR’s words.',
  },
  {
    name: 'known answer',
    also: ['test vector'],
    meaning:
      'An input with its right output, from a specification or another trusted source. A design that gives another output is wrong.',
  },
  {
    name: 'reference model',
    meaning:
      'A plain program for the same algorithm, against which the hardware’s output is checked. It only judges: the values shown come from the RTL.',
  },
  {
    name: 'eSTREAM',
    meaning: 'A European project, from 2004 to 2008, that tested new stream ciphers in public and recommended a few.',
  },
  {
    name: 'SHA-3',
    meaning:
      'The hash standard that NIST, the American standards institute, chose by a public contest in 2012. Keccak won; BLAKE and Skein were among the five finalists.',
  },
];
