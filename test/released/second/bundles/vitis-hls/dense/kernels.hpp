#ifdef TENSORC_EMULATOR
#include "kernels/load_0.cpp"
static void load_0_launch(Launch &launch) {
    load_0(
        static_cast<ap_uint<8 * WORD_BYTES> *>(launch.buffers[0]),
        launch.scalars[0], launch.scalars[1], launch.scalars[2], launch.scalars[3],
        launch.scalars[4], launch.scalars[5], launch.scalars[6], launch.scalars[7],
        launch.scalars[8], launch.scalars[9], launch.scalars[10], launch.scalars[11],
        launch.scalars[12], launch.scalars[13], launch.scalars[14], launch.scalars[15],
        launch.scalars[16], launch.scalars[17], launch.scalars[18], launch.scalars[19],
        launch.scalars[20], launch.scalars[21], launch.scalars[22], launch.scalars[23],
        launch.scalars[24],
        launch.fifos.pipe1);
}

#include "kernels/load_1.cpp"
static void load_1_launch(Launch &launch) {
    load_1(
        static_cast<ap_uint<8 * WORD_BYTES> *>(launch.buffers[0]),
        launch.scalars[0], launch.scalars[1], launch.scalars[2], launch.scalars[3],
        launch.scalars[4], launch.scalars[5], launch.scalars[6], launch.scalars[7],
        launch.scalars[8], launch.scalars[9], launch.scalars[10], launch.scalars[11],
        launch.scalars[12], launch.scalars[13], launch.scalars[14], launch.scalars[15],
        launch.scalars[16], launch.scalars[17], launch.scalars[18], launch.scalars[19],
        launch.scalars[20], launch.scalars[21], launch.scalars[22], launch.scalars[23],
        launch.scalars[24],
        launch.fifos.pipe2);
}

#include "kernels/matmul_relu_0.cpp"
static void matmul_relu_0_launch(Launch &launch) {
    matmul_relu_0(
        launch.fifos.pipe0,
        launch.fifos.pipe1,
        launch.fifos.pipe2);
}

#include "kernels/store_0.cpp"
static void store_0_launch(Launch &launch) {
    store_0(
        static_cast<ap_uint<8 * WORD_BYTES> *>(launch.buffers[0]),
        launch.scalars[0], launch.scalars[1], launch.scalars[2], launch.scalars[3],
        launch.scalars[4], launch.scalars[5], launch.scalars[6], launch.scalars[7],
        launch.scalars[8], launch.scalars[9], launch.scalars[10], launch.scalars[11],
        launch.scalars[12], launch.scalars[13], launch.scalars[14], launch.scalars[15],
        launch.scalars[16], launch.scalars[17], launch.scalars[18], launch.scalars[19],
        launch.scalars[20], launch.scalars[21], launch.scalars[22], launch.scalars[23],
        launch.scalars[24],
        launch.fifos.pipe0);
}

#define LAUNCHER(kernel) kernel##_launch
#else
#define LAUNCHER(kernel) nullptr
#endif

static const std::vector<Kernel> KERNELS = {
    {"load_0", LAUNCHER(load_0), true, {{0, 1}}},
    {"load_1", LAUNCHER(load_1), true, {{2, 1}}},
    {"matmul_relu_0", LAUNCHER(matmul_relu_0), false, {}},
    {"store_0", LAUNCHER(store_0), true, {{1, 1}}},
};
