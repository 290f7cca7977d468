// Plays the tokens that `make record` has kept from a C simulation of the whole design.
#pragma once
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>

#include "pipes.hpp"

// Fills a stream with all that went through a pipe.
template <int Bits> void replay(hls::stream<ap_uint<Bits>> &pipe, const std::string &name) {
    std::ifstream file("tokens/" + name, std::ios::binary);
    if (!file) {
        std::fprintf(stderr, "there is no tokens/%s; run `make record`\n", name.c_str());
        std::exit(2);
    }
    for (Limbs<Bits / 32> token; file.read(reinterpret_cast<char *>(&token), sizeof(token));) put(pipe, token);
}

// Whether a stream holds anything but what went through a pipe.
template <int Bits> bool differs(hls::stream<ap_uint<Bits>> &pipe, const std::string &name) {
    hls::stream<ap_uint<Bits>> expected;
    replay(expected, name);
    size_t same = 0, wrong = 0;
    while (!pipe.empty() && !expected.empty()) ++(pipe.read() == expected.read() ? same : wrong);
    for (; !pipe.empty(); pipe.read()) wrong++;
    for (; !expected.empty(); expected.read()) wrong++;
    std::printf("%s: %zu tokens agree, and %zu do not\n", name.c_str(), same, wrong);
    return wrong > 0;
}
