// The constants and arithmetic of SNOW 3G, as in ETSI/SAGE UEA2 & UIA2, Document 2. Its SR is Rijndael's S-box.
package snow3g_pkg;
  import rijndael_pkg::*;
  import hipacc_pkg::*;

  // Rows 1 of the tables MULalpha and DIValpha. Both are linear, so row 2^k is row 1 after k times MULx.
  localparam word_t MulAlphaOne = 32'he19fcf13;
  localparam word_t DivAlphaOne = 32'h180f40cd;

  function automatic word_t alpha_row(logic [7:0] row, word_t row_one);
    word_t sum = '0, power = row_one;
    for (int k = 0; k < 8; k++) begin
      sum ^= power & {32{row[k]}};
      power = mulx(power, 8'ha9);
    end
    return sum;
  endfunction

  function automatic word_t times_alpha(word_t word);
    return (word << 8) ^ alpha_row(word[31:24], MulAlphaOne);
  endfunction

  function automatic word_t over_alpha(word_t word);
    return (word >> 8) ^ alpha_row(word[7:0], DivAlphaOne);
  endfunction

  // Key loading: s_i starts as a word of the key, inverted in s0..s3 and s8..s11. Four cells take a word of the IV too.
  // k0 and IV0 are in the top bits.
  function automatic word_t snow3g_first_cell(logic [127:0] key, logic [127:0] iv, int unsigned i);
    word_t k;
    k = key[127-32*(i%4)-:32] ^ {32{i % 8 < 4}};
    case (i)
      15: return k ^ iv[127:96];
      12: return k ^ iv[95:64];
      10: return k ^ iv[63:32];
      9: return k ^ iv[31:0];
      default: return k;
    endcase
  endfunction

  localparam logic [7:0] SnowSq[256] = '{
    8'h25, 8'h24, 8'h73, 8'h67, 8'hd7, 8'hae, 8'h5c, 8'h30, 8'ha4, 8'hee, 8'h6e, 8'hcb, 8'h7d, 8'hb5, 8'h82, 8'hdb,
    8'he4, 8'h8e, 8'h48, 8'h49, 8'h4f, 8'h5d, 8'h6a, 8'h78, 8'h70, 8'h88, 8'he8, 8'h5f, 8'h5e, 8'h84, 8'h65, 8'he2,
    8'hd8, 8'he9, 8'hcc, 8'hed, 8'h40, 8'h2f, 8'h11, 8'h28, 8'h57, 8'hd2, 8'hac, 8'he3, 8'h4a, 8'h15, 8'h1b, 8'hb9,
    8'hb2, 8'h80, 8'h85, 8'ha6, 8'h2e, 8'h02, 8'h47, 8'h29, 8'h07, 8'h4b, 8'h0e, 8'hc1, 8'h51, 8'haa, 8'h89, 8'hd4,
    8'hca, 8'h01, 8'h46, 8'hb3, 8'hef, 8'hdd, 8'h44, 8'h7b, 8'hc2, 8'h7f, 8'hbe, 8'hc3, 8'h9f, 8'h20, 8'h4c, 8'h64,
    8'h83, 8'ha2, 8'h68, 8'h42, 8'h13, 8'hb4, 8'h41, 8'hcd, 8'hba, 8'hc6, 8'hbb, 8'h6d, 8'h4d, 8'h71, 8'h21, 8'hf4,
    8'h8d, 8'hb0, 8'he5, 8'h93, 8'hfe, 8'h8f, 8'he6, 8'hcf, 8'h43, 8'h45, 8'h31, 8'h22, 8'h37, 8'h36, 8'h96, 8'hfa,
    8'hbc, 8'h0f, 8'h08, 8'h52, 8'h1d, 8'h55, 8'h1a, 8'hc5, 8'h4e, 8'h23, 8'h69, 8'h7a, 8'h92, 8'hff, 8'h5b, 8'h5a,
    8'heb, 8'h9a, 8'h1c, 8'ha9, 8'hd1, 8'h7e, 8'h0d, 8'hfc, 8'h50, 8'h8a, 8'hb6, 8'h62, 8'hf5, 8'h0a, 8'hf8, 8'hdc,
    8'h03, 8'h3c, 8'h0c, 8'h39, 8'hf1, 8'hb8, 8'hf3, 8'h3d, 8'hf2, 8'hd5, 8'h97, 8'h66, 8'h81, 8'h32, 8'ha0, 8'h00,
    8'h06, 8'hce, 8'hf6, 8'hea, 8'hb7, 8'h17, 8'hf7, 8'h8c, 8'h79, 8'hd6, 8'ha7, 8'hbf, 8'h8b, 8'h3f, 8'h1f, 8'h53,
    8'h63, 8'h75, 8'h35, 8'h2c, 8'h60, 8'hfd, 8'h27, 8'hd3, 8'h94, 8'ha5, 8'h7c, 8'ha1, 8'h05, 8'h58, 8'h2d, 8'hbd,
    8'hd9, 8'hc7, 8'haf, 8'h6b, 8'h54, 8'h0b, 8'he0, 8'h38, 8'h04, 8'hc8, 8'h9d, 8'he7, 8'h14, 8'hb1, 8'h87, 8'h9c,
    8'hdf, 8'h6f, 8'hf9, 8'hda, 8'h2a, 8'hc4, 8'h59, 8'h16, 8'h74, 8'h91, 8'hab, 8'h26, 8'h61, 8'h76, 8'h34, 8'h2b,
    8'had, 8'h99, 8'hfb, 8'h72, 8'hec, 8'h33, 8'h12, 8'hde, 8'h98, 8'h3b, 8'hc0, 8'h9b, 8'h3e, 8'h18, 8'h10, 8'h3a,
    8'h56, 8'he1, 8'h77, 8'hc9, 8'h1e, 8'h9e, 8'h95, 8'ha3, 8'h90, 8'h19, 8'ha8, 8'h6c, 8'h09, 8'hd0, 8'hf0, 8'h86
  };

  localparam logic [7:0] SqPolynomial = 8'h69;

  // The two 32-bit S-boxes: a table on each byte, then a column mix.
  function automatic word_t sbox_s1(word_t word);
    word_t column;
    for (int i = 0; i < 32; i += 8) column[i+:8] = RijndaelSbox[word[i+:8]];
    return mix_column(column, RijndaelPolynomial);
  endfunction

  function automatic word_t sbox_s2(word_t word);
    word_t column;
    for (int i = 0; i < 32; i += 8) column[i+:8] = SnowSq[word[i+:8]];
    return mix_column(column, SqPolynomial);
  endfunction
endpackage
