// One enciphering round: key mixing, S-boxes, linear transform. Combinational.
// Round 31 mixes in K32 instead of the transform.
module serpent_round
  import serpent_pkg::*;
#(
    parameter int Position       = 0,  // among the rounds in hardware
    parameter int HardwareRounds = 32
) (
    input  logic   [2:0] lap_i,
    input  logic         last_i,       // this is round 31
    input  block_t       subkey_i,
    input  block_t       final_key_i,
    input  block_t       block_i,
    output block_t       block_o
);
  block_t mixed, substituted;

  assign mixed = block_i ^ subkey_i;

  serpent_sbox_choice #(
      .First(Position),
      .Step (HardwareRounds)
  ) u_sboxes (
      .lap_i,
      .block_i(mixed),
      .block_o(substituted)
  );

  assign block_o = last_i ? substituted ^ final_key_i : linear_transform(substituted);
endmodule
