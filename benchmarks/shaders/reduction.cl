#define GROUP 256

kernel void reduction(global float *sums, global const float *in) {
  local float partial[GROUP];
  uint i = get_local_id(0);
  partial[i] = in[get_global_id(0)];
  for (uint step = GROUP / 2; step > 0; step /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (i < step)
      partial[i] += partial[i + step];
  }
  if (i == 0)
    sums[get_group_id(0)] = partial[0];
}
