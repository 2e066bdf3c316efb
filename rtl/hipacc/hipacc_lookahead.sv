// Stages 1 and 2: the terms of one step's LFSR feedback that depend on neither s15 nor the FSM.
// They are summed early, so each tap sits above the cell that the specification names: the LFSR will have shifted
// Steps places per stage by the time this step reaches stage 3.
//
//   ZUC      stage 1: A = (s0 + 2^8 s0) + (2^20 s4 + 2^21 s10)      stage 2: B = A + 2^17 s13
//   SNOW 3G  stage 1: idle      stage 2: X = (s0 << 8) ^ s2 ^ (s11 >> 8), and the reads of MULalpha and DIValpha
module hipacc_lookahead
  import hipacc_pkg::*;
  import hipacc_lte_pkg::*;
  import snow3g_pkg::*;
  import zuc_pkg::*;
#(
    parameter bit          Snow3g  = 1,
    parameter bit          Zuc     = 1,
    parameter int unsigned Storage = ByteTables,
    parameter int unsigned Steps   = 1,
    parameter int unsigned Step    = 0            // which of the cycle's steps this is
) (
    input  logic         clk_i,
    input  logic         zuc_i,
    input  logic         advance_i,
    input  logic         stage2_valid_i,
    input  table_write_t write_i,
    input  word_t        cells_i[16],
    output residue_t     zuc_sum_o,       // both in stage 3; apart, so that no path leads from a RAM to ZUC's adders
    output word_t        snow_sum_o
);
  localparam int unsigned Ahead1 = 2 * Steps + Step;
  localparam int unsigned Ahead2 = Steps + Step;

  logic stage2_en;
  residue_t zuc_partial;
  word_t snow_partial, alpha_late;
  word_t partial_d, partial_q;  // B or X: the ciphers share the register

  assign stage2_en = advance_i && stage2_valid_i;

  if (Zuc) begin : gen_zuc
    residue_t sum_s0, sum_s4_s10, sum_d, sum_q;
    assign sum_s0 = add_mod(cells_i[Ahead1][30:0], times_pow2(cells_i[Ahead1][30:0], 8));
    assign sum_s4_s10 = add_mod(times_pow2(cells_i[Ahead1+4][30:0], 20), times_pow2(cells_i[Ahead1+10][30:0], 21));
    assign sum_d = add_mod(sum_s0, sum_s4_s10);

    always_ff @(posedge clk_i) if (advance_i && zuc_i) sum_q <= sum_d;

    if (Ahead2 + 13 < 16) begin : gen_s13
      assign zuc_partial = add_mod(sum_q, times_pow2(cells_i[Ahead2+13][30:0], 17));
    end else begin : gen_s13_late
      // A second step's s13 is still being computed, so stage 3 adds it.
      assign zuc_partial = sum_q;
    end
  end else begin : gen_no_zuc
    assign zuc_partial = '0;
  end

  if (Snow3g) begin : gen_snow
    logic [7:0] mul_row, div_row;
    word_t shifted, mul_alpha, div_alpha;
    assign mul_row = cells_i[Ahead2][31:24];
    assign div_row = cells_i[Ahead2+11][7:0];
    assign shifted = (cells_i[Ahead2] << 8) ^ cells_i[Ahead2+2] ^ (cells_i[Ahead2+11] >> 8);

    if (Storage == HardMacro) begin : gen_macro
      assign mul_alpha    = alpha_row(mul_row, MulAlphaOne);
      assign div_alpha    = alpha_row(div_row, DivAlphaOne);
      assign snow_partial = shifted ^ mul_alpha ^ div_alpha;
      assign alpha_late   = '0;
    end else begin : gen_ram
      for (genvar t = 0; t < 2; t++) begin : gen_alpha
        logic [7:0] row[1];
        word_t data[1];
        assign row[0] = t == 0 ? mul_row : div_row;
        hipacc_table u_table (
            .clk_i,
            .write_i     (write_i.we && write_i.page == AlphaPage),
            .write_row_i (write_i.row),
            .write_data_i(write_i.data[63-32*t-:32]),
            .read_i      (stage2_en && !zuc_i),
            .read_row_i  (row),
            .read_data_o (data)
        );
      end
      // The RAMs answer a cycle later, in stage 3.
      assign mul_alpha    = gen_alpha[0].data[0];
      assign div_alpha    = gen_alpha[1].data[0];
      assign snow_partial = shifted;
      assign alpha_late   = mul_alpha ^ div_alpha;
    end
  end else begin : gen_no_snow
    assign snow_partial = '0;
    assign alpha_late   = '0;
  end

  assign partial_d  = zuc_i ? {1'b0, zuc_partial} : snow_partial;
  assign zuc_sum_o  = partial_q[30:0];
  assign snow_sum_o = partial_q ^ alpha_late;

  always_ff @(posedge clk_i) if (stage2_en) partial_q <= partial_d;

  logic unused_write;
  assign unused_write = ^write_i;
endmodule
