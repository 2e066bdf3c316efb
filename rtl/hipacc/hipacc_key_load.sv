// Expands key and IV into the LFSR's first contents, as each cipher's specification does.
// The cells come out Rotation places too high: priming rotates them home while the early stages fill, so that those
// stages find their first operands at their usual taps and need no multiplexers.
module hipacc_key_load
  import hipacc_pkg::*;
  import hipacc_lte_pkg::*;
  import snow3g_pkg::*;
  import zuc_pkg::*;
#(
    parameter int unsigned Rotation = 2
) (
    input  logic         zuc_i,
    input  logic [127:0] key_i,       // first byte in the top bits
    input  logic [127:0] iv_i,
    output word_t        cells_o[16]
);
  for (genvar i = 0; i < 16; i++) begin : gen_cell
    assign cells_o[(i+Rotation)%16] =
        zuc_i ? zuc_cell(zuc_first_cell(key_i, iv_i, 4'(i))) : snow3g_first_cell(key_i, iv_i, i);
  end
endmodule
