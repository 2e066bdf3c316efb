// Salsa20/20 with any amount of unrolling and pipelining, after "Low-cost hardware implementations of Salsa20 stream
// cipher in programmable devices".
//
//   HardwareRounds (h)   buys throughput with area: 512 * h / 20 bits per cycle
//   StageRounds (u)      buys fewer cycles with a longer clock period: latency 20 / u, in h / u register banks
//   Clocked = 0          leaves out the one bank of h = u = 20
//
// An input item carries no data: it asks for the next 64 bytes of keystream.
// The final addition needs the matrix that a block started from. Carrying it along would double every bank, so it is
// made again at the output from a second counter. The host must therefore drain the ring before it writes anything.
module salsa20_top
  import salsa20_pkg::*;
  import socket_pkg::*;
#(
    parameter int unsigned HardwareRounds = 20,
    parameter int unsigned StageRounds    = 1,
    parameter int unsigned Clocked        = 1
) (
    input  logic                clk_i,
    input  logic                rst_ni,
    input  logic                host_we_i,
    input  logic                host_re_i,
    input  host_addr_t          host_addr_i,
    input  host_word_t          host_wdata_i,
    output host_word_t          host_rdata_o,
    input  logic                start_i,
    input  logic                in_valid_i,
    output logic                in_ready_o,
    input  logic        [  7:0] in_data_i,
    output logic                out_valid_o,
    input  logic                out_ready_i,
    output logic        [511:0] out_data_o,
    output byte_count_t         out_bytes_o,
    output logic                done_o,
    output logic                fault_o,
    output logic                result_we_o,
    output host_addr_t          result_addr_o,
    output host_word_t          result_data_o
);
  localparam int unsigned Stages = HardwareRounds / StageRounds;
  localparam int unsigned Laps = Rounds / HardwareRounds;

  if (Stages * StageRounds * Laps != Rounds || Clocked > 1) begin : gen_bad_shape
    $error("StageRounds must divide HardwareRounds, which must divide 20; Clocked is 0 or 1");
  end

  // Addresses 0 to 3 hold the key.
  localparam host_addr_t LongKeyAddr = 4, NonceAddr = 5, CounterAddr = 6;

  logic recirculate, unused_advance;
  logic [Stages-1:0] load;
  logic [4:0] unused_lap[Stages];

  ring_control #(
      .Stages (Stages),
      .Laps   (Laps),
      .Clocked(Clocked != 0)
  ) u_ring (
      .clk_i,
      .rst_ni,
      .start_i,
      .in_valid_i,
      .in_ready_o,
      .out_valid_o,
      .out_ready_i,
      .advance_o    (unused_advance),
      .recirculate_o(recirculate),
      .load_o       (load),
      .lap_o        (unused_lap)
  );

  logic [255:0] key_q;
  logic long_key_q, write_counter;
  logic [63:0] nonce_q, counter_q;

  assign write_counter = host_we_i && host_addr_i == CounterAddr;

  always_ff @(posedge clk_i) begin
    for (int i = 0; i < 4; i++) if (host_we_i && host_addr_i == host_addr_t'(i)) key_q[64*i+:64] <= host_wdata_i;
    if (host_we_i && host_addr_i == LongKeyAddr) long_key_q <= host_wdata_i[0];
    if (host_we_i && host_addr_i == NonceAddr) nonce_q <= host_wdata_i;
    if (write_counter) counter_q <= host_wdata_i;
    else if (in_valid_i && in_ready_o) counter_q <= counter_q + 1;
  end

  state_t initial_state, ring_end, addend;
  assign initial_state = expand(key_q, long_key_q, nonce_q, counter_q);

  for (genvar r = 0; r < HardwareRounds; r++) begin : gen_round
    state_t source, result;

    if (r == 0 && Laps > 1) begin : gen_ring_entry
      assign source = recirculate ? ring_end : initial_state;
    end else if (r == 0) begin : gen_entry
      assign source = initial_state;
    end else if (r % StageRounds == 0) begin : gen_after_bank
      assign source = gen_clocked.state_q[r/StageRounds-1];
    end else begin : gen_within_stage
      assign source = gen_round[r-1].result;
    end

    salsa20_round u_round (
        .state_i(source),
        .state_o(result)
    );
  end

  if (Clocked != 0) begin : gen_clocked
    state_t state_q[Stages];
    logic [63:0] out_counter_q;

    for (genvar s = 0; s < Stages; s++) begin : gen_bank
      always_ff @(posedge clk_i) if (load[s]) state_q[s] <= gen_round[(s+1)*StageRounds-1].result;
    end

    always_ff @(posedge clk_i) begin
      if (write_counter) out_counter_q <= host_wdata_i;
      else if (out_valid_o && out_ready_i) out_counter_q <= out_counter_q + 1;
    end

    assign ring_end = state_q[Stages-1];
    assign addend   = expand(key_q, long_key_q, nonce_q, out_counter_q);
  end else begin : gen_combinational
    assign ring_end = gen_round[HardwareRounds-1].result;
    assign addend   = initial_state;
  end

  // The addition follows the last bank, where it costs neither a cycle nor a fifth adder in a stage's path.
  always_comb for (int i = 0; i < 16; i++) out_data_o[32*i+:32] = ring_end[i] + addend[i];

  assign out_bytes_o = 7'd64;

  // A keystream has no end, and nothing here can be read back.
  assign {done_o, fault_o, host_rdata_o, result_we_o, result_addr_o, result_data_o} = '0;

  logic unused_inputs;
  assign unused_inputs = ^{host_re_i, in_data_i, recirculate, load};
endmodule
