// An AXI4-Stream input, which a kernel reads as it does a FIFO. A beat that cannot be taken at once waits in `data`,
// so `tready` is a register and yet no cycle is lost.
module tensorc_stream_slave #(
    parameter WIDTH = 8
) (
    input wire clock, input wire reset,
    input wire tvalid, output reg tready, input wire [WIDTH-1:0] tdata,
    output wire valid, input wire take, output reg [WIDTH-1:0] data
);
    reg is_waiting;
    assign valid = is_waiting || (tvalid && tready);

    always @(posedge clock) begin
        if (tready) data <= tdata;
        is_waiting <= valid && !take;
        tready <= !valid || take;
        if (reset) begin
            is_waiting <= 0;
            tready <= 0;
        end
    end
endmodule
