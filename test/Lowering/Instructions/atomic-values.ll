; Each atomic gives the old value, and leaves the neighbours of a narrow one alone.
; RUN: %agree %s

@memory = internal addrspace(1) global <4 x i64> zeroinitializer

; FOR T = i8, i16, i32, i64
define {$T, <4 x $S>} @xchg(<4 x $S> %a, i2 %index, $T %b) {
  %lane = zext i2 %index to i64
  %p = getelementptr $T, ptr addrspace(1) @memory, i64 %lane
  store <4 x $S> %a, ptr addrspace(1) @memory
  %old = atomicrmw xchg ptr addrspace(1) %p, $T %b seq_cst
  %after = load <4 x $S>, ptr addrspace(1) @memory
  %r0 = insertvalue {$T, <4 x $S>} poison, $T %old, 0
  %r = insertvalue {$T, <4 x $S>} %r0, <4 x $S> %after, 1
  ret {$T, <4 x $S>} %r
}
define {$T, <4 x $S>} @sub(<4 x $S> %a, i2 %index, $T %b) {
  %lane = zext i2 %index to i64
  %p = getelementptr $T, ptr addrspace(1) @memory, i64 %lane
  store <4 x $S> %a, ptr addrspace(1) @memory
  %old = atomicrmw sub ptr addrspace(1) %p, $T %b seq_cst
  %after = load <4 x $S>, ptr addrspace(1) @memory
  %r0 = insertvalue {$T, <4 x $S>} poison, $T %old, 0
  %r = insertvalue {$T, <4 x $S>} %r0, <4 x $S> %after, 1
  ret {$T, <4 x $S>} %r
}
define {$T, <4 x $S>} @nand(<4 x $S> %a, i2 %index, $T %b) {
  %lane = zext i2 %index to i64
  %p = getelementptr $T, ptr addrspace(1) @memory, i64 %lane
  store <4 x $S> %a, ptr addrspace(1) @memory
  %old = atomicrmw nand ptr addrspace(1) %p, $T %b seq_cst
  %after = load <4 x $S>, ptr addrspace(1) @memory
  %r0 = insertvalue {$T, <4 x $S>} poison, $T %old, 0
  %r = insertvalue {$T, <4 x $S>} %r0, <4 x $S> %after, 1
  ret {$T, <4 x $S>} %r
}
define {$T, <4 x $S>} @max(<4 x $S> %a, i2 %index, $T %b) {
  %lane = zext i2 %index to i64
  %p = getelementptr $T, ptr addrspace(1) @memory, i64 %lane
  store <4 x $S> %a, ptr addrspace(1) @memory
  %old = atomicrmw max ptr addrspace(1) %p, $T %b seq_cst
  %after = load <4 x $S>, ptr addrspace(1) @memory
  %r0 = insertvalue {$T, <4 x $S>} poison, $T %old, 0
  %r = insertvalue {$T, <4 x $S>} %r0, <4 x $S> %after, 1
  ret {$T, <4 x $S>} %r
}
define {$T, <4 x $S>} @uinc_wrap(<4 x $S> %a, i2 %index, $T %b) {
  %lane = zext i2 %index to i64
  %p = getelementptr $T, ptr addrspace(1) @memory, i64 %lane
  store <4 x $S> %a, ptr addrspace(1) @memory
  %old = atomicrmw uinc_wrap ptr addrspace(1) %p, $T %b seq_cst
  %after = load <4 x $S>, ptr addrspace(1) @memory
  %r0 = insertvalue {$T, <4 x $S>} poison, $T %old, 0
  %r = insertvalue {$T, <4 x $S>} %r0, <4 x $S> %after, 1
  ret {$T, <4 x $S>} %r
}
define {$T, <4 x $S>} @udec_wrap(<4 x $S> %a, i2 %index, $T %b) {
  %lane = zext i2 %index to i64
  %p = getelementptr $T, ptr addrspace(1) @memory, i64 %lane
  store <4 x $S> %a, ptr addrspace(1) @memory
  %old = atomicrmw udec_wrap ptr addrspace(1) %p, $T %b seq_cst
  %after = load <4 x $S>, ptr addrspace(1) @memory
  %r0 = insertvalue {$T, <4 x $S>} poison, $T %old, 0
  %r = insertvalue {$T, <4 x $S>} %r0, <4 x $S> %after, 1
  ret {$T, <4 x $S>} %r
}
; SINCE LLVM 20
define {$T, <4 x $S>} @usub_sat(<4 x $S> %a, i2 %index, $T %b) {
  %lane = zext i2 %index to i64
  %p = getelementptr $T, ptr addrspace(1) @memory, i64 %lane
  store <4 x $S> %a, ptr addrspace(1) @memory
  %old = atomicrmw usub_sat ptr addrspace(1) %p, $T %b seq_cst
  %after = load <4 x $S>, ptr addrspace(1) @memory
  %r0 = insertvalue {$T, <4 x $S>} poison, $T %old, 0
  %r = insertvalue {$T, <4 x $S>} %r0, <4 x $S> %after, 1
  ret {$T, <4 x $S>} %r
}
define {$T, <4 x $S>} @cmpxchg(<4 x $S> %a, i2 %index, $T %b) {
  %lane = zext i2 %index to i64
  %p = getelementptr $T, ptr addrspace(1) @memory, i64 %lane
  store <4 x $S> %a, ptr addrspace(1) @memory
  %pair = cmpxchg ptr addrspace(1) %p, $T 1, $T %b acq_rel acquire
  %found = extractvalue {$T, i1} %pair, 0
  %succeeded = extractvalue {$T, i1} %pair, 1
  %old = select i1 %succeeded, $T 42, $T %found
  %after = load <4 x $S>, ptr addrspace(1) @memory
  %r0 = insertvalue {$T, <4 x $S>} poison, $T %old, 0
  %r = insertvalue {$T, <4 x $S>} %r0, <4 x $S> %after, 1
  ret {$T, <4 x $S>} %r
}

