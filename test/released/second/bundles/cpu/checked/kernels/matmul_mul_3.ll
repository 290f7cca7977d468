; matmul_mul_3 f32[1, 1, 1, 4], f32[1, 1, 4, 4], i32[] -> f32[1, 1, 1, 4]
; From model.onnx: Attention node `y`
; Schedule: Vectors { lanes: 4, tile: [], transposes: false }
; Tasks: 1
; Needs: x86_64, ssse3, sse4.1, sse4.2, popcnt
; ModuleID = 'matmul_mul_3'
source_filename = "matmul_mul_3"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noredzone nounwind
define internal void @body(i64 %task, ptr noalias %buffer0, ptr noalias %buffer1, ptr noalias %buffer2, ptr noalias %buffer3) #0 {
start:
  %v2 = load i32, ptr %buffer2, align 4
  %v9.not = icmp slt i32 %v2, 1
  br i1 %v9.not, label %done10, label %loop51.preheader

loop51.preheader:                                 ; preds = %start
  %v43 = getelementptr i8, ptr %buffer0, i64 12
  %v44 = load float, ptr %v43, align 4
  %v46 = insertelement <4 x float> poison, float %v44, i64 0
  %v47 = shufflevector <4 x float> %v46, <4 x float> poison, <4 x i32> zeroinitializer
  %v18 = load <4 x float>, ptr %buffer1, align 4
  %v19 = getelementptr i8, ptr %buffer1, i64 16
  %v20 = load <4 x float>, ptr %v19, align 4
  %v25 = shufflevector <4 x float> %v18, <4 x float> %v20, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v21 = getelementptr i8, ptr %buffer1, i64 32
  %v22 = load <4 x float>, ptr %v21, align 4
  %v23 = getelementptr i8, ptr %buffer1, i64 48
  %v24 = load <4 x float>, ptr %v23, align 4
  %v26 = shufflevector <4 x float> %v22, <4 x float> %v24, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v45 = shufflevector <8 x float> %v25, <8 x float> %v26, <4 x i32> <i32 3, i32 7, i32 11, i32 15>
  %v37 = getelementptr i8, ptr %buffer0, i64 8
  %v38 = load float, ptr %v37, align 4
  %v40 = insertelement <4 x float> poison, float %v38, i64 0
  %v41 = shufflevector <4 x float> %v40, <4 x float> poison, <4 x i32> zeroinitializer
  %v39 = shufflevector <8 x float> %v25, <8 x float> %v26, <4 x i32> <i32 2, i32 6, i32 10, i32 14>
  %v31 = getelementptr i8, ptr %buffer0, i64 4
  %v32 = load float, ptr %v31, align 4
  %v34 = insertelement <4 x float> poison, float %v32, i64 0
  %v35 = shufflevector <4 x float> %v34, <4 x float> poison, <4 x i32> zeroinitializer
  %v33 = shufflevector <8 x float> %v25, <8 x float> %v26, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %v16 = load float, ptr %buffer0, align 4
  %v28 = insertelement <4 x float> poison, float %v16, i64 0
  %v29 = shufflevector <4 x float> %v28, <4 x float> poison, <4 x i32> zeroinitializer
  %v27 = shufflevector <8 x float> %v25, <8 x float> %v26, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %v30 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %v29, <4 x float> %v27, <4 x float> zeroinitializer)
  %v36 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %v35, <4 x float> %v33, <4 x float> %v30)
  %v42 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %v41, <4 x float> %v39, <4 x float> %v36)
  %v48 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %v47, <4 x float> %v45, <4 x float> %v42)
  %v49 = fmul <4 x float> %v48, splat (float 5.000000e-01)
  store <4 x float> %v49, ptr %buffer3, align 4
  br label %loop51

loop51:                                           ; preds = %loop51.preheader, %loop51
  %v52 = phi i64 [ %v54, %loop51 ], [ 0, %loop51.preheader ]
  %v54 = add i64 %v52, 1
  %v55 = icmp ugt i64 %v52, 9223372036854775806
  br i1 %v55, label %loop51, label %done10

done10:                                           ; preds = %loop51, %start
  ret void
}

; Function Attrs: noredzone nounwind
define void @matmul_mul_3(ptr %buffers, ptr %scalars, i64 %task, ptr %scratch) #0 {
  %buffer0 = load ptr, ptr %buffers, align 8
  %buffer1.at = getelementptr i8, ptr %buffers, i64 8
  %buffer1 = load ptr, ptr %buffer1.at, align 8
  %buffer2.at = getelementptr i8, ptr %buffers, i64 16
  %buffer2 = load ptr, ptr %buffer2.at, align 8
  %buffer3.at = getelementptr i8, ptr %buffers, i64 24
  %buffer3 = load ptr, ptr %buffer3.at, align 8
  call void @body(i64 %task, ptr %buffer0, ptr %buffer1, ptr %buffer2, ptr %buffer3)
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #1

attributes #0 = { noredzone nounwind "frame-pointer"="none" "no-builtins" "prefer-vector-width"="512" "probe-stack"="inline-asm" "tune-cpu"="x86-64-v2" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
