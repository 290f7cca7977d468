// The loaders and storers: DMA engines between board memory and pipes.
//
// Board memory sees only bursts of whole, aligned words. The other side sees tokens of any size up to a word, which
// may start at any byte. Each engine is one loop that moves a token in every cycle. So that the clock allows it, what
// a cycle decides on is worked out a step ahead, and no feedback has two long additions or comparisons in a row.
#pragma once
#include "kernel.hpp"
#include "transfer.hpp"

// A request never crosses a multiple of this many words, so AXI never has to split it.
constexpr int32_t LONGEST_REQUEST = 16;
// The requests under way at once, which cover the latency of board memory.
constexpr uint32_t MOST_REQUESTS = 32;

// An odometer through the stretches. Its counters run a step ahead of its addresses.
struct Cursor {
    // The steps that each level has left, and whether that is none.
    uint32_t steps[LEVELS];
    bool ends[LEVELS];
    // The first and the last byte of the stretch, and what both gain next.
    int32_t start, end;
    uint32_t jump;
    bool is_last, is_done;

    TENSORC_INLINE explicit Cursor(const Transfer &transfer)
        : start(transfer.start), end(transfer.start + transfer.length - 1), is_done(false) {
        TENSORC_FOR_EACH(level, LEVELS) {
            steps[level] = transfer.lasts[level];
            ends[level] = transfer.lasts[level] == 0;
        } TENSORC_END
        count(transfer);
    }

    TENSORC_INLINE int32_t first_word() const { return start >> 6; }
    TENSORC_INLINE int32_t last_word() const { return end >> 6; }
    TENSORC_INLINE uint8_t offset() const { return start & (WORD_BYTES - 1); }

    TENSORC_INLINE void step(const Transfer &transfer) {
        start = int32_t(start + jump);
        end = int32_t(end + jump);
        is_done = is_last;
        count(transfer);
    }

    TENSORC_INLINE void count(const Transfer &transfer) {
        bool carries = true;
        TENSORC_FOR_EACH(inward, LEVELS) {
            int level = LEVELS - 1 - inward;
            bool restarts = ends[level];
            if (carries) {
                ends[level] = restarts ? transfer.lasts[level] == 0 : steps[level] == 1;
                steps[level] = restarts ? transfer.lasts[level] : steps[level] - 1;
                jump = transfer.jumps[level];
            }
            carries = carries && restarts;
        } TENSORC_END
        is_last = carries;
    }
};

// Cuts a stretch into tokens. Its last may be short, and those after that are empty.
struct Cutter {
    // Those of the token in hand.
    uint8_t bytes;
    bool is_last;
    // The bytes that the stretch has beyond the next token, or else what that token lacks, as a negative number.
    int32_t beyond;

    TENSORC_INLINE explicit Cutter(const Transfer &transfer)
        : bytes(transfer.length < transfer.token_bytes ? transfer.length : transfer.token_bytes),
          is_last(transfer.length <= transfer.token_bytes), beyond(transfer.length - 2 * transfer.token_bytes) {}

    TENSORC_INLINE void step(const Transfer &transfer) {
        bytes = is_last ? 0 : uint8_t(transfer.token_bytes + (beyond < 0 ? beyond : 0));
        is_last = beyond <= 0;
        beyond -= transfer.token_bytes;
    }
};

// Whether two words can be in one request.
TENSORC_INLINE bool are_near(int32_t a, int32_t b) { return (a | (LONGEST_REQUEST - 1)) == (b | (LONGEST_REQUEST - 1)); }
TENSORC_INLINE int32_t least(int32_t a, int32_t b) { return a < b ? a : b; }

// The word that starts `offset` bytes into two words, for an offset below 64. It is a barrel shifter.
TENSORC_INLINE Word word_at(const Word &low, const Word &high, uint32_t offset) {
    uint32_t limbs[2 * WORD_LIMBS];
    TENSORC_FOR_EACH(at, WORD_LIMBS) {
        limbs[at] = low.at[at];
        limbs[WORD_LIMBS + at] = high.at[at];
    } TENSORC_END
    TENSORC_FOR_EACH(stage, 4) {
        TENSORC_FOR_EACH(at, 2 * WORD_LIMBS - 8) {
            limbs[at] = offset & (32 >> stage) ? limbs[at + (8 >> stage)] : limbs[at];
        } TENSORC_END
    } TENSORC_END
    Word word;
    TENSORC_FOR_EACH(at, WORD_LIMBS) {
        word.at[at] = uint32_t((uint64_t(limbs[at + 1]) << 32 | limbs[at]) >> (offset % 4 * 8));
    } TENSORC_END
    return word;
}

TENSORC_INLINE void put_in(uint32_t, const Word &) {}
template <typename First, typename... Rest>
TENSORC_INLINE void put_in(uint32_t choice, const Word &word, First &first, Rest &...rest) {
    if (choice == 0) put(first, word);
    put_in(choice - 1, word, rest...);
}

TENSORC_INLINE void get_from(uint32_t, Word &) {}
template <typename First, typename... Rest>
TENSORC_INLINE void get_from(uint32_t choice, Word &word, First &first, Rest &...rest) {
    if (choice == 0) get(first, word);
    get_from(choice - 1, word, rest...);
}

