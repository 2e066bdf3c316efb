// A second copy of LFSR cells 0 to 4, fed from cell 5 (section 4.7 of the paper). It detects; it cannot correct.
// The comparison is combinational, so a flip on either side is caught before that cycle's word leaves.
module hipacc_shadow
  import hipacc_pkg::*;
(
    input  logic  clk_i,
    input  logic  rst_ni,
    input  logic  load_i,
    input  logic  running_i,
    input  logic  advance_i,
    input  word_t seed_i [5],
    input  word_t cells_i[6],
    output logic  fault_o,     // from the cycle of the mismatch until the next load
    output logic  halt_o       // the same a cycle later, which keeps the comparator off the pipeline's enables
);
  word_t shadow_q[5];
  logic  fault_q;
  logic  differs [5];
  logic  mismatch;

  always_comb begin
    mismatch = 1'b0;
    for (int i = 0; i < 5; i++) begin
      differs[i] = running_i && shadow_q[i] != cells_i[i];
      mismatch |= differs[i];
    end
  end

  assign fault_o = mismatch || fault_q;
  assign halt_o  = fault_q;

  // Freezing on a mismatch also gives the shadow an enable of its own. With the LFSR's, synthesis would find
  // the two registers identical, merge them and drop the comparator.
  always_ff @(posedge clk_i) begin
    if (load_i) shadow_q <= seed_i;
    else if (advance_i && !mismatch) for (int i = 0; i < 5; i++) shadow_q[i] <= i == 4 ? cells_i[5] : shadow_q[(i+1)%5];
  end

  always_ff @(posedge clk_i) begin
    if (!rst_ni || load_i) fault_q <= 1'b0;
    else fault_q <= fault_o;
  end

`ifndef SYNTHESIS
  no_false_alarm: assert property (@(posedge clk_i) disable iff (!rst_ni) !mismatch);

  // This one holds whatever bit was flipped.
  fault_stops_the_pipeline: assert property (@(posedge clk_i) disable iff (!rst_ni) fault_o && !load_i |=> !advance_i);
`endif
endmodule
