// A quarter or a sixteenth of a round: one column or one byte a cycle, through that many S-boxes.
//
// The state is a queue of 16 bytes. Each cycle takes bytes from its head and appends their results, so after Folds
// cycles it holds the round's output in the standard's order. A new column needs bytes from all four old ones, so
// ShiftRows comes first, as wiring in a round's first cycle; SubBytes treats all bytes alike and does not mind.
// A lone byte waits at the tail until its column is whole, and the four are then mixed at once.
//
// The round key is a second queue, folded alike, with as many S-boxes of its own.
module aes_folded
  import aes_pkg::*;
#(
    parameter int unsigned Folds = 4  // 4 or 16
) (
    input  logic         clk_i,
    input  logic         recirculate_i,
    input  logic         load_i,
    input  logic   [3:0] done_i,         // rounds that the block has behind it
    input  logic   [3:0] fold_i,
    input  state_t       state_i,        // after the first AddRoundKey
    input  state_t       key_i,          // the cipher key
    output state_t       state_o
);
  localparam int unsigned Bytes = 16 / Folds;
  localparam int unsigned Width = 8 * Bytes;

  state_t state_q, round_key_q, start, queue, key_queue, stepped, key_stepped, result;
  logic [3:0] first_byte;  // of those in work: 4 * column + row
  logic column_whole, last;

  assign first_byte   = 4'(fold_i * Bytes);
  assign column_whole = 2'(first_byte + 4'(Bytes)) == 0;
  assign last         = done_i == 4'(Rounds - 1);

  // KeyExpansion (FIPS 197, 5.2): w[i] = w[i-4] ^ temp. w[i-4] is at the head of the queue, and w[i-1] at its tail.
  logic [Width-1:0] rotated, key_substituted, temp, key_part;
  byte_t round_constant;

  assign key_queue = recirculate_i ? round_key_q : key_i;

  if (Bytes == 4) begin : gen_rot_word
    assign rotated = rot_word(key_queue[3]);
  end else begin : gen_rot_byte
    // The word moves up a byte in every cycle, so its rows 1, 2 and 3 pass one place. By then row 0 is further on.
    assign rotated = first_byte[1:0] == 2'd3 ? key_queue[2][1] : key_queue[3][1];
  end

  aes_sboxes #(
      .Bytes(Bytes)
  ) u_sub_word (
      .clk_i,
      .load_i ('0),
      .bytes_i(rotated),
      .bytes_o(key_substituted)
  );

  assign round_constant = first_byte == 0 ? rcon(done_i) : '0;
  assign temp = first_byte < 4 ? key_substituted ^ (Width'(round_constant) << (Width - 8)) : key_queue[3][0:Bytes-1];
  assign key_part = key_queue[0][0:Bytes-1] ^ temp;
  assign key_stepped = 128'({key_queue, key_part});

  // The round (5.1).
  logic [Width-1:0] taken, after_sub_bytes;
  word_t column, after_mix_columns;

  assign start = recirculate_i ? state_q : state_i;
  assign queue = fold_i == 0 ? shift_rows(start) : state_q;
  assign taken = queue[0][0:Bytes-1];

  aes_sboxes #(
      .Bytes(Bytes)
  ) u_sub_bytes (
      .clk_i,
      .load_i ('0),
      .bytes_i(taken),
      .bytes_o(after_sub_bytes)
  );

  assign stepped = 128'({queue, after_sub_bytes});
  assign column = stepped[3];
  assign after_mix_columns = last ? column : mix_column(column);
  assign result = {stepped[0:2], column_whole ? after_mix_columns ^ key_stepped[3] : column};

  always_ff @(posedge clk_i) begin
    if (load_i) begin
      state_q     <= result;
      round_key_q <= key_stepped;
    end
  end

  assign state_o = state_q;

`ifndef SYNTHESIS
  // Bytes that wait at the tail are not mixed yet, so a round must not end on any.
  round_ends_on_a_whole_column: assert property (@(posedge clk_i) fold_i == 4'(Folds - 1) |-> column_whole);

  // Past a round's first fold, the queue is read from the bank without asking where the block comes from.
  blocks_enter_at_a_first_fold: assert property (@(posedge clk_i) !recirculate_i |-> fold_i == 0 && done_i == 0);
`endif
endmodule
