// The test bench: drives the design's streams in Verilator, a cycle at a time, and checks that it keeps to AXI4-Stream.
#pragma once
#include <algorithm>
#include <cstdint>
#include <cstring>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include "Vaccelerator.h"

using Bytes = std::vector<uint8_t>;

struct Port {
    // The loader or the storer that it stands for.
    const char *symbol;
    uint64_t beats, beat_bytes;
    void *data;
    uint8_t *valid, *ready;
    // Null for an input.
    uint8_t *last;
};

// It defines ports_of, CALLS, DISPATCHES, START, and the estimated LATENCY and INTERVAL.
#include "ports.hpp"

struct Cycles {
    // From the first beat of the first call to its last result, and between the last results of the last two calls.
    uint64_t latency, interval;
};

class Bench {
    // One port's part in a run. It stalls with a chance that changes now and then, and at times stops altogether.
    struct Progress {
        uint64_t beat = 0, phase_end = 0;
        uint32_t percent = 0;
        // Whether a beat has been offered and not taken.
        bool is_waiting = false;
    };

    struct Context : VerilatedContext {
        // Registers and RAMs start with any contents.
        explicit Context(uint32_t seed) { threads(1), randReset(2), randSeed(1 + seed % INT32_MAX); }
    } context;
    Vaccelerator design{&context};

    void edge(uint8_t clock) {
        design.ap_clk = clock;
        design.eval();
    }

    bool stalls(Progress &own, uint64_t cycle) {
        static constexpr uint32_t PERCENTS[] = {0, 20, 60, 100};
        if (cycle >= own.phase_end) {
            own.percent = PERCENTS[random() % 4];
            // Some stops are long enough to fill every FIFO.
            own.phase_end = cycle + 1 + random() % (random() % 2 ? 16 : LATENCY + INTERVAL);
        }
        return random() % 100 < own.percent;
    }

    // Notes an output's beat, which must not change or go away while it waits.
    static void observe(const Port &port, const Progress &own, uint8_t *beat) {
        if (own.is_waiting && (!*port.valid || std::memcmp(beat, port.data, port.beat_bytes))) {
            throw std::runtime_error(std::string(port.symbol) + " changed a beat that had not been taken");
        }
        if (*port.valid && bool(*port.last) != ((own.beat + 1) % port.beats == 0)) {
            throw std::runtime_error(std::string(port.symbol) + " has TLAST on the wrong beat");
        }
        std::memcpy(beat, port.data, port.beat_bytes);
    }

    // The handshakes that the design drives. Only a clock edge may change them.
    Bytes handshakes() const {
        Bytes all;
        for (const Port &port : ports) all.push_back(*(port.last ? port.valid : port.ready));
        return all;
    }

  public:
    const std::vector<Port> ports = ports_of(design);
    std::mt19937 random;

    explicit Bench(uint32_t seed) : context(seed), random(seed) {}
    ~Bench() { design.final(); }

    // Resets the design, and makes CALLS calls in a row. `streams` has the bytes of all calls, for each port.
    Cycles run(std::vector<Bytes> &streams, bool with_stalls) {
        for (const Port &port : ports) *(port.last ? port.ready : port.valid) = 0;
        design.ap_rst_n = 0;
        edge(0), edge(1);
        if (handshakes() != Bytes(ports.size())) throw std::runtime_error("a port is valid or ready in reset");
        design.ap_rst_n = 1;

        std::vector<Progress> progress(ports.size());
        uint64_t start = UINT64_MAX, ends[CALLS] = {}, idle = 0;
        for (uint64_t cycle = 0, unfinished = ports.size(); unfinished > 0; cycle++) {
            const Bytes before = handshakes();
            bool is_held_up = false;
            for (size_t at = 0; at < ports.size(); at++) {
                const Port &port = ports[at];
                Progress &own = progress[at];
                bool has_more = own.beat < CALLS * port.beats;
                bool rests = with_stalls ? stalls(own, cycle) : cycle < START;
                bool pauses = has_more && rests && (port.last || !own.is_waiting);
                is_held_up |= pauses;
                *(port.last ? port.ready : port.valid) = has_more && !pauses;
                if (port.last) continue;
                auto *data = static_cast<uint8_t *>(port.data);
                if (*port.valid) std::memcpy(data, &streams[at][own.beat * port.beat_bytes], port.beat_bytes);
                else std::generate_n(data, port.beat_bytes, std::ref(random));
            }
            edge(0);
            if (handshakes() != before) throw std::runtime_error("a handshake changed between two clock edges");
            idle += !is_held_up;
            for (size_t at = 0; at < ports.size(); at++) {
                const Port &port = ports[at];
                Progress &own = progress[at];
                if (own.beat == CALLS * port.beats) continue;
                if (port.last) observe(port, own, &streams[at][own.beat * port.beat_bytes]);
                own.is_waiting = *port.valid && !*port.ready;
                if (!*port.valid || !*port.ready) continue;
                if (port.last) ends[own.beat / port.beats] = cycle;
                else start = std::min(start, cycle);
                unfinished -= ++own.beat == CALLS * port.beats;
                idle = 0;
            }
            if (idle > 4 * (LATENCY + INTERVAL) + 1000) throw std::runtime_error("the design has stopped moving");
            edge(1);
        }
        return {ends[0] - std::min(start, ends[0]), ends[CALLS - 1] - ends[CALLS - 2]};
    }
};
