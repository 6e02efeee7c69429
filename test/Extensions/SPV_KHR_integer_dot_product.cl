// RUN: %opencl %s -cl-std=CL2.0 -O0 -o %t.ll
// RUN: %roundtrip %t.ll --spirv-ext=+SPV_KHR_integer_dot_product | FileCheck %s
// RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPIRV
// RUN: %write %t.ll --spirv-max-version=1.6 | FileCheck %s --check-prefix=CORE --implicit-check-not=OpExtension
// RUN: %write %t.ll | not grep 'OpExtension\|Dot'
// RUN: %execute %t.spv multiply i32[8] u32=0xff800201 u32=0x03ff04fe | FileCheck %s --check-prefix=RESULT

// SPIRV: OpExtension "SPV_KHR_integer_dot_product"
// CORE: Version: 1.6

// The bytes are 1, 2, -128 or 128, -1 or 255; and -2 or 254, 4, -1 or 255, 3.
// RESULT: arg0: 131 33667 -32381 643 643 2147483647 -2147483648 -1
kernel void multiply(global int *out, uint a, uint b) {
  // SPIRV: OpSDot %uint
  // CHECK: @_Z3dotDv4_cS_(
  out[0] = dot(as_char4(a), as_char4(b));
  // CHECK: @_Z3dotDv4_hS_(
  out[1] = dot(as_uchar4(a), as_uchar4(b));
  // CHECK: @_Z3dotDv4_cDv4_h(
  out[2] = dot(as_char4(a), as_uchar4(b));
  // CHECK: @_Z3dotDv4_cDv4_h(
  out[3] = dot(as_uchar4(a), as_char4(b));
  // SPIRV: OpSUDot %uint {{.*}} PackedVectorFormat4x8Bit
  // CHECK: @_Z20dot_4x8packed_su_intjj(
  out[4] = dot_4x8packed_us_int(a, b);
  // CHECK: @_Z11dot_acc_satDv4_cS_i(
  out[5] = dot_acc_sat(as_char4(a), as_char4(b), INT_MAX - 1);
  // CHECK: @_Z28dot_acc_sat_4x8packed_su_intjji(
  out[6] = dot_acc_sat_4x8packed_su_int(a, b, INT_MIN + 1);
  // CHECK: @_Z29dot_acc_sat_4x8packed_uu_uintjjj(
  out[7] = dot_acc_sat_4x8packed_uu_uint(a, b, UINT_MAX - 1);
}
