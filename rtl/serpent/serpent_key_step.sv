// One step of the key schedule: four more prekeys from the last eight, and a subkey from those four. Combinational.
module serpent_key_step
  import serpent_pkg::*;
#(
    parameter int Position       = 0,  // on lap n this makes subkey Position + n * HardwareRounds
    parameter int HardwareRounds = 32
) (
    input  logic    [4:0] lap_i,
    input  window_t       window_i,
    output window_t       window_o,
    output block_t        subkey_o
);
  localparam word_t GoldenRatio = 32'h9e3779b9;

  // w[i] = (w[i-8] ^ w[i-5] ^ w[i-3] ^ w[i-1] ^ phi ^ i) <<< 11. The newest word arrives last, so it is XORed last.
  function automatic word_t prekey(word_t back8, word_t back5, word_t back3, word_t back1, logic [7:0] i);
    return rotate_left(((back8 ^ (GoldenRatio ^ 32'(i))) ^ (back5 ^ back3)) ^ back1, 11);
  endfunction

  logic [5:0] round;
  word_t w0, w1, w2, w3;

  assign round = 6'(lap_i * HardwareRounds) | 6'(Position);
  assign w0 = prekey(window_i[0], window_i[3], window_i[5], window_i[7], {round, 2'd0});
  assign w1 = prekey(window_i[1], window_i[4], window_i[6], w0, {round, 2'd1});
  assign w2 = prekey(window_i[2], window_i[5], window_i[7], w1, {round, 2'd2});
  assign w3 = prekey(window_i[3], window_i[6], w0, w2, {round, 2'd3});
  assign window_o = {w3, w2, w1, w0, window_i[7:4]};

  // Subkey i goes through S-box (3 - i) mod 8.
  serpent_sbox_choice #(
      .First(3 - Position),
      .Step (-HardwareRounds)
  ) u_sboxes (
      .lap_i  (lap_i[2:0]),
      .block_i({w3, w2, w1, w0}),
      .block_o(subkey_o)
  );
endmodule
