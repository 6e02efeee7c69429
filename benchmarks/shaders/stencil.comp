#version 450
layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = 0) writeonly buffer Out { float results[]; };
layout(binding = 1) readonly buffer In { float grid[]; };
layout(push_constant) uniform Values { int n; };

void main() {
  int x = int(gl_GlobalInvocationID.x), y = int(gl_GlobalInvocationID.y), at = y * n + x;
  if (x > 0 && y > 0 && x < n - 1 && y < n - 1)
    results[at] = 0.5 * grid[at] + 0.125 * (grid[at - 1] + grid[at + 1] + grid[at - n] + grid[at + n]);
}
