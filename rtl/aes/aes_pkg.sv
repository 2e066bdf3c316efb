// The transformations of AES-128, under the names that FIPS 197 gives them. All are pure functions.
//
// Byte 0 is leftmost, so a state prints as the standard prints it, and state[c][r] is its s(r,c): row r of column c.
package aes_pkg;
  localparam int unsigned Rounds = 10;

  typedef logic [7:0] byte_t;
  typedef logic [3:0] nibble_t;

  // verilator lint_off ASCRANGE
  typedef byte_t [0:3] word_t;  // a column of the state, or a word w[i] of the key schedule
  typedef word_t [0:3] state_t;  // the state, or a round key
  // verilator lint_on ASCRANGE

  // The S-box (5.1.1) inverts a byte in GF(2^8), and then applies an affine map. Here it inverts in GF((2^4)^2), which
  // takes less logic than a table, in five steps that a register can stand between:
  //
  //   {a, b} = to_nibbles(x)      d = norm({a, b})      e = nibble_inverse(d)
  //   {a', b'} = products({a, b}, e)                    S(x) = from_nibbles({a', b'})
  //
  // Nibbles are polynomials in z, modulo z^4 + z + 1. In the standard's field z = {e0} is a root of that, and a byte
  // is a * {a3} + b * {a2}. Those two are each other's 16th powers, with sum 1 and product nu = z^3 + z. So swapping
  // a and b raises a byte x to the 16th power, d = x^17 is a nibble, and 1/x = x^16 / d. Of the 32 such choices of z
  // and pair, this one needs the fewest XORs in its three matrices.
  typedef struct packed {
    nibble_t a;
    nibble_t b;
  } pair_t;

  function automatic nibble_t times_z(nibble_t p);
    return {p[2:0], 1'b0} ^ {2'b00, p[3], p[3]};
  endfunction

  // Of the two, q has the shorter way to the result.
  function automatic nibble_t nibble_product(nibble_t p, nibble_t q);
    nibble_t pz, pz2, pz3;
    pz  = times_z(p);
    pz2 = times_z(pz);
    pz3 = times_z(pz2);
    return (({4{q[0]}} & p) ^ ({4{q[1]}} & pz)) ^ (({4{q[2]}} & pz2) ^ ({4{q[3]}} & pz3));
  endfunction

  // Step 1: the change of basis. Each mask is a row of its matrix.
  function automatic pair_t to_nibbles(byte_t x);
    return {
      ^(x & 8'b0001_1000),
      ^(x & 8'b0000_0100),
      ^(x & 8'b1110_0100),
      ^(x & 8'b1010_0101),
      ^(x & 8'b1011_1000),
      ^(x & 8'b1101_0110),
      ^(x & 8'b1110_1000),
      ^(x & 8'b0000_0111)
    };
  endfunction

  // Step 2: d = a * b + nu * (a + b)^2. Squaring and scaling are linear, so they are one more matrix.
  function automatic nibble_t norm(pair_t x);
    nibble_t sum;
    sum = x.a ^ x.b;
    return nibble_product(x.a, x.b) ^ {^(sum & 4'b0111), ^(sum & 4'b0110), ^(sum & 4'b0011), ^(sum & 4'b1100)};
  endfunction

  // Step 3: 1/d, and 0 for 0. One hex digit per entry, entry 0 rightmost.
  localparam nibble_t [15:0] NibbleInverses = 64'h834a_5c2f_67bd_e910;

  function automatic nibble_t nibble_inverse(nibble_t d);
    return NibbleInverses[d];
  endfunction

  // Step 4: the byte's inverse, still as two nibbles.
  function automatic pair_t products(pair_t x, nibble_t inverse_norm);
    return {nibble_product(x.b, inverse_norm), nibble_product(x.a, inverse_norm)};
  endfunction

  // Step 5: the way back to the standard's basis and the affine map, multiplied into one matrix.
  function automatic byte_t from_nibbles(pair_t x);
    return 8'h63 ^ {
      ^(x & 8'b1110_0000),
      ^(x & 8'b0111_0111),
      ^(x & 8'b0000_0110),
      ^(x & 8'b1000_0001),
      ^(x & 8'b1011_0100),
      ^(x & 8'b0011_1110),
      ^(x & 8'b0010_0001),
      ^(x & 8'b0101_1010)
    };
  endfunction

  // ShiftRows (5.1.2): row r moves r places to the left. Only wiring.
  function automatic state_t shift_rows(state_t s);
    return {
      {s[0][0], s[1][1], s[2][2], s[3][3]},
      {s[1][0], s[2][1], s[3][2], s[0][3]},
      {s[2][0], s[3][1], s[0][2], s[1][3]},
      {s[3][0], s[0][1], s[1][2], s[2][3]}
    };
  endfunction

  // Multiplication by {02} (4.2).
  function automatic byte_t xtime(byte_t b);
    return {b[6:0], 1'b0} ^ ({8{b[7]}} & 8'h1b);
  endfunction

  // MixColumns (5.1.3) on one column. {02}s0 + {03}s1 + s2 + s3 is {02}(s0 + s1) + s1 + (s2 + s3), so the four rows
  // share the sums of neighbours.
  function automatic word_t mix_column(word_t s);
    word_t sum;
    sum = s ^ {s[1], s[2], s[3], s[0]};
    return {xtime(sum[0]), xtime(sum[1]), xtime(sum[2]), xtime(sum[3])} ^
        ({s[1], s[2], s[3], s[0]} ^ {sum[2], sum[3], sum[0], sum[1]});
  endfunction

  function automatic state_t mix_columns(state_t s);
    return {mix_column(s[0]), mix_column(s[1]), mix_column(s[2]), mix_column(s[3])};
  endfunction

  // RotWord (5.2).
  function automatic word_t rot_word(word_t w);
    return {w[1], w[2], w[3], w[0]};
  endfunction

  // The first byte of Rcon (5.2) for the round that follows `done` others. Its other three bytes are zero.
  function automatic byte_t rcon(logic [3:0] done);
    return done[3] ? (done[0] ? 8'h36 : 8'h1b) : 8'h01 << done[2:0];
  endfunction
endpackage
