// A cluster's adder, rotator and XOR, in one of the paper's three arrangements (its Figure 1). Combinational.
//
//   Pe 1  one operation per cycle: two operand multiplexers and one result bus
//   Pe 2  all three at once, and the XOR may take the adder's result, the rotator's, or both
//   Pe 3  all three at once, chained in any order
module coarx_units
  import coarx_pkg::*;
#(
    parameter int unsigned Pe = 2
) (
    input  cluster_cfg_t cfg_i,
    input  word_t        first_i [8],  // what a first operand can be
    input  word_t        second_i[8],
    output word_t        sum_o,
    output word_t        rotated_o,
    output word_t        mixed_o,
    output logic   [2:0] busy_o        // XOR, rotator, adder: its result is captured, or feeds a unit whose result is
);
  word_t add_a, add_b, rotate_a, xor_a, xor_b;
  assign add_b = second_i[cfg_i.add_b];

  logic [2:0] captured;
  always_comb begin
    captured = '0;
    for (int r = 0; r < 6; r++) begin
      captured |= {cfg_i.capture[r] == FromXor, cfg_i.capture[r] == FromRotate, cfg_i.capture[r] == FromAdd};
    end
  end

  if (Pe == 1) begin : gen_single
    word_t result;
    assign add_a = first_i[cfg_i.add_a];
    assign rotate_a = add_a;
    assign xor_a = add_a;
    assign xor_b = add_b;
    assign busy_o = captured[0] ? 3'b001 : captured[1] ? 3'b010 : captured;
    // The selects settle long before the units do, so the 32-bit mask goes into them rather than after the adder.
    assign result = (trim({64{busy_o[0]}}, cfg_i.narrow) & (add_a + add_b))
        | ({64{busy_o[1]}} & rotate(rotate_a, cfg_i.amount, cfg_i.narrow, cfg_i.shift))
        | (trim({64{busy_o[2]}}, cfg_i.narrow) & (xor_a ^ xor_b));
    assign sum_o = result;
    assign rotated_o = result;
    assign mixed_o = result;

  end else if (Pe == 2) begin : gen_xor_last
    assign add_a = first_i[cfg_i.add_a];
    assign rotate_a = first_i[cfg_i.rotate_a];
    assign sum_o = trim(add_a + add_b, cfg_i.narrow);
    assign rotated_o = rotate(rotate_a, cfg_i.amount, cfg_i.narrow, cfg_i.shift);
    assign xor_a = cfg_i.xor_takes_add ? sum_o : first_i[cfg_i.xor_a];
    assign xor_b = cfg_i.xor_takes_rotate ? rotated_o : second_i[cfg_i.xor_b];
    assign mixed_o = trim(xor_a ^ xor_b, cfg_i.narrow);
    assign busy_o = captured | {1'b0, {2{captured[2]}} & {cfg_i.xor_takes_rotate, cfg_i.xor_takes_add}};

  end else begin : gen_any_order
    // Single units behind any-order multiplexers would form combinational loops. So the adder and the rotator each
    // have an early copy and a late one, which may depend on the other's early copy, with an XOR before, between
    // and after. A word uses one copy of each, and no path crosses more than one adder and one rotator.
    logic add_takes_xor, add_takes_rotate, rotate_takes_xor, rotate_takes_add, add_is_late, rotate_is_late;
    assign add_takes_xor = cfg_i.add_chained && cfg_i.add_a[0];
    assign add_takes_rotate = cfg_i.add_chained && !cfg_i.add_a[0];
    assign rotate_takes_xor = cfg_i.rotate_chained && cfg_i.rotate_a[0];
    assign rotate_takes_add = cfg_i.rotate_chained && !cfg_i.rotate_a[0];
    assign add_is_late = add_takes_rotate || (add_takes_xor && cfg_i.xor_takes_rotate);
    assign rotate_is_late = rotate_takes_add || (rotate_takes_xor && cfg_i.xor_takes_add);

    word_t plain_a, plain_b, early_mixed, middle_mixed;
    word_t early_add_a, early_rotate_a, early_sum, early_rotated, late_add_a, late_rotate_a;
    assign plain_a = first_i[cfg_i.xor_a];
    assign plain_b = second_i[cfg_i.xor_b];
    assign early_mixed = plain_a ^ plain_b;

    assign early_add_a = add_takes_xor ? early_mixed : first_i[cfg_i.add_a];
    assign early_rotate_a = rotate_takes_xor ? early_mixed : first_i[cfg_i.rotate_a];
    assign early_sum = trim(early_add_a + add_b, cfg_i.narrow);
    assign early_rotated = rotate(early_rotate_a, cfg_i.amount, cfg_i.narrow, cfg_i.shift);
    assign middle_mixed = (cfg_i.xor_takes_add ? early_sum : plain_a) ^ (cfg_i.xor_takes_rotate ? early_rotated : plain_b);

    assign late_add_a = add_takes_xor ? middle_mixed : early_rotated;
    assign late_rotate_a = rotate_takes_xor ? middle_mixed : early_sum;
    assign sum_o = add_is_late ? trim(late_add_a + add_b, cfg_i.narrow) : early_sum;
    assign rotated_o = rotate_is_late ? rotate(late_rotate_a, cfg_i.amount, cfg_i.narrow, cfg_i.shift) : early_rotated;
    assign xor_a = cfg_i.xor_takes_add ? sum_o : plain_a;
    assign xor_b = cfg_i.xor_takes_rotate ? rotated_o : plain_b;
    assign mixed_o = trim(xor_a ^ xor_b, cfg_i.narrow);

    // For display: the operands of whichever copies are in use.
    assign add_a = add_is_late ? late_add_a : early_add_a;
    assign rotate_a = rotate_is_late ? late_rotate_a : early_rotate_a;
    logic unused_operands;
    assign unused_operands = ^{add_a, rotate_a};

    always_comb begin
      busy_o = captured;
      for (int link = 0; link < 2; link++) begin
        busy_o |= {
          busy_o[0] && add_takes_xor || busy_o[1] && rotate_takes_xor,
          busy_o[0] && add_takes_rotate || busy_o[2] && cfg_i.xor_takes_rotate,
          busy_o[1] && rotate_takes_add || busy_o[2] && cfg_i.xor_takes_add
        };
      end
    end
  end

  logic unused_cfg;
  assign unused_cfg = ^cfg_i;
endmodule
