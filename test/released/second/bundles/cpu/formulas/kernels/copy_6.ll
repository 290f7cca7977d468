; copy_6 f32[8, 3], i32[] -> f32[14, 3]
; From model.onnx: Concat node `joined`
; Schedule: Vectors { lanes: 4, tile: [3], transposes: false }
; Tasks: 1
; Needs: x86_64, ssse3, sse4.1, sse4.2, popcnt
; ModuleID = 'copy_6'
source_filename = "copy_6"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noredzone nounwind
define internal void @body(i64 %task, ptr noalias %buffer0, ptr noalias %buffer1, ptr noalias %buffer2) #0 {
start:
  %v2 = load i32, ptr %buffer1, align 4
  %v9.not = icmp slt i32 %v2, 1
  %v96 = getelementptr i8, ptr %buffer2, i64 144
  %v97 = getelementptr i8, ptr %buffer2, i64 156
  %v98 = getelementptr i8, ptr %buffer2, i64 148
  %v99 = getelementptr i8, ptr %buffer2, i64 160
  %v100 = getelementptr i8, ptr %buffer2, i64 152
  %v101 = getelementptr i8, ptr %buffer2, i64 164
  br i1 %v9.not, label %done10, label %then11

then11:                                           ; preds = %start
  %0 = call i32 @llvm.umin.i32(i32 %v2, i32 14)
  %narrow = add nuw nsw i32 %0, 3
  %1 = lshr i32 %narrow, 2
  %2 = call i32 @llvm.umin.i32(i32 %1, i32 3)
  %v12 = zext nneg i32 %2 to i64
  %v15.not = icmp eq i32 %1, 0
  br i1 %v15.not, label %done95, label %loop16

