// A table of 256 words that the host fills, with one read port for each LFSR step of a cycle. Latency: one cycle.
module triples_table
  import triples_pkg::*;
#(
    parameter int unsigned Ports = 1
) (
    input  logic     clk_i,
    input  logic     host_we_i,
    input  address_t host_address_i,
    input  word_t    host_data_i,
    input  logic     read_i        [Ports],
    input  address_t address_i     [Ports],
    output word_t    data_o        [Ports]
);
  logic enable[Ports], write[Ports];
  address_t address[Ports];
  word_t write_data[Ports];

  for (genvar port = 0; port < Ports; port++) begin : gen_port
    assign write[port] = port == 0 && host_we_i;
    assign enable[port] = read_i[port] || write[port];
    assign address[port] = write[port] ? host_address_i : address_i[port];
    assign write_data[port] = port == 0 ? host_data_i : '0;
  end

  sync_ram #(
      .Width(32),
      .Depth(256),
      .Ports(Ports)
  ) u_ram (
      .clk_i,
      .en_i   (enable),
      .we_i   (write),
      .addr_i (address),
      .wdata_i(write_data),
      .rdata_o(data_o)
  );

`ifndef SYNTHESIS
  host_writes_between_reads: assert property (@(posedge clk_i) host_we_i |-> !read_i[0]);
`endif
endmodule
