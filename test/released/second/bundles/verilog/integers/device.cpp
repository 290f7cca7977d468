// The library device that runs the design in Verilator. The Makefile builds it.
//
// A call's dispatches only say where its tensors are. After the last of them, the test bench streams those through the
// design, then noise, and then the same again: so every run also shows that a call leaves nothing behind.
#include <cstdio>

#include "bench.hpp"
#include "tensorc_device.h"

// With a seed, each call is made again while both sides of the design stall at random.
#ifdef TENSORC_STALLS
constexpr bool STALLS = true;
#else
constexpr bool STALLS = false;
#define TENSORC_STALLS 0
#endif

struct tensorc_buffer {
    Bytes bytes;
};

struct tensorc_device {
    Bench bench{TENSORC_STALLS};
    // The tensor of each port.
    std::vector<uint8_t *> tensors = std::vector<uint8_t *>(bench.ports.size());
    uint64_t dispatched = 0;
};

namespace {

thread_local std::string failure;

template <typename Action> int32_t attempt(Action action) try {
    action();
    return TENSORC_DEVICE_OK;
} catch (const std::exception &error) {
    failure = error.what();
    return dynamic_cast<const std::bad_alloc *>(&error) ? TENSORC_DEVICE_OUT_OF_MEMORY : TENSORC_DEVICE_FAILED;
}

Cycles call(tensorc_device &device) {
    Bench &bench = device.bench;
    auto size = [&](size_t at) { return bench.ports[at].beats * bench.ports[at].beat_bytes; };
    std::vector<Bytes> streams;
    for (size_t at = 0; at < bench.ports.size(); at++) {
        Bytes &stream = streams.emplace_back(CALLS * size(at));
        std::generate(stream.begin(), stream.end(), std::ref(bench.random));
        if (bench.ports[at].last) continue;
        for (uint64_t call : {uint64_t(0), CALLS - 1}) std::memcpy(&stream[call * size(at)], device.tensors[at], size(at));
    }
    std::vector<Bytes> stalled = streams;
    Cycles cycles = bench.run(streams, false);
    if (STALLS) bench.run(stalled, true);
    for (size_t at = 0; at < bench.ports.size(); at++) {
        bool repeats = !std::memcmp(streams[at].data(), &streams[at][(CALLS - 1) * size(at)], size(at));
        if (!repeats || (STALLS && stalled[at] != streams[at])) {
            throw std::runtime_error(std::string(bench.ports[at].symbol) + " gave other results for the same inputs");
        }
        if (bench.ports[at].last) std::memcpy(device.tensors[at], streams[at].data(), size(at));
    }
    return cycles;
}

} // namespace

int32_t tensorc_device_open(uint32_t version, tensorc_device **device, tensorc_device_info *info) {
    return attempt([&] {
        if (version != TENSORC_DEVICE_VERSION) throw std::runtime_error("the library is of another version");
        *device = new tensorc_device;
        *info = {"the design in Verilator", VERILATOR_VERSION, nullptr, 1};
    });
}

void tensorc_device_close(tensorc_device *device) { delete device; }

int32_t tensorc_device_allocate(tensorc_device *, uint64_t size, tensorc_buffer **buffer) {
    return attempt([&] { *buffer = new tensorc_buffer{Bytes(size)}; });
}

void tensorc_device_free(tensorc_device *, tensorc_buffer *buffer) { delete buffer; }

int32_t tensorc_device_write(tensorc_device *, tensorc_buffer *buffer, uint64_t offset, const void *data,
                             uint64_t size) {
    return attempt([&] { std::memcpy(buffer->bytes.data() + offset, data, size); });
}

int32_t tensorc_device_read(tensorc_device *, tensorc_buffer *buffer, uint64_t offset, void *data, uint64_t size) {
    return attempt([&] { std::memcpy(data, buffer->bytes.data() + offset, size); });
}

int32_t tensorc_device_copy(tensorc_device *device, tensorc_buffer *from, uint64_t from_offset, tensorc_buffer *to,
                            uint64_t to_offset, uint64_t size) {
    return tensorc_device_write(device, to, to_offset, from->bytes.data() + from_offset, size);
}

int32_t tensorc_device_dispatch(tensorc_device *device, const tensorc_dispatch *dispatch) {
    return attempt([&] {
        for (size_t at = 0; at < device->tensors.size(); at++) {
            if (std::strcmp(device->bench.ports[at].symbol, dispatch->symbol)) continue;
            device->tensors[at] = dispatch->windows[0].buffer->bytes.data() + dispatch->windows[0].offset;
        }
        if (++device->dispatched % DISPATCHES != 0) return;
        Cycles cycles = call(*device);
        if (device->dispatched != DISPATCHES) return;
        const char *text = "%s: %llu cycles, measured in Verilator; %llu estimated\n";
        std::fprintf(stderr, text, "latency", (unsigned long long)cycles.latency, (unsigned long long)LATENCY);
        std::fprintf(stderr, text, "interval", (unsigned long long)cycles.interval, (unsigned long long)INTERVAL);
    });
}

int32_t tensorc_device_finish(tensorc_device *) { return TENSORC_DEVICE_OK; }

const char *tensorc_device_error(void) { return failure.c_str(); }
