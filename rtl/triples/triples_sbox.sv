// Serpent's eight S-boxes on 32 nibbles at once, as networks of word-wide gates. Combinational.
// Each network leaves five words, four of which are the S-box's output. `fss` names the words that it wants, so the
// networks are part of the instruction set: they are those of the paper's Appendix A.1, written as equations.
module triples_sbox
  import triples_pkg::*;
(
    input  logic [2:0]  number_i,
    input  block_t      block_i,
    output word_t [4:0] words_o
);
  function automatic logic [159:0] s0(block_t x);
    word_t a, b, c, d, e, f, g, h, i, j, k;
    a = x[3] ^ x[0];
    b = x[1] ^ x[2];
    c = (x[1] & a) ^ x[0];
    d = (x[0] | a) ^ b;
    e = b ^ a;
    f = a ^ x[2];
    g = (x[2] | c) ^ e;
    h = ~e | c;
    i = f | d;
    j = c ^ f ^ h ^ i;
    k = h ^ i;
    return {k, i, g, j, d};
  endfunction

  function automatic logic [159:0] s1(block_t x);
    word_t a, b, c, d, e, f, g, h, i, j, k, l, m;
    a = ~x[0];
    b = a & x[1];
    c = ~x[2] ^ b;
    d = b | x[3];
    e = x[3] ^ c;
    f = x[1] ^ d;
    g = d ^ a;
    h = a | f;
    i = f ^ e;
    j = (c | g) & h;
    k = g ^ i;
    l = (i & j) ^ k;
    m = (k & j) ^ h;
    return {h, e, j, l, m};
  endfunction

  function automatic logic [159:0] s2(block_t x);
    word_t a, b, c, d, e, f, g, h, i;
    a = (x[0] & x[2]) ^ x[3];
    b = x[2] ^ x[1] ^ a;
    c = (x[3] | x[0]) ^ x[1];
    d = x[0] ^ b;
    e = (c | d) ^ a;
    f = a & c;
    g = d ^ f;
    h = c ^ e ^ g;
    i = ~g;
    return {i, e, b, h, f};
  endfunction

  function automatic logic [159:0] s3(block_t x);
    word_t a, b, c, d, e, f, g, h, i, j, k;
    a = x[0] | x[3];
    b = x[3] ^ x[1];
    c = x[1] & x[0];
    d = x[2] ^ b;
    e = (x[0] ^ x[2]) | c;
    f = (b & a) ^ e;
    g = a ^ c;
    h = (e & g) ^ d;
    i = ((c ^ f) | g) ^ d;
    j = g ^ f;
    k = (i | f) ^ j;
    return {h, f, i, k, j};
  endfunction

  function automatic logic [159:0] s4(block_t x);
    word_t a, b, c, d, e, f, g, h, i, j, k, l, m;
    a = x[1] ^ x[3];
    b = ~x[3];
    c = x[2] ^ b;
    d = b ^ x[0];
    e = (a & d) ^ c;
    f = a ^ d;
    g = x[0] ^ f;
    h = (c & f) ^ g;
    i = g & e;
    j = d ^ i;
    k = h & j;
    l = ~((i | j) ^ h);
    m = (f | e) ^ i ^ k;
    return {m, j, k, e, l};
  endfunction

  function automatic logic [159:0] s5(block_t x);
    word_t a, b, c, d, e, f, g, h, i, j, k;
    a = x[0] ^ x[1];
    b = x[1] ^ x[3];
    c = ~x[3];
    d = x[2] ^ c;
    e = (b & a) ^ d;
    f = d | b;
    g = (c & e) ^ a;
    h = b ^ c ^ e ^ f;
    i = (a & g) ^ h;
    j = h | g;
    k = (~(f ^ a)) ^ j;
    return {j, g, k, e, i};
  endfunction

  function automatic logic [159:0] s6(block_t x);
    word_t a, b, c, d, e, f, g, h, i, j;
    a = ~x[2];
    b = x[0] ^ x[3];
    c = (x[3] & x[0]) ^ a;
    d = x[1] ^ c;
    e = b | d;
    f = (a | x[3]) ^ b ^ d;
    g = (e | c) ^ f;
    h = x[3] ^ e ^ c ^ g;
    i = ~c;
    j = (f & h) ^ i;
    return {h, i, j, d, g};
  endfunction

  function automatic logic [159:0] s7(block_t x);
    word_t a, b, c, d, e, f, g, h, i, j;
    a = (x[1] | x[2]) ^ x[3];
    b = x[1] ^ x[2];
    c = x[2] ^ a;
    d = b ^ c;
    e = ((x[3] | b) & x[0]) ^ a;
    f = (x[0] | d) ^ c;
    g = (a | d) ^ x[0] ^ d;
    h = (g & f) ^ d;
    i = (~(c ^ g)) | f;
    j = d ^ i;
    return {j, e, i, h, f};
  endfunction

  always_comb begin
    case (number_i)
      3'd0: words_o = s0(block_i);
      3'd1: words_o = s1(block_i);
      3'd2: words_o = s2(block_i);
      3'd3: words_o = s3(block_i);
      3'd4: words_o = s4(block_i);
      3'd5: words_o = s5(block_i);
      3'd6: words_o = s6(block_i);
      default: words_o = s7(block_i);
    endcase
  end
endmodule
