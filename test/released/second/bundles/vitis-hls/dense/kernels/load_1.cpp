// load_1 for weights
// Schedule: Loader

#include "../bursts.hpp"
#include "../pipes.hpp"

extern "C" void load_1(
    ReadPort memory,
    uint32_t s0, uint32_t s1, uint32_t s2, uint32_t s3, uint32_t s4, uint32_t s5, uint32_t s6, uint32_t s7,
    uint32_t s8, uint32_t s9, uint32_t s10, uint32_t s11, uint32_t s12, uint32_t s13, uint32_t s14, uint32_t s15,
    uint32_t s16, uint32_t s17, uint32_t s18, uint32_t s19, uint32_t s20, uint32_t s21, uint32_t s22, uint32_t s23,
    uint32_t s24,
    Pipe2::Stream &pipe2)
{
    #pragma HLS interface mode=m_axi port=memory offset=slave bundle=gmem0 latency=1 max_read_burst_length=16 num_read_outstanding=32 max_write_burst_length=2 num_write_outstanding=1
    #pragma HLS interface mode=s_axilite port=memory
    #pragma HLS interface mode=s_axilite port=s0
    #pragma HLS interface mode=s_axilite port=s1
    #pragma HLS interface mode=s_axilite port=s2
    #pragma HLS interface mode=s_axilite port=s3
    #pragma HLS interface mode=s_axilite port=s4
    #pragma HLS interface mode=s_axilite port=s5
    #pragma HLS interface mode=s_axilite port=s6
    #pragma HLS interface mode=s_axilite port=s7
    #pragma HLS interface mode=s_axilite port=s8
    #pragma HLS interface mode=s_axilite port=s9
    #pragma HLS interface mode=s_axilite port=s10
    #pragma HLS interface mode=s_axilite port=s11
    #pragma HLS interface mode=s_axilite port=s12
    #pragma HLS interface mode=s_axilite port=s13
    #pragma HLS interface mode=s_axilite port=s14
    #pragma HLS interface mode=s_axilite port=s15
    #pragma HLS interface mode=s_axilite port=s16
    #pragma HLS interface mode=s_axilite port=s17
    #pragma HLS interface mode=s_axilite port=s18
    #pragma HLS interface mode=s_axilite port=s19
    #pragma HLS interface mode=s_axilite port=s20
    #pragma HLS interface mode=s_axilite port=s21
    #pragma HLS interface mode=s_axilite port=s22
    #pragma HLS interface mode=s_axilite port=s23
    #pragma HLS interface mode=s_axilite port=s24
    #pragma HLS interface mode=axis port=pipe2
    #pragma HLS interface mode=s_axilite port=return
    Iterations iterations;
    const Transfer transfer{s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, s12, s13, s14, s15, s16, s17, s18, s19, s20, s21, s22, s23, s24};
    if (announce(transfer, iterations, pipe2))
        load_bursts(memory, transfer, iterations, pipe2);
}
