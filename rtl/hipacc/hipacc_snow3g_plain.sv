// SNOW 3G as its specification writes it, one step in each clock cycle.
//
// The host writes key and IV, then starts. One cycle loads the LFSR, 32 initialise, one step's word is discarded, and
// from cycle 35 on every cycle gives a keystream word z.
module hipacc_snow3g_plain
  import hipacc_pkg::*;
  import snow3g_pkg::*;
  import socket_pkg::*;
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

  // The state: the LFSR's cells s0 to s15, and the FSM's R1, R2 and R3.
  word_t s_q[16];
  word_t r1_q, r2_q, r3_q;

  // The FSM gives F, and F the keystream word.
  word_t s15_plus_r1, f, z;
  assign s15_plus_r1 = s_q[15] + r1_q;
  assign f = s15_plus_r1 ^ r2_q;
  assign z = f ^ s_q[0];

  // The FSM's next state.
  word_t r3_xor_s5, r1_d, r2_d, r3_d;
  assign r3_xor_s5 = r3_q ^ s_q[5];
  assign r1_d = r2_q + r3_xor_s5;
  assign r2_d = sbox_s1(r1_q);
  assign r3_d = sbox_s2(r2_q);

  // The LFSR's next cell. During initialisation F goes into it too.
  word_t s0_times_alpha, s11_over_alpha, with_s2, with_s11, v;
  assign s0_times_alpha = times_alpha(s_q[0]);
  assign s11_over_alpha = over_alpha(s_q[11]);
  assign with_s2 = s0_times_alpha ^ s_q[2];
  assign with_s11 = with_s2 ^ s11_over_alpha;
  assign v = initialising ? with_s11 ^ f : with_s11;

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      for (int i = 0; i < 16; i++) s_q[i] <= snow3g_first_cell(key_q, iv_q, i);
      r1_q <= '0;
      r2_q <= '0;
      r3_q <= '0;
    end else if (step) begin
      for (int i = 0; i < 15; i++) s_q[i] <= s_q[i+1];
      s_q[15] <= v;
      r1_q <= r1_d;
      r2_q <= r2_d;
      r3_q <= r3_d;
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

  fsm_starts_at_zero: assert property (@(posedge clk_i) disable iff (!rst_ni) start_i |=> {r1_q, r2_q, r3_q} == '0);

  state_holds_while_a_word_waits: assert property (@(posedge clk_i) disable iff (!rst_ni)
      streaming && !out_ready_i |=> $stable({z, v, r1_q, r2_q, r3_q}));
`endif
endmodule