loop16:                                           ; preds = %then11, %loop16
  %v17 = phi i64 [ %v93, %loop16 ], [ 0, %then11 ]
  %3 = and i64 %v17, 4611686018427387902
  %v19 = icmp eq i64 %3, 0
  %v20 = mul i64 %v17, 12
  %v21 = call i64 @llvm.umin.i64(i64 %v20, i64 23)
  %v22 = getelementptr float, ptr %buffer0, i64 %v21
  %v23 = load float, ptr %v22, align 4
  %v24 = or disjoint i64 %v20, 3
  %v25 = call i64 @llvm.umin.i64(i64 %v24, i64 23)
  %v26 = getelementptr float, ptr %buffer0, i64 %v25
  %v27 = load float, ptr %v26, align 4
  %v28 = add i64 %v20, 6
  %v29 = call i64 @llvm.umin.i64(i64 %v28, i64 23)
  %v30 = getelementptr float, ptr %buffer0, i64 %v29
  %v31 = load float, ptr %v30, align 4
  %v32 = add i64 %v20, 9
  %v33 = call i64 @llvm.umin.i64(i64 %v32, i64 23)
  %v34 = getelementptr float, ptr %buffer0, i64 %v33
  %v35 = load float, ptr %v34, align 4
  %v36 = insertelement <4 x float> poison, float %v23, i64 0
  %v37 = insertelement <4 x float> %v36, float %v27, i64 1
  %v38 = insertelement <4 x float> %v37, float %v31, i64 2
  %v39 = insertelement <4 x float> %v38, float %v35, i64 3
  %v40 = insertelement <4 x i1> poison, i1 %v19, i64 0
  %v41 = shufflevector <4 x i1> %v40, <4 x i1> poison, <4 x i32> zeroinitializer
  %v42 = select <4 x i1> %v41, <4 x float> %v39, <4 x float> zeroinitializer
  %v43 = or disjoint i64 %v20, 1
  %v44 = call i64 @llvm.umin.i64(i64 %v43, i64 23)
  %v45 = getelementptr float, ptr %buffer0, i64 %v44
  %v46 = load float, ptr %v45, align 4
  %v47 = add i64 %v20, 4
  %v48 = call i64 @llvm.umin.i64(i64 %v47, i64 23)
  %v49 = getelementptr float, ptr %buffer0, i64 %v48
  %v50 = load float, ptr %v49, align 4
  %v51 = add i64 %v20, 7
  %v52 = call i64 @llvm.umin.i64(i64 %v51, i64 23)
  %v53 = getelementptr float, ptr %buffer0, i64 %v52
  %v54 = load float, ptr %v53, align 4
  %v55 = add i64 %v20, 10
  %v56 = call i64 @llvm.umin.i64(i64 %v55, i64 23)
  %v57 = getelementptr float, ptr %buffer0, i64 %v56
  %v58 = load float, ptr %v57, align 4
  %v59 = insertelement <4 x float> poison, float %v46, i64 0
  %v60 = insertelement <4 x float> %v59, float %v50, i64 1
  %v61 = insertelement <4 x float> %v60, float %v54, i64 2
  %v62 = insertelement <4 x float> %v61, float %v58, i64 3
  %v63 = select <4 x i1> %v41, <4 x float> %v62, <4 x float> zeroinitializer
  %v64 = or disjoint i64 %v20, 2
  %v65 = call i64 @llvm.umin.i64(i64 %v64, i64 23)
  %v66 = getelementptr float, ptr %buffer0, i64 %v65
  %v67 = load float, ptr %v66, align 4
  %v68 = add i64 %v20, 5
  %v69 = call i64 @llvm.umin.i64(i64 %v68, i64 23)
  %v70 = getelementptr float, ptr %buffer0, i64 %v69
  %v71 = load float, ptr %v70, align 4
  %v72 = add i64 %v20, 8
  %v73 = call i64 @llvm.umin.i64(i64 %v72, i64 23)
  %v74 = getelementptr float, ptr %buffer0, i64 %v73
  %v75 = load float, ptr %v74, align 4
  %v76 = add i64 %v20, 11
  %v77 = call i64 @llvm.umin.i64(i64 %v76, i64 23)
  %v78 = getelementptr float, ptr %buffer0, i64 %v77
  %v79 = load float, ptr %v78, align 4
  %v80 = insertelement <4 x float> poison, float %v67, i64 0
  %v81 = insertelement <4 x float> %v80, float %v71, i64 1
  %v82 = insertelement <4 x float> %v81, float %v75, i64 2
  %v83 = insertelement <4 x float> %v82, float %v79, i64 3
  %v84 = select <4 x i1> %v41, <4 x float> %v83, <4 x float> zeroinitializer
  %v85 = shufflevector <4 x float> %v42, <4 x float> %v63, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v86 = shufflevector <4 x float> %v84, <4 x float> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 0, i32 1, i32 2, i32 3>
  %v87 = shufflevector <8 x float> %v85, <8 x float> %v86, <4 x i32> <i32 0, i32 4, i32 8, i32 1>
  %v88 = getelementptr float, ptr %buffer2, i64 %v20
  store <4 x float> %v87, ptr %v88, align 4
  %v89 = shufflevector <8 x float> %v85, <8 x float> %v86, <4 x i32> <i32 5, i32 9, i32 2, i32 6>
  %v90 = getelementptr i8, ptr %v88, i64 16
  store <4 x float> %v89, ptr %v90, align 4
  %v91 = shufflevector <8 x float> %v85, <8 x float> %v86, <4 x i32> <i32 10, i32 3, i32 7, i32 11>
  %v92 = getelementptr i8, ptr %v88, i64 32
  store <4 x float> %v91, ptr %v92, align 4
  %v93 = add i64 %v17, 1
  %v94 = icmp slt i64 %v93, %v12
  br i1 %v94, label %loop16, label %done95

done95:                                           ; preds = %loop16, %then11
  store float 0.000000e+00, ptr %v96, align 4
  store float 0.000000e+00, ptr %v97, align 4
  store float 0.000000e+00, ptr %v98, align 4
  store float 0.000000e+00, ptr %v99, align 4
  store float 0.000000e+00, ptr %v100, align 4
  store float 0.000000e+00, ptr %v101, align 4
  br label %done10

done10:                                           ; preds = %start, %done95
  ret void
}

; Function Attrs: noredzone nounwind
define void @copy_6(ptr %buffers, ptr %scalars, i64 %task, ptr %scratch) #0 {
  %buffer0 = load ptr, ptr %buffers, align 8
  %buffer1.at = getelementptr i8, ptr %buffers, i64 8
  %buffer1 = load ptr, ptr %buffer1.at, align 8
  %buffer2.at = getelementptr i8, ptr %buffers, i64 16
  %buffer2 = load ptr, ptr %buffer2.at, align 8
  call void @body(i64 %task, ptr %buffer0, ptr %buffer1, ptr %buffer2)
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #1

attributes #0 = { noredzone nounwind "frame-pointer"="none" "no-builtins" "prefer-vector-width"="512" "probe-stack"="inline-asm" "tune-cpu"="x86-64-v2" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
