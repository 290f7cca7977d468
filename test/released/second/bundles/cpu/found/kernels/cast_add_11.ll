; cast_add_11 i32[] -> f32[6]
; From model.onnx: Range node `counted`
; Schedule: Vectors { lanes: 4, tile: [], transposes: false }
; Tasks: 1
; Needs: x86_64, ssse3, sse4.1, sse4.2, popcnt
; ModuleID = 'cast_add_11'
source_filename = "cast_add_11"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noredzone nounwind
define internal void @body(i64 %task, ptr noalias %buffer0, ptr noalias %buffer1) #0 {
start:
  %v2 = load i32, ptr %buffer0, align 4
  %v9.not = icmp slt i32 %v2, 1
  %v28 = getelementptr i8, ptr %buffer1, i64 16
  br i1 %v9.not, label %done10, label %loop18.preheader

loop18.preheader:                                 ; preds = %start
  store <4 x float> <float 1.000000e+00, float 2.000000e+00, float 3.000000e+00, float 4.000000e+00>, ptr %buffer1, align 4
  br label %loop18

loop18:                                           ; preds = %loop18.preheader, %loop18
  %v19 = phi i64 [ %v21, %loop18 ], [ 0, %loop18.preheader ]
  %v21 = add i64 %v19, 1
  %v22 = icmp ugt i64 %v19, 9223372036854775806
  br i1 %v22, label %loop18, label %done23

done23:                                           ; preds = %loop18
  store <2 x float> <float 5.000000e+00, float 6.000000e+00>, ptr %v28, align 4
  br label %done10

done10:                                           ; preds = %start, %done23
  ret void
}

; Function Attrs: noredzone nounwind
define void @cast_add_11(ptr %buffers, ptr %scalars, i64 %task, ptr %scratch) #0 {
  %buffer0 = load ptr, ptr %buffers, align 8
  %buffer1.at = getelementptr i8, ptr %buffers, i64 8
  %buffer1 = load ptr, ptr %buffer1.at, align 8
  call void @body(i64 %task, ptr %buffer0, ptr %buffer1)
  ret void
}

attributes #0 = { noredzone nounwind "frame-pointer"="none" "no-builtins" "prefer-vector-width"="512" "probe-stack"="inline-asm" "tune-cpu"="x86-64-v2" }
