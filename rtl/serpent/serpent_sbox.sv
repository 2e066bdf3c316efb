// Thirty-two copies of one 4-bit S-box. Copy j takes bit j of each of the four words, X0 as its lowest bit.
// Written as logic on whole words: that is the same circuit as 32 table look-ups, and far quicker to simulate.
module serpent_sbox
  import serpent_pkg::*;
#(
    parameter int unsigned Box     = 0,
    parameter bit          Inverse = 1'b0
) (
    input  block_t block_i,
    output block_t block_o
);
  localparam logic [63:0] Table = sbox_table(3'(Box), Inverse);

  // low_v marks the copies whose two low input bits equal v, and high_v does so for the two high bits.
  word_t low_0, low_1, low_2, low_3, high_0, high_1, high_2, high_3;
  assign low_0  = ~block_i[1] & ~block_i[0];
  assign low_1  = ~block_i[1] & block_i[0];
  assign low_2  = block_i[1] & ~block_i[0];
  assign low_3  = block_i[1] & block_i[0];
  assign high_0 = ~block_i[3] & ~block_i[2];
  assign high_1 = ~block_i[3] & block_i[2];
  assign high_2 = block_i[3] & ~block_i[2];
  assign high_3 = block_i[3] & block_i[2];

  for (genvar b = 0; b < 4; b++) begin : gen_bit
    // Output bit b, as it would be if the high input bits were `high`.
    for (genvar high = 0; high < 4; high++) begin : gen_row
      localparam int unsigned At = 16 * high + b;
      word_t ones;
      assign ones = (Table[At] ? low_0 : '0) | (Table[At+4] ? low_1 : '0) |
                    (Table[At+8] ? low_2 : '0) | (Table[At+12] ? low_3 : '0);
    end

    assign block_o[b] = (high_0 & gen_row[0].ones) | (high_1 & gen_row[1].ones) |
                        (high_2 & gen_row[2].ones) | (high_3 & gen_row[3].ones);
  end
endmodule
