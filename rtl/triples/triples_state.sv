// The five block registers r0 to r4 inside the permutation network (section 4.1). A block occupies any four of them:
// a write scatters its words to the registers that it names, and a read gathers them along the current route.
module triples_state
  import triples_pkg::*;
(
    input  logic   clk_i,
    input  route_t read_route_i,
    output block_t block_o,
    input  logic   write_i,
    input  route_t write_route_i,
    input  block_t block_i
);
  word_t r_q[5];

  triples_select u_gather (
      .words_i({r_q[4], r_q[3], r_q[2], r_q[1], r_q[0]}),
      .route_i(read_route_i),
      .block_o
  );

  // Where two words name one register, the later word wins.
  always_ff @(posedge clk_i) begin
    for (int r = 0; r < 5; r++) begin
      for (int k = 0; k < 4; k++) begin
        if (write_i && write_route_i[k] == index_t'(r)) r_q[r] <= block_i[k];
      end
    end
  end

`ifndef SYNTHESIS
  logic [4:0] named;
  always_comb begin
    named = '0;
    for (int k = 0; k < 4; k++) named |= 5'b1 << write_route_i[k];
  end

  block_takes_four_registers: assert property (@(posedge clk_i) write_i |-> $countones(named) == 4)
  else $warning("the program's route loses a word");
`endif
endmodule
