// Counts the steps of a plain core: 32 of initialisation, one whose word is discarded, and then keystream without end.
module hipacc_plain_control (
    input  logic clk_i,
    input  logic rst_ni,
    input  logic start_i,
    input  logic out_ready_i,
    output logic step_o,          // the cipher takes a step at this edge
    output logic initialising_o,
    output logic streaming_o
);
  logic        running_q;
  logic [ 5:0] silent_q;  // steps so far without output
  logic [31:0] tag_q;  // for display only: this step, counted from 0

  assign initialising_o = silent_q < 32;
  assign streaming_o    = silent_q > 32;

  // A word waits until the host takes it.
  assign step_o         = running_q && (out_ready_i || !streaming_o);

  always_ff @(posedge clk_i) begin
    if (!rst_ni) running_q <= 1'b0;
    else if (start_i) running_q <= 1'b1;

    if (!rst_ni || start_i) silent_q <= '0;
    else if (step_o && !streaming_o) silent_q <= silent_q + 6'd1;

    if (start_i) tag_q <= '0;
    else if (step_o) tag_q <= tag_q + 1;
  end

`ifndef SYNTHESIS
  // The chart's labels are true.
  initialisation_is_32_steps: assert property (@(posedge clk_i) disable iff (!rst_ni)
      running_q |-> initialising_o == (tag_q < 32));

  one_more_step_is_discarded: assert property (@(posedge clk_i) disable iff (!rst_ni)
      running_q |-> streaming_o == (tag_q > 32));

  only_a_refused_word_stops_it: assert property (@(posedge clk_i) disable iff (!rst_ni)
      running_q && !step_o |-> streaming_o && !out_ready_i);
`endif
endmodule
