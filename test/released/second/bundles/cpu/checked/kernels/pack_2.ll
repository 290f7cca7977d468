; pack_2 i32[] -> i32[]
; From model.onnx: Attention node `y`
; Schedule: Vectors { lanes: 1, tile: [], transposes: false }
; Tasks: 1
; Needs: x86_64, ssse3, sse4.1, sse4.2, popcnt
; ModuleID = 'pack_2'
source_filename = "pack_2"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noredzone nounwind
define internal void @body(i64 %task, ptr noalias %buffer0, ptr noalias %buffer1) #0 {
start:
  %v2 = load i32, ptr %buffer0, align 4
  store i32 %v2, ptr %buffer1, align 4
  ret void
}

; Function Attrs: noredzone nounwind
define void @pack_2(ptr %buffers, ptr %scalars, i64 %task, ptr %scratch) #0 {
  %buffer0 = load ptr, ptr %buffers, align 8
  %buffer1.at = getelementptr i8, ptr %buffers, i64 8
  %buffer1 = load ptr, ptr %buffer1.at, align 8
  call void @body(i64 %task, ptr %buffer0, ptr %buffer1)
  ret void
}

attributes #0 = { noredzone nounwind "frame-pointer"="none" "no-builtins" "prefer-vector-width"="512" "probe-stack"="inline-asm" "tune-cpu"="x86-64-v2" }
