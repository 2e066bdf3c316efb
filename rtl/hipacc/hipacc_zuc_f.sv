// ZUC's bit reorganisation and its nonlinear function F, as the specification writes them.
// W and the keystream word z follow from the cells in the same cycle.
module hipacc_zuc_f
  import hipacc_pkg::*;
  import zuc_pkg::*;
(
    input  logic     clk_i,
    input  logic     clear_i,
    input  logic     step_i,
    input  residue_t s_i[16],
    output word_t    w_o,
    output word_t    z_o
);
  word_t r1_q, r2_q;

  // Bit reorganisation is only wiring. A cell's high half is bits 30:15, and its low half bits 15:0.
  word_t x0, x1, x2, x3;
  assign x0 = {s_i[15][30:15], s_i[14][15:0]};
  assign x1 = {s_i[11][15:0], s_i[9][30:15]};
  assign x2 = {s_i[7][15:0], s_i[5][30:15]};
  assign x3 = {s_i[2][15:0], s_i[0][30:15]};

  word_t x0_xor_r1;
  assign x0_xor_r1 = x0 ^ r1_q;
  assign w_o = x0_xor_r1 + r2_q;
  assign z_o = w_o ^ x3;

  // The next R1 and R2: W1 and W2 swap halves, and each word passes a linear transform and the S-boxes.
  word_t w1, w2, l1_out, l2_out, r1_d, r2_d;
  assign w1 = r1_q + x1;
  assign w2 = r2_q ^ x2;
  assign l1_out = l1({w1[15:0], w2[31:16]});
  assign l2_out = l2({w2[15:0], w1[31:16]});
  assign r1_d = zuc_sboxes(l1_out);
  assign r2_d = zuc_sboxes(l2_out);

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      r1_q <= '0;
      r2_q <= '0;
    end else if (step_i) begin
      r1_q <= r1_d;
      r2_q <= r2_d;
    end
  end
endmodule
