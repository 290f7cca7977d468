; sum_4 f32[2, 16, 3], i32[] -> f32[2, 3]
; From model.onnx: ReduceSum node `sum`
; Schedule: Vectors { lanes: 4, tile: [1], transposes: false }
; Tasks: 1
; Needs: x86_64, ssse3, sse4.1, sse4.2, popcnt
; ModuleID = 'sum_4'
source_filename = "sum_4"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noredzone nounwind
define internal void @body(i64 %task, ptr noalias %buffer0, ptr noalias %buffer1, ptr noalias %buffer2) #0 {
start:
  %v2 = load i32, ptr %buffer1, align 4
  %v3 = icmp sgt i32 %v2, 0
  %v4 = insertelement <4 x i1> poison, i1 %v3, i64 0
  %v5 = shufflevector <4 x i1> %v4, <4 x i1> poison, <4 x i32> zeroinitializer
  %v6 = icmp sgt i32 %v2, 1
  %v7 = insertelement <4 x i1> poison, i1 %v6, i64 0
  %v8 = shufflevector <4 x i1> %v7, <4 x i1> poison, <4 x i32> zeroinitializer
  %v9 = icmp sgt i32 %v2, 2
  %v10 = insertelement <4 x i1> poison, i1 %v9, i64 0
  %v11 = shufflevector <4 x i1> %v10, <4 x i1> poison, <4 x i32> zeroinitializer
  %v12 = icmp sgt i32 %v2, 3
  %v13 = insertelement <4 x i1> poison, i1 %v12, i64 0
  %v14 = shufflevector <4 x i1> %v13, <4 x i1> poison, <4 x i32> zeroinitializer
  %v15 = icmp sgt i32 %v2, 4
  %v16 = insertelement <4 x i1> poison, i1 %v15, i64 0
  %v17 = shufflevector <4 x i1> %v16, <4 x i1> poison, <4 x i32> zeroinitializer
  %v18 = icmp sgt i32 %v2, 5
  %v19 = insertelement <4 x i1> poison, i1 %v18, i64 0
  %v20 = shufflevector <4 x i1> %v19, <4 x i1> poison, <4 x i32> zeroinitializer
  %v21 = icmp sgt i32 %v2, 6
  %v22 = insertelement <4 x i1> poison, i1 %v21, i64 0
  %v23 = shufflevector <4 x i1> %v22, <4 x i1> poison, <4 x i32> zeroinitializer
  %v24 = icmp sgt i32 %v2, 7
  %v25 = insertelement <4 x i1> poison, i1 %v24, i64 0
  %v26 = shufflevector <4 x i1> %v25, <4 x i1> poison, <4 x i32> zeroinitializer
  %v27 = icmp sgt i32 %v2, 8
  %v28 = insertelement <4 x i1> poison, i1 %v27, i64 0
  %v29 = shufflevector <4 x i1> %v28, <4 x i1> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 poison>
  %v30 = icmp sgt i32 %v2, 9
  %v31 = insertelement <4 x i1> poison, i1 %v30, i64 0
  %v32 = shufflevector <4 x i1> %v31, <4 x i1> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 poison>
  %v33 = icmp sgt i32 %v2, 10
  %v34 = insertelement <4 x i1> poison, i1 %v33, i64 0
  %v35 = shufflevector <4 x i1> %v34, <4 x i1> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 poison>
  %v36 = icmp sgt i32 %v2, 11
  %v37 = insertelement <4 x i1> poison, i1 %v36, i64 0
  %v38 = shufflevector <4 x i1> %v37, <4 x i1> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 poison>
  %v39 = icmp sgt i32 %v2, 12
  %v40 = insertelement <4 x i1> poison, i1 %v39, i64 0
  %v41 = shufflevector <4 x i1> %v40, <4 x i1> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 poison>
  %v42 = icmp sgt i32 %v2, 13
  %v43 = insertelement <4 x i1> poison, i1 %v42, i64 0
  %v44 = shufflevector <4 x i1> %v43, <4 x i1> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 poison>
  %v45 = icmp sgt i32 %v2, 14
  %v46 = insertelement <4 x i1> poison, i1 %v45, i64 0
  %v47 = shufflevector <4 x i1> %v46, <4 x i1> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 poison>
  %v48 = icmp sgt i32 %v2, 15
  %v49 = insertelement <4 x i1> poison, i1 %v48, i64 0
  %v50 = shufflevector <4 x i1> %v49, <4 x i1> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 poison>
  br label %loop52

