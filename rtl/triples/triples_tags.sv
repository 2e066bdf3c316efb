// Labels that travel down the pipeline beside each instruction, and the hazards between stages.
// They are for display only: nothing here reaches an output, so synthesis drops the module.
module triples_tags
  import triples_pkg::*;
#(
    parameter bit ThreeStages = 0
) (
    input logic       clk_i,
    input logic       start_i,
    input logic       advance_i,
    input address_t   fetch_address_i,
    input op_e        s1_op_i,
    input op_e        s2_op_i,
    input op_e        write_op_i,
    input logic [1:0] s1_steps_i
);
  // Indexed by stage, from 0 for stage 1.
  address_t address_q[3];
  word_t item_q[3];  // outputs issued before this instruction, and so the one that it works towards
  word_t steps_q[2];  // LFSR steps issued before it
  logic [5:0] s3_round_q, rounds_q[2];  // rounds issued before it, since the block was loaded
  phase_e s1_phase, s2_phase_q;

  always_comb begin
    case (s1_op_i)
      OpWup, OpSks: s1_phase = PhaseKeySchedule;
      OpRoundSet, OpRound, OpLastRound, OpFinish, OpChain: s1_phase = PhaseRounds;
      OpLoadKey, OpInit, OpSnowSkip: s1_phase = PhaseInitialise;
      OpSnow, OpSosemanuk, OpSerpent1: s1_phase = PhaseKeystream;
      default: s1_phase = s2_phase_q;
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (advance_i) begin
      address_q <= '{fetch_address_i, address_q[0], address_q[1]};
      item_q <= '{item_q[0] + word_t'(s1_op_i inside {OpSnow, OpFinish, OpChain, OpSerpent1}), item_q[0], item_q[1]};
      steps_q <= '{steps_q[0] + word_t'(s1_steps_i), steps_q[0]};
      rounds_q <= '{s1_op_i inside {OpRoundSet, OpChain} ? '0 : rounds_q[0] + 6'(is_round(s1_op_i)), rounds_q[0]};
      s3_round_q <= rounds_q[1];
      s2_phase_q <= s1_phase;
    end
    if (start_i) begin
      item_q[0] <= '0;
      steps_q[0] <= '0;
      s2_phase_q <= PhaseStart;
    end
  end

  logic s2_uses_block, stale_block, stale_tables, busy_ports, port_clash, hazard;
  assign s2_uses_block = reads_subkey(s2_op_i) || s2_op_i inside {OpRoundSet, OpLoad};
  assign stale_block = ThreeStages && is_round(write_op_i) && s2_uses_block;
  assign port_clash = ThreeStages && write_op_i == OpChain && s2_op_i inside {OpSnow, OpSerpent1};
  assign stale_tables = s2_op_i == OpLoad && s1_steps_i != 0;
  assign busy_ports = s2_op_i == OpSks && reads_subkey(s1_op_i);
  assign hazard = stale_block || port_clash || stale_tables || busy_ports;

  logic unused_tags;
  assign unused_tags = ^{address_q[2], item_q[2], steps_q[1], s3_round_q, hazard};

`ifndef SYNTHESIS
  // There are no interlocks, so these are the program's to keep. The bench shows a user's program that does not.
  if (ThreeStages) begin : gen_stage3_checks
    round_is_written_before_its_use: assert property (@(posedge clk_i) is_round(write_op_i) |-> !stale_block)
    else $warning("the instruction after a round sees the old block");

    chained_block_has_the_output_to_itself: assert property (@(posedge clk_i) write_op_i == OpChain |-> !port_clash)
    else $warning("two instructions give a result at once");
  end

  cells_are_loaded_before_a_step: assert property (@(posedge clk_i) s2_op_i == OpLoad |-> !stale_tables)
  else $warning("a step reads the tables at cells that are still being loaded");

  subkey_is_stored_before_a_read: assert property (@(posedge clk_i) s2_op_i == OpSks |-> !busy_ports)
  else $warning("a subkey is read while the ports store one");
`endif
endmodule
