// Not AMD's header, which comes only with Vitis: a model of its manual bursts, for g++. It stops at a misuse.
#pragma once
#include <ap_int.h>

#include <cstring>
#include <deque>
#include <stdexcept>

namespace hls {

template <typename T> class burst_maxi {
    // As the kernels' interface pragmas say.
    static constexpr size_t OUTSTANDING = 32, LONGEST = 16;

    struct Burst {
        size_t next, left;
    };

    T *words;
    std::deque<Burst> reads, writes;
    size_t responses = 0;

    static void require(bool holds, const char *otherwise) {
        if (!holds) throw std::logic_error(otherwise);
    }

    static void request(std::deque<Burst> &bursts, size_t offset, size_t length, size_t unanswered) {
        require(length >= 1 && length <= LONGEST, "a burst is empty or too long");
        require(bursts.size() + unanswered < OUTSTANDING, "too many bursts are under way");
        bursts.push_back({offset, length});
    }

    static size_t next(std::deque<Burst> &bursts) {
        require(!bursts.empty(), "a word was moved without a request");
        size_t word = bursts.front().next++;
        if (--bursts.front().left == 0) bursts.pop_front();
        return word;
    }

  public:
    burst_maxi(T *words) : words(words) {}

    ~burst_maxi() noexcept(false) {
        bool is_idle = reads.empty() && writes.empty() && responses == 0;
        require(is_idle || std::uncaught_exceptions(), "a kernel ended with bursts under way");
    }

    void read_request(size_t offset, size_t length) { request(reads, offset, length, 0); }
    void write_request(size_t offset, size_t length) { request(writes, offset, length, responses); }
    T read() { return words[next(reads)]; }

    void write(const T &value, ap_int<sizeof(T)> byte_enables = -1) {
        responses += !writes.empty() && writes.front().left == 1;
        auto *to = reinterpret_cast<char *>(&words[next(writes)]);
        uint64_t enables = byte_enables.to_uint64();
        for (size_t at = 0; at < sizeof(T); at++) {
            if (enables >> at & 1) to[at] = reinterpret_cast<const char *>(&value)[at];
        }
    }

    void write_response() { require(responses-- > 0, "a response was awaited before its burst was written"); }
};

} // namespace hls
