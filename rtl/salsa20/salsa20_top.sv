// Salsa20/20 with any amount of folding, unrolling and pipelining, after "Low-cost hardware implementations of
// Salsa20 stream cipher in programmable devices".
//
//   HardwareRounds (h)   buys throughput with area: 512 * h / 20 bits per cycle
//   StageRounds (u)      buys fewer cycles with a longer clock period: latency 20 / u, in h / u register banks
//   RoundStages (c)      buys a shorter period with banks inside each round: latency 20 * c, at the same bits per cycle
//   Folds = 4            saves area with a single quarter round: 80 cycles for a block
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
    parameter int unsigned RoundStages    = 1,
    parameter int unsigned Folds          = 1,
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
  localparam int unsigned Parts = HardwareRounds * RoundStages;  // whole rounds, unless they are cut
  localparam int unsigned Stages = Parts / StageRounds;
  localparam int unsigned Laps = Rounds / HardwareRounds;

  if (Stages * StageRounds * Laps != Rounds * RoundStages || Clocked > 1) begin : gen_bad_shape
    $error("StageRounds must divide HardwareRounds, which must divide 20; Clocked is 0 or 1");
  end

  if (RoundStages != 1 && ((RoundStages != 2 && RoundStages != 4) || StageRounds != 1)) begin : gen_bad_stages
    $error("RoundStages is 1, or with StageRounds = 1 it may be 2 or 4");
  end

  if (Folds != 1 && (Folds != 4 || Parts != 1 || Clocked != 1)) begin : gen_bad_folds
    $error("Folds is 1, or with one clocked round of one stage it may be 4");
  end

  // Addresses 0 to 3 hold the key.
  localparam host_addr_t LongKeyAddr = 4, NonceAddr = 5, CounterAddr = 6;

  logic recirculate, ring_recirculate, ring_valid, ring_ready, unused_advance;
  logic [Stages-1:0] load, ring_load;
  logic [4:0] unused_lap[Stages];

  // A folded round has its own control, below. The ring then has no bank, and only hands each request on.
  ring_control #(
      .Stages (Stages),
      .Laps   (Folds == 1 ? Laps : 1),
      .Clocked(Clocked != 0 && Folds == 1)
  ) u_ring (
      .clk_i,
      .rst_ni,
      .start_i,
      .in_valid_i,
      .in_ready_o,
      .out_valid_o  (ring_valid),
      .out_ready_i  (ring_ready),
      .advance_o    (unused_advance),
      .recirculate_o(ring_recirculate),
      .load_o       (ring_load),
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

  state_t initial_state, moved, ring_end, addend;
  assign initial_state = expand(key_q, long_key_q, nonce_q, counter_q);

  for (genvar r = 0; r < Parts; r++) begin : gen_round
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

    salsa20_round #(
        .Steps  (steps_in(r % RoundStages, RoundStages)),
        .Columns(4 / Folds)
    ) u_round (
        .state_i(source),
        .state_o(result)
    );
  end

  if (Clocked != 0) begin : gen_clocked
    state_t state_q[Stages];
    logic [63:0] out_counter_q;

    for (genvar s = 0; s < Stages; s++) begin : gen_bank
      always_ff @(posedge clk_i) if (load[s]) state_q[s] <= Folds > 1 ? moved : gen_round[(s+1)*StageRounds-1].result;
    end

    always_ff @(posedge clk_i) begin
      if (write_counter) out_counter_q <= host_wdata_i;
      else if (out_valid_o && out_ready_i) out_counter_q <= out_counter_q + 1;
    end

    assign ring_end = state_q[Stages-1];
    assign addend   = expand(key_q, long_key_q, nonce_q, out_counter_q);
  end else begin : gen_combinational
    assign ring_end = gen_round[Parts-1].result;
    assign addend   = initial_state;
  end

  // The addition follows the last bank, where it costs neither a cycle nor a fifth adder in a stage's path.
  always_comb for (int i = 0; i < 16; i++) out_data_o[32*i+:32] = ring_end[i] + addend[i];

  if (Folds == 1) begin : gen_whole
    assign {out_valid_o, ring_ready, recirculate, load, moved} =
        {ring_valid, out_ready_i, ring_recirculate, ring_load, state_t'(0)};
  end else begin : gen_folded
    logic [4:0] unused_round;
    logic [3:0] fold;
    logic last_fold, unused_fold_advance, unused_ring;

    fold_control #(
        .Rounds(Rounds),
        .Folds (Folds)
    ) u_folds (
        .clk_i,
        .rst_ni,
        .start_i,
        .in_valid_i   (ring_valid),
        .in_ready_o   (ring_ready),
        .out_valid_o,
        .out_ready_i,
        .advance_o    (unused_fold_advance),
        .recirculate_o(recirculate),
        .load_o       (load),
        .lap_o        (unused_round),
        .fold_o       (fold)
    );

    assign last_fold   = fold == 4'(Folds - 1);
    assign unused_ring = ^{ring_recirculate, ring_load};

    salsa20_fold_move u_move (
        .last_i (last_fold),
        .state_i(gen_round[0].result),
        .state_o(moved)
    );
  end

  // Every block is whole, a keystream has no end, and nothing here can be read back.
  always_comb begin
    out_bytes_o = 7'd64;
    {done_o, fault_o, host_rdata_o, result_we_o, result_addr_o, result_data_o} = '0;
  end

  logic unused_inputs;
  assign unused_inputs = ^{host_re_i, in_data_i, recirculate, load, moved};

