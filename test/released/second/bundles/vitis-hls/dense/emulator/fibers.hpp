// The C simulation's concurrency. Each launch is a fiber, which runs until a pipe is empty or full.
#pragma once
#include <ucontext.h>

#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

struct Fiber {
    ucontext_t own, scheduler;
    // Grows with each token, so that the scheduler can tell a deadlock.
    uint64_t moves = 0;
    uint64_t iterations = 0;
    std::map<std::string, std::vector<char>> kept;
};

static thread_local Fiber *running;

// In place of a static array, which two simulated chips would share.
template <typename T> T *kept_array(const char *name, size_t count) {
    running->kept[name].resize(count * sizeof(T));
    return reinterpret_cast<T *>(running->kept[name].data());
}
#define TENSORC_KEPT(type, name, count) type *name = kept_array<type>(#name, count)

// What is behind every stream.
template <typename Stream> struct Fifo : Stream {
    size_t depth;
    // With TENSORC_RECORD set to a folder, the tokens go to a file there too, for testbench.cpp.
    std::FILE *log = nullptr;

    Fifo(const std::string &name, size_t depth) : Stream(name.c_str()), depth(depth) {
        if (const char *folder = std::getenv("TENSORC_RECORD")) log = std::fopen((folder + ("/" + name)).c_str(), "wb");
    }

    ~Fifo() {
        if (log) std::fclose(log);
    }
};

template <typename Test> void wait_until(Test test) {
    Fiber *fiber = running;
    while (!test()) swapcontext(&fiber->own, &fiber->scheduler);
    fiber->moves++;
}

template <typename Stream> void before_write(Stream &pipe) {
    wait_until([&] { return pipe.size() < static_cast<Fifo<Stream> &>(pipe).depth; });
}

template <typename Stream> void before_read(Stream &pipe) {
    wait_until([&] { return !pipe.empty(); });
}

template <int Bits, typename Token> void record(hls::stream<ap_uint<Bits>> &pipe, const Token &token) {
    if (std::FILE *log = static_cast<Fifo<hls::stream<ap_uint<Bits>>> &>(pipe).log) std::fwrite(&token, Bits / 8, 1, log);
}

struct Iterations {
    uint64_t &total = running->iterations;
    void count() { total++; }
};
