# The tools that turn RTL into WebAssembly and netlists. Their versions are part of every core's stamp.
name: cipherscope
channels:
  - conda-forge
dependencies:
  - verilator=5.052
  - emscripten=4.0.9
  - yosys=0.69
