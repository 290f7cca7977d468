module attributes {device.target = {cpus = array<i64>, elements = ["i32", "f32"], family = "gpu", features = ["subgroups", "f16", "i64", "f64", "matrix", "matrix-any-subgroup", "matrix-bf16", "matrix-i8", "large-bindings", "shared-32k", "threads-1024", "software", "buffers-32"], fences_buffers = true, gpu = {cache_bytes = 52428800 : i64, clock_mhz = 1.980000e+03 : f64, cores = 132 : i64, costs = {bandwidth_share = 7.090000e-01 : f64, barrier_latency = 6.900000e+02 : f64, epilogue = 5.000000e+01 : f64, instruction_latency = 0.94999999999999996 : f64, lhs_read = 9.000000e-01 : f64, load_latency = 3.900000e+02 : f64, matrix_tile_load = 1.600000e+02 : f64, rhs_read = 1.350000e+00 : f64, spare_registers = 24 : i64, tile_load = 1.300000e+01 : f64}, lanes = 128 : i64, launch_cycles = 7.000000e+03 : f64, matrix_shapes = [{k = 16 : i64, m = 16 : i64, n = 16 : i64, operand = "f16", sum = "f32"}, {k = 16 : i64, m = 16 : i64, n = 16 : i64, operand = "bf16", sum = "f32"}, {k = 32 : i64, m = 16 : i64, n = 16 : i64, operand = "i8", sum = "i32"}], memory_gb_per_second = 3.352000e+03 : f64, name = "nvidia", registers = 65536 : i64, shared_bytes = 65536 : i64, subgroup_sizes = array<i64: 32>, thread_registers = 255 : i64, tile_row_lanes = 3 : i64}, keeps_f64 = false, limits = {binding_bytes = 134217728 : i64, buffers = 8 : i64, groups = 65535 : i64, index_bits = 32 : i64, shared_bytes = 16384 : i64, threads = 256 : i64}, name = "vulkan", opens_tiles = true}, graph.options = {blas = false, exact = false, optimize = true, trace = false, undo = array<i64>, variants = 1 : i64, weights = array<i64>}, graph.stage = "device", graph.version = 2 : i64} {
  func.func public @main(%arg0: memref<24xf32>, %arg1: memref<96xf32>, %arg2: memref<2xi32>, %arg3: memref<6xf32>, %arg4: memref<96xf32>, %arg5: memref<2xi32>) attributes {graph.signature = {inputs = [{argument = 0 : i64, dtype = "f32", name = "new", shape = array<i64: 2, 4, 3>}, {argument = 1 : i64, dtype = "f32", name = "past", shape = array<i64: 2, 16, 3>}, {dtype = "i32", name = "sizes", shape = array<i64: 2>}], name = "main", outputs = [{dtype = "f32", name = "sum", shape = array<i64: 2, 3>}, {argument = 1 : i64, dtype = "f32", name = "present", shape = array<i64: 2, 16, 3>}, {dtype = "i32", name = "report", shape = array<i64: 2>}]}, graph.sizes = {caches = array<i64: 1>, checks = array<i64>, dimensions = [{least = 1 : i64, most = 4 : i64, name = "length"}, {least = 0 : i64, most = 12 : i64, name = "before"}], formulas = [{fixed = 2 : i64}, {dimension = 0 : i64}, {fixed = 3 : i64}, {dimension = 1 : i64}, {add = array<i64: 3, 1>}], inputs = [array<i64: 0, 1, 2>, array<i64: 0, 3, 2>], outputs = [array<i64: 0, 2>, array<i64: 0, 4, 2>], requirements = array<i64>}} {
    %0 = "device.alloc"() {arena = 0 : i64, offset = 0 : i64} : () -> memref<1xi32>
    %1 = builtin.unrealized_conversion_cast %arg2, %0 : memref<2xi32>, memref<1xi32> to tuple<memref<2xi32>, memref<1xi32>>
    "device.dispatch"(%1) {kernel = @pack_0} : (tuple<memref<2xi32>, memref<1xi32>>) -> ()
    %2 = "device.alloc"() {arena = 0 : i64, offset = 256 : i64} : () -> memref<1xi32>
    %3 = builtin.unrealized_conversion_cast %arg2, %2 : memref<2xi32>, memref<1xi32> to tuple<memref<2xi32>, memref<1xi32>>
    "device.dispatch"(%3) {kernel = @add_pack_1} : (tuple<memref<2xi32>, memref<1xi32>>) -> ()
    %4 = "device.alloc"() {arena = 0 : i64, offset = 512 : i64} : () -> memref<24xf32>
    %5 = builtin.unrealized_conversion_cast %arg2, %arg0, %0, %4 : memref<2xi32>, memref<24xf32>, memref<1xi32>, memref<24xf32> to tuple<memref<2xi32>, memref<24xf32>, memref<1xi32>, memref<24xf32>>
    "device.dispatch"(%5) {kernel = @cast_mul_add_gather_2} : (tuple<memref<2xi32>, memref<24xf32>, memref<1xi32>, memref<24xf32>>) -> ()
    %6 = builtin.unrealized_conversion_cast %arg4, %arg2, %4 : memref<96xf32>, memref<2xi32>, memref<24xf32> to tuple<memref<96xf32>, memref<2xi32>, memref<24xf32>>
    "device.dispatch"(%6) {kernel = @update_3} : (tuple<memref<96xf32>, memref<2xi32>, memref<24xf32>>) -> ()
    %7 = builtin.unrealized_conversion_cast %arg4, %2, %arg3 : memref<96xf32>, memref<1xi32>, memref<6xf32> to tuple<memref<96xf32>, memref<1xi32>, memref<6xf32>>
    "device.dispatch"(%7) {kernel = @sum_4} : (tuple<memref<96xf32>, memref<1xi32>, memref<6xf32>>) -> ()
    "device.dispatch"(%arg5) {kernel = @copy_5} : (memref<2xi32>) -> ()
    return
  }
  func.func private @pack_0(%arg0: memref<2xi32>, %arg1: memref<1xi32>) attributes {device.kernel = {bindings = [{buffer = 0 : i64, offset = 0 : i64, size = 8 : i64, written = false}, {buffer = 1 : i64, offset = 0 : i64, size = 4 : i64, written = true}], cpu = 0 : i64, flops = 0 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "Threads { threads: 32, lanes: 1, tile: [], transposed: None }", shapes = "i32[2] -> i32[]", threads = 32 : i64}} {
    %thread_id_x = gpu.thread_id  x
    %c0 = arith.constant 0 : index
    %0 = memref.load %arg0[%c0] : memref<2xi32>
    %c1 = arith.constant 1 : index
    %1 = arith.cmpi ult, %thread_id_x, %c1 : index
    scf.if %1 {
      memref.store %0, %arg1[%c0] : memref<1xi32>
    } else {
    }
    return
  }
  func.func private @add_pack_1(%arg0: memref<2xi32>, %arg1: memref<1xi32>) attributes {device.kernel = {bindings = [{buffer = 0 : i64, offset = 0 : i64, size = 8 : i64, written = false}, {buffer = 1 : i64, offset = 0 : i64, size = 4 : i64, written = true}], cpu = 0 : i64, flops = 0 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "Threads { threads: 32, lanes: 1, tile: [], transposed: None }", shapes = "i32[2] -> i32[]", threads = 32 : i64}} {
    %thread_id_x = gpu.thread_id  x
    %c1 = arith.constant 1 : index
    %0 = memref.load %arg0[%c1] : memref<2xi32>
    %c0 = arith.constant 0 : index
    %1 = memref.load %arg0[%c0] : memref<2xi32>
    %2 = arith.addi %0, %1 : i32
    %3 = arith.cmpi ult, %thread_id_x, %c1 : index
    scf.if %3 {
      memref.store %2, %arg1[%c0] : memref<1xi32>
    } else {
    }
    return
  }
  func.func private @cast_mul_add_gather_2(%arg0: memref<2xi32>, %arg1: memref<24xf32>, %arg2: memref<1xi32>, %arg3: memref<24xf32>) attributes {device.kernel = {bindings = [{buffer = 0 : i64, offset = 0 : i64, size = 8 : i64, written = false}, {buffer = 1 : i64, offset = 0 : i64, size = 96 : i64, written = false}, {buffer = 2 : i64, offset = 0 : i64, size = 4 : i64, written = false}, {buffer = 3 : i64, offset = 0 : i64, size = 96 : i64, written = true}], cpu = 0 : i64, flops = 0 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "Threads { threads: 32, lanes: 1, tile: [1, 1], transposed: None }", shapes = "i32[2], f32[2, 4, 3], i32[] -> f32[2, 4, 3]", threads = 32 : i64}} {
    %thread_id_x = gpu.thread_id  x
    %c0 = arith.constant 0 : index
    %0 = memref.load %arg2[%c0] : memref<1xi32>
    %c0_i32 = arith.constant 0 : i32
    %1 = arith.maxsi %0, %c0_i32 : i32
    %2 = arith.index_cast %1 : i32 to index
    %c4 = arith.constant 4 : index
    %3 = arith.minui %2, %c4 : index
    %c3 = arith.constant 3 : index
    %4 = arith.divui %thread_id_x, %c3 : index
    %5 = arith.remui %4, %c4 : index
    %6 = arith.cmpi ult, %5, %3 : index
    %7 = arith.index_cast %thread_id_x : index to i32
    %c12_i32 = arith.constant 12 : i32
    %8 = arith.divui %7, %c12_i32 : i32
    %c3_i32 = arith.constant 3 : i32
    %9 = arith.divui %7, %c3_i32 : i32
    %c4_i32 = arith.constant 4 : i32
    %10 = arith.remui %9, %c4_i32 : i32
    %c21_i32 = arith.constant 21 : i32
    %11 = arith.remui %thread_id_x, %c3 : index
    %c12 = arith.constant 12 : index
    %12 = arith.divui %thread_id_x, %c12 : index
    %c2 = arith.constant 2 : index
    %13 = arith.cmpi ult, %12, %c2 : index
    scf.if %6 {
      %14 = memref.load %arg0[%c0] : memref<2xi32>
      %15 = arith.muli %8, %14 : i32
      %16 = arith.addi %15, %10 : i32
      %17 = arith.muli %16, %c3_i32 : i32
      %18 = arith.maxsi %17, %c0_i32 : i32
      %19 = arith.minui %18, %c21_i32 : i32
      %20 = arith.index_cast %19 : i32 to index
      %21 = arith.addi %20, %11 : index
      %22 = memref.load %arg1[%21] : memref<24xf32>
      scf.if %13 {
        memref.store %22, %arg3[%thread_id_x] : memref<24xf32>
      } else {
      }
    } else {
    }
    return
  }
  func.func private @update_3(%arg0: memref<96xf32>, %arg1: memref<2xi32>, %arg2: memref<24xf32>) attributes {device.kernel = {bindings = [{buffer = 0 : i64, offset = 0 : i64, size = 384 : i64, written = true}, {buffer = 1 : i64, offset = 0 : i64, size = 8 : i64, written = false}, {buffer = 2 : i64, offset = 0 : i64, size = 96 : i64, written = false}], cpu = 0 : i64, flops = 0 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "Threads { threads: 32, lanes: 1, tile: [1], transposed: None }", shapes = "f32[2, 16, 3], i32[2], f32[2, 4, 3] -> f32[2, 16, 3]", threads = 32 : i64}} {
    %thread_id_x = gpu.thread_id  x
    %c1 = arith.constant 1 : index
    %c23 = arith.constant 23 : index
    %0 = arith.minui %thread_id_x, %c23 : index
    %1 = memref.load %arg2[%0] : memref<24xf32>
    %c0_i32 = arith.constant 0 : i32
    %2 = memref.load %arg1[%c1] : memref<2xi32>
    %3 = arith.maxsi %2, %c0_i32 : i32
    %c12_i32 = arith.constant 12 : i32
    %4 = arith.minui %3, %c12_i32 : i32
    %5 = arith.index_cast %4 : i32 to index
    %c12 = arith.constant 12 : index
    %6 = arith.divui %thread_id_x, %c12 : index
    %c2 = arith.constant 2 : index
    %7 = arith.cmpi ult, %6, %c2 : index
    %c3 = arith.constant 3 : index
    %8 = arith.muli %5, %c3 : index
    %c48 = arith.constant 48 : index
    %9 = arith.muli %6, %c48 : index
    %10 = arith.remui %thread_id_x, %c12 : index
    %11 = arith.addi %8, %9 : index
    %12 = arith.addi %11, %10 : index
    scf.if %7 {
      memref.store %1, %arg0[%12] : memref<96xf32>
    } else {
    }
    return
  }
  func.func private @sum_4(%arg0: memref<96xf32>, %arg1: memref<1xi32>, %arg2: memref<6xf32>) attributes {device.kernel = {bindings = [{buffer = 0 : i64, offset = 0 : i64, size = 384 : i64, written = false}, {buffer = 1 : i64, offset = 0 : i64, size = 4 : i64, written = false}, {buffer = 2 : i64, offset = 0 : i64, size = 24 : i64, written = true}], cpu = 0 : i64, flops = 96 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "Teams { teams: 8, members: 2, lanes: 1, along_rows: false }", shapes = "f32[2, 16, 3], i32[] -> f32[2, 3]", threads = 16 : i64}} {
    %thread_id_x = gpu.thread_id  x
    %cst = arith.constant 0.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %0 = memref.load %arg1[%c0] : memref<1xi32>
    %c1 = arith.constant 1 : index
    %1 = arith.index_cast %thread_id_x : index to i32
    %c8_i32 = arith.constant 8 : i32
    %2 = arith.divui %1, %c8_i32 : i32
    %3 = arith.cmpi slt, %2, %0 : i32
    %c8 = arith.constant 8 : index
    %4 = arith.divui %thread_id_x, %c8 : index
    %c3 = arith.constant 3 : index
    %5 = arith.muli %4, %c3 : index
    %6 = arith.remui %thread_id_x, %c8 : index
    %7 = arith.divui %6, %c3 : index
    %c48 = arith.constant 48 : index
    %8 = arith.muli %7, %c48 : index
    %9 = arith.remui %6, %c3 : index
    %10 = arith.addi %5, %8 : index
    %11 = arith.addi %10, %9 : index
    %c95 = arith.constant 95 : index
    %12 = arith.minui %11, %c95 : index
    %13 = memref.load %arg0[%12] : memref<96xf32>
    %14 = arith.select %3, %13, %cst : f32
    %15 = arith.addf %cst, %14 : f32
    %c2_i32 = arith.constant 2 : i32
    %16 = arith.addi %2, %c2_i32 : i32
    %17 = arith.cmpi slt, %16, %0 : i32
    %c6 = arith.constant 6 : index
    %18 = arith.addi %11, %c6 : index
    %19 = arith.minui %18, %c95 : index
    %20 = memref.load %arg0[%19] : memref<96xf32>
    %21 = arith.select %17, %20, %cst : f32
    %22 = arith.addf %15, %21 : f32
    %c4_i32 = arith.constant 4 : i32
    %23 = arith.addi %2, %c4_i32 : i32
    %24 = arith.cmpi slt, %23, %0 : i32
    %c12 = arith.constant 12 : index
    %25 = arith.addi %11, %c12 : index
    %26 = arith.minui %25, %c95 : index
    %27 = memref.load %arg0[%26] : memref<96xf32>
    %28 = arith.select %24, %27, %cst : f32
    %29 = arith.addf %22, %28 : f32
    %c6_i32 = arith.constant 6 : i32
    %30 = arith.addi %2, %c6_i32 : i32
    %31 = arith.cmpi slt, %30, %0 : i32
    %c18 = arith.constant 18 : index
    %32 = arith.addi %11, %c18 : index
    %33 = arith.minui %32, %c95 : index
    %34 = memref.load %arg0[%33] : memref<96xf32>
    %35 = arith.select %31, %34, %cst : f32
    %36 = arith.addf %29, %35 : f32
    %37 = arith.addi %2, %c8_i32 : i32
    %38 = arith.cmpi slt, %37, %0 : i32
    %c24 = arith.constant 24 : index
    %39 = arith.addi %11, %c24 : index
    %40 = arith.minui %39, %c95 : index
    %41 = memref.load %arg0[%40] : memref<96xf32>
    %42 = arith.select %38, %41, %cst : f32
    %43 = arith.addf %36, %42 : f32
    %c10_i32 = arith.constant 10 : i32
    %44 = arith.addi %2, %c10_i32 : i32
    %45 = arith.cmpi slt, %44, %0 : i32
    %c30 = arith.constant 30 : index
    %46 = arith.addi %11, %c30 : index
    %47 = arith.minui %46, %c95 : index
    %48 = memref.load %arg0[%47] : memref<96xf32>
    %49 = arith.select %45, %48, %cst : f32
    %50 = arith.addf %43, %49 : f32
    %c12_i32 = arith.constant 12 : i32
    %51 = arith.addi %2, %c12_i32 : i32
    %52 = arith.cmpi slt, %51, %0 : i32
    %c36 = arith.constant 36 : index
    %53 = arith.addi %11, %c36 : index
    %54 = arith.minui %53, %c95 : index
    %55 = memref.load %arg0[%54] : memref<96xf32>
    %56 = arith.select %52, %55, %cst : f32
    %57 = arith.addf %50, %56 : f32
    %c14_i32 = arith.constant 14 : i32
    %58 = arith.addi %2, %c14_i32 : i32
    %59 = arith.cmpi slt, %58, %0 : i32
    %c42 = arith.constant 42 : index
    %60 = arith.addi %11, %c42 : index
    %61 = arith.minui %60, %c95 : index
    %62 = memref.load %arg0[%61] : memref<96xf32>
    %63 = arith.select %59, %62, %cst : f32
    %64 = arith.addf %57, %63 : f32
    %65 = "device.shared"() : () -> memref<16xf32>
    memref.store %64, %65[%thread_id_x] : memref<16xf32>
    gpu.barrier
    %66 = memref.load %65[%6] : memref<16xf32>
    %67 = arith.addi %6, %c8 : index
    %68 = memref.load %65[%67] : memref<16xf32>
    %69 = arith.addf %66, %68 : f32
    %70 = arith.cmpi ult, %6, %c6 : index
    %71 = arith.cmpi ult, %4, %c1 : index
    %72 = arith.andi %70, %71 : i1
    scf.if %72 {
      memref.store %69, %arg2[%6] : memref<6xf32>
    } else {
    }
    return
  }
  func.func private @copy_5(%arg0: memref<2xi32>) attributes {device.kernel = {bindings = [{buffer = 0 : i64, offset = 0 : i64, size = 8 : i64, written = true}], cpu = 0 : i64, flops = 0 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "Threads { threads: 32, lanes: 1, tile: [], transposed: None }", shapes = " -> i32[2]", threads = 32 : i64}} {
    %thread_id_x = gpu.thread_id  x
    %c0_i32 = arith.constant 0 : i32
    %c2 = arith.constant 2 : index
    %0 = arith.cmpi ult, %thread_id_x, %c2 : index
    scf.if %0 {
      memref.store %c0_i32, %arg0[%thread_id_x] : memref<2xi32>
    } else {
    }
    return
  }
}
