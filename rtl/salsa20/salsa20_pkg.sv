// Salsa20's state and its expansion function (Bernstein, Salsa20 specification, section 9). Words are little-endian.
package salsa20_pkg;
  localparam int unsigned Rounds = 20;

  typedef logic [31:0] word_t;
  typedef word_t [15:0] state_t;  // the 4 x 4 matrix, row by row
  typedef logic [4:1] steps_t;  // a choice among the steps of a quarter round, in the order computed

  // Written out, since Verilator takes a parameter of 4'b0001 for the same as a default of '1.
  localparam steps_t AllSteps = 4'b1111;

  // "expand 32-byte k" and "expand 16-byte k", the first word lowest.
  localparam word_t [3:0] Sigma = {32'h6b206574, 32'h79622d32, 32'h3320646e, 32'h61707865};
  localparam word_t [3:0] Tau = {32'h6b206574, 32'h79622d36, 32'h3120646e, 32'h61707865};

  function automatic word_t rotate_left(word_t word, int unsigned bits);
    return (word << bits) | (word >> (32 - bits));
  endfunction

  // The steps in one of a round's 1, 2 or 4 stages. Each has one adder, so equal shares balance the stages.
  function automatic steps_t steps_in(int unsigned stage, int unsigned stages);
    return (AllSteps >> (4 - 4 / stages)) << (stage * 4 / stages);
  endfunction

  // A 128-bit key fills both of the key's places.
  function automatic state_t expand(logic [255:0] key, logic long_key, logic [63:0] nonce, logic [63:0] counter);
    word_t [3:0] diagonal;
    logic [127:0] second_half;
    diagonal    = long_key ? Sigma : Tau;
    second_half = long_key ? key[255:128] : key[127:0];
    return {diagonal[3], second_half, diagonal[2], counter, nonce, diagonal[1], key[127:0], diagonal[0]};
  endfunction
endpackage
