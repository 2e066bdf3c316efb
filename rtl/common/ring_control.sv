// Control for a ring of pipeline stages that every block circles Laps times. One lap makes it a plain pipeline.
//
// Each stage is logic followed by a register. A block that finishes its last lap frees its place in the same cycle,
// so the next one enters without an idle cycle. Every block takes Stages * Laps clocks, which keeps them in order.
// While the output is refused the whole ring stands still.
// With Clocked = 0 there is no register at all: a block leaves in the cycle in which it enters.
module ring_control #(
    parameter int unsigned Stages  = 1,
    parameter int unsigned Laps    = 1,    // at most 32
    parameter bit          Clocked = 1'b1
) (
    input  logic              clk_i,
    input  logic              rst_ni,
    input  logic              start_i,
    input  logic              in_valid_i,
    output logic              in_ready_o,
    output logic              out_valid_o,
    input  logic              out_ready_i,
    output logic              advance_o,      // every block moves on at this edge
    output logic              recirculate_o,  // the first stage takes its block from the last, not from the input
    output logic [Stages-1:0] load_o,         // the stage's register takes a block at this edge
    output logic [       4:0] lap_o[Stages]   // of the block that the stage works on, from 0
);
  if (Stages < 1 || Laps < 1 || Laps > 32 || (!Clocked && Stages * Laps != 1)) begin : gen_bad_shape
    $error("A ring has at least one stage and 1 to 32 laps; without a clock, exactly one of each");
  end

  logic running_q, running, accept;
  logic [Stages-1:0] working;  // the stage's logic has a block in this cycle

  // Blocks are numbered from 0 as they enter. The numbers are for display only.
  logic [31:0] next_tag_q, tag[Stages], out_tag;

  assign running    = start_i || running_q;
  assign in_ready_o = running && advance_o && !recirculate_o;
  assign accept     = in_valid_i && in_ready_o;
  assign load_o     = advance_o ? working : '0;

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      running_q  <= 1'b0;
      next_tag_q <= '0;
    end else begin
      running_q <= running;
      if (accept) next_tag_q <= next_tag_q + 1;
    end
  end

  if (Clocked) begin : gen_clocked
    logic [Stages-1:0] valid_q;
    logic [31:0] tag_q[Stages];

    assign out_valid_o = valid_q[Stages-1] && !recirculate_o;
    assign advance_o   = out_ready_i || !out_valid_o;
    assign working     = Stages'({valid_q, recirculate_o || accept});
    assign out_tag     = tag_q[Stages-1];

    always_comb begin
      tag[0] = recirculate_o ? out_tag : next_tag_q;
      for (int s = 1; s < Stages; s++) tag[s] = tag_q[s-1];
    end

    always_ff @(posedge clk_i) begin
      if (!rst_ni) valid_q <= '0;
      else if (advance_o) valid_q <= working;
      if (advance_o) tag_q <= tag;
    end
  end else begin : gen_combinational
    assign out_valid_o = running && in_valid_i;
    assign advance_o   = out_ready_i;
    assign working     = out_valid_o;
    assign out_tag     = next_tag_q;
    assign tag[0]      = next_tag_q;
  end

  if (Laps > 1) begin : gen_laps
    localparam int unsigned LapBits = $clog2(Laps);
    logic [LapBits-1:0] lap_q[Stages];

    assign recirculate_o = gen_clocked.valid_q[Stages-1] && lap_q[Stages-1] < LapBits'(Laps - 1);

    always_comb begin
      lap_o[0] = recirculate_o ? 5'(lap_q[Stages-1]) + 5'd1 : '0;
      for (int s = 1; s < Stages; s++) lap_o[s] = 5'(lap_q[s-1]);
    end

    always_ff @(posedge clk_i) begin
      for (int s = 0; s < Stages; s++) if (advance_o) lap_q[s] <= LapBits'(lap_o[s]);
    end
  end else begin : gen_one_lap
    assign recirculate_o = 1'b0;
    assign lap_o = '{default: '0};
  end

  logic unused_tags;
  assign unused_tags = ^{out_tag, tag[0]};

`ifndef SYNTHESIS
  logic [31:0] blocks_out;
  always_ff @(posedge clk_i) blocks_out <= rst_ni ? blocks_out + 32'(out_valid_o && out_ready_i) : '0;

  // The chart's numbers are true: none is lost, repeated or overtaken.
  blocks_leave_in_order: assert property (@(posedge clk_i) disable iff (!rst_ni) out_valid_o |-> out_tag == blocks_out);

  // The datapath's banks hold on load_o alone.
  refusal_stops_the_ring: assert property (@(posedge clk_i) disable iff (!rst_ni)
      out_valid_o && !out_ready_i |-> load_o == '0 && !in_ready_o);

  if (Clocked) begin : gen_clocked_checks
    int unsigned moves, entered_at[Stages];  // edges at which the ring advanced

    always_ff @(posedge clk_i) begin
      moves <= rst_ni ? moves + 32'(advance_o) : 0;
      if (accept) entered_at[next_tag_q%Stages] <= moves;
    end

    every_block_is_in_one_bank: assert property (@(posedge clk_i) disable iff (!rst_ni)
        $countones(gen_clocked.valid_q) == next_tag_q - blocks_out);

    every_block_takes_all_laps: assert property (@(posedge clk_i) disable iff (!rst_ni)
        out_valid_o |-> moves - entered_at[out_tag%Stages] == Stages * Laps);

    // A datapath picks its round constants and S-boxes by the lap.
    for (genvar s = 0; s < Stages; s++) begin : gen_stage
      lap_follows_the_age: assert property (@(posedge clk_i) disable iff (!rst_ni)
          working[s] && (s > 0 || recirculate_o) |-> moves - entered_at[tag[s]%Stages] == Stages * lap_o[s] + s);
    end
  end

  if (Laps > 1) begin : gen_lap_checks
    // The first stage has room for one block, and the one that comes round has first call on it.
    returning_block_goes_first: assert property (@(posedge clk_i) disable iff (!rst_ni)
        recirculate_o |-> load_o[0] && !in_ready_o && !out_valid_o);

    new_block_is_on_lap_zero: assert property (@(posedge clk_i) disable iff (!rst_ni) accept |-> lap_o[0] == '0);
  end
`endif
endmodule
