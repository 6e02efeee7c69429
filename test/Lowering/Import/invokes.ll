; Nothing unwinds on a device, so handlers and personalities go.
; RUN: %write %s | FileCheck %s --implicit-check-not=cleanup --implicit-check-not=personality
; CHECK: LinkageAttributes "work" Import
; CHECK: OpFunctionCall
target triple = "spir64"

declare spir_func void @work()
declare spir_func void @cleanup(x86_fp80)
declare i32 @personality(...)

define spir_func void @f() personality ptr @personality {
  invoke spir_func void @work() to label %done unwind label %pad
pad:
  %exception = landingpad { ptr, i32 } catch ptr null
  call spir_func void @cleanup(x86_fp80 zeroinitializer)
  resume { ptr, i32 } %exception
done:
  ret void
}
