// The key register. The host writes it, and an input item that brings a key replaces it.
//
// Where keys travel with their blocks, the item's key is used at once. Otherwise every subkey hangs on this register,
// so the item waits one cycle while its key is stored, and blocks still in flight get the new subkeys too.
module serpent_key_port
  import serpent_pkg::*;
  import socket_pkg::*;
#(
    parameter bit Travelling = 1'b0
) (
    input  logic               clk_i,
    input  logic               rst_ni,
    input  logic               host_we_i,
    input  host_addr_t         host_addr_i,
    input  host_word_t         host_wdata_i,
    input  logic               offered_i,   // an item is offered, and the first stage has room for it
    input  logic       [255:0] item_key_i,
    input  key_size_e          item_size_i,
    output logic               hold_o,      // the item must wait for its key to be stored
    output window_t            key_o,       // padded to 256 bits
    output logic               changing_o   // the register takes a different key from an item; for display only
);
  // Addresses 0 to 3 hold the key.
  localparam host_addr_t SizeAddr = 4;

  logic [255:0] key_q;
  key_size_e key_size_q;
  logic brings_key, store;

  assign brings_key = item_size_i != KeyNone;
  assign changing_o = store && pad_key(item_key_i, item_size_i) != pad_key(key_q, key_size_q);

  always_ff @(posedge clk_i) begin
    if (!rst_ni) key_size_q <= Key256;
    else if (store) key_size_q <= item_size_i;
    else if (host_we_i && host_addr_i == SizeAddr) key_size_q <= key_size_e'(host_wdata_i[1:0]);

    for (int i = 0; i < 4; i++) begin
      if (store) key_q[64*i+:64] <= item_key_i[64*i+:64];
      else if (host_we_i && host_addr_i == host_addr_t'(i)) key_q[64*i+:64] <= host_wdata_i;
    end
  end

  if (Travelling) begin : gen_travelling
    assign store  = offered_i && brings_key;
    assign hold_o = 1'b0;
    assign key_o  = brings_key ? pad_key(item_key_i, item_size_i) : pad_key(key_q, key_size_q);
  end else begin : gen_held
    logic stored_q;  // the register already holds the waiting item's key

    assign hold_o = brings_key && !stored_q;
    assign store  = offered_i && hold_o;
    assign key_o  = pad_key(key_q, key_size_q);

    always_ff @(posedge clk_i) begin
      if (!rst_ni) stored_q <= 1'b0;
      else if (offered_i) stored_q <= hold_o;
    end
  end

`ifndef SYNTHESIS
  // An item's key would win, and the host's word be lost.
  host_writes_between_items: assert property (@(posedge clk_i) disable iff (!rst_ni) host_we_i |-> !offered_i);

  key_has_a_size: assert property (@(posedge clk_i) disable iff (!rst_ni) key_size_q != KeyNone);

  item_enters_under_its_own_key: assert property (@(posedge clk_i) disable iff (!rst_ni)
      offered_i && brings_key && !hold_o |-> key_o == pad_key(item_key_i, item_size_i));

  if (!Travelling) begin : gen_held_checks
    stored_follows_a_store: assert property (@(posedge clk_i) disable iff (!rst_ni)
        gen_held.stored_q |-> $past(rst_ni && (store || gen_held.stored_q)));

    item_waits_one_cycle: assert property (@(posedge clk_i) disable iff (!rst_ni) offered_i && hold_o |=> !hold_o);

    // Timing treats the subkeys as constants, so they may move only when the register is written.
    key_holds_between_writes: assert property (@(posedge clk_i) disable iff (!rst_ni) !store && !host_we_i |=> $stable(key_o));
  end
`endif
endmodule
