module attributes {device.target = {cpus = [{dots = ["i16"], features = ["ssse3", "sse4.1", "sse4.2", "popcnt"], l1_bytes = 32768 : i64, l2_bytes = 262144 : i64, name = "x86-64-v2", triple = "x86_64-linux-gnu", vector_bytes = 16 : i64, vector_registers = 16 : i64}], elements = ["i8", "i16", "i32", "i64", "f16", "f32", "f64"], family = "cpu", features = array<i64>, keeps_f64 = false, limits = {binding_bytes = 281474976710656 : i64, buffers = 48 : i64, groups = 1073741824 : i64, index_bits = 64 : i64, shared_bytes = 1073741824 : i64, threads = 1 : i64}, name = "cpu"}, graph.options = {blas = false, exact = false, optimize = true, trace = false, undo = array<i64>, variants = 1 : i64, weights = array<i64>}, graph.stage = "device", graph.version = 2 : i64} {
  func.func public @main(%arg0: memref<24xf32>, %arg1: memref<96xf32>, %arg2: memref<2xi32>, %arg3: memref<6xf32>, %arg4: memref<96xf32>, %arg5: memref<2xi32>) attributes {graph.signature = {inputs = [{argument = 0 : i64, dtype = "f32", name = "new", shape = array<i64: 2, 4, 3>}, {argument = 1 : i64, dtype = "f32", name = "past", shape = array<i64: 2, 16, 3>}, {dtype = "i32", name = "sizes", shape = array<i64: 2>}], name = "main", outputs = [{dtype = "f32", name = "sum", shape = array<i64: 2, 3>}, {argument = 1 : i64, dtype = "f32", name = "present", shape = array<i64: 2, 16, 3>}, {dtype = "i32", name = "report", shape = array<i64: 2>}]}, graph.sizes = {caches = array<i64: 1>, checks = array<i64>, dimensions = [{least = 1 : i64, most = 4 : i64, name = "length"}, {least = 0 : i64, most = 12 : i64, name = "before"}], formulas = [{fixed = 2 : i64}, {dimension = 0 : i64}, {fixed = 3 : i64}, {dimension = 1 : i64}, {add = array<i64: 3, 1>}], inputs = [array<i64: 0, 1, 2>, array<i64: 0, 3, 2>], outputs = [array<i64: 0, 2>, array<i64: 0, 4, 2>], requirements = array<i64>}} {
    %0 = "device.alloc"() {arena = 1 : i64, offset = 0 : i64} : () -> memref<1xi32>
    %1 = builtin.unrealized_conversion_cast %arg2, %0 : memref<2xi32>, memref<1xi32> to tuple<memref<2xi32>, memref<1xi32>>
    "device.dispatch"(%1) {kernel = @pack_0} : (tuple<memref<2xi32>, memref<1xi32>>) -> ()
    %2 = "device.alloc"() {arena = 1 : i64, offset = 256 : i64} : () -> memref<1xi32>
    %3 = builtin.unrealized_conversion_cast %arg2, %2 : memref<2xi32>, memref<1xi32> to tuple<memref<2xi32>, memref<1xi32>>
    "device.dispatch"(%3) {kernel = @add_pack_1} : (tuple<memref<2xi32>, memref<1xi32>>) -> ()
    %4 = "device.alloc"() {arena = 0 : i64, offset = 0 : i64} : () -> memref<24xf32>
    %5 = builtin.unrealized_conversion_cast %arg2, %arg0, %0, %4 : memref<2xi32>, memref<24xf32>, memref<1xi32>, memref<24xf32> to tuple<memref<2xi32>, memref<24xf32>, memref<1xi32>, memref<24xf32>>
    "device.dispatch"(%5) {kernel = @cast_mul_add_gather_2} : (tuple<memref<2xi32>, memref<24xf32>, memref<1xi32>, memref<24xf32>>) -> ()
    %6 = builtin.unrealized_conversion_cast %arg4, %arg2, %4 : memref<96xf32>, memref<2xi32>, memref<24xf32> to tuple<memref<96xf32>, memref<2xi32>, memref<24xf32>>
    "device.dispatch"(%6) {kernel = @update_3} : (tuple<memref<96xf32>, memref<2xi32>, memref<24xf32>>) -> ()
    %7 = builtin.unrealized_conversion_cast %arg4, %2, %arg3 : memref<96xf32>, memref<1xi32>, memref<6xf32> to tuple<memref<96xf32>, memref<1xi32>, memref<6xf32>>
    "device.dispatch"(%7) {kernel = @sum_4} : (tuple<memref<96xf32>, memref<1xi32>, memref<6xf32>>) -> ()
    "device.dispatch"(%arg5) {kernel = @copy_5} : (memref<2xi32>) -> ()
    return
  }
  func.func private @pack_0(%arg0: memref<2xi32>, %arg1: memref<1xi32>) attributes {device.kernel = {bindings = [{buffer = 0 : i64, offset = 0 : i64, size = 8 : i64, written = false}, {buffer = 1 : i64, offset = 0 : i64, size = 4 : i64, written = true}], cpu = 0 : i64, flops = 0 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "Vectors { lanes: 1, tile: [], transposes: false }", shapes = "i32[2] -> i32[]", threads = 1 : i64}} {
    %c0 = arith.constant 0 : index
    %0 = memref.load %arg0[%c0] : memref<2xi32>
    memref.store %0, %arg1[%c0] : memref<1xi32>
    return
  }
  func.func private @add_pack_1(%arg0: memref<2xi32>, %arg1: memref<1xi32>) attributes {device.kernel = {bindings = [{buffer = 0 : i64, offset = 0 : i64, size = 8 : i64, written = false}, {buffer = 1 : i64, offset = 0 : i64, size = 4 : i64, written = true}], cpu = 0 : i64, flops = 0 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "Vectors { lanes: 1, tile: [], transposes: false }", shapes = "i32[2] -> i32[]", threads = 1 : i64}} {
    %c1 = arith.constant 1 : index
    %0 = memref.load %arg0[%c1] : memref<2xi32>
    %c0 = arith.constant 0 : index
    %1 = memref.load %arg0[%c0] : memref<2xi32>
    %2 = arith.addi %0, %1 : i32
    memref.store %2, %arg1[%c0] : memref<1xi32>
    return
  }
  func.func private @cast_mul_add_gather_2(%arg0: memref<2xi32>, %arg1: memref<24xf32>, %arg2: memref<1xi32>, %arg3: memref<24xf32>) attributes {device.kernel = {bindings = [{buffer = 0 : i64, offset = 0 : i64, size = 8 : i64, written = false}, {buffer = 1 : i64, offset = 0 : i64, size = 96 : i64, written = false}, {buffer = 2 : i64, offset = 0 : i64, size = 4 : i64, written = false}, {buffer = 3 : i64, offset = 0 : i64, size = 96 : i64, written = true}], cpu = 0 : i64, flops = 0 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "Vectors { lanes: 4, tile: [1, 3], transposes: false }", shapes = "i32[2], f32[2, 4, 3], i32[] -> f32[2, 4, 3]", threads = 1 : i64}} {
    %c0 = arith.constant 0 : index
    %0 = memref.load %arg2[%c0] : memref<1xi32>
    %c0_i32 = arith.constant 0 : i32
    %1 = arith.maxsi %0, %c0_i32 : i32
    %2 = arith.index_cast %1 : i32 to index
    %c4 = arith.constant 4 : index
    %3 = arith.minui %2, %c4 : index
    %4 = arith.maxui %3, %c0 : index
    %c3 = arith.constant 3 : index
    %5 = arith.addi %4, %c3 : index
    %6 = arith.divui %5, %c4 : index
    %7 = arith.cmpi ult, %c0, %3 : index
    scf.if %7 {
      %c0_0 = arith.constant 0 : index
      %c2 = arith.constant 2 : index
      %c1 = arith.constant 1 : index
      %8 = arith.minui %6, %c1 : index
      %9 = arith.minui %8, %c1 : index
      %10 = arith.maxui %9, %c0_0 : index
      %11 = memref.load %arg0[%c0_0] : memref<2xi32>
      %cst = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
      %cst_1 = arith.constant dense<0> : vector<4xi32>
      %cst_2 = arith.constant dense<3> : vector<4xi32>
      %cst_3 = arith.constant dense<21> : vector<4xi32>
      %c23 = arith.constant 23 : index
      %cst_4 = arith.constant dense<1> : vector<4xindex>
      %cst_5 = arith.constant dense<2> : vector<4xindex>
      %c12 = arith.constant 12 : index
      %c4_6 = arith.constant 4 : index
      %c8 = arith.constant 8 : index
      scf.for %arg4 = %c0_0 to %c2 step %c1 {
        %12 = arith.index_cast %arg4 : index to i32
        %13 = arith.muli %12, %11 : i32
        %14 = vector.broadcast %13 : i32 to vector<4xi32>
        %15 = arith.addi %14, %cst : vector<4xi32>
        %16 = arith.muli %15, %cst_2 : vector<4xi32>
        %17 = arith.maxsi %16, %cst_1 : vector<4xi32>
        %18 = arith.minsi %17, %cst_3 : vector<4xi32>
        %19 = arith.index_cast %18 : vector<4xi32> to vector<4xindex>
        %20 = vector.extract %19[0] : index from vector<4xindex>
        %21 = arith.minui %20, %c23 : index
        %22 = memref.load %arg1[%21] : memref<24xf32>
        %23 = vector.extract %19[1] : index from vector<4xindex>
        %24 = arith.minui %23, %c23 : index
        %25 = memref.load %arg1[%24] : memref<24xf32>
        %26 = vector.extract %19[2] : index from vector<4xindex>
        %27 = arith.minui %26, %c23 : index
        %28 = memref.load %arg1[%27] : memref<24xf32>
        %29 = vector.extract %19[3] : index from vector<4xindex>
        %30 = arith.minui %29, %c23 : index
        %31 = memref.load %arg1[%30] : memref<24xf32>
        %32 = vector.from_elements %22, %25, %28, %31 : vector<4xf32>
        %33 = arith.addi %19, %cst_4 : vector<4xindex>
        %34 = vector.extract %33[0] : index from vector<4xindex>
        %35 = arith.minui %34, %c23 : index
        %36 = memref.load %arg1[%35] : memref<24xf32>
        %37 = vector.extract %33[1] : index from vector<4xindex>
        %38 = arith.minui %37, %c23 : index
        %39 = memref.load %arg1[%38] : memref<24xf32>
        %40 = vector.extract %33[2] : index from vector<4xindex>
        %41 = arith.minui %40, %c23 : index
        %42 = memref.load %arg1[%41] : memref<24xf32>
        %43 = vector.extract %33[3] : index from vector<4xindex>
        %44 = arith.minui %43, %c23 : index
        %45 = memref.load %arg1[%44] : memref<24xf32>
        %46 = vector.from_elements %36, %39, %42, %45 : vector<4xf32>
        %47 = arith.addi %19, %cst_5 : vector<4xindex>
        %48 = vector.extract %47[0] : index from vector<4xindex>
        %49 = arith.minui %48, %c23 : index
        %50 = memref.load %arg1[%49] : memref<24xf32>
        %51 = vector.extract %47[1] : index from vector<4xindex>
        %52 = arith.minui %51, %c23 : index
        %53 = memref.load %arg1[%52] : memref<24xf32>
        %54 = vector.extract %47[2] : index from vector<4xindex>
        %55 = arith.minui %54, %c23 : index
        %56 = memref.load %arg1[%55] : memref<24xf32>
        %57 = vector.extract %47[3] : index from vector<4xindex>
        %58 = arith.minui %57, %c23 : index
        %59 = memref.load %arg1[%58] : memref<24xf32>
        %60 = vector.from_elements %50, %53, %56, %59 : vector<4xf32>
        %61 = arith.muli %arg4, %c12 : index
        %62 = vector.shuffle %32, %46 [0, 1, 2, 3, 4, 5, 6, 7] : vector<4xf32>, vector<4xf32>
        %63 = vector.shuffle %60, %60 [0, 1, 2, 3, 4, 5, 6, 7] : vector<4xf32>, vector<4xf32>
        %64 = vector.shuffle %62, %63 [0, 4, 8, 1] : vector<8xf32>, vector<8xf32>
        %65 = arith.addi %61, %c4_6 : index
        %66 = vector.shuffle %62, %63 [5, 9, 2, 6] : vector<8xf32>, vector<8xf32>
        %67 = arith.addi %61, %c8 : index
        %68 = vector.shuffle %62, %63 [10, 3, 7, 11] : vector<8xf32>, vector<8xf32>
        scf.for %arg5 = %c0_0 to %10 step %c1 {
          vector.store %64, %arg3[%61] : memref<24xf32>, vector<4xf32>
          vector.store %66, %arg3[%65] : memref<24xf32>, vector<4xf32>
          vector.store %68, %arg3[%67] : memref<24xf32>, vector<4xf32>
        }
      }
    } else {
    }
    return
  }
  func.func private @update_3(%arg0: memref<96xf32>, %arg1: memref<2xi32>, %arg2: memref<24xf32>) attributes {device.kernel = {bindings = [{buffer = 0 : i64, offset = 0 : i64, size = 384 : i64, written = true}, {buffer = 1 : i64, offset = 0 : i64, size = 8 : i64, written = false}, {buffer = 2 : i64, offset = 0 : i64, size = 96 : i64, written = false}], cpu = 0 : i64, flops = 0 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "Vectors { lanes: 4, tile: [1], transposes: false }", shapes = "f32[2, 16, 3], i32[2], f32[2, 4, 3] -> f32[2, 16, 3]", threads = 1 : i64}} {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c12 = arith.constant 12 : index
    %c4 = arith.constant 4 : index
    %c0_i32 = arith.constant 0 : i32
    %c1 = arith.constant 1 : index
    %0 = memref.load %arg1[%c1] : memref<2xi32>
    %1 = arith.maxsi %0, %c0_i32 : i32
    %c12_i32 = arith.constant 12 : i32
    %2 = arith.minsi %1, %c12_i32 : i32
    %3 = arith.index_cast %2 : i32 to index
    %c48 = arith.constant 48 : index
    %4 = arith.muli %3, %c3 : index
    scf.for %arg3 = %c0 to %c2 step %c1 {
      %5 = arith.muli %arg3, %c12 : index
      %6 = arith.muli %arg3, %c48 : index
      %7 = arith.addi %4, %6 : index
      scf.for %arg4 = %c0 to %c3 step %c1 {
        %8 = arith.muli %arg4, %c4 : index
        %9 = arith.addi %5, %8 : index
        %10 = vector.load %arg2[%9] : memref<24xf32>, vector<4xf32>
        %11 = arith.addi %7, %8 : index
        vector.store %10, %arg0[%11] : memref<96xf32>, vector<4xf32>
      }
    }
    return
  }
  func.func private @sum_4(%arg0: memref<96xf32>, %arg1: memref<1xi32>, %arg2: memref<6xf32>) attributes {device.kernel = {bindings = [{buffer = 0 : i64, offset = 0 : i64, size = 384 : i64, written = false}, {buffer = 1 : i64, offset = 0 : i64, size = 4 : i64, written = false}, {buffer = 2 : i64, offset = 0 : i64, size = 24 : i64, written = true}], cpu = 0 : i64, flops = 96 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "Vectors { lanes: 4, tile: [1], transposes: false }", shapes = "f32[2, 16, 3], i32[] -> f32[2, 3]", threads = 1 : i64}} {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %cst = arith.constant dense<0.000000e+00> : vector<4xf32>
    %0 = memref.load %arg1[%c0] : memref<1xi32>
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c15 = arith.constant 15 : index
    %1 = arith.cmpi slt, %c0_i32, %0 : i32
    %c48 = arith.constant 48 : index
    %2 = vector.broadcast %1 : i1 to vector<4xi1>
    %3 = arith.cmpi slt, %c1_i32, %0 : i32
    %c3 = arith.constant 3 : index
    %4 = vector.broadcast %3 : i1 to vector<4xi1>
    %c2_i32 = arith.constant 2 : i32
    %5 = arith.cmpi slt, %c2_i32, %0 : i32
    %c6 = arith.constant 6 : index
    %6 = vector.broadcast %5 : i1 to vector<4xi1>
    %c3_i32 = arith.constant 3 : i32
    %7 = arith.cmpi slt, %c3_i32, %0 : i32
    %c9 = arith.constant 9 : index
    %8 = vector.broadcast %7 : i1 to vector<4xi1>
    %c4_i32 = arith.constant 4 : i32
    %9 = arith.cmpi slt, %c4_i32, %0 : i32
    %c12 = arith.constant 12 : index
    %10 = vector.broadcast %9 : i1 to vector<4xi1>
    %c5_i32 = arith.constant 5 : i32
    %11 = arith.cmpi slt, %c5_i32, %0 : i32
    %12 = vector.broadcast %11 : i1 to vector<4xi1>
    %c6_i32 = arith.constant 6 : i32
    %13 = arith.cmpi slt, %c6_i32, %0 : i32
    %c18 = arith.constant 18 : index
    %14 = vector.broadcast %13 : i1 to vector<4xi1>
    %c7_i32 = arith.constant 7 : i32
    %15 = arith.cmpi slt, %c7_i32, %0 : i32
    %c21 = arith.constant 21 : index
    %16 = vector.broadcast %15 : i1 to vector<4xi1>
    %c8_i32 = arith.constant 8 : i32
    %17 = arith.cmpi slt, %c8_i32, %0 : i32
    %c24 = arith.constant 24 : index
    %18 = vector.broadcast %17 : i1 to vector<4xi1>
    %c9_i32 = arith.constant 9 : i32
    %19 = arith.cmpi slt, %c9_i32, %0 : i32
    %c27 = arith.constant 27 : index
    %20 = vector.broadcast %19 : i1 to vector<4xi1>
    %c10_i32 = arith.constant 10 : i32
    %21 = arith.cmpi slt, %c10_i32, %0 : i32
    %c30 = arith.constant 30 : index
    %22 = vector.broadcast %21 : i1 to vector<4xi1>
    %c11_i32 = arith.constant 11 : i32
    %23 = arith.cmpi slt, %c11_i32, %0 : i32
    %c33 = arith.constant 33 : index
    %24 = vector.broadcast %23 : i1 to vector<4xi1>
    %c12_i32 = arith.constant 12 : i32
    %25 = arith.cmpi slt, %c12_i32, %0 : i32
    %c36 = arith.constant 36 : index
    %26 = vector.broadcast %25 : i1 to vector<4xi1>
    %c13_i32 = arith.constant 13 : i32
    %27 = arith.cmpi slt, %c13_i32, %0 : i32
    %c39 = arith.constant 39 : index
    %28 = vector.broadcast %27 : i1 to vector<4xi1>
    %c14_i32 = arith.constant 14 : i32
    %29 = arith.cmpi slt, %c14_i32, %0 : i32
    %c42 = arith.constant 42 : index
    %30 = vector.broadcast %29 : i1 to vector<4xi1>
    %c15_i32 = arith.constant 15 : i32
    %31 = arith.cmpi slt, %c15_i32, %0 : i32
    %c45 = arith.constant 45 : index
    %c48_i32 = arith.constant 48 : i32
    %cst_0 = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
    %cst_1 = arith.constant dense<45> : vector<4xi32>
    %cst_2 = arith.constant dense<96> : vector<4xi32>
    %32 = vector.broadcast %31 : i1 to vector<4xi1>
    %c1 = arith.constant 1 : index
    scf.for %arg3 = %c0 to %c2 step %c1 {
      %33 = arith.muli %arg3, %c48 : index
      %34 = vector.load %arg0[%33] : memref<96xf32>, vector<4xf32>
      %35 = arith.select %2, %34, %cst : vector<4xi1>, vector<4xf32>
      %36 = arith.addf %cst, %35 : vector<4xf32>
      %37 = arith.addi %33, %c3 : index
      %38 = vector.load %arg0[%37] : memref<96xf32>, vector<4xf32>
      %39 = arith.select %4, %38, %cst : vector<4xi1>, vector<4xf32>
      %40 = arith.addf %36, %39 : vector<4xf32>
      %41 = arith.addi %33, %c6 : index
      %42 = vector.load %arg0[%41] : memref<96xf32>, vector<4xf32>
      %43 = arith.select %6, %42, %cst : vector<4xi1>, vector<4xf32>
      %44 = arith.addf %40, %43 : vector<4xf32>
      %45 = arith.addi %33, %c9 : index
      %46 = vector.load %arg0[%45] : memref<96xf32>, vector<4xf32>
      %47 = arith.select %8, %46, %cst : vector<4xi1>, vector<4xf32>
      %48 = arith.addf %44, %47 : vector<4xf32>
      %49 = arith.addi %33, %c12 : index
      %50 = vector.load %arg0[%49] : memref<96xf32>, vector<4xf32>
      %51 = arith.select %10, %50, %cst : vector<4xi1>, vector<4xf32>
      %52 = arith.addf %48, %51 : vector<4xf32>
      %53 = arith.addi %33, %c15 : index
      %54 = vector.load %arg0[%53] : memref<96xf32>, vector<4xf32>
      %55 = arith.select %12, %54, %cst : vector<4xi1>, vector<4xf32>
      %56 = arith.addf %52, %55 : vector<4xf32>
      %57 = arith.addi %33, %c18 : index
      %58 = vector.load %arg0[%57] : memref<96xf32>, vector<4xf32>
      %59 = arith.select %14, %58, %cst : vector<4xi1>, vector<4xf32>
      %60 = arith.addf %56, %59 : vector<4xf32>
      %61 = arith.addi %33, %c21 : index
      %62 = vector.load %arg0[%61] : memref<96xf32>, vector<4xf32>
      %63 = arith.select %16, %62, %cst : vector<4xi1>, vector<4xf32>
      %64 = arith.addf %60, %63 : vector<4xf32>
      %65 = arith.addi %33, %c24 : index
      %66 = vector.load %arg0[%65] : memref<96xf32>, vector<4xf32>
      %67 = arith.select %18, %66, %cst : vector<4xi1>, vector<4xf32>
      %68 = arith.addf %64, %67 : vector<4xf32>
      %69 = arith.addi %33, %c27 : index
      %70 = vector.load %arg0[%69] : memref<96xf32>, vector<4xf32>
      %71 = arith.select %20, %70, %cst : vector<4xi1>, vector<4xf32>
      %72 = arith.addf %68, %71 : vector<4xf32>
      %73 = arith.addi %33, %c30 : index
      %74 = vector.load %arg0[%73] : memref<96xf32>, vector<4xf32>
      %75 = arith.select %22, %74, %cst : vector<4xi1>, vector<4xf32>
      %76 = arith.addf %72, %75 : vector<4xf32>
      %77 = arith.addi %33, %c33 : index
      %78 = vector.load %arg0[%77] : memref<96xf32>, vector<4xf32>
      %79 = arith.select %24, %78, %cst : vector<4xi1>, vector<4xf32>
      %80 = arith.addf %76, %79 : vector<4xf32>
      %81 = arith.addi %33, %c36 : index
      %82 = vector.load %arg0[%81] : memref<96xf32>, vector<4xf32>
      %83 = arith.select %26, %82, %cst : vector<4xi1>, vector<4xf32>
      %84 = arith.addf %80, %83 : vector<4xf32>
      %85 = arith.addi %33, %c39 : index
      %86 = vector.load %arg0[%85] : memref<96xf32>, vector<4xf32>
      %87 = arith.select %28, %86, %cst : vector<4xi1>, vector<4xf32>
      %88 = arith.addf %84, %87 : vector<4xf32>
      %89 = arith.addi %33, %c42 : index
      %90 = vector.load %arg0[%89] : memref<96xf32>, vector<4xf32>
      %91 = arith.select %30, %90, %cst : vector<4xi1>, vector<4xf32>
      %92 = arith.addf %88, %91 : vector<4xf32>
      %93 = arith.addi %33, %c45 : index
      %94 = arith.index_cast %arg3 : index to i32
      %95 = arith.muli %94, %c48_i32 : i32
      %96 = vector.broadcast %95 : i32 to vector<4xi32>
      %97 = arith.addi %96, %cst_0 : vector<4xi32>
      %98 = arith.addi %97, %cst_1 : vector<4xi32>
      %99 = arith.cmpi ult, %98, %cst_2 : vector<4xi32>
      %100 = vector.maskedload %arg0[%93], %99, %cst : memref<96xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
      %101 = arith.select %32, %100, %cst : vector<4xi1>, vector<4xf32>
      %102 = arith.addf %92, %101 : vector<4xf32>
      %103 = vector.shuffle %102, %102 [0, 1] : vector<4xf32>, vector<4xf32>
      %104 = arith.muli %arg3, %c3 : index
      vector.store %103, %arg2[%104] : memref<6xf32>, vector<2xf32>
      %105 = vector.extract %102[2] : f32 from vector<4xf32>
      %106 = arith.addi %104, %c2 : index
      memref.store %105, %arg2[%106] : memref<6xf32>
    }
    return
  }
  func.func private @copy_5(%arg0: memref<2xi32>) attributes {device.kernel = {bindings = [{buffer = 0 : i64, offset = 0 : i64, size = 8 : i64, written = true}], cpu = 0 : i64, flops = 0 : i64, groups = array<i64: 1, 1, 1>, needs = array<i64>, schedule = "Vectors { lanes: 2, tile: [], transposes: false }", shapes = " -> i32[2]", threads = 1 : i64}} {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0> : vector<2xi32>
    vector.store %cst, %arg0[%c0] : memref<2xi32>, vector<2xi32>
    return
  }
}
