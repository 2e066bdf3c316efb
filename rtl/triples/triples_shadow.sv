// Second copies of three LFSR cells, compared with the originals in every cycle (section 5.5).
// The copies are inverted: synthesis would merge two equal registers, and the comparison would go with them.
// A fault in any other cell reaches original and copy alike, and passes unnoticed.
module triples_shadow
  import triples_pkg::*;
(
    input  logic        clk_i,
    input  logic        rst_ni,
    input  word_t [2:0] cells_i,
    input  word_t [2:0] next_cells_i,
    output logic        fault_o
);
  word_t inverse_q[3];
  logic [2:0] mismatch;
  logic fault_q;

  always_comb for (int k = 0; k < 3; k++) mismatch[k] = inverse_q[k] != ~cells_i[k];
  assign fault_o = fault_q || mismatch != '0;

  always_ff @(posedge clk_i) begin
    for (int k = 0; k < 3; k++) inverse_q[k] <= ~next_cells_i[k];
    fault_q <= rst_ni && fault_o;
  end

`ifndef SYNTHESIS
  // No program can raise the alarm: only an injected fault breaks this.
  copies_agree: assert property (@(posedge clk_i) disable iff (!rst_ni) mismatch == '0);
`endif
endmodule
