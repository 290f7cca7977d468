; max_cast_maxsi_xori_1 i64[1], i1[1] -> i32[], i1[]
; From model.onnx: Attention node `y`
; Schedule: Vectors { lanes: 1, tile: [], transposes: false }
; Tasks: 1
; Needs: x86_64, ssse3, sse4.1, sse4.2, popcnt
; ModuleID = 'max_cast_maxsi_xori_1'
source_filename = "max_cast_maxsi_xori_1"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noredzone nounwind
define internal void @body(i64 %task, ptr noalias %buffer0, ptr noalias %buffer1, ptr noalias %buffer2, ptr noalias %buffer3) #0 {
start:
  %v2 = load i64, ptr %buffer0, align 8
  %v3 = trunc i64 %v2 to i32
  %v6 = load i8, ptr %buffer1, align 1
  %v7.not = icmp eq i8 %v6, 0
  %v8 = call i32 @llvm.smax.i32(i32 %v3, i32 0)
  %v9 = call i32 @llvm.smin.i32(i32 %v8, i32 4)
  store i32 %v9, ptr %buffer2, align 4
  %v12 = zext i1 %v7.not to i8
  store i8 %v12, ptr %buffer3, align 1
  ret void
}

; Function Attrs: noredzone nounwind
define void @max_cast_maxsi_xori_1(ptr %buffers, ptr %scalars, i64 %task, ptr %scratch) #0 {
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
declare i32 @llvm.smax.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #1

attributes #0 = { noredzone nounwind "frame-pointer"="none" "no-builtins" "prefer-vector-width"="512" "probe-stack"="inline-asm" "tune-cpu"="x86-64-v2" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
