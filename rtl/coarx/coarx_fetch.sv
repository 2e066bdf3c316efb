// The fetch stage, which the paper calls the state automaton. While a word executes, its qualifier picks the true or
// the false address and the configuration memory reads that word, so a branch costs nothing and a start one cycle.
//
// An address past the memory stops the array. The next start resumes at the stopping word's true address (the top of
// the block loop), or at 0 if that is a stop too.
module coarx_fetch
  import coarx_pkg::*;
#(
    parameter int unsigned Words = 46
) (
    input  logic            clk_i,
    input  logic            rst_ni,
    input  logic            start_i,
    input  control_t        control_i,
    input  logic            setting_we_i,
    input  logic     [ 1:0] setting_i,
    input  logic     [15:0] setting_data_i,
    output logic            fetching_o,
    output pc_t             fetch_addr_o,
    output logic            executing_o,
    output logic            done_o,
    output ram_addr_t       index_o
);
  logic executing_q, done_q;
  pc_t pc_q;  // the word that executes, or the one that a start will fetch
  ram_addr_t index_q, index_d;
  logic [7:0] l0_q, l1_q, passes_q;
  logic [15:0] n_q, blocks_q;

  always_comb begin
    if (control_i.qualifier == QualSetI) index_d = {control_i.false_addr, 2'b00};
    else index_d = index_q + (control_i.qualifier == QualAddI ? 10'(control_i.false_addr) : 10'(control_i.step_i));
  end

  // The tests on I see this word's own increment, so that one word can step and test. They look ahead of the adder,
  // which would otherwise make fetching the longest path.
  logic holds;
  always_comb begin
    case (control_i.qualifier)
      QualLoopL0: holds = l0_q > 8'd1;
      QualLoopL1: holds = l1_q > 8'd1;
      QualLoopN: holds = n_q > 16'd1;
      QualLowHalf: holds = index_q[9] == (control_i.step_i && &index_q[8:0]);
      QualNonZero: holds = control_i.step_i ? index_q != '1 : index_q != '0;
      default: holds = 1'b1;
    endcase
  end

  pc_t fetch_addr;
  logic true_exists, false_exists, fetching;
  assign true_exists = control_i.true_addr < pc_t'(Words);
  assign false_exists = control_i.false_addr < pc_t'(Words);
  assign fetch_addr = !executing_q ? pc_q : holds ? control_i.true_addr : control_i.false_addr;
  assign fetching = !executing_q ? start_i && pc_q < pc_t'(Words) : holds ? true_exists : false_exists;

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      executing_q <= 1'b0;
      done_q <= 1'b0;
      pc_q <= '0;
    end else if (start_i || executing_q) begin
      executing_q <= fetching;
      done_q <= !fetching;
      if (fetching) pc_q <= fetch_addr;
      else pc_q <= true_exists ? control_i.true_addr : '0;
    end
  end

  always_ff @(posedge clk_i) begin
    if (executing_q) begin
      index_q <= index_d;
      case (control_i.qualifier)
        QualSetL0: l0_q <= control_i.false_addr;
        QualHostL0: l0_q <= passes_q;
        QualSetL1: l1_q <= control_i.false_addr;
        QualLoopL0: l0_q <= holds ? l0_q - 8'd1 : '0;
        QualLoopL1: l1_q <= holds ? l1_q - 8'd1 : '0;
        QualLoopN: n_q <= holds ? n_q - 16'd1 : '0;
        default: ;
      endcase
    end else if (start_i) begin
      n_q <= blocks_q;
    end else if (setting_we_i) begin
      if (setting_i == SettingBlocks) blocks_q <= setting_data_i;
      if (setting_i == SettingIndex) index_q <= setting_data_i[9:0];
      if (setting_i == SettingPasses) passes_q <= setting_data_i[7:0];
    end
  end

  assign fetching_o = fetching;
  assign fetch_addr_o = fetch_addr;
  assign executing_o = executing_q;
  assign done_o = done_q;
  assign index_o = index_q;

  logic unused_strobes;
  assign unused_strobes = ^{control_i.load_tweak, control_i.load_key, control_i.clear_s, control_i.step_s};

`ifndef SYNTHESIS
  // Whatever the program's addresses are, so a start always has a word to fetch.
  pc_names_a_word: assert property (@(posedge clk_i) disable iff (!rst_ni) pc_q < pc_t'(Words));

  start_begins_execution: assert property (@(posedge clk_i) disable iff (!rst_ni) start_i |=> executing_q);

  stopping_raises_done: assert property (@(posedge clk_i) disable iff (!rst_ni) executing_q |=> executing_q != done_q);

  stopped_array_keeps_its_place: assert property (@(posedge clk_i) disable iff (!rst_ni)
      !executing_q && !start_i |=> !executing_q && $stable(pc_q));

  // A counter has no reset, and ends its loop at 0.
  loop_has_a_count: assert property (@(posedge clk_i) disable iff (!rst_ni)
      executing_q && control_i.qualifier inside {QualLoopL0, QualLoopL1}
      |-> (control_i.qualifier == QualLoopL0 ? l0_q : l1_q) != '0)
  else $warning("word %0d loops on a counter that has run out", pc_q);
`endif
endmodule
