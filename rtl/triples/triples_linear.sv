// Serpent's linear transform. Combinational.
// With constant amounts each rotation is only wiring; with amounts from registers it is a barrel rotator.
module triples_linear
  import triples_pkg::*;
(
    input  logic [5:0][4:0] amounts_i,
    input  block_t          block_i,
    output block_t          block_o
);
  word_t x0, x1, x2, x3;

  assign x0 = rotate_left(block_i[0], amounts_i[0]);
  assign x2 = rotate_left(block_i[2], amounts_i[1]);
  assign x1 = rotate_left(block_i[1] ^ x0 ^ x2, amounts_i[2]);
  assign x3 = rotate_left(block_i[3] ^ x2 ^ (x0 << 3), amounts_i[3]);
  assign block_o = {x3, rotate_left(x2 ^ x3 ^ (x1 << 7), amounts_i[5]), x1, rotate_left(x0 ^ x1 ^ x3, amounts_i[4])};
endmodule
