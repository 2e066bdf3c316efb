// RC4 as it is usually described. RFC 6229 has its test vectors.

const CHUNK_BYTES = 16;

/** The endless keystream for a key of 1 to 256 bytes. */
export function* rc4Keystream(key: Uint8Array): Generator<Uint8Array, never> {
  const s = Uint8Array.from({ length: 256 }, (_, index) => index);
  const swap = (a: number, b: number): void => {
    const held = s[a];
    s[a] = s[b];
    s[b] = held;
  };

  for (let i = 0, j = 0; i < 256; i++) {
    j = (j + s[i] + key[i % key.length]) % 256;
    swap(i, j);
  }

  for (let i = 0, j = 0; ; ) {
    const chunk = new Uint8Array(CHUNK_BYTES);
    for (let n = 0; n < CHUNK_BYTES; n++) {
      i = (i + 1) % 256;
      j = (j + s[i]) % 256;
      swap(i, j);
      chunk[n] = s[(s[i] + s[j]) % 256];
    }
    yield chunk;
  }
}
