/// window_0_of_matmul_cast_0 (8 tokens of 1xi8) -> (32 tokens of 1xi8)
/// From model.mlir:4-5
/// Schedule: Window { copies: 1, words: 8, lanes: 1, delay: 22 }
/// Tasks: 1
/// 54 iterations a call, through 5 stages
module window_0_of_matmul_cast_0 (
    input wire clock,
    input wire reset,
    input wire pipe0_valid, output wire pipe0_take, input wire [7:0] pipe0_data,
    input wire pipe1_room, output wire pipe1_claim, output wire pipe1_push, output wire [7:0] pipe1_data
);
    (* no_rw_check, ram_style = "distributed" *) reg [7:0] lines_0 [0:7];
    // Which stages hold an iteration. Those up to 2 wait while `go` is low.
    reg [4:0] valid;
    wire go;

    // Stage 0
    reg [5:0] count3;
    wire flag4 = count3 == 6'd53;
    wire [5:0] sum5 = count3 + 6'd1;
    wire [5:0] choice6 = flag4 ? 6'd0 : sum5;
    wire flag7 = count3[5];
    wire flag8 = flag7 == 1'd0;
    wire [4:0] value19 = count3[5:1];
    wire flag21 = value19 < 5'd11;
    wire flag22 = !flag21;
    always @(posedge clock) if (reset) count3 <= 6'd0; else if (valid[0] && go) count3 <= choice6;

    // Stage 1
    reg flag4_s1;
    reg flag8_s1;
    reg flag22_s1;
    always @(posedge clock) if (go) begin
        flag4_s1 <= flag4;
        flag8_s1 <= flag8;
        flag22_s1 <= flag22;
    end
    reg [1:0] count11;
    wire flag12 = count11 == 2'd0;
    wire [1:0] choice13 = flag12 ? 2'd3 : -2'd1;
    wire [1:0] sum14 = count11 + choice13;
    wire [1:0] choice15 = flag8_s1 ? sum14 : count11;
    wire [1:0] choice16 = flag4_s1 ? 2'd0 : choice15;
    wire flag17 = flag8_s1 & flag12;
    reg [2:0] count23;
    wire [2:0] sum24 = count23 + 3'd1;
    wire [2:0] choice25 = flag22_s1 ? sum24 : count23;
    wire [2:0] choice26 = flag4_s1 ? 3'd0 : choice25;
    always @(posedge clock) if (reset) count11 <= 2'd0; else if (valid[1] && go) count11 <= choice16;
    always @(posedge clock) if (reset) count23 <= 3'd0; else if (valid[1] && go) count23 <= choice26;

    // Stage 2
    reg flag4_s2;
    reg flag17_s2;
    reg flag22_s2;
    reg [2:0] count23_s2;
    always @(posedge clock) if (go) begin
        flag4_s2 <= flag4_s1;
        flag17_s2 <= flag17;
        flag22_s2 <= flag22_s1;
        count23_s2 <= count23;
    end
    reg [2:0] count30;
    wire [2:0] sum31 = count30 + 3'd1;
    wire [2:0] choice32 = flag17_s2 ? sum31 : count30;
    wire [2:0] choice33 = flag4_s2 ? 3'd0 : choice32;
    always @(posedge clock) if (reset) count30 <= 3'd0; else if (valid[2] && go) count30 <= choice33;

    // Stage 3
    reg flag17_s3;
    reg flag22_s3;
    reg [2:0] count23_s3;
    reg [2:0] count30_s3;
    always @(posedge clock) begin
        flag17_s3 <= flag17_s2;
        flag22_s3 <= flag22_s2;
        count23_s3 <= count23_s2;
        count30_s3 <= count30;
    end
    wire [7:0] value34 = pipe0_data;
    always @(posedge clock) if (valid[3] && flag17_s3) lines_0[count30_s3] <= value34;

    // Stage 4
    reg flag22_s4;
    always @(posedge clock) begin
        flag22_s4 <= flag22_s3;
    end
    reg [7:0] word27;
    wire [7:0] value28 = word27;
    always @(posedge clock) word27 <= lines_0[count23_s3];
    assign pipe1_push = valid[4] && flag22_s4;
    assign pipe1_data = value28;

    // An iteration passes the head once it has its tokens, and room for those that it will send.
    assign pipe0_take = valid[2] && flag17_s2 && go;
    assign pipe1_claim = valid[2] && flag22_s2 && go;
    assign go = !(valid[2] && flag17_s2 && !pipe0_valid) && !(valid[2] && flag22_s2 && !pipe1_room);
    always @(posedge clock) begin
        if (go) valid[2:0] <= {valid[1:0], 1'b1};
        valid[4:3] <= {valid[3], valid[2] && go};
        if (reset) valid <= 5'd0;
    end
endmodule
