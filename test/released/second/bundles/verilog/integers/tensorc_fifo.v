// A queue between two kernels. The writer claims a place when an iteration starts, and pushes its token when that
// iteration ends, so its pipeline never has to stop halfway. A token that is taken is on `data` from the next cycle.
module tensorc_fifo #(
    parameter WIDTH = 8,
    parameter ADDRESS_BITS = 4,
    // Only an attribute reads it.
    // verilator lint_off UNUSEDPARAM
    parameter STYLE = "distributed"
    // verilator lint_on UNUSEDPARAM
) (
    input wire clock, input wire reset,
    output wire room, input wire claim, input wire push, input wire [WIDTH-1:0] sent,
    output wire valid, input wire take, output reg [WIDTH-1:0] data
);
    (* no_rw_check, ram_style = STYLE *) reg [WIDTH-1:0] tokens [0:(1 << ADDRESS_BITS) - 1];
    reg [ADDRESS_BITS-1:0] oldest, next;
    // The places that are claimed, and one less than the tokens: the top bit of each says full, or empty.
    reg [ADDRESS_BITS:0] claimed, held;
    assign room = !claimed[ADDRESS_BITS];
    assign valid = !held[ADDRESS_BITS];

    // `take` and `claim` come late in the cycle, so they only choose between counts that are ready.
    always @(posedge clock) begin
        if (push) tokens[next] <= sent;
        if (take) data <= tokens[oldest];
        if (push) next <= next + 1'b1;
        if (take) oldest <= oldest + 1'b1;
        if (claim != take) claimed <= take ? claimed - 1'b1 : claimed + 1'b1;
        if (push != take) held <= held + {{ADDRESS_BITS{!push}}, 1'b1};
        if (reset) begin
            oldest <= 0;
            next <= 0;
            claimed <= 0;
            held <= {(ADDRESS_BITS + 1){1'b1}};
        end
    end
endmodule
