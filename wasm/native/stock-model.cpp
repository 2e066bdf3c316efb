// model.h as Verilator's manual would have it: the model class, its runtime, and eval() after every change.
// It takes none of the short cuts of wasm/harness/model.cpp, so it can check them.
#include <cstdio>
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

void model::powerOn() {
  context.threads(1);
  core = std::make_unique<Vcore>(&context);
  core->clk_i = 1;
  core->eval();
  ports = socketOf(*core);
}

void model::propagate() { core->eval(); }
void model::settle() { core->eval(); }

void model::clock() {
  core->clk_i = 0;
  core->eval();
  core->clk_i = 1;
  core->eval();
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
