// Expands key and IV into the LFSR's first contents, as each cipher's specification does.
// The cells come out Rotation places too high: priming rotates them home while the early stages fill, so that those
// stages find their first operands at their usual taps and need no multiplexers.
module hipacc_key_load
  import hipacc_pkg::*;
#(
    parameter int unsigned Rotation = 2
) (
    input  logic         zuc_i,
    input  logic [127:0] key_i,       // first byte in the top bits
    input  logic [127:0] iv_i,
    output word_t        cells_o[16]
);
  localparam logic [14:0] ZucD[16] = '{
    15'h44d7, 15'h26bc, 15'h626b, 15'h135e, 15'h5789, 15'h35e2, 15'h7135, 15'h09af,
    15'h4d78, 15'h2f13, 15'h6bc4, 15'h1af1, 15'h5e26, 15'h3c4d, 15'h789a, 15'h47ac
  };

  for (genvar i = 0; i < 16; i++) begin : gen_cell
    word_t zuc, snow_key, snow_iv;
    assign zuc = zuc_cell({key_i[127-8*i-:8], ZucD[i], iv_i[127-8*i-:8]});

    // s0..s3 and s8..s11 take the key inverted.
    assign snow_key = key_i[127-32*(i%4)-:32] ^ {32{i % 8 < 4}};
    assign snow_iv = i == 15 ? iv_i[127:96] : i == 12 ? iv_i[95:64] : i == 10 ? iv_i[63:32] : i == 9 ? iv_i[31:0] : '0;

    assign cells_o[(i+Rotation)%16] = zuc_i ? zuc : snow_key ^ snow_iv;
  end
endmodule
