// Synchronous RAM with one or two ports, each of which reads or writes once per clock.
// Latency: one cycle. A port's read data holds until its next read.
// Reading an address that the other port is writing is undefined in silicon, so cores must not do it.
// Synthesis keeps this module as a black box; the memory view finds ports by these names.
module sync_ram #(
    parameter int unsigned Width = 32,
    parameter int unsigned Depth = 256,
    parameter int unsigned Ports = 1,
    localparam int unsigned AddrWidth = $clog2(Depth)
) (
    input  logic                 clk_i,
    input  logic                 en_i   [Ports],
    input  logic                 we_i   [Ports],
    input  logic [AddrWidth-1:0] addr_i [Ports],
    input  logic [    Width-1:0] wdata_i[Ports],
    output logic [    Width-1:0] rdata_o[Ports]
);
  if (Ports < 1 || Ports > 2) begin : gen_bad_ports
    $error("Ports must be 1 or 2");
  end

  logic [Width-1:0] mem_q[Depth];
  logic [Width-1:0] rdata_q[Ports];

  always_ff @(posedge clk_i) begin
    for (int p = 0; p < Ports; p++) begin
      if (en_i[p] && we_i[p]) mem_q[addr_i[p]] <= wdata_i[p];
      if (en_i[p] && !we_i[p]) rdata_q[p] <= mem_q[addr_i[p]];
    end
  end

  assign rdata_o = rdata_q;

`ifndef SYNTHESIS
  // These are rules for whoever uses the RAM. A program of the user's, or a forwarding path that is cut on purpose,
  // can break them, so they only warn.
  for (genvar p = 0; p < Ports; p++) begin : gen_port_checks
    address_exists: assert property (@(posedge clk_i) en_i[p] |-> 32'(addr_i[p]) < Depth)
    else $warning("address %0d is past the end", addr_i[p]);
  end

  if (Ports == 2) begin : gen_clash_checks
    ports_do_not_clash: assert property (@(posedge clk_i)
        en_i[0] && en_i[1] && (we_i[0] || we_i[1]) |-> addr_i[0] != addr_i[1])
    else $warning("one port writes address %0d while the other uses it", addr_i[0]);
  end
`endif
endmodule
