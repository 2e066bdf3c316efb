// The clock loop, with the recorder and the stop conditions that have to run inside it.
#include "harness.h"

#include "host.h"

namespace {

// More than one cycle can add: the widest stream item plus a host read.
constexpr uint32_t kMaxBytesPerCycle = 256;

Host host;

struct Recorder {
  const Span* spans;
  uint32_t count;
  uint8_t* cursor;

  void writeRow() {
    const RowHeader header{host.state.hostCycles, host.state.running, host.state.freshBytes};
    __builtin_memcpy(cursor, &header, sizeof header);
    cursor += sizeof header;
    const uint8_t* const state = model::state();
    for (const Span* span = spans; span < spans + count; span++) {
      copyBytes(cursor, state + span->offset, span->bytes);
      cursor += span->bytes;
    }
  }
} recorder;

struct Watcher {
  const Term* terms;
  uint32_t count;
  uint8_t* operands;

  // Every term is visited, with no short cut, because `Changes` must see each cycle's value.
  bool holds() const {
    bool anyClause = false;
    bool clause = true;
    for (const Term* term = terms; term < terms + count; term++) {
      clause &= passes(*term);
      if (!term->endsClause) continue;
      anyClause |= clause;
      clause = true;
    }
    return anyClause;
  }

  bool passes(const Term& term) const {
    if (term.test == Test::Output) return host.state.freshBytes;
    if (term.test == Test::Start) return *socket().start;
    const uint8_t* const value = model::state() + term.span.offset;
    const uint32_t bytes = term.span.bytes;
    uint8_t* const operand = operands + term.operand;
    const uint8_t* const mask = operand + bytes;
    uint8_t difference = 0;
    for (uint32_t i = 0; i < bytes; i++) difference |= (value[i] & mask[i]) ^ operand[i];
    if (difference && term.test == Test::Changes) {
      for (uint32_t i = 0; i < bytes; i++) operand[i] = value[i] & mask[i];
    }
    return (difference != 0) == (term.test != Test::Equals);
  }
} watcher;

}  // namespace

void harness_script(const Step* steps, const uint64_t* literals, const uint8_t* input, uint32_t inputBytes,
                    double outputLimit) {
  host.job = {steps, literals, input, inputBytes, outputLimit < 0x1p63 ? static_cast<uint64_t>(outputLimit) : kEndless};
}

void harness_events(const Event* sortedByCycle, uint32_t count) {
  host.job.events = sortedByCycle;
  host.job.eventCount = count;
}

void harness_reset() { host.reset(); }

void harness_record(const Span* spans, uint32_t count, uint8_t* rows) {
  recorder = {spans, count, rows};
  if (rows) recorder.writeRow();
}

void harness_watch(const Term* terms, uint32_t count, uint8_t* operands) { watcher = {terms, count, operands}; }

[[gnu::flatten]] Stop harness_run(uint32_t maxCycles, uint32_t keepOutput) {
  const uint64_t outputCeiling = keepOutput ? host.state.outputBytes + kRecentBytes - kMaxBytesPerCycle : kEndless;
  watcher.holds();  // `Changes` starts from the values of this cycle, wherever a seek has put it
  for (uint32_t i = 0; i < maxCycles; i++) {
    if (host.state.finished) return Stop::Finished;
    if (host.state.outputBytes > outputCeiling) return Stop::OutputFull;
    host.advance();
    if (recorder.cursor) recorder.writeRow();
    if (watcher.count && watcher.holds()) return Stop::Condition;
  }
  return host.state.finished ? Stop::Finished : Stop::Budget;
}

Status* harness_host_state() { return &host.state; }
uint32_t harness_host_state_bytes() { return sizeof host.state; }
uint8_t* harness_model_state() { return model::state(); }
uint32_t harness_model_state_bytes() { return model::stateBytes(); }
