// The library device that runs a bundle's kernels on an FPGA. The Makefile builds it.
//
// Kernels that are joined by pipes must run at the same time, and no vendor's runtime orders the others as we need.
// So a command waits here, on the host, for each earlier launch that it conflicts with.
#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <cstring>
#include <list>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>

#include "queue.hpp"
#include "transfer.hpp"

#include "kernels.hpp"

// It lives on the host until a kernel needs it, as only that tells its bank.
struct tensorc_buffer {
    uint64_t size;
    std::vector<uint8_t> on_host;
    std::optional<Queue::Memory> on_board;
    uint32_t bank;
    // Changes whenever its bytes may, and is never another buffer's.
    uint64_t version;
};

namespace {

// The positions of some of a Transfer's scalars.
constexpr int PARTNERS = offsetof(Transfer, partners) / 4, BANK = offsetof(Transfer, bank) / 4;
constexpr int KEEPING = offsetof(Transfer, keeping) / 4, PIPE = offsetof(Transfer, pipe) / 4;

struct Unfinished {
    uint64_t serial;
    size_t kernel;
    std::vector<tensorc_window> windows;
    Queue::Run run;

    bool conflicts(const tensorc_buffer *buffer, bool written) const {
        auto clashes = [&](const tensorc_window &own) { return own.buffer == buffer && (own.written || written); };
        return std::any_of(windows.begin(), windows.end(), clashes);
    }
};

thread_local std::string failure;

int32_t fail(const char *text, int32_t status = TENSORC_DEVICE_FAILED) {
    failure = text;
    return status;
}

template <typename Action> int32_t attempt(Action action) try {
    action();
    return TENSORC_DEVICE_OK;
} catch (const std::bad_alloc &error) {
    return fail(error.what(), TENSORC_DEVICE_OUT_OF_MEMORY);
} catch (const std::exception &error) {
    return fail(error.what());
}

} // namespace

struct tensorc_device {
    Queue queue{KERNELS};
    std::list<Unfinished> unfinished;
    uint64_t launches = 0, versions = 0;
    // For a loader and one of its pipes, the version that the reader has kept.
    std::map<std::pair<size_t, uint32_t>, uint64_t> kept;
    // Why a launch failed. Its partners' tokens are then left in the pipes, where a later call would take them for its own.
    std::optional<std::string> lost;

    template <typename Action> int32_t command(Action action) {
        int32_t status = lost ? TENSORC_DEVICE_LOST : attempt(action);
        return lost ? fail(lost->c_str(), TENSORC_DEVICE_LOST) : status;
    }

    template <typename Action> void or_lose(Action action) try {
        action();
    } catch (const std::exception &error) {
        lost = error.what();
        throw;
    }

    template <typename Test> void wait_for(Test test) {
        for (auto launch = unfinished.begin(); launch != unfinished.end();) {
            if (!test(*launch)) {
                ++launch;
                continue;
            }
            Queue::Run run = launch->run;
            launch = unfinished.erase(launch);
            or_lose([&] { queue.wait(run); });
        }
    }

    void bring_back(tensorc_buffer *buffer) {
        if (!buffer->on_board) return;
        wait_for([&](const Unfinished &launch) { return launch.conflicts(buffer, true); });
        buffer->on_host.resize(buffer->size);
        queue.download(*buffer->on_board, 0, buffer->on_host.data(), buffer->size);
        buffer->on_board.reset();
    }

    void write(tensorc_buffer *buffer, uint64_t offset, const void *data, uint64_t size) {
        wait_for([&](const Unfinished &launch) { return launch.conflicts(buffer, true); });
        buffer->version = ++versions;
        if (!Queue::UPLOADS_PARTS && size < buffer->size) bring_back(buffer);
        if (buffer->on_board) return queue.upload(*buffer->on_board, offset, data, size);
        buffer->on_host.resize(buffer->size);
        std::memcpy(buffer->on_host.data() + offset, data, size);
    }

    void read(tensorc_buffer *buffer, uint64_t offset, void *data, uint64_t size) {
        wait_for([&](const Unfinished &launch) { return launch.conflicts(buffer, false); });
        if (buffer->on_board) return queue.download(*buffer->on_board, offset, data, size);
        buffer->on_host.resize(buffer->size);
        std::memcpy(data, buffer->on_host.data() + offset, size);
    }

    // Puts a buffer where a port reaches it. One that the runtime has used for something else may have to move.
    Queue::Memory &place(tensorc_buffer *buffer, Banks reach, uint32_t bank) {
        if (buffer->bank - reach.first >= reach.count) bring_back(buffer);
        if (!buffer->on_board) {
            buffer->on_board.emplace(queue.allocate(buffer->size, bank));
            buffer->bank = bank;
            if (!buffer->on_host.empty()) queue.upload(*buffer->on_board, 0, buffer->on_host.data(), buffer->size);
            buffer->on_host = std::vector<uint8_t>();
        }
        return *buffer->on_board;
    }

