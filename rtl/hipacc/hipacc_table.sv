// A 256-row look-up table in synchronous RAM. The host fills it through port 0; every port reads.
module hipacc_table #(
    parameter int unsigned Width = 32,
    parameter int unsigned Ports = 1
) (
    input  logic             clk_i,
    input  logic             write_i,
    input  logic [      7:0] write_row_i,
    input  logic [Width-1:0] write_data_i,
    input  logic             read_i,
    input  logic [      7:0] read_row_i [Ports],
    output logic [Width-1:0] read_data_o[Ports]
);
  logic en[Ports], we[Ports];
  logic [7:0] addr[Ports];
  logic [Width-1:0] wdata[Ports];

  for (genvar p = 0; p < Ports; p++) begin : gen_port
    assign we[p]    = write_i && p == 0;
    assign en[p]    = write_i ? we[p] : read_i;
    assign addr[p]  = we[p] ? write_row_i : read_row_i[p];
    assign wdata[p] = write_data_i;
  end

  sync_ram #(
      .Width(Width),
      .Depth(256),
      .Ports(Ports)
  ) u_ram (
      .clk_i,
      .en_i   (en),
      .we_i   (we),
      .addr_i (addr),
      .wdata_i(wdata),
      .rdata_o(read_data_o)
  );
endmodule
