// Fills the pipeline and counts the silent steps: 32 of initialisation, and one whose word is discarded.
// The stages move together, and all stand still while a word waits at the output.
module hipacc_control #(
    parameter int unsigned Steps   = 1,
    parameter int unsigned Priming = 2   // stages ahead of stage 3
) (
    input  logic clk_i,
    input  logic rst_ni,
    input  logic start_i,
    input  logic out_ready_i,
    input  logic halt_i,
    output logic running_o,
    output logic advance_o,       // the LFSR shifts at this edge
    output logic stage2_valid_o,
    output logic stage3_valid_o,
    output logic initialising_o,
    output logic streaming_o
);
  localparam int unsigned FirstStage = 2 - Priming;
  localparam logic [5:0] InitCycles = 6'(32 / Steps);

  logic        valid_q[3];  // of stages 1, 2 and 3
  logic [ 5:0] silent_q;  // cycles that stage 3 has spent without output
  logic [31:0] tag_q  [3];  // for display only: each stage's first step, counted from 0

  assign running_o      = valid_q[FirstStage];
  assign stage2_valid_o = valid_q[1];
  assign stage3_valid_o = valid_q[2];
  assign initialising_o = silent_q < InitCycles;
  assign streaming_o    = valid_q[2] && silent_q > InitCycles;
  assign advance_o      = running_o && !halt_i && (out_ready_i || !streaming_o);

  always_ff @(posedge clk_i) begin
    if (!rst_ni || start_i) begin
      for (int s = 0; s < 3; s++) valid_q[s] <= rst_ni && s == FirstStage;
      silent_q <= '0;
    end else if (advance_o) begin
      for (int s = FirstStage + 1; s < 3; s++) valid_q[s] <= valid_q[s-1];
      if (valid_q[2] && !streaming_o) silent_q <= silent_q + 6'd1;
    end
  end

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      tag_q[FirstStage] <= '0;
    end else if (advance_o) begin
      tag_q[FirstStage] <= tag_q[FirstStage] + Steps;
      for (int s = FirstStage + 1; s < 3; s++) tag_q[s] <= tag_q[s-1];
    end
  end

  logic unused_tag;
  assign unused_tag = ^tag_q[2];
endmodule
