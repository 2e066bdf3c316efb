// AES-128 encryption (FIPS 197), folded, unrolled or pipelined. Every shape has the same S-box, and derives its round
// keys on the fly.
//
//   HardwareRounds (h)   buys throughput with area: 128 * h / 10 bits per cycle
//   StageRounds (u)      buys fewer cycles with a longer clock period: latency 10 / u, in h / u register banks
//   RoundStages (c)      buys a shorter period with registers inside each round: latency 10 * c; 1, 2 or 4
//   Folds                saves area with a datapath of 128 / Folds bits: 10 * Folds cycles a block; 1, 4 or 16
//   Clocked = 0          leaves out the one bank of h = u = 10
//
// The host writes the key to addresses 0 and 1. A block takes a copy as it enters, so the host may write another at
// any time without harm to those in flight.
module aes_top
  import aes_pkg::*;
  import socket_pkg::*;
#(
    parameter int unsigned HardwareRounds = 10,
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
    input  logic        [127:0] in_data_i,
    output logic                out_valid_o,
    input  logic                out_ready_i,
    output logic        [127:0] out_data_o,
    output byte_count_t         out_bytes_o,
    output logic                done_o,
    output logic                fault_o,
    output logic                result_we_o,
    output host_addr_t          result_addr_o,
    output host_word_t          result_data_o
);
  localparam int unsigned Laps = Rounds / HardwareRounds;
  localparam int unsigned Stages = HardwareRounds / StageRounds * RoundStages;

  if (HardwareRounds % StageRounds != 0 || Laps * HardwareRounds != Rounds || Clocked > 1) begin : gen_bad_shape
    $error("StageRounds must divide HardwareRounds, which must divide 10; Clocked is 0 or 1");
  end
  if (RoundStages != 1 && (!(RoundStages == 2 || RoundStages == 4) || StageRounds != 1)) begin : gen_bad_cuts
    $error("RoundStages is 1, or else 2 or 4 with StageRounds = 1");
  end
  if (Folds != 1 && (!(Folds == 4 || Folds == 16) || HardwareRounds != 1 || RoundStages != 1 || Clocked == 0))
  begin : gen_bad_folds
    $error("Folds is 1, or else 4 or 16 with one clocked, uncut round");
  end

  state_t key_q, plaintext, first_state, ciphertext;

  always_ff @(posedge clk_i) begin
    if (host_we_i && host_addr_i == 0) key_q[0:1] <= host_wdata_i;
    if (host_we_i && host_addr_i == 1) key_q[2:3] <= host_wdata_i;
  end

  // The socket has byte 0 lowest, and the standard has it leftmost.
  assign plaintext   = {<<8{in_data_i}};
  assign out_data_o  = {<<8{ciphertext}};

  // The first AddRoundKey is done on the way in, so it costs no cycle.
  assign first_state = plaintext ^ key_q;

  logic recirculate, unused_advance;

  if (Folds == 1) begin : gen_whole
    logic [Stages-1:0] load;
    logic [4:0] lap[Stages];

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
        .lap_o        (lap)
    );

    aes_ring #(
        .HardwareRounds(HardwareRounds),
        .StageRounds   (StageRounds),
        .RoundStages   (RoundStages),
        .Stages        (Stages),
        .Clocked       (Clocked != 0)
    ) u_data (
        .clk_i,
        .recirculate_i(recirculate),
        .load_i       (load),
        .lap_i        (lap),
        .state_i      (first_state),
        .key_i        (key_q),
        .state_o      (ciphertext)
    );
  end else begin : gen_folded
    logic load, unused_lap;
    logic [3:0] done, fold;

    fold_control #(
        .Rounds(Rounds),
        .Folds (Folds)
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
        .lap_o        ({unused_lap, done}),
        .fold_o       (fold)
    );

    aes_folded #(
        .Folds(Folds)
    ) u_data (
        .clk_i,
        .recirculate_i(recirculate),
        .load_i       (load),
        .done_i       (done),
        .fold_i       (fold),
        .state_i      (first_state),
        .key_i        (key_q),
        .state_o      (ciphertext)
    );
  end

  assign out_bytes_o = 7'd16;

  // The stream has no end of its own, and the key cannot be read back.
  assign {done_o, fault_o, host_rdata_o, result_we_o, result_addr_o, result_data_o} = '0;

  logic unused_inputs;
  assign unused_inputs = host_re_i;

`ifndef SYNTHESIS
  socket_checks #(
      .InBits ($bits(in_data_i)),
      .OutBits($bits(out_data_o)),
      .Clocked(Clocked != 0)
  ) u_socket_checks (.*);

  function automatic word_t sub_word(word_t w);
    // verilator unroll_disable
    for (int r = 0; r < 4; r++) begin
      sub_word[r] = from_nibbles(products(to_nibbles(w[r]), nibble_inverse(norm(to_nibbles(w[r])))));
    end
  endfunction

  // Cipher() of FIPS 197, with no cut, fold or lap.
  function automatic state_t cipher(state_t block, state_t key);
    cipher = block ^ key;
    // verilator unroll_disable
    for (int done = 0; done < Rounds; done++) begin
      key[0] ^= sub_word(rot_word(key[3])) ^ {rcon(4'(done)), 24'h0};
      for (int c = 1; c < 4; c++) key[c] ^= key[c-1];
      // verilator unroll_disable
      for (int c = 0; c < 4; c++) cipher[c] = sub_word(cipher[c]);
      cipher = (done == Rounds - 1 ? shift_rows(cipher) : mix_columns(shift_rows(cipher))) ^ key;
    end
  endfunction

  // What each block in flight is owed, oldest first. The spare place is for one that enters as another leaves.
  state_t owed[Stages+1];
  int unsigned blocks_in, blocks_out;

  always_ff @(posedge clk_i) begin
    blocks_in  <= rst_ni ? blocks_in + 32'(in_valid_i && in_ready_o) : 0;
    blocks_out <= rst_ni ? blocks_out + 32'(out_valid_o && out_ready_i) : 0;
    if (in_valid_i && in_ready_o) owed[blocks_in%(Stages+1)] <= cipher(plaintext, key_q);
  end

  // The key has no reset, so a block that came first would be enciphered under whatever the register held.
  logic [1:0] halves_written;

  always_ff @(posedge clk_i) begin
    halves_written <= rst_ni ? halves_written | (2'(host_we_i) << host_addr_i) : '0;
  end

  host_writes_the_key_first: assert property (@(posedge clk_i) disable iff (!rst_ni) in_valid_i |-> &halves_written);

  // A block that entered between the two writes would take half of each key.
  host_offers_nothing_as_it_writes: assert property (@(posedge clk_i) disable iff (!rst_ni) host_we_i |-> !in_valid_i);

  at_most_one_block_a_stage: assert property (@(posedge clk_i) disable iff (!rst_ni)
      blocks_in - blocks_out <= (Clocked != 0 ? Stages : 0));

  if (Clocked != 0) begin : gen_clocked_checks
    // Whatever the host has written since, and however the block was cut, folded or stalled on its way.
    block_keeps_the_key_it_entered_with: assert property (@(posedge clk_i) disable iff (!rst_ni)
        out_valid_o |-> ciphertext == owed[blocks_out%(Stages+1)]);
  end else begin : gen_unclocked_checks
    block_has_the_present_key: assert property (@(posedge clk_i) disable iff (!rst_ni)
        out_valid_o && out_ready_i |=> $past(ciphertext) == owed[(blocks_out-1)%(Stages+1)]);
  end
`endif
endmodule
