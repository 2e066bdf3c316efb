// Runs a flattened Verilated core without Verilator's runtime, by calling its scheduling regions directly.
// The runtime would add 240 KB to every module and a general event loop to every clock; a core with one
// clock and no delays needs neither. This leans on Verilator's generated names, hence the pinned version.
#include "model.h"

#include <cstring>

#include "core_sources.h"  // generated: includes the core's C++ and lists its exposed signals

namespace {

alignas(Vcore__Syms) uint8_t symbolStorage[sizeof(Vcore__Syms)];

Vcore__Syms* symbols() { return reinterpret_cast<Vcore__Syms*>(symbolStorage); }
Vcore___024root* root() { return &symbols()->TOP; }

}  // namespace

uint8_t* model::state() { return reinterpret_cast<uint8_t*>(root()); }
size_t model::stateBytes() { return sizeof(Vcore___024root); }

model::Socket model::socket() { return socketOf(*root()); }

void model::powerOn() {
  std::memset(symbolStorage, 0, sizeof symbolStorage);
  root()->vlSymsp = symbols();
  root()->clk_i = 1;
  Vcore___024root___eval_static(root());
  Vcore___024root___eval_initial(root());
  settle();
}

// Flattening makes the address of every variable a constant. Verilator's "first pass" is for signals written from
// outside, and a changed port has a trigger of its own, so a cycle with the same inputs costs one comparison.
[[gnu::flatten, gnu::noinline]] void model::propagate() {
  while (Vcore___024root___eval_ico(root(), false)) {
  }
}

// Verilator's start-up pass recomputes every wire. Using it for flips lets state be `public_flat_rd`:
// `public_flat_rw` would recompute all the logic behind it on every evaluation.
[[gnu::noinline]] void model::settle() {
  for (bool first = true; Vcore___024root___eval_stl(root(), first);) first = false;
}

[[gnu::flatten, gnu::noinline]] void model::clock() {
  // No logic reads the clock, so its low phase only has to re-arm the edge detector.
  root()->clk_i = 0;
  Vcore___024root___eval_act(root());
  root()->clk_i = 1;
  do {
    while (Vcore___024root___eval_act(root())) {
    }
  } while (Vcore___024root___eval_nba(root()));
}

#define SIGNAL_PLACE(member) offsetof(Vcore___024root, member), sizeof(Vcore___024root::member),

// Offset and size of each exposed signal, which the build copies into the signal table.
extern "C" const uint32_t* signal_places() {
  static const uint32_t places[] = {EXPOSED_SIGNALS(SIGNAL_PLACE)};
  return places;
}
