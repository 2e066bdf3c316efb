// One round key from the one before: four passes of KeyExpansion's loop (FIPS 197, 5.2).
// Its S-boxes are cut where the round's are, and the old key waits beside them, so a key stays level with its block.
module aes_key_step
  import aes_pkg::*;
  import aes_cuts_pkg::*;
#(
    parameter cuts_t Cuts = '0
) (
    input  logic   clk_i,
    input  cuts_t  load_i,
    input  byte_t  rcon_i,  // for the key in the last stage
    input  state_t key_i,
    output state_t key_o
);
  word_t rotated, substituted, temp, w0, w1, w2, w3;
  state_t previous;

  assign rotated = rot_word(key_i[3]);

  aes_sboxes #(
      .Bytes(4),
      .Cuts (Cuts)
  ) u_sub_word (
      .clk_i,
      .load_i,
      .bytes_i(rotated),
      .bytes_o(substituted)
  );

  for (genvar step = 1; step <= 5; step++) begin : gen_wait
    state_t arriving, leaving;

    if (step == 1) begin : gen_first
      assign arriving = key_i;
    end else begin : gen_later
      assign arriving = gen_wait[step-1].leaving;
    end

    aes_cut #(.Present(Cuts[step])) u_cut (.clk_i, .load_i(load_i[step]), .value_i(arriving), .value_o(leaving));
  end

  assign previous = gen_wait[5].leaving;
  assign temp     = substituted ^ {rcon_i, 24'h0};

  // w[i] = w[i-4] ^ w[i-1], with temp for the first. Temp comes late, so the third word does not wait for the second.
  assign w0       = previous[0] ^ temp;
  assign w1       = previous[1] ^ w0;
  assign w2       = (previous[2] ^ previous[1]) ^ w0;
  assign w3       = previous[3] ^ w2;
  assign key_o    = {w0, w1, w2, w3};
endmodule