loop52:                                           ; preds = %start, %loop52
  %v53 = phi i64 [ 0, %start ], [ %v131, %loop52 ]
  %v55.idx = mul i64 %v53, 192
  %v55 = getelementptr i8, ptr %buffer0, i64 %v55.idx
  %v56 = load <4 x float>, ptr %v55, align 4
  %0 = fadd <4 x float> %v56, zeroinitializer
  %v58 = select <4 x i1> %v5, <4 x float> %0, <4 x float> zeroinitializer
  %v59 = getelementptr i8, ptr %v55, i64 12
  %v60 = load <4 x float>, ptr %v59, align 4
  %v61 = select <4 x i1> %v8, <4 x float> %v60, <4 x float> zeroinitializer
  %v62 = fadd <4 x float> %v58, %v61
  %v63 = getelementptr i8, ptr %v55, i64 24
  %v64 = load <4 x float>, ptr %v63, align 4
  %v65 = select <4 x i1> %v11, <4 x float> %v64, <4 x float> zeroinitializer
  %v66 = fadd <4 x float> %v62, %v65
  %v67 = getelementptr i8, ptr %v55, i64 36
  %v68 = load <4 x float>, ptr %v67, align 4
  %v69 = select <4 x i1> %v14, <4 x float> %v68, <4 x float> zeroinitializer
  %v70 = fadd <4 x float> %v66, %v69
  %v71 = getelementptr i8, ptr %v55, i64 48
  %v72 = load <4 x float>, ptr %v71, align 4
  %v73 = select <4 x i1> %v17, <4 x float> %v72, <4 x float> zeroinitializer
  %v74 = fadd <4 x float> %v70, %v73
  %v75 = getelementptr i8, ptr %v55, i64 60
  %v76 = load <4 x float>, ptr %v75, align 4
  %v77 = select <4 x i1> %v20, <4 x float> %v76, <4 x float> zeroinitializer
  %v78 = fadd <4 x float> %v74, %v77
  %v79 = getelementptr i8, ptr %v55, i64 72
  %v80 = load <4 x float>, ptr %v79, align 4
  %v81 = select <4 x i1> %v23, <4 x float> %v80, <4 x float> zeroinitializer
  %v82 = fadd <4 x float> %v78, %v81
  %v83 = getelementptr i8, ptr %v55, i64 84
  %v84 = load <4 x float>, ptr %v83, align 4
  %v85 = select <4 x i1> %v26, <4 x float> %v84, <4 x float> <float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float poison>
  %v86 = fadd <4 x float> %v82, %v85
  %v87 = getelementptr i8, ptr %v55, i64 96
  %v88 = load <4 x float>, ptr %v87, align 4
  %v89 = select <4 x i1> %v29, <4 x float> %v88, <4 x float> <float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float poison>
  %v90 = fadd <4 x float> %v86, %v89
  %v91 = getelementptr i8, ptr %v55, i64 108
  %v92 = load <4 x float>, ptr %v91, align 4
  %v93 = select <4 x i1> %v32, <4 x float> %v92, <4 x float> <float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float poison>
  %v94 = fadd <4 x float> %v90, %v93
  %v95 = getelementptr i8, ptr %v55, i64 120
  %v96 = load <4 x float>, ptr %v95, align 4
  %v97 = select <4 x i1> %v35, <4 x float> %v96, <4 x float> <float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float poison>
  %v98 = fadd <4 x float> %v94, %v97
  %v99 = getelementptr i8, ptr %v55, i64 132
  %v100 = load <4 x float>, ptr %v99, align 4
  %v101 = select <4 x i1> %v38, <4 x float> %v100, <4 x float> <float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float poison>
  %v102 = fadd <4 x float> %v98, %v101
  %v103 = getelementptr i8, ptr %v55, i64 144
  %v104 = load <4 x float>, ptr %v103, align 4
  %v105 = select <4 x i1> %v41, <4 x float> %v104, <4 x float> <float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float poison>
  %v106 = fadd <4 x float> %v102, %v105
  %v107 = getelementptr i8, ptr %v55, i64 156
  %v108 = load <4 x float>, ptr %v107, align 4
  %v109 = select <4 x i1> %v44, <4 x float> %v108, <4 x float> <float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float poison>
  %v110 = fadd <4 x float> %v106, %v109
  %v111 = getelementptr i8, ptr %v55, i64 168
  %v112 = load <4 x float>, ptr %v111, align 4
  %v113 = select <4 x i1> %v47, <4 x float> %v112, <4 x float> <float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float poison>
  %v114 = fadd <4 x float> %v110, %v113
  %v115 = trunc i64 %v53 to i32
  %v116 = mul i32 %v115, 48
  %v117 = insertelement <4 x i32> poison, i32 %v116, i64 0
  %v118 = shufflevector <4 x i32> %v117, <4 x i32> poison, <4 x i32> zeroinitializer
  %v120.reass = add <4 x i32> %v118, <i32 45, i32 46, i32 47, i32 48>
  %v121 = icmp ult <4 x i32> %v120.reass, splat (i32 96)
  %v122 = getelementptr i8, ptr %v55, i64 180
  %v123 = call <4 x float> @llvm.masked.load.v4f32.p0(ptr align 4 %v122, <4 x i1> %v121, <4 x float> <float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float poison>)
  %v124 = select <4 x i1> %v50, <4 x float> %v123, <4 x float> <float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float poison>
  %v125 = fadd <4 x float> %v114, %v124
  %v126 = shufflevector <4 x float> %v125, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v128.idx = mul i64 %v53, 12
  %v128 = getelementptr i8, ptr %buffer2, i64 %v128.idx
  store <2 x float> %v126, ptr %v128, align 4
  %v129 = extractelement <4 x float> %v125, i64 2
  %v130 = getelementptr i8, ptr %v128, i64 8
  store float %v129, ptr %v130, align 4
  %v131 = add i64 %v53, 1
  %v132 = icmp slt i64 %v131, 2
  br i1 %v132, label %loop52, label %done133

done133:                                          ; preds = %loop52
  ret void
}

; Function Attrs: noredzone nounwind
define void @sum_4(ptr %buffers, ptr %scalars, i64 %task, ptr %scratch) #0 {
  %buffer0 = load ptr, ptr %buffers, align 8
  %buffer1.at = getelementptr i8, ptr %buffers, i64 8
  %buffer1 = load ptr, ptr %buffer1.at, align 8
  %buffer2.at = getelementptr i8, ptr %buffers, i64 16
  %buffer2 = load ptr, ptr %buffer2.at, align 8
  call void @body(i64 %task, ptr %buffer0, ptr %buffer1, ptr %buffer2)
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <4 x float> @llvm.masked.load.v4f32.p0(ptr captures(none), <4 x i1>, <4 x float>) #1

attributes #0 = { noredzone nounwind "frame-pointer"="none" "no-builtins" "prefer-vector-width"="512" "probe-stack"="inline-asm" "tune-cpu"="x86-64-v2" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
