// A self-checking testbench on Verilator's ordinary eval(). host.h plays the script of job.h against the core's
// ports; this file compares what comes out, and when, with the run that Cipherscope exported.
#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>
#include <vector>

#include "Vcore.h"
#include "Vcore___024root.h"
#include "host.h"

namespace {

Vcore* core;

// What job.h is written in.
Step end() { return {Op::End}; }
Step start() { return {Op::Start}; }
Step endRepeat() { return {Op::EndRepeat}; }

Step repeat(uint64_t passes, int32_t addressStep) { return {Op::Repeat, 0, addressStep, 0, 0, 0, 0, 0, passes}; }

Step writeWords(uint32_t address, uint32_t firstWord, uint64_t count) {
  return {Op::Write, address, 1, 0, 0, firstWord, 0, 0, count};
}

Step transfer(Op op, uint32_t address, int32_t stride, uint64_t count, uint32_t wordBytes, bool bigEndian,
              uint32_t chainDistance = 0, uint32_t chainBytes = 0) {
  return {op, address, stride, wordBytes, bigEndian, 0, chainDistance, chainBytes, count};
}

Step stream(uint64_t items, uint32_t itemBytes, uint64_t receiveBytes, uint32_t chainDistance = 0,
            uint32_t chainBytes = 0) {
  return {Op::Stream, 0, 1, itemBytes, 0, 0, chainDistance, chainBytes, items, receiveBytes};
}

// An array's elements lie one after another, lowest index first.
template <typename Variable>
Event flip(uint64_t cycle, Variable& variable, uint32_t depth, uint32_t index, uint32_t bit) {
  const size_t byte = reinterpret_cast<uint8_t*>(&variable) - model::state() + index * (sizeof variable / depth);
  return {cycle, EventKind::Flip, static_cast<int32_t>(8 * byte + bit)};
}

#include "job.h"

template <typename... Values>
[[noreturn]] void fail(const char* format, Values... values) {
  std::printf("FAIL: ");
  std::printf(format, values...);
  std::printf("\n");
  std::exit(EXIT_FAILURE);
}

// One byte to a word, as $readmemh reads them.
std::vector<uint8_t> readHex(const char* path) {
  std::ifstream file(path);
  if (!file) fail("cannot read %s", path);
  std::vector<uint8_t> bytes;
  for (std::string word; file >> word;) {
    if (word.size() != 2 || word.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos) {
      fail("%s: \"%s\" is not a byte in hex", path, word.c_str());
    }
    bytes.push_back(std::stoi(word, nullptr, 16));
  }
  return bytes;
}

void expectCount(const char* what, uint64_t actual, uint64_t expected) {
  if (actual != expected) fail("%s: %" PRIu64 ", expected %" PRIu64, what, actual, expected);
}

void checkFreshOutput(const Status& status, const std::vector<uint8_t>& expected) {
  const uint64_t first = std::max(status.outputBytes - status.freshBytes, kFirstCheckedByte);
  for (uint64_t byte = first; byte < std::min(status.outputBytes, kOutputLimit); byte++) {
    const uint64_t index = byte - kFirstCheckedByte;
    if (index >= expected.size()) fail("cycle %" PRIu64 ": more output than expected.hex holds", status.cycle);
    const uint8_t actual = status.recent[byte % kRecentBytes];
    if (actual != expected[index]) {
      fail("cycle %" PRIu64 ": byte %" PRIu64 " is %02x, expected %02x", status.cycle, index, actual, expected[index]);
    }
  }
}

}  // namespace

uint8_t* model::state() { return reinterpret_cast<uint8_t*>(core->rootp); }
void model::propagate() { core->eval(); }

// flips.vlt makes each flipped variable writable from outside, so eval() recomputes what depends on it.
void model::settle() { core->eval(); }

model::Socket model::socket() { return socketOf(*core->rootp); }

void model::powerOn() {
  core->clk_i = 1;
  core->eval();
}

void model::clock() {
  core->clk_i = 0;
  core->eval();
  core->clk_i = 1;
  core->eval();
}

int main() {
  const std::vector<uint8_t> input = readHex("input.hex");
  const std::vector<uint8_t> expected = readHex("expected.hex");
  VerilatedContext context;
  Vcore top(&context);
  core = &top;
  const std::vector<Event> events = timedEvents(*top.rootp);

  static Host host;
  host.job = {kScript.data(), kWords.data(), input.data(), static_cast<uint32_t>(input.size()), kOutputLimit,
              events.data(),  static_cast<uint32_t>(events.size())};
  const Status& status = host.state;
  host.reset();
  checkFreshOutput(status, expected);
  while (!status.finished && status.cycle < kCycles) {
    context.time(status.cycle);  // for the message of an assertion that fails
    host.advance();
    checkFreshOutput(status, expected);
  }
  top.final();

  const uint64_t received = std::max(std::min(status.outputBytes, kOutputLimit), kFirstCheckedByte);
  expectCount("bytes of output", received - kFirstCheckedByte, expected.size());
  expectCount("fault detected", status.faultDetected, kFaultDetected);
  expectCount("cycles", status.cycle, kCycles);
  expectCount("finished", status.finished, kFinishes);
  expectCount("host cycles", status.hostCycles, kHostCycles);
  expectCount("first output cycle", status.firstOutputCycle, kFirstOutputCycle);
  std::printf("PASS: %zu bytes in %" PRIu64 " cycles%s\n", expected.size(), status.cycle,
              status.faultDetected ? ", ending in a detected fault" : "");
}
