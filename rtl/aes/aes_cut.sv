// A place inside a round where a register may go. Latency: one cycle if it is Present, and otherwise only wires.
module aes_cut #(
    parameter int unsigned Width   = 128,
    parameter bit          Present = 1'b0
) (
    input  logic             clk_i,
    input  logic             load_i,
    input  logic [Width-1:0] value_i,
    output logic [Width-1:0] value_o
);
  if (Present) begin : gen_cut
    logic [Width-1:0] bank_q;

    always_ff @(posedge clk_i) if (load_i) bank_q <= value_i;
    assign value_o = bank_q;
  end else begin : gen_wires
    logic unused_control;

    assign unused_control = ^{clk_i, load_i};
    assign value_o        = value_i;
  end
endmodule
