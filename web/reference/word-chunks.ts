const WORDS_PER_CHUNK = 256;

/** An endless keystream from its 32-bit words, each big-endian. */
export function* wordChunks(nextWord: () => number): Iterator<Uint8Array> {
  for (;;) {
    const chunk = new DataView(new ArrayBuffer(4 * WORDS_PER_CHUNK));
    for (let word = 0; word < WORDS_PER_CHUNK; word++) chunk.setUint32(4 * word, nextWord());
    yield new Uint8Array(chunk.buffer);
  }
}
