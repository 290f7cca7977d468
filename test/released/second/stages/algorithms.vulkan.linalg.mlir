#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map5 = affine_map<(d0, d1) -> (d0)>
module attributes {device.target = {cpus = array<i64>, elements = ["i32", "f32"], family = "gpu", features = ["subgroups", "f16", "i64", "f64", "matrix", "matrix-any-subgroup", "matrix-bf16", "matrix-i8", "large-bindings", "shared-32k", "threads-1024", "software", "buffers-32"], fences_buffers = true, gpu = {cache_bytes = 52428800 : i64, clock_mhz = 1.980000e+03 : f64, cores = 132 : i64, costs = {bandwidth_share = 7.090000e-01 : f64, barrier_latency = 6.900000e+02 : f64, epilogue = 5.000000e+01 : f64, instruction_latency = 0.94999999999999996 : f64, lhs_read = 9.000000e-01 : f64, load_latency = 3.900000e+02 : f64, matrix_tile_load = 1.600000e+02 : f64, rhs_read = 1.350000e+00 : f64, spare_registers = 24 : i64, tile_load = 1.300000e+01 : f64}, lanes = 128 : i64, launch_cycles = 7.000000e+03 : f64, matrix_shapes = [{k = 16 : i64, m = 16 : i64, n = 16 : i64, operand = "f16", sum = "f32"}, {k = 16 : i64, m = 16 : i64, n = 16 : i64, operand = "bf16", sum = "f32"}, {k = 32 : i64, m = 16 : i64, n = 16 : i64, operand = "i8", sum = "i32"}], memory_gb_per_second = 3.352000e+03 : f64, name = "nvidia", registers = 65536 : i64, shared_bytes = 65536 : i64, subgroup_sizes = array<i64: 32>, thread_registers = 255 : i64, tile_row_lanes = 3 : i64}, keeps_f64 = false, limits = {binding_bytes = 134217728 : i64, buffers = 8 : i64, groups = 65535 : i64, index_bits = 32 : i64, shared_bytes = 16384 : i64, threads = 256 : i64}, name = "vulkan", opens_tiles = true}, graph.names = 1 : i64, graph.options = {blas = false, exact = false, optimize = true, trace = false, undo = array<i64>, variants = 1 : i64, weights = array<i64>}, graph.stage = "linalg", graph.version = 2 : i64} {
  func.func public @main(%arg0: tensor<32768xf32>, %arg1: tensor<32768xi64>, %arg2: tensor<4096xf32>) -> (tensor<32768xf32>, tensor<512x64xf32>, tensor<32768xf32>, tensor<4xf32>, tensor<4096xf32>) attributes {graph.signature = {inputs = [{argument = 0 : i64, dtype = "f32", name = "x", shape = array<i64: 32768>}, {argument = 1 : i64, dtype = "i64", name = "rows", shape = array<i64: 32768>}, {argument = 2 : i64, dtype = "f32", name = "start", shape = array<i64: 4096>}], name = "main", outputs = [{dtype = "f32", name = "sums", shape = array<i64: 32768>}, {dtype = "f32", name = "columns", shape = array<i64: 512, 64>}, {dtype = "f32", name = "sorted", shape = array<i64: 32768>}, {dtype = "f32", name = "best", shape = array<i64: 4>}, {dtype = "f32", name = "totals", shape = array<i64: 4096>}]}} {
    %0 = call @scan_rows_0(%arg0) {graph.fused} : (tensor<32768xf32>) -> tensor<1x7x1xf32>
    %1 = call @scan_rows_1(%0) {graph.fused} : (tensor<1x7x1xf32>) -> tensor<1x7x1xf32>
    %2 = call @scan_rows_2(%arg0, %1) {graph.fused} : (tensor<32768xf32>, tensor<1x7x1xf32>) -> tensor<1x32768x1xf32>
    %3 = call @scan_columns_3(%arg0) {graph.fused} : (tensor<32768xf32>) -> tensor<1x15x64xf32>
    %4 = call @scan_columns_4(%3) {graph.fused} : (tensor<1x15x64xf32>) -> tensor<1x15x64xf32>
    %5 = call @scan_columns_5(%arg0, %4) {graph.fused} : (tensor<32768xf32>, tensor<1x15x64xf32>) -> tensor<1x512x64xf32>
    %cst = arith.constant dense<[512, 64]> : tensor<2xi64>
    %6 = call @add_6(%arg0) {graph.fused} : (tensor<32768xf32>) -> tensor<32768xf32>
    %7 = call @cast_shrsi_andi_xori_7(%6) {graph.fused} : (tensor<32768xf32>) -> tensor<1x32768xi32>
    %8:2 = call @sort_tiles_8(%6, %7) {graph.fused} : (tensor<32768xf32>, tensor<1x32768xi32>) -> (tensor<1x32768xi32>, tensor<1x32768xf32>)
    %9:2 = call @merge_runs_9(%8#0, %8#1) {graph.fused} : (tensor<1x32768xi32>, tensor<1x32768xf32>) -> (tensor<1x32768xi32>, tensor<1x32768xf32>)
    %10:2 = call @merge_runs_10(%9#0, %9#1) {graph.fused} : (tensor<1x32768xi32>, tensor<1x32768xf32>) -> (tensor<1x32768xi32>, tensor<1x32768xf32>)
    %11:2 = call @merge_runs_11(%10#0, %10#1) {graph.fused} : (tensor<1x32768xi32>, tensor<1x32768xf32>) -> (tensor<1x32768xi32>, tensor<1x32768xf32>)
    %12:2 = call @merge_runs_12(%11#0, %11#1) {graph.fused} : (tensor<1x32768xi32>, tensor<1x32768xf32>) -> (tensor<1x32768xi32>, tensor<1x32768xf32>)
    %13 = call @reduce_13(%7) {graph.fused} : (tensor<1x32768xi32>) -> tensor<1x256xi32>
    %14:2 = call @sort_tiles_14(%13) {graph.fused} : (tensor<1x256xi32>) -> (tensor<1x256xi32>, tensor<1x256xi32>)
    %15:2 = call @sort_tiles_15(%14#1) {graph.fused} : (tensor<1x256xi32>) -> (tensor<1x4xi32>, tensor<1x4xi32>)
    %16:2 = call @sort_tiles_16(%6, %15#0) {graph.fused} : (tensor<32768xf32>, tensor<1x4xi32>) -> (tensor<1x512xi32>, tensor<1x512xi32>)
    %17 = call @div_gather_mul_add_17(%6, %16#1, %15#0) {graph.fused} : (tensor<32768xf32>, tensor<1x512xi32>, tensor<1x4xi32>) -> tensor<4xf32>
    %cst_0 = arith.constant dense<[4096, 1]> : tensor<2xi64>
    %18:4 = call @sort_tiles_by_digit_18(%arg1, %arg0) {graph.fused} : (tensor<32768xi64>, tensor<32768xf32>) -> (tensor<1x32768xi32>, tensor<1x32768xf32>, tensor<1x9x64xi32>, tensor<1x64x9xi32>)
    %19 = call @scan_rows_19(%18#3) {graph.fused} : (tensor<1x64x9xi32>) -> tensor<64x9x1xi32>
    %20:2 = call @move_by_digit_20(%19, %18#0, %18#1, %18#2) {graph.fused} : (tensor<64x9x1xi32>, tensor<1x32768xi32>, tensor<1x32768xf32>, tensor<1x9x64xi32>) -> (tensor<1x32768xi32>, tensor<1x32768xf32>)
    %21:4 = call @sort_tiles_by_digit_21(%20#0, %20#1) {graph.fused} : (tensor<1x32768xi32>, tensor<1x32768xf32>) -> (tensor<1x32768xi32>, tensor<1x32768xf32>, tensor<1x9x64xi32>, tensor<1x64x9xi32>)
    %22 = call @scan_rows_19(%21#3) {graph.fused} : (tensor<1x64x9xi32>) -> tensor<64x9x1xi32>
    %23:2 = call @move_by_digit_22(%22, %21#0, %21#1, %21#2) {graph.fused} : (tensor<64x9x1xi32>, tensor<1x32768xi32>, tensor<1x32768xf32>, tensor<1x9x64xi32>) -> (tensor<1x32768xi32>, tensor<1x32768xf32>)
    %reshape = tensor.reshape %arg2(%cst_0) : (tensor<4096xf32>, tensor<2xi64>) -> tensor<4096x1xf32>
    %24:3 = call @combine_runs_23(%reshape, %23#0, %23#1) {graph.fused} : (tensor<4096x1xf32>, tensor<1x32768xi32>, tensor<1x32768xf32>) -> (tensor<4096x1xf32>, tensor<16xi32>, tensor<16x1xf32>)
    %25:3 = call @combine_runs_24(%24#0, %24#1, %24#2) {graph.fused} : (tensor<4096x1xf32>, tensor<16xi32>, tensor<16x1xf32>) -> (tensor<4096x1xf32>, tensor<1xi32>, tensor<1x1xf32>)
    %cst_1 = arith.constant dense<32768> : tensor<1xi64>
    %reshape_2 = tensor.reshape %2(%cst_1) : (tensor<1x32768x1xf32>, tensor<1xi64>) -> tensor<32768xf32>
    %reshape_3 = tensor.reshape %5(%cst) : (tensor<1x512x64xf32>, tensor<2xi64>) -> tensor<512x64xf32>
    %reshape_4 = tensor.reshape %12#1(%cst_1) : (tensor<1x32768xf32>, tensor<1xi64>) -> tensor<32768xf32>
    %cst_5 = arith.constant dense<4096> : tensor<1xi64>
    %reshape_6 = tensor.reshape %25#0(%cst_5) : (tensor<4096x1xf32>, tensor<1xi64>) -> tensor<4096xf32>
    return %reshape_2, %reshape_3, %reshape_4, %17, %reshape_6 : tensor<32768xf32>, tensor<512x64xf32>, tensor<32768xf32>, tensor<4xf32>, tensor<4096xf32>
  }
  func.func private @arith_addf_f32(%arg0: tensor<f32>, %arg1: tensor<f32>) -> tensor<f32> {
    %0 = arith.addf %arg0, %arg1 : tensor<f32>
    return %0 : tensor<f32>
  }
  func.func private @words1_f32.less(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<f32>, %arg3: tensor<f32>) -> tensor<i1> {
    %0 = arith.cmpi ult, %arg0, %arg1 : tensor<i32>
    return %0 : tensor<i1>
  }
  func.func private @words1_i32.less(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>, %arg3: tensor<i32>) -> tensor<i1> {
    %0 = arith.cmpi ult, %arg0, %arg1 : tensor<i32>
    return %0 : tensor<i1>
  }
  func.func private @word.keys(%arg0: tensor<i32>) -> tensor<i32> {
    return %arg0 : tensor<i32>
  }
  func.func private @arith_addi_i32(%arg0: tensor<i32>, %arg1: tensor<i32>) -> tensor<i32> {
    %0 = arith.addi %arg0, %arg1 : tensor<i32>
    return %0 : tensor<i32>
  }
  func.func private @scan_rows_0(%arg0: tensor<32768xf32>) -> tensor<1x7x1xf32> {
    %cst = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_0 = arith.constant dense<[1, 32768, 1]> : tensor<3xi64>
    %reshape = tensor.reshape %arg0(%cst_0) : (tensor<32768xf32>, tensor<3xi64>) -> tensor<1x32768x1xf32>
    %0 = "graph.phase"(%reshape, %cst) {batched = true, function = @arith_addf_f32, in_place = 0 : i64, name = "scan_rows", parameters = {tiles = {tile = 4096 : i64, totals = true}}, results = [[array<i64: 1, 7, 1>, "f32"]], streamed = array<i64: 0, 1>} : (tensor<1x32768x1xf32>, tensor<f32>) -> tensor<1x7x1xf32>
    return %0 : tensor<1x7x1xf32>
  }
  func.func private @scan_rows_1(%arg0: tensor<1x7x1xf32>) -> tensor<1x7x1xf32> {
    %cst = arith.constant dense<0.000000e+00> : tensor<f32>
    %0 = "graph.phase"(%arg0, %cst) {batched = true, function = @arith_addf_f32, in_place = 0 : i64, name = "scan_rows", parameters = {tiles = {tile = 7 : i64, totals = false}}, results = [[array<i64: 1, 7, 1>, "f32"]], streamed = array<i64: 0, 1>} : (tensor<1x7x1xf32>, tensor<f32>) -> tensor<1x7x1xf32>
    return %0 : tensor<1x7x1xf32>
  }
  func.func private @scan_rows_2(%arg0: tensor<32768xf32>, %arg1: tensor<1x7x1xf32>) -> tensor<1x32768x1xf32> {
    %cst = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_0 = arith.constant dense<[1, 32768, 1]> : tensor<3xi64>
    %reshape = tensor.reshape %arg0(%cst_0) : (tensor<32768xf32>, tensor<3xi64>) -> tensor<1x32768x1xf32>
    %0 = builtin.unrealized_conversion_cast %cst, %arg1 : tensor<f32>, tensor<1x7x1xf32> to tuple<tensor<f32>, tensor<1x7x1xf32>>
    %1 = "graph.phase"(%reshape, %0) {batched = true, function = @arith_addf_f32, in_place = 0 : i64, name = "scan_rows", parameters = {tiles = {tile = 4096 : i64, totals = false}}, results = [[array<i64: 1, 32768, 1>, "f32"]], streamed = array<i64: 0, 1, 2>} : (tensor<1x32768x1xf32>, tuple<tensor<f32>, tensor<1x7x1xf32>>) -> tensor<1x32768x1xf32>
    return %1 : tensor<1x32768x1xf32>
  }
  func.func private @scan_columns_3(%arg0: tensor<32768xf32>) -> tensor<1x15x64xf32> {
    %cst = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_0 = arith.constant dense<[1, 512, 64]> : tensor<3xi64>
    %reshape = tensor.reshape %arg0(%cst_0) : (tensor<32768xf32>, tensor<3xi64>) -> tensor<1x512x64xf32>
    %0 = "graph.phase"(%reshape, %cst) {batched = true, function = @arith_addf_f32, in_place = 0 : i64, name = "scan_columns", parameters = {tiles = {tile = 32 : i64, totals = true}}, results = [[array<i64: 1, 15, 64>, "f32"]], streamed = array<i64: 0, 1>} : (tensor<1x512x64xf32>, tensor<f32>) -> tensor<1x15x64xf32>
    return %0 : tensor<1x15x64xf32>
  }
  func.func private @scan_columns_4(%arg0: tensor<1x15x64xf32>) -> tensor<1x15x64xf32> {
    %cst = arith.constant dense<0.000000e+00> : tensor<f32>
    %0 = "graph.phase"(%arg0, %cst) {batched = true, function = @arith_addf_f32, in_place = 0 : i64, name = "scan_columns", parameters = {tiles = {tile = 15 : i64, totals = false}}, results = [[array<i64: 1, 15, 64>, "f32"]], streamed = array<i64: 0, 1>} : (tensor<1x15x64xf32>, tensor<f32>) -> tensor<1x15x64xf32>
    return %0 : tensor<1x15x64xf32>
  }
  func.func private @scan_columns_5(%arg0: tensor<32768xf32>, %arg1: tensor<1x15x64xf32>) -> tensor<1x512x64xf32> {
    %cst = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_0 = arith.constant dense<[1, 512, 64]> : tensor<3xi64>
    %reshape = tensor.reshape %arg0(%cst_0) : (tensor<32768xf32>, tensor<3xi64>) -> tensor<1x512x64xf32>
    %0 = builtin.unrealized_conversion_cast %cst, %arg1 : tensor<f32>, tensor<1x15x64xf32> to tuple<tensor<f32>, tensor<1x15x64xf32>>
    %1 = "graph.phase"(%reshape, %0) {batched = true, function = @arith_addf_f32, in_place = 0 : i64, name = "scan_columns", parameters = {tiles = {tile = 32 : i64, totals = false}}, results = [[array<i64: 1, 512, 64>, "f32"]], streamed = array<i64: 0, 1, 2>} : (tensor<1x512x64xf32>, tuple<tensor<f32>, tensor<1x15x64xf32>>) -> tensor<1x512x64xf32>
    return %1 : tensor<1x512x64xf32>
  }
  func.func private @add_6(%arg0: tensor<32768xf32>) -> tensor<32768xf32> {
    %0 = tensor.empty() : tensor<32768xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<32768xf32>) outs(%0 : tensor<32768xf32>) {
    ^bb0(%in: f32, %out: f32):
      %cst = arith.constant 0.000000e+00 : f32
      %2 = arith.addf %in, %cst : f32
      linalg.yield %2 : f32
    } -> tensor<32768xf32>
    return %1 : tensor<32768xf32>
  }
  func.func private @cast_shrsi_andi_xori_7(%arg0: tensor<32768xf32>) -> tensor<1x32768xi32> {
    %cst = arith.constant dense<[1, 32768]> : tensor<2xi64>
    %reshape = tensor.reshape %arg0(%cst) : (tensor<32768xf32>, tensor<2xi64>) -> tensor<1x32768xf32>
    %0 = tensor.empty() : tensor<1x32768xi32>
    %1 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%reshape : tensor<1x32768xf32>) outs(%0 : tensor<1x32768xi32>) {
    ^bb0(%in: f32, %out: i32):
      %6 = arith.bitcast %in : f32 to i32
      linalg.yield %6 : i32
    } -> tensor<1x32768xi32>
    %2 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%1 : tensor<1x32768xi32>) outs(%0 : tensor<1x32768xi32>) {
    ^bb0(%in: i32, %out: i32):
      %c31_i32 = arith.constant 31 : i32
      %6 = arith.shrsi %in, %c31_i32 : i32
      linalg.yield %6 : i32
    } -> tensor<1x32768xi32>
    %3 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%2 : tensor<1x32768xi32>) outs(%0 : tensor<1x32768xi32>) {
    ^bb0(%in: i32, %out: i32):
      %c2147483647_i32 = arith.constant 2147483647 : i32
      %6 = arith.andi %in, %c2147483647_i32 : i32
      linalg.yield %6 : i32
    } -> tensor<1x32768xi32>
    %4 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%1, %3 : tensor<1x32768xi32>, tensor<1x32768xi32>) outs(%0 : tensor<1x32768xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %6 = arith.xori %in, %in_0 : i32
      linalg.yield %6 : i32
    } -> tensor<1x32768xi32>
    %5 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%4 : tensor<1x32768xi32>) outs(%0 : tensor<1x32768xi32>) {
    ^bb0(%in: i32, %out: i32):
      %c2147483647_i32 = arith.constant 2147483647 : i32
      %6 = arith.xori %in, %c2147483647_i32 : i32
      linalg.yield %6 : i32
    } -> tensor<1x32768xi32>
    return %5 : tensor<1x32768xi32>
  }
  func.func private @sort_tiles_8(%arg0: tensor<32768xf32>, %arg1: tensor<1x32768xi32>) -> (tensor<1x32768xi32>, tensor<1x32768xf32>) {
    %cst = arith.constant dense<[1, 32768]> : tensor<2xi64>
    %reshape = tensor.reshape %arg0(%cst) : (tensor<32768xf32>, tensor<2xi64>) -> tensor<1x32768xf32>
    %0 = "graph.phase"(%arg1, %reshape) {batched = true, function = @words1_f32.less, in_place = 0 : i64, name = "sort_tiles", parameters = {}, results = [[array<i64: 1, 32768>, "i32"], [array<i64: 1, 32768>, "f32"]], streamed = array<i64: 0, 1>} : (tensor<1x32768xi32>, tensor<1x32768xf32>) -> tuple<tensor<1x32768xi32>, tensor<1x32768xf32>>
    %1:2 = builtin.unrealized_conversion_cast %0 : tuple<tensor<1x32768xi32>, tensor<1x32768xf32>> to tensor<1x32768xi32>, tensor<1x32768xf32>
    return %1#0, %1#1 : tensor<1x32768xi32>, tensor<1x32768xf32>
  }
  func.func private @merge_runs_9(%arg0: tensor<1x32768xi32>, %arg1: tensor<1x32768xf32>) -> (tensor<1x32768xi32>, tensor<1x32768xf32>) {
    %0 = "graph.phase"(%arg0, %arg1) {batched = true, function = @words1_f32.less, in_place = 0 : i64, name = "merge_runs", parameters = {run = 2048 : i64}, results = [[array<i64: 1, 32768>, "i32"], [array<i64: 1, 32768>, "f32"]], streamed = array<i64>} : (tensor<1x32768xi32>, tensor<1x32768xf32>) -> tuple<tensor<1x32768xi32>, tensor<1x32768xf32>>
    %1:2 = builtin.unrealized_conversion_cast %0 : tuple<tensor<1x32768xi32>, tensor<1x32768xf32>> to tensor<1x32768xi32>, tensor<1x32768xf32>
    return %1#0, %1#1 : tensor<1x32768xi32>, tensor<1x32768xf32>
  }
  func.func private @merge_runs_10(%arg0: tensor<1x32768xi32>, %arg1: tensor<1x32768xf32>) -> (tensor<1x32768xi32>, tensor<1x32768xf32>) {
    %0 = "graph.phase"(%arg0, %arg1) {batched = true, function = @words1_f32.less, in_place = 0 : i64, name = "merge_runs", parameters = {run = 4096 : i64}, results = [[array<i64: 1, 32768>, "i32"], [array<i64: 1, 32768>, "f32"]], streamed = array<i64>} : (tensor<1x32768xi32>, tensor<1x32768xf32>) -> tuple<tensor<1x32768xi32>, tensor<1x32768xf32>>
    %1:2 = builtin.unrealized_conversion_cast %0 : tuple<tensor<1x32768xi32>, tensor<1x32768xf32>> to tensor<1x32768xi32>, tensor<1x32768xf32>
    return %1#0, %1#1 : tensor<1x32768xi32>, tensor<1x32768xf32>
  }
  func.func private @merge_runs_11(%arg0: tensor<1x32768xi32>, %arg1: tensor<1x32768xf32>) -> (tensor<1x32768xi32>, tensor<1x32768xf32>) {
    %0 = "graph.phase"(%arg0, %arg1) {batched = true, function = @words1_f32.less, in_place = 0 : i64, name = "merge_runs", parameters = {run = 8192 : i64}, results = [[array<i64: 1, 32768>, "i32"], [array<i64: 1, 32768>, "f32"]], streamed = array<i64>} : (tensor<1x32768xi32>, tensor<1x32768xf32>) -> tuple<tensor<1x32768xi32>, tensor<1x32768xf32>>
    %1:2 = builtin.unrealized_conversion_cast %0 : tuple<tensor<1x32768xi32>, tensor<1x32768xf32>> to tensor<1x32768xi32>, tensor<1x32768xf32>
    return %1#0, %1#1 : tensor<1x32768xi32>, tensor<1x32768xf32>
  }
  func.func private @merge_runs_12(%arg0: tensor<1x32768xi32>, %arg1: tensor<1x32768xf32>) -> (tensor<1x32768xi32>, tensor<1x32768xf32>) {
    %0 = "graph.phase"(%arg0, %arg1) {batched = true, function = @words1_f32.less, in_place = 0 : i64, name = "merge_runs", parameters = {run = 16384 : i64}, results = [[array<i64: 1, 32768>, "i32"], [array<i64: 1, 32768>, "f32"]], streamed = array<i64>} : (tensor<1x32768xi32>, tensor<1x32768xf32>) -> tuple<tensor<1x32768xi32>, tensor<1x32768xf32>>
    %1:2 = builtin.unrealized_conversion_cast %0 : tuple<tensor<1x32768xi32>, tensor<1x32768xf32>> to tensor<1x32768xi32>, tensor<1x32768xf32>
    return %1#0, %1#1 : tensor<1x32768xi32>, tensor<1x32768xf32>
  }
  func.func private @reduce_13(%arg0: tensor<1x32768xi32>) -> tensor<1x256xi32> {
    %cst = arith.constant dense<[1, 256, 128]> : tensor<3xi64>
    %reshape = tensor.reshape %arg0(%cst) : (tensor<1x32768xi32>, tensor<3xi64>) -> tensor<1x256x128xi32>
    %cst_0 = arith.constant dense<-1> : tensor<1x256xi32>
    %0 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%reshape : tensor<1x256x128xi32>) outs(%cst_0 : tensor<1x256xi32>) {
    ^bb0(%in: i32, %out: i32):
      %1 = arith.minui %out, %in : i32
      linalg.yield %1 : i32
    } -> tensor<1x256xi32>
    return %0 : tensor<1x256xi32>
  }
  func.func private @sort_tiles_14(%arg0: tensor<1x256xi32>) -> (tensor<1x256xi32>, tensor<1x256xi32>) {
    %0 = tensor.empty() : tensor<1x256xi32>
    %1 = linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel", "parallel"]} outs(%0 : tensor<1x256xi32>) {
    ^bb0(%out: i32):
      %3 = linalg.index 1 : index
      %4 = arith.index_cast %3 : index to i32
      linalg.yield %4 : i32
    } -> tensor<1x256xi32>
    %2:2 = "graph.phase"(%arg0, %1) {batched = true, function = @words1_i32.less, in_place = 0 : i64, name = "sort_tiles", parameters = {}, results = [[array<i64: 1, 256>, "i32"], [array<i64: 1, 256>, "i32"]], streamed = array<i64: 0, 1>} : (tensor<1x256xi32>, tensor<1x256xi32>) -> (tensor<1x256xi32>, tensor<1x256xi32>)
    return %2#0, %2#1 : tensor<1x256xi32>, tensor<1x256xi32>
  }
  func.func private @sort_tiles_15(%arg0: tensor<1x256xi32>) -> (tensor<1x4xi32>, tensor<1x4xi32>) {
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [1, 4] [1, 1] : tensor<1x256xi32> to tensor<1x4xi32>
    %0:2 = "graph.phase"(%extracted_slice, %extracted_slice) {batched = true, function = @words1_i32.less, in_place = 0 : i64, name = "sort_tiles", parameters = {}, results = [[array<i64: 1, 4>, "i32"], [array<i64: 1, 4>, "i32"]], streamed = array<i64: 0, 1>} : (tensor<1x4xi32>, tensor<1x4xi32>) -> (tensor<1x4xi32>, tensor<1x4xi32>)
    return %0#0, %0#1 : tensor<1x4xi32>, tensor<1x4xi32>
  }
  func.func private @sort_tiles_16(%arg0: tensor<32768xf32>, %arg1: tensor<1x4xi32>) -> (tensor<1x512xi32>, tensor<1x512xi32>) {
    %cst = arith.constant dense<[1, 32768]> : tensor<2xi64>
    %reshape = tensor.reshape %arg0(%cst) : (tensor<32768xf32>, tensor<2xi64>) -> tensor<1x32768xf32>
    %0 = tensor.empty() : tensor<1x4x128xi32>
    %1 = linalg.generic {indexing_maps = [#map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1 : tensor<1x4xi32>) outs(%0 : tensor<1x4x128xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<1x4x128xi32>
    %extracted_slice = tensor.extract_slice %1[0, 0, 0] [1, 4, 1] [1, 1, 1] : tensor<1x4x128xi32> to tensor<1x4x1xi32>
    %2 = tensor.empty() : tensor<1x4x1xi32>
    %3 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<1x4x1xi32>) outs(%2 : tensor<1x4x1xi32>) {
    ^bb0(%in: i32, %out: i32):
      %c128_i32 = arith.constant 128 : i32
      %17 = arith.muli %in, %c128_i32 : i32
      linalg.yield %17 : i32
    } -> tensor<1x4x1xi32>
    %4 = linalg.generic {indexing_maps = [#map4, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3 : tensor<1x4x1xi32>) outs(%0 : tensor<1x4x128xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<1x4x128xi32>
    %5 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel", "parallel", "parallel"]} outs(%0 : tensor<1x4x128xi32>) {
    ^bb0(%out: i32):
      %17 = linalg.index 2 : index
      %18 = arith.index_cast %17 : index to i32
      linalg.yield %18 : i32
    } -> tensor<1x4x128xi32>
    %6 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%4, %5 : tensor<1x4x128xi32>, tensor<1x4x128xi32>) outs(%0 : tensor<1x4x128xi32>) {
    ^bb0(%in: i32, %in_2: i32, %out: i32):
      %17 = arith.addi %in, %in_2 : i32
      linalg.yield %17 : i32
    } -> tensor<1x4x128xi32>
    %7 = tensor.empty() : tensor<1x4x128xf32>
    %8 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<1x4x128xi32>) outs(%7 : tensor<1x4x128xf32>) {
    ^bb0(%in: i32, %out: f32):
      %17 = linalg.index 0 : index
      %c0_i32 = arith.constant 0 : i32
      %18 = arith.maxsi %in, %c0_i32 : i32
      %c32767_i32 = arith.constant 32767 : i32
      %19 = arith.minsi %18, %c32767_i32 : i32
      %20 = arith.index_cast %19 : i32 to index
      %extracted = tensor.extract %reshape[%17, %20] : tensor<1x32768xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x4x128xf32>
    %9 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8 : tensor<1x4x128xf32>) outs(%0 : tensor<1x4x128xi32>) {
    ^bb0(%in: f32, %out: i32):
      %17 = arith.bitcast %in : f32 to i32
      linalg.yield %17 : i32
    } -> tensor<1x4x128xi32>
    %10 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%9 : tensor<1x4x128xi32>) outs(%0 : tensor<1x4x128xi32>) {
    ^bb0(%in: i32, %out: i32):
      %c31_i32 = arith.constant 31 : i32
      %17 = arith.shrsi %in, %c31_i32 : i32
      linalg.yield %17 : i32
    } -> tensor<1x4x128xi32>
    %11 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<1x4x128xi32>) outs(%0 : tensor<1x4x128xi32>) {
    ^bb0(%in: i32, %out: i32):
      %c2147483647_i32 = arith.constant 2147483647 : i32
      %17 = arith.andi %in, %c2147483647_i32 : i32
      linalg.yield %17 : i32
    } -> tensor<1x4x128xi32>
    %12 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%9, %11 : tensor<1x4x128xi32>, tensor<1x4x128xi32>) outs(%0 : tensor<1x4x128xi32>) {
    ^bb0(%in: i32, %in_2: i32, %out: i32):
      %17 = arith.xori %in, %in_2 : i32
      linalg.yield %17 : i32
    } -> tensor<1x4x128xi32>
    %13 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%12 : tensor<1x4x128xi32>) outs(%0 : tensor<1x4x128xi32>) {
    ^bb0(%in: i32, %out: i32):
      %c2147483647_i32 = arith.constant 2147483647 : i32
      %17 = arith.xori %in, %c2147483647_i32 : i32
      linalg.yield %17 : i32
    } -> tensor<1x4x128xi32>
    %cst_0 = arith.constant dense<[1, 512]> : tensor<2xi64>
    %reshape_1 = tensor.reshape %13(%cst_0) : (tensor<1x4x128xi32>, tensor<2xi64>) -> tensor<1x512xi32>
    %14 = tensor.empty() : tensor<1x512xi32>
    %15 = linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel", "parallel"]} outs(%14 : tensor<1x512xi32>) {
    ^bb0(%out: i32):
      %17 = linalg.index 1 : index
      %18 = arith.index_cast %17 : index to i32
      linalg.yield %18 : i32
    } -> tensor<1x512xi32>
    %16:2 = "graph.phase"(%reshape_1, %15) {batched = true, function = @words1_i32.less, in_place = 0 : i64, name = "sort_tiles", parameters = {}, results = [[array<i64: 1, 512>, "i32"], [array<i64: 1, 512>, "i32"]], streamed = array<i64: 0, 1>} : (tensor<1x512xi32>, tensor<1x512xi32>) -> (tensor<1x512xi32>, tensor<1x512xi32>)
    return %16#0, %16#1 : tensor<1x512xi32>, tensor<1x512xi32>
  }
  func.func private @div_gather_mul_add_17(%arg0: tensor<32768xf32>, %arg1: tensor<1x512xi32>, %arg2: tensor<1x4xi32>) -> tensor<4xf32> {
    %cst = arith.constant dense<[1, 32768]> : tensor<2xi64>
    %reshape = tensor.reshape %arg0(%cst) : (tensor<32768xf32>, tensor<2xi64>) -> tensor<1x32768xf32>
    %extracted_slice = tensor.extract_slice %arg1[0, 0] [1, 4] [1, 1] : tensor<1x512xi32> to tensor<1x4xi32>
    %0 = tensor.empty() : tensor<1x4xi32>
    %1 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<1x4xi32>) outs(%0 : tensor<1x4xi32>) {
    ^bb0(%in: i32, %out: i32):
      %c128_i32 = arith.constant 128 : i32
      %8 = arith.divui %in, %c128_i32 : i32
      linalg.yield %8 : i32
    } -> tensor<1x4xi32>
    %2 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%1 : tensor<1x4xi32>) outs(%0 : tensor<1x4xi32>) {
    ^bb0(%in: i32, %out: i32):
      %8 = linalg.index 0 : index
      %c0_i32 = arith.constant 0 : i32
      %9 = arith.maxsi %in, %c0_i32 : i32
      %c3_i32 = arith.constant 3 : i32
      %10 = arith.minsi %9, %c3_i32 : i32
      %11 = arith.index_cast %10 : i32 to index
      %extracted = tensor.extract %arg2[%8, %11] : tensor<1x4xi32>
      linalg.yield %extracted : i32
    } -> tensor<1x4xi32>
    %3 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%2 : tensor<1x4xi32>) outs(%0 : tensor<1x4xi32>) {
    ^bb0(%in: i32, %out: i32):
      %c128_i32 = arith.constant 128 : i32
      %8 = arith.muli %in, %c128_i32 : i32
      linalg.yield %8 : i32
    } -> tensor<1x4xi32>
    %4 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<1x4xi32>) outs(%0 : tensor<1x4xi32>) {
    ^bb0(%in: i32, %out: i32):
      %c128_i32 = arith.constant 128 : i32
      %8 = arith.remui %in, %c128_i32 : i32
      linalg.yield %8 : i32
    } -> tensor<1x4xi32>
    %5 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%3, %4 : tensor<1x4xi32>, tensor<1x4xi32>) outs(%0 : tensor<1x4xi32>) {
    ^bb0(%in: i32, %in_3: i32, %out: i32):
      %8 = arith.addi %in, %in_3 : i32
      linalg.yield %8 : i32
    } -> tensor<1x4xi32>
    %6 = tensor.empty() : tensor<1x4xf32>
    %7 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%5 : tensor<1x4xi32>) outs(%6 : tensor<1x4xf32>) {
    ^bb0(%in: i32, %out: f32):
      %8 = linalg.index 0 : index
      %c0_i32 = arith.constant 0 : i32
      %9 = arith.maxsi %in, %c0_i32 : i32
      %c32767_i32 = arith.constant 32767 : i32
      %10 = arith.minsi %9, %c32767_i32 : i32
      %11 = arith.index_cast %10 : i32 to index
      %extracted = tensor.extract %reshape[%8, %11] : tensor<1x32768xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x4xf32>
    %padded = tensor.pad %7 low[0, 0] high[0, 32764] {
    ^bb0(%arg3: index, %arg4: index):
      %cst_3 = arith.constant 0.000000e+00 : f32
      tensor.yield %cst_3 : f32
    } : tensor<1x4xf32> to tensor<1x32768xf32>
    %cst_0 = arith.constant dense<32768> : tensor<1xi64>
    %reshape_1 = tensor.reshape %padded(%cst_0) : (tensor<1x32768xf32>, tensor<1xi64>) -> tensor<32768xf32>
    %extracted_slice_2 = tensor.extract_slice %reshape_1[0] [4] [1] : tensor<32768xf32> to tensor<4xf32>
    return %extracted_slice_2 : tensor<4xf32>
  }
  func.func private @sort_tiles_by_digit_18(%arg0: tensor<32768xi64>, %arg1: tensor<32768xf32>) -> (tensor<1x32768xi32>, tensor<1x32768xf32>, tensor<1x9x64xi32>, tensor<1x64x9xi32>) {
    %0 = tensor.empty() : tensor<32768xi1>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<32768xi64>) outs(%0 : tensor<32768xi1>) {
    ^bb0(%in: i64, %out: i1):
      %c0_i64 = arith.constant 0 : i64
      %25 = arith.cmpi slt, %in, %c0_i64 : i64
      linalg.yield %25 : i1
    } -> tensor<32768xi1>
    %2 = tensor.empty() : tensor<32768xi64>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<32768xi64>) outs(%2 : tensor<32768xi64>) {
    ^bb0(%in: i64, %out: i64):
      %c4096_i64 = arith.constant 4096 : i64
      %25 = arith.addi %in, %c4096_i64 : i64
      linalg.yield %25 : i64
    } -> tensor<32768xi64>
    %4 = linalg.generic {indexing_maps = [#map, #map, #map, #map], iterator_types = ["parallel"]} ins(%1, %3, %arg0 : tensor<32768xi1>, tensor<32768xi64>, tensor<32768xi64>) outs(%2 : tensor<32768xi64>) {
    ^bb0(%in: i1, %in_1: i64, %in_2: i64, %out: i64):
      %25 = arith.select %in, %in_1, %in_2 : i64
      linalg.yield %25 : i64
    } -> tensor<32768xi64>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%4 : tensor<32768xi64>) outs(%2 : tensor<32768xi64>) {
    ^bb0(%in: i64, %out: i64):
      %c-1_i64 = arith.constant -1 : i64
      %25 = arith.maxsi %in, %c-1_i64 : i64
      linalg.yield %25 : i64
    } -> tensor<32768xi64>
    %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%5 : tensor<32768xi64>) outs(%2 : tensor<32768xi64>) {
    ^bb0(%in: i64, %out: i64):
      %c4096_i64 = arith.constant 4096 : i64
      %25 = arith.minsi %in, %c4096_i64 : i64
      linalg.yield %25 : i64
    } -> tensor<32768xi64>
    %7 = tensor.empty() : tensor<32768xi32>
    %8 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%6 : tensor<32768xi64>) outs(%7 : tensor<32768xi32>) {
    ^bb0(%in: i64, %out: i32):
      %25 = arith.trunci %in : i64 to i32
      linalg.yield %25 : i32
    } -> tensor<32768xi32>
    %9 = tensor.empty() : tensor<32768x1xi32>
    %10 = linalg.generic {indexing_maps = [#map5, #map1], iterator_types = ["parallel", "parallel"]} ins(%8 : tensor<32768xi32>) outs(%9 : tensor<32768x1xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<32768x1xi32>
    %11 = tensor.empty() : tensor<32768x1xi1>
    %12 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%10 : tensor<32768x1xi32>) outs(%11 : tensor<32768x1xi1>) {
    ^bb0(%in: i32, %out: i1):
      %c0_i32 = arith.constant 0 : i32
      %25 = arith.cmpi sge, %in, %c0_i32 : i32
      linalg.yield %25 : i1
    } -> tensor<32768x1xi1>
    %13 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%10 : tensor<32768x1xi32>) outs(%11 : tensor<32768x1xi1>) {
    ^bb0(%in: i32, %out: i1):
      %c4096_i32 = arith.constant 4096 : i32
      %25 = arith.cmpi slt, %in, %c4096_i32 : i32
      linalg.yield %25 : i1
    } -> tensor<32768x1xi1>
    %14 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%12, %13 : tensor<32768x1xi1>, tensor<32768x1xi1>) outs(%11 : tensor<32768x1xi1>) {
    ^bb0(%in: i1, %in_1: i1, %out: i1):
      %25 = arith.andi %in, %in_1 : i1
      linalg.yield %25 : i1
    } -> tensor<32768x1xi1>
    %15 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%14 : tensor<32768x1xi1>) outs(%11 : tensor<32768x1xi1>) {
    ^bb0(%in: i1, %out: i1):
      %true = arith.constant true
      %25 = arith.xori %in, %true : i1
      linalg.yield %25 : i1
    } -> tensor<32768x1xi1>
    %16 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%15, %10 : tensor<32768x1xi1>, tensor<32768x1xi32>) outs(%9 : tensor<32768x1xi32>) {
    ^bb0(%in: i1, %in_1: i32, %out: i32):
      %c-1_i32 = arith.constant -1 : i32
      %25 = arith.select %in, %c-1_i32, %in_1 : i32
      linalg.yield %25 : i32
    } -> tensor<32768x1xi32>
    %cst = arith.constant dense<[1, 32768]> : tensor<2xi64>
    %reshape = tensor.reshape %16(%cst) : (tensor<32768x1xi32>, tensor<2xi64>) -> tensor<1x32768xi32>
    %reshape_0 = tensor.reshape %arg1(%cst) : (tensor<32768xf32>, tensor<2xi64>) -> tensor<1x32768xf32>
    %17 = tensor.empty() : tensor<1x32768xi1>
    %18 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%reshape : tensor<1x32768xi32>) outs(%17 : tensor<1x32768xi1>) {
    ^bb0(%in: i32, %out: i1):
      %c4096_i32 = arith.constant 4096 : i32
      %25 = arith.cmpi uge, %in, %c4096_i32 : i32
      linalg.yield %25 : i1
    } -> tensor<1x32768xi1>
    %19 = tensor.empty() : tensor<1x32768xf32>
    %20 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%18, %reshape_0 : tensor<1x32768xi1>, tensor<1x32768xf32>) outs(%19 : tensor<1x32768xf32>) {
    ^bb0(%in: i1, %in_1: f32, %out: f32):
      %cst_2 = arith.constant -0.000000e+00 : f32
      %25 = arith.select %in, %cst_2, %in_1 : f32
      linalg.yield %25 : f32
    } -> tensor<1x32768xf32>
    %21 = tensor.empty() : tensor<1x32768xi32>
    %22 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%reshape : tensor<1x32768xi32>) outs(%21 : tensor<1x32768xi32>) {
    ^bb0(%in: i32, %out: i32):
      %c4095_i32 = arith.constant 4095 : i32
      %25 = arith.minui %in, %c4095_i32 : i32
      linalg.yield %25 : i32
    } -> tensor<1x32768xi32>
    %23 = "graph.phase"(%22, %20) {batched = true, function = @word.keys, in_place = 0 : i64, name = "sort_tiles_by_digit", parameters = {digit = {bits = 6 : i64, shift = 0 : i64}}, results = [[array<i64: 1, 32768>, "i32"], [array<i64: 1, 32768>, "f32"], [array<i64: 1, 9, 64>, "i32"], [array<i64: 1, 64, 9>, "i32"]], streamed = array<i64: 0, 1>} : (tensor<1x32768xi32>, tensor<1x32768xf32>) -> tuple<tensor<1x32768xi32>, tensor<1x32768xf32>, tensor<1x9x64xi32>, tensor<1x64x9xi32>>
    %24:4 = builtin.unrealized_conversion_cast %23 : tuple<tensor<1x32768xi32>, tensor<1x32768xf32>, tensor<1x9x64xi32>, tensor<1x64x9xi32>> to tensor<1x32768xi32>, tensor<1x32768xf32>, tensor<1x9x64xi32>, tensor<1x64x9xi32>
    return %24#0, %24#1, %24#2, %24#3 : tensor<1x32768xi32>, tensor<1x32768xf32>, tensor<1x9x64xi32>, tensor<1x64x9xi32>
  }
  func.func private @scan_rows_19(%arg0: tensor<1x64x9xi32>) -> tensor<64x9x1xi32> {
    %cst = arith.constant dense<0> : tensor<i32>
    %cst_0 = arith.constant dense<[64, 9, 1]> : tensor<3xi64>
    %reshape = tensor.reshape %arg0(%cst_0) : (tensor<1x64x9xi32>, tensor<3xi64>) -> tensor<64x9x1xi32>
    %0 = "graph.phase"(%reshape, %cst) {batched = true, function = @arith_addi_i32, in_place = 0 : i64, name = "scan_rows", parameters = {tiles = {tile = 9 : i64, totals = false}}, results = [[array<i64: 64, 9, 1>, "i32"]], streamed = array<i64: 0, 1>} : (tensor<64x9x1xi32>, tensor<i32>) -> tensor<64x9x1xi32>
    return %0 : tensor<64x9x1xi32>
  }
  func.func private @move_by_digit_20(%arg0: tensor<64x9x1xi32>, %arg1: tensor<1x32768xi32>, %arg2: tensor<1x32768xf32>, %arg3: tensor<1x9x64xi32>) -> (tensor<1x32768xi32>, tensor<1x32768xf32>) {
    %cst = arith.constant dense<[1, 64, 9]> : tensor<3xi64>
    %reshape = tensor.reshape %arg0(%cst) : (tensor<64x9x1xi32>, tensor<3xi64>) -> tensor<1x64x9xi32>
    %0 = builtin.unrealized_conversion_cast %arg2, %arg3, %reshape : tensor<1x32768xf32>, tensor<1x9x64xi32>, tensor<1x64x9xi32> to tuple<tensor<1x32768xf32>, tensor<1x9x64xi32>, tensor<1x64x9xi32>>
    %1 = "graph.phase"(%arg1, %0) {batched = true, function = @word.keys, in_place = 0 : i64, name = "move_by_digit", parameters = {digit = {bits = 6 : i64, shift = 0 : i64}}, results = [[array<i64: 1, 32768>, "i32"], [array<i64: 1, 32768>, "f32"]], streamed = array<i64: 0, 1, 2, 3>} : (tensor<1x32768xi32>, tuple<tensor<1x32768xf32>, tensor<1x9x64xi32>, tensor<1x64x9xi32>>) -> tuple<tensor<1x32768xi32>, tensor<1x32768xf32>>
    %2:2 = builtin.unrealized_conversion_cast %1 : tuple<tensor<1x32768xi32>, tensor<1x32768xf32>> to tensor<1x32768xi32>, tensor<1x32768xf32>
    return %2#0, %2#1 : tensor<1x32768xi32>, tensor<1x32768xf32>
  }
  func.func private @sort_tiles_by_digit_21(%arg0: tensor<1x32768xi32>, %arg1: tensor<1x32768xf32>) -> (tensor<1x32768xi32>, tensor<1x32768xf32>, tensor<1x9x64xi32>, tensor<1x64x9xi32>) {
    %0 = "graph.phase"(%arg0, %arg1) {batched = true, function = @word.keys, in_place = 0 : i64, name = "sort_tiles_by_digit", parameters = {digit = {bits = 6 : i64, shift = 6 : i64}}, results = [[array<i64: 1, 32768>, "i32"], [array<i64: 1, 32768>, "f32"], [array<i64: 1, 9, 64>, "i32"], [array<i64: 1, 64, 9>, "i32"]], streamed = array<i64: 0, 1>} : (tensor<1x32768xi32>, tensor<1x32768xf32>) -> tuple<tensor<1x32768xi32>, tensor<1x32768xf32>, tensor<1x9x64xi32>, tensor<1x64x9xi32>>
    %1:4 = builtin.unrealized_conversion_cast %0 : tuple<tensor<1x32768xi32>, tensor<1x32768xf32>, tensor<1x9x64xi32>, tensor<1x64x9xi32>> to tensor<1x32768xi32>, tensor<1x32768xf32>, tensor<1x9x64xi32>, tensor<1x64x9xi32>
    return %1#0, %1#1, %1#2, %1#3 : tensor<1x32768xi32>, tensor<1x32768xf32>, tensor<1x9x64xi32>, tensor<1x64x9xi32>
  }
  func.func private @move_by_digit_22(%arg0: tensor<64x9x1xi32>, %arg1: tensor<1x32768xi32>, %arg2: tensor<1x32768xf32>, %arg3: tensor<1x9x64xi32>) -> (tensor<1x32768xi32>, tensor<1x32768xf32>) {
    %cst = arith.constant dense<[1, 64, 9]> : tensor<3xi64>
    %reshape = tensor.reshape %arg0(%cst) : (tensor<64x9x1xi32>, tensor<3xi64>) -> tensor<1x64x9xi32>
    %0 = builtin.unrealized_conversion_cast %arg2, %arg3, %reshape : tensor<1x32768xf32>, tensor<1x9x64xi32>, tensor<1x64x9xi32> to tuple<tensor<1x32768xf32>, tensor<1x9x64xi32>, tensor<1x64x9xi32>>
    %1 = "graph.phase"(%arg1, %0) {batched = true, function = @word.keys, in_place = 0 : i64, name = "move_by_digit", parameters = {digit = {bits = 6 : i64, shift = 6 : i64}}, results = [[array<i64: 1, 32768>, "i32"], [array<i64: 1, 32768>, "f32"]], streamed = array<i64: 0, 1, 2, 3>} : (tensor<1x32768xi32>, tuple<tensor<1x32768xf32>, tensor<1x9x64xi32>, tensor<1x64x9xi32>>) -> tuple<tensor<1x32768xi32>, tensor<1x32768xf32>>
    %2:2 = builtin.unrealized_conversion_cast %1 : tuple<tensor<1x32768xi32>, tensor<1x32768xf32>> to tensor<1x32768xi32>, tensor<1x32768xf32>
    return %2#0, %2#1 : tensor<1x32768xi32>, tensor<1x32768xf32>
  }
  func.func private @combine_runs_23(%arg0: tensor<4096x1xf32>, %arg1: tensor<1x32768xi32>, %arg2: tensor<1x32768xf32>) -> (tensor<4096x1xf32>, tensor<16xi32>, tensor<16x1xf32>) attributes {graph.ties = array<i64: 0, -1, -1>} {
    %cst = arith.constant dense<32768> : tensor<1xi64>
    %reshape = tensor.reshape %arg1(%cst) : (tensor<1x32768xi32>, tensor<1xi64>) -> tensor<32768xi32>
    %cst_0 = arith.constant dense<[32768, 1]> : tensor<2xi64>
    %reshape_1 = tensor.reshape %arg2(%cst_0) : (tensor<1x32768xf32>, tensor<2xi64>) -> tensor<32768x1xf32>
    %0 = builtin.unrealized_conversion_cast %reshape, %reshape_1 : tensor<32768xi32>, tensor<32768x1xf32> to tuple<tensor<32768xi32>, tensor<32768x1xf32>>
    %1 = "graph.phase"(%arg0, %0) {function = @arith_addf_f32, in_place = 1 : i64, name = "combine_runs", parameters = {}, results = [[array<i64: 4096, 1>, "f32"], [array<i64: 16>, "i32"], [array<i64: 16, 1>, "f32"]], streamed = array<i64: 2>} : (tensor<4096x1xf32>, tuple<tensor<32768xi32>, tensor<32768x1xf32>>) -> tuple<tensor<4096x1xf32>, tensor<16xi32>, tensor<16x1xf32>>
    %2:3 = builtin.unrealized_conversion_cast %1 : tuple<tensor<4096x1xf32>, tensor<16xi32>, tensor<16x1xf32>> to tensor<4096x1xf32>, tensor<16xi32>, tensor<16x1xf32>
    return %2#0, %2#1, %2#2 : tensor<4096x1xf32>, tensor<16xi32>, tensor<16x1xf32>
  }
  func.func private @combine_runs_24(%arg0: tensor<4096x1xf32>, %arg1: tensor<16xi32>, %arg2: tensor<16x1xf32>) -> (tensor<4096x1xf32>, tensor<1xi32>, tensor<1x1xf32>) attributes {graph.ties = array<i64: 0, -1, -1>} {
    %0 = builtin.unrealized_conversion_cast %arg1, %arg2 : tensor<16xi32>, tensor<16x1xf32> to tuple<tensor<16xi32>, tensor<16x1xf32>>
    %1 = "graph.phase"(%arg0, %0) {function = @arith_addf_f32, in_place = 1 : i64, name = "combine_runs", parameters = {}, results = [[array<i64: 4096, 1>, "f32"], [array<i64: 1>, "i32"], [array<i64: 1, 1>, "f32"]], streamed = array<i64: 2>} : (tensor<4096x1xf32>, tuple<tensor<16xi32>, tensor<16x1xf32>>) -> tuple<tensor<4096x1xf32>, tensor<1xi32>, tensor<1x1xf32>>
    %2:3 = builtin.unrealized_conversion_cast %1 : tuple<tensor<4096x1xf32>, tensor<1xi32>, tensor<1x1xf32>> to tensor<4096x1xf32>, tensor<1xi32>, tensor<1x1xf32>
    return %2#0, %2#1, %2#2 : tensor<4096x1xf32>, tensor<1xi32>, tensor<1x1xf32>
  }
}
