// The sequencer that both ciphers share: the phase, one counter, and a valid bit for each stage.
//
//   phase    RC4                        HC-128
//   Load     256 steps, 1 cycle apart   8 steps, 2 cycles apart
//   Expand                              1264 steps, 3 cycles apart
//   Mix      256 steps, 2 cycles apart  1024 steps, 4 cycles apart
//   Stream   2 cycles apart             4 cycles apart
//
// Only RC4 overlaps its steps: count_o and phase_o then belong to stages 1 and 2, and emits_o to stages 3 and 4.
module intacc_control
  import intacc_pkg::*;
#(
    parameter int unsigned CountWidth = 11  // 8 is enough for RC4
) (
    input  logic     clk_i,
    input  logic     rst_ni,
    input  logic     stop_i,
    input  logic     start_i,
    input  logic     advance_i,
    input  logic     hc128_i,
    output logic     running_o,
    output stages_t  stages_o,
    output phase_e   phase_o,
    output address_t count_o,
    output logic     emits_o
);
  logic running_q, emits_q, step_ends, phase_ends;
  stages_t valid_d, valid_q;
  phase_e next_phase, phase_q;
  logic [CountWidth-1:0] count_q;
  address_t next_phase_count;

  assign running_o = running_q;
  assign phase_o   = phase_q;
  assign count_o   = address_t'(count_q);
  assign emits_o   = emits_q;

  always_comb begin
    stages_o    = valid_q;
    stages_o.s1 = valid_q.s1 || (start_i && !running_q);

    case (phase_q)
      Load: begin
        step_ends        = hc128_i ? stages_o.s2 : stages_o.s1;
        phase_ends       = hc128_i ? &count_o[2:0] : &count_o[7:0];
        next_phase       = hc128_i ? Expand : Mix;
        next_phase_count = hc128_i ? 16 : 0;
      end
      Expand: begin
        step_ends        = stages_o.s3;
        phase_ends       = count_o == 1279;
        next_phase       = Mix;
        next_phase_count = 0;
      end
      default: begin
        step_ends        = hc128_i ? stages_o.s4 : stages_o.s2;
        phase_ends       = phase_q == Mix && (hc128_i ? &count_o[9:0] : &count_o[7:0]);
        next_phase       = Stream;
        next_phase_count = hc128_i ? 0 : 1;  // RC4 increments i before its first use
      end
    endcase

    valid_d.s1 = step_ends;
    valid_d.s2 = stages_o.s1 && (hc128_i || phase_q != Load);
    valid_d.s3 = stages_o.s2 && phase_q != Load;
    valid_d.s4 = stages_o.s3 && phase_q != Expand;
  end

  always_ff @(posedge clk_i) begin
    if (!rst_ni || stop_i) begin
      running_q <= 1'b0;
      valid_q   <= '0;
      phase_q   <= Load;
      count_q   <= '0;
      emits_q   <= 1'b0;
    end else if (advance_i) begin
      if (start_i) running_q <= 1'b1;
      valid_q <= valid_d;
      if (stages_o.s2) emits_q <= phase_q == Stream;
      if (step_ends) count_q <= phase_ends ? CountWidth'(next_phase_count) : count_q + 1'b1;
      if (step_ends && phase_ends) phase_q <= next_phase;
    end
  end

  // For display only: the number of a step within its phase, in stages 1 and 2 and in stages 3 and 4.
  word_t front_tag_q, back_tag_q;
  always_ff @(posedge clk_i) begin
    if (!rst_ni || stop_i) begin
      front_tag_q <= '0;
    end else if (advance_i) begin
      if (step_ends) front_tag_q <= phase_ends ? '0 : front_tag_q + 1;
      if (stages_o.s2) back_tag_q <= front_tag_q;
    end
  end

  logic unused_display;
  assign unused_display = ^{back_tag_q, next_phase_count};

`ifndef SYNTHESIS
  stopped_sequencer_is_at_the_beginning: assert property (@(posedge clk_i) disable iff (!rst_ni)
      !running_q |-> valid_q == '0 && phase_q == Load && count_q == '0 && !emits_q && front_tag_q == '0);

  // HC-128 has no forwarding, and its stages share the RAM ports.
  hc128_works_in_one_stage: assert property (@(posedge clk_i) disable iff (!rst_ni) running_q && hc128_i |-> $onehot(stages_o));

  // RC4's forwarding expects the step before to be exactly two stages ahead.
  rc4_steps_are_two_stages_apart: assert property (@(posedge clk_i) disable iff (!rst_ni)
      running_q && !hc128_i |-> stages_o inside {4'b0001, 4'b0010, 4'b0101, 4'b1010});

  only_hc128_expands: assert property (@(posedge clk_i) disable iff (!rst_ni) phase_q == Expand |-> hc128_i);

  phases_go_forward: assert property (@(posedge clk_i) disable iff (!rst_ni) !stop_i |=> phase_q >= $past(phase_q));

  // A phase's end is found from the counter's low bits alone.
  count_is_within_its_phase: assert property (@(posedge clk_i) disable iff (!rst_ni)
      phase_q != Stream
      |-> phase_q == Expand ? count_o inside {[16 : 1279]} : count_o < (!hc128_i ? 256 : phase_q == Load ? 8 : 1024));

  tag_follows_the_count: assert property (@(posedge clk_i) disable iff (!rst_ni)
      phase_q != Stream |-> front_tag_q == word_t'(count_o) - (phase_q == Expand ? 16 : 0));

  set_up_emits_nothing: assert property (@(posedge clk_i) disable iff (!rst_ni) emits_q |-> phase_q == Stream);

  stall_holds_the_sequencer: assert property (@(posedge clk_i) disable iff (!rst_ni)
      !advance_i && !stop_i |=> $stable({valid_q, phase_q, count_q, emits_q}));
`endif
endmodule
