// The harness's interface. web/engine/harness-layout.ts packs and reads these structures: change both together.
//
// The harness always rests inside a cycle: the host has driven the inputs, the wires have settled, this
// cycle's output is collected, and the clock edge is still to come.
#pragma once
#include <cstdint>

constexpr uint64_t kEndless = UINT64_MAX;
constexpr uint32_t kRecentBytes = 4096;

enum class Op : uint32_t { End, Write, Feed, Read, Start, Stream, Repeat, EndRepeat };

struct Step {
  Op op;
  uint32_t address;
  int32_t stride;      // between a transfer's words, or between a loop's passes
  uint32_t unitBytes;  // of a word or a stream item
  uint32_t bigEndian;
  uint32_t literal;  // Write: index of its first word
  uint32_t chainDistance;
  uint32_t chainBytes;
  uint64_t count;  // words, items to send, or passes
  uint64_t receiveBytes;
};

enum class EventKind : uint32_t { Flip, Gap, Stall };

struct Event {
  uint64_t cycle;
  EventKind kind;
  int32_t argument;  // Flip: bit number in the model's state. Gap and Stall: +1 opens one, -1 closes it
};

struct Span {
  uint32_t offset;  // in the model's state
  uint32_t bytes;
};

enum class Test : uint32_t { Equals, Differs, Changes, Output, Start };

struct Term {
  Test test;
  uint32_t endsClause;
  Span span;
  uint32_t operand;  // offset in the operand buffer of the value to compare with, which its mask follows
};

struct Status {
  uint64_t cycle;
  uint64_t hostCycles;
  uint64_t firstOutputCycle;  // 0 before the first result
  uint64_t outputBytes;
  uint64_t inputItems;
  uint64_t lastProgressCycle;
  uint32_t freshBytes;
  uint32_t running;
  uint32_t finished;
  uint32_t faultDetected;
  uint8_t recent[kRecentBytes];  // output byte n is at n mod kRecentBytes
};

// Each row of a recording starts with this; the spans follow, unpadded.
struct RowHeader {
  uint64_t hostCycles;
  uint32_t running;
  uint32_t freshBytes;
};

enum class Stop : uint32_t { Budget, Finished, Condition, OutputFull };

extern "C" {
// The caller owns every buffer that it passes, and keeps it alive while it is in use.
void harness_script(const Step* steps, const uint64_t* literals, const uint8_t* input, uint32_t inputBytes,
                    double outputLimit);
void harness_events(const Event* sortedByCycle, uint32_t count);
void harness_reset();

// Writes a row for the current cycle and for each later one. Null `rows` ends the recording.
void harness_record(const Span* spans, uint32_t count, uint8_t* rows);
void harness_watch(const Term* terms, uint32_t count, uint8_t* operands);

// With `keepOutput`, stops before `recent` overwrites any output that arrived during this call.
Stop harness_run(uint32_t maxCycles, uint32_t keepOutput);

// A checkpoint is these two blocks. The host's starts with its Status.
Status* harness_host_state();
uint32_t harness_host_state_bytes();
uint8_t* harness_model_state();
uint32_t harness_model_state_bytes();
}
