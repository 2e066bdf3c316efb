// The Serpent unit: key schedule and rounds, around one bank of S-boxes that SOSEMANUK's Serpent1 also uses.
// Stage 1 reads the subkey. Stage 2 mixes it in and applies the S-box. The linear transform and the write-back follow in
// the same cycle, or with three stages in the next; nothing forwards, so the instruction after a round then sees old data.
// Words are little-endian.
module triples_serpent
  import triples_pkg::*;
#(
    parameter int unsigned Stages = 2,
    parameter int unsigned SosemanukSteps = 0,
    parameter bit Basic = 0  // rotation amounts in registers, and a register of its own for the route
) (
    input  logic        clk_i,
    input  logic        start_i,
    input  logic        advance_i,
    input  logic        key_we_i,
    input  logic        rotations_we_i,
    input  logic [ 1:0] host_address_i,
    input  logic [63:0] host_data_i,
    input  op_e         s1_op_i,
    input  logic [ 2:0] s1_sbox_i,       // the operand of `sks`
    input  route_t      s1_pick_i,       // the last four operands of `fss`
    input  op_e         s2_op_i,
    input  logic [11:0] s2_operands_i,
    input  op_e         write_op_i,      // in the last stage, whichever that is
    input  block_t      block_i,
    input  logic        push_i,
    input  word_t [1:0] fsm_words_i,
    output block_t      state_o,
    output block_t      substituted_o,
    output block_t      ciphertext_o
);
  localparam rotations_t SerpentRotations = {5'd11, 5'd22, 5'd5, 5'd7, 5'd1, 5'd3, 5'd13};
  // Where each S-box's network leaves its output (Table 1, second column), one octal digit a word.
  localparam logic [11:0] StandardPick[8] = '{
      12'o1420, 12'o2031, 12'o2314, 12'o1234, 12'o1403, 12'o1302, 12'o0142, 12'o4310
  };

  rotations_t rotations;
  if (Basic) begin : gen_rotators
    rotations_t amounts_q;
    always_ff @(posedge clk_i) if (rotations_we_i) amounts_q <= host_data_i[$bits(rotations_t)-1:0];
    assign rotations = amounts_q;
  end else begin : gen_wiring
    logic unused_rotations;
    assign unused_rotations = rotations_we_i;
    assign rotations = SerpentRotations;
  end

  // Stage 1. One counter addresses the subkeys and, by its low bits, chooses each round's S-box.
  logic [5:0] key_index_q, s2_key_index_q;
  logic [2:0] s1_sbox, s2_sbox_q;
  route_t s2_pick_q;

  assign s1_sbox = s1_op_i == OpSks ? s1_sbox_i : s1_op_i == OpSerpent1 ? 3'd2 : key_index_q[2:0];

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      key_index_q <= '0;
    end else if (advance_i) begin
      if (s1_op_i == OpRoundSet || s1_op_i == OpChain) key_index_q <= '0;
      else if (s1_op_i == OpSks || reads_subkey(s1_op_i)) key_index_q <= key_index_q + 1'b1;
    end
    if (advance_i) begin
      s2_key_index_q <= key_index_q;
      s2_sbox_q <= s1_sbox;
      s2_pick_q <= s1_op_i == OpRound ? s1_pick_i : route_of(StandardPick[s1_sbox]);
    end
  end

  // Stage 2.
  block_t subkey, mixed, low_words, updated_half, sbox_in, last_subkey_q;
  word_t [4:0] sbox_words;
  route_t route, s2_route;
  logic stores_subkey;

  assign stores_subkey = advance_i && s2_op_i == OpSks;
  assign mixed = state_o ^ subkey;
  assign sbox_in = s2_op_i == OpSks ? updated_half : SosemanukSteps != 0 && s2_op_i == OpSerpent1 ? low_words : mixed;

  always_comb begin
    case (s2_op_i)
      OpRound, OpRoundSet: s2_route = route_of(s2_operands_i);
      OpChain: s2_route = route_of(12'o0123);
      default: s2_route = route;
    endcase
  end

  triples_subkeys u_subkeys (
      .clk_i,
      .read_i       (advance_i && reads_subkey(s1_op_i)),
      .read_index_i (key_index_q),
      .subkey_o     (subkey),
      .write_i      (stores_subkey),
      .write_index_i(s2_key_index_q),
      .subkey_i     (substituted_o)
  );

  triples_sbox u_sbox (
      .number_i(s2_sbox_q),
      .block_i (sbox_in),
      .words_o (sbox_words)
  );

  triples_select u_pick (
      .words_i(sbox_words),
      .route_i(s2_pick_q),
      .block_o(substituted_o)
  );

  // The RAMs deliver 32 subkeys in 32 cycles. The chained `fsf` takes the 33rd from here.
  always_ff @(posedge clk_i) if (stores_subkey) last_subkey_q <= substituted_o;

  // The last stage.
  block_t linear_in, linear_out, write_block;
  route_t round_route, write_route;
  logic writes;

  if (Stages == 3) begin : gen_stage3
    block_t block_q;
    route_t route_q;
    always_ff @(posedge clk_i) begin
      if (advance_i && is_round(s2_op_i)) begin
        block_q <= substituted_o;
        route_q <= s2_route;
      end
    end
    assign linear_in = block_q;
    assign round_route = route_q;
  end else begin : gen_stage2
    assign linear_in = substituted_o;
    assign round_route = s2_route;
  end

  triples_linear u_linear (
      .amounts_i(rotations[5:0]),
      .block_i  (linear_in),
      .block_o  (linear_out)
  );

  assign ciphertext_o = write_op_i == OpChain ? linear_in ^ last_subkey_q : mixed;

  // There is one write path, and a round in the last stage has first call on it.
  logic keeps;
  assign keeps = SosemanukSteps != 0 && s2_op_i == OpKeep;
  assign writes = is_round(write_op_i) || s2_op_i == OpRoundSet || keeps;
  assign write_route = is_round(write_op_i) ? round_route : s2_route;
  assign write_block = write_op_i == OpRound ? linear_out
      : write_op_i == OpLastRound ? linear_in
      : write_op_i != OpChain && keeps ? mixed : block_i;

  triples_state u_state (
      .clk_i,
      .read_route_i (route),
      .block_o      (state_o),
      .write_i      (advance_i && writes),
      .write_route_i(write_route),
      .block_i      (write_block)
  );

  triples_scratch #(
      .SharedRoute(!Basic),
      .SosemanukSteps(SosemanukSteps)
  ) u_scratch (
      .clk_i,
      .key_we_i,
      .key_pair_i    (host_address_i),
      .key_i         (host_data_i),
      .update_i      (advance_i && s2_op_i == OpWup),
      .pair_i        (s2_operands_i[11:10]),
      .number_i      (s2_operands_i[9:2]),
      .rotation_i    (rotations[6]),
      .route_we_i    (advance_i && writes),
      .route_i       (write_route),
      .route_o       (route),
      .push_i,
      .fsm_words_i,
      .low_o         (low_words),
      .updated_half_o(updated_half)
  );

`ifndef SYNTHESIS
  // One counter chooses both, a stage earlier.
  round_has_the_sbox_of_its_subkey: assert property (@(posedge clk_i)
      is_round(s2_op_i) |-> s2_sbox_q == s2_key_index_q[2:0]);

  chain_ends_round_31: assert property (@(posedge clk_i) s2_op_i == OpChain |-> s2_key_index_q == 6'd31)
  else $warning("the chained fsf follows %0d rounds", s2_key_index_q);
`endif
endmodule
