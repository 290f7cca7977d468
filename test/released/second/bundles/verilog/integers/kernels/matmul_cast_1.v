/// matmul_cast_1 (12 tokens of 1xi8) -> (3 tokens of 1xi32)
/// From model.mlir:6
/// Schedule: Folded { results: 1, terms: 1 }
/// Tasks: 1
/// 12 iterations a call, through 6 stages
module matmul_cast_1 (
    input wire clock,
    input wire reset,
    input wire pipe3_valid, output wire pipe3_take, input wire [7:0] pipe3_data,
    input wire pipe4_room, output wire pipe4_claim, output wire pipe4_push, output wire [12:0] pipe4_data
);
    (* rom_style = "logic" *) reg [2:0] weights_0 [0:11];
    // Which stages hold an iteration. Those up to 2 wait while `go` is low.
    reg [5:0] valid;
    wire go;

    // Stage 0
    reg [3:0] count4;
    wire flag5 = count4 == 4'd11;
    wire [3:0] sum6 = count4 + 4'd1;
    wire [3:0] choice7 = flag5 ? 4'd0 : sum6;
    always @(posedge clock) if (reset) count4 <= 4'd0; else if (valid[0] && go) count4 <= choice7;

    // Stage 1
    reg flag5_s1;
    always @(posedge clock) if (go) begin
        flag5_s1 <= flag5;
    end
    reg [1:0] count9;
    wire flag10 = count9 == 2'd3;
    wire [1:0] sum11 = count9 + 2'd1;
    wire [1:0] choice12 = flag10 ? 2'd0 : sum11;
    wire [1:0] choice13 = flag5_s1 ? 2'd0 : choice12;
    wire flag26 = count9 == 2'd0;
    always @(posedge clock) if (reset) count9 <= 2'd0; else if (valid[1] && go) count9 <= choice13;

    // Stage 2
    reg flag5_s2;
    reg [1:0] count9_s2;
    reg flag10_s2;
    reg flag26_s2;
    always @(posedge clock) if (go) begin
        flag5_s2 <= flag5_s1;
        count9_s2 <= count9;
        flag10_s2 <= flag10;
        flag26_s2 <= flag26;
    end
    reg [1:0] count15;
    wire flag16 = count15 == 2'd2;
    wire [1:0] sum17 = count15 + 2'd1;
    wire [1:0] choice18 = flag16 ? 2'd0 : sum17;
    wire [1:0] choice19 = flag10_s2 ? choice18 : count15;
    wire [1:0] choice20 = flag5_s2 ? 2'd0 : choice19;
    wire [3:0] sum21 = {2'd0 + count15, count9_s2};
    always @(posedge clock) if (reset) count15 <= 2'd0; else if (valid[2] && go) count15 <= choice20;

    // Stage 3
    reg flag10_s3;
    reg flag26_s3;
    always @(posedge clock) begin
        flag10_s3 <= flag10_s2;
        flag26_s3 <= flag26_s2;
    end
    reg [2:0] word22;
    wire [7:0] value23 = pipe3_data;
    wire [2:0] value24 = word22;
    always @(posedge clock) word22 <= weights_0[sum21];

    // Stage 4
    reg flag10_s4;
    reg [7:0] value23_s4;
    reg [2:0] value24_s4;
    reg flag26_s4;
    always @(posedge clock) begin
        flag10_s4 <= flag10_s3;
        value23_s4 <= value23;
        value24_s4 <= value24;
        flag26_s4 <= flag26_s3;
    end
    wire [10:0] product25 = $signed(value23_s4) * $signed(value24_s4);

    // Stage 5
    reg flag10_s5;
    reg [10:0] product25_s5;
    reg flag26_s5;
    always @(posedge clock) begin
        flag10_s5 <= flag10_s4;
        product25_s5 <= product25;
        flag26_s5 <= flag26_s4;
    end
    reg [12:0] held27;
    wire [12:0] choice28 = flag26_s5 ? 13'd0 : held27;
    wire [12:0] sum29 = {{2{product25_s5[10]}}, product25_s5} + choice28;
    always @(posedge clock) if (valid[5]) held27 <= sum29;
    assign pipe4_push = valid[5] && flag10_s5;
    assign pipe4_data = sum29;

    // An iteration passes the head once it has its tokens, and room for those that it will send.
    assign pipe3_take = valid[2] && go;
    assign pipe4_claim = valid[2] && flag10_s2 && go;
    assign go = !(valid[2] && !pipe3_valid) && !(valid[2] && flag10_s2 && !pipe4_room);
    always @(posedge clock) begin
        if (go) valid[2:0] <= {valid[1:0], 1'b1};
        valid[5:3] <= {valid[4:3], valid[2] && go};
        if (reset) valid <= 6'd0;
    end

    initial begin
        weights_0[0] = 3'h0;
        weights_0[1] = 3'h1;
        weights_0[2] = 3'h7;
        weights_0[3] = 3'h5;
        weights_0[4] = 3'h3;
        weights_0[5] = 3'h2;
        weights_0[6] = 3'h6;
        weights_0[7] = 3'h7;
        weights_0[8] = 3'h0;
        weights_0[9] = 3'h6;
        weights_0[10] = 3'h4;
        weights_0[11] = 3'h6;
    end
endmodule
