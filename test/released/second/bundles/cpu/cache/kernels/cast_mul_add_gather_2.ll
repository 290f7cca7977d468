; cast_mul_add_gather_2 i32[2], f32[2, 4, 3], i32[] -> f32[2, 4, 3]
; From model.onnx
; Schedule: Vectors { lanes: 4, tile: [1, 3], transposes: false }
; Tasks: 1
; Needs: x86_64, ssse3, sse4.1, sse4.2, popcnt
; ModuleID = 'cast_mul_add_gather_2'
source_filename = "cast_mul_add_gather_2"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noredzone nounwind
define internal void @body(i64 %task, ptr noalias %buffer0, ptr noalias %buffer1, ptr noalias %buffer2, ptr noalias %buffer3) #0 {
start:
  %v2 = load i32, ptr %buffer2, align 4
  %v9.not = icmp slt i32 %v2, 1
  br i1 %v9.not, label %done10, label %then11

then11:                                           ; preds = %start
  %v16 = load i32, ptr %buffer0, align 4
  br label %loop18

loop18:                                           ; preds = %then11, %done105.loopexit
  %v19 = phi i64 [ 0, %then11 ], [ %v106, %done105.loopexit ]
  %v20 = trunc i64 %v19 to i32
  %v21 = mul i32 %v16, %v20
  %v22 = insertelement <4 x i32> poison, i32 %v21, i64 0
  %0 = mul <4 x i32> %v22, <i32 3, i32 poison, i32 poison, i32 poison>
  %1 = shufflevector <4 x i32> %0, <4 x i32> poison, <4 x i32> zeroinitializer
  %v25 = add <4 x i32> %1, <i32 0, i32 3, i32 6, i32 9>
  %v26 = call <4 x i32> @llvm.smax.v4i32(<4 x i32> %v25, <4 x i32> zeroinitializer)
  %v27 = call <4 x i32> @llvm.smin.v4i32(<4 x i32> %v26, <4 x i32> splat (i32 21))
  %v28 = zext nneg <4 x i32> %v27 to <4 x i64>
  %v29 = extractelement <4 x i64> %v28, i64 0
  %v30 = call i64 @llvm.umin.i64(i64 %v29, i64 23)
  %v31 = getelementptr float, ptr %buffer1, i64 %v30
  %v32 = load float, ptr %v31, align 4
  %v33 = extractelement <4 x i64> %v28, i64 1
  %v34 = call i64 @llvm.umin.i64(i64 %v33, i64 23)
  %v35 = getelementptr float, ptr %buffer1, i64 %v34
  %v36 = load float, ptr %v35, align 4
  %v37 = extractelement <4 x i64> %v28, i64 2
  %v38 = call i64 @llvm.umin.i64(i64 %v37, i64 23)
  %v39 = getelementptr float, ptr %buffer1, i64 %v38
  %v40 = load float, ptr %v39, align 4
  %v41 = extractelement <4 x i64> %v28, i64 3
  %v42 = call i64 @llvm.umin.i64(i64 %v41, i64 23)
  %v43 = getelementptr float, ptr %buffer1, i64 %v42
  %v44 = load float, ptr %v43, align 4
  %v45 = insertelement <4 x float> poison, float %v32, i64 0
  %v46 = insertelement <4 x float> %v45, float %v36, i64 1
  %v47 = insertelement <4 x float> %v46, float %v40, i64 2
  %v48 = insertelement <4 x float> %v47, float %v44, i64 3
  %v49 = add nuw nsw <4 x i64> %v28, splat (i64 1)
  %v50 = extractelement <4 x i64> %v49, i64 0
  %v51 = call i64 @llvm.umin.i64(i64 %v50, i64 23)
  %v52 = getelementptr float, ptr %buffer1, i64 %v51
  %v53 = load float, ptr %v52, align 4
  %v54 = extractelement <4 x i64> %v49, i64 1
  %v55 = call i64 @llvm.umin.i64(i64 %v54, i64 23)
  %v56 = getelementptr float, ptr %buffer1, i64 %v55
  %v57 = load float, ptr %v56, align 4
  %v58 = extractelement <4 x i64> %v49, i64 2
  %v59 = call i64 @llvm.umin.i64(i64 %v58, i64 23)
  %v60 = getelementptr float, ptr %buffer1, i64 %v59
  %v61 = load float, ptr %v60, align 4
  %v62 = extractelement <4 x i64> %v49, i64 3
  %v63 = call i64 @llvm.umin.i64(i64 %v62, i64 23)
  %v64 = getelementptr float, ptr %buffer1, i64 %v63
  %v65 = load float, ptr %v64, align 4
  %v66 = insertelement <4 x float> poison, float %v53, i64 0
  %v67 = insertelement <4 x float> %v66, float %v57, i64 1
  %v68 = insertelement <4 x float> %v67, float %v61, i64 2
  %v69 = insertelement <4 x float> %v68, float %v65, i64 3
  %v70 = add nuw nsw <4 x i64> %v28, splat (i64 2)
  %v71 = extractelement <4 x i64> %v70, i64 0
  %v72 = call i64 @llvm.umin.i64(i64 %v71, i64 23)
  %v73 = getelementptr float, ptr %buffer1, i64 %v72
  %v74 = load float, ptr %v73, align 4
  %v75 = extractelement <4 x i64> %v70, i64 1
  %v76 = call i64 @llvm.umin.i64(i64 %v75, i64 23)
  %v77 = getelementptr float, ptr %buffer1, i64 %v76
  %v78 = load float, ptr %v77, align 4
  %v79 = extractelement <4 x i64> %v70, i64 2
  %v80 = call i64 @llvm.umin.i64(i64 %v79, i64 23)
  %v81 = getelementptr float, ptr %buffer1, i64 %v80
  %v82 = load float, ptr %v81, align 4
  %v83 = extractelement <4 x i64> %v70, i64 3
  %v84 = call i64 @llvm.umin.i64(i64 %v83, i64 23)
  %v85 = getelementptr float, ptr %buffer1, i64 %v84
  %v86 = load float, ptr %v85, align 4
  %v87 = insertelement <4 x float> poison, float %v74, i64 0
  %v88 = insertelement <4 x float> %v87, float %v78, i64 1
  %v89 = insertelement <4 x float> %v88, float %v82, i64 2
  %v90 = insertelement <4 x float> %v89, float %v86, i64 3
  %v92 = shufflevector <4 x float> %v48, <4 x float> %v69, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v93 = shufflevector <4 x float> %v90, <4 x float> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 0, i32 1, i32 2, i32 3>
  %v94 = shufflevector <8 x float> %v92, <8 x float> %v93, <4 x i32> <i32 0, i32 4, i32 8, i32 1>
  %v95 = shufflevector <8 x float> %v92, <8 x float> %v93, <4 x i32> <i32 5, i32 9, i32 2, i32 6>
  %v96 = shufflevector <8 x float> %v92, <8 x float> %v93, <4 x i32> <i32 10, i32 3, i32 7, i32 11>
  %v100.idx = mul i64 %v19, 48
  %v100 = getelementptr i8, ptr %buffer3, i64 %v100.idx
  %v101 = getelementptr i8, ptr %v100, i64 16
  %v102 = getelementptr i8, ptr %v100, i64 32
  br label %loop98

