; max_sub_exp_div_4 f32[1, 1, 1, 4], i32[] -> f32[1, 1, 1, 4]
; From model.onnx: Attention node `y`
; Schedule: Rows { lanes: 4 }
; Tasks: 1
; Needs: x86_64, ssse3, sse4.1, sse4.2, popcnt
; ModuleID = 'max_sub_exp_div_4'
source_filename = "max_sub_exp_div_4"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noredzone nounwind
define internal void @body(i64 %task, ptr noalias %buffer0, ptr noalias %buffer1, ptr noalias %buffer2) #0 {
start:
  %v2 = load i32, ptr %buffer1, align 4
  %v3 = insertelement <4 x i32> poison, i32 %v2, i64 0
  %v4 = shufflevector <4 x i32> %v3, <4 x i32> poison, <4 x i32> zeroinitializer
  %v5 = icmp sgt <4 x i32> %v4, <i32 0, i32 1, i32 2, i32 3>
  %v7 = load <4 x float>, ptr %buffer0, align 4
  %v8 = select <4 x i1> %v5, <4 x float> %v7, <4 x float> splat (float 0xFFF0000000000000)
  %v9 = shufflevector <4 x float> %v8, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v10 = shufflevector <4 x float> %v8, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v11 = call <2 x float> @llvm.maximum.v2f32(<2 x float> %v9, <2 x float> %v10)
  %v12 = extractelement <2 x float> %v11, i64 0
  %v13 = extractelement <2 x float> %v11, i64 1
  %v14 = call float @llvm.maximum.f32(float %v12, float %v13)
  %v15 = insertelement <4 x float> poison, float %v14, i64 0
  %v16 = shufflevector <4 x float> %v15, <4 x float> poison, <4 x i32> zeroinitializer
  %v17 = fsub <4 x float> %v7, %v16
  %v18 = fcmp olt <4 x float> %v17, splat (float -1.260000e+02)
  %v19 = select <4 x i1> %v18, <4 x float> splat (float -1.260000e+02), <4 x float> %v17
  %v20 = fmul <4 x float> %v19, splat (float 0x3FF7154760000000)
  %v21 = fadd <4 x float> %v20, splat (float 0x4168000FC0000000)
  %v22 = fadd <4 x float> %v21, splat (float 0xC168000FC0000000)
  %v23 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %v22, <4 x float> splat (float 0xBFE62E4000000000), <4 x float> %v19)
  %v24 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %v22, <4 x float> splat (float 0xBEB7F7D1C0000000), <4 x float> %v23)
  %v25 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %v24, <4 x float> splat (float 0x3F56A23640000000), <4 x float> splat (float 0x3F8123A8E0000000))
  %v26 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %v25, <4 x float> %v24, <4 x float> splat (float 0x3FA5558F60000000))
  %v27 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %v26, <4 x float> %v24, <4 x float> splat (float 0x3FC5554900000000))
  %v28 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %v27, <4 x float> %v24, <4 x float> splat (float 0x3FDFFFFFC0000000))
  %v29 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %v28, <4 x float> %v24, <4 x float> splat (float 1.000000e+00))
  %v30 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %v29, <4 x float> %v24, <4 x float> splat (float 1.000000e+00))
  %v31 = bitcast <4 x float> %v30 to <4 x i32>
  %v32 = bitcast <4 x float> %v21 to <4 x i32>
  %v33 = shl <4 x i32> %v32, splat (i32 23)
  %v34 = add <4 x i32> %v33, %v31
  %v35 = call <4 x i32> @llvm.umin.v4i32(<4 x i32> %v34, <4 x i32> splat (i32 1065353216))
  %v36 = bitcast <4 x i32> %v35 to <4 x float>
  %v37 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %v36, <4 x float> splat (float 5.000000e-01), <4 x float> splat (float 5.000000e-01))
  %v38 = bitcast <4 x float> %v37 to <4 x i32>
  %v39 = call <4 x i32> @llvm.umax.v4i32(<4 x i32> %v34, <4 x i32> %v38)
  %v40 = fcmp ole <4 x float> %v17, splat (float 0x40562E42E0000000)
  %v41 = fadd <4 x float> %v17, splat (float 0x7FF0000000000000)
  %v42 = add <4 x i32> %v39, splat (i32 -1056964608)
  %v43 = bitcast <4 x i32> %v42 to <4 x float>
  %v44 = select <4 x i1> %v40, <4 x float> %v43, <4 x float> %v41
  %0 = fadd <4 x float> %v44, zeroinitializer
  %v46 = select <4 x i1> %v5, <4 x float> %0, <4 x float> zeroinitializer
  %v47 = shufflevector <4 x float> %v46, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v48 = shufflevector <4 x float> %v46, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v49 = fadd <2 x float> %v47, %v48
  %v50 = extractelement <2 x float> %v49, i64 0
  %v51 = extractelement <2 x float> %v49, i64 1
  %v52 = fadd float %v50, %v51
  %v53 = insertelement <4 x float> poison, float %v52, i64 0
  %v54 = shufflevector <4 x float> %v53, <4 x float> poison, <4 x i32> zeroinitializer
  %v55 = fdiv <4 x float> %v44, %v54
  store <4 x float> %v55, ptr %buffer2, align 4
  ret void
}

; Function Attrs: noredzone nounwind
define void @max_sub_exp_div_4(ptr %buffers, ptr %scalars, i64 %task, ptr %scratch) #0 {
  %buffer0 = load ptr, ptr %buffers, align 8
  %buffer1.at = getelementptr i8, ptr %buffers, i64 8
  %buffer1 = load ptr, ptr %buffer1.at, align 8
  %buffer2.at = getelementptr i8, ptr %buffers, i64 16
  %buffer2 = load ptr, ptr %buffer2.at, align 8
  call void @body(i64 %task, ptr %buffer0, ptr %buffer1, ptr %buffer2)
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maximum.f32(float, float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.maximum.v2f32(<2 x float>, <2 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.umax.v4i32(<4 x i32>, <4 x i32>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.umin.v4i32(<4 x i32>, <4 x i32>) #1

attributes #0 = { noredzone nounwind "frame-pointer"="none" "no-builtins" "prefer-vector-width"="512" "probe-stack"="inline-asm" "tune-cpu"="x86-64-v2" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
