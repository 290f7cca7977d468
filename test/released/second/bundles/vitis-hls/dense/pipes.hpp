// The queues between kernels: the elements in a token, and the tokens that each holds.
#pragma once
#include "kernel.hpp"

// From matmul_relu_0 to store_0
using Pipe0 = Pipe<class Pipe0Name, float, 1, 32>;

// From load_0 to matmul_relu_0
using Pipe1 = Pipe<class Pipe1Name, float, 1, 32>;

// From load_1 to matmul_relu_0
using Pipe2 = Pipe<class Pipe2Name, float, 1, 32>;
