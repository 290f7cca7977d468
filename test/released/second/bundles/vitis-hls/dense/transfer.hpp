// What the host tells a loader or a storer.
#pragma once
#include <cstdint>

constexpr int LEVELS = 8;

// A reader may keep its weights on chip. The host knows whether it has them already.
enum Keeping : uint32_t { NOT_KEPT, KEPT_AND_NEW, KEPT_ALREADY };

// The scalars of a launch: stretches of equal length, whose starts follow a loop nest.
struct Transfer {
    // For the host: how many launches before this one run together with it, and the bank for its buffer.
    uint32_t partners, bank;
    // Whether the reader keeps what it is sent: a Keeping.
    uint32_t keeping;
    // Which of the kernel's pipes the first stretch goes through, and how that moves from stretch to stretch.
    uint32_t pipe, pipe_step;
    uint32_t token_bytes;
    uint32_t buffer_words;
    // In bytes. A load may reach outside its buffer, and gets nothing of meaning there.
    uint32_t start, length;
    // For each level, outermost first: its last position, and what the start gains when it steps.
    uint32_t lasts[LEVELS], jumps[LEVELS];
};
