// RC4 at two cycles per byte (Section 5.2 of the paper). P and Q both hold the permutation S.
// A step starts every second cycle, so stages 1 and 3 work together, as do 2 and 4. "Old" is the step before.
//
//   stage  computes                    P               Q
//   1                                  read i
//   2      j = j + Si (+ a key byte)   read j          write [j] = Si
//   3      idx = Si + Sj               write [i] = Sj  write [i] = Sj, read idx
//   4      z = S[idx]                  write [j] = Si
//
// P[j] is written last, because stage 2 is reading it. Three reads can therefore meet an unfinished write:
//
//   i = j_old   P[i] is read a cycle before it is written    Si = Si_old
//   j = j_old   P[j] would be read while it is written       Sj = Si_old
//   idx = i     Q[idx] would be read while it is written     z  = Sj
module intacc_rc4
  import intacc_pkg::*;
(
    input  logic     clk_i,
    input  logic     advance_i,
    input  stages_t  stages_i,
    input  phase_e   phase_i,
    input  logic     emits_i,
    input  byte_t    i_i,
    input  byte_t    last_key_byte_i,
    input  paths_t   cut_i,
    input  word_t    pipe_i,           // the pipeline register that both ciphers share
    output word_t    pipe_o,
    input  byte_t    p_data_i,
    input  byte_t    q_data_i,
    input  byte_t    w_data_i,
    output request_t p_o,
    output request_t q_o,
    output request_t w_o,
    output byte_t    z_o
);
  // j and si hold through stages 3 and 4, so the next step finds its j_old and Si_old in them.
  typedef struct packed {byte_t sj, si_old, si, j;} pipe_t;

  pipe_t held, next;
  byte_t key_byte, j_before, si, j, sj, idx;
  byte_t key_index_q, swap_i_q;
  logic clear_j_q, loading, scheduling;
  paths_t conflict, forward_d, forward_q;

  assign held       = pipe_i;
  assign pipe_o     = next;
  assign loading    = phase_i == Load;
  assign scheduling = phase_i == Mix;

  // Stage 1
  assign conflict.i = stages_i.s1 && stages_i.s3 && i_i == held.j;

  // Stage 2. Each phase starts from j = 0, but j_old must survive for its write, so j is masked and never cleared.
  assign si         = forward_q.i ? held.si : p_data_i;
  assign key_byte   = scheduling ? w_data_i : '0;
  assign j_before   = clear_j_q ? '0 : held.j;
  assign j          = j_before + key_byte + si;
  assign conflict.j = stages_i.s2 && stages_i.s4 && j == held.j;

  // Stage 3
  assign sj           = forward_q.j ? held.si_old : p_data_i;
  assign idx          = held.si + sj;
  assign conflict.idx = stages_i.s3 && emits_i && idx == swap_i_q;

  // Stage 4
  assign z_o       = forward_q.idx ? held.sj : q_data_i;

  assign forward_d = conflict & ~cut_i;

  always_comb begin
    next = held;
    if (stages_i.s2) {next.si_old, next.si, next.j} = {held.si, si, j};
    if (stages_i.s3) next.sj = sj;
  end

  // Loading writes S[i] = i to both copies from stage 1, at one entry per cycle.
  always_comb begin
    {p_o, q_o, w_o}   = '0;

    p_o.read0         = (stages_i.s1 && !loading) || (stages_i.s2 && !forward_d.j);
    p_o.address0[7:0] = stages_i.s2 ? j : i_i;
    p_o.write1        = (stages_i.s1 && loading) || stages_i.s3 || stages_i.s4;
    p_o.address1[7:0] = loading ? i_i : stages_i.s3 ? swap_i_q : held.j;
    p_o.data[7:0]     = loading ? i_i : stages_i.s3 ? sj : held.si;

    q_o.read0         = stages_i.s3 && emits_i && !forward_d.idx;
    q_o.address0[7:0] = idx;
    q_o.write1        = (stages_i.s1 && loading) || stages_i.s2 || stages_i.s3;
    q_o.address1[7:0] = stages_i.s2 ? j : loading ? i_i : swap_i_q;
    q_o.data[7:0]     = stages_i.s2 ? si : loading ? i_i : sj;

    w_o.read0         = stages_i.s1 && scheduling;
    w_o.address0[7:0] = key_index_q;
  end

  always_ff @(posedge clk_i) begin
    if (advance_i) begin
      forward_q <= forward_d;
      clear_j_q <= !stages_i.s3 || (phase_i == Stream && !emits_i);
      if (stages_i.s2) swap_i_q <= i_i;
      if (!scheduling) key_index_q <= '0;
      else if (stages_i.s1) key_index_q <= key_index_q == last_key_byte_i ? '0 : key_index_q + 1'b1;
    end
  end

  // For display only. A read is stale when its path is cut and the RAM's answer differs from the value in flight.
  paths_t hazard_q, stale;
  logic hazard, stale_read, spoiled3_q, spoiled4_q, corrupt_q;

  assign stale.i    = hazard_q.i && si != held.si;
  assign stale.j    = hazard_q.j && sj != held.si_old;
  assign stale.idx  = hazard_q.idx && z_o != held.sj;
  assign hazard     = advance_i && |hazard_q;
  assign stale_read = advance_i && |stale;

  always_ff @(posedge clk_i) begin
    if (advance_i) begin
      hazard_q   <= conflict;
      spoiled3_q <= stale.i;
      spoiled4_q <= spoiled3_q || stale.j;
      corrupt_q  <= !loading && (corrupt_q || stale.i || stale.j);
    end
  end

  logic unused_display;
  assign unused_display = ^{hazard, stale_read, spoiled4_q};

`ifndef SYNTHESIS
  // S as an RC4 with no pipeline would hold it: each swap is done at once, in stage 2.
  byte_t plain_s[256], plain_idx;

  always_ff @(posedge clk_i) begin
    if (stages_i.s1 && loading) plain_s[i_i] <= i_i;
    if (advance_i && stages_i.s2) {plain_s[i_i], plain_s[j]} <= {plain_s[j], plain_s[i_i]};
    if (advance_i && stages_i.s3) plain_idx <= idx;
  end

  // The three paths are enough: unless one is cut, every read gives what that RC4 would read.
  si_is_up_to_date: assert property (@(posedge clk_i) stages_i.s2 && cut_i == '0 |-> si == plain_s[i_i]);

  sj_is_up_to_date: assert property (@(posedge clk_i) stages_i.s3 && cut_i == '0 |-> sj == plain_s[swap_i_q]);

  z_is_up_to_date: assert property (@(posedge clk_i) stages_i.s4 && emits_i && cut_i == '0 |-> z_o == plain_s[plain_idx]);

  only_a_cut_is_shown_to_spoil: assert property (@(posedge clk_i)
      stages_i.s2 && cut_i == '0 |-> stale == '0 && !spoiled4_q && !corrupt_q);

  // Each write port has one address and one word, which the stages choose by priority.
  one_stage_writes_p: assert property (@(posedge clk_i) $onehot0({stages_i.s1 && loading, stages_i.s3, stages_i.s4}));

  one_stage_writes_q: assert property (@(posedge clk_i) $onehot0({stages_i.s1 && loading, stages_i.s2, stages_i.s3}));

  key_index_is_within_the_key: assert property (@(posedge clk_i) w_o.read0 |-> key_index_q <= last_key_byte_i);
`endif
endmodule
