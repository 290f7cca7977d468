#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (0)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map4 = affine_map<(d0, d1, d2) -> (d2, d0)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map6 = affine_map<(d0, d1, d2) -> (d0, d2, d1)>
#map7 = affine_map<(d0, d1, d2) -> (d0, 0, d2)>
#map8 = affine_map<(d0) -> (d0)>
module attributes {device.target = {cpus = array<i64>, elements = ["i32", "f32"], family = "gpu", features = ["subgroups", "f16", "matrix", "shared-32k"], fences_buffers = true, gpu = {cache_bytes = 52428800 : i64, clock_mhz = 1.980000e+03 : f64, cores = 1 : i64, costs = {bandwidth_share = 7.090000e-01 : f64, barrier_latency = 6.900000e+02 : f64, epilogue = 5.000000e+01 : f64, instruction_latency = 0.94999999999999996 : f64, lhs_read = 9.000000e-01 : f64, load_latency = 3.900000e+02 : f64, matrix_tile_load = 1.600000e+02 : f64, rhs_read = 1.350000e+00 : f64, spare_registers = 24 : i64, tile_load = 1.300000e+01 : f64}, lanes = 128 : i64, launch_cycles = 7.000000e+03 : f64, matrix_shapes = [{k = 16 : i64, m = 16 : i64, n = 16 : i64, operand = "f16", sum = "f32"}, {k = 16 : i64, m = 16 : i64, n = 16 : i64, operand = "bf16", sum = "f32"}, {k = 32 : i64, m = 16 : i64, n = 16 : i64, operand = "i8", sum = "i32"}], memory_gb_per_second = 3.352000e+03 : f64, name = "nvidia", registers = 65536 : i64, shared_bytes = 65536 : i64, subgroup_sizes = array<i64: 32>, thread_registers = 33 : i64, tile_row_lanes = 3 : i64}, keeps_f64 = false, limits = {binding_bytes = 134217728 : i64, buffers = 8 : i64, groups = 65535 : i64, index_bits = 32 : i64, shared_bytes = 16384 : i64, threads = 256 : i64}, name = "metal", opens_tiles = true}, graph.options = {blas = false, exact = false, optimize = true, tf32 = true, trace = false, undo = array<i64>, variants = 1 : i64, weights = array<i64: 0>}, graph.stage = "linalg", graph.version = 2 : i64} {
  func.func public @main(%arg0: tensor<512x96xf32>) -> (tensor<512x96xf32>, tensor<96x96xf32>) attributes {graph.signature = {inputs = [{argument = 1 : i64, dtype = "f32", name = "x", shape = array<i64: 512, 96>}], name = "main", outputs = [{dtype = "f32", name = "out0", shape = array<i64: 512, 96>}, {dtype = "f32", name = "out1", shape = array<i64: 96, 96>}]}} {
    %0 = "graph.weight"() {port = {argument = 0 : i64, dtype = "f32", name = "w", shape = array<i64: 96, 96>}} : () -> tensor<96x96xf32>
    %1 = "graph.kept"() {element = "i32", shape = array<i64: 4896>, slot = 0 : i64} : () -> tensor<4896xi32>
    %2 = call @matmul_0(%arg0, %0, %1) {graph.fused} : (tensor<512x96xf32>, tensor<96x96xf32>, tensor<4896xi32>) -> tensor<512x96xf32>
    %3 = call @matmul_1(%arg0) {graph.fused} : (tensor<512x96xf32>) -> tensor<96x96xf32>
    return %2, %3 : tensor<512x96xf32>, tensor<96x96xf32>
  }
  func.func public @prepare() {
    %0 = "graph.weight"() {port = {argument = 0 : i64, dtype = "f32", name = "w", shape = array<i64: 96, 96>}} : () -> tensor<96x96xf32>
    %1:3 = call @reduce_sub_andi_select_2(%0) {graph.fused} : (tensor<96x96xf32>) -> (tensor<1x1x96xf32>, tensor<1x1x96xf32>, tensor<1x1x96xf32>)
    %2 = call @concat_ori_cast_pack_3(%0, %1#0, %1#1, %1#2) {graph.fused} : (tensor<96x96xf32>, tensor<1x1x96xf32>, tensor<1x1x96xf32>, tensor<1x1x96xf32>) -> tensor<4896xi32>
    "graph.keep"(%2) {slot = 0 : i64} : (tensor<4896xi32>) -> ()
    return
  }
  func.func private @matmul_0(%arg0: tensor<512x96xf32>, %arg1: tensor<96x96xf32>, %arg2: tensor<4896xi32>) -> tensor<512x96xf32> {
    %cst = arith.constant dense<0.000000e+00> : tensor<512x96xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg1, %arg2 : tensor<512x96xf32>, tensor<96x96xf32>, tensor<4896xi32>) outs(%cst : tensor<512x96xf32>) attrs =  {graph.prescaled = 1 : i64} {
    ^bb0(%in: f32, %in_0: f32, %in_1: i32, %out: f32):
      %1 = arith.mulf %in, %in_0 : f32
      %2 = arith.addf %out, %1 : f32
      linalg.yield %2 : f32
    } -> tensor<512x96xf32>
    return %0 : tensor<512x96xf32>
  }
  func.func private @matmul_1(%arg0: tensor<512x96xf32>) -> tensor<96x96xf32> {
    %cst = arith.constant dense<0.000000e+00> : tensor<96x96xf32>
    %0 = linalg.generic {indexing_maps = [#map4, #map1, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg0 : tensor<512x96xf32>, tensor<512x96xf32>) outs(%cst : tensor<96x96xf32>) attrs =  {graph.highest} {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.mulf %in, %in_0 : f32
      %2 = arith.addf %out, %1 : f32
      linalg.yield %2 : f32
    } -> tensor<96x96xf32>
    return %0 : tensor<96x96xf32>
  }
  func.func private @reduce_sub_andi_select_2(%arg0: tensor<96x96xf32>) -> (tensor<1x1x96xf32>, tensor<1x1x96xf32>, tensor<1x1x96xf32>) {
    %cst = arith.constant dense<[1, 96, 96]> : tensor<3xi64>
    %reshape = tensor.reshape %arg0(%cst) : (tensor<96x96xf32>, tensor<3xi64>) -> tensor<1x96x96xf32>
    %0 = tensor.empty() : tensor<1x96x96xi32>
    %1 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape : tensor<1x96x96xf32>) outs(%0 : tensor<1x96x96xi32>) {
    ^bb0(%in: f32, %out: i32):
      %9 = arith.bitcast %in : f32 to i32
      %c2147483647_i32 = arith.constant 2147483647 : i32
      %10 = arith.andi %9, %c2147483647_i32 : i32
      %c1_i32 = arith.constant 1 : i32
      %11 = arith.subi %10, %c1_i32 : i32
      linalg.yield %11 : i32
    } -> tensor<1x96x96xi32>
    %cst_0 = arith.constant dense<-1> : tensor<1x96xi32>
    %2 = linalg.generic {indexing_maps = [#map6, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<1x96x96xi32>) outs(%cst_0 : tensor<1x96xi32>) {
    ^bb0(%in: i32, %out: i32):
      %9 = arith.minui %out, %in : i32
      linalg.yield %9 : i32
    } -> tensor<1x96xi32>
    %3 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape : tensor<1x96x96xf32>) outs(%0 : tensor<1x96x96xi32>) {
    ^bb0(%in: f32, %out: i32):
      %9 = arith.bitcast %in : f32 to i32
      %c2147483647_i32 = arith.constant 2147483647 : i32
      %10 = arith.andi %9, %c2147483647_i32 : i32
      linalg.yield %10 : i32
    } -> tensor<1x96x96xi32>
    %cst_1 = arith.constant dense<0> : tensor<1x96xi32>
    %4 = linalg.generic {indexing_maps = [#map6, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%3 : tensor<1x96x96xi32>) outs(%cst_1 : tensor<1x96xi32>) {
    ^bb0(%in: i32, %out: i32):
      %9 = arith.maxui %out, %in : i32
      linalg.yield %9 : i32
    } -> tensor<1x96xi32>
    %5 = tensor.empty() : tensor<1x1x96xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map, #map5], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2, %4 : tensor<1x96xi32>, tensor<1x96xi32>) outs(%5 : tensor<1x1x96xf32>) {
    ^bb0(%in: i32, %in_2: i32, %out: f32):
      %c23_i32 = arith.constant 23 : i32
      %9 = arith.shrui %in_2, %c23_i32 : i32
      %c268_i32 = arith.constant 268 : i32
      %10 = arith.subi %c268_i32, %9 : i32
      %c47_i32 = arith.constant 47 : i32
      %11 = arith.maxsi %10, %c47_i32 : i32
      %c225_i32 = arith.constant 225 : i32
      %12 = arith.minsi %11, %c225_i32 : i32
      %13 = arith.shli %12, %c23_i32 : i32
      %14 = arith.bitcast %13 : i32 to f32
      linalg.yield %14 : f32
    } -> tensor<1x1x96xf32>
    %7 = linalg.generic {indexing_maps = [#map, #map, #map5], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2, %4 : tensor<1x96xi32>, tensor<1x96xi32>) outs(%5 : tensor<1x1x96xf32>) {
    ^bb0(%in: i32, %in_2: i32, %out: f32):
      %c23_i32 = arith.constant 23 : i32
      %9 = arith.shrui %in_2, %c23_i32 : i32
      %c268_i32 = arith.constant 268 : i32
      %10 = arith.subi %c268_i32, %9 : i32
      %c47_i32 = arith.constant 47 : i32
      %11 = arith.maxsi %10, %c47_i32 : i32
      %c225_i32 = arith.constant 225 : i32
      %12 = arith.minsi %11, %c225_i32 : i32
      %13 = arith.shli %12, %c23_i32 : i32
      %14 = arith.bitcast %13 : i32 to f32
      %15 = arith.bitcast %in_2 : i32 to f32
      %16 = arith.mulf %15, %14 : f32
      linalg.yield %16 : f32
    } -> tensor<1x1x96xf32>
    %8 = linalg.generic {indexing_maps = [#map, #map, #map5], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2, %4 : tensor<1x96xi32>, tensor<1x96xi32>) outs(%5 : tensor<1x1x96xf32>) {
    ^bb0(%in: i32, %in_2: i32, %out: f32):
      %c1_i32 = arith.constant 1 : i32
      %9 = arith.addi %in, %c1_i32 : i32
      %c23_i32 = arith.constant 23 : i32
      %10 = arith.shrui %in_2, %c23_i32 : i32
      %c268_i32 = arith.constant 268 : i32
      %11 = arith.subi %c268_i32, %10 : i32
      %c47_i32 = arith.constant 47 : i32
      %12 = arith.maxsi %11, %c47_i32 : i32
      %c225_i32 = arith.constant 225 : i32
      %13 = arith.minsi %12, %c225_i32 : i32
      %14 = arith.shli %13, %c23_i32 : i32
      %15 = arith.bitcast %14 : i32 to f32
      %16 = arith.bitcast %in_2 : i32 to f32
      %17 = arith.mulf %16, %15 : f32
      %cst_3 = arith.constant 0.000000e+00 : f32
      %18 = arith.bitcast %9 : i32 to f32
      %19 = arith.mulf %18, %15 : f32
      %cst_4 = arith.constant 6.10351563E-5 : f32
      %20 = arith.cmpf olt, %19, %cst_4 : f32
      %c0_i32 = arith.constant 0 : i32
      %21 = arith.cmpi ne, %in_2, %c0_i32 : i32
      %22 = arith.andi %20, %21 : i1
      %cst_5 = arith.constant 5.980200e-04 : f32
      %23 = arith.select %22, %cst_5, %cst_3 : f32
      %cst_6 = arith.constant 6.550400e+04 : f32
      %24 = arith.cmpf oge, %17, %cst_6 : f32
      %cst_7 = arith.constant 0x7F800000 : f32
      %25 = arith.select %24, %cst_7, %23 : f32
      linalg.yield %25 : f32
    } -> tensor<1x1x96xf32>
    return %6, %7, %8 : tensor<1x1x96xf32>, tensor<1x1x96xf32>, tensor<1x1x96xf32>
  }
  func.func private @concat_ori_cast_pack_3(%arg0: tensor<96x96xf32>, %arg1: tensor<1x1x96xf32>, %arg2: tensor<1x1x96xf32>, %arg3: tensor<1x1x96xf32>) -> tensor<4896xi32> {
    %cst = arith.constant dense<[1, 96, 96]> : tensor<3xi64>
    %reshape = tensor.reshape %arg0(%cst) : (tensor<96x96xf32>, tensor<3xi64>) -> tensor<1x96x96xf32>
    %extracted_slice = tensor.extract_slice %reshape[0, 0, 0] [1, 96, 48] [1, 1, 2] : tensor<1x96x96xf32> to tensor<1x96x48xf32>
    %concat = tensor.concat dim(1) %arg1, %arg2, %arg3 : (tensor<1x1x96xf32>, tensor<1x1x96xf32>, tensor<1x1x96xf32>) -> tensor<1x3x96xf32>
    %extracted_slice_0 = tensor.extract_slice %concat[0, 0, 0] [1, 3, 48] [1, 1, 2] : tensor<1x3x96xf32> to tensor<1x3x48xf32>
    %extracted_slice_1 = tensor.extract_slice %reshape[0, 0, 1] [1, 96, 48] [1, 1, 2] : tensor<1x96x96xf32> to tensor<1x96x48xf32>
    %extracted_slice_2 = tensor.extract_slice %concat[0, 0, 1] [1, 3, 48] [1, 1, 2] : tensor<1x3x96xf32> to tensor<1x3x48xf32>
    %0 = tensor.empty() : tensor<1x96x48xi32>
    %1 = linalg.generic {indexing_maps = [#map5, #map7, #map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice, %extracted_slice_0, %extracted_slice_1, %extracted_slice_2 : tensor<1x96x48xf32>, tensor<1x3x48xf32>, tensor<1x96x48xf32>, tensor<1x3x48xf32>) outs(%0 : tensor<1x96x48xi32>) {
    ^bb0(%in: f32, %in_10: f32, %in_11: f32, %in_12: f32, %out: i32):
      %6 = arith.mulf %in, %in_10 : f32
      %7 = arith.truncf %6 : f32 to f16
      %8 = arith.bitcast %7 : f16 to i16
      %9 = arith.extui %8 : i16 to i32
      %10 = arith.mulf %in_11, %in_12 : f32
      %11 = arith.truncf %10 : f32 to f16
      %12 = arith.bitcast %11 : f16 to i16
      %13 = arith.extui %12 : i16 to i32
      %c16_i32 = arith.constant 16 : i32
      %14 = arith.shli %13, %c16_i32 : i32
      %15 = arith.ori %9, %14 : i32
      linalg.yield %15 : i32
    } -> tensor<1x96x48xi32>
    %cst_3 = arith.constant dense<[1, 4608]> : tensor<2xi64>
    %reshape_4 = tensor.reshape %1(%cst_3) : (tensor<1x96x48xi32>, tensor<2xi64>) -> tensor<1x4608xi32>
    %2 = tensor.empty() : tensor<1x3x96xi32>
    %3 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat : tensor<1x3x96xf32>) outs(%2 : tensor<1x3x96xi32>) {
    ^bb0(%in: f32, %out: i32):
      %6 = arith.bitcast %in : f32 to i32
      linalg.yield %6 : i32
    } -> tensor<1x3x96xi32>
    %cst_5 = arith.constant dense<[1, 288]> : tensor<2xi64>
    %reshape_6 = tensor.reshape %3(%cst_5) : (tensor<1x3x96xi32>, tensor<2xi64>) -> tensor<1x288xi32>
    %concat_7 = tensor.concat dim(1) %reshape_4, %reshape_6 : (tensor<1x4608xi32>, tensor<1x288xi32>) -> tensor<1x4896xi32>
    %cst_8 = arith.constant dense<4896> : tensor<1xi64>
    %reshape_9 = tensor.reshape %concat_7(%cst_8) : (tensor<1x4896xi32>, tensor<1xi64>) -> tensor<4896xi32>
    %4 = tensor.empty() : tensor<4896xi32>
    %5 = linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel"]} ins(%reshape_9 : tensor<4896xi32>) outs(%4 : tensor<4896xi32>) attrs =  {graph.materialize} {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<4896xi32>
    return %5 : tensor<4896xi32>
  }
}
