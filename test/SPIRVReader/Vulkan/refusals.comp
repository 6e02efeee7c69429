// What a kernel cannot express is an error that names it.
#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) buffer Out { vec4 result; int index; };

// RUN: %glsl %s -DCUBE && not %kernel 2>&1 | grep "a kernel cannot express an image of the dimension Cube"
#ifdef CUBE
layout(binding = 1) uniform samplerCube sky;
void main() { result = textureLod(sky, result.xyz, 0); }
#endif

// RUN: %glsl %s -DSAMPLES && not %kernel 2>&1 | grep "a kernel cannot express a multisampled image"
#ifdef SAMPLES
layout(binding = 1) uniform sampler2DMS smooth_;
void main() { result = texelFetch(smooth_, ivec2(0), 1); }
#endif

// RUN: %glsl %s -DGATHER && not %kernel 2>&1 | grep "a kernel cannot express gathers, as in .*ImageGather"
#ifdef GATHER
layout(binding = 1) uniform sampler2D picture;
void main() { result = textureGather(picture, result.xy); }
#endif

// RUN: %glsl %s -DDEPTH && not %kernel 2>&1 | grep "a kernel cannot express depth comparisons"
#ifdef DEPTH
layout(binding = 1) uniform sampler2DShadow shadow;
void main() { result.x = textureLod(shadow, result.xyz, 0); }
#endif

// RUN: %glsl %s -DOFFSET && not %kernel 2>&1 | grep "an offset in texels at a level of detail that may not be whole"
#ifdef OFFSET
layout(binding = 1) uniform sampler2D picture;
void main() { result = textureLodOffset(picture, result.xy, result.z, ivec2(1)); }
#endif

// RUN: %glsl %s -DATOMIC && not %kernel 2>&1 | grep "a kernel cannot express atomics on images"
#ifdef ATOMIC
layout(binding = 1, r32i) uniform iimage2D counts;
void main() { imageAtomicAdd(counts, ivec2(0), 1); }
#endif

// RUN: %glsl %s -DENDLESS && not %kernel 2>&1 | grep "a kernel cannot express an array of resources without a length"
#ifdef ENDLESS
layout(binding = 1) buffer In { vec4 value; } inputs[];
void main() { result = inputs[nonuniformEXT(index)].value; }
#endif

// RUN: %glsl %s -DMANY && not %kernel 2>&1 | grep "the number of descriptors is above the limit of 65535"
#ifdef MANY
layout(binding = 1) buffer In { vec4 value; } inputs[100000];
void main() { result = inputs[index].value; }
#endif

// RUN: %glsl %s -DMIXED && not %kernel 2>&1 | grep "a kernel cannot express different kinds of resource on set 0, binding 0"
#ifdef MIXED
layout(binding = 0) uniform sampler2D picture;
void main() { result = textureLod(picture, result.xy, 0); }
#endif

// RUN: %glsl %s -DDERIVATIVE && not %kernel 2>&1 | grep "a kernel cannot express derivatives, as in .*DPdx"
#ifdef DERIVATIVE
#extension GL_KHR_compute_shader_derivatives : require
layout(local_size_x = 4) in;
layout(derivative_group_linearKHR) in;
void main() { result = dFdx(result); }
#endif

// RUN: %glsl %s -DRAYS && not %kernel 2>&1 | grep "SPV_KHR_ray_query"
#ifdef RAYS
#extension GL_EXT_ray_query : require
void main() { rayQueryEXT query; rayQueryProceedEXT(query); }
#endif

// RUN: %glsl %s -DVENDOR && not %kernel 2>&1 | grep "SPV_AMD_shader_trinary_minmax"
#ifdef VENDOR
#extension GL_AMD_shader_trinary_minmax : require
void main() { result.x = mid3(result.y, result.z, result.w); }
#endif
