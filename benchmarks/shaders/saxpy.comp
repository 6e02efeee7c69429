#version 450
layout(local_size_x = 256) in;
layout(binding = 0) buffer Y { float y[]; };
layout(binding = 1) readonly buffer X { float x[]; };
layout(push_constant) uniform Values { float a; };

void main() {
  uint i = gl_GlobalInvocationID.x;
  y[i] += a * x[i];
}
