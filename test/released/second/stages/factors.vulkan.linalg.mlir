#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module attributes {device.target = {cpus = array<i64>, elements = ["i32", "f32"], family = "gpu", features = ["subgroups", "f16", "i64", "f64", "matrix", "matrix-any-subgroup", "matrix-bf16", "matrix-i8", "large-bindings", "shared-32k", "threads-1024", "software", "buffers-32"], fences_buffers = true, gpu = {cache_bytes = 52428800 : i64, clock_mhz = 1.980000e+03 : f64, cores = 132 : i64, costs = {bandwidth_share = 7.090000e-01 : f64, barrier_latency = 6.900000e+02 : f64, epilogue = 5.000000e+01 : f64, instruction_latency = 0.94999999999999996 : f64, lhs_read = 9.000000e-01 : f64, load_latency = 3.900000e+02 : f64, matrix_tile_load = 1.600000e+02 : f64, rhs_read = 1.350000e+00 : f64, spare_registers = 24 : i64, tile_load = 1.300000e+01 : f64}, lanes = 128 : i64, launch_cycles = 7.000000e+03 : f64, matrix_shapes = [{k = 16 : i64, m = 16 : i64, n = 16 : i64, operand = "f16", sum = "f32"}, {k = 16 : i64, m = 16 : i64, n = 16 : i64, operand = "bf16", sum = "f32"}, {k = 32 : i64, m = 16 : i64, n = 16 : i64, operand = "i8", sum = "i32"}], memory_gb_per_second = 3.352000e+03 : f64, name = "nvidia", registers = 65536 : i64, shared_bytes = 65536 : i64, subgroup_sizes = array<i64: 32>, thread_registers = 255 : i64, tile_row_lanes = 3 : i64}, keeps_f64 = false, limits = {binding_bytes = 134217728 : i64, buffers = 8 : i64, groups = 65535 : i64, index_bits = 32 : i64, shared_bytes = 16384 : i64, threads = 256 : i64}, name = "vulkan", opens_tiles = true}, graph.options = {blas = false, exact = false, optimize = true, trace = false, undo = array<i64>, variants = 1 : i64, weights = array<i64>}, graph.stage = "linalg", graph.version = 2 : i64} {
  func.func public @main(%arg0: tensor<12x12xf32>) -> tensor<12x12xf32> attributes {graph.signature = {inputs = [{argument = 0 : i64, dtype = "f32", name = "a", shape = array<i64: 12, 12>}], name = "main", outputs = [{dtype = "f32", name = "out0", shape = array<i64: 12, 12>}]}} {
    %0 = call @panel_0(%arg0) {graph.fused} : (tensor<12x12xf32>) -> tensor<1x12x12xf32>
    %1 = call @copy_1(%0) {graph.fused} : (tensor<1x12x12xf32>) -> tensor<12x12xf32>
    return %1 : tensor<12x12xf32>
  }
  func.func private @panel_0(%arg0: tensor<12x12xf32>) -> tensor<1x12x12xf32> {
    %0 = tensor.empty() : tensor<12x12xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<12x12xf32>) outs(%0 : tensor<12x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<12x12xf32>
    %cst = arith.constant dense<[1, 12, 12]> : tensor<3xi64>
    %reshape = tensor.reshape %1(%cst) : (tensor<12x12xf32>, tensor<3xi64>) -> tensor<1x12x12xf32>
    %cst_0 = arith.constant dense<0> : tensor<i32>
    %2 = "graph.phase"(%reshape, %cst_0) {batched = true, in_place = 0 : i64, name = "panel", parameters = {complex = false, is_sliced = [false, false], step = "cholesky"}, results = [[array<i64: 1, 12, 12>, "f32"]], streamed = array<i64>} : (tensor<1x12x12xf32>, tensor<i32>) -> tensor<1x12x12xf32>
    return %2 : tensor<1x12x12xf32>
  }
  func.func private @copy_1(%arg0: tensor<1x12x12xf32>) -> tensor<12x12xf32> {
    %cst = arith.constant dense<12> : tensor<2xi64>
    %reshape = tensor.reshape %arg0(%cst) : (tensor<1x12x12xf32>, tensor<2xi64>) -> tensor<12x12xf32>
    %0 = tensor.empty() : tensor<12x12xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%reshape : tensor<12x12xf32>) outs(%0 : tensor<12x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<12x12xf32>
    return %1 : tensor<12x12xf32>
  }
}
