// The quarterround function (Salsa20 specification, section 3). Combinational.
// Each step needs the one before it, so the four adders in a row set the clock period of a round.
module salsa20_quarter_round
  import salsa20_pkg::*;
(
    input  word_t y0_i, y1_i, y2_i, y3_i,
    output word_t z0_o, z1_o, z2_o, z3_o
);
  word_t sum1, sum2, sum3, sum0;

  assign sum1 = y0_i + y3_i;
  assign z1_o = y1_i ^ rotate_left(sum1, 7);
  assign sum2 = z1_o + y0_i;
  assign z2_o = y2_i ^ rotate_left(sum2, 9);
  assign sum3 = z2_o + z1_o;
  assign z3_o = y3_i ^ rotate_left(sum3, 13);
  assign sum0 = z3_o + z2_o;
  assign z0_o = y0_i ^ rotate_left(sum0, 18);
endmodule
