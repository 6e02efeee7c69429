// Stands in for ggml's shaders: a tiled product of quantized matrices, whose sizes are specialization constants.
// The text of the inner loop is repeated STEPS times, as their macros and unrolled helpers repeat theirs.
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_arithmetic : require

layout(local_size_x_id = 0) in;
layout(constant_id = 1) const uint TILE = 64;
layout(constant_id = 2) const uint DEPTH = 32;
layout(constant_id = 3) const uint ROWS = 4;

struct Block {
  float16_t scale;
  uint8_t nibbles[16];
};
layout(binding = 0) readonly buffer Weights { Block blocks[]; };
layout(binding = 1) readonly buffer Inputs { f16vec4 inputs[]; };
layout(binding = 2) writeonly buffer Outputs { float outputs[]; };
layout(push_constant) uniform Sizes {
  uint rows, columns, weightStride, inputStride;
  float limit;
} sizes;

shared vec4 tile[TILE * (DEPTH / 4 + 1)];

#define STEP(n)                                                                              \
  for (uint row = 0; row < ROWS; ++row) {                                                    \
    const uint at = (first + row) * sizes.weightStride + (k + (n)) / (DEPTH / 2);            \
    const uint pair = blocks[at].nibbles[(lane + (n)) % 16];                                 \
    const vec2 weights = (vec2(pair & 15, pair >> 4) - 8) * float(blocks[at].scale);         \
    if (first + row < sizes.rows)                                                            \
      tile[lane * (DEPTH / 4 + 1) + row] = vec4(inputs[(k + (n)) * sizes.inputStride + row]);\
    const vec4 held = tile[(lane + (n)) % (TILE / ROWS) * (DEPTH / 4 + 1) + row];            \
    sums[row] = fma(weights.x, dot(held.xy, weights), max(sums[row], -sizes.limit));         \
  }                                                                                          \
  barrier();
#define STEPS_4(n) STEP(n) STEP(n + 1) STEP(n + 2) STEP(n + 3)
#define STEPS_16(n) STEPS_4(n) STEPS_4(n + 4) STEPS_4(n + 8) STEPS_4(n + 12)
#define STEPS_32(n) STEPS_16(n) STEPS_16(n + 16)

void main() {
  const uint lane = gl_LocalInvocationID.x, first = gl_WorkGroupID.x * ROWS;
  float sums[ROWS];
  for (uint row = 0; row < ROWS; ++row)
    sums[row] = 0;
  for (uint k = 0; k < sizes.columns; k += DEPTH) {
    STEPS(0)
  }
  for (uint row = 0; row < ROWS; ++row) {
    const float sum = subgroupAdd(sums[row]);
    if (subgroupElect())
      outputs[first + row] = sum / (1 + exp(-sum));
  }
}
