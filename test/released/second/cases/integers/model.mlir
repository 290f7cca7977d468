func.func @main(%x: tensor<1x8xi8>) -> tensor<1x3xi32> {
  %first = stablehlo.constant dense<"0xfcfdff0200fe0200fffd04020000fcfcfffc03fcfdfefe000401fcfdff04ff03"> : tensor<8x4xi8>
  %second = stablehlo.constant dense<[[0, 3, 0], [1, 2, -2], [-1, -2, -4], [-3, -1, -2]]> : tensor<4x3xi8>
  %0 = stablehlo.dot %x, %first : (tensor<1x8xi8>, tensor<8x4xi8>) -> tensor<1x4xi32>
  %1 = stablehlo.convert %0 : (tensor<1x4xi32>) -> tensor<1x4xi8>
  %2 = stablehlo.dot %1, %second : (tensor<1x4xi8>, tensor<4x3xi8>) -> tensor<1x3xi32>
  return %2 : tensor<1x3xi32>
}
