// Serpent with any amount of unrolling and pipelining, after "Implementing Serpent Cipher in Field Programmable Gate
// Arrays".
//
//   HardwareRounds (h)   buys throughput with area: 128 * h / 32 bits per cycle
//   StageRounds (u)      buys fewer cycles with a longer clock period: latency 32 / u, in h / u register banks
//   Clocked = 0          leaves out the one bank of h = u = 32
//   Decrypt              inverse rounds; they need K32 first, so only with h = 32 and an unpipelined key schedule
//   PipelinedKeys        lets h = 32, u = 1 take a key with every block, for two cycles and four times the flip-flops
//
// An input item is a block in bytes 0 to 15. It may bring a new key in bytes 16 to 47, with its key_size_e in byte 48.
module serpent_top
  import serpent_pkg::*;
  import socket_pkg::*;
#(
    parameter int unsigned HardwareRounds = 32,
    parameter int unsigned StageRounds    = 1,
    parameter int unsigned Clocked        = 1,
    parameter int unsigned Decrypt        = 0,
    parameter int unsigned PipelinedKeys  = 0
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
    input  logic        [391:0] in_data_i,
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
  localparam int unsigned RoundStages = HardwareRounds / StageRounds;
  localparam int unsigned Stages = RoundStages + 2 * PipelinedKeys;
  localparam bit KeysTravel = Laps > 1 || PipelinedKeys != 0;

  if (RoundStages * StageRounds * Laps != Rounds) begin : gen_bad_shape
    $error("StageRounds must divide HardwareRounds, which must divide 32");
  end
  if (Clocked > 1 || Decrypt > 1 || PipelinedKeys > 1) begin : gen_bad_switch
    $error("Clocked, Decrypt and PipelinedKeys are 0 or 1");
  end
  if (PipelinedKeys != 0 && RoundStages != Rounds) begin : gen_bad_key_pipeline
    $error("PipelinedKeys needs 32 stages of one round");
  end
  if (Decrypt != 0 && KeysTravel) begin : gen_bad_direction
    $error("Decrypt needs all 32 rounds in hardware and no PipelinedKeys");
  end

  logic room, hold, advance, recirculate, key_changing;
  logic [Stages-1:0] load;
  logic [4:0] lap[Stages];
  window_t key;
  block_t subkey[HardwareRounds], final_key;

  assign in_ready_o = room && !hold;

  ring_control #(
      .Stages (Stages),
      .Laps   (Laps),
      .Clocked(Clocked != 0)
  ) u_ring (
      .clk_i,
      .rst_ni,
      .start_i,
      .in_valid_i   (in_valid_i && !hold),
      .in_ready_o   (room),
      .out_valid_o,
      .out_ready_i,
      .advance_o    (advance),
      .recirculate_o(recirculate),
      .load_o       (load),
      .lap_o        (lap)
  );

  serpent_key_port #(
      .Travelling(KeysTravel)
  ) u_key (
      .clk_i,
      .rst_ni,
      .host_we_i,
      .host_addr_i,
      .host_wdata_i,
      .offered_i  (in_valid_i && room),
      .item_key_i (in_data_i[383:128]),
      .item_size_i(key_size_e'(in_data_i[385:384])),
      .hold_o     (hold),
      .key_o      (key),
      .changing_o (key_changing)
  );

  serpent_key_schedule #(
      .HardwareRounds(HardwareRounds),
      .StageRounds   (StageRounds),
      .Stages        (Stages),
      .PipelinedKeys (PipelinedKeys != 0)
  ) u_schedule (
      .clk_i,
      .recirculate_i(recirculate),
      .load_i       (load),
      .lap_i        (lap),
      .key_i        (key),
      .subkey_o     (subkey),
      .final_key_o  (final_key)
  );

  serpent_data_path #(
      .HardwareRounds(HardwareRounds),
      .StageRounds   (StageRounds),
      .Stages        (Stages),
      .Clocked       (Clocked != 0),
      .Decrypt       (Decrypt != 0),
      .PipelinedKeys (PipelinedKeys != 0)
  ) u_data (
      .clk_i,
      .recirculate_i(recirculate),
      .load_i       (load),
      .lap_i        (lap),
      .subkey_i     (subkey),
      .final_key_i  (final_key),
      .block_i      (in_data_i[127:0]),
      .block_o      (out_data_o)
  );

  // For display only: the banks whose blocks began under one key and go on under another. A block that reaches the
  // last bank as the key changes has had all its subkeys.
  if (!KeysTravel && Stages > 1) begin : gen_spoiling
    logic [Stages-1:0] spoiled_q, caught;

    assign caught = key_changing ? {1'b0, load[Stages-2:0]} : '0;

    always_ff @(posedge clk_i) begin
      if (!rst_ni) spoiled_q <= '0;
      else if (advance) spoiled_q <= (spoiled_q << 1) | caught;
    end
  end

  assign out_bytes_o = 7'd16;

  // The stream has no end of its own, and the key cannot be read back.
  assign {done_o, fault_o, host_rdata_o, result_we_o, result_addr_o, result_data_o} = '0;

  logic unused_inputs;
  assign unused_inputs = ^{host_re_i, in_data_i[391:386], advance, key_changing};

`ifndef SYNTHESIS
  socket_checks #(
      .InBits ($bits(in_data_i)),
      .OutBits($bits(out_data_o)),
      .Clocked(Clocked != 0)
  ) u_socket_checks (.*);

  // The key port hides a waiting item from the ring, and both must agree on when it is taken.
  taken_item_enters_the_ring: assert property (@(posedge clk_i) disable iff (!rst_ni)
      in_valid_i && !recirculate |-> in_ready_o == load[0]);

  if (!KeysTravel && Stages > 1) begin : gen_spoiling_checks
    only_blocks_are_spoiled: assert property (@(posedge clk_i) disable iff (!rst_ni)
        (gen_spoiling.spoiled_q & ~u_ring.gen_clocked.valid_q) == '0);

    entering_block_is_not_spoiled: assert property (@(posedge clk_i) disable iff (!rst_ni) key_changing |-> !load[0]);
  end
`endif
endmodule
