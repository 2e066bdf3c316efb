import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { readSource } from '../../wasm/build/toolchain';
import { MAX_QUIET_CYCLES } from '../../web/analysis/vectors/known-answers';
import { InputError } from '../../web/base/errors';
import { Simulation } from '../../web/engine/simulation';
import { parseJob } from '../../web/jobs/parse-job';
import { planRun } from '../../web/jobs/plan-run';
import { runJob } from '../../web/jobs/run-job';
import { requireDesign } from '../../web/model/catalogue';
import { designOf } from '../../web/workshop/design';
import { RtlError } from '../../web/workshop/source/diagnostic';
import { sourceOfDesign } from '../../web/workshop/source/source-of';
import { CATALOGUE } from '../support/cores';
import { closeTabs, fakeBrowser, openTab } from '../support/fake-browser';
import { LIBRARY, PREPARATION_MS, prepare } from '../support/own-rtl';

beforeAll(prepare, PREPARATION_MS);
afterEach(closeTabs);

const NEVER = new AbortController().signal;
const [TRIVIUM, BLANK] = ['trivium', 'blank'].map((name) => readSource(`examples/${name}.sv`));
const sourceOf = (text) => ({ files: { 'a.sv': text }, parameters: {}, algorithm: 'trivium' });
const blankWith = (line) => sourceOf(BLANK.replace('endmodule', `${line}\nendmodule`));

/** `compilerHost` replaces parts of the stand-in. */
const openCompiler = async (compilerHost = {}, browser = fakeBrowser()) =>
  (await openTab('#/', { browser: Object.assign(browser, { compilerHost }) })).platform.loadCompiler();

const NO_YOSYS = { loadYosys: () => Promise.reject(new Error('no connection')) };

describe('what is kept', () => {
  test('a build, its measurements, its synthesis and its energy need no worker in another tab', async () => {
    const browser = fakeBrowser();
    const compiler = await openCompiler({}, browser);
    const build = await compiler.build(sourceOf(BLANK), NEVER);
    const measurements = await compiler.measure(build, NEVER);
    expect(await compiler.cachedSynthesis(build)).toBeUndefined();
    const fractions = [];
    const synthesis = await compiler.synthesise(build, NEVER, ({ fraction }) => fractions.push(fraction));
    expect(measurements).toMatchObject([{ algorithm: 'trivium', steady: [40_960, 0] }]);
    expect(synthesis.flipFlops).toBe(9);
    expect(new Set(fractions).size).toBeGreaterThan(2);
    const stages = new Set();
    const energy = await compiler.estimate(build, 'trivium', NEVER, ({ stage }) => stages.add(stage));
    expect(energy.steady[0].clock).toBeGreaterThan(0);
    // It is not mapped again.
    expect([...stages]).toEqual(['Simulating the gates']);

    const connect = vi.fn();
    const other = await openCompiler({ ...NO_YOSYS, connect }, browser);
    expect(await other.build(sourceOf(BLANK), NEVER)).toEqual(build);
    expect(await other.cachedBuild(build.manifest.design)).toEqual(build);
    expect(await other.cachedBuild(build.manifest.design.replace('blank', 'other'))).toBeUndefined();
    expect(await other.measure(build, NEVER)).toEqual(measurements);
    expect(await other.cachedSynthesis(build)).toEqual(synthesis);
    expect(await other.synthesise(build, NEVER, vi.fn())).toEqual(synthesis);
    expect(await other.estimate(build, 'trivium', NEVER, vi.fn())).toEqual(energy);
    expect(connect).not.toHaveBeenCalled();
    expect(other.status.getState()).toEqual({ stage: 'idle' });
  });

  test('with storage off, a build works and nothing is found', async () => {
    const refuse = () => Promise.reject(new Error('storage is off'));
    const compiler = await openCompiler({ cache: { read: refuse, write: refuse } });
    const { manifest } = await compiler.build(sourceOf(BLANK), NEVER);
    expect(await compiler.cachedBuild(manifest.design)).toBeUndefined();
  });
});

