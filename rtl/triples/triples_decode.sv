// Stage 1's decoder, for the encoding of the paper's Figure 4: two bits of mode, three of opcode, 27 of operands.
// The figure gives no code for `roundset` or `set_init`, which take free ones. Unknown words do nothing.
module triples_decode
  import triples_pkg::*;
#(
    parameter bit Serpent = 1,
    parameter bit Snow = 1,
    parameter bit Sosemanuk = 1
) (
    input  logic  valid_i,
    input  word_t instruction_i,
    input  logic  skip_i,         // SNOW 2.0 has yet to take the step whose output it discards
    output op_e   op_o
);
  always_comb begin
    op_o = OpNop;
    if (valid_i) begin
      case (instruction_i[31:27])
        5'b01_000: if (Snow) op_o = OpLoadKey;
        5'b01_001: if (Snow) op_o = OpInit;
        5'b01_011: if (Snow) op_o = skip_i ? OpSnowSkip : OpSnow;
        5'b10_000: if (Serpent) op_o = OpWup;
        5'b10_001: if (Serpent) op_o = OpRoundSet;
        5'b10_010: if (Serpent) op_o = OpSks;
        5'b10_100: if (Serpent) op_o = instruction_i[26:0] == '0 ? OpLastRound : OpRound;
        5'b10_110: if (Serpent) op_o = instruction_i[0] ? OpChain : OpFinish;
        5'b11_000: if (Sosemanuk) op_o = OpKeep;
        5'b11_001: if (Sosemanuk) op_o = OpLoad;
        5'b11_010: if (Sosemanuk) op_o = OpSetInit;
        5'b11_011: if (Sosemanuk) op_o = OpSosemanuk;
        5'b11_100: if (Sosemanuk) op_o = OpSerpent1;
        default:   ;
      endcase
    end
  end
endmodule
