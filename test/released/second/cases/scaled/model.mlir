func.func @main(%w: tensor<96x96xf32>, %x: tensor<512x96xf32>) -> (tensor<512x96xf32>, tensor<96x96xf32>) {
  %0 = stablehlo.dot %x, %w : (tensor<512x96xf32>, tensor<96x96xf32>) -> tensor<512x96xf32>
  %1 = stablehlo.dot_general %x, %x, contracting_dims = [0] x [0], precision = [HIGHEST, HIGHEST]
    : (tensor<512x96xf32>, tensor<512x96xf32>) -> tensor<96x96xf32>
  return %0, %1 : tensor<512x96xf32>, tensor<96x96xf32>
}
