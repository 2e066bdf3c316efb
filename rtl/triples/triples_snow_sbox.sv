// SNOW 2.0's 32-bit S-box: the AES S-box on each byte, then one AES column mix, with the low byte as the first row.
// Combinational. The table is wired in, as in section 5.1 of the paper.
module triples_snow_sbox
  import rijndael_pkg::*;
  import triples_pkg::*;
(
    input  word_t word_i,
    output word_t word_o
);
  word_t column;
  for (genvar row = 0; row < 4; row++) begin : gen_row
    assign column[8*row+:8] = RijndaelSbox[word_i[8*row+:8]];
  end

  assign word_o = mix_column(column, RijndaelPolynomial);
endmodule
