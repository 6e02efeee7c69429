// RUN: %opencl %s -cl-std=CL2.0 -O0 -w | %vulkan - > /dev/null
// RUN: %execute %t.spv formats i32=-7 f32=1.5 i32=1 | FileCheck %s --strict-whitespace --match-full-lines
// RUN: %opencl %s -cl-std=CL2.0 -O2 -w | %vulkan - | FileCheck %s --check-prefix=MODULE
// RUN: %execute %t.spv formats i32=-7 f32=1.5 i32=1 | FileCheck %s --strict-whitespace --match-full-lines
// A float is promoted for printf, which must not cost the device's doubles.
// MODULE-NOT: Float64
// MODULE: PrintfBufferPointerPushConstant

__attribute__((noinline)) void say(constant char *text, int width) { printf("[%*s]\n", width, text); }

kernel void formats(int x, float y, int which) {
  // CHECK:plain 100%
  printf("plain 100%%\n");
  // CHECK-NEXT:-7    f9 -7000000000000 A 1.50 2.5e-01 % in a string
  printf("%-5d %hhx %ld %c %.2f %.1e %s\n", x, x, x * 1000000000000L, 'A', y, 0.25, "% in a string");
  // CHECK-NEXT:-7,1 1,2,-7 1.5,2.0,3.0 0,1,2,3,4,5,6,f9 4,5
  printf("%v2hhd %v3hd %.1v3hlf %v8hhx %v2ld\n", (char2)(x, 1), (short3)(1, 2, x), (float3)(y, 2, 3),
         (uchar8)(0, 1, 2, 3, 4, 5, 6, x), (long2)(4, 5));
  // CHECK-NEXT:-7,-7,-7,-7,-7,-7,-7,-7,-7,-7,-7,-7,-7,-7,-7,-7 300,-7
  printf("%v16hld %v2d\n", (int16)(x), (short2)(300, x));
  // CHECK-NEXT:yes
  printf("%s\n", which ? "yes" : "no");
  // CHECK-NEXT:[left   ]
  say("left", x);
  // What the host could not print is text.
  // CHECK-NEXT:1 %d
  printf("%d %d\n", which);
}

// The buffer holds 262,143 words, which is 52,428 records of five. The others fail, and leave no trace.
// RUN: %execute %t.spv flood i32[2] --global 53248 --local 64 > %t.out
// RUN: grep -c '^1,2,3,4$' %t.out | FileCheck %s --check-prefix=LINES
// RUN: tail -n 1 %t.out | FileCheck %s --check-prefix=RESULTS
// LINES: {{^}}52428{{$}}
// RESULTS: arg0: 52428 820
kernel void flood(global int *counts) { atomic_inc(counts - printf("%v4hld\n", (int4)(1, 2, 3, 4))); }
