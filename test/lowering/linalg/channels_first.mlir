// Gradients with their channels first are read as vectors on a CPU, and give the answers of the plain code.

// REQUIRES: python
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: %{python} %{root}/test/targets/Inputs/random-inputs.py fixed.npz 5x3x12x16 5x24x12x16 5x24x6x8
// RUN: tensorc run fixed.mlir -O0 --inputs fixed.npz --outputs expected.npz
// RUN: tensorc run fixed.mlir --inputs fixed.npz --expect expected.npz --tolerance 'norm 1e-5'
// RUN: tensorc fixed.mlir --emit=linalg | not grep -w tensor.extract
// RUN: tensorc info fixed.mlir | FileCheck %s --check-prefix=FIXED

// The sum stores its rows as they lie, and a kernel of its own packs them.
// FIXED-DAG: sum{{.*}} Rows {
// FIXED-DAG: pack{{.*}} transposes: true

//--- fixed.mlir
func.func @main(%image: tensor<5x3x12x16xf32>, %x: tensor<5x24x12x16xf32>, %pooled: tensor<5x24x6x8xf32>)
    -> tensor<24x3x3x3xf32> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %spread = "stablehlo.select_and_scatter"(%x, %pooled, %zero) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %keeps = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %keeps : tensor<i1>
  }, {
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %sum = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %sum : tensor<f32>
  }) {window_dimensions = array<i64: 1, 1, 2, 2>, window_strides = array<i64: 1, 1, 2, 2>}
      : (tensor<5x24x12x16xf32>, tensor<5x24x6x8xf32>, tensor<f32>) -> tensor<5x24x12x16xf32>
  %sums = stablehlo.reduce(%spread init: %zero) applies stablehlo.add across dimensions = [0, 2, 3]
      : (tensor<5x24x12x16xf32>, tensor<f32>) -> tensor<24xf32>
  %factors = stablehlo.broadcast_in_dim %sums, dims = [1] : (tensor<24xf32>) -> tensor<5x24x12x16xf32>
  %gradient = stablehlo.multiply %spread, %factors : tensor<5x24x12x16xf32>
  %filter = stablehlo.convolution(%image, %gradient) dim_numbers = [f, b, 0, 1]x[i, o, 0, 1]->[f, b, 0, 1],
      window = {pad = [[1, 1], [1, 1]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64}
      : (tensor<5x3x12x16xf32>, tensor<5x24x12x16xf32>) -> tensor<24x3x3x3xf32>
  return %filter : tensor<24x3x3x3xf32>
}

//--- bounded.mlir
// RUN: %{python} %{root}/test/targets/Inputs/random-inputs.py bounded.npz 5x3x12x16 5x24x12x16
// RUN: tensorc run bounded.mlir --dim arg0.0=5 --dim arg1.0=5 -O0 --inputs bounded.npz --outputs expected.npz
// RUN: env TENSORC_POISON=1 tensorc run bounded.mlir --dim arg0.0=1..16 --dim arg1.0=1..16 --inputs bounded.npz \
// RUN:   --expect expected.npz --tolerance 'norm 1e-5'
// RUN: tensorc bounded.mlir --dim arg0.0=1..16 --dim arg1.0=1..16 --emit=linalg | FileCheck %s --check-prefix=BOUNDED

// The copy and the sum stop at the batch in use.
// BOUNDED: func.func private @pack{{.*}}graph.limits
// BOUNDED: func.func private @conv{{.*}}graph.limits
func.func @main(%image: tensor<?x3x12x16xf32>, %gradient: tensor<?x24x12x16xf32>) -> tensor<24x3x3x3xf32> {
  %filter = stablehlo.convolution(%image, %gradient) dim_numbers = [f, b, 0, 1]x[i, o, 0, 1]->[f, b, 0, 1],
      window = {pad = [[1, 1], [1, 1]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64}
      : (tensor<?x3x12x16xf32>, tensor<?x24x12x16xf32>) -> tensor<24x3x3x3xf32>
  return %filter : tensor<24x3x3x3xf32>
}
