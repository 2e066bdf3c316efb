// Control for a folded datapath: one block at a time, Folds cycles for each of its Rounds rounds.
//
// The first fold of a block works straight from the input, and a finished block frees its bank in the cycle in which
// it leaves, so a block takes exactly Rounds * Folds clocks. The names are those of ring_control with one stage.
module fold_control #(
    parameter int unsigned Rounds = 10,  // at most 32
    parameter int unsigned Folds  = 4    // 2, 4, 8 or 16
) (
    input  logic       clk_i,
    input  logic       rst_ni,
    input  logic       start_i,
    input  logic       in_valid_i,
    output logic       in_ready_o,
    output logic       out_valid_o,
    input  logic       out_ready_i,
    output logic       advance_o,      // the block moves on at this edge
    output logic       recirculate_o,  // the logic takes its block from the bank, not from the input
    output logic       load_o,         // the bank takes a result at this edge
    output logic [4:0] lap_o,          // the round in work, from 0
    output logic [3:0] fold_o          // the part of that round in work, from 0
);
  localparam int unsigned FoldBits = $clog2(Folds);
  localparam int unsigned StepBits = $clog2(Rounds * Folds);

  if (Rounds < 2 || Rounds > 32 || Folds < 2 || Folds > 16 || Folds != 1 << FoldBits) begin : gen_bad_shape
    $error("A folded datapath has 2 to 32 rounds, of 2, 4, 8 or 16 folds each");
  end

  logic running_q, running, valid_q, accept, working;

  // Steps count the folds of all rounds: the round is in the high bits. step_q is the last one done.
  logic [StepBits-1:0] step_q, step;

  // Blocks are numbered from 0 as they enter. The numbers are for display only.
  logic [31:0] next_tag_q, tag_q, tag, out_tag;

  assign running       = start_i || running_q;
  assign recirculate_o = valid_q && step_q < StepBits'(Rounds * Folds - 1);
  assign out_valid_o   = valid_q && !recirculate_o;
  assign advance_o     = out_ready_i || !out_valid_o;
  assign in_ready_o    = running && advance_o && !recirculate_o;
  assign accept        = in_valid_i && in_ready_o;
  assign working       = recirculate_o || accept;
  assign load_o        = working;

  assign step          = recirculate_o ? step_q + 1'b1 : '0;
  assign lap_o         = 5'(step[StepBits-1:FoldBits]);
  assign fold_o        = 4'(step[FoldBits-1:0]);
  assign tag           = recirculate_o ? tag_q : next_tag_q;
  assign out_tag       = tag_q;

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      running_q  <= 1'b0;
      valid_q    <= 1'b0;
      next_tag_q <= '0;
    end else begin
      running_q <= running;
      if (advance_o) valid_q <= working;
      if (accept) next_tag_q <= next_tag_q + 1;
    end

    if (load_o) begin
      step_q <= step;
      tag_q  <= tag;
    end
  end

  logic unused_tags;
  assign unused_tags = ^out_tag;

`ifndef SYNTHESIS
  int unsigned blocks_out, steps_done;

  always_ff @(posedge clk_i) begin
    blocks_out <= rst_ni ? blocks_out + 32'(out_valid_o && out_ready_i) : 0;
    if (load_o) steps_done <= accept ? 1 : steps_done + 1;
  end

  // The chart's numbers are true: none is lost or repeated.
  blocks_leave_in_order: assert property (@(posedge clk_i) disable iff (!rst_ni) out_valid_o |-> out_tag == blocks_out);

  one_block_at_a_time: assert property (@(posedge clk_i) disable iff (!rst_ni) next_tag_q - blocks_out == 32'(valid_q));

  every_block_takes_all_steps: assert property (@(posedge clk_i) disable iff (!rst_ni)
      out_valid_o |-> steps_done == Rounds * Folds);

  // A datapath picks its words and round constants by the fold and the lap.
  folds_and_laps_count_up: assert property (@(posedge clk_i) disable iff (!rst_ni)
      working |-> Folds * lap_o + 32'(fold_o) == (accept ? 0 : steps_done));

  // The datapath's bank holds on load_o alone.
  refusal_holds_the_block: assert property (@(posedge clk_i) disable iff (!rst_ni)
      out_valid_o && !out_ready_i |-> !load_o && !in_ready_o);
`endif
endmodule
