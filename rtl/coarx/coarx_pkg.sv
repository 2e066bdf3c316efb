// The configuration word of CoARX, and the host's address map. docs/assembly/coarx.md describes every field.
//
// A word is one control_t for the fetch stage and one cluster_cfg_t per cluster. The fields that only a richer
// processing element needs come first, so each arrangement stores just the low bits that it uses:
// PE1 25 + 4 x 50 = 225, PE2 25 + 4 x 61 = 269, PE3 25 + 4 x 63 = 277.
package coarx_pkg;
  localparam int unsigned Clusters = 4;

  typedef logic [63:0] word_t;
  typedef logic [9:0] ram_addr_t;
  typedef logic [7:0] pc_t;

  // A qualifier either chooses between the two addresses, or takes the false address as an immediate.
  typedef enum logic [3:0] {
    QualJump,
    QualSetL0,
    QualSetL1,
    QualSetI,
    QualAddI,
    QualLoopL0,
    QualLoopL1,
    QualLoopN,
    QualLowHalf,
    QualNonZero,
    QualHostL0
  } qualifier_e;

  typedef struct packed {
    qualifier_e qualifier;
    pc_t        true_addr;
    pc_t        false_addr;
    logic       load_tweak;
    logic       load_key;
    logic       clear_s;
    logic       step_s;
    logic       step_i;
  } control_t;

  typedef enum logic [1:0] {
    PortIdle,
    PortRead,
    PortWrite,
    PortHelper
  } command_e;

  typedef struct packed {
    command_e  command;
    ram_addr_t address;  // a helper_t under PortHelper
  } port_cfg_t;

  typedef enum logic [1:0] {
    ModeRing,
    ModeTable,
    ModeByte,
    ModeAux
  } mode_e;

  typedef struct packed {
    logic       write;
    mode_e      mode;
    logic [1:0] lag;     // under ModeAux, one of the Aux constants
    logic [4:0] offset;  // signed
  } helper_t;

  localparam logic [1:0] AuxMessage = 2'd0;
  localparam logic [1:0] AuxSubkey = 2'd2;

  typedef enum logic [1:0] {
    Hold,
    FromAdd,
    FromRotate,
    FromXor
  } source_e;

  // 0..3 are r0..r3; 4 is m0 for a first operand and m1 for a second; 5..7 are the mesh inputs n1..n3.
  typedef logic [2:0] operand_t;

  typedef struct packed {
    // PE3. Bit 0 of a chained unit's own select then picks the XOR (1) or the remaining unit (0).
    logic            rotate_chained;
    logic            add_chained;
    // PE2
    logic            xor_takes_rotate;
    logic            xor_takes_add;
    operand_t        rotate_a;
    operand_t        xor_b;
    operand_t        xor_a;
    // PE1, whose three units all read add_a and add_b
    logic            shift;
    logic            narrow;
    source_e [5:0]   capture;  // r0..r3, m0, m1
    logic [5:0]      amount;   // leftward
    operand_t        add_b;
    operand_t        add_a;
    port_cfg_t [1:0] port;
  } cluster_cfg_t;

  typedef struct packed {
    logic [1:0]          region;
    logic [Clusters-1:0] clusters;  // one bit each, so that a write can reach several at once
    ram_addr_t           offset;
  } host_map_t;

  localparam logic [1:0] RegionData = 2'd0;
  localparam logic [1:0] RegionConfig = 2'd1;  // with no cluster chosen, the control field
  localparam logic [1:0] RegionSetting = 2'd2;

  localparam logic [1:0] SettingBlocks = 2'd0;
  localparam logic [1:0] SettingIndex = 2'd1;
  localparam logic [1:0] SettingPasses = 2'd2;
  localparam logic [1:0] SettingResults = 2'd3;

  // The stores that count as results: in these clusters, those to a fixed address from first to last, and all to a
  // computed one. Comparing computed addresses too would be the longest path in the design.
  typedef struct packed {
    logic [Clusters-1:0] clusters;
    ram_addr_t           last;
    ram_addr_t           first;
  } window_t;

  // In 32-bit mode a unit's result is its low half, extended with zeros.
  function automatic word_t trim(word_t value, logic narrow);
    return {narrow ? 32'b0 : value[63:32], value[31:0]};
  endfunction

  // The rotator. A right shift by n is a left rotation by the width less n that keeps only the bits that wrapped.
  function automatic word_t rotate(word_t value, logic [5:0] amount, logic narrow, logic shift);
    word_t turned = {narrow ? value[31:0] : value[63:32], value[31:0]};
    for (int stage = 0; stage < 6; stage++) begin
      if (amount[stage]) turned = (turned << (1 << stage)) | (turned >> (64 - (1 << stage)));
    end
    return trim(shift ? turned & ~({64{1'b1}} << amount) : turned, narrow);
  endfunction
endpackage
