; No access chain goes into a private vector, for which Mesa gives wrong results.
; RUN: %write %s > /dev/null
; RUN: %execute %t.spv alone i32[]=10,11,12,13 i64=2 | FileCheck %s
; RUN: %execute %t.spv nested i32[]=10,11,12,13 i64=2 | FileCheck %s
; CHECK: arg0: 10 12 12 13
target triple = "spir64"

define spir_kernel void @alone(ptr addrspace(1) %data, i64 %lane) {
  %copy = alloca <4 x i32>
  %before = load <4 x i32>, ptr addrspace(1) %data
  store <4 x i32> %before, ptr %copy
  %from = getelementptr <4 x i32>, ptr %copy, i64 0, i64 %lane
  %moved = load i32, ptr %from
  %to = getelementptr <4 x i32>, ptr %copy, i64 0, i64 1
  store i32 %moved, ptr %to
  %after = load <4 x i32>, ptr %copy
  store <4 x i32> %after, ptr addrspace(1) %data
  ret void
}

define spir_kernel void @nested(ptr addrspace(1) %data, i64 %lane) {
  %pair = alloca [2 x <4 x i32>]
  %copy = getelementptr [2 x <4 x i32>], ptr %pair, i64 0, i64 1
  %before = load <4 x i32>, ptr addrspace(1) %data
  store <4 x i32> %before, ptr %copy
  %from = getelementptr inbounds [2 x <4 x i32>], ptr %pair, i64 0, i64 1, i64 %lane
  %moved = load i32, ptr %from
  %to = getelementptr inbounds [2 x <4 x i32>], ptr %pair, i64 0, i64 1, i64 1
  store i32 %moved, ptr %to
  %after = load <4 x i32>, ptr %copy
  store <4 x i32> %after, ptr addrspace(1) %data
  ret void
}
