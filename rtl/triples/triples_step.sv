// One step of the LFSR and FSM, for SNOW 2.0 or SOSEMANUK, which share the adders and the feedback. Combinational.
// SNOW 2.0 keeps s(t+i) in cell i. SOSEMANUK keeps it in cell i + 4, and lets dropped words slide on through cells 3 to 0.
module triples_step
  import triples_pkg::*;
#(
    parameter bit Snow = 1,
    parameter bit Sosemanuk = 1
) (
    input  logic  sosemanuk_i,
    input  word_t cells_i        [16],
    input  word_t r1_i,
    input  word_t r2_i,
    input  word_t alpha_i,              // table entries for the bytes that the two multiplications shift out
    input  word_t alpha_inverse_i,
    output word_t cells_o        [16],
    output word_t r1_o,
    output word_t r2_o,
    output word_t snow_fsm_o,           // kept apart, so that no path leads from the multiplier into the LFSR
    output word_t sosemanuk_fsm_o
);
  localparam word_t TransFactor = 32'h54655307;

  logic sosemanuk;
  assign sosemanuk = Sosemanuk && (!Snow || sosemanuk_i);

  word_t times_alpha, over_alpha, feedback;
  assign times_alpha = ((sosemanuk ? cells_i[4] : cells_i[0]) << 8) ^ alpha_i;
  assign over_alpha = ((sosemanuk ? cells_i[7] : cells_i[11]) >> 8) ^ alpha_inverse_i;
  assign feedback = times_alpha ^ over_alpha ^ (sosemanuk ? cells_i[13] : cells_i[2]);

  always_comb begin
    for (int c = 0; c < 13; c++) cells_o[c] = cells_i[c+1];
    cells_o[13] = sosemanuk ? feedback : cells_i[14];
    cells_o[14] = sosemanuk ? cells_i[14] : cells_i[15];
    cells_o[15] = sosemanuk ? cells_i[15] : feedback;
  end

  word_t substituted, transformed, addend, sum;
  if (Snow) begin : gen_sbox
    triples_snow_sbox u_sbox (
        .word_i(r1_i),
        .word_o(substituted)
    );
  end else begin : gen_no_sbox
    assign substituted = '0;
  end
  assign transformed = rotate_left(r1_i * TransFactor, 7);

  assign addend = cells_i[5] ^ (sosemanuk && r1_i[0] ? cells_i[12] : '0);
  assign r1_o = r2_i + addend;
  assign r2_o = sosemanuk ? transformed : substituted;

  // SNOW 2.0 forms its output from the registers before the step, SOSEMANUK from those after it. Adding the new R1's two
  // terms afresh costs a row of full adders, and saves waiting for its carries.
  assign sum = (sosemanuk ? cells_i[13] : cells_i[15]) + (sosemanuk ? addend : r1_i) + (sosemanuk ? r2_i : '0);
  assign snow_fsm_o = sum ^ r2_i;
  assign sosemanuk_fsm_o = sum ^ transformed;
endmodule
