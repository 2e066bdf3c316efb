// The quarterround function (Salsa20 specification, section 3), or some of its four steps. Combinational.
// Each step needs the one before it, so the four adders in a row set the clock period of a round.
// A step replaces one word in place. So a step that is left out is only a wire, and a later stage can go on from the
// same four words.
module salsa20_quarter_round
  import salsa20_pkg::*;
#(
    parameter steps_t Steps = AllSteps
) (
    input  word_t y0_i, y1_i, y2_i, y3_i,
    output word_t z0_o, z1_o, z2_o, z3_o
);
  word_t sum1, sum2, sum3, sum0;

  assign sum1 = Steps[1] ? y0_i + y3_i : '0;
  assign z1_o = y1_i ^ rotate_left(sum1, 7);
  assign sum2 = Steps[2] ? z1_o + y0_i : '0;
  assign z2_o = y2_i ^ rotate_left(sum2, 9);
  assign sum3 = Steps[3] ? z2_o + z1_o : '0;
  assign z3_o = y3_i ^ rotate_left(sum3, 13);
  assign sum0 = Steps[4] ? z3_o + z2_o : '0;
  assign z0_o = y0_i ^ rotate_left(sum0, 18);
endmodule
