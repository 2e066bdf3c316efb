// What the harness needs of a Verilated core. Each design point links one implementation of this.
#pragma once
#include <cstddef>
#include <cstdint>

namespace model {

// The socket of rtl/common/socket_pkg.sv. Stream data is little-endian bytes, whatever its width.
struct Socket {
  uint8_t* resetN;
  uint8_t* hostWe;
  uint8_t* hostRe;
  uint16_t* hostAddr;
  uint64_t* hostWdata;
  const uint64_t* hostRdata;
  uint8_t* start;
  uint8_t* inValid;
  const uint8_t* inReady;
  uint8_t* inData;
  size_t inDataBytes;
  const uint8_t* outValid;
  uint8_t* outReady;
  const uint8_t* outData;
  size_t outDataBytes;
  const uint8_t* outBytes;
  const uint8_t* done;
  const uint8_t* fault;
  const uint8_t* resultWe;
};

// `root` is the class that Verilator generates for the top module.
template <typename Root>
Socket socketOf(Root& root) {
  return {&root.rst_ni,
          &root.host_we_i,
          &root.host_re_i,
          &root.host_addr_i,
          &root.host_wdata_i,
          &root.host_rdata_o,
          &root.start_i,
          &root.in_valid_i,
          &root.in_ready_o,
          reinterpret_cast<uint8_t*>(&root.in_data_i),
          sizeof root.in_data_i,
          &root.out_valid_o,
          &root.out_ready_i,
          reinterpret_cast<const uint8_t*>(&root.out_data_o),
          sizeof root.out_data_o,
          &root.out_bytes_o,
          &root.done_o,
          &root.fault_o,
          &root.result_we_o};
}

// Every variable of the core lies in this one block, so a copy of it is a checkpoint.
uint8_t* state();
size_t stateBytes();

Socket socket();

void powerOn();    // all state zero, logic settled
void propagate();  // after inputs have changed
void settle();     // after a register or memory was written behind the logic's back
void clock();      // one rising edge, and the logic that follows from it

}  // namespace model
