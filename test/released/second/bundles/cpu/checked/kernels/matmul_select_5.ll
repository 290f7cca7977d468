; matmul_select_5 i1[1], f32[1, 1, 1, 4], i32[], f32[1, 1, 4, 4] -> f32[1, 1, 1, 4]
; From model.onnx: Attention node `y`
; Schedule: Tiles { rows: 1, vectors: 1, lanes: 4, task_tiles: 1, task_panels: 1, inner: 4, depth: 4, prefetch:
;   false, reads_ahead: false, dot: None }
; Tasks: 1
; Needs: x86_64, ssse3, sse4.1, sse4.2, popcnt
; ModuleID = 'matmul_select_5'
source_filename = "matmul_select_5"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noredzone nounwind
define internal void @body(i64 %task, ptr noalias %buffer0, ptr noalias %buffer1, ptr noalias %buffer2, ptr noalias %buffer3, ptr noalias %buffer4) #0 {
start:
  %v2 = load i32, ptr %buffer2, align 4
  %v3 = icmp sgt i32 %v2, 0
  %v5 = load <4 x float>, ptr %buffer3, align 4
  %v6 = insertelement <4 x i1> poison, i1 %v3, i64 0
  %v7 = shufflevector <4 x i1> %v6, <4 x i1> poison, <4 x i32> zeroinitializer
  %v8 = select <4 x i1> %v7, <4 x float> %v5, <4 x float> zeroinitializer
  %v10 = load float, ptr %buffer1, align 4
  %v11 = select i1 %v3, float %v10, float 0.000000e+00
  %v12 = insertelement <4 x float> poison, float %v11, i64 0
  %v13 = shufflevector <4 x float> %v12, <4 x float> poison, <4 x i32> zeroinitializer
  %v14 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %v13, <4 x float> %v8, <4 x float> zeroinitializer)
  %v15 = icmp sgt i32 %v2, 1
  %v16 = getelementptr i8, ptr %buffer3, i64 16
  %v17 = load <4 x float>, ptr %v16, align 4
  %v18 = insertelement <4 x i1> poison, i1 %v15, i64 0
  %v19 = shufflevector <4 x i1> %v18, <4 x i1> poison, <4 x i32> zeroinitializer
  %v20 = select <4 x i1> %v19, <4 x float> %v17, <4 x float> zeroinitializer
  %v21 = getelementptr i8, ptr %buffer1, i64 4
  %v22 = load float, ptr %v21, align 4
  %v23 = select i1 %v15, float %v22, float 0.000000e+00
  %v24 = insertelement <4 x float> poison, float %v23, i64 0
  %v25 = shufflevector <4 x float> %v24, <4 x float> poison, <4 x i32> zeroinitializer
  %v26 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %v25, <4 x float> %v20, <4 x float> %v14)
  %v27 = icmp sgt i32 %v2, 2
  %v28 = getelementptr i8, ptr %buffer3, i64 32
  %v29 = load <4 x float>, ptr %v28, align 4
  %v30 = insertelement <4 x i1> poison, i1 %v27, i64 0
  %v31 = shufflevector <4 x i1> %v30, <4 x i1> poison, <4 x i32> zeroinitializer
  %v32 = select <4 x i1> %v31, <4 x float> %v29, <4 x float> zeroinitializer
  %v33 = getelementptr i8, ptr %buffer1, i64 8
  %v34 = load float, ptr %v33, align 4
  %v35 = select i1 %v27, float %v34, float 0.000000e+00
  %v36 = insertelement <4 x float> poison, float %v35, i64 0
  %v37 = shufflevector <4 x float> %v36, <4 x float> poison, <4 x i32> zeroinitializer
  %v38 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %v37, <4 x float> %v32, <4 x float> %v26)
  %v39 = icmp sgt i32 %v2, 3
  %v40 = getelementptr i8, ptr %buffer3, i64 48
  %v41 = load <4 x float>, ptr %v40, align 4
  %v42 = insertelement <4 x i1> poison, i1 %v39, i64 0
  %v43 = shufflevector <4 x i1> %v42, <4 x i1> poison, <4 x i32> zeroinitializer
  %v44 = select <4 x i1> %v43, <4 x float> %v41, <4 x float> zeroinitializer
  %v45 = getelementptr i8, ptr %buffer1, i64 12
  %v46 = load float, ptr %v45, align 4
  %v47 = select i1 %v39, float %v46, float 0.000000e+00
  %v48 = insertelement <4 x float> poison, float %v47, i64 0
  %v49 = shufflevector <4 x float> %v48, <4 x float> poison, <4 x i32> zeroinitializer
  %v50 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %v49, <4 x float> %v44, <4 x float> %v38)
  %v52 = load i8, ptr %buffer0, align 1
  %v53 = icmp ne i8 %v52, 0
  %v54 = insertelement <4 x i1> poison, i1 %v53, i64 0
  %v55 = shufflevector <4 x i1> %v54, <4 x i1> poison, <4 x i32> zeroinitializer
  %v56 = select <4 x i1> %v55, <4 x float> splat (float 0x7FF8000000000000), <4 x float> %v50
  store <4 x float> %v56, ptr %buffer4, align 4
  ret void
}

; Function Attrs: noredzone nounwind
define void @matmul_select_5(ptr %buffers, ptr %scalars, i64 %task, ptr %scratch) #0 {
  %buffer0 = load ptr, ptr %buffers, align 8
  %buffer1.at = getelementptr i8, ptr %buffers, i64 8
  %buffer1 = load ptr, ptr %buffer1.at, align 8
  %buffer2.at = getelementptr i8, ptr %buffers, i64 16
  %buffer2 = load ptr, ptr %buffer2.at, align 8
  %buffer3.at = getelementptr i8, ptr %buffers, i64 24
  %buffer3 = load ptr, ptr %buffer3.at, align 8
  %buffer4.at = getelementptr i8, ptr %buffers, i64 32
  %buffer4 = load ptr, ptr %buffer4.at, align 8
  call void @body(i64 %task, ptr %buffer0, ptr %buffer1, ptr %buffer2, ptr %buffer3, ptr %buffer4)
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #1

attributes #0 = { noredzone nounwind "frame-pointer"="none" "no-builtins" "prefer-vector-width"="512" "probe-stack"="inline-asm" "tune-cpu"="x86-64-v2" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
