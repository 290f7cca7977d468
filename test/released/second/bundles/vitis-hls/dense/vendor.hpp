// Vitis HLS: streams, AXI bursts and arithmetic. With TENSORC_EMULATOR, the kernels take turns in a C simulation.
#pragma once
// The widest AXI4-Stream.
#define AP_INT_MAX_W 4096
#include <ap_int.h>
#include <hls_burst_maxi.h>
#include <hls_stream.h>

#include <cmath>

#define TENSORC_INLINE __attribute__((always_inline)) inline

// Loops whose bodies end in `} TENSORC_END`. A flushable pipeline finishes its work while it waits for input.
#define TENSORC_FOR_EACH(name, count) for (int name = 0; name < (count); name++) { _Pragma("HLS unroll")
#define TENSORC_PIPELINED_WHILE(test) while (test) { _Pragma("HLS pipeline II=1 style=flp")
#define TENSORC_END }

template <typename To, typename From> TENSORC_INLINE To reinterpret(From value) {
    union {
        From from;
        To to;
    } both;
    both.from = value;
    return both.to;
}

TENSORC_INLINE uint32_t leading_zeros(uint32_t bits) { return ap_uint<32>(bits).countLeadingZeros(); }

TENSORC_INLINE uint32_t population(uint32_t bits) {
    uint32_t count = 0;
    TENSORC_FOR_EACH(at, 32) { count += bits >> at & 1; } TENSORC_END
    return count;
}

// Vitis places its own registers.
template <typename T> TENSORC_INLINE T registered(T value) { return value; }

#ifdef TENSORC_EMULATOR
#include "fibers.hpp"
#else
// An array that holds its elements from one run of its kernel to the next.
#define TENSORC_KEPT(type, name, count) static type name[count]

template <typename Stream> TENSORC_INLINE void before_write(Stream &) {}
template <typename Stream> TENSORC_INLINE void before_read(Stream &) {}
template <typename Stream, typename Token> TENSORC_INLINE void record(Stream &, const Token &) {}

struct Iterations {
    void count() {}
};
#endif

template <int Bits, int Given> TENSORC_INLINE ap_uint<Bits> packed(const Limbs<Given> &limbs) {
    ap_uint<Bits> bits = 0;
    TENSORC_FOR_EACH(at, Bits / 32) { bits.range(32 * at + 31, 32 * at) = limbs.at[at]; } TENSORC_END
    return bits;
}

template <int Bits, int Given> TENSORC_INLINE void unpack(const ap_uint<Bits> &bits, Limbs<Given> &limbs) {
    TENSORC_FOR_EACH(at, Bits / 32) { limbs.at[at] = bits.range(32 * at + 31, 32 * at).to_uint(); } TENSORC_END
}

// link.cfg gives the depths.
template <typename Name, int Count, int Depth> using StreamOf = hls::stream<ap_uint<32 * Count>>;

// These move as many of the limbs as the pipe is wide.
template <int Bits, int Given> TENSORC_INLINE void put(hls::stream<ap_uint<Bits>> &pipe, const Limbs<Given> &limbs) {
    before_write(pipe);
    record(pipe, limbs);
    pipe.write(packed<Bits>(limbs));
}

template <int Bits, int Given> TENSORC_INLINE void get(hls::stream<ap_uint<Bits>> &pipe, Limbs<Given> &limbs) {
    before_read(pipe);
    unpack<Bits>(pipe.read(), limbs);
}

using ReadPort = hls::burst_maxi<ap_uint<8 * WORD_BYTES>>;
using WritePort = ReadPort;

TENSORC_INLINE void request_read(ReadPort &memory, int32_t word, int32_t count) { memory.read_request(word, count); }
TENSORC_INLINE void request_write(WritePort &memory, int32_t word, int32_t count) { memory.write_request(word, count); }
TENSORC_INLINE void await_write(WritePort &memory) { memory.write_response(); }

TENSORC_INLINE Word read_word(ReadPort &memory) {
    Word word;
    unpack<8 * WORD_BYTES>(memory.read(), word);
    return word;
}

TENSORC_INLINE void write_word(WritePort &memory, const Word &word, uint64_t enables) {
    memory.write(packed<8 * WORD_BYTES>(word), ap_int<WORD_BYTES>(enables));
}
