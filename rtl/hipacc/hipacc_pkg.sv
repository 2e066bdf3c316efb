// What every SNOW 3G and ZUC core here shares: the word, and where the host writes key and IV.
package hipacc_pkg;
  typedef logic [31:0] word_t;

  localparam logic [15:0] KeyAddr = 16'h0000;  // two words, the first half of the key first
  localparam logic [15:0] IvAddr = 16'h0002;  // likewise

  function automatic word_t rotl(word_t word, int unsigned bits);
    return (word << bits) | (word >> (32 - bits));
  endfunction

  // A keystream word is big-endian, and the output port has its first byte lowest.
  function automatic word_t swap_bytes(word_t word);
    return {word[7:0], word[15:8], word[23:16], word[31:24]};
  endfunction
endpackage
