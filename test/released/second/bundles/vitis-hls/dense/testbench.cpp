// Tests the kernel that TEST_NAME names. The Makefile says how.
#include "testbench.hpp"

#if defined(TEST_matmul_relu_0)
extern "C" void matmul_relu_0(
    Pipe0::Stream &pipe0,
    Pipe1::Stream &pipe1,
    Pipe2::Stream &pipe2);

int main() {
    Pipe0::Stream pipe0;
    Pipe1::Stream pipe1;
    Pipe2::Stream pipe2;
    replay(pipe1, "pipe1");
    replay(pipe2, "pipe2");
    while (!pipe1.empty()) matmul_relu_0(pipe0, pipe1, pipe2);
    bool is_wrong = false;
    is_wrong |= differs(pipe0, "pipe0");
    return is_wrong;
}
#else
#error "only a kernel that works from pipes to pipes has a test bench of its own"
#endif
