// The rounds in hardware, with a register bank after every StageRounds of them.
// PipelinedKeys adds two stages: the first delays the block while K0 is made, and the last mixes in K32.
module serpent_data_path
  import serpent_pkg::*;
#(
    parameter int unsigned HardwareRounds = 32,
    parameter int unsigned StageRounds    = 1,
    parameter int unsigned Stages         = 32,
    parameter bit          Clocked        = 1'b1,
    parameter bit          Decrypt        = 1'b0,
    parameter bit          PipelinedKeys  = 1'b0
) (
    input  logic                clk_i,
    input  logic                recirculate_i,
    input  logic   [Stages-1:0] load_i,
    input  logic   [       4:0] lap_i   [Stages],
    input  block_t              subkey_i[HardwareRounds],
    input  block_t              final_key_i,
    input  block_t              block_i,
    output block_t              block_o
);
  localparam int unsigned Laps = Rounds / HardwareRounds;
  localparam int unsigned FirstStage = PipelinedKeys ? 1 : 0;

  for (genvar r = 0; r < HardwareRounds; r++) begin : gen_round
    localparam int unsigned Stage = FirstStage + r / StageRounds;
    block_t source, result;

    if (r % StageRounds != 0) begin : gen_within_stage
      assign source = gen_round[r-1].result;
    end else if (Stage > 0) begin : gen_after_bank
      assign source = gen_clocked.state_q[Stage-1];
    end else if (Laps > 1) begin : gen_ring_entry
      assign source = recirculate_i ? block_o : block_i;
    end else begin : gen_entry
      assign source = block_i;
    end

    if (Decrypt) begin : gen_inverse
      serpent_inverse_round #(
          .Round(Rounds - 1 - r)
      ) u_round (
          .subkey_i(subkey_i[Rounds-1-r]),
          .final_key_i,
          .block_i (source),
          .block_o (result)
      );
    end else begin : gen_forward
      serpent_round #(
          .Position      (r),
          .HardwareRounds(HardwareRounds)
      ) u_round (
          .lap_i      (lap_i[Stage][2:0]),
          .last_i     (r == HardwareRounds - 1 && (Laps == 1 || lap_i[Stage] == 5'(Laps - 1))),
          .subkey_i   (subkey_i[r]),
          .final_key_i(PipelinedKeys ? '0 : final_key_i),
          .block_i    (source),
          .block_o    (result)
      );
    end
  end

  if (Clocked) begin : gen_clocked
    block_t state_q[Stages];

    for (genvar s = 0; s < Stages; s++) begin : gen_bank
      if (PipelinedKeys && s == 0) begin : gen_delay
        always_ff @(posedge clk_i) if (load_i[s]) state_q[s] <= block_i;
      end else if (PipelinedKeys && s == Stages - 1) begin : gen_final_mix
        always_ff @(posedge clk_i) if (load_i[s]) state_q[s] <= state_q[s-1] ^ final_key_i;
      end else begin : gen_rounds
        always_ff @(posedge clk_i) if (load_i[s]) state_q[s] <= gen_round[(s-FirstStage+1)*StageRounds-1].result;
      end
    end

    assign block_o = state_q[Stages-1];
  end else begin : gen_combinational
    assign block_o = gen_round[HardwareRounds-1].result;
  end

  logic unused_control;
  assign unused_control = ^{clk_i, recirculate_i, load_i, lap_i[0]};
endmodule
