// Runs the harness as a native program, for the benchmark and for the comparison with WebAssembly.
//
//   core places NAME…                   prints each signal's offset, stride, width and depth
//   core run FROM TO OUTPUT_BYTES <job  prints the processor time, the last Status and the rows of those cycles
//
// A job is five blocks, each behind its 32-bit size: steps, literals, input, events and spans.
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string_view>
#include <vector>

#include "harness.h"
#include "model.h"

// Only stock-model.cpp can look a signal up by name.
__attribute__((weak)) bool printPlace(std::string_view) { return false; }

namespace {

template <typename Element>
std::vector<Element> readBlock() {
  uint32_t bytes = 0;
  const bool hasSize = std::fread(&bytes, sizeof bytes, 1, stdin) == 1;
  std::vector<Element> block(bytes / sizeof(Element));
  if (hasSize && std::fread(block.data(), sizeof(Element), block.size(), stdin) * sizeof(Element) == bytes) return block;
  std::fputs("the job is cut short\n", stderr);
  std::exit(1);
}

int printPlaces(char** names) {
  model::powerOn();
  for (; *names; names++) {
    if (printPlace(*names)) continue;
    std::fprintf(stderr, "no signal is called %s\n", *names);
    return 1;
  }
  return 0;
}

int run(uint32_t from, uint32_t to, double outputLimit) {
  const auto steps = readBlock<Step>();
  const auto literals = readBlock<uint64_t>();
  const auto input = readBlock<uint8_t>();
  const auto events = readBlock<Event>();
  const auto spans = readBlock<Span>();
  size_t rowBytes = spans.empty() ? 0 : sizeof(RowHeader);
  for (const Span& span : spans) rowBytes += span.bytes;
  std::vector<uint8_t> rows(rowBytes * (to - from + size_t{1}));

  harness_script(steps.data(), literals.data(), input.data(), input.size(), outputLimit);
  harness_events(events.data(), events.size());
  harness_reset();
  harness_run(from, false);
  const uint64_t firstCycle = harness_host_state()->cycle;
  if (rowBytes) harness_record(spans.data(), spans.size(), rows.data());
  const std::clock_t started = std::clock();
  harness_run(to - from, false);
  const double seconds = static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC;

  const Status& status = *harness_host_state();
  std::fwrite(&seconds, sizeof seconds, 1, stdout);
  std::fwrite(&status, sizeof status, 1, stdout);
  std::fwrite(rows.data(), rowBytes, status.cycle - firstCycle + 1, stdout);
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  const std::string_view command = argc > 1 ? argv[1] : "";
  if (command == "places") return printPlaces(argv + 2);
  if (command == "run" && argc == 5) return run(std::atol(argv[2]), std::atol(argv[3]), std::atof(argv[4]));
  std::fputs("usage: core places NAME... | core run FROM TO OUTPUT_BYTES <job\n", stderr);
  return 2;
}
