module attributes {device.target = {cpus = array<i64>, elements = ["i32", "f32"], family = "gpu", features = ["subgroups", "f16", "i64", "f64", "matrix", "matrix-any-subgroup", "matrix-bf16", "matrix-i8", "large-bindings", "shared-32k", "threads-1024", "software", "buffers-32"], fences_buffers = true, gpu = {cache_bytes = 52428800 : i64, clock_mhz = 1.980000e+03 : f64, cores = 132 : i64, costs = {bandwidth_share = 7.090000e-01 : f64, barrier_latency = 6.900000e+02 : f64, epilogue = 5.000000e+01 : f64, instruction_latency = 0.94999999999999996 : f64, lhs_read = 9.000000e-01 : f64, load_latency = 3.900000e+02 : f64, matrix_tile_load = 1.600000e+02 : f64, rhs_read = 1.350000e+00 : f64, spare_registers = 24 : i64, tile_load = 1.300000e+01 : f64}, lanes = 128 : i64, launch_cycles = 7.000000e+03 : f64, matrix_shapes = [{k = 16 : i64, m = 16 : i64, n = 16 : i64, operand = "f16", sum = "f32"}, {k = 16 : i64, m = 16 : i64, n = 16 : i64, operand = "bf16", sum = "f32"}, {k = 32 : i64, m = 16 : i64, n = 16 : i64, operand = "i8", sum = "i32"}], memory_gb_per_second = 3.352000e+03 : f64, name = "nvidia", registers = 65536 : i64, shared_bytes = 65536 : i64, subgroup_sizes = array<i64: 32>, thread_registers = 255 : i64, tile_row_lanes = 3 : i64}, keeps_f64 = false, limits = {binding_bytes = 134217728 : i64, buffers = 8 : i64, groups = 65535 : i64, index_bits = 32 : i64, shared_bytes = 16384 : i64, threads = 256 : i64}, name = "vulkan", opens_tiles = true}, graph.options = {blas = false, exact = false, optimize = true, trace = false, undo = array<i64>, variants = 1 : i64, weights = array<i64>}, graph.stage = "device", graph.version = 2 : i64} {
  func.func public @main(%arg0: memref<1xf32>, %arg1: memref<1xf32>) attributes {graph.signature = {inputs = [{argument = 0 : i64, dtype = "f32", name = "start", shape = array<i64>}], name = "main", outputs = [{dtype = "f32", name = "out0", shape = array<i64>}]}} {
    "device.copy"(%arg0, %arg1) : (memref<1xf32>, memref<1xf32>) -> ()
    %0 = "device.alloc"() {arena = 0 : i64, offset = 0 : i64} : () -> memref<4xi32>
    %c0 = arith.constant 0 : index
    %1 = builtin.unrealized_conversion_cast %arg1, %0, %c0 : memref<1xf32>, memref<4xi32>, index to tuple<memref<1xf32>, memref<4xi32>, index>
    "device.dispatch"(%1) {kernel = @loop} : (tuple<memref<1xf32>, memref<4xi32>, index>) -> ()
    %c1 = arith.constant 1 : index
    scf.while : () -> () {
      %2 = "device.read"(%0) : (memref<4xi32>) -> i1
      scf.condition(%2)
    } do {
      %2 = builtin.unrealized_conversion_cast %arg1, %0, %c1 : memref<1xf32>, memref<4xi32>, index to tuple<memref<1xf32>, memref<4xi32>, index>
      "device.dispatch"(%2) {kernel = @loop} : (tuple<memref<1xf32>, memref<4xi32>, index>) -> ()
      scf.yield
    }
    return
  }
  func.func private @loop(%arg0: memref<1xf32>, %arg1: memref<4xi32>, %arg2: index) attributes {device.kernel = {bindings = [{buffer = 0 : i64, offset = 0 : i64, size = 4 : i64, written = true}, {buffer = 1 : i64, offset = 0 : i64, size = 16 : i64, written = true}], cpu = 0 : i64, flops = 2 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "Loop { kernels: 2, threads: 1 }", shapes = "compare_0, mul_1", threads = 1 : i64}} {
    %0 = "device.shared"() : () -> memref<1xi32>
    %1 = "device.shared"() : () -> memref<1xf32>
    %c0 = arith.constant 0 : index
    %2 = arith.cmpi eq, %arg2, %c0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %3 = memref.load %arg1[%c1] : memref<4xi32>
    %c2 = arith.constant 2 : index
    %4 = memref.load %arg1[%c2] : memref<4xi32>
    %c0_i32 = arith.constant 0 : i32
    %5 = arith.select %2, %c0_i32, %3 : i32
    %c-1_i32 = arith.constant -1 : i32
    %6 = arith.cmpi ne, %5, %c-1_i32 : i32
    %7 = arith.cmpi eq, %5, %c0_i32 : i32
    %8 = arith.cmpi sgt, %5, %c0_i32 : i32
    %c4194304_i32 = arith.constant 4194304 : i32
    %c1_i32 = arith.constant 1 : i32
    %9 = arith.cmpi sge, %5, %c1_i32 : i32
    %10 = arith.cmpi sle, %5, %c1_i32 : i32
    %11 = arith.andi %9, %10 : i1
    %12 = arith.ori %7, %11 : i1
    %13 = arith.select %11, %4, %c0_i32 : i32
    %c128_i32 = arith.constant 128 : i32
    %cst = arith.constant 1.000000e+00 : f32
    %c256_i32 = arith.constant 256 : i32
    %cst_0 = arith.constant 5.000000e-01 : f32
    %c255_i32 = arith.constant 255 : i32
    %c24_i32 = arith.constant 24 : i32
    scf.if %6 {
      %14 = memref.load %arg0[%c0] : memref<1xf32>
      memref.store %14, %1[%c0] : memref<1xf32>
      scf.if %8 {
        %21 = memref.load %arg1[%c3] : memref<4xi32>
        memref.store %21, %0[%c0] : memref<1xi32>
      } else {
      }
      %15:4 = scf.while (%arg3 = %5, %arg4 = %c4194304_i32, %arg5 = %13, %arg6 = %12) : (i32, i32, i32, i1) -> (i32, i32, i32, i1) {
        scf.condition(%arg6) %arg3, %arg4, %arg5, %arg6 : i32, i32, i32, i1
      } do {
      ^bb0(%arg3: i32, %arg4: i32, %arg5: i32, %arg6: i1):
        %21 = arith.cmpi eq, %arg3, %c0_i32 : i32
        %22 = arith.cmpi eq, %arg3, %c1_i32 : i32
        %23 = arith.ori %21, %22 : i1
        %24 = arith.cmpi sle, %arg4, %c0_i32 : i32
        %25 = arith.select %24, %c-1_i32, %c0_i32 : i32
        %26 = arith.select %23, %25, %arg3 : i32
        %27 = arith.subi %arg4, %c128_i32 : i32
        %28 = arith.select %23, %27, %arg4 : i32
        %29 = arith.cmpi eq, %26, %c0_i32 : i32
        scf.if %29 {
          %45 = memref.load %1[%c0] : memref<1xf32>
          %46 = arith.cmpf ogt, %45, %cst : f32
          %47 = arith.select %46, %c1_i32, %c0_i32 : i32
          memref.store %47, %0[%c0] : memref<1xi32>
        } else {
        }
        %30 = arith.subi %28, %c256_i32 : i32
        %31 = arith.select %29, %30, %28 : i32
        %32 = memref.load %0[%c0] : memref<1xi32>
        %33 = arith.andi %32, %c255_i32 : i32
        %34 = arith.cmpi ne, %33, %c0_i32 : i32
        %35 = arith.andi %29, %34 : i1
        %36 = arith.cmpi sgt, %26, %c0_i32 : i32
        %37 = arith.ori %35, %36 : i1
        %38 = arith.subi %31, %c256_i32 : i32
        %39 = arith.select %29, %38, %31 : i32
        %40:2 = scf.if %37 -> (i32, i32) {
          scf.if %29 {
            %45 = memref.load %1[%c0] : memref<1xf32>
            %46 = arith.mulf %45, %cst_0 : f32
            memref.store %46, %1[%c0] : memref<1xf32>
          } else {
          }
          scf.yield %26, %39 : i32, i32
        } else {
          scf.yield %26, %31 : i32, i32
        }
        %41 = arith.cmpi sge, %40#0, %c0_i32 : i32
        %42 = arith.andi %37, %41 : i1
        %43 = arith.addi %arg5, %c1_i32 : i32
        %44 = arith.select %42, %43, %arg5 : i32
        scf.yield %40#0, %40#1, %44, %42 : i32, i32, i32, i1
      }
      %16 = arith.cmpi slt, %15#0, %c0_i32 : i32
      scf.if %16 {
        memref.store %15#2, %arg1[%c2] : memref<4xi32>
      } else {
      }
      %17 = memref.load %1[%c0] : memref<1xf32>
      memref.store %17, %arg0[%c0] : memref<1xf32>
      scf.if %16 {
        %21 = memref.load %0[%c0] : memref<1xi32>
        %22 = arith.shli %21, %c24_i32 : i32
        %23 = arith.shrsi %22, %c24_i32 : i32
        memref.store %23, %arg1[%c3] : memref<4xi32>
      } else {
      }
      %18 = arith.subi %c0_i32, %15#0 : i32
      %19 = arith.select %16, %18, %c-1_i32 : i32
      memref.store %19, %arg1[%c1] : memref<4xi32>
      %20 = arith.select %16, %c1_i32, %c0_i32 : i32
      memref.store %20, %arg1[%c0] : memref<4xi32>
    } else {
    }
    return
  }
}
