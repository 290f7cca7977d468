; update_7 f32[14, 3], i32[3], f32[6, 3], i32[] -> f32[14, 3]
; From model.onnx: Concat node `joined`
; Schedule: Vectors { lanes: 4, tile: [], transposes: false }
; Tasks: 1
; Needs: x86_64, ssse3, sse4.1, sse4.2, popcnt
; ModuleID = 'update_7'
source_filename = "update_7"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noredzone nounwind
define internal void @body(i64 %task, ptr noalias %buffer0, ptr noalias %buffer1, ptr noalias %buffer2, ptr noalias %buffer3) #0 {
start:
  %v2 = load i32, ptr %buffer3, align 4
  %v14.not = icmp slt i32 %v2, 1
  %v40 = getelementptr i8, ptr %buffer2, i64 64
  br i1 %v14.not, label %done15, label %then16

then16:                                           ; preds = %start
  %0 = call i32 @llvm.umin.i32(i32 %v2, i32 6)
  %narrow = mul nuw nsw i32 %0, 3
  %narrow2 = add nuw nsw i32 %narrow, 3
  %1 = lshr i32 %narrow2, 2
  %2 = call i32 @llvm.umin.i32(i32 %1, i32 4)
  %v17 = zext nneg i32 %2 to i64
  %v21 = load i32, ptr %buffer1, align 4
  %v22 = call i32 @llvm.smax.i32(i32 %v21, i32 0)
  %v23 = call i32 @llvm.smin.i32(i32 %v22, i32 8)
  %narrow3 = mul nuw nsw i32 %v23, 3
  %v25 = zext nneg i32 %narrow3 to i64
  %v26.not = icmp eq i32 %1, 0
  %v32 = getelementptr float, ptr %buffer0, i64 %v25
  %v33 = call ptr @llvm.strip.invariant.group.p0(ptr %v32)
  br i1 %v26.not, label %done37, label %loop27

loop27:                                           ; preds = %then16, %loop27
  %v28 = phi i64 [ %v35, %loop27 ], [ 0, %then16 ]
  %v29 = shl i64 %v28, 2
  %v30 = getelementptr float, ptr %buffer2, i64 %v29
  %v31 = load <4 x float>, ptr %v30, align 4
  %v34 = getelementptr float, ptr %v33, i64 %v29
  store <4 x float> %v31, ptr %v34, align 4
  %v35 = add i64 %v28, 1
  %v36 = icmp slt i64 %v35, %v17
  br i1 %v36, label %loop27, label %done37

done37:                                           ; preds = %loop27, %then16
  %v41 = call <4 x float> @llvm.masked.load.v4f32.p0(ptr align 4 %v40, <4 x i1> <i1 true, i1 true, i1 false, i1 false>, <4 x float> poison)
  %v42 = shufflevector <4 x float> %v41, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v43 = getelementptr i8, ptr %v32, i64 64
  store <2 x float> %v42, ptr %v43, align 4
  br label %done15

done15:                                           ; preds = %start, %done37
  ret void
}

; Function Attrs: noredzone nounwind
define void @update_7(ptr %buffers, ptr %scalars, i64 %task, ptr %scratch) #0 {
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

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare ptr @llvm.strip.invariant.group.p0(ptr) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #2

attributes #0 = { noredzone nounwind "frame-pointer"="none" "no-builtins" "prefer-vector-width"="512" "probe-stack"="inline-asm" "tune-cpu"="x86-64-v2" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
