// Whole rounds in a ring or a pipeline. A bank follows every StageRounds of them, and holds a block with its latest
// round key. With RoundStages > 1 each round has further banks inside it.
module aes_ring
  import aes_pkg::*;
  import aes_cuts_pkg::*;
#(
    parameter int unsigned HardwareRounds = 10,
    parameter int unsigned StageRounds    = 1,
    parameter int unsigned RoundStages    = 1,
    parameter int unsigned Stages         = 10,
    parameter bit          Clocked        = 1'b1
) (
    input  logic                clk_i,
    input  logic                recirculate_i,
    input  logic   [Stages-1:0] load_i,
    input  logic   [       4:0] lap_i[Stages],
    input  state_t              state_i,        // after the first AddRoundKey
    input  state_t              key_i,          // the cipher key
    output state_t              state_o
);
  localparam int unsigned Laps = Rounds / HardwareRounds;
  localparam int unsigned Last = HardwareRounds - 1;
  localparam cuts_t Cuts = cuts_for(RoundStages);

  for (genvar r = 0; r < HardwareRounds; r++) begin : gen_round
    localparam int unsigned FirstStage = r / StageRounds * RoundStages;
    localparam int unsigned LastStage = FirstStage + RoundStages - 1;
    localparam bit HasBank = Clocked && (r + 1) % StageRounds == 0;

    state_t start, previous_key, result, round_key, next_start, next_key;
    cuts_t load_cuts;
    logic [3:0] done;
    logic last;

    if (r > 0) begin : gen_later
      assign start        = gen_round[r-1].next_start;
      assign previous_key = gen_round[r-1].next_key;
    end else if (Laps > 1) begin : gen_ring_entry
      assign start        = recirculate_i ? gen_round[Last].next_start : state_i;
      assign previous_key = recirculate_i ? gen_round[Last].next_key : key_i;
    end else begin : gen_entry
      assign start        = state_i;
      assign previous_key = key_i;
    end

    for (genvar step = 1; step <= 5; step++) begin : gen_load
      assign load_cuts[step] = load_i[FirstStage+stage_of(Cuts, step)];
    end

    assign done = 4'(lap_i[LastStage] * HardwareRounds + r);
    assign last = r == Last && lap_i[LastStage] == 5'(Laps - 1);

    aes_round #(
        .Cuts(Cuts)
    ) u_round (
        .clk_i,
        .load_i (load_cuts),
        .done_i (done),
        .last_i (last),
        .state_i(start),
        .key_i  (previous_key),
        .state_o(result),
        .key_o  (round_key)
    );

    if (HasBank) begin : gen_bank
      state_t state_q;

      always_ff @(posedge clk_i) if (load_i[LastStage]) state_q <= result;
      assign next_start = state_q;
    end else begin : gen_no_bank
      assign next_start = result;
    end

    // At the end of a pipeline no round is left to need a key.
    if (HasBank && (r < Last || Laps > 1)) begin : gen_key_bank
      state_t round_key_q;

      always_ff @(posedge clk_i) if (load_i[LastStage]) round_key_q <= round_key;
      assign next_key = round_key_q;
    end else begin : gen_no_key_bank
      assign next_key = round_key;
    end
  end

  assign state_o = gen_round[Last].next_start;

  logic unused_signals;
  assign unused_signals = ^{recirculate_i, gen_round[Last].next_key};
endmodule
