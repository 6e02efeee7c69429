; RUN: %write %s --spirv-ext=+SPV_KHR_linkonce_odr | FileCheck %s
; RUN: %read %t.spv | FileCheck %s --check-prefix=BACK
; RUN: %write %s 2>&1 | FileCheck %s --check-prefix=WITHHELD --implicit-check-not=warning

; CHECK: LinkageAttributes "instance" LinkOnceODR
; BACK: define linkonce_odr spir_func void @instance
; WITHHELD-DAG: OpString "spirv.link;linkage=linkonce_odr;symbol=instance"
; WITHHELD-DAG: LinkageAttributes "instance" Export

target triple = "spir64"

define linkonce_odr spir_func void @instance() {
  ret void
}
