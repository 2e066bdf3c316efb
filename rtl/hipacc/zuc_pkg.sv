// The constants and arithmetic of ZUC, as in ETSI/SAGE 128-EEA3 & 128-EIA3, Document 2.
package zuc_pkg;
  import hipacc_pkg::*;

  typedef logic [30:0] residue_t;  // modulo 2^31 - 1

  // The carry wraps round, because 2^31 = 1. The sum is 0 only for 0 + 0, and no loaded cell is 0, so a multiple of
  // the modulus always comes out as 2^31 - 1, as ZUC requires: no check for zero is needed.
  function automatic residue_t add_mod(residue_t a, residue_t b);
    logic [31:0] sum;
    sum = {1'b0, a} + {1'b0, b};
    return sum[30:0] + 31'(sum[31]);
  endfunction

  // Multiplying by 2^power modulo 2^31 - 1 is a rotation.
  function automatic residue_t times_pow2(residue_t value, int unsigned power);
    return (value << power) | (value >> (31 - power));
  endfunction

  function automatic word_t l1(word_t x);
    return x ^ rotl(x, 2) ^ rotl(x, 10) ^ rotl(x, 18) ^ rotl(x, 24);
  endfunction

  function automatic word_t l2(word_t x);
    return x ^ rotl(x, 8) ^ rotl(x, 14) ^ rotl(x, 22) ^ rotl(x, 30);
  endfunction

  localparam logic [14:0] ZucD[16] = '{
    15'h44d7, 15'h26bc, 15'h626b, 15'h135e, 15'h5789, 15'h35e2, 15'h7135, 15'h09af,
    15'h4d78, 15'h2f13, 15'h6bc4, 15'h1af1, 15'h5e26, 15'h3c4d, 15'h789a, 15'h47ac
  };

  // Key loading: s_i starts as byte i of the key, a constant, and byte i of the IV. Byte 0 is in the top bits.
  function automatic residue_t zuc_first_cell(logic [127:0] key, logic [127:0] iv, logic [3:0] i);
    return {key[127-8*i-:8], ZucD[i], iv[127-8*i-:8]};
  endfunction

  localparam logic [7:0] ZucS0[256] = '{
    8'h3e, 8'h72, 8'h5b, 8'h47, 8'hca, 8'he0, 8'h00, 8'h33, 8'h04, 8'hd1, 8'h54, 8'h98, 8'h09, 8'hb9, 8'h6d, 8'hcb,
    8'h7b, 8'h1b, 8'hf9, 8'h32, 8'haf, 8'h9d, 8'h6a, 8'ha5, 8'hb8, 8'h2d, 8'hfc, 8'h1d, 8'h08, 8'h53, 8'h03, 8'h90,
    8'h4d, 8'h4e, 8'h84, 8'h99, 8'he4, 8'hce, 8'hd9, 8'h91, 8'hdd, 8'hb6, 8'h85, 8'h48, 8'h8b, 8'h29, 8'h6e, 8'hac,
    8'hcd, 8'hc1, 8'hf8, 8'h1e, 8'h73, 8'h43, 8'h69, 8'hc6, 8'hb5, 8'hbd, 8'hfd, 8'h39, 8'h63, 8'h20, 8'hd4, 8'h38,
    8'h76, 8'h7d, 8'hb2, 8'ha7, 8'hcf, 8'hed, 8'h57, 8'hc5, 8'hf3, 8'h2c, 8'hbb, 8'h14, 8'h21, 8'h06, 8'h55, 8'h9b,
    8'he3, 8'hef, 8'h5e, 8'h31, 8'h4f, 8'h7f, 8'h5a, 8'ha4, 8'h0d, 8'h82, 8'h51, 8'h49, 8'h5f, 8'hba, 8'h58, 8'h1c,
    8'h4a, 8'h16, 8'hd5, 8'h17, 8'ha8, 8'h92, 8'h24, 8'h1f, 8'h8c, 8'hff, 8'hd8, 8'hae, 8'h2e, 8'h01, 8'hd3, 8'had,
    8'h3b, 8'h4b, 8'hda, 8'h46, 8'heb, 8'hc9, 8'hde, 8'h9a, 8'h8f, 8'h87, 8'hd7, 8'h3a, 8'h80, 8'h6f, 8'h2f, 8'hc8,
    8'hb1, 8'hb4, 8'h37, 8'hf7, 8'h0a, 8'h22, 8'h13, 8'h28, 8'h7c, 8'hcc, 8'h3c, 8'h89, 8'hc7, 8'hc3, 8'h96, 8'h56,
    8'h07, 8'hbf, 8'h7e, 8'hf0, 8'h0b, 8'h2b, 8'h97, 8'h52, 8'h35, 8'h41, 8'h79, 8'h61, 8'ha6, 8'h4c, 8'h10, 8'hfe,
    8'hbc, 8'h26, 8'h95, 8'h88, 8'h8a, 8'hb0, 8'ha3, 8'hfb, 8'hc0, 8'h18, 8'h94, 8'hf2, 8'he1, 8'he5, 8'he9, 8'h5d,
    8'hd0, 8'hdc, 8'h11, 8'h66, 8'h64, 8'h5c, 8'hec, 8'h59, 8'h42, 8'h75, 8'h12, 8'hf5, 8'h74, 8'h9c, 8'haa, 8'h23,
    8'h0e, 8'h86, 8'hab, 8'hbe, 8'h2a, 8'h02, 8'he7, 8'h67, 8'he6, 8'h44, 8'ha2, 8'h6c, 8'hc2, 8'h93, 8'h9f, 8'hf1,
    8'hf6, 8'hfa, 8'h36, 8'hd2, 8'h50, 8'h68, 8'h9e, 8'h62, 8'h71, 8'h15, 8'h3d, 8'hd6, 8'h40, 8'hc4, 8'he2, 8'h0f,
    8'h8e, 8'h83, 8'h77, 8'h6b, 8'h25, 8'h05, 8'h3f, 8'h0c, 8'h30, 8'hea, 8'h70, 8'hb7, 8'ha1, 8'he8, 8'ha9, 8'h65,
    8'h8d, 8'h27, 8'h1a, 8'hdb, 8'h81, 8'hb3, 8'ha0, 8'hf4, 8'h45, 8'h7a, 8'h19, 8'hdf, 8'hee, 8'h78, 8'h34, 8'h60
  };

  localparam logic [7:0] ZucS1[256] = '{
    8'h55, 8'hc2, 8'h63, 8'h71, 8'h3b, 8'hc8, 8'h47, 8'h86, 8'h9f, 8'h3c, 8'hda, 8'h5b, 8'h29, 8'haa, 8'hfd, 8'h77,
    8'h8c, 8'hc5, 8'h94, 8'h0c, 8'ha6, 8'h1a, 8'h13, 8'h00, 8'he3, 8'ha8, 8'h16, 8'h72, 8'h40, 8'hf9, 8'hf8, 8'h42,
    8'h44, 8'h26, 8'h68, 8'h96, 8'h81, 8'hd9, 8'h45, 8'h3e, 8'h10, 8'h76, 8'hc6, 8'ha7, 8'h8b, 8'h39, 8'h43, 8'he1,
    8'h3a, 8'hb5, 8'h56, 8'h2a, 8'hc0, 8'h6d, 8'hb3, 8'h05, 8'h22, 8'h66, 8'hbf, 8'hdc, 8'h0b, 8'hfa, 8'h62, 8'h48,
    8'hdd, 8'h20, 8'h11, 8'h06, 8'h36, 8'hc9, 8'hc1, 8'hcf, 8'hf6, 8'h27, 8'h52, 8'hbb, 8'h69, 8'hf5, 8'hd4, 8'h87,
    8'h7f, 8'h84, 8'h4c, 8'hd2, 8'h9c, 8'h57, 8'ha4, 8'hbc, 8'h4f, 8'h9a, 8'hdf, 8'hfe, 8'hd6, 8'h8d, 8'h7a, 8'heb,
    8'h2b, 8'h53, 8'hd8, 8'h5c, 8'ha1, 8'h14, 8'h17, 8'hfb, 8'h23, 8'hd5, 8'h7d, 8'h30, 8'h67, 8'h73, 8'h08, 8'h09,
    8'hee, 8'hb7, 8'h70, 8'h3f, 8'h61, 8'hb2, 8'h19, 8'h8e, 8'h4e, 8'he5, 8'h4b, 8'h93, 8'h8f, 8'h5d, 8'hdb, 8'ha9,
    8'had, 8'hf1, 8'hae, 8'h2e, 8'hcb, 8'h0d, 8'hfc, 8'hf4, 8'h2d, 8'h46, 8'h6e, 8'h1d, 8'h97, 8'he8, 8'hd1, 8'he9,
    8'h4d, 8'h37, 8'ha5, 8'h75, 8'h5e, 8'h83, 8'h9e, 8'hab, 8'h82, 8'h9d, 8'hb9, 8'h1c, 8'he0, 8'hcd, 8'h49, 8'h89,
    8'h01, 8'hb6, 8'hbd, 8'h58, 8'h24, 8'ha2, 8'h5f, 8'h38, 8'h78, 8'h99, 8'h15, 8'h90, 8'h50, 8'hb8, 8'h95, 8'he4,
    8'hd0, 8'h91, 8'hc7, 8'hce, 8'hed, 8'h0f, 8'hb4, 8'h6f, 8'ha0, 8'hcc, 8'hf0, 8'h02, 8'h4a, 8'h79, 8'hc3, 8'hde,
    8'ha3, 8'hef, 8'hea, 8'h51, 8'he6, 8'h6b, 8'h18, 8'hec, 8'h1b, 8'h2c, 8'h80, 8'hf7, 8'h74, 8'he7, 8'hff, 8'h21,
    8'h5a, 8'h6a, 8'h54, 8'h1e, 8'h41, 8'h31, 8'h92, 8'h35, 8'hc4, 8'h33, 8'h07, 8'h0a, 8'hba, 8'h7e, 8'h0e, 8'h34,
    8'h88, 8'hb1, 8'h98, 8'h7c, 8'hf3, 8'h3d, 8'h60, 8'h6c, 8'h7b, 8'hca, 8'hd3, 8'h1f, 8'h32, 8'h65, 8'h04, 8'h28,
    8'h64, 8'hbe, 8'h85, 8'h9b, 8'h2f, 8'h59, 8'h8a, 8'hd7, 8'hb0, 8'h25, 8'hac, 8'haf, 8'h12, 8'h03, 8'he2, 8'hf2
  };

  // The specification's S, on a word.
  function automatic word_t zuc_sboxes(word_t x);
    return {ZucS0[x[31:24]], ZucS1[x[23:16]], ZucS0[x[15:8]], ZucS1[x[7:0]]};
  endfunction

`ifndef SYNTHESIS
  // For assertions: the feedback as the specification writes it, with a division and its rule for zero.
  function automatic residue_t zuc_specified_s16(residue_t s0, s4, s10, s13, s15, u);
    logic [63:0] sum;
    sum = (64'(s15) << 15) + (64'(s13) << 17) + (64'(s10) << 21) + (64'(s4) << 20) + 257 * 64'(s0) + 64'(u);
    sum %= 64'h7fff_ffff;
    return sum == '0 ? '1 : 31'(sum);
  endfunction
`endif
endpackage
