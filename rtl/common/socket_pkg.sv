// The socket: the ports that every family's top module has, so that one harness drives them all.
//
//   clk_i, rst_ni                  one clock; synchronous, active-low reset
//   host_we_i, host_re_i           one host access per clock to host_addr_i; read data
//   host_addr_i, host_wdata_i        appears on host_rdata_o in the following cycle
//   host_rdata_o
//   start_i                        high during the first running cycle
//   in_valid_i, in_ready_o         input stream, of any width; an item moves when both are high
//   in_data_i
//   out_valid_o, out_ready_i       output stream, of any width; out_bytes_o of its bytes count
//   out_data_o, out_bytes_o
//   done_o                         from a register: the run is over; the edge under start_i clears it
//   fault_o                        a fault was detected; the core withholds its output
//   result_we_o, result_addr_o     a program stores a result word in RAM in this cycle
//   result_data_o
//
// Streams carry byte k of an item in bits 8k+7:8k. A big-endian cipher swaps bytes at its port.
package socket_pkg;
  typedef logic [15:0] host_addr_t;
  typedef logic [63:0] host_word_t;
  typedef logic [6:0] byte_count_t;
endpackage
