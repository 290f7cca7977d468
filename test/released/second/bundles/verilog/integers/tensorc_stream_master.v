// The handshake of an AXI4-Stream output, whose data is a FIFO's. `tlast` marks the last beat of each call.
module tensorc_stream_master #(
    parameter BEATS = 1
) (
    input wire clock, input wire reset,
    input wire valid, output wire take,
    output reg tvalid, input wire tready, output reg tlast
);
    localparam BITS = $clog2(BEATS + 1);
    localparam [BITS-1:0] LAST = BEATS - 1;
    reg [BITS-1:0] taken;
    assign take = valid && (!tvalid || tready);

    always @(posedge clock) begin
        if (!tvalid || tready) tvalid <= valid;
        if (take) begin
            tlast <= taken == LAST;
            taken <= taken == LAST ? 0 : taken + 1'b1;
        end
        if (reset) begin
            tvalid <= 0;
            taken <= 0;
        end
    end
endmodule
