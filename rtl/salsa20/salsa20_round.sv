// One round: a column round (Salsa20 specification, section 5), then a transposition, which is only wiring.
// A row round is a column round of the transposed matrix, so this one circuit serves as both and a ring of any
// length needs no multiplexers between them. After an even number of rounds the matrix is upright again.
module salsa20_round
  import salsa20_pkg::*;
(
    input  state_t state_i,
    output state_t state_o
);
  for (genvar column = 0; column < 4; column++) begin : gen_column
    // Each quarter round starts on the diagonal and goes down its column.
    localparam int unsigned Row0 = column, Row1 = (column + 1) % 4, Row2 = (column + 2) % 4, Row3 = (column + 3) % 4;

    salsa20_quarter_round u_quarter (
        .y0_i(state_i[4*Row0+column]),
        .y1_i(state_i[4*Row1+column]),
        .y2_i(state_i[4*Row2+column]),
        .y3_i(state_i[4*Row3+column]),
        .z0_o(state_o[4*column+Row0]),
        .z1_o(state_o[4*column+Row1]),
        .z2_o(state_o[4*column+Row2]),
        .z3_o(state_o[4*column+Row3])
    );
  end
endmodule
