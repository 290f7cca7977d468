// The pipes of the C simulation.
#pragma once
#include "pipes.hpp"

struct Fifos {
    Fifo<Pipe1::Stream> pipe1{"pipe1", Pipe1::DEPTH};
    Fifo<Pipe2::Stream> pipe2{"pipe2", Pipe2::DEPTH};
    Fifo<Pipe0::Stream> pipe0{"pipe0", Pipe0::DEPTH};
};
