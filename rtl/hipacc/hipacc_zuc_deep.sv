// ZUC on Pipelines 1 and 2 of section 3.4 of "Designing integrated accelerator for stream ciphers with structural
// similarities": the two that its authors tried before the three stages of hipacc_lte. The tables are logic.
//
//   stage 1   P = s0 + 2^8 s0,  Q = 2^20 s4 + 2^21 s10          all sums are modulo 2^31 - 1
//   stage 2   A = P + Q
//   stage 3   B = A + 2^17 s13
//   stage 4   v = B + 2^15 s15, and the FSM gives W and z
//   stage 5   s16 = v + (W >> 1), during initialisation only; after it, s16 = v
//
// A step's s16 is the next step's s15, so the loop from s15 to s15 takes in stages 4 and 5. With a register between
// them, stages 1 to 4 wait while stage 5 works, and an initialisation step takes two cycles. With the two merged,
// nothing waits, but that stage has two adders in a row. The first word leaves in cycle 70 or 38, and one follows in
// every cycle.
module hipacc_zuc_deep
  import hipacc_pkg::*;
  import socket_pkg::*;
  import zuc_pkg::*;
#(
    parameter int unsigned Stages = 5  // 5: Pipeline 1. 4: Pipeline 2, which merges the last two
) (
    input  logic        clk_i,
    input  logic        rst_ni,
    input  logic        host_we_i,
    input  logic        host_re_i,
    input  host_addr_t  host_addr_i,
    input  host_word_t  host_wdata_i,
    output host_word_t  host_rdata_o,
    input  logic        start_i,
    input  logic        in_valid_i,
    output logic        in_ready_o,
    input  logic [7:0]  in_data_i,
    output logic        out_valid_o,
    input  logic        out_ready_i,
    output word_t       out_data_o,
    output byte_count_t out_bytes_o,
    output logic        done_o,
    output logic        fault_o,
    output logic        result_we_o,
    output host_addr_t  result_addr_o,
    output host_word_t  result_data_o
);
  if (Stages != 4 && Stages != 5) begin : gen_bad_stages
    $error("Stages must be 4 or 5");
  end

  logic [127:0] key_q, iv_q;

  always_ff @(posedge clk_i) begin
    if (host_we_i && host_addr_i == KeyAddr) key_q[127:64] <= host_wdata_i;
    if (host_we_i && host_addr_i == KeyAddr + 1) key_q[63:0] <= host_wdata_i;
    if (host_we_i && host_addr_i == IvAddr) iv_q[127:64] <= host_wdata_i;
    if (host_we_i && host_addr_i == IvAddr + 1) iv_q[63:0] <= host_wdata_i;
  end

  logic valid[4];  // of stages 1 to 4, which move together
  logic advance, step, waiting, initialising, streaming;

  hipacc_control #(
      .Stages(4)
  ) u_control (
      .clk_i,
      .rst_ni,
      .start_i,
      .out_ready_i,
      .halt_i        (waiting),
      .advance_o     (advance),
      .valid_o       (valid),
      .initialising_o(initialising),
      .streaming_o   (streaming)
  );

  assign step = advance && valid[3];

  // Cell k is the specification's s_k for the step in stage 4. The LFSR shifts as the stages move, so stage 3 finds
  // its s_k in cell k + 1, and stage 1 in cell k + 3.
  residue_t lfsr_q[16];

  residue_t sum_s0_d, sum_s4_s10_d, sum_of_four_d, with_s13_d, v;  // P, Q, A, B and v
  residue_t sum_s0_q, sum_s4_s10_q, sum_of_four_q, with_s13_q;

  assign sum_s0_d = add_mod(lfsr_q[3], times_pow2(lfsr_q[3], 8));
  assign sum_s4_s10_d = add_mod(times_pow2(lfsr_q[7], 20), times_pow2(lfsr_q[13], 21));
  assign sum_of_four_d = add_mod(sum_s0_q, sum_s4_s10_q);
  assign with_s13_d = add_mod(sum_of_four_q, times_pow2(lfsr_q[14], 17));
  assign v = add_mod(with_s13_q, times_pow2(lfsr_q[15], 15));

  always_ff @(posedge clk_i) begin
    if (advance) begin
      sum_s0_q      <= sum_s0_d;
      sum_s4_s10_q  <= sum_s4_s10_d;
      sum_of_four_q <= sum_of_four_d;
      with_s13_q    <= with_s13_d;
    end
  end

  word_t w, z;

  hipacc_zuc_f u_f (
      .clk_i,
      .clear_i(start_i),
      .step_i (step),
      .s_i    (lfsr_q),
      .w_o    (w),
      .z_o    (z)
  );

  residue_t s16;
  logic s16_ready;

  if (Stages == 5) begin : gen_stage5
    logic valid_q;
    residue_t v_q, u_q, with_u;
    logic enters;

    assign enters = step && initialising;

    always_ff @(posedge clk_i) begin
      valid_q <= rst_ni && !start_i && enters;
      if (enters) begin
        v_q <= v;
        u_q <= 31'(w >> 1);
      end
    end

    // After initialisation there is nothing to add, so v goes round this stage and the loop is one stage long.
    assign with_u    = add_mod(v_q, u_q);
    assign s16       = valid_q ? with_u : v;
    assign s16_ready = valid_q || (step && !initialising);
    assign waiting   = valid_q;
  end else begin : gen_merged
    assign s16       = add_mod(v, initialising ? 31'(w >> 1) : '0);
    assign s16_ready = step;
    assign waiting   = 1'b0;
  end

  // The cells are loaded three places too high, and rotate home while stages 1 to 3 fill. So those stages find their
  // first operands at their usual taps.
  residue_t entering;
  assign entering = valid[3] ? s16 : lfsr_q[0];

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      for (int k = 0; k < 16; k++) lfsr_q[(k+3)%16] <= zuc_first_cell(key_q, iv_q, 4'(k));
    end else begin
      if (advance) for (int k = 0; k < 15; k++) lfsr_q[k] <= lfsr_q[k+1];
      if (valid[3] ? s16_ready : advance) lfsr_q[15] <= entering;
    end
  end

  // The word of a silent step never shows on the port.
  assign out_valid_o = streaming;
  assign out_data_o  = out_valid_o ? swap_bytes(z) : '0;
  assign out_bytes_o = 4;

  // Parts of the socket that a keystream generator has no use for.
  logic unused;
  assign unused = ^{host_re_i, in_valid_i, in_data_i};
  assign {host_rdata_o, in_ready_o, done_o, fault_o, result_we_o, result_addr_o, result_data_o} = '0;

`ifndef SYNTHESIS
  socket_checks #(.OutBits($bits(out_data_o))) u_socket_checks (.*);

  logic primed;
  residue_t specified_s16;
  assign primed = valid[3];
  assign specified_s16 = zuc_specified_s16(
      lfsr_q[0], lfsr_q[4], lfsr_q[10], lfsr_q[13], lfsr_q[15], initialising ? 31'(w >> 1) : '0);

  for (genvar k = 0; k < 16; k++) begin : gen_cell_checks
    priming_ends_with_the_cells_at_home: assert property (@(posedge clk_i) disable iff (!rst_ni)
        $rose(primed) |-> lfsr_q[k] == zuc_first_cell(key_q, iv_q, 4'(k)));
  end

  fsm_starts_at_zero: assert property (@(posedge clk_i) disable iff (!rst_ni) $rose(primed) |-> {u_f.r1_q, u_f.r2_q} == '0);

  // Whatever the early stages tapped, the next step finds the s15 that the specification gives it, or else waits.
  s15_is_right_or_awaited: assert property (@(posedge clk_i) disable iff (!rst_ni)
      step |=> waiting || lfsr_q[15] == $past(specified_s16));

  if (Stages == 5) begin : gen_wait_checks
    one_wait_completes_s15: assert property (@(posedge clk_i) disable iff (!rst_ni)
        waiting |=> !waiting && lfsr_q[15] == $past(specified_s16, 2));

    only_initialisation_waits: assert property (@(posedge clk_i) disable iff (!rst_ni) step |=> waiting == $past(initialising));

    nothing_moves_in_a_wait: assert property (@(posedge clk_i) disable iff (!rst_ni) waiting |-> !advance && !out_valid_o);
  end
`endif
endmodule
