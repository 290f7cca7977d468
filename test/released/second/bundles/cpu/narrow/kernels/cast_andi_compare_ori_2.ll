; cast_andi_compare_ori_2 i8[3] -> f32[3]
; From model.mlir:3
; Schedule: Vectors { lanes: 4, tile: [], transposes: false }
; Tasks: 1
; Needs: x86_64, ssse3, sse4.1, sse4.2, popcnt
; ModuleID = 'cast_andi_compare_ori_2'
source_filename = "cast_andi_compare_ori_2"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noredzone nounwind
define internal void @body(i64 %task, ptr noalias %buffer0, ptr noalias %buffer1) #0 {
start:
  %v3 = call <4 x i8> @llvm.masked.load.v4i8.p0(ptr align 1 %buffer0, <4 x i1> <i1 true, i1 true, i1 true, i1 false>, <4 x i8> <i8 poison, i8 poison, i8 poison, i8 0>)
  %0 = and <4 x i8> %v3, splat (i8 127)
  %v5 = zext nneg <4 x i8> %0 to <4 x i32>
  %v6 = icmp eq <4 x i8> %0, splat (i8 127)
  %v7 = icmp samesign ult <4 x i8> %0, splat (i8 8)
  %v8 = uitofp nneg <4 x i8> %0 to <4 x float>
  %v9 = fmul <4 x float> %v8, <float 0x3F60000000000000, float 0x3F60000000000000, float 0x3F60000000000000, float poison>
  %v10 = bitcast <4 x float> %v9 to <4 x i32>
  %v11 = shl nuw nsw <4 x i32> %v5, splat (i32 20)
  %v12 = add nuw nsw <4 x i32> %v11, <i32 1006632960, i32 1006632960, i32 1006632960, i32 poison>
  %v13 = select <4 x i1> %v7, <4 x i32> %v10, <4 x i32> %v12
  %v14 = select <4 x i1> %v6, <4 x i32> <i32 2143289344, i32 2143289344, i32 2143289344, i32 poison>, <4 x i32> %v13
  %v3.signext = sext <4 x i8> %v3 to <4 x i32>
  %v16 = and <4 x i32> %v3.signext, <i32 -2147483648, i32 -2147483648, i32 -2147483648, i32 poison>
  %v17 = or disjoint <4 x i32> %v14, %v16
  %v18 = bitcast <4 x i32> %v17 to <4 x float>
  %v19 = shufflevector <4 x float> %v18, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  store <2 x float> %v19, ptr %buffer1, align 4
  %v21 = extractelement <4 x float> %v18, i64 2
  %v22 = getelementptr i8, ptr %buffer1, i64 8
  store float %v21, ptr %v22, align 4
  ret void
}

; Function Attrs: noredzone nounwind
define void @cast_andi_compare_ori_2(ptr %buffers, ptr %scalars, i64 %task, ptr %scratch) #0 {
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
