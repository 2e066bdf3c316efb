// S-boxes side by side, in the five steps of aes_pkg: SubBytes (FIPS 197, 5.1.1) with 16, and SubWord (5.2) with 4.
// Latency: one cycle for each cut. A cut after step 2 or 3 holds 12 bits of every byte, and any other holds 8.
module aes_sboxes
  import aes_pkg::*;
  import aes_cuts_pkg::*;
#(
    parameter int unsigned Bytes = 16,
    parameter cuts_t       Cuts  = '0
) (
    input  logic              clk_i,
    input  cuts_t             load_i,   // the cut after this step takes a value
    input  byte_t [Bytes-1:0] bytes_i,
    output byte_t [Bytes-1:0] bytes_o
);
  // The norm, or its inverse, and the two nibbles that wait for it.
  typedef struct packed {
    nibble_t d;
    pair_t   x;
  } triple_t;

  // What each step makes, and what the next step gets: the same, or that of a cycle earlier.
  pair_t [Bytes-1:0] mapped, to_norm, multiplied, to_unmap;
  triple_t [Bytes-1:0] normed, to_invert, inverted, to_multiply;
  byte_t [Bytes-1:0] unmapped;

  // The loops stay loops in Verilator: ten rounds have 200 S-boxes, and copies would make a large, slow build.

  always_comb begin
    // verilator unroll_disable
    for (int i = 0; i < Bytes; i++) mapped[i] = to_nibbles(bytes_i[i]);
  end
  aes_cut #(.Width(8 * Bytes), .Present(Cuts[1]))
      u_cut1 (.clk_i, .load_i(load_i[1]), .value_i(mapped), .value_o(to_norm));

  always_comb begin
    // verilator unroll_disable
    for (int i = 0; i < Bytes; i++) normed[i] = {norm(to_norm[i]), to_norm[i]};
  end
  aes_cut #(.Width(12 * Bytes), .Present(Cuts[2]))
      u_cut2 (.clk_i, .load_i(load_i[2]), .value_i(normed), .value_o(to_invert));

  always_comb begin
    // verilator unroll_disable
    for (int i = 0; i < Bytes; i++) inverted[i] = {nibble_inverse(to_invert[i].d), to_invert[i].x};
  end
  aes_cut #(.Width(12 * Bytes), .Present(Cuts[3]))
      u_cut3 (.clk_i, .load_i(load_i[3]), .value_i(inverted), .value_o(to_multiply));

  always_comb begin
    // verilator unroll_disable
    for (int i = 0; i < Bytes; i++) multiplied[i] = products(to_multiply[i].x, to_multiply[i].d);
  end
  aes_cut #(.Width(8 * Bytes), .Present(Cuts[4]))
      u_cut4 (.clk_i, .load_i(load_i[4]), .value_i(multiplied), .value_o(to_unmap));

  always_comb begin
    // verilator unroll_disable
    for (int i = 0; i < Bytes; i++) unmapped[i] = from_nibbles(to_unmap[i]);
  end
  aes_cut #(.Width(8 * Bytes), .Present(Cuts[5]))
      u_cut5 (.clk_i, .load_i(load_i[5]), .value_i(unmapped), .value_o(bytes_o));

`ifndef SYNTHESIS
  // Only the byte 00 has no inverse. This fails if the nibbles' arithmetic is not a field's.
  only_zero_has_no_norm: assert property (@(posedge clk_i) (normed[0].d == 0) == (normed[0].x == 0));

  norm_times_inverse_is_one: assert property (@(posedge clk_i)
      nibble_product(to_invert[0].d, inverted[0].d) == 4'(to_invert[0].d != 0));
`endif
endmodule
