; Without its extension, a bfloat is 16 bits: in memory, signatures, constants, vectors, atomics and builtins.
; RUN: %write %s | not grep -E "BFloat|OpExtension|OpTypeFloat 16"
; RUN: %execute %t.spv everywhere x16[12]=0x3f80 u16=16384 i32=1 | FileCheck %s
; CHECK: arg0: 0x4040 0xc0c0 0x4100 0x4000 0x4040 0x3f80 0x4b81 0x3f91 0x0003 0x4000 0x4100 0x41c0
target triple = "spir64"

%pair = type { i8, <2 x bfloat> }
@table = internal addrspace(2) constant [2 x %pair] [%pair zeroinitializer, %pair { i8 1, <2 x bfloat> <bfloat 1.5, bfloat -3.0> }]

declare spir_func <2 x bfloat> @_Z19__spirv_ocl_shuffleDv2_DF16bDv2_t(<2 x bfloat>, <2 x i16>)
declare spir_func bfloat @_Z11__spirv_DotDv2_DF16bS_(<2 x bfloat>, <2 x bfloat>)

define spir_func { <2 x bfloat>, bfloat } @scale(<2 x bfloat> %x, bfloat %factor) noinline {
entry:
  %one = insertelement <2 x bfloat> poison, bfloat %factor, i32 0
  %both = shufflevector <2 x bfloat> %one, <2 x bfloat> poison, <2 x i32> zeroinitializer
  %scaled = fmul <2 x bfloat> %x, %both
  br label %loop
loop:
  %power = phi bfloat [1.0, %entry], [%next, %loop]
  %next = fmul bfloat %power, %factor
  %small = fcmp olt bfloat %next, 5.0
  br i1 %small, label %loop, label %exit
exit:
  %first = insertvalue { <2 x bfloat>, bfloat } poison, <2 x bfloat> %scaled, 0
  %r = insertvalue { <2 x bfloat>, bfloat } %first, bfloat %next, 1
  ret { <2 x bfloat>, bfloat } %r
}

define internal spir_func void @put(ptr addrspace(1) %out, i32 %index, bfloat %x) {
  %at = getelementptr bfloat, ptr addrspace(1) %out, i32 %index
  store bfloat %x, ptr addrspace(1) %at
  ret void
}

define spir_kernel void @everywhere(ptr addrspace(1) %out, bfloat %two, i32 %one) {
  %row = getelementptr [2 x %pair], ptr addrspace(2) @table, i32 0, i32 %one, i32 1
  %x = load <2 x bfloat>, ptr addrspace(2) %row
  %r = call spir_func { <2 x bfloat>, bfloat } @scale(<2 x bfloat> %x, bfloat %two)
  %scaled = extractvalue { <2 x bfloat>, bfloat } %r, 0
  %power = extractvalue { <2 x bfloat>, bfloat } %r, 1
  store <2 x bfloat> %scaled, ptr addrspace(1) %out
  call spir_func void @put(ptr addrspace(1) %out, i32 2, bfloat %power)
  %least = call bfloat @llvm.minnum.bf16(bfloat %power, bfloat %two)
  call spir_func void @put(ptr addrspace(1) %out, i32 3, bfloat %least)

  %cell = getelementptr bfloat, ptr addrspace(1) %out, i32 4
  %old = atomicrmw fadd ptr addrspace(1) %cell, bfloat %two monotonic
  call spir_func void @put(ptr addrspace(1) %out, i32 5, bfloat %old)

  ; Through a float, each of these would be a tie.
  %large = add i32 %one, u0x1010000
  %rounded = sitofp i32 %large to bfloat
  call spir_func void @put(ptr addrspace(1) %out, i32 6, bfloat %rounded)
  %fused = call bfloat @llvm.fma.bf16(bfloat 1.0625, bfloat 1.0625, bfloat 0xR2B80)
  call spir_func void @put(ptr addrspace(1) %out, i32 7, bfloat %fused)

  %lane = extractelement <2 x bfloat> %scaled, i32 0
  %whole = fptosi bfloat %lane to i16
  %bits = bitcast i16 %whole to bfloat
  call spir_func void @put(ptr addrspace(1) %out, i32 8, bfloat %bits)
  %given = insertelement <2 x bfloat> <bfloat 8.0, bfloat poison>, bfloat %two, i32 1
  %swapped = call spir_func <2 x bfloat> @_Z19__spirv_ocl_shuffleDv2_DF16bDv2_t(<2 x bfloat> %given, <2 x i16> <i16 1, i16 0>)
  %tail = getelementptr bfloat, ptr addrspace(1) %out, i32 9
  store <2 x bfloat> %swapped, ptr addrspace(1) %tail, align 2
  %dot = call spir_func bfloat @_Z11__spirv_DotDv2_DF16bS_(<2 x bfloat> %swapped, <2 x bfloat> <bfloat 4.0, bfloat 2.0>)
  call spir_func void @put(ptr addrspace(1) %out, i32 11, bfloat %dot)
  ret void
}
