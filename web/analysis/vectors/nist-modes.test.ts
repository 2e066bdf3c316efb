import { createCipheriv } from 'node:crypto';
import { expect, test } from 'vitest';
import { check, corrupt, SAMPLES } from '../../../tests/support/vector-files';
import { describeReversal } from './check';

const AES = { design: 'aes-h1-u1', algorithm: 'aes128' };
const [KEY, START] = ['5c'.repeat(16), 'a7'.repeat(16)];

function monteCarloFile(mode) {
  const cipher = createCipheriv('aes-128-ecb', Buffer.from(KEY, 'hex'), null).setAutoPadding(false);
  let block = Buffer.from(START, 'hex');
  for (let step = 0; step < 1000; step++) block = cipher.update(block);
  const record = `COUNT = 0\nKEY = ${KEY}\nPLAINTEXT = ${START}\nCIPHERTEXT = ${block.toString('hex')}`;
  return `# AESVS MCT test data for ${mode}\n[ENCRYPT]\n${record}\n`;
}

test('a CBC file says which records it skipped, and which it ran the other way', async () => {
  const tally = await check(AES, SAMPLES.cbc.text);
  expect(tally).toMatchObject({ passed: 3, failed: 0, skips: { 'another key size (256 bits)': 1 } });
  expect(describeReversal(tally)).toBe(
    'This design only enciphers, so 1 record under [DECRYPT] ran the other way, from PLAINTEXT.',
  );
});

test('a deciphering design runs the records under [ENCRYPT] the other way', async () => {
  const tally = await check({ design: 'serpent-comb-dec', algorithm: 'serpent' }, SAMPLES.rsp.text);
  expect(describeReversal(tally)).toMatch(/only deciphers, so 2 records under \[ENCRYPT\]/);
});

test('a CBC record fails on a wrong IV, and is damaged without one', async () => {
  const reasonFor = async (text) => (await check(AES, text)).failures.map(({ reason }) => reason).join();
  expect(await reasonFor(corrupt(SAMPLES.cbc.text, 'IV ='))).toMatch(/^CIPHERTEXT: at output byte 0/);
  expect(await reasonFor(SAMPLES.cbc.text.replace(/IV = \w+\n/, ''))).toMatch(/damaged.*IV/);
  expect(await reasonFor(SAMPLES.cbc.text.replace(/IV = \w\w/, 'IV = '))).toMatch(/IV: should have 16 bytes/);
});

test("a CBC record keeps its own chain under the user's options", async () => {
  const options = { mode: 'cbc', streams: 4, cbcIv: START };
  expect(await check({ ...AES, options }, SAMPLES.cbc.text)).toMatchObject({ passed: 3, failed: 0 });
});

test('a Monte Carlo record in ECB runs its thousand blocks through the core', async () => {
  const text = monteCarloFile('ECB');
  expect(await check(AES, text)).toMatchObject({ passed: 1, records: 1 });
  const [{ reason }] = (await check(AES, corrupt(text, 'CIPHERTEXT ='))).failures;
  expect(reason).toMatch(/^CIPHERTEXT: at output byte 15984 /);
});

test.each([
  ['a Monte Carlo chain in CBC', monteCarloFile('CBC')],
  ['another mode (OFB)', SAMPLES.cbc.text.replace('for CBC', 'for OFB')],
  ['another key size (192 bits)', `COUNT = 0\nKEY = ${'00'.repeat(24)}\nPLAINTEXT = ${START}\nCIPHERTEXT = ${START}`],
])('a file is refused for %s', async (reason, text) => {
  await expect(check(AES, text)).rejects.toThrow(`none applies to AES-128 on aes-h1-u1: ${reason}`);
});
