; The other tests rely on this check of containers, so it must notice what the back end lets through.
; DEFINE: %{body} =
; DEFINE: %{break} = sed -e 's/BODY/%{body}/' %s | llc -load=%{back-end} -filetype=obj -o %t.dxil && not %python %S/../Support/dxil_rules.py %t.dxil 2>&1

; REDEFINE: %{body} = unreachable
; RUN: %{break} | grep INSTR.ALLOWED

; REDEFINE: %{body} = br label %loop loop: br label %loop
; RUN: %{break} | grep FLOW.DEADLOOP

; REDEFINE: %{body} = br i1 %odd, label %a, label %b a: br label %b b: br i1 %odd, label %a, label %end end: ret void
; RUN: %{break} | grep FLOW.REDUCIBLE

; REDEFINE: %{body} = %x = add i32 %id, undef store i32 %x, ptr addrspace(3) %word ret void
; RUN: %{break} | grep INSTR.NOREADINGUNINITIALIZED

; REDEFINE: %{body} = %old = atomicrmw add ptr addrspace(3) %word, i32 1 seq_cst ret void
; RUN: %{break} | grep INSTR.ALLOWED

target triple = "dxilv1.3-pc-shadermodel6.3-compute"

@words = internal addrspace(3) global [4 x i32] undef

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %odd = trunc i32 %id to i1
  %word = getelementptr [4 x i32], ptr addrspace(3) @words, i32 0, i32 %id
  BODY
}
