# Builds this design with Vitis, and tests it.
#
#   make emulate     kernels.so for the C simulation, with g++, in seconds
#   make report      each kernel through Vitis HLS, in minutes
#   make simulate    kernels.so for hardware emulation
#   make bitstream   kernels.so for the board, in hours
#   make test INPUTS=inputs.npz EXPECT=expected.npz
#                    runs whichever kernels.so was built last, and compares its results
#   make record INPUTS=inputs.npz EXPECT=expected.npz
#                    runs the C simulation, and keeps every pipe's tokens in tokens/
#   make testbench KERNEL=NAME
#                    plays those through one kernel. Its hls/NAME.cfg gives vitis-run the same test bench

TENSORC_CXX ?= g++
TENSORC_VITIS ?= v++
TENSORC_EMCONFIGUTIL ?= emconfigutil
TENSORC_RUN ?= tensorc-run

# AMD's headers: those of Vitis, or else the open ones that tensorc's tools/install has put in place.
TOOLCHAINS := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/tensorc
TENSORC_HLS_INCLUDE ?= $(if $(XILINX_HLS),$(XILINX_HLS)/include,$(TOOLCHAINS)/hls)

# Leave this empty to simulate the pipes at their true depths, which is slower.
EMULATOR_FLAGS ?= -DTENSORC_LEAST_DEPTH=4096
BLOCKS := $(abspath $(wildcard blocks/*))
INPUTS ?= inputs.npz
EXPECT ?= expected.npz

.DEFAULT_GOAL := emulate
.PHONY: emulate report simulate bitstream test record testbench

test:
	$(TENSORC_RUN) run . --library ./kernels.so --inputs "$(INPUTS)" --expect "$(EXPECT)"

record: emulate
	mkdir -p tokens
	TENSORC_RECORD=tokens $(MAKE) test

testbench:
	$(TENSORC_CXX) -std=c++17 -O1 -ffp-contract=off -Iemulator -isystem $(TENSORC_HLS_INCLUDE) -DTEST_$(KERNEL) testbench.cpp kernels/$(KERNEL).cpp -o testbench
	./testbench

emulate:
	$(TENSORC_CXX) -std=c++17 -O1 -ffp-contract=off -fno-strict-aliasing -fPIC -I. device.cpp -fvisibility=hidden -DTENSORC_EMULATOR -Iemulator -isystem $(TENSORC_HLS_INCLUDE) -shared -o kernels.so $(EMULATOR_FLAGS)

report:
	$(TENSORC_VITIS) --compile --mode hls --config hls/load_0.cfg --work_dir build/load_0
	$(TENSORC_VITIS) --compile --mode hls --config hls/load_1.cfg --work_dir build/load_1
	$(TENSORC_VITIS) --compile --mode hls --config hls/matmul_relu_0.cfg --work_dir build/matmul_relu_0
	$(TENSORC_VITIS) --compile --mode hls --config hls/store_0.cfg --work_dir build/store_0

simulate:
	$(TENSORC_VITIS) --compile --mode hls --config hls/load_0.cfg --work_dir build/load_0
	$(TENSORC_VITIS) --compile --mode hls --config hls/load_1.cfg --work_dir build/load_1
	$(TENSORC_VITIS) --compile --mode hls --config hls/matmul_relu_0.cfg --work_dir build/matmul_relu_0
	$(TENSORC_VITIS) --compile --mode hls --config hls/store_0.cfg --work_dir build/store_0
	$(TENSORC_VITIS) --link --target hw_emu --platform xilinx_u250_gen3x16_xdma_4_1_202210_1 --kernel_frequency 300 --config link.cfg --output design.xclbin build/load_0/load_0.xo build/load_1/load_1.xo build/matmul_relu_0/matmul_relu_0.xo build/store_0/store_0.xo $(BLOCKS)
	$(TENSORC_CXX) -std=c++17 -O1 -ffp-contract=off -fno-strict-aliasing -fPIC -I. device.cpp -DTENSORC_SIMULATOR '-DTENSORC_FOLDER="$(CURDIR)"' -I$(XILINX_XRT)/include -L$(XILINX_XRT)/lib -lxrt_coreutil -luuid -pthread -shared -o kernels.so
	$(TENSORC_EMCONFIGUTIL) --platform xilinx_u250_gen3x16_xdma_4_1_202210_1

bitstream:
	$(TENSORC_VITIS) --compile --mode hls --config hls/load_0.cfg --work_dir build/load_0
	$(TENSORC_VITIS) --compile --mode hls --config hls/load_1.cfg --work_dir build/load_1
	$(TENSORC_VITIS) --compile --mode hls --config hls/matmul_relu_0.cfg --work_dir build/matmul_relu_0
	$(TENSORC_VITIS) --compile --mode hls --config hls/store_0.cfg --work_dir build/store_0
	$(TENSORC_VITIS) --link --target hw --platform xilinx_u250_gen3x16_xdma_4_1_202210_1 --kernel_frequency 300 --config link.cfg --output design.xclbin build/load_0/load_0.xo build/load_1/load_1.xo build/matmul_relu_0/matmul_relu_0.xo build/store_0/store_0.xo $(BLOCKS)
	$(TENSORC_CXX) -std=c++17 -O1 -ffp-contract=off -fno-strict-aliasing -fPIC -I. device.cpp -I$(XILINX_XRT)/include -L$(XILINX_XRT)/lib -lxrt_coreutil -luuid -pthread -shared -o kernels.so
