; copy_9 f32[8, 3], i32[] -> f32[2, 3]
; From model.onnx: Slice node `head`
; Schedule: Vectors { lanes: 4, tile: [], transposes: false }
; Tasks: 1
; Needs: x86_64, ssse3, sse4.1, sse4.2, popcnt
; ModuleID = 'copy_9'
source_filename = "copy_9"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noredzone nounwind
define internal void @body(i64 %task, ptr noalias %buffer0, ptr noalias %buffer1, ptr noalias %buffer2) #0 {
start:
  %v2 = load i32, ptr %buffer1, align 4
  %v14.not = icmp slt i32 %v2, 1
  %v29 = getelementptr i8, ptr %buffer0, i64 16
  %v32 = getelementptr i8, ptr %buffer2, i64 16
  br i1 %v14.not, label %done15, label %loop23.preheader

loop23.preheader:                                 ; preds = %start
  %v21 = load <4 x float>, ptr %buffer0, align 4
  store <4 x float> %v21, ptr %buffer2, align 4
  br label %loop23

loop23:                                           ; preds = %loop23.preheader, %loop23
  %v24 = phi i64 [ %v26, %loop23 ], [ 0, %loop23.preheader ]
  %v26 = add i64 %v24, 1
  %v27 = icmp ugt i64 %v24, 9223372036854775806
  br i1 %v27, label %loop23, label %done28

done28:                                           ; preds = %loop23
  %v30 = load <4 x float>, ptr %v29, align 4
  %v31 = shufflevector <4 x float> %v30, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  store <2 x float> %v31, ptr %v32, align 4
  br label %done15

done15:                                           ; preds = %start, %done28
  ret void
}

; Function Attrs: noredzone nounwind
define void @copy_9(ptr %buffers, ptr %scalars, i64 %task, ptr %scratch) #0 {
  %buffer0 = load ptr, ptr %buffers, align 8
  %buffer1.at = getelementptr i8, ptr %buffers, i64 8
  %buffer1 = load ptr, ptr %buffer1.at, align 8
  %buffer2.at = getelementptr i8, ptr %buffers, i64 16
  %buffer2 = load ptr, ptr %buffer2.at, align 8
  call void @body(i64 %task, ptr %buffer0, ptr %buffer1, ptr %buffer2)
  ret void
}

attributes #0 = { noredzone nounwind "frame-pointer"="none" "no-builtins" "prefer-vector-width"="512" "probe-stack"="inline-asm" "tune-cpu"="x86-64-v2" }
