// Runs the harness as a native program, for the benchmark, the comparison with WebAssembly and the assertions.
//
//   core places NAME…                   prints each signal's offset, stride, width and depth
//   core run FROM TO OUTPUT_BYTES <job  prints the processor time, the last Status and the rows of those cycles
//   core check SEED RESET_AT CYCLES OUTPUT_BYTES <job   runs from random state, as check.cpp describes
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string_view>
#include <vector>

#include "harness.h"
#include "job-file.h"
#include "model.h"

// Only stock-model.cpp can look a signal up by name.
__attribute__((weak)) bool printPlace(std::string_view) { return false; }

// Only a build with assertions has check.cpp.
__attribute__((weak)) int check(int seed, uint32_t resetAt, uint32_t cycles, double outputLimit);

namespace {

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
  const JobFile job;
  const std::vector<Span>& spans = job.spans;
  size_t rowBytes = spans.empty() ? 0 : sizeof(RowHeader);
  for (const Span& span : spans) rowBytes += span.bytes;
  std::vector<uint8_t> rows(rowBytes * (to - from + size_t{1}));

  job.handToHarness(outputLimit);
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
  if (command == "check" && argc == 6 && check) {
    return check(std::atoi(argv[2]), std::atol(argv[3]), std::atol(argv[4]), std::atof(argv[5]));
  }
  std::fputs("usage: core places|run|check ..., as wasm/native/main.cpp describes\n", stderr);
  return 2;
}
