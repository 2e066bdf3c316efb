// A job on standard input is five blocks, each behind its 32-bit size. run-native.ts writes them.
#pragma once
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "harness.h"

template <typename Element>
std::vector<Element> readBlock() {
  uint32_t bytes = 0;
  const bool hasSize = std::fread(&bytes, sizeof bytes, 1, stdin) == 1;
  std::vector<Element> block(bytes / sizeof(Element));
  if (hasSize && std::fread(block.data(), sizeof(Element), block.size(), stdin) * sizeof(Element) == bytes) return block;
  std::fputs("the job is cut short\n", stderr);
  std::exit(1);
}

struct JobFile {
  const std::vector<Step> steps = readBlock<Step>();
  const std::vector<uint64_t> literals = readBlock<uint64_t>();
  const std::vector<uint8_t> input = readBlock<uint8_t>();
  const std::vector<Event> events = readBlock<Event>();
  const std::vector<Span> spans = readBlock<Span>();

  void handToHarness(double outputLimit) const {
    harness_script(steps.data(), literals.data(), input.data(), input.size(), outputLimit);
    harness_events(events.data(), events.size());
  }
};
