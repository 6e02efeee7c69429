#version 450
#define GROUP 256
layout(local_size_x = GROUP) in;
layout(binding = 0) writeonly buffer Sums { float sums[]; };
layout(binding = 1) readonly buffer In { float values[]; };
shared float partial[GROUP];

void main() {
  uint i = gl_LocalInvocationID.x;
  partial[i] = values[gl_GlobalInvocationID.x];
  for (uint step = GROUP / 2; step > 0; step /= 2) {
    barrier();
    if (i < step)
      partial[i] += partial[i + step];
  }
  if (i == 0)
    sums[gl_WorkGroupID.x] = partial[0];
}
