// Serpent in its bitslice form (Anderson, Biham and Knudsen, "Serpent: A Proposal for the Advanced Encryption
// Standard"). A block is four little-endian words, X0 lowest: the byte order of the NESSIE test vectors.
package serpent_pkg;
  localparam int unsigned Rounds = 32;

  typedef logic [31:0] word_t;
  typedef word_t [3:0] block_t;
  typedef word_t [7:0] window_t;  // eight consecutive prekeys, the oldest lowest; at first, the padded key

  typedef enum logic [1:0] {
    KeyNone,
    Key128,
    Key192,
    Key256
  } key_size_e;

  // One hex digit per entry, entry 0 leftmost.
  localparam logic [63:0] SBoxes[8] = '{
      64'h38f1_a65b_ed42_709c,
      64'hfc27_905a_1be8_6d34,
      64'h8679_3caf_d1e4_0b52,
      64'h0fb8_c963_d124_a75e,
      64'h1f83_c0b6_254a_9e7d,
      64'hf52b_4a9c_03e8_d671,
      64'h72c5_846b_e91f_d3a0,
      64'h1df0_e82b_74ca_9356
  };

  // For elaboration: S-box `box` or its inverse, with entry v in bits 4v+3:4v.
  function automatic logic [63:0] sbox_table(logic [2:0] box, bit inverse);
    logic [63:0] entries;
    entries = '0;
    for (int v = 0; v < 16; v++) begin
      if (inverse) entries[4*SBoxes[box][60-4*v+:4]+:4] = 4'(v);
      else entries[4*v+:4] = SBoxes[box][60-4*v+:4];
    end
    return entries;
  endfunction

  function automatic word_t rotate_left(word_t word, int unsigned bits);
    return (word << bits) | (word >> (32 - bits));
  endfunction

  function automatic word_t rotate_right(word_t word, int unsigned bits);
    return (word >> bits) | (word << (32 - bits));
  endfunction

  function automatic block_t linear_transform(block_t block);
    word_t x0, x1, x2, x3;
    x0 = rotate_left(block[0], 13);
    x2 = rotate_left(block[2], 3);
    x1 = rotate_left(block[1] ^ x0 ^ x2, 1);
    x3 = rotate_left(block[3] ^ x2 ^ (x0 << 3), 7);
    x0 = rotate_left(x0 ^ x1 ^ x3, 5);
    x2 = rotate_left(x2 ^ x3 ^ (x1 << 7), 22);
    return {x3, x2, x1, x0};
  endfunction

  function automatic block_t inverse_linear_transform(block_t block);
    word_t x0, x1, x2, x3;
    x2 = rotate_right(block[2], 22) ^ block[3] ^ (block[1] << 7);
    x0 = rotate_right(block[0], 5) ^ block[1] ^ block[3];
    x3 = rotate_right(block[3], 7) ^ x2 ^ (x0 << 3);
    x1 = rotate_right(block[1], 1) ^ x0 ^ x2;
    return {x3, rotate_right(x2, 3), x1, rotate_right(x0, 13)};
  endfunction

  // A short key is followed by a single 1 bit and then zeros.
  function automatic window_t pad_key(logic [255:0] key, key_size_e size);
    case (size)
      Key128:  return {128'd1, key[127:0]};
      Key192:  return {64'd1, key[191:0]};
      default: return key;
    endcase
  endfunction
endpackage
