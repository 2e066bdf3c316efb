// The FSM's state, and the S-boxes in front of it.
// With RAM tables, the RAMs' output registers are that state: registering them again would halve the throughput.
module hipacc_fsm
  import hipacc_pkg::*;
  import hipacc_lte_pkg::*;
#(
    parameter bit          Snow3g  = 1,
    parameter int unsigned Storage = ByteTables
) (
    input  logic         clk_i,
    input  logic         zuc_i,
    input  logic         clear_i,
    input  logic         step_i,
    input  table_write_t write_i,
    input  fsm_t         next_i,   // before the S-boxes
    output fsm_t         state_o   // after them
);
  word_t r1;
  logic [63:0] substituted, words;

  if (Snow3g) begin : gen_snow
    word_t r1_q;
    always_ff @(posedge clk_i) begin
      if (clear_i) r1_q <= '0;
      else if (step_i && !zuc_i) r1_q <= next_i.r1;
    end
    assign r1 = r1_q;
  end else begin : gen_no_snow
    assign r1 = '0;
  end

  if (Storage == HardMacro) begin : gen_macro
    word_t fsm_q[2];  // R1 and R2 in ZUC, R2 and R3 in SNOW 3G
    hipacc_sbox_macro u_sboxes (
        .zuc_i,
        .words_i({next_i.a, next_i.b}),
        .words_o(substituted)
    );
    always_ff @(posedge clk_i) begin
      if (clear_i) fsm_q <= '{default: '0};
      else if (step_i) fsm_q <= '{substituted[63:32], substituted[31:0]};
    end
    assign words = {fsm_q[0], fsm_q[1]};
  end else begin : gen_ram
    // A RAM's output cannot be cleared, so it is masked until the first step has read it.
    logic has_read_q;
    hipacc_sbox_ram #(
        .Storage(Storage)
    ) u_sboxes (
        .clk_i,
        .zuc_i,
        .read_i (step_i),
        .write_i,
        .words_i({next_i.a, next_i.b}),
        .words_o(substituted)
    );
    always_ff @(posedge clk_i) has_read_q <= !clear_i && (has_read_q || step_i);
    assign words = has_read_q ? substituted : '0;
  end

  assign state_o = {r1, words};

  logic unused_inputs;
  assign unused_inputs = ^{write_i, next_i.r1};
endmodule
