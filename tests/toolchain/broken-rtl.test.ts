// The runs of assertions.test.ts, on RTL with one thing wrong.
import { expect, test } from 'vitest';
import { readSource } from '../../wasm/build/toolchain';
import { designOf } from '../support/cores';
import { buildWithAssertions, runTrial, trialsOf } from '../support/trials';

/** Yields each trial's outcome. */
async function* runEdited(id, file, from, to) {
  const design = designOf(id);
  const edited = readSource(`rtl/${file}`).replace(from, () => to);
  expect(edited).not.toBe(readSource(`rtl/${file}`));
  const checked = await buildWithAssertions(design, (path) => (path === `rtl/${file}` ? edited : readSource(path)));
  const shipped = await design.loadCore();
  for (const trial of await trialsOf(design)) yield runTrial(shipped, checked, trial);
}

const lineOf = (file, label) => readSource(`rtl/${file}`).split(`${label}:`)[0].split('\n').length;

test.each([
  {
    fault: 'a valid bit with no reset',
    edit: ['serpent-h1-u1', 'common/ring_control.sv', "if (!rst_ni) valid_q <= '0;", 'if (!rst_ni);'],
    problem: `ring_control.sv:${lineOf('common/ring_control.sv', 'every_block_is_in_one_bank')}: serpent_top.u_ring.gen_clocked_checks.every_block_is_in_one_bank fails in cycle 0`,
  },
  {
    fault: 'an output that does not wait',
    edit: ['intacc-rc4', 'intacc/intacc_top.sv', '!out_valid_o || out_ready_i', "1'b1"],
    problem: /^socket_checks\.sv:\d+: intacc_top\.u_socket_checks\.refused_output_is_held fails in cycle [1-9]/m,
  },
  {
    fault: 'an alarm that a reset does not clear',
    edit: ['triples-eno2-u-fault', 'triples/triples_shadow.sv', 'rst_ni && fault_o', 'fault_o'],
    problem: 'reset_clears_done_and_fault fails in cycle 0',
  },
  {
    // No assertion speaks of it, and a core that powers on at zero gives the right keystream.
    fault: 'a register that is not cleared',
    edit: ['triples-n2', 'triples/triples_stream.sv', "r1_d   = '0;", ''],
    problem: /^by cycle \d+, output is [\da-f]+ and the shipped core's [\da-f]+$/,
  },
])('$fault fails a run, which names its seed', async ({ edit, problem }) => {
  for await (const { problems, context } of runEdited(...edit)) {
    if (problems.length === 0) continue;
    expect(problems.join('\n')).toMatch(problem);
    expect(context).toMatch(/^seed [1-9]/);
    return;
  }
  expect.fail('every run passed');
});

test('an assertion counts as reached only if it had something to check', async () => {
  const added = `
    probe_arises: assert property (@(posedge clk_i) disable iff (!rst_ni) start_i |=> running);
    probe_never_arises: assert property (@(posedge clk_i) disable iff (!rst_ni) (done_o) |-> (start_i));
    probe_always: assert property (@(posedge clk_i) disable iff (!rst_ni) !done_o);
    always_ff @(posedge clk_i) if (start_i) probe_immediate: assert (!done_o); else $error("done");
    always_ff @(posedge clk_i) if (done_o) probe_skipped: assert (start_i);
    if (HasHc128 != 0) begin : gen_probe_not_built
      probe_inside: assert property (@(posedge clk_i) !done_o);
    end else begin : gen_probe_built
    end
  endmodule`;
  const { value } = await runEdited('intacc-rc4', 'intacc/intacc_top.sv', 'endmodule', added).next();
  expect(value.problems).toEqual([]);
  expect(value.reached.map(({ label }) => label).filter((label) => label.includes('probe'))).toEqual([
    ...['probe_arises', 'probe_always', 'probe_immediate', 'gen_probe_built'],
  ]);
});
