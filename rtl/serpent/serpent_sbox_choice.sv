// The S-boxes of one place in a ring. On lap n it needs S-box (First + n * Step) mod 8.
// Serpent's S-boxes repeat every eight rounds, so a ring of eight or more needs just one here, and a shorter ring
// pays for several and a multiplexer.
module serpent_sbox_choice
  import serpent_pkg::*;
#(
    parameter int First = 0,
    parameter int Step  = 8   // plus or minus a power of two
) (
    input  logic   [2:0] lap_i,
    input  block_t       block_i,
    output block_t       block_o
);
  localparam int Choices = Step % 8 == 0 ? 1 : 8 / (Step < 0 ? -Step : Step);

  block_t choice[Choices];

  for (genvar n = 0; n < Choices; n++) begin : gen_choice
    serpent_sbox #(
        .Box((First + n * Step) & 7)
    ) u_sbox (
        .block_i,
        .block_o(choice[n])
    );
  end

  if (Choices == 1) begin : gen_fixed
    assign block_o = choice[0];
  end else begin : gen_selected
    assign block_o = choice[lap_i[$clog2(Choices)-1:0]];
  end

  logic unused_lap;
  assign unused_lap = ^lap_i;
endmodule
