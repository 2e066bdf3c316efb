// The stream-cipher unit: the sliding 16-cell LFSR, the FSM, and the tables for α and its inverse (sections 5.1 to 5.3).
// Stage 1 reads the tables and stage 2 takes the step. Unrolling puts a second step behind the first, in the same cycle.
// SNOW 2.0's key, IV and keystream are big-endian, most significant word first.
module triples_stream
  import triples_pkg::*;
#(
    parameter int unsigned SnowSteps = 1,
    parameter int unsigned SosemanukSteps = 1,
    parameter bit FaultShadow = 0
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         advance_i,
    input  logic         alpha_we_i,
    input  logic         alpha_inverse_we_i,
    input  logic         key_length_we_i,
    input  address_t     host_address_i,
    input  word_t        host_data_i,
    input  op_e          s1_op_i,
    input  op_e          s2_op_i,
    input  operands_t    s2_operands_i,
    input  word_t [11:0] iv_and_key_i,
    input  block_t       block_i,             // for `load`
    output logic  [ 1:0] s1_steps_o,
    output logic  [ 1:0] s2_steps_o,
    output word_t [ 1:0] fsm_words_o,
    output block_t       dropped_o,
    output word_t [ 1:0] keystream_o,
    output logic         fault_o
);
  localparam bit Snow = SnowSteps != 0;
  localparam bit Sosemanuk = SosemanukSteps != 0;
  localparam int unsigned Ports = SnowSteps == 2 || SosemanukSteps == 2 ? 2 : 1;

  function automatic word_t swap_bytes(word_t word);
    return {word[7:0], word[15:8], word[23:16], word[31:24]};
  endfunction

  word_t lfsr_q[16], lfsr_d[16];
  word_t r1_q, r1_d, r2_q, r2_d;
  logic long_key_q;
  logic [1:0] s2_steps_q;

  // Stage 1. The LFSR will have moved on by the steps that stage 2 is taking, so the taps lie that many cells ahead.
  always_comb begin
    case (s1_op_i)
      OpInit, OpSnowSkip: s1_steps_o = 2'd1;
      OpSnow: s1_steps_o = 2'(SnowSteps);
      OpSosemanuk: s1_steps_o = 2'(SosemanukSteps);
      OpSerpent1: s1_steps_o = SosemanukSteps == 2 ? 2'd2 : 2'd0;
      default: s1_steps_o = 2'd0;
    endcase
  end
  assign s2_steps_o = s2_steps_q;

  function automatic word_t ahead(int position);
    return Ports == 2 && s2_steps_q[1] ? lfsr_q[position+2] : s2_steps_q[0] ? lfsr_q[position+1] : lfsr_q[position];
  endfunction

  logic s1_sosemanuk, table_read[Ports];
  address_t alpha_address[Ports], alpha_inverse_address[Ports];
  word_t alpha[Ports], alpha_inverse[Ports];

  assign s1_sosemanuk = Sosemanuk && (!Snow || is_sosemanuk_step(s1_op_i));
  always_comb begin
    for (int port = 0; port < Ports; port++) begin
      table_read[port] = advance_i && s1_steps_o > 2'(port);
      alpha_address[port] = address_t'((s1_sosemanuk ? ahead(4 + port) : ahead(port)) >> 24);
      alpha_inverse_address[port] = address_t'(s1_sosemanuk ? ahead(7 + port) : ahead(11 + port));
    end
  end

  triples_table #(
      .Ports(Ports)
  ) u_alpha (
      .clk_i,
      .host_we_i(alpha_we_i),
      .host_address_i,
      .host_data_i,
      .read_i   (table_read),
      .address_i(alpha_address),
      .data_o   (alpha)
  );

  triples_table #(
      .Ports(Ports)
  ) u_alpha_inverse (
      .clk_i,
      .host_we_i(alpha_inverse_we_i),
      .host_address_i,
      .host_data_i,
      .read_i   (table_read),
      .address_i(alpha_inverse_address),
      .data_o   (alpha_inverse)
  );

  // Stage 2.
  logic s2_sosemanuk_q;
  word_t once[16], twice[16];
  word_t r1_once, r2_once, r1_twice, r2_twice;
  word_t snow_once, snow_twice, sosemanuk_once, sosemanuk_twice;  // the FSM's outputs

  triples_step #(
      .Snow(Snow),
      .Sosemanuk(Sosemanuk)
  ) u_first (
      .sosemanuk_i    (s2_sosemanuk_q),
      .cells_i        (lfsr_q),
      .r1_i           (r1_q),
      .r2_i           (r2_q),
      .alpha_i        (alpha[0]),
      .alpha_inverse_i(alpha_inverse[0]),
      .cells_o        (once),
      .r1_o           (r1_once),
      .r2_o           (r2_once),
      .snow_fsm_o     (snow_once),
      .sosemanuk_fsm_o(sosemanuk_once)
  );

  if (Ports == 2) begin : gen_unrolled
    triples_step #(
        .Snow(SnowSteps == 2),
        .Sosemanuk(SosemanukSteps == 2)
    ) u_second (
        .sosemanuk_i    (s2_sosemanuk_q),
        .cells_i        (once),
        .r1_i           (r1_once),
        .r2_i           (r2_once),
        .alpha_i        (alpha[1]),
        .alpha_inverse_i(alpha_inverse[1]),
        .cells_o        (twice),
        .r1_o           (r1_twice),
        .r2_o           (r2_twice),
        .snow_fsm_o     (snow_twice),
        .sosemanuk_fsm_o(sosemanuk_twice)
    );
  end else begin : gen_rolled
    assign twice = once;
    assign r1_twice = r1_once;
    assign r2_twice = r2_once;
    assign snow_twice = '0;
    assign sosemanuk_twice = '0;
  end

  word_t first_keyword, second_keyword;
  assign first_keyword = snow_once ^ lfsr_q[0];
  assign second_keyword = SnowSteps == 2 ? snow_twice ^ lfsr_q[1] : '0;
  assign keystream_o = {swap_bytes(second_keyword), swap_bytes(first_keyword)};
  assign fsm_words_o = {sosemanuk_twice, sosemanuk_once};
  assign dropped_o = {lfsr_q[3], lfsr_q[2], lfsr_q[1], lfsr_q[0]};

  // What `loadkey` puts in the LFSR: the key and its complement in turn, with the IV mixed into four cells.
  word_t keyed[16];
  always_comb begin
    for (int c = 0; c < 16; c++) begin
      if (long_key_q) keyed[c] = swap_bytes(iv_and_key_i[11-c%8]) ^ {32{c < 8}};
      else keyed[c] = swap_bytes(iv_and_key_i[7-c%4]) ^ {32{c % 8 < 4}};
    end
    keyed[15] ^= swap_bytes(iv_and_key_i[3]);
    keyed[12] ^= swap_bytes(iv_and_key_i[2]);
    keyed[10] ^= swap_bytes(iv_and_key_i[1]);
    keyed[9] ^= swap_bytes(iv_and_key_i[0]);
  end

  // What `load` puts in cells 0 to 13, and in R1 and R2 as targets 14 and 15.
  word_t loaded[16];
  always_comb begin
    loaded = lfsr_q;
    loaded[14] = r1_q;
    loaded[15] = r2_q;
    for (int target = 0; target < 16; target++) begin
      for (int k = 0; k < 4; k++) begin
        if (Sosemanuk && s2_op_i == OpLoad && s2_operands_i[12-4*k+:4] == 4'(target)) loaded[target] = block_i[k];
      end
    end
  end

  always_comb begin
    lfsr_d = lfsr_q;
    r1_d   = r1_q;
    r2_d   = r2_q;
    if (advance_i) begin
      // `loadkey` acts in stage 1, so that the very next instruction addresses the tables with the new cells.
      if (Snow && s1_op_i == OpLoadKey) begin
        lfsr_d = keyed;
        r1_d   = '0;
        r2_d   = '0;
      end else if (Ports == 2 && s2_steps_q[1]) begin
        lfsr_d = twice;
        r1_d   = r1_twice;
        r2_d   = r2_twice;
      end else if (s2_steps_q[0]) begin
        lfsr_d = once;
        r1_d   = r1_once;
        r2_d   = r2_once;
        if (Snow && s2_op_i == OpInit) lfsr_d[15] ^= snow_once;
      end else begin
        for (int c = 0; c < 14; c++) lfsr_d[c] = loaded[c];
        r1_d = loaded[14];
        r2_d = loaded[15];
      end
    end
  end

  always_ff @(posedge clk_i) begin
    lfsr_q <= lfsr_d;
    r1_q   <= r1_d;
    r2_q   <= r2_d;
    if (key_length_we_i) long_key_q <= host_data_i[0];
    if (advance_i) s2_sosemanuk_q <= s1_sosemanuk;
    if (!rst_ni) s2_steps_q <= '0;
    else if (advance_i) s2_steps_q <= s1_steps_o;
  end

  if (FaultShadow) begin : gen_shadow
    // SOSEMANUK's s1, s8 and s9: the cells that its FSM reads.
    triples_shadow u_shadow (
        .clk_i,
        .rst_ni,
        .cells_i     ({lfsr_q[13], lfsr_q[12], lfsr_q[5]}),
        .next_cells_i({lfsr_d[13], lfsr_d[12], lfsr_d[5]}),
        .fault_o
    );
  end else begin : gen_no_shadow
    assign fault_o = 1'b0;
  end

`ifndef SYNTHESIS
  only_stepping_instructions_step: assert property (@(posedge clk_i) disable iff (!rst_ni)
      s2_steps_q != 0 |-> 32'(s2_steps_q) <= Ports
      && (s2_sosemanuk_q ? is_sosemanuk_step(s2_op_i) : s2_op_i inside {OpInit, OpSnowSkip, OpSnow}));

  word_t [15:0] cells;
  always_comb for (int c = 0; c < 16; c++) cells[c] = lfsr_q[c];

  stall_holds_the_cipher: assert property (@(posedge clk_i) disable iff (!rst_ni)
      !advance_i |=> $stable({cells, r1_q, r2_q, s2_steps_q}));

  // Stage 1's look ahead is right: a step gets the table entries of the cells that it finds in stage 2.
  for (genvar port = 0; port < Ports; port++) begin : gen_look_ahead_checks
    logic [15:0] looked_up;
    always_ff @(posedge clk_i) if (table_read[port]) looked_up <= {alpha_address[port], alpha_inverse_address[port]};

    tables_were_read_at_these_cells: assert property (@(posedge clk_i) disable iff (!rst_ni)
        s2_steps_q > 2'(port) |-> looked_up == (s2_sosemanuk_q ?
        {lfsr_q[4+port][31:24], lfsr_q[7+port][7:0]} : {lfsr_q[port][31:24], lfsr_q[11+port][7:0]}))
    else $warning("the cells were loaded after the tables were read");
  end
`endif
endmodule
