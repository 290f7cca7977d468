// What device.cpp knows of the kernels, and asks of a vendor's runtime.
//
// queue.hpp defines `Queue`, with the `Memory` that it allocates, the `Run` that it starts and the `Launcher` that it
// needs for that. Its transfers are done when they return, and it orders nothing: device.cpp does.
// `UPLOADS_PARTS` says whether an upload leaves the rest of its buffer alone.
#pragma once
#include <cstdint>
#include <vector>

#include "tensorc_device.h"

// The banks of board memory that a port is wired to.
struct Banks {
    uint32_t first, count;
};

template <typename Launcher> struct KernelOf {
    const char *symbol;
    Launcher launch;
    // Whether it is a loader or a storer, whose scalars are a Transfer.
    bool transfers;
    // For each of its buffers. There are none on a board that spreads each buffer over all banks.
    std::vector<Banks> banks;
};
