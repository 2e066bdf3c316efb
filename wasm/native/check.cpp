// Runs a job with assertions on, and with every register, RAM and input starting from the seed's random bits.
// If `resetAt` is not 0, the core is reset in that cycle and the job starts again.
//
// Verilator prints the assertions that fail. This adds a line for each site of sites.ts that was reached, and the last
// Status in hex.
#include <climits>
#include <cstdio>

#include "harness.h"
#include "job-file.h"
#include "model.h"
#include "verilated.h"

bool reached[SITES];

namespace {

// The harness stops inside its last cycle, and an assertion needs that cycle's edge and sometimes the next.
void clockOut() {
  const model::Socket socket = model::socket();
  for (int i = 0; i < 3; i++) {
    model::clock();
    *socket.hostWe = *socket.hostRe = *socket.start = *socket.inValid = 0;
    model::propagate();
  }
}

}  // namespace

int check(int seed, uint32_t resetAt, uint32_t cycles, double outputLimit) {
  VerilatedContext& context = *Verilated::threadContextp();
  context.randReset(2);
  context.randSeed(seed);
  context.errorLimit(INT_MAX);

  const JobFile job;
  job.handToHarness(outputLimit);
  if (resetAt) {
    harness_reset();
    harness_run(resetAt, false);
  }
  harness_reset();
  harness_run(cycles, false);
  clockOut();

  for (int site = 0; site < SITES; site++) {
    if (reached[site]) std::printf("reached %d\n", site);
  }
  std::printf("status ");
  const auto* status = reinterpret_cast<const uint8_t*>(harness_host_state());
  for (size_t i = 0; i < sizeof(Status); i++) std::printf("%02x", status[i]);
  std::printf("\n");
  return 0;
}
