// Counts for display only: they drive nothing, so synthesis drops them.
// Resource utilisation (the paper's equation 1) is busy unit-cycles over 12 units times the words executed.
module coarx_meter
  import coarx_pkg::*;
(
    input logic       clk_i,
    input logic       rst_ni,
    input logic       start_i,
    input logic       executing_i,
    input logic       ends_item_i,  // the word counts N down
    input logic [2:0] busy_i[Clusters]
);
  logic [31:0] item_q;
  logic [39:0] words_q, busy_q[3];  // since reset; adders, rotators, XORs
  logic [39:0] start_words_q, start_busy_q;  // since the latest start

  logic [2:0] working[3];
  always_comb begin
    for (int unit = 0; unit < 3; unit++) begin
      working[unit] = '0;
      for (int c = 0; c < Clusters; c++) working[unit] += 3'(busy_i[c][unit]);
    end
  end

  always_ff @(posedge clk_i) begin
    if (!rst_ni) begin
      item_q <= '0;
      words_q <= '0;
      busy_q <= '{default: '0};
    end else if (executing_i) begin
      item_q <= item_q + 32'(ends_item_i);
      words_q <= words_q + 40'd1;
      for (int unit = 0; unit < 3; unit++) busy_q[unit] <= busy_q[unit] + 40'(working[unit]);
      start_words_q <= start_words_q + 40'd1;
      start_busy_q <= start_busy_q + 40'(working[0]) + 40'(working[1]) + 40'(working[2]);
    end else if (start_i) begin
      start_words_q <= '0;
      start_busy_q <= '0;
    end
  end

  logic unused_counts;
  assign unused_counts = ^{item_q, words_q, busy_q[0], busy_q[1], busy_q[2], start_words_q, start_busy_q};

`ifndef SYNTHESIS
  logic has_run;
  always_ff @(posedge clk_i) has_run <= rst_ni && (has_run || executing_i);

  counts_begin_at_zero: assert property (@(posedge clk_i) disable iff (!rst_ni)
      !has_run |-> {item_q, words_q, busy_q[0], busy_q[1], busy_q[2]} == '0);

  // So that utilisation is at most 100%.
  start_counts_are_in_range: assert property (@(posedge clk_i) disable iff (!rst_ni)
      executing_i |-> start_words_q <= words_q && start_busy_q <= 40'(3 * Clusters) * start_words_q);
`endif
endmodule
