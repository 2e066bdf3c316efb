// A shipped core is one unit of compilation, so that the host reaches the socket's ports at constant addresses.
#include "harness.cpp"
#include "model.cpp"
