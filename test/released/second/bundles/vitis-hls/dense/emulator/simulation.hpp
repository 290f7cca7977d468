// The C simulation: board memory is the host's, and the kernels run while the host waits for one of them.
#pragma once
#include <sys/mman.h>

#include <exception>
#include <functional>
#include <memory>
#include <stdexcept>

#include "host.hpp"
#include "fifos.hpp"

// What a kernel's launcher works with.
struct Launch {
    Fifos &fifos;
    std::vector<void *> buffers;
    std::vector<uint32_t> scalars;
};

using Kernel = KernelOf<void (*)(Launch &)>;

class Queue {
    // On-chip memories lie on a kernel's stack. Only the pages that it touches cost anything.
    static constexpr size_t STACK_BYTES = 256 << 20;

    struct Unit : Fiber {
        std::shared_ptr<void> stack;
        // Empty while it is idle.
        std::function<void()> work;
        std::exception_ptr failure;
    };

    const std::vector<Kernel> &kernels;
    std::vector<Unit> units;
    Fifos fifos;

    static void run_work() {
        Unit &unit = static_cast<Unit &>(*running);
        try {
            unit.work();
        } catch (...) {
            unit.failure = std::current_exception();
        }
        unit.work = nullptr;
        unit.moves++;
    }

    // Lets each kernel run until it has to wait.
    void take_turns() {
        bool has_moved = false;
        std::string waiting;
        for (Unit &unit : units) {
            if (!unit.work) continue;
            uint64_t before = unit.moves;
            running = &unit;
            swapcontext(&unit.scheduler, &unit.own);
            if (unit.failure) std::rethrow_exception(unit.failure);
            has_moved |= unit.moves != before;
        }
        if (has_moved) return;
        for (size_t at = 0; at < units.size(); at++) waiting += units[at].work ? std::string(" ") + kernels[at].symbol : "";
        throw std::runtime_error("these kernels wait for each other:" + waiting);
    }

  public:
    using Memory = std::vector<uint8_t>;
    using Run = size_t;
    static constexpr bool UPLOADS_PARTS = true;

    std::string name = "C simulation", driver = __VERSION__;

    explicit Queue(const std::vector<Kernel> &kernels) : kernels(kernels), units(kernels.size()) {}

    uint64_t iterations(size_t kernel) { return units[kernel].iterations; }

    Run start(size_t kernel, const std::vector<Memory *> &memories, const std::vector<uint32_t> &scalars) {
        Unit &unit = units[kernel];
        if (!unit.stack) {
            int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
            void *stack = mmap(nullptr, STACK_BYTES, PROT_READ | PROT_WRITE, flags, -1, 0);
            if (stack == MAP_FAILED) throw std::bad_alloc();
            unit.stack = {stack, [](void *stack) { munmap(stack, STACK_BYTES); }};
        }
        Launch launch{fifos, {}, scalars};
        for (Memory *memory : memories) launch.buffers.push_back(memory->data());
        unit.work = [launch, launcher = kernels[kernel].launch]() mutable { launcher(launch); };
        getcontext(&unit.own);
        unit.own.uc_stack = {unit.stack.get(), 0, STACK_BYTES};
        unit.own.uc_link = &unit.scheduler;
        makecontext(&unit.own, run_work, 0);
        return kernel;
    }

    void wait(Run kernel) {
        while (units[kernel].work) take_turns();
    }

    Memory allocate(uint64_t size, uint32_t) { return Memory(size); }

    void upload(Memory &memory, uint64_t offset, const void *data, uint64_t size) {
        std::memcpy(memory.data() + offset, data, size);
    }

    void download(Memory &memory, uint64_t offset, void *data, uint64_t size) {
        std::memcpy(data, memory.data() + offset, size);
    }
};
