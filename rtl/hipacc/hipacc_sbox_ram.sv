// Both words' S-boxes in synchronous RAM: eight reads per cycle, answered in the next.
// The wiring is the same for both ciphers; the host uploads the tables of the one it wants.
module hipacc_sbox_ram
  import hipacc_pkg::*;
  import hipacc_lte_pkg::*;
#(
    parameter int unsigned Storage = ByteTables
) (
    input  logic                clk_i,
    input  logic                zuc_i,
    input  logic                read_i,
    input  table_write_t        write_i,
    input  logic         [63:0] words_i,  // a, then b
    output logic         [63:0] words_o
);
  if (Storage == WordTables) begin : gen_words
    // One table per byte, with SNOW 3G's column mixing already in its rows. ZUC's rows hold one byte, in the
    // position where it belongs, so that the same XOR of four rows concatenates them.
    word_t found[8];
    for (genvar t = 0; t < 8; t++) begin : gen_sbox
      logic [7:0] row[1];
      word_t data[1];
      assign row[0]   = words_i[63-8*t-:8];
      assign found[t] = data[0];
      hipacc_table u_table (
          .clk_i,
          .write_i     (write_i.we && write_i.page == SboxPage + 8'(t / 2)),
          .write_row_i (write_i.row),
          .write_data_i(write_i.data[63-32*(t%2)-:32]),
          .read_i,
          .read_row_i  (row),
          .read_data_o (data)
      );
    end
    assign words_o = {found[0] ^ found[1] ^ found[2] ^ found[3], found[4] ^ found[5] ^ found[6] ^ found[7]};
  end else begin : gen_bytes
    // A RAM serves alternate bytes of one word. Those share an S-box in either cipher.
    logic [63:0] bytes;
    for (genvar t = 0; t < 4; t++) begin : gen_sbox
      logic [7:0] row[2], data[2];
      for (genvar p = 0; p < 2; p++) begin : gen_port
        localparam int unsigned Byte = 4 * (t / 2) + t % 2 + 2 * p;
        assign row[p] = words_i[63-8*Byte-:8];
        assign bytes[63-8*Byte-:8] = data[p];
      end
      hipacc_table #(
          .Width(8),
          .Ports(2)
      ) u_table (
          .clk_i,
          .write_i     (write_i.we && write_i.page == SboxPage),
          .write_row_i (write_i.row),
          .write_data_i(write_i.data[31-8*t-:8]),
          .read_i,
          .read_row_i  (row),
          .read_data_o (data)
      );
    end
    assign words_o = mix_columns(zuc_i, bytes);
  end

  logic unused_inputs;
  assign unused_inputs = ^{zuc_i, write_i.data};
endmodule
