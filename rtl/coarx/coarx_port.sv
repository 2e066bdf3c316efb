// Turns one port's field of the configuration word into a RAM access. Combinational.
// It holds the paper's two addressing helpers (its Section 4.1). With J = I - lag:
//
//   ring      J + offset, modulo 1024
//   table     J + offset, modulo 512 within J's half of the RAM: HC-128's P or Q
//   byte      in the other half, byte 0 of m0, or 256 + byte 2: HC-128's h1 and h2
//   message   I + sigma[offset]: BLAKE's permuted message word
//   constant  1008 + sigma[offset]: BLAKE's permuted constant
//   subkey    no access; the port's register takes a word from the subkey generator
module coarx_port
  import coarx_pkg::*;
(
    input  port_cfg_t       cfg_i,
    input  ram_addr_t       index_i,
    input  logic     [63:0] sigma_i,       // this round's permutation, entry 0 in the top four bits
    input  logic     [ 7:0] byte0_i,
    input  logic     [ 7:0] byte2_i,
    output logic            reads_o,
    output logic            writes_o,
    output logic            takes_subkey_o,
    output ram_addr_t       address_o
);
  helper_t helper;
  logic helped;
  assign helper = cfg_i.address;
  assign helped = cfg_i.command == PortHelper;

  assign takes_subkey_o = helped && helper.mode == ModeAux && helper.lag == AuxSubkey;
  assign reads_o = cfg_i.command == PortRead || (helped && !helper.write && !takes_subkey_o);
  assign writes_o = cfg_i.command == PortWrite || (helped && helper.write && !takes_subkey_o);

  logic [3:0] permuted;
  logic [5:0] distance;
  logic in_upper_half;  // of J
  ram_addr_t indexed;
  assign permuted = sigma_i[{~helper.offset[3:0], 2'b00}+:4];
  assign distance = helper.mode == ModeAux ? 6'(permuted) : 6'(signed'(helper.offset)) - 6'(helper.lag);
  assign indexed = index_i + 10'(signed'(distance));
  assign in_upper_half = index_i[9] ^ (index_i[8:0] < 9'(helper.lag));

  always_comb begin
    if (!helped) address_o = cfg_i.address;
    else if (helper.mode == ModeTable) address_o = {in_upper_half, indexed[8:0]};
    else if (helper.mode == ModeByte) address_o = {!in_upper_half, helper.offset[0], helper.offset[0] ? byte2_i : byte0_i};
    else if (helper.mode == ModeAux && helper.lag != AuxMessage) address_o = {6'h3f, permuted};
    else address_o = indexed;
  end
endmodule
