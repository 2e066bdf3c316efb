// One step of HC-128 in four cycles (Section 5.1 of the paper; Wu, "The Stream Cipher HC-128", 2.3).
// A is the table being updated and B the other: P and Q change roles every 512 steps.
// One stage works at a time, so no read can meet an unfinished write.
//
//   stage  computes                                 A                  B
//   1                                               read j-3, j+1
//   2      t = rot(A[j-3], 10) ^ rot(A[j+1], 23)    read j-10, j-12
//   3      g = t + rot(A[j-10], 8); x = A[j-12]     read j             read x0, 256 + x2
//   4      v = A[j] + g; s = v ^ (sum of B's two)   write [j] = v, or s while mixing
module intacc_hc128_step
  import intacc_pkg::*;
(
    input  logic       clk_i,
    input  logic       advance_i,
    input  stages_t    stages_i,
    input  logic       emits_i,
    input  logic       updates_q_i,
    input  logic [8:0] j_i,
    input  word_t      pipe_i,
    output word_t      pipe_o,
    input  word_t      p_data0_i,
    input  word_t      p_data1_i,
    input  word_t      q_data0_i,
    input  word_t      q_data1_i,
    output request_t   p_o,
    output request_t   q_o,
    output word_t      s_o
);
  word_t a0, a1, b0, b1, t, g, v, h;
  logic [8:0] back0, back1, tap0, tap1;
  request_t a, b;

  // g1 rotates right and g2 left.
  function automatic word_t rotate(word_t x, int unsigned bits, logic left);
    return left ? rotate_right(x, 32 - bits) : rotate_right(x, bits);
  endfunction

  assign {a0, a1} = updates_q_i ? {q_data0_i, q_data1_i} : {p_data0_i, p_data1_i};
  assign {b0, b1} = updates_q_i ? {p_data0_i, p_data1_i} : {q_data0_i, q_data1_i};

  assign t        = rotate(a0, 10, updates_q_i) ^ rotate(a1, 23, updates_q_i);  // stage 2
  assign g        = pipe_i + rotate(a0, 8, updates_q_i);  // stage 3
  assign v        = pipe_i + a0;  // stage 4
  assign h        = b0 + b1;
  assign s_o      = v ^ h;
  assign pipe_o   = stages_i.s2 ? t : stages_i.s3 ? g : pipe_i;

  assign back0    = stages_i.s1 ? 3 : stages_i.s2 ? 10 : 0;
  assign back1    = stages_i.s1 ? 511 : stages_i.s2 ? 12 : 0;
  assign tap0     = j_i - back0;
  assign tap1     = j_i - back1;

  always_comb begin
    a.read0    = stages_i.s1 || stages_i.s2 || stages_i.s3;
    a.read1    = stages_i.s1 || stages_i.s2;
    a.write1   = stages_i.s4;
    a.address0 = address_t'(tap0);
    a.address1 = address_t'(tap1);
    a.data     = emits_i ? v : s_o;

    b.read0    = stages_i.s3;
    b.read1    = stages_i.s3;
    b.write1   = 1'b0;
    b.address0 = address_t'({1'b0, a1[7:0]});
    b.address1 = address_t'({1'b1, a1[23:16]});
    b.data     = a.data;
  end

  assign p_o = updates_q_i ? b : a;
  assign q_o = updates_q_i ? a : b;

  // For display only: where the two words that stage 4 adds came from.
  logic [8:0] lookup_q[2];
  always_ff @(posedge clk_i) begin
    if (advance_i && stages_i.s3) lookup_q <= '{b.address0[8:0], b.address1[8:0]};
  end

  logic unused_display;
  assign unused_display = ^{lookup_q[0], lookup_q[1]};
endmodule