; FOR T = i16
define {$T, <4 x $S>} @load.store(<4 x $S> %a, i2 %index, $T %b) {
  %lane = zext i2 %index to i64
  %p = getelementptr $T, ptr addrspace(1) @memory, i64 %lane
  store <4 x $S> %a, ptr addrspace(1) @memory
  %old = load atomic $T, ptr addrspace(1) %p acquire, align 2
  store atomic $T %b, ptr addrspace(1) %p release, align 2
  %after = load <4 x $S>, ptr addrspace(1) @memory
  %r0 = insertvalue {$T, <4 x $S>} poison, $T %old, 0
  %r = insertvalue {$T, <4 x $S>} %r0, <4 x $S> %after, 1
  ret {$T, <4 x $S>} %r
}

; FOR T = half, float, double
define {$T, <4 x $S>} @fadd(<4 x $S> %a, i2 %index, $T %b) {
  %lane = zext i2 %index to i64
  %p = getelementptr $T, ptr addrspace(1) @memory, i64 %lane
  store <4 x $S> %a, ptr addrspace(1) @memory
  %old = atomicrmw fadd ptr addrspace(1) %p, $T %b seq_cst
  %after = load <4 x $S>, ptr addrspace(1) @memory
  %r0 = insertvalue {$T, <4 x $S>} poison, $T %old, 0
  %r = insertvalue {$T, <4 x $S>} %r0, <4 x $S> %after, 1
  ret {$T, <4 x $S>} %r
}
define {$T, <4 x $S>} @fsub(<4 x $S> %a, i2 %index, $T %b) {
  %lane = zext i2 %index to i64
  %p = getelementptr $T, ptr addrspace(1) @memory, i64 %lane
  store <4 x $S> %a, ptr addrspace(1) @memory
  %old = atomicrmw fsub ptr addrspace(1) %p, $T %b seq_cst
  %after = load <4 x $S>, ptr addrspace(1) @memory
  %r0 = insertvalue {$T, <4 x $S>} poison, $T %old, 0
  %r = insertvalue {$T, <4 x $S>} %r0, <4 x $S> %after, 1
  ret {$T, <4 x $S>} %r
}
; SINCE LLVM 21
define {$T, <4 x $S>} @fminimum(<4 x $S> %a, i2 %index, $T %b) {
  %lane = zext i2 %index to i64
  %p = getelementptr $T, ptr addrspace(1) @memory, i64 %lane
  store <4 x $S> %a, ptr addrspace(1) @memory
  %old = atomicrmw fminimum ptr addrspace(1) %p, $T %b seq_cst
  %after = load <4 x $S>, ptr addrspace(1) @memory
  %r0 = insertvalue {$T, <4 x $S>} poison, $T %old, 0
  %r = insertvalue {$T, <4 x $S>} %r0, <4 x $S> %after, 1
  ret {$T, <4 x $S>} %r
}
