// Stage 3: one step of either cipher, combinationally. It gives the keystream word, the new s15 and the S-box inputs.
// s_i is the LFSR under the specification's numbering. The ciphers share the FSM's two 32-bit adders.
module hipacc_step
  import hipacc_pkg::*;
  import hipacc_lte_pkg::*;
  import zuc_pkg::*;
#(
    parameter bit LateS13 = 0  // ZUC's s13 term is not yet in zuc_sum_i
) (
    input  logic     zuc_i,
    input  logic     initialising_i,
    input  word_t    s_i[16],
    input  residue_t zuc_sum_i,       // the feedback's terms from stages 1 and 2
    input  word_t    snow_sum_i,
    input  fsm_t     fsm_i,           // after the S-boxes
    output fsm_t     fsm_o,           // before them
    output word_t    feedback_o,
    output word_t    keystream_o
);
  word_t r1, r2, r3;
  assign r1 = zuc_i ? fsm_i.a : fsm_i.r1;
  assign r2 = zuc_i ? fsm_i.b : fsm_i.a;
  assign r3 = fsm_i.b;

  // ZUC's bit reorganisation only picks halves of cells.
  word_t x0, x1, x2, x3;
  assign x0 = {zuc_high(s_i[15][31:16]), s_i[14][15:0]};
  assign x1 = {s_i[11][15:0], zuc_high(s_i[9][31:16])};
  assign x2 = {s_i[7][15:0], zuc_high(s_i[5][31:16])};
  assign x3 = {s_i[2][15:0], zuc_high(s_i[0][31:16])};

  word_t r1_sum, r2_addend, r2_sum, fsm_word;
  assign r1_sum      = r1 + (zuc_i ? x1 : s_i[15]);  // W1 in ZUC
  assign r2_addend   = zuc_i ? x0 ^ r1 : r3 ^ s_i[5];
  assign r2_sum      = r2 + r2_addend;  // W in ZUC, the next R1 in SNOW 3G
  assign fsm_word    = zuc_i ? r2_sum : r1_sum ^ r2;  // W or F
  assign keystream_o = fsm_word ^ (zuc_i ? x3 : s_i[0]);

  word_t w2, u, v, sbox_a, sbox_b;
  assign w2 = r2 ^ x2;
  assign u = {r1_sum[15:0], w2[31:16]};
  assign v = {w2[15:0], r1_sum[31:16]};
  assign sbox_a = zuc_i ? l1(u) : r1;
  assign sbox_b = zuc_i ? l2(v) : r2;
  assign fsm_o = '{r1: r2_sum, a: sbox_a, b: sbox_b};

  // During initialisation the FSM's word is fed back. In ZUC that makes the paper's critical path.
  residue_t with_s13, with_s15, zuc_feedback;
  word_t snow_feedback;
  assign with_s13 = LateS13 ? add_mod(zuc_sum_i, times_pow2(s_i[13][30:0], 17)) : zuc_sum_i;
  assign with_s15 = add_mod(with_s13, times_pow2(s_i[15][30:0], 15));
  assign zuc_feedback = add_mod(with_s15, initialising_i ? r2_sum[31:1] : '0);
  assign snow_feedback = snow_sum_i ^ (initialising_i ? r1_sum ^ r2 : '0);
  assign feedback_o = zuc_i ? zuc_cell(zuc_feedback) : snow_feedback;
endmodule
