// On a CPU, short rows, gathers and narrow layers still fill the vectors. test/jax/layouts.test checks their answers.

// DEFINE: %{info} = tensorc info %s --triple=x86_64-linux-gnu --cpu=x86-64-v3 --function
// RUN: %{info} channels | grep -F 'Vectors { lanes: 8, tile: [3]'
// RUN: %{info} stack | grep -F 'Vectors { lanes: 8, tile: [9]'
// RUN: %{info} lookup | grep -F 'Vectors { lanes: 8,'
// RUN: %{info} three_outputs | grep -F 'Tiles {'
// RUN: %{info} depthwise | grep 'depthwise.* Vectors { lanes: 8,'
// RUN: %{info} box | grep '2 dispatches'
// RUN: %{info} box -O0 | grep ' 1 dispatch'

func.func @channels(%x: tensor<1000x3xf32>, %scale: tensor<3xf32>) -> tensor<1000x3xf32> {
  %0 = stablehlo.broadcast_in_dim %scale, dims = [1] : (tensor<3xf32>) -> tensor<1000x3xf32>
  %1 = stablehlo.multiply %x, %0 : tensor<1000x3xf32>
  return %1 : tensor<1000x3xf32>
}

func.func @stack(%x: tensor<1000x3xf32>) -> tensor<1000x9xf32> {
  %0 = stablehlo.sine %x : tensor<1000x3xf32>
  %1 = stablehlo.cosine %x : tensor<1000x3xf32>
  %2 = stablehlo.concatenate %x, %0, %1, dim = 1 : (tensor<1000x3xf32>, tensor<1000x3xf32>, tensor<1000x3xf32>) -> tensor<1000x9xf32>
  return %2 : tensor<1000x9xf32>
}

func.func @lookup(%table: tensor<16xf32>, %keys: tensor<1000x1xi32>) -> tensor<1000xf32> {
  %0 = "stablehlo.gather"(%table, %keys) <{slice_sizes = array<i64: 1>,
    dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>}>
    : (tensor<16xf32>, tensor<1000x1xi32>) -> tensor<1000xf32>
  %1 = stablehlo.sine %0 : tensor<1000xf32>
  %2 = stablehlo.exponential %1 : tensor<1000xf32>
  %3 = stablehlo.log %2 : tensor<1000xf32>
  %4 = stablehlo.tanh %3 : tensor<1000xf32>
  %5 = stablehlo.cosine %4 : tensor<1000xf32>
  return %5 : tensor<1000xf32>
}

func.func @three_outputs(%x: tensor<1000x64xf32>, %w: tensor<64x3xf32>) -> tensor<1000x3xf32> {
  %0 = stablehlo.dot %x, %w : (tensor<1000x64xf32>, tensor<64x3xf32>) -> tensor<1000x3xf32>
  return %0 : tensor<1000x3xf32>
}

func.func @depthwise(%x: tensor<1x32x20x20xf32>, %w: tensor<32x1x5x5xf32>) -> tensor<1x32x16x16xf32> {
  %0 = stablehlo.convolution(%x, %w) dim_numbers = [b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1], window = {}
    {batch_group_count = 1 : i64, feature_group_count = 32 : i64}
    : (tensor<1x32x20x20xf32>, tensor<32x1x5x5xf32>) -> tensor<1x32x16x16xf32>
  return %0 : tensor<1x32x16x16xf32>
}

func.func @box(%x: tensor<100x100xf32>) -> tensor<86x86xf32> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %0 = "stablehlo.reduce_window"(%x, %zero) <{window_dimensions = array<i64: 15, 15>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %sum = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %sum : tensor<f32>
  }) : (tensor<100x100xf32>, tensor<f32>) -> tensor<86x86xf32>
  return %0 : tensor<86x86xf32>
}
