import { afterEach, beforeAll, expect, test } from 'vitest';
import { readSource } from '../../wasm/build/toolchain';
import { closeTabs, openTab } from '../support/fake-browser';
import { PREPARATION_MS, prepare } from '../support/own-rtl';

beforeAll(prepare, PREPARATION_MS);
afterEach(closeTabs);

const NEVER = new AbortController().signal;
const TRIVIUM = readSource('examples/trivium.sv');
const trivium = (text = TRIVIUM) => ({ files: { 'trivium.sv': text }, parameters: {}, algorithm: 'trivium' });

test('a design is built, passes its known answers and is measured', async () => {
  const compiler = await (await openTab()).platform.loadCompiler();
  const build = await compiler.build(trivium(), NEVER);
  expect(await compiler.check(build, NEVER)).toEqual({ passed: 22, total: 22, skipped: 0 });
  expect(await compiler.measure(build, NEVER)).toMatchObject([{ algorithm: 'trivium' }]);
  expect(await compiler.cachedBuild(build.manifest.design)).toEqual(build);
});
