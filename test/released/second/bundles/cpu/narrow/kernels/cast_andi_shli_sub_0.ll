; cast_andi_shli_sub_0 i8[3], f32[3] -> i8[3]
; From model.mlir:3
; Schedule: Vectors { lanes: 4, tile: [], transposes: false }
; Tasks: 1
; Needs: x86_64, ssse3, sse4.1, sse4.2, popcnt
; ModuleID = 'cast_andi_shli_sub_0'
source_filename = "cast_andi_shli_sub_0"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: noredzone nounwind
define internal void @body(i64 %task, ptr noalias %buffer0, ptr noalias %buffer1, ptr noalias %buffer2) #0 {
start:
  %v3 = call <4 x float> @llvm.masked.load.v4f32.p0(ptr align 4 %buffer1, <4 x i1> <i1 true, i1 true, i1 true, i1 false>, <4 x float> <float poison, float poison, float poison, float 0.000000e+00>)
  %v5 = call <4 x i8> @llvm.masked.load.v4i8.p0(ptr align 1 %buffer0, <4 x i1> <i1 true, i1 true, i1 true, i1 false>, <4 x i8> <i8 poison, i8 poison, i8 poison, i8 0>)
  %0 = and <4 x i8> %v5, splat (i8 127)
  %v7 = zext nneg <4 x i8> %0 to <4 x i32>
  %v8 = icmp eq <4 x i8> %0, splat (i8 127)
  %v9 = icmp samesign ult <4 x i8> %0, splat (i8 8)
  %v10 = uitofp nneg <4 x i8> %0 to <4 x float>
  %v11 = fmul <4 x float> %v10, splat (float 0x3F60000000000000)
  %v12 = bitcast <4 x float> %v11 to <4 x i32>
  %v13 = shl nuw nsw <4 x i32> %v7, splat (i32 20)
  %v14 = add nuw nsw <4 x i32> %v13, splat (i32 1006632960)
  %v15 = select <4 x i1> %v9, <4 x i32> %v12, <4 x i32> %v14
  %v16 = select <4 x i1> %v8, <4 x i32> splat (i32 2143289344), <4 x i32> %v15
  %v5.signext = sext <4 x i8> %v5 to <4 x i32>
  %v18 = and <4 x i32> %v5.signext, splat (i32 -2147483648)
  %v19 = or disjoint <4 x i32> %v16, %v18
  %v20 = bitcast <4 x i32> %v19 to <4 x float>
  %v21 = fmul <4 x float> %v3, %v20
  %v22 = bitcast <4 x float> %v21 to <4 x i32>
  %1 = call <4 x float> @llvm.fabs.v4f32(<4 x float> %v21)
  %v23 = bitcast <4 x float> %1 to <4 x i32>
  %v24 = icmp samesign ugt <4 x i32> %v23, splat (i32 2139095040)
  %v25 = call <4 x i32> @llvm.smin.v4i32(<4 x i32> %v23, <4 x i32> splat (i32 2139095040))
  %v26 = icmp samesign ult <4 x i32> %v23, splat (i32 1015021568)
  %v27 = call <4 x float> @llvm.fabs.v4f32(<4 x float> %v21)
  %v28 = fmul <4 x float> %v27, splat (float 5.120000e+02)
  %v29 = call <4 x float> @llvm.roundeven.v4f32(<4 x float> %v28)
  %v30.inv = fcmp ord <4 x float> %v29, zeroinitializer
  %v31 = select <4 x i1> %v30.inv, <4 x float> %v29, <4 x float> zeroinitializer
  %v34 = fcmp ogt <4 x float> %v31, splat (float 0x41DFFFFFE0000000)
  %v35 = select <4 x i1> %v34, <4 x float> splat (float 0x41DFFFFFE0000000), <4 x float> %v31
  %v36 = fptosi <4 x float> %v35 to <4 x i32>
  %v37 = fcmp oge <4 x float> %v29, splat (float 0x41E0000000000000)
  %v38 = select <4 x i1> %v37, <4 x i32> splat (i32 2147483647), <4 x i32> %v36
  %v39 = lshr <4 x i32> %v25, splat (i32 20)
  %v40 = and <4 x i32> %v39, splat (i32 1)
  %v41 = add nuw nsw <4 x i32> %v25, %v40
  %v42 = add nuw <4 x i32> %v41, splat (i32 524287)
  %v43 = ashr <4 x i32> %v42, splat (i32 20)
  %v44 = add nsw <4 x i32> %v43, splat (i32 -960)
  %v45 = select <4 x i1> %v26, <4 x i32> %v38, <4 x i32> %v44
  %v46 = call <4 x i32> @llvm.smin.v4i32(<4 x i32> %v45, <4 x i32> splat (i32 127))
  %v47 = select <4 x i1> %v24, <4 x i32> splat (i32 127), <4 x i32> %v46
  %2 = lshr <4 x i32> %v22, splat (i32 24)
  %v49 = and <4 x i32> %2, splat (i32 128)
  %v50 = or <4 x i32> %v47, %v49
  %v51 = trunc <4 x i32> %v50 to <4 x i8>
  %v52 = shufflevector <4 x i8> %v51, <4 x i8> poison, <2 x i32> <i32 0, i32 1>
  store <2 x i8> %v52, ptr %buffer2, align 1
  %v54 = extractelement <4 x i8> %v51, i64 2
  %v55 = getelementptr i8, ptr %buffer2, i64 2
  store i8 %v54, ptr %v55, align 1
  ret void
}

; Function Attrs: noredzone nounwind
define void @cast_andi_shli_sub_0(ptr %buffers, ptr %scalars, i64 %task, ptr %scratch) #0 {
  %buffer0 = load ptr, ptr %buffers, align 8
  %buffer1.at = getelementptr i8, ptr %buffers, i64 8
  %buffer1 = load ptr, ptr %buffer1.at, align 8
  %buffer2.at = getelementptr i8, ptr %buffers, i64 16
  %buffer2 = load ptr, ptr %buffer2.at, align 8
  call void @body(i64 %task, ptr %buffer0, ptr %buffer1, ptr %buffer2)
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fabs.v4f32(<4 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <4 x i8> @llvm.masked.load.v4i8.p0(ptr captures(none), <4 x i1>, <4 x i8>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare <4 x float> @llvm.masked.load.v4f32.p0(ptr captures(none), <4 x i1>, <4 x float>) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.roundeven.v4f32(<4 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.smin.v4i32(<4 x i32>, <4 x i32>) #1

attributes #0 = { noredzone nounwind "frame-pointer"="none" "no-builtins" "prefer-vector-width"="512" "probe-stack"="inline-asm" "tune-cpu"="x86-64-v2" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
