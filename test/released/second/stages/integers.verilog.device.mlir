!tuple = tuple<memref<8xi8>, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index>
!tuple1 = tuple<memref<3xi32>, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index>
module attributes {device.design = {architecture = "stream", bottleneck = "window_0_of_matmul_cast_0", cores = 0 : i64, cycles = 84 : i64, frames_per_second = 3571428.5714285714 : f64, kept_bytes = 0 : i64, kernels = [{bank_counts = array<i64: 1>, banks = array<i64: 0>, bytes = 64 : i64, cycles = 8 : i64, interval = 1 : i64, launches = 1 : i64, name = "load_0", resources = {dsp = 0 : i64, logic = 0 : i64, ram = 0 : i64, uram = 0 : i64}, sources = ["model.mlir:4:8"]}, {bank_counts = array<i64>, banks = array<i64>, bytes = 0 : i64, cycles = 54 : i64, interval = 1 : i64, launches = 1 : i64, name = "window_0_of_matmul_cast_0", resources = {dsp = 0 : i64, logic = 34 : i64, ram = 0 : i64, uram = 0 : i64}, sources = ["model.mlir:4:8"]}, {bank_counts = array<i64>, banks = array<i64>, bytes = 0 : i64, cycles = 32 : i64, interval = 1 : i64, launches = 1 : i64, name = "matmul_cast_0", resources = {dsp = 0 : i64, logic = 100 : i64, ram = 0 : i64, uram = 0 : i64}, sources = ["model.mlir:4:8"]}, {bank_counts = array<i64>, banks = array<i64>, bytes = 0 : i64, cycles = 19 : i64, interval = 1 : i64, launches = 1 : i64, name = "window_0_of_matmul_cast_1", resources = {dsp = 0 : i64, logic = 36 : i64, ram = 0 : i64, uram = 0 : i64}, sources = ["model.mlir:6:8"]}, {bank_counts = array<i64>, banks = array<i64>, bytes = 0 : i64, cycles = 12 : i64, interval = 1 : i64, launches = 1 : i64, name = "matmul_cast_1", resources = {dsp = 1 : i64, logic = 45 : i64, ram = 0 : i64, uram = 0 : i64}, sources = ["model.mlir:6:8"]}, {bank_counts = array<i64: 1>, banks = array<i64: 1>, bytes = 64 : i64, cycles = 3 : i64, interval = 1 : i64, launches = 1 : i64, name = "store_0", resources = {dsp = 0 : i64, logic = 0 : i64, ram = 0 : i64, uram = 0 : i64}, sources = ["model.mlir:6:8"]}], memory_bytes = 12 : i64, pipes = [{depth = 2 : i64, from = "load_0", to = "window_0_of_matmul_cast_0", token_bytes = 1 : i64}, {depth = 2 : i64, from = "window_0_of_matmul_cast_0", to = "matmul_cast_0", token_bytes = 1 : i64}, {depth = 2 : i64, from = "matmul_cast_0", to = "window_0_of_matmul_cast_1", token_bytes = 1 : i64}, {depth = 2 : i64, from = "window_0_of_matmul_cast_1", to = "matmul_cast_1", token_bytes = 1 : i64}, {depth = 2 : i64, from = "matmul_cast_1", to = "store_0", token_bytes = 4 : i64}], resources = {dsp = 1 : i64, logic = 323 : i64, ram = 0 : i64, uram = 0 : i64}, samples = 1 : i64, samples_per_second = 3571428.5714285714 : f64, sections = [{cycles = 84 : i64, exposed_cycles = 0 : i64, memory_cycles = 0 : i64, source = "model.mlir:4:8", working_cycles = 68 : i64}]}, device.target = {board = {board = {clock_mhz = 300 : i64, family = "", flow = "amd", hard_float = false, hbm = false, memory_banks = 4 : i64, memory_gb_per_second = 7.700000e+01 : f64, memory_gib = 6.400000e+01 : f64, name = "alveo-u250", platform = "xilinx_u250_gen3x16_xdma_4_1_202210_1", region_dsps = array<i64: 2877, 2877, 2877, 2877>, resources = {dsp = 11508 : i64, logic = 1380000 : i64, ram = 2000 : i64, uram = 1280 : i64}, source = "What is left beside the shell, from AMD's UG1120 as FINN quotes it, and UG1393. The clock is Vitis's default."}, budget = {dsp = 9206 : i64, logic = 966000 : i64, ram = 1600 : i64, uram = 1024 : i64}, enables_bytes = false, keeps_weights = false, rtl = true, spans_banks = false, target_fps = 1.000000e+00 : f64}, cpus = [{dots = ["i16"], features = array<i64>, l1_bytes = 32768 : i64, l2_bytes = 262144 : i64, name = "x86-64", triple = "x86_64-linux-gnu", vector_bytes = 16 : i64, vector_registers = 16 : i64}], elements = ["i8", "i16", "i32", "i64", "f32"], family = "fpga", features = array<i64>, keeps_f64 = false, limits = {binding_bytes = 8589934592 : i64, buffers = 12 : i64, groups = 1073741824 : i64, index_bits = 32 : i64, shared_bytes = 1073741824 : i64, threads = 1 : i64}, name = "verilog"}, graph.options = {blas = false, exact = false, optimize = true, trace = false, undo = array<i64>, variants = 1 : i64, weights = array<i64>}, graph.stage = "device", graph.version = 2 : i64} {
  func.func public @main(%arg0: memref<8xi8>, %arg1: memref<3xi32>) attributes {graph.signature = {inputs = [{argument = 0 : i64, dtype = "i8", name = "x", shape = array<i64: 1, 8>}], name = "main", outputs = [{dtype = "i32", name = "out0", shape = array<i64: 1, 3>}]}} {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %0 = builtin.unrealized_conversion_cast %arg0, %c0, %c0, %c0, %c0, %c0, %c1, %c1, %c0, %c8, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0 : memref<8xi8>, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index to !tuple
    "device.dispatch"(%0) {kernel = @load_0} : (!tuple) -> ()
    "device.dispatch"() {kernel = @window_0_of_matmul_cast_0} : () -> ()
    "device.dispatch"() {kernel = @matmul_cast_0} : () -> ()
    "device.dispatch"() {kernel = @window_0_of_matmul_cast_1} : () -> ()
    "device.dispatch"() {kernel = @matmul_cast_1} : () -> ()
    %c5 = arith.constant 5 : index
    %c4 = arith.constant 4 : index
    %c12 = arith.constant 12 : index
    %1 = builtin.unrealized_conversion_cast %arg1, %c5, %c1, %c0, %c0, %c0, %c4, %c1, %c0, %c12, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0, %c0 : memref<3xi32>, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index to !tuple1
    "device.dispatch"(%1) {kernel = @store_0} : (!tuple1) -> ()
    return
  }
  func.func private @load_0(%arg0: memref<1xi8>, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index, %arg7: index, %arg8: index, %arg9: index, %arg10: index, %arg11: index, %arg12: index, %arg13: index, %arg14: index, %arg15: index, %arg16: index, %arg17: index, %arg18: index, %arg19: index, %arg20: index, %arg21: index, %arg22: index, %arg23: index, %arg24: index, %arg25: index) attributes {device.kernel = {bindings = [{buffer = 0 : i64, offset = 0 : i64, size = 1 : i64, written = false}], cpu = 0 : i64, flops = 0 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "Loader", shapes = "for data", threads = 1 : i64}} {
    "device.load_bursts"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16, %arg17, %arg18, %arg19, %arg20, %arg21, %arg22, %arg23, %arg24, %arg25) {pipes = array<i64: 0>} : (memref<1xi8>, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index) -> ()
    return
  }
  func.func private @window_0_of_matmul_cast_0() attributes {device.kernel = {bindings = array<i64>, cpu = 0 : i64, flops = 0 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "Window { copies: 1, words: 8, lanes: 1, delay: 22 }", shapes = "(8 tokens of 1xi8) -> (32 tokens of 1xi8)", threads = 1 : i64}} {
    %0 = "device.shared"() {device.storage = {banks = 0 : i64, name = "arrived", range = array<i64: -128, 127>}} : () -> memref<1xi8>
    %1 = "device.shared"() {device.storage = {banks = 0 : i64, name = "fetched", range = array<i64: -128, 127>}} : () -> memref<1xi8>
    %2 = "device.shared"() {device.storage = {banks = 0 : i64, name = "token", range = array<i64: -128, 127>}} : () -> memref<1xi8>
    %3 = "device.shared"() {device.storage = {banks = 1 : i64, name = "lines", range = array<i64: -128, 127>, wide = true}} : () -> memref<8xi8>
    %c0 = arith.constant 0 : index
    %c54 = arith.constant 54 : index
    %c32 = arith.constant 32 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c-1 = arith.constant -1 : index
    %c22 = arith.constant 22 : index
    %c7 = arith.constant 7 : index
    %4:8 = scf.for %arg0 = %c0 to %c54 step %c1 iter_args(%arg1 = %c0, %arg2 = %c0, %arg3 = %c0, %arg4 = %c0, %arg5 = %c0, %arg6 = %c0, %arg7 = %c0, %arg8 = %c0) -> (index, index, index, index, index, index, index, index) {
      %5 = arith.cmpi ult, %arg1, %c32 : index
      %6 = arith.cmpi ult, %arg2, %c1 : index
      %7 = arith.select %6, %c3, %c-1 : index
      %8 = arith.addi %arg2, %7 : index
      %9 = arith.andi %5, %6 : i1
      %10 = arith.select %5, %8, %arg2 : index
      %11 = arith.cmpi uge, %arg1, %c22 : index
      scf.if %9 {
        "device.pipe_read"(%0) {pipe = 0 : i64} : (memref<1xi8>) -> ()
        %29 = memref.load %0[%c0] : memref<1xi8>
        memref.store %29, %3[%arg4] : memref<8xi8>
      } else {
      }
      %12 = arith.andi %arg5, %c7 : index
      scf.if %11 {
        %29 = memref.load %3[%12] : memref<8xi8>
        memref.store %29, %1[%c0] : memref<1xi8>
        %30 = memref.load %1[%c0] : memref<1xi8>
        memref.store %30, %2[%c0] : memref<1xi8>
        "device.pipe_write"(%2) {pipe = 1 : i64} : (memref<1xi8>) -> ()
      } else {
      }
      %13 = arith.cmpi eq, %arg8, %c7 : index
      %14 = arith.addi %arg8, %c1 : index
      %15 = arith.select %13, %c0, %14 : index
      %16 = arith.cmpi eq, %arg7, %c3 : index
      %17 = arith.addi %arg7, %c1 : index
      %18 = arith.select %16, %c0, %17 : index
      %19 = arith.select %13, %18, %arg7 : index
      %20 = arith.addi %arg5, %c1 : index
      %21 = arith.andi %20, %c7 : index
      %22 = arith.addi %arg4, %c1 : index
      %23 = arith.andi %22, %c7 : index
      %24 = arith.select %9, %23, %arg4 : index
      %25 = arith.addi %arg1, %c1 : index
      %26 = arith.select %11, %21, %arg5 : index
      %27 = arith.select %11, %19, %arg7 : index
      %28 = arith.select %11, %15, %arg8 : index
      scf.yield %25, %10, %arg3, %24, %26, %arg6, %27, %28 : index, index, index, index, index, index, index, index
    } {device.pace = {pipelined = 1 : i64}}
    return
  }
  func.func private @matmul_cast_0() attributes {device.kernel = {bindings = array<i64>, cpu = 0 : i64, flops = 0 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "Folded { results: 1, terms: 1 }", shapes = "(32 tokens of 1xi8) -> (4 tokens of 1xi8)", threads = 1 : i64}} {
    %0 = "device.shared"() {device.storage = {banks = 0 : i64, name = "operand", range = array<i64: -128, 127>}} : () -> memref<1xi8>
    %1 = "device.shared"() {device.storage = {banks = 1 : i64, contents = array<i64: -4, 0, -1, 0, -1, -3, 4, -1, -3, -2, -3, 0, -4, -2, 1, 4, -1, 2, 4, -4, 3, -2, -4, -1, 2, 0, 2, -4, -4, 0, -3, 3>, name = "weights", range = array<i64: -4, 4>, wide = true}} : () -> memref<32xi8>
    %2 = "device.shared"() {device.storage = {banks = 0 : i64, name = "sum", range = array<i64: -4096, 4096>}} : () -> memref<1xi32>
    %3 = "device.shared"() {device.storage = {banks = 0 : i64, name = "result", range = array<i64: -128, 127>}} : () -> memref<1xi8>
    %c32 = arith.constant 32 : index
    %c0 = arith.constant 0 : index
    %c7 = arith.constant 7 : index
    %c0_i32 = arith.constant 0 : i32
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %c3 = arith.constant 3 : index
    %4:2 = scf.for %arg0 = %c0 to %c32 step %c1 iter_args(%arg1 = %c0, %arg2 = %c0) -> (index, index) {
      %5 = arith.cmpi eq, %arg2, %c0 : index
      %6 = arith.cmpi eq, %arg2, %c7 : index
      "device.pipe_read"(%0) {pipe = 1 : i64} : (memref<1xi8>) -> ()
      %7 = memref.load %0[%c0] : memref<1xi8>
      %8 = arith.extsi %7 : i8 to i32
      %9 = arith.muli %arg1, %c8 : index
      %10 = arith.addi %9, %arg2 : index
      %11 = memref.load %1[%10] : memref<32xi8>
      %12 = arith.extsi %11 : i8 to i32
      %13 = arith.muli %8, %12 : i32
      %14 = memref.load %2[%c0] : memref<1xi32>
      %15 = arith.select %5, %c0_i32, %14 : i32
      %16 = arith.addi %15, %13 : i32
      memref.store %16, %2[%c0] : memref<1xi32>
      scf.if %6 {
        %23 = memref.load %2[%c0] : memref<1xi32>
        %24 = arith.trunci %23 : i32 to i8
        memref.store %24, %3[%c0] : memref<1xi8>
        "device.pipe_write"(%3) {pipe = 2 : i64} : (memref<1xi8>) -> ()
      } else {
      }
      %17 = arith.addi %arg2, %c1 : index
      %18 = arith.select %6, %c0, %17 : index
      %19 = arith.cmpi eq, %arg1, %c3 : index
      %20 = arith.addi %arg1, %c1 : index
      %21 = arith.select %19, %c0, %20 : index
      %22 = arith.select %6, %21, %arg1 : index
      scf.yield %22, %18 : index, index
    } {device.pace = {pipelined = 1 : i64}}
    return
  }
  func.func private @window_0_of_matmul_cast_1() attributes {device.kernel = {bindings = array<i64>, cpu = 0 : i64, flops = 0 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "Window { copies: 1, words: 4, lanes: 1, delay: 7 }", shapes = "(4 tokens of 1xi8) -> (12 tokens of 1xi8)", threads = 1 : i64}} {
    %0 = "device.shared"() {device.storage = {banks = 0 : i64, name = "arrived", range = array<i64: -128, 127>}} : () -> memref<1xi8>
    %1 = "device.shared"() {device.storage = {banks = 0 : i64, name = "fetched", range = array<i64: -128, 127>}} : () -> memref<1xi8>
    %2 = "device.shared"() {device.storage = {banks = 0 : i64, name = "token", range = array<i64: -128, 127>}} : () -> memref<1xi8>
    %3 = "device.shared"() {device.storage = {banks = 1 : i64, name = "lines", range = array<i64: -128, 127>, wide = true}} : () -> memref<4xi8>
    %c0 = arith.constant 0 : index
    %c19 = arith.constant 19 : index
    %c12 = arith.constant 12 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c-1 = arith.constant -1 : index
    %c7 = arith.constant 7 : index
    %c3 = arith.constant 3 : index
    %4:8 = scf.for %arg0 = %c0 to %c19 step %c1 iter_args(%arg1 = %c0, %arg2 = %c0, %arg3 = %c0, %arg4 = %c0, %arg5 = %c0, %arg6 = %c0, %arg7 = %c0, %arg8 = %c0) -> (index, index, index, index, index, index, index, index) {
      %5 = arith.cmpi ult, %arg1, %c12 : index
      %6 = arith.cmpi ult, %arg2, %c1 : index
      %7 = arith.select %6, %c2, %c-1 : index
      %8 = arith.addi %arg2, %7 : index
      %9 = arith.andi %5, %6 : i1
      %10 = arith.select %5, %8, %arg2 : index
      %11 = arith.cmpi uge, %arg1, %c7 : index
      scf.if %9 {
        "device.pipe_read"(%0) {pipe = 2 : i64} : (memref<1xi8>) -> ()
        %29 = memref.load %0[%c0] : memref<1xi8>
        memref.store %29, %3[%arg4] : memref<4xi8>
      } else {
      }
      %12 = arith.andi %arg5, %c3 : index
      scf.if %11 {
        %29 = memref.load %3[%12] : memref<4xi8>
        memref.store %29, %1[%c0] : memref<1xi8>
        %30 = memref.load %1[%c0] : memref<1xi8>
        memref.store %30, %2[%c0] : memref<1xi8>
        "device.pipe_write"(%2) {pipe = 3 : i64} : (memref<1xi8>) -> ()
      } else {
      }
      %13 = arith.cmpi eq, %arg8, %c3 : index
      %14 = arith.addi %arg8, %c1 : index
      %15 = arith.select %13, %c0, %14 : index
      %16 = arith.cmpi eq, %arg7, %c2 : index
      %17 = arith.addi %arg7, %c1 : index
      %18 = arith.select %16, %c0, %17 : index
      %19 = arith.select %13, %18, %arg7 : index
      %20 = arith.addi %arg5, %c1 : index
      %21 = arith.andi %20, %c3 : index
      %22 = arith.addi %arg4, %c1 : index
      %23 = arith.andi %22, %c3 : index
      %24 = arith.select %9, %23, %arg4 : index
      %25 = arith.addi %arg1, %c1 : index
      %26 = arith.select %11, %21, %arg5 : index
      %27 = arith.select %11, %19, %arg7 : index
      %28 = arith.select %11, %15, %arg8 : index
      scf.yield %25, %10, %arg3, %24, %26, %arg6, %27, %28 : index, index, index, index, index, index, index, index
    } {device.pace = {pipelined = 1 : i64}}
    return
  }
  func.func private @matmul_cast_1() attributes {device.kernel = {bindings = array<i64>, cpu = 0 : i64, flops = 0 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "Folded { results: 1, terms: 1 }", shapes = "(12 tokens of 1xi8) -> (3 tokens of 1xi32)", threads = 1 : i64}} {
    %0 = "device.shared"() {device.storage = {banks = 0 : i64, name = "operand", range = array<i64: -128, 127>}} : () -> memref<1xi8>
    %1 = "device.shared"() {device.storage = {banks = 1 : i64, contents = array<i64: 0, 1, -1, -3, 3, 2, -2, -1, 0, -2, -4, -2>, name = "weights", range = array<i64: -4, 3>, wide = true}} : () -> memref<12xi8>
    %2 = "device.shared"() {device.storage = {banks = 0 : i64, name = "sum", range = array<i64: -2032, 2048>}} : () -> memref<1xi32>
    %3 = "device.shared"() {device.storage = {banks = 0 : i64, name = "result", range = array<i64: -2032, 2048>}} : () -> memref<1xi32>
    %c12 = arith.constant 12 : index
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c0_i32 = arith.constant 0 : i32
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %4:2 = scf.for %arg0 = %c0 to %c12 step %c1 iter_args(%arg1 = %c0, %arg2 = %c0) -> (index, index) {
      %5 = arith.cmpi eq, %arg2, %c0 : index
      %6 = arith.cmpi eq, %arg2, %c3 : index
      "device.pipe_read"(%0) {pipe = 3 : i64} : (memref<1xi8>) -> ()
      %7 = memref.load %0[%c0] : memref<1xi8>
      %8 = arith.extsi %7 : i8 to i32
      %9 = arith.muli %arg1, %c4 : index
      %10 = arith.addi %9, %arg2 : index
      %11 = memref.load %1[%10] : memref<12xi8>
      %12 = arith.extsi %11 : i8 to i32
      %13 = arith.muli %8, %12 : i32
      %14 = memref.load %2[%c0] : memref<1xi32>
      %15 = arith.select %5, %c0_i32, %14 : i32
      %16 = arith.addi %15, %13 : i32
      memref.store %16, %2[%c0] : memref<1xi32>
      scf.if %6 {
        %23 = memref.load %2[%c0] : memref<1xi32>
        memref.store %23, %3[%c0] : memref<1xi32>
        "device.pipe_write"(%3) {pipe = 4 : i64} : (memref<1xi32>) -> ()
      } else {
      }
      %17 = arith.addi %arg2, %c1 : index
      %18 = arith.select %6, %c0, %17 : index
      %19 = arith.cmpi eq, %arg1, %c2 : index
      %20 = arith.addi %arg1, %c1 : index
      %21 = arith.select %19, %c0, %20 : index
      %22 = arith.select %6, %21, %arg1 : index
      scf.yield %22, %18 : index, index
    } {device.pace = {pipelined = 1 : i64}}
    return
  }
  func.func private @store_0(%arg0: memref<1xi8>, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index, %arg7: index, %arg8: index, %arg9: index, %arg10: index, %arg11: index, %arg12: index, %arg13: index, %arg14: index, %arg15: index, %arg16: index, %arg17: index, %arg18: index, %arg19: index, %arg20: index, %arg21: index, %arg22: index, %arg23: index, %arg24: index, %arg25: index) attributes {device.kernel = {bindings = [{buffer = 0 : i64, offset = 0 : i64, size = 1 : i64, written = true}], cpu = 0 : i64, flops = 0 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "Storer", shapes = "for results", threads = 1 : i64}} {
    "device.store_bursts"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16, %arg17, %arg18, %arg19, %arg20, %arg21, %arg22, %arg23, %arg24, %arg25) {pipes = array<i64: 4>} : (memref<1xi8>, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index) -> ()
    return
  }
}
