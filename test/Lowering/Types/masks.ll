; A vector of i1 has one bit for each lane, in memory and in a bitcast. A poison lane spoils no other.
; RUN: %write %s > /dev/null
; RUN: %execute %t.spv masks u8[8]=99 i32=0,5,0,7 | FileCheck %s
; CHECK: arg0: 10 10 0 1 0 1 1 99

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64-unknown-unknown"

define spir_kernel void @masks(ptr addrspace(1) %out, <4 x i32> %v) {
  %mask = icmp ne <4 x i32> %v, zeroinitializer
  store <4 x i1> %mask, ptr addrspace(1) %out, align 1

  %bits = bitcast <4 x i1> %mask to i4
  %byte = zext i4 %bits to i8
  %out.1 = getelementptr i8, ptr addrspace(1) %out, i64 1
  store i8 %byte, ptr addrspace(1) %out.1

  %loaded = load volatile <4 x i1>, ptr addrspace(1) %out, align 1
  %lanes = zext <4 x i1> %loaded to <4 x i8>
  %out.2 = getelementptr i8, ptr addrspace(1) %out, i64 2
  store <4 x i8> %lanes, ptr addrspace(1) %out.2, align 1

  %slot = alloca <4 x i1>
  %partial = shufflevector <4 x i1> %mask, <4 x i1> poison, <4 x i32> <i32 1, i32 poison, i32 4, i32 poison>
  store <4 x i1> %partial, ptr %slot
  %again = load <4 x i1>, ptr %slot
  %first = extractelement <4 x i1> %again, i32 0
  %first.byte = zext i1 %first to i8
  %out.6 = getelementptr i8, ptr addrspace(1) %out, i64 6
  store i8 %first.byte, ptr addrspace(1) %out.6
  ret void
}