`ifndef SYNTHESIS
  socket_checks #(
      .InBits ($bits(in_data_i)),
      .OutBits($bits(out_data_o)),
      .Clocked(Clocked != 0)
  ) u_socket_checks (.*);

  int unsigned blocks_in, blocks_out;

  always_ff @(posedge clk_i) begin
    blocks_in  <= rst_ni ? blocks_in + 32'(in_valid_i && in_ready_o) : 0;
    blocks_out <= rst_ni ? blocks_out + 32'(out_valid_o && out_ready_i) : 0;
  end

  // The host's side of making that matrix again.
  host_writes_only_when_drained: assert property (@(posedge clk_i) disable iff (!rst_ni)
      host_we_i |-> blocks_in == blocks_out && !in_valid_i);

  // The banks inside a round count too, and a folded round holds one block.
  at_most_one_block_a_stage: assert property (@(posedge clk_i) disable iff (!rst_ni)
      blocks_in - blocks_out <= (Clocked != 0 ? Stages : 0));

  // No two blocks of a run get the same keystream.
  every_block_has_the_next_number: assert property (@(posedge clk_i) disable iff (!rst_ni)
      in_valid_i && in_ready_o |=> counter_q == $past(counter_q) + 1);

  if (Clocked != 0) begin : gen_clocked_checks
    // What the hardware does without: the matrix that each block in flight started from.
    state_t started_from[Stages];

    always_ff @(posedge clk_i) if (in_valid_i && in_ready_o) started_from[blocks_in%Stages] <= initial_state;

    addend_is_the_starting_matrix: assert property (@(posedge clk_i) disable iff (!rst_ni)
        out_valid_o |-> addend == started_from[blocks_out%Stages]);

    counters_differ_by_the_blocks_in_flight: assert property (@(posedge clk_i) disable iff (!rst_ni)
        blocks_in != 0 |-> counter_q - gen_clocked.out_counter_q == 64'(32'(blocks_in - blocks_out)));
  end

  if (Folds != 1) begin : gen_fold_checks
    // After any other, the words are still out of place.
    block_leaves_after_a_last_fold: assert property (@(posedge clk_i) disable iff (!rst_ni)
        load[0] && !gen_folded.last_fold |=> !out_valid_o);
  end
`endif
endmodule
