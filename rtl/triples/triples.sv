// TripleS: a small processor for Serpent, SNOW 2.0 and SOSEMANUK, reconstructed from "Three Snakes in One Hole".
// The ciphers are programs. An instruction is fetched, decoded in stage 1 while the RAMs read what it needs, and carried
// out in stage 2; a Serpent round may end in a stage 3. There are no interlocks: the program spaces its instructions.
// The whole pipeline waits while a stream is not ready. Start only an idle core; reset stops an endless program.
//
// Input items: a 16-byte block or IV for `roundset` and the chained `fsf`; the IV and then the key for `loadkey`.
module triples
  import socket_pkg::*;
  import triples_pkg::*;
#(
    parameter int unsigned SerpentStages = 2,  // 2, or 3 for a faster clock at half the rounds; 0 leaves Serpent out
    parameter int unsigned SnowSteps = 1,  // LFSR steps per cycle, 1 or 2; 0 leaves SNOW 2.0 out
    parameter int unsigned SosemanukSteps = 1,  // likewise
    parameter int unsigned FaultShadow = 0,  // 1 duplicates three LFSR cells, and aborts when they disagree
    parameter int unsigned Basic = 0  // 1 undoes the optimisations of section 5.4
) (
    input  logic         clk_i,
    input  logic         rst_ni,
    input  logic         host_we_i,
    input  logic         host_re_i,
    input  host_addr_t   host_addr_i,
    input  host_word_t   host_wdata_i,
    output host_word_t   host_rdata_o,
    input  logic         start_i,
    input  logic         in_valid_i,
    output logic         in_ready_o,
    input  logic [383:0] in_data_i,
    output logic         out_valid_o,
    input  logic         out_ready_i,
    output logic [127:0] out_data_o,
    output byte_count_t  out_bytes_o,
    output logic         done_o,
    output logic         fault_o,
    output logic         result_we_o,
    output host_addr_t   result_addr_o,
    output host_word_t   result_data_o
);
  localparam bit Serpent = SerpentStages != 0;
  localparam bit Snow = SnowSteps != 0;
  localparam bit Sosemanuk = SosemanukSteps != 0;

  if (SerpentStages == 1 || SerpentStages > 3 || SnowSteps > 2 || SosemanukSteps > 2) begin : gen_bad_size
    $error("SerpentStages must be 0, 2 or 3, and SnowSteps and SosemanukSteps 0, 1 or 2");
  end
  if (!Serpent && (Sosemanuk || !Snow)) begin : gen_bad_ciphers
    $error("A core without Serpent must have SNOW 2.0, and cannot have SOSEMANUK");
  end
  if (FaultShadow > 32'(Sosemanuk) || Basic > 32'(Serpent && !Sosemanuk)) begin : gen_bad_switch
    $error("FaultShadow and Basic must be 0 or 1; FaultShadow needs SOSEMANUK, and Basic needs Serpent without it");
  end

  // The host only writes, and results leave on the stream.
  assign host_rdata_o  = '0;
  assign result_we_o   = 1'b0;
  assign result_addr_o = '0;
  assign result_data_o = '0;

  function automatic logic host_writes(page_e page);
    return host_we_i && host_addr_i[15:8] == page;
  endfunction

  logic advance, fetching;
  address_t fetch_address;
  word_t instruction;

  triples_fetch u_fetch (
      .clk_i,
      .rst_ni,
      .start_i,
      .advance_i     (advance),
      .program_we_i  (host_writes(PageProgram)),
      .sequence_we_i (host_writes(PageSequence)),
      .host_address_i(host_addr_i[7:0]),
      .host_data_i   (host_wdata_i[31:0]),
      .fetching_o    (fetching),
      .address_o     (fetch_address),
      .instruction_o (instruction)
  );

  logic s1_valid_q, s2_valid_q, skip_q, done_q;
  op_e s1_op, s2_op_q, write_op;
  operands_t s2_operands_q;

  triples_decode #(
      .Serpent(Serpent),
      .Snow(Snow),
      .Sosemanuk(Sosemanuk)
  ) u_decode (
      .valid_i      (s1_valid_q),
      .instruction_i(instruction),
      .skip_i       (skip_q),
      .op_o         (s1_op)
  );

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      s1_valid_q <= 1'b0;
      s2_valid_q <= 1'b0;
      s2_op_q <= OpNop;
      skip_q <= 1'b0;
    end else if (advance) begin
      s1_valid_q <= fetching;
      s2_valid_q <= s1_valid_q;
      s2_op_q <= s1_op;
      if (s1_op inside {OpLoadKey, OpInit, OpSnowSkip}) skip_q <= s1_op != OpSnowSkip;
    end
    if (advance) s2_operands_q <= instruction[26:11];
  end

  logic last_leaves;  // nothing will be left in the pipeline after this cycle's instructions
  if (SerpentStages == 3) begin : gen_stage3
    op_e op_q;
    always_ff @(posedge clk_i) begin
      if (!rst_ni) op_q <= OpNop;
      else if (advance) op_q <= is_round(s2_op_q) ? s2_op_q : OpNop;
    end
    assign write_op = op_q;
    assign last_leaves = !s1_valid_q && (s2_valid_q ? !is_round(s2_op_q) : is_round(op_q));
  end else begin : gen_stage2
    assign write_op = s2_op_q;
    assign last_leaves = !s1_valid_q && s2_valid_q;
  end

  always_ff @(posedge clk_i) done_q <= rst_ni && !start_i && (done_q || (advance && last_leaves));
  assign done_o = done_q;

  // The chained `fsf` both gives and takes. Its output goes first, since the host may need it to make the next block.
  logic chains, gives_block, gives_words, gives_group, gives, takes, output_clear, sent_q;
  assign chains = Serpent && write_op == OpChain;
  assign gives_block = chains || (Serpent && s2_op_q == OpFinish);
  assign gives_words = Snow && s2_op_q == OpSnow && !chains;
  assign gives_group = Sosemanuk && s2_op_q == OpSerpent1 && !chains;
  assign gives = gives_block || gives_words || gives_group;
  assign takes = chains || (Serpent && s2_op_q == OpRoundSet) || s1_op == OpLoadKey;

  assign out_valid_o = gives && !sent_q && !fault_o;
  assign output_clear = !gives || sent_q || out_ready_i;
  assign in_ready_o = takes && output_clear && !fault_o;
  assign advance = output_clear && (!takes || in_valid_i) && !fault_o;
  always_ff @(posedge clk_i) sent_q <= rst_ni && !advance && (sent_q || (out_valid_o && out_ready_i));

  block_t state, substituted, ciphertext, dropped;
  word_t [1:0] fsm_words, keystream;
  logic [1:0] s1_steps, s2_steps;

  // Nothing but a result ever shows on the output: the same wires carry round states and subkeys in other cycles.
  assign out_data_o = ({128{gives_block}} & ciphertext | {128{gives_group}} & (substituted ^ dropped)
      | {128{gives_words}} & 128'(keystream)) & {128{!fault_o}};
  assign out_bytes_o = gives_words ? byte_count_t'(4 * SnowSteps) : 16;

  if (Serpent) begin : gen_serpent
    triples_serpent #(
        .Stages(SerpentStages),
        .SosemanukSteps(SosemanukSteps),
        .Basic(Basic != 0)
    ) u_unit (
        .clk_i,
        .start_i,
        .advance_i     (advance),
        .key_we_i      (host_writes(PageKey)),
        .rotations_we_i(host_writes(PageSettings) && host_addr_i[0]),
        .host_address_i(host_addr_i[1:0]),
        .host_data_i   (host_wdata_i),
        .s1_op_i       (s1_op),
        .s1_sbox_i     (instruction[26:24]),
        .s1_pick_i     (route_of(instruction[11:0])),
        .s2_op_i       (s2_op_q),
        .s2_operands_i (s2_operands_q[15:4]),
        .write_op_i    (write_op),
        .block_i       (in_data_i[127:0]),
        .push_i        (advance && s2_steps != 0 && is_sosemanuk_step(s2_op_q)),
        .fsm_words_i   (fsm_words),
        .state_o       (state),
        .substituted_o (substituted),
        .ciphertext_o  (ciphertext)
    );
  end else begin : gen_no_serpent
    logic unused_serpent;
    assign unused_serpent = ^{host_wdata_i[63:32], fsm_words, s2_steps};
    assign {state, substituted, ciphertext} = '0;
  end

  if (Snow || Sosemanuk) begin : gen_stream
    triples_stream #(
        .SnowSteps(SnowSteps),
        .SosemanukSteps(SosemanukSteps),
        .FaultShadow(FaultShadow != 0)
    ) u_unit (
        .clk_i,
        .rst_ni,
        .advance_i         (advance),
        .alpha_we_i        (host_writes(PageAlpha)),
        .alpha_inverse_we_i(host_writes(PageAlphaInverse)),
        .key_length_we_i   (host_writes(PageSettings) && !host_addr_i[0]),
        .host_address_i    (host_addr_i[7:0]),
        .host_data_i       (host_wdata_i[31:0]),
        .s1_op_i           (s1_op),
        .s2_op_i           (s2_op_q),
        .s2_operands_i     (s2_operands_q),
        .iv_and_key_i      (in_data_i),
        .block_i           (state),
        .s1_steps_o        (s1_steps),
        .s2_steps_o        (s2_steps),
        .fsm_words_o       (fsm_words),
        .dropped_o         (dropped),
        .keystream_o       (keystream),
        .fault_o
    );
  end else begin : gen_no_stream
    logic unused_stream;
    assign unused_stream = ^{in_data_i[383:128], s2_operands_q[3:0], state};
    assign {s1_steps, s2_steps, fsm_words, dropped, keystream, fault_o} = '0;
  end

  triples_tags #(
      .ThreeStages(SerpentStages == 3)
  ) u_tags (
      .clk_i,
      .start_i,
      .advance_i      (advance),
      .fetch_address_i(fetch_address),
      .s1_op_i        (s1_op),
      .s2_op_i        (s2_op_q),
      .write_op_i     (write_op),
      .s1_steps_i     (s1_steps)
  );

  logic unused_host_read;
  assign unused_host_read = host_re_i;

