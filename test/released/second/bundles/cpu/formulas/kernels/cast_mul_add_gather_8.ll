; cast_mul_add_gather_8 i32[], f32[6, 3], i32[] -> f32[3, 3]
; From model.onnx: Slice node `odd`
; Schedule: Vectors { lanes: 4, tile: [1], transposes: false }
; Tasks: 1
; Needs: x86_64, ssse3, sse4.1, sse4.2, popcnt
; ModuleID = 'cast_mul_add_gather_8'
source_filename = "cast_mul_add_gather_8"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noredzone nounwind
define internal void @body(i64 %task, ptr noalias %buffer0, ptr noalias %buffer1, ptr noalias %buffer2, ptr noalias %buffer3) #0 {
start:
  %v2 = load i32, ptr %buffer2, align 4
  %v3 = call i32 @llvm.smax.i32(i32 %v2, i32 0)
  %0 = call i32 @llvm.umin.i32(i32 %v3, i32 3)
  %v5 = zext nneg i32 %0 to i64
  %v6.not = icmp slt i32 %v2, 1
  br i1 %v6.not, label %done7, label %then8

then8:                                            ; preds = %start
  %v15 = load i32, ptr %buffer0, align 4
  br label %loop17

loop17:                                           ; preds = %then8, %done34
  %v18 = phi i64 [ 0, %then8 ], [ %v43, %done34 ]
  %v19 = icmp ult i64 %v18, %v5
  br i1 %v19, label %then35, label %done34

then35:                                           ; preds = %loop17
  %v39.idx = mul i64 %v18, 12
  %v39 = getelementptr i8, ptr %buffer3, i64 %v39.idx
  %v41 = getelementptr i8, ptr %v39, i64 8
  %v20 = trunc i64 %v18 to i32
  %v21 = shl i32 %v20, 1
  %v22 = add i32 %v21, %v15
  %v23 = call i32 @llvm.smax.i32(i32 %v22, i32 0)
  %v24 = call i32 @llvm.smin.i32(i32 %v23, i32 5)
  %narrow = mul nuw nsw i32 %v24, 3
  %v26 = zext nneg i32 %narrow to i64
  %v36 = getelementptr float, ptr %buffer1, i64 %v26
  %v28 = mul nuw nsw i32 %v24, 3
  %v29 = insertelement <4 x i32> poison, i32 %v28, i64 0
  %v30 = shufflevector <4 x i32> %v29, <4 x i32> poison, <4 x i32> zeroinitializer
  %v31 = add nuw nsw <4 x i32> %v30, <i32 0, i32 1, i32 2, i32 3>
  %v32 = icmp samesign ult <4 x i32> %v31, splat (i32 18)
  %v37 = call <4 x float> @llvm.masked.load.v4f32.p0(ptr align 4 %v36, <4 x i1> %v32, <4 x float> <float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float poison>)
  %v38 = shufflevector <4 x float> %v37, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  store <2 x float> %v38, ptr %v39, align 4
  %v40 = extractelement <4 x float> %v37, i64 2
  store float %v40, ptr %v41, align 4
  br label %done34

done34:                                           ; preds = %loop17, %then35
  %v43 = add i64 %v18, 1
  %v44 = icmp slt i64 %v43, 3
  br i1 %v44, label %loop17, label %done7

done7:                                            ; preds = %done34, %start
  ret void
}

; Function Attrs: noredzone nounwind
define void @cast_mul_add_gather_8(ptr %buffers, ptr %scalars, i64 %task, ptr %scratch) #0 {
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

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <4 x float> @llvm.masked.load.v4f32.p0(ptr captures(none), <4 x i1>, <4 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #2

attributes #0 = { noredzone nounwind "frame-pointer"="none" "no-builtins" "prefer-vector-width"="512" "probe-stack"="inline-asm" "tune-cpu"="x86-64-v2" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
