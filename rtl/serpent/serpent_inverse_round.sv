// Undoes one round: inverse linear transform, inverse S-boxes, key mixing. Combinational.
// Deciphering begins with round 31, which takes off K32 instead of the transform.
module serpent_inverse_round
  import serpent_pkg::*;
#(
    parameter int unsigned Round = 0
) (
    input  block_t subkey_i,
    input  block_t final_key_i,
    input  block_t block_i,
    output block_t block_o
);
  // Named as in serpent_round, where they hold the same values.
  block_t substituted, mixed;

  assign substituted = Round == Rounds - 1 ? block_i ^ final_key_i : inverse_linear_transform(block_i);

  serpent_sbox #(
      .Box    (Round % 8),
      .Inverse(1'b1)
  ) u_sbox (
      .block_i(substituted),
      .block_o(mixed)
  );

  assign block_o = mixed ^ subkey_i;
endmodule