// Tells a reader that keeps its tokens whether new ones follow. Says whether there is anything to load.
template <typename... Pipes> TENSORC_INLINE bool announce(const Transfer &transfer, Iterations iterations, Pipes &...pipes) {
    if (transfer.keeping != NOT_KEPT) {
        iterations.count();
        put_in(transfer.pipe, Word{{transfer.keeping == KEPT_AND_NEW}}, pipes...);
    }
    return transfer.keeping != KEPT_ALREADY;
}

// Requests run ahead of the data, so that short bursts do not wait for each other.
template <typename Port, typename... Pipes>
TENSORC_INLINE void load_bursts(Port &memory, const Transfer &transfer, Iterations iterations, Pipes &...pipes) {
    const int32_t final_word = transfer.buffer_words - 1;
    const Cutter first_token(transfer);
    Cursor ahead(transfer), now = ahead;
    Cutter token = first_token;
    int32_t asked = ahead.first_word(), word = asked;
    uint32_t pipe = transfer.pipe;
    uint8_t requests = 0;
    // The bytes that have come and are still to be passed on. Those before a stretch's start count against it.
    int8_t held = -now.offset();
    Word older{}, newer{};
    TENSORC_PIPELINED_WHILE(!now.is_done) {
        if (!ahead.is_done && requests < MOST_REQUESTS) {
            int32_t boundary = asked | (LONGEST_REQUEST - 1);
            if (asked >= 0 && asked <= final_word) {
                request_read(memory, asked, least(least(boundary, ahead.last_word()), final_word) - asked + 1);
                requests++;
            }
            bool ends = are_near(asked, ahead.last_word());
            if (ends) ahead.step(transfer);
            asked = ends ? ahead.first_word() : boundary + 1;
        }
        bool takes = held < token.bytes, sends = held + WORD_BYTES >= token.bytes;
        if (takes) {
            older = newer;
            if (word >= 0 && word <= final_word) {
                newer = read_word(memory);
                requests -= word % LONGEST_REQUEST == LONGEST_REQUEST - 1 || word == now.last_word() || word == final_word;
            }
            word++;
            held += WORD_BYTES;
        }
        if (sends) {
            iterations.count();
            put_in(pipe, word_at(held > WORD_BYTES ? older : newer, newer, -held & (WORD_BYTES - 1)), pipes...);
            if (token.is_last) {
                now.step(transfer);
                word = now.first_word();
                held = -now.offset();
                token = first_token;
                pipe += transfer.pipe_step;
            } else {
                held -= token.bytes;
                token.step(transfer);
            }
        }
    } TENSORC_END
}

// A bit for each byte of a word below this one.
TENSORC_INLINE uint64_t bytes_below(uint32_t end) { return end >= WORD_BYTES ? ~uint64_t(0) : (uint64_t(1) << end) - 1; }

// Tokens gather in a word. The first and last words of a stretch go with byte enables, and spare their other bytes.
template <typename Port, typename... Pipes>
TENSORC_INLINE void store_bursts(Port &memory, const Transfer &transfer, Iterations iterations, Pipes &...pipes) {
    const Cutter first_token(transfer);
    Cursor now(transfer);
    Cutter token = first_token;
    int32_t word = now.first_word();
    // The bytes of the word in hand that count are those from `first` up to `position`.
    uint8_t requests = 0, first = now.offset(), position = first;
    bool starts = true;
    Word gathered{};
    TENSORC_PIPELINED_WHILE(!now.is_done) {
        Word arrived{};
        if (token.bytes > 0) {
            iterations.count();
            get_from(transfer.pipe, arrived, pipes...);
        }
        // Rotated, the token has its start at `position`, and what spills into the next word below that.
        Word rotated = word_at(arrived, arrived, -position & (WORD_BYTES - 1)), merged;
        TENSORC_FOR_EACH(at, WORD_LIMBS) {
            uint32_t old = uint32_t(bytes_below(position) >> 4 * at), mask = 0;
            TENSORC_FOR_EACH(byte, 4) { mask |= old >> byte & 1 ? 0xffu << 8 * byte : 0; } TENSORC_END
            merged.at[at] = (gathered.at[at] & mask) | (rotated.at[at] & ~mask);
        } TENSORC_END
        position += token.bytes;
        bool ends = token.is_last && position <= WORD_BYTES, is_full = position >= WORD_BYTES;
        gathered = is_full ? rotated : merged;
        token.step(transfer);
        if (is_full || ends) {
            if (starts || word % LONGEST_REQUEST == 0) {
                if (requests == MOST_REQUESTS) await_write(memory);
                requests += requests < MOST_REQUESTS;
                request_write(memory, word, least(word | (LONGEST_REQUEST - 1), now.last_word()) - word + 1);
            }
            write_word(memory, merged, bytes_below(position) & ~bytes_below(first));
            if (ends) {
                now.step(transfer);
                token = first_token;
            }
            word = ends ? now.first_word() : word + 1;
            first = ends ? now.offset() : 0;
            position = ends ? first : position - WORD_BYTES;
            starts = ends;
        }
    } TENSORC_END
    for (; requests > 0; requests--) await_write(memory);
}
