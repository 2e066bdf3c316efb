// Both words' S-boxes as constant logic: no latency and no upload, but each cipher needs tables of its own.
module hipacc_sbox_macro
  import hipacc_lte_pkg::*;
  import rijndael_pkg::*;
  import snow3g_pkg::*;
  import zuc_pkg::*;
(
    input  logic        zuc_i,
    input  logic [63:0] words_i,  // a, then b
    output logic [63:0] words_o
);
  logic [63:0] bytes;

  for (genvar i = 0; i < 8; i++) begin : gen_byte
    logic [7:0] row, zuc, snow;
    assign row = words_i[63-8*i-:8];
    assign zuc = i % 2 == 0 ? ZucS0[row] : ZucS1[row];
    assign snow = i < 4 ? RijndaelSbox[row] : SnowSq[row];
    assign bytes[63-8*i-:8] = zuc_i ? zuc : snow;
  end

  assign words_o = mix_columns(zuc_i, bytes);
endmodule
