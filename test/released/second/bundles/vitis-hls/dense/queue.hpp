// Memory and launches through XRT's native interface, or in the C simulation.
#pragma once
#ifdef TENSORC_EMULATOR
#include "simulation.hpp"
#else
#include <xrt/experimental/xrt_ini.h>
#include <xrt/xrt_bo.h>
#include <xrt/xrt_device.h>
#include <xrt/xrt_kernel.h>

#include <cstdlib>
#include <mutex>
#include <stdexcept>
#include <string>

#include "host.hpp"

// The library holds the bitstream.
asm(".pushsection .rodata\n.balign 64\nxclbin_start:\n.incbin \"design.xclbin\"\nxclbin_end:\n.popsection");
extern "C" __attribute__((visibility("hidden"))) const char xclbin_start[], xclbin_end[];

// XRT needs no launcher: a kernel takes its buffers, and then its scalars.
using Kernel = KernelOf<std::nullptr_t>;

class Queue {
    static xrt::device open_device() {
#ifdef TENSORC_SIMULATOR
        setenv("XCL_EMULATION_MODE", "hw_emu", 0);
        setenv("EMCONFIG_PATH", TENSORC_FOLDER, 0);
#endif
        // Or else a chip that has this bitstream keeps whatever a killed process left in its pipes.
        static std::once_flag once;
        std::call_once(once, [] { xrt::ini::set("Runtime.force_program_xclbin", "true"); });
        const char *chosen = std::getenv("TENSORC_XRT_DEVICE");
        return xrt::device(unsigned(chosen ? std::stoul(chosen) : 0));
    }

    xrt::device device = open_device();
    xrt::xclbin xclbin{std::vector<char>(xclbin_start, xclbin_end)};
    // Empty for a kernel without buffers, which runs freely from the moment that the chip is programmed.
    std::vector<xrt::run> runs;

    // Platforms have three ways to name a bank.
    xrt::memory_group group_of(uint32_t bank) const {
        std::string number = std::to_string(bank);
        for (const xrt::xclbin::mem &memory : xclbin.get_mems()) {
            std::string tag = memory.get_tag();
            bool matches = tag == "bank" + number || tag == "DDR[" + number + "]" || tag == "HBM[" + number + "]";
            if (matches && memory.get_used()) return memory.get_index();
        }
        throw std::runtime_error("the bitstream uses no bank " + number);
    }

  public:
    using Memory = xrt::bo;
    using Run = xrt::run;
    static constexpr bool UPLOADS_PARTS = true;

    std::string name = device.get_info<xrt::info::device::name>(), driver = "XRT";

    explicit Queue(const std::vector<Kernel> &kernels) {
        xrt::uuid uuid = device.load_xclbin(xclbin);
        // Another user of these kernels would mix its tokens with ours, and replace the weights that they keep.
        constexpr auto ALONE = xrt::kernel::cu_access_mode::exclusive;
        for (const Kernel &kernel : kernels) {
            runs.push_back(kernel.banks.empty() ? xrt::run() : xrt::run(xrt::kernel(device, uuid, kernel.symbol, ALONE)));
        }
    }

    Run start(size_t kernel, const std::vector<Memory *> &memories, const std::vector<uint32_t> &scalars) {
        xrt::run run = runs[kernel];
        if (!run) return run;
        int position = 0;
        for (Memory *memory : memories) run.set_arg(position++, *memory);
        for (uint32_t scalar : scalars) run.set_arg(position++, scalar);
        run.start();
        return run;
    }

    void wait(const Run &run) {
        if (run && run.wait() != ERT_CMD_STATE_COMPLETED) throw std::runtime_error("a kernel did not complete");
    }

    Memory allocate(uint64_t size, uint32_t bank) { return xrt::bo(device, size, group_of(bank)); }

    void upload(Memory &memory, uint64_t offset, const void *data, uint64_t size) {
        memory.write(data, size, offset);
        memory.sync(XCL_BO_SYNC_BO_TO_DEVICE, size, offset);
    }

    void download(Memory &memory, uint64_t offset, void *data, uint64_t size) {
        memory.sync(XCL_BO_SYNC_BO_FROM_DEVICE, size, offset);
        memory.read(data, size, offset);
    }
};
#endif
