// The eight words w0 to w7, which do three jobs in turn (section 5.4): a window on Serpent's prekeys, which the host
// starts off with the padded key; the permutation network's route, in w4; SOSEMANUK's last four FSM outputs, in w0 to w3.
module triples_scratch
  import triples_pkg::*;
#(
    parameter bit SharedRoute = 1,  // 0 gives the route a register of its own
    parameter int unsigned SosemanukSteps = 1
) (
    input  logic        clk_i,
    // The host writes one pair of words.
    input  logic        key_we_i,
    input  logic [ 1:0] key_pair_i,
    input  word_t [1:0] key_i,
    // `wup` replaces one pair by prekeys number_i and number_i + 1.
    input  logic        update_i,
    input  logic [ 1:0] pair_i,
    input  logic [ 7:0] number_i,
    input  logic [ 4:0] rotation_i,
    input  logic        route_we_i,
    input  route_t      route_i,
    output route_t      route_o,
    input  logic        push_i,
    input  word_t [1:0] fsm_words_i,
    output block_t      low_o,
    output block_t      updated_half_o
);
  localparam word_t GoldenRatio = 32'h9e3779b9;

  word_t w_q[8];
  logic high_half_q;

  // The window is a ring, so prekey i − 8 + n lies n places after the word that prekey i replaces.
  function automatic word_t tap(logic [2:0] n);
    return w_q[{pair_i, 1'b0}+n];
  endfunction

  word_t first_prekey, second_prekey;
  always_comb begin
    first_prekey = rotate_left(tap(0) ^ tap(3) ^ tap(5) ^ tap(7) ^ GoldenRatio ^ word_t'(number_i), rotation_i);
    second_prekey =
        rotate_left(tap(1) ^ tap(4) ^ tap(6) ^ first_prekey ^ GoldenRatio ^ (word_t'(number_i) + 1), rotation_i);
  end

  assign low_o = {w_q[3], w_q[2], w_q[1], w_q[0]};
  assign updated_half_o = high_half_q ? {w_q[7], w_q[6], w_q[5], w_q[4]} : low_o;

  word_t [5:0] queue;
  logic [1:0] written_pair;
  word_t [1:0] written_words;
  assign queue = {fsm_words_i, low_o};
  assign written_pair = key_we_i ? key_pair_i : pair_i;
  assign written_words = key_we_i ? key_i : {second_prekey, first_prekey};

  always_ff @(posedge clk_i) begin
    if (update_i) high_half_q <= pair_i[1];
    for (int k = 0; k < 8; k++) begin
      if ((key_we_i || update_i) && written_pair == 2'(k / 2)) w_q[k] <= written_words[k%2];
    end
    for (int k = 0; k < 4; k++) begin
      if (SosemanukSteps != 0 && push_i) w_q[k] <= queue[k+SosemanukSteps];
    end
    if (SharedRoute && route_we_i) w_q[4][11:0] <= route_i;
  end

  if (SharedRoute) begin : gen_shared_route
    assign route_o = w_q[4][11:0];
  end else begin : gen_own_route
    route_t route_q;
    always_ff @(posedge clk_i) if (route_we_i) route_q <= route_i;
    assign route_o = route_q;
  end

`ifndef SYNTHESIS
  words_do_one_job_at_a_time: assert property (@(posedge clk_i)
      $onehot0({key_we_i, update_i, push_i, SharedRoute && route_we_i}))
  else $warning("two instructions write the scratch words at once");
`endif
endmodule
