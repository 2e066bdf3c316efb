// One full round of AES (FIPS 197, 5.1): SubBytes, ShiftRows, MixColumns and AddRoundKey.
// SubBytes is the five steps of aes_pkg's S-box, on all 16 bytes at once, so that a register can stand between any two.
module aes_one_round (
    input  logic [127:0] state_i, key_i,
    output logic [127:0] next_o
);
  logic [127:0] nibbles, inverses, substituted, mixed;
  logic [63:0] norms, inverse_norms;

  map_bytes u_map (.bytes_i(state_i), .pairs_o(nibbles));
  norm      u_norm (.pairs_i(nibbles), .norms_o(norms));
  invert    u_invert (.norms_i(norms), .inverses_o(inverse_norms));
  multiply  u_multiply (.pairs_i(nibbles), .factors_i(inverse_norms), .pairs_o(inverses));
  map_back  u_map_back (.pairs_i(inverses), .bytes_o(substituted));
  mix       u_mix (.state_i(aes_pkg::shift_rows(substituted)), .state_o(mixed));

  assign next_o = mixed ^ key_i;
endmodule

module map_bytes (
    input  logic [15:0][7:0] bytes_i,
    output logic [15:0][7:0] pairs_o
);
  always_comb for (int i = 0; i < 16; i++) pairs_o[i] = aes_pkg::to_nibbles(bytes_i[i]);
endmodule

module norm (
    input  logic [15:0][7:0] pairs_i,
    output logic [15:0][3:0] norms_o
);
  always_comb for (int i = 0; i < 16; i++) norms_o[i] = aes_pkg::norm(pairs_i[i]);
endmodule

module invert (
    input  logic [15:0][3:0] norms_i,
    output logic [15:0][3:0] inverses_o
);
  always_comb for (int i = 0; i < 16; i++) inverses_o[i] = aes_pkg::nibble_inverse(norms_i[i]);
endmodule

module multiply (
    input  logic [15:0][7:0] pairs_i,
    input  logic [15:0][3:0] factors_i,
    output logic [15:0][7:0] pairs_o
);
  always_comb for (int i = 0; i < 16; i++) pairs_o[i] = aes_pkg::products(pairs_i[i], factors_i[i]);
endmodule

module map_back (
    input  logic [15:0][7:0] pairs_i,
    output logic [15:0][7:0] bytes_o
);
  always_comb for (int i = 0; i < 16; i++) bytes_o[i] = aes_pkg::from_nibbles(pairs_i[i]);
endmodule

module mix (
    input  logic [127:0] state_i,
    output logic [127:0] state_o
);
  assign state_o = aes_pkg::mix_columns(state_i);
endmodule