loop98:                                           ; preds = %loop18, %loop98
  %v99 = phi i64 [ %v103, %loop98 ], [ 0, %loop18 ]
  %v103 = add i64 %v99, 1
  %v104 = icmp ugt i64 %v99, 9223372036854775806
  br i1 %v104, label %loop98, label %done105.loopexit

done105.loopexit:                                 ; preds = %loop98
  store <4 x float> %v94, ptr %v100, align 4
  store <4 x float> %v95, ptr %v101, align 4
  store <4 x float> %v96, ptr %v102, align 4
  %v106 = add i64 %v19, 1
  %v107 = icmp slt i64 %v106, 2
  br i1 %v107, label %loop18, label %done10

done10:                                           ; preds = %done105.loopexit, %start
  ret void
}

; Function Attrs: noredzone nounwind
define void @cast_mul_add_gather_2(ptr %buffers, ptr %scalars, i64 %task, ptr %scratch) #0 {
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
declare <4 x i32> @llvm.smax.v4i32(<4 x i32>, <4 x i32>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.smin.v4i32(<4 x i32>, <4 x i32>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #1

attributes #0 = { noredzone nounwind "frame-pointer"="none" "no-builtins" "prefer-vector-width"="512" "probe-stack"="inline-asm" "tune-cpu"="x86-64-v2" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
