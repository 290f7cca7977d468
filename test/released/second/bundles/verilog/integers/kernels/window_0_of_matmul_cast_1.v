/// window_0_of_matmul_cast_1 (4 tokens of 1xi8) -> (12 tokens of 1xi8)
/// From model.mlir:6
/// Schedule: Window { copies: 1, words: 4, lanes: 1, delay: 7 }
/// Tasks: 1
/// 19 iterations a call, through 5 stages
module window_0_of_matmul_cast_1 (
    input wire clock,
    input wire reset,
    input wire pipe2_valid, output wire pipe2_take, input wire [7:0] pipe2_data,
    input wire pipe3_room, output wire pipe3_claim, output wire pipe3_push, output wire [7:0] pipe3_data
);
    (* no_rw_check, ram_style = "distributed" *) reg [7:0] lines_0 [0:3];
    // Which stages hold an iteration. Those up to 2 wait while `go` is low.
    reg [4:0] valid;
    wire go;

    // Stage 0
    reg [4:0] count3;
    wire flag4 = count3 == 5'd18;
    wire [4:0] sum5 = count3 + 5'd1;
    wire [4:0] choice6 = flag4 ? 5'd0 : sum5;
    wire [2:0] value7 = count3[4:2];
    wire flag9 = value7 < 3'd3;
    wire flag21 = count3 < 5'd7;
    wire flag22 = !flag21;
    always @(posedge clock) if (reset) count3 <= 5'd0; else if (valid[0] && go) count3 <= choice6;

    // Stage 1
    reg flag4_s1;
    reg flag9_s1;
    reg flag22_s1;
    always @(posedge clock) if (go) begin
        flag4_s1 <= flag4;
        flag9_s1 <= flag9;
        flag22_s1 <= flag22;
    end
    reg [1:0] count12;
    wire flag13 = count12 == 2'd0;
    wire [1:0] choice14 = flag13 ? 2'd2 : -2'd1;
    wire [1:0] sum15 = count12 + choice14;
    wire [1:0] choice16 = flag9_s1 ? sum15 : count12;
    wire [1:0] choice17 = flag4_s1 ? 2'd0 : choice16;
    wire flag18 = flag9_s1 & flag13;
    reg [1:0] count23;
    wire [1:0] sum24 = count23 + 2'd1;
    wire [1:0] choice25 = flag22_s1 ? sum24 : count23;
    wire [1:0] choice26 = flag4_s1 ? 2'd0 : choice25;
    always @(posedge clock) if (reset) count12 <= 2'd0; else if (valid[1] && go) count12 <= choice17;
    always @(posedge clock) if (reset) count23 <= 2'd0; else if (valid[1] && go) count23 <= choice26;

    // Stage 2
    reg flag4_s2;
    reg flag18_s2;
    reg flag22_s2;
    reg [1:0] count23_s2;
    always @(posedge clock) if (go) begin
        flag4_s2 <= flag4_s1;
        flag18_s2 <= flag18;
        flag22_s2 <= flag22_s1;
        count23_s2 <= count23;
    end
    reg [1:0] count30;
    wire [1:0] sum31 = count30 + 2'd1;
    wire [1:0] choice32 = flag18_s2 ? sum31 : count30;
    wire [1:0] choice33 = flag4_s2 ? 2'd0 : choice32;
    always @(posedge clock) if (reset) count30 <= 2'd0; else if (valid[2] && go) count30 <= choice33;

    // Stage 3
    reg flag18_s3;
    reg flag22_s3;
    reg [1:0] count23_s3;
    reg [1:0] count30_s3;
    always @(posedge clock) begin
        flag18_s3 <= flag18_s2;
        flag22_s3 <= flag22_s2;
        count23_s3 <= count23_s2;
        count30_s3 <= count30;
    end
    wire [7:0] value34 = pipe2_data;
    always @(posedge clock) if (valid[3] && flag18_s3) lines_0[count30_s3] <= value34;

    // Stage 4
    reg flag22_s4;
    always @(posedge clock) begin
        flag22_s4 <= flag22_s3;
    end
    reg [7:0] word27;
    wire [7:0] value28 = word27;
    always @(posedge clock) word27 <= lines_0[count23_s3];
    assign pipe3_push = valid[4] && flag22_s4;
    assign pipe3_data = value28;

    // An iteration passes the head once it has its tokens, and room for those that it will send.
    assign pipe2_take = valid[2] && flag18_s2 && go;
    assign pipe3_claim = valid[2] && flag22_s2 && go;
    assign go = !(valid[2] && flag18_s2 && !pipe2_valid) && !(valid[2] && flag22_s2 && !pipe3_room);
    always @(posedge clock) begin
        if (go) valid[2:0] <= {valid[1:0], 1'b1};
        valid[4:3] <= {valid[3], valid[2] && go};
        if (reset) valid <= 5'd0;
    end
endmodule
