// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: not tensorc misspelt.mlir 2>&1 | FileCheck misspelt.mlir
// RUN: not tensorc undefined.mlir 2>&1 | FileCheck undefined.mlir
// RUN: not tensorc tosa_slice.mlir 2>&1 | FileCheck tosa_slice.mlir
// RUN: not tensorc slice.mlir 2>&1 | FileCheck slice.mlir
// RUN: not tensorc tile.mlir 2>&1 | FileCheck tile.mlir
// RUN: not tensorc reshape.mlir 2>&1 | FileCheck reshape.mlir
// RUN: sed 's/0, -1]>/0, -9223372036854775808]>/' reshape.mlir | not tensorc - --emit=tensor 2>&1 | grep 'has an empty axis'
// RUN: not tensorc concat.mlir 2>&1 | FileCheck concat.mlir
// RUN: not tensorc stride.mlir 2>&1 | FileCheck stride.mlir
// RUN: not tensorc short.mlir 2>&1 | FileCheck short.mlir
// RUN: not tensorc elided.mlir 2>&1 | FileCheck elided.mlir
// RUN: head -c 150 slice.mlir > cut.mlir && not tensorc cut.mlir 2>&1 | grep 'error: cut.mlir:[0-9]'
// RUN: python3 -c "print('#m = affine_map<(d0) -> (' + '-' * 300000 + 'd0)>')" > long.mlir && cat slice.mlir >> long.mlir
// RUN: not tensorc long.mlir 2>&1 | grep 'longer than the limit'

//--- misspelt.mlir
// CHECK: help: did you mean `tosa.abs`?
func.func @main(%a: tensor<2xf32>) -> tensor<2xf32> {
  %r = tosa.abss %a : (tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

//--- undefined.mlir
// CHECK: error: undefined.mlir:3:{{.*}}undeclared
func.func @main(%a: tensor<2xf32>) -> tensor<2xf32> {
  %r = tosa.abs %b : (tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

//--- tosa_slice.mlir
// CHECK: error: tosa_slice.mlir:5:{{.*}}lies outside tensor<3xf32>
func.func @main(%a: tensor<3xf32>) -> tensor<3xf32> {
  %start = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<[3]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.slice %a, %start, %size : (tensor<3xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

//--- slice.mlir
// CHECK: error: slice.mlir:4:{{.*}}lies outside tensor<3xf32>
func.func @main(%a: tensor<3xf32>) -> tensor<3xf32> {
  %start = arith.constant 1000000000 : index
  %r = tensor.extract_slice %a[%start] [3] [1] : tensor<3xf32> to tensor<3xf32>
  return %r : tensor<3xf32>
}

//--- tile.mlir
// CHECK: error: tile.mlir:4:
func.func @main(%a: tensor<3xf32>) -> tensor<6xf32> {
  %times = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %r = tosa.tile %a, %times : (tensor<3xf32>, !tosa.shape<1>) -> tensor<6xf32>
  return %r : tensor<6xf32>
}

//--- reshape.mlir
// CHECK: error: reshape.mlir:4:8: a shape of [0, -1] has an empty axis
func.func @main(%a: tensor<4xf32>) -> tensor<?x?xf32> {
  %shape = tosa.const_shape {values = dense<[0, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape %a, %shape : (tensor<4xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

//--- concat.mlir
// CHECK: error: concat.mlir:3:{{.*}}cannot be negative
func.func @main(%a: tensor<2xf32>) -> tensor<4xf32> {
  %r = tensor.concat dim(-2) %a, %a : (tensor<2xf32>, tensor<2xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

//--- stride.mlir
// CHECK: error: stride.mlir:3:{{.*}}several elements to one place
func.func @main(%a: tensor<2xf32>, %b: tensor<4xf32>) -> tensor<4xf32> {
  %r = tensor.insert_slice %a into %b[1] [2] [0] : tensor<2xf32> into tensor<4xf32>
  return %r : tensor<4xf32>
}

//--- short.mlir
// CHECK: error: short.mlir:3:{{.*}}has 4 bytes
func.func @main() -> tensor<3xf32> {
  %w = arith.constant dense_resource<w> : tensor<3xf32>
  return %w : tensor<3xf32>
}
{-# dialect_resources: { builtin: { w: "0x040000000000803F" } } #-}

//--- elided.mlir
// CHECK: error: elided.mlir:3:{{.*}}is elided
func.func @main() -> tensor<3xf32> {
  %w = arith.constant dense_resource<__elided__> : tensor<3xf32>
  return %w : tensor<3xf32>
}
