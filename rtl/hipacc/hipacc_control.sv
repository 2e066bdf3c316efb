// Fills the pipeline and counts the silent steps: 32 of initialisation, and one whose word is discarded.
// The stages move together, and all stand still while a word waits at the output. The last one runs the FSM.
module hipacc_control #(
    parameter int unsigned Stages  = 3,
    parameter int unsigned Steps   = 1,
    parameter int unsigned Priming = Stages - 1  // stages in use ahead of the last
) (
    input  logic clk_i,
    input  logic rst_ni,
    input  logic start_i,
    input  logic out_ready_i,
    input  logic halt_i,
    output logic advance_o,        // the LFSR shifts at this edge
    output logic valid_o[Stages],  // stage 1 first
    output logic initialising_o,
    output logic streaming_o
);
  localparam int unsigned Last = Stages - 1;
  localparam int unsigned First = Last - Priming;
  localparam logic [5:0] InitCycles = 6'(32 / Steps);

  logic        valid_q[Stages];
  logic [ 5:0] silent_q;  // cycles in which the last stage has moved on without output
  logic [31:0] tag_q  [Stages];  // for display only: each stage's first step, counted from 0

  assign valid_o        = valid_q;
  assign initialising_o = silent_q < InitCycles;
  assign streaming_o    = valid_q[Last] && silent_q > InitCycles;
  assign advance_o      = valid_q[First] && !halt_i && (out_ready_i || !streaming_o);

  always_ff @(posedge clk_i) begin
    if (!rst_ni || start_i) begin
      for (int s = 0; s < Stages; s++) valid_q[s] <= rst_ni && s == First;
      silent_q <= '0;
    end else if (advance_o) begin
      for (int s = First + 1; s < Stages; s++) valid_q[s] <= valid_q[s-1];
      if (valid_q[Last] && !streaming_o) silent_q <= silent_q + 6'd1;
    end
  end

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      tag_q[First] <= '0;
    end else if (advance_o) begin
      tag_q[First] <= tag_q[First] + Steps;
      for (int s = First + 1; s < Stages; s++) tag_q[s] <= tag_q[s-1];
    end
  end

  logic unused_tag;
  assign unused_tag = ^tag_q[Last];

`ifndef SYNTHESIS
  for (genvar s = First + 1; s < Stages; s++) begin : gen_checks
    // Tapping ahead depends on it: each stage holds the steps right after those of the next, with no bubble.
    stages_hold_consecutive_steps: assert property (@(posedge clk_i) disable iff (!rst_ni)
        valid_q[s] |-> valid_q[s-1] && tag_q[s-1] == tag_q[s] + Steps);

    a_full_stage_stays_full: assert property (@(posedge clk_i) disable iff (!rst_ni) valid_q[s] |=> valid_q[s]);
  end

  // The chart's labels are true.
  initialisation_is_32_steps: assert property (@(posedge clk_i) disable iff (!rst_ni)
      valid_q[Last] |-> initialising_o == (tag_q[Last] < 32));

  one_more_step_is_discarded: assert property (@(posedge clk_i) disable iff (!rst_ni)
      valid_q[Last] |-> streaming_o == (tag_q[Last] > 32));

  priming_counts_no_step: assert property (@(posedge clk_i) disable iff (!rst_ni) !valid_q[Last] |-> silent_q == '0);

  logic [31:0] last_tag;
  assign last_tag = tag_q[Last];

  refusal_stops_every_stage: assert property (@(posedge clk_i) disable iff (!rst_ni)
      streaming_o && !out_ready_i |=> $stable(last_tag));
`endif
endmodule
