// Program memory and the sequencer. The instruction set has no jump or halt, so the host describes one loop and the
// last address. The wrap is decided from the address alone, before the word is read, and so costs no cycle.
// Latency: the word fetched in one cycle is in stage 1 in the next.
module triples_fetch
  import triples_pkg::*;
(
    input  logic     clk_i,
    input  logic     rst_ni,
    input  logic     start_i,
    input  logic     advance_i,
    input  logic     program_we_i,
    input  logic     sequence_we_i,
    input  address_t host_address_i,
    input  word_t    host_data_i,
    output logic     fetching_o,
    output address_t address_o,
    output word_t    instruction_o
);
  address_t pc_q, last_q, loop_first_q, loop_last_q;
  logic [15:0] passes_q;  // still to finish, this one included; 0 loops for ever
  logic active_q;
  logic fetches, wraps, ends;

  assign fetching_o = start_i || active_q;
  assign address_o = pc_q;
  assign fetches = fetching_o && advance_i;
  assign wraps = pc_q == loop_last_q && passes_q != 1;
  assign ends = pc_q == last_q && !wraps;

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      pc_q <= '0;
      active_q <= 1'b0;
    end else if (fetches) begin
      pc_q <= wraps ? loop_first_q : ends ? '0 : pc_q + 1'b1;
      active_q <= !ends;
    end
  end

  always_ff @(posedge clk_i) begin
    if (sequence_we_i) begin
      case (host_address_i[1:0])
        2'd0: last_q <= host_data_i[7:0];
        2'd1: loop_first_q <= host_data_i[7:0];
        2'd2: loop_last_q <= host_data_i[7:0];
        default: passes_q <= host_data_i[15:0];
      endcase
    end else if (fetches && wraps && passes_q != 0) begin
      passes_q <= passes_q - 1'b1;
    end
  end

  logic enable[1], write[1];
  address_t address[1];
  word_t write_data[1], read_data[1];
  assign enable[0] = program_we_i || fetches;
  assign write[0] = program_we_i;
  assign address[0] = program_we_i ? host_address_i : pc_q;
  assign write_data[0] = host_data_i;
  assign instruction_o = read_data[0];

  sync_ram #(
      .Width(32),
      .Depth(256),
      .Ports(1)
  ) u_program (
      .clk_i,
      .en_i   (enable),
      .we_i   (write),
      .addr_i (address),
      .wdata_i(write_data),
      .rdata_o(read_data)
  );

`ifndef SYNTHESIS
  // The program's RAM has one port, and the sequencer keeps no copy of its settings.
  host_writes_while_idle: assert property (@(posedge clk_i) disable iff (!rst_ni) program_we_i || sequence_we_i |-> !fetching_o);

  // start_i lasts one cycle, and nothing would remember it.
  start_fetches_at_once: assert property (@(posedge clk_i) disable iff (!rst_ni) start_i |-> fetches && !active_q);

  idle_sequencer_is_at_word_0: assert property (@(posedge clk_i) disable iff (!rst_ni) !active_q |-> pc_q == '0);

  fetch_stays_in_the_program: assert property (@(posedge clk_i) disable iff (!rst_ni) fetches |-> pc_q <= last_q);

  // The RAM's output is stage 1's register.
  stall_holds_the_instruction: assert property (@(posedge clk_i) disable iff (!rst_ni)
      !advance_i && !program_we_i |=> $stable(instruction_o) && $stable(pc_q));
`endif
endmodule
