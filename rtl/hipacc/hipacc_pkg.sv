// Types, host addresses and arithmetic of HiPAcc-LTE, which runs SNOW 3G and ZUC on one pipeline.
package hipacc_pkg;
  import rijndael_pkg::*;

  typedef logic [31:0] word_t;
  typedef logic [30:0] residue_t;  // modulo 2^31 - 1

  // Values of the Storage parameter.
  localparam int unsigned WordTables = 0;  // 10 KB: ten single-port 256x32 RAMs
  localparam int unsigned ByteTables = 1;  // 3 KB: four dual-port 256x8 RAMs and the two alpha tables
  localparam int unsigned HardMacro = 2;  // constants, synthesised as logic

  // Host addresses. A table takes one page of 256.
  localparam logic [15:0] KeyAddr = 16'h0000;  // two words, the first half of the key first
  localparam logic [15:0] IvAddr = 16'h0002;  // likewise
  localparam logic [15:0] CipherAddr = 16'h0004;  // 0 for SNOW 3G, 1 for ZUC
  localparam logic [7:0] AlphaPage = 8'h01;
  localparam logic [7:0] SboxPage = 8'h04;

  typedef struct packed {
    logic        we;
    logic [7:0]  page;
    logic [7:0]  row;
    logic [63:0] data;
  } table_write_t;

  // What one step leaves for the next: SNOW 3G's R1, and two words on either side of the S-boxes.
  // After substitution, a and b are R1 and R2 in ZUC, and R2 and R3 in SNOW 3G.
  typedef struct packed {
    word_t r1;
    word_t a;
    word_t b;
  } fsm_t;

  // An LFSR cell is two 16-bit halves. ZUC's halves are bits 30:15 and 15:0 of its 31, so bit 15 is stored twice.
  // The second copy sits in bit 31, which leaves the cell's value readable in bits 30:0.
  function automatic word_t zuc_cell(residue_t value);
    return {value[15], value};
  endfunction

  function automatic logic [15:0] zuc_high(logic [15:0] upper_half);
    return {upper_half[14:0], upper_half[15]};
  endfunction

  // The carry wraps round, because 2^31 = 1. The sum is 0 only for 0 + 0, and no loaded cell is 0, so a multiple of
  // the modulus always comes out as 2^31 - 1, as ZUC requires: no check for zero is needed.
  function automatic residue_t add_mod(residue_t a, residue_t b);
    logic [31:0] sum;
    sum = {1'b0, a} + {1'b0, b};
    return sum[30:0] + 31'(sum[31]);
  endfunction

  // Multiplying by 2^power modulo 2^31 - 1 is a rotation.
  function automatic residue_t times_pow2(residue_t value, int unsigned power);
    return (value << power) | (value >> (31 - power));
  endfunction

  function automatic word_t rotl(word_t word, int unsigned bits);
    return (word << bits) | (word >> (32 - bits));
  endfunction

  // Completes SNOW 3G's S1 and S2 from substituted bytes. ZUC takes the bytes as they are.
  function automatic logic [63:0] mix_columns(logic zuc, logic [63:0] bytes);
    return zuc ? bytes : {mix_column(bytes[63:32], RijndaelPolynomial), mix_column(bytes[31:0], 8'h69)};
  endfunction
endpackage
