; shli_shrsi_add_andi_1 i8[3] -> i8[3]
; From model.mlir:1, 4
; Schedule: Vectors { lanes: 4, tile: [], transposes: false }
; Tasks: 1
; Needs: x86_64, ssse3, sse4.1, sse4.2, popcnt
; ModuleID = 'shli_shrsi_add_andi_1'
source_filename = "shli_shrsi_add_andi_1"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noredzone nounwind
define internal void @body(i64 %task, ptr noalias %buffer0, ptr noalias %buffer1) #0 {
start:
  %v3 = call <4 x i8> @llvm.masked.load.v4i8.p0(ptr align 1 %buffer0, <4 x i1> <i1 true, i1 true, i1 true, i1 false>, <4 x i8> <i8 poison, i8 poison, i8 poison, i8 0>)
  %0 = shl <4 x i8> %v3, splat (i8 1)
  %v8 = and <4 x i8> %0, <i8 14, i8 14, i8 14, i8 poison>
  %v10 = shufflevector <4 x i8> %v8, <4 x i8> poison, <2 x i32> <i32 0, i32 1>
  store <2 x i8> %v10, ptr %buffer1, align 1
  %v12 = extractelement <4 x i8> %v8, i64 2
  %v13 = getelementptr i8, ptr %buffer1, i64 2
  store i8 %v12, ptr %v13, align 1
  ret void
}

; Function Attrs: noredzone nounwind
define void @shli_shrsi_add_andi_1(ptr %buffers, ptr %scalars, i64 %task, ptr %scratch) #0 {
  %buffer0 = load ptr, ptr %buffers, align 8
  %buffer1.at = getelementptr i8, ptr %buffers, i64 8
  %buffer1 = load ptr, ptr %buffer1.at, align 8
  call void @body(i64 %task, ptr %buffer0, ptr %buffer1)
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <4 x i8> @llvm.masked.load.v4i8.p0(ptr captures(none), <4 x i1>, <4 x i8>) #1

attributes #0 = { noredzone nounwind "frame-pointer"="none" "no-builtins" "prefer-vector-width"="512" "probe-stack"="inline-asm" "tune-cpu"="x86-64-v2" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
