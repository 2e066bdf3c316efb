// ZUC as its specification writes it, one step in each clock cycle. This file has the LFSR, and hipacc_zuc_f the rest.
//
// The host writes key and IV, then starts. One cycle loads the LFSR, 32 initialise, one step's word is discarded, and
// from cycle 35 on every cycle gives a keystream word z.
module hipacc_zuc_plain
  import hipacc_pkg::*;
  import socket_pkg::*;
  import zuc_pkg::*;
(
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
  logic [127:0] key_q, iv_q;

  always_ff @(posedge clk_i) begin
    if (host_we_i && host_addr_i == KeyAddr) key_q[127:64] <= host_wdata_i;
    if (host_we_i && host_addr_i == KeyAddr + 1) key_q[63:0] <= host_wdata_i;
    if (host_we_i && host_addr_i == IvAddr) iv_q[127:64] <= host_wdata_i;
    if (host_we_i && host_addr_i == IvAddr + 1) iv_q[63:0] <= host_wdata_i;
  end

  logic step, initialising, streaming;

  hipacc_plain_control u_control (
      .clk_i,
      .rst_ni,
      .start_i,
      .out_ready_i,
      .step_o        (step),
      .initialising_o(initialising),
      .streaming_o   (streaming)
  );

  // The LFSR's cells, s0 to s15.
  residue_t s_q[16];

  word_t w, z;

  hipacc_zuc_f u_f (
      .clk_i,
      .clear_i(start_i),
      .step_i (step),
      .s_i    (s_q),
      .w_o    (w),
      .z_o    (z)
  );

  // The LFSR's next cell: v = (1 + 2^8) s0 + 2^20 s4 + 2^21 s10 + 2^17 s13 + 2^15 s15, modulo 2^31 - 1.
  residue_t sum_s0, sum_s4_s10, sum_of_four, with_s13, v;
  assign sum_s0 = add_mod(s_q[0], times_pow2(s_q[0], 8));
  assign sum_s4_s10 = add_mod(times_pow2(s_q[4], 20), times_pow2(s_q[10], 21));
  assign sum_of_four = add_mod(sum_s0, sum_s4_s10);
  assign with_s13 = add_mod(sum_of_four, times_pow2(s_q[13], 17));
  assign v = add_mod(with_s13, times_pow2(s_q[15], 15));

  // During initialisation W goes into it too, without its lowest bit.
  residue_t u, s16;
  assign u = initialising ? 31'(w >> 1) : '0;
  assign s16 = add_mod(v, u);

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      for (int i = 0; i < 16; i++) s_q[i] <= zuc_first_cell(key_q, iv_q, 4'(i));
    end else if (step) begin
      for (int i = 0; i < 15; i++) s_q[i] <= s_q[i+1];
      s_q[15] <= s16;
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

  // So no cell is ever 0, although nothing here tests for that.
  adders_give_the_specified_s16: assert property (@(posedge clk_i) disable iff (!rst_ni)
      step |-> s16 == zuc_specified_s16(s_q[0], s_q[4], s_q[10], s_q[13], s_q[15], u));

  fsm_starts_at_zero: assert property (@(posedge clk_i) disable iff (!rst_ni) start_i |=> {u_f.r1_q, u_f.r2_q} == '0);

  state_holds_while_a_word_waits: assert property (@(posedge clk_i) disable iff (!rst_ni)
      streaming && !out_ready_i |=> $stable({z, s16, u_f.r1_q, u_f.r2_q}));
`endif
endmodule