describe('a build that goes wrong leaves the next one to work', () => {
  const ENDLESS = blankWith('logic [8000000:0] a, b; assign a = key_i, b = a + ~a;');
  const expectNextToWork = async (compiler) => expect((await compiler.build(sourceOf(BLANK), NEVER)).top).toBe('blank');

  test('after a mistake, which keeps its class and its lines', async () => {
    const compiler = await openCompiler();
    const error = await compiler.build(blankWith('assign a = b;'), NEVER).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(RtlError);
    expect(error.diagnostics).toContainEqual(expect.objectContaining({ file: 'a.sv', line: 35, severity: 'error' }));
    await expect(compiler.build({ ...sourceOf(BLANK), top: 'other' }, NEVER)).rejects.toBeInstanceOf(InputError);
    await expectNextToWork(compiler);
  });

  test('after Cancel and after the time limit, with Yosys loaded once', async () => {
    const [limits, loadYosys] = [[], vi.fn(async () => 'runtime')];
    const startTimeLimit = () => limits[limits.push(new AbortController()) - 1].signal;
    const compiler = await openCompiler({ startTimeLimit, loadYosys });
    // The first limit is that of finding the top module.
    const untilYosysRuns = () => vi.waitUntil(() => limits.length === 2, { timeout: PREPARATION_MS });

    const cancel = new AbortController();
    const cancelled = compiler.build(ENDLESS, cancel.signal);
    await untilYosysRuns();
    cancel.abort('cancelled');
    await expect(cancelled).rejects.toBe('cancelled');

    limits.length = 0;
    const overrun = compiler.build(ENDLESS, NEVER);
    await untilYosysRuns();
    limits[1].abort();
    await expect(overrun).rejects.toThrow(/^a.sv:6: the build was stopped at its limit of 60 s/);
    await expectNextToWork(compiler);
    expect(loadYosys).toHaveBeenCalledOnce();
  });

  test('after Yosys crashes', async () => {
    const compiler = await openCompiler();
    const crash = compiler.build(blankWith('logic [31:0] m[100000000]; assign m[0] = 1;'), NEVER);
    await expect(crash).rejects.toThrow(/^a.sv:6: Yosys could not read blank \(it crashed\).*very large array/);
    await expectNextToWork(compiler);
  });

  test('after our own compiler overflows its stack', async () => {
    const compiler = await openCompiler();
    const overflow = () => 1 + overflow();
    vi.spyOn(WebAssembly, 'compile').mockImplementationOnce(overflow);
    await expect(compiler.build(sourceOf(BLANK), NEVER)).rejects.toThrow(/^a.sv:6: the build crashed \(.*stack/);
    vi.restoreAllMocks();
    await expectNextToWork(compiler);
  });

  test('after a failed download', async () => {
    const loadYosys = vi.fn(async () => 'runtime').mockImplementationOnce(NO_YOSYS.loadYosys);
    const compiler = await openCompiler({ loadYosys });
    await expect(compiler.build(sourceOf(BLANK), NEVER)).rejects.toThrow(/^no connection$/);
    expect(compiler.status.getState()).toEqual({ stage: 'failed', problem: 'no connection' });
    await expectNextToWork(compiler);
    expect(compiler.status.getState()).toEqual({ stage: 'ready' });
  });
});

describe('known answers', () => {
  async function check(source) {
    const compiler = await openCompiler();
    const build = await compiler.build(source, NEVER);
    return { design: designOf(build, LIBRARY), ...(await compiler.check(build, NEVER)) };
  }

  test('a right design passes all that we hold', async () => {
    const { length } = JSON.parse(readSource('web/builtin/known-answers/trivium.json')).cases;
    expect(await check(sourceOf(TRIVIUM))).toMatchObject({ passed: length, total: length, firstWrong: undefined });
  });

  test('a wrong byte comes with its cycle and a job that shows it', async () => {
    const late = `logic [7:0] n_q; always_ff @(posedge clk_i) n_q <= start_i ? 0 : n_q + 8'(warm && n_q < 9);
      assign out_data_o = z ^ 8'(n_q == 5);`;
    const source = { ...sourceOf(TRIVIUM.replace('assign out_data_o  = z;', late)), parameters: { Unroll: 8 } };
    const { design, passed, firstWrong } = await check(source);
    expect(firstWrong).toMatchObject({ kind: 'wrong', byte: 5, expected: '7f', got: '7e' });
    // Those that start further into the stream.
    expect(passed).toBeGreaterThan(0);
    const [core, job] = [await design.loadCore(), parseJob(design, firstWrong.job)];
    expect(runJob(core, job).output.slice(10, 12)).toBe('7e');
    const simulation = new Simulation(core, planRun(job, core.table));
    simulation.seek(firstWrong.cycle);
    expect(simulation.status.outputBytes).toBe(6);
    expect(simulation.values.hex({ signal: 'out_data_o', index: 0 })).toBe('7e');
  });

  test('a design with no output stops soon, and says what the host waited for', async () => {
    const { passed, total, firstWrong } = await check(sourceOf(BLANK.replace('= running_q;', '= 0;')));
    expect([passed, total]).toEqual([0, 22]);
    expect(firstWrong).toMatchObject({ kind: 'stuck', waitingFor: 'out_valid_o to go high' });
    expect(firstWrong.cycle).toBeLessThan(2 * MAX_QUIET_CYCLES);
  });

  test('those for other sizes are skipped, and a design with no algorithm has none', async () => {
    const text = BLANK.replaceAll('[79:', '[127:')
      .replace('[127:0] iv_i', '[63:0] iv_i')
      .replace('iv_i[127:', 'iv_i[63:');
    const { total, skipped } = await check({ ...sourceOf(text), algorithm: 'salsa20' });
    const { cases } = JSON.parse(readSource('web/builtin/known-answers/salsa20.json'));
    const fits = ({ key, rounds = 20, counter = 0 }) => key.length === 32 && rounds === 20 && Number(counter) === 0;
    expect([total, total + skipped]).toEqual([cases.filter(fits).length, cases.length]);
    expect(await check({ ...sourceOf(BLANK), algorithm: undefined })).toMatchObject({ total: 0 });
  });

  test('an algorithm with no file of them has its examples', async () => {
    const echo = `module a (input logic clk_i, rst_ni, start_i, in_valid_i, input logic [127:0] key_i, in_data_i,
      output logic in_ready_o, out_valid_o, output logic [127:0] out_data_o);
      assign in_ready_o = 1, out_valid_o = in_valid_i, out_data_o = in_data_i;
    endmodule`;
    const answers = await check({ ...sourceOf(echo), algorithm: 'speck128' });
    expect(answers).toMatchObject({ total: 1, firstWrong: { kind: 'wrong', byte: 0, expected: '18', got: '20' } });
  });

  test('an edited built-in is held to them too', async () => {
    const source = await sourceOfDesign(requireDesign(CATALOGUE, 'intacc'), 'hc128');
    expect(await check(source)).toMatchObject({ passed: 18, total: 18 });
    const salsa = await sourceOfDesign(requireDesign(CATALOGUE, 'salsa20-i20'));
    const files = Object.entries(salsa.files).map(([name, text]) => [name, text.replace(/6170_?7865/g, '61707864')]);
    const edited = await check({ ...salsa, files: Object.fromEntries(files) });
    expect(edited).toMatchObject({ passed: 0, firstWrong: { kind: 'wrong', byte: 0 } });
  });
});
