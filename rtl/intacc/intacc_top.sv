// IntAcc-RCHC: RC4 and HC-128 on one four-stage pipeline, reconstructed from Section 5 of "Designing integrated
// accelerator for stream ciphers with structural similarities". The ciphers share the sequencer, the 32-bit pipeline
// register and the RAMs P, Q and W; their arithmetic is separate.
//
// RC4 gives a byte every 2 cycles from cycle 772, and HC-128 a little-endian word every 4 from cycle 7908.
// The keystream has no end: a write to the control register stops it, ready for another key.
// Leaving a cipher out removes its logic, and without HC-128 the RAMs shrink to 256 bytes each.
module intacc_top
  import intacc_pkg::*;
#(
    parameter int unsigned HasRc4 = 1,
    parameter int unsigned HasHc128 = 1,
    localparam int unsigned Width = HasHc128 != 0 ? 32 : 8
) (
    input  logic                    clk_i,
    input  logic                    rst_ni,
    input  logic                    host_we_i,
    input  logic                    host_re_i,
    input  socket_pkg::host_addr_t  host_addr_i,
    input  socket_pkg::host_word_t  host_wdata_i,
    output socket_pkg::host_word_t  host_rdata_o,
    input  logic                    start_i,
    input  logic                    in_valid_i,
    output logic                    in_ready_o,
    input  logic [7:0]              in_data_i,
    output logic                    out_valid_o,
    input  logic                    out_ready_i,
    output logic [Width-1:0]        out_data_o,
    output socket_pkg::byte_count_t out_bytes_o,
    output logic                    done_o,
    output logic                    fault_o,
    output logic                    result_we_o,
    output socket_pkg::host_addr_t  result_addr_o,
    output socket_pkg::host_word_t  result_data_o
);
  if (HasRc4 > 1 || HasHc128 > 1 || HasRc4 + HasHc128 == 0) begin : gen_bad_ciphers
    $error("HasRc4 and HasHc128 must each be 0 or 1, and not both 0");
  end

  localparam int unsigned TableDepth = HasHc128 != 0 ? 512 : 256;

  // What a cipher asks of the shared hardware in one cycle.
  typedef struct packed {
    request_t p, q, w;
    word_t pipe, keystream;
  } drive_t;

  control_t control_q;
  logic writes_control, hc128, running, emits, advance;
  stages_t stages;
  phase_e phase;
  address_t count;
  word_t pipe_q, p_data0, p_data1, q_data0, q_data1, w_data0, w_data1;
  drive_t rc4_drive, hc128_drive, drive;
  request_t w_request;

  assign writes_control = host_we_i && host_addr_i == ControlAddress;
  assign hc128 = HasHc128 != 0 && (HasRc4 == 0 || control_q.hc128);
  assign drive = hc128 ? hc128_drive : rc4_drive;

  // Back-pressure freezes every stage and the RAMs, which hold their read data.
  assign advance = !out_valid_o || out_ready_i;

  always_ff @(posedge clk_i) begin
    if (!rst_ni) control_q <= '0;
    else if (writes_control) control_q <= host_wdata_i[$bits(control_t)-1:0];
    if (advance) pipe_q <= drive.pipe;
  end

  intacc_control #(
      .CountWidth(HasHc128 != 0 ? 11 : 8)
  ) u_control (
      .clk_i,
      .rst_ni,
      .stop_i   (writes_control),
      .start_i,
      .advance_i(advance),
      .hc128_i  (hc128),
      .running_o(running),
      .stages_o (stages),
      .phase_o  (phase),
      .count_o  (count),
      .emits_o  (emits)
  );

  if (HasRc4 != 0) begin : gen_rc4
    byte_t last_key_byte_q, z;

    always_ff @(posedge clk_i) begin
      if (host_we_i && host_addr_i == LastKeyByteAddress) last_key_byte_q <= host_wdata_i[7:0];
    end

    intacc_rc4 u_rc4 (
        .clk_i,
        .advance_i      (advance),
        .stages_i       (hc128 ? '0 : stages),
        .phase_i        (phase),
        .emits_i        (emits),
        .i_i            (count[7:0]),
        .last_key_byte_i(last_key_byte_q),
        .cut_i          (phase == Stream || control_q.cut_in_schedule ? control_q.cut : '0),
        .pipe_i         (pipe_q),
        .pipe_o         (rc4_drive.pipe),
        .p_data_i       (p_data0[7:0]),
        .q_data_i       (q_data0[7:0]),
        .w_data_i       (w_data0[7:0]),
        .p_o            (rc4_drive.p),
        .q_o            (rc4_drive.q),
        .w_o            (rc4_drive.w),
        .z_o            (z)
    );
    assign rc4_drive.keystream = word_t'(z);
  end else begin : gen_no_rc4
    assign rc4_drive = '0;
  end

  if (HasHc128 != 0) begin : gen_hc128
    request_t p_expand, q_expand, p_step, q_step;
    word_t expand_pipe, step_pipe;
    logic stepping;

    intacc_hc128_expand u_expand (
        .stages_i (stages),
        .phase_i  (phase),
        .i_i      (count),
        .pipe_i   (pipe_q),
        .pipe_o   (expand_pipe),
        .w_data0_i(w_data0),
        .w_data1_i(w_data1),
        .p_o      (p_expand),
        .q_o      (q_expand),
        .w_o      (hc128_drive.w)
    );

    intacc_hc128_step u_step (
        .clk_i,
        .advance_i  (advance),
        .stages_i   (stages),
        .emits_i    (emits),
        .updates_q_i(count[9]),
        .j_i        (count[8:0]),
        .pipe_i     (pipe_q),
        .pipe_o     (step_pipe),
        .p_data0_i  (p_data0),
        .p_data1_i  (p_data1),
        .q_data0_i  (q_data0),
        .q_data1_i  (q_data1),
        .p_o        (p_step),
        .q_o        (q_step),
        .s_o        (hc128_drive.keystream)
    );

    assign stepping         = phase == Mix || phase == Stream;
    assign hc128_drive.p    = stepping ? p_step : p_expand;
    assign hc128_drive.q    = stepping ? q_step : q_expand;
    assign hc128_drive.pipe = stepping ? step_pipe : expand_pipe;
  end else begin : gen_no_hc128
    assign hc128_drive = '0;
  end

  // Until the start, W's write port is the host's.
  always_comb begin
    w_request = drive.w;
    if (!running || HasHc128 == 0) begin
      w_request.write1   = !running && host_we_i && host_addr_i[15:8] == KeyPage;
      w_request.address1 = address_t'(host_addr_i[7:0]);
      w_request.data     = host_wdata_i[31:0];
    end
  end

  intacc_ram #(
      .Width(Width),
      .Depth(TableDepth)
  ) u_p (
      .clk_i,
      .enable_i (advance),
      .request_i(drive.p),
      .data0_o  (p_data0),
      .data1_o  (p_data1)
  );

  intacc_ram #(
      .Width(Width),
      .Depth(TableDepth)
  ) u_q (
      .clk_i,
      .enable_i (advance),
      .request_i(drive.q),
      .data0_o  (q_data0),
      .data1_o  (q_data1)
  );

  intacc_ram #(
      .Width(Width),
      .Depth(HasHc128 != 0 ? 1280 : 256),
      .Ports(HasHc128 != 0 ? 2 : 1)
  ) u_w (
      .clk_i,
      .enable_i (1'b1),  // W is used only before the first output, so it never stalls
      .request_i(w_request),
      .data0_o  (w_data0),
      .data1_o  (w_data1)
  );

  assign out_valid_o = stages.s4 && emits;
  assign out_data_o = Width'(drive.keystream);
  assign out_bytes_o = hc128 ? 4 : 1;
  assign {host_rdata_o, in_ready_o, done_o, fault_o, result_we_o, result_addr_o, result_data_o} = '0;

  logic unused_inputs, unused_by_one_cipher;
  assign unused_inputs = ^{host_re_i, host_wdata_i, in_valid_i, in_data_i};
  assign unused_by_one_cipher = ^{control_q, count, drive, p_data0, p_data1, q_data0, q_data1, w_data0, w_data1};

`ifndef SYNTHESIS
  socket_checks #(.InBits($bits(in_data_i)), .OutBits($bits(out_data_o))) u_socket_checks (.*);

  // The write would be lost, or change the key's length under the schedule.
  host_loads_a_stopped_core: assert property (@(posedge clk_i) disable iff (!rst_ni)
      host_we_i && !writes_control |-> !running && !start_i);

  w_is_idle_in_a_stall: assert property (@(posedge clk_i) disable iff (!rst_ni)
      !advance |-> !w_request.read0 && !w_request.read1 && !w_request.write1);

  // So HC-128 needs no forwarding.
  hc128_writes_one_table_and_reads_none: assert property (@(posedge clk_i) disable iff (!rst_ni)
      hc128 && (drive.p.write1 || drive.q.write1)
      |-> $onehot({drive.p.read0, drive.p.read1, drive.p.write1, drive.q.read0, drive.q.read1, drive.q.write1}));

  // A host that never writes the control register gets RC4, with its forwarding whole.
  reset_cuts_no_path: assert property (@(posedge clk_i) disable iff (!rst_ni) $rose(rst_ni) |-> control_q == '0);
`endif
endmodule
