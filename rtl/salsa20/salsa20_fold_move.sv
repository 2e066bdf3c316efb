// Brings the next column to a lone quarter round, which works on the first. Combinational.
// Every word moves one place up and to the left, so the next column arrives with its diagonal word on top, and no
// multiplexer has to pick it. Four moves restore the matrix, and the last of them transposes it as a whole round does.
module salsa20_fold_move
  import salsa20_pkg::*;
(
    input  logic   last_i,  // of a round's four
    input  state_t state_i,
    output state_t state_o
);
  state_t moved;

  for (genvar row = 0; row < 4; row++) begin : gen_row
    for (genvar column = 0; column < 4; column++) begin : gen_column
      assign moved[4*row+column]   = state_i[4*((row+1)%4)+(column+1)%4];
      assign state_o[4*row+column] = last_i ? moved[4*column+row] : moved[4*row+column];
    end
  end
endmodule
