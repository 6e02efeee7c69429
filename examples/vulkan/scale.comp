#version 460
layout(local_size_x = 4) in;
layout(binding = 0) buffer Numbers { float numbers[]; };
layout(push_constant) uniform Settings { float factor; };

struct Sample { uint at; vec3 weights; };
float bias = 0.5;

float scaled(Sample given) {
  float product = numbers[given.at] * given.weights.y;
  return product + bias;
}

void main() {
  uint i = gl_GlobalInvocationID.x;
  if (i < numbers.length())
    numbers[i] = scaled(Sample(i, vec3(0, factor, 0)));
}
