// Serpent's 33 subkeys in two dual-port RAMs, one for even words and one for odd (section 5.1).
// A subkey takes all four ports, so a read in the cycle of a write is lost. Read latency: one cycle.
module triples_subkeys
  import triples_pkg::*;
(
    input  logic       clk_i,
    input  logic       read_i,
    input  logic [5:0] read_index_i,
    output block_t     subkey_o,
    input  logic       write_i,
    input  logic [5:0] write_index_i,
    input  block_t     subkey_i
);
  localparam int unsigned Subkeys = 33;

  logic [5:0] index;
  assign index = write_i ? write_index_i : read_index_i;

  logic enable[2], write[2];
  logic [6:0] address[2];
  word_t even_in[2], odd_in[2], even_out[2], odd_out[2];

  for (genvar port = 0; port < 2; port++) begin : gen_port
    assign enable[port] = (read_i || write_i) && index < 6'(Subkeys);
    assign write[port] = write_i;
    assign address[port] = {index, 1'(port)};
    assign even_in[port] = subkey_i[2*port];
    assign odd_in[port] = subkey_i[2*port+1];
  end
  assign subkey_o = {odd_out[1], even_out[1], odd_out[0], even_out[0]};

  sync_ram #(
      .Width(32),
      .Depth(2 * Subkeys),
      .Ports(2)
  ) u_even (
      .clk_i,
      .en_i   (enable),
      .we_i   (write),
      .addr_i (address),
      .wdata_i(even_in),
      .rdata_o(even_out)
  );

  sync_ram #(
      .Width(32),
      .Depth(2 * Subkeys),
      .Ports(2)
  ) u_odd (
      .clk_i,
      .en_i   (enable),
      .we_i   (write),
      .addr_i (address),
      .wdata_i(odd_in),
      .rdata_o(odd_out)
  );

`ifndef SYNTHESIS
  subkey_exists: assert property (@(posedge clk_i) read_i || write_i |-> index < 6'(Subkeys))
  else $warning("the program asks for subkey %0d", index);
`endif
endmodule
