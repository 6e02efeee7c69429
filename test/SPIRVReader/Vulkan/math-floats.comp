// Every instruction of GLSL.std.450 on floats gives what lavapipe does, within Vulkan's precision.
// RUN: %glsl %s
// RUN: %compare f32[]=0.3,-0.7,0.55,0,0.9,0.2,-0.4,0,0.25,0.6,1.75,0 f32[256] --tolerance 1e-3 | FileCheck %s
// CHECK: arg2: 0 -1 0 0 1 0 1 0 0 -2 2 0
#version 460
layout(local_size_x = 1) in;
layout(binding = 0) readonly buffer In { vec3 x, y, z; };
layout(binding = 1) writeonly buffer Out { vec3 results[]; };
int count = 0;
void put(vec3 result) { results[count++] = result; }
void main() {
  put(floor(x)), put(abs(ceil(x))), put(roundEven(vec3(0.5, -2.5, 1.5) + floor(z.x))), put(round(z)), put(trunc(z));
  put(abs(x)), put(sign(x)), put(fract(x)), put(mod(x, y)), put(radians(x)), put(degrees(x));
  put(sin(x)), put(cos(x)), put(tan(x)), put(asin(x)), put(acos(x)), put(atan(x)), put(atan(x, y));
  put(sinh(x)), put(cosh(x)), put(tanh(x)), put(asinh(x)), put(acosh(z + 1)), put(atanh(x));
  put(pow(z, x)), put(exp(x)), put(log(z)), put(exp2(x)), put(log2(z)), put(sqrt(z)), put(inversesqrt(z));
  put(min(x, y)), put(max(x, y)), put(clamp(y, x, z + 1)), put(mix(x, y, z)), put(step(x, y)), put(fma(x, y, z));
  put(smoothstep(x, z + 1, y)), put(cross(x, y)), put(normalize(x)), put(reflect(x, y));
  put(faceforward(x, y, z)), put(faceforward(x, -y, z)), put(refract(x, y, 0.5)), put(refract(x, y, 5.0));
  put(vec3(length(x), distance(x, y), length(x.y))), put(vec3(normalize(x.y), reflect(x.x, y.x), distance(x.x, y.y)));
  vec3 whole;
  ivec3 exponents;
  put(modf(x * 10, whole)), put(whole), put(frexp(x * 100, exponents)), put(vec3(exponents)), put(ldexp(y, exponents));
  put(unpackSnorm4x8(packSnorm4x8(vec4(x * 2, 0))).xyz), put(unpackUnorm4x8(packUnorm4x8(vec4(z, 0))).xyz);
  put(vec3(unpackSnorm2x16(packSnorm2x16(x.xy)), 0)), put(vec3(unpackUnorm2x16(packUnorm2x16(x.xy)), 0));
  put(vec3(unpackHalf2x16(packHalf2x16(x.xy)), determinant(mat2(x.xy, y.xy))));
  put((inverse(mat4(x, 1, y, 2, z, 3, 4, x)) * vec4(z, 1)).xyw);
}
