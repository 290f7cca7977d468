!tuple = tuple<memref<192xi32>, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index>
!tuple1 = tuple<memref<32xf32>, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index>
!tuple2 = tuple<memref<48xf32>, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index>
!tuple3 = tuple<memref<24xf32>, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index>
module attributes {device.design = {architecture = "engine", array = array<i64: 2, 2>, bottleneck = "array_0", cores = 1 : i64, cycles = 3461 : i64, frames_per_second = 86680.150245593759 : f64, kept_bytes = 0 : i64, kernels = [{bank_counts = array<i64: 1>, banks = array<i64: 0>, bytes = 768 : i64, cycles = 12 : i64, interval = 1 : i64, launches = 1 : i64, name = "load_0", resources = {dsp = 0 : i64, logic = 7500 : i64, ram = 8 : i64, uram = 0 : i64}, sources = ["model.onnx: MatMul node `product`"]}, {bank_counts = array<i64: 1>, banks = array<i64: 2>, bytes = 128 : i64, cycles = 16 : i64, interval = 1 : i64, launches = 1 : i64, name = "load_1", resources = {dsp = 0 : i64, logic = 7500 : i64, ram = 8 : i64, uram = 0 : i64}, sources = ["model.onnx: MatMul node `product`"]}, {bank_counts = array<i64: 1>, banks = array<i64: 1>, bytes = 192 : i64, cycles = 24 : i64, interval = 1 : i64, launches = 1 : i64, name = "load_2", resources = {dsp = 0 : i64, logic = 7500 : i64, ram = 8 : i64, uram = 0 : i64}, sources = ["model.onnx: MatMul node `product`"]}, {bank_counts = array<i64>, banks = array<i64>, bytes = 0 : i64, cycles = 67 : i64, interval = 1 : i64, launches = 1 : i64, name = "feed_rows_0", resources = {dsp = 0 : i64, logic = 4645 : i64, ram = 0 : i64, uram = 0 : i64}, sources = ["model.onnx: MatMul node `product`"]}, {bank_counts = array<i64>, banks = array<i64>, bytes = 0 : i64, cycles = 51 : i64, interval = 1 : i64, launches = 1 : i64, name = "feed_weights_0", resources = {dsp = 0 : i64, logic = 4549 : i64, ram = 0 : i64, uram = 0 : i64}, sources = ["model.onnx: MatMul node `product`"]}, {bank_counts = array<i64>, banks = array<i64>, bytes = 0 : i64, cycles = 211 : i64, interval = 1 : i64, launches = 1 : i64, name = "array_0", resources = {dsp = 20 : i64, logic = 4655 : i64, ram = 0 : i64, uram = 0 : i64}, sources = ["model.onnx: MatMul node `product`"]}, {bank_counts = array<i64>, banks = array<i64>, bytes = 0 : i64, cycles = 28 : i64, interval = 1 : i64, launches = 1 : i64, name = "drain_0", resources = {dsp = 0 : i64, logic = 4652 : i64, ram = 0 : i64, uram = 0 : i64}, sources = ["model.onnx: MatMul node `product`"]}, {bank_counts = array<i64: 1>, banks = array<i64: 3>, bytes = 128 : i64, cycles = 12 : i64, interval = 1 : i64, launches = 1 : i64, name = "store_0", resources = {dsp = 0 : i64, logic = 7516 : i64, ram = 8 : i64, uram = 0 : i64}, sources = ["model.onnx: MatMul node `product`"]}], memory_bytes = 768 : i64, pipes = [{depth = 32 : i64, from = "load_0", to = "feed_rows_0", token_bytes = 64 : i64}, {depth = 32 : i64, from = "load_0", to = "feed_weights_0", token_bytes = 64 : i64}, {depth = 32 : i64, from = "load_0", to = "drain_0", token_bytes = 64 : i64}, {depth = 32 : i64, from = "load_0", to = "array_0", token_bytes = 64 : i64}, {depth = 64 : i64, from = "feed_rows_0", to = "array_0", token_bytes = 8 : i64}, {depth = 32 : i64, from = "load_1", to = "feed_rows_0", token_bytes = 8 : i64}, {depth = 64 : i64, from = "feed_weights_0", to = "array_0", token_bytes = 8 : i64}, {depth = 32 : i64, from = "load_2", to = "feed_weights_0", token_bytes = 8 : i64}, {depth = 4 : i64, from = "array_0", to = "drain_0", token_bytes = 8 : i64}, {depth = 32 : i64, from = "drain_0", to = "store_0", token_bytes = 8 : i64}], resources = {dsp = 20 : i64, logic = 51156 : i64, ram = 32 : i64, uram = 0 : i64}, samples = 4 : i64, samples_per_second = 346720.60098237504 : f64, sections = [{cycles = 3461 : i64, exposed_cycles = 10 : i64, memory_cycles = 17 : i64, source = "model.onnx: MatMul node `product`", working_cycles = 212 : i64}], utilisation = 0.013868824039295001 : f64}, device.target = {board = {architecture = "engine", array = array<i64: 2, 2>, board = {clock_mhz = 300 : i64, family = "", flow = "amd", hard_float = false, hbm = false, memory_banks = 4 : i64, memory_gb_per_second = 7.700000e+01 : f64, memory_gib = 6.400000e+01 : f64, name = "alveo-u250", platform = "xilinx_u250_gen3x16_xdma_4_1_202210_1", region_dsps = array<i64: 2877, 2877, 2877, 2877>, resources = {dsp = 11508 : i64, logic = 1380000 : i64, ram = 2000 : i64, uram = 1280 : i64}, source = "What is left beside the shell, from AMD's UG1120 as FINN quotes it, and UG1393. The clock is Vitis's default."}, budget = {dsp = 9206 : i64, logic = 966000 : i64, ram = 1600 : i64, uram = 1024 : i64}, enables_bytes = true, keeps_weights = true, spans_banks = true, target_fps = 1.000000e+00 : f64}, cpus = [{dots = ["i16"], features = array<i64>, l1_bytes = 32768 : i64, l2_bytes = 262144 : i64, name = "x86-64", triple = "x86_64-linux-gnu", vector_bytes = 16 : i64, vector_registers = 16 : i64}], elements = ["i8", "i16", "i32", "i64", "f32"], family = "fpga", features = array<i64>, keeps_f64 = false, limits = {binding_bytes = 8589934592 : i64, buffers = 12 : i64, groups = 1073741824 : i64, index_bits = 32 : i64, shared_bytes = 1073741824 : i64, threads = 1 : i64}, name = "vitis-hls"}, graph.options = {blas = false, exact = false, optimize = true, trace = false, undo = array<i64>, variants = 1 : i64, weights = array<i64: 1>}, graph.stage = "device", graph.version = 2 : i64} {
  func.func public @main(%arg0: memref<32xf32>, %arg1: memref<24xf32>) attributes {graph.signature = {inputs = [{argument = 0 : i64, dtype = "f32", name = "x", shape = array<i64: 4, 8>}], name = "main", outputs = [{dtype = "f32", name = "y", shape = array<i64: 4, 6>}]}} {
    %0 = "device.weight"() {port = {argument = 1 : i64, dtype = "f32", name = "w", shape = array<i64: 8, 6>}} : () -> memref<48xf32>
    %1 = "device.constant"() {value = dense<"0x4000000010000000010000000000000030000000010000000000000002000000030000000300000008000000100000000F00000020000000000000000000000001000000000000000000000000000000000000000200000000000000000000000000000000000000E2FFFFFFEAFFFFFF0800000000000000FAFFFFFF02000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003000000018000000010000000000000018000000010000000000000002000000030000000100000008000000180000001700000030000000000000000000000001000000000000000000000000000000000000000200000000000000000000000000000000000000D8FFFFFF060000000600000000000000F9FFFFFF010000000100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000019000000010000000C0000000C000000010000000C000000000000000200000003000000000000000C0000000B0000001800000000000000000000000100000000000000000000000000000001000000020000000000000000000000FEFFFFFF00000000F0FFFFFF06000000020000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000D00000000F00000004000000030000000C00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"> : tensor<192xi32>} : () -> memref<192xi32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c64 = arith.constant 64 : index
    %c12 = arith.constant 12 : index
    %c192 = arith.constant 192 : index
    %c3 = arith.constant 3 : index
    %c4294966720 = arith.constant 4294966720 : index
    %2 = builtin.unrealized_conversion_cast %1, %c0, %c0, %c0, %c0, %c1, %c64, %c12, %c0, %c192, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c3, %c4294966720, %c4294966720, %c4294966720, %c4294966720, %c4294966720, %c4294966720, %c4294966720, %c192 : memref<192xi32>, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index to !tuple
    "device.dispatch"(%2) {kernel = @load_0} : (!tuple) -> ()
    %c2 = arith.constant 2 : index
    %c8 = arith.constant 8 : index
    %c128 = arith.constant 128 : index
    %3 = builtin.unrealized_conversion_cast %arg0, %c1, %c2, %c0, %c0, %c0, %c8, %c2, %c0, %c128, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0 : memref<32xf32>, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index to !tuple1
    "device.dispatch"(%3) {kernel = @load_1} : (!tuple1) -> ()
    %4 = builtin.unrealized_conversion_cast %0, %c2, %c1, %c0, %c0, %c0, %c8, %c3, %c0, %c192, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0 : memref<48xf32>, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index to !tuple2
    "device.dispatch"(%4) {kernel = @load_2} : (!tuple2) -> ()
    "device.dispatch"() {kernel = @feed_rows_0} : () -> ()
    "device.dispatch"() {kernel = @feed_weights_0} : () -> ()
    "device.dispatch"() {kernel = @drain_0} : () -> ()
    "device.dispatch"() {kernel = @array_0} : () -> ()
    %c7 = arith.constant 7 : index
    %c96 = arith.constant 96 : index
    %5 = builtin.unrealized_conversion_cast %arg1, %c7, %c3, %c0, %c0, %c0, %c8, %c2, %c0, %c96, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0 : memref<24xf32>, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index to !tuple3
    "device.dispatch"(%5) {kernel = @store_0} : (!tuple3) -> ()
    return
  }
  func.func private @load_0(%arg0: memref<1xi8>, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index, %arg7: index, %arg8: index, %arg9: index, %arg10: index, %arg11: index, %arg12: index, %arg13: index, %arg14: index, %arg15: index, %arg16: index, %arg17: index, %arg18: index, %arg19: index, %arg20: index, %arg21: index, %arg22: index, %arg23: index, %arg24: index, %arg25: index) attributes {device.kernel = {bindings = [{buffer = 0 : i64, offset = 0 : i64, size = 1 : i64, written = false}], cpu = 0 : i64, flops = 0 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "Loader", shapes = "for weights", threads = 1 : i64}} {
    "device.load_bursts"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16, %arg17, %arg18, %arg19, %arg20, %arg21, %arg22, %arg23, %arg24, %arg25) {pipes = array<i64: 0, 1, 2, 3>} : (memref<1xi8>, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index) -> ()
    return
  }
  func.func private @load_1(%arg0: memref<1xi8>, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index, %arg7: index, %arg8: index, %arg9: index, %arg10: index, %arg11: index, %arg12: index, %arg13: index, %arg14: index, %arg15: index, %arg16: index, %arg17: index, %arg18: index, %arg19: index, %arg20: index, %arg21: index, %arg22: index, %arg23: index, %arg24: index, %arg25: index) attributes {device.kernel = {bindings = [{buffer = 0 : i64, offset = 0 : i64, size = 1 : i64, written = false}], cpu = 0 : i64, flops = 0 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "Loader", shapes = "for data", threads = 1 : i64}} {
    "device.load_bursts"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16, %arg17, %arg18, %arg19, %arg20, %arg21, %arg22, %arg23, %arg24, %arg25) {pipes = array<i64: 5>} : (memref<1xi8>, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index) -> ()
    return
  }
  func.func private @load_2(%arg0: memref<1xi8>, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index, %arg7: index, %arg8: index, %arg9: index, %arg10: index, %arg11: index, %arg12: index, %arg13: index, %arg14: index, %arg15: index, %arg16: index, %arg17: index, %arg18: index, %arg19: index, %arg20: index, %arg21: index, %arg22: index, %arg23: index, %arg24: index, %arg25: index) attributes {device.kernel = {bindings = [{buffer = 0 : i64, offset = 0 : i64, size = 1 : i64, written = false}], cpu = 0 : i64, flops = 0 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "Loader", shapes = "for weights", threads = 1 : i64}} {
    "device.load_bursts"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16, %arg17, %arg18, %arg19, %arg20, %arg21, %arg22, %arg23, %arg24, %arg25) {pipes = array<i64: 7>} : (memref<1xi8>, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index) -> ()
    return
  }
  func.func private @feed_rows_0() attributes {device.kernel = {bindings = array<i64>, cpu = 0 : i64, flops = 0 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "FeedRows { lanes: 2, modes: 1, slots: 1 }", shapes = "for f32 x f32 -> f32", threads = 1 : i64}} {
    %0 = "device.shared"() {device.storage = {banks = 0 : i64, name = "word"}} : () -> memref<2xf32>
    %1 = "device.shared"() {device.storage = {banks = 0 : i64, name = "token"}} : () -> memref<16xi32>
    %2 = "device.shared"() {device.storage = {banks = 0 : i64, name = "descriptor"}} : () -> memref<48xi32>
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c16 = arith.constant 16 : index
    %c32 = arith.constant 32 : index
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %c3 step %c1 {
      "device.pipe_read"(%1) {pipe = 0 : i64} : (memref<16xi32>) -> ()
      scf.for %arg1 = %c0 to %c32 step %c1 {
        %71 = arith.addi %c16, %arg1 : index
        %72 = memref.load %2[%71] : memref<48xi32>
        memref.store %72, %2[%arg1] : memref<48xi32>
      } {device.pace = "unrolled"}
      scf.for %arg1 = %c0 to %c16 step %c1 {
        %71 = arith.addi %c32, %arg1 : index
        %72 = memref.load %1[%arg1] : memref<16xi32>
        memref.store %72, %2[%71] : memref<48xi32>
      } {device.pace = "unrolled"}
    } {device.pace = {pipelined = 1 : i64}}
    %3 = memref.load %2[%c0] : memref<48xi32>
    %4 = arith.index_cast %3 : i32 to index
    %5 = memref.load %2[%c1] : memref<48xi32>
    %6 = arith.index_cast %5 : i32 to index
    %c2 = arith.constant 2 : index
    %7 = memref.load %2[%c2] : memref<48xi32>
    %8 = arith.index_cast %7 : i32 to index
    %9 = memref.load %2[%c3] : memref<48xi32>
    %10 = arith.index_cast %9 : i32 to index
    %c4 = arith.constant 4 : index
    %11 = memref.load %2[%c4] : memref<48xi32>
    %12 = arith.index_cast %11 : i32 to index
    %c5 = arith.constant 5 : index
    %13 = memref.load %2[%c5] : memref<48xi32>
    %14 = arith.index_cast %13 : i32 to index
    %c7 = arith.constant 7 : index
    %15 = memref.load %2[%c7] : memref<48xi32>
    %16 = arith.index_cast %15 : i32 to index
    %c8 = arith.constant 8 : index
    %17 = memref.load %2[%c8] : memref<48xi32>
    %18 = arith.index_cast %17 : i32 to index
    %c9 = arith.constant 9 : index
    %19 = memref.load %2[%c9] : memref<48xi32>
    %20 = arith.index_cast %19 : i32 to index
    %c10 = arith.constant 10 : index
    %21 = memref.load %2[%c10] : memref<48xi32>
    %22 = arith.index_cast %21 : i32 to index
    %c11 = arith.constant 11 : index
    %23 = memref.load %2[%c11] : memref<48xi32>
    %24 = arith.index_cast %23 : i32 to index
    %c12 = arith.constant 12 : index
    %25 = memref.load %2[%c12] : memref<48xi32>
    %26 = arith.index_cast %25 : i32 to index
    %c13 = arith.constant 13 : index
    %27 = memref.load %2[%c13] : memref<48xi32>
    %28 = arith.index_cast %27 : i32 to index
    %29 = memref.load %2[%c16] : memref<48xi32>
    %30 = arith.index_cast %29 : i32 to index
    %c17 = arith.constant 17 : index
    %31 = memref.load %2[%c17] : memref<48xi32>
    %32 = arith.index_cast %31 : i32 to index
    %c18 = arith.constant 18 : index
    %33 = memref.load %2[%c18] : memref<48xi32>
    %34 = arith.index_cast %33 : i32 to index
    %c19 = arith.constant 19 : index
    %35 = memref.load %2[%c19] : memref<48xi32>
    %36 = arith.index_cast %35 : i32 to index
    %c20 = arith.constant 20 : index
    %37 = memref.load %2[%c20] : memref<48xi32>
    %38 = arith.index_cast %37 : i32 to index
    %c21 = arith.constant 21 : index
    %39 = memref.load %2[%c21] : memref<48xi32>
    %40 = arith.index_cast %39 : i32 to index
    %c22 = arith.constant 22 : index
    %41 = memref.load %2[%c22] : memref<48xi32>
    %42 = arith.index_cast %41 : i32 to index
    %c23 = arith.constant 23 : index
    %43 = memref.load %2[%c23] : memref<48xi32>
    %44 = arith.index_cast %43 : i32 to index
    %c24 = arith.constant 24 : index
    %45 = memref.load %2[%c24] : memref<48xi32>
    %46 = arith.index_cast %45 : i32 to index
    %c25 = arith.constant 25 : index
    %47 = memref.load %2[%c25] : memref<48xi32>
    %48 = arith.index_cast %47 : i32 to index
    %c26 = arith.constant 26 : index
    %49 = memref.load %2[%c26] : memref<48xi32>
    %50 = arith.index_cast %49 : i32 to index
    %c27 = arith.constant 27 : index
    %51 = memref.load %2[%c27] : memref<48xi32>
    %52 = arith.index_cast %51 : i32 to index
    %c28 = arith.constant 28 : index
    %53 = memref.load %2[%c28] : memref<48xi32>
    %54 = arith.index_cast %53 : i32 to index
    %c29 = arith.constant 29 : index
    %55 = memref.load %2[%c29] : memref<48xi32>
    %56 = arith.index_cast %55 : i32 to index
    %c30 = arith.constant 30 : index
    %57 = memref.load %2[%c30] : memref<48xi32>
    %58 = arith.index_cast %57 : i32 to index
    %c31 = arith.constant 31 : index
    %59 = memref.load %2[%c31] : memref<48xi32>
    %60 = arith.index_cast %59 : i32 to index
    %61 = memref.load %2[%c32] : memref<48xi32>
    %62 = arith.index_cast %61 : i32 to index
    %63 = "device.shared"() {device.storage = {banks = 2 : i64, name = "blocks", wide = true}} : () -> memref<36xf32>
    %64 = "device.shared"() {device.storage = {banks = 0 : i64, name = "read"}} : () -> memref<2xf32>
    %65 = "device.shared"() {device.storage = {banks = 0 : i64, name = "written"}} : () -> memref<2xf32>
    %66 = "device.shared"() {device.storage = {banks = 0 : i64, name = "token"}} : () -> memref<2xf32>
    %true = arith.constant true
    %67 = arith.cmpi eq, %30, %c0 : index
    %68 = arith.xori %67, %true : i1
    %69 = arith.xori %68, %true : i1
    %cst = arith.constant 0.000000e+00 : f32
    %70:14 = scf.for %arg0 = %c0 to %4 step %c1 iter_args(%arg1 = %c0, %arg2 = %6, %arg3 = %c0, %arg4 = %c0, %arg5 = %c0, %arg6 = %c0, %arg7 = %c0, %arg8 = %32, %arg9 = %40, %arg10 = %48, %arg11 = %56, %arg12 = %c0, %arg13 = %c0, %arg14 = %c0) -> (index, index, index, index, index, index, index, index, index, index, index, index, index, index) {
      %71 = arith.addi %arg1, %c1 : index
      %72 = arith.cmpi ult, %71, %arg2 : index
      %73 = arith.xori %72, %true : i1
      %74 = arith.cmpi ult, %arg3, %12 : index
      %75 = arith.andi %arg3, %c1 : index
      %76 = arith.cmpi eq, %75, %c0 : index
      %77 = arith.cmpi eq, %arg3, %c0 : index
      %78 = arith.xori %76, %true : i1
      %79 = arith.select %68, %77, %74 : i1
      %80 = arith.select %79, %24, %c0 : index
      %81 = arith.addi %arg12, %80 : index
      %82 = arith.cmpi ult, %81, %arg2 : index
      %83 = arith.xori %82, %true : i1
      %84 = arith.subi %81, %arg2 : index
      %85 = arith.select %82, %81, %84 : index
      %86 = arith.muli %arg13, %c2 : index
      %87 = arith.addi %arg14, %86 : index
      %88 = arith.andi %78, %69 : i1
      %89 = arith.select %88, %c18, %c0 : index
      %90 = arith.addi %89, %87 : index
      %91 = arith.shrui %90, %c1 : index
      %92 = arith.muli %91, %c2 : index
      scf.if %83 {
        "device.pipe_read"(%66) {pipe = 5 : i64} : (memref<2xf32>) -> ()
        scf.for %arg15 = %c0 to %c2 step %c1 {
          %150 = memref.load %66[%arg15] : memref<2xf32>
          memref.store %150, %65[%arg15] : memref<2xf32>
        } {device.pace = "unrolled"}
        scf.for %arg15 = %c0 to %c2 step %c1 {
          %150 = arith.addi %92, %arg15 : index
          %151 = memref.load %65[%arg15] : memref<2xf32>
          memref.store %151, %63[%150] : memref<36xf32>
        } {device.pace = "unrolled"}
      } else {
      }
      %93 = arith.cmpi ult, %arg13, %26 : index
      %94 = arith.xori %93, %true : i1
      %95 = arith.andi %83, %94 : i1
      %96 = arith.addi %arg13, %c1 : index
      %97 = arith.select %83, %96, %arg13 : index
      %98 = arith.select %95, %c0, %97 : index
      %99 = arith.addi %arg14, %28 : index
      %100 = arith.select %95, %99, %arg14 : index
      %101 = arith.select %73, %c0, %100 : index
      %102 = arith.subi %arg3, %c1 : index
      %103 = arith.cmpi ult, %102, %12 : index
      %104 = arith.select %103, %14, %c0 : index
      %105 = arith.addi %arg4, %104 : index
      %106 = arith.cmpi ult, %105, %arg2 : index
      %107 = arith.xori %106, %true : i1
      %108 = arith.subi %105, %arg2 : index
      %109 = arith.select %106, %105, %108 : index
      %110 = arith.andi %76, %69 : i1
      %111 = arith.select %110, %c18, %c0 : index
      %112 = arith.addi %111, %arg10 : index
      %113 = arith.shrui %112, %c1 : index
      %114 = arith.muli %113, %c2 : index
      scf.if %107 {
        scf.for %arg15 = %c0 to %c2 step %c1 {
          %150 = arith.addi %114, %arg15 : index
          %151 = memref.load %63[%150] : memref<36xf32>
          memref.store %151, %64[%arg15] : memref<2xf32>
        } {device.pace = "unrolled"}
        scf.for %arg15 = %c0 to %c2 step %c1 {
          %150 = arith.addi %arg11, %arg15 : index
          %151 = arith.cmpi ult, %150, %22 : index
          %152 = memref.load %64[%arg15] : memref<2xf32>
          %153 = arith.select %151, %152, %cst : f32
          memref.store %153, %0[%arg15] : memref<2xf32>
        } {device.pace = "unrolled"}
        "device.pipe_write"(%0) {pipe = 4 : i64} : (memref<2xf32>) -> ()
      } else {
      }
      %115 = arith.cmpi eq, %arg7, %20 : index
      %116 = arith.addi %arg7, %c1 : index
      %117 = arith.select %115, %c0, %116 : index
      %118 = arith.select %107, %117, %arg7 : index
      %119 = arith.andi %107, %115 : i1
      %120 = arith.cmpi eq, %arg6, %18 : index
      %121 = arith.addi %arg6, %c1 : index
      %122 = arith.select %120, %c0, %121 : index
      %123 = arith.select %119, %122, %arg6 : index
      %124 = arith.andi %119, %120 : i1
      %125 = arith.cmpi eq, %arg5, %16 : index
      %126 = arith.addi %arg5, %c1 : index
      %127 = arith.select %125, %c0, %126 : index
      %128 = arith.select %124, %127, %arg5 : index
      %129 = arith.select %73, %c0, %71 : index
      %130 = arith.select %74, %8, %10 : index
      %131 = arith.select %73, %130, %arg2 : index
      %132 = arith.addi %arg3, %c1 : index
      %133 = arith.select %73, %132, %arg3 : index
      %134 = arith.select %107, %38, %c0 : index
      %135 = arith.select %119, %36, %134 : index
      %136 = arith.select %124, %34, %135 : index
      %137 = arith.addi %arg8, %136 : index
      %138 = arith.select %107, %46, %c0 : index
      %139 = arith.select %119, %44, %138 : index
      %140 = arith.select %124, %42, %139 : index
      %141 = arith.addi %arg9, %140 : index
      %142 = arith.select %107, %54, %c0 : index
      %143 = arith.select %119, %52, %142 : index
      %144 = arith.select %124, %50, %143 : index
      %145 = arith.addi %arg10, %144 : index
      %146 = arith.select %107, %62, %c0 : index
      %147 = arith.select %119, %60, %146 : index
      %148 = arith.select %124, %58, %147 : index
      %149 = arith.addi %arg11, %148 : index
      scf.yield %129, %131, %133, %109, %128, %123, %118, %137, %141, %145, %149, %85, %98, %101 : index, index, index, index, index, index, index, index, index, index, index, index, index, index
    } {device.pace = {pipelined = 1 : i64}}
    return
  }
  func.func private @feed_weights_0() attributes {device.kernel = {bindings = array<i64>, cpu = 0 : i64, flops = 0 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "FeedWeights { lanes: 2, modes: 1, slots: 1 }", shapes = "for f32 x f32 -> f32", threads = 1 : i64}} {
    %0 = "device.shared"() {device.storage = {banks = 0 : i64, name = "word"}} : () -> memref<2xf32>
    %1 = "device.shared"() {device.storage = {banks = 0 : i64, name = "token"}} : () -> memref<16xi32>
    %2 = "device.shared"() {device.storage = {banks = 0 : i64, name = "descriptor"}} : () -> memref<48xi32>
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c16 = arith.constant 16 : index
    %c32 = arith.constant 32 : index
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %c3 step %c1 {
      "device.pipe_read"(%1) {pipe = 1 : i64} : (memref<16xi32>) -> ()
      scf.for %arg1 = %c0 to %c32 step %c1 {
        %71 = arith.addi %c16, %arg1 : index
        %72 = memref.load %2[%71] : memref<48xi32>
        memref.store %72, %2[%arg1] : memref<48xi32>
      } {device.pace = "unrolled"}
      scf.for %arg1 = %c0 to %c16 step %c1 {
        %71 = arith.addi %c32, %arg1 : index
        %72 = memref.load %1[%arg1] : memref<16xi32>
        memref.store %72, %2[%71] : memref<48xi32>
      } {device.pace = "unrolled"}
    } {device.pace = {pipelined = 1 : i64}}
    %3 = memref.load %2[%c0] : memref<48xi32>
    %4 = arith.index_cast %3 : i32 to index
    %5 = memref.load %2[%c1] : memref<48xi32>
    %6 = arith.index_cast %5 : i32 to index
    %c2 = arith.constant 2 : index
    %7 = memref.load %2[%c2] : memref<48xi32>
    %8 = arith.index_cast %7 : i32 to index
    %9 = memref.load %2[%c3] : memref<48xi32>
    %10 = arith.index_cast %9 : i32 to index
    %c4 = arith.constant 4 : index
    %11 = memref.load %2[%c4] : memref<48xi32>
    %12 = arith.index_cast %11 : i32 to index
    %c5 = arith.constant 5 : index
    %13 = memref.load %2[%c5] : memref<48xi32>
    %14 = arith.index_cast %13 : i32 to index
    %c7 = arith.constant 7 : index
    %15 = memref.load %2[%c7] : memref<48xi32>
    %16 = arith.index_cast %15 : i32 to index
    %c8 = arith.constant 8 : index
    %17 = memref.load %2[%c8] : memref<48xi32>
    %18 = arith.index_cast %17 : i32 to index
    %c9 = arith.constant 9 : index
    %19 = memref.load %2[%c9] : memref<48xi32>
    %20 = arith.index_cast %19 : i32 to index
    %c10 = arith.constant 10 : index
    %21 = memref.load %2[%c10] : memref<48xi32>
    %22 = arith.index_cast %21 : i32 to index
    %c11 = arith.constant 11 : index
    %23 = memref.load %2[%c11] : memref<48xi32>
    %24 = arith.index_cast %23 : i32 to index
    %c12 = arith.constant 12 : index
    %25 = memref.load %2[%c12] : memref<48xi32>
    %26 = arith.index_cast %25 : i32 to index
    %c13 = arith.constant 13 : index
    %27 = memref.load %2[%c13] : memref<48xi32>
    %28 = arith.index_cast %27 : i32 to index
    %29 = memref.load %2[%c16] : memref<48xi32>
    %30 = arith.index_cast %29 : i32 to index
    %c17 = arith.constant 17 : index
    %31 = memref.load %2[%c17] : memref<48xi32>
    %32 = arith.index_cast %31 : i32 to index
    %c18 = arith.constant 18 : index
    %33 = memref.load %2[%c18] : memref<48xi32>
    %34 = arith.index_cast %33 : i32 to index
    %c19 = arith.constant 19 : index
    %35 = memref.load %2[%c19] : memref<48xi32>
    %36 = arith.index_cast %35 : i32 to index
    %c20 = arith.constant 20 : index
    %37 = memref.load %2[%c20] : memref<48xi32>
    %38 = arith.index_cast %37 : i32 to index
    %c21 = arith.constant 21 : index
    %39 = memref.load %2[%c21] : memref<48xi32>
    %40 = arith.index_cast %39 : i32 to index
    %c22 = arith.constant 22 : index
    %41 = memref.load %2[%c22] : memref<48xi32>
    %42 = arith.index_cast %41 : i32 to index
    %c23 = arith.constant 23 : index
    %43 = memref.load %2[%c23] : memref<48xi32>
    %44 = arith.index_cast %43 : i32 to index
    %c24 = arith.constant 24 : index
    %45 = memref.load %2[%c24] : memref<48xi32>
    %46 = arith.index_cast %45 : i32 to index
    %c25 = arith.constant 25 : index
    %47 = memref.load %2[%c25] : memref<48xi32>
    %48 = arith.index_cast %47 : i32 to index
    %c26 = arith.constant 26 : index
    %49 = memref.load %2[%c26] : memref<48xi32>
    %50 = arith.index_cast %49 : i32 to index
    %c27 = arith.constant 27 : index
    %51 = memref.load %2[%c27] : memref<48xi32>
    %52 = arith.index_cast %51 : i32 to index
    %c28 = arith.constant 28 : index
    %53 = memref.load %2[%c28] : memref<48xi32>
    %54 = arith.index_cast %53 : i32 to index
    %c29 = arith.constant 29 : index
    %55 = memref.load %2[%c29] : memref<48xi32>
    %56 = arith.index_cast %55 : i32 to index
    %c30 = arith.constant 30 : index
    %57 = memref.load %2[%c30] : memref<48xi32>
    %58 = arith.index_cast %57 : i32 to index
    %c31 = arith.constant 31 : index
    %59 = memref.load %2[%c31] : memref<48xi32>
    %60 = arith.index_cast %59 : i32 to index
    %61 = memref.load %2[%c32] : memref<48xi32>
    %62 = arith.index_cast %61 : i32 to index
    %63 = "device.shared"() {device.storage = {banks = 2 : i64, name = "blocks", wide = true}} : () -> memref<52xf32>
    %64 = "device.shared"() {device.storage = {banks = 0 : i64, name = "read"}} : () -> memref<2xf32>
    %65 = "device.shared"() {device.storage = {banks = 0 : i64, name = "written"}} : () -> memref<2xf32>
    %66 = "device.shared"() {device.storage = {banks = 0 : i64, name = "token"}} : () -> memref<2xf32>
    %true = arith.constant true
    %67 = arith.cmpi eq, %30, %c0 : index
    %68 = arith.xori %67, %true : i1
    %69 = arith.xori %68, %true : i1
    %cst = arith.constant 0.000000e+00 : f32
    %70:14 = scf.for %arg0 = %c0 to %4 step %c1 iter_args(%arg1 = %c0, %arg2 = %6, %arg3 = %c0, %arg4 = %c0, %arg5 = %c0, %arg6 = %c0, %arg7 = %c0, %arg8 = %32, %arg9 = %40, %arg10 = %48, %arg11 = %56, %arg12 = %c0, %arg13 = %c0, %arg14 = %c0) -> (index, index, index, index, index, index, index, index, index, index, index, index, index, index) {
      %71 = arith.addi %arg1, %c1 : index
      %72 = arith.cmpi ult, %71, %arg2 : index
      %73 = arith.xori %72, %true : i1
      %74 = arith.cmpi ult, %arg3, %12 : index
      %75 = arith.andi %arg3, %c1 : index
      %76 = arith.cmpi eq, %75, %c0 : index
      %77 = arith.cmpi eq, %arg3, %c0 : index
      %78 = arith.xori %76, %true : i1
      %79 = arith.select %68, %77, %74 : i1
      %80 = arith.select %79, %24, %c0 : index
      %81 = arith.addi %arg12, %80 : index
      %82 = arith.cmpi ult, %81, %arg2 : index
      %83 = arith.xori %82, %true : i1
      %84 = arith.subi %81, %arg2 : index
      %85 = arith.select %82, %81, %84 : index
      %86 = arith.muli %arg13, %c2 : index
      %87 = arith.addi %arg14, %86 : index
      %88 = arith.andi %78, %69 : i1
      %89 = arith.select %88, %c26, %c0 : index
      %90 = arith.addi %89, %87 : index
      %91 = arith.shrui %90, %c1 : index
      %92 = arith.muli %91, %c2 : index
      scf.if %83 {
        "device.pipe_read"(%66) {pipe = 7 : i64} : (memref<2xf32>) -> ()
        scf.for %arg15 = %c0 to %c2 step %c1 {
          %151 = memref.load %66[%arg15] : memref<2xf32>
          memref.store %151, %65[%arg15] : memref<2xf32>
        } {device.pace = "unrolled"}
        scf.for %arg15 = %c0 to %c2 step %c1 {
          %151 = arith.addi %92, %arg15 : index
          %152 = memref.load %65[%arg15] : memref<2xf32>
          memref.store %152, %63[%151] : memref<52xf32>
        } {device.pace = "unrolled"}
      } else {
      }
      %93 = arith.cmpi ult, %arg13, %26 : index
      %94 = arith.xori %93, %true : i1
      %95 = arith.andi %83, %94 : i1
      %96 = arith.addi %arg13, %c1 : index
      %97 = arith.select %83, %96, %arg13 : index
      %98 = arith.select %95, %c0, %97 : index
      %99 = arith.addi %arg14, %28 : index
      %100 = arith.select %95, %99, %arg14 : index
      %101 = arith.select %73, %c0, %100 : index
      %102 = arith.subi %arg3, %c1 : index
      %103 = arith.cmpi ult, %102, %12 : index
      %104 = arith.select %103, %14, %c0 : index
      %105 = arith.addi %arg4, %104 : index
      %106 = arith.cmpi ult, %105, %arg2 : index
      %107 = arith.xori %106, %true : i1
      %108 = arith.subi %105, %arg2 : index
      %109 = arith.select %106, %105, %108 : index
      %110 = arith.andi %76, %69 : i1
      %111 = arith.select %110, %c26, %c0 : index
      %112 = arith.addi %111, %arg10 : index
      %113 = arith.shrui %112, %c1 : index
      %114 = arith.muli %113, %c2 : index
      %115 = arith.cmpi ult, %arg11, %22 : index
      scf.if %107 {
        scf.for %arg15 = %c0 to %c2 step %c1 {
          %151 = arith.addi %114, %arg15 : index
          %152 = memref.load %63[%151] : memref<52xf32>
          memref.store %152, %64[%arg15] : memref<2xf32>
        } {device.pace = "unrolled"}
        scf.for %arg15 = %c0 to %c2 step %c1 {
          %151 = memref.load %64[%arg15] : memref<2xf32>
          %152 = arith.select %115, %151, %cst : f32
          memref.store %152, %0[%arg15] : memref<2xf32>
        } {device.pace = "unrolled"}
        "device.pipe_write"(%0) {pipe = 6 : i64} : (memref<2xf32>) -> ()
      } else {
      }
      %116 = arith.cmpi eq, %arg7, %20 : index
      %117 = arith.addi %arg7, %c1 : index
      %118 = arith.select %116, %c0, %117 : index
      %119 = arith.select %107, %118, %arg7 : index
      %120 = arith.andi %107, %116 : i1
      %121 = arith.cmpi eq, %arg6, %18 : index
      %122 = arith.addi %arg6, %c1 : index
      %123 = arith.select %121, %c0, %122 : index
      %124 = arith.select %120, %123, %arg6 : index
      %125 = arith.andi %120, %121 : i1
      %126 = arith.cmpi eq, %arg5, %16 : index
      %127 = arith.addi %arg5, %c1 : index
      %128 = arith.select %126, %c0, %127 : index
      %129 = arith.select %125, %128, %arg5 : index
      %130 = arith.select %73, %c0, %71 : index
      %131 = arith.select %74, %8, %10 : index
      %132 = arith.select %73, %131, %arg2 : index
      %133 = arith.addi %arg3, %c1 : index
      %134 = arith.select %73, %133, %arg3 : index
      %135 = arith.select %107, %38, %c0 : index
      %136 = arith.select %120, %36, %135 : index
      %137 = arith.select %125, %34, %136 : index
      %138 = arith.addi %arg8, %137 : index
      %139 = arith.select %107, %46, %c0 : index
      %140 = arith.select %120, %44, %139 : index
      %141 = arith.select %125, %42, %140 : index
      %142 = arith.addi %arg9, %141 : index
      %143 = arith.select %107, %54, %c0 : index
      %144 = arith.select %120, %52, %143 : index
      %145 = arith.select %125, %50, %144 : index
      %146 = arith.addi %arg10, %145 : index
      %147 = arith.select %107, %62, %c0 : index
      %148 = arith.select %120, %60, %147 : index
      %149 = arith.select %125, %58, %148 : index
      %150 = arith.addi %arg11, %149 : index
      scf.yield %130, %132, %134, %109, %129, %124, %119, %138, %142, %146, %150, %85, %98, %101 : index, index, index, index, index, index, index, index, index, index, index, index, index, index
    } {device.pace = {pipelined = 1 : i64}}
    return
  }
  func.func private @array_0() attributes {device.kernel = {bindings = array<i64>, cpu = 0 : i64, flops = 0 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "SystolicArray { rows: 2, columns: 2, longest_run: 4 }", shapes = "for f32 x f32 -> f32", threads = 1 : i64}} {
    %0 = "device.shared"() {device.storage = {banks = 0 : i64, name = "token"}} : () -> memref<16xi32>
    %1 = "device.shared"() {device.storage = {banks = 0 : i64, name = "descriptor"}} : () -> memref<48xi32>
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c16 = arith.constant 16 : index
    %c32 = arith.constant 32 : index
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %c3 step %c1 {
      "device.pipe_read"(%0) {pipe = 3 : i64} : (memref<16xi32>) -> ()
      scf.for %arg1 = %c0 to %c32 step %c1 {
        %19 = arith.addi %c16, %arg1 : index
        %20 = memref.load %1[%19] : memref<48xi32>
        memref.store %20, %1[%arg1] : memref<48xi32>
      } {device.pace = "unrolled"}
      scf.for %arg1 = %c0 to %c16 step %c1 {
        %19 = arith.addi %c32, %arg1 : index
        %20 = memref.load %0[%arg1] : memref<16xi32>
        memref.store %20, %1[%19] : memref<48xi32>
      } {device.pace = "unrolled"}
    } {device.pace = {pipelined = 1 : i64}}
    %2 = memref.load %1[%c0] : memref<48xi32>
    %3 = arith.index_cast %2 : i32 to index
    %4 = memref.load %1[%c1] : memref<48xi32>
    %5 = arith.index_cast %4 : i32 to index
    %c2 = arith.constant 2 : index
    %6 = memref.load %1[%c2] : memref<48xi32>
    %7 = arith.index_cast %6 : i32 to index
    %8 = memref.load %1[%c3] : memref<48xi32>
    %9 = arith.index_cast %8 : i32 to index
    %c4 = arith.constant 4 : index
    %10 = memref.load %1[%c4] : memref<48xi32>
    %11 = arith.index_cast %10 : i32 to index
    %12 = "device.shared"() {device.storage = {banks = 0 : i64, name = "word"}} : () -> memref<2xf32>
    %13 = "device.shared"() {device.storage = {banks = 0 : i64, name = "incoming"}} : () -> memref<2xf32>
    %14 = "device.shared"() {device.storage = {banks = 0 : i64, name = "weights"}} : () -> memref<4xf32>
    %15 = "device.shared"() {device.storage = {banks = 0 : i64, name = "waiting"}} : () -> memref<4xf32>
    %16 = "device.shared"() {device.storage = {banks = 0 : i64, name = "sums"}} : () -> memref<2xf32>
    %17 = "device.shared"() {device.storage = {banks = 2 : i64, distance = 16 : i64, name = "accumulators", wide = true}} : () -> memref<8xf32>
    %true = arith.constant true
    %cst = arith.constant 0.000000e+00 : f32
    %18:3 = scf.for %arg0 = %c0 to %3 step %c1 iter_args(%arg1 = %c0, %arg2 = %c0, %arg3 = %c0) -> (index, index, index) {
      %19 = arith.cmpi eq, %arg1, %5 : index
      %20 = arith.addi %arg1, %c1 : index
      %21 = arith.select %19, %c0, %20 : index
      %22 = arith.cmpi eq, %arg3, %9 : index
      %23 = arith.addi %arg3, %c1 : index
      %24 = arith.select %22, %c0, %23 : index
      %25 = arith.cmpi ult, %arg1, %c2 : index
      %26 = arith.cmpi ult, %arg2, %11 : index
      %27 = arith.andi %25, %26 : i1
      scf.if %27 {
        "device.pipe_read"(%13) {pipe = 6 : i64} : (memref<2xf32>) -> ()
        scf.for %arg4 = %c0 to %c2 step %c1 {
          %38 = arith.addi %c2, %arg4 : index
          %39 = memref.load %15[%38] : memref<4xf32>
          memref.store %39, %15[%arg4] : memref<4xf32>
        } {device.pace = "unrolled"}
        scf.for %arg4 = %c0 to %c2 step %c1 {
          %38 = arith.addi %c2, %arg4 : index
          %39 = memref.load %13[%arg4] : memref<2xf32>
          memref.store %39, %15[%38] : memref<4xf32>
        } {device.pace = "unrolled"}
      } else {
      }
      %28 = arith.cmpi eq, %arg2, %c0 : index
      %29 = arith.xori %28, %true : i1
      %30 = arith.cmpi ult, %arg1, %7 : index
      %31 = arith.andi %29, %30 : i1
      %32 = arith.muli %arg1, %c2 : index
      %33 = arith.cmpi eq, %arg3, %c0 : index
      scf.if %31 {
        "device.pipe_read"(%12) {pipe = 4 : i64} : (memref<2xf32>) -> ()
        scf.for %arg4 = %c0 to %c2 step %c1 {
          %38 = memref.load %12[%c0] : memref<2xf32>
          %39 = "device.register"(%38) : (f32) -> f32
          memref.store %39, %12[%c0] : memref<2xf32>
          %40 = memref.load %14[%arg4] : memref<4xf32>
          %41 = arith.mulf %39, %40 : f32
          %42 = memref.load %12[%c1] : memref<2xf32>
          %43 = "device.register"(%42) : (f32) -> f32
          memref.store %43, %12[%c1] : memref<2xf32>
          %44 = arith.addi %c2, %arg4 : index
          %45 = memref.load %14[%44] : memref<4xf32>
          %46 = arith.mulf %43, %45 : f32
          %47 = arith.addf %41, %46 : f32
          memref.store %47, %16[%arg4] : memref<2xf32>
        } {device.pace = "unrolled"}
        scf.for %arg4 = %c0 to %c2 step %c1 {
          %38 = memref.load %16[%arg4] : memref<2xf32>
          %39 = arith.addi %32, %arg4 : index
          %40 = memref.load %17[%39] : memref<8xf32>
          %41 = arith.select %33, %cst, %40 : f32
          %42 = arith.addf %41, %38 : f32
          memref.store %42, %17[%39] : memref<8xf32>
          memref.store %42, %16[%arg4] : memref<2xf32>
        } {device.pace = "unrolled"}
        scf.if %22 {
          "device.pipe_write"(%16) {pipe = 8 : i64} : (memref<2xf32>) -> ()
        } else {
        }
      } else {
      }
      scf.if %19 {
        scf.for %arg4 = %c0 to %c4 step %c1 {
          %38 = memref.load %15[%arg4] : memref<4xf32>
          memref.store %38, %14[%arg4] : memref<4xf32>
        } {device.pace = "unrolled"}
      } else {
      }
      %34 = arith.addi %arg2, %c1 : index
      %35 = arith.select %19, %34, %arg2 : index
      %36 = arith.andi %19, %29 : i1
      %37 = arith.select %36, %24, %arg3 : index
      scf.yield %21, %35, %37 : index, index, index
    } {device.pace = {pipelined = 1 : i64}}
    return
  }
  func.func private @drain_0() attributes {device.kernel = {bindings = array<i64>, cpu = 0 : i64, flops = 0 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "Drain { lanes: 2, modes: 1, slots: 1 }", shapes = "for f32 x f32 -> f32", threads = 1 : i64}} {
    %0 = "device.shared"() {device.storage = {banks = 0 : i64, name = "sums"}} : () -> memref<2xf32>
    %1 = "device.shared"() {device.storage = {banks = 0 : i64, name = "token"}} : () -> memref<16xi32>
    %2 = "device.shared"() {device.storage = {banks = 0 : i64, name = "descriptor"}} : () -> memref<48xi32>
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c16 = arith.constant 16 : index
    %c32 = arith.constant 32 : index
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %c3 step %c1 {
      "device.pipe_read"(%1) {pipe = 2 : i64} : (memref<16xi32>) -> ()
      scf.for %arg1 = %c0 to %c32 step %c1 {
        %61 = arith.addi %c16, %arg1 : index
        %62 = memref.load %2[%61] : memref<48xi32>
        memref.store %62, %2[%arg1] : memref<48xi32>
      } {device.pace = "unrolled"}
      scf.for %arg1 = %c0 to %c16 step %c1 {
        %61 = arith.addi %c32, %arg1 : index
        %62 = memref.load %1[%arg1] : memref<16xi32>
        memref.store %62, %2[%61] : memref<48xi32>
      } {device.pace = "unrolled"}
    } {device.pace = {pipelined = 1 : i64}}
    %3 = memref.load %2[%c0] : memref<48xi32>
    %4 = arith.index_cast %3 : i32 to index
    %5 = memref.load %2[%c1] : memref<48xi32>
    %6 = arith.index_cast %5 : i32 to index
    %c2 = arith.constant 2 : index
    %7 = memref.load %2[%c2] : memref<48xi32>
    %8 = arith.index_cast %7 : i32 to index
    %9 = memref.load %2[%c3] : memref<48xi32>
    %10 = arith.index_cast %9 : i32 to index
    %c4 = arith.constant 4 : index
    %11 = memref.load %2[%c4] : memref<48xi32>
    %12 = arith.index_cast %11 : i32 to index
    %c5 = arith.constant 5 : index
    %13 = memref.load %2[%c5] : memref<48xi32>
    %14 = arith.index_cast %13 : i32 to index
    %c7 = arith.constant 7 : index
    %15 = memref.load %2[%c7] : memref<48xi32>
    %16 = arith.index_cast %15 : i32 to index
    %c8 = arith.constant 8 : index
    %17 = memref.load %2[%c8] : memref<48xi32>
    %18 = arith.index_cast %17 : i32 to index
    %c9 = arith.constant 9 : index
    %19 = memref.load %2[%c9] : memref<48xi32>
    %20 = arith.index_cast %19 : i32 to index
    %c10 = arith.constant 10 : index
    %21 = memref.load %2[%c10] : memref<48xi32>
    %22 = arith.index_cast %21 : i32 to index
    %c11 = arith.constant 11 : index
    %23 = memref.load %2[%c11] : memref<48xi32>
    %24 = arith.index_cast %23 : i32 to index
    %c12 = arith.constant 12 : index
    %25 = memref.load %2[%c12] : memref<48xi32>
    %26 = arith.index_cast %25 : i32 to index
    %c14 = arith.constant 14 : index
    %c15 = arith.constant 15 : index
    %27 = memref.load %2[%c15] : memref<48xi32>
    %28 = arith.index_cast %27 : i32 to index
    %29 = memref.load %2[%c16] : memref<48xi32>
    %30 = arith.index_cast %29 : i32 to index
    %c17 = arith.constant 17 : index
    %31 = memref.load %2[%c17] : memref<48xi32>
    %32 = arith.index_cast %31 : i32 to index
    %c18 = arith.constant 18 : index
    %33 = memref.load %2[%c18] : memref<48xi32>
    %34 = arith.index_cast %33 : i32 to index
    %c19 = arith.constant 19 : index
    %35 = memref.load %2[%c19] : memref<48xi32>
    %36 = arith.index_cast %35 : i32 to index
    %c20 = arith.constant 20 : index
    %37 = memref.load %2[%c20] : memref<48xi32>
    %38 = arith.index_cast %37 : i32 to index
    %c21 = arith.constant 21 : index
    %39 = memref.load %2[%c21] : memref<48xi32>
    %40 = arith.index_cast %39 : i32 to index
    %c22 = arith.constant 22 : index
    %41 = memref.load %2[%c22] : memref<48xi32>
    %42 = arith.index_cast %41 : i32 to index
    %c23 = arith.constant 23 : index
    %43 = memref.load %2[%c23] : memref<48xi32>
    %44 = arith.index_cast %43 : i32 to index
    %c24 = arith.constant 24 : index
    %45 = memref.load %2[%c24] : memref<48xi32>
    %46 = arith.index_cast %45 : i32 to index
    %c25 = arith.constant 25 : index
    %47 = memref.load %2[%c25] : memref<48xi32>
    %48 = arith.index_cast %47 : i32 to index
    %c26 = arith.constant 26 : index
    %49 = memref.load %2[%c26] : memref<48xi32>
    %50 = arith.index_cast %49 : i32 to index
    %c27 = arith.constant 27 : index
    %51 = memref.load %2[%c27] : memref<48xi32>
    %52 = arith.index_cast %51 : i32 to index
    %53 = "device.shared"() {device.storage = {banks = 2 : i64, name = "blocks"}} : () -> memref<28xf32>
    %54 = "device.shared"() {device.storage = {banks = 0 : i64, name = "read"}} : () -> memref<2xf32>
    %55 = "device.shared"() {device.storage = {banks = 0 : i64, name = "written"}} : () -> memref<2xf32>
    %56 = "device.shared"() {device.storage = {banks = 0 : i64, name = "token"}} : () -> memref<2xf32>
    %true = arith.constant true
    %57 = arith.cmpi eq, %28, %c0 : index
    %58 = arith.xori %57, %true : i1
    %59 = arith.xori %58, %true : i1
    %cst = arith.constant 0.000000e+00 : f32
    %60:13 = scf.for %arg0 = %c0 to %4 step %c1 iter_args(%arg1 = %c0, %arg2 = %6, %arg3 = %c0, %arg4 = %c0, %arg5 = %c0, %arg6 = %c0, %arg7 = %c0, %arg8 = %30, %arg9 = %38, %arg10 = %46, %arg11 = %c0, %arg12 = %c0, %arg13 = %c0) -> (index, index, index, index, index, index, index, index, index, index, index, index, index) {
      %61 = arith.addi %arg1, %c1 : index
      %62 = arith.cmpi ult, %61, %arg2 : index
      %63 = arith.xori %62, %true : i1
      %64 = arith.cmpi ult, %arg3, %12 : index
      %65 = arith.andi %arg3, %c1 : index
      %66 = arith.cmpi eq, %65, %c0 : index
      %67 = arith.subi %arg3, %c1 : index
      %68 = arith.cmpi ult, %67, %12 : index
      %69 = arith.select %68, %14, %c0 : index
      %70 = arith.addi %arg4, %69 : index
      %71 = arith.cmpi ult, %70, %arg2 : index
      %72 = arith.xori %71, %true : i1
      %73 = arith.subi %70, %arg2 : index
      %74 = arith.select %71, %70, %73 : index
      %75 = arith.cmpi eq, %arg8, %c0 : index
      %76 = arith.minui %arg9, %c2 : index
      %77 = arith.andi %66, %59 : i1
      %78 = arith.select %77, %c14, %c0 : index
      %79 = arith.addi %78, %arg10 : index
      %80 = arith.shrui %79, %c1 : index
      %81 = arith.muli %80, %c2 : index
      scf.if %72 {
        scf.if %75 {
          "device.pipe_read"(%0) {pipe = 8 : i64} : (memref<2xf32>) -> ()
        } else {
        }
        scf.for %arg14 = %c0 to %c2 step %c1 {
          %137 = memref.load %0[%arg14] : memref<2xf32>
          %138 = arith.cmpf ole, %137, %cst : f32
          %139 = arith.select %138, %cst, %137 : f32
          memref.store %139, %55[%arg14] : memref<2xf32>
        } {device.pace = "unrolled"}
        scf.for %arg14 = %c0 to %c2 step %c1 {
          %137 = arith.addi %81, %arg14 : index
          %138 = arith.cmpi ult, %arg14, %76 : index
          scf.if %138 {
            %139 = memref.load %55[%arg14] : memref<2xf32>
            memref.store %139, %53[%137] : memref<28xf32>
          } else {
          }
        } {device.pace = "unrolled"}
      } else {
      }
      %82 = arith.cmpi ult, %c1, %arg3 : index
      %83 = arith.xori %66, %true : i1
      %84 = arith.select %82, %22, %c0 : index
      %85 = arith.addi %arg11, %84 : index
      %86 = arith.cmpi ult, %85, %arg2 : index
      %87 = arith.xori %86, %true : i1
      %88 = arith.subi %85, %arg2 : index
      %89 = arith.select %86, %85, %88 : index
      %90 = arith.muli %arg12, %c2 : index
      %91 = arith.addi %arg13, %90 : index
      %92 = arith.andi %83, %59 : i1
      %93 = arith.select %92, %c14, %c0 : index
      %94 = arith.addi %93, %91 : index
      %95 = arith.shrui %94, %c1 : index
      %96 = arith.muli %95, %c2 : index
      scf.if %87 {
        scf.for %arg14 = %c0 to %c2 step %c1 {
          %137 = arith.addi %96, %arg14 : index
          %138 = memref.load %53[%137] : memref<28xf32>
          memref.store %138, %54[%arg14] : memref<2xf32>
        } {device.pace = "unrolled"}
        scf.for %arg14 = %c0 to %c2 step %c1 {
          %137 = memref.load %54[%arg14] : memref<2xf32>
          memref.store %137, %56[%arg14] : memref<2xf32>
        } {device.pace = "unrolled"}
        "device.pipe_write"(%56) {pipe = 9 : i64} : (memref<2xf32>) -> ()
      } else {
      }
      %97 = arith.cmpi ult, %arg12, %24 : index
      %98 = arith.xori %97, %true : i1
      %99 = arith.andi %87, %98 : i1
      %100 = arith.addi %arg12, %c1 : index
      %101 = arith.select %87, %100, %arg12 : index
      %102 = arith.select %99, %c0, %101 : index
      %103 = arith.addi %arg13, %26 : index
      %104 = arith.select %99, %103, %arg13 : index
      %105 = arith.select %63, %c0, %104 : index
      %106 = arith.cmpi eq, %arg7, %20 : index
      %107 = arith.addi %arg7, %c1 : index
      %108 = arith.select %106, %c0, %107 : index
      %109 = arith.select %72, %108, %arg7 : index
      %110 = arith.andi %72, %106 : i1
      %111 = arith.cmpi eq, %arg6, %18 : index
      %112 = arith.addi %arg6, %c1 : index
      %113 = arith.select %111, %c0, %112 : index
      %114 = arith.select %110, %113, %arg6 : index
      %115 = arith.andi %110, %111 : i1
      %116 = arith.cmpi eq, %arg5, %16 : index
      %117 = arith.addi %arg5, %c1 : index
      %118 = arith.select %116, %c0, %117 : index
      %119 = arith.select %115, %118, %arg5 : index
      %120 = arith.select %63, %c0, %61 : index
      %121 = arith.select %64, %8, %10 : index
      %122 = arith.select %63, %121, %arg2 : index
      %123 = arith.addi %arg3, %c1 : index
      %124 = arith.select %63, %123, %arg3 : index
      %125 = arith.select %72, %36, %c0 : index
      %126 = arith.select %110, %34, %125 : index
      %127 = arith.select %115, %32, %126 : index
      %128 = arith.addi %arg8, %127 : index
      %129 = arith.select %72, %44, %c0 : index
      %130 = arith.select %110, %42, %129 : index
      %131 = arith.select %115, %40, %130 : index
      %132 = arith.addi %arg9, %131 : index
      %133 = arith.select %72, %52, %c0 : index
      %134 = arith.select %110, %50, %133 : index
      %135 = arith.select %115, %48, %134 : index
      %136 = arith.addi %arg10, %135 : index
      scf.yield %120, %122, %124, %74, %119, %114, %109, %128, %132, %136, %89, %102, %105 : index, index, index, index, index, index, index, index, index, index, index, index, index
    } {device.pace = {pipelined = 1 : i64}}
    return
  }
  func.func private @store_0(%arg0: memref<1xi8>, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index, %arg7: index, %arg8: index, %arg9: index, %arg10: index, %arg11: index, %arg12: index, %arg13: index, %arg14: index, %arg15: index, %arg16: index, %arg17: index, %arg18: index, %arg19: index, %arg20: index, %arg21: index, %arg22: index, %arg23: index, %arg24: index, %arg25: index) attributes {device.kernel = {bindings = [{buffer = 0 : i64, offset = 0 : i64, size = 1 : i64, written = true}], cpu = 0 : i64, flops = 0 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "Storer", shapes = "for results", threads = 1 : i64}} {
    "device.store_bursts"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16, %arg17, %arg18, %arg19, %arg20, %arg21, %arg22, %arg23, %arg24, %arg25) {pipes = array<i64: 9>} : (memref<1xi8>, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index) -> ()
    return
  }
}
