// One layer of the permutation network: four of five words, in any order. Combinational.
module triples_select
  import triples_pkg::*;
(
    input  word_t [4:0] words_i,
    input  route_t      route_i,
    output block_t      block_o
);
  always_comb begin
    for (int k = 0; k < 4; k++) block_o[k] = route_i[k][2] ? words_i[4] : words_i[{1'b0, route_i[k][1:0]}];
  end
endmodule
