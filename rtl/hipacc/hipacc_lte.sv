// HiPAcc-LTE: SNOW 3G and ZUC on one three-stage pipeline round a shared LFSR. Reconstructed from sections 3 and 4
// of "Designing integrated accelerator for stream ciphers with structural similarities".
//
// The host writes tables, key and IV, then starts. One cycle loads the LFSR, one per early stage primes the
// pipeline, 33 steps are silent, and from then on every step gives a big-endian keystream word, without end.
module hipacc_lte
  import hipacc_pkg::*;
  import hipacc_lte_pkg::*;
  import socket_pkg::*;
  import zuc_pkg::*;
#(
    parameter int unsigned Snow3g  = 1,  // 0 or 1; at least one cipher
    parameter int unsigned Zuc     = 1,  // without ZUC there is no stage 1
    parameter int unsigned Storage = 1,  // 0: 10 KB of RAM, 1: 3 KB of RAM, 2: hard macro
    parameter int unsigned Steps   = 1,  // 2 chains two steps in stage 3: twice the bits, a longer path
    parameter int unsigned Shadow  = 0   // 1 detects faults in cells 0 to 4, for 160 flip-flops
) (
    input  logic                       clk_i,
    input  logic                       rst_ni,
    input  logic                       host_we_i,
    input  logic                       host_re_i,
    input  host_addr_t                 host_addr_i,
    input  host_word_t                 host_wdata_i,
    output host_word_t                 host_rdata_o,
    input  logic                       start_i,
    input  logic                       in_valid_i,
    output logic                       in_ready_o,
    input  logic        [         7:0] in_data_i,
    output logic                       out_valid_o,
    input  logic                       out_ready_i,
    output logic        [32*Steps-1:0] out_data_o,
    output byte_count_t                out_bytes_o,
    output logic                       done_o,
    output logic                       fault_o,
    output logic                       result_we_o,
    output host_addr_t                 result_addr_o,
    output host_word_t                 result_data_o
);
  if (Snow3g > 1 || Zuc > 1 || Snow3g + Zuc == 0) begin : gen_bad_ciphers
    $error("Snow3g and Zuc must each be 0 or 1, and not both 0");
  end
  if (Storage > HardMacro) begin : gen_bad_storage
    $error("Storage must be 0, 1 or 2");
  end
  if (Steps != 1 && (Steps != 2 || Storage != HardMacro)) begin : gen_bad_steps
    $error("Steps must be 1, or 2 with the hard macro: a synchronous RAM cannot answer within the cycle");
  end
  if (Shadow > 1 || (Shadow == 1 && Steps != 1)) begin : gen_bad_shadow
    $error("Shadow must be 0, or 1 with one step per cycle");
  end

  localparam int unsigned Priming = Zuc == 1 ? 2 : 1;

  logic [127:0] key_q, iv_q;
  logic zuc;
  table_write_t table_write;

  assign table_write = {host_we_i, host_addr_i, host_wdata_i};

  always_ff @(posedge clk_i) begin
    for (int half = 0; half < 2; half++) begin
      if (host_we_i && host_addr_i == KeyAddr + 16'(half)) key_q[127-64*half-:64] <= host_wdata_i;
      if (host_we_i && host_addr_i == IvAddr + 16'(half)) iv_q[127-64*half-:64] <= host_wdata_i;
    end
  end

  if (Snow3g == 1 && Zuc == 1) begin : gen_both
    logic zuc_q;
    always_ff @(posedge clk_i) if (host_we_i && host_addr_i == CipherAddr) zuc_q <= host_wdata_i[0];
    assign zuc = zuc_q;
  end else begin : gen_standalone
    assign zuc = Zuc == 1;
  end

  logic valid[3];
  logic running, advance, stage2_valid, stage3_valid, initialising, streaming, halt;

  assign running      = valid[2-Priming];
  assign stage2_valid = valid[1];
  assign stage3_valid = valid[2];

  hipacc_control #(
      .Steps  (Steps),
      .Priming(Priming)
  ) u_control (
      .clk_i,
      .rst_ni,
      .start_i,
      .out_ready_i,
      .halt_i        (halt),
      .advance_o     (advance),
      .valid_o       (valid),
      .initialising_o(initialising),
      .streaming_o   (streaming)
  );

  // Cell k is the specification's s_k for the step in stage 3.
  word_t lfsr_q[16];
  word_t seed[16], entering[Steps];

  hipacc_key_load #(
      .Rotation(Priming * Steps)
  ) u_key_load (
      .zuc_i  (zuc),
      .key_i  (key_q),
      .iv_i   (iv_q),
      .cells_o(seed)
  );

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      lfsr_q <= seed;
    end else if (advance) begin
      for (int k = 0; k < 16 - Steps; k++) lfsr_q[k] <= lfsr_q[k+Steps];
      for (int k = 0; k < Steps; k++) lfsr_q[16-Steps+k] <= entering[k];
    end
  end

  fsm_t fsm_state;

  for (genvar i = 0; i < Steps; i++) begin : gen_step
    word_t s[16];
    residue_t zuc_sum;
    word_t snow_sum, feedback, keystream;
    fsm_t fsm_before, fsm_after;

    if (i == 0) begin : gen_first
      assign s = lfsr_q;
      assign fsm_before = fsm_state;
    end else begin : gen_second
      // The second step sees the LFSR and the FSM as the first would have left them.
      logic [63:0] substituted;
      always_comb begin
        for (int k = 0; k < 15; k++) s[k] = lfsr_q[k+1];
        s[15] = gen_step[0].feedback;
      end
      hipacc_sbox_macro u_sboxes (
          .zuc_i  (zuc),
          .words_i({gen_step[0].fsm_after.a, gen_step[0].fsm_after.b}),
          .words_o(substituted)
      );
      assign fsm_before = {gen_step[0].fsm_after.r1, substituted};
    end

    hipacc_lookahead #(
        .Snow3g (Snow3g == 1),
        .Zuc    (Zuc == 1),
        .Storage(Storage),
        .Steps  (Steps),
        .Step   (i)
    ) u_lookahead (
        .clk_i,
        .zuc_i         (zuc),
        .advance_i     (advance),
        .stage2_valid_i(stage2_valid),
        .write_i       (table_write),
        .cells_i       (lfsr_q),
        .zuc_sum_o     (zuc_sum),
        .snow_sum_o    (snow_sum)
    );

    hipacc_step #(
        .LateS13(i == 1)
    ) u_step (
        .zuc_i         (zuc),
        .initialising_i(initialising),
        .s_i           (s),
        .zuc_sum_i     (zuc_sum),
        .snow_sum_i    (snow_sum),
        .fsm_i         (fsm_before),
        .fsm_o         (fsm_after),
        .feedback_o    (feedback),
        .keystream_o   (keystream)
    );

    // Until stage 3 has work, the LFSR rotates.
    assign entering[i] = stage3_valid ? feedback : lfsr_q[i];
  end

  hipacc_fsm #(
      .Snow3g (Snow3g == 1),
      .Storage(Storage)
  ) u_fsm (
      .clk_i,
      .zuc_i  (zuc),
      .clear_i(start_i),
      .step_i (advance && stage3_valid),
      .write_i(table_write),
      .next_i (gen_step[Steps-1].fsm_after),
      .state_o(fsm_state)
  );

  if (Shadow == 1) begin : gen_shadow
    hipacc_shadow u_shadow (
        .clk_i,
        .rst_ni,
        .load_i   (start_i),
        .running_i(running),
        .advance_i(advance),
        .seed_i   (seed[0:4]),
        .cells_i  (lfsr_q[0:5]),
        .fault_o,
        .halt_o   (halt)
    );
  end else begin : gen_no_shadow
    assign fault_o = 1'b0;
    assign halt    = 1'b0;
  end

  logic [32*Steps-1:0] words, stream_bytes;  // the earlier word on top

  if (Steps == 1) begin : gen_single
    assign words = gen_step[0].keystream;
  end else begin : gen_pair
    // 33 silent steps leave z1 in the second half of a cycle, so each second word waits for the next first.
    word_t held_q;
    always_ff @(posedge clk_i) if (advance && stage3_valid) held_q <= gen_step[1].keystream;
    assign words = {held_q, gen_step[0].keystream};
  end

  always_comb for (int i = 0; i < Steps; i++) stream_bytes[32*i+:32] = swap_bytes(words[32*Steps-1-32*i-:32]);

  // The data is masked too, so that neither a silent step's word nor a faulty one shows on the port.
  assign out_valid_o   = streaming && !fault_o;
  assign out_data_o    = out_valid_o ? stream_bytes : '0;
  assign out_bytes_o   = byte_count_t'(4 * Steps);

  assign host_rdata_o  = '0;
  assign in_ready_o    = 1'b0;
  assign done_o        = 1'b0;
  assign result_we_o   = 1'b0;
  assign result_addr_o = '0;
  assign result_data_o = '0;

  logic unused_signals;
  assign unused_signals = ^{host_re_i, in_valid_i, in_data_i, running};

