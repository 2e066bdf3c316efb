// A subkey for each round in hardware, and K32. The same chain of key steps is clocked in one of three ways:
//
//   a ring (fewer than 32 rounds)   each block's eight prekeys go round with it; subkeys are derived on the fly
//   32 rounds                       no registers: all 33 subkeys follow the one key at once
//   PipelinedKeys                   prekeys and subkeys are registered, one stage ahead of their block
module serpent_key_schedule
  import serpent_pkg::*;
#(
    parameter int unsigned HardwareRounds = 32,
    parameter int unsigned StageRounds    = 1,
    parameter int unsigned Stages         = 32,
    parameter bit          PipelinedKeys  = 1'b0
) (
    input  logic                 clk_i,
    input  logic                 recirculate_i,
    input  logic    [Stages-1:0] load_i,
    input  logic    [       4:0] lap_i   [Stages],
    input  window_t              key_i,
    output block_t               subkey_o[HardwareRounds],
    output block_t               final_key_o
);
  localparam bit Ring = HardwareRounds < Rounds;
  localparam bit Travelling = Ring || PipelinedKeys;
  localparam int unsigned Banks = HardwareRounds / StageRounds;

  for (genvar r = 0; r < HardwareRounds; r++) begin : gen_step
    window_t source, window;
    block_t subkey;

    if (r == 0 && Ring) begin : gen_ring_entry
      assign source = recirculate_i ? gen_travelling.window_q[Banks-1] : key_i;
    end else if (r == 0) begin : gen_entry
      assign source = key_i;
    end else if (Travelling && r % StageRounds == 0) begin : gen_after_bank
      assign source = gen_travelling.window_q[r/StageRounds-1];
    end else begin : gen_within_stage
      assign source = gen_step[r-1].window;
    end

    serpent_key_step #(
        .Position      (r),
        .HardwareRounds(HardwareRounds)
    ) u_step (
        .lap_i   (lap_i[r/StageRounds]),
        .window_i(source),
        .window_o(window),
        .subkey_o(subkey)
    );
  end

  if (Travelling) begin : gen_travelling
    window_t window_q[Banks];

    for (genvar s = 0; s < Banks; s++) begin : gen_bank
      always_ff @(posedge clk_i) if (load_i[s]) window_q[s] <= gen_step[(s+1)*StageRounds-1].window;
    end
  end

  // K32 has a step of its own, since round 31 needs two subkeys at once.
  window_t final_source, unused_window;
  block_t final_key;

  serpent_key_step #(
      .Position(Rounds)
  ) u_final_step (
      .lap_i   ('0),
      .window_i(final_source),
      .window_o(unused_window),
      .subkey_o(final_key)
  );

  if (PipelinedKeys) begin : gen_pipelined
    block_t subkey_q[Rounds+1];

    for (genvar r = 0; r < Rounds; r++) begin : gen_bank
      always_ff @(posedge clk_i) if (load_i[r]) subkey_q[r] <= gen_step[r].subkey;
      assign subkey_o[r] = subkey_q[r];
    end

    always_ff @(posedge clk_i) if (load_i[Rounds]) subkey_q[Rounds] <= final_key;
    assign final_source = gen_travelling.window_q[Banks-1];
    assign final_key_o  = subkey_q[Rounds];
  end else begin : gen_direct
    for (genvar r = 0; r < HardwareRounds; r++) begin : gen_subkey
      assign subkey_o[r] = gen_step[r].subkey;
    end

    assign final_source = gen_step[HardwareRounds-1].window;
    assign final_key_o  = final_key;
  end

  logic unused_control;
  assign unused_control = ^{clk_i, recirculate_i, load_i};
endmodule
