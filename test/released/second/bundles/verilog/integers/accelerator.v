// The whole design. It runs freely: a call's first beat may follow the last of the one before.
module accelerator (
    input wire ap_clk,
    input wire ap_rst_n,
    // A call is 8 x 1 elements of 8 bits, in row-major order, the first lowest.
    input wire s_axis_x_0_tvalid, output wire s_axis_x_0_tready, input wire [7:0] s_axis_x_0_tdata,
    // A call is 3 x 1 elements of 32 bits, in row-major order, the first lowest.
    output wire m_axis_out0_0_tvalid, input wire m_axis_out0_0_tready, output wire m_axis_out0_0_tlast, output wire [31:0] m_axis_out0_0_tdata
);
    wire clock = ap_clk, reset = !ap_rst_n;

    wire pipe1_room, pipe1_claim, pipe1_push, pipe1_valid, pipe1_take;
    wire [7:0] pipe1_sent;
    wire [7:0] pipe1_data;
    tensorc_fifo #(.WIDTH(8), .ADDRESS_BITS(3), .STYLE("distributed")) pipe1 (
        .clock(clock), .reset(reset),
        .room(pipe1_room), .claim(pipe1_claim), .push(pipe1_push), .sent(pipe1_sent),
        .valid(pipe1_valid), .take(pipe1_take), .data(pipe1_data));

    wire pipe2_room, pipe2_claim, pipe2_push, pipe2_valid, pipe2_take;
    wire [7:0] pipe2_sent;
    wire [7:0] pipe2_data;
    tensorc_fifo #(.WIDTH(8), .ADDRESS_BITS(3), .STYLE("distributed")) pipe2 (
        .clock(clock), .reset(reset),
        .room(pipe2_room), .claim(pipe2_claim), .push(pipe2_push), .sent(pipe2_sent),
        .valid(pipe2_valid), .take(pipe2_take), .data(pipe2_data));

    wire pipe3_room, pipe3_claim, pipe3_push, pipe3_valid, pipe3_take;
    wire [7:0] pipe3_sent;
    wire [7:0] pipe3_data;
    tensorc_fifo #(.WIDTH(8), .ADDRESS_BITS(3), .STYLE("distributed")) pipe3 (
        .clock(clock), .reset(reset),
        .room(pipe3_room), .claim(pipe3_claim), .push(pipe3_push), .sent(pipe3_sent),
        .valid(pipe3_valid), .take(pipe3_take), .data(pipe3_data));

    wire pipe4_room, pipe4_claim, pipe4_push, pipe4_valid, pipe4_take;
    wire [12:0] pipe4_sent;
    wire [12:0] pipe4_data;
    tensorc_fifo #(.WIDTH(13), .ADDRESS_BITS(3), .STYLE("distributed")) pipe4 (
        .clock(clock), .reset(reset),
        .room(pipe4_room), .claim(pipe4_claim), .push(pipe4_push), .sent(pipe4_sent),
        .valid(pipe4_valid), .take(pipe4_take), .data(pipe4_data));

    wire pipe0_valid, pipe0_take;
    wire [7:0] pipe0_data;
    tensorc_stream_slave #(.WIDTH(8)) pipe0_slave (
        .clock(clock), .reset(reset), .valid(pipe0_valid), .take(pipe0_take), .data(pipe0_data),
        .tvalid(s_axis_x_0_tvalid), .tready(s_axis_x_0_tready), .tdata(s_axis_x_0_tdata));

    assign m_axis_out0_0_tdata = {{19{pipe4_data[12]}}, pipe4_data};
    tensorc_stream_master #(.BEATS(3)) pipe4_master (
        .clock(clock), .reset(reset), .valid(pipe4_valid), .take(pipe4_take),
        .tvalid(m_axis_out0_0_tvalid), .tready(m_axis_out0_0_tready), .tlast(m_axis_out0_0_tlast));

    window_0_of_matmul_cast_0 window_0_of_matmul_cast_0_unit (
        .clock(clock), .reset(reset),
        .pipe0_valid(pipe0_valid), .pipe0_take(pipe0_take), .pipe0_data(pipe0_data),
        .pipe1_room(pipe1_room), .pipe1_claim(pipe1_claim), .pipe1_push(pipe1_push), .pipe1_data(pipe1_sent));

    matmul_cast_0 matmul_cast_0_unit (
        .clock(clock), .reset(reset),
        .pipe1_valid(pipe1_valid), .pipe1_take(pipe1_take), .pipe1_data(pipe1_data),
        .pipe2_room(pipe2_room), .pipe2_claim(pipe2_claim), .pipe2_push(pipe2_push), .pipe2_data(pipe2_sent));

    window_0_of_matmul_cast_1 window_0_of_matmul_cast_1_unit (
        .clock(clock), .reset(reset),
        .pipe2_valid(pipe2_valid), .pipe2_take(pipe2_take), .pipe2_data(pipe2_data),
        .pipe3_room(pipe3_room), .pipe3_claim(pipe3_claim), .pipe3_push(pipe3_push), .pipe3_data(pipe3_sent));

    matmul_cast_1 matmul_cast_1_unit (
        .clock(clock), .reset(reset),
        .pipe3_valid(pipe3_valid), .pipe3_take(pipe3_take), .pipe3_data(pipe3_data),
        .pipe4_room(pipe4_room), .pipe4_claim(pipe4_claim), .pipe4_push(pipe4_push), .pipe4_data(pipe4_sent));
endmodule
