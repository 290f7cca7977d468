module attributes {device.target = {cpus = [{dots = ["i16"], features = ["ssse3", "sse4.1", "sse4.2", "popcnt"], l1_bytes = 32768 : i64, l2_bytes = 262144 : i64, name = "x86-64-v2", triple = "x86_64-linux-gnu", vector_bytes = 16 : i64, vector_registers = 16 : i64}], elements = ["i8", "i16", "i32", "i64", "f16", "f32", "f64"], family = "cpu", features = array<i64>, keeps_f64 = false, limits = {binding_bytes = 281474976710656 : i64, buffers = 48 : i64, groups = 1073741824 : i64, index_bits = 64 : i64, shared_bytes = 1073741824 : i64, threads = 1 : i64}, name = "cpu"}, graph.names = 34 : i64, graph.options = {blas = false, exact = false, optimize = true, trace = false, undo = array<i64>, variants = 1 : i64, weights = array<i64>}, graph.stage = "tensor", graph.version = 2 : i64} {
  func.func public @main(%arg0: tensor<36x36xf32>) -> (tensor<36xf32>, tensor<36xf32>, tensor<36x36xf32>, tensor<36x36xf32>, tensor<36x36xf32>, tensor<36x36xf32>) attributes {graph.signature = {inputs = [{argument = 0 : i64, dtype = "f32", name = "a", shape = array<i64: 36, 36>}], name = "main", outputs = [{dtype = "f32", name = "out0", shape = array<i64: 36>}, {dtype = "f32", name = "out1", shape = array<i64: 36>}, {dtype = "f32", name = "out2", shape = array<i64: 36, 36>}, {dtype = "f32", name = "out3", shape = array<i64: 36, 36>}, {dtype = "f32", name = "out4", shape = array<i64: 36, 36>}, {dtype = "f32", name = "out5", shape = array<i64: 36, 36>}]}} {
    %0 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 36, 1>} : () -> tensor<36x1xi32>
    %1 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 36>} : () -> tensor<1x36xi32>
    %2 = "graph.broadcast"(%0) {axes = array<i64: 0, 1>, shape = array<i64: 36, 36>} : (tensor<36x1xi32>) -> tensor<36x36xi32>
    %3 = "graph.broadcast"(%1) {axes = array<i64: 0, 1>, shape = array<i64: 36, 36>} : (tensor<1x36xi32>) -> tensor<36x36xi32>
    %4 = arith.cmpi eq, %2, %3 : tensor<36x36xi32>
    %5 = arith.cmpi sgt, %2, %3 : tensor<36x36xi32>
    %6 = "graph.transpose"(%arg0) {permutation = array<i64: 1, 0>} : (tensor<36x36xf32>) -> tensor<36x36xf32>
    %7 = arith.select %5, %arg0, %6 : tensor<36x36xi1>, tensor<36x36xf32>
    %8 = arith.select %4, %arg0, %7 : tensor<36x36xi1>, tensor<36x36xf32>
    %9 = math.absf %8 : tensor<36x36xf32>
    %cst = arith.constant dense<0.000000e+00> : tensor<f32>
    %10 = "graph.reduce"(%9, %cst) {axes = array<i64: 0, 1>, combiner = @arith_maximumf_f32} : (tensor<36x36xf32>, tensor<f32>) -> tensor<f32>
    %11 = "graph.reshape"(%10) {shape = array<i64: 1, 1>} : (tensor<f32>) -> tensor<1x1xf32>
    %12 = arith.bitcast %11 : tensor<1x1xf32> to tensor<1x1xi32>
    %cst_0 = arith.constant dense<23> : tensor<1x1xi32>
    %13 = arith.shrsi %12, %cst_0 : tensor<1x1xi32>
    %cst_1 = arith.constant dense<127> : tensor<1x1xi32>
    %14 = arith.subi %13, %cst_1 : tensor<1x1xi32>
    %cst_2 = arith.constant dense<0> : tensor<1x1xi32>
    %15 = arith.subi %cst_2, %14 : tensor<1x1xi32>
    %cst_3 = arith.constant dense<31> : tensor<1x1xi32>
    %16 = arith.addi %15, %cst_3 : tensor<1x1xi32>
    %cst_4 = arith.constant dense<126> : tensor<1x1xi32>
    %17 = arith.minsi %16, %cst_4 : tensor<1x1xi32>
    %cst_5 = arith.constant dense<0x7F800000> : tensor<1x1xf32>
    %18 = arith.cmpf olt, %11, %cst_5 : tensor<1x1xf32>
    %cst_6 = arith.constant dense<true> : tensor<1x1xi1>
    %19 = arith.xori %18, %cst_6 : tensor<1x1xi1>
    %20 = arith.addi %17, %cst_1 : tensor<1x1xi32>
    %21 = arith.shli %20, %cst_0 : tensor<1x1xi32>
    %22 = arith.bitcast %21 : tensor<1x1xi32> to tensor<1x1xf32>
    %23 = "graph.broadcast"(%22) {axes = array<i64: 0, 1>, shape = array<i64: 36, 36>} : (tensor<1x1xf32>) -> tensor<36x36xf32>
    %24 = arith.mulf %8, %23 : tensor<36x36xf32>
    %cst_7 = arith.constant dense<0.000000e+00> : tensor<36x36xf32>
    %25 = "graph.broadcast"(%19) {axes = array<i64: 0, 1>, shape = array<i64: 36, 36>} : (tensor<1x1xi1>) -> tensor<36x36xi1>
    %26 = arith.select %25, %cst_7, %24 : tensor<36x36xi1>, tensor<36x36xf32>
    %27 = arith.subi %cst_2, %17 : tensor<1x1xi32>
    %28 = arith.addi %27, %cst_1 : tensor<1x1xi32>
    %29 = arith.shli %28, %cst_0 : tensor<1x1xi32>
    %30 = arith.bitcast %29 : tensor<1x1xi32> to tensor<1x1xf32>
    %31 = "graph.reshape"(%26) {shape = array<i64: 1296>} : (tensor<36x36xf32>) -> tensor<1296xf32>
    %32 = "graph.slice"(%31) {shape = array<i64: 36>, start = array<i64: 0>, strides = array<i64: 37>} : (tensor<1296xf32>) -> tensor<36xf32>
    %33 = "graph.reshape"(%32) {shape = array<i64: 36, 1>} : (tensor<36xf32>) -> tensor<36x1xf32>
    %cst_8 = arith.constant dense<0x7F800000> : tensor<f32>
    %34 = "graph.reduce"(%33, %cst_8) {axes = array<i64: 0>, combiner = @arith_minimumf_f32} : (tensor<36x1xf32>, tensor<f32>) -> tensor<1xf32>
    %cst_9 = arith.constant dense<0xFF800000> : tensor<f32>
    %35 = "graph.reduce"(%33, %cst_9) {axes = array<i64: 0>, combiner = @arith_maximumf_f32} : (tensor<36x1xf32>, tensor<f32>) -> tensor<1xf32>
    %cst_10 = arith.constant dense<0.000000e+00> : tensor<1xf32>
    %36 = arith.cmpf ogt, %34, %cst_10 : tensor<1xf32>
    %cst_11 = arith.constant dense<3.45266977E-4> : tensor<1xf32>
    %37 = arith.mulf %35, %cst_11 : tensor<1xf32>
    %38 = arith.cmpf olt, %34, %37 : tensor<1xf32>
    %39 = arith.andi %36, %38 : tensor<1xi1>
    %40 = "graph.reshape"(%39) {shape = array<i64: 1, 1>} : (tensor<1xi1>) -> tensor<1x1xi1>
    %41 = "graph.reshape"(%26) {shape = array<i64: 1, 36, 36>} : (tensor<36x36xf32>) -> tensor<1x36x36xf32>
    %42 = arith.xori %40, %cst_6 : tensor<1x1xi1>
    %43 = "graph.broadcast"(%42) {axes = array<i64: 0, 1>, shape = array<i64: 36, 36>} : (tensor<1x1xi1>) -> tensor<36x36xi1>
    %44 = arith.select %43, %cst_7, %26 : tensor<36x36xi1>, tensor<36x36xf32>
    %45 = "graph.reshape"(%44) {shape = array<i64: 1, 36, 36>} : (tensor<36x36xf32>) -> tensor<1x36x36xf32>
    %46 = "graph.pad"(%45, %cst) {high = array<i64: 0, 28, 0>, interior = array<i64: 0, 0, 0>, low = array<i64: 0, 0, 0>} : (tensor<1x36x36xf32>, tensor<f32>) -> tensor<1x64x36xf32>
    %47 = "graph.pad"(%46, %cst) {high = array<i64: 0, 0, 28>, interior = array<i64: 0, 0, 0>, low = array<i64: 0, 0, 0>} : (tensor<1x64x36xf32>, tensor<f32>) -> tensor<1x64x64xf32>
    %48 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 64, 36>} : () -> tensor<64x36xi32>
    %49 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 64, 36>} : () -> tensor<64x36xi32>
    %50 = arith.cmpi eq, %48, %49 : tensor<64x36xi32>
    %51 = arith.uitofp %50 : tensor<64x36xi1> to tensor<64x36xf32>
    %52 = "graph.broadcast"(%51) {axes = array<i64: 1, 2>, shape = array<i64: 1, 64, 36>} : (tensor<64x36xf32>) -> tensor<1x64x36xf32>
    %cst_12 = arith.constant dense<1> : tensor<i32>
    %53 = arith.extui %40 : tensor<1x1xi1> to tensor<1x1xi32>
    %54 = "graph.broadcast"(%53) {axes = array<i64: 0, 1>, shape = array<i64: 1, 2>} : (tensor<1x1xi32>) -> tensor<1x2xi32>
    %cst_13 = arith.constant dense<0> : tensor<i32>
    %cst_14 = arith.constant dense<100> : tensor<i32>
    %cst_15 = arith.constant dense<0> : tensor<1x2xi32>
    %55 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 2, 32, 2, 32>} : () -> tensor<1x2x32x2x32xi32>
    %56 = "graph.iota"() {axis = 3 : i64, element = "i32", shape = array<i64: 1, 2, 32, 2, 32>} : () -> tensor<1x2x32x2x32xi32>
    %cst_16 = arith.constant dense<[0, 3, 1, 2]> : tensor<4xi32>
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %57:4 = scf.while (%arg1 = %47, %arg2 = %52, %arg3 = %54, %arg4 = %cst_13) : (tensor<1x64x64xf32>, tensor<1x64x36xf32>, tensor<1x2xi32>, tensor<i32>) -> (tensor<1x64x64xf32>, tensor<1x64x36xf32>, tensor<1x2xi32>, tensor<i32>) {
      %490 = "graph.reduce"(%arg3, %cst_13) {axes = array<i64: 0, 1>, combiner = @arith_ori_i32} : (tensor<1x2xi32>, tensor<i32>) -> tensor<i32>
      %491 = arith.cmpi ne, %490, %cst_13 : tensor<i32>
      %492 = arith.cmpi slt, %arg4, %cst_14 : tensor<i32>
      %493 = arith.andi %491, %492 : tensor<i1>
      %extracted = tensor.extract %493[] : tensor<i1>
      scf.condition(%extracted) %arg1, %arg2, %arg3, %arg4 : tensor<1x64x64xf32>, tensor<1x64x36xf32>, tensor<1x2xi32>, tensor<i32>
    } do {
    ^bb0(%arg1: tensor<1x64x64xf32>, %arg2: tensor<1x64x36xf32>, %arg3: tensor<1x2xi32>, %arg4: tensor<i32>):
      %490:3 = scf.for %arg5 = %c0 to %c3 step %c1 iter_args(%arg6 = %arg1, %arg7 = %arg2, %arg8 = %cst_15) -> (tensor<1x64x64xf32>, tensor<1x64x36xf32>, tensor<1x2xi32>) {
        %492 = "graph.reshape"(%arg6) {shape = array<i64: 1, 2, 32, 2, 32>} : (tensor<1x64x64xf32>) -> tensor<1x2x32x2x32xf32>
        %493 = "graph.gather"(%492) {axes = array<i64>, follows = array<i64: 0, 1, 2, 1, 3>, shape = array<i64: 1, 2, 32, 32>} : (tensor<1x2x32x2x32xf32>) -> tensor<1x2x32x32xf32>
        %494 = "graph.reshape"(%493) {shape = array<i64: 2, 32, 32>} : (tensor<1x2x32x32xf32>) -> tensor<2x32x32xf32>
        %495 = "graph.panel"(%494) {complex = false, reference = @panel, step = {jacobi = {tolerance = 1 : i64}}} : (tensor<2x32x32xf32>) -> tuple<tensor<2x32x32xf32>, tensor<2x32x32xf32>, tensor<2xi32>>
        %496:3 = builtin.unrealized_conversion_cast %495 : tuple<tensor<2x32x32xf32>, tensor<2x32x32xf32>, tensor<2xi32>> to tensor<2x32x32xf32>, tensor<2x32x32xf32>, tensor<2xi32>
        %497 = "graph.reshape"(%arg6) {shape = array<i64: 2, 32, 64>} : (tensor<1x64x64xf32>) -> tensor<2x32x64xf32>
        %498 = "graph.dot"(%496#1, %497) {exact = true, lhs_batch = array<i64: 0>, lhs_contract = array<i64: 2>, rhs_batch = array<i64: 0>, rhs_contract = array<i64: 1>} : (tensor<2x32x32xf32>, tensor<2x32x64xf32>) -> tensor<2x32x64xf32>
        %499 = "graph.reshape"(%498) {shape = array<i64: 1, 64, 64>} : (tensor<2x32x64xf32>) -> tensor<1x64x64xf32>
        %500 = "graph.transpose"(%499) {permutation = array<i64: 0, 2, 1>} : (tensor<1x64x64xf32>) -> tensor<1x64x64xf32>
        %501 = "graph.reshape"(%500) {shape = array<i64: 2, 32, 64>} : (tensor<1x64x64xf32>) -> tensor<2x32x64xf32>
        %502 = "graph.dot"(%496#1, %501) {exact = true, lhs_batch = array<i64: 0>, lhs_contract = array<i64: 2>, rhs_batch = array<i64: 0>, rhs_contract = array<i64: 1>} : (tensor<2x32x32xf32>, tensor<2x32x64xf32>) -> tensor<2x32x64xf32>
        %503 = arith.cmpi eq, %55, %56 : tensor<1x2x32x2x32xi32>
        %504 = "graph.reshape"(%496#0) {shape = array<i64: 1, 2, 32, 1, 32>} : (tensor<2x32x32xf32>) -> tensor<1x2x32x1x32xf32>
        %505 = "graph.reshape"(%502) {shape = array<i64: 1, 2, 32, 2, 32>} : (tensor<2x32x64xf32>) -> tensor<1x2x32x2x32xf32>
        %506 = "graph.broadcast"(%504) {axes = array<i64: 0, 1, 2, 3, 4>, shape = array<i64: 1, 2, 32, 2, 32>} : (tensor<1x2x32x1x32xf32>) -> tensor<1x2x32x2x32xf32>
        %507 = arith.select %503, %506, %505 : tensor<1x2x32x2x32xi1>, tensor<1x2x32x2x32xf32>
        %508 = "graph.reshape"(%arg7) {shape = array<i64: 2, 32, 36>} : (tensor<1x64x36xf32>) -> tensor<2x32x36xf32>
        %509 = "graph.dot"(%496#1, %508) {exact = true, lhs_batch = array<i64: 0>, lhs_contract = array<i64: 2>, rhs_batch = array<i64: 0>, rhs_contract = array<i64: 1>} : (tensor<2x32x32xf32>, tensor<2x32x36xf32>) -> tensor<2x32x36xf32>
        %510 = "graph.broadcast"(%cst_16) {axes = array<i64: 1>, shape = array<i64: 1, 4, 16, 36>} : (tensor<4xi32>) -> tensor<1x4x16x36xi32>
        %511 = "graph.reshape"(%509) {shape = array<i64: 1, 4, 16, 36>} : (tensor<2x32x36xf32>) -> tensor<1x4x16x36xf32>
        %512 = "graph.gather"(%511, %510) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2, 3>, shape = array<i64: 1, 4, 16, 36>} : (tensor<1x4x16x36xf32>, tensor<1x4x16x36xi32>) -> tensor<1x4x16x36xf32>
        %513 = "graph.reshape"(%512) {shape = array<i64: 1, 64, 36>} : (tensor<1x4x16x36xf32>) -> tensor<1x64x36xf32>
        %514 = "graph.broadcast"(%cst_16) {axes = array<i64: 1>, shape = array<i64: 1, 4, 16, 4, 16>} : (tensor<4xi32>) -> tensor<1x4x16x4x16xi32>
        %515 = "graph.broadcast"(%cst_16) {axes = array<i64: 3>, shape = array<i64: 1, 4, 16, 4, 16>} : (tensor<4xi32>) -> tensor<1x4x16x4x16xi32>
        %516 = "graph.reshape"(%507) {shape = array<i64: 1, 4, 16, 4, 16>} : (tensor<1x2x32x2x32xf32>) -> tensor<1x4x16x4x16xf32>
        %517 = "graph.gather"(%516, %514, %515) {axes = array<i64: 1, 3>, follows = array<i64: 0, -1, 2, -1, 4>, shape = array<i64: 1, 4, 16, 4, 16>} : (tensor<1x4x16x4x16xf32>, tensor<1x4x16x4x16xi32>, tensor<1x4x16x4x16xi32>) -> tensor<1x4x16x4x16xf32>
        %518 = "graph.reshape"(%517) {shape = array<i64: 1, 64, 64>} : (tensor<1x4x16x4x16xf32>) -> tensor<1x64x64xf32>
        %519 = "graph.reshape"(%496#2) {shape = array<i64: 1, 2>} : (tensor<2xi32>) -> tensor<1x2xi32>
        %520 = arith.ori %arg8, %519 : tensor<1x2xi32>
        scf.yield %518, %513, %520 : tensor<1x64x64xf32>, tensor<1x64x36xf32>, tensor<1x2xi32>
      }
      %491 = arith.addi %arg4, %cst_12 : tensor<i32>
      scf.yield %490#0, %490#1, %490#2, %491 : tensor<1x64x64xf32>, tensor<1x64x36xf32>, tensor<1x2xi32>, tensor<i32>
    }
    %58 = "graph.reduce"(%57#2, %cst_13) {axes = array<i64: 1>, combiner = @arith_ori_i32} : (tensor<1x2xi32>, tensor<i32>) -> tensor<1xi32>
    %cst_17 = arith.constant dense<0> : tensor<1xi32>
    %59 = arith.cmpi ne, %58, %cst_17 : tensor<1xi32>
    %60 = "graph.slice"(%57#0) {shape = array<i64: 1, 36, 64>, start = array<i64: 0, 0, 0>, strides = array<i64: 1, 1, 1>} : (tensor<1x64x64xf32>) -> tensor<1x36x64xf32>
    %61 = "graph.slice"(%60) {shape = array<i64: 1, 36, 36>, start = array<i64: 0, 0, 0>, strides = array<i64: 1, 1, 1>} : (tensor<1x36x64xf32>) -> tensor<1x36x36xf32>
    %62 = "graph.reshape"(%59) {shape = array<i64: 1, 1>} : (tensor<1xi1>) -> tensor<1x1xi1>
    %63 = "graph.reshape"(%61) {shape = array<i64: 1296>} : (tensor<1x36x36xf32>) -> tensor<1296xf32>
    %64 = "graph.slice"(%63) {shape = array<i64: 36>, start = array<i64: 0>, strides = array<i64: 37>} : (tensor<1296xf32>) -> tensor<36xf32>
    %65 = "graph.reshape"(%64) {shape = array<i64: 36, 1>} : (tensor<36xf32>) -> tensor<36x1xf32>
    %66 = "graph.transpose"(%41) {permutation = array<i64: 0, 2, 1>} : (tensor<1x36x36xf32>) -> tensor<1x36x36xf32>
    %67 = "graph.broadcast"(%5) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<36x36xi1>) -> tensor<1x36x36xi1>
    %68 = arith.select %67, %41, %66 : tensor<1x36x36xi1>, tensor<1x36x36xf32>
    %69 = "graph.broadcast"(%4) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<36x36xi1>) -> tensor<1x36x36xi1>
    %70 = arith.select %69, %41, %68 : tensor<1x36x36xi1>, tensor<1x36x36xf32>
    %71 = "graph.panel"(%70) {complex = false, reference = @panel_1, step = "tridiagonal"} : (tensor<1x36x36xf32>) -> tensor<1x36x36xf32>
    %72 = "graph.transpose"(%71) {permutation = array<i64: 0, 2, 1>} : (tensor<1x36x36xf32>) -> tensor<1x36x36xf32>
    %73 = "graph.reshape"(%71) {shape = array<i64: 1, 1296>} : (tensor<1x36x36xf32>) -> tensor<1x1296xf32>
    %74 = "graph.slice"(%73) {shape = array<i64: 1, 36>, start = array<i64: 0, 0>, strides = array<i64: 1, 37>} : (tensor<1x1296xf32>) -> tensor<1x36xf32>
    %75 = "graph.slice"(%72) {shape = array<i64: 1, 35, 36>, start = array<i64: 0, 1, 0>, strides = array<i64: 1, 1, 1>} : (tensor<1x36x36xf32>) -> tensor<1x35x36xf32>
    %76 = "graph.reshape"(%75) {shape = array<i64: 1, 1260>} : (tensor<1x35x36xf32>) -> tensor<1x1260xf32>
    %77 = "graph.slice"(%76) {shape = array<i64: 1, 35>, start = array<i64: 0, 0>, strides = array<i64: 1, 37>} : (tensor<1x1260xf32>) -> tensor<1x35xf32>
    %78 = "graph.pad"(%77, %cst) {high = array<i64: 0, 1>, interior = array<i64: 0, 0>, low = array<i64: 0, 0>} : (tensor<1x35xf32>, tensor<f32>) -> tensor<1x36xf32>
    %79 = math.absf %74 : tensor<1x36xf32>
    %80 = math.absf %78 : tensor<1x36xf32>
    %81 = arith.maximumf %79, %80 : tensor<1x36xf32>
    %82 = "graph.reduce"(%81, %cst_9) {axes = array<i64: 1>, combiner = @arith_maximumf_f32} : (tensor<1x36xf32>, tensor<f32>) -> tensor<1xf32>
    %83 = arith.bitcast %82 : tensor<1xf32> to tensor<1xi32>
    %cst_18 = arith.constant dense<23> : tensor<1xi32>
    %84 = arith.shrsi %83, %cst_18 : tensor<1xi32>
    %85 = arith.shli %84, %cst_18 : tensor<1xi32>
    %86 = arith.bitcast %85 : tensor<1xi32> to tensor<1xf32>
    %87 = "graph.reshape"(%86) {shape = array<i64: 1, 1>} : (tensor<1xf32>) -> tensor<1x1xf32>
    %cst_19 = arith.constant dense<0.000000e+00> : tensor<1x1xf32>
    %88 = arith.cmpf oeq, %87, %cst_19 : tensor<1x1xf32>
    %cst_20 = arith.constant dense<1.000000e+00> : tensor<1x1xf32>
    %89 = arith.select %88, %cst_20, %87 : tensor<1x1xi1>, tensor<1x1xf32>
    %90 = "graph.broadcast"(%89) {axes = array<i64: 0, 1>, shape = array<i64: 1, 36>} : (tensor<1x1xf32>) -> tensor<1x36xf32>
    %91 = arith.divf %74, %90 : tensor<1x36xf32>
    %92 = arith.divf %78, %90 : tensor<1x36xf32>
    %93 = "graph.reshape"(%92) {shape = array<i64: 4, 9, 1>} : (tensor<1x36xf32>) -> tensor<4x9x1xf32>
    %94 = "graph.pad"(%92, %cst) {high = array<i64: 0, 0>, interior = array<i64: 0, 0>, low = array<i64: 0, 1>} : (tensor<1x36xf32>, tensor<f32>) -> tensor<1x37xf32>
    %95 = "graph.slice"(%94) {shape = array<i64: 1, 36>, start = array<i64: 0, 0>, strides = array<i64: 1, 1>} : (tensor<1x37xf32>) -> tensor<1x36xf32>
    %96 = "graph.reshape"(%95) {shape = array<i64: 4, 9, 1>} : (tensor<1x36xf32>) -> tensor<4x9x1xf32>
    %97 = "graph.reshape"(%91) {shape = array<i64: 4, 9, 1>} : (tensor<1x36xf32>) -> tensor<4x9x1xf32>
    %98 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 9, 1>} : () -> tensor<9x1xi32>
    %99 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 9>} : () -> tensor<1x9xi32>
    %cst_21 = arith.constant dense<8> : tensor<9x1xi32>
    %100 = arith.cmpi ne, %98, %cst_21 : tensor<9x1xi32>
    %101 = math.absf %93 : tensor<4x9x1xf32>
    %cst_22 = arith.constant dense<0.000000e+00> : tensor<4x9x1xf32>
    %102 = "graph.broadcast"(%100) {axes = array<i64: 1, 2>, shape = array<i64: 4, 9, 1>} : (tensor<9x1xi1>) -> tensor<4x9x1xi1>
    %103 = arith.select %102, %cst_22, %101 : tensor<4x9x1xi1>, tensor<4x9x1xf32>
    %104 = arith.subf %97, %103 : tensor<4x9x1xf32>
    %cst_23 = arith.constant dense<0> : tensor<9x1xi32>
    %105 = arith.cmpi ne, %98, %cst_23 : tensor<9x1xi32>
    %106 = math.absf %96 : tensor<4x9x1xf32>
    %107 = "graph.broadcast"(%105) {axes = array<i64: 1, 2>, shape = array<i64: 4, 9, 1>} : (tensor<9x1xi1>) -> tensor<4x9x1xi1>
    %108 = arith.select %107, %cst_22, %106 : tensor<4x9x1xi1>, tensor<4x9x1xf32>
    %109 = arith.subf %104, %108 : tensor<4x9x1xf32>
    %110 = "graph.broadcast"(%99) {axes = array<i64: 0, 1>, shape = array<i64: 9, 9>} : (tensor<1x9xi32>) -> tensor<9x9xi32>
    %111 = "graph.broadcast"(%98) {axes = array<i64: 0, 1>, shape = array<i64: 9, 9>} : (tensor<9x1xi32>) -> tensor<9x9xi32>
    %112 = arith.cmpi eq, %110, %111 : tensor<9x9xi32>
    %cst_24 = arith.constant dense<1> : tensor<9x1xi32>
    %113 = arith.addi %98, %cst_24 : tensor<9x1xi32>
    %114 = "graph.broadcast"(%113) {axes = array<i64: 0, 1>, shape = array<i64: 9, 9>} : (tensor<9x1xi32>) -> tensor<9x9xi32>
    %115 = arith.cmpi eq, %110, %114 : tensor<9x9xi32>
    %116 = arith.subi %98, %cst_24 : tensor<9x1xi32>
    %117 = "graph.broadcast"(%116) {axes = array<i64: 0, 1>, shape = array<i64: 9, 9>} : (tensor<9x1xi32>) -> tensor<9x9xi32>
    %118 = arith.cmpi ne, %110, %117 : tensor<9x9xi32>
    %119 = "graph.broadcast"(%118) {axes = array<i64: 1, 2>, shape = array<i64: 4, 9, 9>} : (tensor<9x9xi1>) -> tensor<4x9x9xi1>
    %cst_25 = arith.constant dense<0.000000e+00> : tensor<4x9x9xf32>
    %120 = "graph.broadcast"(%96) {axes = array<i64: 0, 1, 2>, shape = array<i64: 4, 9, 9>} : (tensor<4x9x1xf32>) -> tensor<4x9x9xf32>
    %121 = arith.select %119, %cst_25, %120 : tensor<4x9x9xi1>, tensor<4x9x9xf32>
    %122 = "graph.broadcast"(%115) {axes = array<i64: 1, 2>, shape = array<i64: 4, 9, 9>} : (tensor<9x9xi1>) -> tensor<4x9x9xi1>
    %123 = "graph.broadcast"(%93) {axes = array<i64: 0, 1, 2>, shape = array<i64: 4, 9, 9>} : (tensor<4x9x1xf32>) -> tensor<4x9x9xf32>
    %124 = arith.select %122, %123, %121 : tensor<4x9x9xi1>, tensor<4x9x9xf32>
    %125 = "graph.broadcast"(%112) {axes = array<i64: 1, 2>, shape = array<i64: 4, 9, 9>} : (tensor<9x9xi1>) -> tensor<4x9x9xi1>
    %126 = "graph.broadcast"(%109) {axes = array<i64: 0, 1, 2>, shape = array<i64: 4, 9, 9>} : (tensor<4x9x1xf32>) -> tensor<4x9x9xf32>
    %127 = arith.select %125, %126, %124 : tensor<4x9x9xi1>, tensor<4x9x9xf32>
    %128 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 9, 9>} : () -> tensor<9x9xi32>
    %129 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 9, 9>} : () -> tensor<9x9xi32>
    %130 = arith.cmpi eq, %128, %129 : tensor<9x9xi32>
    %131 = arith.uitofp %130 : tensor<9x9xi1> to tensor<9x9xf32>
    %132 = "graph.broadcast"(%131) {axes = array<i64: 1, 2>, shape = array<i64: 4, 9, 9>} : (tensor<9x9xf32>) -> tensor<4x9x9xf32>
    %cst_26 = arith.constant dense<1> : tensor<4x1xi32>
    %133:4 = scf.while (%arg1 = %127, %arg2 = %132, %arg3 = %cst_26, %arg4 = %cst_13) : (tensor<4x9x9xf32>, tensor<4x9x9xf32>, tensor<4x1xi32>, tensor<i32>) -> (tensor<4x9x9xf32>, tensor<4x9x9xf32>, tensor<4x1xi32>, tensor<i32>) {
      %490 = "graph.reduce"(%arg3, %cst_13) {axes = array<i64: 0, 1>, combiner = @arith_ori_i32} : (tensor<4x1xi32>, tensor<i32>) -> tensor<i32>
      %491 = arith.cmpi ne, %490, %cst_13 : tensor<i32>
      %492 = arith.cmpi slt, %arg4, %cst_14 : tensor<i32>
      %493 = arith.andi %491, %492 : tensor<i1>
      %extracted = tensor.extract %493[] : tensor<i1>
      scf.condition(%extracted) %arg1, %arg2, %arg3, %arg4 : tensor<4x9x9xf32>, tensor<4x9x9xf32>, tensor<4x1xi32>, tensor<i32>
    } do {
    ^bb0(%arg1: tensor<4x9x9xf32>, %arg2: tensor<4x9x9xf32>, %arg3: tensor<4x1xi32>, %arg4: tensor<i32>):
      %490 = "graph.reshape"(%arg1) {shape = array<i64: 4, 1, 9, 1, 9>} : (tensor<4x9x9xf32>) -> tensor<4x1x9x1x9xf32>
      %491 = "graph.gather"(%490) {axes = array<i64>, follows = array<i64: 0, 1, 2, 1, 3>, shape = array<i64: 4, 1, 9, 9>} : (tensor<4x1x9x1x9xf32>) -> tensor<4x1x9x9xf32>
      %492 = "graph.reshape"(%491) {shape = array<i64: 4, 9, 9>} : (tensor<4x1x9x9xf32>) -> tensor<4x9x9xf32>
      %493 = "graph.panel"(%492) {complex = false, reference = @panel_2, step = {jacobi = {tolerance = 1 : i64}}} : (tensor<4x9x9xf32>) -> tuple<tensor<4x9x9xf32>, tensor<4x9x9xf32>, tensor<4xi32>>
      %494:3 = builtin.unrealized_conversion_cast %493 : tuple<tensor<4x9x9xf32>, tensor<4x9x9xf32>, tensor<4xi32>> to tensor<4x9x9xf32>, tensor<4x9x9xf32>, tensor<4xi32>
      %495 = "graph.dot"(%494#1, %arg2) {exact = true, lhs_batch = array<i64: 0>, lhs_contract = array<i64: 2>, rhs_batch = array<i64: 0>, rhs_contract = array<i64: 1>} : (tensor<4x9x9xf32>, tensor<4x9x9xf32>) -> tensor<4x9x9xf32>
      %496 = "graph.reshape"(%494#2) {shape = array<i64: 4, 1>} : (tensor<4xi32>) -> tensor<4x1xi32>
      %497 = arith.addi %arg4, %cst_12 : tensor<i32>
      scf.yield %494#0, %495, %496, %497 : tensor<4x9x9xf32>, tensor<4x9x9xf32>, tensor<4x1xi32>, tensor<i32>
    }
    %134 = "graph.reduce"(%133#2, %cst_13) {axes = array<i64: 1>, combiner = @arith_ori_i32} : (tensor<4x1xi32>, tensor<i32>) -> tensor<4xi32>
    %cst_27 = arith.constant dense<0> : tensor<4xi32>
    %135 = arith.cmpi ne, %134, %cst_27 : tensor<4xi32>
    %136 = "graph.reshape"(%133#0) {shape = array<i64: 4, 81>} : (tensor<4x9x9xf32>) -> tensor<4x81xf32>
    %137 = "graph.slice"(%136) {shape = array<i64: 4, 9>, start = array<i64: 0, 0>, strides = array<i64: 1, 10>} : (tensor<4x81xf32>) -> tensor<4x9xf32>
    %138 = "graph.transpose"(%133#1) {permutation = array<i64: 0, 2, 1>} : (tensor<4x9x9xf32>) -> tensor<4x9x9xf32>
    %139 = "graph.reshape"(%92) {shape = array<i64: 2, 18, 1>} : (tensor<1x36xf32>) -> tensor<2x18x1xf32>
    %140 = "graph.slice"(%139) {shape = array<i64: 2, 1, 1>, start = array<i64: 0, 8, 0>, strides = array<i64: 1, 1, 1>} : (tensor<2x18x1xf32>) -> tensor<2x1x1xf32>
    %141 = "graph.reshape"(%138) {shape = array<i64: 2, 18, 9>} : (tensor<4x9x9xf32>) -> tensor<2x18x9xf32>
    %142 = "graph.slice"(%141) {shape = array<i64: 2, 2, 9>, start = array<i64: 0, 8, 0>, strides = array<i64: 1, 1, 1>} : (tensor<2x18x9xf32>) -> tensor<2x2x9xf32>
    %143 = math.absf %140 : tensor<2x1x1xf32>
    %144 = math.sqrt %143 : tensor<2x1x1xf32>
    %145 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 2, 1>} : () -> tensor<2x1xi32>
    %cst_28 = arith.constant dense<0> : tensor<2x1xi32>
    %146 = arith.cmpi eq, %145, %cst_28 : tensor<2x1xi32>
    %147 = math.copysign %144, %140 : tensor<2x1x1xf32>
    %148 = "graph.broadcast"(%146) {axes = array<i64: 1, 2>, shape = array<i64: 2, 2, 1>} : (tensor<2x1xi1>) -> tensor<2x2x1xi1>
    %149 = "graph.broadcast"(%144) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 2, 1>} : (tensor<2x1x1xf32>) -> tensor<2x2x1xf32>
    %150 = "graph.broadcast"(%147) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 2, 1>} : (tensor<2x1x1xf32>) -> tensor<2x2x1xf32>
    %151 = arith.select %148, %149, %150 : tensor<2x2x1xi1>, tensor<2x2x1xf32>
    %152 = "graph.broadcast"(%151) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 2, 9>} : (tensor<2x2x1xf32>) -> tensor<2x2x9xf32>
    %153 = arith.mulf %142, %152 : tensor<2x2x9xf32>
    %154 = "graph.reshape"(%137) {shape = array<i64: 2, 18, 1>} : (tensor<4x9xf32>) -> tensor<2x18x1xf32>
    %155 = "graph.reshape"(%153) {shape = array<i64: 2, 18, 1>} : (tensor<2x2x9xf32>) -> tensor<2x18x1xf32>
    %156 = "graph.broadcast"(%154) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 18, 18>} : (tensor<2x18x1xf32>) -> tensor<2x18x18xf32>
    %157 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 18, 1>} : () -> tensor<18x1xi32>
    %158 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 18>} : () -> tensor<1x18xi32>
    %159 = "graph.transpose"(%154) {permutation = array<i64: 0, 2, 1>} : (tensor<2x18x1xf32>) -> tensor<2x1x18xf32>
    %160 = "graph.broadcast"(%159) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 18, 18>} : (tensor<2x1x18xf32>) -> tensor<2x18x18xf32>
    %161 = arith.cmpf olt, %160, %156 : tensor<2x18x18xf32>
    %162 = arith.cmpf oeq, %160, %156 : tensor<2x18x18xf32>
    %163 = "graph.broadcast"(%158) {axes = array<i64: 0, 1>, shape = array<i64: 18, 18>} : (tensor<1x18xi32>) -> tensor<18x18xi32>
    %164 = "graph.broadcast"(%157) {axes = array<i64: 0, 1>, shape = array<i64: 18, 18>} : (tensor<18x1xi32>) -> tensor<18x18xi32>
    %165 = arith.cmpi slt, %163, %164 : tensor<18x18xi32>
    %166 = "graph.broadcast"(%165) {axes = array<i64: 1, 2>, shape = array<i64: 2, 18, 18>} : (tensor<18x18xi1>) -> tensor<2x18x18xi1>
    %167 = arith.andi %162, %166 : tensor<2x18x18xi1>
    %168 = arith.ori %161, %167 : tensor<2x18x18xi1>
    %169 = arith.extui %168 : tensor<2x18x18xi1> to tensor<2x18x18xi32>
    %170 = "graph.reduce"(%169, %cst_13) {axes = array<i64: 2>, combiner = @arith_addi_i32} : (tensor<2x18x18xi32>, tensor<i32>) -> tensor<2x18xi32>
    %171 = "graph.reshape"(%170) {shape = array<i64: 2, 18, 1>} : (tensor<2x18xi32>) -> tensor<2x18x1xi32>
    %172 = arith.mulf %155, %155 : tensor<2x18x1xf32>
    %cst_29 = arith.constant dense<4.93432459E-17> : tensor<2x18x1xf32>
    %173 = arith.maximumf %172, %cst_29 : tensor<2x18x1xf32>
    %174 = "graph.broadcast"(%171) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 18, 18>} : (tensor<2x18x1xi32>) -> tensor<2x18x18xi32>
    %175 = "graph.broadcast"(%158) {axes = array<i64: 1, 2>, shape = array<i64: 2, 18, 18>} : (tensor<1x18xi32>) -> tensor<2x18x18xi32>
    %176 = arith.cmpi ne, %174, %175 : tensor<2x18x18xi32>
    %cst_30 = arith.constant dense<0.000000e+00> : tensor<2x18x18xf32>
    %177 = arith.select %176, %cst_30, %156 : tensor<2x18x18xi1>, tensor<2x18x18xf32>
    %178 = "graph.reduce"(%177, %cst) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<2x18x18xf32>, tensor<f32>) -> tensor<2x18xf32>
    %179 = "graph.reshape"(%178) {shape = array<i64: 2, 1, 18>} : (tensor<2x18xf32>) -> tensor<2x1x18xf32>
    %180 = "graph.pad"(%179, %cst) {high = array<i64: 0, 0, 1>, interior = array<i64: 0, 0, 0>, low = array<i64: 0, 0, 0>} : (tensor<2x1x18xf32>, tensor<f32>) -> tensor<2x1x19xf32>
    %181 = "graph.slice"(%180) {shape = array<i64: 2, 1, 18>, start = array<i64: 0, 0, 1>, strides = array<i64: 1, 1, 1>} : (tensor<2x1x19xf32>) -> tensor<2x1x18xf32>
    %cst_31 = arith.constant dense<1> : tensor<1x18xi32>
    %182 = arith.addi %158, %cst_31 : tensor<1x18xi32>
    %cst_32 = arith.constant dense<17> : tensor<1x18xi32>
    %183 = arith.cmpi eq, %158, %cst_32 : tensor<1x18xi32>
    %184 = arith.subf %181, %179 : tensor<2x1x18xf32>
    %185 = arith.subi %182, %158 : tensor<1x18xi32>
    %186 = arith.sitofp %185 : tensor<1x18xi32> to tensor<1x18xf32>
    %cst_33 = arith.constant dense<1.65568459E-9> : tensor<1x18xf32>
    %187 = arith.mulf %186, %cst_33 : tensor<1x18xf32>
    %188 = "graph.broadcast"(%187) {axes = array<i64: 1, 2>, shape = array<i64: 2, 1, 18>} : (tensor<1x18xf32>) -> tensor<2x1x18xf32>
    %189 = arith.addf %184, %188 : tensor<2x1x18xf32>
    %cst_34 = arith.constant dense<5.000000e-01> : tensor<2x1x18xf32>
    %190 = arith.mulf %189, %cst_34 : tensor<2x1x18xf32>
    %cst_35 = arith.constant dense<8.000000e+00> : tensor<2x1x18xf32>
    %191 = "graph.broadcast"(%183) {axes = array<i64: 1, 2>, shape = array<i64: 2, 1, 18>} : (tensor<1x18xi1>) -> tensor<2x1x18xi1>
    %192 = arith.select %191, %cst_35, %190 : tensor<2x1x18xi1>, tensor<2x1x18xf32>
    %193 = "graph.broadcast"(%179) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 18, 18>} : (tensor<2x1x18xf32>) -> tensor<2x18x18xf32>
    %194 = arith.subf %156, %193 : tensor<2x18x18xf32>
    %195 = arith.subi %174, %175 : tensor<2x18x18xi32>
    %196 = arith.sitofp %195 : tensor<2x18x18xi32> to tensor<2x18x18xf32>
    %cst_36 = arith.constant dense<1.65568459E-9> : tensor<2x18x18xf32>
    %197 = arith.mulf %196, %cst_36 : tensor<2x18x18xf32>
    %198 = arith.addf %194, %197 : tensor<2x18x18xf32>
    %199 = "graph.broadcast"(%192) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 18, 18>} : (tensor<2x1x18xf32>) -> tensor<2x18x18xf32>
    %200 = arith.subf %198, %199 : tensor<2x18x18xf32>
    %201 = "graph.broadcast"(%173) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 18, 18>} : (tensor<2x18x1xf32>) -> tensor<2x18x18xf32>
    %202 = arith.divf %201, %200 : tensor<2x18x18xf32>
    %203 = "graph.reduce"(%202, %cst) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<2x18x18xf32>, tensor<f32>) -> tensor<2x18xf32>
    %204 = "graph.reshape"(%203) {shape = array<i64: 2, 1, 18>} : (tensor<2x18xf32>) -> tensor<2x1x18xf32>
    %cst_37 = arith.constant dense<1.000000e+00> : tensor<2x1x18xf32>
    %205 = arith.addf %204, %cst_37 : tensor<2x1x18xf32>
    %cst_38 = arith.constant dense<0.000000e+00> : tensor<2x1x18xf32>
    %206 = arith.cmpf ogt, %205, %cst_38 : tensor<2x1x18xf32>
    %207 = arith.ori %191, %206 : tensor<2x1x18xi1>
    %208 = arith.select %207, %179, %181 : tensor<2x1x18xi1>, tensor<2x1x18xf32>
    %209 = "graph.broadcast"(%158) {axes = array<i64: 1, 2>, shape = array<i64: 2, 1, 18>} : (tensor<1x18xi32>) -> tensor<2x1x18xi32>
    %210 = "graph.broadcast"(%182) {axes = array<i64: 1, 2>, shape = array<i64: 2, 1, 18>} : (tensor<1x18xi32>) -> tensor<2x1x18xi32>
    %211 = arith.select %207, %209, %210 : tensor<2x1x18xi1>, tensor<2x1x18xi32>
    %212 = arith.bitcast %192 : tensor<2x1x18xf32> to tensor<2x1x18xi32>
    %cst_39 = arith.constant dense<0> : tensor<2x1x18xi32>
    %cst_40 = arith.constant dense<1> : tensor<2x1x18xi32>
    %cst_41 = arith.constant dense<30> : tensor<i32>
    %c31 = arith.constant 31 : index
    %213:2 = scf.for %arg1 = %c0 to %c31 step %c1 iter_args(%arg2 = %cst_13, %arg3 = %cst_39) -> (tensor<i32>, tensor<2x1x18xi32>) {
      %490 = arith.addi %arg2, %cst_12 : tensor<i32>
      %491 = arith.subi %cst_41, %arg2 : tensor<i32>
      %492 = "graph.broadcast"(%491) {axes = array<i64>, shape = array<i64: 2, 1, 18>} : (tensor<i32>) -> tensor<2x1x18xi32>
      %493 = arith.shli %cst_40, %492 : tensor<2x1x18xi32>
      %494 = arith.ori %arg3, %493 : tensor<2x1x18xi32>
      %495 = arith.cmpi sle, %494, %212 : tensor<2x1x18xi32>
      %496 = arith.bitcast %494 : tensor<2x1x18xi32> to tensor<2x1x18xf32>
      %497 = arith.negf %496 : tensor<2x1x18xf32>
      %498 = arith.select %207, %496, %497 : tensor<2x1x18xi1>, tensor<2x1x18xf32>
      %499 = "graph.broadcast"(%208) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 18, 18>} : (tensor<2x1x18xf32>) -> tensor<2x18x18xf32>
      %500 = arith.subf %156, %499 : tensor<2x18x18xf32>
      %501 = "graph.broadcast"(%211) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 18, 18>} : (tensor<2x1x18xi32>) -> tensor<2x18x18xi32>
      %502 = arith.subi %174, %501 : tensor<2x18x18xi32>
      %503 = arith.sitofp %502 : tensor<2x18x18xi32> to tensor<2x18x18xf32>
      %504 = arith.mulf %503, %cst_36 : tensor<2x18x18xf32>
      %505 = arith.addf %500, %504 : tensor<2x18x18xf32>
      %506 = "graph.broadcast"(%498) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 18, 18>} : (tensor<2x1x18xf32>) -> tensor<2x18x18xf32>
      %507 = arith.subf %505, %506 : tensor<2x18x18xf32>
      %508 = arith.divf %201, %507 : tensor<2x18x18xf32>
      %509 = "graph.reduce"(%508, %cst) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<2x18x18xf32>, tensor<f32>) -> tensor<2x18xf32>
      %510 = "graph.reshape"(%509) {shape = array<i64: 2, 1, 18>} : (tensor<2x18xf32>) -> tensor<2x1x18xf32>
      %511 = arith.addf %510, %cst_37 : tensor<2x1x18xf32>
      %512 = arith.negf %511 : tensor<2x1x18xf32>
      %513 = arith.select %207, %511, %512 : tensor<2x1x18xi1>, tensor<2x1x18xf32>
      %514 = arith.cmpf olt, %513, %cst_38 : tensor<2x1x18xf32>
      %515 = arith.andi %495, %514 : tensor<2x1x18xi1>
      %516 = arith.select %515, %494, %arg3 : tensor<2x1x18xi1>, tensor<2x1x18xi32>
      scf.yield %490, %516 : tensor<i32>, tensor<2x1x18xi32>
    }
    %214 = arith.bitcast %213#1 : tensor<2x1x18xi32> to tensor<2x1x18xf32>
    %215 = arith.negf %214 : tensor<2x1x18xf32>
    %216 = arith.select %207, %214, %215 : tensor<2x1x18xi1>, tensor<2x1x18xf32>
    %217 = "graph.broadcast"(%208) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 18, 18>} : (tensor<2x1x18xf32>) -> tensor<2x18x18xf32>
    %218 = arith.subf %156, %217 : tensor<2x18x18xf32>
    %219 = "graph.broadcast"(%211) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 18, 18>} : (tensor<2x1x18xi32>) -> tensor<2x18x18xi32>
    %220 = arith.subi %174, %219 : tensor<2x18x18xi32>
    %221 = arith.sitofp %220 : tensor<2x18x18xi32> to tensor<2x18x18xf32>
    %222 = arith.mulf %221, %cst_36 : tensor<2x18x18xf32>
    %223 = arith.addf %218, %222 : tensor<2x18x18xf32>
    %224 = "graph.broadcast"(%216) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 18, 18>} : (tensor<2x1x18xf32>) -> tensor<2x18x18xf32>
    %225 = arith.subf %224, %223 : tensor<2x18x18xf32>
    %226 = arith.cmpi eq, %174, %175 : tensor<2x18x18xi32>
    %227 = arith.subf %193, %156 : tensor<2x18x18xf32>
    %228 = arith.subi %175, %174 : tensor<2x18x18xi32>
    %229 = arith.sitofp %228 : tensor<2x18x18xi32> to tensor<2x18x18xf32>
    %230 = arith.mulf %229, %cst_36 : tensor<2x18x18xf32>
    %231 = arith.addf %227, %230 : tensor<2x18x18xf32>
    %cst_42 = arith.constant dense<1.000000e+00> : tensor<2x18x18xf32>
    %232 = arith.select %226, %cst_42, %231 : tensor<2x18x18xi1>, tensor<2x18x18xf32>
    %233 = arith.divf %225, %232 : tensor<2x18x18xf32>
    %cst_43 = arith.constant dense<1.000000e+00> : tensor<f32>
    %234 = "graph.reduce"(%233, %cst_43) {axes = array<i64: 2>, combiner = @arith_mulf_f32} : (tensor<2x18x18xf32>, tensor<f32>) -> tensor<2x18xf32>
    %235 = math.absf %234 : tensor<2x18xf32>
    %236 = math.sqrt %235 : tensor<2x18xf32>
    %237 = "graph.reshape"(%236) {shape = array<i64: 2, 18, 1>} : (tensor<2x18xf32>) -> tensor<2x18x1xf32>
    %238 = math.copysign %237, %155 : tensor<2x18x1xf32>
    %239 = arith.divf %224, %225 : tensor<2x18x18xf32>
    %240 = "graph.broadcast"(%238) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 18, 18>} : (tensor<2x18x1xf32>) -> tensor<2x18x18xf32>
    %241 = arith.mulf %240, %239 : tensor<2x18x18xf32>
    %242 = arith.addf %208, %216 : tensor<2x1x18xf32>
    %243 = arith.mulf %241, %241 : tensor<2x18x18xf32>
    %244 = "graph.reduce"(%243, %cst) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<2x18x18xf32>, tensor<f32>) -> tensor<2x18xf32>
    %245 = "graph.reshape"(%244) {shape = array<i64: 2, 1, 18>} : (tensor<2x18xf32>) -> tensor<2x1x18xf32>
    %246 = math.sqrt %245 : tensor<2x1x18xf32>
    %247 = "graph.broadcast"(%246) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 18, 18>} : (tensor<2x1x18xf32>) -> tensor<2x18x18xf32>
    %248 = arith.divf %241, %247 : tensor<2x18x18xf32>
    %249 = "graph.reshape"(%248) {shape = array<i64: 4, 9, 18>} : (tensor<2x18x18xf32>) -> tensor<4x9x18xf32>
    %250 = "graph.dot"(%138, %249) {exact = true, lhs_batch = array<i64: 0>, lhs_contract = array<i64: 2>, rhs_batch = array<i64: 0>, rhs_contract = array<i64: 1>} : (tensor<4x9x9xf32>, tensor<4x9x18xf32>) -> tensor<4x9x18xf32>
    %251 = "graph.reshape"(%92) {shape = array<i64: 1, 36, 1>} : (tensor<1x36xf32>) -> tensor<1x36x1xf32>
    %252 = "graph.slice"(%251) {shape = array<i64: 1, 1, 1>, start = array<i64: 0, 17, 0>, strides = array<i64: 1, 1, 1>} : (tensor<1x36x1xf32>) -> tensor<1x1x1xf32>
    %253 = "graph.reshape"(%250) {shape = array<i64: 1, 36, 18>} : (tensor<4x9x18xf32>) -> tensor<1x36x18xf32>
    %254 = "graph.slice"(%253) {shape = array<i64: 1, 2, 18>, start = array<i64: 0, 17, 0>, strides = array<i64: 1, 1, 1>} : (tensor<1x36x18xf32>) -> tensor<1x2x18xf32>
    %255 = math.absf %252 : tensor<1x1x1xf32>
    %256 = math.sqrt %255 : tensor<1x1x1xf32>
    %257 = math.copysign %256, %252 : tensor<1x1x1xf32>
    %258 = "graph.broadcast"(%146) {axes = array<i64: 1, 2>, shape = array<i64: 1, 2, 1>} : (tensor<2x1xi1>) -> tensor<1x2x1xi1>
    %259 = "graph.broadcast"(%256) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 2, 1>} : (tensor<1x1x1xf32>) -> tensor<1x2x1xf32>
    %260 = "graph.broadcast"(%257) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 2, 1>} : (tensor<1x1x1xf32>) -> tensor<1x2x1xf32>
    %261 = arith.select %258, %259, %260 : tensor<1x2x1xi1>, tensor<1x2x1xf32>
    %262 = "graph.broadcast"(%261) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 2, 18>} : (tensor<1x2x1xf32>) -> tensor<1x2x18xf32>
    %263 = arith.mulf %254, %262 : tensor<1x2x18xf32>
    %264 = "graph.reshape"(%242) {shape = array<i64: 1, 36, 1>} : (tensor<2x1x18xf32>) -> tensor<1x36x1xf32>
    %265 = "graph.reshape"(%263) {shape = array<i64: 1, 36, 1>} : (tensor<1x2x18xf32>) -> tensor<1x36x1xf32>
    %266 = "graph.broadcast"(%264) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x36x1xf32>) -> tensor<1x36x36xf32>
    %267 = "graph.transpose"(%264) {permutation = array<i64: 0, 2, 1>} : (tensor<1x36x1xf32>) -> tensor<1x1x36xf32>
    %268 = "graph.broadcast"(%267) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x1x36xf32>) -> tensor<1x36x36xf32>
    %269 = arith.cmpf olt, %268, %266 : tensor<1x36x36xf32>
    %270 = arith.cmpf oeq, %268, %266 : tensor<1x36x36xf32>
    %271 = arith.cmpi slt, %3, %2 : tensor<36x36xi32>
    %272 = "graph.broadcast"(%271) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<36x36xi1>) -> tensor<1x36x36xi1>
    %273 = arith.andi %270, %272 : tensor<1x36x36xi1>
    %274 = arith.ori %269, %273 : tensor<1x36x36xi1>
    %275 = arith.extui %274 : tensor<1x36x36xi1> to tensor<1x36x36xi32>
    %276 = "graph.reduce"(%275, %cst_13) {axes = array<i64: 2>, combiner = @arith_addi_i32} : (tensor<1x36x36xi32>, tensor<i32>) -> tensor<1x36xi32>
    %277 = "graph.reshape"(%276) {shape = array<i64: 1, 36, 1>} : (tensor<1x36xi32>) -> tensor<1x36x1xi32>
    %278 = arith.mulf %265, %265 : tensor<1x36x1xf32>
    %cst_44 = arith.constant dense<2.4671623E-17> : tensor<1x36x1xf32>
    %279 = arith.maximumf %278, %cst_44 : tensor<1x36x1xf32>
    %280 = "graph.broadcast"(%277) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x36x1xi32>) -> tensor<1x36x36xi32>
    %281 = "graph.broadcast"(%1) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x36xi32>) -> tensor<1x36x36xi32>
    %282 = arith.cmpi ne, %280, %281 : tensor<1x36x36xi32>
    %cst_45 = arith.constant dense<0.000000e+00> : tensor<1x36x1xf32>
    %cst_46 = arith.constant dense<0.000000e+00> : tensor<1x36x36xf32>
    %283 = arith.select %282, %cst_46, %266 : tensor<1x36x36xi1>, tensor<1x36x36xf32>
    %284 = "graph.reduce"(%283, %cst) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<1x36x36xf32>, tensor<f32>) -> tensor<1x36xf32>
    %285 = "graph.reshape"(%284) {shape = array<i64: 1, 1, 36>} : (tensor<1x36xf32>) -> tensor<1x1x36xf32>
    %286 = "graph.pad"(%285, %cst) {high = array<i64: 0, 0, 1>, interior = array<i64: 0, 0, 0>, low = array<i64: 0, 0, 0>} : (tensor<1x1x36xf32>, tensor<f32>) -> tensor<1x1x37xf32>
    %287 = "graph.slice"(%286) {shape = array<i64: 1, 1, 36>, start = array<i64: 0, 0, 1>, strides = array<i64: 1, 1, 1>} : (tensor<1x1x37xf32>) -> tensor<1x1x36xf32>
    %cst_47 = arith.constant dense<1> : tensor<1x36xi32>
    %288 = arith.addi %1, %cst_47 : tensor<1x36xi32>
    %cst_48 = arith.constant dense<35> : tensor<1x36xi32>
    %289 = arith.cmpi eq, %1, %cst_48 : tensor<1x36xi32>
    %290 = arith.subf %287, %285 : tensor<1x1x36xf32>
    %291 = arith.subi %288, %1 : tensor<1x36xi32>
    %292 = arith.sitofp %291 : tensor<1x36xi32> to tensor<1x36xf32>
    %cst_49 = arith.constant dense<8.27842294E-10> : tensor<1x36xf32>
    %293 = arith.mulf %292, %cst_49 : tensor<1x36xf32>
    %294 = "graph.broadcast"(%293) {axes = array<i64: 1, 2>, shape = array<i64: 1, 1, 36>} : (tensor<1x36xf32>) -> tensor<1x1x36xf32>
    %295 = arith.addf %290, %294 : tensor<1x1x36xf32>
    %cst_50 = arith.constant dense<5.000000e-01> : tensor<1x1x36xf32>
    %296 = arith.mulf %295, %cst_50 : tensor<1x1x36xf32>
    %cst_51 = arith.constant dense<8.000000e+00> : tensor<1x1x36xf32>
    %297 = "graph.broadcast"(%289) {axes = array<i64: 1, 2>, shape = array<i64: 1, 1, 36>} : (tensor<1x36xi1>) -> tensor<1x1x36xi1>
    %298 = arith.select %297, %cst_51, %296 : tensor<1x1x36xi1>, tensor<1x1x36xf32>
    %299 = "graph.broadcast"(%285) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x1x36xf32>) -> tensor<1x36x36xf32>
    %300 = arith.subf %266, %299 : tensor<1x36x36xf32>
    %301 = arith.subi %280, %281 : tensor<1x36x36xi32>
    %302 = arith.sitofp %301 : tensor<1x36x36xi32> to tensor<1x36x36xf32>
    %cst_52 = arith.constant dense<8.27842294E-10> : tensor<1x36x36xf32>
    %303 = arith.mulf %302, %cst_52 : tensor<1x36x36xf32>
    %304 = arith.addf %300, %303 : tensor<1x36x36xf32>
    %305 = "graph.broadcast"(%298) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x1x36xf32>) -> tensor<1x36x36xf32>
    %306 = arith.subf %304, %305 : tensor<1x36x36xf32>
    %307 = "graph.broadcast"(%279) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x36x1xf32>) -> tensor<1x36x36xf32>
    %308 = arith.divf %307, %306 : tensor<1x36x36xf32>
    %309 = "graph.reduce"(%308, %cst) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<1x36x36xf32>, tensor<f32>) -> tensor<1x36xf32>
    %310 = "graph.reshape"(%309) {shape = array<i64: 1, 1, 36>} : (tensor<1x36xf32>) -> tensor<1x1x36xf32>
    %cst_53 = arith.constant dense<1.000000e+00> : tensor<1x1x36xf32>
    %311 = arith.addf %310, %cst_53 : tensor<1x1x36xf32>
    %cst_54 = arith.constant dense<0.000000e+00> : tensor<1x1x36xf32>
    %312 = arith.cmpf ogt, %311, %cst_54 : tensor<1x1x36xf32>
    %313 = arith.ori %297, %312 : tensor<1x1x36xi1>
    %314 = arith.select %313, %285, %287 : tensor<1x1x36xi1>, tensor<1x1x36xf32>
    %315 = "graph.broadcast"(%1) {axes = array<i64: 1, 2>, shape = array<i64: 1, 1, 36>} : (tensor<1x36xi32>) -> tensor<1x1x36xi32>
    %316 = "graph.broadcast"(%288) {axes = array<i64: 1, 2>, shape = array<i64: 1, 1, 36>} : (tensor<1x36xi32>) -> tensor<1x1x36xi32>
    %317 = arith.select %313, %315, %316 : tensor<1x1x36xi1>, tensor<1x1x36xi32>
    %318 = arith.bitcast %298 : tensor<1x1x36xf32> to tensor<1x1x36xi32>
    %cst_55 = arith.constant dense<0> : tensor<1x1x36xi32>
    %cst_56 = arith.constant dense<1> : tensor<1x1x36xi32>
    %319:2 = scf.for %arg1 = %c0 to %c31 step %c1 iter_args(%arg2 = %cst_13, %arg3 = %cst_55) -> (tensor<i32>, tensor<1x1x36xi32>) {
      %490 = arith.addi %arg2, %cst_12 : tensor<i32>
      %491 = arith.subi %cst_41, %arg2 : tensor<i32>
      %492 = "graph.broadcast"(%491) {axes = array<i64>, shape = array<i64: 1, 1, 36>} : (tensor<i32>) -> tensor<1x1x36xi32>
      %493 = arith.shli %cst_56, %492 : tensor<1x1x36xi32>
      %494 = arith.ori %arg3, %493 : tensor<1x1x36xi32>
      %495 = arith.cmpi sle, %494, %318 : tensor<1x1x36xi32>
      %496 = arith.bitcast %494 : tensor<1x1x36xi32> to tensor<1x1x36xf32>
      %497 = arith.negf %496 : tensor<1x1x36xf32>
      %498 = arith.select %313, %496, %497 : tensor<1x1x36xi1>, tensor<1x1x36xf32>
      %499 = "graph.broadcast"(%314) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x1x36xf32>) -> tensor<1x36x36xf32>
      %500 = arith.subf %266, %499 : tensor<1x36x36xf32>
      %501 = "graph.broadcast"(%317) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x1x36xi32>) -> tensor<1x36x36xi32>
      %502 = arith.subi %280, %501 : tensor<1x36x36xi32>
      %503 = arith.sitofp %502 : tensor<1x36x36xi32> to tensor<1x36x36xf32>
      %504 = arith.mulf %503, %cst_52 : tensor<1x36x36xf32>
      %505 = arith.addf %500, %504 : tensor<1x36x36xf32>
      %506 = "graph.broadcast"(%498) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x1x36xf32>) -> tensor<1x36x36xf32>
      %507 = arith.subf %505, %506 : tensor<1x36x36xf32>
      %508 = arith.divf %307, %507 : tensor<1x36x36xf32>
      %509 = "graph.reduce"(%508, %cst) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<1x36x36xf32>, tensor<f32>) -> tensor<1x36xf32>
      %510 = "graph.reshape"(%509) {shape = array<i64: 1, 1, 36>} : (tensor<1x36xf32>) -> tensor<1x1x36xf32>
      %511 = arith.addf %510, %cst_53 : tensor<1x1x36xf32>
      %512 = arith.negf %511 : tensor<1x1x36xf32>
      %513 = arith.select %313, %511, %512 : tensor<1x1x36xi1>, tensor<1x1x36xf32>
      %514 = arith.cmpf olt, %513, %cst_54 : tensor<1x1x36xf32>
      %515 = arith.andi %495, %514 : tensor<1x1x36xi1>
      %516 = arith.select %515, %494, %arg3 : tensor<1x1x36xi1>, tensor<1x1x36xi32>
      scf.yield %490, %516 : tensor<i32>, tensor<1x1x36xi32>
    }
    %320 = arith.bitcast %319#1 : tensor<1x1x36xi32> to tensor<1x1x36xf32>
    %321 = arith.negf %320 : tensor<1x1x36xf32>
    %322 = arith.select %313, %320, %321 : tensor<1x1x36xi1>, tensor<1x1x36xf32>
    %cst_57 = arith.constant dense<1.000000e+00> : tensor<1x36x36xf32>
    %323 = arith.addf %314, %322 : tensor<1x1x36xf32>
    %324 = "graph.reshape"(%323) {shape = array<i64: 1, 36>} : (tensor<1x1x36xf32>) -> tensor<1x36xf32>
    %325 = "graph.broadcast"(%87) {axes = array<i64: 0, 1>, shape = array<i64: 1, 36>} : (tensor<1x1xf32>) -> tensor<1x36xf32>
    %326 = arith.mulf %324, %325 : tensor<1x36xf32>
    %327 = "graph.reshape"(%135) {shape = array<i64: 1, 4>} : (tensor<4xi1>) -> tensor<1x4xi1>
    %cst_58 = arith.constant dense<false> : tensor<i1>
    %328 = "graph.reduce"(%327, %cst_58) {axes = array<i64: 1>, combiner = @arith_ori_i1} : (tensor<1x4xi1>, tensor<i1>) -> tensor<1xi1>
    %329 = "graph.reshape"(%326) {shape = array<i64: 36, 1>} : (tensor<1x36xf32>) -> tensor<36x1xf32>
    %330 = "graph.broadcast"(%40) {axes = array<i64: 0, 1>, shape = array<i64: 36, 1>} : (tensor<1x1xi1>) -> tensor<36x1xi1>
    %331 = arith.select %330, %65, %329 : tensor<36x1xi1>, tensor<36x1xf32>
    %332 = "graph.reshape"(%328) {shape = array<i64: 1, 1>} : (tensor<1xi1>) -> tensor<1x1xi1>
    %333 = arith.select %40, %62, %332 : tensor<1x1xi1>, tensor<1x1xi1>
    %334 = "graph.sort"(%331, %0) {axis = 0 : i64, comparator = @compare} : (tensor<36x1xf32>, tensor<36x1xi32>) -> tuple<tensor<36x1xf32>, tensor<36x1xi32>>
    %335:2 = builtin.unrealized_conversion_cast %334 : tuple<tensor<36x1xf32>, tensor<36x1xi32>> to tensor<36x1xf32>, tensor<36x1xi32>
    %336 = arith.ori %333, %19 : tensor<1x1xi1>
    %337 = "graph.broadcast"(%30) {axes = array<i64: 0, 1>, shape = array<i64: 36, 1>} : (tensor<1x1xf32>) -> tensor<36x1xf32>
    %338 = arith.mulf %335#0, %337 : tensor<36x1xf32>
    %cst_59 = arith.constant dense<1.000000e+00> : tensor<36x1xf32>
    %cst_60 = arith.constant dense<0x7FC00000> : tensor<36x1xf32>
    %339 = "graph.broadcast"(%336) {axes = array<i64: 0, 1>, shape = array<i64: 36, 1>} : (tensor<1x1xi1>) -> tensor<36x1xi1>
    %340 = arith.select %339, %cst_60, %cst_59 : tensor<36x1xi1>, tensor<36x1xf32>
    %341 = arith.mulf %338, %340 : tensor<36x1xf32>
    %342 = "graph.reshape"(%341) {shape = array<i64: 36>} : (tensor<36x1xf32>) -> tensor<36xf32>
    %343 = math.absf %arg0 : tensor<36x36xf32>
    %344 = "graph.reduce"(%343, %cst) {axes = array<i64: 0, 1>, combiner = @arith_maximumf_f32} : (tensor<36x36xf32>, tensor<f32>) -> tensor<f32>
    %345 = "graph.reshape"(%344) {shape = array<i64: 1, 1>} : (tensor<f32>) -> tensor<1x1xf32>
    %346 = arith.bitcast %345 : tensor<1x1xf32> to tensor<1x1xi32>
    %347 = arith.shrsi %346, %cst_0 : tensor<1x1xi32>
    %348 = arith.subi %347, %cst_1 : tensor<1x1xi32>
    %349 = arith.subi %cst_2, %348 : tensor<1x1xi32>
    %350 = arith.addi %349, %cst_3 : tensor<1x1xi32>
    %351 = arith.minsi %350, %cst_4 : tensor<1x1xi32>
    %352 = arith.cmpf olt, %345, %cst_5 : tensor<1x1xf32>
    %353 = arith.xori %352, %cst_6 : tensor<1x1xi1>
    %354 = arith.addi %351, %cst_1 : tensor<1x1xi32>
    %355 = arith.shli %354, %cst_0 : tensor<1x1xi32>
    %356 = arith.bitcast %355 : tensor<1x1xi32> to tensor<1x1xf32>
    %357 = "graph.broadcast"(%356) {axes = array<i64: 0, 1>, shape = array<i64: 36, 36>} : (tensor<1x1xf32>) -> tensor<36x36xf32>
    %358 = arith.mulf %arg0, %357 : tensor<36x36xf32>
    %359 = "graph.broadcast"(%353) {axes = array<i64: 0, 1>, shape = array<i64: 36, 36>} : (tensor<1x1xi1>) -> tensor<36x36xi1>
    %360 = arith.select %359, %cst_7, %358 : tensor<36x36xi1>, tensor<36x36xf32>
    %361 = arith.subi %cst_2, %351 : tensor<1x1xi32>
    %362 = arith.addi %361, %cst_1 : tensor<1x1xi32>
    %363 = arith.shli %362, %cst_0 : tensor<1x1xi32>
    %364 = arith.bitcast %363 : tensor<1x1xi32> to tensor<1x1xf32>
    %365 = math.absf %360 : tensor<36x36xf32>
    %366 = "graph.reduce"(%365, %cst) {axes = array<i64: 0>, combiner = @arith_maximumf_f32} : (tensor<36x36xf32>, tensor<f32>) -> tensor<36xf32>
    %367 = "graph.reshape"(%366) {shape = array<i64: 1, 36>} : (tensor<36xf32>) -> tensor<1x36xf32>
    %cst_61 = arith.constant dense<0.000000e+00> : tensor<1x36xf32>
    %368 = arith.cmpf oeq, %367, %cst_61 : tensor<1x36xf32>
    %cst_62 = arith.constant dense<1.000000e+00> : tensor<1x36xf32>
    %369 = arith.select %368, %cst_62, %367 : tensor<1x36xi1>, tensor<1x36xf32>
    %370 = "graph.broadcast"(%369) {axes = array<i64: 0, 1>, shape = array<i64: 36, 36>} : (tensor<1x36xf32>) -> tensor<36x36xf32>
    %371 = arith.divf %360, %370 : tensor<36x36xf32>
    %372 = arith.mulf %371, %371 : tensor<36x36xf32>
    %373 = "graph.reduce"(%372, %cst) {axes = array<i64: 0>, combiner = @arith_addf_f32} : (tensor<36x36xf32>, tensor<f32>) -> tensor<36xf32>
    %374 = "graph.reshape"(%373) {shape = array<i64: 1, 36>} : (tensor<36xf32>) -> tensor<1x36xf32>
    %375 = math.sqrt %374 : tensor<1x36xf32>
    %376 = arith.mulf %375, %369 : tensor<1x36xf32>
    %377 = "graph.transpose"(%376) {permutation = array<i64: 1, 0>} : (tensor<1x36xf32>) -> tensor<36x1xf32>
    %378 = "graph.sort"(%377, %0) {axis = 0 : i64, comparator = @compare_4} : (tensor<36x1xf32>, tensor<36x1xi32>) -> tuple<tensor<36x1xf32>, tensor<36x1xi32>>
    %379:2 = builtin.unrealized_conversion_cast %378 : tuple<tensor<36x1xf32>, tensor<36x1xi32>> to tensor<36x1xf32>, tensor<36x1xi32>
    %380 = "graph.transpose"(%379#1) {permutation = array<i64: 1, 0>} : (tensor<36x1xi32>) -> tensor<1x36xi32>
    %381 = "graph.broadcast"(%380) {axes = array<i64: 0, 1>, shape = array<i64: 36, 36>} : (tensor<1x36xi32>) -> tensor<36x36xi32>
    %382 = "graph.gather"(%360, %381) {axes = array<i64: 1>, follows = array<i64: 0, -1>, shape = array<i64: 36, 36>} : (tensor<36x36xf32>, tensor<36x36xi32>) -> tensor<36x36xf32>
    %383 = "graph.reshape"(%382) {shape = array<i64: 1, 36, 36>} : (tensor<36x36xf32>) -> tensor<1x36x36xf32>
    %384 = "graph.panel"(%383, %cst_13) {complex = false, reference = @panel_5, step = "qr"} : (tensor<1x36x36xf32>, tensor<i32>) -> tuple<tensor<1x36x36xf32>, tensor<1x36xf32>>
    %385:2 = builtin.unrealized_conversion_cast %384 : tuple<tensor<1x36x36xf32>, tensor<1x36xf32>> to tensor<1x36x36xf32>, tensor<1x36xf32>
    %386 = "graph.reshape"(%385#0) {shape = array<i64: 36, 36>} : (tensor<1x36x36xf32>) -> tensor<36x36xf32>
    %387 = arith.select %5, %cst_7, %386 : tensor<36x36xi1>, tensor<36x36xf32>
    %388 = "graph.broadcast"(%379#1) {axes = array<i64: 0, 1>, shape = array<i64: 36, 36>} : (tensor<36x1xi32>) -> tensor<36x36xi32>
    %389 = arith.cmpi ne, %388, %3 : tensor<36x36xi32>
    %cst_63 = arith.constant dense<0> : tensor<36x1xi32>
    %cst_64 = arith.constant dense<0> : tensor<36x36xi32>
    %390 = arith.select %389, %cst_64, %2 : tensor<36x36xi1>, tensor<36x36xi32>
    %391 = "graph.reduce"(%390, %cst_13) {axes = array<i64: 0>, combiner = @arith_addi_i32} : (tensor<36x36xi32>, tensor<i32>) -> tensor<36xi32>
    %392 = "graph.reshape"(%391) {shape = array<i64: 1, 36>} : (tensor<36xi32>) -> tensor<1x36xi32>
    %393 = "graph.broadcast"(%392) {axes = array<i64: 0, 1>, shape = array<i64: 36, 36>} : (tensor<1x36xi32>) -> tensor<36x36xi32>
    %394 = "graph.gather"(%387, %393) {axes = array<i64: 1>, follows = array<i64: 0, -1>, shape = array<i64: 36, 36>} : (tensor<36x36xf32>, tensor<36x36xi32>) -> tensor<36x36xf32>
    %cst_65 = arith.constant dense<0.000000e+00> : tensor<36x1xf32>
    %395 = arith.cmpf oeq, %377, %cst_65 : tensor<36x1xf32>
    %396 = math.absf %377 : tensor<36x1xf32>
    %397 = "graph.reduce"(%396, %cst) {axes = array<i64: 0>, combiner = @arith_maximumf_f32} : (tensor<36x1xf32>, tensor<f32>) -> tensor<1xf32>
    %398 = "graph.reshape"(%397) {shape = array<i64: 1, 1>} : (tensor<1xf32>) -> tensor<1x1xf32>
    %399 = "graph.broadcast"(%398) {axes = array<i64: 0, 1>, shape = array<i64: 36, 1>} : (tensor<1x1xf32>) -> tensor<36x1xf32>
    %400 = arith.select %395, %399, %377 : tensor<36x1xi1>, tensor<36x1xf32>
    %401 = "graph.reduce"(%400, %cst_8) {axes = array<i64: 0>, combiner = @arith_minimumf_f32} : (tensor<36x1xf32>, tensor<f32>) -> tensor<1xf32>
    %402 = "graph.reduce"(%400, %cst_9) {axes = array<i64: 0>, combiner = @arith_maximumf_f32} : (tensor<36x1xf32>, tensor<f32>) -> tensor<1xf32>
    %403 = arith.cmpf ogt, %401, %cst_10 : tensor<1xf32>
    %404 = arith.mulf %402, %cst_11 : tensor<1xf32>
    %405 = arith.cmpf olt, %401, %404 : tensor<1xf32>
    %406 = arith.andi %403, %405 : tensor<1xi1>
    %407 = "graph.reshape"(%406) {shape = array<i64: 1, 1>} : (tensor<1xi1>) -> tensor<1x1xi1>
    %408 = "graph.reshape"(%394) {shape = array<i64: 1, 36, 36>} : (tensor<36x36xf32>) -> tensor<1x36x36xf32>
    %409 = arith.xori %407, %cst_6 : tensor<1x1xi1>
    %410 = "graph.broadcast"(%409) {axes = array<i64: 0, 1>, shape = array<i64: 36, 36>} : (tensor<1x1xi1>) -> tensor<36x36xi1>
    %411 = arith.select %410, %cst_7, %394 : tensor<36x36xi1>, tensor<36x36xf32>
    %412 = "graph.reshape"(%411) {shape = array<i64: 1, 36, 36>} : (tensor<36x36xf32>) -> tensor<1x36x36xf32>
    %413 = "graph.pad"(%412, %cst) {high = array<i64: 0, 28, 0>, interior = array<i64: 0, 0, 0>, low = array<i64: 0, 0, 0>} : (tensor<1x36x36xf32>, tensor<f32>) -> tensor<1x64x36xf32>
    %414 = arith.extui %407 : tensor<1x1xi1> to tensor<1x1xi32>
    %415 = "graph.broadcast"(%414) {axes = array<i64: 0, 1>, shape = array<i64: 1, 2>} : (tensor<1x1xi32>) -> tensor<1x2xi32>
    %416:3 = scf.while (%arg1 = %413, %arg2 = %415, %arg3 = %cst_13) : (tensor<1x64x36xf32>, tensor<1x2xi32>, tensor<i32>) -> (tensor<1x64x36xf32>, tensor<1x2xi32>, tensor<i32>) {
      %490 = "graph.reduce"(%arg2, %cst_13) {axes = array<i64: 0, 1>, combiner = @arith_ori_i32} : (tensor<1x2xi32>, tensor<i32>) -> tensor<i32>
      %491 = arith.cmpi ne, %490, %cst_13 : tensor<i32>
      %492 = arith.cmpi slt, %arg3, %cst_14 : tensor<i32>
      %493 = arith.andi %491, %492 : tensor<i1>
      %extracted = tensor.extract %493[] : tensor<i1>
      scf.condition(%extracted) %arg1, %arg2, %arg3 : tensor<1x64x36xf32>, tensor<1x2xi32>, tensor<i32>
    } do {
    ^bb0(%arg1: tensor<1x64x36xf32>, %arg2: tensor<1x2xi32>, %arg3: tensor<i32>):
      %490:2 = scf.for %arg4 = %c0 to %c3 step %c1 iter_args(%arg5 = %arg1, %arg6 = %cst_15) -> (tensor<1x64x36xf32>, tensor<1x2xi32>) {
        %492 = "graph.reshape"(%arg5) {shape = array<i64: 2, 32, 36>} : (tensor<1x64x36xf32>) -> tensor<2x32x36xf32>
        %493 = "graph.transpose"(%492) {permutation = array<i64: 0, 2, 1>} : (tensor<2x32x36xf32>) -> tensor<2x36x32xf32>
        %494 = "graph.dot"(%492, %493) {exact = true, lhs_batch = array<i64: 0>, lhs_contract = array<i64: 2>, rhs_batch = array<i64: 0>, rhs_contract = array<i64: 1>} : (tensor<2x32x36xf32>, tensor<2x36x32xf32>) -> tensor<2x32x32xf32>
        %495 = "graph.panel"(%494) {complex = false, reference = @panel_9, step = {jacobi = {tolerance = 6 : i64}}} : (tensor<2x32x32xf32>) -> tuple<tensor<2x32x32xf32>, tensor<2x32x32xf32>, tensor<2xi32>>
        %496:3 = builtin.unrealized_conversion_cast %495 : tuple<tensor<2x32x32xf32>, tensor<2x32x32xf32>, tensor<2xi32>> to tensor<2x32x32xf32>, tensor<2x32x32xf32>, tensor<2xi32>
        %497 = "graph.dot"(%496#1, %492) {exact = true, lhs_batch = array<i64: 0>, lhs_contract = array<i64: 2>, rhs_batch = array<i64: 0>, rhs_contract = array<i64: 1>} : (tensor<2x32x32xf32>, tensor<2x32x36xf32>) -> tensor<2x32x36xf32>
        %498 = "graph.broadcast"(%cst_16) {axes = array<i64: 1>, shape = array<i64: 1, 4, 16, 36>} : (tensor<4xi32>) -> tensor<1x4x16x36xi32>
        %499 = "graph.reshape"(%497) {shape = array<i64: 1, 4, 16, 36>} : (tensor<2x32x36xf32>) -> tensor<1x4x16x36xf32>
        %500 = "graph.gather"(%499, %498) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2, 3>, shape = array<i64: 1, 4, 16, 36>} : (tensor<1x4x16x36xf32>, tensor<1x4x16x36xi32>) -> tensor<1x4x16x36xf32>
        %501 = "graph.reshape"(%500) {shape = array<i64: 1, 64, 36>} : (tensor<1x4x16x36xf32>) -> tensor<1x64x36xf32>
        %502 = "graph.reshape"(%496#2) {shape = array<i64: 1, 2>} : (tensor<2xi32>) -> tensor<1x2xi32>
        %503 = arith.ori %arg6, %502 : tensor<1x2xi32>
        scf.yield %501, %503 : tensor<1x64x36xf32>, tensor<1x2xi32>
      }
      %491 = arith.addi %arg3, %cst_12 : tensor<i32>
      scf.yield %490#0, %490#1, %491 : tensor<1x64x36xf32>, tensor<1x2xi32>, tensor<i32>
    }
    %417 = "graph.reduce"(%416#1, %cst_13) {axes = array<i64: 1>, combiner = @arith_ori_i32} : (tensor<1x2xi32>, tensor<i32>) -> tensor<1xi32>
    %418 = arith.cmpi ne, %417, %cst_17 : tensor<1xi32>
    %419 = "graph.slice"(%416#0) {shape = array<i64: 1, 36, 36>, start = array<i64: 0, 0, 0>, strides = array<i64: 1, 1, 1>} : (tensor<1x64x36xf32>) -> tensor<1x36x36xf32>
    %420 = "graph.reshape"(%419) {shape = array<i64: 36, 36>} : (tensor<1x36x36xf32>) -> tensor<36x36xf32>
    %421 = "graph.reshape"(%418) {shape = array<i64: 1, 1>} : (tensor<1xi1>) -> tensor<1x1xi1>
    %422 = math.absf %420 : tensor<36x36xf32>
    %423 = "graph.reduce"(%422, %cst) {axes = array<i64: 1>, combiner = @arith_maximumf_f32} : (tensor<36x36xf32>, tensor<f32>) -> tensor<36xf32>
    %424 = "graph.reshape"(%423) {shape = array<i64: 36, 1>} : (tensor<36xf32>) -> tensor<36x1xf32>
    %425 = arith.cmpf oeq, %424, %cst_65 : tensor<36x1xf32>
    %426 = arith.select %425, %cst_59, %424 : tensor<36x1xi1>, tensor<36x1xf32>
    %427 = "graph.broadcast"(%426) {axes = array<i64: 0, 1>, shape = array<i64: 36, 36>} : (tensor<36x1xf32>) -> tensor<36x36xf32>
    %428 = arith.divf %420, %427 : tensor<36x36xf32>
    %429 = arith.mulf %428, %428 : tensor<36x36xf32>
    %430 = "graph.reduce"(%429, %cst) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<36x36xf32>, tensor<f32>) -> tensor<36xf32>
    %431 = "graph.reshape"(%430) {shape = array<i64: 36, 1>} : (tensor<36xf32>) -> tensor<36x1xf32>
    %432 = math.sqrt %431 : tensor<36x1xf32>
    %433 = arith.mulf %432, %426 : tensor<36x1xf32>
    %434 = "graph.transpose"(%408) {permutation = array<i64: 0, 2, 1>} : (tensor<1x36x36xf32>) -> tensor<1x36x36xf32>
    %435 = "graph.panel"(%434) {complex = false, reference = @panel_10, step = "bidiagonal"} : (tensor<1x36x36xf32>) -> tensor<1x36x36xf32>
    %436 = "graph.transpose"(%435) {permutation = array<i64: 0, 2, 1>} : (tensor<1x36x36xf32>) -> tensor<1x36x36xf32>
    %437 = "graph.reshape"(%435) {shape = array<i64: 1, 1296>} : (tensor<1x36x36xf32>) -> tensor<1x1296xf32>
    %438 = "graph.slice"(%437) {shape = array<i64: 1, 36>, start = array<i64: 0, 0>, strides = array<i64: 1, 37>} : (tensor<1x1296xf32>) -> tensor<1x36xf32>
    %439 = "graph.slice"(%436) {shape = array<i64: 1, 35, 36>, start = array<i64: 0, 1, 0>, strides = array<i64: 1, 1, 1>} : (tensor<1x36x36xf32>) -> tensor<1x35x36xf32>
    %440 = "graph.reshape"(%439) {shape = array<i64: 1, 1260>} : (tensor<1x35x36xf32>) -> tensor<1x1260xf32>
    %441 = "graph.slice"(%440) {shape = array<i64: 1, 35>, start = array<i64: 0, 0>, strides = array<i64: 1, 37>} : (tensor<1x1260xf32>) -> tensor<1x35xf32>
    %442 = "graph.pad"(%441, %cst) {high = array<i64: 0, 1>, interior = array<i64: 0, 0>, low = array<i64: 0, 0>} : (tensor<1x35xf32>, tensor<f32>) -> tensor<1x36xf32>
    %443 = arith.mulf %438, %438 : tensor<1x36xf32>
    %444 = arith.mulf %442, %442 : tensor<1x36xf32>
    %445 = arith.addf %443, %444 : tensor<1x36xf32>
    %446 = "graph.reduce"(%445, %cst_9) {axes = array<i64: 1>, combiner = @arith_maximumf_f32} : (tensor<1x36xf32>, tensor<f32>) -> tensor<1xf32>
    %447 = "graph.reshape"(%446) {shape = array<i64: 1, 1>} : (tensor<1xf32>) -> tensor<1x1xf32>
    %448 = "graph.broadcast"(%447) {axes = array<i64: 0, 1>, shape = array<i64: 1, 36>} : (tensor<1x1xf32>) -> tensor<1x36xf32>
    %cst_66 = arith.constant dense<4.000000e+00> : tensor<1x36xf32>
    %449 = arith.mulf %448, %cst_66 : tensor<1x36xf32>
    %450 = arith.bitcast %449 : tensor<1x36xf32> to tensor<1x36xi32>
    %cst_67 = arith.constant dense<0> : tensor<1x36xi32>
    %cst_68 = arith.constant dense<0xCB000000> : tensor<1x36xf32>
    %cst_69 = arith.constant dense<36> : tensor<1x36xi32>
    %c36 = arith.constant 36 : index
    %451:2 = scf.for %arg1 = %c0 to %c31 step %c1 iter_args(%arg2 = %cst_13, %arg3 = %cst_67) -> (tensor<i32>, tensor<1x36xi32>) {
      %490 = arith.addi %arg2, %cst_12 : tensor<i32>
      %491 = arith.subi %cst_41, %arg2 : tensor<i32>
      %492 = "graph.broadcast"(%491) {axes = array<i64>, shape = array<i64: 1, 36>} : (tensor<i32>) -> tensor<1x36xi32>
      %493 = arith.shli %cst_47, %492 : tensor<1x36xi32>
      %494 = arith.ori %arg3, %493 : tensor<1x36xi32>
      %495 = arith.cmpi sle, %494, %450 : tensor<1x36xi32>
      %496 = arith.bitcast %494 : tensor<1x36xi32> to tensor<1x36xf32>
      %497 = arith.negf %496 : tensor<1x36xf32>
      %498:3 = scf.for %arg4 = %c0 to %c36 step %c1 iter_args(%arg5 = %cst_13, %arg6 = %497, %arg7 = %1) -> (tensor<i32>, tensor<1x36xf32>, tensor<1x36xi32>) {
        %502 = arith.addi %arg5, %cst_12 : tensor<i32>
        %503 = "graph.broadcast"(%arg5) {axes = array<i64>, shape = array<i64: 1, 1>} : (tensor<i32>) -> tensor<1x1xi32>
        %504 = "graph.gather"(%443, %503) {axes = array<i64: 1>, follows = array<i64: 0, -1>, shape = array<i64: 1, 1>} : (tensor<1x36xf32>, tensor<1x1xi32>) -> tensor<1x1xf32>
        %505 = "graph.broadcast"(%504) {axes = array<i64: 0, 1>, shape = array<i64: 1, 36>} : (tensor<1x1xf32>) -> tensor<1x36xf32>
        %506 = arith.addf %505, %arg6 : tensor<1x36xf32>
        %507 = arith.cmpf oeq, %506, %cst_61 : tensor<1x36xf32>
        %508 = arith.divf %arg6, %506 : tensor<1x36xf32>
        %509 = arith.select %507, %cst_68, %508 : tensor<1x36xi1>, tensor<1x36xf32>
        %510 = "graph.gather"(%444, %503) {axes = array<i64: 1>, follows = array<i64: 0, -1>, shape = array<i64: 1, 1>} : (tensor<1x36xf32>, tensor<1x1xi32>) -> tensor<1x1xf32>
        %511 = "graph.broadcast"(%510) {axes = array<i64: 0, 1>, shape = array<i64: 1, 36>} : (tensor<1x1xf32>) -> tensor<1x36xf32>
        %512 = arith.mulf %509, %511 : tensor<1x36xf32>
        %513 = arith.subf %512, %496 : tensor<1x36xf32>
        %514 = arith.cmpf olt, %506, %cst_61 : tensor<1x36xf32>
        %515 = arith.extui %514 : tensor<1x36xi1> to tensor<1x36xi32>
        %516 = arith.addi %arg7, %515 : tensor<1x36xi32>
        scf.yield %502, %513, %516 : tensor<i32>, tensor<1x36xf32>, tensor<1x36xi32>
      }
      %499 = arith.cmpi slt, %498#2, %cst_69 : tensor<1x36xi32>
      %500 = arith.andi %495, %499 : tensor<1x36xi1>
      %501 = arith.select %500, %494, %arg3 : tensor<1x36xi1>, tensor<1x36xi32>
      scf.yield %490, %501 : tensor<i32>, tensor<1x36xi32>
    }
    %452 = arith.bitcast %451#1 : tensor<1x36xi32> to tensor<1x36xf32>
    %453 = math.sqrt %452 : tensor<1x36xf32>
    %454 = "graph.reshape"(%453) {shape = array<i64: 36, 1>} : (tensor<1x36xf32>) -> tensor<36x1xf32>
    %455 = "graph.broadcast"(%407) {axes = array<i64: 0, 1>, shape = array<i64: 36, 1>} : (tensor<1x1xi1>) -> tensor<36x1xi1>
    %456 = arith.select %455, %433, %454 : tensor<36x1xi1>, tensor<36x1xf32>
    %457 = "graph.sort"(%456, %0) {axis = 0 : i64, comparator = @compare_11} : (tensor<36x1xf32>, tensor<36x1xi32>) -> tuple<tensor<36x1xf32>, tensor<36x1xi32>>
    %458:2 = builtin.unrealized_conversion_cast %457 : tuple<tensor<36x1xf32>, tensor<36x1xi32>> to tensor<36x1xf32>, tensor<36x1xi32>
    %459 = arith.ori %421, %353 : tensor<1x1xi1>
    %460 = "graph.broadcast"(%364) {axes = array<i64: 0, 1>, shape = array<i64: 36, 1>} : (tensor<1x1xf32>) -> tensor<36x1xf32>
    %461 = arith.mulf %458#0, %460 : tensor<36x1xf32>
    %462 = "graph.broadcast"(%459) {axes = array<i64: 0, 1>, shape = array<i64: 36, 1>} : (tensor<1x1xi1>) -> tensor<36x1xi1>
    %463 = arith.select %462, %cst_60, %cst_59 : tensor<36x1xi1>, tensor<36x1xf32>
    %464 = arith.mulf %461, %463 : tensor<36x1xf32>
    %465 = "graph.reshape"(%464) {shape = array<i64: 36>} : (tensor<36x1xf32>) -> tensor<36xf32>
    %466 = "graph.reshape"(%arg0) {shape = array<i64: 1, 36, 36>} : (tensor<36x36xf32>) -> tensor<1x36x36xf32>
    %467 = "graph.panel"(%466, %cst_13) {complex = false, reference = @panel_12, step = "lu"} : (tensor<1x36x36xf32>, tensor<i32>) -> tuple<tensor<1x36x36xf32>, tensor<1x36xi32>, tensor<1x36xi32>>
    %468:3 = builtin.unrealized_conversion_cast %467 : tuple<tensor<1x36x36xf32>, tensor<1x36xi32>, tensor<1x36xi32>> to tensor<1x36x36xf32>, tensor<1x36xi32>, tensor<1x36xi32>
    %469 = "graph.reshape"(%468#0) {shape = array<i64: 36, 36>} : (tensor<1x36x36xf32>) -> tensor<36x36xf32>
    %470 = "graph.panel"(%466, %cst_13) {complex = false, reference = @panel_17, step = "qr"} : (tensor<1x36x36xf32>, tensor<i32>) -> tuple<tensor<1x36x36xf32>, tensor<1x36xf32>>
    %471:2 = builtin.unrealized_conversion_cast %470 : tuple<tensor<1x36x36xf32>, tensor<1x36xf32>> to tensor<1x36x36xf32>, tensor<1x36xf32>
    %472 = "graph.reshape"(%471#0) {shape = array<i64: 36, 36>} : (tensor<1x36x36xf32>) -> tensor<36x36xf32>
    %473 = "graph.panel"(%466, %466) {complex = false, reference = @panel_21, step = {solve = {unit_diagonal = false, upwards = false}}} : (tensor<1x36x36xf32>, tensor<1x36x36xf32>) -> tensor<1x36x36xf32>
    %474 = "graph.reshape"(%473) {shape = array<i64: 36, 36>} : (tensor<1x36x36xf32>) -> tensor<36x36xf32>
    %cst_70 = arith.constant dense<1.000000e+00> : tensor<1x36x1xf32>
    %cst_71 = arith.constant dense<4.000000e+00> : tensor<1x36x1xf32>
    %475 = arith.cmpi eq, %0, %cst_63 : tensor<36x1xi32>
    %476 = "graph.broadcast"(%475) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<36x1xi1>) -> tensor<1x36x1xi1>
    %477 = arith.select %476, %cst_45, %cst_70 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
    %cst_72 = arith.constant dense<35> : tensor<36x1xi32>
    %478 = arith.cmpi eq, %0, %cst_72 : tensor<36x1xi32>
    %479 = "graph.broadcast"(%478) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<36x1xi1>) -> tensor<1x36x1xi1>
    %480 = arith.select %479, %cst_45, %cst_70 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
    %481 = "graph.concatenate"(%477, %cst_71, %480) {axis = 2 : i64} : (tensor<1x36x1xf32>, tensor<1x36x1xf32>, tensor<1x36x1xf32>) -> tensor<1x36x3xf32>
    %482 = "graph.panel"(%481, %466) {complex = false, reference = @panel_22, step = "band"} : (tensor<1x36x3xf32>, tensor<1x36x36xf32>) -> tuple<tensor<1x36x36xf32>, tensor<1xi32>>
    %483:2 = builtin.unrealized_conversion_cast %482 : tuple<tensor<1x36x36xf32>, tensor<1xi32>> to tensor<1x36x36xf32>, tensor<1xi32>
    %484 = arith.cmpi ne, %483#1, %cst_17 : tensor<1xi32>
    %485 = "graph.reshape"(%484) {shape = array<i64: 1, 1, 1>} : (tensor<1xi1>) -> tensor<1x1x1xi1>
    %cst_73 = arith.constant dense<0x7FC00000> : tensor<1x36x36xf32>
    %486 = "graph.broadcast"(%485) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x1x1xi1>) -> tensor<1x36x36xi1>
    %487 = arith.select %486, %cst_73, %cst_57 : tensor<1x36x36xi1>, tensor<1x36x36xf32>
    %488 = arith.mulf %483#0, %487 : tensor<1x36x36xf32>
    %489 = "graph.reshape"(%488) {shape = array<i64: 36, 36>} : (tensor<1x36x36xf32>) -> tensor<36x36xf32>
    return %342, %465, %469, %472, %474, %489 : tensor<36xf32>, tensor<36xf32>, tensor<36x36xf32>, tensor<36x36xf32>, tensor<36x36xf32>, tensor<36x36xf32>
  }
  func.func private @arith_maximumf_f32(%arg0: tensor<f32>, %arg1: tensor<f32>) -> tensor<f32> {
    %0 = arith.maximumf %arg0, %arg1 : tensor<f32>
    return %0 : tensor<f32>
  }
  func.func private @arith_minimumf_f32(%arg0: tensor<f32>, %arg1: tensor<f32>) -> tensor<f32> {
    %0 = arith.minimumf %arg0, %arg1 : tensor<f32>
    return %0 : tensor<f32>
  }
  func.func private @arith_ori_i32(%arg0: tensor<i32>, %arg1: tensor<i32>) -> tensor<i32> {
    %0 = arith.ori %arg0, %arg1 : tensor<i32>
    return %0 : tensor<i32>
  }
  func.func private @panel(%arg0: tensor<2x32x32xf32>) -> (tensor<2x32x32xf32>, tensor<2x32x32xf32>, tensor<2xi32>) {
    %0 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 32, 1>} : () -> tensor<32x1xi32>
    %1 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 32>} : () -> tensor<1x32xi32>
    %cst = arith.constant dense<0> : tensor<i32>
    %cst_0 = arith.constant dense<0> : tensor<2x32x1xi32>
    %2 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 32, 32>} : () -> tensor<32x32xi32>
    %3 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 32, 32>} : () -> tensor<32x32xi32>
    %4 = arith.cmpi eq, %2, %3 : tensor<32x32xi32>
    %5 = arith.uitofp %4 : tensor<32x32xi1> to tensor<32x32xf32>
    %6 = "graph.broadcast"(%5) {axes = array<i64: 1, 2>, shape = array<i64: 2, 32, 32>} : (tensor<32x32xf32>) -> tensor<2x32x32xf32>
    %cst_1 = arith.constant dense<32> : tensor<i32>
    %cst_2 = arith.constant dense<1> : tensor<i32>
    %cst_3 = arith.constant dense<0> : tensor<32x1xi32>
    %cst_4 = arith.constant dense<32> : tensor<32x1xi32>
    %cst_5 = arith.constant dense<8.27180613E-25> : tensor<2x32x1xf32>
    %cst_6 = arith.constant dense<1.1920929E-7> : tensor<2x32x1xf32>
    %cst_7 = arith.constant dense<5.000000e-01> : tensor<2x32x1xf32>
    %cst_8 = arith.constant dense<0x7F800000> : tensor<2x32x1xf32>
    %cst_9 = arith.constant dense<0.000000e+00> : tensor<2x32x1xf32>
    %cst_10 = arith.constant dense<1.000000e+00> : tensor<2x32x1xf32>
    %cst_11 = arith.constant dense<true> : tensor<2x32x1xi1>
    %7 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 1>} : () -> tensor<1x1xi32>
    %cst_12 = arith.constant dense<0.000000e+00> : tensor<2x32x32xf32>
    %cst_13 = arith.constant dense<1> : tensor<2x32x1xi32>
    %8:4 = scf.while (%arg1 = %cst, %arg2 = %arg0, %arg3 = %6, %arg4 = %cst_0) : (tensor<i32>, tensor<2x32x32xf32>, tensor<2x32x32xf32>, tensor<2x32x1xi32>) -> (tensor<i32>, tensor<2x32x32xf32>, tensor<2x32x32xf32>, tensor<2x32x1xi32>) {
      %10 = arith.cmpi slt, %arg1, %cst_1 : tensor<i32>
      %extracted = tensor.extract %10[] : tensor<i1>
      scf.condition(%extracted) %arg1, %arg2, %arg3, %arg4 : tensor<i32>, tensor<2x32x32xf32>, tensor<2x32x32xf32>, tensor<2x32x1xi32>
    } do {
    ^bb0(%arg1: tensor<i32>, %arg2: tensor<2x32x32xf32>, %arg3: tensor<2x32x32xf32>, %arg4: tensor<2x32x1xi32>):
      %10 = arith.addi %arg1, %cst_2 : tensor<i32>
      %11 = "graph.broadcast"(%arg1) {axes = array<i64>, shape = array<i64: 32, 1>} : (tensor<i32>) -> tensor<32x1xi32>
      %12 = arith.subi %11, %0 : tensor<32x1xi32>
      %13 = arith.cmpi slt, %12, %cst_3 : tensor<32x1xi32>
      %14 = arith.addi %12, %cst_4 : tensor<32x1xi32>
      %15 = arith.select %13, %14, %12 : tensor<32x1xi1>, tensor<32x1xi32>
      %16 = "graph.broadcast"(%0) {axes = array<i64: 1, 2>, shape = array<i64: 2, 32, 1>} : (tensor<32x1xi32>) -> tensor<2x32x1xi32>
      %17 = "graph.gather"(%arg2, %16) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 2, 32, 1>} : (tensor<2x32x32xf32>, tensor<2x32x1xi32>) -> tensor<2x32x1xf32>
      %18 = "graph.broadcast"(%15) {axes = array<i64: 1, 2>, shape = array<i64: 2, 32, 1>} : (tensor<32x1xi32>) -> tensor<2x32x1xi32>
      %19 = "graph.gather"(%arg2, %18) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 2, 32, 1>} : (tensor<2x32x32xf32>, tensor<2x32x1xi32>) -> tensor<2x32x1xf32>
      %20 = arith.cmpi slt, %0, %15 : tensor<32x1xi32>
      %21 = "graph.gather"(%17, %18) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 2, 32, 1>} : (tensor<2x32x1xf32>, tensor<2x32x1xi32>) -> tensor<2x32x1xf32>
      %22 = arith.maxsi %0, %15 : tensor<32x1xi32>
      %23 = "graph.broadcast"(%22) {axes = array<i64: 1, 2>, shape = array<i64: 2, 32, 1>} : (tensor<32x1xi32>) -> tensor<2x32x1xi32>
      %24 = "graph.gather"(%19, %23) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 2, 32, 1>} : (tensor<2x32x1xf32>, tensor<2x32x1xi32>) -> tensor<2x32x1xf32>
      %25 = "graph.broadcast"(%20) {axes = array<i64: 1, 2>, shape = array<i64: 2, 32, 1>} : (tensor<32x1xi1>) -> tensor<2x32x1xi1>
      %26 = arith.select %25, %17, %21 : tensor<2x32x1xi1>, tensor<2x32x1xf32>
      %27 = arith.select %25, %21, %17 : tensor<2x32x1xi1>, tensor<2x32x1xf32>
      %28 = arith.cmpi ne, %0, %15 : tensor<32x1xi32>
      %29 = math.absf %24 : tensor<2x32x1xf32>
      %30 = math.absf %26 : tensor<2x32x1xf32>
      %31 = arith.maximumf %30, %cst_5 : tensor<2x32x1xf32>
      %32 = math.sqrt %31 : tensor<2x32x1xf32>
      %33 = math.absf %27 : tensor<2x32x1xf32>
      %34 = arith.maximumf %33, %cst_5 : tensor<2x32x1xf32>
      %35 = math.sqrt %34 : tensor<2x32x1xf32>
      %36 = arith.mulf %32, %35 : tensor<2x32x1xf32>
      %37 = arith.mulf %36, %cst_6 : tensor<2x32x1xf32>
      %38 = arith.cmpf ogt, %29, %37 : tensor<2x32x1xf32>
      %39 = "graph.broadcast"(%28) {axes = array<i64: 1, 2>, shape = array<i64: 2, 32, 1>} : (tensor<32x1xi1>) -> tensor<2x32x1xi1>
      %40 = arith.andi %39, %38 : tensor<2x32x1xi1>
      %41 = arith.subf %27, %26 : tensor<2x32x1xf32>
      %42 = arith.mulf %41, %cst_7 : tensor<2x32x1xf32>
      %43 = math.absf %42 : tensor<2x32x1xf32>
      %44 = math.absf %29 : tensor<2x32x1xf32>
      %45 = math.absf %43 : tensor<2x32x1xf32>
      %46 = arith.cmpf oeq, %45, %cst_8 : tensor<2x32x1xf32>
      %47 = math.absf %44 : tensor<2x32x1xf32>
      %48 = arith.cmpf oeq, %47, %cst_8 : tensor<2x32x1xf32>
      %49 = arith.ori %46, %48 : tensor<2x32x1xi1>
      %50 = arith.maximumf %43, %44 : tensor<2x32x1xf32>
      %51 = arith.select %49, %cst_8, %50 : tensor<2x32x1xi1>, tensor<2x32x1xf32>
      %52 = arith.cmpf oeq, %51, %cst_9 : tensor<2x32x1xf32>
      %53 = math.absf %51 : tensor<2x32x1xf32>
      %54 = arith.cmpf oeq, %53, %cst_8 : tensor<2x32x1xf32>
      %55 = arith.ori %52, %54 : tensor<2x32x1xi1>
      %56 = arith.minimumf %43, %44 : tensor<2x32x1xf32>
      %57 = arith.divf %56, %51 : tensor<2x32x1xf32>
      %58 = arith.select %55, %cst_9, %57 : tensor<2x32x1xi1>, tensor<2x32x1xf32>
      %59 = arith.mulf %58, %58 : tensor<2x32x1xf32>
      %60 = arith.addf %59, %cst_10 : tensor<2x32x1xf32>
      %61 = math.sqrt %60 : tensor<2x32x1xf32>
      %62 = arith.mulf %51, %61 : tensor<2x32x1xf32>
      %63 = math.copysign %62, %42 : tensor<2x32x1xf32>
      %64 = arith.addf %42, %63 : tensor<2x32x1xf32>
      %65 = arith.xori %40, %cst_11 : tensor<2x32x1xi1>
      %66 = arith.divf %24, %64 : tensor<2x32x1xf32>
      %67 = arith.select %65, %cst_9, %66 : tensor<2x32x1xi1>, tensor<2x32x1xf32>
      %68 = arith.mulf %67, %67 : tensor<2x32x1xf32>
      %69 = arith.addf %68, %cst_10 : tensor<2x32x1xf32>
      %70 = math.sqrt %69 : tensor<2x32x1xf32>
      %71 = arith.divf %67, %70 : tensor<2x32x1xf32>
      %72 = arith.mulf %67, %24 : tensor<2x32x1xf32>
      %73 = arith.negf %71 : tensor<2x32x1xf32>
      %74 = arith.select %25, %73, %71 : tensor<2x32x1xi1>, tensor<2x32x1xf32>
      %75 = arith.addf %70, %cst_10 : tensor<2x32x1xf32>
      %76 = arith.mulf %70, %75 : tensor<2x32x1xf32>
      %77 = arith.divf %68, %76 : tensor<2x32x1xf32>
      %78 = arith.negf %72 : tensor<2x32x1xf32>
      %79 = arith.select %25, %78, %72 : tensor<2x32x1xi1>, tensor<2x32x1xf32>
      %80 = arith.addf %17, %79 : tensor<2x32x1xf32>
      %81 = "graph.broadcast"(%15) {axes = array<i64: 1, 2>, shape = array<i64: 2, 32, 32>} : (tensor<32x1xi32>) -> tensor<2x32x32xi32>
      %82 = "graph.gather"(%arg2, %81) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 2, 32, 32>} : (tensor<2x32x32xf32>, tensor<2x32x32xi32>) -> tensor<2x32x32xf32>
      %83 = "graph.broadcast"(%74) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 32, 32>} : (tensor<2x32x1xf32>) -> tensor<2x32x32xf32>
      %84 = arith.mulf %83, %82 : tensor<2x32x32xf32>
      %85 = "graph.broadcast"(%77) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 32, 32>} : (tensor<2x32x1xf32>) -> tensor<2x32x32xf32>
      %86 = arith.mulf %85, %arg2 : tensor<2x32x32xf32>
      %87 = arith.subf %84, %86 : tensor<2x32x32xf32>
      %88 = arith.addf %arg2, %87 : tensor<2x32x32xf32>
      %89 = "graph.reshape"(%15) {shape = array<i64: 32>} : (tensor<32x1xi32>) -> tensor<32xi32>
      %90 = "graph.broadcast"(%89) {axes = array<i64: 2>, shape = array<i64: 2, 32, 32>} : (tensor<32xi32>) -> tensor<2x32x32xi32>
      %91 = "graph.gather"(%88, %90) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 2, 32, 32>} : (tensor<2x32x32xf32>, tensor<2x32x32xi32>) -> tensor<2x32x32xf32>
      %92 = "graph.transpose"(%74) {permutation = array<i64: 0, 2, 1>} : (tensor<2x32x1xf32>) -> tensor<2x1x32xf32>
      %93 = "graph.broadcast"(%92) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 32, 32>} : (tensor<2x1x32xf32>) -> tensor<2x32x32xf32>
      %94 = arith.mulf %93, %91 : tensor<2x32x32xf32>
      %95 = "graph.transpose"(%77) {permutation = array<i64: 0, 2, 1>} : (tensor<2x32x1xf32>) -> tensor<2x1x32xf32>
      %96 = "graph.broadcast"(%95) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 32, 32>} : (tensor<2x1x32xf32>) -> tensor<2x32x32xf32>
      %97 = arith.mulf %96, %88 : tensor<2x32x32xf32>
      %98 = arith.subf %94, %97 : tensor<2x32x32xf32>
      %99 = arith.addf %88, %98 : tensor<2x32x32xf32>
      %100 = "graph.broadcast"(%1) {axes = array<i64: 0, 1>, shape = array<i64: 32, 32>} : (tensor<1x32xi32>) -> tensor<32x32xi32>
      %101 = "graph.broadcast"(%15) {axes = array<i64: 0, 1>, shape = array<i64: 32, 32>} : (tensor<32x1xi32>) -> tensor<32x32xi32>
      %102 = arith.cmpi eq, %100, %101 : tensor<32x32xi32>
      %103 = "graph.broadcast"(%102) {axes = array<i64: 1, 2>, shape = array<i64: 2, 32, 32>} : (tensor<32x32xi1>) -> tensor<2x32x32xi1>
      %104 = "graph.broadcast"(%40) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 32, 32>} : (tensor<2x32x1xi1>) -> tensor<2x32x32xi1>
      %105 = arith.andi %103, %104 : tensor<2x32x32xi1>
      %106 = arith.select %105, %cst_12, %99 : tensor<2x32x32xi1>, tensor<2x32x32xf32>
      %107 = "graph.broadcast"(%0) {axes = array<i64: 0, 1>, shape = array<i64: 32, 32>} : (tensor<32x1xi32>) -> tensor<32x32xi32>
      %108 = arith.cmpi eq, %100, %107 : tensor<32x32xi32>
      %109 = "graph.broadcast"(%108) {axes = array<i64: 1, 2>, shape = array<i64: 2, 32, 32>} : (tensor<32x32xi1>) -> tensor<2x32x32xi1>
      %110 = "graph.broadcast"(%80) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 32, 32>} : (tensor<2x32x1xf32>) -> tensor<2x32x32xf32>
      %111 = arith.select %109, %110, %106 : tensor<2x32x32xi1>, tensor<2x32x32xf32>
      %112 = "graph.gather"(%arg3, %81) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 2, 32, 32>} : (tensor<2x32x32xf32>, tensor<2x32x32xi32>) -> tensor<2x32x32xf32>
      %113 = arith.mulf %83, %112 : tensor<2x32x32xf32>
      %114 = arith.mulf %85, %arg3 : tensor<2x32x32xf32>
      %115 = arith.subf %113, %114 : tensor<2x32x32xf32>
      %116 = arith.addf %arg3, %115 : tensor<2x32x32xf32>
      %117 = arith.select %40, %cst_13, %arg4 : tensor<2x32x1xi1>, tensor<2x32x1xi32>
      scf.yield %10, %111, %116, %117 : tensor<i32>, tensor<2x32x32xf32>, tensor<2x32x32xf32>, tensor<2x32x1xi32>
    }
    %9 = "graph.reduce"(%8#3, %cst) {axes = array<i64: 1, 2>, combiner = @arith_ori_i32} : (tensor<2x32x1xi32>, tensor<i32>) -> tensor<2xi32>
    return %8#1, %8#2, %9 : tensor<2x32x32xf32>, tensor<2x32x32xf32>, tensor<2xi32>
  }
  func.func private @panel_1(%arg0: tensor<1x36x36xf32>) -> tensor<1x36x36xf32> {
    %0 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 36, 1>} : () -> tensor<36x1xi32>
    %1 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 36>} : () -> tensor<1x36xi32>
    %cst = arith.constant dense<0> : tensor<i32>
    %cst_0 = arith.constant dense<36> : tensor<i32>
    %cst_1 = arith.constant dense<1> : tensor<i32>
    %2 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 1, 1>} : () -> tensor<1x1xi32>
    %cst_2 = arith.constant dense<0.000000e+00> : tensor<1x36x1xf32>
    %cst_3 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_4 = arith.constant dense<0.000000e+00> : tensor<1x1x1xf32>
    %cst_5 = arith.constant dense<1.000000e+00> : tensor<1x1x1xf32>
    %cst_6 = arith.constant dense<-0.000000e+00> : tensor<1x36x1xf32>
    %cst_7 = arith.constant dense<-0.000000e+00> : tensor<f32>
    %cst_8 = arith.constant dense<false> : tensor<1x1x1xi1>
    %cst_9 = arith.constant dense<true> : tensor<1x1x1xi1>
    %cst_10 = arith.constant dense<1.000000e+00> : tensor<1x36x1xf32>
    %3 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 1>} : () -> tensor<1x1xi32>
    %cst_11 = arith.constant dense<5.000000e-01> : tensor<1x1x1xf32>
    %4:2 = scf.while (%arg1 = %cst, %arg2 = %arg0) : (tensor<i32>, tensor<1x36x36xf32>) -> (tensor<i32>, tensor<1x36x36xf32>) {
      %5 = arith.cmpi slt, %arg1, %cst_0 : tensor<i32>
      %extracted = tensor.extract %5[] : tensor<i1>
      scf.condition(%extracted) %arg1, %arg2 : tensor<i32>, tensor<1x36x36xf32>
    } do {
    ^bb0(%arg1: tensor<i32>, %arg2: tensor<1x36x36xf32>):
      %5 = arith.addi %arg1, %cst_1 : tensor<i32>
      %6 = "graph.broadcast"(%arg1) {axes = array<i64>, shape = array<i64: 1, 1, 36>} : (tensor<i32>) -> tensor<1x1x36xi32>
      %7 = "graph.gather"(%arg2, %6) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 1, 36>} : (tensor<1x36x36xf32>, tensor<1x1x36xi32>) -> tensor<1x1x36xf32>
      %8 = "graph.transpose"(%7) {permutation = array<i64: 0, 2, 1>} : (tensor<1x1x36xf32>) -> tensor<1x36x1xf32>
      %9 = "graph.broadcast"(%5) {axes = array<i64>, shape = array<i64: 36, 1>} : (tensor<i32>) -> tensor<36x1xi32>
      %10 = arith.cmpi slt, %0, %9 : tensor<36x1xi32>
      %11 = "graph.broadcast"(%10) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<36x1xi1>) -> tensor<1x36x1xi1>
      %12 = arith.select %11, %cst_2, %8 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %13 = math.absf %12 : tensor<1x36x1xf32>
      %14 = "graph.reduce"(%13, %cst_3) {axes = array<i64: 1>, combiner = @arith_maximumf_f32} : (tensor<1x36x1xf32>, tensor<f32>) -> tensor<1x1xf32>
      %15 = "graph.reshape"(%14) {shape = array<i64: 1, 1, 1>} : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
      %16 = arith.cmpf oeq, %15, %cst_4 : tensor<1x1x1xf32>
      %17 = arith.select %16, %cst_5, %15 : tensor<1x1x1xi1>, tensor<1x1x1xf32>
      %18 = "graph.broadcast"(%17) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xf32>) -> tensor<1x36x1xf32>
      %19 = arith.divf %12, %18 : tensor<1x36x1xf32>
      %20 = arith.cmpi ne, %0, %9 : tensor<36x1xi32>
      %21 = "graph.broadcast"(%20) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<36x1xi1>) -> tensor<1x36x1xi1>
      %22 = arith.select %21, %cst_6, %19 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %23 = "graph.reduce"(%22, %cst_7) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<1x36x1xf32>, tensor<f32>) -> tensor<1x1xf32>
      %24 = "graph.reshape"(%23) {shape = array<i64: 1, 1, 1>} : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
      %25 = arith.cmpi eq, %0, %9 : tensor<36x1xi32>
      %26 = "graph.broadcast"(%25) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<36x1xi1>) -> tensor<1x36x1xi1>
      %27 = arith.select %26, %cst_2, %19 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %28 = arith.mulf %27, %27 : tensor<1x36x1xf32>
      %29 = "graph.reduce"(%28, %cst_3) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<1x36x1xf32>, tensor<f32>) -> tensor<1x1xf32>
      %30 = "graph.reshape"(%29) {shape = array<i64: 1, 1, 1>} : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
      %31 = arith.cmpf une, %30, %cst_4 : tensor<1x1x1xf32>
      %32 = arith.mulf %24, %24 : tensor<1x1x1xf32>
      %33 = arith.addf %32, %30 : tensor<1x1x1xf32>
      %34 = math.sqrt %33 : tensor<1x1x1xf32>
      %35 = math.copysign %34, %24 : tensor<1x1x1xf32>
      %36 = arith.negf %35 : tensor<1x1x1xf32>
      %37 = arith.xori %31, %cst_9 : tensor<1x1x1xi1>
      %38 = arith.subf %36, %24 : tensor<1x1x1xf32>
      %39 = arith.divf %38, %36 : tensor<1x1x1xf32>
      %40 = arith.select %37, %cst_4, %39 : tensor<1x1x1xi1>, tensor<1x1x1xf32>
      %41 = arith.subf %24, %36 : tensor<1x1x1xf32>
      %42 = "graph.broadcast"(%41) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xf32>) -> tensor<1x36x1xf32>
      %43 = arith.divf %27, %42 : tensor<1x36x1xf32>
      %44 = "graph.broadcast"(%31) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xi1>) -> tensor<1x36x1xi1>
      %45 = arith.select %44, %43, %27 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %46 = arith.cmpi sgt, %0, %9 : tensor<36x1xi32>
      %47 = arith.andi %26, %44 : tensor<1x36x1xi1>
      %48 = arith.mulf %36, %17 : tensor<1x1x1xf32>
      %49 = "graph.broadcast"(%48) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xf32>) -> tensor<1x36x1xf32>
      %50 = arith.select %47, %49, %8 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %51 = "graph.broadcast"(%46) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<36x1xi1>) -> tensor<1x36x1xi1>
      %52 = arith.select %51, %45, %50 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %53 = arith.select %26, %cst_10, %45 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %54 = "graph.transpose"(%53) {permutation = array<i64: 0, 2, 1>} : (tensor<1x36x1xf32>) -> tensor<1x1x36xf32>
      %55 = "graph.broadcast"(%54) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x1x36xf32>) -> tensor<1x36x36xf32>
      %56 = arith.mulf %arg2, %55 : tensor<1x36x36xf32>
      %57 = "graph.reduce"(%56, %cst_3) {axes = array<i64: 2>, combiner = @arith_addf_f32} : (tensor<1x36x36xf32>, tensor<f32>) -> tensor<1x36xf32>
      %58 = "graph.reshape"(%57) {shape = array<i64: 1, 36, 1>} : (tensor<1x36xf32>) -> tensor<1x36x1xf32>
      %59 = "graph.broadcast"(%40) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xf32>) -> tensor<1x36x1xf32>
      %60 = arith.mulf %59, %58 : tensor<1x36x1xf32>
      %61 = arith.select %11, %cst_2, %60 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %62 = arith.mulf %61, %53 : tensor<1x36x1xf32>
      %63 = "graph.reduce"(%62, %cst_3) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<1x36x1xf32>, tensor<f32>) -> tensor<1x1xf32>
      %64 = "graph.reshape"(%63) {shape = array<i64: 1, 1, 1>} : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
      %65 = arith.mulf %40, %64 : tensor<1x1x1xf32>
      %66 = arith.mulf %65, %cst_11 : tensor<1x1x1xf32>
      %67 = "graph.broadcast"(%66) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xf32>) -> tensor<1x36x1xf32>
      %68 = arith.mulf %67, %53 : tensor<1x36x1xf32>
      %69 = arith.subf %61, %68 : tensor<1x36x1xf32>
      %70 = "graph.transpose"(%69) {permutation = array<i64: 0, 2, 1>} : (tensor<1x36x1xf32>) -> tensor<1x1x36xf32>
      %71 = "graph.broadcast"(%53) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x36x1xf32>) -> tensor<1x36x36xf32>
      %72 = "graph.broadcast"(%70) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x1x36xf32>) -> tensor<1x36x36xf32>
      %73 = arith.mulf %71, %72 : tensor<1x36x36xf32>
      %74 = "graph.broadcast"(%69) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x36x1xf32>) -> tensor<1x36x36xf32>
      %75 = arith.mulf %74, %55 : tensor<1x36x36xf32>
      %76 = arith.addf %73, %75 : tensor<1x36x36xf32>
      %77 = arith.subf %arg2, %76 : tensor<1x36x36xf32>
      %78 = "graph.broadcast"(%arg1) {axes = array<i64>, shape = array<i64: 1, 36>} : (tensor<i32>) -> tensor<1x36xi32>
      %79 = arith.cmpi eq, %1, %78 : tensor<1x36xi32>
      %80 = "graph.broadcast"(%25) {axes = array<i64: 0, 1>, shape = array<i64: 36, 36>} : (tensor<36x1xi1>) -> tensor<36x36xi1>
      %81 = "graph.broadcast"(%79) {axes = array<i64: 0, 1>, shape = array<i64: 36, 36>} : (tensor<1x36xi1>) -> tensor<36x36xi1>
      %82 = arith.andi %80, %81 : tensor<36x36xi1>
      %83 = "graph.broadcast"(%82) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<36x36xi1>) -> tensor<1x36x36xi1>
      %84 = "graph.broadcast"(%40) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x1x1xf32>) -> tensor<1x36x36xf32>
      %85 = arith.select %83, %84, %77 : tensor<1x36x36xi1>, tensor<1x36x36xf32>
      %86 = "graph.broadcast"(%arg1) {axes = array<i64>, shape = array<i64: 36, 1>} : (tensor<i32>) -> tensor<36x1xi32>
      %87 = arith.cmpi eq, %0, %86 : tensor<36x1xi32>
      %88 = arith.cmpi sgt, %1, %78 : tensor<1x36xi32>
      %89 = "graph.broadcast"(%87) {axes = array<i64: 0, 1>, shape = array<i64: 36, 36>} : (tensor<36x1xi1>) -> tensor<36x36xi1>
      %90 = "graph.broadcast"(%88) {axes = array<i64: 0, 1>, shape = array<i64: 36, 36>} : (tensor<1x36xi1>) -> tensor<36x36xi1>
      %91 = arith.andi %89, %90 : tensor<36x36xi1>
      %92 = "graph.transpose"(%52) {permutation = array<i64: 0, 2, 1>} : (tensor<1x36x1xf32>) -> tensor<1x1x36xf32>
      %93 = "graph.broadcast"(%91) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<36x36xi1>) -> tensor<1x36x36xi1>
      %94 = "graph.broadcast"(%92) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x1x36xf32>) -> tensor<1x36x36xf32>
      %95 = arith.select %93, %94, %85 : tensor<1x36x36xi1>, tensor<1x36x36xf32>
      scf.yield %5, %95 : tensor<i32>, tensor<1x36x36xf32>
    }
    return %4#1 : tensor<1x36x36xf32>
  }
  func.func private @arith_addf_f32(%arg0: tensor<f32>, %arg1: tensor<f32>) -> tensor<f32> {
    %0 = arith.addf %arg0, %arg1 : tensor<f32>
    return %0 : tensor<f32>
  }
  func.func private @panel_2(%arg0: tensor<4x9x9xf32>) -> (tensor<4x9x9xf32>, tensor<4x9x9xf32>, tensor<4xi32>) {
    %0 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 9, 1>} : () -> tensor<9x1xi32>
    %1 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 9>} : () -> tensor<1x9xi32>
    %cst = arith.constant dense<0> : tensor<i32>
    %cst_0 = arith.constant dense<0> : tensor<4x9x1xi32>
    %2 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 9, 9>} : () -> tensor<9x9xi32>
    %3 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 9, 9>} : () -> tensor<9x9xi32>
    %4 = arith.cmpi eq, %2, %3 : tensor<9x9xi32>
    %5 = arith.uitofp %4 : tensor<9x9xi1> to tensor<9x9xf32>
    %6 = "graph.broadcast"(%5) {axes = array<i64: 1, 2>, shape = array<i64: 4, 9, 9>} : (tensor<9x9xf32>) -> tensor<4x9x9xf32>
    %cst_1 = arith.constant dense<9> : tensor<i32>
    %cst_2 = arith.constant dense<1> : tensor<i32>
    %cst_3 = arith.constant dense<0> : tensor<9x1xi32>
    %cst_4 = arith.constant dense<9> : tensor<9x1xi32>
    %cst_5 = arith.constant dense<8.27180613E-25> : tensor<4x9x1xf32>
    %cst_6 = arith.constant dense<1.1920929E-7> : tensor<4x9x1xf32>
    %cst_7 = arith.constant dense<5.000000e-01> : tensor<4x9x1xf32>
    %cst_8 = arith.constant dense<0x7F800000> : tensor<4x9x1xf32>
    %cst_9 = arith.constant dense<0.000000e+00> : tensor<4x9x1xf32>
    %cst_10 = arith.constant dense<1.000000e+00> : tensor<4x9x1xf32>
    %cst_11 = arith.constant dense<true> : tensor<4x9x1xi1>
    %7 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 1>} : () -> tensor<1x1xi32>
    %cst_12 = arith.constant dense<0.000000e+00> : tensor<4x9x9xf32>
    %cst_13 = arith.constant dense<1> : tensor<4x9x1xi32>
    %8:4 = scf.while (%arg1 = %cst, %arg2 = %arg0, %arg3 = %6, %arg4 = %cst_0) : (tensor<i32>, tensor<4x9x9xf32>, tensor<4x9x9xf32>, tensor<4x9x1xi32>) -> (tensor<i32>, tensor<4x9x9xf32>, tensor<4x9x9xf32>, tensor<4x9x1xi32>) {
      %10 = arith.cmpi slt, %arg1, %cst_1 : tensor<i32>
      %extracted = tensor.extract %10[] : tensor<i1>
      scf.condition(%extracted) %arg1, %arg2, %arg3, %arg4 : tensor<i32>, tensor<4x9x9xf32>, tensor<4x9x9xf32>, tensor<4x9x1xi32>
    } do {
    ^bb0(%arg1: tensor<i32>, %arg2: tensor<4x9x9xf32>, %arg3: tensor<4x9x9xf32>, %arg4: tensor<4x9x1xi32>):
      %10 = arith.addi %arg1, %cst_2 : tensor<i32>
      %11 = "graph.broadcast"(%arg1) {axes = array<i64>, shape = array<i64: 9, 1>} : (tensor<i32>) -> tensor<9x1xi32>
      %12 = arith.subi %11, %0 : tensor<9x1xi32>
      %13 = arith.cmpi slt, %12, %cst_3 : tensor<9x1xi32>
      %14 = arith.addi %12, %cst_4 : tensor<9x1xi32>
      %15 = arith.select %13, %14, %12 : tensor<9x1xi1>, tensor<9x1xi32>
      %16 = "graph.broadcast"(%0) {axes = array<i64: 1, 2>, shape = array<i64: 4, 9, 1>} : (tensor<9x1xi32>) -> tensor<4x9x1xi32>
      %17 = "graph.gather"(%arg2, %16) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 4, 9, 1>} : (tensor<4x9x9xf32>, tensor<4x9x1xi32>) -> tensor<4x9x1xf32>
      %18 = "graph.broadcast"(%15) {axes = array<i64: 1, 2>, shape = array<i64: 4, 9, 1>} : (tensor<9x1xi32>) -> tensor<4x9x1xi32>
      %19 = "graph.gather"(%arg2, %18) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 4, 9, 1>} : (tensor<4x9x9xf32>, tensor<4x9x1xi32>) -> tensor<4x9x1xf32>
      %20 = arith.cmpi slt, %0, %15 : tensor<9x1xi32>
      %21 = "graph.gather"(%17, %18) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 4, 9, 1>} : (tensor<4x9x1xf32>, tensor<4x9x1xi32>) -> tensor<4x9x1xf32>
      %22 = arith.maxsi %0, %15 : tensor<9x1xi32>
      %23 = "graph.broadcast"(%22) {axes = array<i64: 1, 2>, shape = array<i64: 4, 9, 1>} : (tensor<9x1xi32>) -> tensor<4x9x1xi32>
      %24 = "graph.gather"(%19, %23) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 4, 9, 1>} : (tensor<4x9x1xf32>, tensor<4x9x1xi32>) -> tensor<4x9x1xf32>
      %25 = "graph.broadcast"(%20) {axes = array<i64: 1, 2>, shape = array<i64: 4, 9, 1>} : (tensor<9x1xi1>) -> tensor<4x9x1xi1>
      %26 = arith.select %25, %17, %21 : tensor<4x9x1xi1>, tensor<4x9x1xf32>
      %27 = arith.select %25, %21, %17 : tensor<4x9x1xi1>, tensor<4x9x1xf32>
      %28 = arith.cmpi ne, %0, %15 : tensor<9x1xi32>
      %29 = math.absf %24 : tensor<4x9x1xf32>
      %30 = math.absf %26 : tensor<4x9x1xf32>
      %31 = arith.maximumf %30, %cst_5 : tensor<4x9x1xf32>
      %32 = math.sqrt %31 : tensor<4x9x1xf32>
      %33 = math.absf %27 : tensor<4x9x1xf32>
      %34 = arith.maximumf %33, %cst_5 : tensor<4x9x1xf32>
      %35 = math.sqrt %34 : tensor<4x9x1xf32>
      %36 = arith.mulf %32, %35 : tensor<4x9x1xf32>
      %37 = arith.mulf %36, %cst_6 : tensor<4x9x1xf32>
      %38 = arith.cmpf ogt, %29, %37 : tensor<4x9x1xf32>
      %39 = "graph.broadcast"(%28) {axes = array<i64: 1, 2>, shape = array<i64: 4, 9, 1>} : (tensor<9x1xi1>) -> tensor<4x9x1xi1>
      %40 = arith.andi %39, %38 : tensor<4x9x1xi1>
      %41 = arith.subf %27, %26 : tensor<4x9x1xf32>
      %42 = arith.mulf %41, %cst_7 : tensor<4x9x1xf32>
      %43 = math.absf %42 : tensor<4x9x1xf32>
      %44 = math.absf %29 : tensor<4x9x1xf32>
      %45 = math.absf %43 : tensor<4x9x1xf32>
      %46 = arith.cmpf oeq, %45, %cst_8 : tensor<4x9x1xf32>
      %47 = math.absf %44 : tensor<4x9x1xf32>
      %48 = arith.cmpf oeq, %47, %cst_8 : tensor<4x9x1xf32>
      %49 = arith.ori %46, %48 : tensor<4x9x1xi1>
      %50 = arith.maximumf %43, %44 : tensor<4x9x1xf32>
      %51 = arith.select %49, %cst_8, %50 : tensor<4x9x1xi1>, tensor<4x9x1xf32>
      %52 = arith.cmpf oeq, %51, %cst_9 : tensor<4x9x1xf32>
      %53 = math.absf %51 : tensor<4x9x1xf32>
      %54 = arith.cmpf oeq, %53, %cst_8 : tensor<4x9x1xf32>
      %55 = arith.ori %52, %54 : tensor<4x9x1xi1>
      %56 = arith.minimumf %43, %44 : tensor<4x9x1xf32>
      %57 = arith.divf %56, %51 : tensor<4x9x1xf32>
      %58 = arith.select %55, %cst_9, %57 : tensor<4x9x1xi1>, tensor<4x9x1xf32>
      %59 = arith.mulf %58, %58 : tensor<4x9x1xf32>
      %60 = arith.addf %59, %cst_10 : tensor<4x9x1xf32>
      %61 = math.sqrt %60 : tensor<4x9x1xf32>
      %62 = arith.mulf %51, %61 : tensor<4x9x1xf32>
      %63 = math.copysign %62, %42 : tensor<4x9x1xf32>
      %64 = arith.addf %42, %63 : tensor<4x9x1xf32>
      %65 = arith.xori %40, %cst_11 : tensor<4x9x1xi1>
      %66 = arith.divf %24, %64 : tensor<4x9x1xf32>
      %67 = arith.select %65, %cst_9, %66 : tensor<4x9x1xi1>, tensor<4x9x1xf32>
      %68 = arith.mulf %67, %67 : tensor<4x9x1xf32>
      %69 = arith.addf %68, %cst_10 : tensor<4x9x1xf32>
      %70 = math.sqrt %69 : tensor<4x9x1xf32>
      %71 = arith.divf %67, %70 : tensor<4x9x1xf32>
      %72 = arith.mulf %67, %24 : tensor<4x9x1xf32>
      %73 = arith.negf %71 : tensor<4x9x1xf32>
      %74 = arith.select %25, %73, %71 : tensor<4x9x1xi1>, tensor<4x9x1xf32>
      %75 = arith.addf %70, %cst_10 : tensor<4x9x1xf32>
      %76 = arith.mulf %70, %75 : tensor<4x9x1xf32>
      %77 = arith.divf %68, %76 : tensor<4x9x1xf32>
      %78 = arith.negf %72 : tensor<4x9x1xf32>
      %79 = arith.select %25, %78, %72 : tensor<4x9x1xi1>, tensor<4x9x1xf32>
      %80 = arith.addf %17, %79 : tensor<4x9x1xf32>
      %81 = "graph.broadcast"(%15) {axes = array<i64: 1, 2>, shape = array<i64: 4, 9, 9>} : (tensor<9x1xi32>) -> tensor<4x9x9xi32>
      %82 = "graph.gather"(%arg2, %81) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 4, 9, 9>} : (tensor<4x9x9xf32>, tensor<4x9x9xi32>) -> tensor<4x9x9xf32>
      %83 = "graph.broadcast"(%74) {axes = array<i64: 0, 1, 2>, shape = array<i64: 4, 9, 9>} : (tensor<4x9x1xf32>) -> tensor<4x9x9xf32>
      %84 = arith.mulf %83, %82 : tensor<4x9x9xf32>
      %85 = "graph.broadcast"(%77) {axes = array<i64: 0, 1, 2>, shape = array<i64: 4, 9, 9>} : (tensor<4x9x1xf32>) -> tensor<4x9x9xf32>
      %86 = arith.mulf %85, %arg2 : tensor<4x9x9xf32>
      %87 = arith.subf %84, %86 : tensor<4x9x9xf32>
      %88 = arith.addf %arg2, %87 : tensor<4x9x9xf32>
      %89 = "graph.reshape"(%15) {shape = array<i64: 9>} : (tensor<9x1xi32>) -> tensor<9xi32>
      %90 = "graph.broadcast"(%89) {axes = array<i64: 2>, shape = array<i64: 4, 9, 9>} : (tensor<9xi32>) -> tensor<4x9x9xi32>
      %91 = "graph.gather"(%88, %90) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 4, 9, 9>} : (tensor<4x9x9xf32>, tensor<4x9x9xi32>) -> tensor<4x9x9xf32>
      %92 = "graph.transpose"(%74) {permutation = array<i64: 0, 2, 1>} : (tensor<4x9x1xf32>) -> tensor<4x1x9xf32>
      %93 = "graph.broadcast"(%92) {axes = array<i64: 0, 1, 2>, shape = array<i64: 4, 9, 9>} : (tensor<4x1x9xf32>) -> tensor<4x9x9xf32>
      %94 = arith.mulf %93, %91 : tensor<4x9x9xf32>
      %95 = "graph.transpose"(%77) {permutation = array<i64: 0, 2, 1>} : (tensor<4x9x1xf32>) -> tensor<4x1x9xf32>
      %96 = "graph.broadcast"(%95) {axes = array<i64: 0, 1, 2>, shape = array<i64: 4, 9, 9>} : (tensor<4x1x9xf32>) -> tensor<4x9x9xf32>
      %97 = arith.mulf %96, %88 : tensor<4x9x9xf32>
      %98 = arith.subf %94, %97 : tensor<4x9x9xf32>
      %99 = arith.addf %88, %98 : tensor<4x9x9xf32>
      %100 = "graph.broadcast"(%1) {axes = array<i64: 0, 1>, shape = array<i64: 9, 9>} : (tensor<1x9xi32>) -> tensor<9x9xi32>
      %101 = "graph.broadcast"(%15) {axes = array<i64: 0, 1>, shape = array<i64: 9, 9>} : (tensor<9x1xi32>) -> tensor<9x9xi32>
      %102 = arith.cmpi eq, %100, %101 : tensor<9x9xi32>
      %103 = "graph.broadcast"(%102) {axes = array<i64: 1, 2>, shape = array<i64: 4, 9, 9>} : (tensor<9x9xi1>) -> tensor<4x9x9xi1>
      %104 = "graph.broadcast"(%40) {axes = array<i64: 0, 1, 2>, shape = array<i64: 4, 9, 9>} : (tensor<4x9x1xi1>) -> tensor<4x9x9xi1>
      %105 = arith.andi %103, %104 : tensor<4x9x9xi1>
      %106 = arith.select %105, %cst_12, %99 : tensor<4x9x9xi1>, tensor<4x9x9xf32>
      %107 = "graph.broadcast"(%0) {axes = array<i64: 0, 1>, shape = array<i64: 9, 9>} : (tensor<9x1xi32>) -> tensor<9x9xi32>
      %108 = arith.cmpi eq, %100, %107 : tensor<9x9xi32>
      %109 = "graph.broadcast"(%108) {axes = array<i64: 1, 2>, shape = array<i64: 4, 9, 9>} : (tensor<9x9xi1>) -> tensor<4x9x9xi1>
      %110 = "graph.broadcast"(%80) {axes = array<i64: 0, 1, 2>, shape = array<i64: 4, 9, 9>} : (tensor<4x9x1xf32>) -> tensor<4x9x9xf32>
      %111 = arith.select %109, %110, %106 : tensor<4x9x9xi1>, tensor<4x9x9xf32>
      %112 = "graph.gather"(%arg3, %81) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 4, 9, 9>} : (tensor<4x9x9xf32>, tensor<4x9x9xi32>) -> tensor<4x9x9xf32>
      %113 = arith.mulf %83, %112 : tensor<4x9x9xf32>
      %114 = arith.mulf %85, %arg3 : tensor<4x9x9xf32>
      %115 = arith.subf %113, %114 : tensor<4x9x9xf32>
      %116 = arith.addf %arg3, %115 : tensor<4x9x9xf32>
      %117 = arith.select %40, %cst_13, %arg4 : tensor<4x9x1xi1>, tensor<4x9x1xi32>
      scf.yield %10, %111, %116, %117 : tensor<i32>, tensor<4x9x9xf32>, tensor<4x9x9xf32>, tensor<4x9x1xi32>
    }
    %9 = "graph.reduce"(%8#3, %cst) {axes = array<i64: 1, 2>, combiner = @arith_ori_i32} : (tensor<4x9x1xi32>, tensor<i32>) -> tensor<4xi32>
    return %8#1, %8#2, %9 : tensor<4x9x9xf32>, tensor<4x9x9xf32>, tensor<4xi32>
  }
  func.func private @arith_addi_i32(%arg0: tensor<i32>, %arg1: tensor<i32>) -> tensor<i32> {
    %0 = arith.addi %arg0, %arg1 : tensor<i32>
    return %0 : tensor<i32>
  }
  func.func private @arith_mulf_f32(%arg0: tensor<f32>, %arg1: tensor<f32>) -> tensor<f32> {
    %0 = arith.mulf %arg0, %arg1 : tensor<f32>
    return %0 : tensor<f32>
  }
  func.func private @arith_ori_i1(%arg0: tensor<i1>, %arg1: tensor<i1>) -> tensor<i1> {
    %0 = arith.ori %arg0, %arg1 : tensor<i1>
    return %0 : tensor<i1>
  }
  func.func private @compare(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<i32>, %arg3: tensor<i32>) -> tensor<i1> {
    %0 = arith.bitcast %arg0 : tensor<f32> to tensor<i32>
    %cst = arith.constant dense<31> : tensor<i32>
    %1 = arith.shrsi %0, %cst : tensor<i32>
    %cst_0 = arith.constant dense<2147483647> : tensor<i32>
    %2 = arith.andi %1, %cst_0 : tensor<i32>
    %3 = arith.xori %0, %2 : tensor<i32>
    %4 = arith.bitcast %arg1 : tensor<f32> to tensor<i32>
    %5 = arith.shrsi %4, %cst : tensor<i32>
    %6 = arith.andi %5, %cst_0 : tensor<i32>
    %7 = arith.xori %4, %6 : tensor<i32>
    %8 = arith.cmpi slt, %3, %7 : tensor<i32>
    return %8 : tensor<i1>
  }
  func.func private @compare_4(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<i32>, %arg3: tensor<i32>) -> tensor<i1> {
    %0 = arith.bitcast %arg0 : tensor<f32> to tensor<i32>
    %cst = arith.constant dense<31> : tensor<i32>
    %1 = arith.shrsi %0, %cst : tensor<i32>
    %cst_0 = arith.constant dense<2147483647> : tensor<i32>
    %2 = arith.andi %1, %cst_0 : tensor<i32>
    %3 = arith.xori %0, %2 : tensor<i32>
    %4 = arith.bitcast %arg1 : tensor<f32> to tensor<i32>
    %5 = arith.shrsi %4, %cst : tensor<i32>
    %6 = arith.andi %5, %cst_0 : tensor<i32>
    %7 = arith.xori %4, %6 : tensor<i32>
    %8 = arith.cmpi sgt, %3, %7 : tensor<i32>
    return %8 : tensor<i1>
  }
  func.func private @panel_5(%arg0: tensor<1x36x36xf32>, %arg1: tensor<i32>) -> (tensor<1x36x36xf32>, tensor<1x36xf32>) {
    %cst = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<1x36x36xf32>
    %0 = "graph.slice"(%arg0) {shape = array<i64: 1, 36, 32>, start = array<i64: 0, 0, 0>, strides = array<i64: 1, 1, 1>} : (tensor<1x36x36xf32>) -> tensor<1x36x32xf32>
    %cst_1 = arith.constant dense<0> : tensor<i32>
    %1 = "graph.panel"(%0, %cst_1) {complex = false, reference = @panel_6, step = "qr"} : (tensor<1x36x32xf32>, tensor<i32>) -> tuple<tensor<1x36x32xf32>, tensor<1x32xf32>>
    %2:2 = builtin.unrealized_conversion_cast %1 : tuple<tensor<1x36x32xf32>, tensor<1x32xf32>> to tensor<1x36x32xf32>, tensor<1x32xf32>
    %3 = "graph.update_slice"(%cst_0, %2#0, %cst_1, %cst_1, %cst_1) : (tensor<1x36x36xf32>, tensor<1x36x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x36x36xf32>
    %4 = "graph.slice"(%arg0) {shape = array<i64: 1, 36, 4>, start = array<i64: 0, 0, 32>, strides = array<i64: 1, 1, 1>} : (tensor<1x36x36xf32>) -> tensor<1x36x4xf32>
    %5 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 36, 1>} : () -> tensor<36x1xi32>
    %6 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 32>} : () -> tensor<1x32xi32>
    %cst_2 = arith.constant dense<0> : tensor<1x32xi32>
    %7 = "graph.broadcast"(%5) {axes = array<i64: 0, 1>, shape = array<i64: 36, 32>} : (tensor<36x1xi32>) -> tensor<36x32xi32>
    %8 = "graph.broadcast"(%6) {axes = array<i64: 0, 1>, shape = array<i64: 36, 32>} : (tensor<1x32xi32>) -> tensor<36x32xi32>
    %9 = arith.cmpi slt, %7, %8 : tensor<36x32xi32>
    %10 = arith.cmpi eq, %7, %8 : tensor<36x32xi32>
    %cst_3 = arith.constant dense<1.000000e+00> : tensor<1x36x32xf32>
    %11 = "graph.broadcast"(%10) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 32>} : (tensor<36x32xi1>) -> tensor<1x36x32xi1>
    %12 = arith.select %11, %cst_3, %2#0 : tensor<1x36x32xi1>, tensor<1x36x32xf32>
    %cst_4 = arith.constant dense<0.000000e+00> : tensor<1x36x32xf32>
    %13 = "graph.broadcast"(%9) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 32>} : (tensor<36x32xi1>) -> tensor<1x36x32xi1>
    %14 = arith.select %13, %cst_4, %12 : tensor<1x36x32xi1>, tensor<1x36x32xf32>
    %15 = "graph.reshape"(%2#1) {shape = array<i64: 1, 32, 1>} : (tensor<1x32xf32>) -> tensor<1x32x1xf32>
    %16 = "graph.transpose"(%14) {permutation = array<i64: 0, 2, 1>} : (tensor<1x36x32xf32>) -> tensor<1x32x36xf32>
    %17 = "graph.dot"(%16, %14) {exact = true, lhs_batch = array<i64: 0>, lhs_contract = array<i64: 2>, rhs_batch = array<i64: 0>, rhs_contract = array<i64: 1>} : (tensor<1x32x36xf32>, tensor<1x36x32xf32>) -> tensor<1x32x32xf32>
    %18 = "graph.broadcast"(%15) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 32, 32>} : (tensor<1x32x1xf32>) -> tensor<1x32x32xf32>
    %19 = arith.mulf %18, %17 : tensor<1x32x32xf32>
    %20 = "graph.dot"(%16, %4) {exact = true, lhs_batch = array<i64: 0>, lhs_contract = array<i64: 2>, rhs_batch = array<i64: 0>, rhs_contract = array<i64: 1>} : (tensor<1x32x36xf32>, tensor<1x36x4xf32>) -> tensor<1x32x4xf32>
    %21 = "graph.broadcast"(%15) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 32, 4>} : (tensor<1x32x1xf32>) -> tensor<1x32x4xf32>
    %22 = arith.mulf %21, %20 : tensor<1x32x4xf32>
    %23 = "graph.panel"(%19, %22) {complex = false, reference = @panel_7, step = {solve = {unit_diagonal = true, upwards = false}}} : (tensor<1x32x32xf32>, tensor<1x32x4xf32>) -> tensor<1x32x4xf32>
    %24 = "graph.dot"(%14, %23) {exact = true, lhs_batch = array<i64: 0>, lhs_contract = array<i64: 2>, rhs_batch = array<i64: 0>, rhs_contract = array<i64: 1>} : (tensor<1x36x32xf32>, tensor<1x32x4xf32>) -> tensor<1x36x4xf32>
    %25 = arith.subf %4, %24 : tensor<1x36x4xf32>
    %26 = "graph.slice"(%25) {shape = array<i64: 1, 32, 4>, start = array<i64: 0, 0, 0>, strides = array<i64: 1, 1, 1>} : (tensor<1x36x4xf32>) -> tensor<1x32x4xf32>
    %cst_5 = arith.constant dense<32> : tensor<i32>
    %27 = "graph.update_slice"(%3, %26, %cst_1, %cst_1, %cst_5) : (tensor<1x36x36xf32>, tensor<1x32x4xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x36x36xf32>
    %28 = "graph.slice"(%25) {shape = array<i64: 1, 4, 4>, start = array<i64: 0, 32, 0>, strides = array<i64: 1, 1, 1>} : (tensor<1x36x4xf32>) -> tensor<1x4x4xf32>
    %29 = "graph.panel"(%28, %cst_1) {complex = false, reference = @panel_8, step = "qr"} : (tensor<1x4x4xf32>, tensor<i32>) -> tuple<tensor<1x4x4xf32>, tensor<1x4xf32>>
    %30:2 = builtin.unrealized_conversion_cast %29 : tuple<tensor<1x4x4xf32>, tensor<1x4xf32>> to tensor<1x4x4xf32>, tensor<1x4xf32>
    %31 = "graph.update_slice"(%27, %30#0, %cst_1, %cst_5, %cst_5) : (tensor<1x36x36xf32>, tensor<1x4x4xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x36x36xf32>
    %32 = builtin.unrealized_conversion_cast %2#1, %30#1 : tensor<1x32xf32>, tensor<1x4xf32> to tuple<tensor<1x32xf32>, tensor<1x4xf32>>
    %33 = "graph.concatenate"(%32) {axis = 1 : i64} : (tuple<tensor<1x32xf32>, tensor<1x4xf32>>) -> tensor<1x36xf32>
    return %31, %33 : tensor<1x36x36xf32>, tensor<1x36xf32>
  }
  func.func private @panel_6(%arg0: tensor<1x36x32xf32>, %arg1: tensor<i32>) -> (tensor<1x36x32xf32>, tensor<1x32xf32>) {
    %cst = arith.constant dense<0> : tensor<i32>
    %0 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 36, 1>} : () -> tensor<36x1xi32>
    %1 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 32>} : () -> tensor<1x32xi32>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<1x1x32xf32>
    %cst_2 = arith.constant dense<32> : tensor<i32>
    %cst_3 = arith.constant dense<1> : tensor<i32>
    %cst_4 = arith.constant dense<0.000000e+00> : tensor<1x36x1xf32>
    %cst_5 = arith.constant dense<0.000000e+00> : tensor<1x1x1xf32>
    %cst_6 = arith.constant dense<1.000000e+00> : tensor<1x1x1xf32>
    %cst_7 = arith.constant dense<-0.000000e+00> : tensor<1x36x1xf32>
    %cst_8 = arith.constant dense<-0.000000e+00> : tensor<f32>
    %cst_9 = arith.constant dense<false> : tensor<1x1x1xi1>
    %cst_10 = arith.constant dense<true> : tensor<1x1x1xi1>
    %cst_11 = arith.constant dense<1.000000e+00> : tensor<1x36x1xf32>
    %2 = "graph.iota"() {axis = 2 : i64, element = "i32", shape = array<i64: 1, 1, 32>} : () -> tensor<1x1x32xi32>
    %3:3 = scf.while (%arg2 = %cst, %arg3 = %arg0, %arg4 = %cst_1) : (tensor<i32>, tensor<1x36x32xf32>, tensor<1x1x32xf32>) -> (tensor<i32>, tensor<1x36x32xf32>, tensor<1x1x32xf32>) {
      %5 = arith.cmpi slt, %arg2, %cst_2 : tensor<i32>
      %extracted = tensor.extract %5[] : tensor<i1>
      scf.condition(%extracted) %arg2, %arg3, %arg4 : tensor<i32>, tensor<1x36x32xf32>, tensor<1x1x32xf32>
    } do {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<1x36x32xf32>, %arg4: tensor<1x1x32xf32>):
      %5 = arith.addi %arg2, %cst_3 : tensor<i32>
      %6 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 36, 1>} : (tensor<i32>) -> tensor<1x36x1xi32>
      %7 = "graph.gather"(%arg3, %6) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 1, 36, 1>} : (tensor<1x36x32xf32>, tensor<1x36x1xi32>) -> tensor<1x36x1xf32>
      %8 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 36, 1>} : (tensor<i32>) -> tensor<36x1xi32>
      %9 = arith.cmpi slt, %0, %8 : tensor<36x1xi32>
      %10 = "graph.broadcast"(%9) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<36x1xi1>) -> tensor<1x36x1xi1>
      %11 = arith.select %10, %cst_4, %7 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %12 = math.absf %11 : tensor<1x36x1xf32>
      %13 = "graph.reduce"(%12, %cst_0) {axes = array<i64: 1>, combiner = @arith_maximumf_f32} : (tensor<1x36x1xf32>, tensor<f32>) -> tensor<1x1xf32>
      %14 = "graph.reshape"(%13) {shape = array<i64: 1, 1, 1>} : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
      %15 = arith.cmpf oeq, %14, %cst_5 : tensor<1x1x1xf32>
      %16 = arith.select %15, %cst_6, %14 : tensor<1x1x1xi1>, tensor<1x1x1xf32>
      %17 = "graph.broadcast"(%16) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xf32>) -> tensor<1x36x1xf32>
      %18 = arith.divf %11, %17 : tensor<1x36x1xf32>
      %19 = arith.cmpi ne, %0, %8 : tensor<36x1xi32>
      %20 = "graph.broadcast"(%19) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<36x1xi1>) -> tensor<1x36x1xi1>
      %21 = arith.select %20, %cst_7, %18 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %22 = "graph.reduce"(%21, %cst_8) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<1x36x1xf32>, tensor<f32>) -> tensor<1x1xf32>
      %23 = "graph.reshape"(%22) {shape = array<i64: 1, 1, 1>} : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
      %24 = arith.cmpi eq, %0, %8 : tensor<36x1xi32>
      %25 = "graph.broadcast"(%24) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<36x1xi1>) -> tensor<1x36x1xi1>
      %26 = arith.select %25, %cst_4, %18 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %27 = arith.mulf %26, %26 : tensor<1x36x1xf32>
      %28 = "graph.reduce"(%27, %cst_0) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<1x36x1xf32>, tensor<f32>) -> tensor<1x1xf32>
      %29 = "graph.reshape"(%28) {shape = array<i64: 1, 1, 1>} : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
      %30 = arith.cmpf une, %29, %cst_5 : tensor<1x1x1xf32>
      %31 = arith.mulf %23, %23 : tensor<1x1x1xf32>
      %32 = arith.addf %31, %29 : tensor<1x1x1xf32>
      %33 = math.sqrt %32 : tensor<1x1x1xf32>
      %34 = math.copysign %33, %23 : tensor<1x1x1xf32>
      %35 = arith.negf %34 : tensor<1x1x1xf32>
      %36 = arith.xori %30, %cst_10 : tensor<1x1x1xi1>
      %37 = arith.subf %35, %23 : tensor<1x1x1xf32>
      %38 = arith.divf %37, %35 : tensor<1x1x1xf32>
      %39 = arith.select %36, %cst_5, %38 : tensor<1x1x1xi1>, tensor<1x1x1xf32>
      %40 = arith.subf %23, %35 : tensor<1x1x1xf32>
      %41 = "graph.broadcast"(%40) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xf32>) -> tensor<1x36x1xf32>
      %42 = arith.divf %26, %41 : tensor<1x36x1xf32>
      %43 = "graph.broadcast"(%30) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xi1>) -> tensor<1x36x1xi1>
      %44 = arith.select %43, %42, %26 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %45 = arith.cmpi sgt, %0, %8 : tensor<36x1xi32>
      %46 = arith.andi %25, %43 : tensor<1x36x1xi1>
      %47 = arith.mulf %35, %16 : tensor<1x1x1xf32>
      %48 = "graph.broadcast"(%47) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xf32>) -> tensor<1x36x1xf32>
      %49 = arith.select %46, %48, %7 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %50 = "graph.broadcast"(%45) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<36x1xi1>) -> tensor<1x36x1xi1>
      %51 = arith.select %50, %44, %49 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %52 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 32>} : (tensor<i32>) -> tensor<1x32xi32>
      %53 = arith.cmpi eq, %1, %52 : tensor<1x32xi32>
      %54 = "graph.broadcast"(%44) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 32>} : (tensor<1x36x1xf32>) -> tensor<1x36x32xf32>
      %55 = arith.mulf %54, %arg3 : tensor<1x36x32xf32>
      %56 = "graph.reduce"(%55, %cst_0) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<1x36x32xf32>, tensor<f32>) -> tensor<1x32xf32>
      %57 = "graph.reshape"(%56) {shape = array<i64: 1, 1, 32>} : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
      %58 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 1, 32>} : (tensor<i32>) -> tensor<1x1x32xi32>
      %59 = "graph.gather"(%arg3, %58) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 1, 32>} : (tensor<1x36x32xf32>, tensor<1x1x32xi32>) -> tensor<1x1x32xf32>
      %60 = arith.addf %57, %59 : tensor<1x1x32xf32>
      %61 = arith.select %25, %cst_11, %44 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %62 = "graph.broadcast"(%39) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xf32>) -> tensor<1x36x1xf32>
      %63 = arith.mulf %62, %61 : tensor<1x36x1xf32>
      %64 = "graph.broadcast"(%63) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 32>} : (tensor<1x36x1xf32>) -> tensor<1x36x32xf32>
      %65 = "graph.broadcast"(%60) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 32>} : (tensor<1x1x32xf32>) -> tensor<1x36x32xf32>
      %66 = arith.mulf %64, %65 : tensor<1x36x32xf32>
      %67 = arith.subf %arg3, %66 : tensor<1x36x32xf32>
      %68 = "graph.broadcast"(%53) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 32>} : (tensor<1x32xi1>) -> tensor<1x36x32xi1>
      %69 = "graph.broadcast"(%51) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 32>} : (tensor<1x36x1xf32>) -> tensor<1x36x32xf32>
      %70 = arith.select %68, %69, %67 : tensor<1x36x32xi1>, tensor<1x36x32xf32>
      %71 = arith.cmpi sge, %0, %8 : tensor<36x1xi32>
      %72 = arith.cmpi sge, %1, %52 : tensor<1x32xi32>
      %73 = "graph.broadcast"(%71) {axes = array<i64: 0, 1>, shape = array<i64: 36, 32>} : (tensor<36x1xi1>) -> tensor<36x32xi1>
      %74 = "graph.broadcast"(%72) {axes = array<i64: 0, 1>, shape = array<i64: 36, 32>} : (tensor<1x32xi1>) -> tensor<36x32xi1>
      %75 = arith.andi %73, %74 : tensor<36x32xi1>
      %76 = "graph.broadcast"(%75) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 32>} : (tensor<36x32xi1>) -> tensor<1x36x32xi1>
      %77 = arith.select %76, %70, %arg3 : tensor<1x36x32xi1>, tensor<1x36x32xf32>
      %78 = arith.cmpi eq, %2, %58 : tensor<1x1x32xi32>
      %79 = "graph.broadcast"(%39) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 1, 32>} : (tensor<1x1x1xf32>) -> tensor<1x1x32xf32>
      %80 = arith.select %78, %79, %arg4 : tensor<1x1x32xi1>, tensor<1x1x32xf32>
      scf.yield %5, %77, %80 : tensor<i32>, tensor<1x36x32xf32>, tensor<1x1x32xf32>
    }
    %4 = "graph.reshape"(%3#2) {shape = array<i64: 1, 32>} : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    return %3#1, %4 : tensor<1x36x32xf32>, tensor<1x32xf32>
  }
  func.func private @panel_7(%arg0: tensor<1x32x32xf32>, %arg1: tensor<1x32x4xf32>) -> tensor<1x32x4xf32> {
    %0 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 32, 1>} : () -> tensor<32x1xi32>
    %1 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 32>} : () -> tensor<1x32xi32>
    %cst = arith.constant dense<0> : tensor<i32>
    %cst_0 = arith.constant dense<32> : tensor<i32>
    %cst_1 = arith.constant dense<1> : tensor<i32>
    %2:2 = scf.while (%arg2 = %cst, %arg3 = %arg1) : (tensor<i32>, tensor<1x32x4xf32>) -> (tensor<i32>, tensor<1x32x4xf32>) {
      %3 = arith.cmpi slt, %arg2, %cst_0 : tensor<i32>
      %extracted = tensor.extract %3[] : tensor<i1>
      scf.condition(%extracted) %arg2, %arg3 : tensor<i32>, tensor<1x32x4xf32>
    } do {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<1x32x4xf32>):
      %3 = arith.addi %arg2, %cst_1 : tensor<i32>
      %4 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 32, 1>} : (tensor<i32>) -> tensor<1x32x1xi32>
      %5 = "graph.gather"(%arg0, %4) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 1, 32, 1>} : (tensor<1x32x32xf32>, tensor<1x32x1xi32>) -> tensor<1x32x1xf32>
      %6 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 1, 4>} : (tensor<i32>) -> tensor<1x1x4xi32>
      %7 = "graph.gather"(%arg3, %6) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 1, 4>} : (tensor<1x32x4xf32>, tensor<1x1x4xi32>) -> tensor<1x1x4xf32>
      %8 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 32, 1>} : (tensor<i32>) -> tensor<32x1xi32>
      %9 = arith.cmpi sgt, %0, %8 : tensor<32x1xi32>
      %10 = arith.cmpi eq, %0, %8 : tensor<32x1xi32>
      %11 = "graph.broadcast"(%5) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 32, 4>} : (tensor<1x32x1xf32>) -> tensor<1x32x4xf32>
      %12 = "graph.broadcast"(%7) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 32, 4>} : (tensor<1x1x4xf32>) -> tensor<1x32x4xf32>
      %13 = arith.mulf %11, %12 : tensor<1x32x4xf32>
      %14 = arith.subf %arg3, %13 : tensor<1x32x4xf32>
      %15 = "graph.broadcast"(%9) {axes = array<i64: 1, 2>, shape = array<i64: 1, 32, 4>} : (tensor<32x1xi1>) -> tensor<1x32x4xi1>
      %16 = arith.select %15, %14, %arg3 : tensor<1x32x4xi1>, tensor<1x32x4xf32>
      %17 = "graph.broadcast"(%10) {axes = array<i64: 1, 2>, shape = array<i64: 1, 32, 4>} : (tensor<32x1xi1>) -> tensor<1x32x4xi1>
      %18 = arith.select %17, %12, %16 : tensor<1x32x4xi1>, tensor<1x32x4xf32>
      scf.yield %3, %18 : tensor<i32>, tensor<1x32x4xf32>
    }
    return %2#1 : tensor<1x32x4xf32>
  }
  func.func private @panel_8(%arg0: tensor<1x4x4xf32>, %arg1: tensor<i32>) -> (tensor<1x4x4xf32>, tensor<1x4xf32>) {
    %cst = arith.constant dense<0> : tensor<i32>
    %0 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 4, 1>} : () -> tensor<4x1xi32>
    %1 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 4>} : () -> tensor<1x4xi32>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<1x1x4xf32>
    %cst_2 = arith.constant dense<4> : tensor<i32>
    %cst_3 = arith.constant dense<1> : tensor<i32>
    %cst_4 = arith.constant dense<0.000000e+00> : tensor<1x4x1xf32>
    %cst_5 = arith.constant dense<0.000000e+00> : tensor<1x1x1xf32>
    %cst_6 = arith.constant dense<1.000000e+00> : tensor<1x1x1xf32>
    %cst_7 = arith.constant dense<-0.000000e+00> : tensor<1x4x1xf32>
    %cst_8 = arith.constant dense<-0.000000e+00> : tensor<f32>
    %cst_9 = arith.constant dense<false> : tensor<1x1x1xi1>
    %cst_10 = arith.constant dense<true> : tensor<1x1x1xi1>
    %cst_11 = arith.constant dense<1.000000e+00> : tensor<1x4x1xf32>
    %2 = "graph.iota"() {axis = 2 : i64, element = "i32", shape = array<i64: 1, 1, 4>} : () -> tensor<1x1x4xi32>
    %3:3 = scf.while (%arg2 = %cst, %arg3 = %arg0, %arg4 = %cst_1) : (tensor<i32>, tensor<1x4x4xf32>, tensor<1x1x4xf32>) -> (tensor<i32>, tensor<1x4x4xf32>, tensor<1x1x4xf32>) {
      %5 = arith.cmpi slt, %arg2, %cst_2 : tensor<i32>
      %extracted = tensor.extract %5[] : tensor<i1>
      scf.condition(%extracted) %arg2, %arg3, %arg4 : tensor<i32>, tensor<1x4x4xf32>, tensor<1x1x4xf32>
    } do {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<1x4x4xf32>, %arg4: tensor<1x1x4xf32>):
      %5 = arith.addi %arg2, %cst_3 : tensor<i32>
      %6 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 4, 1>} : (tensor<i32>) -> tensor<1x4x1xi32>
      %7 = "graph.gather"(%arg3, %6) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 1, 4, 1>} : (tensor<1x4x4xf32>, tensor<1x4x1xi32>) -> tensor<1x4x1xf32>
      %8 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 4, 1>} : (tensor<i32>) -> tensor<4x1xi32>
      %9 = arith.cmpi slt, %0, %8 : tensor<4x1xi32>
      %10 = "graph.broadcast"(%9) {axes = array<i64: 1, 2>, shape = array<i64: 1, 4, 1>} : (tensor<4x1xi1>) -> tensor<1x4x1xi1>
      %11 = arith.select %10, %cst_4, %7 : tensor<1x4x1xi1>, tensor<1x4x1xf32>
      %12 = math.absf %11 : tensor<1x4x1xf32>
      %13 = "graph.reduce"(%12, %cst_0) {axes = array<i64: 1>, combiner = @arith_maximumf_f32} : (tensor<1x4x1xf32>, tensor<f32>) -> tensor<1x1xf32>
      %14 = "graph.reshape"(%13) {shape = array<i64: 1, 1, 1>} : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
      %15 = arith.cmpf oeq, %14, %cst_5 : tensor<1x1x1xf32>
      %16 = arith.select %15, %cst_6, %14 : tensor<1x1x1xi1>, tensor<1x1x1xf32>
      %17 = "graph.broadcast"(%16) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 1>} : (tensor<1x1x1xf32>) -> tensor<1x4x1xf32>
      %18 = arith.divf %11, %17 : tensor<1x4x1xf32>
      %19 = arith.cmpi ne, %0, %8 : tensor<4x1xi32>
      %20 = "graph.broadcast"(%19) {axes = array<i64: 1, 2>, shape = array<i64: 1, 4, 1>} : (tensor<4x1xi1>) -> tensor<1x4x1xi1>
      %21 = arith.select %20, %cst_7, %18 : tensor<1x4x1xi1>, tensor<1x4x1xf32>
      %22 = "graph.reduce"(%21, %cst_8) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<1x4x1xf32>, tensor<f32>) -> tensor<1x1xf32>
      %23 = "graph.reshape"(%22) {shape = array<i64: 1, 1, 1>} : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
      %24 = arith.cmpi eq, %0, %8 : tensor<4x1xi32>
      %25 = "graph.broadcast"(%24) {axes = array<i64: 1, 2>, shape = array<i64: 1, 4, 1>} : (tensor<4x1xi1>) -> tensor<1x4x1xi1>
      %26 = arith.select %25, %cst_4, %18 : tensor<1x4x1xi1>, tensor<1x4x1xf32>
      %27 = arith.mulf %26, %26 : tensor<1x4x1xf32>
      %28 = "graph.reduce"(%27, %cst_0) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<1x4x1xf32>, tensor<f32>) -> tensor<1x1xf32>
      %29 = "graph.reshape"(%28) {shape = array<i64: 1, 1, 1>} : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
      %30 = arith.cmpf une, %29, %cst_5 : tensor<1x1x1xf32>
      %31 = arith.mulf %23, %23 : tensor<1x1x1xf32>
      %32 = arith.addf %31, %29 : tensor<1x1x1xf32>
      %33 = math.sqrt %32 : tensor<1x1x1xf32>
      %34 = math.copysign %33, %23 : tensor<1x1x1xf32>
      %35 = arith.negf %34 : tensor<1x1x1xf32>
      %36 = arith.xori %30, %cst_10 : tensor<1x1x1xi1>
      %37 = arith.subf %35, %23 : tensor<1x1x1xf32>
      %38 = arith.divf %37, %35 : tensor<1x1x1xf32>
      %39 = arith.select %36, %cst_5, %38 : tensor<1x1x1xi1>, tensor<1x1x1xf32>
      %40 = arith.subf %23, %35 : tensor<1x1x1xf32>
      %41 = "graph.broadcast"(%40) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 1>} : (tensor<1x1x1xf32>) -> tensor<1x4x1xf32>
      %42 = arith.divf %26, %41 : tensor<1x4x1xf32>
      %43 = "graph.broadcast"(%30) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 1>} : (tensor<1x1x1xi1>) -> tensor<1x4x1xi1>
      %44 = arith.select %43, %42, %26 : tensor<1x4x1xi1>, tensor<1x4x1xf32>
      %45 = arith.cmpi sgt, %0, %8 : tensor<4x1xi32>
      %46 = arith.andi %25, %43 : tensor<1x4x1xi1>
      %47 = arith.mulf %35, %16 : tensor<1x1x1xf32>
      %48 = "graph.broadcast"(%47) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 1>} : (tensor<1x1x1xf32>) -> tensor<1x4x1xf32>
      %49 = arith.select %46, %48, %7 : tensor<1x4x1xi1>, tensor<1x4x1xf32>
      %50 = "graph.broadcast"(%45) {axes = array<i64: 1, 2>, shape = array<i64: 1, 4, 1>} : (tensor<4x1xi1>) -> tensor<1x4x1xi1>
      %51 = arith.select %50, %44, %49 : tensor<1x4x1xi1>, tensor<1x4x1xf32>
      %52 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 4>} : (tensor<i32>) -> tensor<1x4xi32>
      %53 = arith.cmpi eq, %1, %52 : tensor<1x4xi32>
      %54 = "graph.broadcast"(%44) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 4>} : (tensor<1x4x1xf32>) -> tensor<1x4x4xf32>
      %55 = arith.mulf %54, %arg3 : tensor<1x4x4xf32>
      %56 = "graph.reduce"(%55, %cst_0) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<1x4x4xf32>, tensor<f32>) -> tensor<1x4xf32>
      %57 = "graph.reshape"(%56) {shape = array<i64: 1, 1, 4>} : (tensor<1x4xf32>) -> tensor<1x1x4xf32>
      %58 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 1, 4>} : (tensor<i32>) -> tensor<1x1x4xi32>
      %59 = "graph.gather"(%arg3, %58) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 1, 4>} : (tensor<1x4x4xf32>, tensor<1x1x4xi32>) -> tensor<1x1x4xf32>
      %60 = arith.addf %57, %59 : tensor<1x1x4xf32>
      %61 = arith.select %25, %cst_11, %44 : tensor<1x4x1xi1>, tensor<1x4x1xf32>
      %62 = "graph.broadcast"(%39) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 1>} : (tensor<1x1x1xf32>) -> tensor<1x4x1xf32>
      %63 = arith.mulf %62, %61 : tensor<1x4x1xf32>
      %64 = "graph.broadcast"(%63) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 4>} : (tensor<1x4x1xf32>) -> tensor<1x4x4xf32>
      %65 = "graph.broadcast"(%60) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 4>} : (tensor<1x1x4xf32>) -> tensor<1x4x4xf32>
      %66 = arith.mulf %64, %65 : tensor<1x4x4xf32>
      %67 = arith.subf %arg3, %66 : tensor<1x4x4xf32>
      %68 = "graph.broadcast"(%53) {axes = array<i64: 1, 2>, shape = array<i64: 1, 4, 4>} : (tensor<1x4xi1>) -> tensor<1x4x4xi1>
      %69 = "graph.broadcast"(%51) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 4>} : (tensor<1x4x1xf32>) -> tensor<1x4x4xf32>
      %70 = arith.select %68, %69, %67 : tensor<1x4x4xi1>, tensor<1x4x4xf32>
      %71 = arith.cmpi sge, %0, %8 : tensor<4x1xi32>
      %72 = arith.cmpi sge, %1, %52 : tensor<1x4xi32>
      %73 = "graph.broadcast"(%71) {axes = array<i64: 0, 1>, shape = array<i64: 4, 4>} : (tensor<4x1xi1>) -> tensor<4x4xi1>
      %74 = "graph.broadcast"(%72) {axes = array<i64: 0, 1>, shape = array<i64: 4, 4>} : (tensor<1x4xi1>) -> tensor<4x4xi1>
      %75 = arith.andi %73, %74 : tensor<4x4xi1>
      %76 = "graph.broadcast"(%75) {axes = array<i64: 1, 2>, shape = array<i64: 1, 4, 4>} : (tensor<4x4xi1>) -> tensor<1x4x4xi1>
      %77 = arith.select %76, %70, %arg3 : tensor<1x4x4xi1>, tensor<1x4x4xf32>
      %78 = arith.cmpi eq, %2, %58 : tensor<1x1x4xi32>
      %79 = "graph.broadcast"(%39) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 1, 4>} : (tensor<1x1x1xf32>) -> tensor<1x1x4xf32>
      %80 = arith.select %78, %79, %arg4 : tensor<1x1x4xi1>, tensor<1x1x4xf32>
      scf.yield %5, %77, %80 : tensor<i32>, tensor<1x4x4xf32>, tensor<1x1x4xf32>
    }
    %4 = "graph.reshape"(%3#2) {shape = array<i64: 1, 4>} : (tensor<1x1x4xf32>) -> tensor<1x4xf32>
    return %3#1, %4 : tensor<1x4x4xf32>, tensor<1x4xf32>
  }
  func.func private @panel_9(%arg0: tensor<2x32x32xf32>) -> (tensor<2x32x32xf32>, tensor<2x32x32xf32>, tensor<2xi32>) {
    %0 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 32, 1>} : () -> tensor<32x1xi32>
    %1 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 32>} : () -> tensor<1x32xi32>
    %cst = arith.constant dense<0> : tensor<i32>
    %cst_0 = arith.constant dense<0> : tensor<2x32x1xi32>
    %2 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 32, 32>} : () -> tensor<32x32xi32>
    %3 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 32, 32>} : () -> tensor<32x32xi32>
    %4 = arith.cmpi eq, %2, %3 : tensor<32x32xi32>
    %5 = arith.uitofp %4 : tensor<32x32xi1> to tensor<32x32xf32>
    %6 = "graph.broadcast"(%5) {axes = array<i64: 1, 2>, shape = array<i64: 2, 32, 32>} : (tensor<32x32xf32>) -> tensor<2x32x32xf32>
    %cst_1 = arith.constant dense<32> : tensor<i32>
    %cst_2 = arith.constant dense<1> : tensor<i32>
    %cst_3 = arith.constant dense<0> : tensor<32x1xi32>
    %cst_4 = arith.constant dense<32> : tensor<32x1xi32>
    %cst_5 = arith.constant dense<8.27180613E-25> : tensor<2x32x1xf32>
    %cst_6 = arith.constant dense<7.15255737E-7> : tensor<2x32x1xf32>
    %cst_7 = arith.constant dense<5.000000e-01> : tensor<2x32x1xf32>
    %cst_8 = arith.constant dense<0x7F800000> : tensor<2x32x1xf32>
    %cst_9 = arith.constant dense<0.000000e+00> : tensor<2x32x1xf32>
    %cst_10 = arith.constant dense<1.000000e+00> : tensor<2x32x1xf32>
    %cst_11 = arith.constant dense<true> : tensor<2x32x1xi1>
    %7 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 1>} : () -> tensor<1x1xi32>
    %cst_12 = arith.constant dense<0.000000e+00> : tensor<2x32x32xf32>
    %cst_13 = arith.constant dense<1> : tensor<2x32x1xi32>
    %8:4 = scf.while (%arg1 = %cst, %arg2 = %arg0, %arg3 = %6, %arg4 = %cst_0) : (tensor<i32>, tensor<2x32x32xf32>, tensor<2x32x32xf32>, tensor<2x32x1xi32>) -> (tensor<i32>, tensor<2x32x32xf32>, tensor<2x32x32xf32>, tensor<2x32x1xi32>) {
      %10 = arith.cmpi slt, %arg1, %cst_1 : tensor<i32>
      %extracted = tensor.extract %10[] : tensor<i1>
      scf.condition(%extracted) %arg1, %arg2, %arg3, %arg4 : tensor<i32>, tensor<2x32x32xf32>, tensor<2x32x32xf32>, tensor<2x32x1xi32>
    } do {
    ^bb0(%arg1: tensor<i32>, %arg2: tensor<2x32x32xf32>, %arg3: tensor<2x32x32xf32>, %arg4: tensor<2x32x1xi32>):
      %10 = arith.addi %arg1, %cst_2 : tensor<i32>
      %11 = "graph.broadcast"(%arg1) {axes = array<i64>, shape = array<i64: 32, 1>} : (tensor<i32>) -> tensor<32x1xi32>
      %12 = arith.subi %11, %0 : tensor<32x1xi32>
      %13 = arith.cmpi slt, %12, %cst_3 : tensor<32x1xi32>
      %14 = arith.addi %12, %cst_4 : tensor<32x1xi32>
      %15 = arith.select %13, %14, %12 : tensor<32x1xi1>, tensor<32x1xi32>
      %16 = "graph.broadcast"(%0) {axes = array<i64: 1, 2>, shape = array<i64: 2, 32, 1>} : (tensor<32x1xi32>) -> tensor<2x32x1xi32>
      %17 = "graph.gather"(%arg2, %16) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 2, 32, 1>} : (tensor<2x32x32xf32>, tensor<2x32x1xi32>) -> tensor<2x32x1xf32>
      %18 = "graph.broadcast"(%15) {axes = array<i64: 1, 2>, shape = array<i64: 2, 32, 1>} : (tensor<32x1xi32>) -> tensor<2x32x1xi32>
      %19 = "graph.gather"(%arg2, %18) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 2, 32, 1>} : (tensor<2x32x32xf32>, tensor<2x32x1xi32>) -> tensor<2x32x1xf32>
      %20 = arith.cmpi slt, %0, %15 : tensor<32x1xi32>
      %21 = "graph.gather"(%17, %18) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 2, 32, 1>} : (tensor<2x32x1xf32>, tensor<2x32x1xi32>) -> tensor<2x32x1xf32>
      %22 = arith.maxsi %0, %15 : tensor<32x1xi32>
      %23 = "graph.broadcast"(%22) {axes = array<i64: 1, 2>, shape = array<i64: 2, 32, 1>} : (tensor<32x1xi32>) -> tensor<2x32x1xi32>
      %24 = "graph.gather"(%19, %23) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 2, 32, 1>} : (tensor<2x32x1xf32>, tensor<2x32x1xi32>) -> tensor<2x32x1xf32>
      %25 = "graph.broadcast"(%20) {axes = array<i64: 1, 2>, shape = array<i64: 2, 32, 1>} : (tensor<32x1xi1>) -> tensor<2x32x1xi1>
      %26 = arith.select %25, %17, %21 : tensor<2x32x1xi1>, tensor<2x32x1xf32>
      %27 = arith.select %25, %21, %17 : tensor<2x32x1xi1>, tensor<2x32x1xf32>
      %28 = arith.cmpi ne, %0, %15 : tensor<32x1xi32>
      %29 = math.absf %24 : tensor<2x32x1xf32>
      %30 = math.absf %26 : tensor<2x32x1xf32>
      %31 = arith.maximumf %30, %cst_5 : tensor<2x32x1xf32>
      %32 = math.sqrt %31 : tensor<2x32x1xf32>
      %33 = math.absf %27 : tensor<2x32x1xf32>
      %34 = arith.maximumf %33, %cst_5 : tensor<2x32x1xf32>
      %35 = math.sqrt %34 : tensor<2x32x1xf32>
      %36 = arith.mulf %32, %35 : tensor<2x32x1xf32>
      %37 = arith.mulf %36, %cst_6 : tensor<2x32x1xf32>
      %38 = arith.cmpf ogt, %29, %37 : tensor<2x32x1xf32>
      %39 = "graph.broadcast"(%28) {axes = array<i64: 1, 2>, shape = array<i64: 2, 32, 1>} : (tensor<32x1xi1>) -> tensor<2x32x1xi1>
      %40 = arith.andi %39, %38 : tensor<2x32x1xi1>
      %41 = arith.subf %27, %26 : tensor<2x32x1xf32>
      %42 = arith.mulf %41, %cst_7 : tensor<2x32x1xf32>
      %43 = math.absf %42 : tensor<2x32x1xf32>
      %44 = math.absf %29 : tensor<2x32x1xf32>
      %45 = math.absf %43 : tensor<2x32x1xf32>
      %46 = arith.cmpf oeq, %45, %cst_8 : tensor<2x32x1xf32>
      %47 = math.absf %44 : tensor<2x32x1xf32>
      %48 = arith.cmpf oeq, %47, %cst_8 : tensor<2x32x1xf32>
      %49 = arith.ori %46, %48 : tensor<2x32x1xi1>
      %50 = arith.maximumf %43, %44 : tensor<2x32x1xf32>
      %51 = arith.select %49, %cst_8, %50 : tensor<2x32x1xi1>, tensor<2x32x1xf32>
      %52 = arith.cmpf oeq, %51, %cst_9 : tensor<2x32x1xf32>
      %53 = math.absf %51 : tensor<2x32x1xf32>
      %54 = arith.cmpf oeq, %53, %cst_8 : tensor<2x32x1xf32>
      %55 = arith.ori %52, %54 : tensor<2x32x1xi1>
      %56 = arith.minimumf %43, %44 : tensor<2x32x1xf32>
      %57 = arith.divf %56, %51 : tensor<2x32x1xf32>
      %58 = arith.select %55, %cst_9, %57 : tensor<2x32x1xi1>, tensor<2x32x1xf32>
      %59 = arith.mulf %58, %58 : tensor<2x32x1xf32>
      %60 = arith.addf %59, %cst_10 : tensor<2x32x1xf32>
      %61 = math.sqrt %60 : tensor<2x32x1xf32>
      %62 = arith.mulf %51, %61 : tensor<2x32x1xf32>
      %63 = math.copysign %62, %42 : tensor<2x32x1xf32>
      %64 = arith.addf %42, %63 : tensor<2x32x1xf32>
      %65 = arith.xori %40, %cst_11 : tensor<2x32x1xi1>
      %66 = arith.divf %24, %64 : tensor<2x32x1xf32>
      %67 = arith.select %65, %cst_9, %66 : tensor<2x32x1xi1>, tensor<2x32x1xf32>
      %68 = arith.mulf %67, %67 : tensor<2x32x1xf32>
      %69 = arith.addf %68, %cst_10 : tensor<2x32x1xf32>
      %70 = math.sqrt %69 : tensor<2x32x1xf32>
      %71 = arith.divf %67, %70 : tensor<2x32x1xf32>
      %72 = arith.mulf %67, %24 : tensor<2x32x1xf32>
      %73 = arith.negf %71 : tensor<2x32x1xf32>
      %74 = arith.select %25, %73, %71 : tensor<2x32x1xi1>, tensor<2x32x1xf32>
      %75 = arith.addf %70, %cst_10 : tensor<2x32x1xf32>
      %76 = arith.mulf %70, %75 : tensor<2x32x1xf32>
      %77 = arith.divf %68, %76 : tensor<2x32x1xf32>
      %78 = arith.negf %72 : tensor<2x32x1xf32>
      %79 = arith.select %25, %78, %72 : tensor<2x32x1xi1>, tensor<2x32x1xf32>
      %80 = arith.addf %17, %79 : tensor<2x32x1xf32>
      %81 = "graph.broadcast"(%15) {axes = array<i64: 1, 2>, shape = array<i64: 2, 32, 32>} : (tensor<32x1xi32>) -> tensor<2x32x32xi32>
      %82 = "graph.gather"(%arg2, %81) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 2, 32, 32>} : (tensor<2x32x32xf32>, tensor<2x32x32xi32>) -> tensor<2x32x32xf32>
      %83 = "graph.broadcast"(%74) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 32, 32>} : (tensor<2x32x1xf32>) -> tensor<2x32x32xf32>
      %84 = arith.mulf %83, %82 : tensor<2x32x32xf32>
      %85 = "graph.broadcast"(%77) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 32, 32>} : (tensor<2x32x1xf32>) -> tensor<2x32x32xf32>
      %86 = arith.mulf %85, %arg2 : tensor<2x32x32xf32>
      %87 = arith.subf %84, %86 : tensor<2x32x32xf32>
      %88 = arith.addf %arg2, %87 : tensor<2x32x32xf32>
      %89 = "graph.reshape"(%15) {shape = array<i64: 32>} : (tensor<32x1xi32>) -> tensor<32xi32>
      %90 = "graph.broadcast"(%89) {axes = array<i64: 2>, shape = array<i64: 2, 32, 32>} : (tensor<32xi32>) -> tensor<2x32x32xi32>
      %91 = "graph.gather"(%88, %90) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 2, 32, 32>} : (tensor<2x32x32xf32>, tensor<2x32x32xi32>) -> tensor<2x32x32xf32>
      %92 = "graph.transpose"(%74) {permutation = array<i64: 0, 2, 1>} : (tensor<2x32x1xf32>) -> tensor<2x1x32xf32>
      %93 = "graph.broadcast"(%92) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 32, 32>} : (tensor<2x1x32xf32>) -> tensor<2x32x32xf32>
      %94 = arith.mulf %93, %91 : tensor<2x32x32xf32>
      %95 = "graph.transpose"(%77) {permutation = array<i64: 0, 2, 1>} : (tensor<2x32x1xf32>) -> tensor<2x1x32xf32>
      %96 = "graph.broadcast"(%95) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 32, 32>} : (tensor<2x1x32xf32>) -> tensor<2x32x32xf32>
      %97 = arith.mulf %96, %88 : tensor<2x32x32xf32>
      %98 = arith.subf %94, %97 : tensor<2x32x32xf32>
      %99 = arith.addf %88, %98 : tensor<2x32x32xf32>
      %100 = "graph.broadcast"(%1) {axes = array<i64: 0, 1>, shape = array<i64: 32, 32>} : (tensor<1x32xi32>) -> tensor<32x32xi32>
      %101 = "graph.broadcast"(%15) {axes = array<i64: 0, 1>, shape = array<i64: 32, 32>} : (tensor<32x1xi32>) -> tensor<32x32xi32>
      %102 = arith.cmpi eq, %100, %101 : tensor<32x32xi32>
      %103 = "graph.broadcast"(%102) {axes = array<i64: 1, 2>, shape = array<i64: 2, 32, 32>} : (tensor<32x32xi1>) -> tensor<2x32x32xi1>
      %104 = "graph.broadcast"(%40) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 32, 32>} : (tensor<2x32x1xi1>) -> tensor<2x32x32xi1>
      %105 = arith.andi %103, %104 : tensor<2x32x32xi1>
      %106 = arith.select %105, %cst_12, %99 : tensor<2x32x32xi1>, tensor<2x32x32xf32>
      %107 = "graph.broadcast"(%0) {axes = array<i64: 0, 1>, shape = array<i64: 32, 32>} : (tensor<32x1xi32>) -> tensor<32x32xi32>
      %108 = arith.cmpi eq, %100, %107 : tensor<32x32xi32>
      %109 = "graph.broadcast"(%108) {axes = array<i64: 1, 2>, shape = array<i64: 2, 32, 32>} : (tensor<32x32xi1>) -> tensor<2x32x32xi1>
      %110 = "graph.broadcast"(%80) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 32, 32>} : (tensor<2x32x1xf32>) -> tensor<2x32x32xf32>
      %111 = arith.select %109, %110, %106 : tensor<2x32x32xi1>, tensor<2x32x32xf32>
      %112 = "graph.gather"(%arg3, %81) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 2, 32, 32>} : (tensor<2x32x32xf32>, tensor<2x32x32xi32>) -> tensor<2x32x32xf32>
      %113 = arith.mulf %83, %112 : tensor<2x32x32xf32>
      %114 = arith.mulf %85, %arg3 : tensor<2x32x32xf32>
      %115 = arith.subf %113, %114 : tensor<2x32x32xf32>
      %116 = arith.addf %arg3, %115 : tensor<2x32x32xf32>
      %117 = arith.select %40, %cst_13, %arg4 : tensor<2x32x1xi1>, tensor<2x32x1xi32>
      scf.yield %10, %111, %116, %117 : tensor<i32>, tensor<2x32x32xf32>, tensor<2x32x32xf32>, tensor<2x32x1xi32>
    }
    %9 = "graph.reduce"(%8#3, %cst) {axes = array<i64: 1, 2>, combiner = @arith_ori_i32} : (tensor<2x32x1xi32>, tensor<i32>) -> tensor<2xi32>
    return %8#1, %8#2, %9 : tensor<2x32x32xf32>, tensor<2x32x32xf32>, tensor<2xi32>
  }
  func.func private @panel_10(%arg0: tensor<1x36x36xf32>) -> tensor<1x36x36xf32> {
    %0 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 36, 1>} : () -> tensor<36x1xi32>
    %1 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 36>} : () -> tensor<1x36xi32>
    %cst = arith.constant dense<0> : tensor<i32>
    %cst_0 = arith.constant dense<36> : tensor<i32>
    %cst_1 = arith.constant dense<1> : tensor<i32>
    %cst_2 = arith.constant dense<0.000000e+00> : tensor<1x36x1xf32>
    %cst_3 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_4 = arith.constant dense<0.000000e+00> : tensor<1x1x1xf32>
    %cst_5 = arith.constant dense<1.000000e+00> : tensor<1x1x1xf32>
    %cst_6 = arith.constant dense<-0.000000e+00> : tensor<1x36x1xf32>
    %cst_7 = arith.constant dense<-0.000000e+00> : tensor<f32>
    %cst_8 = arith.constant dense<false> : tensor<1x1x1xi1>
    %cst_9 = arith.constant dense<true> : tensor<1x1x1xi1>
    %cst_10 = arith.constant dense<1.000000e+00> : tensor<1x36x1xf32>
    %2 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 1, 1>} : () -> tensor<1x1xi32>
    %3 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 1>} : () -> tensor<1x1xi32>
    %cst_11 = arith.constant dense<1.000000e+00> : tensor<1x1x36xf32>
    %4:2 = scf.while (%arg1 = %cst, %arg2 = %arg0) : (tensor<i32>, tensor<1x36x36xf32>) -> (tensor<i32>, tensor<1x36x36xf32>) {
      %5 = arith.cmpi slt, %arg1, %cst_0 : tensor<i32>
      %extracted = tensor.extract %5[] : tensor<i1>
      scf.condition(%extracted) %arg1, %arg2 : tensor<i32>, tensor<1x36x36xf32>
    } do {
    ^bb0(%arg1: tensor<i32>, %arg2: tensor<1x36x36xf32>):
      %5 = arith.addi %arg1, %cst_1 : tensor<i32>
      %6 = "graph.broadcast"(%arg1) {axes = array<i64>, shape = array<i64: 1, 36, 1>} : (tensor<i32>) -> tensor<1x36x1xi32>
      %7 = "graph.gather"(%arg2, %6) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 1, 36, 1>} : (tensor<1x36x36xf32>, tensor<1x36x1xi32>) -> tensor<1x36x1xf32>
      %8 = "graph.broadcast"(%arg1) {axes = array<i64>, shape = array<i64: 36, 1>} : (tensor<i32>) -> tensor<36x1xi32>
      %9 = arith.cmpi slt, %0, %8 : tensor<36x1xi32>
      %10 = "graph.broadcast"(%9) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<36x1xi1>) -> tensor<1x36x1xi1>
      %11 = arith.select %10, %cst_2, %7 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %12 = math.absf %11 : tensor<1x36x1xf32>
      %13 = "graph.reduce"(%12, %cst_3) {axes = array<i64: 1>, combiner = @arith_maximumf_f32} : (tensor<1x36x1xf32>, tensor<f32>) -> tensor<1x1xf32>
      %14 = "graph.reshape"(%13) {shape = array<i64: 1, 1, 1>} : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
      %15 = arith.cmpf oeq, %14, %cst_4 : tensor<1x1x1xf32>
      %16 = arith.select %15, %cst_5, %14 : tensor<1x1x1xi1>, tensor<1x1x1xf32>
      %17 = "graph.broadcast"(%16) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xf32>) -> tensor<1x36x1xf32>
      %18 = arith.divf %11, %17 : tensor<1x36x1xf32>
      %19 = arith.cmpi ne, %0, %8 : tensor<36x1xi32>
      %20 = "graph.broadcast"(%19) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<36x1xi1>) -> tensor<1x36x1xi1>
      %21 = arith.select %20, %cst_6, %18 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %22 = "graph.reduce"(%21, %cst_7) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<1x36x1xf32>, tensor<f32>) -> tensor<1x1xf32>
      %23 = "graph.reshape"(%22) {shape = array<i64: 1, 1, 1>} : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
      %24 = arith.cmpi eq, %0, %8 : tensor<36x1xi32>
      %25 = "graph.broadcast"(%24) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<36x1xi1>) -> tensor<1x36x1xi1>
      %26 = arith.select %25, %cst_2, %18 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %27 = arith.mulf %26, %26 : tensor<1x36x1xf32>
      %28 = "graph.reduce"(%27, %cst_3) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<1x36x1xf32>, tensor<f32>) -> tensor<1x1xf32>
      %29 = "graph.reshape"(%28) {shape = array<i64: 1, 1, 1>} : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
      %30 = arith.cmpf une, %29, %cst_4 : tensor<1x1x1xf32>
      %31 = arith.mulf %23, %23 : tensor<1x1x1xf32>
      %32 = arith.addf %31, %29 : tensor<1x1x1xf32>
      %33 = math.sqrt %32 : tensor<1x1x1xf32>
      %34 = math.copysign %33, %23 : tensor<1x1x1xf32>
      %35 = arith.negf %34 : tensor<1x1x1xf32>
      %36 = arith.xori %30, %cst_9 : tensor<1x1x1xi1>
      %37 = arith.subf %35, %23 : tensor<1x1x1xf32>
      %38 = arith.divf %37, %35 : tensor<1x1x1xf32>
      %39 = arith.select %36, %cst_4, %38 : tensor<1x1x1xi1>, tensor<1x1x1xf32>
      %40 = arith.subf %23, %35 : tensor<1x1x1xf32>
      %41 = "graph.broadcast"(%40) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xf32>) -> tensor<1x36x1xf32>
      %42 = arith.divf %26, %41 : tensor<1x36x1xf32>
      %43 = "graph.broadcast"(%30) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xi1>) -> tensor<1x36x1xi1>
      %44 = arith.select %43, %42, %26 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %45 = arith.cmpi sgt, %0, %8 : tensor<36x1xi32>
      %46 = arith.andi %25, %43 : tensor<1x36x1xi1>
      %47 = arith.mulf %35, %16 : tensor<1x1x1xf32>
      %48 = "graph.broadcast"(%47) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xf32>) -> tensor<1x36x1xf32>
      %49 = arith.select %46, %48, %7 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %50 = "graph.broadcast"(%45) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<36x1xi1>) -> tensor<1x36x1xi1>
      %51 = arith.select %50, %44, %49 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %52 = "graph.broadcast"(%arg1) {axes = array<i64>, shape = array<i64: 1, 36>} : (tensor<i32>) -> tensor<1x36xi32>
      %53 = arith.cmpi eq, %1, %52 : tensor<1x36xi32>
      %54 = "graph.broadcast"(%44) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x36x1xf32>) -> tensor<1x36x36xf32>
      %55 = arith.mulf %54, %arg2 : tensor<1x36x36xf32>
      %56 = "graph.reduce"(%55, %cst_3) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<1x36x36xf32>, tensor<f32>) -> tensor<1x36xf32>
      %57 = "graph.reshape"(%56) {shape = array<i64: 1, 1, 36>} : (tensor<1x36xf32>) -> tensor<1x1x36xf32>
      %58 = "graph.broadcast"(%arg1) {axes = array<i64>, shape = array<i64: 1, 1, 36>} : (tensor<i32>) -> tensor<1x1x36xi32>
      %59 = "graph.gather"(%arg2, %58) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 1, 36>} : (tensor<1x36x36xf32>, tensor<1x1x36xi32>) -> tensor<1x1x36xf32>
      %60 = arith.addf %57, %59 : tensor<1x1x36xf32>
      %61 = arith.select %25, %cst_10, %44 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %62 = "graph.broadcast"(%39) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xf32>) -> tensor<1x36x1xf32>
      %63 = arith.mulf %62, %61 : tensor<1x36x1xf32>
      %64 = "graph.broadcast"(%63) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x36x1xf32>) -> tensor<1x36x36xf32>
      %65 = "graph.broadcast"(%60) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x1x36xf32>) -> tensor<1x36x36xf32>
      %66 = arith.mulf %64, %65 : tensor<1x36x36xf32>
      %67 = arith.subf %arg2, %66 : tensor<1x36x36xf32>
      %68 = "graph.broadcast"(%53) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x36xi1>) -> tensor<1x36x36xi1>
      %69 = "graph.broadcast"(%51) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x36x1xf32>) -> tensor<1x36x36xf32>
      %70 = arith.select %68, %69, %67 : tensor<1x36x36xi1>, tensor<1x36x36xf32>
      %71 = arith.cmpi sge, %0, %8 : tensor<36x1xi32>
      %72 = arith.cmpi sge, %1, %52 : tensor<1x36xi32>
      %73 = "graph.broadcast"(%71) {axes = array<i64: 0, 1>, shape = array<i64: 36, 36>} : (tensor<36x1xi1>) -> tensor<36x36xi1>
      %74 = "graph.broadcast"(%72) {axes = array<i64: 0, 1>, shape = array<i64: 36, 36>} : (tensor<1x36xi1>) -> tensor<36x36xi1>
      %75 = arith.andi %73, %74 : tensor<36x36xi1>
      %76 = "graph.broadcast"(%75) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<36x36xi1>) -> tensor<1x36x36xi1>
      %77 = arith.select %76, %70, %arg2 : tensor<1x36x36xi1>, tensor<1x36x36xf32>
      %78 = "graph.gather"(%77, %58) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 1, 36>} : (tensor<1x36x36xf32>, tensor<1x1x36xi32>) -> tensor<1x1x36xf32>
      %79 = "graph.transpose"(%78) {permutation = array<i64: 0, 2, 1>} : (tensor<1x1x36xf32>) -> tensor<1x36x1xf32>
      %80 = "graph.broadcast"(%5) {axes = array<i64>, shape = array<i64: 36, 1>} : (tensor<i32>) -> tensor<36x1xi32>
      %81 = arith.cmpi slt, %0, %80 : tensor<36x1xi32>
      %82 = "graph.broadcast"(%81) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<36x1xi1>) -> tensor<1x36x1xi1>
      %83 = arith.select %82, %cst_2, %79 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %84 = math.absf %83 : tensor<1x36x1xf32>
      %85 = "graph.reduce"(%84, %cst_3) {axes = array<i64: 1>, combiner = @arith_maximumf_f32} : (tensor<1x36x1xf32>, tensor<f32>) -> tensor<1x1xf32>
      %86 = "graph.reshape"(%85) {shape = array<i64: 1, 1, 1>} : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
      %87 = arith.cmpf oeq, %86, %cst_4 : tensor<1x1x1xf32>
      %88 = arith.select %87, %cst_5, %86 : tensor<1x1x1xi1>, tensor<1x1x1xf32>
      %89 = "graph.broadcast"(%88) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xf32>) -> tensor<1x36x1xf32>
      %90 = arith.divf %83, %89 : tensor<1x36x1xf32>
      %91 = arith.cmpi ne, %0, %80 : tensor<36x1xi32>
      %92 = "graph.broadcast"(%91) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<36x1xi1>) -> tensor<1x36x1xi1>
      %93 = arith.select %92, %cst_6, %90 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %94 = "graph.reduce"(%93, %cst_7) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<1x36x1xf32>, tensor<f32>) -> tensor<1x1xf32>
      %95 = "graph.reshape"(%94) {shape = array<i64: 1, 1, 1>} : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
      %96 = arith.cmpi eq, %0, %80 : tensor<36x1xi32>
      %97 = "graph.broadcast"(%96) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<36x1xi1>) -> tensor<1x36x1xi1>
      %98 = arith.select %97, %cst_2, %90 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %99 = arith.mulf %98, %98 : tensor<1x36x1xf32>
      %100 = "graph.reduce"(%99, %cst_3) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<1x36x1xf32>, tensor<f32>) -> tensor<1x1xf32>
      %101 = "graph.reshape"(%100) {shape = array<i64: 1, 1, 1>} : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
      %102 = arith.cmpf une, %101, %cst_4 : tensor<1x1x1xf32>
      %103 = arith.mulf %95, %95 : tensor<1x1x1xf32>
      %104 = arith.addf %103, %101 : tensor<1x1x1xf32>
      %105 = math.sqrt %104 : tensor<1x1x1xf32>
      %106 = math.copysign %105, %95 : tensor<1x1x1xf32>
      %107 = arith.negf %106 : tensor<1x1x1xf32>
      %108 = arith.xori %102, %cst_9 : tensor<1x1x1xi1>
      %109 = arith.subf %107, %95 : tensor<1x1x1xf32>
      %110 = arith.divf %109, %107 : tensor<1x1x1xf32>
      %111 = arith.select %108, %cst_4, %110 : tensor<1x1x1xi1>, tensor<1x1x1xf32>
      %112 = arith.subf %95, %107 : tensor<1x1x1xf32>
      %113 = "graph.broadcast"(%112) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xf32>) -> tensor<1x36x1xf32>
      %114 = arith.divf %98, %113 : tensor<1x36x1xf32>
      %115 = "graph.broadcast"(%102) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xi1>) -> tensor<1x36x1xi1>
      %116 = arith.select %115, %114, %98 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %117 = arith.cmpi sgt, %0, %80 : tensor<36x1xi32>
      %118 = arith.andi %97, %115 : tensor<1x36x1xi1>
      %119 = arith.mulf %107, %88 : tensor<1x1x1xf32>
      %120 = "graph.broadcast"(%119) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xf32>) -> tensor<1x36x1xf32>
      %121 = arith.select %118, %120, %79 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %122 = "graph.broadcast"(%117) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<36x1xi1>) -> tensor<1x36x1xi1>
      %123 = arith.select %122, %116, %121 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %124 = "graph.transpose"(%116) {permutation = array<i64: 0, 2, 1>} : (tensor<1x36x1xf32>) -> tensor<1x1x36xf32>
      %125 = "graph.broadcast"(%124) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x1x36xf32>) -> tensor<1x36x36xf32>
      %126 = arith.mulf %77, %125 : tensor<1x36x36xf32>
      %127 = "graph.reduce"(%126, %cst_3) {axes = array<i64: 2>, combiner = @arith_addf_f32} : (tensor<1x36x36xf32>, tensor<f32>) -> tensor<1x36xf32>
      %128 = "graph.reshape"(%127) {shape = array<i64: 1, 36, 1>} : (tensor<1x36xf32>) -> tensor<1x36x1xf32>
      %129 = "graph.broadcast"(%5) {axes = array<i64>, shape = array<i64: 1, 36, 1>} : (tensor<i32>) -> tensor<1x36x1xi32>
      %130 = "graph.gather"(%77, %129) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 1, 36, 1>} : (tensor<1x36x36xf32>, tensor<1x36x1xi32>) -> tensor<1x36x1xf32>
      %131 = arith.addf %128, %130 : tensor<1x36x1xf32>
      %132 = "graph.broadcast"(%111) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xf32>) -> tensor<1x36x1xf32>
      %133 = arith.mulf %132, %131 : tensor<1x36x1xf32>
      %134 = "graph.broadcast"(%5) {axes = array<i64>, shape = array<i64: 1, 36>} : (tensor<i32>) -> tensor<1x36xi32>
      %135 = arith.cmpi eq, %1, %134 : tensor<1x36xi32>
      %136 = "graph.broadcast"(%135) {axes = array<i64: 1, 2>, shape = array<i64: 1, 1, 36>} : (tensor<1x36xi1>) -> tensor<1x1x36xi1>
      %137 = arith.select %136, %cst_11, %124 : tensor<1x1x36xi1>, tensor<1x1x36xf32>
      %138 = "graph.broadcast"(%133) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x36x1xf32>) -> tensor<1x36x36xf32>
      %139 = "graph.broadcast"(%137) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x1x36xf32>) -> tensor<1x36x36xf32>
      %140 = arith.mulf %138, %139 : tensor<1x36x36xf32>
      %141 = arith.subf %77, %140 : tensor<1x36x36xf32>
      %142 = "graph.broadcast"(%45) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<36x1xi1>) -> tensor<1x36x36xi1>
      %143 = arith.select %142, %141, %77 : tensor<1x36x36xi1>, tensor<1x36x36xf32>
      %144 = "graph.broadcast"(%96) {axes = array<i64: 0, 1>, shape = array<i64: 36, 36>} : (tensor<36x1xi1>) -> tensor<36x36xi1>
      %145 = "graph.broadcast"(%53) {axes = array<i64: 0, 1>, shape = array<i64: 36, 36>} : (tensor<1x36xi1>) -> tensor<36x36xi1>
      %146 = arith.andi %144, %145 : tensor<36x36xi1>
      %147 = "graph.broadcast"(%146) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<36x36xi1>) -> tensor<1x36x36xi1>
      %148 = "graph.broadcast"(%111) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x1x1xf32>) -> tensor<1x36x36xf32>
      %149 = arith.select %147, %148, %143 : tensor<1x36x36xi1>, tensor<1x36x36xf32>
      %150 = arith.cmpi sgt, %1, %52 : tensor<1x36xi32>
      %151 = "graph.broadcast"(%24) {axes = array<i64: 0, 1>, shape = array<i64: 36, 36>} : (tensor<36x1xi1>) -> tensor<36x36xi1>
      %152 = "graph.broadcast"(%150) {axes = array<i64: 0, 1>, shape = array<i64: 36, 36>} : (tensor<1x36xi1>) -> tensor<36x36xi1>
      %153 = arith.andi %151, %152 : tensor<36x36xi1>
      %154 = "graph.transpose"(%123) {permutation = array<i64: 0, 2, 1>} : (tensor<1x36x1xf32>) -> tensor<1x1x36xf32>
      %155 = "graph.broadcast"(%153) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<36x36xi1>) -> tensor<1x36x36xi1>
      %156 = "graph.broadcast"(%154) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x1x36xf32>) -> tensor<1x36x36xf32>
      %157 = arith.select %155, %156, %149 : tensor<1x36x36xi1>, tensor<1x36x36xf32>
      scf.yield %5, %157 : tensor<i32>, tensor<1x36x36xf32>
    }
    return %4#1 : tensor<1x36x36xf32>
  }
  func.func private @compare_11(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<i32>, %arg3: tensor<i32>) -> tensor<i1> {
    %0 = arith.bitcast %arg0 : tensor<f32> to tensor<i32>
    %cst = arith.constant dense<31> : tensor<i32>
    %1 = arith.shrsi %0, %cst : tensor<i32>
    %cst_0 = arith.constant dense<2147483647> : tensor<i32>
    %2 = arith.andi %1, %cst_0 : tensor<i32>
    %3 = arith.xori %0, %2 : tensor<i32>
    %4 = arith.bitcast %arg1 : tensor<f32> to tensor<i32>
    %5 = arith.shrsi %4, %cst : tensor<i32>
    %6 = arith.andi %5, %cst_0 : tensor<i32>
    %7 = arith.xori %4, %6 : tensor<i32>
    %8 = arith.cmpi sgt, %3, %7 : tensor<i32>
    return %8 : tensor<i1>
  }
  func.func private @panel_12(%arg0: tensor<1x36x36xf32>, %arg1: tensor<i32>) -> (tensor<1x36x36xf32>, tensor<1x36xi32>, tensor<1x36xi32>) {
    %cst = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<1x36x36xf32>
    %0 = "graph.slice"(%arg0) {shape = array<i64: 1, 36, 32>, start = array<i64: 0, 0, 0>, strides = array<i64: 1, 1, 1>} : (tensor<1x36x36xf32>) -> tensor<1x36x32xf32>
    %cst_1 = arith.constant dense<0> : tensor<i32>
    %1 = "graph.panel"(%0, %cst_1) {complex = false, reference = @panel_13, step = "lu"} : (tensor<1x36x32xf32>, tensor<i32>) -> tuple<tensor<1x36x32xf32>, tensor<1x32xi32>, tensor<1x36xi32>>
    %2:3 = builtin.unrealized_conversion_cast %1 : tuple<tensor<1x36x32xf32>, tensor<1x32xi32>, tensor<1x36xi32>> to tensor<1x36x32xf32>, tensor<1x32xi32>, tensor<1x36xi32>
    %3 = "graph.slice"(%arg0) {shape = array<i64: 1, 36, 4>, start = array<i64: 0, 0, 32>, strides = array<i64: 1, 1, 1>} : (tensor<1x36x36xf32>) -> tensor<1x36x4xf32>
    %4 = "graph.reshape"(%2#2) {shape = array<i64: 1, 36, 1>} : (tensor<1x36xi32>) -> tensor<1x36x1xi32>
    %5 = "graph.broadcast"(%4) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 4>} : (tensor<1x36x1xi32>) -> tensor<1x36x4xi32>
    %6 = "graph.gather"(%3, %5) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 36, 4>} : (tensor<1x36x4xf32>, tensor<1x36x4xi32>) -> tensor<1x36x4xf32>
    %7 = "graph.slice"(%2#0) {shape = array<i64: 1, 32, 32>, start = array<i64: 0, 0, 0>, strides = array<i64: 1, 1, 1>} : (tensor<1x36x32xf32>) -> tensor<1x32x32xf32>
    %8 = "graph.slice"(%6) {shape = array<i64: 1, 32, 4>, start = array<i64: 0, 0, 0>, strides = array<i64: 1, 1, 1>} : (tensor<1x36x4xf32>) -> tensor<1x32x4xf32>
    %9 = "graph.panel"(%7, %8) {complex = false, reference = @panel_14, step = {solve = {unit_diagonal = true, upwards = false}}} : (tensor<1x32x32xf32>, tensor<1x32x4xf32>) -> tensor<1x32x4xf32>
    %cst_2 = arith.constant dense<32> : tensor<i32>
    %10 = "graph.update_slice"(%cst_0, %9, %cst_1, %cst_1, %cst_2) : (tensor<1x36x36xf32>, tensor<1x32x4xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x36x36xf32>
    %11 = "graph.slice"(%6) {shape = array<i64: 1, 4, 4>, start = array<i64: 0, 32, 0>, strides = array<i64: 1, 1, 1>} : (tensor<1x36x4xf32>) -> tensor<1x4x4xf32>
    %12 = "graph.slice"(%2#0) {shape = array<i64: 1, 4, 32>, start = array<i64: 0, 32, 0>, strides = array<i64: 1, 1, 1>} : (tensor<1x36x32xf32>) -> tensor<1x4x32xf32>
    %13 = "graph.dot"(%12, %9) {exact = true, lhs_batch = array<i64: 0>, lhs_contract = array<i64: 2>, rhs_batch = array<i64: 0>, rhs_contract = array<i64: 1>} : (tensor<1x4x32xf32>, tensor<1x32x4xf32>) -> tensor<1x4x4xf32>
    %14 = arith.subf %11, %13 : tensor<1x4x4xf32>
    %cst_3 = arith.constant dense<0> : tensor<1x32xi32>
    %15 = "graph.panel"(%14, %cst_1) {complex = false, reference = @panel_15, step = "lu"} : (tensor<1x4x4xf32>, tensor<i32>) -> tuple<tensor<1x4x4xf32>, tensor<1x4xi32>, tensor<1x4xi32>>
    %16:3 = builtin.unrealized_conversion_cast %15 : tuple<tensor<1x4x4xf32>, tensor<1x4xi32>, tensor<1x4xi32>> to tensor<1x4x4xf32>, tensor<1x4xi32>, tensor<1x4xi32>
    %cst_4 = arith.constant dense<32> : tensor<1x4xi32>
    %17 = arith.addi %16#1, %cst_4 : tensor<1x4xi32>
    %18 = "graph.update_slice"(%10, %16#0, %cst_1, %cst_2, %cst_2) : (tensor<1x36x36xf32>, tensor<1x4x4xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x36x36xf32>
    %19 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 32>} : () -> tensor<1x32xi32>
    %20 = arith.addi %16#2, %cst_4 : tensor<1x4xi32>
    %21 = builtin.unrealized_conversion_cast %19, %20 : tensor<1x32xi32>, tensor<1x4xi32> to tuple<tensor<1x32xi32>, tensor<1x4xi32>>
    %22 = "graph.concatenate"(%21) {axis = 1 : i64} : (tuple<tensor<1x32xi32>, tensor<1x4xi32>>) -> tensor<1x36xi32>
    %23 = "graph.reshape"(%22) {shape = array<i64: 1, 36, 1>} : (tensor<1x36xi32>) -> tensor<1x36x1xi32>
    %24 = "graph.broadcast"(%23) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 32>} : (tensor<1x36x1xi32>) -> tensor<1x36x32xi32>
    %25 = "graph.gather"(%2#0, %24) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 36, 32>} : (tensor<1x36x32xf32>, tensor<1x36x32xi32>) -> tensor<1x36x32xf32>
    %26 = "graph.gather"(%2#2, %22) {axes = array<i64: 1>, follows = array<i64: 0, -1>, shape = array<i64: 1, 36>} : (tensor<1x36xi32>, tensor<1x36xi32>) -> tensor<1x36xi32>
    %27 = "graph.update_slice"(%18, %25, %cst_1, %cst_1, %cst_1) : (tensor<1x36x36xf32>, tensor<1x36x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x36x36xf32>
    %28 = builtin.unrealized_conversion_cast %2#1, %17 : tensor<1x32xi32>, tensor<1x4xi32> to tuple<tensor<1x32xi32>, tensor<1x4xi32>>
    %29 = "graph.concatenate"(%28) {axis = 1 : i64} : (tuple<tensor<1x32xi32>, tensor<1x4xi32>>) -> tensor<1x36xi32>
    return %27, %29, %26 : tensor<1x36x36xf32>, tensor<1x36xi32>, tensor<1x36xi32>
  }
  func.func private @panel_13(%arg0: tensor<1x36x32xf32>, %arg1: tensor<i32>) -> (tensor<1x36x32xf32>, tensor<1x32xi32>, tensor<1x36xi32>) {
    %cst = arith.constant dense<0> : tensor<i32>
    %0 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 36, 1>} : () -> tensor<36x1xi32>
    %1 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 32>} : () -> tensor<1x32xi32>
    %cst_0 = arith.constant dense<0> : tensor<1x32xi32>
    %cst_1 = arith.constant dense<0> : tensor<1x1x32xi32>
    %2 = "graph.broadcast"(%0) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<36x1xi32>) -> tensor<1x36x1xi32>
    %cst_2 = arith.constant dense<32> : tensor<i32>
    %cst_3 = arith.constant dense<1> : tensor<i32>
    %cst_4 = arith.constant dense<0.000000e+00> : tensor<1x36x1xf32>
    %cst_5 = arith.constant dense<-1.000000e+00> : tensor<1x36x1xf32>
    %cst_6 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_7 = arith.constant dense<-1> : tensor<i32>
    %3 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 36, 1>} : () -> tensor<1x36x1xi32>
    %cst_8 = arith.constant dense<0.000000e+00> : tensor<1x1x1xf32>
    %cst_9 = arith.constant dense<1.000000e+00> : tensor<1x1x1xf32>
    %4:4 = scf.while (%arg2 = %cst, %arg3 = %arg0, %arg4 = %cst_1, %arg5 = %2) : (tensor<i32>, tensor<1x36x32xf32>, tensor<1x1x32xi32>, tensor<1x36x1xi32>) -> (tensor<i32>, tensor<1x36x32xf32>, tensor<1x1x32xi32>, tensor<1x36x1xi32>) {
      %7 = arith.cmpi slt, %arg2, %cst_2 : tensor<i32>
      %extracted = tensor.extract %7[] : tensor<i1>
      scf.condition(%extracted) %arg2, %arg3, %arg4, %arg5 : tensor<i32>, tensor<1x36x32xf32>, tensor<1x1x32xi32>, tensor<1x36x1xi32>
    } do {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<1x36x32xf32>, %arg4: tensor<1x1x32xi32>, %arg5: tensor<1x36x1xi32>):
      %7 = arith.addi %arg2, %cst_3 : tensor<i32>
      %8 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 36, 1>} : (tensor<i32>) -> tensor<1x36x1xi32>
      %9 = "graph.gather"(%arg3, %8) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 1, 36, 1>} : (tensor<1x36x32xf32>, tensor<1x36x1xi32>) -> tensor<1x36x1xf32>
      %10 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 36, 1>} : (tensor<i32>) -> tensor<36x1xi32>
      %11 = arith.cmpi slt, %0, %10 : tensor<36x1xi32>
      %12 = math.absf %9 : tensor<1x36x1xf32>
      %13 = arith.addf %12, %cst_4 : tensor<1x36x1xf32>
      %14 = "graph.broadcast"(%11) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<36x1xi1>) -> tensor<1x36x1xi1>
      %15 = arith.select %14, %cst_5, %13 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %16 = builtin.unrealized_conversion_cast %3, %cst_6, %cst_7 : tensor<1x36x1xi32>, tensor<f32>, tensor<i32> to tuple<tensor<1x36x1xi32>, tensor<f32>, tensor<i32>>
      %17 = "graph.reduce"(%15, %16) {axes = array<i64: 1>, combiner = @combine} : (tensor<1x36x1xf32>, tuple<tensor<1x36x1xi32>, tensor<f32>, tensor<i32>>) -> tuple<tensor<1x1xf32>, tensor<1x1xi32>>
      %18:2 = builtin.unrealized_conversion_cast %17 : tuple<tensor<1x1xf32>, tensor<1x1xi32>> to tensor<1x1xf32>, tensor<1x1xi32>
      %19 = "graph.reshape"(%18#1) {shape = array<i64: 1, 1, 1>} : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
      %20 = "graph.broadcast"(%19) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 1, 32>} : (tensor<1x1x1xi32>) -> tensor<1x1x32xi32>
      %21 = "graph.gather"(%arg3, %20) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 1, 32>} : (tensor<1x36x32xf32>, tensor<1x1x32xi32>) -> tensor<1x1x32xf32>
      %22 = "graph.broadcast"(%19) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xi32>) -> tensor<1x36x1xi32>
      %23 = arith.cmpi eq, %2, %22 : tensor<1x36x1xi32>
      %24 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 1, 32>} : (tensor<i32>) -> tensor<1x1x32xi32>
      %25 = "graph.gather"(%arg3, %24) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 1, 32>} : (tensor<1x36x32xf32>, tensor<1x1x32xi32>) -> tensor<1x1x32xf32>
      %26 = "graph.broadcast"(%23) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 32>} : (tensor<1x36x1xi1>) -> tensor<1x36x32xi1>
      %27 = "graph.broadcast"(%25) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 32>} : (tensor<1x1x32xf32>) -> tensor<1x36x32xf32>
      %28 = arith.select %26, %27, %arg3 : tensor<1x36x32xi1>, tensor<1x36x32xf32>
      %29 = arith.cmpi eq, %0, %10 : tensor<36x1xi32>
      %30 = "graph.broadcast"(%29) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 32>} : (tensor<36x1xi1>) -> tensor<1x36x32xi1>
      %31 = "graph.broadcast"(%21) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 32>} : (tensor<1x1x32xf32>) -> tensor<1x36x32xf32>
      %32 = arith.select %30, %31, %28 : tensor<1x36x32xi1>, tensor<1x36x32xf32>
      %33 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 1, 1>} : (tensor<i32>) -> tensor<1x1x1xi32>
      %34 = "graph.gather"(%21, %33) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 1, 1, 1>} : (tensor<1x1x32xf32>, tensor<1x1x1xi32>) -> tensor<1x1x1xf32>
      %35 = "graph.gather"(%32, %8) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 1, 36, 1>} : (tensor<1x36x32xf32>, tensor<1x36x1xi32>) -> tensor<1x36x1xf32>
      %36 = arith.cmpf oeq, %34, %cst_8 : tensor<1x1x1xf32>
      %37 = arith.select %36, %cst_9, %34 : tensor<1x1x1xi1>, tensor<1x1x1xf32>
      %38 = "graph.broadcast"(%37) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xf32>) -> tensor<1x36x1xf32>
      %39 = arith.divf %35, %38 : tensor<1x36x1xf32>
      %40 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 32>} : (tensor<i32>) -> tensor<1x32xi32>
      %41 = arith.cmpi eq, %1, %40 : tensor<1x32xi32>
      %42 = "graph.broadcast"(%39) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 32>} : (tensor<1x36x1xf32>) -> tensor<1x36x32xf32>
      %43 = arith.mulf %42, %31 : tensor<1x36x32xf32>
      %44 = arith.subf %32, %43 : tensor<1x36x32xf32>
      %45 = "graph.broadcast"(%41) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 32>} : (tensor<1x32xi1>) -> tensor<1x36x32xi1>
      %46 = arith.select %45, %42, %44 : tensor<1x36x32xi1>, tensor<1x36x32xf32>
      %47 = arith.cmpi sgt, %0, %10 : tensor<36x1xi32>
      %48 = arith.cmpi sge, %1, %40 : tensor<1x32xi32>
      %49 = "graph.broadcast"(%47) {axes = array<i64: 0, 1>, shape = array<i64: 36, 32>} : (tensor<36x1xi1>) -> tensor<36x32xi1>
      %50 = "graph.broadcast"(%48) {axes = array<i64: 0, 1>, shape = array<i64: 36, 32>} : (tensor<1x32xi1>) -> tensor<36x32xi1>
      %51 = arith.andi %49, %50 : tensor<36x32xi1>
      %52 = "graph.broadcast"(%51) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 32>} : (tensor<36x32xi1>) -> tensor<1x36x32xi1>
      %53 = arith.select %52, %46, %32 : tensor<1x36x32xi1>, tensor<1x36x32xf32>
      %54 = "graph.broadcast"(%41) {axes = array<i64: 1, 2>, shape = array<i64: 1, 1, 32>} : (tensor<1x32xi1>) -> tensor<1x1x32xi1>
      %55 = arith.select %54, %20, %arg4 : tensor<1x1x32xi1>, tensor<1x1x32xi32>
      %56 = "graph.gather"(%arg5, %33) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 1, 1>} : (tensor<1x36x1xi32>, tensor<1x1x1xi32>) -> tensor<1x1x1xi32>
      %57 = "graph.broadcast"(%56) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xi32>) -> tensor<1x36x1xi32>
      %58 = arith.select %23, %57, %arg5 : tensor<1x36x1xi1>, tensor<1x36x1xi32>
      %59 = "graph.gather"(%arg5, %19) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 1, 1>} : (tensor<1x36x1xi32>, tensor<1x1x1xi32>) -> tensor<1x1x1xi32>
      %60 = "graph.broadcast"(%29) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<36x1xi1>) -> tensor<1x36x1xi1>
      %61 = "graph.broadcast"(%59) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xi32>) -> tensor<1x36x1xi32>
      %62 = arith.select %60, %61, %58 : tensor<1x36x1xi1>, tensor<1x36x1xi32>
      scf.yield %7, %53, %55, %62 : tensor<i32>, tensor<1x36x32xf32>, tensor<1x1x32xi32>, tensor<1x36x1xi32>
    }
    %5 = "graph.reshape"(%4#2) {shape = array<i64: 1, 32>} : (tensor<1x1x32xi32>) -> tensor<1x32xi32>
    %6 = "graph.reshape"(%4#3) {shape = array<i64: 1, 36>} : (tensor<1x36x1xi32>) -> tensor<1x36xi32>
    return %4#1, %5, %6 : tensor<1x36x32xf32>, tensor<1x32xi32>, tensor<1x36xi32>
  }
  func.func private @combine(%arg0: tensor<f32>, %arg1: tensor<i32>, %arg2: tensor<f32>, %arg3: tensor<i32>) -> (tensor<f32>, tensor<i32>) {
    %0 = arith.cmpf oeq, %arg0, %arg2 : tensor<f32>
    %1 = arith.cmpf une, %arg0, %arg0 : tensor<f32>
    %2 = arith.cmpf une, %arg2, %arg2 : tensor<f32>
    %3 = arith.andi %1, %2 : tensor<i1>
    %4 = arith.ori %0, %3 : tensor<i1>
    %5 = arith.cmpi slt, %arg1, %arg3 : tensor<i32>
    %6 = arith.cmpf ogt, %arg0, %arg2 : tensor<f32>
    %7 = arith.ori %6, %1 : tensor<i1>
    %8 = arith.select %4, %5, %7 : tensor<i1>, tensor<i1>
    %cst = arith.constant dense<0> : tensor<i32>
    %9 = arith.cmpi slt, %arg3, %cst : tensor<i32>
    %10 = arith.cmpi sge, %arg1, %cst : tensor<i32>
    %11 = arith.andi %10, %8 : tensor<i1>
    %12 = arith.ori %9, %11 : tensor<i1>
    %13 = arith.select %12, %arg0, %arg2 : tensor<i1>, tensor<f32>
    %14 = arith.select %12, %arg1, %arg3 : tensor<i1>, tensor<i32>
    return %13, %14 : tensor<f32>, tensor<i32>
  }
  func.func private @panel_14(%arg0: tensor<1x32x32xf32>, %arg1: tensor<1x32x4xf32>) -> tensor<1x32x4xf32> {
    %0 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 32, 1>} : () -> tensor<32x1xi32>
    %1 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 32>} : () -> tensor<1x32xi32>
    %cst = arith.constant dense<0> : tensor<i32>
    %cst_0 = arith.constant dense<32> : tensor<i32>
    %cst_1 = arith.constant dense<1> : tensor<i32>
    %2:2 = scf.while (%arg2 = %cst, %arg3 = %arg1) : (tensor<i32>, tensor<1x32x4xf32>) -> (tensor<i32>, tensor<1x32x4xf32>) {
      %3 = arith.cmpi slt, %arg2, %cst_0 : tensor<i32>
      %extracted = tensor.extract %3[] : tensor<i1>
      scf.condition(%extracted) %arg2, %arg3 : tensor<i32>, tensor<1x32x4xf32>
    } do {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<1x32x4xf32>):
      %3 = arith.addi %arg2, %cst_1 : tensor<i32>
      %4 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 32, 1>} : (tensor<i32>) -> tensor<1x32x1xi32>
      %5 = "graph.gather"(%arg0, %4) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 1, 32, 1>} : (tensor<1x32x32xf32>, tensor<1x32x1xi32>) -> tensor<1x32x1xf32>
      %6 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 1, 4>} : (tensor<i32>) -> tensor<1x1x4xi32>
      %7 = "graph.gather"(%arg3, %6) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 1, 4>} : (tensor<1x32x4xf32>, tensor<1x1x4xi32>) -> tensor<1x1x4xf32>
      %8 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 32, 1>} : (tensor<i32>) -> tensor<32x1xi32>
      %9 = arith.cmpi sgt, %0, %8 : tensor<32x1xi32>
      %10 = arith.cmpi eq, %0, %8 : tensor<32x1xi32>
      %11 = "graph.broadcast"(%5) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 32, 4>} : (tensor<1x32x1xf32>) -> tensor<1x32x4xf32>
      %12 = "graph.broadcast"(%7) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 32, 4>} : (tensor<1x1x4xf32>) -> tensor<1x32x4xf32>
      %13 = arith.mulf %11, %12 : tensor<1x32x4xf32>
      %14 = arith.subf %arg3, %13 : tensor<1x32x4xf32>
      %15 = "graph.broadcast"(%9) {axes = array<i64: 1, 2>, shape = array<i64: 1, 32, 4>} : (tensor<32x1xi1>) -> tensor<1x32x4xi1>
      %16 = arith.select %15, %14, %arg3 : tensor<1x32x4xi1>, tensor<1x32x4xf32>
      %17 = "graph.broadcast"(%10) {axes = array<i64: 1, 2>, shape = array<i64: 1, 32, 4>} : (tensor<32x1xi1>) -> tensor<1x32x4xi1>
      %18 = arith.select %17, %12, %16 : tensor<1x32x4xi1>, tensor<1x32x4xf32>
      scf.yield %3, %18 : tensor<i32>, tensor<1x32x4xf32>
    }
    return %2#1 : tensor<1x32x4xf32>
  }
  func.func private @panel_15(%arg0: tensor<1x4x4xf32>, %arg1: tensor<i32>) -> (tensor<1x4x4xf32>, tensor<1x4xi32>, tensor<1x4xi32>) {
    %cst = arith.constant dense<0> : tensor<i32>
    %0 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 4, 1>} : () -> tensor<4x1xi32>
    %1 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 4>} : () -> tensor<1x4xi32>
    %cst_0 = arith.constant dense<0> : tensor<1x4xi32>
    %cst_1 = arith.constant dense<0> : tensor<1x1x4xi32>
    %2 = "graph.broadcast"(%0) {axes = array<i64: 1, 2>, shape = array<i64: 1, 4, 1>} : (tensor<4x1xi32>) -> tensor<1x4x1xi32>
    %cst_2 = arith.constant dense<4> : tensor<i32>
    %cst_3 = arith.constant dense<1> : tensor<i32>
    %cst_4 = arith.constant dense<0.000000e+00> : tensor<1x4x1xf32>
    %cst_5 = arith.constant dense<-1.000000e+00> : tensor<1x4x1xf32>
    %cst_6 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_7 = arith.constant dense<-1> : tensor<i32>
    %3 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 4, 1>} : () -> tensor<1x4x1xi32>
    %cst_8 = arith.constant dense<0.000000e+00> : tensor<1x1x1xf32>
    %cst_9 = arith.constant dense<1.000000e+00> : tensor<1x1x1xf32>
    %4:4 = scf.while (%arg2 = %cst, %arg3 = %arg0, %arg4 = %cst_1, %arg5 = %2) : (tensor<i32>, tensor<1x4x4xf32>, tensor<1x1x4xi32>, tensor<1x4x1xi32>) -> (tensor<i32>, tensor<1x4x4xf32>, tensor<1x1x4xi32>, tensor<1x4x1xi32>) {
      %7 = arith.cmpi slt, %arg2, %cst_2 : tensor<i32>
      %extracted = tensor.extract %7[] : tensor<i1>
      scf.condition(%extracted) %arg2, %arg3, %arg4, %arg5 : tensor<i32>, tensor<1x4x4xf32>, tensor<1x1x4xi32>, tensor<1x4x1xi32>
    } do {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<1x4x4xf32>, %arg4: tensor<1x1x4xi32>, %arg5: tensor<1x4x1xi32>):
      %7 = arith.addi %arg2, %cst_3 : tensor<i32>
      %8 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 4, 1>} : (tensor<i32>) -> tensor<1x4x1xi32>
      %9 = "graph.gather"(%arg3, %8) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 1, 4, 1>} : (tensor<1x4x4xf32>, tensor<1x4x1xi32>) -> tensor<1x4x1xf32>
      %10 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 4, 1>} : (tensor<i32>) -> tensor<4x1xi32>
      %11 = arith.cmpi slt, %0, %10 : tensor<4x1xi32>
      %12 = math.absf %9 : tensor<1x4x1xf32>
      %13 = arith.addf %12, %cst_4 : tensor<1x4x1xf32>
      %14 = "graph.broadcast"(%11) {axes = array<i64: 1, 2>, shape = array<i64: 1, 4, 1>} : (tensor<4x1xi1>) -> tensor<1x4x1xi1>
      %15 = arith.select %14, %cst_5, %13 : tensor<1x4x1xi1>, tensor<1x4x1xf32>
      %16 = builtin.unrealized_conversion_cast %3, %cst_6, %cst_7 : tensor<1x4x1xi32>, tensor<f32>, tensor<i32> to tuple<tensor<1x4x1xi32>, tensor<f32>, tensor<i32>>
      %17 = "graph.reduce"(%15, %16) {axes = array<i64: 1>, combiner = @combine_16} : (tensor<1x4x1xf32>, tuple<tensor<1x4x1xi32>, tensor<f32>, tensor<i32>>) -> tuple<tensor<1x1xf32>, tensor<1x1xi32>>
      %18:2 = builtin.unrealized_conversion_cast %17 : tuple<tensor<1x1xf32>, tensor<1x1xi32>> to tensor<1x1xf32>, tensor<1x1xi32>
      %19 = "graph.reshape"(%18#1) {shape = array<i64: 1, 1, 1>} : (tensor<1x1xi32>) -> tensor<1x1x1xi32>
      %20 = "graph.broadcast"(%19) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 1, 4>} : (tensor<1x1x1xi32>) -> tensor<1x1x4xi32>
      %21 = "graph.gather"(%arg3, %20) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 1, 4>} : (tensor<1x4x4xf32>, tensor<1x1x4xi32>) -> tensor<1x1x4xf32>
      %22 = "graph.broadcast"(%19) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 1>} : (tensor<1x1x1xi32>) -> tensor<1x4x1xi32>
      %23 = arith.cmpi eq, %2, %22 : tensor<1x4x1xi32>
      %24 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 1, 4>} : (tensor<i32>) -> tensor<1x1x4xi32>
      %25 = "graph.gather"(%arg3, %24) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 1, 4>} : (tensor<1x4x4xf32>, tensor<1x1x4xi32>) -> tensor<1x1x4xf32>
      %26 = "graph.broadcast"(%23) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 4>} : (tensor<1x4x1xi1>) -> tensor<1x4x4xi1>
      %27 = "graph.broadcast"(%25) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 4>} : (tensor<1x1x4xf32>) -> tensor<1x4x4xf32>
      %28 = arith.select %26, %27, %arg3 : tensor<1x4x4xi1>, tensor<1x4x4xf32>
      %29 = arith.cmpi eq, %0, %10 : tensor<4x1xi32>
      %30 = "graph.broadcast"(%29) {axes = array<i64: 1, 2>, shape = array<i64: 1, 4, 4>} : (tensor<4x1xi1>) -> tensor<1x4x4xi1>
      %31 = "graph.broadcast"(%21) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 4>} : (tensor<1x1x4xf32>) -> tensor<1x4x4xf32>
      %32 = arith.select %30, %31, %28 : tensor<1x4x4xi1>, tensor<1x4x4xf32>
      %33 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 1, 1>} : (tensor<i32>) -> tensor<1x1x1xi32>
      %34 = "graph.gather"(%21, %33) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 1, 1, 1>} : (tensor<1x1x4xf32>, tensor<1x1x1xi32>) -> tensor<1x1x1xf32>
      %35 = "graph.gather"(%32, %8) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 1, 4, 1>} : (tensor<1x4x4xf32>, tensor<1x4x1xi32>) -> tensor<1x4x1xf32>
      %36 = arith.cmpf oeq, %34, %cst_8 : tensor<1x1x1xf32>
      %37 = arith.select %36, %cst_9, %34 : tensor<1x1x1xi1>, tensor<1x1x1xf32>
      %38 = "graph.broadcast"(%37) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 1>} : (tensor<1x1x1xf32>) -> tensor<1x4x1xf32>
      %39 = arith.divf %35, %38 : tensor<1x4x1xf32>
      %40 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 4>} : (tensor<i32>) -> tensor<1x4xi32>
      %41 = arith.cmpi eq, %1, %40 : tensor<1x4xi32>
      %42 = "graph.broadcast"(%39) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 4>} : (tensor<1x4x1xf32>) -> tensor<1x4x4xf32>
      %43 = arith.mulf %42, %31 : tensor<1x4x4xf32>
      %44 = arith.subf %32, %43 : tensor<1x4x4xf32>
      %45 = "graph.broadcast"(%41) {axes = array<i64: 1, 2>, shape = array<i64: 1, 4, 4>} : (tensor<1x4xi1>) -> tensor<1x4x4xi1>
      %46 = arith.select %45, %42, %44 : tensor<1x4x4xi1>, tensor<1x4x4xf32>
      %47 = arith.cmpi sgt, %0, %10 : tensor<4x1xi32>
      %48 = arith.cmpi sge, %1, %40 : tensor<1x4xi32>
      %49 = "graph.broadcast"(%47) {axes = array<i64: 0, 1>, shape = array<i64: 4, 4>} : (tensor<4x1xi1>) -> tensor<4x4xi1>
      %50 = "graph.broadcast"(%48) {axes = array<i64: 0, 1>, shape = array<i64: 4, 4>} : (tensor<1x4xi1>) -> tensor<4x4xi1>
      %51 = arith.andi %49, %50 : tensor<4x4xi1>
      %52 = "graph.broadcast"(%51) {axes = array<i64: 1, 2>, shape = array<i64: 1, 4, 4>} : (tensor<4x4xi1>) -> tensor<1x4x4xi1>
      %53 = arith.select %52, %46, %32 : tensor<1x4x4xi1>, tensor<1x4x4xf32>
      %54 = "graph.broadcast"(%41) {axes = array<i64: 1, 2>, shape = array<i64: 1, 1, 4>} : (tensor<1x4xi1>) -> tensor<1x1x4xi1>
      %55 = arith.select %54, %20, %arg4 : tensor<1x1x4xi1>, tensor<1x1x4xi32>
      %56 = "graph.gather"(%arg5, %33) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 1, 1>} : (tensor<1x4x1xi32>, tensor<1x1x1xi32>) -> tensor<1x1x1xi32>
      %57 = "graph.broadcast"(%56) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 1>} : (tensor<1x1x1xi32>) -> tensor<1x4x1xi32>
      %58 = arith.select %23, %57, %arg5 : tensor<1x4x1xi1>, tensor<1x4x1xi32>
      %59 = "graph.gather"(%arg5, %19) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 1, 1>} : (tensor<1x4x1xi32>, tensor<1x1x1xi32>) -> tensor<1x1x1xi32>
      %60 = "graph.broadcast"(%29) {axes = array<i64: 1, 2>, shape = array<i64: 1, 4, 1>} : (tensor<4x1xi1>) -> tensor<1x4x1xi1>
      %61 = "graph.broadcast"(%59) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 1>} : (tensor<1x1x1xi32>) -> tensor<1x4x1xi32>
      %62 = arith.select %60, %61, %58 : tensor<1x4x1xi1>, tensor<1x4x1xi32>
      scf.yield %7, %53, %55, %62 : tensor<i32>, tensor<1x4x4xf32>, tensor<1x1x4xi32>, tensor<1x4x1xi32>
    }
    %5 = "graph.reshape"(%4#2) {shape = array<i64: 1, 4>} : (tensor<1x1x4xi32>) -> tensor<1x4xi32>
    %6 = "graph.reshape"(%4#3) {shape = array<i64: 1, 4>} : (tensor<1x4x1xi32>) -> tensor<1x4xi32>
    return %4#1, %5, %6 : tensor<1x4x4xf32>, tensor<1x4xi32>, tensor<1x4xi32>
  }
  func.func private @combine_16(%arg0: tensor<f32>, %arg1: tensor<i32>, %arg2: tensor<f32>, %arg3: tensor<i32>) -> (tensor<f32>, tensor<i32>) {
    %0 = arith.cmpf oeq, %arg0, %arg2 : tensor<f32>
    %1 = arith.cmpf une, %arg0, %arg0 : tensor<f32>
    %2 = arith.cmpf une, %arg2, %arg2 : tensor<f32>
    %3 = arith.andi %1, %2 : tensor<i1>
    %4 = arith.ori %0, %3 : tensor<i1>
    %5 = arith.cmpi slt, %arg1, %arg3 : tensor<i32>
    %6 = arith.cmpf ogt, %arg0, %arg2 : tensor<f32>
    %7 = arith.ori %6, %1 : tensor<i1>
    %8 = arith.select %4, %5, %7 : tensor<i1>, tensor<i1>
    %cst = arith.constant dense<0> : tensor<i32>
    %9 = arith.cmpi slt, %arg3, %cst : tensor<i32>
    %10 = arith.cmpi sge, %arg1, %cst : tensor<i32>
    %11 = arith.andi %10, %8 : tensor<i1>
    %12 = arith.ori %9, %11 : tensor<i1>
    %13 = arith.select %12, %arg0, %arg2 : tensor<i1>, tensor<f32>
    %14 = arith.select %12, %arg1, %arg3 : tensor<i1>, tensor<i32>
    return %13, %14 : tensor<f32>, tensor<i32>
  }
  func.func private @panel_17(%arg0: tensor<1x36x36xf32>, %arg1: tensor<i32>) -> (tensor<1x36x36xf32>, tensor<1x36xf32>) {
    %cst = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<1x36x36xf32>
    %0 = "graph.slice"(%arg0) {shape = array<i64: 1, 36, 32>, start = array<i64: 0, 0, 0>, strides = array<i64: 1, 1, 1>} : (tensor<1x36x36xf32>) -> tensor<1x36x32xf32>
    %cst_1 = arith.constant dense<0> : tensor<i32>
    %1 = "graph.panel"(%0, %cst_1) {complex = false, reference = @panel_18, step = "qr"} : (tensor<1x36x32xf32>, tensor<i32>) -> tuple<tensor<1x36x32xf32>, tensor<1x32xf32>>
    %2:2 = builtin.unrealized_conversion_cast %1 : tuple<tensor<1x36x32xf32>, tensor<1x32xf32>> to tensor<1x36x32xf32>, tensor<1x32xf32>
    %3 = "graph.update_slice"(%cst_0, %2#0, %cst_1, %cst_1, %cst_1) : (tensor<1x36x36xf32>, tensor<1x36x32xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x36x36xf32>
    %4 = "graph.slice"(%arg0) {shape = array<i64: 1, 36, 4>, start = array<i64: 0, 0, 32>, strides = array<i64: 1, 1, 1>} : (tensor<1x36x36xf32>) -> tensor<1x36x4xf32>
    %5 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 36, 1>} : () -> tensor<36x1xi32>
    %6 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 32>} : () -> tensor<1x32xi32>
    %cst_2 = arith.constant dense<0> : tensor<1x32xi32>
    %7 = "graph.broadcast"(%5) {axes = array<i64: 0, 1>, shape = array<i64: 36, 32>} : (tensor<36x1xi32>) -> tensor<36x32xi32>
    %8 = "graph.broadcast"(%6) {axes = array<i64: 0, 1>, shape = array<i64: 36, 32>} : (tensor<1x32xi32>) -> tensor<36x32xi32>
    %9 = arith.cmpi slt, %7, %8 : tensor<36x32xi32>
    %10 = arith.cmpi eq, %7, %8 : tensor<36x32xi32>
    %cst_3 = arith.constant dense<1.000000e+00> : tensor<1x36x32xf32>
    %11 = "graph.broadcast"(%10) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 32>} : (tensor<36x32xi1>) -> tensor<1x36x32xi1>
    %12 = arith.select %11, %cst_3, %2#0 : tensor<1x36x32xi1>, tensor<1x36x32xf32>
    %cst_4 = arith.constant dense<0.000000e+00> : tensor<1x36x32xf32>
    %13 = "graph.broadcast"(%9) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 32>} : (tensor<36x32xi1>) -> tensor<1x36x32xi1>
    %14 = arith.select %13, %cst_4, %12 : tensor<1x36x32xi1>, tensor<1x36x32xf32>
    %15 = "graph.reshape"(%2#1) {shape = array<i64: 1, 32, 1>} : (tensor<1x32xf32>) -> tensor<1x32x1xf32>
    %16 = "graph.transpose"(%14) {permutation = array<i64: 0, 2, 1>} : (tensor<1x36x32xf32>) -> tensor<1x32x36xf32>
    %17 = "graph.dot"(%16, %14) {exact = true, lhs_batch = array<i64: 0>, lhs_contract = array<i64: 2>, rhs_batch = array<i64: 0>, rhs_contract = array<i64: 1>} : (tensor<1x32x36xf32>, tensor<1x36x32xf32>) -> tensor<1x32x32xf32>
    %18 = "graph.broadcast"(%15) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 32, 32>} : (tensor<1x32x1xf32>) -> tensor<1x32x32xf32>
    %19 = arith.mulf %18, %17 : tensor<1x32x32xf32>
    %20 = "graph.dot"(%16, %4) {exact = true, lhs_batch = array<i64: 0>, lhs_contract = array<i64: 2>, rhs_batch = array<i64: 0>, rhs_contract = array<i64: 1>} : (tensor<1x32x36xf32>, tensor<1x36x4xf32>) -> tensor<1x32x4xf32>
    %21 = "graph.broadcast"(%15) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 32, 4>} : (tensor<1x32x1xf32>) -> tensor<1x32x4xf32>
    %22 = arith.mulf %21, %20 : tensor<1x32x4xf32>
    %23 = "graph.panel"(%19, %22) {complex = false, reference = @panel_19, step = {solve = {unit_diagonal = true, upwards = false}}} : (tensor<1x32x32xf32>, tensor<1x32x4xf32>) -> tensor<1x32x4xf32>
    %24 = "graph.dot"(%14, %23) {exact = true, lhs_batch = array<i64: 0>, lhs_contract = array<i64: 2>, rhs_batch = array<i64: 0>, rhs_contract = array<i64: 1>} : (tensor<1x36x32xf32>, tensor<1x32x4xf32>) -> tensor<1x36x4xf32>
    %25 = arith.subf %4, %24 : tensor<1x36x4xf32>
    %26 = "graph.slice"(%25) {shape = array<i64: 1, 32, 4>, start = array<i64: 0, 0, 0>, strides = array<i64: 1, 1, 1>} : (tensor<1x36x4xf32>) -> tensor<1x32x4xf32>
    %cst_5 = arith.constant dense<32> : tensor<i32>
    %27 = "graph.update_slice"(%3, %26, %cst_1, %cst_1, %cst_5) : (tensor<1x36x36xf32>, tensor<1x32x4xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x36x36xf32>
    %28 = "graph.slice"(%25) {shape = array<i64: 1, 4, 4>, start = array<i64: 0, 32, 0>, strides = array<i64: 1, 1, 1>} : (tensor<1x36x4xf32>) -> tensor<1x4x4xf32>
    %29 = "graph.panel"(%28, %cst_1) {complex = false, reference = @panel_20, step = "qr"} : (tensor<1x4x4xf32>, tensor<i32>) -> tuple<tensor<1x4x4xf32>, tensor<1x4xf32>>
    %30:2 = builtin.unrealized_conversion_cast %29 : tuple<tensor<1x4x4xf32>, tensor<1x4xf32>> to tensor<1x4x4xf32>, tensor<1x4xf32>
    %31 = "graph.update_slice"(%27, %30#0, %cst_1, %cst_5, %cst_5) : (tensor<1x36x36xf32>, tensor<1x4x4xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x36x36xf32>
    %32 = builtin.unrealized_conversion_cast %2#1, %30#1 : tensor<1x32xf32>, tensor<1x4xf32> to tuple<tensor<1x32xf32>, tensor<1x4xf32>>
    %33 = "graph.concatenate"(%32) {axis = 1 : i64} : (tuple<tensor<1x32xf32>, tensor<1x4xf32>>) -> tensor<1x36xf32>
    return %31, %33 : tensor<1x36x36xf32>, tensor<1x36xf32>
  }
  func.func private @panel_18(%arg0: tensor<1x36x32xf32>, %arg1: tensor<i32>) -> (tensor<1x36x32xf32>, tensor<1x32xf32>) {
    %cst = arith.constant dense<0> : tensor<i32>
    %0 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 36, 1>} : () -> tensor<36x1xi32>
    %1 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 32>} : () -> tensor<1x32xi32>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<1x1x32xf32>
    %cst_2 = arith.constant dense<32> : tensor<i32>
    %cst_3 = arith.constant dense<1> : tensor<i32>
    %cst_4 = arith.constant dense<0.000000e+00> : tensor<1x36x1xf32>
    %cst_5 = arith.constant dense<0.000000e+00> : tensor<1x1x1xf32>
    %cst_6 = arith.constant dense<1.000000e+00> : tensor<1x1x1xf32>
    %cst_7 = arith.constant dense<-0.000000e+00> : tensor<1x36x1xf32>
    %cst_8 = arith.constant dense<-0.000000e+00> : tensor<f32>
    %cst_9 = arith.constant dense<false> : tensor<1x1x1xi1>
    %cst_10 = arith.constant dense<true> : tensor<1x1x1xi1>
    %cst_11 = arith.constant dense<1.000000e+00> : tensor<1x36x1xf32>
    %2 = "graph.iota"() {axis = 2 : i64, element = "i32", shape = array<i64: 1, 1, 32>} : () -> tensor<1x1x32xi32>
    %3:3 = scf.while (%arg2 = %cst, %arg3 = %arg0, %arg4 = %cst_1) : (tensor<i32>, tensor<1x36x32xf32>, tensor<1x1x32xf32>) -> (tensor<i32>, tensor<1x36x32xf32>, tensor<1x1x32xf32>) {
      %5 = arith.cmpi slt, %arg2, %cst_2 : tensor<i32>
      %extracted = tensor.extract %5[] : tensor<i1>
      scf.condition(%extracted) %arg2, %arg3, %arg4 : tensor<i32>, tensor<1x36x32xf32>, tensor<1x1x32xf32>
    } do {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<1x36x32xf32>, %arg4: tensor<1x1x32xf32>):
      %5 = arith.addi %arg2, %cst_3 : tensor<i32>
      %6 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 36, 1>} : (tensor<i32>) -> tensor<1x36x1xi32>
      %7 = "graph.gather"(%arg3, %6) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 1, 36, 1>} : (tensor<1x36x32xf32>, tensor<1x36x1xi32>) -> tensor<1x36x1xf32>
      %8 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 36, 1>} : (tensor<i32>) -> tensor<36x1xi32>
      %9 = arith.cmpi slt, %0, %8 : tensor<36x1xi32>
      %10 = "graph.broadcast"(%9) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<36x1xi1>) -> tensor<1x36x1xi1>
      %11 = arith.select %10, %cst_4, %7 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %12 = math.absf %11 : tensor<1x36x1xf32>
      %13 = "graph.reduce"(%12, %cst_0) {axes = array<i64: 1>, combiner = @arith_maximumf_f32} : (tensor<1x36x1xf32>, tensor<f32>) -> tensor<1x1xf32>
      %14 = "graph.reshape"(%13) {shape = array<i64: 1, 1, 1>} : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
      %15 = arith.cmpf oeq, %14, %cst_5 : tensor<1x1x1xf32>
      %16 = arith.select %15, %cst_6, %14 : tensor<1x1x1xi1>, tensor<1x1x1xf32>
      %17 = "graph.broadcast"(%16) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xf32>) -> tensor<1x36x1xf32>
      %18 = arith.divf %11, %17 : tensor<1x36x1xf32>
      %19 = arith.cmpi ne, %0, %8 : tensor<36x1xi32>
      %20 = "graph.broadcast"(%19) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<36x1xi1>) -> tensor<1x36x1xi1>
      %21 = arith.select %20, %cst_7, %18 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %22 = "graph.reduce"(%21, %cst_8) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<1x36x1xf32>, tensor<f32>) -> tensor<1x1xf32>
      %23 = "graph.reshape"(%22) {shape = array<i64: 1, 1, 1>} : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
      %24 = arith.cmpi eq, %0, %8 : tensor<36x1xi32>
      %25 = "graph.broadcast"(%24) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<36x1xi1>) -> tensor<1x36x1xi1>
      %26 = arith.select %25, %cst_4, %18 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %27 = arith.mulf %26, %26 : tensor<1x36x1xf32>
      %28 = "graph.reduce"(%27, %cst_0) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<1x36x1xf32>, tensor<f32>) -> tensor<1x1xf32>
      %29 = "graph.reshape"(%28) {shape = array<i64: 1, 1, 1>} : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
      %30 = arith.cmpf une, %29, %cst_5 : tensor<1x1x1xf32>
      %31 = arith.mulf %23, %23 : tensor<1x1x1xf32>
      %32 = arith.addf %31, %29 : tensor<1x1x1xf32>
      %33 = math.sqrt %32 : tensor<1x1x1xf32>
      %34 = math.copysign %33, %23 : tensor<1x1x1xf32>
      %35 = arith.negf %34 : tensor<1x1x1xf32>
      %36 = arith.xori %30, %cst_10 : tensor<1x1x1xi1>
      %37 = arith.subf %35, %23 : tensor<1x1x1xf32>
      %38 = arith.divf %37, %35 : tensor<1x1x1xf32>
      %39 = arith.select %36, %cst_5, %38 : tensor<1x1x1xi1>, tensor<1x1x1xf32>
      %40 = arith.subf %23, %35 : tensor<1x1x1xf32>
      %41 = "graph.broadcast"(%40) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xf32>) -> tensor<1x36x1xf32>
      %42 = arith.divf %26, %41 : tensor<1x36x1xf32>
      %43 = "graph.broadcast"(%30) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xi1>) -> tensor<1x36x1xi1>
      %44 = arith.select %43, %42, %26 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %45 = arith.cmpi sgt, %0, %8 : tensor<36x1xi32>
      %46 = arith.andi %25, %43 : tensor<1x36x1xi1>
      %47 = arith.mulf %35, %16 : tensor<1x1x1xf32>
      %48 = "graph.broadcast"(%47) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xf32>) -> tensor<1x36x1xf32>
      %49 = arith.select %46, %48, %7 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %50 = "graph.broadcast"(%45) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<36x1xi1>) -> tensor<1x36x1xi1>
      %51 = arith.select %50, %44, %49 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %52 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 32>} : (tensor<i32>) -> tensor<1x32xi32>
      %53 = arith.cmpi eq, %1, %52 : tensor<1x32xi32>
      %54 = "graph.broadcast"(%44) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 32>} : (tensor<1x36x1xf32>) -> tensor<1x36x32xf32>
      %55 = arith.mulf %54, %arg3 : tensor<1x36x32xf32>
      %56 = "graph.reduce"(%55, %cst_0) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<1x36x32xf32>, tensor<f32>) -> tensor<1x32xf32>
      %57 = "graph.reshape"(%56) {shape = array<i64: 1, 1, 32>} : (tensor<1x32xf32>) -> tensor<1x1x32xf32>
      %58 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 1, 32>} : (tensor<i32>) -> tensor<1x1x32xi32>
      %59 = "graph.gather"(%arg3, %58) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 1, 32>} : (tensor<1x36x32xf32>, tensor<1x1x32xi32>) -> tensor<1x1x32xf32>
      %60 = arith.addf %57, %59 : tensor<1x1x32xf32>
      %61 = arith.select %25, %cst_11, %44 : tensor<1x36x1xi1>, tensor<1x36x1xf32>
      %62 = "graph.broadcast"(%39) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 1>} : (tensor<1x1x1xf32>) -> tensor<1x36x1xf32>
      %63 = arith.mulf %62, %61 : tensor<1x36x1xf32>
      %64 = "graph.broadcast"(%63) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 32>} : (tensor<1x36x1xf32>) -> tensor<1x36x32xf32>
      %65 = "graph.broadcast"(%60) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 32>} : (tensor<1x1x32xf32>) -> tensor<1x36x32xf32>
      %66 = arith.mulf %64, %65 : tensor<1x36x32xf32>
      %67 = arith.subf %arg3, %66 : tensor<1x36x32xf32>
      %68 = "graph.broadcast"(%53) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 32>} : (tensor<1x32xi1>) -> tensor<1x36x32xi1>
      %69 = "graph.broadcast"(%51) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 32>} : (tensor<1x36x1xf32>) -> tensor<1x36x32xf32>
      %70 = arith.select %68, %69, %67 : tensor<1x36x32xi1>, tensor<1x36x32xf32>
      %71 = arith.cmpi sge, %0, %8 : tensor<36x1xi32>
      %72 = arith.cmpi sge, %1, %52 : tensor<1x32xi32>
      %73 = "graph.broadcast"(%71) {axes = array<i64: 0, 1>, shape = array<i64: 36, 32>} : (tensor<36x1xi1>) -> tensor<36x32xi1>
      %74 = "graph.broadcast"(%72) {axes = array<i64: 0, 1>, shape = array<i64: 36, 32>} : (tensor<1x32xi1>) -> tensor<36x32xi1>
      %75 = arith.andi %73, %74 : tensor<36x32xi1>
      %76 = "graph.broadcast"(%75) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 32>} : (tensor<36x32xi1>) -> tensor<1x36x32xi1>
      %77 = arith.select %76, %70, %arg3 : tensor<1x36x32xi1>, tensor<1x36x32xf32>
      %78 = arith.cmpi eq, %2, %58 : tensor<1x1x32xi32>
      %79 = "graph.broadcast"(%39) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 1, 32>} : (tensor<1x1x1xf32>) -> tensor<1x1x32xf32>
      %80 = arith.select %78, %79, %arg4 : tensor<1x1x32xi1>, tensor<1x1x32xf32>
      scf.yield %5, %77, %80 : tensor<i32>, tensor<1x36x32xf32>, tensor<1x1x32xf32>
    }
    %4 = "graph.reshape"(%3#2) {shape = array<i64: 1, 32>} : (tensor<1x1x32xf32>) -> tensor<1x32xf32>
    return %3#1, %4 : tensor<1x36x32xf32>, tensor<1x32xf32>
  }
  func.func private @panel_19(%arg0: tensor<1x32x32xf32>, %arg1: tensor<1x32x4xf32>) -> tensor<1x32x4xf32> {
    %0 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 32, 1>} : () -> tensor<32x1xi32>
    %1 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 32>} : () -> tensor<1x32xi32>
    %cst = arith.constant dense<0> : tensor<i32>
    %cst_0 = arith.constant dense<32> : tensor<i32>
    %cst_1 = arith.constant dense<1> : tensor<i32>
    %2:2 = scf.while (%arg2 = %cst, %arg3 = %arg1) : (tensor<i32>, tensor<1x32x4xf32>) -> (tensor<i32>, tensor<1x32x4xf32>) {
      %3 = arith.cmpi slt, %arg2, %cst_0 : tensor<i32>
      %extracted = tensor.extract %3[] : tensor<i1>
      scf.condition(%extracted) %arg2, %arg3 : tensor<i32>, tensor<1x32x4xf32>
    } do {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<1x32x4xf32>):
      %3 = arith.addi %arg2, %cst_1 : tensor<i32>
      %4 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 32, 1>} : (tensor<i32>) -> tensor<1x32x1xi32>
      %5 = "graph.gather"(%arg0, %4) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 1, 32, 1>} : (tensor<1x32x32xf32>, tensor<1x32x1xi32>) -> tensor<1x32x1xf32>
      %6 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 1, 4>} : (tensor<i32>) -> tensor<1x1x4xi32>
      %7 = "graph.gather"(%arg3, %6) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 1, 4>} : (tensor<1x32x4xf32>, tensor<1x1x4xi32>) -> tensor<1x1x4xf32>
      %8 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 32, 1>} : (tensor<i32>) -> tensor<32x1xi32>
      %9 = arith.cmpi sgt, %0, %8 : tensor<32x1xi32>
      %10 = arith.cmpi eq, %0, %8 : tensor<32x1xi32>
      %11 = "graph.broadcast"(%5) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 32, 4>} : (tensor<1x32x1xf32>) -> tensor<1x32x4xf32>
      %12 = "graph.broadcast"(%7) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 32, 4>} : (tensor<1x1x4xf32>) -> tensor<1x32x4xf32>
      %13 = arith.mulf %11, %12 : tensor<1x32x4xf32>
      %14 = arith.subf %arg3, %13 : tensor<1x32x4xf32>
      %15 = "graph.broadcast"(%9) {axes = array<i64: 1, 2>, shape = array<i64: 1, 32, 4>} : (tensor<32x1xi1>) -> tensor<1x32x4xi1>
      %16 = arith.select %15, %14, %arg3 : tensor<1x32x4xi1>, tensor<1x32x4xf32>
      %17 = "graph.broadcast"(%10) {axes = array<i64: 1, 2>, shape = array<i64: 1, 32, 4>} : (tensor<32x1xi1>) -> tensor<1x32x4xi1>
      %18 = arith.select %17, %12, %16 : tensor<1x32x4xi1>, tensor<1x32x4xf32>
      scf.yield %3, %18 : tensor<i32>, tensor<1x32x4xf32>
    }
    return %2#1 : tensor<1x32x4xf32>
  }
  func.func private @panel_20(%arg0: tensor<1x4x4xf32>, %arg1: tensor<i32>) -> (tensor<1x4x4xf32>, tensor<1x4xf32>) {
    %cst = arith.constant dense<0> : tensor<i32>
    %0 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 4, 1>} : () -> tensor<4x1xi32>
    %1 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 4>} : () -> tensor<1x4xi32>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<1x1x4xf32>
    %cst_2 = arith.constant dense<4> : tensor<i32>
    %cst_3 = arith.constant dense<1> : tensor<i32>
    %cst_4 = arith.constant dense<0.000000e+00> : tensor<1x4x1xf32>
    %cst_5 = arith.constant dense<0.000000e+00> : tensor<1x1x1xf32>
    %cst_6 = arith.constant dense<1.000000e+00> : tensor<1x1x1xf32>
    %cst_7 = arith.constant dense<-0.000000e+00> : tensor<1x4x1xf32>
    %cst_8 = arith.constant dense<-0.000000e+00> : tensor<f32>
    %cst_9 = arith.constant dense<false> : tensor<1x1x1xi1>
    %cst_10 = arith.constant dense<true> : tensor<1x1x1xi1>
    %cst_11 = arith.constant dense<1.000000e+00> : tensor<1x4x1xf32>
    %2 = "graph.iota"() {axis = 2 : i64, element = "i32", shape = array<i64: 1, 1, 4>} : () -> tensor<1x1x4xi32>
    %3:3 = scf.while (%arg2 = %cst, %arg3 = %arg0, %arg4 = %cst_1) : (tensor<i32>, tensor<1x4x4xf32>, tensor<1x1x4xf32>) -> (tensor<i32>, tensor<1x4x4xf32>, tensor<1x1x4xf32>) {
      %5 = arith.cmpi slt, %arg2, %cst_2 : tensor<i32>
      %extracted = tensor.extract %5[] : tensor<i1>
      scf.condition(%extracted) %arg2, %arg3, %arg4 : tensor<i32>, tensor<1x4x4xf32>, tensor<1x1x4xf32>
    } do {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<1x4x4xf32>, %arg4: tensor<1x1x4xf32>):
      %5 = arith.addi %arg2, %cst_3 : tensor<i32>
      %6 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 4, 1>} : (tensor<i32>) -> tensor<1x4x1xi32>
      %7 = "graph.gather"(%arg3, %6) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 1, 4, 1>} : (tensor<1x4x4xf32>, tensor<1x4x1xi32>) -> tensor<1x4x1xf32>
      %8 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 4, 1>} : (tensor<i32>) -> tensor<4x1xi32>
      %9 = arith.cmpi slt, %0, %8 : tensor<4x1xi32>
      %10 = "graph.broadcast"(%9) {axes = array<i64: 1, 2>, shape = array<i64: 1, 4, 1>} : (tensor<4x1xi1>) -> tensor<1x4x1xi1>
      %11 = arith.select %10, %cst_4, %7 : tensor<1x4x1xi1>, tensor<1x4x1xf32>
      %12 = math.absf %11 : tensor<1x4x1xf32>
      %13 = "graph.reduce"(%12, %cst_0) {axes = array<i64: 1>, combiner = @arith_maximumf_f32} : (tensor<1x4x1xf32>, tensor<f32>) -> tensor<1x1xf32>
      %14 = "graph.reshape"(%13) {shape = array<i64: 1, 1, 1>} : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
      %15 = arith.cmpf oeq, %14, %cst_5 : tensor<1x1x1xf32>
      %16 = arith.select %15, %cst_6, %14 : tensor<1x1x1xi1>, tensor<1x1x1xf32>
      %17 = "graph.broadcast"(%16) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 1>} : (tensor<1x1x1xf32>) -> tensor<1x4x1xf32>
      %18 = arith.divf %11, %17 : tensor<1x4x1xf32>
      %19 = arith.cmpi ne, %0, %8 : tensor<4x1xi32>
      %20 = "graph.broadcast"(%19) {axes = array<i64: 1, 2>, shape = array<i64: 1, 4, 1>} : (tensor<4x1xi1>) -> tensor<1x4x1xi1>
      %21 = arith.select %20, %cst_7, %18 : tensor<1x4x1xi1>, tensor<1x4x1xf32>
      %22 = "graph.reduce"(%21, %cst_8) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<1x4x1xf32>, tensor<f32>) -> tensor<1x1xf32>
      %23 = "graph.reshape"(%22) {shape = array<i64: 1, 1, 1>} : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
      %24 = arith.cmpi eq, %0, %8 : tensor<4x1xi32>
      %25 = "graph.broadcast"(%24) {axes = array<i64: 1, 2>, shape = array<i64: 1, 4, 1>} : (tensor<4x1xi1>) -> tensor<1x4x1xi1>
      %26 = arith.select %25, %cst_4, %18 : tensor<1x4x1xi1>, tensor<1x4x1xf32>
      %27 = arith.mulf %26, %26 : tensor<1x4x1xf32>
      %28 = "graph.reduce"(%27, %cst_0) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<1x4x1xf32>, tensor<f32>) -> tensor<1x1xf32>
      %29 = "graph.reshape"(%28) {shape = array<i64: 1, 1, 1>} : (tensor<1x1xf32>) -> tensor<1x1x1xf32>
      %30 = arith.cmpf une, %29, %cst_5 : tensor<1x1x1xf32>
      %31 = arith.mulf %23, %23 : tensor<1x1x1xf32>
      %32 = arith.addf %31, %29 : tensor<1x1x1xf32>
      %33 = math.sqrt %32 : tensor<1x1x1xf32>
      %34 = math.copysign %33, %23 : tensor<1x1x1xf32>
      %35 = arith.negf %34 : tensor<1x1x1xf32>
      %36 = arith.xori %30, %cst_10 : tensor<1x1x1xi1>
      %37 = arith.subf %35, %23 : tensor<1x1x1xf32>
      %38 = arith.divf %37, %35 : tensor<1x1x1xf32>
      %39 = arith.select %36, %cst_5, %38 : tensor<1x1x1xi1>, tensor<1x1x1xf32>
      %40 = arith.subf %23, %35 : tensor<1x1x1xf32>
      %41 = "graph.broadcast"(%40) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 1>} : (tensor<1x1x1xf32>) -> tensor<1x4x1xf32>
      %42 = arith.divf %26, %41 : tensor<1x4x1xf32>
      %43 = "graph.broadcast"(%30) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 1>} : (tensor<1x1x1xi1>) -> tensor<1x4x1xi1>
      %44 = arith.select %43, %42, %26 : tensor<1x4x1xi1>, tensor<1x4x1xf32>
      %45 = arith.cmpi sgt, %0, %8 : tensor<4x1xi32>
      %46 = arith.andi %25, %43 : tensor<1x4x1xi1>
      %47 = arith.mulf %35, %16 : tensor<1x1x1xf32>
      %48 = "graph.broadcast"(%47) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 1>} : (tensor<1x1x1xf32>) -> tensor<1x4x1xf32>
      %49 = arith.select %46, %48, %7 : tensor<1x4x1xi1>, tensor<1x4x1xf32>
      %50 = "graph.broadcast"(%45) {axes = array<i64: 1, 2>, shape = array<i64: 1, 4, 1>} : (tensor<4x1xi1>) -> tensor<1x4x1xi1>
      %51 = arith.select %50, %44, %49 : tensor<1x4x1xi1>, tensor<1x4x1xf32>
      %52 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 4>} : (tensor<i32>) -> tensor<1x4xi32>
      %53 = arith.cmpi eq, %1, %52 : tensor<1x4xi32>
      %54 = "graph.broadcast"(%44) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 4>} : (tensor<1x4x1xf32>) -> tensor<1x4x4xf32>
      %55 = arith.mulf %54, %arg3 : tensor<1x4x4xf32>
      %56 = "graph.reduce"(%55, %cst_0) {axes = array<i64: 1>, combiner = @arith_addf_f32} : (tensor<1x4x4xf32>, tensor<f32>) -> tensor<1x4xf32>
      %57 = "graph.reshape"(%56) {shape = array<i64: 1, 1, 4>} : (tensor<1x4xf32>) -> tensor<1x1x4xf32>
      %58 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 1, 4>} : (tensor<i32>) -> tensor<1x1x4xi32>
      %59 = "graph.gather"(%arg3, %58) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 1, 4>} : (tensor<1x4x4xf32>, tensor<1x1x4xi32>) -> tensor<1x1x4xf32>
      %60 = arith.addf %57, %59 : tensor<1x1x4xf32>
      %61 = arith.select %25, %cst_11, %44 : tensor<1x4x1xi1>, tensor<1x4x1xf32>
      %62 = "graph.broadcast"(%39) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 1>} : (tensor<1x1x1xf32>) -> tensor<1x4x1xf32>
      %63 = arith.mulf %62, %61 : tensor<1x4x1xf32>
      %64 = "graph.broadcast"(%63) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 4>} : (tensor<1x4x1xf32>) -> tensor<1x4x4xf32>
      %65 = "graph.broadcast"(%60) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 4>} : (tensor<1x1x4xf32>) -> tensor<1x4x4xf32>
      %66 = arith.mulf %64, %65 : tensor<1x4x4xf32>
      %67 = arith.subf %arg3, %66 : tensor<1x4x4xf32>
      %68 = "graph.broadcast"(%53) {axes = array<i64: 1, 2>, shape = array<i64: 1, 4, 4>} : (tensor<1x4xi1>) -> tensor<1x4x4xi1>
      %69 = "graph.broadcast"(%51) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 4, 4>} : (tensor<1x4x1xf32>) -> tensor<1x4x4xf32>
      %70 = arith.select %68, %69, %67 : tensor<1x4x4xi1>, tensor<1x4x4xf32>
      %71 = arith.cmpi sge, %0, %8 : tensor<4x1xi32>
      %72 = arith.cmpi sge, %1, %52 : tensor<1x4xi32>
      %73 = "graph.broadcast"(%71) {axes = array<i64: 0, 1>, shape = array<i64: 4, 4>} : (tensor<4x1xi1>) -> tensor<4x4xi1>
      %74 = "graph.broadcast"(%72) {axes = array<i64: 0, 1>, shape = array<i64: 4, 4>} : (tensor<1x4xi1>) -> tensor<4x4xi1>
      %75 = arith.andi %73, %74 : tensor<4x4xi1>
      %76 = "graph.broadcast"(%75) {axes = array<i64: 1, 2>, shape = array<i64: 1, 4, 4>} : (tensor<4x4xi1>) -> tensor<1x4x4xi1>
      %77 = arith.select %76, %70, %arg3 : tensor<1x4x4xi1>, tensor<1x4x4xf32>
      %78 = arith.cmpi eq, %2, %58 : tensor<1x1x4xi32>
      %79 = "graph.broadcast"(%39) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 1, 4>} : (tensor<1x1x1xf32>) -> tensor<1x1x4xf32>
      %80 = arith.select %78, %79, %arg4 : tensor<1x1x4xi1>, tensor<1x1x4xf32>
      scf.yield %5, %77, %80 : tensor<i32>, tensor<1x4x4xf32>, tensor<1x1x4xf32>
    }
    %4 = "graph.reshape"(%3#2) {shape = array<i64: 1, 4>} : (tensor<1x1x4xf32>) -> tensor<1x4xf32>
    return %3#1, %4 : tensor<1x4x4xf32>, tensor<1x4xf32>
  }
  func.func private @panel_21(%arg0: tensor<1x36x36xf32>, %arg1: tensor<1x36x36xf32>) -> tensor<1x36x36xf32> {
    %0 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 36, 1>} : () -> tensor<36x1xi32>
    %1 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 36>} : () -> tensor<1x36xi32>
    %cst = arith.constant dense<0> : tensor<i32>
    %cst_0 = arith.constant dense<36> : tensor<i32>
    %cst_1 = arith.constant dense<1> : tensor<i32>
    %2:2 = scf.while (%arg2 = %cst, %arg3 = %arg1) : (tensor<i32>, tensor<1x36x36xf32>) -> (tensor<i32>, tensor<1x36x36xf32>) {
      %3 = arith.cmpi slt, %arg2, %cst_0 : tensor<i32>
      %extracted = tensor.extract %3[] : tensor<i1>
      scf.condition(%extracted) %arg2, %arg3 : tensor<i32>, tensor<1x36x36xf32>
    } do {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<1x36x36xf32>):
      %3 = arith.addi %arg2, %cst_1 : tensor<i32>
      %4 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 36, 1>} : (tensor<i32>) -> tensor<1x36x1xi32>
      %5 = "graph.gather"(%arg0, %4) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 1, 36, 1>} : (tensor<1x36x36xf32>, tensor<1x36x1xi32>) -> tensor<1x36x1xf32>
      %6 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 1, 36>} : (tensor<i32>) -> tensor<1x1x36xi32>
      %7 = "graph.gather"(%arg3, %6) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 1, 36>} : (tensor<1x36x36xf32>, tensor<1x1x36xi32>) -> tensor<1x1x36xf32>
      %8 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 1, 1>} : (tensor<i32>) -> tensor<1x1x1xi32>
      %9 = "graph.gather"(%5, %8) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 1, 1>} : (tensor<1x36x1xf32>, tensor<1x1x1xi32>) -> tensor<1x1x1xf32>
      %10 = "graph.broadcast"(%9) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 1, 36>} : (tensor<1x1x1xf32>) -> tensor<1x1x36xf32>
      %11 = arith.divf %7, %10 : tensor<1x1x36xf32>
      %12 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 36, 1>} : (tensor<i32>) -> tensor<36x1xi32>
      %13 = arith.cmpi sgt, %0, %12 : tensor<36x1xi32>
      %14 = arith.cmpi eq, %0, %12 : tensor<36x1xi32>
      %15 = "graph.broadcast"(%5) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x36x1xf32>) -> tensor<1x36x36xf32>
      %16 = "graph.broadcast"(%11) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<1x1x36xf32>) -> tensor<1x36x36xf32>
      %17 = arith.mulf %15, %16 : tensor<1x36x36xf32>
      %18 = arith.subf %arg3, %17 : tensor<1x36x36xf32>
      %19 = "graph.broadcast"(%13) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<36x1xi1>) -> tensor<1x36x36xi1>
      %20 = arith.select %19, %18, %arg3 : tensor<1x36x36xi1>, tensor<1x36x36xf32>
      %21 = "graph.broadcast"(%14) {axes = array<i64: 1, 2>, shape = array<i64: 1, 36, 36>} : (tensor<36x1xi1>) -> tensor<1x36x36xi1>
      %22 = arith.select %21, %16, %20 : tensor<1x36x36xi1>, tensor<1x36x36xf32>
      scf.yield %3, %22 : tensor<i32>, tensor<1x36x36xf32>
    }
    return %2#1 : tensor<1x36x36xf32>
  }
  func.func private @panel_22(%arg0: tensor<1x36x3xf32>, %arg1: tensor<1x36x36xf32>) -> (tensor<1x36x36xf32>, tensor<1xi32>) {
    %0 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 36, 1>} : () -> tensor<36x1xi32>
    %1 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 36>} : () -> tensor<1x36xi32>
    %2 = math.absf %arg0 : tensor<1x36x3xf32>
    %cst = arith.constant dense<0.000000e+00> : tensor<f32>
    %3 = "graph.reduce"(%2, %cst) {axes = array<i64: 1, 2>, combiner = @arith_maximumf_f32} : (tensor<1x36x3xf32>, tensor<f32>) -> tensor<1xf32>
    %4 = "graph.reshape"(%3) {shape = array<i64: 1, 1, 1>} : (tensor<1xf32>) -> tensor<1x1x1xf32>
    %5 = "graph.reshape"(%3) {shape = array<i64: 1, 1, 1, 1>} : (tensor<1xf32>) -> tensor<1x1x1x1xf32>
    %6 = "graph.slice"(%arg0) {shape = array<i64: 1, 36, 1>, start = array<i64: 0, 0, 0>, strides = array<i64: 1, 1, 1>} : (tensor<1x36x3xf32>) -> tensor<1x36x1xf32>
    %7 = "graph.slice"(%arg0) {shape = array<i64: 1, 36, 1>, start = array<i64: 0, 0, 1>, strides = array<i64: 1, 1, 1>} : (tensor<1x36x3xf32>) -> tensor<1x36x1xf32>
    %8 = "graph.slice"(%arg0) {shape = array<i64: 1, 36, 1>, start = array<i64: 0, 0, 2>, strides = array<i64: 1, 1, 1>} : (tensor<1x36x3xf32>) -> tensor<1x36x1xf32>
    %9 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 64>} : () -> tensor<64xi32>
    %10 = "graph.reshape"(%9) {shape = array<i64: 32, 2, 1>} : (tensor<64xi32>) -> tensor<32x2x1xi32>
    %cst_0 = arith.constant dense<36> : tensor<32x2x1xi32>
    %11 = arith.cmpi sge, %10, %cst_0 : tensor<32x2x1xi32>
    %cst_1 = arith.constant dense<1.000000e+00> : tensor<1x1x1x1xf32>
    %12 = arith.maximumf %5, %cst_1 : tensor<1x1x1x1xf32>
    %13 = "graph.pad"(%7, %cst) {high = array<i64: 0, 28, 0>, interior = array<i64: 0, 0, 0>, low = array<i64: 0, 0, 0>} : (tensor<1x36x1xf32>, tensor<f32>) -> tensor<1x64x1xf32>
    %14 = "graph.reshape"(%13) {shape = array<i64: 1, 32, 2, 1>} : (tensor<1x64x1xf32>) -> tensor<1x32x2x1xf32>
    %15 = "graph.broadcast"(%11) {axes = array<i64: 1, 2, 3>, shape = array<i64: 1, 32, 2, 1>} : (tensor<32x2x1xi1>) -> tensor<1x32x2x1xi1>
    %16 = "graph.broadcast"(%12) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 32, 2, 1>} : (tensor<1x1x1x1xf32>) -> tensor<1x32x2x1xf32>
    %17 = arith.select %15, %16, %14 : tensor<1x32x2x1xi1>, tensor<1x32x2x1xf32>
    %18 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 4>} : () -> tensor<4xi32>
    %cst_2 = arith.constant dense<1> : tensor<32x2x1xi32>
    %19 = arith.andi %10, %cst_2 : tensor<32x2x1xi32>
    %20 = "graph.broadcast"(%18) {axes = array<i64: 2>, shape = array<i64: 32, 2, 4>} : (tensor<4xi32>) -> tensor<32x2x4xi32>
    %21 = "graph.broadcast"(%19) {axes = array<i64: 0, 1, 2>, shape = array<i64: 32, 2, 4>} : (tensor<32x2x1xi32>) -> tensor<32x2x4xi32>
    %22 = arith.subi %20, %21 : tensor<32x2x4xi32>
    %cst_3 = arith.constant dense<0> : tensor<32x2x4xi32>
    %23 = arith.cmpi eq, %22, %cst_3 : tensor<32x2x4xi32>
    %24 = "graph.pad"(%6, %cst) {high = array<i64: 0, 28, 0>, interior = array<i64: 0, 0, 0>, low = array<i64: 0, 0, 0>} : (tensor<1x36x1xf32>, tensor<f32>) -> tensor<1x64x1xf32>
    %25 = "graph.reshape"(%24) {shape = array<i64: 1, 32, 2, 1>} : (tensor<1x64x1xf32>) -> tensor<1x32x2x1xf32>
    %cst_4 = arith.constant dense<2> : tensor<32x2x4xi32>
    %26 = arith.cmpi ne, %22, %cst_4 : tensor<32x2x4xi32>
    %27 = "graph.pad"(%8, %cst) {high = array<i64: 0, 28, 0>, interior = array<i64: 0, 0, 0>, low = array<i64: 0, 0, 0>} : (tensor<1x36x1xf32>, tensor<f32>) -> tensor<1x64x1xf32>
    %28 = "graph.reshape"(%27) {shape = array<i64: 1, 32, 2, 1>} : (tensor<1x64x1xf32>) -> tensor<1x32x2x1xf32>
    %cst_5 = arith.constant dense<0.000000e+00> : tensor<1x32x2x1xf32>
    %29 = "graph.broadcast"(%26) {axes = array<i64: 1, 2, 3>, shape = array<i64: 1, 32, 2, 4>} : (tensor<32x2x4xi1>) -> tensor<1x32x2x4xi1>
    %cst_6 = arith.constant dense<0.000000e+00> : tensor<1x32x2x4xf32>
    %30 = "graph.broadcast"(%28) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 32, 2, 4>} : (tensor<1x32x2x1xf32>) -> tensor<1x32x2x4xf32>
    %31 = arith.select %29, %cst_6, %30 : tensor<1x32x2x4xi1>, tensor<1x32x2x4xf32>
    %32 = "graph.broadcast"(%23) {axes = array<i64: 1, 2, 3>, shape = array<i64: 1, 32, 2, 4>} : (tensor<32x2x4xi1>) -> tensor<1x32x2x4xi1>
    %33 = "graph.broadcast"(%25) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 32, 2, 4>} : (tensor<1x32x2x1xf32>) -> tensor<1x32x2x4xf32>
    %34 = arith.select %32, %33, %31 : tensor<1x32x2x4xi1>, tensor<1x32x2x4xf32>
    %cst_7 = arith.constant dense<1> : tensor<32x2x4xi32>
    %35 = arith.cmpi eq, %22, %cst_7 : tensor<32x2x4xi32>
    %36 = "graph.broadcast"(%35) {axes = array<i64: 1, 2, 3>, shape = array<i64: 1, 32, 2, 4>} : (tensor<32x2x4xi1>) -> tensor<1x32x2x4xi1>
    %37 = "graph.broadcast"(%17) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 32, 2, 4>} : (tensor<1x32x2x1xf32>) -> tensor<1x32x2x4xf32>
    %38 = arith.select %36, %37, %34 : tensor<1x32x2x4xi1>, tensor<1x32x2x4xf32>
    %39 = "graph.pad"(%arg1, %cst) {high = array<i64: 0, 28, 0>, interior = array<i64: 0, 0, 0>, low = array<i64: 0, 0, 0>} : (tensor<1x36x36xf32>, tensor<f32>) -> tensor<1x64x36xf32>
    %40 = "graph.reshape"(%39) {shape = array<i64: 1, 32, 2, 36>} : (tensor<1x64x36xf32>) -> tensor<1x32x2x36xf32>
    %41 = builtin.unrealized_conversion_cast %38, %40 : tensor<1x32x2x4xf32>, tensor<1x32x2x36xf32> to tuple<tensor<1x32x2x4xf32>, tensor<1x32x2x36xf32>>
    %42 = "graph.concatenate"(%41) {axis = 3 : i64} : (tuple<tensor<1x32x2x4xf32>, tensor<1x32x2x36xf32>>) -> tensor<1x32x2x40xf32>
    %43 = "graph.reshape"(%42) {shape = array<i64: 1, 16, 4, 40>} : (tensor<1x32x2x40xf32>) -> tensor<1x16x4x40xf32>
    %44 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 4, 1>} : () -> tensor<4x1xi32>
    %45 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 42>} : () -> tensor<42xi32>
    %cst_8 = arith.constant dense<2> : tensor<4x1xi32>
    %46 = arith.cmpi slt, %44, %cst_8 : tensor<4x1xi32>
    %cst_9 = arith.constant dense<2> : tensor<42xi32>
    %47 = arith.cmpi slt, %45, %cst_9 : tensor<42xi32>
    %48 = arith.addi %45, %cst_9 : tensor<42xi32>
    %49 = "graph.broadcast"(%46) {axes = array<i64: 0, 1>, shape = array<i64: 4, 42>} : (tensor<4x1xi1>) -> tensor<4x42xi1>
    %50 = "graph.broadcast"(%48) {axes = array<i64: 1>, shape = array<i64: 4, 42>} : (tensor<42xi32>) -> tensor<4x42xi32>
    %51 = "graph.broadcast"(%45) {axes = array<i64: 1>, shape = array<i64: 4, 42>} : (tensor<42xi32>) -> tensor<4x42xi32>
    %52 = arith.select %49, %50, %51 : tensor<4x42xi1>, tensor<4x42xi32>
    %53 = arith.subi %45, %cst_9 : tensor<42xi32>
    %54 = "graph.broadcast"(%47) {axes = array<i64: 1>, shape = array<i64: 4, 42>} : (tensor<42xi1>) -> tensor<4x42xi1>
    %55 = "graph.broadcast"(%53) {axes = array<i64: 1>, shape = array<i64: 4, 42>} : (tensor<42xi32>) -> tensor<4x42xi32>
    %56 = arith.select %54, %52, %55 : tensor<4x42xi1>, tensor<4x42xi32>
    %57 = "graph.broadcast"(%56) {axes = array<i64: 2, 3>, shape = array<i64: 1, 16, 4, 42>} : (tensor<4x42xi32>) -> tensor<1x16x4x42xi32>
    %58 = "graph.gather"(%43, %57) {axes = array<i64: 3>, follows = array<i64: 0, 1, 2, -1>, shape = array<i64: 1, 16, 4, 42>} : (tensor<1x16x4x40xf32>, tensor<1x16x4x42xi32>) -> tensor<1x16x4x42xf32>
    %cst_10 = arith.constant dense<1> : tensor<42xi32>
    %59 = arith.shrsi %45, %cst_10 : tensor<42xi32>
    %cst_11 = arith.constant dense<1> : tensor<4x1xi32>
    %60 = arith.select %46, %cst_8, %cst_11 : tensor<4x1xi1>, tensor<4x1xi32>
    %61 = "graph.broadcast"(%59) {axes = array<i64: 1>, shape = array<i64: 4, 42>} : (tensor<42xi32>) -> tensor<4x42xi32>
    %62 = "graph.broadcast"(%60) {axes = array<i64: 0, 1>, shape = array<i64: 4, 42>} : (tensor<4x1xi32>) -> tensor<4x42xi32>
    %63 = arith.cmpi eq, %61, %62 : tensor<4x42xi32>
    %cst_12 = arith.constant dense<0.000000e+00> : tensor<1x16x4x42xf32>
    %64 = "graph.broadcast"(%63) {axes = array<i64: 2, 3>, shape = array<i64: 1, 16, 4, 42>} : (tensor<4x42xi1>) -> tensor<1x16x4x42xi1>
    %65 = arith.select %64, %cst_12, %58 : tensor<1x16x4x42xi1>, tensor<1x16x4x42xf32>
    %cst_13 = arith.constant dense<0> : tensor<i32>
    %66 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 42>} : () -> tensor<1x42xi32>
    %67 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 2>} : () -> tensor<1x2xi32>
    %cst_14 = arith.constant dense<0> : tensor<1x2xi32>
    %cst_15 = arith.constant dense<0> : tensor<1x16x1x2xi32>
    %68 = "graph.broadcast"(%44) {axes = array<i64: 2, 3>, shape = array<i64: 1, 16, 4, 1>} : (tensor<4x1xi32>) -> tensor<1x16x4x1xi32>
    %cst_16 = arith.constant dense<2> : tensor<i32>
    %cst_17 = arith.constant dense<1> : tensor<i32>
    %cst_18 = arith.constant dense<0.000000e+00> : tensor<1x16x4x1xf32>
    %cst_19 = arith.constant dense<-1.000000e+00> : tensor<1x16x4x1xf32>
    %cst_20 = arith.constant dense<-1> : tensor<i32>
    %69 = "graph.iota"() {axis = 2 : i64, element = "i32", shape = array<i64: 1, 16, 4, 1>} : () -> tensor<1x16x4x1xi32>
    %cst_21 = arith.constant dense<0.000000e+00> : tensor<1x16x1x1xf32>
    %cst_22 = arith.constant dense<1.000000e+00> : tensor<1x16x1x1xf32>
    %70:4 = scf.while (%arg2 = %cst_13, %arg3 = %65, %arg4 = %cst_15, %arg5 = %68) : (tensor<i32>, tensor<1x16x4x42xf32>, tensor<1x16x1x2xi32>, tensor<1x16x4x1xi32>) -> (tensor<i32>, tensor<1x16x4x42xf32>, tensor<1x16x1x2xi32>, tensor<1x16x4x1xi32>) {
      %352 = arith.cmpi slt, %arg2, %cst_16 : tensor<i32>
      %extracted = tensor.extract %352[] : tensor<i1>
      scf.condition(%extracted) %arg2, %arg3, %arg4, %arg5 : tensor<i32>, tensor<1x16x4x42xf32>, tensor<1x16x1x2xi32>, tensor<1x16x4x1xi32>
    } do {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<1x16x4x42xf32>, %arg4: tensor<1x16x1x2xi32>, %arg5: tensor<1x16x4x1xi32>):
      %352 = arith.addi %arg2, %cst_17 : tensor<i32>
      %353 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 16, 4, 1>} : (tensor<i32>) -> tensor<1x16x4x1xi32>
      %354 = "graph.gather"(%arg3, %353) {axes = array<i64: 3>, follows = array<i64: 0, 1, 2, -1>, shape = array<i64: 1, 16, 4, 1>} : (tensor<1x16x4x42xf32>, tensor<1x16x4x1xi32>) -> tensor<1x16x4x1xf32>
      %355 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 4, 1>} : (tensor<i32>) -> tensor<4x1xi32>
      %356 = arith.cmpi slt, %44, %355 : tensor<4x1xi32>
      %357 = math.absf %354 : tensor<1x16x4x1xf32>
      %358 = arith.addf %357, %cst_18 : tensor<1x16x4x1xf32>
      %359 = "graph.broadcast"(%356) {axes = array<i64: 2, 3>, shape = array<i64: 1, 16, 4, 1>} : (tensor<4x1xi1>) -> tensor<1x16x4x1xi1>
      %360 = arith.select %359, %cst_19, %358 : tensor<1x16x4x1xi1>, tensor<1x16x4x1xf32>
      %361 = builtin.unrealized_conversion_cast %69, %cst, %cst_20 : tensor<1x16x4x1xi32>, tensor<f32>, tensor<i32> to tuple<tensor<1x16x4x1xi32>, tensor<f32>, tensor<i32>>
      %362 = "graph.reduce"(%360, %361) {axes = array<i64: 2>, combiner = @combine_23} : (tensor<1x16x4x1xf32>, tuple<tensor<1x16x4x1xi32>, tensor<f32>, tensor<i32>>) -> tuple<tensor<1x16x1xf32>, tensor<1x16x1xi32>>
      %363:2 = builtin.unrealized_conversion_cast %362 : tuple<tensor<1x16x1xf32>, tensor<1x16x1xi32>> to tensor<1x16x1xf32>, tensor<1x16x1xi32>
      %364 = "graph.reshape"(%363#1) {shape = array<i64: 1, 16, 1, 1>} : (tensor<1x16x1xi32>) -> tensor<1x16x1x1xi32>
      %365 = "graph.broadcast"(%364) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 16, 1, 42>} : (tensor<1x16x1x1xi32>) -> tensor<1x16x1x42xi32>
      %366 = "graph.gather"(%arg3, %365) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1, 3>, shape = array<i64: 1, 16, 1, 42>} : (tensor<1x16x4x42xf32>, tensor<1x16x1x42xi32>) -> tensor<1x16x1x42xf32>
      %367 = "graph.broadcast"(%364) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 16, 4, 1>} : (tensor<1x16x1x1xi32>) -> tensor<1x16x4x1xi32>
      %368 = arith.cmpi eq, %68, %367 : tensor<1x16x4x1xi32>
      %369 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 16, 1, 42>} : (tensor<i32>) -> tensor<1x16x1x42xi32>
      %370 = "graph.gather"(%arg3, %369) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1, 3>, shape = array<i64: 1, 16, 1, 42>} : (tensor<1x16x4x42xf32>, tensor<1x16x1x42xi32>) -> tensor<1x16x1x42xf32>
      %371 = "graph.broadcast"(%368) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 16, 4, 42>} : (tensor<1x16x4x1xi1>) -> tensor<1x16x4x42xi1>
      %372 = "graph.broadcast"(%370) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 16, 4, 42>} : (tensor<1x16x1x42xf32>) -> tensor<1x16x4x42xf32>
      %373 = arith.select %371, %372, %arg3 : tensor<1x16x4x42xi1>, tensor<1x16x4x42xf32>
      %374 = arith.cmpi eq, %44, %355 : tensor<4x1xi32>
      %375 = "graph.broadcast"(%374) {axes = array<i64: 2, 3>, shape = array<i64: 1, 16, 4, 42>} : (tensor<4x1xi1>) -> tensor<1x16x4x42xi1>
      %376 = "graph.broadcast"(%366) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 16, 4, 42>} : (tensor<1x16x1x42xf32>) -> tensor<1x16x4x42xf32>
      %377 = arith.select %375, %376, %373 : tensor<1x16x4x42xi1>, tensor<1x16x4x42xf32>
      %378 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 16, 1, 1>} : (tensor<i32>) -> tensor<1x16x1x1xi32>
      %379 = "graph.gather"(%366, %378) {axes = array<i64: 3>, follows = array<i64: 0, 1, 2, -1>, shape = array<i64: 1, 16, 1, 1>} : (tensor<1x16x1x42xf32>, tensor<1x16x1x1xi32>) -> tensor<1x16x1x1xf32>
      %380 = "graph.gather"(%377, %353) {axes = array<i64: 3>, follows = array<i64: 0, 1, 2, -1>, shape = array<i64: 1, 16, 4, 1>} : (tensor<1x16x4x42xf32>, tensor<1x16x4x1xi32>) -> tensor<1x16x4x1xf32>
      %381 = arith.cmpf oeq, %379, %cst_21 : tensor<1x16x1x1xf32>
      %382 = arith.select %381, %cst_22, %379 : tensor<1x16x1x1xi1>, tensor<1x16x1x1xf32>
      %383 = "graph.broadcast"(%382) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 16, 4, 1>} : (tensor<1x16x1x1xf32>) -> tensor<1x16x4x1xf32>
      %384 = arith.divf %380, %383 : tensor<1x16x4x1xf32>
      %385 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 42>} : (tensor<i32>) -> tensor<1x42xi32>
      %386 = arith.cmpi eq, %66, %385 : tensor<1x42xi32>
      %387 = "graph.broadcast"(%384) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 16, 4, 42>} : (tensor<1x16x4x1xf32>) -> tensor<1x16x4x42xf32>
      %388 = arith.mulf %387, %376 : tensor<1x16x4x42xf32>
      %389 = arith.subf %377, %388 : tensor<1x16x4x42xf32>
      %390 = "graph.broadcast"(%386) {axes = array<i64: 2, 3>, shape = array<i64: 1, 16, 4, 42>} : (tensor<1x42xi1>) -> tensor<1x16x4x42xi1>
      %391 = arith.select %390, %387, %389 : tensor<1x16x4x42xi1>, tensor<1x16x4x42xf32>
      %392 = arith.cmpi sgt, %44, %355 : tensor<4x1xi32>
      %393 = arith.cmpi sge, %66, %385 : tensor<1x42xi32>
      %394 = "graph.broadcast"(%392) {axes = array<i64: 0, 1>, shape = array<i64: 4, 42>} : (tensor<4x1xi1>) -> tensor<4x42xi1>
      %395 = "graph.broadcast"(%393) {axes = array<i64: 0, 1>, shape = array<i64: 4, 42>} : (tensor<1x42xi1>) -> tensor<4x42xi1>
      %396 = arith.andi %394, %395 : tensor<4x42xi1>
      %397 = "graph.broadcast"(%396) {axes = array<i64: 2, 3>, shape = array<i64: 1, 16, 4, 42>} : (tensor<4x42xi1>) -> tensor<1x16x4x42xi1>
      %398 = arith.select %397, %391, %377 : tensor<1x16x4x42xi1>, tensor<1x16x4x42xf32>
      %399 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 2>} : (tensor<i32>) -> tensor<1x2xi32>
      %400 = arith.cmpi eq, %67, %399 : tensor<1x2xi32>
      %401 = "graph.broadcast"(%400) {axes = array<i64: 2, 3>, shape = array<i64: 1, 16, 1, 2>} : (tensor<1x2xi1>) -> tensor<1x16x1x2xi1>
      %402 = "graph.broadcast"(%364) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 16, 1, 2>} : (tensor<1x16x1x1xi32>) -> tensor<1x16x1x2xi32>
      %403 = arith.select %401, %402, %arg4 : tensor<1x16x1x2xi1>, tensor<1x16x1x2xi32>
      %404 = "graph.gather"(%arg5, %378) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1, 3>, shape = array<i64: 1, 16, 1, 1>} : (tensor<1x16x4x1xi32>, tensor<1x16x1x1xi32>) -> tensor<1x16x1x1xi32>
      %405 = "graph.broadcast"(%404) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 16, 4, 1>} : (tensor<1x16x1x1xi32>) -> tensor<1x16x4x1xi32>
      %406 = arith.select %368, %405, %arg5 : tensor<1x16x4x1xi1>, tensor<1x16x4x1xi32>
      %407 = "graph.gather"(%arg5, %364) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1, 3>, shape = array<i64: 1, 16, 1, 1>} : (tensor<1x16x4x1xi32>, tensor<1x16x1x1xi32>) -> tensor<1x16x1x1xi32>
      %408 = "graph.broadcast"(%374) {axes = array<i64: 2, 3>, shape = array<i64: 1, 16, 4, 1>} : (tensor<4x1xi1>) -> tensor<1x16x4x1xi1>
      %409 = "graph.broadcast"(%407) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 16, 4, 1>} : (tensor<1x16x1x1xi32>) -> tensor<1x16x4x1xi32>
      %410 = arith.select %408, %409, %406 : tensor<1x16x4x1xi1>, tensor<1x16x4x1xi32>
      scf.yield %352, %398, %403, %410 : tensor<i32>, tensor<1x16x4x42xf32>, tensor<1x16x1x2xi32>, tensor<1x16x4x1xi32>
    }
    %71 = "graph.reshape"(%70#2) {shape = array<i64: 1, 16, 2>} : (tensor<1x16x1x2xi32>) -> tensor<1x16x2xi32>
    %72 = "graph.reshape"(%70#3) {shape = array<i64: 1, 16, 4>} : (tensor<1x16x4x1xi32>) -> tensor<1x16x4xi32>
    %73 = "graph.slice"(%70#1) {shape = array<i64: 1, 16, 2, 42>, start = array<i64: 0, 0, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x16x4x42xf32>) -> tensor<1x16x2x42xf32>
    %74 = "graph.slice"(%70#1) {shape = array<i64: 1, 16, 2, 42>, start = array<i64: 0, 0, 2, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x16x4x42xf32>) -> tensor<1x16x2x42xf32>
    %75 = "graph.slice"(%74) {shape = array<i64: 1, 16, 2, 40>, start = array<i64: 0, 0, 0, 2>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x16x2x42xf32>) -> tensor<1x16x2x40xf32>
    %76 = "graph.reshape"(%75) {shape = array<i64: 1, 8, 4, 40>} : (tensor<1x16x2x40xf32>) -> tensor<1x8x4x40xf32>
    %77 = "graph.broadcast"(%56) {axes = array<i64: 2, 3>, shape = array<i64: 1, 8, 4, 42>} : (tensor<4x42xi32>) -> tensor<1x8x4x42xi32>
    %78 = "graph.gather"(%76, %77) {axes = array<i64: 3>, follows = array<i64: 0, 1, 2, -1>, shape = array<i64: 1, 8, 4, 42>} : (tensor<1x8x4x40xf32>, tensor<1x8x4x42xi32>) -> tensor<1x8x4x42xf32>
    %cst_23 = arith.constant dense<0.000000e+00> : tensor<1x8x4x42xf32>
    %79 = "graph.broadcast"(%63) {axes = array<i64: 2, 3>, shape = array<i64: 1, 8, 4, 42>} : (tensor<4x42xi1>) -> tensor<1x8x4x42xi1>
    %80 = arith.select %79, %cst_23, %78 : tensor<1x8x4x42xi1>, tensor<1x8x4x42xf32>
    %cst_24 = arith.constant dense<0> : tensor<1x8x1x2xi32>
    %81 = "graph.broadcast"(%44) {axes = array<i64: 2, 3>, shape = array<i64: 1, 8, 4, 1>} : (tensor<4x1xi32>) -> tensor<1x8x4x1xi32>
    %cst_25 = arith.constant dense<0.000000e+00> : tensor<1x8x4x1xf32>
    %cst_26 = arith.constant dense<-1.000000e+00> : tensor<1x8x4x1xf32>
    %82 = "graph.iota"() {axis = 2 : i64, element = "i32", shape = array<i64: 1, 8, 4, 1>} : () -> tensor<1x8x4x1xi32>
    %cst_27 = arith.constant dense<0.000000e+00> : tensor<1x8x1x1xf32>
    %cst_28 = arith.constant dense<1.000000e+00> : tensor<1x8x1x1xf32>
    %83:4 = scf.while (%arg2 = %cst_13, %arg3 = %80, %arg4 = %cst_24, %arg5 = %81) : (tensor<i32>, tensor<1x8x4x42xf32>, tensor<1x8x1x2xi32>, tensor<1x8x4x1xi32>) -> (tensor<i32>, tensor<1x8x4x42xf32>, tensor<1x8x1x2xi32>, tensor<1x8x4x1xi32>) {
      %352 = arith.cmpi slt, %arg2, %cst_16 : tensor<i32>
      %extracted = tensor.extract %352[] : tensor<i1>
      scf.condition(%extracted) %arg2, %arg3, %arg4, %arg5 : tensor<i32>, tensor<1x8x4x42xf32>, tensor<1x8x1x2xi32>, tensor<1x8x4x1xi32>
    } do {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<1x8x4x42xf32>, %arg4: tensor<1x8x1x2xi32>, %arg5: tensor<1x8x4x1xi32>):
      %352 = arith.addi %arg2, %cst_17 : tensor<i32>
      %353 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 8, 4, 1>} : (tensor<i32>) -> tensor<1x8x4x1xi32>
      %354 = "graph.gather"(%arg3, %353) {axes = array<i64: 3>, follows = array<i64: 0, 1, 2, -1>, shape = array<i64: 1, 8, 4, 1>} : (tensor<1x8x4x42xf32>, tensor<1x8x4x1xi32>) -> tensor<1x8x4x1xf32>
      %355 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 4, 1>} : (tensor<i32>) -> tensor<4x1xi32>
      %356 = arith.cmpi slt, %44, %355 : tensor<4x1xi32>
      %357 = math.absf %354 : tensor<1x8x4x1xf32>
      %358 = arith.addf %357, %cst_25 : tensor<1x8x4x1xf32>
      %359 = "graph.broadcast"(%356) {axes = array<i64: 2, 3>, shape = array<i64: 1, 8, 4, 1>} : (tensor<4x1xi1>) -> tensor<1x8x4x1xi1>
      %360 = arith.select %359, %cst_26, %358 : tensor<1x8x4x1xi1>, tensor<1x8x4x1xf32>
      %361 = builtin.unrealized_conversion_cast %82, %cst, %cst_20 : tensor<1x8x4x1xi32>, tensor<f32>, tensor<i32> to tuple<tensor<1x8x4x1xi32>, tensor<f32>, tensor<i32>>
      %362 = "graph.reduce"(%360, %361) {axes = array<i64: 2>, combiner = @combine_24} : (tensor<1x8x4x1xf32>, tuple<tensor<1x8x4x1xi32>, tensor<f32>, tensor<i32>>) -> tuple<tensor<1x8x1xf32>, tensor<1x8x1xi32>>
      %363:2 = builtin.unrealized_conversion_cast %362 : tuple<tensor<1x8x1xf32>, tensor<1x8x1xi32>> to tensor<1x8x1xf32>, tensor<1x8x1xi32>
      %364 = "graph.reshape"(%363#1) {shape = array<i64: 1, 8, 1, 1>} : (tensor<1x8x1xi32>) -> tensor<1x8x1x1xi32>
      %365 = "graph.broadcast"(%364) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 8, 1, 42>} : (tensor<1x8x1x1xi32>) -> tensor<1x8x1x42xi32>
      %366 = "graph.gather"(%arg3, %365) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1, 3>, shape = array<i64: 1, 8, 1, 42>} : (tensor<1x8x4x42xf32>, tensor<1x8x1x42xi32>) -> tensor<1x8x1x42xf32>
      %367 = "graph.broadcast"(%364) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 8, 4, 1>} : (tensor<1x8x1x1xi32>) -> tensor<1x8x4x1xi32>
      %368 = arith.cmpi eq, %81, %367 : tensor<1x8x4x1xi32>
      %369 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 8, 1, 42>} : (tensor<i32>) -> tensor<1x8x1x42xi32>
      %370 = "graph.gather"(%arg3, %369) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1, 3>, shape = array<i64: 1, 8, 1, 42>} : (tensor<1x8x4x42xf32>, tensor<1x8x1x42xi32>) -> tensor<1x8x1x42xf32>
      %371 = "graph.broadcast"(%368) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 8, 4, 42>} : (tensor<1x8x4x1xi1>) -> tensor<1x8x4x42xi1>
      %372 = "graph.broadcast"(%370) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 8, 4, 42>} : (tensor<1x8x1x42xf32>) -> tensor<1x8x4x42xf32>
      %373 = arith.select %371, %372, %arg3 : tensor<1x8x4x42xi1>, tensor<1x8x4x42xf32>
      %374 = arith.cmpi eq, %44, %355 : tensor<4x1xi32>
      %375 = "graph.broadcast"(%374) {axes = array<i64: 2, 3>, shape = array<i64: 1, 8, 4, 42>} : (tensor<4x1xi1>) -> tensor<1x8x4x42xi1>
      %376 = "graph.broadcast"(%366) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 8, 4, 42>} : (tensor<1x8x1x42xf32>) -> tensor<1x8x4x42xf32>
      %377 = arith.select %375, %376, %373 : tensor<1x8x4x42xi1>, tensor<1x8x4x42xf32>
      %378 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 8, 1, 1>} : (tensor<i32>) -> tensor<1x8x1x1xi32>
      %379 = "graph.gather"(%366, %378) {axes = array<i64: 3>, follows = array<i64: 0, 1, 2, -1>, shape = array<i64: 1, 8, 1, 1>} : (tensor<1x8x1x42xf32>, tensor<1x8x1x1xi32>) -> tensor<1x8x1x1xf32>
      %380 = "graph.gather"(%377, %353) {axes = array<i64: 3>, follows = array<i64: 0, 1, 2, -1>, shape = array<i64: 1, 8, 4, 1>} : (tensor<1x8x4x42xf32>, tensor<1x8x4x1xi32>) -> tensor<1x8x4x1xf32>
      %381 = arith.cmpf oeq, %379, %cst_27 : tensor<1x8x1x1xf32>
      %382 = arith.select %381, %cst_28, %379 : tensor<1x8x1x1xi1>, tensor<1x8x1x1xf32>
      %383 = "graph.broadcast"(%382) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 8, 4, 1>} : (tensor<1x8x1x1xf32>) -> tensor<1x8x4x1xf32>
      %384 = arith.divf %380, %383 : tensor<1x8x4x1xf32>
      %385 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 42>} : (tensor<i32>) -> tensor<1x42xi32>
      %386 = arith.cmpi eq, %66, %385 : tensor<1x42xi32>
      %387 = "graph.broadcast"(%384) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 8, 4, 42>} : (tensor<1x8x4x1xf32>) -> tensor<1x8x4x42xf32>
      %388 = arith.mulf %387, %376 : tensor<1x8x4x42xf32>
      %389 = arith.subf %377, %388 : tensor<1x8x4x42xf32>
      %390 = "graph.broadcast"(%386) {axes = array<i64: 2, 3>, shape = array<i64: 1, 8, 4, 42>} : (tensor<1x42xi1>) -> tensor<1x8x4x42xi1>
      %391 = arith.select %390, %387, %389 : tensor<1x8x4x42xi1>, tensor<1x8x4x42xf32>
      %392 = arith.cmpi sgt, %44, %355 : tensor<4x1xi32>
      %393 = arith.cmpi sge, %66, %385 : tensor<1x42xi32>
      %394 = "graph.broadcast"(%392) {axes = array<i64: 0, 1>, shape = array<i64: 4, 42>} : (tensor<4x1xi1>) -> tensor<4x42xi1>
      %395 = "graph.broadcast"(%393) {axes = array<i64: 0, 1>, shape = array<i64: 4, 42>} : (tensor<1x42xi1>) -> tensor<4x42xi1>
      %396 = arith.andi %394, %395 : tensor<4x42xi1>
      %397 = "graph.broadcast"(%396) {axes = array<i64: 2, 3>, shape = array<i64: 1, 8, 4, 42>} : (tensor<4x42xi1>) -> tensor<1x8x4x42xi1>
      %398 = arith.select %397, %391, %377 : tensor<1x8x4x42xi1>, tensor<1x8x4x42xf32>
      %399 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 2>} : (tensor<i32>) -> tensor<1x2xi32>
      %400 = arith.cmpi eq, %67, %399 : tensor<1x2xi32>
      %401 = "graph.broadcast"(%400) {axes = array<i64: 2, 3>, shape = array<i64: 1, 8, 1, 2>} : (tensor<1x2xi1>) -> tensor<1x8x1x2xi1>
      %402 = "graph.broadcast"(%364) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 8, 1, 2>} : (tensor<1x8x1x1xi32>) -> tensor<1x8x1x2xi32>
      %403 = arith.select %401, %402, %arg4 : tensor<1x8x1x2xi1>, tensor<1x8x1x2xi32>
      %404 = "graph.gather"(%arg5, %378) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1, 3>, shape = array<i64: 1, 8, 1, 1>} : (tensor<1x8x4x1xi32>, tensor<1x8x1x1xi32>) -> tensor<1x8x1x1xi32>
      %405 = "graph.broadcast"(%404) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 8, 4, 1>} : (tensor<1x8x1x1xi32>) -> tensor<1x8x4x1xi32>
      %406 = arith.select %368, %405, %arg5 : tensor<1x8x4x1xi1>, tensor<1x8x4x1xi32>
      %407 = "graph.gather"(%arg5, %364) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1, 3>, shape = array<i64: 1, 8, 1, 1>} : (tensor<1x8x4x1xi32>, tensor<1x8x1x1xi32>) -> tensor<1x8x1x1xi32>
      %408 = "graph.broadcast"(%374) {axes = array<i64: 2, 3>, shape = array<i64: 1, 8, 4, 1>} : (tensor<4x1xi1>) -> tensor<1x8x4x1xi1>
      %409 = "graph.broadcast"(%407) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 8, 4, 1>} : (tensor<1x8x1x1xi32>) -> tensor<1x8x4x1xi32>
      %410 = arith.select %408, %409, %406 : tensor<1x8x4x1xi1>, tensor<1x8x4x1xi32>
      scf.yield %352, %398, %403, %410 : tensor<i32>, tensor<1x8x4x42xf32>, tensor<1x8x1x2xi32>, tensor<1x8x4x1xi32>
    }
    %84 = "graph.reshape"(%83#2) {shape = array<i64: 1, 8, 2>} : (tensor<1x8x1x2xi32>) -> tensor<1x8x2xi32>
    %85 = "graph.reshape"(%83#3) {shape = array<i64: 1, 8, 4>} : (tensor<1x8x4x1xi32>) -> tensor<1x8x4xi32>
    %86 = "graph.slice"(%83#1) {shape = array<i64: 1, 8, 2, 42>, start = array<i64: 0, 0, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x8x4x42xf32>) -> tensor<1x8x2x42xf32>
    %87 = "graph.slice"(%83#1) {shape = array<i64: 1, 8, 2, 42>, start = array<i64: 0, 0, 2, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x8x4x42xf32>) -> tensor<1x8x2x42xf32>
    %88 = "graph.slice"(%87) {shape = array<i64: 1, 8, 2, 40>, start = array<i64: 0, 0, 0, 2>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x8x2x42xf32>) -> tensor<1x8x2x40xf32>
    %89 = "graph.reshape"(%88) {shape = array<i64: 1, 4, 4, 40>} : (tensor<1x8x2x40xf32>) -> tensor<1x4x4x40xf32>
    %90 = "graph.broadcast"(%56) {axes = array<i64: 2, 3>, shape = array<i64: 1, 4, 4, 42>} : (tensor<4x42xi32>) -> tensor<1x4x4x42xi32>
    %91 = "graph.gather"(%89, %90) {axes = array<i64: 3>, follows = array<i64: 0, 1, 2, -1>, shape = array<i64: 1, 4, 4, 42>} : (tensor<1x4x4x40xf32>, tensor<1x4x4x42xi32>) -> tensor<1x4x4x42xf32>
    %cst_29 = arith.constant dense<0.000000e+00> : tensor<1x4x4x42xf32>
    %92 = "graph.broadcast"(%63) {axes = array<i64: 2, 3>, shape = array<i64: 1, 4, 4, 42>} : (tensor<4x42xi1>) -> tensor<1x4x4x42xi1>
    %93 = arith.select %92, %cst_29, %91 : tensor<1x4x4x42xi1>, tensor<1x4x4x42xf32>
    %cst_30 = arith.constant dense<0> : tensor<1x4x1x2xi32>
    %94 = "graph.broadcast"(%44) {axes = array<i64: 2, 3>, shape = array<i64: 1, 4, 4, 1>} : (tensor<4x1xi32>) -> tensor<1x4x4x1xi32>
    %cst_31 = arith.constant dense<0.000000e+00> : tensor<1x4x4x1xf32>
    %cst_32 = arith.constant dense<-1.000000e+00> : tensor<1x4x4x1xf32>
    %95 = "graph.iota"() {axis = 2 : i64, element = "i32", shape = array<i64: 1, 4, 4, 1>} : () -> tensor<1x4x4x1xi32>
    %cst_33 = arith.constant dense<0.000000e+00> : tensor<1x4x1x1xf32>
    %cst_34 = arith.constant dense<1.000000e+00> : tensor<1x4x1x1xf32>
    %96:4 = scf.while (%arg2 = %cst_13, %arg3 = %93, %arg4 = %cst_30, %arg5 = %94) : (tensor<i32>, tensor<1x4x4x42xf32>, tensor<1x4x1x2xi32>, tensor<1x4x4x1xi32>) -> (tensor<i32>, tensor<1x4x4x42xf32>, tensor<1x4x1x2xi32>, tensor<1x4x4x1xi32>) {
      %352 = arith.cmpi slt, %arg2, %cst_16 : tensor<i32>
      %extracted = tensor.extract %352[] : tensor<i1>
      scf.condition(%extracted) %arg2, %arg3, %arg4, %arg5 : tensor<i32>, tensor<1x4x4x42xf32>, tensor<1x4x1x2xi32>, tensor<1x4x4x1xi32>
    } do {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<1x4x4x42xf32>, %arg4: tensor<1x4x1x2xi32>, %arg5: tensor<1x4x4x1xi32>):
      %352 = arith.addi %arg2, %cst_17 : tensor<i32>
      %353 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 4, 4, 1>} : (tensor<i32>) -> tensor<1x4x4x1xi32>
      %354 = "graph.gather"(%arg3, %353) {axes = array<i64: 3>, follows = array<i64: 0, 1, 2, -1>, shape = array<i64: 1, 4, 4, 1>} : (tensor<1x4x4x42xf32>, tensor<1x4x4x1xi32>) -> tensor<1x4x4x1xf32>
      %355 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 4, 1>} : (tensor<i32>) -> tensor<4x1xi32>
      %356 = arith.cmpi slt, %44, %355 : tensor<4x1xi32>
      %357 = math.absf %354 : tensor<1x4x4x1xf32>
      %358 = arith.addf %357, %cst_31 : tensor<1x4x4x1xf32>
      %359 = "graph.broadcast"(%356) {axes = array<i64: 2, 3>, shape = array<i64: 1, 4, 4, 1>} : (tensor<4x1xi1>) -> tensor<1x4x4x1xi1>
      %360 = arith.select %359, %cst_32, %358 : tensor<1x4x4x1xi1>, tensor<1x4x4x1xf32>
      %361 = builtin.unrealized_conversion_cast %95, %cst, %cst_20 : tensor<1x4x4x1xi32>, tensor<f32>, tensor<i32> to tuple<tensor<1x4x4x1xi32>, tensor<f32>, tensor<i32>>
      %362 = "graph.reduce"(%360, %361) {axes = array<i64: 2>, combiner = @combine_25} : (tensor<1x4x4x1xf32>, tuple<tensor<1x4x4x1xi32>, tensor<f32>, tensor<i32>>) -> tuple<tensor<1x4x1xf32>, tensor<1x4x1xi32>>
      %363:2 = builtin.unrealized_conversion_cast %362 : tuple<tensor<1x4x1xf32>, tensor<1x4x1xi32>> to tensor<1x4x1xf32>, tensor<1x4x1xi32>
      %364 = "graph.reshape"(%363#1) {shape = array<i64: 1, 4, 1, 1>} : (tensor<1x4x1xi32>) -> tensor<1x4x1x1xi32>
      %365 = "graph.broadcast"(%364) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 4, 1, 42>} : (tensor<1x4x1x1xi32>) -> tensor<1x4x1x42xi32>
      %366 = "graph.gather"(%arg3, %365) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1, 3>, shape = array<i64: 1, 4, 1, 42>} : (tensor<1x4x4x42xf32>, tensor<1x4x1x42xi32>) -> tensor<1x4x1x42xf32>
      %367 = "graph.broadcast"(%364) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 4, 4, 1>} : (tensor<1x4x1x1xi32>) -> tensor<1x4x4x1xi32>
      %368 = arith.cmpi eq, %94, %367 : tensor<1x4x4x1xi32>
      %369 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 4, 1, 42>} : (tensor<i32>) -> tensor<1x4x1x42xi32>
      %370 = "graph.gather"(%arg3, %369) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1, 3>, shape = array<i64: 1, 4, 1, 42>} : (tensor<1x4x4x42xf32>, tensor<1x4x1x42xi32>) -> tensor<1x4x1x42xf32>
      %371 = "graph.broadcast"(%368) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 4, 4, 42>} : (tensor<1x4x4x1xi1>) -> tensor<1x4x4x42xi1>
      %372 = "graph.broadcast"(%370) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 4, 4, 42>} : (tensor<1x4x1x42xf32>) -> tensor<1x4x4x42xf32>
      %373 = arith.select %371, %372, %arg3 : tensor<1x4x4x42xi1>, tensor<1x4x4x42xf32>
      %374 = arith.cmpi eq, %44, %355 : tensor<4x1xi32>
      %375 = "graph.broadcast"(%374) {axes = array<i64: 2, 3>, shape = array<i64: 1, 4, 4, 42>} : (tensor<4x1xi1>) -> tensor<1x4x4x42xi1>
      %376 = "graph.broadcast"(%366) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 4, 4, 42>} : (tensor<1x4x1x42xf32>) -> tensor<1x4x4x42xf32>
      %377 = arith.select %375, %376, %373 : tensor<1x4x4x42xi1>, tensor<1x4x4x42xf32>
      %378 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 4, 1, 1>} : (tensor<i32>) -> tensor<1x4x1x1xi32>
      %379 = "graph.gather"(%366, %378) {axes = array<i64: 3>, follows = array<i64: 0, 1, 2, -1>, shape = array<i64: 1, 4, 1, 1>} : (tensor<1x4x1x42xf32>, tensor<1x4x1x1xi32>) -> tensor<1x4x1x1xf32>
      %380 = "graph.gather"(%377, %353) {axes = array<i64: 3>, follows = array<i64: 0, 1, 2, -1>, shape = array<i64: 1, 4, 4, 1>} : (tensor<1x4x4x42xf32>, tensor<1x4x4x1xi32>) -> tensor<1x4x4x1xf32>
      %381 = arith.cmpf oeq, %379, %cst_33 : tensor<1x4x1x1xf32>
      %382 = arith.select %381, %cst_34, %379 : tensor<1x4x1x1xi1>, tensor<1x4x1x1xf32>
      %383 = "graph.broadcast"(%382) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 4, 4, 1>} : (tensor<1x4x1x1xf32>) -> tensor<1x4x4x1xf32>
      %384 = arith.divf %380, %383 : tensor<1x4x4x1xf32>
      %385 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 42>} : (tensor<i32>) -> tensor<1x42xi32>
      %386 = arith.cmpi eq, %66, %385 : tensor<1x42xi32>
      %387 = "graph.broadcast"(%384) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 4, 4, 42>} : (tensor<1x4x4x1xf32>) -> tensor<1x4x4x42xf32>
      %388 = arith.mulf %387, %376 : tensor<1x4x4x42xf32>
      %389 = arith.subf %377, %388 : tensor<1x4x4x42xf32>
      %390 = "graph.broadcast"(%386) {axes = array<i64: 2, 3>, shape = array<i64: 1, 4, 4, 42>} : (tensor<1x42xi1>) -> tensor<1x4x4x42xi1>
      %391 = arith.select %390, %387, %389 : tensor<1x4x4x42xi1>, tensor<1x4x4x42xf32>
      %392 = arith.cmpi sgt, %44, %355 : tensor<4x1xi32>
      %393 = arith.cmpi sge, %66, %385 : tensor<1x42xi32>
      %394 = "graph.broadcast"(%392) {axes = array<i64: 0, 1>, shape = array<i64: 4, 42>} : (tensor<4x1xi1>) -> tensor<4x42xi1>
      %395 = "graph.broadcast"(%393) {axes = array<i64: 0, 1>, shape = array<i64: 4, 42>} : (tensor<1x42xi1>) -> tensor<4x42xi1>
      %396 = arith.andi %394, %395 : tensor<4x42xi1>
      %397 = "graph.broadcast"(%396) {axes = array<i64: 2, 3>, shape = array<i64: 1, 4, 4, 42>} : (tensor<4x42xi1>) -> tensor<1x4x4x42xi1>
      %398 = arith.select %397, %391, %377 : tensor<1x4x4x42xi1>, tensor<1x4x4x42xf32>
      %399 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 2>} : (tensor<i32>) -> tensor<1x2xi32>
      %400 = arith.cmpi eq, %67, %399 : tensor<1x2xi32>
      %401 = "graph.broadcast"(%400) {axes = array<i64: 2, 3>, shape = array<i64: 1, 4, 1, 2>} : (tensor<1x2xi1>) -> tensor<1x4x1x2xi1>
      %402 = "graph.broadcast"(%364) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 4, 1, 2>} : (tensor<1x4x1x1xi32>) -> tensor<1x4x1x2xi32>
      %403 = arith.select %401, %402, %arg4 : tensor<1x4x1x2xi1>, tensor<1x4x1x2xi32>
      %404 = "graph.gather"(%arg5, %378) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1, 3>, shape = array<i64: 1, 4, 1, 1>} : (tensor<1x4x4x1xi32>, tensor<1x4x1x1xi32>) -> tensor<1x4x1x1xi32>
      %405 = "graph.broadcast"(%404) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 4, 4, 1>} : (tensor<1x4x1x1xi32>) -> tensor<1x4x4x1xi32>
      %406 = arith.select %368, %405, %arg5 : tensor<1x4x4x1xi1>, tensor<1x4x4x1xi32>
      %407 = "graph.gather"(%arg5, %364) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1, 3>, shape = array<i64: 1, 4, 1, 1>} : (tensor<1x4x4x1xi32>, tensor<1x4x1x1xi32>) -> tensor<1x4x1x1xi32>
      %408 = "graph.broadcast"(%374) {axes = array<i64: 2, 3>, shape = array<i64: 1, 4, 4, 1>} : (tensor<4x1xi1>) -> tensor<1x4x4x1xi1>
      %409 = "graph.broadcast"(%407) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 4, 4, 1>} : (tensor<1x4x1x1xi32>) -> tensor<1x4x4x1xi32>
      %410 = arith.select %408, %409, %406 : tensor<1x4x4x1xi1>, tensor<1x4x4x1xi32>
      scf.yield %352, %398, %403, %410 : tensor<i32>, tensor<1x4x4x42xf32>, tensor<1x4x1x2xi32>, tensor<1x4x4x1xi32>
    }
    %97 = "graph.reshape"(%96#2) {shape = array<i64: 1, 4, 2>} : (tensor<1x4x1x2xi32>) -> tensor<1x4x2xi32>
    %98 = "graph.reshape"(%96#3) {shape = array<i64: 1, 4, 4>} : (tensor<1x4x4x1xi32>) -> tensor<1x4x4xi32>
    %99 = "graph.slice"(%96#1) {shape = array<i64: 1, 4, 2, 42>, start = array<i64: 0, 0, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x4x4x42xf32>) -> tensor<1x4x2x42xf32>
    %100 = "graph.slice"(%96#1) {shape = array<i64: 1, 4, 2, 42>, start = array<i64: 0, 0, 2, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x4x4x42xf32>) -> tensor<1x4x2x42xf32>
    %101 = "graph.slice"(%100) {shape = array<i64: 1, 4, 2, 40>, start = array<i64: 0, 0, 0, 2>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x4x2x42xf32>) -> tensor<1x4x2x40xf32>
    %102 = "graph.reshape"(%101) {shape = array<i64: 1, 2, 4, 40>} : (tensor<1x4x2x40xf32>) -> tensor<1x2x4x40xf32>
    %103 = "graph.broadcast"(%56) {axes = array<i64: 2, 3>, shape = array<i64: 1, 2, 4, 42>} : (tensor<4x42xi32>) -> tensor<1x2x4x42xi32>
    %104 = "graph.gather"(%102, %103) {axes = array<i64: 3>, follows = array<i64: 0, 1, 2, -1>, shape = array<i64: 1, 2, 4, 42>} : (tensor<1x2x4x40xf32>, tensor<1x2x4x42xi32>) -> tensor<1x2x4x42xf32>
    %cst_35 = arith.constant dense<0.000000e+00> : tensor<1x2x4x42xf32>
    %105 = "graph.broadcast"(%63) {axes = array<i64: 2, 3>, shape = array<i64: 1, 2, 4, 42>} : (tensor<4x42xi1>) -> tensor<1x2x4x42xi1>
    %106 = arith.select %105, %cst_35, %104 : tensor<1x2x4x42xi1>, tensor<1x2x4x42xf32>
    %cst_36 = arith.constant dense<0> : tensor<1x2x1x2xi32>
    %107 = "graph.broadcast"(%44) {axes = array<i64: 2, 3>, shape = array<i64: 1, 2, 4, 1>} : (tensor<4x1xi32>) -> tensor<1x2x4x1xi32>
    %cst_37 = arith.constant dense<0.000000e+00> : tensor<1x2x4x1xf32>
    %cst_38 = arith.constant dense<-1.000000e+00> : tensor<1x2x4x1xf32>
    %108 = "graph.iota"() {axis = 2 : i64, element = "i32", shape = array<i64: 1, 2, 4, 1>} : () -> tensor<1x2x4x1xi32>
    %cst_39 = arith.constant dense<0.000000e+00> : tensor<1x2x1x1xf32>
    %cst_40 = arith.constant dense<1.000000e+00> : tensor<1x2x1x1xf32>
    %109:4 = scf.while (%arg2 = %cst_13, %arg3 = %106, %arg4 = %cst_36, %arg5 = %107) : (tensor<i32>, tensor<1x2x4x42xf32>, tensor<1x2x1x2xi32>, tensor<1x2x4x1xi32>) -> (tensor<i32>, tensor<1x2x4x42xf32>, tensor<1x2x1x2xi32>, tensor<1x2x4x1xi32>) {
      %352 = arith.cmpi slt, %arg2, %cst_16 : tensor<i32>
      %extracted = tensor.extract %352[] : tensor<i1>
      scf.condition(%extracted) %arg2, %arg3, %arg4, %arg5 : tensor<i32>, tensor<1x2x4x42xf32>, tensor<1x2x1x2xi32>, tensor<1x2x4x1xi32>
    } do {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<1x2x4x42xf32>, %arg4: tensor<1x2x1x2xi32>, %arg5: tensor<1x2x4x1xi32>):
      %352 = arith.addi %arg2, %cst_17 : tensor<i32>
      %353 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 2, 4, 1>} : (tensor<i32>) -> tensor<1x2x4x1xi32>
      %354 = "graph.gather"(%arg3, %353) {axes = array<i64: 3>, follows = array<i64: 0, 1, 2, -1>, shape = array<i64: 1, 2, 4, 1>} : (tensor<1x2x4x42xf32>, tensor<1x2x4x1xi32>) -> tensor<1x2x4x1xf32>
      %355 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 4, 1>} : (tensor<i32>) -> tensor<4x1xi32>
      %356 = arith.cmpi slt, %44, %355 : tensor<4x1xi32>
      %357 = math.absf %354 : tensor<1x2x4x1xf32>
      %358 = arith.addf %357, %cst_37 : tensor<1x2x4x1xf32>
      %359 = "graph.broadcast"(%356) {axes = array<i64: 2, 3>, shape = array<i64: 1, 2, 4, 1>} : (tensor<4x1xi1>) -> tensor<1x2x4x1xi1>
      %360 = arith.select %359, %cst_38, %358 : tensor<1x2x4x1xi1>, tensor<1x2x4x1xf32>
      %361 = builtin.unrealized_conversion_cast %108, %cst, %cst_20 : tensor<1x2x4x1xi32>, tensor<f32>, tensor<i32> to tuple<tensor<1x2x4x1xi32>, tensor<f32>, tensor<i32>>
      %362 = "graph.reduce"(%360, %361) {axes = array<i64: 2>, combiner = @combine_26} : (tensor<1x2x4x1xf32>, tuple<tensor<1x2x4x1xi32>, tensor<f32>, tensor<i32>>) -> tuple<tensor<1x2x1xf32>, tensor<1x2x1xi32>>
      %363:2 = builtin.unrealized_conversion_cast %362 : tuple<tensor<1x2x1xf32>, tensor<1x2x1xi32>> to tensor<1x2x1xf32>, tensor<1x2x1xi32>
      %364 = "graph.reshape"(%363#1) {shape = array<i64: 1, 2, 1, 1>} : (tensor<1x2x1xi32>) -> tensor<1x2x1x1xi32>
      %365 = "graph.broadcast"(%364) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 2, 1, 42>} : (tensor<1x2x1x1xi32>) -> tensor<1x2x1x42xi32>
      %366 = "graph.gather"(%arg3, %365) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1, 3>, shape = array<i64: 1, 2, 1, 42>} : (tensor<1x2x4x42xf32>, tensor<1x2x1x42xi32>) -> tensor<1x2x1x42xf32>
      %367 = "graph.broadcast"(%364) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 2, 4, 1>} : (tensor<1x2x1x1xi32>) -> tensor<1x2x4x1xi32>
      %368 = arith.cmpi eq, %107, %367 : tensor<1x2x4x1xi32>
      %369 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 2, 1, 42>} : (tensor<i32>) -> tensor<1x2x1x42xi32>
      %370 = "graph.gather"(%arg3, %369) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1, 3>, shape = array<i64: 1, 2, 1, 42>} : (tensor<1x2x4x42xf32>, tensor<1x2x1x42xi32>) -> tensor<1x2x1x42xf32>
      %371 = "graph.broadcast"(%368) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 2, 4, 42>} : (tensor<1x2x4x1xi1>) -> tensor<1x2x4x42xi1>
      %372 = "graph.broadcast"(%370) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 2, 4, 42>} : (tensor<1x2x1x42xf32>) -> tensor<1x2x4x42xf32>
      %373 = arith.select %371, %372, %arg3 : tensor<1x2x4x42xi1>, tensor<1x2x4x42xf32>
      %374 = arith.cmpi eq, %44, %355 : tensor<4x1xi32>
      %375 = "graph.broadcast"(%374) {axes = array<i64: 2, 3>, shape = array<i64: 1, 2, 4, 42>} : (tensor<4x1xi1>) -> tensor<1x2x4x42xi1>
      %376 = "graph.broadcast"(%366) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 2, 4, 42>} : (tensor<1x2x1x42xf32>) -> tensor<1x2x4x42xf32>
      %377 = arith.select %375, %376, %373 : tensor<1x2x4x42xi1>, tensor<1x2x4x42xf32>
      %378 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 2, 1, 1>} : (tensor<i32>) -> tensor<1x2x1x1xi32>
      %379 = "graph.gather"(%366, %378) {axes = array<i64: 3>, follows = array<i64: 0, 1, 2, -1>, shape = array<i64: 1, 2, 1, 1>} : (tensor<1x2x1x42xf32>, tensor<1x2x1x1xi32>) -> tensor<1x2x1x1xf32>
      %380 = "graph.gather"(%377, %353) {axes = array<i64: 3>, follows = array<i64: 0, 1, 2, -1>, shape = array<i64: 1, 2, 4, 1>} : (tensor<1x2x4x42xf32>, tensor<1x2x4x1xi32>) -> tensor<1x2x4x1xf32>
      %381 = arith.cmpf oeq, %379, %cst_39 : tensor<1x2x1x1xf32>
      %382 = arith.select %381, %cst_40, %379 : tensor<1x2x1x1xi1>, tensor<1x2x1x1xf32>
      %383 = "graph.broadcast"(%382) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 2, 4, 1>} : (tensor<1x2x1x1xf32>) -> tensor<1x2x4x1xf32>
      %384 = arith.divf %380, %383 : tensor<1x2x4x1xf32>
      %385 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 42>} : (tensor<i32>) -> tensor<1x42xi32>
      %386 = arith.cmpi eq, %66, %385 : tensor<1x42xi32>
      %387 = "graph.broadcast"(%384) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 2, 4, 42>} : (tensor<1x2x4x1xf32>) -> tensor<1x2x4x42xf32>
      %388 = arith.mulf %387, %376 : tensor<1x2x4x42xf32>
      %389 = arith.subf %377, %388 : tensor<1x2x4x42xf32>
      %390 = "graph.broadcast"(%386) {axes = array<i64: 2, 3>, shape = array<i64: 1, 2, 4, 42>} : (tensor<1x42xi1>) -> tensor<1x2x4x42xi1>
      %391 = arith.select %390, %387, %389 : tensor<1x2x4x42xi1>, tensor<1x2x4x42xf32>
      %392 = arith.cmpi sgt, %44, %355 : tensor<4x1xi32>
      %393 = arith.cmpi sge, %66, %385 : tensor<1x42xi32>
      %394 = "graph.broadcast"(%392) {axes = array<i64: 0, 1>, shape = array<i64: 4, 42>} : (tensor<4x1xi1>) -> tensor<4x42xi1>
      %395 = "graph.broadcast"(%393) {axes = array<i64: 0, 1>, shape = array<i64: 4, 42>} : (tensor<1x42xi1>) -> tensor<4x42xi1>
      %396 = arith.andi %394, %395 : tensor<4x42xi1>
      %397 = "graph.broadcast"(%396) {axes = array<i64: 2, 3>, shape = array<i64: 1, 2, 4, 42>} : (tensor<4x42xi1>) -> tensor<1x2x4x42xi1>
      %398 = arith.select %397, %391, %377 : tensor<1x2x4x42xi1>, tensor<1x2x4x42xf32>
      %399 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 2>} : (tensor<i32>) -> tensor<1x2xi32>
      %400 = arith.cmpi eq, %67, %399 : tensor<1x2xi32>
      %401 = "graph.broadcast"(%400) {axes = array<i64: 2, 3>, shape = array<i64: 1, 2, 1, 2>} : (tensor<1x2xi1>) -> tensor<1x2x1x2xi1>
      %402 = "graph.broadcast"(%364) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 2, 1, 2>} : (tensor<1x2x1x1xi32>) -> tensor<1x2x1x2xi32>
      %403 = arith.select %401, %402, %arg4 : tensor<1x2x1x2xi1>, tensor<1x2x1x2xi32>
      %404 = "graph.gather"(%arg5, %378) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1, 3>, shape = array<i64: 1, 2, 1, 1>} : (tensor<1x2x4x1xi32>, tensor<1x2x1x1xi32>) -> tensor<1x2x1x1xi32>
      %405 = "graph.broadcast"(%404) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 2, 4, 1>} : (tensor<1x2x1x1xi32>) -> tensor<1x2x4x1xi32>
      %406 = arith.select %368, %405, %arg5 : tensor<1x2x4x1xi1>, tensor<1x2x4x1xi32>
      %407 = "graph.gather"(%arg5, %364) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1, 3>, shape = array<i64: 1, 2, 1, 1>} : (tensor<1x2x4x1xi32>, tensor<1x2x1x1xi32>) -> tensor<1x2x1x1xi32>
      %408 = "graph.broadcast"(%374) {axes = array<i64: 2, 3>, shape = array<i64: 1, 2, 4, 1>} : (tensor<4x1xi1>) -> tensor<1x2x4x1xi1>
      %409 = "graph.broadcast"(%407) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 2, 4, 1>} : (tensor<1x2x1x1xi32>) -> tensor<1x2x4x1xi32>
      %410 = arith.select %408, %409, %406 : tensor<1x2x4x1xi1>, tensor<1x2x4x1xi32>
      scf.yield %352, %398, %403, %410 : tensor<i32>, tensor<1x2x4x42xf32>, tensor<1x2x1x2xi32>, tensor<1x2x4x1xi32>
    }
    %110 = "graph.reshape"(%109#2) {shape = array<i64: 1, 2, 2>} : (tensor<1x2x1x2xi32>) -> tensor<1x2x2xi32>
    %111 = "graph.reshape"(%109#3) {shape = array<i64: 1, 2, 4>} : (tensor<1x2x4x1xi32>) -> tensor<1x2x4xi32>
    %112 = "graph.slice"(%109#1) {shape = array<i64: 1, 2, 2, 42>, start = array<i64: 0, 0, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x2x4x42xf32>) -> tensor<1x2x2x42xf32>
    %113 = "graph.slice"(%109#1) {shape = array<i64: 1, 2, 2, 42>, start = array<i64: 0, 0, 2, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x2x4x42xf32>) -> tensor<1x2x2x42xf32>
    %114 = "graph.slice"(%113) {shape = array<i64: 1, 2, 2, 40>, start = array<i64: 0, 0, 0, 2>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x2x2x42xf32>) -> tensor<1x2x2x40xf32>
    %115 = "graph.reshape"(%114) {shape = array<i64: 1, 1, 4, 40>} : (tensor<1x2x2x40xf32>) -> tensor<1x1x4x40xf32>
    %116 = "graph.broadcast"(%56) {axes = array<i64: 2, 3>, shape = array<i64: 1, 1, 4, 42>} : (tensor<4x42xi32>) -> tensor<1x1x4x42xi32>
    %117 = "graph.gather"(%115, %116) {axes = array<i64: 3>, follows = array<i64: 0, 1, 2, -1>, shape = array<i64: 1, 1, 4, 42>} : (tensor<1x1x4x40xf32>, tensor<1x1x4x42xi32>) -> tensor<1x1x4x42xf32>
    %cst_41 = arith.constant dense<0.000000e+00> : tensor<1x1x4x42xf32>
    %118 = "graph.broadcast"(%63) {axes = array<i64: 2, 3>, shape = array<i64: 1, 1, 4, 42>} : (tensor<4x42xi1>) -> tensor<1x1x4x42xi1>
    %119 = arith.select %118, %cst_41, %117 : tensor<1x1x4x42xi1>, tensor<1x1x4x42xf32>
    %cst_42 = arith.constant dense<0> : tensor<1x1x1x2xi32>
    %120 = "graph.broadcast"(%44) {axes = array<i64: 2, 3>, shape = array<i64: 1, 1, 4, 1>} : (tensor<4x1xi32>) -> tensor<1x1x4x1xi32>
    %cst_43 = arith.constant dense<0.000000e+00> : tensor<1x1x4x1xf32>
    %cst_44 = arith.constant dense<-1.000000e+00> : tensor<1x1x4x1xf32>
    %121 = "graph.iota"() {axis = 2 : i64, element = "i32", shape = array<i64: 1, 1, 4, 1>} : () -> tensor<1x1x4x1xi32>
    %cst_45 = arith.constant dense<0.000000e+00> : tensor<1x1x1x1xf32>
    %122:4 = scf.while (%arg2 = %cst_13, %arg3 = %119, %arg4 = %cst_42, %arg5 = %120) : (tensor<i32>, tensor<1x1x4x42xf32>, tensor<1x1x1x2xi32>, tensor<1x1x4x1xi32>) -> (tensor<i32>, tensor<1x1x4x42xf32>, tensor<1x1x1x2xi32>, tensor<1x1x4x1xi32>) {
      %352 = arith.cmpi slt, %arg2, %cst_16 : tensor<i32>
      %extracted = tensor.extract %352[] : tensor<i1>
      scf.condition(%extracted) %arg2, %arg3, %arg4, %arg5 : tensor<i32>, tensor<1x1x4x42xf32>, tensor<1x1x1x2xi32>, tensor<1x1x4x1xi32>
    } do {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<1x1x4x42xf32>, %arg4: tensor<1x1x1x2xi32>, %arg5: tensor<1x1x4x1xi32>):
      %352 = arith.addi %arg2, %cst_17 : tensor<i32>
      %353 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 1, 4, 1>} : (tensor<i32>) -> tensor<1x1x4x1xi32>
      %354 = "graph.gather"(%arg3, %353) {axes = array<i64: 3>, follows = array<i64: 0, 1, 2, -1>, shape = array<i64: 1, 1, 4, 1>} : (tensor<1x1x4x42xf32>, tensor<1x1x4x1xi32>) -> tensor<1x1x4x1xf32>
      %355 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 4, 1>} : (tensor<i32>) -> tensor<4x1xi32>
      %356 = arith.cmpi slt, %44, %355 : tensor<4x1xi32>
      %357 = math.absf %354 : tensor<1x1x4x1xf32>
      %358 = arith.addf %357, %cst_43 : tensor<1x1x4x1xf32>
      %359 = "graph.broadcast"(%356) {axes = array<i64: 2, 3>, shape = array<i64: 1, 1, 4, 1>} : (tensor<4x1xi1>) -> tensor<1x1x4x1xi1>
      %360 = arith.select %359, %cst_44, %358 : tensor<1x1x4x1xi1>, tensor<1x1x4x1xf32>
      %361 = builtin.unrealized_conversion_cast %121, %cst, %cst_20 : tensor<1x1x4x1xi32>, tensor<f32>, tensor<i32> to tuple<tensor<1x1x4x1xi32>, tensor<f32>, tensor<i32>>
      %362 = "graph.reduce"(%360, %361) {axes = array<i64: 2>, combiner = @combine_27} : (tensor<1x1x4x1xf32>, tuple<tensor<1x1x4x1xi32>, tensor<f32>, tensor<i32>>) -> tuple<tensor<1x1x1xf32>, tensor<1x1x1xi32>>
      %363:2 = builtin.unrealized_conversion_cast %362 : tuple<tensor<1x1x1xf32>, tensor<1x1x1xi32>> to tensor<1x1x1xf32>, tensor<1x1x1xi32>
      %364 = "graph.reshape"(%363#1) {shape = array<i64: 1, 1, 1, 1>} : (tensor<1x1x1xi32>) -> tensor<1x1x1x1xi32>
      %365 = "graph.broadcast"(%364) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 1, 42>} : (tensor<1x1x1x1xi32>) -> tensor<1x1x1x42xi32>
      %366 = "graph.gather"(%arg3, %365) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1, 3>, shape = array<i64: 1, 1, 1, 42>} : (tensor<1x1x4x42xf32>, tensor<1x1x1x42xi32>) -> tensor<1x1x1x42xf32>
      %367 = "graph.broadcast"(%364) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 4, 1>} : (tensor<1x1x1x1xi32>) -> tensor<1x1x4x1xi32>
      %368 = arith.cmpi eq, %120, %367 : tensor<1x1x4x1xi32>
      %369 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 1, 1, 42>} : (tensor<i32>) -> tensor<1x1x1x42xi32>
      %370 = "graph.gather"(%arg3, %369) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1, 3>, shape = array<i64: 1, 1, 1, 42>} : (tensor<1x1x4x42xf32>, tensor<1x1x1x42xi32>) -> tensor<1x1x1x42xf32>
      %371 = "graph.broadcast"(%368) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 4, 42>} : (tensor<1x1x4x1xi1>) -> tensor<1x1x4x42xi1>
      %372 = "graph.broadcast"(%370) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 4, 42>} : (tensor<1x1x1x42xf32>) -> tensor<1x1x4x42xf32>
      %373 = arith.select %371, %372, %arg3 : tensor<1x1x4x42xi1>, tensor<1x1x4x42xf32>
      %374 = arith.cmpi eq, %44, %355 : tensor<4x1xi32>
      %375 = "graph.broadcast"(%374) {axes = array<i64: 2, 3>, shape = array<i64: 1, 1, 4, 42>} : (tensor<4x1xi1>) -> tensor<1x1x4x42xi1>
      %376 = "graph.broadcast"(%366) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 4, 42>} : (tensor<1x1x1x42xf32>) -> tensor<1x1x4x42xf32>
      %377 = arith.select %375, %376, %373 : tensor<1x1x4x42xi1>, tensor<1x1x4x42xf32>
      %378 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 1, 1, 1>} : (tensor<i32>) -> tensor<1x1x1x1xi32>
      %379 = "graph.gather"(%366, %378) {axes = array<i64: 3>, follows = array<i64: 0, 1, 2, -1>, shape = array<i64: 1, 1, 1, 1>} : (tensor<1x1x1x42xf32>, tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xf32>
      %380 = "graph.gather"(%377, %353) {axes = array<i64: 3>, follows = array<i64: 0, 1, 2, -1>, shape = array<i64: 1, 1, 4, 1>} : (tensor<1x1x4x42xf32>, tensor<1x1x4x1xi32>) -> tensor<1x1x4x1xf32>
      %381 = arith.cmpf oeq, %379, %cst_45 : tensor<1x1x1x1xf32>
      %382 = arith.select %381, %cst_1, %379 : tensor<1x1x1x1xi1>, tensor<1x1x1x1xf32>
      %383 = "graph.broadcast"(%382) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 4, 1>} : (tensor<1x1x1x1xf32>) -> tensor<1x1x4x1xf32>
      %384 = arith.divf %380, %383 : tensor<1x1x4x1xf32>
      %385 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 42>} : (tensor<i32>) -> tensor<1x42xi32>
      %386 = arith.cmpi eq, %66, %385 : tensor<1x42xi32>
      %387 = "graph.broadcast"(%384) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 4, 42>} : (tensor<1x1x4x1xf32>) -> tensor<1x1x4x42xf32>
      %388 = arith.mulf %387, %376 : tensor<1x1x4x42xf32>
      %389 = arith.subf %377, %388 : tensor<1x1x4x42xf32>
      %390 = "graph.broadcast"(%386) {axes = array<i64: 2, 3>, shape = array<i64: 1, 1, 4, 42>} : (tensor<1x42xi1>) -> tensor<1x1x4x42xi1>
      %391 = arith.select %390, %387, %389 : tensor<1x1x4x42xi1>, tensor<1x1x4x42xf32>
      %392 = arith.cmpi sgt, %44, %355 : tensor<4x1xi32>
      %393 = arith.cmpi sge, %66, %385 : tensor<1x42xi32>
      %394 = "graph.broadcast"(%392) {axes = array<i64: 0, 1>, shape = array<i64: 4, 42>} : (tensor<4x1xi1>) -> tensor<4x42xi1>
      %395 = "graph.broadcast"(%393) {axes = array<i64: 0, 1>, shape = array<i64: 4, 42>} : (tensor<1x42xi1>) -> tensor<4x42xi1>
      %396 = arith.andi %394, %395 : tensor<4x42xi1>
      %397 = "graph.broadcast"(%396) {axes = array<i64: 2, 3>, shape = array<i64: 1, 1, 4, 42>} : (tensor<4x42xi1>) -> tensor<1x1x4x42xi1>
      %398 = arith.select %397, %391, %377 : tensor<1x1x4x42xi1>, tensor<1x1x4x42xf32>
      %399 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 2>} : (tensor<i32>) -> tensor<1x2xi32>
      %400 = arith.cmpi eq, %67, %399 : tensor<1x2xi32>
      %401 = "graph.broadcast"(%400) {axes = array<i64: 2, 3>, shape = array<i64: 1, 1, 1, 2>} : (tensor<1x2xi1>) -> tensor<1x1x1x2xi1>
      %402 = "graph.broadcast"(%364) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 1, 2>} : (tensor<1x1x1x1xi32>) -> tensor<1x1x1x2xi32>
      %403 = arith.select %401, %402, %arg4 : tensor<1x1x1x2xi1>, tensor<1x1x1x2xi32>
      %404 = "graph.gather"(%arg5, %378) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1, 3>, shape = array<i64: 1, 1, 1, 1>} : (tensor<1x1x4x1xi32>, tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xi32>
      %405 = "graph.broadcast"(%404) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 4, 1>} : (tensor<1x1x1x1xi32>) -> tensor<1x1x4x1xi32>
      %406 = arith.select %368, %405, %arg5 : tensor<1x1x4x1xi1>, tensor<1x1x4x1xi32>
      %407 = "graph.gather"(%arg5, %364) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1, 3>, shape = array<i64: 1, 1, 1, 1>} : (tensor<1x1x4x1xi32>, tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xi32>
      %408 = "graph.broadcast"(%374) {axes = array<i64: 2, 3>, shape = array<i64: 1, 1, 4, 1>} : (tensor<4x1xi1>) -> tensor<1x1x4x1xi1>
      %409 = "graph.broadcast"(%407) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 4, 1>} : (tensor<1x1x1x1xi32>) -> tensor<1x1x4x1xi32>
      %410 = arith.select %408, %409, %406 : tensor<1x1x4x1xi1>, tensor<1x1x4x1xi32>
      scf.yield %352, %398, %403, %410 : tensor<i32>, tensor<1x1x4x42xf32>, tensor<1x1x1x2xi32>, tensor<1x1x4x1xi32>
    }
    %123 = "graph.reshape"(%122#2) {shape = array<i64: 1, 1, 2>} : (tensor<1x1x1x2xi32>) -> tensor<1x1x2xi32>
    %124 = "graph.reshape"(%122#3) {shape = array<i64: 1, 1, 4>} : (tensor<1x1x4x1xi32>) -> tensor<1x1x4xi32>
    %125 = "graph.slice"(%122#1) {shape = array<i64: 1, 1, 2, 42>, start = array<i64: 0, 0, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x1x4x42xf32>) -> tensor<1x1x2x42xf32>
    %126 = "graph.slice"(%122#1) {shape = array<i64: 1, 1, 2, 42>, start = array<i64: 0, 0, 2, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x1x4x42xf32>) -> tensor<1x1x2x42xf32>
    %127 = "graph.slice"(%126) {shape = array<i64: 1, 1, 2, 40>, start = array<i64: 0, 0, 0, 2>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x1x2x42xf32>) -> tensor<1x1x2x40xf32>
    %128 = "graph.slice"(%127) {shape = array<i64: 1, 1, 2, 2>, start = array<i64: 0, 0, 0, 1>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x1x2x40xf32>) -> tensor<1x1x2x2xf32>
    %129 = "graph.slice"(%127) {shape = array<i64: 1, 1, 2, 36>, start = array<i64: 0, 0, 0, 4>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x1x2x40xf32>) -> tensor<1x1x2x36xf32>
    %130 = builtin.unrealized_conversion_cast %128, %129 : tensor<1x1x2x2xf32>, tensor<1x1x2x36xf32> to tuple<tensor<1x1x2x2xf32>, tensor<1x1x2x36xf32>>
    %131 = "graph.concatenate"(%130) {axis = 3 : i64} : (tuple<tensor<1x1x2x2xf32>, tensor<1x1x2x36xf32>>) -> tensor<1x1x2x38xf32>
    %132 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 2, 1>} : () -> tensor<2x1xi32>
    %133 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 38>} : () -> tensor<1x38xi32>
    %134 = "graph.broadcast"(%132) {axes = array<i64: 2, 3>, shape = array<i64: 1, 1, 2, 1>} : (tensor<2x1xi32>) -> tensor<1x1x2x1xi32>
    %cst_46 = arith.constant dense<0.000000e+00> : tensor<1x1x2x1xf32>
    %cst_47 = arith.constant dense<-1.000000e+00> : tensor<1x1x2x1xf32>
    %135 = "graph.iota"() {axis = 2 : i64, element = "i32", shape = array<i64: 1, 1, 2, 1>} : () -> tensor<1x1x2x1xi32>
    %136:4 = scf.while (%arg2 = %cst_13, %arg3 = %131, %arg4 = %cst_42, %arg5 = %134) : (tensor<i32>, tensor<1x1x2x38xf32>, tensor<1x1x1x2xi32>, tensor<1x1x2x1xi32>) -> (tensor<i32>, tensor<1x1x2x38xf32>, tensor<1x1x1x2xi32>, tensor<1x1x2x1xi32>) {
      %352 = arith.cmpi slt, %arg2, %cst_16 : tensor<i32>
      %extracted = tensor.extract %352[] : tensor<i1>
      scf.condition(%extracted) %arg2, %arg3, %arg4, %arg5 : tensor<i32>, tensor<1x1x2x38xf32>, tensor<1x1x1x2xi32>, tensor<1x1x2x1xi32>
    } do {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<1x1x2x38xf32>, %arg4: tensor<1x1x1x2xi32>, %arg5: tensor<1x1x2x1xi32>):
      %352 = arith.addi %arg2, %cst_17 : tensor<i32>
      %353 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 1, 2, 1>} : (tensor<i32>) -> tensor<1x1x2x1xi32>
      %354 = "graph.gather"(%arg3, %353) {axes = array<i64: 3>, follows = array<i64: 0, 1, 2, -1>, shape = array<i64: 1, 1, 2, 1>} : (tensor<1x1x2x38xf32>, tensor<1x1x2x1xi32>) -> tensor<1x1x2x1xf32>
      %355 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 2, 1>} : (tensor<i32>) -> tensor<2x1xi32>
      %356 = arith.cmpi slt, %132, %355 : tensor<2x1xi32>
      %357 = math.absf %354 : tensor<1x1x2x1xf32>
      %358 = arith.addf %357, %cst_46 : tensor<1x1x2x1xf32>
      %359 = "graph.broadcast"(%356) {axes = array<i64: 2, 3>, shape = array<i64: 1, 1, 2, 1>} : (tensor<2x1xi1>) -> tensor<1x1x2x1xi1>
      %360 = arith.select %359, %cst_47, %358 : tensor<1x1x2x1xi1>, tensor<1x1x2x1xf32>
      %361 = builtin.unrealized_conversion_cast %135, %cst, %cst_20 : tensor<1x1x2x1xi32>, tensor<f32>, tensor<i32> to tuple<tensor<1x1x2x1xi32>, tensor<f32>, tensor<i32>>
      %362 = "graph.reduce"(%360, %361) {axes = array<i64: 2>, combiner = @combine_28} : (tensor<1x1x2x1xf32>, tuple<tensor<1x1x2x1xi32>, tensor<f32>, tensor<i32>>) -> tuple<tensor<1x1x1xf32>, tensor<1x1x1xi32>>
      %363:2 = builtin.unrealized_conversion_cast %362 : tuple<tensor<1x1x1xf32>, tensor<1x1x1xi32>> to tensor<1x1x1xf32>, tensor<1x1x1xi32>
      %364 = "graph.reshape"(%363#1) {shape = array<i64: 1, 1, 1, 1>} : (tensor<1x1x1xi32>) -> tensor<1x1x1x1xi32>
      %365 = "graph.broadcast"(%364) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 1, 38>} : (tensor<1x1x1x1xi32>) -> tensor<1x1x1x38xi32>
      %366 = "graph.gather"(%arg3, %365) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1, 3>, shape = array<i64: 1, 1, 1, 38>} : (tensor<1x1x2x38xf32>, tensor<1x1x1x38xi32>) -> tensor<1x1x1x38xf32>
      %367 = "graph.broadcast"(%364) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 2, 1>} : (tensor<1x1x1x1xi32>) -> tensor<1x1x2x1xi32>
      %368 = arith.cmpi eq, %134, %367 : tensor<1x1x2x1xi32>
      %369 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 1, 1, 38>} : (tensor<i32>) -> tensor<1x1x1x38xi32>
      %370 = "graph.gather"(%arg3, %369) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1, 3>, shape = array<i64: 1, 1, 1, 38>} : (tensor<1x1x2x38xf32>, tensor<1x1x1x38xi32>) -> tensor<1x1x1x38xf32>
      %371 = "graph.broadcast"(%368) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 2, 38>} : (tensor<1x1x2x1xi1>) -> tensor<1x1x2x38xi1>
      %372 = "graph.broadcast"(%370) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 2, 38>} : (tensor<1x1x1x38xf32>) -> tensor<1x1x2x38xf32>
      %373 = arith.select %371, %372, %arg3 : tensor<1x1x2x38xi1>, tensor<1x1x2x38xf32>
      %374 = arith.cmpi eq, %132, %355 : tensor<2x1xi32>
      %375 = "graph.broadcast"(%374) {axes = array<i64: 2, 3>, shape = array<i64: 1, 1, 2, 38>} : (tensor<2x1xi1>) -> tensor<1x1x2x38xi1>
      %376 = "graph.broadcast"(%366) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 2, 38>} : (tensor<1x1x1x38xf32>) -> tensor<1x1x2x38xf32>
      %377 = arith.select %375, %376, %373 : tensor<1x1x2x38xi1>, tensor<1x1x2x38xf32>
      %378 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 1, 1, 1>} : (tensor<i32>) -> tensor<1x1x1x1xi32>
      %379 = "graph.gather"(%366, %378) {axes = array<i64: 3>, follows = array<i64: 0, 1, 2, -1>, shape = array<i64: 1, 1, 1, 1>} : (tensor<1x1x1x38xf32>, tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xf32>
      %380 = "graph.gather"(%377, %353) {axes = array<i64: 3>, follows = array<i64: 0, 1, 2, -1>, shape = array<i64: 1, 1, 2, 1>} : (tensor<1x1x2x38xf32>, tensor<1x1x2x1xi32>) -> tensor<1x1x2x1xf32>
      %381 = arith.cmpf oeq, %379, %cst_45 : tensor<1x1x1x1xf32>
      %382 = arith.select %381, %cst_1, %379 : tensor<1x1x1x1xi1>, tensor<1x1x1x1xf32>
      %383 = "graph.broadcast"(%382) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 2, 1>} : (tensor<1x1x1x1xf32>) -> tensor<1x1x2x1xf32>
      %384 = arith.divf %380, %383 : tensor<1x1x2x1xf32>
      %385 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 38>} : (tensor<i32>) -> tensor<1x38xi32>
      %386 = arith.cmpi eq, %133, %385 : tensor<1x38xi32>
      %387 = "graph.broadcast"(%384) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 2, 38>} : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x38xf32>
      %388 = arith.mulf %387, %376 : tensor<1x1x2x38xf32>
      %389 = arith.subf %377, %388 : tensor<1x1x2x38xf32>
      %390 = "graph.broadcast"(%386) {axes = array<i64: 2, 3>, shape = array<i64: 1, 1, 2, 38>} : (tensor<1x38xi1>) -> tensor<1x1x2x38xi1>
      %391 = arith.select %390, %387, %389 : tensor<1x1x2x38xi1>, tensor<1x1x2x38xf32>
      %392 = arith.cmpi sgt, %132, %355 : tensor<2x1xi32>
      %393 = arith.cmpi sge, %133, %385 : tensor<1x38xi32>
      %394 = "graph.broadcast"(%392) {axes = array<i64: 0, 1>, shape = array<i64: 2, 38>} : (tensor<2x1xi1>) -> tensor<2x38xi1>
      %395 = "graph.broadcast"(%393) {axes = array<i64: 0, 1>, shape = array<i64: 2, 38>} : (tensor<1x38xi1>) -> tensor<2x38xi1>
      %396 = arith.andi %394, %395 : tensor<2x38xi1>
      %397 = "graph.broadcast"(%396) {axes = array<i64: 2, 3>, shape = array<i64: 1, 1, 2, 38>} : (tensor<2x38xi1>) -> tensor<1x1x2x38xi1>
      %398 = arith.select %397, %391, %377 : tensor<1x1x2x38xi1>, tensor<1x1x2x38xf32>
      %399 = "graph.broadcast"(%arg2) {axes = array<i64>, shape = array<i64: 1, 2>} : (tensor<i32>) -> tensor<1x2xi32>
      %400 = arith.cmpi eq, %67, %399 : tensor<1x2xi32>
      %401 = "graph.broadcast"(%400) {axes = array<i64: 2, 3>, shape = array<i64: 1, 1, 1, 2>} : (tensor<1x2xi1>) -> tensor<1x1x1x2xi1>
      %402 = "graph.broadcast"(%364) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 1, 2>} : (tensor<1x1x1x1xi32>) -> tensor<1x1x1x2xi32>
      %403 = arith.select %401, %402, %arg4 : tensor<1x1x1x2xi1>, tensor<1x1x1x2xi32>
      %404 = "graph.gather"(%arg5, %378) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1, 3>, shape = array<i64: 1, 1, 1, 1>} : (tensor<1x1x2x1xi32>, tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xi32>
      %405 = "graph.broadcast"(%404) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 2, 1>} : (tensor<1x1x1x1xi32>) -> tensor<1x1x2x1xi32>
      %406 = arith.select %368, %405, %arg5 : tensor<1x1x2x1xi1>, tensor<1x1x2x1xi32>
      %407 = "graph.gather"(%arg5, %364) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1, 3>, shape = array<i64: 1, 1, 1, 1>} : (tensor<1x1x2x1xi32>, tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xi32>
      %408 = "graph.broadcast"(%374) {axes = array<i64: 2, 3>, shape = array<i64: 1, 1, 2, 1>} : (tensor<2x1xi1>) -> tensor<1x1x2x1xi1>
      %409 = "graph.broadcast"(%407) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 2, 1>} : (tensor<1x1x1x1xi32>) -> tensor<1x1x2x1xi32>
      %410 = arith.select %408, %409, %406 : tensor<1x1x2x1xi1>, tensor<1x1x2x1xi32>
      scf.yield %352, %398, %403, %410 : tensor<i32>, tensor<1x1x2x38xf32>, tensor<1x1x1x2xi32>, tensor<1x1x2x1xi32>
    }
    %137 = "graph.reshape"(%136#2) {shape = array<i64: 1, 1, 2>} : (tensor<1x1x1x2xi32>) -> tensor<1x1x2xi32>
    %138 = "graph.reshape"(%136#3) {shape = array<i64: 1, 1, 2>} : (tensor<1x1x2x1xi32>) -> tensor<1x1x2xi32>
    %139 = "graph.slice"(%136#1) {shape = array<i64: 1, 1, 2, 36>, start = array<i64: 0, 0, 0, 2>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x1x2x38xf32>) -> tensor<1x1x2x36xf32>
    %140 = "graph.slice"(%136#1) {shape = array<i64: 1, 1, 2, 2>, start = array<i64: 0, 0, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x1x2x38xf32>) -> tensor<1x1x2x2xf32>
    %141 = "graph.reshape"(%140) {shape = array<i64: 1, 2, 2>} : (tensor<1x1x2x2xf32>) -> tensor<1x2x2xf32>
    %142 = "graph.reshape"(%139) {shape = array<i64: 1, 2, 36>} : (tensor<1x1x2x36xf32>) -> tensor<1x2x36xf32>
    %143 = "graph.panel"(%141, %142) {complex = false, reference = @panel_29, step = {solve = {unit_diagonal = false, upwards = true}}} : (tensor<1x2x2xf32>, tensor<1x2x36xf32>) -> tensor<1x2x36xf32>
    %144 = "graph.reshape"(%143) {shape = array<i64: 1, 1, 2, 36>} : (tensor<1x2x36xf32>) -> tensor<1x1x2x36xf32>
    %145 = "graph.reshape"(%140) {shape = array<i64: 1, 1, 4>} : (tensor<1x1x2x2xf32>) -> tensor<1x1x4xf32>
    %146 = "graph.slice"(%145) {shape = array<i64: 1, 1, 2>, start = array<i64: 0, 0, 0>, strides = array<i64: 1, 1, 3>} : (tensor<1x1x4xf32>) -> tensor<1x1x2xf32>
    %cst_48 = arith.constant dense<0.000000e+00> : tensor<1x1x2xf32>
    %147 = arith.cmpf oeq, %146, %cst_48 : tensor<1x1x2xf32>
    %cst_49 = arith.constant dense<false> : tensor<i1>
    %148 = "graph.reduce"(%147, %cst_49) {axes = array<i64: 1, 2>, combiner = @arith_ori_i1} : (tensor<1x1x2xi1>, tensor<i1>) -> tensor<1xi1>
    %149 = "graph.slice"(%144) {shape = array<i64: 1, 1, 1, 36>, start = array<i64: 0, 0, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x1x2x36xf32>) -> tensor<1x1x1x36xf32>
    %150 = "graph.slice"(%144) {shape = array<i64: 1, 1, 1, 36>, start = array<i64: 0, 0, 1, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x1x2x36xf32>) -> tensor<1x1x1x36xf32>
    %151 = "graph.pad"(%150, %cst) {high = array<i64: 0, 0, 0, 0>, interior = array<i64: 0, 0, 0, 0>, low = array<i64: 0, 1, 0, 0>} : (tensor<1x1x1x36xf32>, tensor<f32>) -> tensor<1x2x1x36xf32>
    %152 = "graph.slice"(%151) {shape = array<i64: 1, 1, 1, 36>, start = array<i64: 0, 0, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x2x1x36xf32>) -> tensor<1x1x1x36xf32>
    %153 = "graph.pad"(%149, %cst) {high = array<i64: 0, 1, 0, 0>, interior = array<i64: 0, 0, 0, 0>, low = array<i64: 0, 0, 0, 0>} : (tensor<1x1x1x36xf32>, tensor<f32>) -> tensor<1x2x1x36xf32>
    %154 = "graph.slice"(%153) {shape = array<i64: 1, 1, 1, 36>, start = array<i64: 0, 1, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x2x1x36xf32>) -> tensor<1x1x1x36xf32>
    %155 = "graph.slice"(%125) {shape = array<i64: 1, 1, 2, 36>, start = array<i64: 0, 0, 0, 6>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x1x2x42xf32>) -> tensor<1x1x2x36xf32>
    %156 = "graph.slice"(%125) {shape = array<i64: 1, 1, 2, 1>, start = array<i64: 0, 0, 0, 2>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x1x2x42xf32>) -> tensor<1x1x2x1xf32>
    %157 = "graph.broadcast"(%156) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 2, 36>} : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x36xf32>
    %158 = "graph.broadcast"(%152) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 2, 36>} : (tensor<1x1x1x36xf32>) -> tensor<1x1x2x36xf32>
    %159 = arith.mulf %157, %158 : tensor<1x1x2x36xf32>
    %160 = arith.subf %155, %159 : tensor<1x1x2x36xf32>
    %161 = "graph.slice"(%125) {shape = array<i64: 1, 1, 2, 1>, start = array<i64: 0, 0, 0, 3>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x1x2x42xf32>) -> tensor<1x1x2x1xf32>
    %162 = "graph.broadcast"(%161) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 2, 36>} : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x36xf32>
    %163 = "graph.broadcast"(%149) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 2, 36>} : (tensor<1x1x1x36xf32>) -> tensor<1x1x2x36xf32>
    %164 = arith.mulf %162, %163 : tensor<1x1x2x36xf32>
    %165 = arith.subf %160, %164 : tensor<1x1x2x36xf32>
    %166 = "graph.slice"(%125) {shape = array<i64: 1, 1, 2, 1>, start = array<i64: 0, 0, 0, 4>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x1x2x42xf32>) -> tensor<1x1x2x1xf32>
    %167 = "graph.broadcast"(%166) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 2, 36>} : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x36xf32>
    %168 = "graph.broadcast"(%150) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 2, 36>} : (tensor<1x1x1x36xf32>) -> tensor<1x1x2x36xf32>
    %169 = arith.mulf %167, %168 : tensor<1x1x2x36xf32>
    %170 = arith.subf %165, %169 : tensor<1x1x2x36xf32>
    %171 = "graph.slice"(%125) {shape = array<i64: 1, 1, 2, 1>, start = array<i64: 0, 0, 0, 5>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x1x2x42xf32>) -> tensor<1x1x2x1xf32>
    %172 = "graph.broadcast"(%171) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 2, 36>} : (tensor<1x1x2x1xf32>) -> tensor<1x1x2x36xf32>
    %173 = "graph.broadcast"(%154) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 1, 2, 36>} : (tensor<1x1x1x36xf32>) -> tensor<1x1x2x36xf32>
    %174 = arith.mulf %172, %173 : tensor<1x1x2x36xf32>
    %175 = arith.subf %170, %174 : tensor<1x1x2x36xf32>
    %176 = "graph.slice"(%125) {shape = array<i64: 1, 1, 2, 2>, start = array<i64: 0, 0, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x1x2x42xf32>) -> tensor<1x1x2x2xf32>
    %177 = "graph.reshape"(%176) {shape = array<i64: 1, 2, 2>} : (tensor<1x1x2x2xf32>) -> tensor<1x2x2xf32>
    %178 = "graph.reshape"(%175) {shape = array<i64: 1, 2, 36>} : (tensor<1x1x2x36xf32>) -> tensor<1x2x36xf32>
    %179 = "graph.panel"(%177, %178) {complex = false, reference = @panel_30, step = {solve = {unit_diagonal = false, upwards = true}}} : (tensor<1x2x2xf32>, tensor<1x2x36xf32>) -> tensor<1x2x36xf32>
    %180 = "graph.reshape"(%179) {shape = array<i64: 1, 1, 2, 36>} : (tensor<1x2x36xf32>) -> tensor<1x1x2x36xf32>
    %181 = "graph.reshape"(%176) {shape = array<i64: 1, 1, 4>} : (tensor<1x1x2x2xf32>) -> tensor<1x1x4xf32>
    %182 = "graph.slice"(%181) {shape = array<i64: 1, 1, 2>, start = array<i64: 0, 0, 0>, strides = array<i64: 1, 1, 3>} : (tensor<1x1x4xf32>) -> tensor<1x1x2xf32>
    %183 = arith.cmpf oeq, %182, %cst_48 : tensor<1x1x2xf32>
    %184 = "graph.reduce"(%183, %cst_49) {axes = array<i64: 1, 2>, combiner = @arith_ori_i1} : (tensor<1x1x2xi1>, tensor<i1>) -> tensor<1xi1>
    %185 = builtin.unrealized_conversion_cast %149, %180, %150 : tensor<1x1x1x36xf32>, tensor<1x1x2x36xf32>, tensor<1x1x1x36xf32> to tuple<tensor<1x1x1x36xf32>, tensor<1x1x2x36xf32>, tensor<1x1x1x36xf32>>
    %186 = "graph.concatenate"(%185) {axis = 2 : i64} : (tuple<tensor<1x1x1x36xf32>, tensor<1x1x2x36xf32>, tensor<1x1x1x36xf32>>) -> tensor<1x1x4x36xf32>
    %187 = "graph.reshape"(%186) {shape = array<i64: 1, 2, 2, 36>} : (tensor<1x1x4x36xf32>) -> tensor<1x2x2x36xf32>
    %188 = arith.ori %148, %184 : tensor<1xi1>
    %189 = "graph.slice"(%187) {shape = array<i64: 1, 2, 1, 36>, start = array<i64: 0, 0, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x2x2x36xf32>) -> tensor<1x2x1x36xf32>
    %190 = "graph.slice"(%187) {shape = array<i64: 1, 2, 1, 36>, start = array<i64: 0, 0, 1, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x2x2x36xf32>) -> tensor<1x2x1x36xf32>
    %191 = "graph.pad"(%190, %cst) {high = array<i64: 0, 0, 0, 0>, interior = array<i64: 0, 0, 0, 0>, low = array<i64: 0, 1, 0, 0>} : (tensor<1x2x1x36xf32>, tensor<f32>) -> tensor<1x3x1x36xf32>
    %192 = "graph.slice"(%191) {shape = array<i64: 1, 2, 1, 36>, start = array<i64: 0, 0, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x3x1x36xf32>) -> tensor<1x2x1x36xf32>
    %193 = "graph.pad"(%189, %cst) {high = array<i64: 0, 1, 0, 0>, interior = array<i64: 0, 0, 0, 0>, low = array<i64: 0, 0, 0, 0>} : (tensor<1x2x1x36xf32>, tensor<f32>) -> tensor<1x3x1x36xf32>
    %194 = "graph.slice"(%193) {shape = array<i64: 1, 2, 1, 36>, start = array<i64: 0, 1, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x3x1x36xf32>) -> tensor<1x2x1x36xf32>
    %195 = "graph.slice"(%112) {shape = array<i64: 1, 2, 2, 36>, start = array<i64: 0, 0, 0, 6>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x2x2x42xf32>) -> tensor<1x2x2x36xf32>
    %196 = "graph.slice"(%112) {shape = array<i64: 1, 2, 2, 1>, start = array<i64: 0, 0, 0, 2>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x2x2x42xf32>) -> tensor<1x2x2x1xf32>
    %197 = "graph.broadcast"(%196) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 2, 2, 36>} : (tensor<1x2x2x1xf32>) -> tensor<1x2x2x36xf32>
    %198 = "graph.broadcast"(%192) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 2, 2, 36>} : (tensor<1x2x1x36xf32>) -> tensor<1x2x2x36xf32>
    %199 = arith.mulf %197, %198 : tensor<1x2x2x36xf32>
    %200 = arith.subf %195, %199 : tensor<1x2x2x36xf32>
    %201 = "graph.slice"(%112) {shape = array<i64: 1, 2, 2, 1>, start = array<i64: 0, 0, 0, 3>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x2x2x42xf32>) -> tensor<1x2x2x1xf32>
    %202 = "graph.broadcast"(%201) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 2, 2, 36>} : (tensor<1x2x2x1xf32>) -> tensor<1x2x2x36xf32>
    %203 = "graph.broadcast"(%189) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 2, 2, 36>} : (tensor<1x2x1x36xf32>) -> tensor<1x2x2x36xf32>
    %204 = arith.mulf %202, %203 : tensor<1x2x2x36xf32>
    %205 = arith.subf %200, %204 : tensor<1x2x2x36xf32>
    %206 = "graph.slice"(%112) {shape = array<i64: 1, 2, 2, 1>, start = array<i64: 0, 0, 0, 4>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x2x2x42xf32>) -> tensor<1x2x2x1xf32>
    %207 = "graph.broadcast"(%206) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 2, 2, 36>} : (tensor<1x2x2x1xf32>) -> tensor<1x2x2x36xf32>
    %208 = "graph.broadcast"(%190) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 2, 2, 36>} : (tensor<1x2x1x36xf32>) -> tensor<1x2x2x36xf32>
    %209 = arith.mulf %207, %208 : tensor<1x2x2x36xf32>
    %210 = arith.subf %205, %209 : tensor<1x2x2x36xf32>
    %211 = "graph.slice"(%112) {shape = array<i64: 1, 2, 2, 1>, start = array<i64: 0, 0, 0, 5>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x2x2x42xf32>) -> tensor<1x2x2x1xf32>
    %212 = "graph.broadcast"(%211) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 2, 2, 36>} : (tensor<1x2x2x1xf32>) -> tensor<1x2x2x36xf32>
    %213 = "graph.broadcast"(%194) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 2, 2, 36>} : (tensor<1x2x1x36xf32>) -> tensor<1x2x2x36xf32>
    %214 = arith.mulf %212, %213 : tensor<1x2x2x36xf32>
    %215 = arith.subf %210, %214 : tensor<1x2x2x36xf32>
    %216 = "graph.slice"(%112) {shape = array<i64: 1, 2, 2, 2>, start = array<i64: 0, 0, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x2x2x42xf32>) -> tensor<1x2x2x2xf32>
    %217 = "graph.reshape"(%216) {shape = array<i64: 2, 2, 2>} : (tensor<1x2x2x2xf32>) -> tensor<2x2x2xf32>
    %218 = "graph.reshape"(%215) {shape = array<i64: 2, 2, 36>} : (tensor<1x2x2x36xf32>) -> tensor<2x2x36xf32>
    %219 = "graph.panel"(%217, %218) {complex = false, reference = @panel_31, step = {solve = {unit_diagonal = false, upwards = true}}} : (tensor<2x2x2xf32>, tensor<2x2x36xf32>) -> tensor<2x2x36xf32>
    %220 = "graph.reshape"(%219) {shape = array<i64: 1, 2, 2, 36>} : (tensor<2x2x36xf32>) -> tensor<1x2x2x36xf32>
    %221 = "graph.reshape"(%216) {shape = array<i64: 1, 2, 4>} : (tensor<1x2x2x2xf32>) -> tensor<1x2x4xf32>
    %222 = "graph.slice"(%221) {shape = array<i64: 1, 2, 2>, start = array<i64: 0, 0, 0>, strides = array<i64: 1, 1, 3>} : (tensor<1x2x4xf32>) -> tensor<1x2x2xf32>
    %cst_50 = arith.constant dense<0.000000e+00> : tensor<1x2x2xf32>
    %223 = arith.cmpf oeq, %222, %cst_50 : tensor<1x2x2xf32>
    %224 = "graph.reduce"(%223, %cst_49) {axes = array<i64: 1, 2>, combiner = @arith_ori_i1} : (tensor<1x2x2xi1>, tensor<i1>) -> tensor<1xi1>
    %225 = builtin.unrealized_conversion_cast %189, %220, %190 : tensor<1x2x1x36xf32>, tensor<1x2x2x36xf32>, tensor<1x2x1x36xf32> to tuple<tensor<1x2x1x36xf32>, tensor<1x2x2x36xf32>, tensor<1x2x1x36xf32>>
    %226 = "graph.concatenate"(%225) {axis = 2 : i64} : (tuple<tensor<1x2x1x36xf32>, tensor<1x2x2x36xf32>, tensor<1x2x1x36xf32>>) -> tensor<1x2x4x36xf32>
    %227 = "graph.reshape"(%226) {shape = array<i64: 1, 4, 2, 36>} : (tensor<1x2x4x36xf32>) -> tensor<1x4x2x36xf32>
    %228 = arith.ori %188, %224 : tensor<1xi1>
    %229 = "graph.slice"(%227) {shape = array<i64: 1, 4, 1, 36>, start = array<i64: 0, 0, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x4x2x36xf32>) -> tensor<1x4x1x36xf32>
    %230 = "graph.slice"(%227) {shape = array<i64: 1, 4, 1, 36>, start = array<i64: 0, 0, 1, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x4x2x36xf32>) -> tensor<1x4x1x36xf32>
    %231 = "graph.pad"(%230, %cst) {high = array<i64: 0, 0, 0, 0>, interior = array<i64: 0, 0, 0, 0>, low = array<i64: 0, 1, 0, 0>} : (tensor<1x4x1x36xf32>, tensor<f32>) -> tensor<1x5x1x36xf32>
    %232 = "graph.slice"(%231) {shape = array<i64: 1, 4, 1, 36>, start = array<i64: 0, 0, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x5x1x36xf32>) -> tensor<1x4x1x36xf32>
    %233 = "graph.pad"(%229, %cst) {high = array<i64: 0, 1, 0, 0>, interior = array<i64: 0, 0, 0, 0>, low = array<i64: 0, 0, 0, 0>} : (tensor<1x4x1x36xf32>, tensor<f32>) -> tensor<1x5x1x36xf32>
    %234 = "graph.slice"(%233) {shape = array<i64: 1, 4, 1, 36>, start = array<i64: 0, 1, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x5x1x36xf32>) -> tensor<1x4x1x36xf32>
    %235 = "graph.slice"(%99) {shape = array<i64: 1, 4, 2, 36>, start = array<i64: 0, 0, 0, 6>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x4x2x42xf32>) -> tensor<1x4x2x36xf32>
    %236 = "graph.slice"(%99) {shape = array<i64: 1, 4, 2, 1>, start = array<i64: 0, 0, 0, 2>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x4x2x42xf32>) -> tensor<1x4x2x1xf32>
    %237 = "graph.broadcast"(%236) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 4, 2, 36>} : (tensor<1x4x2x1xf32>) -> tensor<1x4x2x36xf32>
    %238 = "graph.broadcast"(%232) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 4, 2, 36>} : (tensor<1x4x1x36xf32>) -> tensor<1x4x2x36xf32>
    %239 = arith.mulf %237, %238 : tensor<1x4x2x36xf32>
    %240 = arith.subf %235, %239 : tensor<1x4x2x36xf32>
    %241 = "graph.slice"(%99) {shape = array<i64: 1, 4, 2, 1>, start = array<i64: 0, 0, 0, 3>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x4x2x42xf32>) -> tensor<1x4x2x1xf32>
    %242 = "graph.broadcast"(%241) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 4, 2, 36>} : (tensor<1x4x2x1xf32>) -> tensor<1x4x2x36xf32>
    %243 = "graph.broadcast"(%229) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 4, 2, 36>} : (tensor<1x4x1x36xf32>) -> tensor<1x4x2x36xf32>
    %244 = arith.mulf %242, %243 : tensor<1x4x2x36xf32>
    %245 = arith.subf %240, %244 : tensor<1x4x2x36xf32>
    %246 = "graph.slice"(%99) {shape = array<i64: 1, 4, 2, 1>, start = array<i64: 0, 0, 0, 4>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x4x2x42xf32>) -> tensor<1x4x2x1xf32>
    %247 = "graph.broadcast"(%246) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 4, 2, 36>} : (tensor<1x4x2x1xf32>) -> tensor<1x4x2x36xf32>
    %248 = "graph.broadcast"(%230) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 4, 2, 36>} : (tensor<1x4x1x36xf32>) -> tensor<1x4x2x36xf32>
    %249 = arith.mulf %247, %248 : tensor<1x4x2x36xf32>
    %250 = arith.subf %245, %249 : tensor<1x4x2x36xf32>
    %251 = "graph.slice"(%99) {shape = array<i64: 1, 4, 2, 1>, start = array<i64: 0, 0, 0, 5>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x4x2x42xf32>) -> tensor<1x4x2x1xf32>
    %252 = "graph.broadcast"(%251) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 4, 2, 36>} : (tensor<1x4x2x1xf32>) -> tensor<1x4x2x36xf32>
    %253 = "graph.broadcast"(%234) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 4, 2, 36>} : (tensor<1x4x1x36xf32>) -> tensor<1x4x2x36xf32>
    %254 = arith.mulf %252, %253 : tensor<1x4x2x36xf32>
    %255 = arith.subf %250, %254 : tensor<1x4x2x36xf32>
    %256 = "graph.slice"(%99) {shape = array<i64: 1, 4, 2, 2>, start = array<i64: 0, 0, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x4x2x42xf32>) -> tensor<1x4x2x2xf32>
    %257 = "graph.reshape"(%256) {shape = array<i64: 4, 2, 2>} : (tensor<1x4x2x2xf32>) -> tensor<4x2x2xf32>
    %258 = "graph.reshape"(%255) {shape = array<i64: 4, 2, 36>} : (tensor<1x4x2x36xf32>) -> tensor<4x2x36xf32>
    %259 = "graph.panel"(%257, %258) {complex = false, reference = @panel_32, step = {solve = {unit_diagonal = false, upwards = true}}} : (tensor<4x2x2xf32>, tensor<4x2x36xf32>) -> tensor<4x2x36xf32>
    %260 = "graph.reshape"(%259) {shape = array<i64: 1, 4, 2, 36>} : (tensor<4x2x36xf32>) -> tensor<1x4x2x36xf32>
    %261 = "graph.reshape"(%256) {shape = array<i64: 1, 4, 4>} : (tensor<1x4x2x2xf32>) -> tensor<1x4x4xf32>
    %262 = "graph.slice"(%261) {shape = array<i64: 1, 4, 2>, start = array<i64: 0, 0, 0>, strides = array<i64: 1, 1, 3>} : (tensor<1x4x4xf32>) -> tensor<1x4x2xf32>
    %cst_51 = arith.constant dense<0.000000e+00> : tensor<1x4x2xf32>
    %263 = arith.cmpf oeq, %262, %cst_51 : tensor<1x4x2xf32>
    %264 = "graph.reduce"(%263, %cst_49) {axes = array<i64: 1, 2>, combiner = @arith_ori_i1} : (tensor<1x4x2xi1>, tensor<i1>) -> tensor<1xi1>
    %265 = builtin.unrealized_conversion_cast %229, %260, %230 : tensor<1x4x1x36xf32>, tensor<1x4x2x36xf32>, tensor<1x4x1x36xf32> to tuple<tensor<1x4x1x36xf32>, tensor<1x4x2x36xf32>, tensor<1x4x1x36xf32>>
    %266 = "graph.concatenate"(%265) {axis = 2 : i64} : (tuple<tensor<1x4x1x36xf32>, tensor<1x4x2x36xf32>, tensor<1x4x1x36xf32>>) -> tensor<1x4x4x36xf32>
    %267 = "graph.reshape"(%266) {shape = array<i64: 1, 8, 2, 36>} : (tensor<1x4x4x36xf32>) -> tensor<1x8x2x36xf32>
    %268 = arith.ori %228, %264 : tensor<1xi1>
    %269 = "graph.slice"(%267) {shape = array<i64: 1, 8, 1, 36>, start = array<i64: 0, 0, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x8x2x36xf32>) -> tensor<1x8x1x36xf32>
    %270 = "graph.slice"(%267) {shape = array<i64: 1, 8, 1, 36>, start = array<i64: 0, 0, 1, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x8x2x36xf32>) -> tensor<1x8x1x36xf32>
    %271 = "graph.pad"(%270, %cst) {high = array<i64: 0, 0, 0, 0>, interior = array<i64: 0, 0, 0, 0>, low = array<i64: 0, 1, 0, 0>} : (tensor<1x8x1x36xf32>, tensor<f32>) -> tensor<1x9x1x36xf32>
    %272 = "graph.slice"(%271) {shape = array<i64: 1, 8, 1, 36>, start = array<i64: 0, 0, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x9x1x36xf32>) -> tensor<1x8x1x36xf32>
    %273 = "graph.pad"(%269, %cst) {high = array<i64: 0, 1, 0, 0>, interior = array<i64: 0, 0, 0, 0>, low = array<i64: 0, 0, 0, 0>} : (tensor<1x8x1x36xf32>, tensor<f32>) -> tensor<1x9x1x36xf32>
    %274 = "graph.slice"(%273) {shape = array<i64: 1, 8, 1, 36>, start = array<i64: 0, 1, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x9x1x36xf32>) -> tensor<1x8x1x36xf32>
    %275 = "graph.slice"(%86) {shape = array<i64: 1, 8, 2, 36>, start = array<i64: 0, 0, 0, 6>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x8x2x42xf32>) -> tensor<1x8x2x36xf32>
    %276 = "graph.slice"(%86) {shape = array<i64: 1, 8, 2, 1>, start = array<i64: 0, 0, 0, 2>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x8x2x42xf32>) -> tensor<1x8x2x1xf32>
    %277 = "graph.broadcast"(%276) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 8, 2, 36>} : (tensor<1x8x2x1xf32>) -> tensor<1x8x2x36xf32>
    %278 = "graph.broadcast"(%272) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 8, 2, 36>} : (tensor<1x8x1x36xf32>) -> tensor<1x8x2x36xf32>
    %279 = arith.mulf %277, %278 : tensor<1x8x2x36xf32>
    %280 = arith.subf %275, %279 : tensor<1x8x2x36xf32>
    %281 = "graph.slice"(%86) {shape = array<i64: 1, 8, 2, 1>, start = array<i64: 0, 0, 0, 3>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x8x2x42xf32>) -> tensor<1x8x2x1xf32>
    %282 = "graph.broadcast"(%281) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 8, 2, 36>} : (tensor<1x8x2x1xf32>) -> tensor<1x8x2x36xf32>
    %283 = "graph.broadcast"(%269) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 8, 2, 36>} : (tensor<1x8x1x36xf32>) -> tensor<1x8x2x36xf32>
    %284 = arith.mulf %282, %283 : tensor<1x8x2x36xf32>
    %285 = arith.subf %280, %284 : tensor<1x8x2x36xf32>
    %286 = "graph.slice"(%86) {shape = array<i64: 1, 8, 2, 1>, start = array<i64: 0, 0, 0, 4>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x8x2x42xf32>) -> tensor<1x8x2x1xf32>
    %287 = "graph.broadcast"(%286) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 8, 2, 36>} : (tensor<1x8x2x1xf32>) -> tensor<1x8x2x36xf32>
    %288 = "graph.broadcast"(%270) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 8, 2, 36>} : (tensor<1x8x1x36xf32>) -> tensor<1x8x2x36xf32>
    %289 = arith.mulf %287, %288 : tensor<1x8x2x36xf32>
    %290 = arith.subf %285, %289 : tensor<1x8x2x36xf32>
    %291 = "graph.slice"(%86) {shape = array<i64: 1, 8, 2, 1>, start = array<i64: 0, 0, 0, 5>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x8x2x42xf32>) -> tensor<1x8x2x1xf32>
    %292 = "graph.broadcast"(%291) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 8, 2, 36>} : (tensor<1x8x2x1xf32>) -> tensor<1x8x2x36xf32>
    %293 = "graph.broadcast"(%274) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 8, 2, 36>} : (tensor<1x8x1x36xf32>) -> tensor<1x8x2x36xf32>
    %294 = arith.mulf %292, %293 : tensor<1x8x2x36xf32>
    %295 = arith.subf %290, %294 : tensor<1x8x2x36xf32>
    %296 = "graph.slice"(%86) {shape = array<i64: 1, 8, 2, 2>, start = array<i64: 0, 0, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x8x2x42xf32>) -> tensor<1x8x2x2xf32>
    %297 = "graph.reshape"(%296) {shape = array<i64: 8, 2, 2>} : (tensor<1x8x2x2xf32>) -> tensor<8x2x2xf32>
    %298 = "graph.reshape"(%295) {shape = array<i64: 8, 2, 36>} : (tensor<1x8x2x36xf32>) -> tensor<8x2x36xf32>
    %299 = "graph.panel"(%297, %298) {complex = false, reference = @panel_33, step = {solve = {unit_diagonal = false, upwards = true}}} : (tensor<8x2x2xf32>, tensor<8x2x36xf32>) -> tensor<8x2x36xf32>
    %300 = "graph.reshape"(%299) {shape = array<i64: 1, 8, 2, 36>} : (tensor<8x2x36xf32>) -> tensor<1x8x2x36xf32>
    %301 = "graph.reshape"(%296) {shape = array<i64: 1, 8, 4>} : (tensor<1x8x2x2xf32>) -> tensor<1x8x4xf32>
    %302 = "graph.slice"(%301) {shape = array<i64: 1, 8, 2>, start = array<i64: 0, 0, 0>, strides = array<i64: 1, 1, 3>} : (tensor<1x8x4xf32>) -> tensor<1x8x2xf32>
    %cst_52 = arith.constant dense<0.000000e+00> : tensor<1x8x2xf32>
    %303 = arith.cmpf oeq, %302, %cst_52 : tensor<1x8x2xf32>
    %304 = "graph.reduce"(%303, %cst_49) {axes = array<i64: 1, 2>, combiner = @arith_ori_i1} : (tensor<1x8x2xi1>, tensor<i1>) -> tensor<1xi1>
    %305 = builtin.unrealized_conversion_cast %269, %300, %270 : tensor<1x8x1x36xf32>, tensor<1x8x2x36xf32>, tensor<1x8x1x36xf32> to tuple<tensor<1x8x1x36xf32>, tensor<1x8x2x36xf32>, tensor<1x8x1x36xf32>>
    %306 = "graph.concatenate"(%305) {axis = 2 : i64} : (tuple<tensor<1x8x1x36xf32>, tensor<1x8x2x36xf32>, tensor<1x8x1x36xf32>>) -> tensor<1x8x4x36xf32>
    %307 = "graph.reshape"(%306) {shape = array<i64: 1, 16, 2, 36>} : (tensor<1x8x4x36xf32>) -> tensor<1x16x2x36xf32>
    %308 = arith.ori %268, %304 : tensor<1xi1>
    %309 = "graph.slice"(%307) {shape = array<i64: 1, 16, 1, 36>, start = array<i64: 0, 0, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x16x2x36xf32>) -> tensor<1x16x1x36xf32>
    %310 = "graph.slice"(%307) {shape = array<i64: 1, 16, 1, 36>, start = array<i64: 0, 0, 1, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x16x2x36xf32>) -> tensor<1x16x1x36xf32>
    %311 = "graph.pad"(%310, %cst) {high = array<i64: 0, 0, 0, 0>, interior = array<i64: 0, 0, 0, 0>, low = array<i64: 0, 1, 0, 0>} : (tensor<1x16x1x36xf32>, tensor<f32>) -> tensor<1x17x1x36xf32>
    %312 = "graph.slice"(%311) {shape = array<i64: 1, 16, 1, 36>, start = array<i64: 0, 0, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x17x1x36xf32>) -> tensor<1x16x1x36xf32>
    %313 = "graph.pad"(%309, %cst) {high = array<i64: 0, 1, 0, 0>, interior = array<i64: 0, 0, 0, 0>, low = array<i64: 0, 0, 0, 0>} : (tensor<1x16x1x36xf32>, tensor<f32>) -> tensor<1x17x1x36xf32>
    %314 = "graph.slice"(%313) {shape = array<i64: 1, 16, 1, 36>, start = array<i64: 0, 1, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x17x1x36xf32>) -> tensor<1x16x1x36xf32>
    %315 = "graph.slice"(%73) {shape = array<i64: 1, 16, 2, 36>, start = array<i64: 0, 0, 0, 6>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x16x2x42xf32>) -> tensor<1x16x2x36xf32>
    %316 = "graph.slice"(%73) {shape = array<i64: 1, 16, 2, 1>, start = array<i64: 0, 0, 0, 2>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x16x2x42xf32>) -> tensor<1x16x2x1xf32>
    %317 = "graph.broadcast"(%316) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 16, 2, 36>} : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x36xf32>
    %318 = "graph.broadcast"(%312) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 16, 2, 36>} : (tensor<1x16x1x36xf32>) -> tensor<1x16x2x36xf32>
    %319 = arith.mulf %317, %318 : tensor<1x16x2x36xf32>
    %320 = arith.subf %315, %319 : tensor<1x16x2x36xf32>
    %321 = "graph.slice"(%73) {shape = array<i64: 1, 16, 2, 1>, start = array<i64: 0, 0, 0, 3>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x16x2x42xf32>) -> tensor<1x16x2x1xf32>
    %322 = "graph.broadcast"(%321) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 16, 2, 36>} : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x36xf32>
    %323 = "graph.broadcast"(%309) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 16, 2, 36>} : (tensor<1x16x1x36xf32>) -> tensor<1x16x2x36xf32>
    %324 = arith.mulf %322, %323 : tensor<1x16x2x36xf32>
    %325 = arith.subf %320, %324 : tensor<1x16x2x36xf32>
    %326 = "graph.slice"(%73) {shape = array<i64: 1, 16, 2, 1>, start = array<i64: 0, 0, 0, 4>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x16x2x42xf32>) -> tensor<1x16x2x1xf32>
    %327 = "graph.broadcast"(%326) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 16, 2, 36>} : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x36xf32>
    %328 = "graph.broadcast"(%310) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 16, 2, 36>} : (tensor<1x16x1x36xf32>) -> tensor<1x16x2x36xf32>
    %329 = arith.mulf %327, %328 : tensor<1x16x2x36xf32>
    %330 = arith.subf %325, %329 : tensor<1x16x2x36xf32>
    %331 = "graph.slice"(%73) {shape = array<i64: 1, 16, 2, 1>, start = array<i64: 0, 0, 0, 5>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x16x2x42xf32>) -> tensor<1x16x2x1xf32>
    %332 = "graph.broadcast"(%331) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 16, 2, 36>} : (tensor<1x16x2x1xf32>) -> tensor<1x16x2x36xf32>
    %333 = "graph.broadcast"(%314) {axes = array<i64: 0, 1, 2, 3>, shape = array<i64: 1, 16, 2, 36>} : (tensor<1x16x1x36xf32>) -> tensor<1x16x2x36xf32>
    %334 = arith.mulf %332, %333 : tensor<1x16x2x36xf32>
    %335 = arith.subf %330, %334 : tensor<1x16x2x36xf32>
    %336 = "graph.slice"(%73) {shape = array<i64: 1, 16, 2, 2>, start = array<i64: 0, 0, 0, 0>, strides = array<i64: 1, 1, 1, 1>} : (tensor<1x16x2x42xf32>) -> tensor<1x16x2x2xf32>
    %337 = "graph.reshape"(%336) {shape = array<i64: 16, 2, 2>} : (tensor<1x16x2x2xf32>) -> tensor<16x2x2xf32>
    %338 = "graph.reshape"(%335) {shape = array<i64: 16, 2, 36>} : (tensor<1x16x2x36xf32>) -> tensor<16x2x36xf32>
    %339 = "graph.panel"(%337, %338) {complex = false, reference = @panel_34, step = {solve = {unit_diagonal = false, upwards = true}}} : (tensor<16x2x2xf32>, tensor<16x2x36xf32>) -> tensor<16x2x36xf32>
    %340 = "graph.reshape"(%339) {shape = array<i64: 1, 16, 2, 36>} : (tensor<16x2x36xf32>) -> tensor<1x16x2x36xf32>
    %341 = "graph.reshape"(%336) {shape = array<i64: 1, 16, 4>} : (tensor<1x16x2x2xf32>) -> tensor<1x16x4xf32>
    %342 = "graph.slice"(%341) {shape = array<i64: 1, 16, 2>, start = array<i64: 0, 0, 0>, strides = array<i64: 1, 1, 3>} : (tensor<1x16x4xf32>) -> tensor<1x16x2xf32>
    %cst_53 = arith.constant dense<0.000000e+00> : tensor<1x16x2xf32>
    %343 = arith.cmpf oeq, %342, %cst_53 : tensor<1x16x2xf32>
    %344 = "graph.reduce"(%343, %cst_49) {axes = array<i64: 1, 2>, combiner = @arith_ori_i1} : (tensor<1x16x2xi1>, tensor<i1>) -> tensor<1xi1>
    %345 = builtin.unrealized_conversion_cast %309, %340, %310 : tensor<1x16x1x36xf32>, tensor<1x16x2x36xf32>, tensor<1x16x1x36xf32> to tuple<tensor<1x16x1x36xf32>, tensor<1x16x2x36xf32>, tensor<1x16x1x36xf32>>
    %346 = "graph.concatenate"(%345) {axis = 2 : i64} : (tuple<tensor<1x16x1x36xf32>, tensor<1x16x2x36xf32>, tensor<1x16x1x36xf32>>) -> tensor<1x16x4x36xf32>
    %347 = "graph.reshape"(%346) {shape = array<i64: 1, 32, 2, 36>} : (tensor<1x16x4x36xf32>) -> tensor<1x32x2x36xf32>
    %348 = arith.ori %308, %344 : tensor<1xi1>
    %349 = "graph.reshape"(%346) {shape = array<i64: 1, 64, 36>} : (tensor<1x16x4x36xf32>) -> tensor<1x64x36xf32>
    %350 = "graph.slice"(%349) {shape = array<i64: 1, 36, 36>, start = array<i64: 0, 0, 0>, strides = array<i64: 1, 1, 1>} : (tensor<1x64x36xf32>) -> tensor<1x36x36xf32>
    %351 = arith.extui %348 : tensor<1xi1> to tensor<1xi32>
    return %350, %351 : tensor<1x36x36xf32>, tensor<1xi32>
  }
  func.func private @combine_23(%arg0: tensor<f32>, %arg1: tensor<i32>, %arg2: tensor<f32>, %arg3: tensor<i32>) -> (tensor<f32>, tensor<i32>) {
    %0 = arith.cmpf oeq, %arg0, %arg2 : tensor<f32>
    %1 = arith.cmpf une, %arg0, %arg0 : tensor<f32>
    %2 = arith.cmpf une, %arg2, %arg2 : tensor<f32>
    %3 = arith.andi %1, %2 : tensor<i1>
    %4 = arith.ori %0, %3 : tensor<i1>
    %5 = arith.cmpi slt, %arg1, %arg3 : tensor<i32>
    %6 = arith.cmpf ogt, %arg0, %arg2 : tensor<f32>
    %7 = arith.ori %6, %1 : tensor<i1>
    %8 = arith.select %4, %5, %7 : tensor<i1>, tensor<i1>
    %cst = arith.constant dense<0> : tensor<i32>
    %9 = arith.cmpi slt, %arg3, %cst : tensor<i32>
    %10 = arith.cmpi sge, %arg1, %cst : tensor<i32>
    %11 = arith.andi %10, %8 : tensor<i1>
    %12 = arith.ori %9, %11 : tensor<i1>
    %13 = arith.select %12, %arg0, %arg2 : tensor<i1>, tensor<f32>
    %14 = arith.select %12, %arg1, %arg3 : tensor<i1>, tensor<i32>
    return %13, %14 : tensor<f32>, tensor<i32>
  }
  func.func private @combine_24(%arg0: tensor<f32>, %arg1: tensor<i32>, %arg2: tensor<f32>, %arg3: tensor<i32>) -> (tensor<f32>, tensor<i32>) {
    %0 = arith.cmpf oeq, %arg0, %arg2 : tensor<f32>
    %1 = arith.cmpf une, %arg0, %arg0 : tensor<f32>
    %2 = arith.cmpf une, %arg2, %arg2 : tensor<f32>
    %3 = arith.andi %1, %2 : tensor<i1>
    %4 = arith.ori %0, %3 : tensor<i1>
    %5 = arith.cmpi slt, %arg1, %arg3 : tensor<i32>
    %6 = arith.cmpf ogt, %arg0, %arg2 : tensor<f32>
    %7 = arith.ori %6, %1 : tensor<i1>
    %8 = arith.select %4, %5, %7 : tensor<i1>, tensor<i1>
    %cst = arith.constant dense<0> : tensor<i32>
    %9 = arith.cmpi slt, %arg3, %cst : tensor<i32>
    %10 = arith.cmpi sge, %arg1, %cst : tensor<i32>
    %11 = arith.andi %10, %8 : tensor<i1>
    %12 = arith.ori %9, %11 : tensor<i1>
    %13 = arith.select %12, %arg0, %arg2 : tensor<i1>, tensor<f32>
    %14 = arith.select %12, %arg1, %arg3 : tensor<i1>, tensor<i32>
    return %13, %14 : tensor<f32>, tensor<i32>
  }
  func.func private @combine_25(%arg0: tensor<f32>, %arg1: tensor<i32>, %arg2: tensor<f32>, %arg3: tensor<i32>) -> (tensor<f32>, tensor<i32>) {
    %0 = arith.cmpf oeq, %arg0, %arg2 : tensor<f32>
    %1 = arith.cmpf une, %arg0, %arg0 : tensor<f32>
    %2 = arith.cmpf une, %arg2, %arg2 : tensor<f32>
    %3 = arith.andi %1, %2 : tensor<i1>
    %4 = arith.ori %0, %3 : tensor<i1>
    %5 = arith.cmpi slt, %arg1, %arg3 : tensor<i32>
    %6 = arith.cmpf ogt, %arg0, %arg2 : tensor<f32>
    %7 = arith.ori %6, %1 : tensor<i1>
    %8 = arith.select %4, %5, %7 : tensor<i1>, tensor<i1>
    %cst = arith.constant dense<0> : tensor<i32>
    %9 = arith.cmpi slt, %arg3, %cst : tensor<i32>
    %10 = arith.cmpi sge, %arg1, %cst : tensor<i32>
    %11 = arith.andi %10, %8 : tensor<i1>
    %12 = arith.ori %9, %11 : tensor<i1>
    %13 = arith.select %12, %arg0, %arg2 : tensor<i1>, tensor<f32>
    %14 = arith.select %12, %arg1, %arg3 : tensor<i1>, tensor<i32>
    return %13, %14 : tensor<f32>, tensor<i32>
  }
  func.func private @combine_26(%arg0: tensor<f32>, %arg1: tensor<i32>, %arg2: tensor<f32>, %arg3: tensor<i32>) -> (tensor<f32>, tensor<i32>) {
    %0 = arith.cmpf oeq, %arg0, %arg2 : tensor<f32>
    %1 = arith.cmpf une, %arg0, %arg0 : tensor<f32>
    %2 = arith.cmpf une, %arg2, %arg2 : tensor<f32>
    %3 = arith.andi %1, %2 : tensor<i1>
    %4 = arith.ori %0, %3 : tensor<i1>
    %5 = arith.cmpi slt, %arg1, %arg3 : tensor<i32>
    %6 = arith.cmpf ogt, %arg0, %arg2 : tensor<f32>
    %7 = arith.ori %6, %1 : tensor<i1>
    %8 = arith.select %4, %5, %7 : tensor<i1>, tensor<i1>
    %cst = arith.constant dense<0> : tensor<i32>
    %9 = arith.cmpi slt, %arg3, %cst : tensor<i32>
    %10 = arith.cmpi sge, %arg1, %cst : tensor<i32>
    %11 = arith.andi %10, %8 : tensor<i1>
    %12 = arith.ori %9, %11 : tensor<i1>
    %13 = arith.select %12, %arg0, %arg2 : tensor<i1>, tensor<f32>
    %14 = arith.select %12, %arg1, %arg3 : tensor<i1>, tensor<i32>
    return %13, %14 : tensor<f32>, tensor<i32>
  }
  func.func private @combine_27(%arg0: tensor<f32>, %arg1: tensor<i32>, %arg2: tensor<f32>, %arg3: tensor<i32>) -> (tensor<f32>, tensor<i32>) {
    %0 = arith.cmpf oeq, %arg0, %arg2 : tensor<f32>
    %1 = arith.cmpf une, %arg0, %arg0 : tensor<f32>
    %2 = arith.cmpf une, %arg2, %arg2 : tensor<f32>
    %3 = arith.andi %1, %2 : tensor<i1>
    %4 = arith.ori %0, %3 : tensor<i1>
    %5 = arith.cmpi slt, %arg1, %arg3 : tensor<i32>
    %6 = arith.cmpf ogt, %arg0, %arg2 : tensor<f32>
    %7 = arith.ori %6, %1 : tensor<i1>
    %8 = arith.select %4, %5, %7 : tensor<i1>, tensor<i1>
    %cst = arith.constant dense<0> : tensor<i32>
    %9 = arith.cmpi slt, %arg3, %cst : tensor<i32>
    %10 = arith.cmpi sge, %arg1, %cst : tensor<i32>
    %11 = arith.andi %10, %8 : tensor<i1>
    %12 = arith.ori %9, %11 : tensor<i1>
    %13 = arith.select %12, %arg0, %arg2 : tensor<i1>, tensor<f32>
    %14 = arith.select %12, %arg1, %arg3 : tensor<i1>, tensor<i32>
    return %13, %14 : tensor<f32>, tensor<i32>
  }
  func.func private @combine_28(%arg0: tensor<f32>, %arg1: tensor<i32>, %arg2: tensor<f32>, %arg3: tensor<i32>) -> (tensor<f32>, tensor<i32>) {
    %0 = arith.cmpf oeq, %arg0, %arg2 : tensor<f32>
    %1 = arith.cmpf une, %arg0, %arg0 : tensor<f32>
    %2 = arith.cmpf une, %arg2, %arg2 : tensor<f32>
    %3 = arith.andi %1, %2 : tensor<i1>
    %4 = arith.ori %0, %3 : tensor<i1>
    %5 = arith.cmpi slt, %arg1, %arg3 : tensor<i32>
    %6 = arith.cmpf ogt, %arg0, %arg2 : tensor<f32>
    %7 = arith.ori %6, %1 : tensor<i1>
    %8 = arith.select %4, %5, %7 : tensor<i1>, tensor<i1>
    %cst = arith.constant dense<0> : tensor<i32>
    %9 = arith.cmpi slt, %arg3, %cst : tensor<i32>
    %10 = arith.cmpi sge, %arg1, %cst : tensor<i32>
    %11 = arith.andi %10, %8 : tensor<i1>
    %12 = arith.ori %9, %11 : tensor<i1>
    %13 = arith.select %12, %arg0, %arg2 : tensor<i1>, tensor<f32>
    %14 = arith.select %12, %arg1, %arg3 : tensor<i1>, tensor<i32>
    return %13, %14 : tensor<f32>, tensor<i32>
  }
  func.func private @panel_29(%arg0: tensor<1x2x2xf32>, %arg1: tensor<1x2x36xf32>) -> tensor<1x2x36xf32> {
    %0 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 2, 1>} : () -> tensor<2x1xi32>
    %1 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 2>} : () -> tensor<1x2xi32>
    %cst = arith.constant dense<0> : tensor<i32>
    %cst_0 = arith.constant dense<2> : tensor<i32>
    %cst_1 = arith.constant dense<1> : tensor<i32>
    %2:2 = scf.while (%arg2 = %cst, %arg3 = %arg1) : (tensor<i32>, tensor<1x2x36xf32>) -> (tensor<i32>, tensor<1x2x36xf32>) {
      %3 = arith.cmpi slt, %arg2, %cst_0 : tensor<i32>
      %extracted = tensor.extract %3[] : tensor<i1>
      scf.condition(%extracted) %arg2, %arg3 : tensor<i32>, tensor<1x2x36xf32>
    } do {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<1x2x36xf32>):
      %3 = arith.addi %arg2, %cst_1 : tensor<i32>
      %4 = arith.subi %cst_1, %arg2 : tensor<i32>
      %5 = "graph.broadcast"(%4) {axes = array<i64>, shape = array<i64: 1, 2, 1>} : (tensor<i32>) -> tensor<1x2x1xi32>
      %6 = "graph.gather"(%arg0, %5) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 1, 2, 1>} : (tensor<1x2x2xf32>, tensor<1x2x1xi32>) -> tensor<1x2x1xf32>
      %7 = "graph.broadcast"(%4) {axes = array<i64>, shape = array<i64: 1, 1, 36>} : (tensor<i32>) -> tensor<1x1x36xi32>
      %8 = "graph.gather"(%arg3, %7) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 1, 36>} : (tensor<1x2x36xf32>, tensor<1x1x36xi32>) -> tensor<1x1x36xf32>
      %9 = "graph.broadcast"(%4) {axes = array<i64>, shape = array<i64: 1, 1, 1>} : (tensor<i32>) -> tensor<1x1x1xi32>
      %10 = "graph.gather"(%6, %9) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 1, 1>} : (tensor<1x2x1xf32>, tensor<1x1x1xi32>) -> tensor<1x1x1xf32>
      %11 = "graph.broadcast"(%10) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 1, 36>} : (tensor<1x1x1xf32>) -> tensor<1x1x36xf32>
      %12 = arith.divf %8, %11 : tensor<1x1x36xf32>
      %13 = "graph.broadcast"(%4) {axes = array<i64>, shape = array<i64: 2, 1>} : (tensor<i32>) -> tensor<2x1xi32>
      %14 = arith.cmpi slt, %0, %13 : tensor<2x1xi32>
      %15 = arith.cmpi eq, %0, %13 : tensor<2x1xi32>
      %16 = "graph.broadcast"(%6) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 2, 36>} : (tensor<1x2x1xf32>) -> tensor<1x2x36xf32>
      %17 = "graph.broadcast"(%12) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 2, 36>} : (tensor<1x1x36xf32>) -> tensor<1x2x36xf32>
      %18 = arith.mulf %16, %17 : tensor<1x2x36xf32>
      %19 = arith.subf %arg3, %18 : tensor<1x2x36xf32>
      %20 = "graph.broadcast"(%14) {axes = array<i64: 1, 2>, shape = array<i64: 1, 2, 36>} : (tensor<2x1xi1>) -> tensor<1x2x36xi1>
      %21 = arith.select %20, %19, %arg3 : tensor<1x2x36xi1>, tensor<1x2x36xf32>
      %22 = "graph.broadcast"(%15) {axes = array<i64: 1, 2>, shape = array<i64: 1, 2, 36>} : (tensor<2x1xi1>) -> tensor<1x2x36xi1>
      %23 = arith.select %22, %17, %21 : tensor<1x2x36xi1>, tensor<1x2x36xf32>
      scf.yield %3, %23 : tensor<i32>, tensor<1x2x36xf32>
    }
    return %2#1 : tensor<1x2x36xf32>
  }
  func.func private @panel_30(%arg0: tensor<1x2x2xf32>, %arg1: tensor<1x2x36xf32>) -> tensor<1x2x36xf32> {
    %0 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 2, 1>} : () -> tensor<2x1xi32>
    %1 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 2>} : () -> tensor<1x2xi32>
    %cst = arith.constant dense<0> : tensor<i32>
    %cst_0 = arith.constant dense<2> : tensor<i32>
    %cst_1 = arith.constant dense<1> : tensor<i32>
    %2:2 = scf.while (%arg2 = %cst, %arg3 = %arg1) : (tensor<i32>, tensor<1x2x36xf32>) -> (tensor<i32>, tensor<1x2x36xf32>) {
      %3 = arith.cmpi slt, %arg2, %cst_0 : tensor<i32>
      %extracted = tensor.extract %3[] : tensor<i1>
      scf.condition(%extracted) %arg2, %arg3 : tensor<i32>, tensor<1x2x36xf32>
    } do {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<1x2x36xf32>):
      %3 = arith.addi %arg2, %cst_1 : tensor<i32>
      %4 = arith.subi %cst_1, %arg2 : tensor<i32>
      %5 = "graph.broadcast"(%4) {axes = array<i64>, shape = array<i64: 1, 2, 1>} : (tensor<i32>) -> tensor<1x2x1xi32>
      %6 = "graph.gather"(%arg0, %5) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 1, 2, 1>} : (tensor<1x2x2xf32>, tensor<1x2x1xi32>) -> tensor<1x2x1xf32>
      %7 = "graph.broadcast"(%4) {axes = array<i64>, shape = array<i64: 1, 1, 36>} : (tensor<i32>) -> tensor<1x1x36xi32>
      %8 = "graph.gather"(%arg3, %7) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 1, 36>} : (tensor<1x2x36xf32>, tensor<1x1x36xi32>) -> tensor<1x1x36xf32>
      %9 = "graph.broadcast"(%4) {axes = array<i64>, shape = array<i64: 1, 1, 1>} : (tensor<i32>) -> tensor<1x1x1xi32>
      %10 = "graph.gather"(%6, %9) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 1, 1, 1>} : (tensor<1x2x1xf32>, tensor<1x1x1xi32>) -> tensor<1x1x1xf32>
      %11 = "graph.broadcast"(%10) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 1, 36>} : (tensor<1x1x1xf32>) -> tensor<1x1x36xf32>
      %12 = arith.divf %8, %11 : tensor<1x1x36xf32>
      %13 = "graph.broadcast"(%4) {axes = array<i64>, shape = array<i64: 2, 1>} : (tensor<i32>) -> tensor<2x1xi32>
      %14 = arith.cmpi slt, %0, %13 : tensor<2x1xi32>
      %15 = arith.cmpi eq, %0, %13 : tensor<2x1xi32>
      %16 = "graph.broadcast"(%6) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 2, 36>} : (tensor<1x2x1xf32>) -> tensor<1x2x36xf32>
      %17 = "graph.broadcast"(%12) {axes = array<i64: 0, 1, 2>, shape = array<i64: 1, 2, 36>} : (tensor<1x1x36xf32>) -> tensor<1x2x36xf32>
      %18 = arith.mulf %16, %17 : tensor<1x2x36xf32>
      %19 = arith.subf %arg3, %18 : tensor<1x2x36xf32>
      %20 = "graph.broadcast"(%14) {axes = array<i64: 1, 2>, shape = array<i64: 1, 2, 36>} : (tensor<2x1xi1>) -> tensor<1x2x36xi1>
      %21 = arith.select %20, %19, %arg3 : tensor<1x2x36xi1>, tensor<1x2x36xf32>
      %22 = "graph.broadcast"(%15) {axes = array<i64: 1, 2>, shape = array<i64: 1, 2, 36>} : (tensor<2x1xi1>) -> tensor<1x2x36xi1>
      %23 = arith.select %22, %17, %21 : tensor<1x2x36xi1>, tensor<1x2x36xf32>
      scf.yield %3, %23 : tensor<i32>, tensor<1x2x36xf32>
    }
    return %2#1 : tensor<1x2x36xf32>
  }
  func.func private @panel_31(%arg0: tensor<2x2x2xf32>, %arg1: tensor<2x2x36xf32>) -> tensor<2x2x36xf32> {
    %0 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 2, 1>} : () -> tensor<2x1xi32>
    %1 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 2>} : () -> tensor<1x2xi32>
    %cst = arith.constant dense<0> : tensor<i32>
    %cst_0 = arith.constant dense<2> : tensor<i32>
    %cst_1 = arith.constant dense<1> : tensor<i32>
    %2:2 = scf.while (%arg2 = %cst, %arg3 = %arg1) : (tensor<i32>, tensor<2x2x36xf32>) -> (tensor<i32>, tensor<2x2x36xf32>) {
      %3 = arith.cmpi slt, %arg2, %cst_0 : tensor<i32>
      %extracted = tensor.extract %3[] : tensor<i1>
      scf.condition(%extracted) %arg2, %arg3 : tensor<i32>, tensor<2x2x36xf32>
    } do {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<2x2x36xf32>):
      %3 = arith.addi %arg2, %cst_1 : tensor<i32>
      %4 = arith.subi %cst_1, %arg2 : tensor<i32>
      %5 = "graph.broadcast"(%4) {axes = array<i64>, shape = array<i64: 2, 2, 1>} : (tensor<i32>) -> tensor<2x2x1xi32>
      %6 = "graph.gather"(%arg0, %5) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 2, 2, 1>} : (tensor<2x2x2xf32>, tensor<2x2x1xi32>) -> tensor<2x2x1xf32>
      %7 = "graph.broadcast"(%4) {axes = array<i64>, shape = array<i64: 2, 1, 36>} : (tensor<i32>) -> tensor<2x1x36xi32>
      %8 = "graph.gather"(%arg3, %7) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 2, 1, 36>} : (tensor<2x2x36xf32>, tensor<2x1x36xi32>) -> tensor<2x1x36xf32>
      %9 = "graph.broadcast"(%4) {axes = array<i64>, shape = array<i64: 2, 1, 1>} : (tensor<i32>) -> tensor<2x1x1xi32>
      %10 = "graph.gather"(%6, %9) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 2, 1, 1>} : (tensor<2x2x1xf32>, tensor<2x1x1xi32>) -> tensor<2x1x1xf32>
      %11 = "graph.broadcast"(%10) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 1, 36>} : (tensor<2x1x1xf32>) -> tensor<2x1x36xf32>
      %12 = arith.divf %8, %11 : tensor<2x1x36xf32>
      %13 = "graph.broadcast"(%4) {axes = array<i64>, shape = array<i64: 2, 1>} : (tensor<i32>) -> tensor<2x1xi32>
      %14 = arith.cmpi slt, %0, %13 : tensor<2x1xi32>
      %15 = arith.cmpi eq, %0, %13 : tensor<2x1xi32>
      %16 = "graph.broadcast"(%6) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 2, 36>} : (tensor<2x2x1xf32>) -> tensor<2x2x36xf32>
      %17 = "graph.broadcast"(%12) {axes = array<i64: 0, 1, 2>, shape = array<i64: 2, 2, 36>} : (tensor<2x1x36xf32>) -> tensor<2x2x36xf32>
      %18 = arith.mulf %16, %17 : tensor<2x2x36xf32>
      %19 = arith.subf %arg3, %18 : tensor<2x2x36xf32>
      %20 = "graph.broadcast"(%14) {axes = array<i64: 1, 2>, shape = array<i64: 2, 2, 36>} : (tensor<2x1xi1>) -> tensor<2x2x36xi1>
      %21 = arith.select %20, %19, %arg3 : tensor<2x2x36xi1>, tensor<2x2x36xf32>
      %22 = "graph.broadcast"(%15) {axes = array<i64: 1, 2>, shape = array<i64: 2, 2, 36>} : (tensor<2x1xi1>) -> tensor<2x2x36xi1>
      %23 = arith.select %22, %17, %21 : tensor<2x2x36xi1>, tensor<2x2x36xf32>
      scf.yield %3, %23 : tensor<i32>, tensor<2x2x36xf32>
    }
    return %2#1 : tensor<2x2x36xf32>
  }
  func.func private @panel_32(%arg0: tensor<4x2x2xf32>, %arg1: tensor<4x2x36xf32>) -> tensor<4x2x36xf32> {
    %0 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 2, 1>} : () -> tensor<2x1xi32>
    %1 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 2>} : () -> tensor<1x2xi32>
    %cst = arith.constant dense<0> : tensor<i32>
    %cst_0 = arith.constant dense<2> : tensor<i32>
    %cst_1 = arith.constant dense<1> : tensor<i32>
    %2:2 = scf.while (%arg2 = %cst, %arg3 = %arg1) : (tensor<i32>, tensor<4x2x36xf32>) -> (tensor<i32>, tensor<4x2x36xf32>) {
      %3 = arith.cmpi slt, %arg2, %cst_0 : tensor<i32>
      %extracted = tensor.extract %3[] : tensor<i1>
      scf.condition(%extracted) %arg2, %arg3 : tensor<i32>, tensor<4x2x36xf32>
    } do {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<4x2x36xf32>):
      %3 = arith.addi %arg2, %cst_1 : tensor<i32>
      %4 = arith.subi %cst_1, %arg2 : tensor<i32>
      %5 = "graph.broadcast"(%4) {axes = array<i64>, shape = array<i64: 4, 2, 1>} : (tensor<i32>) -> tensor<4x2x1xi32>
      %6 = "graph.gather"(%arg0, %5) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 4, 2, 1>} : (tensor<4x2x2xf32>, tensor<4x2x1xi32>) -> tensor<4x2x1xf32>
      %7 = "graph.broadcast"(%4) {axes = array<i64>, shape = array<i64: 4, 1, 36>} : (tensor<i32>) -> tensor<4x1x36xi32>
      %8 = "graph.gather"(%arg3, %7) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 4, 1, 36>} : (tensor<4x2x36xf32>, tensor<4x1x36xi32>) -> tensor<4x1x36xf32>
      %9 = "graph.broadcast"(%4) {axes = array<i64>, shape = array<i64: 4, 1, 1>} : (tensor<i32>) -> tensor<4x1x1xi32>
      %10 = "graph.gather"(%6, %9) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 4, 1, 1>} : (tensor<4x2x1xf32>, tensor<4x1x1xi32>) -> tensor<4x1x1xf32>
      %11 = "graph.broadcast"(%10) {axes = array<i64: 0, 1, 2>, shape = array<i64: 4, 1, 36>} : (tensor<4x1x1xf32>) -> tensor<4x1x36xf32>
      %12 = arith.divf %8, %11 : tensor<4x1x36xf32>
      %13 = "graph.broadcast"(%4) {axes = array<i64>, shape = array<i64: 2, 1>} : (tensor<i32>) -> tensor<2x1xi32>
      %14 = arith.cmpi slt, %0, %13 : tensor<2x1xi32>
      %15 = arith.cmpi eq, %0, %13 : tensor<2x1xi32>
      %16 = "graph.broadcast"(%6) {axes = array<i64: 0, 1, 2>, shape = array<i64: 4, 2, 36>} : (tensor<4x2x1xf32>) -> tensor<4x2x36xf32>
      %17 = "graph.broadcast"(%12) {axes = array<i64: 0, 1, 2>, shape = array<i64: 4, 2, 36>} : (tensor<4x1x36xf32>) -> tensor<4x2x36xf32>
      %18 = arith.mulf %16, %17 : tensor<4x2x36xf32>
      %19 = arith.subf %arg3, %18 : tensor<4x2x36xf32>
      %20 = "graph.broadcast"(%14) {axes = array<i64: 1, 2>, shape = array<i64: 4, 2, 36>} : (tensor<2x1xi1>) -> tensor<4x2x36xi1>
      %21 = arith.select %20, %19, %arg3 : tensor<4x2x36xi1>, tensor<4x2x36xf32>
      %22 = "graph.broadcast"(%15) {axes = array<i64: 1, 2>, shape = array<i64: 4, 2, 36>} : (tensor<2x1xi1>) -> tensor<4x2x36xi1>
      %23 = arith.select %22, %17, %21 : tensor<4x2x36xi1>, tensor<4x2x36xf32>
      scf.yield %3, %23 : tensor<i32>, tensor<4x2x36xf32>
    }
    return %2#1 : tensor<4x2x36xf32>
  }
  func.func private @panel_33(%arg0: tensor<8x2x2xf32>, %arg1: tensor<8x2x36xf32>) -> tensor<8x2x36xf32> {
    %0 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 2, 1>} : () -> tensor<2x1xi32>
    %1 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 2>} : () -> tensor<1x2xi32>
    %cst = arith.constant dense<0> : tensor<i32>
    %cst_0 = arith.constant dense<2> : tensor<i32>
    %cst_1 = arith.constant dense<1> : tensor<i32>
    %2:2 = scf.while (%arg2 = %cst, %arg3 = %arg1) : (tensor<i32>, tensor<8x2x36xf32>) -> (tensor<i32>, tensor<8x2x36xf32>) {
      %3 = arith.cmpi slt, %arg2, %cst_0 : tensor<i32>
      %extracted = tensor.extract %3[] : tensor<i1>
      scf.condition(%extracted) %arg2, %arg3 : tensor<i32>, tensor<8x2x36xf32>
    } do {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<8x2x36xf32>):
      %3 = arith.addi %arg2, %cst_1 : tensor<i32>
      %4 = arith.subi %cst_1, %arg2 : tensor<i32>
      %5 = "graph.broadcast"(%4) {axes = array<i64>, shape = array<i64: 8, 2, 1>} : (tensor<i32>) -> tensor<8x2x1xi32>
      %6 = "graph.gather"(%arg0, %5) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 8, 2, 1>} : (tensor<8x2x2xf32>, tensor<8x2x1xi32>) -> tensor<8x2x1xf32>
      %7 = "graph.broadcast"(%4) {axes = array<i64>, shape = array<i64: 8, 1, 36>} : (tensor<i32>) -> tensor<8x1x36xi32>
      %8 = "graph.gather"(%arg3, %7) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 8, 1, 36>} : (tensor<8x2x36xf32>, tensor<8x1x36xi32>) -> tensor<8x1x36xf32>
      %9 = "graph.broadcast"(%4) {axes = array<i64>, shape = array<i64: 8, 1, 1>} : (tensor<i32>) -> tensor<8x1x1xi32>
      %10 = "graph.gather"(%6, %9) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 8, 1, 1>} : (tensor<8x2x1xf32>, tensor<8x1x1xi32>) -> tensor<8x1x1xf32>
      %11 = "graph.broadcast"(%10) {axes = array<i64: 0, 1, 2>, shape = array<i64: 8, 1, 36>} : (tensor<8x1x1xf32>) -> tensor<8x1x36xf32>
      %12 = arith.divf %8, %11 : tensor<8x1x36xf32>
      %13 = "graph.broadcast"(%4) {axes = array<i64>, shape = array<i64: 2, 1>} : (tensor<i32>) -> tensor<2x1xi32>
      %14 = arith.cmpi slt, %0, %13 : tensor<2x1xi32>
      %15 = arith.cmpi eq, %0, %13 : tensor<2x1xi32>
      %16 = "graph.broadcast"(%6) {axes = array<i64: 0, 1, 2>, shape = array<i64: 8, 2, 36>} : (tensor<8x2x1xf32>) -> tensor<8x2x36xf32>
      %17 = "graph.broadcast"(%12) {axes = array<i64: 0, 1, 2>, shape = array<i64: 8, 2, 36>} : (tensor<8x1x36xf32>) -> tensor<8x2x36xf32>
      %18 = arith.mulf %16, %17 : tensor<8x2x36xf32>
      %19 = arith.subf %arg3, %18 : tensor<8x2x36xf32>
      %20 = "graph.broadcast"(%14) {axes = array<i64: 1, 2>, shape = array<i64: 8, 2, 36>} : (tensor<2x1xi1>) -> tensor<8x2x36xi1>
      %21 = arith.select %20, %19, %arg3 : tensor<8x2x36xi1>, tensor<8x2x36xf32>
      %22 = "graph.broadcast"(%15) {axes = array<i64: 1, 2>, shape = array<i64: 8, 2, 36>} : (tensor<2x1xi1>) -> tensor<8x2x36xi1>
      %23 = arith.select %22, %17, %21 : tensor<8x2x36xi1>, tensor<8x2x36xf32>
      scf.yield %3, %23 : tensor<i32>, tensor<8x2x36xf32>
    }
    return %2#1 : tensor<8x2x36xf32>
  }
  func.func private @panel_34(%arg0: tensor<16x2x2xf32>, %arg1: tensor<16x2x36xf32>) -> tensor<16x2x36xf32> {
    %0 = "graph.iota"() {axis = 0 : i64, element = "i32", shape = array<i64: 2, 1>} : () -> tensor<2x1xi32>
    %1 = "graph.iota"() {axis = 1 : i64, element = "i32", shape = array<i64: 1, 2>} : () -> tensor<1x2xi32>
    %cst = arith.constant dense<0> : tensor<i32>
    %cst_0 = arith.constant dense<2> : tensor<i32>
    %cst_1 = arith.constant dense<1> : tensor<i32>
    %2:2 = scf.while (%arg2 = %cst, %arg3 = %arg1) : (tensor<i32>, tensor<16x2x36xf32>) -> (tensor<i32>, tensor<16x2x36xf32>) {
      %3 = arith.cmpi slt, %arg2, %cst_0 : tensor<i32>
      %extracted = tensor.extract %3[] : tensor<i1>
      scf.condition(%extracted) %arg2, %arg3 : tensor<i32>, tensor<16x2x36xf32>
    } do {
    ^bb0(%arg2: tensor<i32>, %arg3: tensor<16x2x36xf32>):
      %3 = arith.addi %arg2, %cst_1 : tensor<i32>
      %4 = arith.subi %cst_1, %arg2 : tensor<i32>
      %5 = "graph.broadcast"(%4) {axes = array<i64>, shape = array<i64: 16, 2, 1>} : (tensor<i32>) -> tensor<16x2x1xi32>
      %6 = "graph.gather"(%arg0, %5) {axes = array<i64: 2>, follows = array<i64: 0, 1, -1>, shape = array<i64: 16, 2, 1>} : (tensor<16x2x2xf32>, tensor<16x2x1xi32>) -> tensor<16x2x1xf32>
      %7 = "graph.broadcast"(%4) {axes = array<i64>, shape = array<i64: 16, 1, 36>} : (tensor<i32>) -> tensor<16x1x36xi32>
      %8 = "graph.gather"(%arg3, %7) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 16, 1, 36>} : (tensor<16x2x36xf32>, tensor<16x1x36xi32>) -> tensor<16x1x36xf32>
      %9 = "graph.broadcast"(%4) {axes = array<i64>, shape = array<i64: 16, 1, 1>} : (tensor<i32>) -> tensor<16x1x1xi32>
      %10 = "graph.gather"(%6, %9) {axes = array<i64: 1>, follows = array<i64: 0, -1, 2>, shape = array<i64: 16, 1, 1>} : (tensor<16x2x1xf32>, tensor<16x1x1xi32>) -> tensor<16x1x1xf32>
      %11 = "graph.broadcast"(%10) {axes = array<i64: 0, 1, 2>, shape = array<i64: 16, 1, 36>} : (tensor<16x1x1xf32>) -> tensor<16x1x36xf32>
      %12 = arith.divf %8, %11 : tensor<16x1x36xf32>
      %13 = "graph.broadcast"(%4) {axes = array<i64>, shape = array<i64: 2, 1>} : (tensor<i32>) -> tensor<2x1xi32>
      %14 = arith.cmpi slt, %0, %13 : tensor<2x1xi32>
      %15 = arith.cmpi eq, %0, %13 : tensor<2x1xi32>
      %16 = "graph.broadcast"(%6) {axes = array<i64: 0, 1, 2>, shape = array<i64: 16, 2, 36>} : (tensor<16x2x1xf32>) -> tensor<16x2x36xf32>
      %17 = "graph.broadcast"(%12) {axes = array<i64: 0, 1, 2>, shape = array<i64: 16, 2, 36>} : (tensor<16x1x36xf32>) -> tensor<16x2x36xf32>
      %18 = arith.mulf %16, %17 : tensor<16x2x36xf32>
      %19 = arith.subf %arg3, %18 : tensor<16x2x36xf32>
      %20 = "graph.broadcast"(%14) {axes = array<i64: 1, 2>, shape = array<i64: 16, 2, 36>} : (tensor<2x1xi1>) -> tensor<16x2x36xi1>
      %21 = arith.select %20, %19, %arg3 : tensor<16x2x36xi1>, tensor<16x2x36xf32>
      %22 = "graph.broadcast"(%15) {axes = array<i64: 1, 2>, shape = array<i64: 16, 2, 36>} : (tensor<2x1xi1>) -> tensor<16x2x36xi1>
      %23 = arith.select %22, %17, %21 : tensor<16x2x36xi1>, tensor<16x2x36xf32>
      scf.yield %3, %23 : tensor<i32>, tensor<16x2x36xf32>
    }
    return %2#1 : tensor<16x2x36xf32>
  }
}
