// A builtin that is read again is found by all of its types. Its hints stay on the declaration, and a call repeats only convergence.
// RUN: %opencl %s | %roundtrip - | FileCheck %s

// CHECK: call spir_func i32 @_Z5ilogbf(float %{{.*}}){{$}}
// CHECK: call spir_func i32 @_Z5ilogbd(double %{{.*}}){{$}}
// CHECK: call spir_func i32 @_Z5ilogbf(float %{{.*}}){{$}}
// CHECK: call spir_func i32 @_Z5ilogbf(float %{{.*}}){{$}}
// CHECK: call spir_func void @_Z7barrierj(i32 2) [[CONVERGENT:#[0-9]+]]
// CHECK: declare spir_func i32 @_Z5ilogbf(float) [[PURE:#[0-9]+]]
// CHECK-DAG: attributes [[PURE]] = { nounwind willreturn memory(none) }
// CHECK-DAG: attributes [[CONVERGENT]] = { convergent nounwind }
void exponents(global volatile int *out, float a, double b, float c, float d) {
  *out = ilogb(a);
  *out = ilogb(b);
  *out = ilogb(c);
  *out = ilogb(d);
  barrier(CLK_GLOBAL_MEM_FENCE);
}