    void dispatch(const tensorc_dispatch &dispatch) {
        auto is_named = [&](const Kernel &kernel) { return !std::strcmp(kernel.symbol, dispatch.symbol); };
        size_t found = std::find_if(KERNELS.begin(), KERNELS.end(), is_named) - KERNELS.begin();
        if (found == KERNELS.size()) throw std::runtime_error("the library has no such kernel");
        const Kernel &kernel = KERNELS[found];
        std::vector<tensorc_window> windows(dispatch.windows, dispatch.windows + dispatch.window_count);

        // A storer may overwrite what a partner is still loading, as the pipes between them keep that in order.
        uint64_t first_partner = launches - (kernel.transfers ? dispatch.scalars[PARTNERS] : 0);
        wait_for([&](const Unfinished &launch) {
            auto clashes = [&](const tensorc_window &own) { return launch.conflicts(own.buffer, own.written); };
            bool conflicts = launch.serial < first_partner && std::any_of(windows.begin(), windows.end(), clashes);
            return conflicts || launch.kernel == found;
        });
        std::vector<Queue::Memory *> memories;
        for (size_t slot = 0; slot < windows.size(); slot++) {
            if (windows[slot].offset) throw std::runtime_error("an FPGA's kernel takes whole buffers");
            Banks reach = kernel.banks.empty() ? Banks{0, 1} : kernel.banks[slot];
            uint32_t bank = kernel.transfers ? dispatch.scalars[BANK] : reach.first;
            memories.push_back(&place(windows[slot].buffer, reach, bank));
            if (windows[slot].written) windows[slot].buffer->version = ++versions;
        }
        std::vector<uint32_t> scalars(dispatch.scalars, dispatch.scalars + dispatch.scalar_count);
        bool keeps = kernel.transfers && scalars[KEEPING] != NOT_KEPT;
        if (keeps && kept[{found, scalars[PIPE]}] == windows[0].buffer->version) scalars[KEEPING] = KEPT_ALREADY;
        unfinished.push_back({launches++, found, windows, queue.start(found, memories, scalars)});
        if (keeps) kept[{found, scalars[PIPE]}] = windows[0].buffer->version;
    }
};

int32_t tensorc_device_open(uint32_t version, tensorc_device **device, tensorc_device_info *info) {
    if (version != TENSORC_DEVICE_VERSION) return fail("the library is of another version");
    return attempt([&] {
        *device = new tensorc_device;
        *info = {(*device)->queue.name.c_str(), (*device)->queue.driver.c_str(), nullptr, 1};
    });
}

void tensorc_device_close(tensorc_device *device) {
#ifdef TENSORC_COUNT
    for (size_t kernel = 0; kernel < KERNELS.size(); kernel++) {
        unsigned long long count = device->queue.iterations(kernel);
        std::fprintf(stderr, "%s: %llu iterations\n", KERNELS[kernel].symbol, count);
    }
#endif
    // A lost device's kernels may never end, so it and its buffers are not freed.
    if (!device->lost) delete device;
}

int32_t tensorc_device_allocate(tensorc_device *device, uint64_t size, tensorc_buffer **buffer) {
    return attempt([&] { *buffer = new tensorc_buffer{size, {}, {}, 0, ++device->versions}; });
}

void tensorc_device_free(tensorc_device *device, tensorc_buffer *buffer) {
    if (!device->lost) delete buffer;
}

int32_t tensorc_device_write(tensorc_device *device, tensorc_buffer *buffer, uint64_t offset, const void *data,
                             uint64_t size) {
    return device->command([&] { device->write(buffer, offset, data, size); });
}

int32_t tensorc_device_read(tensorc_device *device, tensorc_buffer *buffer, uint64_t offset, void *data,
                            uint64_t size) {
    return device->command([&] { device->read(buffer, offset, data, size); });
}

// No kernel is wired to copy, and not every board can without one.
int32_t tensorc_device_copy(tensorc_device *device, tensorc_buffer *from, uint64_t from_offset, tensorc_buffer *to,
                            uint64_t to_offset, uint64_t size) {
    return device->command([&] {
        std::vector<uint8_t> staged(size);
        device->read(from, from_offset, staged.data(), size);
        device->write(to, to_offset, staged.data(), size);
    });
}

int32_t tensorc_device_dispatch(tensorc_device *device, const tensorc_dispatch *dispatch) {
    return device->command([&] { device->or_lose([&] { device->dispatch(*dispatch); }); });
}

int32_t tensorc_device_finish(tensorc_device *device) {
    return device->command([&] { device->wait_for([](const Unfinished &) { return true; }); });
}

const char *tensorc_device_error(void) { return failure.c_str(); }
