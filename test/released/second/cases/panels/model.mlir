func.func @main(%a: tensor<36x36xf32>) -> (tensor<36xf32>, tensor<36xf32>, tensor<36x36xf32>, tensor<36x36xf32>, tensor<36x36xf32>, tensor<36x36xf32>) {
  %eigen:3 = stablehlo.custom_call @lapack_ssyevd_ffi(%a) {mhlo.backend_config = {mode = 86 : ui8, uplo = 76 : ui8}}
    : (tensor<36x36xf32>) -> (tensor<36x36xf32>, tensor<36xf32>, tensor<i32>)
  %svd:5 = stablehlo.custom_call @lapack_sgesdd_ffi(%a) {mhlo.backend_config = {mode = 78 : ui8}}
    : (tensor<36x36xf32>) -> (tensor<36x36xf32>, tensor<36xf32>, tensor<36x36xf32>, tensor<36x36xf32>, tensor<i32>)
  %lu:3 = stablehlo.custom_call @lapack_sgetrf_ffi(%a) : (tensor<36x36xf32>) -> (tensor<36x36xf32>, tensor<36xi32>, tensor<i32>)
  %qr:2 = stablehlo.custom_call @lapack_sgeqrf_ffi(%a) : (tensor<36x36xf32>) -> (tensor<36x36xf32>, tensor<36xf32>)
  %solved = "stablehlo.triangular_solve"(%a, %a) <{left_side = true, lower = true, unit_diagonal = false,
    transpose_a = #stablehlo<transpose NO_TRANSPOSE>}> : (tensor<36x36xf32>, tensor<36x36xf32>) -> tensor<36x36xf32>
  %one = stablehlo.constant dense<1.0> : tensor<36xf32>
  %four = stablehlo.constant dense<4.0> : tensor<36xf32>
  %band:5 = stablehlo.custom_call @lapack_sgtsv_ffi(%one, %four, %one, %a) : (tensor<36xf32>, tensor<36xf32>, tensor<36xf32>, tensor<36x36xf32>) -> (tensor<36xf32>, tensor<36xf32>, tensor<36xf32>, tensor<36x36xf32>, tensor<i32>)
  return %eigen#1, %svd#1, %lu#0, %qr#0, %solved, %band#3 : tensor<36xf32>, tensor<36xf32>, tensor<36x36xf32>, tensor<36x36xf32>, tensor<36x36xf32>, tensor<36x36xf32>
}
