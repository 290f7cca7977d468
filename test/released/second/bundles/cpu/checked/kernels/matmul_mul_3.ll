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
  br i1 %v9.not, label %done10, label %loop85.preheader

loop85.preheader:                                 ; preds = %start
  %v66 = getelementptr i8, ptr %buffer0, i64 12
  %v67 = load float, ptr %v66, align 4
  %v80 = insertelement <4 x float> poison, float %v67, i64 0
  %v81 = shufflevector <4 x float> %v80, <4 x float> poison, <4 x i32> zeroinitializer
  %v68 = getelementptr i8, ptr %buffer1, i64 12
  %v69 = load float, ptr %v68, align 4
  %v76 = insertelement <4 x float> poison, float %v69, i64 0
  %v70 = getelementptr i8, ptr %buffer1, i64 28
  %v71 = load float, ptr %v70, align 4
  %v77 = insertelement <4 x float> %v76, float %v71, i64 1
  %v72 = getelementptr i8, ptr %buffer1, i64 44
  %v73 = load float, ptr %v72, align 4
  %v78 = insertelement <4 x float> %v77, float %v73, i64 2
  %v74 = getelementptr i8, ptr %buffer1, i64 60
  %v75 = load float, ptr %v74, align 4
  %v79 = insertelement <4 x float> %v78, float %v75, i64 3
  %v49 = getelementptr i8, ptr %buffer0, i64 8
  %v50 = load float, ptr %v49, align 4
  %v63 = insertelement <4 x float> poison, float %v50, i64 0
  %v64 = shufflevector <4 x float> %v63, <4 x float> poison, <4 x i32> zeroinitializer
  %v51 = getelementptr i8, ptr %buffer1, i64 8
  %v52 = load float, ptr %v51, align 4
  %v59 = insertelement <4 x float> poison, float %v52, i64 0
  %v53 = getelementptr i8, ptr %buffer1, i64 24
  %v54 = load float, ptr %v53, align 4
  %v60 = insertelement <4 x float> %v59, float %v54, i64 1
  %v55 = getelementptr i8, ptr %buffer1, i64 40
  %v56 = load float, ptr %v55, align 4
  %v61 = insertelement <4 x float> %v60, float %v56, i64 2
  %v57 = getelementptr i8, ptr %buffer1, i64 56
  %v58 = load float, ptr %v57, align 4
  %v62 = insertelement <4 x float> %v61, float %v58, i64 3
  %v32 = getelementptr i8, ptr %buffer0, i64 4
  %v33 = load float, ptr %v32, align 4
  %v46 = insertelement <4 x float> poison, float %v33, i64 0
  %v47 = shufflevector <4 x float> %v46, <4 x float> poison, <4 x i32> zeroinitializer
  %v34 = getelementptr i8, ptr %buffer1, i64 4
  %v35 = load float, ptr %v34, align 4
  %v42 = insertelement <4 x float> poison, float %v35, i64 0
  %v36 = getelementptr i8, ptr %buffer1, i64 20
  %v37 = load float, ptr %v36, align 4
  %v43 = insertelement <4 x float> %v42, float %v37, i64 1
  %v38 = getelementptr i8, ptr %buffer1, i64 36
  %v39 = load float, ptr %v38, align 4
  %v44 = insertelement <4 x float> %v43, float %v39, i64 2
  %v40 = getelementptr i8, ptr %buffer1, i64 52
  %v41 = load float, ptr %v40, align 4
  %v45 = insertelement <4 x float> %v44, float %v41, i64 3
  %v16 = load float, ptr %buffer0, align 4
  %v29 = insertelement <4 x float> poison, float %v16, i64 0
  %v30 = shufflevector <4 x float> %v29, <4 x float> poison, <4 x i32> zeroinitializer
  %v18 = load float, ptr %buffer1, align 4
  %v25 = insertelement <4 x float> poison, float %v18, i64 0
  %v19 = getelementptr i8, ptr %buffer1, i64 16
  %v20 = load float, ptr %v19, align 4
  %v26 = insertelement <4 x float> %v25, float %v20, i64 1
  %v21 = getelementptr i8, ptr %buffer1, i64 32
  %v22 = load float, ptr %v21, align 4
  %v27 = insertelement <4 x float> %v26, float %v22, i64 2
  %v23 = getelementptr i8, ptr %buffer1, i64 48
  %v24 = load float, ptr %v23, align 4
  %v28 = insertelement <4 x float> %v27, float %v24, i64 3
  %v31 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %v30, <4 x float> %v28, <4 x float> zeroinitializer)
  %v48 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %v47, <4 x float> %v45, <4 x float> %v31)
  %v65 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %v64, <4 x float> %v62, <4 x float> %v48)
  %v82 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %v81, <4 x float> %v79, <4 x float> %v65)
  %v83 = fmul <4 x float> %v82, splat (float 5.000000e-01)
  store <4 x float> %v83, ptr %buffer3, align 4
  br label %loop85

loop85:                                           ; preds = %loop85.preheader, %loop85
  %v86 = phi i64 [ %v88, %loop85 ], [ 0, %loop85.preheader ]
  %v88 = add i64 %v86, 1
  %v89 = icmp ugt i64 %v86, 9223372036854775806
  br i1 %v89, label %loop85, label %done10

done10:                                           ; preds = %loop85, %start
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