`ifndef SYNTHESIS
  socket_checks #(.OutBits($bits(out_data_o))) u_socket_checks (.*);

  // A write takes a RAM's port from the pipeline, and the cipher chooses what every register means.
  host_writes_before_the_start: assert property (@(posedge clk_i) disable iff (!rst_ni) running |-> !host_we_i);

  for (genvar k = 0; k < 16; k++) begin : gen_cell_checks
    // add_mod relies on the first, and the bit reorganisation on the second.
    zuc_cell_is_never_zero: assert property (@(posedge clk_i) disable iff (!rst_ni)
        running && zuc |-> lfsr_q[k][30:0] != '0);

    zuc_cell_holds_bit_15_twice: assert property (@(posedge clk_i) disable iff (!rst_ni)
        running && zuc |-> lfsr_q[k][31] == lfsr_q[k][15]);

    priming_ends_with_the_cells_at_home: assert property (@(posedge clk_i) disable iff (!rst_ni)
        $rose(stage3_valid) |-> lfsr_q[k] == seed[(k+Priming*Steps)%16]);
  end

  fsm_starts_at_zero: assert property (@(posedge clk_i) disable iff (!rst_ni) $rose(stage3_valid) |-> fsm_state == '0);

  // A RAM's output register is FSM state, so it has to hold too.
  fsm_holds_in_a_stall: assert property (@(posedge clk_i) disable iff (!rst_ni) stage3_valid && !advance |=> $stable(fsm_state));

  // What the early stages made of other cells is what the specification makes of these.
  for (genvar i = 0; i < Steps; i++) begin : gen_step_checks
    word_t s[16], fed_back;
    assign s = gen_step[i].s;
    assign fed_back = initialising ? gen_step[i].u_step.fsm_word : '0;

    zuc_taps_ahead_correctly: assert property (@(posedge clk_i) disable iff (!rst_ni)
        stage3_valid && zuc |-> gen_step[i].feedback[30:0] == zuc_specified_s16(
            s[0][30:0], s[4][30:0], s[10][30:0], s[13][30:0], s[15][30:0], fed_back[31:1]));

    snow3g_taps_ahead_correctly: assert property (@(posedge clk_i) disable iff (!rst_ni)
        stage3_valid && !zuc |-> gen_step[i].feedback
            == (snow3g_pkg::times_alpha(s[0]) ^ s[2] ^ snow3g_pkg::over_alpha(s[11]) ^ fed_back));
  end
`endif
endmodule