`ifndef SYNTHESIS
  socket_checks #(.InBits($bits(in_data_i)), .OutBits($bits(out_data_o))) u_socket_checks (.*);

  logic empty;
  word_t items_out;
  assign empty = !s1_valid_q && !s2_valid_q && write_op == OpNop;
  always_ff @(posedge clk_i) items_out <= start_i ? '0 : items_out + word_t'(out_valid_o && out_ready_i);

  host_finds_an_empty_pipeline: assert property (@(posedge clk_i) disable iff (!rst_ni) start_i || host_we_i |-> empty);

  done_means_empty: assert property (@(posedge clk_i) disable iff (!rst_ni) done_o |-> empty);

  // The units look at the operation alone.
  empty_stage_does_nothing: assert property (@(posedge clk_i) disable iff (!rst_ni) !s2_valid_q |-> s2_op_q == OpNop);

  // A program that steps SNOW 2.0 without initialising it has no word to discard.
  reset_leaves_no_step_to_skip: assert property (@(posedge clk_i) disable iff (!rst_ni) $rose(rst_ni) |-> !skip_q);

  stall_holds_every_stage: assert property (@(posedge clk_i) disable iff (!rst_ni)
      !advance |=> $stable({s1_valid_q, s2_valid_q, s2_op_q, s2_operands_q, write_op, skip_q}));

  // The output is an OR of the three.
  one_kind_of_result: assert property (@(posedge clk_i) disable iff (!rst_ni)
      gives |-> $onehot({gives_block, gives_words, gives_group}));

  only_results_show: assert property (@(posedge clk_i) disable iff (!rst_ni) !gives |-> out_data_o == '0);

  result_is_sent_once: assert property (@(posedge clk_i) disable iff (!rst_ni)
      advance && gives |-> sent_q != (out_valid_o && out_ready_i));

  sent_result_waits_for_input: assert property (@(posedge clk_i) disable iff (!rst_ni) sent_q |-> gives && takes);

  item_is_taken_as_its_instruction_leaves: assert property (@(posedge clk_i) disable iff (!rst_ni)
      takes |-> (in_valid_i && in_ready_o) == advance);

  // A program that loses a result to a hazard breaks this.
  results_leave_in_order: assert property (@(posedge clk_i) disable iff (!rst_ni)
      out_valid_o |-> u_tags.item_q[chains && SerpentStages == 3 ? 2 : 1] == items_out)
  else $warning("a result was lost");

  fault_stops_the_pipeline: assert property (@(posedge clk_i) disable iff (!rst_ni) fault_o |-> !advance && !in_ready_o);
`endif
endmodule
