// One round of the cipher (FIPS 197, 5.1), and the key step that makes its round key on the fly.
// Latency: one cycle for each cut. All cuts are in or just after the S-boxes.
module aes_round
  import aes_pkg::*;
  import aes_cuts_pkg::*;
#(
    parameter cuts_t Cuts = '0
) (
    input  logic         clk_i,
    input  cuts_t        load_i,   // the cut after this step takes a block
    input  logic   [3:0] done_i,   // rounds that the block in the last stage has behind it
    input  logic         last_i,   // that block is in round 10, which has no MixColumns
    input  state_t       state_i,
    input  state_t       key_i,    // the round key before this round's
    output state_t       state_o,
    output state_t       key_o
);
  state_t after_sub_bytes, after_shift_rows, after_mix_columns;
  byte_t round_constant;

  aes_sboxes #(
      .Bytes(16),
      .Cuts (Cuts)
  ) u_sub_bytes (
      .clk_i,
      .load_i,
      .bytes_i(state_i),
      .bytes_o(after_sub_bytes)
  );

  assign round_constant = rcon(done_i);

  aes_key_step #(
      .Cuts(Cuts)
  ) u_key_step (
      .clk_i,
      .load_i,
      .rcon_i(round_constant),
      .key_i,
      .key_o
  );

  assign after_shift_rows  = shift_rows(after_sub_bytes);
  assign after_mix_columns = last_i ? after_shift_rows : mix_columns(after_shift_rows);
  assign state_o           = after_mix_columns ^ key_o;
endmodule
