// What all kernels share: the pipes, and the tokens that go through them.
#pragma once
#include <cstdint>

// Some bytes, lowest first, in words of 32 bits.
template <int Count> struct Limbs {
    uint32_t at[Count];
};

// What board memory moves at once.
constexpr int WORD_BYTES = 64;
constexpr int WORD_LIMBS = WORD_BYTES / 4;
using Word = Limbs<WORD_LIMBS>;

// The emulators crawl when a pipe is full, so they are usually built with deeper ones.
#ifndef TENSORC_LEAST_DEPTH
#define TENSORC_LEAST_DEPTH 0
#endif

#include "vendor.hpp"

template <typename Name, typename T, int Lanes, int Depth> struct Pipe {
    using Element = T;
    static constexpr int LANES = Lanes;
    static constexpr int LIMBS = (Lanes * sizeof(T) + 3) / 4;
    static constexpr int DEPTH = Depth > TENSORC_LEAST_DEPTH ? Depth : TENSORC_LEAST_DEPTH;
    using Stream = StreamOf<Name, LIMBS, DEPTH>;
};

template <typename T> TENSORC_INLINE T smaller(T a, T b) { return b < a ? b : a; }
template <typename T> TENSORC_INLINE T larger(T a, T b) { return a < b ? b : a; }

template <typename T> TENSORC_INLINE uint64_t bits_of(T value) { return value; }
TENSORC_INLINE uint64_t bits_of(float value) { return reinterpret<uint32_t>(value); }
template <typename T> TENSORC_INLINE T from_bits(uint64_t bits, T) { return T(bits); }
TENSORC_INLINE float from_bits(uint64_t bits, float) { return reinterpret<float>(uint32_t(bits)); }

// Packing and unpacking are only wires.
template <typename P, typename Registers> TENSORC_INLINE void send(typename P::Stream &pipe, Registers &registers) {
    constexpr int SIZE = sizeof(typename P::Element);
    Limbs<P::LIMBS> token{};
    TENSORC_FOR_EACH(lane, P::LANES) {
        uint64_t bits = bits_of(typename P::Element(registers[lane]));
        token.at[lane * SIZE / 4] |= uint32_t(bits) << (lane * SIZE % 4 * 8);
        if (SIZE == 8) token.at[lane * SIZE / 4 + 1] = uint32_t(bits >> 32);
    } TENSORC_END
    put(pipe, token);
}

template <typename P, typename Registers> TENSORC_INLINE void receive(typename P::Stream &pipe, Registers &registers) {
    constexpr int SIZE = sizeof(typename P::Element);
    Limbs<P::LIMBS> token;
    get(pipe, token);
    TENSORC_FOR_EACH(lane, P::LANES) {
        uint64_t bits = token.at[lane * SIZE / 4] >> (lane * SIZE % 4 * 8);
        if (SIZE == 8) bits |= uint64_t(token.at[lane * SIZE / 4 + 1]) << 32;
        registers[lane] = from_bits(bits, typename P::Element());
    } TENSORC_END
}

// Converts to whichever pointer a user's block takes.
struct AnyPointer {
    const void *data;
    template <typename T> operator T *() const { return static_cast<T *>(const_cast<void *>(data)); }
};
