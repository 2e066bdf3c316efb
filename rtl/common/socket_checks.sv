// What a core and its host promise each other on the socket of socket_pkg.sv. It is no hardware, and every top module
// instances it among its own assertions:
//
//   socket_checks #(.InBits($bits(in_data_i)), .OutBits($bits(out_data_o))) u_socket_checks (.*);
`ifndef SYNTHESIS
module socket_checks #(
    parameter int unsigned InBits  = 8,
    parameter int unsigned OutBits = 8,
    parameter bit          Clocked = 1'b1  // 0: the output follows the input at once, and so goes when that does
) (
    input logic                    clk_i,
    input logic                    rst_ni,
    input logic                    host_we_i,
    input logic                    host_re_i,
    input logic                    start_i,
    input logic                    in_valid_i,
    input logic                    in_ready_o,
    input logic [InBits-1:0]       in_data_i,
    input logic                    out_valid_o,
    input logic                    out_ready_i,
    input logic [OutBits-1:0]      out_data_o,
    input socket_pkg::byte_count_t out_bytes_o,
    input logic                    done_o,
    input logic                    fault_o,
    input logic                    result_we_o
);
  logic started, running, item_waits;
  logic [InBits-1:0] waiting_item;

  assign running = start_i || (started && !done_o);

  always_ff @(posedge clk_i) begin
    started <= rst_ni && (started || start_i);
    item_waits <= rst_ni && running && (in_valid_i ? !in_ready_o : item_waits);
    if (in_valid_i) waiting_item <= in_data_i;
  end

  // The host's side.
  host_reads_or_writes: assert property (@(posedge clk_i) disable iff (!rst_ni) host_we_i |-> !host_re_i);

  host_starts_an_idle_core: assert property (@(posedge clk_i) disable iff (!rst_ni) start_i |-> !started || done_o);

  host_offers_only_while_running: assert property (@(posedge clk_i) disable iff (!rst_ni) in_valid_i |-> running);

  // A gap may withdraw an item that was refused, but the next one offered is that item again.
  host_offers_a_refused_item_again: assert property (@(posedge clk_i) disable iff (!rst_ni)
      in_valid_i && item_waits |-> in_data_i == waiting_item);

  // The core's side. Before the start and after the end, nothing moves.
  quiet_unless_running: assert property (@(posedge clk_i) disable iff (!rst_ni)
      !running |-> !in_ready_o && !out_valid_o && !result_we_o);

  reset_clears_done_and_fault: assert property (@(posedge clk_i) disable iff (!rst_ni)
      !started |-> !done_o && !fault_o);

  // Only an alarm, or a write by the host, may take back an item that was refused.
  refused_output_is_held: assert property (@(posedge clk_i) disable iff (!rst_ni)
      out_valid_o && !out_ready_i && !host_we_i
      |=> fault_o || (!Clocked && !in_valid_i) || (out_valid_o && $stable(out_data_o) && $stable(out_bytes_o)));

  byte_count_fits_the_port: assert property (@(posedge clk_i) disable iff (!rst_ni)
      out_valid_o |-> out_bytes_o != 0 && 8 * 32'(out_bytes_o) <= OutBits);

  start_clears_done: assert property (@(posedge clk_i) disable iff (!rst_ni) start_i |=> !done_o);

  done_holds_until_a_start: assert property (@(posedge clk_i) disable iff (!rst_ni) done_o && !start_i |=> done_o);

  // These two hold whatever bit was flipped to raise the alarm.
  fault_withholds_output: assert property (@(posedge clk_i) disable iff (!rst_ni)
      fault_o |-> !out_valid_o && out_data_o == '0);

  fault_holds_until_a_start: assert property (@(posedge clk_i) disable iff (!rst_ni) fault_o && !start_i |=> fault_o);
endmodule
`endif
