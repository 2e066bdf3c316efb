// Types that the parts of IntAcc-RCHC share.
package intacc_pkg;
  typedef logic [7:0] byte_t;
  typedef logic [31:0] word_t;
  typedef logic [10:0] address_t;

  typedef enum logic [1:0] {
    Load,    // RC4: the identity permutation. HC-128: key, key, IV, IV in W
    Expand,  // HC-128 only: the rest of W, and with it P and Q
    Mix,     // RC4: the 256 keyed swaps. HC-128: the 1024 steps that feed their output back
    Stream
  } phase_e;

  // Which stages hold work in this cycle.
  typedef struct packed {logic s4, s3, s2, s1;} stages_t;

  // One cycle's use of a RAM. Port 0 only reads and port 1 reads or writes, so no schedule can ask for more.
  typedef struct packed {
    logic     read0;
    logic     read1;
    logic     write1;
    address_t address0;
    address_t address1;
    word_t    data;
  } request_t;

  // RC4's forwarding paths, named after the address that meets an unfinished write.
  typedef struct packed {logic idx, j, i;} paths_t;

  // The control register. Both `cut` fields exist to show what forwarding is for.
  typedef struct packed {
    logic   cut_in_schedule;  // the cut applies to the key schedule as well as the keystream
    paths_t cut;
    logic   hc128;
  } control_t;

  localparam socket_pkg::host_addr_t ControlAddress = 'h0000;
  localparam socket_pkg::host_addr_t LastKeyByteAddress = 'h0001;
  localparam byte_t KeyPage = 'h01;  // host address 0x0100 + n is W[n]

  function automatic word_t rotate_right(word_t x, int unsigned bits);
    return (x >> bits) | (x << (32 - bits));
  endfunction
endpackage
