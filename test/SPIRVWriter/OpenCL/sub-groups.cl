// RUN: %opencl %s -cl-std=CL2.0 | %write - --spirv-max-version=1.5 | FileCheck %s
// RUN: %opencl %s -cl-std=CL2.0 | %write - | FileCheck %s --check-prefix=OLDER
// RUN: %opencl %s -cl-std=CL2.0 -DCLUSTER=id | not llvm-spirv - -o %t.spv 2>&1 | FileCheck %s --check-prefix=ERROR

#ifndef CLUSTER
#define CLUSTER 4
#endif

void use(global int *out, int x, uint id) {
  // CHECK: OpControlBarrier %uint_3 %uint_2 %uint_272
  sub_group_barrier(CLK_LOCAL_MEM_FENCE);
  // CHECK: OpGroupUMax %uint %uint_3 InclusiveScan
  out[0] = sub_group_scan_inclusive_max(id);
  // CHECK: OpGroupNonUniformLogicalXor %bool %uint_3 ExclusiveScan
  out[1] = sub_group_non_uniform_scan_exclusive_logical_xor(x);
  // CHECK: OpGroupNonUniformSMin %uint %uint_3 ClusteredReduce %{{.*}} %uint_4
  // ERROR: the size of a cluster must be a constant power of two
  out[2] = sub_group_clustered_reduce_min(x, CLUSTER);
  // CHECK: OpGroupNonUniformBallot %v4uint %uint_3
  // CHECK: OpGroupNonUniformBallotBitCount %uint %uint_3 InclusiveScan
  out[3] = sub_group_ballot_inclusive_scan(sub_group_ballot(x));
  // Before SPIR-V 1.5, only a constant can name the source of a broadcast.
  // CHECK: OpGroupNonUniformBroadcast %uint %uint_3
  // OLDER: OpGroupNonUniformShuffle %uint %uint_3
  out[4] = sub_group_non_uniform_broadcast(x, id);
}
