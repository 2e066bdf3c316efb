// One round: a column round (Salsa20 specification, section 5), then a transposition, which is only wiring.
// A row round is a column round of the transposed matrix, so this one circuit serves as both and a ring of any
// length needs no multiplexers between them. After an even number of rounds the matrix is upright again.
//
// With fewer Steps or Columns it is part of a round, and leaves the other words as they are.
module salsa20_round
  import salsa20_pkg::*;
#(
    parameter steps_t      Steps   = AllSteps,
    parameter int unsigned Columns = 4    // that have a quarter round, from the left
) (
    input  state_t state_i,
    output state_t state_o
);
  // Only the end of a round transposes. These are the distances between the rows and the columns of the result.
  localparam bit EndsRound = Steps[4] && Columns == 4;
  localparam int unsigned Down = EndsRound ? 1 : 4, Across = EndsRound ? 4 : 1;

  for (genvar column = 0; column < Columns; column++) begin : gen_column
    // Each quarter round starts on the diagonal and goes down its column.
    localparam int unsigned Row0 = column, Row1 = (column + 1) % 4, Row2 = (column + 2) % 4, Row3 = (column + 3) % 4;

    salsa20_quarter_round #(
        .Steps(Steps)
    ) u_quarter (
        .y0_i(state_i[4*Row0+column]),
        .y1_i(state_i[4*Row1+column]),
        .y2_i(state_i[4*Row2+column]),
        .y3_i(state_i[4*Row3+column]),
        .z0_o(state_o[Down*Row0+Across*column]),
        .z1_o(state_o[Down*Row1+Across*column]),
        .z2_o(state_o[Down*Row2+Across*column]),
        .z3_o(state_o[Down*Row3+Across*column])
    );
  end

  for (genvar word = 0; word < 16; word++) begin : gen_word
    if (word % 4 >= Columns) begin : gen_untouched
      assign state_o[word] = state_i[word];
    end
  end
endmodule
