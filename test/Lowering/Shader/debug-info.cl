// Debug info is valid, runs, and needs no capability that the code does not.
// DEFINE: %{run} = %execute %t.spv test i32[2] struct:i32=10:f32=20 i32=3 --global 2 --local 2
// RUN: %opencl %s -cl-std=CL2.0 -g -O2 | %vulkan - | FileCheck %s --check-prefixes=BOTH
// RUN: %{run} | FileCheck %s --check-prefix=RESULT
// RUN: %opencl %s -cl-std=CL2.0 -g -O0 | %vulkan - > %t.text 2> %t.err
// RUN: not grep -e checksums -e spirv-debug-info-version %t.err
// RUN: FileCheck %s --check-prefixes=BOTH < %t.text
// RUN: FileCheck %s --check-prefixes=KEPT < %t.text
// RUN: %{run} | FileCheck %s --check-prefix=RESULT
// RESULT: arg0: 31 33

// BOTH-NOT: OpCapability {{Int8|Int16|Vector16}}
// BOTH: OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
// BOTH: DebugInlinedAt
// BOTH: DebugFunctionDefinition
// BOTH: DebugScope

struct Pair { int whole; float part; };

static int pick(const int *from, int at) { return from[at & 3]; }

kernel void test(global int *out, struct Pair given, int n) {
  // KEPT-DAG: [[TILE_NAME:%.+]] = OpString "tile"
  // KEPT-DAG: [[TILE:%.+]] = OpVariable %_ptr_Workgroup
  // KEPT-DAG: DebugGlobalVariable [[TILE_NAME]] {{.*}} [[TILE]] %
  local int tile[2];
  char unused = 5;
  short16 lanes = 7;

  // KEPT-DAG: [[TABLE_NAME:%.+]] = OpString "table"
  // KEPT-DAG: [[TABLE:%.+]] = OpExtInst {{.*}} DebugLocalVariable [[TABLE_NAME]] %
  // KEPT-DAG: [[STORAGE:%.+]] = OpVariable %_ptr_Function__arr
  // KEPT-DAG: DebugDeclare [[TABLE]] [[STORAGE]] %
  int table[4];
  for (int j = 0; j < 4; ++j)
    table[j] = j * n;

  // A member has its index.
  // KEPT-DAG: [[COPY_NAME:%.+]] = OpString "copy"
  // KEPT-DAG: [[COPY:%.+]] = OpExtInst {{.*}} DebugLocalVariable [[COPY_NAME]] %
  // KEPT-DAG: [[SUM:%.+]] = OpFAdd %float
  // KEPT-DAG: DebugValue [[COPY]] [[SUM]] %{{[0-9]+}} %uint_1
  struct Pair copy = given;
  copy.part += 0.5f;

  // KEPT-DAG: [[PLACE_NAME:%.+]] = OpString "place"
  // KEPT-DAG: [[PLACE:%.+]] = OpExtInst {{.*}} DebugLocalVariable [[PLACE_NAME]] %
  // KEPT-DAG: DebugValue [[PLACE]] [[ADDRESS:%[^ ]+]] %
  // KEPT-DAG: OpConvertUToPtr %_ptr_PhysicalStorageBuffer_uint [[ADDRESS]]
  int i = get_local_id(0);
  global int *place = out + i;
  tile[i] = i;
  // BOTH: DebugLine %{{[0-9]+}} %uint_[[@LINE+2]]
  // BOTH-NEXT: OpControlBarrier
  barrier(CLK_LOCAL_MEM_FENCE);
  *place = pick(table, i) + tile[1 - i] + copy.whole + (int)copy.part;
}
