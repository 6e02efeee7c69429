; This has the shape of what SYCL's compiler makes of joint_matrix: classes around the matrices, loops that construct
; arrays of them, bfloat16 as a class, a packed B, a layout that is not a constant, and a length of 64 bits.
; RUN: %write %s | not grep OpExtension
; RUN: %execute %t.spv product f32[16] f32[2] x16[]=0x3f80,0x4000,0x4040,0xbf80,0,0x3f80,0x4000,0x4000 i32=1 --global 8 --local 8 | FileCheck %s
; A is [1 2 3 -1; 0 1 2 2]. B, packed in pairs of rows, is [1 3 0 2; 2 -1 1 2] twice. Tile 0 is A B, and tile 1 is twice
; a product of ones. Both are stored by columns, and the sums of the first one's rows follow.
; CHECK: arg0: 6 8 11 3 1 3 10 10 8 8 8 8 8 8 8 8
; CHECK-NEXT: arg1: 28 24

; spirv-val lacks the capabilities of SPV_INTEL_joint_matrix.
; RUN: llvm-spirv %s --spirv-ext=+all -o %t.spv
; Intel's CPU runtime refuses the capability of the packed layout.
; RUN: llvm-spirv -to-text %t.spv -o - | not grep PackedCooperativeMatrixINTEL
; RUN: %read %t.spv --spirv-target-env=SPV-IR | FileCheck %s --check-prefix=NATIVE --implicit-check-not="getelementptr i8, ptr %"
; NATIVE: call spir_func i32 @_Z34__spirv_CooperativeMatrixLengthKHR
; NATIVE-DAG: StoreKHR{{.*}}, i32 0, i64 2, i32 0)
; NATIVE-DAG: StoreKHR{{.*}}, i32 1, i64 2, i32 0)

target triple = "spir64"

%A = type target("spirv.CooperativeMatrixKHR", i16, 3, 2, 4, 0)
%B = type target("spirv.CooperativeMatrixKHR", i16, 3, 4, 4, 1)
%C = type target("spirv.CooperativeMatrixKHR", float, 3, 2, 4, 2)
%bfloat16 = type { i16 }
%joint_matrix = type { %C }
%Tile = type { float, %joint_matrix }

define spir_kernel void @product(ptr addrspace(1) %out, ptr addrspace(1) %sums, ptr addrspace(1) %in, i32 %layout) !intel_reqd_sub_group_size !{i32 8} {
entry:
  %tiles = alloca [2 x %Tile], align 16
  %one = alloca %bfloat16
  %end = getelementptr inbounds i8, ptr %tiles, i64 32
  br label %construct

construct:
  %next = phi ptr [ %tiles, %entry ], [ %after, %construct ]
  store float 2.0, ptr %next, align 16
  %after = getelementptr inbounds i8, ptr %next, i64 16
  %built = icmp eq ptr %after, %end
  br i1 %built, label %multiply, label %construct

multiply:
  %zeros = call spir_func %C @_Z26__spirv_CompositeConstructf(float 0.0)
  %a = call spir_func %A @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS18bfloat16imi(ptr addrspace(1) %in, i32 0, i64 4, i32 0)
  %b = call spir_func %B @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1K8bfloat16imi(ptr addrspace(1) %in, i32 2, i64 0, i32 0)
  %ab = call spir_func %C @__spirv_CooperativeMatrixMulAddKHR(%A %a, %B %b, %C %zeros, i64 64)
  %first = getelementptr inbounds i8, ptr %tiles, i64 8
  store %C %ab, ptr %first
  store i16 u0x3f80, ptr %one
  %a.ones = call spir_func %A @_Z26__spirv_CompositeConstruct8bfloat16(ptr byval(%bfloat16) %one)
  %b.ones = call spir_func %B @_Z26__spirv_CompositeConstruct8bfloat16.1(ptr byval(%bfloat16) %one)
  %fours = call spir_func %C @__spirv_CooperativeMatrixMulAddKHR(%A %a.ones, %B %b.ones, %C %zeros, i64 64)
  %second = getelementptr inbounds i8, ptr %tiles, i64 24
  store %C %fours, ptr %second
  %first.generic = addrspacecast ptr %first to ptr addrspace(4)
  %tile = getelementptr inbounds i8, ptr %tiles, i64 16
  %tile.generic = addrspacecast ptr %tile to ptr addrspace(4)
  br label %test

test:
  %i = phi i64 [ 0, %multiply ], [ %i.next, %visit ]
  %current = load %C, ptr %first
  %length = call spir_func i64 @__spirv_CooperativeMatrixLengthKHR(%C %current)
  %more = icmp ult i64 %i, %length
  br i1 %more, label %visit, label %store

visit:
  %address = call spir_func ptr addrspace(4) @__spirv_AccessChain(ptr addrspace(4) %first.generic, i64 %i)
  %element = load float, ptr addrspace(4) %address
  %place = call spir_func <2 x i32> @__spirv_JointMatrixGetElementCoordINTEL(%C %current, i64 %i)
  %row = extractelement <2 x i32> %place, i64 0
  %sum = getelementptr float, ptr addrspace(1) %sums, i32 %row
  %old = atomicrmw fadd ptr addrspace(1) %sum, float %element syncscope("device") monotonic
  call spir_func void @scale(ptr addrspace(4) %tile.generic, i64 %i)
  %i.next = add i64 %i, 1
  br label %test

store:
  call spir_func void @_Z33__spirv_CooperativeMatrixStoreKHRPU3AS1fPvimi(ptr addrspace(1) %out, %C %current, i32 %layout, i64 2, i32 0)
  %out.second = getelementptr inbounds i8, ptr addrspace(1) %out, i64 32
  %scaled = load %C, ptr %second
  call spir_func void @_Z33__spirv_CooperativeMatrixStoreKHRPU3AS1fPvimi(ptr addrspace(1) %out.second, %C %scaled, i32 %layout, i64 2, i32 0)
  ret void
}

; Only the caller tells what the offset leads to.
define linkonce_odr spir_func void @scale(ptr addrspace(4) align 8 dereferenceable(16) %tile, i64 %i) {
  %factor = load float, ptr addrspace(4) %tile
  %matrix = getelementptr inbounds i8, ptr addrspace(4) %tile, i64 8
  %address = call spir_func ptr addrspace(4) @__spirv_AccessChain(ptr addrspace(4) %matrix, i64 %i)
  %old = load float, ptr addrspace(4) %address
  %new = fmul float %old, %factor
  store float %new, ptr addrspace(4) %address
  ret void
}

declare spir_func %C @_Z26__spirv_CompositeConstructf(float)
declare spir_func %A @_Z26__spirv_CompositeConstruct8bfloat16(ptr byval(%bfloat16))
declare spir_func %B @_Z26__spirv_CompositeConstruct8bfloat16.1(ptr byval(%bfloat16))
declare spir_func %A @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS18bfloat16imi(ptr addrspace(1), i32, i64, i32)
declare spir_func %B @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1K8bfloat16imi(ptr addrspace(1), i32, i64, i32)
declare spir_func void @_Z33__spirv_CooperativeMatrixStoreKHRPU3AS1fPvimi(ptr addrspace(1), %C, i32, i64, i32)
declare spir_func %C @__spirv_CooperativeMatrixMulAddKHR(%A, %B, %C, i64)
declare spir_func i64 @__spirv_CooperativeMatrixLengthKHR(%C)
declare spir_func ptr addrspace(4) @__spirv_AccessChain(ptr addrspace(4), i64)
declare spir_func <2 x i32> @__spirv_JointMatrixGetElementCoordINTEL(%C, i64)
