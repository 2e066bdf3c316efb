// One of P, Q and W: a sync_ram behind the request that both ciphers speak, cut to the size that the design needs.
// Latency: one cycle. While enable_i is low nothing is accessed, and the read data holds.
module intacc_ram
  import intacc_pkg::*;
#(
    parameter int unsigned Width = 32,
    parameter int unsigned Depth = 512,
    parameter int unsigned Ports = 2     // 1 serves a RAM that is never read on port 1, nor read while written
) (
    input  logic     clk_i,
    input  logic     enable_i,
    input  request_t request_i,
    output word_t    data0_o,
    output word_t    data1_o
);
  localparam int unsigned AddressWidth = $clog2(Depth);

  logic en[Ports], we[Ports];
  logic [AddressWidth-1:0] address[Ports];
  logic [Width-1:0] write_data[Ports], read_data[Ports];

  if (Ports == 2) begin : gen_two_ports
    assign en         = '{enable_i && request_i.read0, enable_i && (request_i.read1 || request_i.write1)};
    assign we         = '{1'b0, request_i.write1};
    assign address    = '{AddressWidth'(request_i.address0), AddressWidth'(request_i.address1)};
    assign write_data = '{'0, Width'(request_i.data)};
  end else begin : gen_one_port
    assign en[0]         = enable_i && (request_i.read0 || request_i.write1);
    assign we[0]         = request_i.write1;
    assign address[0]    = AddressWidth'(request_i.write1 ? request_i.address1 : request_i.address0);
    assign write_data[0] = Width'(request_i.data);
  end

  sync_ram #(
      .Width(Width),
      .Depth(Depth),
      .Ports(Ports)
  ) u_ram (
      .clk_i,
      .en_i   (en),
      .we_i   (we),
      .addr_i (address),
      .wdata_i(write_data),
      .rdata_o(read_data)
  );

  assign data0_o = word_t'(read_data[0]);
  assign data1_o = word_t'(read_data[Ports-1]);

  logic unused_request;
  assign unused_request = ^request_i;

`ifndef SYNTHESIS
  // Addresses are cut to the RAM's width above, so sync_ram could not tell.
  read_address_fits: assert property (@(posedge clk_i) request_i.read0 |-> 32'(request_i.address0) < Depth);

  second_address_fits: assert property (@(posedge clk_i)
      request_i.read1 || request_i.write1 |-> 32'(request_i.address1) < Depth);

  port_1_reads_or_writes: assert property (@(posedge clk_i) request_i.write1 |-> !request_i.read1);

  if (Ports == 1) begin : gen_one_port_checks
    one_port_is_enough: assert property (@(posedge clk_i) !request_i.read1 && !(request_i.read0 && request_i.write1));
  end
`endif
endmodule
