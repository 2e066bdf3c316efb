// model.h as Verilator's manual would have it: the model class, its runtime, and eval() after every change.
// It takes none of the short cuts of wasm/harness/model.cpp, so it can check them.
#include <cstdio>
#include <cstring>
#include <memory>
#include <string>
#include <string_view>

#include "Vcore.h"
#include "Vcore__Syms.h"
#include "model.h"
#include "verilated_syms.h"

namespace {

VerilatedContext context;
std::unique_ptr<Vcore> core;
model::Socket ports;

}  // namespace

// The symbol table holds every module instance.
uint8_t* model::state() { return reinterpret_cast<uint8_t*>(core->rootp->vlSymsp); }
size_t model::stateBytes() { return sizeof(Vcore__Syms); }

model::Socket model::socket() { return ports; }

// Only the first call makes a core, so a second reset meets the state that the run has left.
void model::powerOn() {
  if (!core) {
    context.threads(1);
    core = std::make_unique<Vcore>(&context);
    ports = socketOf(*core);
  }
  // The host drives only as many bytes as an item has, and leaves the others low.
  std::memset(ports.inData, 0, ports.inDataBytes);
  context.assertOn(false);
  core->clk_i = 1;
  core->eval();
}

void model::propagate() { core->eval(); }
void model::settle() { core->eval(); }

// Time is the harness's cycle, for Verilator's messages. Nothing is promised of the state before the reset, and a
// module with no reset of its own, such as a RAM, cannot tell when that is.
void model::clock() {
  context.assertOn(core->rst_ni);
  core->clk_i = 0;
  core->eval();
  core->clk_i = 1;
  core->eval();
  context.time(core->rst_ni ? context.time() + 1 : 0);
}

// Asks the runtime, so a wrong name, offset or shape in a shipped signal table cannot be repeated here.
bool printPlace(std::string_view path) {
  const size_t dot = path.rfind('.');
  const VerilatedScope* const scope = context.scopeFind(("TOP." + std::string{path.substr(0, dot)}).c_str());
  const VerilatedVar* const variable = scope ? scope->varFind(std::string{path.substr(dot + 1)}.c_str()) : nullptr;
  if (!variable) return false;
  std::printf("%td %u %d %zu\n", static_cast<uint8_t*>(variable->datap()) - model::state(), variable->entSize(),
              variable->entBits(), variable->totalSize() / variable->entSize());
  return true;
}
