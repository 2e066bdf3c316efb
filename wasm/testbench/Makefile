# Builds the design point with Verilator and runs its testbench. The exit status says whether it passed.
VERILATOR ?= verilator

test:
	$(VERILATOR) --cc --exe --build -j 0 -o testbench --prefix Vcore -CFLAGS '-std=c++17 -Wno-attributes' \
	  --flatten --x-assign 0 --x-initial 0 -Wno-fatal -Wno-lint -Wno-style \
	  testbench/flips.vlt -f design.f testbench/testbench.cpp
	obj_dir/testbench

clean:
	rm -rf obj_dir

.PHONY: test clean
