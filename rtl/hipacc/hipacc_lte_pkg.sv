// Types and host addresses of HiPAcc-LTE, which runs SNOW 3G and ZUC on one pipeline.
package hipacc_lte_pkg;
  import rijndael_pkg::*;
  import hipacc_pkg::*;
  import snow3g_pkg::*;
  import zuc_pkg::*;

  // Values of the Storage parameter.
  localparam int unsigned WordTables = 0;  // 10 KB: ten single-port 256x32 RAMs
  localparam int unsigned ByteTables = 1;  // 3 KB: four dual-port 256x8 RAMs and the two alpha tables
  localparam int unsigned HardMacro = 2;  // constants, synthesised as logic

  // Host addresses, after those of key and IV. A table takes one page of 256.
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

  // Completes SNOW 3G's S1 and S2 from substituted bytes. ZUC takes the bytes as they are.
  function automatic logic [63:0] mix_columns(logic zuc, logic [63:0] bytes);
    return zuc ? bytes : {mix_column(bytes[63:32], RijndaelPolynomial), mix_column(bytes[31:0], SqPolynomial)};
  endfunction
endpackage
