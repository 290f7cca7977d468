// matmul_relu_0 f32[4, 8], f32[8, 6] -> f32[4, 6]
// From model.onnx: MatMul node `product`
// From model.onnx: Relu node `y`
// Schedule: Flat { lanes: 1, unrolled: 1, partial_sums: 8 }

#include "../pipes.hpp"

extern "C" void matmul_relu_0(
    Pipe0::Stream &pipe0,
    Pipe1::Stream &pipe1,
    Pipe2::Stream &pipe2)
{
    #pragma HLS interface mode=axis port=pipe0
    #pragma HLS interface mode=axis port=pipe1
    #pragma HLS interface mode=axis port=pipe2
    #pragma HLS interface mode=ap_ctrl_none port=return
    Iterations iterations;
    TENSORC_KEPT(float, weights_0, 48);
    float token_1[1]{};
    #pragma HLS array_partition variable=token_1 type=complete dim=1
    float lines_2[16];
    float token_3[1]{};
    #pragma HLS array_partition variable=token_3 type=complete dim=1
    float partial_4[8]{};
    #pragma HLS array_partition variable=partial_4 type=complete dim=1
    float total_5[1]{};
    #pragma HLS array_partition variable=total_5 type=complete dim=1
    float result_6[1]{};
    #pragma HLS array_partition variable=result_6 type=complete dim=1
    receive<Pipe2>(pipe2, token_1);
    float v0 = token_1[0u];
    uint32_t v1 = reinterpret<uint32_t>(v0) != 0u ? 48u : 0u;
    for (uint32_t i2 = 0u; int32_t(i2) < int32_t(v1); i2++) {
        #pragma HLS pipeline II=1 style=flp
        iterations.count();
        receive<Pipe2>(pipe2, token_1);
        float v3 = token_1[0u];
        weights_0[i2] = v3;
    }
    uint32_t a4 = 0u;
    uint32_t a5 = 0u;
    ap_uint<3> a6 = 0u;
    ap_uint<2> a7 = 0u;
    ap_uint<3> a8 = 0u;
    uint32_t a9 = 0u;
    uint32_t a10 = 7u;
    for (uint32_t i11 = 0u; i11 < 200u; i11++) {
        #pragma HLS pipeline II=1 style=flp
        iterations.count();
        bool v12 = a4 < 24u;
        bool v13 = a9 == 32u;
        bool v14 = v12 && (int32_t(a10) < int32_t(a9) || v13);
        bool v15 = a6 == 7;
        bool v16 = a8 == 5;
        ap_uint<3> v17 = v16 ? (a7 == 3 ? ap_uint<3>(0) : ap_uint<3>(a7 + 1)) : ap_uint<3>(a7);
        bool v18 = v14 && v15;
        bool v19 = !v13 && (int32_t(a9) <= int32_t(a10 + 8u) || !v12);
        uint32_t v20 = a9 & 15u;
        if (v19) {
            receive<Pipe1>(pipe1, token_3);
            float v21 = token_3[0u];
            lines_2[v20] = v21;
        }
        ap_uint<4> v22 = (a6 + a7 * 8) & 15;
        ap_uint<6> v23 = a8 + a6 * 6;
        if (v14) {
            float v24 = lines_2[v22];
            float v25 = weights_0[v23];
            float v26 = ((v24) * (v25) + (0.0f));
            float v27 = partial_4[1u];
            float v28 = partial_4[2u];
            float v29 = partial_4[3u];
            float v30 = partial_4[4u];
            float v31 = partial_4[5u];
            float v32 = partial_4[6u];
            float v33 = partial_4[7u];
            partial_4[0u] = v27;
            partial_4[1u] = v28;
            partial_4[2u] = v29;
            partial_4[3u] = v30;
            partial_4[4u] = v31;
            partial_4[5u] = v32;
            partial_4[6u] = v33;
            partial_4[7u] = v26;
            total_5[0u] = v27 + v28 + (v29 + v30) + (v31 + v32 + (v33 + v26));
            if (v15) {
                float v34 = total_5[0u];
                result_6[0u] = v34 <= 0.0f ? 0.0f : v34;
                send<Pipe0>(pipe0, result_6);
            }
        }
        ap_uint<4> v35 = v14 ? (v15 ? ap_uint<4>(0) : ap_uint<4>(a6 + 1)) : ap_uint<4>(a6);
        a4 = v18 ? a4 + 1u : a4;
        a5 = v14 ? (v15 ? 0u : a5 + 1u) : a5;
        a6 = v35;
        a7 = v18 ? v17 : ap_uint<3>(a7);
        a8 = v18 ? (v16 ? ap_uint<3>(0) : ap_uint<3>(a8 + 1)) : a8;
        a9 = v19 ? a9 + 1u : a9;
        a10 = v18 ? a10 + (v16 ? 8u : 0u) : a10;
    }
}
