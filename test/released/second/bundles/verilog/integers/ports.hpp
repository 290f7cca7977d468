// What the test bench knows of this design.
constexpr uint64_t CALLS = 3, DISPATCHES = 6, START = 3, LATENCY = 77, INTERVAL = 54;

inline std::vector<Port> ports_of(Vaccelerator &design) {
    return {
        {"load_0", 8, 1, &design.s_axis_x_0_tdata, &design.s_axis_x_0_tvalid, &design.s_axis_x_0_tready, nullptr},
        {"store_0", 3, 4, &design.m_axis_out0_0_tdata, &design.m_axis_out0_0_tvalid, &design.m_axis_out0_0_tready, &design.m_axis_out0_0_tlast},
    };
}
