// The new cell of ZUC's LFSR during initialisation (ZUC specification, 3.2), modulo 2^31 - 1:
//
//   s16 = 2^15 s15 + 2^17 s13 + 2^21 s10 + 2^20 s4 + 2^8 s0 + s0 + u
//
// Its seven terms are added as a tree, three additions deep.
module zuc_feedback_sum (
    input  logic [30:0] s15_i, s13_i, s10_i, s4_i, s0_i, u_i,
    output logic [30:0] s16_o
);
  // Since 2^31 = 1, multiplying by a power of two is a rotation, and a carry out of bit 30 is added back in at bit 0.
  function automatic logic [30:0] times_pow2(logic [30:0] value, int unsigned power);
    return (value << power) | (value >> (31 - power));
  endfunction

  function automatic logic [30:0] wrap(logic [31:0] sum);
    return sum[30:0] + 31'(sum[31]);
  endfunction

  logic [31:0] a_sum, b_sum, c_sum, d_sum, e_sum, total;
  logic [30:0] a, b, c, d, e;

  assign a_sum = 32'(times_pow2(s15_i, 15)) + 32'(times_pow2(s13_i, 17));
  assign b_sum = 32'(times_pow2(s10_i, 21)) + 32'(times_pow2(s4_i, 20));
  assign c_sum = 32'(times_pow2(s0_i, 8)) + 32'(s0_i);
  assign a     = wrap(a_sum);
  assign b     = wrap(b_sum);
  assign c     = wrap(c_sum);

  assign d_sum = 32'(a) + 32'(b);
  assign e_sum = 32'(c) + 32'(u_i);
  assign d     = wrap(d_sum);
  assign e     = wrap(e_sum);

  assign total = 32'(d) + 32'(e);
  assign s16_o = wrap(total);
endmodule
